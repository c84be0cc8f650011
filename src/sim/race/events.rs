//! What happened in the last tick, and to whom.

use super::{EntrantId, Severity};
use crate::math::{Fixed, Ticks};
use crate::world::track::{ObstacleKind, Side};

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

/// A touch, as one car felt it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impact {
    pub severity: Severity,
    /// From 0 to 1.
    pub strength: Fixed,
    /// The side of the car that took it.
    pub side: Side,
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
    WallHit(Impact),
    /// Against another car.
    Bump(Impact),
    Knocked(ObstacleKind, Impact),
    TookOff,
    /// After a jump, or in a roll. With its strength, from 0 to 1.
    Landed(Fixed),
    Boost,
    NitroFired,
    /// The meter has filled another charge.
    NitroCharged,
    /// A hit has emptied a meter that had a charge in it.
    NitroSpilt,
    /// A drift has ended cleanly, and earned this much of a charge.
    DriftBanked(Fixed),
    /// A rank was gained.
    Overtake,
    /// A car was passed for the first time and without a touch, which earns nitro.
    CleanPass,
    Recovered,
    /// A motorist was passed at speed with little to spare.
    NearMiss,
    /// From the [`Motorist`](super::Motorist) with this number.
    Horn(u32),
    /// A trip's clock has gained this much, at a checkpoint.
    TimeAdded(Ticks),
    /// It has run out, and the engine is cut.
    TimeUp,
}

impl Event {
    /// Of a touch of any kind.
    pub fn impact(self) -> Option<Impact> {
        match self {
            Self::WallHit(impact) | Self::Bump(impact) | Self::Knocked(_, impact) => Some(impact),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Events(Vec<(EntrantId, Event)>);

impl Events {
    pub fn new(entrants: usize) -> Self {
        Self(Vec::with_capacity(entrants * ROOM_EACH))
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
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
