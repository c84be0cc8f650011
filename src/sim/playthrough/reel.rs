//! Seeking in a replay: bookmarks are left along it as it is first played, so that no part has to be played twice.

use super::{Bookmark, Playthrough};
use crate::math::Ticks;

/// However long the replay, there are no more than this, and they are no closer than this.
const MOST_BOOKMARKS: u32 = 64;
const LEAST_SPACING: Ticks = Ticks(240);

pub struct Reel {
    /// From the start, as far as the replay has been played.
    bookmarks: Vec<Bookmark>,
    spacing: Ticks,
}

impl Reel {
    /// For a replay that is at its start.
    pub fn new(replay: &Playthrough) -> Self {
        let spacing = Ticks(replay.final_age().0 / MOST_BOOKMARKS + 1).max(LEAST_SPACING);
        Self { bookmarks: vec![Bookmark::of(replay)], spacing }
    }

    /// Call it after each tick.
    pub fn note(&mut self, replay: &Playthrough) {
        if replay.age() == self.age_of(self.bookmarks.len()) {
            self.bookmarks.push(Bookmark::of(replay));
        }
    }

    /// Takes the replay toward an age, by no more than `most_ticks` of play. Returns whether it is there.
    pub fn wind(&mut self, replay: &mut Playthrough, age: Ticks, most_ticks: Ticks) -> bool {
        let nearest = ((age.0 / self.spacing.0) as usize).min(self.bookmarks.len() - 1);
        if !(self.age_of(nearest)..=age).contains(&replay.age()) {
            replay.return_to(&self.bookmarks[nearest]);
        }
        for _ in 0..(age - replay.age()).min(most_ticks).0 {
            replay.step(&[]);
            self.note(replay);
        }
        replay.age() == age
    }

    fn age_of(&self, bookmark: usize) -> Ticks {
        Ticks(self.spacing.0 * bookmark as u32)
    }
}
