//! Whether a road closes on itself. Nothing outside `track` knows: it asks the questions that are answered here.
//!
//! ```text
//!  a ring        0 ──────────────── length = 0 ──────────────── …      `along` keeps counting over laps
//!  an open road       ├── grid ── 0 ──────────────── length ── run-off ──┤
//! ```

use std::ops::Range;

use super::{Section, Track};
use crate::math::Fixed;

/// How a list of samples along a road is numbered, and what lies past its ends.
#[derive(Clone, Copy, Debug)]
pub struct Topology {
    /// The number of the list's first sample.
    first: i32,
    count: i32,
    is_open: bool,
}

impl Topology {
    pub(super) fn new(first: i32, count: usize, is_open: bool) -> Self {
        Self { first, count: count as i32, is_open }
    }

    /// For another list along the same road, of `count` samples that are numbered from 0.
    pub fn resampled(self, count: usize) -> Self {
        Self::new(0, count, self.is_open)
    }

    /// For the same list end for end, in which sample `index` has the number `sum` less `index`.
    pub(super) fn reflected(self, sum: i32) -> Self {
        let last = self.first + self.count - 1;
        if self.is_open { Self { first: sum - last, ..self } } else { self }
    }

    /// The number of each sample, once.
    pub fn indices(self) -> Range<i32> {
        self.first..self.first + self.count
    }

    /// Where sample `index` is kept in the list. A ring repeats; past the end of an open road, it is the end's.
    #[inline]
    pub fn slot(self, index: i32) -> usize {
        let from_first = index - self.first;
        if (0..self.count).contains(&from_first) {
            return from_first as usize;
        }
        let slot = if self.is_open { from_first.clamp(0, self.count - 1) } else { from_first.rem_euclid(self.count) };
        slot as usize
    }

    /// Whether there is a sample with this number. On a ring there always is.
    pub fn contains(self, index: i32) -> bool {
        !self.is_open || self.indices().contains(&index)
    }

    /// How many gaps lie between the samples. A ring has one more, from the last to the first.
    pub(super) fn gaps(self) -> i32 {
        self.count - i32::from(self.is_open)
    }
}

/// A value for each section of a track, looked up by any index as [`Track::section`] is.
#[derive(Clone, Debug)]
pub struct PerSection<T> {
    values: Vec<T>,
    topology: Topology,
}

impl<T> std::ops::Index<i32> for PerSection<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: i32) -> &T {
        &self.values[self.topology.slot(index)]
    }
}

impl<T> std::ops::IndexMut<i32> for PerSection<T> {
    fn index_mut(&mut self, index: i32) -> &mut T {
        &mut self.values[self.topology.slot(index)]
    }
}

/// One of a list of things that stand in order along a lap, as [`Track::count_on`] reaches it.
#[derive(Clone, Copy, Debug)]
pub struct Reached {
    /// In the list.
    pub index: usize,
    /// The metres to add to its `along`: a lap's length if the count went on over the line.
    pub shift: Fixed,
}

impl Track {
    /// How its sections are numbered.
    pub fn topology(&self) -> Topology {
        self.topology
    }

    /// Whether it has two ends, and is not a ring.
    pub fn is_open(&self) -> bool {
        self.topology.is_open
    }

    /// A table of what `value` gives for the index of each section.
    pub fn per_section<T>(&self, value: impl FnMut(i32) -> T) -> PerSection<T> {
        PerSection { values: self.topology.indices().map(value).collect(), topology: self.topology }
    }

    /// The `along` of all the road, once: a lap, or an open road with its grid and its run-off.
    pub fn extent(&self) -> Range<Fixed> {
        let first = self.topology.first;
        self.step * first..self.step * (first + self.topology.gaps())
    }

    /// Those from the start to the finish: all but an open road's grid and run-off.
    pub fn raced_sections(&self) -> &[Section] {
        if !self.topology.is_open {
            return &self.sections;
        }
        &self.sections[self.topology.slot(0)..=self.topology.slot(self.sections_in_a_lap())]
    }

    /// Whether a section lies between the start and the finish.
    pub fn is_raced(&self, index: i32) -> bool {
        !self.topology.is_open || (0..self.sections_in_a_lap()).contains(&index)
    }

    /// The same spot as `along`, within the [`extent`](Self::extent) if there is road there.
    #[inline]
    pub fn in_lap(&self, along: Fixed) -> Fixed {
        let is_there_already = self.topology.is_open || (Fixed::ZERO..self.length).contains(&along);
        if is_there_already { along } else { along.rem_euclid(self.length) }
    }

    /// The metres to drive from `from` to `to`. Only on an open road can that be negative.
    #[inline]
    pub fn distance_ahead(&self, from: Fixed, to: Fixed) -> Fixed {
        self.in_lap(to - from)
    }

    /// The same, except that what is at most `behind` metres behind stays there, and is not a lap ahead.
    #[inline]
    pub fn distance_looking_back(&self, from: Fixed, to: Fixed, behind: Fixed) -> Fixed {
        self.distance_ahead(from - behind, to) - behind
    }

    /// The metres from `from` to `to` by the shorter way; negative if that is backward.
    pub fn distance_between(&self, from: Fixed, to: Fixed) -> Fixed {
        self.distance_looking_back(from, to, self.length / 2)
    }

    /// The most metres of road that can lie between two places, by the shorter way.
    pub fn furthest_apart(&self) -> Fixed {
        if self.topology.is_open { self.extent().end - self.extent().start } else { self.length / 2 }
    }

    /// What lies ahead, or behind. Of `count` things that stand in order along a lap, this is the one that is
    /// `steps` on from the one at `index`, up to once round. There is none past the end of an open road.
    #[inline]
    pub fn count_on(&self, index: usize, steps: i32, count: usize) -> Option<Reached> {
        let count = count as i32;
        let counted = index as i32 + steps;
        let laps = i32::from(counted >= count) - i32::from(counted < 0);
        if count == 0 || laps != 0 && self.topology.is_open {
            return None;
        }
        Some(Reached { index: (counted - laps * count) as usize, shift: self.length * laps })
    }

    /// How far a point is past the end of the road, if it is: negative before the beginning.
    #[inline]
    pub fn overrun(&self, along: Fixed) -> Option<Fixed> {
        if !self.topology.is_open {
            return None;
        }
        let extent = self.extent();
        let past = along - along.clamp(extent.start, extent.end);
        (past != Fixed::ZERO).then_some(past)
    }

    /// The `along` at which the road stops, unless it goes round again.
    pub fn road_end(&self) -> Option<Fixed> {
        self.topology.is_open.then(|| self.extent().end)
    }

    /// The `along` at which each lap starts that has road between `from` and `to`, near to far. An open road has one.
    pub fn lap_starts(&self, from: Fixed, to: Fixed) -> impl DoubleEndedIterator<Item = Fixed> + use<> {
        let length = self.length;
        let first = from - self.in_lap(from);
        let lines_crossed = ((to - first) / length).floor().max(0) as u32;
        let laps = self.possible_laps(lines_crossed + 1) as i32;
        (0..laps).map(move |lap| first + length * lap)
    }

    /// The `along` of each chequered line. A ring starts and finishes at the same one.
    pub fn chequered_lines(&self) -> impl Iterator<Item = Fixed> + use<> {
        let is_on_the_road = |along: &Fixed| self.overrun(*along).is_none();
        let start = Some(Fixed::ZERO).filter(is_on_the_road);
        let finish = self.topology.is_open.then_some(self.length).filter(is_on_the_road);
        start.into_iter().chain(finish)
    }

    /// How many laps a race has that is asked to have `wanted`. An open road can be driven only once.
    pub fn possible_laps(&self, wanted: u32) -> u32 {
        if self.topology.is_open { 1 } else { wanted }
    }
}
