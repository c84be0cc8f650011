//! One sounding note of the music. Its level rises from zero and falls to zero, so it neither starts nor ends with a
//! step.

use super::timbres::{Timbre, Wave};
use crate::audio::signal::{BLOCK_SECONDS, FRAME_SECONDS, Filter, Glide, Mono, Oscillator, Tuning};
use crate::audio::signal::{lerp, noise, ramp, sine};
use crate::math::Random;
use crate::world::tune::{OCTAVE, Pitch};

/// A note is let go this long before the next would start, so that a repeated note is heard twice.
const GAP_SECONDS: f32 = 0.02;
/// A note that has died to this level (−50 dB) is ramped to nothing in one more block.
const FAINTEST: f32 = 0.003;
const VIBRATO_HERTZ: f32 = 5.5;
/// Vibrato grows over this time, so that short notes stay straight.
const VIBRATO_SECONDS: f32 = 0.45;
const HIGHEST_CUTOFF_HERTZ: f32 = 6000.0;
const RESONANCE: f32 = 1.1;
/// The level of the second sawtooth, beside the first.
const DETUNED_LEVEL: f32 = 0.6;

pub struct NoteVoice {
    timbre: &'static Timbre,
    hertz: f32,
    /// In seconds.
    age: f32,
    held_seconds: f32,
    level: Glide,
    /// Falls from 1 as the note is struck, to 0.
    bite: Glide,
    oscillator: Oscillator,
    /// The detuned sawtooth, or the modulator.
    second_oscillator: Oscillator,
    filter: Filter,
}

impl NoteVoice {
    pub fn new(timbre: &'static Timbre, pitch: Pitch, seconds: f32) -> Self {
        Self {
            timbre,
            hertz: hertz(pitch),
            age: 0.0,
            held_seconds: seconds - GAP_SECONDS,
            level: Glide(0.0),
            bite: Glide(1.0),
            oscillator: Oscillator::default(),
            second_oscillator: Oscillator::default(),
            filter: Filter::default(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.level.0 == 0.0
    }

    /// From 0 to 1.
    pub fn level(&self) -> f32 {
        self.level.0
    }

    /// Whether its note has ended, so that it only rings on.
    pub fn is_let_go(&self) -> bool {
        self.age >= self.held_seconds
    }

    pub fn next_block(&mut self, random: &mut Random) -> Mono {
        let level_before = self.level.0;
        self.advance_envelope();
        let levels = ramp(level_before, self.level.0);
        let bites = self.bite.follow_smoothly(0.0, self.timbre.bite_seconds);
        let wave = self.wave(&bites, random);
        std::array::from_fn(|frame| wave[frame] * levels[frame])
    }

    /// Moves the level on by a block, through attack, decay, sustain and release.
    fn advance_envelope(&mut self) {
        let Timbre { attack_seconds, decay_seconds, sustain, release_seconds, .. } = *self.timbre;
        let is_rising = self.age < attack_seconds && self.age < self.held_seconds;
        self.age += BLOCK_SECONDS;
        if is_rising {
            self.level.0 = (self.age / attack_seconds).min(1.0);
            return;
        }
        if self.age < self.held_seconds {
            self.level.follow(sustain, decay_seconds);
        } else {
            self.level.follow(0.0, release_seconds);
        }
        if self.level.0 < FAINTEST {
            self.level.0 = 0.0;
        }
    }

    /// A block of the instrument's wave, at full level.
    fn wave(&mut self, bites: &Mono, random: &mut Random) -> Mono {
        let vibrato = self.timbre.vibrato * (self.age / VIBRATO_SECONDS).min(1.0);
        let hertz = self.hertz * (1.0 + vibrato * sine(self.age * VIBRATO_HERTZ));
        let cutoff_hertz = (hertz + self.timbre.brightness.at(self.bite.0)).min(HIGHEST_CUTOFF_HERTZ);
        let cutoff = Tuning::new(cutoff_hertz, RESONANCE);
        match self.timbre.wave {
            Wave::Saws { ratio } => self.saws(hertz, ratio, cutoff),
            Wave::Pulse { width } => self.pulse(hertz, width, cutoff),
            Wave::Modulated { ratio } => self.modulated(hertz, ratio, bites),
            Wave::Drum { hertz: sweep, rattle } => bites.map(|bite| {
                let skin = sine(self.oscillator.advance(sweep.at(bite)));
                let hiss = self.filter.band_pass(noise(random), cutoff);
                lerp(skin, hiss, rattle)
            }),
            Wave::Cymbal => std::array::from_fn(|_| self.filter.high_pass(noise(random), cutoff)),
        }
    }

    fn saws(&mut self, hertz: f32, ratio: f32, cutoff: Tuning) -> Mono {
        let detuned_hertz = hertz * ratio;
        let main = saw(self.oscillator.advance_block(hertz), hertz);
        let detuned = saw(self.second_oscillator.advance_block(detuned_hertz), detuned_hertz);
        std::array::from_fn(|frame| self.filter.low_pass(main[frame] + DETUNED_LEVEL * detuned[frame], cutoff))
    }

    /// A pulse is one sawtooth less another that is `width` of a turn ahead.
    fn pulse(&mut self, hertz: f32, width: f32, cutoff: Tuning) -> Mono {
        let phases = self.oscillator.advance_block(hertz);
        let phases_ahead = phases.map(|turns| if turns + width < 1.0 { turns + width } else { turns + width - 1.0 });
        let behind = saw(phases, hertz);
        let ahead = saw(phases_ahead, hertz);
        std::array::from_fn(|frame| self.filter.low_pass(behind[frame] - ahead[frame], cutoff))
    }

    /// Phase modulation, as in an FM synthesiser.
    fn modulated(&mut self, hertz: f32, ratio: f32, bites: &Mono) -> Mono {
        let mut wave = self.oscillator.advance_block(hertz);
        let modulator = self.second_oscillator.advance_block(hertz * ratio);
        let depth = self.timbre.brightness;
        for (frame, sample) in wave.iter_mut().enumerate() {
            let bend = depth.at(bites[frame]) * sine(modulator[frame]);
            *sample = sine(*sample + bend);
        }
        wave
    }
}

/// In equal temperament, with A at 440 Hz.
fn hertz(pitch: Pitch) -> f32 {
    const LOWEST_C_HERTZ: f32 = 8.175_799;
    const SEMITONE: f32 = 1.059_463_1;
    let mut hertz = LOWEST_C_HERTZ * (1 << (pitch / OCTAVE)) as f32;
    for _ in 0..pitch % OCTAVE {
        hertz *= SEMITONE;
    }
    hertz
}

/// A sawtooth whose falling edge is rounded over the frame on each side of it (PolyBLEP). A sharp one would fold its
/// highest harmonics back down as notes that are out of tune.
fn saw(mut phases: Mono, hertz: f32) -> Mono {
    let frames_a_turn = 1.0 / (hertz * FRAME_SECONDS);
    let rounding = |turns_from_edge: f32| {
        let nearness = 1.0 - turns_from_edge * frames_a_turn;
        if nearness > 0.0 { nearness * nearness } else { 0.0 }
    };
    for sample in &mut phases {
        let turns = *sample;
        *sample = 2.0 * turns - 1.0 + rounding(turns) - rounding(1.0 - turns);
    }
    phases
}
