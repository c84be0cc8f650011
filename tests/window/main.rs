//! The real program in a real window, on a virtual screen: keys are pressed, pixels are read, and sound is heard.
//!
//! They need Xvfb and xdotool, which `.ci/packages tests` installs.

#![cfg(target_os = "linux")]

mod desktop;
mod levels;
mod microphone;
mod presenting;
#[path = "../sandbox/mod.rs"]
mod sandbox;
mod setups;
mod sharing;
mod signals;
mod sound_server;
#[path = "../../src/audio/spectrum.rs"]
mod spectrum;
mod split;

use std::collections::HashSet;

use desktop::{Desktop, Screenshot, wait_until};
use microphone::Microphone;
use sandbox::{Sandbox, classic_speed};

const SAMPLE_RATE: u32 = 48_000;
/// Longer than any test, in seconds.
const ALL_OF_IT: usize = 600;
const TIME_TRIAL: &str = "--rivals 0 --car classic --json";

fn frames_in(millis: usize) -> usize {
    millis * SAMPLE_RATE as usize / 1000
}

/// The music would hide the sounds that the tests listen for.
fn without_music() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("home/settings.toml", "format = 1\nkind = \"settings\"\nmusic = 0\nengines = 10\neffects = 10\n");
    sandbox
}

/// When a loud note of this frequency starts, in milliseconds.
fn onsets(frames: &[[f32; 2]], hertz: u32) -> Vec<usize> {
    const LOUD: f64 = 0.1;
    const FAINT: f64 = 0.03;
    let mut onsets = Vec::new();
    let mut ringing = false;
    for (millis, moment) in (0..).step_by(30).zip(frames.chunks_exact(frames_in(30))) {
        let amplitude = spectrum::strongest_partial(moment, [hertz]).amplitude;
        if !ringing && amplitude > LOUD {
            onsets.push(millis);
        }
        let threshold = if ringing { FAINT } else { LOUD };
        ringing = amplitude > threshold;
    }
    onsets
}

#[test]
fn a_held_key_drives_the_car_and_the_engine_rises_with_its_speed() {
    let sandbox = without_music();
    let desktop = Desktop::new();
    let microphone = Microphone::plug_into(&sandbox, ALL_OF_IT);
    let game = desktop.open(&sandbox, &format!("play riviera {TIME_TRIAL} --seconds 3 --trace trace.csv"));
    desktop.xdotool("keydown Up");
    assert_eq!(game.play_out(|| {}).json()["ticks"], 360);

    let speeds = sandbox.column("trace.csv", "speed");
    let first_move = speeds.iter().position(|&speed| speed > 0.0).expect("the car moves");
    let moving = &speeds[first_move - 1..];
    assert!((moving[120] / classic_speed(120) - 1.0).abs() < 0.005, "{} m/s after a second", moving[120]);

    // The engine of `classic` goes from 60 Hz at rest to 240 Hz at 60 m/s.
    let highest = 60.0 + 3.0 * speeds.iter().copied().fold(0.0, f64::max);
    let frames = microphone.frames();
    let partials =
        frames.chunks_exact(frames_in(100)).map(|part| spectrum::strongest_partial(part, (50..260).step_by(2)));
    let pitches: Vec<f64> = partials.filter(|partial| partial.amplitude > 0.02).map(|partial| partial.hertz).collect();
    let mut in_order = pitches.iter();
    for range in [57.0..63.0, 80.0..200.0, highest - 10.0..highest + 3.0] {
        assert!(in_order.any(|pitch| range.contains(pitch)), "nothing in {range:?} Hz, in its turn: {pitches:?}");
    }
}

#[test]
fn taps_shorter_than_a_frame_are_not_lost() {
    let sandbox = without_music();
    let desktop = Desktop::new();
    let game = desktop.open(&sandbox, &format!("play riviera {TIME_TRIAL} --seconds 3 --trace trace.csv"));
    game.play_out(|| drop(desktop.xdotool("key --delay 0 w"))).exits(0);

    let speeds = sandbox.column("trace.csv", "speed");
    let throttle: Vec<bool> = speeds.windows(2).map(|pair| pair[1] > pair[0]).collect();
    let taps = throttle.windows(2).filter(|pair| pair[0] && !pair[1]).count();
    assert!(taps >= 3, "{taps} taps reached the car");
}

#[test]
fn a_lap_rings_the_chime_once() {
    let sandbox = without_music();
    let desktop = Desktop::new();
    let race = format!("ring.toml {TIME_TRIAL} --autopilot");
    let laps = &sandbox.run(&format!("run {race}")).json()["laps"];
    let seconds = (laps[0].as_f64().unwrap() + laps[1].as_f64().unwrap() * 0.6) / 120.0;
    let microphone = Microphone::plug_into(&sandbox, ALL_OF_IT);
    desktop.open(&sandbox, &format!("play {race} --seconds {seconds:.1}")).play_out(|| {}).exits(0);

    let frames = microphone.frames();
    let first_note = onsets(&frames, 2637);
    let second_note = onsets(&frames, 3136);
    let heard = format!("the notes start at {first_note:?} and {second_note:?} ms");
    assert!(first_note.len() == 1 && second_note.len() == 1, "{heard}");
    assert!((first_note[0] + 60..=first_note[0] + 120).contains(&second_note[0]), "{heard}");
}

/// Whether this part of the screen holds a detailed picture, with each of its pixels a square of `zoom`.
fn shows_even_pixels(screen: &Screenshot, left: usize, columns: usize, rows: usize, zoom: usize) -> bool {
    let pixel = |x, y| screen.pixel(left + x, y);
    let mut low_colours = HashSet::new();
    for y in 0..rows * zoom {
        for x in 0..columns * zoom {
            let corner_of_its_square = pixel(x - x % zoom, y - y % zoom);
            if pixel(x, y) != corner_of_its_square {
                return false;
            }
            if y / zoom >= rows * 3 / 4 {
                low_colours.insert(corner_of_its_square);
            }
        }
    }
    low_colours.len() > 20
}

#[test]
fn pixels_stay_square_and_even_when_the_window_is_resized() {
    let sandbox = without_music();
    let desktop = Desktop::new();
    let game = desktop.open(&sandbox, "play riviera --rivals 0 --autopilot");
    wait_until("640×360, doubled", || shows_even_pixels(&desktop.screen(), 0, 640, 360, 2));
    game.resize(1100, 1083);
    wait_until("366×361, trebled", || shows_even_pixels(&desktop.screen(), 1, 366, 361, 3));
}

#[test]
fn with_no_sound_device_the_game_plays_on_and_says_so_once() {
    let sandbox = without_music();
    let desktop = Desktop::new();
    // With the countdown, this is long enough for a second try at the device.
    let game = desktop.open(&sandbox, &format!("play ring.toml {TIME_TRIAL} --autopilot --seconds 1.5"));
    let ended = game.play_out(|| {}).says("no sound device");
    assert_eq!(ended.stderr.lines().count(), 1, "{}", ended.stderr);
    assert_eq!(ended.json()["ticks"], 180);
}

#[test]
fn a_sound_device_that_goes_away_does_not_stop_the_game() {
    let sandbox = without_music();
    let desktop = Desktop::new();
    let microphone = Microphone::plug_into(&sandbox, 1);
    let game = desktop.open(&sandbox, &format!("play ring.toml {TIME_TRIAL} --autopilot --seconds 3"));
    let ended = game.play_out(|| {}).says("the sound device has gone away");
    assert_eq!(ended.stderr.lines().count(), 1, "{}", ended.stderr);
    assert_eq!(ended.json()["ticks"], 360);
    assert!(microphone.frames().iter().any(|frame| frame[0] > 0.05), "the device was played on first");
}

#[test]
fn with_no_display_the_headless_commands_are_named() {
    for words in ["", "play riviera"] {
        Sandbox::new().run(words).exits(1).says("no display").says("run").says("shot").says("bench");
    }
}
