//! A depth buffer that convex polygons are drawn into, in any order.
//!
//! A sample is one `i16`: nearness in the top twelve bits and a palette slot in the low four. Keeping the nearer of
//! two samples is then a plain maximum, which the compiler does many lanes at a time. Spans and rows are half-open,
//! so polygons that share an edge leave no crack.

use std::hint;

use crate::math::{Fixed, Vec2};

pub type Sample = i16;

pub const SLOT_MASK: Sample = 15;
/// Infinitely far, and in slot 0.
const EMPTY: Sample = Sample::MIN;
/// Nearness runs from minus this to plus this, which leaves room for rounding. Over a car it resolves about 1 mm.
const NEARNESS_LIMIT: i32 = 32_000;
/// The bits of a shade's fraction, within one lane.
const SHADE_BITS: u32 = 11;
/// The further bits of fraction that every part of a `Corner` has.
const FRACTION_BITS: u32 = 12;
const ONE: i32 = 1 << FRACTION_BITS;
/// How many samples are drawn at once.
const LANES: usize = 16;
const LANE_INDICES: [i16; LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
/// A window slid over these leaves the lanes within a span as they are and empties the rest, without a branch.
const CEILINGS: [[Sample; LANES]; 2] = [[Sample::MAX; LANES], [EMPTY; LANES]];

#[inline]
pub fn slot(sample: Sample) -> u8 {
    (sample & SLOT_MASK) as u8
}

/// A corner of a polygon. The centres of samples lie on whole values of x and y.
#[derive(Clone, Copy, Debug, Default)]
pub struct Corner {
    x: i32,
    y: i32,
    nearness: i32,
    shade: i32,
}

impl Corner {
    /// `position` is in samples from the canvas's top left corner, and `nearness` is from 0 to 1.
    pub fn new(position: Vec2, nearness: Fixed) -> Self {
        let [x, y] = [position.x, position.y].map(|coordinate| ((coordinate - Fixed::HALF) * ONE).round());
        Self { x, y, nearness: ((nearness - Fixed::HALF) * (2 * NEARNESS_LIMIT * ONE)).floor(), shade: 0 }
    }

    /// `shade` is a palette slot with a fraction.
    pub fn with_shade(self, shade: Fixed) -> Self {
        Self { shade: (shade * (ONE << SHADE_BITS)).floor(), ..self }
    }
}

/// Whether the corners run anticlockwise in the picture.
pub fn faces_viewer(polygon: &[Corner]) -> bool {
    edges(polygon).map(|(from, to)| i64::from(from.x + to.x) * i64::from(from.y - to.y)).sum::<i64>() > 0
}

fn edges(polygon: &[Corner]) -> impl Iterator<Item = (&Corner, &Corner)> {
    polygon.last().into_iter().chain(polygon).zip(polygon)
}

/// The first sample at or after a coordinate.
fn first_sample(coordinate: i32) -> usize {
    ((coordinate + ONE - 1) >> FRACTION_BITS) as usize
}

/// A quantity that changes evenly from one sample to the next.
#[derive(Clone, Copy)]
struct Ramp {
    value: i32,
    step: i32,
}

impl Ramp {
    /// A maker of ramps that go from one value at the coordinate `start` to another at `end`. Each begins at the
    /// first sample on the way. They share one division, the slowest part of a short span.
    fn between(start: i32, end: i32) -> impl Fn(i32, i32) -> Self {
        let reciprocal = i128::from((1i64 << (32 + FRACTION_BITS)) / i64::from(end - start));
        let lead = i64::from(start.wrapping_neg() & (ONE - 1));
        move |from, to| {
            let step = (i128::from(to.wrapping_sub(from)).wrapping_mul(reciprocal) >> 32) as i64;
            // A step overflows only on a way so short that it holds one sample, and is then never taken.
            Self { value: from.wrapping_add((step.wrapping_mul(lead) >> FRACTION_BITS) as i32), step: step as i32 }
        }
    }

    /// The present value, after which the ramp moves on by `samples`.
    fn advance(&mut self, samples: usize) -> i32 {
        let value = self.value;
        self.value = value.wrapping_add(self.step.wrapping_mul(samples as i32));
        value
    }

    /// The first value and the step of the next set of lanes, without their fractions.
    fn lanes(&mut self) -> [i16; 2] {
        [(self.advance(LANES) >> FRACTION_BITS) as i16, (self.step.wrapping_add(ONE / 2) >> FRACTION_BITS) as i16]
    }
}

#[derive(Debug, Default)]
pub struct Canvas {
    width: usize,
    /// Row by row, and then `LANES` spare ones, so that a span never has to stop short of a whole set of lanes.
    samples: Vec<Sample>,
    /// Where the polygon that is being drawn enters and leaves each row.
    crossings: Vec<[Corner; 2]>,
}

impl Canvas {
    pub fn clear(&mut self, width: usize, height: usize) {
        self.width = width;
        self.samples.clear();
        self.samples.resize(width * height + LANES, EMPTY);
        self.crossings.resize(height, Default::default());
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples[..self.samples.len() - LANES]
    }

    /// Draws an anticlockwise polygon that lies within the canvas, blending nearness and shade between its corners.
    pub fn fill(&mut self, polygon: &[Corner]) {
        let (mut top, mut bottom) = (usize::MAX, 0);
        for (from, to) in edges(polygon) {
            let (side, upper, lower) = if from.y < to.y { (0, from, to) } else { (1, to, from) };
            let (first, end) = (first_sample(upper.y), first_sample(lower.y));
            if first == end {
                continue;
            }
            (top, bottom) = (top.min(first), bottom.max(end));
            let ramp = Ramp::between(upper.y, lower.y);
            let mut x = ramp(upper.x, lower.x);
            let (mut nearness, mut shade) = (ramp(upper.nearness, lower.nearness), ramp(upper.shade, lower.shade));
            for crossing in &mut self.crossings[first..end] {
                crossing[side] =
                    Corner { x: x.advance(1), y: 0, nearness: nearness.advance(1), shade: shade.advance(1) };
            }
        }
        // If it can see these numbers, the compiler makes a different sum for each lane and then cannot vectorise.
        let indices = hint::black_box(LANE_INDICES);
        for row in top..bottom {
            let [left, right] = &self.crossings[row];
            span(&mut self.samples[row * self.width..], left, right, &indices);
        }
    }
}

fn span(row: &mut [Sample], left: &Corner, right: &Corner, indices: &[i16; LANES]) {
    let (mut column, end) = (first_sample(left.x), first_sample(right.x));
    if column >= end {
        return;
    }
    let ramp = Ramp::between(left.x, right.x);
    let (mut nearness, mut shade) = (ramp(left.nearness, right.nearness), ramp(left.shade, right.shade));
    while column < end {
        let ceilings = &CEILINGS.as_flattened()[LANES - (end - column).min(LANES)..][..LANES];
        let (nearness, shade) = (nearness.lanes(), shade.lanes());
        let samples = &mut row[column..column + LANES];
        for lane in 0..LANES {
            let at = |[first, step]: [i16; 2]| first.wrapping_add(step.wrapping_mul(indices[lane]));
            let drawn = (at(nearness) & !SLOT_MASK) | (at(shade) >> SHADE_BITS);
            samples[lane] = samples[lane].max(drawn.min(ceilings[lane]));
        }
        column += LANES;
    }
}
