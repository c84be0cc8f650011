//! What is refused, and how: status 2 for wrong usage, 1 for a bad file, a reason on standard error, and no result.

use crate::assert_refused;
use crate::sandbox::{RING, Sandbox};

fn track_of(points: impl IntoIterator<Item = (i32, i32)>) -> String {
    let points: String = points.into_iter().map(|(x, y)| format!("{{ x = {x}, y = {y} }},\n")).collect();
    format!("format = 1\nkind = \"track\"\npoints = [\n{points}]\n")
}

#[test]
fn wrong_usage_exits_2_and_names_what_is_wrong() {
    let sandbox = Sandbox::new();
    for (words, part) in [
        ("fly", "fly"),
        ("run", "STAGE"),
        ("run ring.toml --lapz 2", "--laps"),
        ("run ring.toml --laps 0", "99"),
        ("run ring.toml --laps 100", "99"),
        ("run ring.toml --rivals 64", "63"),
        ("run ring.toml --car clasic", "classic"),
        ("run ring.toml --paint 0", "--paint"),
        ("run ring.toml --paint 6", "1 to 5"),
        ("run ring.toml --difficulty brutal", "easy"),
        ("run ring.toml --seconds soon", "seconds"),
        ("run ring.toml --seconds 21601", "6 hours"),
        ("run ring.toml --autopilot --inputs keys.txt", "--inputs"),
        ("shot ring.toml --at 1", "--out"),
        ("shot ring.toml --at 1 --out f.png --size 63x48", "64x48"),
        ("shot ring.toml --at 1 --out f.png --size 7680x4321", "7680x4320"),
        ("shot ring.toml --at 1 --out f.png --set camera_hieght=3", "camera_height"),
        ("shot ring.toml --at 1 --out f.png --set camera_height=1000000", "camera_height"),
        ("shot ring.toml --at 1 --out f.png --set camera_height", "NAME=VALUE"),
        ("bench --frames 0", "--frames"),
        ("bench --simd mmx", "avx2"),
        ("check", "FILE"),
        ("clip ring.toml --at 1 --out f.gif", "--seconds"),
        ("replay", "FILE"),
    ] {
        assert_refused(&sandbox, words, 2, &[part]);
    }
    assert!(!sandbox.path("f.png").exists());
}

#[test]
fn help_is_no_error() {
    let help = Sandbox::new().run("--help").exits(0).stdout;
    let commands =
        ["play", "run", "shot", "clip", "replay", "bench", "list", "constants", "check", "generate", "edit", "export"];
    for command in commands {
        assert!(help.contains(&format!("\n  {command} ")), "{command} is not in:\n{help}");
    }
}

#[test]
fn a_file_that_cannot_be_read_or_written_exits_1_and_is_named() {
    let sandbox = Sandbox::new();
    for (words, part) in [
        ("run rivera", "riviera"),
        ("run missing.toml", "missing.toml"),
        ("replay missing.toml --verify", "missing.toml"),
        ("run ring.toml --rivals 0 --save-replay nowhere/r", "nowhere/r"),
        ("clip ring.toml --rivals 0 --at 0 --seconds 1 --out nowhere/f.gif", "nowhere/f.gif"),
        ("generate word --out nowhere/t.toml", "nowhere/t.toml"),
        ("run ring.toml --inputs missing.txt", "missing.txt"),
        ("run ring.toml --trace nowhere/t.csv", "nowhere/t.csv"),
        ("run ring.toml --wav nowhere/s.wav", "nowhere/s.wav"),
        ("shot ring.toml --rivals 0 --at 0 --out nowhere/f.png", "nowhere/f.png"),
    ] {
        assert_refused(&sandbox, words, 1, &[part]);
    }
}

#[test]
fn a_bad_track_is_refused_with_its_file_line_and_cause() {
    let sandbox = Sandbox::new();
    for (track, location, cause) in [
        (RING.replace("width", "widht"), "bad.toml:3:1:", "unknown key \"widht\"; did you mean \"width\"?"),
        (RING.replace("14", "nan"), "bad.toml:3:9:", "width"),
        (RING.replace("14", "\"wide\""), "bad.toml:3:9:", "width"),
        (RING.replace("width = 14", "theme = \"cost\""), "bad.toml:3:9:", "coast"),
        (RING.replace("width = 14", "laps = 100"), "bad.toml:3:8:", "99"),
        (RING.replace("format = 1", "format = 2"), "bad.toml:1:10:", "format 2"),
        (RING.replace("x = 0, y = 60", "x = 0"), "bad.toml:6:3:", "\"y\" is missing"),
        (RING.replace("y = 60 }", "y = 60"), "bad.toml:6:", ""),
        (track_of([(0, 0), (100, 0)]), "bad.toml:3:", "at least 3"),
        (String::new(), "bad.toml:1:", "format"),
    ] {
        sandbox.write("bad.toml", track);
        assert_refused(&sandbox, "run bad.toml --json", 1, &[location, cause]);
    }
}

#[test]
fn a_track_past_a_limit_is_refused_by_naming_the_limit() {
    let sandbox = Sandbox::new();
    for (track, limit) in [
        (format!("{RING}#{}", " ".repeat(2 << 20)), "2 MB"),
        (track_of((0..20_001).map(|point| (point, point % 2))), "20,000"),
        (track_of([(-20_000, -20_000), (20_000, -20_000), (20_000, 20_000), (-20_000, 20_000)]), "100 km"),
        (track_of([(0, 0), (30_001, 0), (0, 500)]), "30"),
        (track_of([(0, 0), (200, 0), (201, 1), (200, 2), (0, 2)]), "4 m"),
    ] {
        sandbox.write("big.toml", track);
        assert_refused(&sandbox, "check big.toml", 1, &["big.toml", limit]);
    }
}

#[test]
fn a_bad_script_is_refused_with_its_file_line_and_cause() {
    let sandbox = Sandbox::new();
    for (script, cause) in [("10 lfet", "\"left\""), ("up 10", "ticks"), ("-5 up", "ticks"), ("2592000", "6 hours")] {
        sandbox.write("keys.txt", format!("120 up\n{script}\n"));
        assert_refused(&sandbox, "run ring.toml --inputs keys.txt", 1, &["keys.txt:2:", cause]);
    }
}

#[test]
fn a_character_that_only_looks_right_is_named() {
    let sandbox = Sandbox::new();
    for (line, parts) in [
        ("laps =\u{a0}2", ["odd.toml:8:7", "no-break"]),
        ("name = “Ring”", ["odd.toml:8:8", "curly quote"]),
        ("verge = −2", ["odd.toml:8:9", "minus"]),
    ] {
        sandbox.write("odd.toml", format!("{RING}{line}"));
        assert_refused(&sandbox, "run odd.toml", 1, &parts);
    }
}
