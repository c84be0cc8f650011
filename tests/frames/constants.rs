//! Every renderer constant does something, and none can break a frame.

use std::cell::RefCell;
use std::process::Command;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use rasterway::math::Ticks;
use rasterway::raster::Size;
use rasterway::road::Constants;
use rasterway::{Controls, View};
use serde_json::Value;

use crate::film::Film;
use crate::{PROGRAM, VIEWS};

/// Ticks of the autopilot that bring the car to the beach of Riviera.
const TO_THE_BEACH: u32 = 2100;
/// Ticks of steering left that take it on from there into the barrier.
const SWERVE: u32 = 90;
/// Ticks for which nitro has burnt when it shows most.
const INTO_THE_BURN: u32 = 60;
/// Ticks of the autopilot that bring the car into the tunnel of Lava Tube, and through the countdown and off the grid.
const INTO_THE_TUNNEL: u32 = 2400;
const INTO_THE_LAUNCH: u32 = 330;
const SIZE: Size = Size { width: 320, height: 180 };

/// A constant, and the values that must differ most: the ends of its range, or all its choices.
struct Extremes {
    name: String,
    group: String,
    values: Vec<String>,
}

impl Extremes {
    fn of_every_constant() -> Vec<Self> {
        let output = Command::new(PROGRAM).args(["constants", "--json"]).output().unwrap();
        let table: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
        table.iter().map(Self::of).collect()
    }

    fn of(constant: &Value) -> Self {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let values = match constant["values"].as_array() {
            Some(words) => words.iter().map(text).collect(),
            None => vec![text(&constant["min"]), text(&constant["max"])],
        };
        Self { name: text(&constant["name"]), group: text(&constant["group"]), values }
    }

    /// The usual constants with this one changed, on the road that it belongs to.
    fn set_to(&self, value: &str) -> Constants {
        let law = if self.group == "classic" { "classic" } else { "perspective" };
        let mut constants = Constants::default();
        constants.set("bend_law", law).unwrap();
        constants.set(&self.name, value).unwrap();
        constants
    }

    fn views_that_show_it(&self) -> &'static [View] {
        if self.name == "isometric_tilt" {
            &[View::Isometric]
        } else if self.group == "above" {
            &[View::Isometric, View::Overhead]
        } else if self.group == "bumper" {
            &[View::Bumper]
        } else {
            &[View::Chase]
        }
    }
}

fn driven(constants: &Constants, swerve: u32) -> Film {
    let mut film = Film::new("riviera", 0, SIZE);
    film.set_constants(constants);
    film.drive(TO_THE_BEACH);
    film.hold(Controls::from_keys(true, false, true, false), swerve);
    film
}

/// A race among rivals, just after the autopilot has first fired its nitro.
fn firing_nitro() -> Film {
    let mut film = Film::new("riviera", 19, SIZE);
    while !film.simulation.autopilot().nitro {
        film.drive(1);
    }
    film.drive(INTO_THE_BURN);
    film
}

/// The frame at the barrier, with these constants in force all the way there.
fn driven_again(constants: &Constants, view: View) -> Vec<u32> {
    driven(constants, SWERVE).draw(view).to_vec()
}

/// A moment in a tunnel.
fn under_the_hill() -> Film {
    let mut film = Film::new("lava-tube", 0, SIZE);
    film.drive(INTO_THE_TUNNEL);
    film
}

/// The tyres are spinning, just after the start.
fn getting_away() -> Film {
    let mut film = Film::new("riviera", 0, SIZE);
    film.drive(INTO_THE_LAUNCH);
    film
}

#[test]
fn every_constant_changes_the_picture() {
    let usual = Constants::default();
    let mut stills = [firing_nitro(), under_the_hill(), getting_away(), driven(&usual, 0), driven(&usual, SWERVE)];
    let mut redrawn = |constants: &Constants, view: View| {
        stills.each_mut().map(|still| {
            still.set_constants(constants);
            still.draw(view).to_vec()
        })
    };

    for view in VIEWS {
        let frames = redrawn(&usual, view);
        assert!(frames == redrawn(&usual, view), "{view:?} differs by itself");
        let [.., at_the_barrier] = frames;
        assert!(at_the_barrier == driven_again(&usual, view), "{view:?} differs by itself");
    }

    let mut idle = Vec::new();
    for extremes in Extremes::of_every_constant() {
        let least = extremes.set_to(&extremes.values[0]);
        let most = extremes.set_to(extremes.values.last().unwrap());
        for &view in extremes.views_that_show_it() {
            // A few constants act only as the camera follows the car, which takes far longer to try.
            let changes = redrawn(&least, view) != redrawn(&most, view)
                || driven_again(&least, view) != driven_again(&most, view);
            if !changes {
                idle.push(format!("{} in {view:?}", extremes.name));
            }
        }
    }
    assert!(idle.is_empty(), "{idle:?}");
}

#[test]
fn no_mixture_of_extreme_constants_breaks_a_frame() {
    try_mixtures(View::Chase, 300);
    try_mixtures(View::Bumper, 150);
    // A view from above lays out its land again for each mixture, so it is tried with fewer.
    try_mixtures(View::Isometric, 50);
    try_mixtures(View::Overhead, 50);
}

/// Drives on for half a second under each of so many mixtures, by the autopilot or with random keys held.
fn try_mixtures(view: View, cases: u32) {
    const HALF_A_SECOND: u32 = Ticks::PER_SECOND as u32 / 2;
    let table = Extremes::of_every_constant();
    let film = RefCell::new(Film::new("headland", 0, Size { width: 200, height: 120 }));
    let config =
        ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() };
    let picks = prop::collection::vec(0..4usize, table.len());
    let keys = prop::option::of(any::<[bool; 3]>());

    let outcome = TestRunner::new(config).run(&(picks, keys), |(picks, keys)| {
        let mut film = film.borrow_mut();
        film.set_constants(&mixture(&table, &picks));
        match keys {
            Some([down, left, right]) => film.hold(Controls::from_keys(true, down, left, right), HALF_A_SECOND),
            None => film.drive(HALF_A_SECOND),
        }
        prop_assert!(!film.draw(view).contains(&Film::HOLE));
        Ok(())
    });
    outcome.unwrap();
}

/// Each constant at the extreme that is picked for it. A pick past its last leaves it as usual.
fn mixture(table: &[Extremes], picks: &[usize]) -> Constants {
    let mut constants = Constants::default();
    for (extremes, &pick) in table.iter().zip(picks) {
        if let Some(value) = extremes.values.get(pick) {
            constants.set(&extremes.name, value).unwrap();
        }
    }
    constants
}
