//! A depth buffer that convex polygons are drawn into, in any order, with Gouraud shading.
//!
//! A sample is one `i16`: nearness in the top twelve bits and a palette slot in the low four. Keeping the nearer of
//! two samples is then a plain maximum, which the compiler does many lanes at a time. Spans and rows are half-open,
//! so polygons that share an edge leave no crack.

use std::hint;
use std::ops::Range;

use super::palette::CLEAR;
use crate::math::{Fixed, Vec2};

pub type DepthSample = i16;

pub const SLOT_MASK: DepthSample = 15;
/// Infinitely far, and clear.
const EMPTY: DepthSample = DepthSample::MIN | CLEAR as DepthSample;
/// Nearness runs from minus this to plus this, which leaves room for rounding. Over a car it resolves about 1 mm.
const NEARNESS_LIMIT: i32 = 32_000;
/// The bits of a shade's fraction, within one lane.
const SHADE_BITS: u32 = 11;
/// The further bits of fraction that every part of a `ScreenVertex` has.
const FRACTION_BITS: u32 = 12;
const ONE: i32 = 1 << FRACTION_BITS;
/// The bits of fraction in the reciprocal of an interval's length.
const RECIPROCAL_BITS: u32 = 32;
/// How many samples are drawn at once.
const LANES: usize = 16;
const LANE_INDICES: [i16; LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

#[inline]
pub fn slot(sample: DepthSample) -> u8 {
    (sample & SLOT_MASK) as u8
}

/// A corner of a polygon. The centres of samples lie on whole values of x and y.
#[derive(Clone, Copy, Debug, Default)]
pub struct ScreenVertex {
    x: i32,
    y: i32,
    nearness: i32,
    shade: i32,
}

impl ScreenVertex {
    /// `position` is in samples from the buffer's top left corner, and `nearness` is from 0 to 1.
    pub fn new(position: Vec2, nearness: Fixed) -> Self {
        Self {
            x: ((position.x - Fixed::HALF) * ONE).round(),
            y: ((position.y - Fixed::HALF) * ONE).round(),
            nearness: ((nearness - Fixed::HALF) * (2 * NEARNESS_LIMIT * ONE)).floor(),
            shade: 0,
        }
    }

    /// `shade` is a palette slot with a fraction.
    pub fn set_shade(&mut self, shade: Fixed) {
        self.shade = (shade * (ONE << SHADE_BITS)).floor();
    }
}

/// Whether the corners run anticlockwise in the picture: the sign of the area, by the shoelace formula.
pub fn faces_viewer(polygon: &[ScreenVertex]) -> bool {
    let mut twice_the_area = 0;
    for (from, to) in edges(polygon) {
        twice_the_area += i64::from(from.x + to.x) * i64::from(from.y - to.y);
    }
    twice_the_area > 0
}

/// Each corner, after the one before it.
fn edges(polygon: &[ScreenVertex]) -> impl Iterator<Item = (&ScreenVertex, &ScreenVertex)> {
    let previous = polygon.last().into_iter().chain(polygon);
    previous.zip(polygon)
}

/// Where an edge of a polygon crosses a row of samples.
#[derive(Clone, Copy, Debug, Default)]
struct Crossing {
    x: i32,
    nearness: i32,
    shade: i32,
}

/// The part of one row that a polygon covers.
#[derive(Clone, Copy, Debug, Default)]
struct Crossings {
    left: Crossing,
    right: Crossing,
}

#[derive(Debug, Default)]
pub struct DepthBuffer {
    width: usize,
    /// Row by row, and then `LANES` spare ones, so that a span never has to stop short of a whole set of lanes.
    samples: Vec<DepthSample>,
    /// For each row, of the polygon that is being drawn.
    crossings: Vec<Crossings>,
}

impl DepthBuffer {
    pub fn clear(&mut self, width: usize, height: usize) {
        self.width = width;
        self.samples.clear();
        self.samples.resize(width * height + LANES, EMPTY);
        self.crossings.resize(height, Crossings::default());
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn samples(&self) -> &[DepthSample] {
        &self.samples[..self.samples.len() - LANES]
    }

    /// Draws an anticlockwise polygon that lies within the buffer, blending nearness and shade between its corners.
    pub fn fill(&mut self, polygon: &[ScreenVertex]) {
        let rows = self.walk_edges(polygon);
        // If it can see these numbers, the compiler makes a different sum for each lane and then cannot vectorise.
        let indices = hint::black_box(LANE_INDICES);
        for row in rows {
            fill_span(&mut self.samples[row * self.width..], &self.crossings[row], &indices);
        }
    }

    /// Notes where the polygon's edges cross each row, and gives the rows that they cross.
    fn walk_edges(&mut self, polygon: &[ScreenVertex]) -> Range<usize> {
        let mut top = usize::MAX;
        let mut bottom = 0;
        for (from, to) in edges(polygon) {
            // Going anticlockwise, the edges on the left run down.
            let is_left = from.y < to.y;
            let (upper, lower) = if is_left { (from, to) } else { (to, from) };
            let rows = first_sample(upper.y)..first_sample(lower.y);
            if rows.is_empty() {
                continue;
            }
            top = top.min(rows.start);
            bottom = bottom.max(rows.end);

            let interval = Interval::new(upper.y, lower.y);
            let mut x = interval.interpolate(upper.x, lower.x);
            let mut nearness = interval.interpolate(upper.nearness, lower.nearness);
            let mut shade = interval.interpolate(upper.shade, lower.shade);
            for crossings in &mut self.crossings[rows] {
                let crossing = if is_left { &mut crossings.left } else { &mut crossings.right };
                *crossing = Crossing { x: x.advance(1), nearness: nearness.advance(1), shade: shade.advance(1) };
            }
        }
        top..bottom
    }
}

fn fill_span(row: &mut [DepthSample], Crossings { left, right }: &Crossings, indices: &[i16; LANES]) {
    let mut column = first_sample(left.x);
    let end = first_sample(right.x);
    if column >= end {
        return;
    }
    let interval = Interval::new(left.x, right.x);
    let mut nearness = interval.interpolate(left.nearness, right.nearness);
    let mut shade = interval.interpolate(left.shade, right.shade);
    while column < end {
        let ceilings = ceilings(end - column);
        let nearnesses = nearness.next_lanes();
        let shades = shade.next_lanes();
        let samples = &mut row[column..column + LANES];
        for lane in 0..LANES {
            let drawn = (nearnesses.at(indices[lane]) & !SLOT_MASK) | (shades.at(indices[lane]) >> SHADE_BITS);
            samples[lane] = samples[lane].max(drawn.min(ceilings[lane]));
        }
        column += LANES;
    }
}

/// Upper limits that leave the first `kept` lanes as they are and empty the rest. They end a span without a branch.
#[inline]
fn ceilings(kept: usize) -> &'static [DepthSample] {
    const OPEN_THEN_SHUT: [[DepthSample; LANES]; 2] = [[DepthSample::MAX; LANES], [EMPTY; LANES]];
    let start = LANES - kept.min(LANES);
    &OPEN_THEN_SHUT.as_flattened()[start..][..LANES]
}

/// The first sample at or after a coordinate.
fn first_sample(coordinate: i32) -> usize {
    ((coordinate + ONE - 1) >> FRACTION_BITS) as usize
}

/// The way from one coordinate to a greater one. All that is interpolated along it shares one division, which is
/// the slowest part of a short span.
struct Interval {
    reciprocal_length: i128,
    /// From its start to the first sample on the way.
    lead: i64,
}

impl Interval {
    fn new(start: i32, end: i32) -> Self {
        let reciprocal_length = (1i64 << (RECIPROCAL_BITS + FRACTION_BITS)) / i64::from(end - start);
        let lead = start.wrapping_neg() & (ONE - 1);
        Self { reciprocal_length: reciprocal_length.into(), lead: lead.into() }
    }

    /// A quantity that is `from` at the start and `to` at the end, as it is at the first sample.
    fn interpolate(&self, from: i32, to: i32) -> Interpolant {
        let change = i128::from(to.wrapping_sub(from));
        let step = (change.wrapping_mul(self.reciprocal_length) >> RECIPROCAL_BITS) as i64;
        let change_over_lead = (step.wrapping_mul(self.lead) >> FRACTION_BITS) as i32;
        // A step overflows only on a way so short that it holds one sample, and is then never taken.
        Interpolant { value: from.wrapping_add(change_over_lead), step: step as i32 }
    }
}

/// A quantity that changes evenly from one sample to the next.
struct Interpolant {
    value: i32,
    step: i32,
}

impl Interpolant {
    /// The present value, after which it moves on by `samples`.
    fn advance(&mut self, samples: usize) -> i32 {
        let value = self.value;
        self.value = value.wrapping_add(self.step.wrapping_mul(samples as i32));
        value
    }

    fn next_lanes(&mut self) -> LaneValues {
        let first = self.advance(LANES) >> FRACTION_BITS;
        let rounded_step = self.step.wrapping_add(ONE / 2) >> FRACTION_BITS;
        LaneValues { first: first as i16, step: rounded_step as i16 }
    }
}

/// The values of an interpolant in one set of lanes, without their fractions.
#[derive(Clone, Copy)]
struct LaneValues {
    first: i16,
    step: i16,
}

impl LaneValues {
    #[inline]
    fn at(self, lane: i16) -> i16 {
        self.first.wrapping_add(self.step.wrapping_mul(lane))
    }
}
