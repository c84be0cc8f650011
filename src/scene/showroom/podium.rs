//! The podium at the end of a cup: the first three cars on their steps, and a trophy under sweeping lights.
//!
//! All of it follows from the time alone, so it needs no memory of its own.

use std::sync::Arc;

use super::celebration::{self, FESTIVE};
use super::exhibit::Exhibit;
use super::hall::{DARK, Hall, ProjectedPoint, Spotlight};
use super::trophy;
use crate::math::{Angle, Fixed, Ticks, Vec2, Vec3, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb, first_pixel_from};
use crate::scene::bake::Baker;
use crate::scene::{Art, CarArt};
use crate::world::{Colour, Library, Problem};

struct PodiumStep {
    /// −1 on the left, 0 in the middle and 1 on the right.
    side: i32,
    /// In metres.
    height: Fixed,
    /// Of the car on it, in degrees: how it faces, and how far it sways to each side of that.
    yaw: Fixed,
    sway: Fixed,
    medal: Rgb,
    /// Seven rows of five pixels.
    numeral: [u8; 7],
}

const GOLD: Rgb = Rgb::new(0xFF_C830);
/// The winner's first.
const STEPS: [PodiumStep; 3] = [
    PodiumStep {
        side: 0,
        height: fx!(1.25),
        yaw: fx!(208),
        sway: fx!(10),
        medal: GOLD,
        numeral: [0b00110, 0b01110, 0b00110, 0b00110, 0b00110, 0b00110, 0b01111],
    },
    PodiumStep {
        side: -1,
        height: fx!(0.8),
        yaw: fx!(132),
        sway: Fixed::ZERO,
        medal: Rgb::new(0xC8_D4EC),
        numeral: [0b01110, 0b11011, 0b00011, 0b00110, 0b01100, 0b11000, 0b11111],
    },
    PodiumStep {
        side: 1,
        height: fx!(0.55),
        yaw: fx!(228),
        sway: Fixed::ZERO,
        medal: Rgb::new(0xE0_8848),
        numeral: [0b11110, 0b00011, 0b00011, 0b01110, 0b00011, 0b00011, 0b11110],
    },
];
const NUMERAL_WIDTH: i32 = 5;
const SECONDS_PER_SWAY: i32 = 7;

/// In metres.
const STEP_WIDTH: Fixed = fx!(4.5);
const STEP_DEPTH: Fixed = fx!(4.6);
const STEP_FRONT: Fixed = fx!(-0.4);
const PILLAR_HEIGHT: Fixed = fx!(2.45);
const PILLAR_HALF_WIDTH: Fixed = fx!(0.7);
const TROPHY_HEIGHT: Fixed = fx!(2.15);
/// Metres that a car on a lower step stands further out, so that the top step does not hide it.
const OUTWARD: Fixed = fx!(0.45);
/// The podium is shown at this share of the garage's scale and this many metres lower, in a hall this much wider.
const SHRINK: Fixed = fx!(0.68);
const SINK: Fixed = fx!(0.5);
const WIDEN: Fixed = fx!(1.5);

const STEP_TOP: Rgb = Rgb::new(0x88_8CB8);
const UPPER_FACE: Rgb = Rgb::new(0x44_4078);
const LOWER_FACE: Rgb = Rgb::new(0x24_2048);
const SPOTLIGHTS: i32 = 4;

struct Medallist {
    art: Arc<CarArt>,
    tones: [Colour; 6],
}

pub struct Podium {
    /// The winner first.
    cars: Vec<Medallist>,
    age: Ticks,
    baker: Baker,
}

impl Podium {
    /// `finishers` are the id of each body with its paint, the winner first. Any after the third are left out.
    pub fn new(finishers: &[(&str, [Colour; 6])], art: &mut Art, library: &Library) -> Result<Self, Problem> {
        let mut cars = Vec::new();
        for &(body, tones) in finishers.iter().take(STEPS.len()) {
            cars.push(Medallist { art: art.body(body, library)?, tones });
        }
        Ok(Self { cars, age: Ticks(0), baker: Baker::default() })
    }

    pub fn tick(&mut self) {
        self.age = self.age + Ticks(1);
    }

    /// Records the whole frame.
    pub fn draw(&mut self, list: &mut DrawList, blend: Fixed) {
        let hall = Hall::new(list.size(), WIDEN);
        let seconds = self.age.seconds() + blend / Ticks::PER_SECOND;
        let pillar_top = project(&hall, Vec3::new(Fixed::ZERO, PILLAR_HEIGHT, STEP_FRONT + STEP_DEPTH));
        let trophy_bowl = pillar_top.pixel - Vec2::new(Fixed::ZERO, pillar_top.scale * fx!(1.4));

        hall.draw(list);
        celebration::draw_rays(list, &hall, trophy_bowl, GOLD, seconds);
        celebration::draw_crowd(list, &hall, seconds);
        draw_spotlights(list, &hall, seconds);
        draw_trophy_on_pillar(list, &hall, pillar_top);
        for (index, step) in STEPS.iter().enumerate().rev() {
            step.draw(list, &hall);
            if let Some(car) = self.cars.get(index) {
                step.exhibit(car, &hall, seconds).draw(list, &mut self.baker);
            }
        }
        celebration::draw_confetti(list, &hall, seconds);
    }
}

/// Projects a point of the podium, which is shrunk to fit the hall.
fn project(hall: &Hall, point: Vec3) -> ProjectedPoint {
    let shrunk = point * SHRINK;
    let projected = hall.project(Vec3 { y: shrunk.y - SINK, ..shrunk });
    ProjectedPoint { scale: projected.scale * SHRINK, ..projected }
}

/// They hang evenly across the frame, and each sweeps to and fro at a pace of its own.
fn draw_spotlights(list: &mut DrawList, hall: &Hall, seconds: Fixed) {
    for (index, colour) in (0..SPOTLIGHTS).zip(FESTIVE) {
        let home = Fixed::int(2 * index + 1 - SPOTLIGHTS) * 2;
        let sweep = Angle::from_turns(seconds / (5 + index) + Fixed::int(index) / 3).sin() * 3;
        let spotlight = Spotlight {
            source_x: Fixed::int((2 * index + 1) * hall.width / (2 * SPOTLIGHTS)),
            target: project(hall, Vec3::new(home + sweep, Fixed::ZERO, fx!(3))),
            radius: fx!(1.7),
            colour,
            opacity: fx!(0.11),
        };
        hall.draw_spotlight(list, &spotlight);
    }
}

fn draw_trophy_on_pillar(list: &mut DrawList, hall: &Hall, top: ProjectedPoint) {
    let foot = project(hall, Vec3::new(Fixed::ZERO, Fixed::ZERO, STEP_FRONT + STEP_DEPTH));
    let half_width = Vec2::new(top.scale * PILLAR_HALF_WIDTH, Fixed::ZERO);
    draw_face(list, top.pixel - half_width, foot.pixel + half_width, GOLD);
    trophy::draw(list, top.pixel, top.scale * TROPHY_HEIGHT);
}

/// An upright face between two corners, with a trim along the top.
fn draw_face(list: &mut DrawList, top_left: Vec2, bottom_right: Vec2, trim: Rgb) {
    let (left, right) = (first_pixel_from(top_left.x), first_pixel_from(bottom_right.x));
    let (top, bottom) = (first_pixel_from(top_left.y), first_pixel_from(bottom_right.y));
    let trim_rows = (i32::from(list.size().height) / 180).max(1);
    for y in top..bottom {
        let down = Fixed::int(y - top) / (bottom - top);
        let colour = if y < top + trim_rows { trim } else { UPPER_FACE.mix(LOWER_FACE, down) };
        list.span(y, left, right, Paint::Gradient(colour, colour.mix(DARK, fx!(0.3))));
    }
}

impl PodiumStep {
    fn draw(&self, list: &mut DrawList, hall: &Hall) {
        let left = STEP_WIDTH * (2 * self.side - 1) / 2;
        let right = STEP_WIDTH * (2 * self.side + 1) / 2;
        let back = STEP_FRONT + STEP_DEPTH;
        let on_top = |x: Fixed, z: Fixed| project(hall, Vec3::new(x, self.height, z)).pixel;
        let top_left = on_top(left, STEP_FRONT);
        let top = [top_left, on_top(right, STEP_FRONT), on_top(right, back), on_top(left, back)];
        list.polygon(&top, Paint::Solid(STEP_TOP.mix(self.medal, fx!(0.12))));

        let bottom_right = project(hall, Vec3::new(right, Fixed::ZERO, STEP_FRONT));
        draw_face(list, top_left, bottom_right.pixel, self.medal);

        let square = (bottom_right.scale * self.height.min(fx!(1.1)) / 11).round().max(1);
        let middle = top_left.lerp(bottom_right.pixel, Fixed::HALF);
        let x = middle.x.round() - square * NUMERAL_WIDTH / 2;
        let y = middle.y.round() - square * 3;
        let shadow_drop = (square + 1) / 2;
        self.draw_numeral(list, [x + shadow_drop, y + shadow_drop], square, DARK);
        self.draw_numeral(list, [x, y], square, self.medal);
    }

    /// Each of its pixels is a `square` of the frame's.
    fn draw_numeral(&self, list: &mut DrawList, [left, top]: [i32; 2], square: i32, colour: Rgb) {
        for (row, bits) in (0..).zip(self.numeral) {
            for column in (0..NUMERAL_WIDTH).filter(|column| bits & (0b10000 >> column) != 0) {
                list.rect(Rect::new(left + column * square, top + row * square, square, square), Paint::Solid(colour));
            }
        }
    }

    fn exhibit<'a>(&self, car: &'a Medallist, hall: &Hall, seconds: Fixed) -> Exhibit<'a> {
        let x = (STEP_WIDTH + OUTWARD) * self.side;
        let z = (STEP_FRONT * 2 + STEP_DEPTH) / 2;
        let sway = Angle::from_turns(seconds / SECONDS_PER_SWAY).sin() * self.sway;
        Exhibit {
            art: &car.art,
            tones: &car.tones,
            foot: project(hall, Vec3::new(x, self.height, z)),
            yaw: Angle::from_degrees(self.yaw + sway),
            light: Fixed::ONE,
        }
    }
}
