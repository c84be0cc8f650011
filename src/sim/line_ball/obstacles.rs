//! The lines as the ball meets them: filed in a grid, and swept so that no speed can carry the ball through one.
//!
//! A ball against a thick line is a point against a capsule, whose radius is the sum of theirs. A cell lists all that a
//! ball which starts a step in it can touch during that step, so a step reads one cell.

use super::BALL_RADIUS;
use crate::math::{Fixed, Vec2, fx};
use crate::world::line_ball::{PEN_RADIUS, STAGE, Segment, Stroke, segments_of};

/// From the middle of a line to the centre of a ball that touches it, in pixels.
pub const TOUCH: Fixed = Fixed::from_bits(BALL_RADIUS.to_bits() + PEN_RADIUS.to_bits());
/// No step is longer, in pixels: a fall down the whole stage ends at a speed of 12.2.
const LONGEST_STEP: Fixed = fx!(13);
const CELL: i32 = 32;
/// From a cell's centre to its corner, rounded up.
const CELL_RADIUS: Fixed = fx!(23);
/// The grid has a margin of one cell round the stage.
const COLUMNS: i32 = STAGE.0 / CELL + 3;
const ROWS: i32 = STAGE.1 / CELL + 3;
/// A move that goes less far than this into a surface runs along it: the rest is rounding.
const GRAZE: Fixed = fx!(0.0000001);

/// Where a move first touches a line.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// From the start of the move, in pixels.
    pub distance: Fixed,
    /// Of length 1, out of the surface.
    pub normal: Vec2,
}

/// A straight move.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    pub from: Vec2,
    /// Of length 1, unless the move has no length.
    pub heading: Vec2,
    pub length: Fixed,
}

impl Path {
    /// How far along the path a circle is entered; zero if the path starts inside it.
    pub fn enters(&self, centre: Vec2, radius: Fixed) -> Option<Fixed> {
        let offset = centre - self.from;
        if offset.dot(offset) <= radius * radius {
            return Some(Fixed::ZERO);
        }
        let (ahead, aside) = (self.heading.dot(offset), self.heading.cross(offset));
        let meets = ahead > Fixed::ZERO && aside.abs() < radius;
        let distance = meets.then(|| (ahead - (radius * radius - aside * aside).sqrt()).max(Fixed::ZERO));
        distance.filter(|&distance| distance <= self.length)
    }

    pub fn at(&self, distance: Fixed) -> Vec2 {
        self.from + self.heading * distance
    }

    fn goes_into(&self, normal: Vec2) -> bool {
        self.heading.dot(normal) * self.length < -GRAZE
    }

    fn meets_end(&self, end: Vec2) -> Option<Contact> {
        let distance = self.enters(end, TOUCH)?;
        Some(Contact { distance, normal: (self.at(distance) - end).unit() }).filter(|hit| self.goes_into(hit.normal))
    }

    fn meets_side(&self, segment: &Segment) -> Option<Contact> {
        let (offset, side) = (self.from - segment.from, segment.direction.right());
        let normal = if offset.dot(side) < Fixed::ZERO { -side } else { side };
        let (gap, closing) = ((offset.dot(normal) - TOUCH).max(Fixed::ZERO), -self.heading.dot(normal));
        let distance = (self.goes_into(normal) && gap <= closing * self.length).then(|| gap / closing)?;
        let along = segment.direction.dot(self.at(distance) - segment.from);
        (Fixed::ZERO..=segment.length).contains(&along).then_some(Contact { distance, normal })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Obstacles {
    /// Each segment, with the number of its stroke.
    segments: Vec<(Segment, u32)>,
    /// For each cell, the places of its segments.
    cells: Vec<Vec<u32>>,
    /// For each stroke, the last step at which the ball had not yet left it. A stroke that is drawn over the ball
    /// lets it through until then, or it would hold the ball for ever.
    inside_until: Vec<u32>,
    step: u32,
    /// The segments that can be touched in this step.
    near: Vec<u32>,
}

impl Obstacles {
    pub fn new<'a>(strokes: impl Iterator<Item = &'a Stroke>) -> Self {
        let mut all = Self { cells: vec![Vec::new(); (COLUMNS * ROWS) as usize], ..Self::default() };
        for (number, stroke) in (0..).zip(strokes) {
            all.inside_until.push(0);
            segments_of(stroke).for_each(|segment| all.file(segment, number));
        }
        all.near.reserve(all.cells.iter().map(Vec::len).max().unwrap_or(0));
        all
    }

    fn file(&mut self, segment: Segment, stroke: u32) {
        let (reach, Segment { from, to, .. }) = (TOUCH + LONGEST_STEP, segment);
        let (left, top) = cell_of(Vec2::new(from.x.min(to.x) - reach, from.y.min(to.y) - reach));
        let (right, bottom) = cell_of(Vec2::new(from.x.max(to.x) + reach, from.y.max(to.y) + reach));
        for (column, row) in (top..=bottom).flat_map(|row| (left..=right).map(move |column| (column, row))) {
            let centre = Vec2::int(column * CELL - CELL / 2, row * CELL - CELL / 2);
            if segment.distance_squared(centre) <= (reach + CELL_RADIUS) * (reach + CELL_RADIUS) {
                self.cells[(row * COLUMNS + column) as usize].push(self.segments.len() as u32);
            }
        }
        self.segments.push((segment, stroke));
    }

    /// Starts a step in which the ball goes no more than `length` from `position`.
    pub fn gather(&mut self, position: Vec2, length: Fixed) {
        debug_assert!(length <= LONGEST_STEP);
        let ((column, row), reach) = (cell_of(position), TOUCH + length + Fixed::HALF);
        self.step += 1;
        self.near.clear();
        for &place in &self.cells[(row * COLUMNS + column) as usize] {
            let (segment, stroke) = &self.segments[place as usize];
            let (square, until) = (segment.distance_squared(position), &mut self.inside_until[*stroke as usize]);
            if square < TOUCH * TOUCH - fx!(0.001) && *until + 1 == self.step {
                *until = self.step;
            }
            if square <= reach * reach {
                self.near.push(place);
            }
        }
        self.near.retain(|&place| self.inside_until[self.segments[place as usize].1 as usize] != self.step);
    }

    /// The first contact along a path within this step.
    pub fn first_contact(&self, path: &Path) -> Option<Contact> {
        let contacts = self.near.iter().flat_map(|&place| {
            let segment = &self.segments[place as usize].0;
            match path.meets_side(segment) {
                None => [path.meets_end(segment.from), path.meets_end(segment.to)],
                side => [side, None],
            }
        });
        contacts.flatten().min_by_key(|contact| contact.distance)
    }
}

fn cell_of(point: Vec2) -> (i32, i32) {
    let place = |coordinate: Fixed, count: i32| (coordinate.floor().div_euclid(CELL) + 1).clamp(0, count - 1);
    (place(point.x, COLUMNS), place(point.y, ROWS))
}
