//! Saving a replay, and verifying it: an honest one gives its run again, and an altered one is refused.

use std::fs;

use toml_edit::{DocumentMut, Item, value};

use crate::assert_refused;
use crate::sandbox::Sandbox;

const RACE: &str = "ring.toml --autopilot --rivals 2 --laps 1 --seed 7";

#[test]
fn a_replay_carries_its_stage_and_verifies_to_the_result_of_its_run() {
    let in_traffic = "riviera --autopilot --rivals 3 --traffic 12 --seconds 15";
    for stage in [RACE, in_traffic, "riviera --autopilot --seconds 4", "roll-2 --autopilot", "draw-1 --autopilot"] {
        let sandbox = Sandbox::new();
        let result = sandbox.run(&format!("run {stage} --save-replay saved --json")).json();
        fs::remove_file(sandbox.path("ring.toml")).unwrap();
        assert_eq!(sandbox.run("replay saved --verify --json").json(), result, "{stage}");
    }
}

#[test]
fn an_altered_replay_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("run {RACE} --save-replay saved")).exits(0);
    let saved = sandbox.read("saved");
    let honest: DocumentMut = saved.parse().unwrap();
    let reworded = |item: &Item, from, to| value(item.as_str().unwrap().replacen(from, to, 1));

    for (path, altered, cause) in [
        (&["result", "ticks"][..], value(100), "altered"),
        (&["result", "time_ms"], value(1000), "altered"),
        (&["result", "checksum"], value("0"), "checksum"),
        (&["play", "inputs"], reworded(&honest["play"]["inputs"], " 255 ", " 254 "), "altered"),
        (&["stage", "file"], reworded(&honest["stage"]["file"], "y = 60", "y = 55"), ""),
        (&["race", "seed"], value(8), ""),
        (&["race", "rivals"], value(64), "63"),
        (&["rules"], value("0"), "other rules"),
    ] {
        let mut replay = honest.clone();
        let mut item = replay.as_item_mut();
        for key in path {
            item = &mut item[key];
        }
        *item = altered;
        let file = format!("{}.toml", path.join("-"));
        sandbox.write(&file, replay.to_string());
        assert_refused(&sandbox, &format!("replay {file} --verify --json"), 1, &[".toml", cause]);
    }

    sandbox.write("half", &saved[..saved.len() / 2]);
    assert_refused(&sandbox, "replay half --verify", 1, &["half:"]);
    assert_refused(&sandbox, "replay ring.toml --verify", 1, &["ring.toml:2:", "track"]);
}

#[test]
fn a_replay_that_has_been_through_windows_still_verifies() {
    let sandbox = Sandbox::new();
    let result = sandbox.run(&format!("run {RACE} --save-replay saved --json")).json();
    let with_windows_line_ends = sandbox.read("saved").replace('\n', "\r\n");
    sandbox.write("saved", format!("\u{feff}{with_windows_line_ends}"));
    assert_eq!(sandbox.run("replay saved --verify --json").json(), result);
}

#[test]
fn a_ghost_settles_the_stage_and_the_set_up_and_is_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("run {RACE} --save-replay saved")).exits(0);
    assert_refused(&sandbox, "play --ghost missing", 1, &["missing"]);
    assert_refused(&sandbox, "play riviera --ghost saved", 2, &["that replay is of ring"]);
    assert_refused(&sandbox, "play --ghost saved --laps 2", 2, &["--ghost", "--laps"]);
    assert_refused(&sandbox, "play", 2, &["STAGE"]);
    let before = sandbox.read("saved");
    sandbox.run("play --ghost saved --save-replay saved").says("saved");
    assert_eq!(sandbox.read("saved"), before);
}
