//! A race: ready, set, go, and then laps until the finish.
//!
//! This file sets a race up and reads it. `tick.rs` moves it on.

mod assist;
mod car;
mod contact;
mod copying;
mod crash;
mod driver;
mod entrant;
mod events;
mod flight;
mod grid;
mod hazards;
mod journey;
mod line;
mod medals;
mod neighbours;
mod nitro;
mod obstacles;
mod pace;
mod par;
mod path;
mod progress;
mod roster;
mod setup;
mod skill;
mod slipstream;
mod tick;
mod traffic;
mod trail;
mod vehicle;
mod waiting;
mod wall;

use std::sync::Arc;

pub use car::{Car, HALF_LENGTH, HALF_WIDTH};
pub use crash::Severity;
pub use entrant::{Entrant, EntrantId};
pub use events::{Event, Impact, Signal};
pub use journey::{ForkAhead, Journey, LegResult, NEAR_MISS_POINTS, Score, Traveller};
pub use medals::{Medal, Medals};
pub use nitro::Nitro;
pub use obstacles::Knock;
pub use path::Path;
pub use progress::Time;
pub use setup::{Difficulty, Player, Setup};
pub use traffic::{MOST_MOTORISTS, Motorist, TrafficKind};
pub use vehicle::{Footprint, Vehicle};

use self::events::Events;
use self::grid::Grid;
use self::line::RacingLine;
use self::neighbours::Neighbours;
use self::obstacles::Obstacles;
use self::traffic::{Highway, Traffic};
use crate::math::{Digest, Fixed, Millis, Ticks};
use crate::sim::Seat;
use crate::world::Track;
use crate::world::track::Place;

/// How long ready and set each last.
pub const BEAT: Ticks = Ticks(96);
/// The wait for go: a moment to look round, then ready, then set.
pub(super) const COUNTDOWN: Ticks = Ticks(2 * BEAT.0 + 48);

#[derive(Clone, Debug)]
pub struct Race {
    setup: Setup,
    grid: Arc<Grid>,
    line: Arc<RacingLine>,
    journey: Option<Journey>,
    entrants: Vec<Entrant>,
    traffic: Option<Traffic>,
    /// From the leader down.
    order: Vec<EntrantId>,
    neighbours: Neighbours,
    obstacles: Obstacles,
    /// Ticks until go.
    countdown: Ticks,
    /// Ticks since go.
    clock: Ticks,
    events: Events,
}

impl Race {
    pub fn new(setup: Setup) -> Self {
        let is_a_lone_trip = setup.trip.is_some() && !setup.is_split();
        let rivals = if is_a_lone_trip { 0 } else { setup.rivals };
        let setup = Setup { laps: setup.track.possible_laps(setup.laps), rivals, ..setup };
        Self::on_grid(Arc::new(Grid::new(&setup)), setup)
    }

    /// The same race from the start.
    pub fn restarted(&self) -> Self {
        Self::on_grid(self.grid.clone(), self.setup.clone())
    }

    fn on_grid(grid: Arc<Grid>, setup: Setup) -> Self {
        let setup = Setup { track: grid.track.clone(), ..setup };
        let entrants = grid.entrants(&setup);
        let mut race = Self {
            order: entrants.iter().map(|entrant| entrant.id).collect(),
            neighbours: Neighbours::new(&entrants, &setup.track),
            obstacles: Obstacles::new(&setup.track),
            events: Events::new(entrants.len()),
            countdown: COUNTDOWN,
            clock: Ticks(0),
            line: grid.line.clone(),
            journey: grid.journey.clone(),
            traffic: None,
            entrants,
            grid,
            setup,
        };
        race.line_up();
        race.traffic = race.setup.has_traffic().then(|| Traffic::new(&race.setup, race.highway()));
        race
    }

    fn highway(&self) -> Highway<'_> {
        Highway {
            track: &self.setup.track,
            line: &self.line,
            entrants: &self.entrants,
            seats: self.setup.players.len(),
            unknown_from: self.journey.as_ref().and_then(Journey::unknown_from),
        }
    }

    /// Moves each car to where its path starts, as the grid was under the rules that made it. Traffic has no paths.
    pub fn line_up_for(&mut self, paths: &[Path]) {
        self.traffic = None;
        for (entrant, path) in self.entrants.iter_mut().zip(paths) {
            let Some(car) = path.car(Ticks(0), &self.setup.track) else { continue };
            entrant.start = car.place;
            entrant.vehicle.car = Car::parked(&self.setup.track, car.place);
            entrant.vehicle.previous = entrant.vehicle.car;
        }
        self.line_up();
    }

    /// Ranks the cars as they stand.
    fn line_up(&mut self) {
        self.sort_order();
        for (rank, &id) in (1..).zip(&self.order) {
            self.entrants[id.0].rank = rank;
        }
    }

    /// Stands a car at rest in the middle of the road, for a picture of the track. No race does this.
    pub fn stand_at(&mut self, id: impl Into<EntrantId>, along: Fixed) {
        let car = Car::parked(self.track(), self.track().place(along, Fixed::ZERO));
        let vehicle = &mut self.entrants[id.into().0].vehicle;
        vehicle.car = car;
        vehicle.previous = car;
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn track(&self) -> &Track {
        &self.setup.track
    }

    pub fn line(&self) -> &RacingLine {
        &self.line
    }

    /// If it is a trip.
    pub fn journey(&self) -> Option<&Journey> {
        self.journey.as_ref()
    }

    /// The vehicles that are on the road but not in the race. They come and go.
    pub fn traffic(&self) -> &[Motorist] {
        self.traffic.as_ref().map_or(&[], Traffic::motorists)
    }

    /// Whether a seat has finished, or has run out of time and stopped, or is waited for no longer.
    pub fn is_over_for(&self, seat: Seat) -> bool {
        let is_stranded = self.journey().is_some_and(|journey| journey.traveller(seat).is_stranded);
        self.entrant(seat).finished() || is_stranded || self.is_timed_out(seat)
    }

    /// An entrant, by its id or its seat.
    pub fn entrant(&self, id: impl Into<EntrantId>) -> &Entrant {
        &self.entrants[id.into().0]
    }

    /// The seats', then the rivals.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The entrants that have no seat.
    pub fn rivals(&self) -> &[Entrant] {
        &self.entrants[self.setup.players.len()..]
    }

    /// Those of the entrants, in their order.
    pub fn vehicles(&self) -> impl ExactSizeIterator<Item = &Vehicle> {
        self.entrants.iter().map(|entrant| &entrant.vehicle)
    }

    /// From the leader down.
    pub fn standings(&self) -> impl ExactSizeIterator<Item = &Entrant> {
        self.order.iter().map(|&id| self.entrant(id))
    }

    /// Seconds by which `behind` trails `ahead`.
    pub fn gap(&self, ahead: &Entrant, behind: &Entrant) -> Fixed {
        match ahead.progress.finish().zip(behind.progress.finish()) {
            Some((first, second)) => Fixed::ratio((second.exact - first.exact).0.into(), 1000),
            None => self.clock.seconds() - ahead.trail.reached(behind.vehicle.car.place.along),
        }
    }

    /// Where each car stood at the start.
    pub fn slots(&self) -> impl Iterator<Item = Place> {
        self.entrants.iter().map(|entrant| entrant.start)
    }

    /// For each of the track's obstacles: how it was knocked away, unless it is standing.
    pub fn knocks(&self) -> &[Option<Knock>] {
        self.obstacles.knocks()
    }

    /// The metres along the road from an entrant to the nearest rival, ahead or behind, if there is one.
    pub fn nearest_rival(&self, id: impl Into<EntrantId>) -> Option<Fixed> {
        let own = self.entrant(id);
        let along = own.vehicle.car.place.along;
        let others = self.rivals().iter().filter(|rival| rival.id != own.id);
        others.map(|rival| self.track().distance_between(along, rival.vehicle.car.place.along).abs()).min()
    }

    /// Ticks since go.
    pub fn clock(&self) -> Ticks {
        self.clock
    }

    /// Ticks since the race was set up.
    pub fn age(&self) -> Ticks {
        COUNTDOWN - self.countdown + self.clock
    }

    /// An entrant's time: the clock, stopped at its finish.
    pub fn time_of(&self, id: impl Into<EntrantId>) -> Millis {
        self.entrant(id).progress.finish().map_or(self.clock.into(), |finish| finish.exact)
    }

    pub fn signal(&self) -> Signal {
        match self.countdown.0.div_ceil(BEAT.0) {
            0 => Signal::Go,
            1 => Signal::Set,
            2 => Signal::Ready,
            _ => Signal::Dark,
        }
    }

    /// What happened to an entrant in the last tick.
    pub fn events_of(&self, id: impl Into<EntrantId>) -> impl Iterator<Item = Event> {
        self.events.of(id.into())
    }

    /// A digest of all the state.
    pub fn checksum(&self) -> Digest {
        let mut digest = Digest::default();
        digest.add(self.clock.0.into());
        for entrant in &self.entrants {
            entrant.add_to(&mut digest);
        }
        for rival in self.rivals() {
            rival.driver.add_to(&mut digest);
        }
        self.obstacles.add_to(&mut digest);
        if let Some(traffic) = &self.traffic {
            traffic.add_to(&mut digest);
        }
        if let Some(journey) = &self.journey {
            journey.add_to(&mut digest);
        }
        digest
    }
}

#[cfg(test)]
mod tests;
