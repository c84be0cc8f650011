//! Plays a tune: starts each note in the block where it falls, pans it, and adds the echo.
//!
//! Going back to the start of the repeat only moves the position in the tune. Voices and echo ring on across it.

use super::timbres::Timbre;
use super::voice::NoteVoice;
use crate::audio::SAMPLE_RATE;
use crate::audio::echo::{Echo, LONGEST_DELAY_SECONDS, Room};
use crate::audio::signal::{BLOCK_FRAMES, FRAME_SECONDS, SILENCE, Stereo, pan};
use crate::math::Random;
use crate::world::tune::{Lane, Note, Tune};

/// More than any built-in tune has sounding at once, and more than any tune can hold down. It bounds the work.
const VOICES: usize = 32;
/// Both delays are whole steps, so the repeats keep time.
const LEFT_ECHO_STEPS: u32 = 3;
const RIGHT_ECHO_STEPS: u32 = 2;
const ECHO_FEEDBACK: f32 = 0.45;
const ECHO_DULL_HERTZ: f32 = 2600.0;
/// The level of a note off the beat, beside one on it.
const OFFBEAT_LEVEL: f32 = 0.85;

pub struct Sequencer {
    voices: [Option<MixedVoice>; VOICES],
    /// The position in the tune.
    frame: u32,
    next_note: usize,
    echo: Echo,
    random: Random,
}

/// A note that is sounding, with its share of the mix.
struct MixedVoice {
    voice: NoteVoice,
    /// Left and right.
    gains: [f32; 2],
    /// The share of it that is sent to the echo.
    echo: f32,
}

impl Sequencer {
    pub fn new() -> Self {
        let echo = Echo::new(Room { seconds: [0.0; 2], feedback: ECHO_FEEDBACK, dull_hertz: ECHO_DULL_HERTZ });
        Self { voices: [const { None }; VOICES], frame: 0, next_note: 0, echo, random: Random::new(0) }
    }

    /// Drops whatever is sounding, and goes to the start of `tune`.
    pub fn start(&mut self, tune: &Tune) {
        self.voices = [const { None }; VOICES];
        self.frame = 0;
        self.next_note = 0;
        self.random = Random::new(0);
        self.echo.clear();
        self.echo.room.seconds = echo_delays(tune);
    }

    /// Adds the next block.
    pub fn add(&mut self, mix: &mut Stereo, tune: &Tune) {
        self.start_due_notes(tune);
        let mut send = SILENCE;
        for slot in &mut self.voices {
            let Some(mixed) = slot else { continue };
            mixed.add(mix, &mut send, &mut self.random);
            if mixed.voice.is_over() {
                *slot = None;
            }
        }
        self.echo.add(mix, &send, 1.0);
    }

    fn start_due_notes(&mut self, tune: &Tune) {
        let step_frames = step_frames(tune);
        if self.frame >= tune.repeat.end * step_frames {
            self.frame -= tune.repeat.len() as u32 * step_frames;
            self.next_note = tune.notes.partition_point(|note| note.steps.start < tune.repeat.start);
        }
        while let Some(note) = tune.notes.get(self.next_note)
            && note.steps.start * step_frames <= self.frame
        {
            self.next_note += 1;
            if let Some(slot) = self.spare_slot() {
                *slot = Some(MixedVoice::new(note, tune));
            }
        }
        self.frame += BLOCK_FRAMES as u32;
    }

    /// The first that is free, or else that of the faintest of the notes that only ring on.
    fn spare_slot(&mut self) -> Option<&mut Option<MixedVoice>> {
        let spare = self.voices.iter_mut().filter(|slot| slot.as_ref().is_none_or(|mixed| mixed.voice.is_let_go()));
        let loudness = |slot: &Option<MixedVoice>| slot.as_ref().map(MixedVoice::loudness);
        spare.reduce(|best, slot| if loudness(slot) < loudness(best) { slot } else { best })
    }
}

pub fn step_frames(tune: &Tune) -> u32 {
    SAMPLE_RATE * 60 / tune.steps_per_minute()
}

/// How long so many steps last.
fn seconds(tune: &Tune, steps: u32) -> f32 {
    (steps * step_frames(tune)) as f32 * FRAME_SECONDS
}

/// Left and right. Those of a slow tune are halved until the echo can hold them, and so still keep time.
fn echo_delays(tune: &Tune) -> [f32; 2] {
    let mut delays = [LEFT_ECHO_STEPS, RIGHT_ECHO_STEPS].map(|steps| seconds(tune, steps));
    while delays.iter().any(|&delay| delay > LONGEST_DELAY_SECONDS) {
        delays = delays.map(|delay| delay / 2.0);
    }
    delays
}

impl MixedVoice {
    fn new(note: &Note, tune: &Tune) -> Self {
        let lane = LaneMix::of(note);
        let timbre = Timbre::of(note.instrument);
        let is_stressed = note.lane == Lane::Lead || note.steps.start.is_multiple_of(tune.steps_per_beat);
        let stress = if is_stressed { 1.0 } else { OFFBEAT_LEVEL };
        let level = lane.level * timbre.level * stress;
        let gains = pan(lane.rightward + timbre.rightward).map(|gain| gain * level);
        let seconds = seconds(tune, note.steps.len() as u32);
        Self { voice: NoteVoice::new(timbre, note.pitch, seconds), gains, echo: lane.echo }
    }

    fn loudness(&self) -> f32 {
        let [left, right] = self.gains;
        self.voice.level() * (left + right)
    }

    /// Adds the next block to `mix`, and a share of it to what the echo is sent.
    fn add(&mut self, mix: &mut Stereo, send: &mut Stereo, random: &mut Random) {
        let samples = self.voice.next_block(random);
        for ((frame, sent), sample) in mix.iter_mut().zip(send).zip(samples) {
            for (side, gain) in self.gains.into_iter().enumerate() {
                frame[side] += sample * gain;
                sent[side] += sample * gain * self.echo;
            }
        }
    }
}

/// Where a lane stands in the mix.
struct LaneMix {
    level: f32,
    /// From −1 to 1.
    rightward: f32,
    echo: f32,
}

impl LaneMix {
    fn of(note: &Note) -> Self {
        // Neighbouring notes of a chord or an arpeggio go to opposite sides, which spreads it wide.
        let side = if (note.pitch / 3).is_multiple_of(2) { 1.0 } else { -1.0 };
        match note.lane {
            Lane::Lead => Self { level: 1.25, rightward: 0.0, echo: 0.36 },
            Lane::Counter => Self { level: 0.5, rightward: -0.45, echo: 0.3 },
            Lane::Pad => Self { level: 0.36, rightward: 0.7 * side, echo: 0.2 },
            Lane::Arp => Self { level: 0.45, rightward: 0.2 + 0.5 * side, echo: 0.5 },
            Lane::Bass => Self { level: 1.0, rightward: 0.0, echo: 0.0 },
            Lane::Drums | Lane::Chords => Self { level: 1.0, rightward: 0.0, echo: 0.06 },
        }
    }
}
