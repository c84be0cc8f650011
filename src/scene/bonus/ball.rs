//! The ball: a lit sphere in a car's paint, with a chequered belt that turns as it rolls.
//!
//! It is shaded a pixel at a time. Directions here are the picture's: x right, y down and z toward the eye.

use super::pixel_centre;
use crate::math::{Angle, Fixed, Vec2, Vec3, fx};
use crate::raster::{DrawList, Paint, Rgb};
use crate::scene::oval::{Oval, disc};
use crate::scene::ramp::colours;
use crate::scene::ui::NIGHT;
use crate::world::Colour;

/// The colours of a surface, from shadow to highlight.
type Tones = [Rgb; 6];

/// Toward the light, which is above and to the left.
const LIGHT: Vec3 = Vec3::new(fx!(-0.42), fx!(-0.52), fx!(0.744));
/// The light from which each tone but the darkest is used.
const TONE_STEPS: [Fixed; 5] = [fx!(-0.05), fx!(0.3), fx!(0.6), fx!(0.86), fx!(0.972)];
/// The tone that is a paint's own colour.
const OWN_TONE: usize = 4;
const PALE: Tones = colours([0x40_4070, 0x70_78A8, 0xB0_B8DC, 0xE4_E8F8, 0xFF_FFFF, 0xFF_FFFF]);
const DARK: Tones = colours([0x10_0C24, 0x14_1030, 0x20_1C40, 0x2C_2850, 0x48_4470, 0xC0_C4E0]);
/// On a sphere of radius 1.
const BELT_HALF_WIDTH: Fixed = fx!(0.4);
/// A ball of a smaller radius, in pixels, has a plain belt: chequers would be noise.
const LEAST_CHEQUERED: Fixed = fx!(8);
/// The most radians that the ball is turned in a tick. A faster turn would seem to stand still, or run backward.
const FASTEST_TURN: Fixed = fx!(0.2);
/// The radius is this many times the thickness of the outline.
const OUTLINES_PER_RADIUS: i32 = 14;

/// Takes colours a `share` of the way to another.
#[derive(Clone, Copy, Debug)]
pub struct Tint {
    pub colour: Rgb,
    pub share: Fixed,
}

/// A turn is named for the way that it moves the side which faces the eye.
#[derive(Clone, Copy, Debug)]
enum Turn {
    Right,
    Down,
    Up,
    Clockwise,
}

/// What a pixel's colour is picked from.
struct Surfaces {
    paint: Tones,
    /// The two kinds of square on the belt.
    even: Tones,
    odd: Tones,
}

#[derive(Clone, Debug)]
pub struct BallArt {
    paint: Tones,
    /// The ball's own x, y and z axes. The belt goes round its z.
    axes: [Vec3; 3],
}

impl BallArt {
    pub fn new(paint: &[Colour; 6]) -> Self {
        let mut art = Self { paint: paint.map(Rgb::from), axes: Default::default() };
        art.restart();
        art
    }

    /// Sets it as it starts, with the belt aslant.
    pub fn restart(&mut self) {
        self.axes =
            [Vec3::new(fx!(1), fx!(0), fx!(0)), Vec3::new(fx!(0), fx!(1), fx!(0)), Vec3::new(fx!(0), fx!(0), fx!(1))];
        self.turn(Turn::Up, fx!(1.25));
        self.turn(Turn::Clockwise, fx!(0.5));
    }

    /// The paint's own colour.
    pub fn colour(&self) -> Rgb {
        self.paint[OWN_TONE]
    }

    /// Rolls the ball, seen from above, by `travel` of its radii.
    pub fn roll(&mut self, travel: Vec2) {
        let radians = travel * (FASTEST_TURN / travel.length()).min(Fixed::ONE);
        self.turn(Turn::Right, radians.x);
        self.turn(Turn::Down, radians.y);
    }

    /// Turns the ball clockwise in the picture.
    pub fn spin(&mut self, radians: Fixed) {
        self.turn(Turn::Clockwise, radians.limit(FASTEST_TURN));
    }

    fn turn(&mut self, turn: Turn, radians: Fixed) {
        let Vec2 { x: cos, y: sin } = Angle::from_radians(radians).direction().unit();
        for Vec3 { x, y, z } in &mut self.axes {
            let (from, toward) = match turn {
                Turn::Right => (z, x),
                Turn::Down => (z, y),
                Turn::Up => (y, z),
                Turn::Clockwise => (x, y),
            };
            let turned = Vec2::new(*from * cos - *toward * sin, *from * sin + *toward * cos);
            *from = turned.x;
            *toward = turned.y;
        }
    }

    pub fn draw(&self, list: &mut DrawList, centre: Vec2, radius: Fixed, tint: Tint) {
        if radius < Fixed::ONE {
            return;
        }
        let outline = (radius / OUTLINES_PER_RADIUS).max(Fixed::ONE);
        disc(list, centre, radius + outline, Paint::Solid(NIGHT));

        let surfaces = Surfaces {
            paint: tinted(self.paint, tint),
            even: tinted(PALE, tint),
            odd: tinted(if radius < LEAST_CHEQUERED { PALE } else { DARK }, tint),
        };
        let radii_per_pixel = Fixed::ONE / radius;
        let circle = Oval::circle(centre, radius);
        for y in circle.rows() {
            let colour_at = |x: i32| self.shade((pixel_centre(x, y) - centre) * radii_per_pixel, &surfaces);
            // Neighbours of one colour are recorded as one span.
            let columns = circle.columns(y);
            let mut span_left = columns.start;
            let mut span_colour = colour_at(span_left);
            for x in columns.start + 1..=columns.end {
                let colour = colour_at(x);
                if colour != span_colour || x == columns.end {
                    list.span(y, span_left, x, Paint::Solid(span_colour));
                    span_left = x;
                    span_colour = colour;
                }
            }
        }
    }

    /// The colour that shows at `offset` from the middle of a ball of radius 1.
    fn shade(&self, offset: Vec2, surfaces: &Surfaces) -> Rgb {
        // The surface's normal is (offset, z). A root of 32 bits is fine enough for z, and much quicker than a full
        // one: it takes the square with 24 bits of fraction, and gives z with 12.
        let z_squared = ((Fixed::ONE - offset.dot(offset)).to_bits().max(0) >> 16) as u32 * 256;
        let z_in_4096ths = Fixed::int(z_squared.isqrt() as i32);
        let normal_along = |axis: Vec3| axis.x * offset.x + axis.y * offset.y + axis.z * z_in_4096ths / 4096;

        // The belt has two rows of eight squares. The colour flips across each plane that parts them.
        let [x, y, z] = self.axes.map(normal_along);
        let is_odd = (x < Fixed::ZERO) ^ (y < Fixed::ZERO) ^ (z < Fixed::ZERO) ^ (x.abs() < y.abs());
        let square = if is_odd { &surfaces.odd } else { &surfaces.even };
        let tones = if z.abs() > BELT_HALF_WIDTH { &surfaces.paint } else { square };

        let light = normal_along(LIGHT);
        tones[TONE_STEPS.iter().filter(|&&step| light > step).count()]
    }
}

fn tinted(tones: Tones, tint: Tint) -> Tones {
    tones.map(|tone| tone.mix(tint.colour, tint.share))
}
