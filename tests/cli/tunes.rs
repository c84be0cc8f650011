//! A user's tunes: listed, checked, exported and heard.

use std::path::Path;

use crate::sandbox::{RING, Sandbox};
use crate::{assert_refused, items, text};

const UPHILL: &str = include_str!("../formats/tunes-1/tunes/uphill.tune");

fn samples_of(sandbox: &Sandbox, name: &str) -> Vec<i16> {
    hound::WavReader::open(sandbox.path(name)).unwrap().into_samples().map(Result::unwrap).collect()
}

#[test]
fn the_sample_tune_is_listed_and_checked_and_a_track_names_it() {
    let sandbox = Sandbox::new();
    sandbox.write("hill.toml", include_str!("../formats/tunes-1/tracks/hill.toml"));
    assert_refused(&sandbox, "check hill.toml", 1, &["hill.toml:5:8: there is no tune \"uphill\""]);

    sandbox.write("home/tunes/Uphill.TUNE", UPHILL);
    assert!(items(&sandbox.run("list --json").json()["tunes"]).contains(&"uphill".into()));
    let findings = sandbox.run("check home/tunes/Uphill.TUNE hill.toml --json").json();
    // Ten bars of 20/11 s. Each has 7 notes of pad and bass; there are 10 + 64 drums, 22 of the lead and 32 of the arp.
    assert_eq!(findings["files"][0]["summary"], "a tune of 198 notes in 18 s, of which the last 15 s repeat");
    assert_eq!(items(&findings["warnings"]).len(), 0);
}

#[test]
fn every_tune_in_the_manual_passes_the_check() {
    let sandbox = Sandbox::new();
    let examples: Vec<&str> = include_str!("../../docs/tunes.md").split("```tune\n").skip(1).collect();
    assert_eq!(examples.len(), 2);
    for example in examples {
        sandbox.write("example.tune", example.split("```").next().unwrap());
        assert_eq!(items(&sandbox.run("check example.tune --json").json()["warnings"]).len(), 0, "{example}");
    }
}

#[test]
fn a_check_tells_of_every_mistake_and_warns_of_silence_and_of_din() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "bad.tune",
        UPHILL.replace("tempo 132", "tempo 1320").replace("G5:12", "G5:11").replace("flute", "fluet"),
    );
    for command in ["check", "listen"] {
        assert_refused(
            &sandbox,
            &format!("{command} bad.tune"),
            1,
            &["bad.tune:2:7:", "bad.tune:16:", "bad.tune:19:9:"],
        );
    }
    sandbox.write("silent.tune", "part a\nchords C\nrepeat a");
    sandbox.run("check silent.tune").exits(0).says("it is silent");

    let lanes = ["lead", "counter", "pad", "arp", "bass"]
        .map(|lane| format!("{lane} on mallet\n{lane} x:1{}\n", " x".repeat(31)));
    let drums = format!("drums{}", " ksrtlhoc:1".repeat(32));
    sandbox.write("din.tune", format!("tempo 240\nsteps 8\n{}{drums}\npart a\nchords C | C\nrepeat a", lanes.concat()));
    sandbox.run("check din.tune").exits(0).says("so loud in bar");
    sandbox.run("listen din.tune --wav din.wav").exits(0);
    let peak = samples_of(&sandbox, "din.wav").into_iter().map(i16::unsigned_abs).max().unwrap();
    assert!((25_000..29_500).contains(&peak), "the limiter holds it 1 dB under full scale, but it reaches {peak}");
}

#[test]
fn an_exported_tune_sounds_as_the_built_in_one_and_a_wav_lasts_once_through() {
    let sandbox = Sandbox::new();
    sandbox.run("export kit").exits(0);
    sandbox.run("listen polar --seconds 2 --wav built-in.wav").exits(0);
    sandbox.run("listen kit/tunes/polar.tune --seconds 2 --wav copy.wav").exits(0);
    assert!(samples_of(&sandbox, "copy.wav") == samples_of(&sandbox, "built-in.wav"));

    sandbox.write("bar.tune", "part a\nchords C\npad x\nrepeat a");
    sandbox.run("listen bar.tune --wav bar.wav").exits(0);
    let samples = samples_of(&sandbox, "bar.wav");
    // A bar is 2 s, and the fade 0.4 s.
    assert_eq!(samples.len(), 2 * 115_200);
    assert!(samples.iter().any(|&sample| sample > 1000) && samples.last() == Some(&0));
}

#[test]
fn a_theme_names_a_tune_and_a_tune_is_no_stage() {
    let sandbox = Sandbox::new();
    for path in crate::files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1/themes/meadow")) {
        sandbox.write(
            &format!("home/themes/meadow/{}", path.file_name().unwrap().display()),
            std::fs::read(&path).unwrap(),
        );
    }
    let theme = sandbox.read("home/themes/meadow/theme.toml");
    let lines: Vec<&str> = theme.lines().filter(|line| !line.starts_with("tune")).collect();
    sandbox.write("home/themes/meadow/theme.toml", format!("tune = \"Uphill\"\n{}", lines.join("\n")));
    assert_refused(&sandbox, "check home/themes/meadow", 1, &["theme.toml:1:8: there is no tune \"uphill\""]);

    sandbox.write("home/tunes/uphill.tune", UPHILL);
    sandbox.write("ring.toml", format!("{RING}theme = \"meadow\"\n"));
    assert!(
        text(&sandbox.run("check home/themes/meadow ring.toml --json").json()["files"][0]["summary"])
            .starts_with("a theme")
    );
    assert_refused(&sandbox, "run home/tunes/uphill.tune", 1, &["rasterway listen"]);
}
