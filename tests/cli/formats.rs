//! What each release stored still opens, and means what it did. `tests/formats/N` is a user's folder in format N, and
//! is never changed. The expected values are read from those files.
//!
//! The values that no command shows are held in `src/cli/samples.rs`.

use std::fs;
use std::path::Path;

use image::RgbImage;
use toml::Table;

use crate::sandbox::{Ended, RING, Sandbox};
use crate::{files, items, number, picture, text, with_id};

/// A sandbox whose home is a copy of the samples of a format.
fn with_samples(format: u32) -> Sandbox {
    let sandbox = Sandbox::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/formats/{format}"));
    for path in files(&folder) {
        let name = format!("home/{}", path.strip_prefix(&folder).unwrap().display());
        sandbox.write(&name, fs::read(path).unwrap());
    }
    sandbox
}

fn shot(sandbox: &Sandbox, options: &str) -> RgbImage {
    sandbox.run(&format!("shot {options} --at 0 --rivals 0 --size 320x240 --out frame.png")).exits(0);
    picture(sandbox, "frame.png")
}

fn shows(frame: &RgbImage, colour: u32) -> bool {
    frame.pixels().any(|pixel| pixel.0 == colour.to_be_bytes()[1..])
}

/// The `play` table of the replay that a run saves, which says what its script was taken to mean.
fn as_played(sandbox: &Sandbox, options: &str) -> toml::Value {
    sandbox.run(&format!("run {options} --save-replay saved.toml")).exits(0);
    let replay: Table = sandbox.read("saved.toml").parse().unwrap();
    replay["play"].clone()
}

#[test]
fn a_file_of_every_kind_in_format_1_opens() {
    let sandbox = with_samples(1);
    let mut samples = files(&sandbox.path("home"));
    samples.retain(|path| path.extension().is_some_and(|extension| extension != "png"));
    let output = sandbox.command("check --json").args(samples).output().unwrap();
    let findings = Ended::new("check", output).json();
    assert_eq!(items(&findings["files"]).len(), 17);

    let shot = "shot harbour --car dart --preset low --inputs home/script-race.txt --at 2 --out a.png --json";
    assert_eq!(sandbox.run(shot).json()["ticks"], 240);
}

#[test]
fn a_check_finds_in_each_sample_what_was_written_there() {
    let sandbox = with_samples(1);
    for (file, summary) in [
        ("bodies/doorstop.toml", "a body of 4 faces"),
        ("cars/dart.toml", "a car with 1 paint"),
        ("cups/seaside.toml", "a cup of 3 races"),
        ("draw/bridge.toml", "a draw level with 2 walls"),
        ("roll/steps.toml", "a roll level of 6×2 tiles"),
        // Four props, and one picture for each of three layers.
        ("themes/meadow/theme.toml", "a theme of 7 pictures"),
        ("replays/roll.toml", "a replay of 00.02.100"),
        ("replays/draw.toml", "a replay of 00.02.316"),
        // These are 390 and 1200 ticks.
        ("script-race.txt", "a script of 00.03.25"),
        ("script.txt", "a script of 00.10.00"),
    ] {
        let findings = sandbox.run(&format!("check home/{file} --json")).json();
        assert_eq!(findings["files"][0]["summary"], summary, "{file}");
    }
}

#[test]
fn the_samples_are_listed_by_their_own_names() {
    let list = with_samples(1).run("list --json").json();
    for (id, kind, name) in
        [("harbour", "track", "Harbour loop"), ("steps", "roll", "First steps"), ("bridge", "draw", "The bridge")]
    {
        let stage = with_id(&list["stages"], id);
        assert_eq!([text(&stage["kind"]), text(&stage["name"])], [kind, name]);
    }
    for (shelf, id) in [("themes", "meadow"), ("cups", "seaside"), ("presets", "low")] {
        assert!(items(&list[shelf]).contains(&id.into()), "{id}");
    }
    assert_eq!(with_id(&list["cars"], "dart")["paints"], 1);

    let harbour = with_id(&list["stages"], "harbour");
    assert_eq!(harbour["theme"], "coast");
    // Straight lines between its points come to 2072 m, and a curve through them is a little longer.
    assert!((2072.0..2250.0).contains(&number(&harbour["length"])), "{harbour}");
}

#[test]
fn the_sample_levels_are_won_by_their_solutions_just_as_their_replays_claim() {
    let sandbox = with_samples(1);
    for (level, replay, ticks) in [("steps", "roll", 252), ("bridge", "draw", 278)] {
        let solved = sandbox.run(&format!("run {level} --autopilot --json")).json();
        assert_eq!(solved["finished"], true, "{level}");
        assert_eq!(solved["ticks"], ticks, "{level}");
        assert_eq!(sandbox.run(&format!("replay home/replays/{replay}.toml --verify --json")).json(), solved);
    }
}

#[test]
fn the_sample_scripts_hold_their_keys_and_draw_their_lines() {
    let sandbox = with_samples(1);
    // Each line is ticks, steering, throttle, brake and buttons.
    let race = as_played(&sandbox, "harbour --rivals 0 --inputs home/script-race.txt");
    assert_eq!(race["inputs"].as_str(), Some("240 0 255 0 0\n30 -127 255 0 0\n120 0 0 0 0\n"));

    // The sample level has too little ink for this line.
    sandbox.write("blank.toml", "format = 1\nkind = \"draw\"\nexit = { x = 600, y = 320, radius = 14 }\n");
    let level = as_played(&sandbox, "blank.toml --inputs home/script.txt");
    let lines: Vec<Vec<[i32; 2]>> = level["lines"].clone().try_into().unwrap();
    assert_eq!(lines, [[[10, 100], [200, 180], [400, 200]]]);
}

#[test]
fn the_sample_preset_sets_its_three_constants_and_no_other() {
    let sandbox = with_samples(1);
    let preset = shot(&sandbox, "harbour --preset low");
    assert!(preset == shot(&sandbox, "harbour --set camera_height=1.2 --set fog_depth=90 --set resolution=half"));
    assert!(preset != shot(&sandbox, "harbour"));
}

#[test]
fn the_sample_theme_and_car_are_drawn_in_their_own_colours() {
    let sandbox = with_samples(1);
    sandbox.write("meadow.toml", format!("{RING}theme = \"meadow\"\n"));
    let frame = shot(&sandbox, "meadow.toml --car dart --set cross_bands=0");
    for (part, colour) in [("verge", 0x74_C044), ("kerb", 0xE8_3838), ("paint", 0x70_D028)] {
        assert!(shows(&frame, colour), "{part}");
    }
}

#[test]
fn the_sample_race_is_from_other_rules_so_it_passes_the_check_but_is_not_verified() {
    let sandbox = with_samples(1);
    assert!(sandbox.run("check home/replays/race.toml").exits(0).stdout.contains("other rules"));
    sandbox.run("replay home/replays/race.toml --verify").exits(1).says("other rules").says("can be watched");
}
