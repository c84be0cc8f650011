//! The lanes that traffic keeps to, and how much of it there is. Traffic drives on the right.

use std::ops::Range;

use super::Section;
use crate::math::{Fixed, fx};

/// A road that does not say has three lanes from this width on, in metres, and two below it.
const ROOM_FOR_THREE: Fixed = fx!(10);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lanes {
    pub count: u8,
    /// How many of them, from the left, run the other way.
    pub oncoming: u8,
    /// Vehicles a kilometre, unless a race says otherwise.
    pub traffic: u8,
    /// Whether they are what is painted on the road. If not, that is left to the renderer.
    pub are_marked: bool,
}

impl Lanes {
    pub const MOST: u8 = 6;
    pub const MOST_TRAFFIC: u8 = 30;
    /// With fewer running the race's way, one lorry would block the road.
    pub const FEWEST_ONWARD: u8 = 2;

    pub fn usual_count(road_width: Fixed) -> u8 {
        if road_width >= ROOM_FOR_THREE { 3 } else { 2 }
    }

    /// Those that run the race's way, numbered from 0 on the left.
    pub fn onward(self) -> Range<u8> {
        self.oncoming..self.count
    }
}

impl Section {
    /// Metres from the centre to each side of the lanes. An arm of a fork lacks its inner ones at first, but they
    /// count all the same.
    pub fn edges_of_lanes(&self) -> [Fixed; 2] {
        match self.arm {
            Some(arm) => [self.edge[arm.side as usize]; 2],
            None => self.edge,
        }
    }

    /// The `across` of the left side of a lane.
    pub fn lane_border(&self, lane: u8) -> Fixed {
        let [left, right] = self.edges_of_lanes();
        (left + right) * i32::from(lane) / i32::from(self.lanes.count) - left
    }

    pub fn lane_middle(&self, lane: u8) -> Fixed {
        (self.lane_border(lane) + self.lane_border(lane + 1)) / 2
    }
}
