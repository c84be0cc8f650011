//! The example of a bot, which shows that the library lets a program see enough to race.

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../examples/bot.rs"]
mod bot;

use std::fs;

use rasterway::{RaceOptions, Simulation, Stage};

/// Of the autopilot's time. It knows the racing line and drifts, and the bot does neither.
const MOST_PERCENT: u32 = 150;

fn autopilots_ticks(mut simulation: Simulation) -> u32 {
    while !simulation.finished() {
        let controls = simulation.autopilot();
        simulation.step(controls);
    }
    simulation.clock().0
}

#[test]
fn the_bot_laps_every_built_in_track_at_a_racing_pace() {
    let tracks = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/tracks")).unwrap();
    let mut options = RaceOptions::default();
    options.laps = Some(1);
    for track in tracks.map(|entry| entry.unwrap().path()) {
        let mut simulation = Simulation::with_options(&Stage::load(&track).unwrap(), &options).unwrap();
        let par = autopilots_ticks(simulation.clone());
        bot::race(&mut simulation);
        let car = simulation.player().unwrap();
        let percent = simulation.clock().0 * 100 / par;
        assert!(car.finished && car.laps == 1, "{}: {car:?}", track.display());
        assert!(percent <= MOST_PERCENT, "{}: {percent}% of the autopilot's time", track.display());
    }
}
