//! `--players`: a script or the autopilot in each seat, the result of each, and a replay of all.

use toml_edit::{DocumentMut, value};

use crate::sandbox::Sandbox;
use crate::{assert_refused, items, number, picture};

const SCRIPTED: &str = "riviera --players 2 --rivals 0 --inputs idle.txt --inputs fast.txt";

fn with_scripts() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("idle.txt", "120\n");
    sandbox.write("fast.txt", "360 up\n");
    sandbox
}

#[test]
fn each_script_drives_its_own_seat_and_the_first_is_on_top() {
    let sandbox = with_scripts();
    let result = sandbox.run(&format!("run {SCRIPTED} --json")).json();
    assert_eq!([&result["place"], &result["players"][0]["place"], &result["players"][1]["place"]], [2, 2, 1]);

    let half = |at: u32, top: u32| {
        sandbox.run(&format!("shot {SCRIPTED} --at {at} --size 320x240 --set hud=off --out a.png")).exits(0);
        // The ground at the right, clear of the cars and of the sea.
        image::imageops::crop_imm(&picture(&sandbox, "a.png"), 260, top + 90, 60, 25).to_image()
    };
    assert!(half(2, 0) == half(3, 0), "the first stands still");
    assert!(half(2, 120) != half(3, 120), "the second moves");
}

#[test]
fn the_autopilot_brings_every_seat_home_and_the_replay_verifies() {
    let sandbox = with_scripts();
    let four = "ring.toml --players 4 --rivals 2 --laps 2 --autopilot";
    for race in [four, SCRIPTED, "road-trip --players 3 --seconds 20"] {
        let result = sandbox.run(&format!("run {race} --save-replay saved --json")).json();
        assert_eq!(sandbox.run("replay saved --verify --json").json(), result, "{race}");
    }
    let result = sandbox.run(&format!("run {four} --json")).json();
    let players = items(&result["players"]);
    assert!(players.iter().all(|player| player["finished"] == true && items(&player["laps"]).len() == 2));
    let mut places: Vec<f64> =
        players.iter().chain(items(&result["rivals"])).map(|one| number(&one["place"])).collect();
    places.sort_by(f64::total_cmp);
    assert_eq!(places, [1.0, 2.0, 3.0, 4.0, 5.0, 6.0]);
    assert!(sandbox.run("run ring.toml --seconds 1 --json").json().get("players").is_none());
}

#[test]
fn a_replay_whose_second_player_has_been_altered_is_refused() {
    let sandbox = with_scripts();
    sandbox.run(&format!("run {SCRIPTED} --save-replay saved")).exits(0);
    let honest: DocumentMut = sandbox.read("saved").parse().unwrap();

    let mut replay = honest.clone();
    replay["players"][0]["inputs"] = value("360 0 254 0 0\n");
    sandbox.write("inputs", replay.to_string());
    assert_refused(&sandbox, "replay inputs --verify", 1, &["P2", "altered"]);
    let mut replay = honest;
    replay["players"][0]["result"]["ticks"] = value(100);
    sandbox.write("ticks", replay.to_string());
    assert_refused(&sandbox, "replay ticks --verify", 1, &["P2", "result"]);

    let text = sandbox.read("saved");
    let second = &text[text.find("[[players]]").unwrap()..];
    sandbox.write("five", format!("{text}{}", second.repeat(3)));
    assert_refused(&sandbox, "replay five --verify", 1, &["limit of 4"]);
}

#[test]
fn the_sample_of_a_split_screens_replay_opens_with_both_its_players() {
    let sandbox = Sandbox::new();
    sandbox.write("sample.toml", include_str!("../formats/split-1/replays/two-players.toml"));
    let figures = sandbox.run("bench --replay sample.toml --frames 2 --size 160x120 --json").json();
    assert_eq!([&figures["players"], &figures["cars"]], [2, 3]);
}

#[test]
fn wrong_counts_of_players_and_scripts_are_wrong_usage() {
    let sandbox = with_scripts();
    assert_refused(&sandbox, "run riviera --players 5", 2, &["--players"]);
    assert_refused(&sandbox, "run riviera --players 0", 2, &["--players"]);
    assert_refused(&sandbox, "run riviera --players 2 --inputs fast.txt", 2, &["one for each player"]);
    assert_refused(&sandbox, "run riviera --inputs fast.txt --inputs idle.txt", 2, &["one for each player"]);
    assert_refused(&sandbox, "run roll-1 --players 2", 2, &["roll-1", "one player"]);
}
