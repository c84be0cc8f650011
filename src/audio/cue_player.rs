//! Plays the notes that cues are written in. Every note rises from zero and dies to zero, and is never cut short.

use super::SAMPLE_RATE;
use super::signal::{FRAME_SECONDS, Filter, Oscillator, Stereo, Tuning, lerp, noise, sine};
use crate::math::Random;

/// How many notes can sound, or wait to, at once.
const VOICES: usize = 56;
/// Voices that only an important score may take, so that a pile-up cannot silence the lap chime.
const RESERVED_VOICES: usize = 36;
const FRAMES_PER_MILLISECOND: u32 = SAMPLE_RATE / 1000;
/// Just long enough not to click.
const ATTACK_SECONDS: f32 = 0.004;
/// The last share of a held note, over which it dies away.
const RELEASE_SHARE: f32 = 0.4;
const CRUNCH_RESONANCE: f32 = 1.5;

#[derive(Clone, Copy)]
pub enum Timbre {
    /// Nearly a pure tone, struck and left to ring. Low and falling, it is a thud.
    Bell,
    /// Rich in harmonics, and held.
    Horn,
    /// A burst of noise round the note's frequency, which must be under 4 kHz.
    Crunch,
}

#[derive(Clone, Copy)]
pub struct Note {
    timbre: Timbre,
    start_frame: u32,
    frames: u32,
    /// At the start and at the end.
    hertz: [f32; 2],
    level: f32,
}

impl Note {
    pub const fn new(timbre: Timbre, start_millis: u32, millis: u32, hertz: f32, level: f32) -> Self {
        let (start_frame, frames) = (start_millis * FRAMES_PER_MILLISECOND, millis * FRAMES_PER_MILLISECOND);
        Self { timbre, start_frame, frames, hertz: [hertz; 2], level }
    }

    pub const fn sliding_to(self, hertz: f32) -> Self {
        Self { hertz: [self.hertz[0], hertz], ..self }
    }
}

/// One sound to play.
pub struct Score {
    pub notes: &'static [Note],
    /// Multiplies the level of every note.
    pub strength: f32,
    pub important: bool,
}

impl Score {
    /// How long it lasts.
    pub fn frames(&self) -> u32 {
        self.notes.iter().map(|note| note.start_frame + note.frames).max().unwrap_or(0)
    }
}

pub struct Notes {
    voices: [Option<Voice>; VOICES],
    random: Random,
}

impl Notes {
    pub fn new() -> Self {
        Self { voices: [None; VOICES], random: Random::new(0) }
    }

    /// Starts the whole score or, if there is no room for it, none of it.
    pub fn play(&mut self, score: &Score) {
        let needed = score.notes.len() + if score.important { 0 } else { RESERVED_VOICES };
        if self.voices.iter().filter(|voice| voice.is_none()).count() < needed {
            return;
        }
        for (free, note) in self.voices.iter_mut().filter(|voice| voice.is_none()).zip(score.notes) {
            let note = Note { level: note.level * score.strength, ..*note };
            *free = Some(Voice { note, frame: 0, oscillator: Oscillator::default(), filter: Filter::default() });
        }
    }

    /// Adds the next block.
    pub fn add(&mut self, mix: &mut Stereo) {
        for slot in &mut self.voices {
            let Some(voice) = slot else { continue };
            for frame in mix.iter_mut() {
                let Some(sample) = voice.next(&mut self.random) else {
                    *slot = None;
                    break;
                };
                *frame = frame.map(|side| side + sample);
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Voice {
    note: Note,
    /// Counted from the start of the score.
    frame: u32,
    oscillator: Oscillator,
    filter: Filter,
}

impl Voice {
    /// `None` once the note is over.
    fn next(&mut self, random: &mut Random) -> Option<f32> {
        let note = &self.note;
        self.frame += 1;
        let Some(age) = self.frame.checked_sub(note.start_frame) else { return Some(0.0) };
        if age >= note.frames {
            return None;
        }
        let left = 1.0 - age as f32 / note.frames as f32;
        let hertz = lerp(note.hertz[1], note.hertz[0], left);
        let turns = self.oscillator.advance(hertz);
        let (wave, decay) = match note.timbre {
            Timbre::Bell => (harmonics(turns, [1.0, 0.15]), left),
            Timbre::Horn => (harmonics(turns, [0.8, 0.25, 0.3, 0.1]), (left / RELEASE_SHARE).min(1.0)),
            Timbre::Crunch => (self.filter.band_pass(noise(random), Tuning::new(hertz, CRUNCH_RESONANCE)), left),
        };
        let attack = (age as f32 * (FRAME_SECONDS / ATTACK_SECONDS)).min(1.0);
        // Squared, a straight fall sounds like the exponential one of a real instrument, yet it does reach zero.
        Some(wave * note.level * attack * decay * decay)
    }
}

/// The sum of the first harmonics, at these strengths.
fn harmonics<const COUNT: usize>(turns: f32, strengths: [f32; COUNT]) -> f32 {
    (1u8..).zip(strengths).map(|(harmonic, strength)| strength * sine(turns * f32::from(harmonic))).sum()
}
