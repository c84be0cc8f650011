//! The racing line: a chain of waypoints that bends as little as the tarmac allows, and the speed at each.
//!
//! Both are worked out from the track and the car alone, so a driver can race any track with no hand tuning.

use super::car::{HALF_WIDTH, ICE_GRIP};
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::world::track::{Section, Side, Surface, Topology};
use crate::world::{Handling, Track};

/// Waypoints are at most this far apart along the track, in metres.
const SPACING: Fixed = fx!(4);
/// The line is relaxed on every 16th waypoint first, then every 8th, and so on: relaxing is slow to move a long
/// stretch, and this makes every stretch short at some level.
const COARSEST_STRIDE: usize = 16;
const SWEEPS_PER_LEVEL: usize = 70;
/// Metres that the car's side keeps from the edge of the tarmac, and from a wall.
const EDGE_CLEARANCE: Fixed = fx!(0.3);
const WALL_CLEARANCE: Fixed = fx!(1.3);
/// What is assumed of a car with unlimited grip, in m/s², so that it too arrives at a tight bend under control.
const GRIP_OF_UNLIMITED: Fixed = fx!(60);

#[derive(Clone, Copy, Debug)]
pub struct Waypoint {
    centre: Vec2,
    right: Vec2,
    /// The least and the most `across` at which a car is safely on the tarmac.
    pub room: [Fixed; 2],
    pub across: Fixed,
}

impl Waypoint {
    /// In the middle of the room that there is.
    fn new(road: &Section) -> Self {
        let [left, right] = Side::BOTH.map(|side| {
            let on_tarmac = road.edge[side as usize] - EDGE_CLEARANCE;
            let off_wall = road.wall[side as usize] - WALL_CLEARANCE;
            on_tarmac.min(off_wall) - HALF_WIDTH
        });
        let middle = (right - left) / 2;
        let room = [middle.min(-left), middle.max(right)];
        Self { centre: road.centre, right: road.forward.right(), room, across: middle }
    }

    /// Where the point lies that is level with this one, at `across`.
    pub fn position_at(&self, across: Fixed) -> Vec2 {
        self.centre + self.right * across
    }

    pub fn position(&self) -> Vec2 {
        self.position_at(self.across)
    }

    fn move_toward(&mut self, position: Vec2) {
        self.across = (position - self.centre).dot(self.right).clamp(self.room[0], self.room[1]);
    }
}

#[derive(Clone, Debug)]
pub struct RacingLine {
    waypoints: Vec<Waypoint>,
    topology: Topology,
    /// The `along` of the first waypoint.
    start: Fixed,
    /// The metres from each to the next.
    spacing: Fixed,
}

/// The slots of the waypoints on either side of a point, and how far it lies from the one to the other.
struct Between {
    before: usize,
    after: usize,
    share: Fixed,
}

impl RacingLine {
    pub fn new(track: &Track) -> Self {
        let start = track.extent().start;
        let length = track.extent().end - start;
        let count = ((length / SPACING).ceil() as usize).next_multiple_of(COARSEST_STRIDE);
        let topology = track.topology().resampled(count);
        let spacing = length / count as i32;
        let waypoint = |index: i32| Waypoint::new(&track.road_at(start + spacing * index));
        let mut line = Self { waypoints: topology.indices().map(waypoint).collect(), topology, start, spacing };

        let mut stride = COARSEST_STRIDE;
        while stride > 0 {
            for _ in 0..SWEEPS_PER_LEVEL {
                line.relax(stride);
            }
            if stride > 1 {
                line.fill_between(stride);
            }
            stride /= 2;
        }
        line
    }

    fn position(&self, index: i32) -> Vec2 {
        self.waypoints[self.topology.slot(index)].position()
    }

    /// The sum of the two waypoints that are `apart` to each side of `index`.
    fn pair(&self, index: usize, apart: usize) -> Vec2 {
        self.position(index as i32 + apart as i32) + self.position(index as i32 - apart as i32)
    }

    /// Moves every `stride`th waypoint to where the squares of the line's second differences sum to the least.
    fn relax(&mut self, stride: usize) {
        for index in (0..self.waypoints.len()).step_by(stride) {
            let near = self.pair(index, stride);
            let far = self.pair(index, 2 * stride);
            self.waypoints[index].move_toward(near * Fixed::ratio(4, 6) - far * Fixed::ratio(1, 6));
        }
    }

    /// Puts the waypoints halfway between every `stride`th on the cubic through the four nearest.
    fn fill_between(&mut self, stride: usize) {
        for index in (stride / 2..self.waypoints.len()).step_by(stride) {
            let near = self.pair(index, stride / 2);
            let far = self.pair(index, 3 * stride / 2);
            self.waypoints[index].move_toward(near * Fixed::ratio(9, 16) - far * Fixed::ratio(1, 16));
        }
    }

    fn between(&self, along: Fixed) -> Between {
        let waypoints = (along - self.start) / self.spacing;
        let index = waypoints.floor();
        Between { before: self.topology.slot(index), after: self.topology.slot(index + 1), share: waypoints.fract() }
    }

    /// The line at `along`, blended from the waypoints on either side.
    pub fn at(&self, along: Fixed) -> Waypoint {
        let Between { before, after, share } = self.between(along);
        let from = &self.waypoints[before];
        let to = &self.waypoints[after];
        Waypoint {
            centre: from.centre.lerp(to.centre, share),
            right: from.right.lerp(to.right, share),
            room: [0, 1].map(|side| from.room[side].lerp(to.room[side], share)),
            across: from.across.lerp(to.across, share),
        }
    }

    /// From a waypoint to the next.
    fn leg(&self, from: i32) -> Vec2 {
        self.position(from + 1) - self.position(from)
    }

    /// How sharply it bends at a waypoint, either way, in 1/m.
    fn curvature(&self, index: i32) -> Fixed {
        let arriving = self.leg(index - 1);
        let leaving = self.leg(index);
        arriving.unit().cross(leaving.unit()).abs() * 2 / (arriving.length() + leaving.length())
    }

    /// The share of its grip and brakes that a car has at a waypoint.
    fn hold(&self, slot: usize, track: &Track) -> Fixed {
        let along = self.start + self.spacing * slot as i32;
        let across = self.waypoints[slot].across;
        let is_icy = |wheel: Fixed| track.surface(track.place(along, across + wheel)) == Some(Surface::Ice);
        if is_icy(-HALF_WIDTH) || is_icy(HALF_WIDTH) { ICE_GRIP } else { Fixed::ONE }
    }

    /// The fast and slow zones for a driver who uses all of the car's grip and brakes.
    pub fn pace(&self, handling: &Handling, track: &Track) -> Pace {
        let grip = handling.grip.unwrap_or(GRIP_OF_UNLIMITED);
        let flat_out = handling.top_speed * 3;
        let cornering_speed = |index: i32| {
            let squared = grip * self.hold(index as usize, track) / self.curvature(index);
            squared.min(flat_out * flat_out).sqrt()
        };
        let mut speeds: Vec<Fixed> = self.topology.indices().map(cornering_speed).collect();

        // Backward, twice round so as to pass the line: no faster here than the brakes can lose by the next.
        let braking = (handling.brake * Ticks::PER_SECOND).min(GRIP_OF_UNLIMITED);
        for index in (0..2 * speeds.len() as i32).rev() {
            let slot = self.topology.slot(index);
            let next = speeds[self.topology.slot(index + 1)];
            let can_lose = braking * self.hold(slot, track) * self.leg(index).length() * 2;
            speeds[slot] = speeds[slot].min((next * next + can_lose).sqrt());
        }
        Pace { speeds }
    }
}

/// The highest safe speed at each waypoint of a line.
#[derive(Clone, Debug)]
pub struct Pace {
    speeds: Vec<Fixed>,
}

impl Pace {
    pub fn at(&self, line: &RacingLine, along: Fixed) -> Fixed {
        let Between { before, after, share } = line.between(along);
        self.speeds[before].lerp(self.speeds[after], share)
    }
}
