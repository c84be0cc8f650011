//! Trips through the command line: what `run` and `list` say of them, their replays, and a user's own.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;
use crate::{assert_refused, items, number, text, with_id};

const WEEKEND: &str = include_str!("../formats/trips-1/trips/weekend.toml");

/// With the samples in the user's folder.
fn with_samples() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("home/trips/weekend.toml", WEEKEND);
    sandbox.write("home/legs/sea-road.toml", include_str!("../formats/trips-1/legs/sea-road.toml"));
    sandbox
}

fn leg_ids(result: &Value) -> Vec<&str> {
    items(&result["legs"]).iter().map(|leg| text(&leg["id"])).collect()
}

#[test]
fn a_run_of_the_road_trip_tells_its_route_and_verifies_bit_for_bit() {
    let sandbox = Sandbox::new();
    let result = sandbox.run("run road-trip --autopilot --route lrl --seed 3 --save-replay saved --json").json();
    assert_eq!([&result["finished"], &result["route"]], [&json!(true), &json!("LRL")]);
    assert_eq!(leg_ids(&result), ["azure-bay", "tea-hills", "zebra-run", "night-shift"]);
    let ticks: f64 = items(&result["legs"]).iter().map(|leg| number(&leg["ticks"])).sum();
    assert_eq!(ticks, number(&result["ticks"]));
    assert!(number(&result["score"]) > 50_000.0 && result["crashes"].is_u64(), "{result}");
    assert_eq!(sandbox.run("replay saved --verify --json").json(), result);
}

#[test]
fn a_trip_whose_time_runs_out_is_not_finished_and_verifies_too() {
    let sandbox = with_samples();
    sandbox.write("wait.txt", "5000\n20000 up\n");
    let result = sandbox.run("run weekend --inputs wait.txt --save-replay saved --json").json();
    assert_eq!([&result["finished"], &result["legs"][0]["time_left"]], [&json!(false), &json!(0)]);
    assert!((5400.0..6200.0).contains(&number(&result["ticks"])), "{result}");
    assert_eq!(sandbox.run("replay saved --verify --json").json(), result);
}

#[test]
fn the_sample_trip_is_listed_checked_and_driven_as_it_was_written() {
    let sandbox = with_samples();
    let list = sandbox.run("list --json").json();
    for (id, kind, name) in [("weekend", "trip", "Long weekend"), ("sea-road", "leg", "Sea road")] {
        let stage = with_id(&list["stages"], id);
        assert_eq!([text(&stage["kind"]), text(&stage["name"])], [kind, name]);
    }
    assert_eq!(with_id(&list["stages"], "sea-road")["open"], true);
    let findings = sandbox.run("check home/trips/weekend.toml home/legs/sea-road.toml --json").json();
    assert_eq!([&findings["ok"], &findings["warnings"]], [&json!(true), &json!([])]);

    let left = sandbox.run("run weekend --autopilot --json").json();
    assert_eq!(leg_ids(&left), ["sea-road", "back-lane"]);
    assert_eq!(number(&left["legs"][0]["ticks"]) + number(&left["legs"][0]["time_left"]), 45.0 * 120.0);
    let right = sandbox.run("run weekend --autopilot --route R --json").json();
    assert_eq!(leg_ids(&right), ["sea-road", "tea-hills", "back-lane"]);
    assert_refused(&sandbox, "run weekend --autopilot --route RL", 2, &["--route", "only 1 fork"]);
}

#[test]
fn the_replay_of_a_users_trip_or_a_words_needs_no_other_file() {
    let maker = with_samples();
    maker.run("generate teapot --trip --out teapot.toml").exits(0);
    for (trip, seconds) in [("weekend", 40), ("teapot.toml", 80)] {
        let run = format!("run {trip} --autopilot --route R --seconds {seconds} --save-replay saved --json");
        let result = maker.run(&run).json();
        assert_eq!(result["route"], "R");
        let elsewhere = Sandbox::new();
        elsewhere.write("saved", fs::read(maker.path("saved")).unwrap());
        assert_eq!(elsewhere.run("replay saved --verify --json").json(), result, "{trip}");
    }
    assert_refused(&maker, "generate teapot --trip --out ring.toml", 1, &["ring.toml", "trip"]);
}

#[test]
fn a_check_warns_of_a_clock_that_is_too_short() {
    let sandbox = with_samples();
    sandbox.write("rush.toml", WEEKEND.replace("seconds = 70", "seconds = 1"));
    sandbox.run("check rush.toml").exits(0).says("runs out of time on \"tea-hills\", by the route R");
}

#[test]
fn a_check_finds_each_slip_in_a_trip_and_nothing_that_only_follows_from_one() {
    let sandbox = with_samples();
    let slips = WEEKEND.replace("left =", "lfet =").replace("seconds = 70", "seconds = 0").replace("y = 450", "y = []");
    sandbox.write("slips.toml", slips);
    let ended = sandbox.run("check slips.toml").exits(1);
    let lines: Vec<&str> =
        ended.stderr.split("slips.toml:").skip(1).filter_map(|rest| rest.split(':').next()).collect();
    assert_eq!(lines, ["6", "7", "15"], "{}", ended.stderr);
}

#[test]
fn the_example_in_the_documentation_can_be_finished() {
    let sandbox = Sandbox::new();
    let example = include_str!("../../docs/trips.md").split("```toml").nth(1).unwrap().split("```").next().unwrap();
    sandbox.write("example.toml", example);
    let findings = sandbox.run("check example.toml --json").json();
    assert_eq!([&findings["ok"], &findings["warnings"]], [&json!(true), &json!([])]);
}
