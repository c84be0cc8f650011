//! Golden frames: pictures that were looked at when they were taken, and that `shot` must give again, pixel for pixel.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::PROGRAM;

/// The keys that leave a race for the title screen.
const TO_THE_TITLE: &str = "Escape,Up,Up,Enter";

/// Asserts that `shot` with these arguments gives the picture of this name in `tests/golden`.
#[track_caller]
fn assert_golden(name: &str, arguments: &str) {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let taken = scratch.join(format!("{name}.png"));
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));

    let mut shot = Command::new(PROGRAM);
    shot.arg("shot").args(arguments.split(' ')).arg("--out").arg(&taken);
    // The menus would list the user's own content.
    shot.env("RASTERWAY_HOME", scratch.join("no-home"));
    assert!(shot.status().unwrap().success(), "shot {arguments}");

    if env::var_os("RENEW_GOLDEN").is_some() {
        fs::copy(&taken, &golden).unwrap();
    }
    let is_same = image::open(&golden).unwrap() == image::open(&taken).unwrap();
    assert!(is_same, "look at {}; if it is right, run RENEW_GOLDEN=1 cargo test --test frames", taken.display());
}

/// The same, for the screen that these keys lead to from the grid of a race.
#[track_caller]
fn assert_golden_screen(name: &str, keys: &str) {
    assert_golden(name, &format!("riviera --at 0 --rivals 1 --size 427x240 --press {keys}"));
}

#[test]
fn the_chase_view_is_unchanged() {
    assert_golden("grid", "riviera --at 0 --size 320x240");
    assert_golden("bend", "headland --at 14");
    assert_golden("banner", "riviera --at 62 --laps 1 --rivals 0 --car classic --size 480x320");
}

#[test]
fn the_views_from_above_are_unchanged() {
    assert_golden("isometric", "headland --at 24 --camera isometric --size 480x320");
    assert_golden("overhead", "neon-mile --at 20 --camera overhead --size 320x240");
}

#[test]
fn the_ball_games_are_unchanged() {
    assert_golden("roll", "roll-7 --at 3 --size 427x240");
    assert_golden("draw", "draw-3 --at 1 --size 427x240");
}

#[test]
fn the_menus_are_unchanged() {
    assert_golden_screen("pause", "Escape");
    assert_golden_screen("title", TO_THE_TITLE);
    assert_golden_screen("lobby", &format!("{TO_THE_TITLE},Enter"));
    assert_golden_screen("garage", &format!("{TO_THE_TITLE},Enter,Enter"));
    assert_golden_screen("settings", &format!("{TO_THE_TITLE},Up,Up,Up,Enter"));
}

#[test]
fn the_lab_is_unchanged() {
    assert_golden_screen("lab", "F1,Down,Down,Right");
    assert_golden_screen("lab-xray", "F1,Tab,Tab,Right");
}
