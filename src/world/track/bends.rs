//! Finds and grades a track's bends. From the chase view a kink and a hairpin look alike until it is too late, so
//! the signs and the HUD say which is coming.
//!
//! They must never disagree, so bends that turn opposite ways take turns. Each is signed along a stretch of road that
//! it does not share with the other:
//!
//! ```text
//!   road      ───────╮ left ╰──╮ right ╰────────
//!   boards      < < < < <  > > > > > > >
//!   signed  ────────────┤├─────────────┤
//! ```

use std::ops::Range;

use super::{Side, Track};
use crate::math::{Fixed, fx};

/// Road that curves less than this, in 1/m, is no part of a bend: a radius of 300 m.
const STRAIGHT_ENOUGH: Fixed = Fixed::ratio(1, 300);
/// Curvature is averaged over this many sections on either side, so that one bend is not taken for several.
const SMOOTHING: i32 = 4;
/// Nothing tells of a bend more than this many metres before it.
const LONGEST_NOTICE: Fixed = fx!(400);
/// A bend's signs end this many metres before one that turns the other way, but not before its own middle.
const CONTRARY_NOTICE: Fixed = fx!(55);
/// Boards start this many metres before a bend.
const BOARDS_LEAD: Fixed = fx!(40);
/// Metres between boards, on an easy bend and on any other.
const EASY_BOARD_SPACING: Fixed = fx!(22);
const SHARP_BOARD_SPACING: Fixed = fx!(11);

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
    /// The metres before its start, and after its start, in which it is signed.
    signed_before: Fixed,
    signed_after: Fixed,
}

impl Bend {
    pub(super) fn moved_on(&self, metres: Fixed) -> Self {
        Self { start: self.start + metres, end: self.end + metres, ..*self }
    }

    /// Where a sign or the HUD may point its way, in metres past its start.
    pub fn signed(&self) -> Range<Fixed> {
        -self.signed_before..self.signed_after
    }

    /// Where its boards of chevrons stand, from the last back to the first.
    pub fn boards(&self) -> impl Iterator<Item = Fixed> {
        let spacing = if self.grade > Grade::Easy { SHARP_BOARD_SPACING } else { EASY_BOARD_SPACING };
        let first = self.start - self.signed_before.min(BOARDS_LEAD);
        let last = self.start + self.signed_after;
        (0..).map(move |count| last - spacing * count).take_while(move |&along| along > first)
    }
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
    end_signs_before_contrary_bends(&mut bends, track);
    start_signs_after_contrary_bends(&mut bends, track);
    bends
}

fn end_signs_before_contrary_bends(bends: &mut [Bend], track: &Track) {
    for index in 0..bends.len() {
        let next = bends[(index + 1) % bends.len()];
        let bend = &mut bends[index];
        let to_next = track.distance_ahead(bend.start, next.start);
        if next.side != bend.side && to_next > Fixed::ZERO {
            let length = bend.end - bend.start;
            bend.signed_after = (to_next - CONTRARY_NOTICE).clamp(length / 2, length);
        }
    }
}

fn start_signs_after_contrary_bends(bends: &mut [Bend], track: &Track) {
    for index in 0..bends.len() {
        let bend = bends[index];
        let (before, round_the_lap) = bends.split_at(index);
        let mut backward = before.iter().rev().chain(round_the_lap.iter().rev());
        let Some(contrary) = backward.find(|other| other.side != bend.side) else { continue };
        let since_its_signs = track.distance_ahead(contrary.start + contrary.signed_after, bend.start);
        if since_its_signs > Fixed::ZERO {
            bends[index].signed_before = since_its_signs.min(LONGEST_NOTICE);
        }
    }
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
    let length = track.step() * stretch.len() as i32;
    Some(Bend {
        start,
        end: start + length,
        side: stretch[0].side()?,
        grade: grade(Fixed::ONE / sharpest, turn)?,
        signed_before: LONGEST_NOTICE,
        signed_after: length,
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
