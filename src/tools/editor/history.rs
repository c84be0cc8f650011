//! Undo and redo, as whole drafts.

use std::collections::VecDeque;

use crate::world::track::Draft;

/// The oldest snapshots are forgotten when all of them hold more points and pictures than this, which is about 100 MB.
const MOST_POINTS: usize = 500_000;

/// All that undoing brings back.
pub struct Snapshot {
    pub draft: Draft,
    /// The index of the point that was selected.
    pub selected: usize,
    pub selected_picture: Option<usize>,
}

#[derive(Default)]
pub struct History {
    /// Oldest first.
    done: VecDeque<Snapshot>,
    undone: Vec<Snapshot>,
}

impl History {
    /// Notes how things stood before a change.
    pub fn remember(&mut self, before: Snapshot) {
        self.undone.clear();
        self.done.push_back(before);
        while self.points_held() > MOST_POINTS {
            self.done.pop_front();
        }
    }

    /// Trades how things stand `now` for how they stood before the last change.
    pub fn undo(&mut self, now: Snapshot) -> Option<Snapshot> {
        let earlier = self.done.pop_back()?;
        self.undone.push(now);
        Some(earlier)
    }

    /// Trades how things stand `now` for how they stood before the last undo.
    pub fn redo(&mut self, now: Snapshot) -> Option<Snapshot> {
        let later = self.undone.pop()?;
        self.done.push_back(now);
        Some(later)
    }

    fn points_held(&self) -> usize {
        self.done.iter().map(|snapshot| snapshot.draft.points.len() + snapshot.draft.pictures.len()).sum()
    }
}
