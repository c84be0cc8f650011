//! Finds and grades a track's bends. From the chase view a kink and a hairpin look alike until it is too late, so
//! the signs and the HUD say which is coming.

use super::{Side, Track};
use crate::math::{Fixed, fx};

/// Road that curves less than this, in 1/m, is no part of a bend: a radius of 300 m.
const STRAIGHT_ENOUGH: Fixed = Fixed::ratio(1, 300);
/// Curvature is averaged over this many sections on either side, so that one bend is not taken for several.
const SMOOTHING: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Lift off.
    Easy,
    /// Brake.
    Sharp,
    /// Brake hard.
    Hairpin,
}

#[derive(Clone, Copy, Debug)]
pub struct Bend {
    /// Where it starts, within the first lap.
    pub start: Fixed,
    /// Where it ends, which may be past the line.
    pub end: Fixed,
    pub side: Side,
    pub grade: Grade,
}

/// A section, with the curvature round about it.
struct Smoothed {
    index: i32,
    curvature: Fixed,
}

impl Smoothed {
    fn new(track: &Track, index: i32) -> Self {
        let near = index - SMOOTHING..=index + SMOOTHING;
        let sum = near.fold(Fixed::ZERO, |sum, near| sum + track.section(near).curvature);
        Self { index, curvature: sum / (2 * SMOOTHING + 1) }
    }

    /// The way that it bends, if it does.
    fn side(&self) -> Option<Side> {
        (self.curvature.abs() > STRAIGHT_ENOUGH).then(|| Side::of(self.curvature))
    }
}

pub fn find(track: &Track) -> Vec<Bend> {
    let indices = track.topology().indices();
    let side_at = |index: i32| Smoothed::new(track, index).side();

    // Starting where something changes keeps a bend over the line in one piece.
    let first = indices.clone().find(|&index| side_at(index) != side_at(index - 1)).unwrap_or(indices.start);
    let lap: Vec<Smoothed> = (first..).take(indices.len()).map(|index| Smoothed::new(track, index)).collect();
    let stretches = lap.chunk_by(|a, b| a.side() == b.side());
    let mut bends: Vec<Bend> = stretches.filter_map(|stretch| bend_of(stretch, track)).collect();
    bends.sort_by_key(|bend| bend.start);
    bends
}

/// A stretch that turns one way, if it deserves a warning.
fn bend_of(stretch: &[Smoothed], track: &Track) -> Option<Bend> {
    let mut turn = Fixed::ZERO;
    let mut sharpest = Fixed::ZERO;
    for section in stretch {
        turn += section.curvature.abs() * track.step();
        sharpest = sharpest.max(section.curvature.abs());
    }
    let start = track.in_lap(track.step() * stretch[0].index);
    Some(Bend {
        start,
        end: start + track.step() * stretch.len() as i32,
        side: stretch[0].side()?,
        grade: grade(Fixed::ONE / sharpest, turn)?,
    })
}

/// By the least radius in metres and the whole turn in radians. A slight turn can be cut, however tight it is.
fn grade(radius: Fixed, turn: Fixed) -> Option<Grade> {
    if radius < fx!(45) && turn > fx!(1.9) || radius < fx!(22) && turn > fx!(1) {
        Some(Grade::Hairpin)
    } else if radius < fx!(100) && turn > fx!(0.8) {
        Some(Grade::Sharp)
    } else {
        (radius < fx!(200) && turn > fx!(0.5)).then_some(Grade::Easy)
    }
}
