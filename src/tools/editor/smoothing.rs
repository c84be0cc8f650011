//! Takes the kinks out of a road, a little at a time, by Taubin's method: each point moves toward the line between its
//! neighbours, and then all move back a little further. Ripples die away, and wide bends keep their size.

use super::rounding::{CENTIMETRES, rounded_height, rounded_position};
use crate::math::{Fixed, fx};
use crate::world::track::{Draft, Point, TightBend};

/// The share of the way to the line that a point moves, and then the share that it moves back.
const INWARD: Fixed = fx!(0.5);
const OUTWARD: Fixed = fx!(-0.53);
/// No point moves by more metres than this in the plane, or in height. Points that lie far apart have no ripples, and
/// would be moved a long way.
const MOST_SHIFT: Fixed = fx!(3);
const MOST_RISE: Fixed = fx!(0.5);

/// The points of a draft, after one round. Those at a `tight` bend do not move back, so that it opens.
pub fn smoothed(draft: &Draft, tight: &[TightBend]) -> Vec<Point> {
    let is_tight = |index: usize| tight.iter().any(|bend| bend.point.abs_diff(index) <= 1);
    let inward = relaxed(&draft.points, draft.is_open, |_| INWARD);
    let mut points = relaxed(&inward, draft.is_open, |index| if is_tight(index) { Fixed::ZERO } else { OUTWARD });
    for (point, before) in points.iter_mut().zip(&draft.points) {
        let shift = point.position - before.position;
        let shift = if shift.length() > MOST_SHIFT { shift.unit() * MOST_SHIFT } else { shift };
        point.position = rounded_position(before.position + shift, CENTIMETRES);
        let rise = (point.height - before.height).limit(MOST_RISE);
        point.height = rounded_height(before.height + rise);
    }
    points
}

/// With each point moved its `share` of the way to the line between its neighbours. The ends of an open road stay.
fn relaxed(points: &[Point], is_open: bool, share: impl Fn(usize) -> Fixed) -> Vec<Point> {
    let count = points.len();
    let mut relaxed = points.to_vec();
    let movable = if is_open { 1..count.saturating_sub(1) } else { 0..count };
    for index in movable {
        let [before, point, after] = [index + count - 1, index, index + 1].map(|index| points[index % count]);
        let way_in = (point.position - before.position).length();
        let way_out = (after.position - point.position).length();
        // As far along the line as it is along the road, so that points do not slide to be evenly spaced.
        let along = way_in.progress(Fixed::ZERO, way_in + way_out);
        let position_on_the_line = before.position.lerp(after.position, along);
        let height_on_the_line = before.height.lerp(after.height, along);
        relaxed[index].position = point.position.lerp(position_on_the_line, share(index));
        relaxed[index].height = point.height.lerp(height_on_the_line, share(index));
    }
    relaxed
}
