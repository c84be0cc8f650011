//! What lies between two road lines: which two a depth is between, and where the road's centre is there.

use super::lines::EyePoint;
use crate::math::{Fixed, fx};

/// A limit that keeps the guess at an index from overflowing, when stations lie very close together.
const MOST_PER_METRE: Fixed = fx!(100);

/// Where a depth lies among the lines.
#[derive(Clone, Copy, Debug)]
pub struct Between {
    /// The index of the line before it.
    near: usize,
    /// How far it lies toward the next, from 0 to 1. It is negative before the first line.
    pub share: Fixed,
}

impl Between {
    /// The entries before and after it, in a list that has one for each line.
    #[inline]
    pub fn ends<T>(self, list: &[T]) -> [&T; 2] {
        list[self.near..].first_chunk().expect("a line follows").each_ref()
    }
}

/// The depths from one line up to the next.
#[derive(Clone, Copy, Debug)]
struct Gap {
    start: Fixed,
    length: Fixed,
    /// One over the length, so that a look-up needs no division.
    per_metre: Fixed,
}

impl Gap {
    #[inline]
    fn end(&self) -> Fixed {
        self.start + self.length
    }
}

/// Finds a depth among the lines. Every row and every sprite asks, so it seldom searches and never divides.
#[derive(Debug, Default)]
pub struct DepthIndex {
    gaps: Vec<Gap>,
    /// On average.
    gaps_per_metre: Fixed,
}

impl DepthIndex {
    pub fn clear(&mut self) {
        self.gaps.clear();
    }

    /// `depths` are those of the lines, and must increase.
    pub fn rebuild(&mut self, mut depths: impl Iterator<Item = Fixed>) {
        self.clear();
        let Some(first) = depths.next() else { return };
        let mut start = first;
        let mut length = Fixed::ZERO;
        let mut per_metre = Fixed::ZERO;
        for end in depths {
            // Lines are nearly always evenly spaced, and then one division serves them all.
            if end - start != length {
                length = end - start;
                per_metre = Fixed::ONE / length;
            }
            self.gaps.push(Gap { start, length, per_metre });
            start = end;
        }
        self.gaps_per_metre = (Fixed::int(self.gaps.len() as i32) / (start - first)).min(MOST_PER_METRE);
    }

    /// `None` before the first line, and from the last one on.
    #[inline(always)]
    pub fn find(&self, depth: Fixed) -> Option<Between> {
        let past_first = depth - self.gaps.first()?.start;
        if past_first < Fixed::ZERO {
            return None;
        }
        // The guess is right if the lines are evenly spaced.
        let guess = (past_first * self.gaps_per_metre).floor() as usize;
        let near = match self.gaps.get(guess) {
            Some(gap) if (gap.start..gap.end()).contains(&depth) => guess,
            _ => self.gaps.partition_point(|gap| gap.end() <= depth),
        };
        let gap = self.gaps.get(near)?;
        Some(Between { near, share: (depth - gap.start) * gap.per_metre })
    }

    /// As [`find`](Self::find), but the first gap is carried on backward for a depth before it.
    #[inline(always)]
    pub fn find_or_extend(&self, depth: Fixed) -> Option<Between> {
        let first = self.gaps.first()?;
        if depth < first.start {
            return Some(Between { near: 0, share: (depth - first.start) * first.per_metre });
        }
        self.find(depth)
    }

    /// As [`find`](Self::find), but a depth before the first line counts as that line's.
    pub fn find_or_first(&self, depth: Fixed) -> Option<Between> {
        self.find(depth.max(self.gaps.first()?.start))
    }

    /// How far `depth` lies from the line at index `near` toward the next, held between 0 and 1.
    #[inline(always)]
    pub fn share_past(&self, near: usize, depth: Fixed) -> Fixed {
        let gap = &self.gaps[near];
        let metres = (depth - gap.start).clamp(Fixed::ZERO, gap.length);
        (metres * gap.per_metre).min(Fixed::ONE)
    }
}

/// The road's centre from one line to the next, seen from above. Joined by straight lines, a hairpin would show its
/// corners.
///
/// ```text
/// start ●─ ─ ─ ─ ─┬─ ─ ─ ─ ─● end      The sweep changes evenly, so its sum is a parabola. At a share t of
///         ‾ - . _ │ _ . - ‾            the way, that lies  turn × length / 2 × t × (1 − t)  outside the chord.
///                 ‾
/// ```
pub struct Parabola {
    /// Metres to the right, at the near line and at the far one.
    pub start: Fixed,
    pub end: Fixed,
    /// How much the sweep grows by.
    pub turn: Fixed,
    /// Metres from one line to the other.
    pub length: Fixed,
}

impl Parabola {
    #[inline]
    pub fn through(near: &EyePoint, far: &EyePoint) -> Self {
        Self { start: near.right, end: far.right, turn: far.sweep - near.sweep, length: far.depth - near.depth }
    }

    /// Metres to the right, `share` of the way along.
    #[inline]
    pub fn at(&self, share: Fixed) -> Fixed {
        let bow = self.turn * self.length / 2;
        // The chord less the bow, with one multiplication fewer.
        self.start.lerp(self.end - bow * (Fixed::ONE - share), share)
    }
}
