//! What every driver of a race knows, and the part of the road that is theirs to use.

use crate::math::{Fixed, Ticks, fx};
use crate::sim::race::line::{RacingLine, Waypoint};
use crate::sim::race::neighbours::Neighbours;
use crate::sim::race::par::Par;
use crate::world::Track;
use crate::world::track::Side;

/// A driver keeps this many metres from the axis of a fork, and from an oncoming lane.
const CLEAR_OF_DIVIDER: Fixed = fx!(4.5);
const CLEAR_OF_ONCOMING: Fixed = fx!(1.3);
/// They move over for a fork between these many metres before its nose.
const MOVES_OVER_FROM: Fixed = fx!(290);
const HAS_MOVED_BY: Fixed = fx!(70);
/// They move over for oncoming lanes in this many steps, of this many metres each.
const ONCOMING_STEPS: i32 = 8;
const ONCOMING_STEP: Fixed = fx!(25);

/// A fork that has not been reached, and the arm to take there.
#[derive(Clone, Copy)]
pub struct Turning {
    pub nose: Fixed,
    pub arm: Side,
}

impl Turning {
    /// The `across` at which a racing line gives the divider room. It is 0 until a driver has moved over.
    pub fn berth(self, along: Fixed) -> Fixed {
        CLEAR_OF_DIVIDER * self.arm.sign() * along.progress(self.nose - HAS_MOVED_BY, self.nose - HAS_MOVED_BY / 2)
    }
}

#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub track: &'a Track,
    pub line: &'a RacingLine,
    pub neighbours: &'a Neighbours,
    pub clock: Ticks,
    /// How many of the entrants, from the first on, are players.
    pub seats: usize,
    /// The `along` of the one that is furthest on.
    pub leading_player: Fixed,
    /// Each entrant's on the grid.
    pub slots: &'a [u32],
    /// If there are rivals, and it is not a trip.
    pub par: Option<&'a Par>,
    pub has_traffic: bool,
    pub turning: Option<Turning>,
    /// In m/s, for a rival that has to let a player lead.
    pub speed_limit: Option<Fixed>,
}

impl Course<'_> {
    /// The racing line at `along`, kept on the way to the next turning and out of the way of oncoming traffic.
    pub fn line_at(&self, along: Fixed) -> Waypoint {
        let line = self.line.at(along);
        match self.turning {
            Some(turning) if along > turning.nose - MOVES_OVER_FROM => self.on_the_way_to(turning, along, line),
            _ if self.has_traffic => self.clear_of_oncoming(along, line),
            _ => line,
        }
    }

    fn on_the_way_to(&self, Turning { nose, arm }: Turning, along: Fixed, line: Waypoint) -> Waypoint {
        // Past the nose the track has only the left arm, until the car gets there.
        let [left, right] = self.line.at(along.min(nose - HAS_MOVED_BY)).room;
        let share = along.progress(nose - MOVES_OVER_FROM, nose - HAS_MOVED_BY);
        let room = match arm {
            Side::Left => [left, right.lerp(-CLEAR_OF_DIVIDER, share).max(left)],
            Side::Right => [left.lerp(CLEAR_OF_DIVIDER, share).min(right), right],
        };
        let line = line.with_room(room);
        if self.has_traffic && along < nose - HAS_MOVED_BY * 3 { self.clear_of_oncoming(along, line) } else { line }
    }

    fn clear_of_oncoming(&self, along: Fixed, line: Waypoint) -> Waypoint {
        let road = self.track.road_at(along);
        if road.lanes.oncoming == 0 {
            return line;
        }
        let [left, right] = line.room;
        let border = (road.lane_border(road.lanes.oncoming) + CLEAR_OF_ONCOMING).clamp(left, right);
        // Nothing comes the other way in the first part of a leg, so there is time to move over.
        let was_two_way = |steps: &i32| self.track.road_at(along - ONCOMING_STEP * *steps).lanes.oncoming > 0;
        let share = Fixed::int((1..=ONCOMING_STEPS).take_while(was_two_way).count() as i32) / ONCOMING_STEPS;
        line.with_room([left.lerp(border, share), right])
    }
}
