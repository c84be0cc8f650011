//! What a step of a setting does to a point's jump, and to its rows of obstacles.
//!
//! A file can give a point one row of each kind. The editor changes the kind of the first, and moves them together.

use super::rounding::DECIMETRES;
use crate::math::{Fixed, fx};
use crate::world::track::{ObstacleKind, Point, rounded};

/// The height of a new jump, of a step, and of the lowest and the highest that a file can hold, in metres.
const NEW_JUMP: Fixed = fx!(1);
const JUMP_STEP: Fixed = Fixed::ratio(2, 10);
const LOWEST_JUMP: Fixed = Fixed::ratio(2, 10);
const HIGHEST_JUMP: Fixed = fx!(4);
/// The spans that a file can hold, in metres.
const LEAST_SPAN: Fixed = fx!(1);
const MOST_SPAN: Fixed = fx!(20);

#[derive(Clone, Copy)]
pub struct ObstacleRow {
    pub kind: ObstacleKind,
    /// Metres from the centre of the road to its middle.
    pub across: Fixed,
}

/// In the order of their kinds.
pub fn rows(point: &Point) -> impl Iterator<Item = ObstacleRow> + use<> {
    let by_kind = ObstacleKind::ALL.into_iter().zip(point.obstacles);
    by_kind.filter_map(|(kind, across)| Some(ObstacleRow { kind, across: across? }))
}

pub fn has_row(point: &Point) -> bool {
    rows(point).next().is_some()
}

/// Forward puts a jump there, and then raises it. Back lowers it, and then takes it away.
pub fn step_jump(point: &mut Point, step: i32) {
    let height = match point.jump {
        Some(height) => rounded(height + JUMP_STEP * step, DECIMETRES),
        None => NEW_JUMP * step,
    };
    point.jump = (height >= LOWEST_JUMP).then_some(height.min(HIGHEST_JUMP));
}

/// Changes the first row to the next kind that the point does not have. Past the last kind, the row is taken away.
pub fn step_kind(point: &mut Point, step: i32) {
    let first = rows(point).next();
    let lies_that_way = |kind: &ObstacleKind| first.is_none_or(|row| (*kind as i32 - row.kind as i32).signum() == step);
    let is_free = |kind: &ObstacleKind| point.obstacles[*kind as usize].is_none();
    let mut choices = ObstacleKind::ALL.into_iter().filter(lies_that_way).filter(is_free);
    let next = if step > 0 { choices.next() } else { choices.next_back() };

    if let Some(row) = first {
        point.obstacles[row.kind as usize] = None;
    }
    if let Some(kind) = next {
        point.obstacles[kind as usize] = Some(first.map_or(Fixed::ZERO, |row| row.across));
    }
    if !has_row(point) {
        point.span = None;
    }
}

/// Moves the rows to the right, unless that takes the middle of one further out beyond the tarmac's `half_width`.
pub fn move_rows(point: &mut Point, metres: Fixed, half_width: Fixed) {
    let strays = |row: ObstacleRow| (row.across + metres).abs() > half_width.max(row.across.abs());
    if rows(point).any(strays) {
        return;
    }
    for across in point.obstacles.iter_mut().flatten() {
        *across += metres;
    }
}

pub fn widen_rows(point: &mut Point, metres: Fixed) {
    let span = (point.span.unwrap_or(Point::USUAL_SPAN) + metres).clamp(LEAST_SPAN, MOST_SPAN);
    point.span = (span != Point::USUAL_SPAN).then_some(span);
}
