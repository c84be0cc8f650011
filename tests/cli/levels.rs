//! `run` on Roll and Draw levels, held against the laws of each game.

use crate::sandbox::Sandbox;
use crate::{assert_refused, items, text};

fn roll_level(grid: &str) -> String {
    format!("format = 1\nkind = \"roll\"\nstart = [0, 0]\ngrid = \"\"\"\n{grid}\n\"\"\"\n")
}

/// A level of Draw with no walls.
const BLANK_PAGE: &str = "format = 1\nkind = \"draw\"\nexit = { x = 600, y = 320, radius = 14 }\n";

#[test]
fn the_autopilot_wins_every_built_in_level() {
    let sandbox = Sandbox::new();
    let list = sandbox.run("list --json").json();
    for (kind, least, own_field) in [("roll", 12, "falls"), ("draw", 10, "bounces")] {
        let levels: Vec<_> = items(&list["stages"]).iter().filter(|stage| stage["kind"] == kind).collect();
        assert!(levels.len() >= least, "{} {kind} levels", levels.len());
        for id in levels.iter().map(|level| text(&level["id"])) {
            let result = sandbox.run(&format!("run {id} --autopilot --json")).json();
            assert!(result["finished"] == true && result[own_field].is_u64(), "{id}: {result}");
        }
    }
}

#[test]
fn a_roll_trace_is_in_pixels_and_pixels_a_step() {
    let sandbox = Sandbox::new();
    sandbox.write("level.toml", roll_level("#########e"));
    sandbox.write("keys.txt", "120 right");
    let result = sandbox.run("run level.toml --inputs keys.txt --trace t.csv --json").json();
    assert!(result["finished"] == false && result["ticks"] == 120 && result["falls"] == 0, "{result}");
    assert!(items(&result["laps"]).is_empty() && !text(&result["checksum"]).is_empty());

    let (x, y) = (sandbox.column("t.csv", "x"), sandbox.column("t.csv", "y"));
    assert_eq!(x.len(), 121);
    assert_eq!([x[0], y[120]], [40.0, 40.0]);

    // A step of Roll is four ticks.
    let speeds = sandbox.column("t.csv", "speed");
    for (steps, speed) in [(1, 0.396), (10, 3.7865), (30, 10.3079)] {
        let traced = speeds[steps * 4];
        assert!((traced / speed - 1.0).abs() < 0.005, "{traced} after {steps} steps");
    }
}

#[test]
fn a_script_draws_a_line_that_a_dropped_ball_bounces_on() {
    let sandbox = Sandbox::new();
    sandbox.write("level.toml", BLANK_PAGE);
    // The ball's radius and half the line's thickness make this a drop of 200 pixels from (27, 47).
    sandbox.write("keys.txt", "line 0,257 100,257\n200\n");
    let result = sandbox.run("run level.toml --inputs keys.txt --trace t.csv --json").json();
    assert!(result["finished"] == false && result["ticks"] == 200 && result["bounces"] == 1, "{result}");

    let y = sandbox.column("t.csv", "y");
    assert!(y[0] == 47.0 && y[88] < 246.0 && (y[90] - 247.0).abs() < 0.5, "{y:?}");
    let top_of_the_bounce = y[90..].iter().copied().fold(f64::MAX, f64::min);
    let rise = 247.0 - top_of_the_bounce;
    assert!((rise / 160.0 - 1.0).abs() < 0.04, "it rose {rise} pixels");
}

#[test]
fn a_draw_try_ends_when_the_ball_leaves_the_stage() {
    let sandbox = Sandbox::new();
    sandbox.write("level.toml", BLANK_PAGE);
    sandbox.write("keys.txt", "1200");
    let result = sandbox.run("run level.toml --inputs keys.txt --json").json();
    // A fall of 313 pixels takes 56 steps.
    assert!(result["finished"] == false && (110..120).contains(&result["ticks"].as_u64().unwrap()), "{result}");
}

#[test]
fn a_bad_level_is_refused_with_its_file_line_and_cause() {
    let sandbox = Sandbox::new();
    for (level, location, cause) in [
        (roll_level("##e\n##"), "bad.toml:6:", "row"),
        (roll_level("##e\n#Q#"), "bad.toml:6:2", "tile"),
        (roll_level(".#e"), "bad.toml:3:", "hole"),
        (roll_level("###"), "bad.toml:4:", "exit"),
        (roll_level(&format!("{}e", "#".repeat(256))), "bad.toml:", "256"),
        (BLANK_PAGE.replace("exit", "exti"), "bad.toml:3:1", "\"exit\""),
    ] {
        sandbox.write("bad.toml", level);
        assert_refused(&sandbox, "check bad.toml", 1, &[location, cause]);
    }
}
