//! Going back in a playthrough, and forward again.
//!
//! The rules cannot run backward. To reach a tick, a playthrough returns to a bookmark before it and plays on from there.
//! A bookmark holds the contest, but none of the logs that only ever grow. Those stay with the playthrough, which
//! retraces its recorded controls until it is told to forget them.

use super::{Pilot, Playthrough};
use crate::math::Ticks;
use crate::sim::race::{COUNTDOWN, Race};
use crate::sim::{Contest, Script};

/// One tick of a playthrough. It is of use only to that playthrough, or to a later clone of it.
pub struct Bookmark {
    contest: Contest,
    elapsed: Ticks,
}

impl Bookmark {
    fn new(mut contest: Contest, elapsed: Ticks) -> Self {
        if let Contest::Race(race) = &mut contest {
            race.shed_trails();
        }
        Self { contest, elapsed }
    }

    pub fn of(playthrough: &Playthrough) -> Self {
        Self::new(playthrough.contest.clone(), playthrough.elapsed)
    }

    /// At the start, with the room to be moved to any tick of a race without allocating.
    pub fn with_room_for(playthrough: &Playthrough) -> Self {
        Self::new(playthrough.contest.restarted(), Ticks(0))
    }

    pub fn move_to(&mut self, playthrough: &Playthrough) {
        copy_state(&mut self.contest, &playthrough.contest);
        self.elapsed = playthrough.elapsed;
    }

    /// Ticks since go.
    pub fn elapsed(&self) -> Ticks {
        self.elapsed
    }
}

impl Playthrough {
    /// Ticks since it was set up, which in a race is before go.
    pub fn age(&self) -> Ticks {
        self.contest.race().map_or(self.elapsed, Race::age)
    }

    /// Its age at go.
    pub fn lead_in(&self) -> Ticks {
        if self.contest.race().is_some() { COUNTDOWN } else { Ticks(0) }
    }

    /// The age at which a replay ends. Of any other pilot, only the limit is known.
    pub fn final_age(&self) -> Ticks {
        let lengths = self.logbooks.iter().map(|logbook| match &logbook.pilot {
            Pilot::Recording(script) => script.length(),
            Pilot::Paths(_, length) => *length,
            Pilot::Player | Pilot::Autopilot | Pilot::Script(_) => Script::LONGEST,
        });
        self.lead_in() + lengths.max().unwrap_or_default()
    }

    pub fn return_to(&mut self, bookmark: &Bookmark) {
        copy_state(&mut self.contest, &bookmark.contest);
        self.elapsed = bookmark.elapsed;
        for logbook in &mut self.logbooks {
            logbook.outcome = None;
        }
    }

    /// Undoes all that was done after this tick, so that the player can do otherwise. No later bookmark is of any use.
    pub fn forget_what_follows(&mut self) {
        self.is_rewound = true;
        for logbook in &mut self.logbooks {
            logbook.recorded.truncate(self.elapsed);
            logbook.path.truncate(self.elapsed);
        }
    }

    /// Whether any of it has been undone.
    pub fn is_rewound(&self) -> bool {
        self.is_rewound
    }
}

fn copy_state(to: &mut Contest, from: &Contest) {
    match (to, from) {
        (Contest::Race(to), Contest::Race(from)) => to.copy_state_from(from),
        (to, from) => to.clone_from(from),
    }
}
