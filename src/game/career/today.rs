//! Today's race. The date picks a word, a car and the weather, so it is the same for everyone with no network.
//!
//! It is made from what is built in, whatever the user has replaced. To change a list here is to change every day's race.

use std::sync::Arc;

use time::Date;

use crate::math::Random;
use crate::sim::race::{Difficulty, Player, Setup};
use crate::world::track::Conditions;
use crate::world::track::Weather::{self, Clear, Fog, Rain, Snow};
use crate::world::{Library, Problem, Track};

#[rustfmt::skip]
const FIRST_WORDS: [&str; 32] = [
    "amber", "bitter", "brass", "broken", "copper", "crooked", "distant", "dusty", "early", "gentle", "golden", "hidden",
    "hollow", "hungry", "iron", "last", "lazy", "little", "lonely", "lucky", "narrow", "paper", "quiet", "restless",
    "rusty", "salty", "silver", "sleepy", "sudden", "velvet", "wild", "winding",
];
#[rustfmt::skip]
const SECOND_WORDS: [&str; 32] = [
    "anchor", "anvil", "arrow", "beacon", "bell", "bridge", "candle", "compass", "crow", "drum", "ember", "ferry", "fiddle",
    "fox", "hare", "heron", "kettle", "kite", "ladder", "lantern", "meadow", "mill", "needle", "orchard", "otter", "pebble",
    "ribbon", "saddle", "thistle", "thunder", "whistle", "willow",
];
/// Each day is this many pairs of words on from the last. It is odd, so all 1,024 come before any comes again.
const STRIDE: usize = 421;
/// Those that have yet to be won are lent for the day.
const CARS: [&str; 5] = ["comet", "bison", "wasp", "badger", "petrel"];
const WEATHERS: [Weather; 7] = [Clear, Clear, Clear, Fog, Rain, Rain, Snow];
const LAPS: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TodaysRace {
    pub word: String,
    pub car: &'static str,
    pub weather: Weather,
    /// Of the rivals' form.
    seed: u64,
}

impl TodaysRace {
    pub fn on(date: Date) -> Self {
        let day = date.to_julian_day().unsigned_abs();
        let pairs = FIRST_WORDS.len() * SECOND_WORDS.len();
        let pair = day as usize % pairs * STRIDE % pairs;
        let word = format!("{} {}", FIRST_WORDS[pair / SECOND_WORDS.len()], SECOND_WORDS[pair % SECOND_WORDS.len()]);
        let mut random = Random::new(day.into());
        let car = CARS[random.below(CARS.len())];
        let weather = WEATHERS[random.below(WEATHERS.len())];
        Self { word, car, weather, seed: day.into() }
    }

    pub fn setup(&self, assist: bool) -> Result<Setup, Problem> {
        let library = Library::default();
        let conditions = Conditions { theme: None, weather: Some(self.weather) };
        let track = Track::of_word(&self.word, &library)?.in_conditions(conditions, &library)?;
        Ok(Setup {
            players: vec![Player { car: Arc::new(library.car(self.car)?), paint: 0, assist }],
            laps: LAPS,
            rivals: Setup::USUAL_RIVALS,
            difficulty: Difficulty::Normal,
            seed: self.seed,
            ..Setup::usual(Arc::new(track), &library)?
        })
    }
}
