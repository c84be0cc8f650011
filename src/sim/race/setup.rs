//! Everything that decides a race, other than the players' controls.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::EntrantId;
use crate::math::{Fixed, fx};
use crate::sim::Seat;
use crate::world::track::{Lanes, Side};
use crate::world::{CarSpec, Kind, Library, Problem, Track, Trip};

/// The cars that rivals drive, in turn.
const RIVALS_CARS: [&str; 3] = ["bison", "wasp", "comet"];

/// How well the rivals drive, in cars that are the same at every level. On a trip it sets the clock and the traffic too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    Expert,
}

impl Difficulty {
    /// Multiplies the time that a trip allows for each leg.
    pub(super) fn clock_share(self) -> Fixed {
        [fx!(1.25), fx!(1), fx!(0.95), fx!(0.92)][self as usize]
    }

    /// Multiplies the traffic of a trip's legs.
    pub(super) fn traffic_share(self) -> Fixed {
        [fx!(0.5), fx!(1), fx!(1.4), fx!(1.7)][self as usize]
    }
}

/// What the player in a seat has chosen.
#[derive(Clone, Debug)]
pub struct Player {
    pub car: Arc<CarSpec>,
    /// The index of the paint among the car's.
    pub paint: usize,
    pub assist: bool,
}

#[derive(Clone, Debug)]
pub struct Setup {
    /// Of a trip, it is the route so far and the leftmost way on.
    pub track: Arc<Track>,
    /// A lone player has no rivals on a trip, so that high scores can be compared.
    pub trip: Option<Arc<Trip>>,
    /// The arms that the autopilot takes on a trip, and then the left ones.
    pub route: Vec<Side>,
    /// Vehicles a kilometre, in place of what the stage says.
    pub traffic: Option<u32>,
    /// One for each seat, and at least one.
    pub players: Vec<Player>,
    pub laps: u32,
    /// With none, the race is a time trial.
    pub rivals: u32,
    /// What the rivals drive when the first seat's car has a grip limit.
    pub rivals_cars: Vec<Arc<CarSpec>>,
    pub difficulty: Difficulty,
    /// Decides the rivals' form on the day.
    pub seed: u64,
    /// How many rivals start behind the players.
    pub head_start: u32,
    /// The rival, by index from 0, who is always on form and never makes way for a player.
    pub nemesis: Option<usize>,
}

impl Setup {
    pub const USUAL_RIVALS: u32 = 19;
    pub const MOST_RIVALS: u32 = 63;
    pub const MOST_PLAYERS: usize = 4;
    pub const MOST_LAPS: u32 = 99;
    pub const MOST_TRAFFIC: u32 = Lanes::MOST_TRAFFIC as u32;

    /// A time trial over the track's own number of laps, in the first car's first paint, with the assist on.
    pub fn usual(track: Arc<Track>, library: &Library) -> Result<Self, Problem> {
        let car = |id: &str| library.car(id).map(Arc::new);
        Ok(Self {
            laps: track.laps,
            track,
            trip: None,
            route: Vec::new(),
            traffic: None,
            players: vec![Player { car: car(library.ids(Kind::Car)[0])?, paint: 0, assist: true }],
            rivals: 0,
            rivals_cars: RIVALS_CARS.into_iter().map(car).collect::<Result<_, _>>()?,
            difficulty: Difficulty::default(),
            seed: 0,
            head_start: 0,
            nemesis: None,
        })
    }

    pub fn has_traffic(&self) -> bool {
        let has_its_own = |track: &Track| track.section(0).lanes.traffic > 0;
        let legs = self.trip.iter().flat_map(|trip| &trip.legs).map(|leg| &*leg.track);
        self.traffic.map_or_else(|| legs.chain([&*self.track]).any(has_its_own), |count| count > 0)
    }

    /// Vehicles a kilometre, at the start.
    pub fn traffic_count(&self) -> u32 {
        self.traffic.unwrap_or(self.track.section(0).lanes.traffic.into())
    }

    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + use<> {
        (0..self.players.len()).map(Seat)
    }

    /// With so many players like the first, each in the next paint of the car.
    pub fn with_players(self, count: usize) -> Self {
        let first = self.player(Seat::FIRST);
        let player = |index: usize| Player { paint: (first.paint + index) % first.car.paints.len(), ..first.clone() };
        Self { players: (0..count).map(player).collect(), ..self }
    }

    /// Whether several players share the screen.
    pub fn is_split(&self) -> bool {
        self.players.len() > 1
    }

    /// The seat of an entrant, unless it is a rival.
    pub fn seat_of(&self, id: EntrantId) -> Option<Seat> {
        (id.0 < self.players.len()).then_some(Seat(id.0))
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.0]
    }

    pub fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.0]
    }

    /// How many cars start.
    pub fn cars(&self) -> usize {
        self.players.len() + self.rivals as usize
    }

    /// The car whose lap time the rivals' are set by: the last that they drive, which is the all-rounder.
    pub fn usual_car(&self) -> &Arc<CarSpec> {
        let first = &self.player(Seat::FIRST).car;
        self.rivals_cars.last().filter(|_| !first.handling.is_classic()).unwrap_or(first)
    }

    /// The models in the race: each seat's, then those that the rivals drive in turn. A car with no grip limit is
    /// in a class of its own, and races its like.
    pub fn models(&self) -> impl Iterator<Item = &Arc<CarSpec>> {
        let first = &self.player(Seat::FIRST).car;
        let rivals = if first.handling.is_classic() { std::slice::from_ref(first) } else { &self.rivals_cars };
        let seats = self.players.iter().map(|player| &player.car);
        seats.chain(rivals.iter().take(self.rivals as usize))
    }

    /// The index among those [`models`](Self::models) of the one that an entrant drives.
    pub(super) fn model_of(&self, id: EntrantId) -> usize {
        let seats = self.players.len();
        match id.0.checked_sub(seats) {
            Some(rival) => seats + rival % (self.models().count() - seats),
            None => id.0,
        }
    }
}
