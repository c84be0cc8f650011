//! One sounding note of the music. Its level rises from zero and falls to zero, so it neither starts nor ends with a step.

use super::instruments::{Instrument, Wave};
use super::notation::{Key, hertz};
use crate::audio::signal::{BLOCK_SECONDS, FRAME_SECONDS, Filter, Glide, Mono, Oscillator, Tuning};
use crate::audio::signal::{lerp, noise, ramp, sine};
use crate::math::Random;

/// A note is let go this long before the next would start, so that a repeated note is heard twice.
const GAP_SECONDS: f32 = 0.02;
/// A note that has died to this level (−50 dB) is ramped to nothing in one more block.
const FAINTEST: f32 = 0.003;
const VIBRATO_HERTZ: f32 = 5.5;
/// Vibrato grows over this time, so that short notes stay straight.
const VIBRATO_SECONDS: f32 = 0.45;
const HIGHEST_CUTOFF_HERTZ: f32 = 6000.0;
const RESONANCE: f32 = 1.1;

pub struct Voice {
    instrument: &'static Instrument,
    hertz: f32,
    age: f32,
    held_seconds: f32,
    level: Glide,
    /// Falls from 1 as the note is struck, to 0.
    bite: Glide,
    oscillators: [Oscillator; 2],
    filter: Filter,
}

impl Voice {
    pub fn new(instrument: &'static Instrument, key: Key, seconds: f32) -> Self {
        let (level, oscillators, filter) = Default::default();
        let held_seconds = seconds - GAP_SECONDS;
        Self { instrument, hertz: hertz(key), age: 0.0, held_seconds, level, bite: Glide(1.0), oscillators, filter }
    }

    pub fn is_over(&self) -> bool {
        self.level.0 == 0.0
    }

    pub fn run(&mut self, random: &mut Random) -> Mono {
        let levels = ramp(self.level.0, self.next_level());
        let bites = ramp(self.bite.0, self.bite.follow(0.0, self.instrument.bite_seconds));
        let vibrato = self.instrument.vibrato * (self.age / VIBRATO_SECONDS).min(1.0);
        let hertz = self.hertz * (1.0 + vibrato * sine(self.age * VIBRATO_HERTZ));
        let [struck, settled] = self.instrument.brightness;
        let brightness = |bite| lerp(settled, struck, bite);
        let cutoff = Tuning::new((hertz + brightness(self.bite.0)).min(HIGHEST_CUTOFF_HERTZ), RESONANCE);

        let ([first, second], filter) = (&mut self.oscillators, &mut self.filter);
        let wave: Mono = match self.instrument.wave {
            Wave::Saws { ratio } => {
                let other = hertz * ratio;
                let (main, detuned) = (saw(first.run(hertz), hertz), saw(second.run(other), other));
                std::array::from_fn(|frame| filter.low_pass(main[frame] + 0.6 * detuned[frame], cutoff))
            }
            Wave::Pulse { width } => {
                let turns = first.run(hertz);
                let shifted = turns.map(|turns| if turns + width < 1.0 { turns + width } else { turns + width - 1.0 });
                let (rising, falling) = (saw(turns, hertz), saw(shifted, hertz));
                std::array::from_fn(|frame| filter.low_pass(rising[frame] - falling[frame], cutoff))
            }
            Wave::Modulated { ratio } => {
                let (mut wave, bends) = (first.run(hertz), second.run(hertz * ratio));
                for ((turns, bend), bite) in wave.iter_mut().zip(&bends).zip(&bites) {
                    *turns = sine(*turns + brightness(*bite) * sine(*bend));
                }
                wave
            }
            Wave::Drum { hertz: [struck, settled], rattle } => bites.map(|bite| {
                let hiss = noise(random);
                lerp(sine(first.advance(lerp(settled, struck, bite))), filter.band_pass(hiss, cutoff), rattle)
            }),
            Wave::Cymbal => bites.map(|_| filter.high_pass(noise(random), cutoff)),
        };
        std::array::from_fn(|frame| wave[frame] * levels[frame])
    }

    fn next_level(&mut self) -> f32 {
        let Instrument { attack_seconds, decay_seconds, sustain, release_seconds, .. } = *self.instrument;
        let is_rising = self.age < attack_seconds && self.age < self.held_seconds;
        self.age += BLOCK_SECONDS;
        if is_rising {
            self.level.0 = (self.age / attack_seconds).min(1.0);
            return self.level.0;
        }
        let (target, seconds) =
            if self.age < self.held_seconds { (sustain, decay_seconds) } else { (0.0, release_seconds) };
        if self.level.follow(target, seconds) < FAINTEST {
            self.level.0 = 0.0;
        }
        self.level.0
    }
}

/// A falling edge is rounded over the frame on each side of it. A sharp one would fold its highest harmonics back
/// down as notes that are out of tune.
fn saw(mut phases: Mono, hertz: f32) -> Mono {
    let frames_a_turn = 1.0 / (hertz * FRAME_SECONDS);
    let rounding = |turns: f32| {
        let nearness = 1.0 - turns * frames_a_turn;
        if nearness > 0.0 { nearness * nearness } else { 0.0 }
    };
    phases.iter_mut().for_each(|turns| *turns = 2.0 * *turns - 1.0 + rounding(*turns) - rounding(1.0 - *turns));
    phases
}
