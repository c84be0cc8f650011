//! From one line of a file to a track that is fit to race.
//!
//! ```text
//! cleaned   globe ─► strays ─► noise, stops ─► laps ─► loop or open        what the road really is
//! sized     scale, and width
//! shaped    spacing ◄─► bends ─► heights ─► ends                           what the game needs of it
//! written   points ─► the caller's check; if that finds fault, it is shaped again with more care
//! ```
//!
//! Each step that changes something says so, with figures.

mod bends;
mod ends;
mod globe;
mod grid;
mod heights;
mod laps;
mod noise;
mod path;
mod points;
mod size;
mod spacing;
mod stops;
mod strays;

use std::ops::RangeInclusive;

use self::grid::Grid;
use self::noise::Noise;
use self::path::Path;
use super::counted;
use super::lines::{Line, Lines, Units};
use crate::math::Fixed;
use crate::world::track::Draft;
use crate::world::{Library, Problem};

/// The lengths that may be asked for, in metres.
pub const LENGTHS: RangeInclusive<f64> = 100.0..=100_000.0;
/// Of a drawing, unless another is asked for.
const USUAL_LENGTH: f64 = 3000.0;
/// A line that stays within this many metres goes nowhere.
const LEAST_EXTENT: f64 = 15.0;
/// Nor does one that is this many times as long as the diagonal round it.
const MOST_TANGLED: f64 = 300.0;
/// Between samples, in metres: while cleaning, unless that makes more than the most; and while shaping.
const FINE_STEP: f64 = 2.0;
const MOST_SAMPLES: f64 = 300_000.0;
const STEP: f64 = 3.0;
/// Bends are opened to this radius, in metres. A track may have 4, but the cars turn no tighter than 6.
const LEAST_RADIUS: f64 = 6.5;
/// Opening bends crowds the road, and moving it apart makes bends, so they take turns this many times.
const SHAPING_ROUNDS: usize = 4;
/// A line goes out and back if this share of it lies on itself.
const OUT_AND_BACK_SHARE: f64 = 0.85;
/// Shaping is tried this many times, each with more care than the last.
const ATTEMPTS: u32 = 4;
/// A race has as many laps as come nearest to this many metres, up to the most.
const RACE_LENGTH: f64 = 9000.0;
const MOST_LAPS: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Open,
    Loop,
}

/// What is left out goes by the file. Measures are in metres.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub shape: Option<Shape>,
    pub length: Option<f64>,
    pub width: Option<f64>,
    /// The part of the line to keep, measured along it.
    pub from: Option<f64>,
    pub to: Option<f64>,
    pub is_flat: bool,
    pub is_reversed: bool,
    pub name: Option<String>,
    pub theme: Option<String>,
}

/// Gives the warnings of a track's text, or its problem.
pub type Check<'a> = &'a dyn Fn(&str) -> Result<Vec<Problem>, Problem>;

pub struct Road {
    /// Of the track's file.
    pub text: String,
    pub is_open: bool,
    pub points: usize,
    /// In metres, like the rest.
    pub length: f64,
    /// From the lowest point to the highest.
    pub rise: f64,
    /// How far the road ever is from the line, once that is cleaned and scaled.
    pub furthest: f64,
    pub changes: Vec<String>,
    pub warnings: Vec<Problem>,
}

impl Road {
    /// From the line at `index`. It has passed the `check`, and with no warning if that could be done.
    pub fn make(
        lines: &Lines,
        index: usize,
        options: &Options,
        library: &Library,
        check: Check<'_>,
    ) -> Result<Self, Problem> {
        let refusal = |cause: String| Problem::in_file(&lines.file, cause);
        let mut changes = Vec::new();
        let line = cleaned(&lines.all[index], lines.units, options, &mut changes).map_err(refusal)?;
        let wanted = options.length.or((lines.units == Units::Drawing).then_some(USUAL_LENGTH));
        let mut sized = size::scaled(&line, wanted, &mut changes);
        if sized.path.bounds().diagonal() < sized.path.length() / MOST_TANGLED {
            return Err(refusal("there is no road in this file: the line is all one tangle".to_owned()));
        }
        let width = size::set_width(&mut sized.path, options.width, &mut changes);

        let attempt = |care: u32| {
            let mut road = Self::shaped(&sized, width, care, options, library).map_err(Problem::new)?;
            road.warnings = check(&road.text)?;
            road.changes.splice(0..0, changes.iter().cloned());
            Ok::<Self, Problem>(road)
        };
        let mut best = attempt(0);
        for care in 1..ATTEMPTS {
            if best.as_ref().is_ok_and(|road| road.warnings.is_empty()) {
                break;
            }
            let faults = |road: &Result<Self, Problem>| road.as_ref().map_or(usize::MAX, |road| road.warnings.len());
            best = std::cmp::min_by_key(best, attempt(care), faults);
        }
        best.map_err(|problem| refusal(format!("no track can be made of this line; try a part of it ({problem})")))
    }

    /// The more `care`, the wider its bends and margins.
    fn shaped(
        sized: &size::Scaled,
        width: f64,
        care: u32,
        options: &Options,
        library: &Library,
    ) -> Result<Self, String> {
        let mut changes = Vec::new();
        let mut path = sized.path.clone();
        let radius = LEAST_RADIUS * (1.0 + f64::from(care) / 4.0);
        make_room(&mut path, radius, &mut changes);
        let furthest = Grid::of(&sized.path).furthest_of(&path);
        sized.restore_length(&mut path, &mut changes);
        heights::make_drivable(&mut path, options.is_flat, &mut changes);
        ends::place(&mut path, care, &mut changes);

        let settings = Draft {
            name: options.name.clone(),
            theme: options.theme.clone(),
            laps: (RACE_LENGTH / path.length()).round().clamp(1.0, MOST_LAPS) as u32,
            width: tenths(width),
            is_open: !path.is_loop,
            ..Draft::default()
        };
        let fitted = points::fit(&path, settings, library)?;
        let heights = || fitted.draft.points.iter().map(|point| point.height);
        Ok(Self {
            text: fitted.draft.text(),
            is_open: !path.is_loop,
            points: fitted.draft.points.len(),
            length: fitted.length,
            rise: metres(heights().max().unwrap_or_default() - heights().min().unwrap_or_default()),
            furthest: furthest + fitted.error,
            changes,
            warnings: Vec::new(),
        })
    }
}

/// Leaves no bend tighter than `radius`, and as far as it can no tarmac on other tarmac.
fn make_room(path: &mut Path, radius: f64, changes: &mut Vec<String>) {
    let length = path.length();
    let crowded = spacing::crowded_length(path);
    if crowded > length * OUT_AND_BACK_SHARE {
        let turn = length / 2.0;
        changes.push(format!("laid the way back beside the way out; --to {turn:.0} keeps only the way out"));
    } else if crowded > 0.0 {
        changes.push(format!("moved apart {crowded:.0} m of road that lay on the road coming the other way"));
    }
    let tight = bends::count_tighter(path, radius);
    if tight > 0 {
        changes.push(format!("opened {} to a radius of {radius:.1} m", counted(tight, "tight bend")));
    }
    for _ in 0..SHAPING_ROUNDS {
        let has_moved = spacing::move_apart(path);
        bends::open(path, radius);
        if !has_moved {
            break;
        }
    }
}

/// The road that a line stands for, in metres, without the accidents of its recording.
fn cleaned(line: &Line, units: Units, options: &Options, changes: &mut Vec<String>) -> Result<Path, String> {
    let mut fixes = line.fixes.clone();
    if options.is_reversed {
        fixes.reverse();
    }
    match units {
        Units::Degrees => globe::project(&mut fixes, changes),
        Units::Metres => {}
        Units::Drawing => {
            let scale = options.length.unwrap_or(USUAL_LENGTH).max(USUAL_LENGTH) / line.length(units);
            fixes.iter_mut().for_each(|fix| fix.at = fix.at * scale);
        }
    }
    fixes.dedup_by_key(|fix| fix.at);
    if units != Units::Drawing {
        strays::remove(&mut fixes, changes);
    }
    let recorded = Path { samples: heights::samples_of(&fixes, changes), is_loop: false };
    let recorded_length = recorded.length();
    let noise = Noise::of(&recorded);
    let steadied = noise.averaged(&recorded);
    let has_extent = |path: &Path| path.bounds().diagonal() >= LEAST_EXTENT;
    let nowhere = || format!("there is no road in this file: the line stays within {LEAST_EXTENT} m of one place");
    if !has_extent(&steadied) {
        return Err(nowhere());
    }

    let step = FINE_STEP.max(steadied.length() / MOST_SAMPLES);
    let untangled = stops::untangled(steadied.curved(step), changes);
    let mut path = noise.smoothed(untangled);
    if noise.is_worth_telling() {
        let length = path.length();
        changes.push(format!(
            "smoothed out about {:.1} m of noise; the line was {recorded_length:.0} m long with it, and is {length:.0} m",
            noise.spread
        ));
    }
    if options.from.is_some() || options.to.is_some() {
        path = laps::part(&path, options.from, options.to, changes)?;
    }
    if !has_extent(&path) {
        return Err(nowhere());
    }
    let longest_side = recorded.sides().fold(0.0, f64::max);
    Ok(laps::closed_or_open(path, options.shape, longest_side, changes))
}

/// Rounded, so that it is short in a file.
fn tenths(metres: f64) -> Fixed {
    Fixed::ratio((metres * 10.0).round() as i64, 10)
}

fn metres(fixed: Fixed) -> f64 {
    fixed.to_bits() as f64 / Fixed::ONE.to_bits() as f64
}
