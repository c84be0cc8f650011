//! Where the road passes itself on the map: which pass is the bridge, and how high hills can be shown.

use super::track_map::{CentrePoint, POINT_SPACING, RoadLayer, TrackMap};
use crate::math::{Fixed, Vec2, fx};
use crate::scene::oval::half_chord;
use crate::world::Track;

/// Two points belong to different passes of the road if they are this many metres apart along it.
const OTHER_PASS: Fixed = fx!(60);
/// No hill shifts a road further than this, in metres, before the relief is cut.
const FURTHEST_SHIFT: Fixed = fx!(150);
/// Hills keep at least this share of their height, however tightly the road winds up them.
const LEAST_RELIEF: Fixed = fx!(0.3);
const RELIEF_OF_A_TRIP: Fixed = fx!(0.6);
/// Within this many centre points of a crossing, two passes are expected to overlap.
const CROSSING_POINTS: i32 = 8;
/// A bridge goes on for this many centre points past the road under it.
const RAMP_POINTS: i32 = 2;
/// A pass that is this many metres above another goes over it. Otherwise one in the open does, or the later one.
const HEADROOM: Fixed = fx!(1);

/// Two centre points, of different passes, that are one above the other in the picture.
pub struct ClosePair {
    /// Indices among the centre points.
    pub left: usize,
    pub right: usize,
    /// From the left one to the right one.
    pub offset: Vec2,
    /// The distance at which their walls touch.
    pub room: Fixed,
}

impl ClosePair {
    pub fn overlaps(&self) -> bool {
        self.offset.dot(self.offset) < self.room * self.room
    }

    /// Roads that only brush each other need none.
    fn needs_a_bridge(&self) -> bool {
        self.offset.dot(self.offset) * 2 < self.room * self.room
    }

    /// The index of the one that goes over the other.
    fn upper(&self, map: &TrackMap) -> usize {
        let left_height = passing_height(&map.centre_points[self.left], &map.track);
        let right_height = passing_height(&map.centre_points[self.right], &map.track);
        let rise = right_height - left_height;
        if rise.abs() < HEADROOM {
            self.left.max(self.right)
        } else if rise > Fixed::ZERO {
            self.right
        } else {
            self.left
        }
    }
}

/// A tunnel counts as lower than it is, so that it goes under an open road of the same height.
fn passing_height(point: &CentrePoint, track: &Track) -> Fixed {
    if track.section(point.section).covered { point.height - HEADROOM * 2 } else { point.height }
}

/// Visits every close pair once, by sweep and prune: in order of x, each point need only be held against those that
/// follow within the width of a road.
pub fn for_close_pairs(map: &TrackMap, mut visit: impl FnMut(ClosePair)) {
    let track = &*map.track;
    let points = &map.centre_points;
    let widest = points.iter().map(|point| point.wall_reach(track)).max().unwrap_or_default();
    let mut order: Vec<usize> = (0..points.len()).collect();
    order.sort_by_key(|&index| points[index].at.x);

    for (swept, &left) in order.iter().enumerate() {
        let from = &points[left];
        for &right in &order[swept + 1..] {
            let to = &points[right];
            let offset = to.at - from.at;
            if offset.x >= widest * 2 {
                break;
            }
            if offset.y.abs() < FURTHEST_SHIFT && are_different_passes(from, to, track) {
                visit(ClosePair { left, right, offset, room: from.wall_reach(track) + to.wall_reach(track) });
            }
        }
    }
}

fn are_different_passes(first: &CentrePoint, second: &CentrePoint, track: &Track) -> bool {
    let gap = track.distance_between(track.step() * first.section, track.step() * second.section);
    gap.abs() > OTHER_PASS
}

/// Whether a centre point is flagged, or any within `reach` of it along the road.
fn any_within(flags: &[bool], index: usize, reach: i32, map: &TrackMap) -> bool {
    let mut behind = index;
    let mut ahead = index;
    for _ in 0..=reach {
        if flags[behind] || flags[ahead] {
            return true;
        }
        behind = map.point_index(map.centre_points[behind].section - 1);
        ahead = map.point_index(map.centre_points[ahead].section + POINT_SPACING);
    }
    false
}

/// The true relief, unless that would push one leg of a switchback over the next. The map must still be level.
pub fn relief_that_fits(map: &TrackMap, true_relief: Fixed) -> Fixed {
    // The legs of a trip must agree, or the land would jump as one takes over from another.
    if map.track.link().or(map.track.way_in()).is_some() {
        return true_relief * RELIEF_OF_A_TRIP;
    }
    let mut crossings = vec![false; map.centre_points.len()];
    for_close_pairs(map, |pair| {
        if pair.overlaps() {
            crossings[pair.left] = true;
            crossings[pair.right] = true;
        }
    });

    let mut relief = true_relief;
    for_close_pairs(map, |ClosePair { left, right, offset, room }| {
        // The metres that the two come closer by, for each unit of relief.
        let rise = map.centre_points[right].height - map.centre_points[left].height;
        let closing = rise * offset.y.signum();
        if closing > Fixed::ZERO && offset.x < room && !any_within(&crossings, left, CROSSING_POINTS, map) {
            let touching = half_chord(room, offset.x);
            relief = relief.min((offset.y.abs() - touching) / closing);
        }
    });
    relief.max(true_relief * LEAST_RELIEF)
}

/// The layer of each centre point.
pub fn layers(map: &TrackMap) -> Vec<RoadLayer> {
    let mut over_a_road = vec![false; map.centre_points.len()];
    for_close_pairs(map, |pair| {
        if pair.needs_a_bridge() {
            over_a_road[pair.upper(map)] = true;
        }
    });
    let layer = |index: usize| {
        if any_within(&over_a_road, index, RAMP_POINTS, map) { RoadLayer::Bridge } else { RoadLayer::Ground }
    };
    (0..over_a_road.len()).map(layer).collect()
}
