//! Plays a song: starts each note in the block where it falls, pans it, and adds the echo.
//!
//! Going back to the start of the repeat only moves the position in the song. Voices and echo ring on across it.

use super::song::{Note, Song};
use super::tune_file::Lane;
use super::voice::NoteVoice;
use crate::audio::echo::{Echo, Room};
use crate::audio::signal::{BLOCK_FRAMES, SILENCE, Stereo, pan};
use crate::math::Random;

/// More than any tune has sounding at once.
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
    /// The position in the song.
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

    /// Drops whatever is sounding, and goes to the start of `song`.
    pub fn start(&mut self, song: &Song) {
        self.voices = [const { None }; VOICES];
        self.frame = 0;
        self.next_note = 0;
        self.random = Random::new(0);
        self.echo.clear();
        self.echo.room.seconds = [song.seconds(LEFT_ECHO_STEPS), song.seconds(RIGHT_ECHO_STEPS)];
    }

    /// Adds the next block.
    pub fn add(&mut self, mix: &mut Stereo, song: &Song) {
        self.start_due_notes(song);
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

    fn start_due_notes(&mut self, song: &Song) {
        if self.frame >= song.repeat.end * song.step_frames {
            self.frame -= song.repeat.len() as u32 * song.step_frames;
            self.next_note = song.notes.partition_point(|note| note.steps.start < song.repeat.start);
        }
        while let Some(note) = song.notes.get(self.next_note)
            && note.steps.start * song.step_frames <= self.frame
        {
            self.next_note += 1;
            let free = self.voices.iter_mut().find(|slot| slot.is_none());
            debug_assert!(free.is_some(), "a tune has more than {VOICES} notes sounding");
            if let Some(free) = free {
                *free = Some(MixedVoice::new(note, song));
            }
        }
        self.frame += BLOCK_FRAMES as u32;
    }
}

impl MixedVoice {
    fn new(note: &Note, song: &Song) -> Self {
        let lane = LaneMix::of(note);
        let is_stressed = note.lane == Lane::Lead || note.steps.start.is_multiple_of(song.steps_per_beat);
        let stress = if is_stressed { 1.0 } else { OFFBEAT_LEVEL };
        let level = lane.level * note.instrument.level * stress;
        let gains = pan(lane.rightward + note.instrument.rightward).map(|gain| gain * level);
        let seconds = song.seconds(note.steps.len() as u32);
        Self { voice: NoteVoice::new(note.instrument, note.pitch, seconds), gains, echo: lane.echo }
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
