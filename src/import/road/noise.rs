//! Measures the noise of a recording, and takes out that much and no more, so that a clean line stays as it is.

use super::path::{Path, Sample};
use crate::import::xy::Xy;
use crate::import::{median, quantile};

/// A stride shows the way if it spans between these metres, and twice the stride spans this many times as far.
const SHORTEST_MEASURED: f64 = 8.0;
const LONGEST_MEASURED: f64 = 40.0;
const GROWTH_WHEN_MOVING: f64 = 1.65;
/// In points.
const FEWEST_MEASURED: usize = 32;
const MOST_MEASURED: usize = 4000;
/// In metres. Less is rounding, and more is a zigzag that somebody meant.
const LEAST_SPREAD: f64 = 0.25;
const MOST_SPREAD: f64 = 15.0;
/// A few points are most likely drawn, so it takes many to be sure of much noise.
const SPREAD_FOR_A_POINT: f64 = 0.03;
/// Points are averaged until those on either side are this many times the noise away.
const AVERAGED_SPREADS: f64 = 3.5;
/// The standard deviations of the blurs, in metres.
const SCALES: [f64; 5] = [2.0, 4.0, 8.0, 16.0, 32.0];
/// A wobble of this many metres is taken out even of a clean line, which rounds the corners of its polyline.
const FACET: f64 = 0.08;
/// The wobble that noise is taken to make, as a share of its spread.
const WOBBLE_OF_NOISE: f64 = 0.7;

#[derive(Clone, Copy, Debug, Default)]
pub struct Noise {
    /// Its standard deviation, in metres.
    pub spread: f64,
    /// The metres between the points that it was measured at.
    spacing: f64,
}

impl Noise {
    /// Points that are close together share their error, and bends hide it between those that are far apart. So it is
    /// measured over every stride, up to the first that is long enough to show which way the road runs.
    pub fn of(path: &Path) -> Self {
        let mut noise = Self::default();
        let mut doublings = 0;
        while path.count() >> doublings >= FEWEST_MEASURED {
            let longest = 1 << doublings;
            let spreads = (0..=doublings).map(|doublings| spread_at(path, 1 << doublings, longest));
            noise = Self { spread: spreads.fold(0.0, f64::max), spacing: spacing_at(path, longest) };
            let is_moving = spacing_at(path, 2 * longest) > noise.spacing * GROWTH_WHEN_MOVING;
            if noise.spacing > LONGEST_MEASURED || (is_moving && noise.spacing > SHORTEST_MEASURED) {
                break;
            }
            doublings += 1;
        }
        let most_spread = MOST_SPREAD.min(path.count() as f64 * SPREAD_FOR_A_POINT);
        if noise.spread > most_spread { Self::default() } else { noise }
    }

    pub fn is_worth_telling(self) -> bool {
        self.spread >= LEAST_SPREAD
    }

    /// Where the points lie closer together than their noise, as on foot or at a stop, their order says nothing of the
    /// way. So each becomes the mean of as many round it as stay in one place, and those that then coincide are dropped.
    pub fn averaged(self, path: &Path) -> Path {
        if !self.is_worth_telling() {
            return path.clone();
        }
        let sums = Sums::of(path);
        let reach = self.spread * AVERAGED_SPREADS;
        let mut samples: Vec<Sample> = Vec::new();
        for (index, &sample) in path.samples.iter().enumerate() {
            let mut averaged = sample;
            let mut radius = 1;
            while radius < path.count() {
                let middle = sums.mean(index, -1..=1, radius);
                let sides = [sums.mean(index, -2..=-1, radius), sums.mean(index, 1..=2, radius)];
                if sides.iter().any(|side| side.at.distance(middle.at) > reach) {
                    break;
                }
                averaged = middle;
                radius += radius.div_ceil(2);
            }
            if samples.last().is_none_or(|last| last.at.distance(averaged.at) > self.spread) {
                samples.push(averaged);
            }
        }
        Path { samples, is_loop: false }
    }

    /// Blurs an evenly sampled path at wider and wider scales. At each, a sample goes all the way if the wobble round
    /// it is no more than noise would make, and hardly at all if it is a bend: a local Wiener filter.
    pub fn smoothed(self, mut path: Path) -> Path {
        let step = path.step();
        for scale in SCALES.into_iter().filter(|&scale| scale > step / 2.0) {
            let radius = (scale / step).round() as usize;
            let points: Vec<Xy> = path.points().collect();
            // A blur cuts every bend. Blurring what it took out and adding that back, Tukey's twicing, mends most of it.
            let wobble = |vectors: &[Xy]| -> Vec<Xy> {
                let blurred = path.blur_vectors(vectors, radius);
                vectors.iter().zip(blurred).map(|(&sharp, blurred)| sharp - blurred).collect()
            };
            let wobbles = wobble(&wobble(&points));
            let powers: Vec<f64> = wobbles.iter().map(|wobble| wobble.dot(*wobble)).collect();
            let of_noise = FACET + WOBBLE_OF_NOISE * self.spread * (self.spacing / scale).sqrt().min(1.0);
            let share_of = |power: f64| (of_noise * of_noise / power.max(f64::MIN_POSITIVE)).min(1.0);
            let shares: Vec<f64> = path.blur(&powers, radius).into_iter().map(share_of).collect();
            for ((sample, wobble), share) in path.samples.iter_mut().zip(wobbles).zip(shares) {
                sample.at -= wobble * share;
            }
            path = path.resampled(step);
        }
        path
    }
}

/// A point of a bend lies to the same side of its neighbours' chord as the next point does, but noise tends to put
/// them on opposite sides. The median product of the two offsets is then about −σ²/2.
///
/// Neighbours are `stride` samples away, and the road's direction is taken over `baseline` samples each way.
fn spread_at(path: &Path, stride: isize, baseline: isize) -> f64 {
    let offset = |index: usize| {
        let direction = (path.at(index, baseline) - path.at(index, -baseline)).unit();
        let middle_of_chord = path.at(index, -stride).lerp(path.at(index, stride), 0.5);
        direction.cross(path.at(index, 0) - middle_of_chord)
    };
    let products = probes(path).map(|index| -offset(index) * offset(path.index(index, stride)));
    (2.0 * median(products).unwrap_or_default()).max(0.0).sqrt()
}

/// The metres that a stride spans. Most of a recording may be of stops, so it is one of the longer ones.
fn spacing_at(path: &Path, stride: isize) -> f64 {
    quantile(probes(path).map(|index| path.at(index, 0).distance(path.at(index, stride))), 0.8).unwrap_or_default()
}

fn probes(path: &Path) -> impl Iterator<Item = usize> {
    (0..path.count()).step_by(path.count().div_ceil(MOST_MEASURED))
}

/// For each index, the sum of the samples before it.
struct Sums(Vec<Sample>);

impl Sums {
    fn of(path: &Path) -> Self {
        let mut sum = Sample::default();
        let mut sums = vec![sum];
        for sample in &path.samples {
            sum.at += sample.at;
            sum.height += sample.height;
            sum.width += sample.width;
            sums.push(sum);
        }
        Self(sums)
    }

    /// Of the samples that lie within a `span` of `radius`es from `index`, as far as there are any.
    fn mean(&self, index: usize, span: std::ops::RangeInclusive<isize>, radius: usize) -> Sample {
        let bound = |radii: isize| index.saturating_add_signed(radii * radius as isize).min(self.0.len() - 2);
        let first = bound(*span.start());
        let end = bound(*span.end()) + 1;
        let low = self.0[first];
        let high = self.0[end];
        let each = 1.0 / (end - first) as f64;
        Sample {
            at: (high.at - low.at) * each,
            height: (high.height - low.height) * each,
            width: (high.width - low.width) * each,
        }
    }
}
