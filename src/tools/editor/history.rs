//! Undo and redo, as whole drafts. Each is kept with the point that was selected.

use std::collections::VecDeque;

use crate::world::track::Draft;

/// The oldest steps are forgotten when all of them hold more points than this, which is about 40 MB.
const MOST_POINTS: usize = 500_000;

type Step = (Draft, usize);

#[derive(Default)]
pub struct History {
    done: VecDeque<Step>,
    undone: Vec<Step>,
}

impl History {
    /// Notes how things stood before a change.
    pub fn remember(&mut self, before: Step) {
        self.undone.clear();
        self.done.push_back(before);
        while self.done.iter().map(|(draft, _)| draft.points.len()).sum::<usize>() > MOST_POINTS {
            self.done.pop_front();
        }
    }

    pub fn undo(&mut self, now: Step) -> Option<Step> {
        self.done.pop_back().inspect(|_| self.undone.push(now))
    }

    pub fn redo(&mut self, now: Step) -> Option<Step> {
        self.undone.pop().inspect(|_| self.done.push_back(now))
    }
}
