//! The example of a bot, which shows that the library lets a program see enough to race.

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../examples/bot.rs"]
mod bot;

use std::fs;

use rasterway::{RaceOptions, Simulation, Stage};

/// In m/s. A car that is steered by the walls alone is far slower.
const LEAST_PACE: i32 = 30;

#[test]
fn the_bot_laps_every_built_in_track_at_a_racing_pace() {
    let tracks = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/tracks")).unwrap();
    let mut options = RaceOptions::default();
    options.laps = Some(1);
    for track in tracks.map(|entry| entry.unwrap().path()) {
        let mut simulation = Simulation::with_options(&Stage::load(&track).unwrap(), &options).unwrap();
        bot::race(&mut simulation);
        let car = simulation.player().unwrap();
        let pace = car.along / simulation.clock().seconds();
        assert!(car.finished && car.laps == 1, "{}: {car:?}", track.display());
        assert!(pace.floor() >= LEAST_PACE, "{}: {pace} m/s", track.display());
    }
}
