//! The marks that sliding tyres leave on the tarmac, and rolling ones on the verge.
//!
//! They are kept in a queue of fixed size. The oldest fade as their turn to be dropped nears, so none vanishes.

use std::collections::VecDeque;

use super::painter::{INK, MapPainter};
use super::track_map::{CrossLine, RoadLayer, TrackMap};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::Paint;
use crate::sim::race::{Car, HALF_WIDTH, Race, Vehicle};
use crate::world::Track;

/// How many marks are kept, and over how many of the oldest they fade.
const MOST_MARKS: usize = 3072;
const FADING_MARKS: usize = 512;
/// A car lays a mark every this many ticks.
const TICKS_A_MARK: u32 = 6;
/// Metres behind a car's middle at which its rear wheels touch the road.
const REAR_AXLE: Fixed = fx!(1.4);
/// In metres.
const TYRE_WIDTH: Fixed = fx!(0.34);
/// Tyres mark the road from this much protest.
const SLIDING: Fixed = fx!(0.29);
/// How dark the marks are on the verge, and in a full slide.
const VERGE_DARKNESS: Fixed = fx!(0.2);
const SLIDE_DARKNESS: Fixed = fx!(0.55);
/// A car that has moved further than this between two marks, in metres, was picked up.
const LONGEST_MARK: Fixed = fx!(8);

/// The rear axle of a car, on the road.
#[derive(Clone, Copy, Debug)]
struct Axle {
    middle: Vec2,
    /// Of length 1.
    right: Vec2,
    height: Fixed,
}

impl Axle {
    fn of(car: &Car, track: &Track) -> Self {
        let forward = car.facing().direction();
        Self { middle: car.position - forward * REAR_AXLE, right: forward.right(), height: track.at(car.place).height }
    }

    fn middle_on(&self, map: &TrackMap) -> Vec2 {
        map.project(self.middle, self.height)
    }

    fn line_on(&self, map: &TrackMap) -> CrossLine {
        CrossLine { centre: self.middle_on(map), right: map.turn(self.right) }
    }
}

/// What both rear tyres leave between two positions of their axle.
#[derive(Clone, Copy, Debug)]
struct SkidMark {
    from: Axle,
    to: Axle,
    section: i32,
    darkness: Fixed,
}

pub struct Skids {
    /// Oldest first.
    marks: VecDeque<SkidMark>,
    /// For each vehicle, where its last mark ended, while it is laying them.
    laying: Vec<Option<Axle>>,
}

impl Skids {
    pub fn new(race: &Race) -> Self {
        Self { marks: VecDeque::with_capacity(MOST_MARKS), laying: vec![None; race.vehicles().len()] }
    }

    pub fn clear(&mut self) {
        self.marks.clear();
        self.laying.fill(None);
    }

    pub fn tick(&mut self, race: &Race) {
        if !race.age().0.is_multiple_of(TICKS_A_MARK) {
            return;
        }
        for (vehicle, laying) in race.vehicles().zip(&mut self.laying) {
            let previous = laying.take();
            let Some(darkness) = darkness(vehicle) else { continue };
            let to = Axle::of(&vehicle.car, race.track());
            *laying = Some(to);
            if let Some(from) = previous
                && (to.middle - from.middle).length() < LONGEST_MARK
            {
                if self.marks.len() == MOST_MARKS {
                    self.marks.pop_front();
                }
                self.marks.push_back(SkidMark { from, to, section: vehicle.car.place.index, darkness });
            }
        }
    }

    pub fn draw(&self, painter: &mut MapPainter<'_>, layer: RoadLayer) {
        let MapPainter { camera, map, .. } = *painter;
        let half_tyre = camera.line_width(TYRE_WIDTH) / 2;
        let half_axle = HALF_WIDTH * 4 / 5;
        let room = MOST_MARKS - self.marks.len();
        for (index, mark) in self.marks.iter().enumerate() {
            if !camera.shows(mark.from.middle_on(map), LONGEST_MARK) || map.layer(mark.section) != layer {
                continue;
            }
            // How many more marks can be laid before this one is dropped.
            let life = (index + room).min(FADING_MARKS);
            let paint = Paint::glass(INK, mark.darkness * life as i32 / FADING_MARKS as i32);
            let (from, to) = (mark.from.line_on(map), mark.to.line_on(map));
            for wheel in [-half_axle, half_axle] {
                let (left, right) = (wheel - half_tyre, wheel + half_tyre);
                painter.polygon([from.point(left), from.point(right), to.point(right), to.point(left)], paint);
            }
        }
    }
}

/// How dark a mark a car is leaving, if any.
fn darkness(vehicle: &Vehicle) -> Option<Fixed> {
    if vehicle.car.speed.abs() < Fixed::ONE {
        return None;
    }
    if vehicle.car.on_verge {
        return Some(VERGE_DARKNESS);
    }
    let skid = vehicle.car.skid(&vehicle.spec.handling);
    (skid > SLIDING).then(|| skid.sqrt() * SLIDE_DARKNESS)
}
