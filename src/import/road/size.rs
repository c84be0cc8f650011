//! How large the road is to be: its length, within what a track may have, and its width.

use super::path::Path;
use super::{LENGTHS, STEP, bends, spacing};
use crate::import::median;
use crate::world::track::Draft;

/// A road is kept to this share of the limits, as shaping it changes its size a little.
const WITHIN_LIMITS: f64 = 0.99;
/// A share of the length.
const WORTH_TELLING: f64 = 0.005;
/// In metres. A car and a rival cannot race side by side on less.
const NARROWEST: f64 = 6.0;
const WIDEST: f64 = 40.0;
const USUAL_WIDTH: f64 = 12.0;
/// In metres. A road is cramped where it is crowded, or in a bend of less than this radius.
const TIGHT: f64 = 15.0;
/// The first that fits counts.
const NARROWINGS: [Narrowing; 2] = [Narrowing { cramped: 0.08, width: 8.0 }, Narrowing { cramped: 0.03, width: 10.0 }];

/// The width of a road of which more than some share is cramped.
struct Narrowing {
    cramped: f64,
    width: f64,
}

pub struct Scaled {
    /// Evenly sampled.
    pub path: Path,
    /// The length that it is to have, if that is not its own.
    pub length: Option<f64>,
}

/// At the `wanted` length, or at its own.
pub fn scaled(line: &Path, wanted: Option<f64>, changes: &mut Vec<String>) -> Scaled {
    let own = line.length();
    let shortest = if line.is_loop { *LENGTHS.start() } else { 0.0 };
    let asked = wanted.unwrap_or(own.max(shortest));
    let widest = 2.0 * Draft::REACH as f64;
    let longest = LENGTHS.end().min(own * widest / line.bounds().longer_side()) * WITHIN_LIMITS;
    let length = asked.min(longest);
    let percent = length / own * 100.0;
    if asked > longest {
        changes.push(format!(
            "shrank the road from {:.1} km to {:.1} km, as the limits of a track are {:.0} km long and {:.0} km across; \
             --from and --to keep a part at its true size",
            asked / 1000.0,
            length / 1000.0,
            LENGTHS.end() / 1000.0,
            widest / 1000.0
        ));
    } else if wanted.is_some() {
        changes.push(format!("scaled the line to {length:.0} m; --length sets that"));
    } else if length > own {
        changes.push(format!("enlarged the loop to {percent:.0}%, as {own:.0} m is too short to race"));
    }

    let mut path = line.clone();
    path.scale(length / own);
    Scaled { path: path.curved(STEP), length: (wanted.is_some() || length != own).then_some(length) }
}

impl Scaled {
    /// Makes up for what shaping has added to the length of `path`, or taken from it, if a length was set.
    pub fn restore_length(&self, path: &mut Path, changes: &mut Vec<String>) {
        let own = path.length();
        let gain = own - self.path.length();
        if self.length.is_none() && gain.abs() > (own * WORTH_TELLING).max(1.0) {
            changes.push(format!("that made it {:.0} m {}", gain.abs(), if gain > 0.0 { "longer" } else { "shorter" }));
        }
        let longest = LENGTHS.end() * WITHIN_LIMITS;
        path.scale(self.length.unwrap_or(own).min(longest) / own);
    }
}

/// Gives every sample a width, and returns the usual one.
pub fn set_width(path: &mut Path, wanted: Option<f64>, changes: &mut Vec<String>) -> f64 {
    let is_known = path.samples.iter().all(|sample| sample.width > 0.0);
    if wanted.is_none() && is_known {
        let narrow = path.samples.iter().filter(|sample| sample.width < NARROWEST).count();
        if narrow > 0 {
            changes.push(format!("widened {:.0} m of the road to {NARROWEST} m", narrow as f64 * path.step()));
        }
        path.samples.iter_mut().for_each(|sample| sample.width = sample.width.clamp(NARROWEST, WIDEST));
        return median(path.samples.iter().map(|sample| sample.width)).unwrap_or(USUAL_WIDTH).round();
    }

    let set = |path: &mut Path, width: f64| path.samples.iter_mut().for_each(|sample| sample.width = width);
    set(path, wanted.unwrap_or(USUAL_WIDTH));
    if let Some(width) = wanted {
        return width;
    }
    let cramped = (bends::length_tighter(path, TIGHT) + spacing::crowded_length(path)) / path.length();
    let narrowing = NARROWINGS.into_iter().find(|narrowing| cramped > narrowing.cramped);
    let Some(Narrowing { width, .. }) = narrowing else { return USUAL_WIDTH };
    changes.push(format!("made the road {width} m wide, as it is too cramped for {USUAL_WIDTH} m; --width sets that"));
    set(path, width);
    width
}
