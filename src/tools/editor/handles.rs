//! Which points can be taken hold of, and how the others follow.
//!
//! A surveyed circuit has a point every few metres. Only those that stand apart on the screen get a handle, and a
//! change to one fades out over the hidden points on its way to the next. Zooming in shows more.

use crate::math::{Fixed, Vec2};
use crate::world::track::Point;

/// Handles are at least this many points of the screen apart.
pub const SPACING: i32 = 15;

/// The first point, the selected one, any that starts a patch, and those others that are `spacing` metres from the
/// handle before.
pub fn choose(points: &[Point], selected: usize, spacing: Fixed) -> Vec<usize> {
    let is_near = |a: Vec2, b: usize| points.get(b).is_some_and(|b| (a - b.position).length() < spacing);
    let closing = points.iter().rposition(|point| !is_near(point.position, 0)).map_or(0, |place| place + 1);
    let mut last = 0;
    let has_handle = |&(place, point): &(usize, &Point)| {
        // The selection does not count as the handle before, so the others stay put as it moves.
        let is_apart = !is_near(point.position, last) && place < closing;
        last = if is_apart { place } else { last };
        is_apart || place == 0 || place == selected || point.boost.or(point.ice).is_some()
    };
    points.iter().enumerate().filter(has_handle).map(|(place, _)| place).collect()
}

/// The handles before and after `point`, round the loop.
pub fn neighbours(handles: &[usize], point: usize) -> [usize; 2] {
    let before = handles.iter().rev().find(|&&handle| handle < point).or(handles.last());
    let after = handles.iter().find(|&&handle| handle > point).or(handles.first());
    [before, after].map(|handle| handle.copied().unwrap_or(point))
}

/// Whether a point next to `point` has no handle.
pub fn hides_neighbours(handles: &[usize], point: usize, count: usize) -> bool {
    neighbours(handles, point) != [(point + count - 1) % count, (point + 1) % count]
}

/// The points that follow `held`, itself first, each with its share of the change. The change reaches as far as the
/// next handles, or `reach` metres if that is further.
pub fn followers(points: &[Point], handles: &[usize], held: usize, reach: Fixed) -> Vec<(usize, Fixed)> {
    let count = points.len();
    let mut followers = vec![(held, Fixed::ONE)];
    for (step, handle) in [count - 1, 1].into_iter().zip(neighbours(handles, held)) {
        let walk = (0..(count - 1) / 2).scan((held, Fixed::ZERO), |(place, metres), _| {
            let next = (*place + step) % count;
            (*place, *metres) = (next, *metres + (points[next].position - points[*place].position).length());
            Some((*place, *metres))
        });
        let to_handle = walk.clone().find(|&(place, _)| place == handle).map_or(Fixed::ZERO, |(_, metres)| metres);
        let reach = reach.max(to_handle);
        let near = walk.take_while(|&(_, metres)| metres < reach);
        followers.extend(near.map(|(place, metres)| (place, (Fixed::ONE - metres / reach).smoothstep())));
    }
    followers
}
