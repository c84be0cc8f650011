//! Opens the bends that are too tight.
//!
//! Smoothing would do it by cutting them short, and would eat a switchback from its tip. So the sides keep their
//! lengths, and each joint passes the turning that it has too much of to its neighbours. That shifts all the road
//! beyond the bend, and the shift is then eased out on both sides. A corner swings out a little, and a tip is a bulb:
//!
//! ```text
//!                  ──────╮             ╭─╮
//! ──────╮    ─►          │    ─►   ────╯ │
//! ──────╯                │         ────╮ │
//!                  ──────╯             ╰─╯
//! ```

use super::path::Path;
use crate::import::xy::Xy;

/// Easing tightens a bend again a little, so it is opened this much wider than it must be, and up to this many times.
const OVERSHOOT: f64 = 1.12;
const MOST_ROUNDS: usize = 12;
/// The radius of the blur that eases a shift out, in samples.
const EASING: usize = 5;
/// A side grows by this share for each radian that it swings, which makes up for the length that easing takes.
const STRETCH: f64 = 0.5;
/// Turning is passed on this many times at most, or until no more than this many radians are over.
const MOST_SWEEPS: usize = 200;
const SETTLED: f64 = 0.005;
/// Tight samples that are no more than this many apart are in one bend.
const ONE_BEND: usize = 5;

/// The samples of an even path at which it turns tighter than `radius`.
fn tighter(path: &Path, radius: f64) -> Vec<usize> {
    let least_cosine = (path.step() / radius).cos();
    let is_tight = |&index: &usize| {
        let arriving = path.arriving(index);
        let leaving = path.leaving(index);
        arriving.dot(leaving) < least_cosine * arriving.length() * leaving.length()
    };
    (0..path.count()).filter(is_tight).collect()
}

pub fn length_tighter(path: &Path, radius: f64) -> f64 {
    tighter(path, radius).len() as f64 * path.step()
}

pub fn count_tighter(path: &Path, radius: f64) -> usize {
    tighter(path, radius).chunk_by(|a, b| b - a <= ONE_BEND).count()
}

/// The path is evenly sampled, and stays so.
pub fn open(path: &mut Path, radius: f64) {
    let step = path.step();
    for _ in 0..MOST_ROUNDS {
        let tight = tighter(path, radius);
        if tight.is_empty() {
            return;
        }
        let most_turn = step / (radius * OVERSHOOT);
        let swings = swings(path, tight, most_turn);
        let shifts = shifts(path, &swings, step);
        let eased_out = path.blur_vectors(&shifts, EASING);
        for ((sample, shift), eased_out) in path.samples.iter_mut().zip(shifts).zip(eased_out) {
            sample.at += shift - eased_out;
        }
        *path = path.resampled(step);
    }
}

/// The radians by which to swing each side, so that none of the `joints` turns by more than `most_turn`.
fn swings(path: &Path, mut joints: Vec<usize>, most_turn: f64) -> Vec<f64> {
    let mut swings = vec![0.0; path.count()];
    let is_joint = |index: &usize| path.is_loop || (1..path.count() - 1).contains(index);
    for _ in 0..MOST_SWEEPS {
        let excess_at = |&joint: &usize| {
            let turn = path.turn(joint) + swings[joint] - swings[path.index(joint, -1)];
            let excess = turn - turn.clamp(-most_turn, most_turn);
            (excess.abs() > SETTLED).then_some((joint, excess))
        };
        // All are measured before any is changed, so that a bend opens as much to one side as to the other.
        let excesses: Vec<(usize, f64)> = joints.iter().filter_map(excess_at).collect();
        joints.clear();
        for (joint, excess) in excesses {
            swings[path.index(joint, -1)] += excess / 3.0;
            swings[joint] -= excess / 3.0;
            joints.extend([-1, 0, 1].map(|steps| path.index(joint, steps)).into_iter().filter(is_joint));
        }
        joints.sort_unstable();
        joints.dedup();
    }
    swings
}

/// How far each sample moves when the sides before it have swung.
fn shifts(path: &Path, swings: &[f64], step: f64) -> Vec<Xy> {
    let mut shifts = Vec::with_capacity(path.count());
    let mut shift = Xy::default();
    for (index, &swing) in swings.iter().enumerate() {
        shifts.push(shift);
        if swing != 0.0 {
            // A side that cuts across a sharp tip is short, and gets its length back.
            let side = path.leaving(index);
            let length = step * (1.0 + STRETCH * swing.abs());
            let swung = side.unit().rotated(swing) * length;
            shift += swung - side;
        }
    }
    if path.is_loop {
        // It must still close.
        for (index, own) in shifts.iter_mut().enumerate() {
            *own -= shift * (index as f64 / path.count() as f64);
        }
    }
    shifts
}
