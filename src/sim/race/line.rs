//! The racing line: a chain of waypoints that bends as little as the tarmac and the obstacles allow.
//!
//! It is worked out from the track alone, so a driver can race any track with no hand tuning.

use std::ops::Range;

use super::car::HALF_WIDTH;
use crate::math::{Fixed, Vec2, fx};
use crate::world::Track;
use crate::world::track::{Obstacle, Section, Side, Topology};

/// Waypoints are at most this far apart along the track, in metres.
const SPACING: Fixed = fx!(4);
/// The line is relaxed on every 16th waypoint first, then every 8th, and so on: relaxing is slow to move a long
/// stretch, and this makes every stretch short at some level.
const COARSEST_STRIDE: usize = 16;
const SWEEPS_PER_LEVEL: usize = 70;
/// Metres that the car's side keeps from the edge of the tarmac, and from a wall.
const EDGE_CLEARANCE: Fixed = fx!(0.3);
const WALL_CLEARANCE: Fixed = fx!(1.3);
const OBSTACLE_CLEARANCE: Fixed = fx!(0.7);
/// A car is beside an obstacle within this many metres of it along the road.
const BESIDE_OBSTACLE: Fixed = fx!(6);
/// Beyond that the room opens out by this much for each metre, over this many metres.
const FUNNEL_TAPER: Fixed = fx!(0.16);
const FUNNEL_LENGTH: Fixed = fx!(90);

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

    /// One that lies where `plain` does, and is otherwise the same as `other`.
    pub fn like(other: Self, plain: Self) -> Self {
        Self { room: other.room, across: other.across, ..plain }
    }

    /// The same, as near to `across` as there is room.
    pub fn moved_to(self, across: Fixed) -> Self {
        Self { across: across.clamp(self.room[0], self.room[1]), ..self }
    }

    pub fn with_room(self, room: [Fixed; 2]) -> Self {
        Self { room, ..self }.moved_to(self.across)
    }

    /// Keeps its room between `left` and `right`, as far as there is room there.
    fn narrow(&mut self, left: Fixed, right: Fixed) {
        let [least, most] = self.room;
        self.room = [left.clamp(least, most), right.clamp(least, most)];
        self.across = self.across.clamp(self.room[0], self.room[1]);
    }

    fn move_toward(&mut self, position: Vec2) {
        self.across = (position - self.centre).dot(self.right).clamp(self.room[0], self.room[1]);
    }
}

/// Where a line's waypoints lie along the track.
#[derive(Clone, Copy, Debug)]
pub struct Spacing {
    pub topology: Topology,
    /// The `along` of the first.
    start: Fixed,
    /// From each to the next.
    pub metres: Fixed,
}

/// The slots of the waypoints on either side of a point, and how far it lies from the one to the other.
pub struct Between {
    pub before: usize,
    pub after: usize,
    pub share: Fixed,
}

impl Spacing {
    pub fn along(&self, index: i32) -> Fixed {
        self.start + self.metres * index
    }

    /// Of the last waypoint that is not past `along`.
    pub fn index_at(&self, along: Fixed) -> i32 {
        ((along - self.start) / self.metres).floor()
    }

    pub fn between(&self, along: Fixed) -> Between {
        let waypoints = (along - self.start) / self.metres;
        let index = waypoints.floor();
        Between { before: self.topology.slot(index), after: self.topology.slot(index + 1), share: waypoints.fract() }
    }
}

#[derive(Clone, Debug)]
pub struct RacingLine {
    waypoints: Vec<Waypoint>,
    pub(super) spacing: Spacing,
}

impl RacingLine {
    /// Of the waypoints that `guide` gives. It is told the `along` of each, and the one in the middle of the road.
    pub fn guided(track: &Track, guide: impl Fn(Fixed, Waypoint) -> Waypoint) -> Self {
        let start = track.extent().start;
        let length = track.extent().end - start;
        let count = ((length / SPACING).ceil() as usize).next_multiple_of(COARSEST_STRIDE);
        let topology = track.topology().resampled(count);
        let spacing = Spacing { topology, start, metres: length / count as i32 };
        let waypoint = |along: Fixed| guide(along, Waypoint::new(&track.road_at(along)));
        Self { waypoints: topology.indices().map(|index| waypoint(spacing.along(index))).collect(), spacing }
    }

    pub fn new(track: &Track) -> Self {
        let mut line = Self::guided(track, |_, in_the_middle| in_the_middle);
        line.avoid_obstacles(track);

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
        self.waypoints[self.spacing.topology.slot(index)].position()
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

    /// The line at `along`, blended from the waypoints on either side.
    #[inline]
    pub fn at(&self, along: Fixed) -> Waypoint {
        let Between { before, after, share } = self.spacing.between(along);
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
    pub fn leg(&self, from: i32) -> Vec2 {
        self.position(from + 1) - self.position(from)
    }

    /// How sharply it bends to the left at a waypoint, in 1/m.
    pub fn curvature(&self, index: i32) -> Fixed {
        let arriving = self.leg(index - 1);
        let leaving = self.leg(index);
        arriving.unit().cross(leaving.unit()) * 2 / (arriving.length() + leaving.length())
    }

    /// The metres by which the last of some waypoints lies to one side of a straight on from the first.
    pub fn strays_from_straight(&self, indices: Range<i32>) -> Fixed {
        let straight_on = self.leg(indices.start - 1).unit();
        straight_on.cross(self.position(indices.end) - self.position(indices.start)).abs()
    }

    /// Narrows the room at each row of obstacles to the widest gap in it, with a funnel before and after.
    fn avoid_obstacles(&mut self, track: &Track) {
        for row in track.obstacles().chunk_by(|a, b| a.along == b.along) {
            let along = row[0].along;
            let Some([left, right]) = widest_gap(row, self.at(along).room) else { continue };
            for index in self.spacing.index_at(along - FUNNEL_LENGTH)..=self.spacing.index_at(along + FUNNEL_LENGTH) {
                let distance = (self.spacing.along(index) - along).abs();
                let slack = (distance - BESIDE_OBSTACLE).max(Fixed::ZERO) * FUNNEL_TAPER;
                self.waypoints[self.spacing.topology.slot(index)].narrow(left - slack, right + slack);
            }
        }
    }
}

/// The widest part of `room` in which a car clears a row of obstacles, if there is any.
fn widest_gap(row: &[Obstacle], [left, right]: [Fixed; 2]) -> Option<[Fixed; 2]> {
    let mut row = row.to_vec();
    row.sort_by_key(|obstacle| obstacle.across);
    let mut gaps = Vec::new();
    let mut gap_start = left;
    for obstacle in row {
        let berth = obstacle.kind.half_width() + HALF_WIDTH + OBSTACLE_CLEARANCE;
        gaps.push([gap_start, right.min(obstacle.across - berth)]);
        gap_start = gap_start.max(obstacle.across + berth);
    }
    gaps.push([gap_start, right]);
    // Scraping through is better than going straight over them.
    let widest = gaps.into_iter().max_by_key(|[left, right]| *right - *left)?;
    let middle = (widest[0] + widest[1]) / 2;
    (widest[1] - widest[0] > -OBSTACLE_CLEARANCE).then_some([widest[0].min(middle), widest[1].max(middle)])
}
