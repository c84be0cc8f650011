//! Plays the tones that cues are written in. Every tone rises from zero and dies to zero, and is never cut short.

use super::SAMPLE_RATE;
use super::signal::{FRAME_SECONDS, Filter, Oscillator, Stereo, Tuning, lerp, noise, share, sine};
use crate::math::{Fixed, Random};

/// How many tones can sound, or wait to, at once.
const VOICES: usize = 56;
/// Voices that only an important score may take, so that a pile-up cannot silence the lap chime.
const RESERVED_VOICES: usize = 36;
const FRAMES_PER_MILLISECOND: u32 = SAMPLE_RATE / 1000;
/// Just long enough not to click.
const ATTACK_SECONDS: f32 = 0.004;
/// The last share of a held tone, over which it dies away.
const RELEASE_SHARE: f32 = 0.4;
const CRUNCH_RESONANCE: f32 = 1.5;
/// The strength of each harmonic, from the fundamental up.
const BELL_HARMONICS: [f32; 2] = [1.0, 0.15];
const HORN_HARMONICS: [f32; 4] = [0.8, 0.25, 0.3, 0.1];
const SQUEAL_HARMONICS: [f32; 3] = [1.0, 0.3, 0.1];
/// A squeal's pitch wavers by the noise that this lets through: about 3%.
const SQUEAL_WAVER: Tuning = Tuning::new(60.0, 0.7);
/// The level of the lightest touch, beside that of the hardest hit.
const LIGHTEST_IMPACT: f32 = 0.2;

#[derive(Clone, Copy)]
pub enum Timbre {
    /// Nearly a pure tone, struck and left to ring. Low and falling, it is a thud.
    Bell,
    /// Rich in harmonics, and held.
    Horn,
    /// A burst of noise round the tone's frequency, which must be under 4 kHz.
    Crunch,
    /// Held, at a pitch that will not keep still: rubber on tarmac, or metal under strain.
    Squeal,
}

#[derive(Clone, Copy)]
pub struct Tone {
    timbre: Timbre,
    start_frame: u32,
    frames: u32,
    start_hertz: f32,
    end_hertz: f32,
    level: f32,
}

impl Tone {
    pub const fn new(timbre: Timbre, start_millis: u32, millis: u32, hertz: f32, level: f32) -> Self {
        let start_frame = start_millis * FRAMES_PER_MILLISECOND;
        let frames = millis * FRAMES_PER_MILLISECOND;
        Self { timbre, start_frame, frames, start_hertz: hertz, end_hertz: hertz, level }
    }

    pub const fn sliding_to(self, hertz: f32) -> Self {
        Self { end_hertz: hertz, ..self }
    }
}

/// One sound to play.
pub struct Score {
    pub tones: &'static [Tone],
    /// Multiplies the level of every tone.
    pub strength: f32,
    /// Whether it may take the [`RESERVED_VOICES`].
    pub important: bool,
}

impl Score {
    /// A sound that tells the player something, and so must be heard.
    pub fn signal(tones: &'static [Tone]) -> Self {
        Self { tones, strength: 1.0, important: true }
    }

    /// A sound that may come in floods, and is dropped when there are too many.
    pub fn impact(tones: &'static [Tone], strength: Fixed) -> Self {
        Self { tones, strength: lerp(LIGHTEST_IMPACT, 1.0, share(strength)), important: false }
    }

    /// How long it lasts.
    pub fn frames(&self) -> u32 {
        self.tones.iter().map(|tone| tone.start_frame + tone.frames).max().unwrap_or(0)
    }
}

pub struct CuePlayer {
    voices: [Option<ToneVoice>; VOICES],
    /// How many of them are taken.
    busy_voices: usize,
    random: Random,
}

impl CuePlayer {
    pub fn new() -> Self {
        Self { voices: [None; VOICES], busy_voices: 0, random: Random::new(0) }
    }

    /// Starts the whole score or, if there is no room for it, none of it. `gains` are left and right.
    pub fn play(&mut self, score: &Score, gains: [f32; 2]) {
        let free_voices = VOICES - self.busy_voices;
        let out_of_reach = if score.important { 0 } else { RESERVED_VOICES };
        if free_voices < score.tones.len() + out_of_reach {
            return;
        }
        for (free, tone) in self.voices.iter_mut().filter(|voice| voice.is_none()).zip(score.tones) {
            let tone = Tone { level: tone.level * score.strength, ..*tone };
            *free =
                Some(ToneVoice { tone, gains, frame: 0, oscillator: Oscillator::default(), filter: Filter::default() });
        }
        self.busy_voices += score.tones.len();
    }

    /// Adds the next block.
    pub fn add(&mut self, mix: &mut Stereo) {
        if self.busy_voices == 0 {
            return;
        }
        for slot in &mut self.voices {
            let Some(voice) = slot else { continue };
            for frame in mix.iter_mut() {
                let Some(sample) = voice.next(&mut self.random) else {
                    *slot = None;
                    self.busy_voices -= 1;
                    break;
                };
                frame[0] += sample * voice.gains[0];
                frame[1] += sample * voice.gains[1];
            }
        }
    }
}

#[derive(Clone, Copy)]
struct ToneVoice {
    tone: Tone,
    gains: [f32; 2],
    /// Counted from the start of the score.
    frame: u32,
    oscillator: Oscillator,
    filter: Filter,
}

impl ToneVoice {
    /// `None` once the tone is over.
    fn next(&mut self, random: &mut Random) -> Option<f32> {
        let tone = &self.tone;
        self.frame += 1;
        let Some(age) = self.frame.checked_sub(tone.start_frame) else { return Some(0.0) };
        if age >= tone.frames {
            return None;
        }
        let share_left = 1.0 - age as f32 / tone.frames as f32;
        let hertz = lerp(tone.end_hertz, tone.start_hertz, share_left);
        let wave = match tone.timbre {
            Timbre::Bell => harmonics(self.oscillator.advance(hertz), BELL_HARMONICS),
            Timbre::Horn => harmonics(self.oscillator.advance(hertz), HORN_HARMONICS),
            Timbre::Crunch => self.filter.band_pass(noise(random), Tuning::new(hertz, CRUNCH_RESONANCE)),
            Timbre::Squeal => {
                let waver = self.filter.low_pass(noise(random), SQUEAL_WAVER);
                harmonics(self.oscillator.advance(hertz * (1.0 + waver)), SQUEAL_HARMONICS)
            }
        };
        let decay = match tone.timbre {
            Timbre::Horn | Timbre::Squeal => (share_left / RELEASE_SHARE).min(1.0),
            Timbre::Bell | Timbre::Crunch => share_left,
        };
        let attack = (age as f32 * (FRAME_SECONDS / ATTACK_SECONDS)).min(1.0);
        // Squared, a straight fall sounds like the exponential one of a real instrument, yet it does reach zero.
        Some(wave * tone.level * attack * decay * decay)
    }
}

/// The sum of the first harmonics, at these strengths.
fn harmonics<const COUNT: usize>(turns: f32, strengths: [f32; COUNT]) -> f32 {
    (1u8..).zip(strengths).map(|(harmonic, strength)| strength * sine(turns * f32::from(harmonic))).sum()
}
