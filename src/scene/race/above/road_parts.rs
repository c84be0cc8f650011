//! The parts of the road that are in the picture. A winding road can come into it and leave it many times.

use super::camera::MapCamera;
use super::track_map::{POINT_SPACING, RoadLayer, TrackMap};
use crate::math::{Fixed, fx};
use crate::world::track::{Rough, Section};

/// Metres beyond a wall that anything belonging to the road can reach: a tunnel's rock, or the top of a gantry.
const ROAD_REACH: Fixed = fx!(16);

/// The road between two distances along it, in metres.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AlongRange {
    pub start: Fixed,
    pub end: Fixed,
}

/// As much of one stripe as lies in a range.
pub struct StripePiece {
    /// Counted from the start line.
    pub number: i32,
    pub along: AlongRange,
}

impl StripePiece {
    /// Which of two alternating looks it has.
    pub fn parity(&self) -> usize {
        (self.number & 1) as usize
    }
}

impl AlongRange {
    pub fn new(start: Fixed, end: Fixed) -> Self {
        Self { start, end }
    }

    pub fn length(self) -> Fixed {
        self.end - self.start
    }

    /// The pieces that stripes of this length cut it into.
    pub fn stripes(self, length: Fixed) -> impl Iterator<Item = StripePiece> {
        let numbers = (self.start / length).floor()..(self.end / length).ceil();
        numbers.map(move |number| {
            let start = self.start.max(length * number);
            let end = self.end.min(length * (number + 1));
            StripePiece { number, along: Self { start, end } }
        })
    }
}

/// A part of the road that is all on one layer, and alike in what lines it.
#[derive(Clone, Copy, Debug)]
pub struct RoadPart {
    pub along: AlongRange,
    pub layer: RoadLayer,
    pub covered: bool,
    pub rough: Rough,
    /// Whether another arm of a fork runs beside it.
    pub has_a_twin: bool,
}

impl RoadPart {
    fn is_continued_by(&self, next: &Self) -> bool {
        let kind = |part: &Self| (part.layer, part.covered, part.rough, part.has_a_twin);
        self.along.end == next.along.start && kind(self) == kind(next)
    }
}

/// Replaces `parts` with those that the camera can see, while it follows a car that is `followed_along` the track.
pub fn find(parts: &mut Vec<RoadPart>, camera: &MapCamera, map: &TrackMap, followed_along: Fixed) {
    let track = &*map.track;
    let end_of_the_road = track.extent().end;
    parts.clear();
    for point in &map.centre_points {
        let to_twin = track.section(point.section).arm.map_or(Fixed::ZERO, |arm| arm.twin_centre().abs());
        let is_in_view = camera.shows(point.at, point.wall_reach(track) + ROAD_REACH + to_twin);
        if !is_in_view || map.is_cut_away(point.section, followed_along) {
            continue;
        }
        for section in point.section..point.section + POINT_SPACING {
            let start = track.step() * section;
            if start >= end_of_the_road {
                break;
            }
            let along = AlongRange::new(start, start + track.step());
            let Section { covered, rough, arm, .. } = *track.section(section);
            let part = RoadPart { along, layer: point.layer, covered, rough, has_a_twin: arm.is_some() };
            match parts.last_mut() {
                Some(last) if last.is_continued_by(&part) => last.along.end = along.end,
                _ => parts.push(part),
            }
        }
    }
}
