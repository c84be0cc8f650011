//! Where the road lies many passes deep on the map, as a spiral does. Drawn whole, such a pile could not be read, and
//! would cost as many frames as it has passes. So a view shows only the pass that is nearest to its car, by road.

use super::crossings::for_close_pairs;
use super::track_map::{CentrePoint, POINT_SPACING, TrackMap};
use crate::math::{Fixed, fx};

/// A point is deep in a pile when the road that overlaps it is this many times as long as the road is wide. One
/// other pass gives at most 2, so this takes three others, and an ordinary crossing is never a pile.
const PILE_DEPTH: i32 = 5;
/// Points of a pile that are within this many metres of each other on the map would give the same land.
const TWINS_APART: Fixed = fx!(6);

/// A centre point in a pile is shown while the followed car is within these metres of it, along the road: halfway to
/// the next pass of the pile, each way.
#[derive(Clone, Copy, Debug)]
pub struct ShownWithin {
    behind: Fixed,
    ahead: Fixed,
}

impl ShownWithin {
    /// `offset` is the metres from the point on to the car.
    pub fn contains(self, offset: Fixed) -> bool {
        (-self.behind..=self.ahead).contains(&offset)
    }

    /// Leaves its half of the way to another pass, which is `offset` metres on.
    fn share_with(&mut self, offset: Fixed) {
        if offset < Fixed::ZERO {
            self.behind = self.behind.min(-offset / 2);
        } else {
            self.ahead = self.ahead.min(offset / 2);
        }
    }
}

/// For each centre point, if it is in a pile.
pub fn find(map: &TrackMap) -> Vec<Option<ShownWithin>> {
    let track = &*map.track;
    let along = |index: usize| track.step() * map.centre_points[index].section;
    let anywhere = ShownWithin { behind: track.furthest_apart(), ahead: track.furthest_apart() };
    let is_deep = deep_points(map);

    let mut piles = vec![None; map.centre_points.len()];
    for_close_pairs(map, |pair| {
        if pair.overlaps() && (is_deep[pair.left] || is_deep[pair.right]) {
            let offset = track.distance_between(along(pair.left), along(pair.right));
            piles[pair.left].get_or_insert(anywhere).share_with(offset);
            piles[pair.right].get_or_insert(anywhere).share_with(-offset);
        }
    });
    piles
}

/// The centre points that the land is worked out from: all but those of a pile that lie on top of an earlier one.
pub fn points_that_shape_the_land(map: &TrackMap) -> Vec<CentrePoint> {
    let points = &map.centre_points;
    let mut earlier_twins = vec![Vec::new(); points.len()];
    for_close_pairs(map, |pair| {
        let later = pair.left.max(pair.right);
        if points[later].pile.is_some() && pair.offset.length() < TWINS_APART {
            earlier_twins[later].push(pair.left.min(pair.right));
        }
    });

    let mut is_kept = vec![false; points.len()];
    for (index, twins) in earlier_twins.iter().enumerate() {
        is_kept[index] = !twins.iter().any(|&twin| is_kept[twin]);
    }
    points.iter().zip(is_kept).filter(|&(_, is_kept)| is_kept).map(|(&point, _)| point).collect()
}

fn deep_points(map: &TrackMap) -> Vec<bool> {
    let point_length = map.track.step() * POINT_SPACING;
    let mut depths = vec![Fixed::ZERO; map.centre_points.len()];
    for_close_pairs(map, |pair| {
        if pair.overlaps() {
            depths[pair.left] += point_length / pair.room;
            depths[pair.right] += point_length / pair.room;
        }
    });
    depths.into_iter().map(|depth| depth >= Fixed::int(PILE_DEPTH)).collect()
}
