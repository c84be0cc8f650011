//! Which points can be taken hold of, and how the others follow.
//!
//! A surveyed circuit has a point every few metres. Only those that stand apart on the screen get a handle, and a
//! change to one fades out over the hidden points on its way to the next. Zooming in shows more.
//!
//! A handle is the index of its point.

use super::hazards;
use crate::math::Fixed;
use crate::world::track::{Draft, Point};

/// Handles are at least this many points of the screen apart.
pub const SPACING: i32 = 15;

/// The indices on either side of a point, round the loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours {
    pub before: usize,
    pub after: usize,
}

/// A point that takes part in a change.
#[derive(Clone, Copy, Debug)]
pub struct Follower {
    pub index: usize,
    /// How much of the change it takes, from 0 to 1.
    pub share: Fixed,
}

/// A point that is passed on a walk along the road.
struct Passed {
    index: usize,
    /// From where the walk began, in metres.
    distance: Fixed,
}

/// The ends, the selected point, any that puts something on the road or starts a zone, and those others that are `spacing`
/// metres from the handle before.
pub fn choose(draft: &Draft, selected: usize, spacing: Fixed) -> Vec<usize> {
    let points = &draft.points;
    let are_apart = |a: usize, b: usize| (points[a].position - points[b].position).length() >= spacing;
    let finish = if draft.is_open { points.len().saturating_sub(1) } else { 0 };
    // The points from here on are coming up to the finish, and would crowd its handle.
    let closing = (0..points.len()).rfind(|&index| are_apart(index, finish)).map_or(0, |index| index + 1);

    let mut handles = Vec::new();
    // Only a spaced one counts as the handle before, so the others stay put as the rest change.
    let mut last_spaced = 0;
    for (index, point) in points.iter().enumerate() {
        let is_spaced = index < closing && are_apart(index, last_spaced);
        if is_spaced {
            last_spaced = index;
        }
        let starts_patch = point.boost.is_some() || point.ice.is_some() || point.rough.is_some();
        let has_hazard = point.jump.is_some() || hazards::has_row(point);
        let is_marked = starts_patch || has_hazard || point.zone.is_some();
        if is_spaced || is_marked || [0, finish, selected].contains(&index) {
            handles.push(index);
        }
    }
    handles
}

/// The handles on either side of the point at `index`.
pub fn neighbours(handles: &[usize], index: usize) -> Neighbours {
    let before = handles.iter().rfind(|&&handle| handle < index).or(handles.last());
    let after = handles.iter().find(|&&handle| handle > index).or(handles.first());
    Neighbours { before: *before.unwrap_or(&index), after: *after.unwrap_or(&index) }
}

/// Whether a point next to that at `index` has no handle, in a loop of `count` points.
pub fn hides_neighbours(handles: &[usize], index: usize, count: usize) -> bool {
    let adjacent = Neighbours { before: (index + count - 1) % count, after: (index + 1) % count };
    neighbours(handles, index) != adjacent
}

/// The points that follow the one that is `held`, itself first. The change reaches as far as the next handles, or
/// `least_reach` metres if that is further.
pub fn followers(points: &[Point], is_open: bool, handles: &[usize], held: usize, least_reach: Fixed) -> Vec<Follower> {
    let Neighbours { before, after } = neighbours(handles, held);
    let last = points.len() - 1;
    // Round a loop a walk stops short of half way, so the two directions never meet.
    let [steps_back, steps_on] = if is_open { [held, last - held] } else { [last / 2; 2] };
    // A step back is all but one step forward.
    let backward = walk(points, held, last, steps_back);
    let forward = walk(points, held, 1, steps_on);

    let mut followers = vec![Follower { index: held, share: Fixed::ONE }];
    followers.extend(fade_out(&backward, before, least_reach));
    followers.extend(fade_out(&forward, after, least_reach));
    followers
}

/// The points after `start`, for so many `steps` of `stride` each.
fn walk(points: &[Point], start: usize, stride: usize, steps: usize) -> Vec<Passed> {
    let mut walk = Vec::new();
    let mut index = start;
    let mut distance = Fixed::ZERO;
    for _ in 0..steps {
        let next = (index + stride) % points.len();
        distance += (points[next].position - points[index].position).length();
        index = next;
        walk.push(Passed { index, distance });
    }
    walk
}

/// Shares that fall smoothly along a `walk`, to nothing at `handle` or at `least_reach`, whichever is further.
fn fade_out(walk: &[Passed], handle: usize, least_reach: Fixed) -> impl Iterator<Item = Follower> {
    let to_handle = walk.iter().find(|passed| passed.index == handle).map_or(Fixed::ZERO, |passed| passed.distance);
    let reach = least_reach.max(to_handle);
    let within_reach = walk.iter().take_while(move |passed| passed.distance < reach);
    within_reach.map(move |passed| {
        let share = (Fixed::ONE - passed.distance / reach).smoothstep();
        Follower { index: passed.index, share }
    })
}
