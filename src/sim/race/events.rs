//! What happened in the last tick, and to whom.

use super::EntrantId;
use crate::math::Fixed;

/// Room for each entrant's events of a busy tick, so that a race allocates nothing.
const ROOM_EACH: usize = 8;

/// The start lights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Dark,
    Ready,
    Set,
    Go,
}

/// Something that happened to an entrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Signal(Signal),
    Checkpoint,
    /// `best` if it beat the earlier laps of the race; `last` if it was the finish.
    Lap {
        best: bool,
        last: bool,
    },
    /// With its strength, from 0 to 1.
    WallHit(Fixed),
    /// Against another car, likewise.
    Bump(Fixed),
    Boost,
    /// A rank was gained.
    Overtake,
    Recovered,
}

#[derive(Clone, Debug)]
pub struct Events(Vec<(EntrantId, Event)>);

impl Events {
    pub fn new(entrants: usize) -> Self {
        Self(Vec::with_capacity(entrants * ROOM_EACH))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Notes an event, or an `Option` of one.
    pub fn note(&mut self, id: EntrantId, event: impl Into<Option<Event>>) {
        if let Some(event) = event.into() {
            self.0.push((id, event));
        }
    }

    /// In the order that they happened.
    pub fn of(&self, id: EntrantId) -> impl Iterator<Item = Event> {
        self.0.iter().filter(move |(whose, _)| *whose == id).map(|(_, event)| *event)
    }
}
