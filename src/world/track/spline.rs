//! The smooth curve through a track's points, sampled at equal distances.
//!
//! It is a centripetal Catmull-Rom spline: tangents are weighted by the square roots of the distances between
//! points, so it neither loops nor overshoots where a long straight meets points that lie close together.

use super::{Rough, Topology};
use crate::math::{Fixed, Vec2, fx};

/// Sections are as near this length, in metres, as goes evenly into the lap. An open road's are just this long, so
/// that any two can be joined.
const SECTION_LENGTH: Fixed = fx!(2);
/// The curve is measured along a polyline with corners about this far apart, in metres.
const MEASURING_STEP: Fixed = fx!(0.5);

/// A point of the curve.
#[derive(Clone, Copy, Debug)]
pub struct Knot {
    pub position: Vec2,
    pub height: Fixed,
    pub width: Fixed,
    /// The nearest point of the file, by its index.
    pub point: usize,
    /// The last point of the file that is not ahead of it.
    pub after: usize,
    pub covered: bool,
    pub rough: Rough,
}

/// The centre line, as samples at equal distances from the first knot on.
pub struct Curve {
    pub samples: Vec<Knot>,
    pub topology: Topology,
    /// The metres from each sample to the next.
    pub step: Fixed,
}

impl Curve {
    pub fn sample(&self, index: i32) -> &Knot {
        &self.samples[self.topology.slot(index)]
    }

    /// An open curve that goes straight and level on for this many more samples at each end.
    pub fn extended(self, before: usize, after: usize) -> Self {
        let last = self.samples.len() - 1;
        let mut samples = self.straight_on(1, 0, before);
        samples.reverse();
        samples.extend(&self.samples);
        samples.extend(self.straight_on(last - 1, last, after));
        Self { topology: self.topology.resampled(samples.len()), samples, step: self.step }
    }

    /// `count` samples that carry on the line from sample `inner` through sample `end`.
    fn straight_on(&self, inner: usize, end: usize, count: usize) -> Vec<Knot> {
        let end = Knot { covered: false, rough: Rough::None, ..self.samples[end] };
        let direction = (end.position - self.samples[inner].position).unit();
        let further = |steps: i32| Knot { position: end.position + direction * (self.step * steps), ..end };
        (1..=count as i32).map(further).collect()
    }
}

pub enum WrongLength {
    /// For an open road to have three sections.
    TooShort,
    TooLong,
}

/// The curve through `knots`, unless it is over `max_length`.
///
/// There must be at least three knots, or two for an open road, and no two neighbours in one place.
pub fn resample(knots: &[Knot], is_open: bool, max_length: Fixed) -> Result<Curve, WrongLength> {
    // The curve is no shorter than its chords, so this bounds the work before any is done.
    let mut corners = knots.to_vec();
    if !is_open {
        corners.push(knots[0]);
    }
    if total(&gaps(&corners)) > max_length {
        return Err(WrongLength::TooLong);
    }

    let guides = with_guides(&corners, is_open);
    let mut fine: Vec<Knot> = guides.windows(4).flat_map(|four| Piece::new(four).points()).collect();
    fine.push(corners[corners.len() - 1]);
    let gaps = gaps(&fine);
    let length = total(&gaps);
    if length > max_length {
        return Err(WrongLength::TooLong);
    }

    let count = (length / SECTION_LENGTH).round().max(3);
    let step = if is_open { SECTION_LENGTH } else { length / count };
    if is_open && step * (count - 1) >= length {
        return Err(WrongLength::TooShort);
    }
    let mut samples = walk(&fine, &gaps, step, count);
    if is_open {
        let last = samples[samples.len() - 1];
        let end = fine[fine.len() - 1];
        samples.push(Knot { position: last.position + (end.position - last.position).unit() * step, ..end });
    }
    Ok(Curve { topology: Topology::new(0, samples.len(), is_open), samples, step })
}

/// The corners, with one more at each end to guide the tangent there. An open road's carry straight on.
fn with_guides(corners: &[Knot], is_open: bool) -> Vec<Knot> {
    let last = corners.len() - 1;
    let mirrored = |inner: Knot, end: Knot| Knot { position: end.position + (end.position - inner.position), ..end };
    let before = if is_open { mirrored(corners[1], corners[0]) } else { corners[last - 1] };
    let after = if is_open { mirrored(corners[last - 1], corners[last]) } else { corners[1] };
    [&[before], corners, &[after]].concat()
}

/// `count` samples of a polyline whose sides have the lengths `gaps`, each `step` metres on from the last.
fn walk(polyline: &[Knot], gaps: &[Fixed], step: Fixed, count: i32) -> Vec<Knot> {
    let mut samples = Vec::with_capacity(count as usize + 1);
    let mut corner = 0;
    let mut corner_along = Fixed::ZERO;
    for index in 0..count {
        let along = step * index;
        while corner_along + gaps[corner] <= along {
            corner_along += gaps[corner];
            corner += 1;
        }
        let from = polyline[corner];
        let to = polyline[corner + 1];
        let share = (along - corner_along) / gaps[corner];
        let position = from.position.lerp(to.position, share);
        samples.push(Knot { position, height: from.height.lerp(to.height, share), ..from });
    }
    samples
}

/// The distance from each knot to the next.
fn gaps(knots: &[Knot]) -> Vec<Fixed> {
    knots.windows(2).map(|pair| (pair[1].position - pair[0].position).length()).collect()
}

fn total(lengths: &[Fixed]) -> Fixed {
    lengths.iter().fold(Fixed::ZERO, |sum, &length| sum + length)
}

/// The cubic Hermite curve from one knot to the next.
struct Piece {
    from: Knot,
    to: Knot,
    chord: Fixed,
    /// The tangents at its two ends: in the plane, and of the height.
    leaving: Vec2,
    arriving: Vec2,
    leaving_rise: Fixed,
    arriving_rise: Fixed,
}

impl Piece {
    /// Between the middle two of four knots in a row.
    fn new(four: &[Knot]) -> Self {
        let chords = gaps(four);
        let root = |side: usize| chords[side].sqrt();
        // At the knot between sides `first` and `first + 1`.
        let tangent = |first: usize| {
            let [a, b, c] = [first, first + 1, first + 2].map(|index| four[index].position);
            let arriving = (b - a) * (root(1) / root(first));
            let across = (c - a) * (root(1) / (root(first) + root(first + 1)));
            let leaving = (c - b) * (root(1) / root(first + 1));
            arriving - across + leaving
        };
        let slope = |side: usize| (four[side + 1].height - four[side].height) / chords[side];
        Self {
            from: four[1],
            to: four[2],
            chord: chords[1],
            leaving: tangent(0),
            arriving: tangent(1),
            leaving_rise: level_slope(slope(0), slope(1)) * chords[1],
            arriving_rise: level_slope(slope(1), slope(2)) * chords[1],
        }
    }

    /// Closely spaced points, up to its far end.
    fn points(self) -> impl Iterator<Item = Knot> {
        let count = (self.chord / MEASURING_STEP).ceil();
        (0..count).map(move |index| self.at(Fixed::ratio(index.into(), count.into())))
    }

    fn at(&self, t: Fixed) -> Knot {
        let Self { from, to, .. } = *self;
        // Hermite's weights: of the far end, and of the two tangents.
        let rest = Fixed::ONE - t;
        let blend = t.smoothstep();
        let out = t * rest * rest;
        let into = -t * t * rest;
        Knot {
            position: from.position.lerp(to.position, blend) + self.leaving * out + self.arriving * into,
            height: from.height.lerp(to.height, blend) + self.leaving_rise * out + self.arriving_rise * into,
            width: from.width.lerp(to.width, blend),
            point: if t < Fixed::HALF { from.point } else { to.point },
            ..from
        }
    }
}

/// The slope where two others meet: their harmonic mean, or level at a crest or a dip. With it, the road never
/// rises above the higher of two points or sinks below the lower.
fn level_slope(before: Fixed, after: Fixed) -> Fixed {
    if before.signum() * after.signum() > 0 { before * (after * 2 / (before + after)) } else { Fixed::ZERO }
}
