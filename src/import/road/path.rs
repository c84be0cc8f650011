//! The middle of a road as a polyline in metres, and the ways of sampling and blurring it.

use crate::import::xy::{Bounds, Xy};

/// In radians. A polyline that turns by more at a point has a corner there, and not a curve through it.
const CORNER: f64 = 1.2;
/// How far the handle of a curve may reach to the side of its chord, in metres, so that a straight stays one.
const WIDEST_HANDLE: f64 = 4.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    pub at: Xy,
    pub height: f64,
    /// 0 until it is known.
    pub width: f64,
}

impl Sample {
    pub fn lerp(self, other: Self, share: f64) -> Self {
        Self {
            at: self.at.lerp(other.at, share),
            height: self.height + (other.height - self.height) * share,
            width: self.width + (other.width - self.width) * share,
        }
    }
}

/// It has at least one sample.
#[derive(Clone, Debug)]
pub struct Path {
    pub samples: Vec<Sample>,
    pub is_loop: bool,
}

impl Path {
    pub fn count(&self) -> usize {
        self.samples.len()
    }

    /// The index that is `steps` on from another: round a loop, or no further than an end.
    pub fn index(&self, from: usize, steps: isize) -> usize {
        let count = self.count() as isize;
        match from as isize + steps {
            index if (0..count).contains(&index) => index as usize,
            index if self.is_loop => index.rem_euclid(count) as usize,
            index => index.clamp(0, count - 1) as usize,
        }
    }

    /// The steps between two samples, by the shorter way.
    pub fn steps_between(&self, one: usize, other: usize) -> usize {
        let direct = one.abs_diff(other);
        if self.is_loop { direct.min(self.count() - direct) } else { direct }
    }

    pub fn at(&self, from: usize, steps: isize) -> Xy {
        self.samples[self.index(from, steps)].at
    }

    /// The side that ends at a sample. At the start of an open path it has no length.
    pub fn arriving(&self, index: usize) -> Xy {
        self.at(index, 0) - self.at(index, -1)
    }

    /// The side that starts at a sample. At the finish of an open path it has no length.
    pub fn leaving(&self, index: usize) -> Xy {
        self.at(index, 1) - self.at(index, 0)
    }

    fn side_count(&self) -> usize {
        if self.is_loop { self.count() } else { self.count() - 1 }
    }

    pub fn points(&self) -> impl Iterator<Item = Xy> {
        self.samples.iter().map(|sample| sample.at)
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.points())
    }

    /// The length of each side.
    pub fn sides(&self) -> impl Iterator<Item = f64> {
        (0..self.side_count()).map(|index| self.leaving(index).length())
    }

    pub fn length(&self) -> f64 {
        self.sides().sum()
    }

    /// The mean length of a side.
    pub fn step(&self) -> f64 {
        self.length() / self.side_count().max(1) as f64
    }

    /// Of length 1.
    pub fn direction(&self, index: usize) -> Xy {
        (self.at(index, 1) - self.at(index, -1)).unit()
    }

    /// In radians, to the left. An end has none.
    pub fn turn(&self, index: usize) -> f64 {
        let arriving = self.arriving(index);
        let leaving = self.leaving(index);
        if arriving == Xy::default() || leaving == Xy::default() { 0.0 } else { arriving.turn_to(leaving) }
    }

    /// Heights go with it, so that slopes stay as they are.
    pub fn scale(&mut self, factor: f64) {
        for sample in &mut self.samples {
            sample.at = sample.at * factor;
            sample.height *= factor;
        }
    }

    /// The same polyline, with sides of one length that is about `step`.
    pub fn resampled(&self, step: f64) -> Self {
        let sides: Vec<f64> = self.sides().collect();
        let length: f64 = sides.iter().sum();
        let count = (length / step).round().max(4.0) as usize;
        let mut samples = Vec::with_capacity(count + 1);
        let mut side_start = 0.0;
        for (index, side) in sides.into_iter().enumerate() {
            let along = |taken: usize| length * taken as f64 / count as f64;
            while samples.len() < count && along(samples.len()) < side_start + side {
                let share = (along(samples.len()) - side_start) / side;
                samples.push(self.samples[index].lerp(self.samples[self.index(index, 1)], share));
            }
            side_start += side;
        }
        if !self.is_loop || samples.is_empty() {
            samples.push(self.samples[self.count() - 1]);
        }
        Self { samples, is_loop: self.is_loop }
    }

    /// Like [`Self::resampled`], but along a smooth curve through the samples, which may be far apart.
    pub fn curved(&self, step: f64) -> Self {
        let mut samples = Vec::new();
        for (index, side) in self.sides().enumerate() {
            let next = self.index(index, 1);
            let from = self.samples[index];
            let to = self.samples[next];
            let controls = [from.at, from.at + self.handle(index), to.at - self.handle(next), to.at];
            let count = (side / step).ceil() as usize;
            for share in (0..count).map(|part| part as f64 / count as f64) {
                let at = Xy::on_bezier(controls, share);
                let share_of_the_way = (at.distance(from.at) / side).min(1.0);
                samples.push(Sample { at, ..from.lerp(to, share_of_the_way) });
            }
        }
        if !self.is_loop || samples.is_empty() {
            samples.push(self.samples[self.count() - 1]);
        }
        Self { samples, is_loop: self.is_loop }.resampled(step)
    }

    /// From a sample to the control point of the Bézier curve that leaves it.
    fn handle(&self, index: usize) -> Xy {
        let arriving = self.arriving(index);
        let leaving = self.leaving(index);
        let turn = self.turn(index).abs();
        if turn > CORNER {
            return Xy::default();
        }
        let shorter_side = arriving.length().min(leaving.length());
        let longest_reach = WIDEST_HANDLE / (turn / 2.0).sin();
        let reach = (shorter_side / 3.0).min(longest_reach);
        (arriving.unit() + leaving.unit()).unit() * reach
    }

    /// A value for each sample, under a Gaussian blur whose standard deviation is about `radius` samples: three passes
    /// of a box. An open path's values are carried on past its ends by point reflection, which keeps their slope.
    pub fn blur(&self, values: &[f64], radius: usize) -> Vec<f64> {
        const PASSES: usize = 3;
        let last = values.len() - 1;
        let radius = radius.min(last / PASSES);
        let margin = radius * PASSES;
        let before = |by: usize| if self.is_loop { values[last + 1 - by] } else { 2.0 * values[0] - values[by] };
        let after = |by: usize| if self.is_loop { values[by - 1] } else { 2.0 * values[last] - values[last - by] };
        let mut blurred: Vec<f64> = (1..=margin).rev().map(before).collect();
        blurred.extend(values);
        blurred.extend((1..=margin).map(after));

        let window = 2 * radius + 1;
        for _ in 0..PASSES {
            let mut sum: f64 = blurred[..window - 1].iter().sum();
            let count = blurred.len() + 1 - window;
            for index in 0..count {
                sum += blurred[index + window - 1];
                let mean = sum / window as f64;
                sum -= blurred[index];
                blurred[index] = mean;
            }
            blurred.truncate(count);
        }
        blurred
    }

    pub fn blur_vectors(&self, vectors: &[Xy], radius: usize) -> Vec<Xy> {
        let xs: Vec<f64> = vectors.iter().map(|vector| vector.x).collect();
        let ys: Vec<f64> = vectors.iter().map(|vector| vector.y).collect();
        self.blur(&xs, radius).into_iter().zip(self.blur(&ys, radius)).map(|(x, y)| Xy::new(x, y)).collect()
    }
}
