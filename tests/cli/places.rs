//! `import` of roads: the track passes `check`, and the command tells what it did.

use std::fs;
use std::path::Path;

use super::sandbox::Sandbox;
use super::{assert_refused, files, items, number, text};

/// It holds the files of `tests/places`.
fn with_places() -> Sandbox {
    let sandbox = Sandbox::new();
    for path in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/places")) {
        sandbox.write(path.file_name().unwrap().to_str().unwrap(), fs::read(&path).unwrap());
    }
    sandbox
}

#[test]
fn each_format_gives_a_track_that_passes_the_check_with_no_warning() {
    let sandbox = with_places();
    for (words, is_open, length) in [
        ("climb.gpx", true, 1200.0),
        ("run.tcx", true, 518.0),
        ("kart.kml", false, 600.0),
        ("park.geojson", false, 1500.0),
        ("lap.csv", false, 900.0),
        ("sketch.svg", false, 3000.0),
        ("sketch.svg --length 1000", false, 1000.0),
        ("lap.csv --open", true, 900.0),
    ] {
        let imported = sandbox.run(&format!("import {words} --out road.toml --json")).json();
        assert_eq!(imported["open"], is_open, "{words}");
        assert!((number(&imported["length"]) / length - 1.0).abs() < 0.03, "{words}: {imported}");
        let checked = sandbox.run("check road.toml --json").json();
        assert!(items(&checked["warnings"]).is_empty(), "{words}: {checked}");
    }
}

#[test]
fn the_ends_of_a_spiral_are_kept_clear_of_its_turns() {
    let sandbox = Sandbox::new();
    let row = |step: u32| {
        let angle = f64::from(step) / 20.0;
        let radius = 60.0 + 15.0 * angle;
        format!("{:.1},{:.1}\n", radius * angle.cos(), radius * angle.sin())
    };
    sandbox.write("spiral.csv", "x,y\n".to_owned() + &(0..250).map(row).collect::<String>());
    let told = sandbox.run("import spiral.csv --out spiral.toml").exits(0).stdout;
    assert!(told.contains("so that its grid misses the road"), "{told}");
    assert!(items(&sandbox.run("check spiral.toml --json").json()["warnings"]).is_empty());
}

#[test]
fn the_longest_line_is_taken_unless_another_is_named() {
    let sandbox = with_places();
    let longest = sandbox.run("import park.geojson --out road.toml --json").json();
    assert_eq!(longest["name"], "Park Circuit");
    assert!(text(&longest["changes"][0]).starts_with("took the longest of 2 lines"), "{longest}");
    assert_eq!(sandbox.run("import park.geojson --list --json").json()["lines"][1]["name"], "Pits");
    for line in ["2", "pits"] {
        let chosen = sandbox.run(&format!("import park.geojson --line {line} --out road.toml --json")).json();
        assert_eq!(chosen["name"], "Pits");
    }
    assert_refused(&sandbox, "import park.geojson --line 3 --out road.toml", 1, &["no line \"3\"", "2 lines"]);
}

#[test]
fn the_options_reach_the_track() {
    let sandbox = with_places();
    sandbox.run("import climb.gpx --out road.toml --name Col\"x --theme DESERT --width 15 --flat").exits(0);
    let track = sandbox.read("road.toml");
    for part in ["name = 'Col\"x'", "theme = \"desert\"", "width = 15"] {
        assert!(track.contains(part), "{part} is not in {track}");
    }
    assert!(!track.contains("height"), "{track}");
}

#[test]
fn wrong_usage_and_files_that_would_be_lost_are_refused() {
    let sandbox = with_places();
    assert_refused(&sandbox, "import lap.csv", 2, &["--out"]);
    assert_refused(&sandbox, "import lap.csv --out road.toml --open --loop", 2, &["--loop"]);
    assert_refused(&sandbox, "import lap.csv --out road.toml --length 0", 2, &["from 100"]);
    assert_refused(&sandbox, "import lap.csv --out road.toml --theme dessert", 1, &["desert"]);
    assert_refused(&sandbox, "import lap.csv --out lap.csv", 1, &["also an input"]);
    assert_refused(&sandbox, "import lap.csv --out kart.kml", 1, &["is not a track"]);
    assert_refused(&sandbox, "import ring.toml --out road.toml", 1, &["a track already"]);
    fs::File::create(sandbox.path("huge.gpx")).unwrap().set_len((50 << 20) + 1).unwrap();
    assert_refused(&sandbox, "import huge.gpx --out road.toml", 1, &["50 MB"]);
    assert!(!sandbox.path("road.toml").exists());
}

#[test]
fn other_commands_point_to_import() {
    let sandbox = with_places();
    sandbox.write("long.gpx", " ".repeat(3 << 20));
    sandbox.write("packed.kmz", b"PK\x03\x04");
    sandbox.write("unnamed", sandbox.read("kart.kml"));
    for file in ["climb.gpx", "kart.kml", "park.geojson", "lap.csv", "sketch.svg", "long.gpx", "packed.kmz", "unnamed"]
    {
        for command in ["check", "play", "run --autopilot", "edit", "pack --out p.zip"] {
            sandbox.run(&format!("{command} {file}")).exits(1).says(&format!("rasterway import \"{file}\" --out"));
        }
    }
}
