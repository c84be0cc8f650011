//! `bench`: what it records and how it compares. No test depends on how long anything takes.

use serde_json::{Value, json};

use crate::{Sandbox, assert_refused, items, number, text};

const RELEASED: &str = include_str!("../formats/bench-1/result.json");
const QUICK: &str = "bench --frames 4 --size 160x120 --rivals 0";

fn quick(sandbox: &Sandbox, options: &str) -> Value {
    sandbox.run(&format!("{QUICK} --json {options}")).json()
}

#[test]
fn a_bench_gives_its_figures_and_the_same_pixels_by_every_path() {
    let sandbox = Sandbox::new();
    let bench = |options| sandbox.run(&format!("bench --frames 4 --size 320x180 --json {options}")).json();
    let usual = bench("");
    let plain = bench("--simd off --threads 3");
    let road = bench("--scene road");
    assert_eq!(bench("road-trip")["cars"], 1);
    assert_eq!(usual["frames"], 4);
    assert_eq!(usual["threads"], 1);
    assert_eq!(plain["threads"], 3);
    assert_eq!(plain["simd"], "off");
    assert_eq!(text(&usual["checksum"]), text(&plain["checksum"]));
    assert_ne!(text(&usual["checksum"]), text(&road["checksum"]));

    assert!(number(&usual["sprites"]) > number(&road["sprites"]));
    assert!(number(&usual["overdraw"]) > 1.0);
    let median = number(&usual["frame_ms"]["p50"]);
    let worst = number(&usual["frame_ms"]["p99"]);
    assert!(0.0 < median && median <= worst);
    assert!(number(&usual["fill_ms"]) > 0.0);
    assert!(usual["passes"].is_object());
}

#[test]
fn repeats_share_the_frames_and_draw_the_same_pixels() {
    let sandbox = Sandbox::new();
    for race in ["", "road-trip --players 2"] {
        let once = quick(&sandbox, race);
        let twice = quick(&sandbox, &format!("{race} --repeats 2"));
        assert_eq!(once["checksum"], twice["checksum"], "{race}");
        assert_eq!([&twice["frames"], &twice["repeats"]], [4, 2]);
        assert_eq!(items(&twice["frame_ms"]["medians"]).len(), 2);
        assert!(once["frame_ms"]["spread_percent"].is_null() && twice["frame_ms"]["spread_percent"].is_number());
    }
}

#[test]
fn the_passes_add_up_to_the_list_and_one_that_is_not_made_takes_no_time() {
    let figures = quick(&Sandbox::new(), "");
    let passes = items(&figures["list_passes"]);
    let ms = |name: &str| number(&passes.iter().find(|pass| pass["name"] == name).unwrap()["ms"]);
    for name in ["projection", "backdrop", "road", "grain", "walls", "scenery", "shadows", "cars", "hud"] {
        assert!(ms(name) > 0.0, "{name}");
    }
    assert_eq!(ms("insets"), 0.0);
    let sum: f64 = passes.iter().map(|pass| number(&pass["ms"])).sum();
    assert!((sum - number(&figures["passes"]["draw_list"]["p50"])).abs() < 1e-4);
}

#[test]
fn a_comparison_names_the_preset_the_constant_and_the_camera_that_differ() {
    let sandbox = Sandbox::new();
    let saved = quick(&sandbox, "--preset Cabinet --set lanes=5");
    assert_eq!(saved["version"], env!("CARGO_PKG_VERSION"));
    sandbox.write("saved.json", saved.to_string());

    let mut ended = sandbox.run(&format!("{QUICK} --compare saved.json --camera bumper --set lanes=4")).exits(0);
    for line in ["preset none, in place of cabinet", "lanes 4, in place of 5", "camera bumper, in place of chase"] {
        assert!(ended.stdout.contains(line), "{line} is not in {}", ended.stdout);
    }
    ended = sandbox.run(&format!("{QUICK} --compare saved.json --preset cabinet --set lanes=5 --json"));
    let comparison = &ended.json()["comparison"];
    assert_eq!(comparison["differences"], json!([]));
    assert_eq!(comparison["same_pixels"], true);
}

#[test]
fn a_comparison_notices_that_a_presets_palette_was_edited() {
    let sandbox = Sandbox::new();
    let write_preset = |colour: &str| {
        sandbox.write("two.toml", format!("format = 1\nkind = 'preset'\npalette = ['000000', '{colour}']\n"));
    };
    write_preset("ffffff");
    sandbox.write("saved.json", quick(&sandbox, "--preset two.toml").to_string());
    write_preset("40ff40");
    let figures = quick(&sandbox, "--preset two.toml --compare saved.json");
    let [difference] = items(&figures["comparison"]["differences"]) else { panic!("{}", figures["comparison"]) };
    assert_eq!(difference["name"], "palette");
}

#[test]
fn a_result_of_the_first_release_can_be_compared_with() {
    let sandbox = Sandbox::new();
    sandbox.write("old.json", RELEASED);
    let released: Value = serde_json::from_str(RELEASED).unwrap();
    let figures = quick(&sandbox, "--compare old.json");
    assert_eq!(figures["saved"]["frame_ms"]["p50"], released["frame_ms"]["p50"]);
    assert!(released.as_object().unwrap().keys().all(|field| !figures[field].is_null()));
    let other_size = json!({ "name": "size", "from": "640x360", "to": "160x120" });
    assert!(items(&figures["comparison"]["differences"]).contains(&other_size));
}

#[test]
fn a_second_setting_draws_what_it_would_alone() {
    let sandbox = Sandbox::new();
    let both = quick(&sandbox, "--versus Camera=Bumper --versus lanes=5");
    assert_eq!(both["checksum"], quick(&sandbox, "")["checksum"]);
    assert_eq!(both["versus"]["checksum"], quick(&sandbox, "--camera bumper --set lanes=5")["checksum"]);
    let names = items(&both["comparison"]["differences"]).iter().map(|difference| text(&difference["name"]));
    assert_eq!(names.collect::<Vec<_>>(), ["camera", "lanes"]);
}

#[test]
fn wrong_repeats_and_second_settings_are_refused() {
    let sandbox = Sandbox::new();
    for (options, part) in [
        ("--frames 3 --repeats 4", "at most 3"),
        ("--versus ssse3", "NAME=VALUE"),
        ("--versus camera=side", "bumper"),
        ("--versus players=5", "1 to 4"),
        ("--versus lans=2", "lanes"),
        ("--versus rivals=2 --replay any.toml", "its own"),
        ("--versus simd=off --compare any.json", "--compare"),
    ] {
        assert_refused(&sandbox, &format!("bench {options}"), 2, &[part]);
    }
}
