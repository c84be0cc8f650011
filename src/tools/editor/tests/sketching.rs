//! Any stroke of the mouse becomes a track that can be raced.

use std::f64::consts::TAU;

use super::{Harness, MouseButton, SQUARE, can_be_lapped};
use crate::math::{Random, fx};

/// The pixel in the middle of the plan.
const MIDDLE_X: f64 = 206.0;
const MIDDLE_Y: f64 = 150.0;
/// How often the pointer moves in a sketch.
const MOVES: i32 = 200;

/// How a curve is drawn.
struct Hand<'a> {
    /// How much of the way round it goes.
    turns: f64,
    /// The most pixels that it strays.
    shake: usize,
    random: &'a mut Random,
}

impl Hand<'_> {
    /// Draws a `curve`, which gives x and y from the middle of the plan for an angle.
    fn sketch(&mut self, harness: &mut Harness, curve: impl Fn(f64) -> [f64; 2]) {
        let mut pixels = Vec::new();
        for step in 0..=MOVES {
            let [x, y] = curve(TAU * self.turns * f64::from(step) / f64::from(MOVES));
            pixels.push([self.shaken(MIDDLE_X + x), self.shaken(MIDDLE_Y + y)]);
        }
        harness.stroke(MouseButton::Left, &pixels);
    }

    fn shaken(&mut self, aim: f64) -> i32 {
        aim as i32 + self.random.below(2 * self.shake + 1) as i32 - self.shake as i32
    }
}

struct Harmonic {
    frequency: f64,
    amplitude: f64,
    phase: f64,
}

fn random_harmonics(random: &mut Random) -> [Harmonic; 4] {
    [1.0, 2.0, 3.0, 5.0].map(|frequency| {
        let amplitude = random.below(130) as f64 / frequency;
        let phase = random.below(7) as f64;
        Harmonic { frequency, amplitude, phase }
    })
}

fn sum_at(harmonics: &[Harmonic], angle: f64) -> f64 {
    harmonics.iter().map(|wave| wave.amplitude * (wave.frequency * angle + wave.phase).sin()).sum()
}

/// A curve of a few waves each way. Most cross themselves, and many have cusps and curls.
fn scribble(random: &mut Random) -> impl Fn(f64) -> [f64; 2] + use<> {
    let across = random_harmonics(random);
    let down = random_harmonics(random);
    move |angle| [sum_at(&across, angle), sum_at(&down, angle)]
}

#[test]
fn a_shaky_circle_that_overshoots_becomes_a_round_track_one_key_from_racing() {
    let mut harness = Harness::open("");
    let mut hand = Hand { turns: 1.08, shake: 2, random: &mut Random::new(1) };
    hand.sketch(&mut harness, |angle| [100.0 * angle.cos(), 100.0 * angle.sin()]);

    let track = harness.track();
    let radius = harness.editor.camera.metres(100);
    assert!((track.length() / radius - fx!(6.283)).abs() < fx!(0.15), "{}", track.length());
    assert!(track.sections().iter().all(|section| section.curvature.abs() < fx!(0.02)));
    assert!(harness.editor.draft.points.len() < 40);
    assert!(can_be_lapped(track));
}

#[test]
fn any_scribble_becomes_a_track_that_can_be_lapped() {
    let mut harness = Harness::open(SQUARE);
    let mut random = Random::new(2);
    for round in 0..40 {
        let before = harness.editor.draft.clone();
        let curve = scribble(&mut random);
        let mut hand = Hand { turns: [0.8, 1.0, 1.1][round % 3], shake: round % 4, random: &mut random };
        harness.keys("N");
        hand.sketch(&mut harness, curve);
        assert!(harness.editor.draft != before, "scribble {round}");
        assert!(can_be_lapped(harness.track()), "scribble {round}");
    }
}

#[test]
fn a_straight_stroke_opens_into_a_loop_and_a_click_draws_nothing() {
    let mut harness = Harness::open("");
    harness.stroke(MouseButton::Left, &[[100, 100]]);
    assert!(!harness.editor.has_changed());
    assert!(harness.keys("Enter").is_none());
    harness.stroke(MouseButton::Left, &[[100, 100], [300, 100]]);
    assert!(can_be_lapped(harness.track()));
}
