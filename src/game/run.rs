//! A race together with whoever drives the player's car, and what came of it.

use std::sync::Arc;

use crate::math::{Digest, Millis, Ticks};
use crate::sim::race::{Race, Racer, Setup, Signal, Time};
use crate::sim::{Controls, Script};

/// Who fills the player's controls.
#[derive(Clone, Debug)]
pub enum Pilot {
    Player,
    Autopilot,
    Script(Arc<Script>),
}

/// How one car has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Showing {
    pub finish: Option<Time>,
    pub laps: Vec<Time>,
    pub wall_hits: u32,
}

impl Showing {
    fn of(racer: &Racer) -> Self {
        Self { finish: racer.progress.finish(), laps: racer.progress.laps().collect(), wall_hits: racer.scrape.hits }
    }
}

/// The result of a run, at its end or so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub player: Showing,
    /// The player's time.
    pub ticks: Ticks,
    pub time: Millis,
    pub checksum: Digest,
}

#[derive(Clone, Debug)]
pub struct Run {
    race: Race,
    pilot: Pilot,
    /// What a human player has done since go.
    recorded: Script,
    /// Kept from the tick at which the run was over. On screen the race goes on behind the banner.
    outcome: Option<Outcome>,
}

impl Run {
    pub fn new(setup: Setup, pilot: Pilot) -> Self {
        Self { race: Race::new(setup), pilot, recorded: Script::with_room(), outcome: None }
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn is_driven_by_the_player(&self) -> bool {
        matches!(self.pilot, Pilot::Player)
    }

    /// The same race and pilot, from the start.
    pub fn restarted(&self) -> Self {
        Self { race: self.race.restarted(), pilot: self.pilot.clone(), recorded: Script::with_room(), outcome: None }
    }

    /// A run that will do again just what this one has done.
    pub fn repeated(&self) -> Self {
        let pilot = if self.is_driven_by_the_player() {
            Pilot::Script(Arc::new(self.recorded.clone()))
        } else {
            self.pilot.clone()
        };
        Self { pilot, ..self.restarted() }
    }

    /// One tick. `keys` counts only if the player is driving.
    pub fn tick(&mut self, keys: Controls) {
        if self.outcome.is_none() && self.is_over() {
            self.outcome = Some(self.outcome());
        }
        let started = self.race.signal() == Signal::Go;
        let controls = match &self.pilot {
            Pilot::Player => keys,
            Pilot::Autopilot => self.race.autopilot(),
            Pilot::Script(script) if started => script.controls(self.race.clock()),
            Pilot::Script(_) => Controls::default(),
        };
        if started && self.outcome.is_none() && self.is_driven_by_the_player() {
            self.recorded.push(Ticks(1), controls);
        }
        self.race.step(controls);
    }

    /// Whether the race has started and its clock shows `time` or more.
    pub fn has_reached(&self, time: Ticks) -> bool {
        self.race.signal() == Signal::Go && self.race.clock() >= time
    }

    /// Whether the player has finished, or the script or the longest allowed time has run out.
    pub fn is_over(&self) -> bool {
        let end = if let Pilot::Script(script) = &self.pilot { script.length() } else { Script::LONGEST };
        self.race.player().finished() || self.has_reached(end)
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome.clone().unwrap_or_else(|| {
            let player = Showing::of(self.race.player());
            let ticks = player.finish.map_or(self.race.clock(), |finish| finish.ticks);
            Outcome { player, ticks, time: self.race.time(), checksum: self.race.checksum() }
        })
    }
}
