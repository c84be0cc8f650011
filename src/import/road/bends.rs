//! Opens the bends that are too tight.
//!
//! Smoothing would do it by cutting them short, and would eat a switchback from its tip. So the road round each is
//! treated as a chain whose links keep their length and whose joints bend only so far (position-based dynamics). A
//! corner then swings out a little, and a sharp tip becomes a bulb:
//!
//! ```text
//! ───────────╮              ────────╭──╮
//! ───────────╯      ─►      ────────╰──╯
//! ```

use super::path::Path;

/// Samples on each side of a tight one that move with it.
const SLACK: isize = 10;
const SWEEPS: usize = 25;
/// The chain has this many rounds of sweeps to settle. In any more, what is still too tight is a knot, and is smoothed.
const ROUNDS_AS_A_CHAIN: usize = 8;
const MOST_ROUNDS: usize = 40;
/// A bend is opened this much wider than it must be, so that the sweeps come to an end.
const OVERSHOOT: f64 = 1.08;
/// The share of its bend that a joint gives up in each sweep, even if it is not too tight. It evens out the curve.
const STIFFNESS: f64 = 0.02;
/// The share by which a link returns to its length in each sweep.
const TENSION: f64 = 0.5;

/// For each sample of an even path, whether it turns tighter than `radius`.
fn tighter(path: &Path, radius: f64) -> Vec<bool> {
    let least_cosine = (path.step() / radius).cos();
    let is_tight = |index: usize| {
        let arriving = path.at(index, 0) - path.at(index, -1);
        let leaving = path.at(index, 1) - path.at(index, 0);
        arriving.dot(leaving) < least_cosine * arriving.length() * leaving.length()
    };
    (0..path.count()).map(is_tight).collect()
}

pub fn length_tighter(path: &Path, radius: f64) -> f64 {
    tighter(path, radius).into_iter().filter(|&is_tight| is_tight).count() as f64 * path.step()
}

pub fn count_tighter(path: &Path, radius: f64) -> usize {
    let tight: Vec<usize> = (0..).zip(tighter(path, radius)).filter(|pair| pair.1).map(|(index, _)| index).collect();
    tight.chunk_by(|a, b| b - a <= SLACK as usize / 2).count()
}

/// The path is evenly sampled, and stays so.
pub fn open(path: &mut Path, radius: f64) {
    let step = path.step();
    for round in 0..MOST_ROUNDS {
        let is_chain = round < ROUNDS_AS_A_CHAIN;
        let moving = around_tight(path, radius, if is_chain { SLACK } else { SLACK / 4 });
        if moving.is_empty() {
            break;
        }
        if is_chain {
            (0..SWEEPS).for_each(|_| sweep(path, &moving, step, radius * OVERSHOOT));
        } else {
            smooth(path, &moving);
            *path = path.resampled(step);
        }
    }
    *path = path.resampled(step);
}

/// The samples within `slack` of one that is too tight, but for the ends of an open path.
fn around_tight(path: &Path, radius: f64, slack: isize) -> Vec<usize> {
    let mut is_moving = vec![false; path.count()];
    for (index, _) in tighter(path, radius).into_iter().enumerate().filter(|pair| pair.1) {
        for steps in -slack..=slack {
            is_moving[path.index(index, steps)] = true;
        }
    }
    let is_inner = |index: usize| path.is_loop || (1..path.count() - 1).contains(&index);
    (0..path.count()).filter(|&index| is_moving[index] && is_inner(index)).collect()
}

fn sweep(path: &mut Path, moving: &[usize], step: f64, radius: f64) {
    // On a circle, a sample lies this far from the middle of its neighbours.
    let most_bulge = step * step / (2.0 * radius);
    for &joint in moving {
        let before = path.index(joint, -1);
        let after = path.index(joint, 1);
        let samples = &mut path.samples;

        let bulge = samples[joint].at - samples[before].at.lerp(samples[after].at, 0.5);
        let excess = bulge * (1.0 - most_bulge / bulge.length()).max(STIFFNESS);
        // The three keep their centre of mass, so the road as a whole stays where it is.
        samples[joint].at -= excess * (2.0 / 3.0);
        samples[before].at += excess * (1.0 / 3.0);
        samples[after].at += excess * (1.0 / 3.0);

        for (from, to) in [(before, joint), (joint, after)] {
            let link = samples[to].at - samples[from].at;
            let stretch = (link - link.unit() * step) * (TENSION / 2.0);
            samples[from].at += stretch;
            samples[to].at -= stretch;
        }
    }
}

fn smooth(path: &mut Path, moving: &[usize]) {
    for &joint in moving.iter().chain(moving.iter().rev()) {
        path.samples[joint].at = path.at(joint, -1).lerp(path.at(joint, 1), 0.5);
    }
}
