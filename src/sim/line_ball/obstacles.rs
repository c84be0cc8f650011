//! The lines as the ball meets them, filed in a uniform grid of buckets.
//!
//! A bucket lists all that a ball which starts a step in it can touch during that step, so a step reads one bucket.

use super::sweep::{Contact, Sweep, TOUCH};
use crate::math::{Fixed, Vec2, fx};
use crate::world::line_ball::{STAGE_HEIGHT, STAGE_WIDTH, Segment, Stroke, segments_of};

/// No step is longer, in pixels: a fall down the whole stage ends at a speed of 12.2.
const LONGEST_STEP: Fixed = fx!(13);
/// In pixels.
const BUCKET_SIDE: i32 = 32;
/// From a bucket's centre to its corner, rounded up.
const BUCKET_RADIUS: Fixed = fx!(23);
/// The grid has a margin of one bucket round the stage.
const COLUMNS: i32 = STAGE_WIDTH / BUCKET_SIDE + 3;
const ROWS: i32 = STAGE_HEIGHT / BUCKET_SIDE + 3;
/// A ball is inside a line when the square of its distance is this much short of touching. Less is rounding.
const INSIDE_MARGIN: Fixed = fx!(0.001);

#[derive(Clone, Copy)]
struct Bucket {
    column: i32,
    row: i32,
}

impl Bucket {
    /// The one that holds `point`, or else the nearest.
    fn at(point: Vec2) -> Self {
        let column = point.x.floor().div_euclid(BUCKET_SIDE) + 1;
        let row = point.y.floor().div_euclid(BUCKET_SIDE) + 1;
        Self { column: column.clamp(0, COLUMNS - 1), row: row.clamp(0, ROWS - 1) }
    }

    fn centre(self) -> Vec2 {
        Vec2::int(self.column * BUCKET_SIDE - BUCKET_SIDE / 2, self.row * BUCKET_SIDE - BUCKET_SIDE / 2)
    }

    fn index(self) -> usize {
        (self.row * COLUMNS + self.column) as usize
    }
}

#[derive(Clone, Copy, Debug)]
struct Obstacle {
    segment: Segment,
    /// The index of the stroke that it is a part of.
    stroke: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Obstacles {
    all: Vec<Obstacle>,
    /// For each bucket, indices into `all`.
    buckets: Vec<Vec<u32>>,
    /// For each stroke, the last step at which the ball had not yet left it. A stroke that is drawn over the ball
    /// lets it through until then, or it would hold the ball for ever.
    inside_until: Vec<u32>,
    step: u32,
    /// Those that can be touched in this step, as indices into `all`.
    near: Vec<u32>,
}

impl Obstacles {
    pub fn new<'a>(strokes: impl Iterator<Item = &'a Stroke>) -> Self {
        let mut obstacles = Self { buckets: vec![Vec::new(); (COLUMNS * ROWS) as usize], ..Self::default() };
        for (index, stroke) in strokes.enumerate() {
            obstacles.inside_until.push(0);
            for segment in segments_of(stroke) {
                obstacles.add(Obstacle { segment, stroke: index });
            }
        }
        // Room for the fullest bucket, so that no step allocates.
        let fullest = obstacles.buckets.iter().map(Vec::len).max().unwrap_or(0);
        obstacles.near.reserve(fullest);
        obstacles
    }

    fn add(&mut self, obstacle: Obstacle) {
        let Segment { from, to, .. } = obstacle.segment;
        let reach = TOUCH + LONGEST_STEP;
        let top_left = Bucket::at(Vec2::new(from.x.min(to.x) - reach, from.y.min(to.y) - reach));
        let bottom_right = Bucket::at(Vec2::new(from.x.max(to.x) + reach, from.y.max(to.y) + reach));
        let reach_from_centre = reach + BUCKET_RADIUS;
        for row in top_left.row..=bottom_right.row {
            for column in top_left.column..=bottom_right.column {
                let bucket = Bucket { column, row };
                if obstacle.segment.distance_squared(bucket.centre()) <= reach_from_centre * reach_from_centre {
                    self.buckets[bucket.index()].push(self.all.len() as u32);
                }
            }
        }
        self.all.push(obstacle);
    }

    /// Starts a step in which the ball goes no more than `length` from `position`.
    pub fn gather(&mut self, position: Vec2, length: Fixed) {
        debug_assert!(length <= LONGEST_STEP);
        let reach = TOUCH + length + Fixed::HALF;
        self.step += 1;
        self.near.clear();
        for &index in &self.buckets[Bucket::at(position).index()] {
            let Obstacle { segment, stroke } = &self.all[index as usize];
            let distance_squared = segment.distance_squared(position);
            let is_inside = distance_squared < TOUCH * TOUCH - INSIDE_MARGIN;
            if is_inside && self.inside_until[*stroke] + 1 == self.step {
                self.inside_until[*stroke] = self.step;
            }
            if distance_squared <= reach * reach {
                self.near.push(index);
            }
        }
        self.near.retain(|&index| self.inside_until[self.all[index as usize].stroke] != self.step);
    }

    /// The first contact of a sweep within this step.
    pub fn first_contact(&self, sweep: &Sweep) -> Option<Contact> {
        let contacts = self.near.iter().filter_map(|&index| sweep.meets(&self.all[index as usize].segment));
        contacts.min_by_key(|contact| contact.distance)
    }
}
