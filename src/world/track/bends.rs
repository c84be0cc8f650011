//! Finds and grades a track's bends. From the chase view a kink and a hairpin look alike until it is too late, so
//! the signs and the HUD say which is coming.

use super::{Section, Side};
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

pub fn find(sections: &[Section], step: Fixed) -> Vec<Bend> {
    let count = sections.len() as i32;
    let curvature = |index: i32| {
        let near =
            (index - SMOOTHING..=index + SMOOTHING).map(|near| sections[near.rem_euclid(count) as usize].curvature);
        near.fold(Fixed::ZERO, |sum, curvature| sum + curvature) / (2 * SMOOTHING + 1)
    };
    let side = |curvature: Fixed| (curvature.abs() > STRAIGHT_ENOUGH).then(|| Side::of(curvature));

    // Starting where something changes keeps a bend over the line in one piece.
    let first = (0..count).find(|&index| side(curvature(index)) != side(curvature(index - 1))).unwrap_or(0);
    let lap: Vec<(i32, Fixed)> = (first..first + count).map(|index| (index, curvature(index))).collect();
    let mut bends: Vec<Bend> = lap
        .chunk_by(|a, b| side(a.1) == side(b.1))
        .filter_map(|run| {
            let (turn, sharpest) = run
                .iter()
                .fold((Fixed::ZERO, Fixed::ZERO), |(turn, most), (_, c)| (turn + c.abs() * step, most.max(c.abs())));
            let start = step * (run[0].0 % count);
            let grade = grade(Fixed::ONE / sharpest, turn)?;
            Some(Bend { start, end: start + step * run.len() as i32, side: side(run[0].1)?, grade })
        })
        .collect();
    bends.sort_by_key(|bend| bend.start);
    bends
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
