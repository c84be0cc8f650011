//! Everything that decides a race, other than the player's controls.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::world::{CarSpec, Kind, Library, Problem, Track};

/// The cars that rivals drive, in turn.
const RIVALS_CARS: [&str; 3] = ["bison", "wasp", "comet"];

/// How well the rivals drive. Their cars are the same at every level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub track: Arc<Track>,
    pub car: Arc<CarSpec>,
    /// The place of the player's paint among the car's.
    pub paint: usize,
    pub laps: u32,
    pub assist: bool,
    /// With none, the race is a time trial.
    pub rivals: u32,
    /// What the rivals drive when the player's car has a grip limit.
    pub rivals_cars: Vec<Arc<CarSpec>>,
    pub difficulty: Difficulty,
    /// Decides the rivals' form on the day.
    pub seed: u64,
    /// How many rivals start behind the player.
    pub head_start: u32,
}

impl Setup {
    pub const USUAL_RIVALS: u32 = 19;
    pub const MOST_RIVALS: u32 = 63;
    pub const MOST_LAPS: u32 = 99;

    /// A time trial over the track's own number of laps, in the first car's first paint, with the assist on.
    pub fn usual(track: Arc<Track>, library: &Library) -> Result<Self, Problem> {
        let car = |id: &str| library.car(id).map(Arc::new);
        Ok(Self {
            laps: track.laps,
            track,
            car: car(library.ids(Kind::Car)[0])?,
            paint: 0,
            assist: true,
            rivals: 0,
            rivals_cars: RIVALS_CARS.into_iter().map(car).collect::<Result<_, _>>()?,
            difficulty: Difficulty::default(),
            seed: 0,
            head_start: 0,
        })
    }

    /// The models in the race: the player's, then those that the rivals drive in turn. A car with no grip limit is
    /// in a class of its own, and races its like.
    pub fn models(&self) -> impl Iterator<Item = &Arc<CarSpec>> {
        let own_class = std::slice::from_ref(&self.car);
        let rivals = if self.car.handling.grip.is_some() { &self.rivals_cars } else { own_class };
        own_class.iter().chain(rivals.iter().take(self.rivals as usize))
    }
}
