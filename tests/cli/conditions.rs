//! `--theme` and `--weather`, and that the commands know of no locks.

use crate::sandbox::{RING, Sandbox};
use crate::{number, picture};

#[test]
fn other_weather_slows_a_lap_and_its_replay_carries_it() {
    let sandbox = Sandbox::new();
    let run = |options: &str| {
        sandbox.run(&format!("run riviera --rivals 0 --laps 1 {options} --save-replay r.toml --json")).json()
    };
    let dry = run("");
    assert_eq!(run("--theme city")["ticks"], dry["ticks"]);
    let snowy = run("--weather Snow --theme Alpine");
    assert!(number(&snowy["ticks"]) > number(&dry["ticks"]));
    assert_eq!(sandbox.run("replay r.toml --verify --json").json(), snowy);
    assert!(sandbox.read("r.toml").contains("riviera:alpine:snow"));
}

#[test]
fn the_options_give_the_picture_that_the_keys_of_a_file_do() {
    let sandbox = Sandbox::new();
    sandbox.write("plain.toml", RING);
    sandbox.write("dressed.toml", format!("{RING}theme = \"city\"\nweather = \"fog\"\n"));
    let [plain, by_options, by_keys] =
        ["plain.toml", "plain.toml --theme city --weather fog", "dressed.toml"].map(|stage| {
            sandbox.run(&format!("shot {stage} --rivals 0 --at 1 --size 160x120 --out a.png")).exits(0);
            picture(&sandbox, "a.png")
        });
    assert!(by_options == by_keys && by_options != plain);
}

#[test]
fn conditions_that_are_unknown_or_not_for_a_track_are_wrong_usage() {
    let sandbox = Sandbox::new();
    sandbox.run("run riviera --theme cost").exits(2).says("coast");
    sandbox.run("run riviera --weather hail").exits(2).says("snow");
    sandbox.run("run road-trip --weather rain").exits(2).says("not a track");
    sandbox.run("run roll-1 --theme city").exits(2).says("not a track");
}

#[test]
fn nothing_is_locked_for_a_command() {
    let options = "--reverse --car petrel --paint 5 --difficulty expert --rivals 3 --laps 1";
    assert_eq!(Sandbox::new().run(&format!("run riviera {options} --json")).json()["finished"], true);
}
