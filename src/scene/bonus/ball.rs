//! The ball: a lit sphere in a car's paint, with a chequered band that turns as it rolls.

use super::disc_rows;
use crate::math::{Angle, Fixed, Ticks, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb};
use crate::scene::ui::NIGHT;
use crate::world::Colour;

/// Across, down and toward the eye.
type Axis = [Fixed; 3];

/// Toward the light, which is above and to the left.
const LIGHT: Axis = [fx!(-0.42), fx!(-0.52), fx!(0.744)];
/// The light from which each tone but the darkest is used.
const TONE_STEPS: [Fixed; 5] = [fx!(-0.05), fx!(0.3), fx!(0.6), fx!(0.86), fx!(0.972)];
const PALE: [u32; 6] = [0x40_4070, 0x70_78A8, 0xB0_B8DC, 0xE4_E8F8, 0xFF_FFFF, 0xFF_FFFF];
const DARK: [u32; 6] = [0x10_0C24, 0x14_1030, 0x20_1C40, 0x2C_2850, 0x48_4470, 0xC0_C4E0];
/// Half the width of the band, on a sphere of radius 1.
const BAND: Fixed = fx!(0.4);
/// A ball of a smaller radius, in pixels, has a plain band: chequers would be noise.
const LEAST_CHEQUERED: Fixed = fx!(8);
/// The most that the ball is turned in a tick. A faster turn would seem to stand still, or run backward.
const FASTEST_TURN: Fixed = fx!(0.2);

/// A position that changes once a step, spread over the step's ticks.
#[derive(Clone, Copy, Debug)]
pub struct Glide {
    from: Vec2,
    to: Vec2,
    ticks: Ticks,
    /// At the tick before, and at the latest.
    shown: [Vec2; 2],
}

impl Glide {
    pub fn at(position: Vec2) -> Self {
        Self { from: position, to: position, ticks: Ticks(0), shown: [position; 2] }
    }

    /// Makes a tick's way toward `position`, which is to be reached in `step`. Returns the move.
    pub fn tick(&mut self, position: Vec2, step: Ticks) -> Vec2 {
        if position != self.to {
            (self.from, self.to, self.ticks) = (self.shown[1], position, Ticks(0));
        }
        self.ticks = step.min(self.ticks + Ticks(1));
        self.shown = [self.shown[1], self.from.lerp(self.to, Fixed::ratio(self.ticks.0.into(), step.0.into()))];
        self.shown[1] - self.shown[0]
    }

    pub fn position(&self, blend: Fixed) -> Vec2 {
        self.shown[0].lerp(self.shown[1], blend)
    }
}

#[derive(Clone, Debug)]
pub struct BallArt {
    /// The paint, then the band's pale and dark squares, each from shadow to highlight.
    tones: [[Rgb; 6]; 3],
    /// The ball's own axes. The band runs round the last.
    axes: [Axis; 3],
}

impl BallArt {
    pub fn new(paint: &[Colour; 6]) -> Self {
        let tones = [paint.map(Rgb::from), PALE.map(Rgb::new), DARK.map(Rgb::new)];
        let mut art = Self { tones, axes: Default::default() };
        art.restart();
        art
    }

    pub fn restart(&mut self) {
        self.axes = [0, 1, 2].map(|axis| [0, 1, 2].map(|part| Fixed::int((axis == part).into())));
        self.turn([1, 2], fx!(1.25));
        self.turn([0, 1], fx!(0.5));
    }

    /// The paint's own colour.
    pub fn colour(&self) -> Rgb {
        self.tones[0][4]
    }

    /// Rolls the ball, seen from above, by `travel` of its radii.
    pub fn roll(&mut self, travel: Vec2) {
        let travel = travel * (FASTEST_TURN / travel.length()).min(Fixed::ONE);
        self.turn([2, 0], travel.x);
        self.turn([2, 1], travel.y);
    }

    /// Turns the ball clockwise in the picture.
    pub fn spin(&mut self, radians: Fixed) {
        self.turn([0, 1], radians.limit(FASTEST_TURN));
    }

    /// Turns one direction of the picture toward another.
    fn turn(&mut self, [from, to]: [usize; 2], radians: Fixed) {
        let Vec2 { x: cos, y: sin } = Angle::from_radians(radians).direction().unit();
        for axis in &mut self.axes {
            (axis[from], axis[to]) = (axis[from] * cos - axis[to] * sin, axis[from] * sin + axis[to] * cos);
        }
    }

    /// Records the ball with its colours a share of the way to another.
    pub fn draw(&self, list: &mut DrawList, centre: Vec2, radius: Fixed, (tint, share): (Rgb, Fixed)) {
        if radius < Fixed::ONE {
            return;
        }
        super::disc(list, centre, radius + (radius / 14).max(Fixed::ONE), Paint::Solid(NIGHT));
        let (tones, unit) = (self.tones.map(|tones| tones.map(|tone| tone.mix(tint, share))), Fixed::ONE / radius);
        for (y, (left, right)) in disc_rows(centre, radius) {
            let colour_at = |x: i32| {
                let offset = (Vec2::int(x, y) + Vec2::new(Fixed::HALF, Fixed::HALF) - centre) * unit;
                let (surface, tone) = self.shade(offset, radius >= LEAST_CHEQUERED);
                tones[surface][tone]
            };
            let mut run = (left, colour_at(left));
            for x in left + 1..=right {
                let colour = colour_at(x);
                if colour != run.1 || x == right {
                    list.span(y, run.0, x, Paint::Solid(run.1));
                    run = (x, colour);
                }
            }
        }
    }

    /// The surface and the tone that show at `offset` from the middle of a ball of radius 1.
    fn shade(&self, offset: Vec2, chequered: bool) -> (usize, usize) {
        // A root of 32 bits is fine enough for a pixel, and much quicker than a full one.
        let depth = (((Fixed::ONE - offset.dot(offset)).to_bits().max(0) >> 16) as u32 * 256).isqrt();
        let toward = |axis: Axis| axis[0] * offset.x + axis[1] * offset.y + axis[2] * Fixed::int(depth as i32) / 4096;
        let ([x, y, z], light) = (self.axes.map(toward), toward(LIGHT));
        let flips = [x < Fixed::ZERO, y < Fixed::ZERO, z < Fixed::ZERO, x.abs() < y.abs()];
        let surface = match flips.into_iter().filter(|&flip| flip).count() % 2 {
            _ if z.abs() > BAND => 0,
            odd if chequered => 1 + odd,
            _ => 1,
        };
        (surface, TONE_STEPS.iter().filter(|&&step| light > step).count())
    }
}
