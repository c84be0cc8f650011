//! Heights: mends those that a recording lacks or has wrong, and makes of them a road that can be driven and drawn.

use std::f64::consts::PI;
use std::ops::RangeInclusive;

use super::grid::Grid;
use super::path::{Path, Sample};
use crate::import::lines::Fix;
use crate::import::{counted, median, quantile};

/// In metres. Anything else, such as −9999, stands for no height.
const ON_EARTH: RangeInclusive<f64> = -1000.0..=9000.0;
/// So does 0, if nearly all the others are further from it than this.
const CLEAR_OF_ZERO: f64 = 15.0;
/// A spike stands out from the median of this many points on each side, by `LEAST_SPIKE` metres and so many times their
/// usual deviation: Hampel's filter.
const NEIGHBOURS: usize = 5;
const LEAST_SPIKE: f64 = 6.0;
const DEVIATIONS_IN_A_SPIKE: f64 = 4.0;
/// In metres. Heights that stay this near to the first are one level.
const LEVEL: f64 = 0.05;
/// The standard deviation of the blur, in metres: for clean heights, for each metre of noise, and at most.
const BLUR: f64 = 20.0;
const BLUR_FOR_NOISE: f64 = 40.0;
const WIDEST_BLUR: f64 = 120.0;
/// In metres up for each metre along. `check` warns from a half, and a spline or a raised end can add to this.
const STEEPEST: f64 = 0.33;
const SLOPE_TO_SPARE: f64 = 0.02;
/// Of a bridge, in metres: its height, and the length of each ramp.
const BRIDGE_HEIGHT: f64 = 8.0;
const RAMP: f64 = 130.0;
const MOST_BRIDGES: usize = 4;
/// Sides that are no more than this many steps apart make a kink, not a crossing.
const LONGEST_KINK: usize = 4;

/// The fixes, each with a height and a width. Those that the file has none of at all are 0.
pub fn samples_of(fixes: &[Fix], changes: &mut Vec<String>) -> Vec<Sample> {
    let heights = known_heights(fixes);
    let missing = heights.iter().filter(|height| height.is_none()).count();
    if (1..fixes.len()).contains(&missing) {
        changes.push(format!("filled in {}", counted(missing, "missing height")));
    }

    let widths: Vec<Option<f64>> = fixes.iter().map(|fix| fix.width.filter(|&width| width > 0.0)).collect();
    let measures = filled(&heights).into_iter().zip(filled(&widths));
    let mut samples: Vec<Sample> =
        fixes.iter().zip(measures).map(|(fix, (height, width))| Sample { at: fix.at, height, width }).collect();
    level_spikes(&mut samples, changes);
    samples
}

/// For each fix. There is none where the file has only a number that stands for none.
fn known_heights(fixes: &[Fix]) -> Vec<Option<f64>> {
    let on_earth = || fixes.iter().map(|fix| fix.height.filter(|height| ON_EARTH.contains(height)));
    let not_zero = || on_earth().flatten().filter(|&height| height != 0.0);
    let are_clear_of_zero = quantile(not_zero().map(f64::abs), 0.05) > Some(CLEAR_OF_ZERO);
    let is_zero_unknown = not_zero().count() > 2 * NEIGHBOURS && are_clear_of_zero;
    on_earth().map(|height| height.filter(|&height| height != 0.0 || !is_zero_unknown)).collect()
}

fn level_spikes(samples: &mut [Sample], changes: &mut Vec<String>) {
    // All are found before any is levelled, as each is judged by its neighbours.
    let spikes: Vec<(usize, f64)> =
        (0..samples.len()).filter_map(|index| Some((index, under_spike(samples, index)?))).collect();
    for &(index, height) in &spikes {
        samples[index].height = height;
    }
    if !spikes.is_empty() {
        changes.push(format!("levelled {} in the heights", counted(spikes.len(), "spike")));
    }
}

/// Each gap is filled with a straight line, or at an end with the nearest value.
fn filled(values: &[Option<f64>]) -> Vec<f64> {
    let mut filled: Vec<f64> = Vec::with_capacity(values.len());
    for (index, &value) in values.iter().enumerate() {
        let Some(value) = value else { continue };
        let before = filled.last().copied().unwrap_or(value);
        let steps = index + 1 - filled.len();
        filled.extend((1..=steps).map(|step| before + (value - before) * step as f64 / steps as f64));
    }
    filled.resize(values.len(), filled.last().copied().unwrap_or_default());
    filled
}

/// The height that a sample should have, if it is a spike.
fn under_spike(samples: &[Sample], index: usize) -> Option<f64> {
    let own = samples[index];
    let near = &samples[index.saturating_sub(NEIGHBOURS)..samples.len().min(index + NEIGHBOURS + 1)];
    let is_cliff =
        |other: &Sample| (own.height - other.height).abs() > LEAST_SPIKE.max(own.at.distance(other.at) * STEEPEST);
    if !near.iter().any(is_cliff) {
        return None;
    }
    let usual = median(near.iter().map(|sample| sample.height))?;
    let deviation = median(near.iter().map(|sample| (sample.height - usual).abs()))?;
    ((own.height - usual).abs() > LEAST_SPIKE + DEVIATIONS_IN_A_SPIKE * deviation).then_some(usual)
}

/// Of an evenly sampled path. Its lowest point comes to be at 0.
pub fn make_drivable(path: &mut Path, is_flat: bool, changes: &mut Vec<String>) {
    let recorded: Vec<f64> = path.samples.iter().map(|sample| sample.height).collect();
    let has_heights = recorded.iter().any(|height| (height - recorded[0]).abs() > LEVEL);
    let heights = match (is_flat, has_heights) {
        (true, _) => vec![0.0; path.count()],
        (false, true) => smoothed(path, &recorded, changes),
        (false, false) => bridges(path, changes),
    };
    let lowest = heights.iter().copied().fold(f64::INFINITY, f64::min);
    path.samples.iter_mut().zip(heights).for_each(|(sample, height)| sample.height = height - lowest);
}

fn smoothed(path: &Path, recorded: &[f64], changes: &mut Vec<String>) -> Vec<f64> {
    let step = path.step();
    let blurred = |heights: &[f64], metres: f64| path.blur(heights, ((metres / step) as usize).min(path.count() / 16));
    let differences = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a - b).collect::<Vec<f64>>();
    let wobbles = |heights: &[f64]| differences(heights, &blurred(heights, BLUR));
    // The wobbles of the wobbles, so that hills do not count as noise.
    let noise = median(wobbles(&wobbles(recorded)).into_iter().map(f64::abs)).unwrap_or_default();
    let smooth = blurred(recorded, WIDEST_BLUR.min(BLUR + BLUR_FOR_NOISE * noise));
    let most_moved = differences(recorded, &smooth).into_iter().map(f64::abs).fold(0.0, f64::max);
    changes.push(format!("smoothed the heights, by {most_moved:.1} m at most"));

    let slopes = || smooth.windows(2).map(|pair| (pair[1] - pair[0]).abs() / step);
    let too_steep = slopes().filter(|&slope| slope > STEEPEST + SLOPE_TO_SPARE).count();
    if too_steep == 0 {
        return smooth;
    }
    changes.push(format!(
        "eased {:.0} m of slopes of up to {:.0}% to {:.0}%",
        too_steep as f64 * step,
        slopes().fold(0.0, f64::max) * 100.0,
        STEEPEST * 100.0
    ));
    // Half of it is cut from the top, and half filled in at the foot.
    let cut = no_steeper(path, &smooth, f64::min, STEEPEST * step);
    let filled = no_steeper(path, &smooth, f64::max, -STEEPEST * step);
    let eased: Vec<f64> = cut.into_iter().zip(filled).map(|(cut, filled)| cut.midpoint(filled)).collect();
    blurred(&eased, BLUR)
}

/// Makes each height the `pick` of itself and a neighbour's plus `rise`, from both directions.
fn no_steeper(path: &Path, heights: &[f64], pick: fn(f64, f64) -> f64, rise: f64) -> Vec<f64> {
    let mut heights = heights.to_vec();
    // Going twice round a loop carries a change over the start.
    let twice = || (0..path.count()).chain(0..path.count());
    for index in twice() {
        let next = path.index(index, 1);
        heights[next] = pick(heights[next], heights[index] + rise);
    }
    for index in twice().rev() {
        let before = path.index(index, -1);
        heights[before] = pick(heights[before], heights[index] + rise);
    }
    heights
}

/// The heights of a level road whose later part passes over its earlier one, if it crosses itself only here and there.
fn bridges(path: &Path, changes: &mut Vec<String>) -> Vec<f64> {
    let mut heights = vec![0.0; path.count()];
    let crossings = crossings(path);
    if crossings.len() > MOST_BRIDGES {
        return heights;
    }
    let step = path.step();
    let ramp = (RAMP / step) as isize;
    for &Crossing { over, .. } in &crossings {
        if crossings.iter().any(|crossing| path.steps_between(crossing.under, over) < ramp as usize) {
            continue;
        }
        for steps in -ramp..=ramp {
            let on_the_ramp = BRIDGE_HEIGHT * (1.0 + (PI * steps as f64 / ramp as f64).cos()) / 2.0;
            let height = &mut heights[path.index(over, steps)];
            *height = height.max(on_the_ramp);
        }
        let bridge =
            format!("built a bridge {BRIDGE_HEIGHT} m high where the road crosses itself; --flat leaves it out");
        changes.push(bridge);
    }
    heights
}

/// The samples at which two sides that cross start.
pub struct Crossing {
    pub under: usize,
    pub over: usize,
}

/// The first few.
pub fn crossings(path: &Path) -> Vec<Crossing> {
    let grid = Grid::of(path);
    let reach = 2.0 * path.step();
    let straddles = |side: usize, other: usize| {
        let is_left = |steps| path.leaving(side).cross(path.at(other, steps) - path.at(side, 0)) > 0.0;
        is_left(0) != is_left(1)
    };
    let passes_over = |under: usize, over: usize| {
        let is_later = over > under && path.steps_between(under, over) > LONGEST_KINK;
        is_later && straddles(under, over) && straddles(over, under)
    };
    let crossings_at = |under: usize| {
        let near = grid.near(path.at(under, 0), reach);
        near.filter(move |&over| passes_over(under, over)).map(move |over| Crossing { under, over })
    };
    (0..path.count()).flat_map(crossings_at).take(MOST_BRIDGES + 1).collect()
}
