//! The marks that sliding tyres leave on the tarmac, and rolling ones on the verge.
//!
//! They are kept in a ring of fixed size. The oldest fade as their turn to be overwritten nears, so none vanishes.

use std::collections::VecDeque;

use super::brush::Brush;
use super::sheet::Level;
use super::tarmac::INK;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::Paint;
use crate::sim::race::{HALF_WIDTH, Race, Racer};

/// How many marks are kept, and over how many of the oldest they fade.
const MOST: usize = 3072;
const FADING: usize = 512;
/// A car lays a mark every this many ticks.
const INTERVAL: u32 = 6;
/// Metres behind a car's middle at which its rear wheels touch the road, and across a tyre.
const REAR_AXLE: Fixed = fx!(1.4);
const TYRE: Fixed = fx!(0.34);
/// Tyres mark the road from this much protest.
const SLIDING: Fixed = fx!(0.29);
/// How dark the marks are on the verge, and in a full slide.
const DARKNESS: [Fixed; 2] = [fx!(0.2), fx!(0.55)];
/// A car that has moved further than this between two marks, in metres, was picked up.
const LONGEST: Fixed = fx!(8);

/// The rear axle of a car, on the road.
#[derive(Clone, Copy, Debug)]
struct Axle {
    middle: Vec2,
    /// Of length 1.
    right: Vec2,
    height: Fixed,
}

#[derive(Clone, Copy, Debug)]
struct Mark {
    ends: [Axle; 2],
    section: i32,
    darkness: Fixed,
}

pub struct Skids {
    /// Oldest first.
    marks: VecDeque<Mark>,
    /// For each racer, where its last mark ended, while it is laying them.
    laying: Vec<Option<Axle>>,
}

impl Skids {
    pub fn new(race: &Race) -> Self {
        Self { marks: VecDeque::with_capacity(MOST), laying: vec![None; race.racers().len()] }
    }

    pub fn clear(&mut self) {
        self.marks.clear();
        self.laying.fill(None);
    }

    pub fn tick(&mut self, race: &Race) {
        if !race.age().0.is_multiple_of(INTERVAL) {
            return;
        }
        for (racer, laying) in race.racers().iter().zip(&mut self.laying) {
            let (car, darkness) = (&racer.car, darkness(racer));
            let axle = darkness.map(|_| {
                let forward = car.facing().direction();
                let height = race.track().at(car.place).height;
                Axle { middle: car.position - forward * REAR_AXLE, right: forward.right(), height }
            });
            if let (Some(from), Some(to), Some(darkness)) = (std::mem::replace(laying, axle), axle, darkness)
                && (to.middle - from.middle).length() < LONGEST
            {
                if self.marks.len() == MOST {
                    self.marks.pop_front();
                }
                self.marks.push_back(Mark { ends: [from, to], section: car.place.index, darkness });
            }
        }
    }

    pub fn draw(&self, brush: &mut Brush<'_>, level: Level) {
        let (sheet, half) = (brush.sheet, brush.window.line(TYRE) / 2);
        for (age, mark) in self.marks.iter().enumerate() {
            let lay = |axle: &Axle| sheet.lay(axle.middle, axle.height);
            if !brush.window.shows(lay(&mark.ends[0]), LONGEST) || sheet.level(mark.section) != level {
                continue;
            }
            let left = (age + MOST - self.marks.len()).min(FADING);
            let paint = Paint::glass(INK, mark.darkness * left as i32 / FADING as i32);
            let [from, to] = mark.ends.each_ref().map(|axle| (lay(axle), sheet.turn(axle.right)));
            for wheel in [-HALF_WIDTH, HALF_WIDTH].map(|out| out * 4 / 5) {
                let at = |(middle, right): (Vec2, Vec2), out: Fixed| middle + right * (wheel + out);
                brush.polygon([at(from, -half), at(from, half), at(to, half), at(to, -half)], paint);
            }
        }
    }
}

/// How dark a mark a car is leaving, if any.
fn darkness(racer: &Racer) -> Option<Fixed> {
    let skid = racer.car.skid(&racer.spec.handling);
    match racer.car.on_verge {
        _ if racer.car.speed.abs() < Fixed::ONE => None,
        true => Some(DARKNESS[0]),
        false => (skid > SLIDING).then(|| skid.sqrt() * DARKNESS[1]),
    }
}
