//! The racing line: a ring of waypoints that bends as little as the tarmac allows, and the speed at each.
//!
//! Both are worked out from the track and the car alone, so a driver can race any track with no hand tuning.

use super::car::{HALF_WIDTH, ICE_GRIP};
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::world::track::Surface;
use crate::world::{Handling, Track};

/// Waypoints are at most this far apart along the track, in metres.
const SPACING: Fixed = fx!(4);
/// The line is relaxed on every 16th waypoint first, then every 8th, and so on: relaxing is slow to move a long
/// stretch, and this makes every stretch short at some level.
const COARSEST_STRIDE: usize = 16;
const SWEEPS_PER_LEVEL: usize = 70;
/// Metres that the car's side keeps from the edge of the tarmac, and from a wall.
const CLEARANCE: [Fixed; 2] = [fx!(0.3), fx!(1.3)];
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
    spacing: Fixed,
}

impl RacingLine {
    pub fn new(track: &Track) -> Self {
        let count = ((track.length() / SPACING).ceil() as usize).next_multiple_of(COARSEST_STRIDE);
        let spacing = track.length() / count as i32;
        let waypoint = |index: usize| {
            let road = track.at(track.place(spacing * index as i32, Fixed::ZERO));
            let [left, right] =
                [0, 1].map(|side| (road.edge[side] - CLEARANCE[0]).min(road.wall[side] - CLEARANCE[1]) - HALF_WIDTH);
            let middle = (right - left) / 2;
            Waypoint {
                centre: road.centre,
                right: road.forward.right(),
                room: [middle.min(-left), middle.max(right)],
                across: middle,
            }
        };
        let mut line = Self { waypoints: (0..count).map(waypoint).collect(), spacing };
        for stride in (0..=COARSEST_STRIDE.ilog2()).rev().map(|level| 1 << level) {
            (0..SWEEPS_PER_LEVEL).for_each(|_| line.relax(stride));
            line.fill_between(stride);
        }
        line
    }

    /// The sums of the waypoints `near` places to each side of `index`, and of those `far` places to each side.
    fn neighbours(&self, index: usize, near: usize, far: usize) -> (Vec2, Vec2) {
        let count = self.waypoints.len();
        let pair = |places: usize| {
            self.waypoints[(index + places) % count].position()
                + self.waypoints[(index + 2 * count - places) % count].position()
        };
        (pair(near), pair(far))
    }

    /// Moves every `stride`th waypoint to where the squares of the line's second differences sum to the least.
    fn relax(&mut self, stride: usize) {
        for index in (0..self.waypoints.len()).step_by(stride) {
            let (near, far) = self.neighbours(index, stride, 2 * stride);
            self.waypoints[index].move_toward(near * Fixed::ratio(4, 6) - far * Fixed::ratio(1, 6));
        }
    }

    /// Puts the waypoints halfway between every `stride`th on the cubic through the four nearest.
    fn fill_between(&mut self, stride: usize) {
        for index in (stride / 2..self.waypoints.len()).step_by(stride).filter(|_| stride > 1) {
            let (near, far) = self.neighbours(index, stride / 2, 3 * stride / 2);
            self.waypoints[index].move_toward(near * Fixed::ratio(9, 16) - far * Fixed::ratio(1, 16));
        }
    }

    /// The waypoints before and after `along`, and how far it lies between them.
    fn between(&self, along: Fixed) -> (usize, usize, Fixed) {
        let waypoints = along / self.spacing;
        let before = waypoints.floor().rem_euclid(self.waypoints.len() as i32) as usize;
        (before, (before + 1) % self.waypoints.len(), waypoints.fract())
    }

    /// The line at `along`, blended from the waypoints on either side.
    pub fn at(&self, along: Fixed) -> Waypoint {
        let (before, after, share) = self.between(along);
        let (from, to) = (&self.waypoints[before], &self.waypoints[after]);
        Waypoint {
            centre: from.centre.lerp(to.centre, share),
            right: from.right.lerp(to.right, share),
            room: [0, 1].map(|side| from.room[side].lerp(to.room[side], share)),
            across: from.across.lerp(to.across, share),
        }
    }

    /// The fast and slow zones for a driver who uses all of the car's grip and brakes.
    pub fn pace(&self, handling: &Handling, track: &Track) -> Pace {
        let count = self.waypoints.len();
        let leg = |from: usize| self.waypoints[(from + 1) % count].position() - self.waypoints[from % count].position();
        let hold = |index: usize| {
            let place = |shift: Fixed| track.place(self.spacing * index as i32, self.waypoints[index].across + shift);
            let icy =
                [-HALF_WIDTH, HALF_WIDTH].into_iter().any(|shift| track.surface(place(shift)) == Some(Surface::Ice));
            if icy { ICE_GRIP } else { Fixed::ONE }
        };
        let grip = handling.grip.unwrap_or(GRIP_OF_UNLIMITED);
        let flat_out = handling.top_speed * 3;
        let mut speeds: Vec<Fixed> = (0..count)
            .map(|index| {
                let (arriving, leaving) = (leg(index + count - 1), leg(index));
                let curvature =
                    arriving.unit().cross(leaving.unit()).abs() * 2 / (arriving.length() + leaving.length());
                (grip * hold(index) / curvature).min(flat_out * flat_out).sqrt()
            })
            .collect();

        // Backward, twice round so as to pass the line: no faster here than the brakes can lose by the next.
        let braking = (handling.brake * Ticks::PER_SECOND).min(GRIP_OF_UNLIMITED);
        for index in (0..2 * count).rev().map(|index| index % count) {
            let next = speeds[(index + 1) % count];
            speeds[index] = speeds[index].min((next * next + braking * hold(index) * leg(index).length() * 2).sqrt());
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
        let (before, after, share) = line.between(along);
        self.speeds[before].lerp(self.speeds[after], share)
    }
}
