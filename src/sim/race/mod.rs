//! A race: ready, set, go, and then laps until the finish.

mod assist;
mod car;
mod driver;
mod line;
mod progress;
mod racer;
mod wall;

use std::sync::Arc;

pub use car::{HALF_LENGTH, HALF_WIDTH};
use driver::Course;
use line::RacingLine;
pub use progress::Time;
pub use racer::Racer;

use super::Controls;
use crate::math::{Digest, Fixed, Millis, Ticks, fx};
use crate::world::{CarSpec, Kind, Library, Problem, Track};

/// How long ready and set each last.
pub const BEAT: Ticks = Ticks(96);
/// The wait for go: a moment to look round, then ready, then set.
const COUNTDOWN: Ticks = Ticks(2 * BEAT.0 + 48);
/// How far behind the line the first car stands, in metres.
const POLE: Fixed = fx!(14);
/// The share of the car's grip and brakes that the autopilot uses.
const AUTOPILOT_DARING: Fixed = fx!(0.94);

/// Everything that decides a race, other than the player's controls.
#[derive(Clone, Debug)]
pub struct Setup {
    pub track: Arc<Track>,
    pub car: Arc<CarSpec>,
    /// The place of the player's paint among the car's.
    pub paint: usize,
    pub laps: u32,
    pub assist: bool,
}

impl Setup {
    /// The track's own number of laps, in the first car's first paint, with the assist on.
    pub fn usual(track: Arc<Track>, library: &Library) -> Result<Self, Problem> {
        let car = Arc::new(library.car(library.ids(Kind::Car)[0])?);
        Ok(Self { laps: track.laps, track, car, paint: 0, assist: true })
    }
}

/// The start lights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Dark,
    Ready,
    Set,
    Go,
}

/// Something that happened to the player in the last tick.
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
    Recovered,
}

#[derive(Clone, Debug)]
pub struct Race {
    setup: Setup,
    line: Arc<RacingLine>,
    player: Racer,
    /// Ticks until go.
    countdown: Ticks,
    /// Ticks since go.
    clock: Ticks,
    events: Vec<Event>,
}

impl Race {
    pub fn new(setup: Setup) -> Self {
        Self::on_line(Arc::new(RacingLine::new(&setup.track)), setup)
    }

    /// The same race from the start.
    pub fn restarted(&self) -> Self {
        Self::on_line(self.line.clone(), self.setup.clone())
    }

    fn on_line(line: Arc<RacingLine>, setup: Setup) -> Self {
        let track = &*setup.track;
        let pole = track.place(-POLE, Fixed::ZERO);
        let player = Racer::new(setup.car.clone(), pole, setup.laps, AUTOPILOT_DARING, Course { track, line: &line });
        Self { setup, line, player, countdown: COUNTDOWN, clock: Ticks(0), events: Vec::with_capacity(8) }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn track(&self) -> &Track {
        &self.setup.track
    }

    pub fn player(&self) -> &Racer {
        &self.player
    }

    /// Ticks since go.
    pub fn clock(&self) -> Ticks {
        self.clock
    }

    /// Ticks since the race was set up.
    pub fn age(&self) -> Ticks {
        COUNTDOWN - self.countdown + self.clock
    }

    pub fn line(&self) -> &RacingLine {
        &self.line
    }

    /// The player's time: the clock, stopped at their finish.
    pub fn time(&self) -> Millis {
        self.player.progress.finish().map_or(self.clock.into(), |finish| finish.exact)
    }

    pub fn signal(&self) -> Signal {
        match self.countdown.0.div_ceil(BEAT.0) {
            0 => Signal::Go,
            1 => Signal::Set,
            2 => Signal::Ready,
            _ => Signal::Dark,
        }
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What the autopilot would do with the player's car in the next tick.
    pub fn autopilot(&mut self) -> Controls {
        if self.signal() != Signal::Go {
            return Controls::default();
        }
        let course = Course { track: &self.setup.track, line: &self.line };
        self.player.driver.race(&self.player.car, &self.player.spec.handling, course)
    }

    /// One tick. Before go the cars and the clock wait; after the finish the player's car parks itself.
    pub fn step(&mut self, controls: Controls) {
        self.events.clear();
        let signal = self.signal();
        if signal != Signal::Go {
            // Only the engine hears the throttle. The race itself starts from nothing held.
            self.countdown = self.countdown - Ticks(1);
            self.player.car.controls.throttle = if self.countdown == Ticks(0) { 0 } else { controls.throttle };
            self.events.extend((self.signal() != signal).then_some(Event::Signal(self.signal())));
            return;
        }

        let (track, player) = (&*self.setup.track, &mut self.player);
        let course = Course { track, line: &self.line };
        let controls =
            if player.finished() { player.driver.park(&player.car, &player.spec.handling, course) } else { controls };
        self.events.extend(player.drive(controls, self.setup.assist, track));
        self.events.extend(player.meet_walls(track));
        self.events.extend(player.keep_time(self.clock, track));
        self.clock = self.clock + Ticks(1);
    }

    /// A digest of the state.
    pub fn checksum(&self) -> Digest {
        let mut digest = Digest::default();
        digest.add(self.clock.0.into());
        self.player.add_to(&mut digest);
        digest
    }
}

#[cfg(test)]
mod tests;
