//! `run` on a track: its result, its options, its trace and its sound.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, classic_speed};
use crate::{items, number, text};

fn lap_ticks(racer: &Value) -> f64 {
    items(&racer["laps"]).iter().map(number).sum()
}

#[test]
fn a_time_trial_has_three_laps_that_add_up_to_its_time() {
    let ended = Sandbox::new().run("run ring.toml --autopilot --rivals 0 --json");
    assert_eq!(ended.stderr, "");
    let result = ended.json();
    assert_eq!(result["finished"], true);
    assert_eq!(result["place"], 1);
    assert_eq!(result["rivals"], json!([]));
    assert_eq!(items(&result["laps"]).len(), 3);
    assert_eq!(lap_ticks(&result), number(&result["ticks"]));
    assert!(result["wall_hits"].is_u64() && result["crashes"] == 0 && !text(&result["checksum"]).is_empty());
}

#[test]
fn with_the_autopilot_a_race_goes_on_until_nineteen_rivals_have_finished() {
    let result = Sandbox::new().run("run riviera --autopilot --laps 1 --json").json();
    let rivals = items(&result["rivals"]);
    let names: HashSet<&str> = rivals.iter().map(|rival| text(&rival["name"])).collect();
    assert_eq!(names.len(), 19);
    for rival in rivals {
        assert!(rival["finished"] == true && items(&rival["laps"]).len() == 1 && rival["wall_hits"].is_u64());
        assert!(rival["crashes"].is_u64());
    }
    let own = number(&result["ticks"]);
    let quicker = rivals.iter().filter(|rival| lap_ticks(rival) < own).count() as f64;
    let tied = rivals.iter().filter(|rival| lap_ticks(rival) == own).count() as f64;
    assert!((quicker + 1.0..=quicker + tied + 1.0).contains(&number(&result["place"])), "{result}");
}

#[test]
fn a_run_repeats_exactly_and_each_option_changes_it() {
    let sandbox = Sandbox::new();
    let checksum = |options: &str| {
        let result = sandbox.run(&format!("run riviera --autopilot --seconds 5 --json {options}")).json();
        assert_eq!(result["ticks"], 600);
        assert_eq!(result["finished"], false);
        text(&result["checksum"]).to_owned()
    };
    assert_eq!(checksum(""), checksum("--seed 0 --rivals 19 --difficulty NORMAL --assist On --paint 1"));
    let options = ["", "--seed 1", "--rivals 18", "--difficulty easy", "--difficulty hard", "--car Classic"];
    assert_eq!(HashSet::from(options.map(checksum)).len(), options.len());
}

#[test]
fn stored_settings_change_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("keys.txt", "240 up\n20 up left\n120 up");
    let result = || sandbox.run("run RiViera --inputs keys.txt --json").json();
    let without = result();
    sandbox.write("home/settings.toml", "format = 1\nkind = \"settings\"\nassist = false\ncar = \"classic\"\n");
    assert_eq!(result(), without);
}

#[test]
fn a_trace_has_a_row_for_every_tick_of_a_script_in_metres_and_seconds() {
    let sandbox = Sandbox::new();
    sandbox.write("keys.txt", "120 up  # a second of throttle\n");
    let result = sandbox.run("run riviera --rivals 0 --car classic --inputs keys.txt --trace t.csv --json").json();
    assert_eq!(result["finished"], false);
    assert_eq!(result["ticks"], 120);
    assert_eq!(result["laps"], json!([]));

    let trace = sandbox.read("t.csv");
    assert_eq!(trace.lines().next(), Some("tick,x,y,speed,heading,along,across,place,nearest"));
    let column = |name: &str| sandbox.column("t.csv", name);
    assert_eq!(column("tick"), (0..=120).map(f64::from).collect::<Vec<_>>());
    assert!(trace.lines().skip(1).all(|line| line.ends_with(",1,9999")));
    let speeds = column("speed");
    assert!((0..=120).all(|tick| (speeds[tick] - classic_speed(tick)).abs() < 0.1), "{speeds:?}");
    let metres = (1..=120).map(classic_speed).sum::<f64>() / 120.0;
    let change = |name: &str| column(name)[120] - column(name)[0];
    for driven in [change("x").hypot(change("y")), change("along")] {
        assert!((driven / metres - 1.0).abs() < 0.02, "{driven} m beside {metres} m");
    }
}

#[test]
fn a_trace_follows_the_place_and_the_nearest_rival() {
    let sandbox = Sandbox::new();
    sandbox.write("idle.txt", "360");
    sandbox.run("run riviera --rivals 2 --inputs idle.txt --trace t.csv").exits(0);
    assert_eq!(sandbox.column("t.csv", "place"), [3.0; 361]);
    // The rivals start just ahead, and drive away.
    let nearest = sandbox.column("t.csv", "nearest");
    assert!((4.0..20.0).contains(&nearest[0]) && nearest[360] > nearest[0] + 20.0, "{nearest:?}");
}

#[test]
fn speed_is_negative_in_reverse() {
    let sandbox = Sandbox::new();
    sandbox.write("keys.txt", "120 down");
    sandbox.run("run riviera --rivals 0 --car classic --inputs keys.txt --trace t.csv").exits(0);
    assert!((sandbox.column("t.csv", "speed")[120] + 6.0).abs() < 0.1);
}

#[test]
fn a_wav_has_no_music_and_ends_at_the_last_tick() {
    let sandbox = Sandbox::new();
    sandbox.write("idle.txt", "1200");
    let sound = |seconds| {
        sandbox.run(&format!("run ring.toml --rivals 0 --inputs idle.txt --seconds {seconds} --wav s.wav")).exits(0);
        let wav = hound::WavReader::open(sandbox.path("s.wav")).unwrap();
        assert_eq!(wav.spec().channels, 2);
        assert_eq!(wav.spec().sample_rate, 48_000);
        wav.into_samples().collect::<Result<Vec<i16>, _>>().unwrap()
    };
    let short = sound("1");
    let long = sound("3.5");
    assert_eq!(long.len() - short.len(), 2 * 120_000);
    assert!(long.starts_with(&short));
    // A standing car is heard in the very middle, whereas music is spread out.
    let idling = &long[short.len()..];
    assert!(idling.chunks(2).all(|frame| frame[0] == frame[1]));
    assert!(idling.iter().any(|&sample| sample > 1000));
}

#[test]
fn a_run_sets_no_record() {
    let sandbox = Sandbox::new();
    let ended = sandbox.run("run ring.toml --autopilot --rivals 0 --laps 1").exits(0);
    assert!(ended.stdout.contains("finished"), "{}", ended.stdout);
    assert!(!sandbox.path("home").exists());
}
