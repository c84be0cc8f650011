//! The smooth closed curve through a track's points, sampled at equal distances.
//!
//! It is a centripetal Catmull-Rom spline: tangents are weighted by the square roots of the distances between
//! points, so it neither loops nor overshoots where a long straight meets points that lie close together.

use crate::math::{Fixed, Vec2, fx};

/// Sections are as near this length, in metres, as goes evenly into the lap.
const SECTION_LENGTH: Fixed = fx!(2);
/// The curve is measured along a polyline with corners about this far apart, in metres.
const MEASURING_STEP: Fixed = fx!(0.5);

/// A point of the curve.
#[derive(Clone, Copy, Debug)]
pub struct Knot {
    pub position: Vec2,
    pub height: Fixed,
    pub width: Fixed,
    /// The nearest point of the file, by its place in the list.
    pub point: usize,
    /// The last point of the file that is not ahead of it.
    pub after: usize,
    pub covered: bool,
}

/// Samples at equal distances from the first knot on, and that distance. `None` if the curve is over `max_length`.
///
/// There must be at least three knots, and no two neighbours in one place.
pub fn resample(knots: &[Knot], max_length: Fixed) -> Option<(Vec<Knot>, Fixed)> {
    // The curve is no shorter than its chords, so this bounds the work before any is done.
    let chords = gaps(knots);
    if total(&chords) > max_length {
        return None;
    }
    let fine: Vec<Knot> = (0..knots.len()).flat_map(|first| piece(knots, &chords, first)).collect();
    let gaps = gaps(&fine);
    let length = total(&gaps);
    if length > max_length {
        return None;
    }

    let count = (length / SECTION_LENGTH).round().max(3);
    let step = length / count;
    let (mut corner, mut distance) = (0, Fixed::ZERO);
    let samples = (0..count).map(|index| {
        while distance + gaps[corner] <= step * index {
            distance += gaps[corner];
            corner += 1;
        }
        let (from, to, share) =
            (fine[corner], fine[(corner + 1) % fine.len()], (step * index - distance) / gaps[corner]);
        Knot { position: from.position.lerp(to.position, share), height: from.height.lerp(to.height, share), ..from }
    });
    Some((samples.collect(), step))
}

/// The distance from each knot to the next, round the ring.
fn gaps(knots: &[Knot]) -> Vec<Fixed> {
    knots.iter().zip(knots.iter().cycle().skip(1)).map(|(from, to)| (to.position - from.position).length()).collect()
}

fn total(lengths: &[Fixed]) -> Fixed {
    lengths.iter().fold(Fixed::ZERO, |sum, &length| sum + length)
}

/// Closely spaced points from knot `first` up to the next.
fn piece(knots: &[Knot], chords: &[Fixed], first: usize) -> impl Iterator<Item = Knot> {
    let around = |offset: usize| (first + knots.len() - 1 + offset) % knots.len();
    let [before, from, to, after] = [0, 1, 2, 3].map(|offset| knots[around(offset)]);
    let lengths = [0, 1, 2].map(|offset| chords[around(offset)]);

    let roots = lengths.map(Fixed::sqrt);
    let tangent = |a: Vec2, b: Vec2, c: Vec2, first: Fixed, second: Fixed| {
        (b - a) * (roots[1] / first) - (c - a) * (roots[1] / (first + second)) + (c - b) * (roots[1] / second)
    };
    let leaving = tangent(before.position, from.position, to.position, roots[0], roots[1]);
    let arriving = tangent(from.position, to.position, after.position, roots[1], roots[2]);

    let slopes = [
        (from.height - before.height) / lengths[0],
        (to.height - from.height) / lengths[1],
        (after.height - to.height) / lengths[2],
    ];
    let rises = [level_slope(slopes[0], slopes[1]) * lengths[1], level_slope(slopes[1], slopes[2]) * lengths[1]];

    let count = (lengths[1] / MEASURING_STEP).ceil();
    (0..count).map(move |index| {
        let t = Fixed::ratio(index.into(), count.into());
        let rest = Fixed::ONE - t;
        // The weights of a cubic Hermite curve: of the far end, and of the two tangents.
        let (blend, out, into) = (t.smoothstep(), t * rest * rest, -t * t * rest);
        Knot {
            position: from.position.lerp(to.position, blend) + leaving * out + arriving * into,
            height: from.height.lerp(to.height, blend) + rises[0] * out + rises[1] * into,
            width: from.width.lerp(to.width, blend),
            point: if t < Fixed::HALF { from.point } else { to.point },
            ..from
        }
    })
}

/// The slope where two others meet: their harmonic mean, or level at a crest or a dip. With it, the road never
/// rises above the higher of two points or sinks below the lower.
fn level_slope(before: Fixed, after: Fixed) -> Fixed {
    if before.signum() * after.signum() > 0 { before * (after * 2 / (before + after)) } else { Fixed::ZERO }
}
