//! The marks that sliding tyres leave on the tarmac, and rolling ones on the verge. A spin leaves those of all four.
//!
//! They are kept in a queue of fixed size. The oldest fade as their turn to be dropped nears, so none vanishes.

use std::collections::VecDeque;

use super::painter::{INK, MapPainter};
use super::track_map::RoadLayer;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::Paint;
use crate::sim::race::{Race, Vehicle};
use crate::world::Track;

/// How many marks are kept, and over how many of the oldest they fade.
const MOST_MARKS: usize = 3072;
const FADING_MARKS: usize = 512;
/// A car lays a mark every this many ticks.
const TICKS_A_MARK: u32 = 6;
/// The shares of a vehicle's half length and half width at which its wheels touch the road.
const AXLE_SHARE: Fixed = Fixed::ratio(2, 3);
const WHEEL_SHARE: Fixed = fx!(0.8);
/// In metres.
const TYRE_WIDTH: Fixed = fx!(0.34);
/// Tyres mark the road from this much protest.
const SLIDING: Fixed = fx!(0.29);
/// How dark the marks are on the verge, and in a full slide.
const VERGE_DARKNESS: Fixed = fx!(0.2);
const SLIDE_DARKNESS: Fixed = fx!(0.55);
/// A car that has moved further than this between two marks, in metres, was picked up.
const LONGEST_MARK: Fixed = fx!(8);

/// One axle of a car, on the road.
#[derive(Clone, Copy, Debug)]
struct Axle {
    middle: Vec2,
    /// From there to its right wheel.
    to_wheel: Vec2,
    height: Fixed,
}

/// The two axles of a car.
#[derive(Clone, Copy, Debug)]
struct Axles {
    front: Axle,
    rear: Axle,
}

impl Axles {
    fn of(Vehicle { car, footprint, .. }: &Vehicle, track: &Track) -> Self {
        let forward = car.facing().direction();
        let to_front = forward * (footprint.half_length * AXLE_SHARE);
        let to_wheel = forward.right() * (footprint.half_width * WHEEL_SHARE);
        let height = track.at(car.place).height;
        let axle_at = |middle: Vec2| Axle { middle, to_wheel, height };
        Self { front: axle_at(car.position + to_front), rear: axle_at(car.position - to_front) }
    }
}

/// What both tyres of an axle leave between two of its positions.
#[derive(Clone, Copy, Debug)]
struct SkidMark {
    from: Axle,
    to: Axle,
    /// Of length 1, square to the way that it moved. A mark is as wide when the car slides sideways.
    aside: Vec2,
    section: i32,
    darkness: Fixed,
}

pub struct Skids {
    /// Oldest first.
    marks: VecDeque<SkidMark>,
    /// For each vehicle, where its last mark ended, while it is laying them.
    laying: Vec<Option<Axles>>,
    /// How many marks there have ever been.
    laid: usize,
}

/// What it takes to wipe the marks that were laid after a tick.
#[derive(Default)]
pub struct SkidsSnapshot {
    laying: Vec<Option<Axles>>,
    laid: usize,
}

impl Skids {
    pub fn new(race: &Race) -> Self {
        Self { marks: VecDeque::with_capacity(MOST_MARKS), laying: vec![None; race.vehicles().len()], laid: 0 }
    }

    pub fn save(&self, snapshot: &mut SkidsSnapshot) {
        snapshot.laying.clone_from(&self.laying);
        snapshot.laid = self.laid;
    }

    pub fn restore(&mut self, earlier: &SkidsSnapshot) {
        self.marks.truncate(self.marks.len().saturating_sub(self.laid - earlier.laid));
        self.laying.clone_from(&earlier.laying);
        self.laid = earlier.laid;
    }

    pub fn clear(&mut self) {
        self.marks.clear();
        self.laying.fill(None);
    }

    pub fn tick(&mut self, race: &Race) {
        if !race.age().0.is_multiple_of(TICKS_A_MARK) {
            return;
        }
        for (index, vehicle) in race.vehicles().enumerate() {
            let previous = self.laying[index].take();
            let Some(darkness) = darkness(vehicle) else { continue };
            let now = Axles::of(vehicle, race.track());
            self.laying[index] = Some(now);
            let Some(previous) = previous else { continue };
            let section = vehicle.car.place.index;
            self.lay(previous.rear, now.rear, section, darkness);
            if vehicle.car.tumble.is_some() {
                self.lay(previous.front, now.front, section, darkness);
            }
        }
    }

    fn lay(&mut self, from: Axle, to: Axle, section: i32, darkness: Fixed) {
        let travel = to.middle - from.middle;
        if travel.length() >= LONGEST_MARK {
            return;
        }
        if self.marks.len() == MOST_MARKS {
            self.marks.pop_front();
        }
        self.laid += 1;
        self.marks.push_back(SkidMark { from, to, aside: travel.unit().right(), section, darkness });
    }

    pub fn draw(&self, painter: &mut MapPainter<'_>, layer: RoadLayer) {
        let MapPainter { camera, map, .. } = *painter;
        let half_tyre = camera.line_width(TYRE_WIDTH) / 2;
        let room = MOST_MARKS - self.marks.len();
        for (index, mark) in self.marks.iter().enumerate() {
            let start = map.project(mark.from.middle, mark.from.height);
            if !camera.shows(start, LONGEST_MARK)
                || map.layer(mark.section) != layer
                || painter.is_cut_away(mark.section)
            {
                continue;
            }
            // How many more marks can be laid before this one is dropped.
            let life = (index + room).min(FADING_MARKS);
            let paint = Paint::glass(INK, mark.darkness * life as i32 / FADING_MARKS as i32);
            let end = map.project(mark.to.middle, mark.to.height);
            let aside = map.turn(mark.aside) * half_tyre;
            for side in [-Fixed::ONE, Fixed::ONE] {
                let from = start + map.turn(mark.from.to_wheel) * side;
                let to = end + map.turn(mark.to.to_wheel) * side;
                painter.polygon([from - aside, from + aside, to + aside, to - aside], paint);
            }
        }
    }
}

/// How dark a mark a car is leaving, if any.
fn darkness(vehicle: &Vehicle) -> Option<Fixed> {
    if vehicle.car.speed.abs() < Fixed::ONE || vehicle.car.is_airborne() {
        return None;
    }
    if vehicle.car.on_verge {
        return Some(VERGE_DARKNESS);
    }
    let skid = vehicle.car.skid(&vehicle.spec.handling);
    (skid > SLIDING).then(|| skid.sqrt() * SLIDE_DARKNESS)
}
