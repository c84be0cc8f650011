//! Plays a song: starts each note in the block where it falls, seats it in the stereo field, and adds the echo.
//!
//! Going back to the start of the repeat only moves the place in the song. Voices and echo ring on across it.

use super::sheet::Lane;
use super::song::{Note, Song};
use super::voice::Voice;
use crate::audio::echo::{Echo, Room};
use crate::audio::signal::{BLOCK_FRAMES, FRAME_SECONDS, SILENCE, Stereo, pan};
use crate::math::Random;

/// More than any tune has sounding at once.
const VOICES: usize = 32;
const ECHO_FEEDBACK: f32 = 0.45;
const ECHO_DULL_HERTZ: f32 = 2600.0;
/// The level of a note off the beat, beside one on it.
const OFFBEAT_LEVEL: f32 = 0.85;

pub struct Band {
    voices: [Option<Seat>; VOICES],
    /// The place in the song.
    frame: u32,
    next_note: usize,
    echo: Echo,
    random: Random,
}

struct Seat {
    voice: Voice,
    /// Left and right.
    gains: [f32; 2],
    echo: f32,
}

impl Band {
    pub fn new() -> Self {
        let echo = Echo::new(Room { seconds: [0.0; 2], feedback: ECHO_FEEDBACK, dull_hertz: ECHO_DULL_HERTZ });
        Self { voices: [const { None }; VOICES], frame: 0, next_note: 0, echo, random: Random::new(0) }
    }

    /// Drops whatever is sounding, and goes to the start of `song`.
    pub fn start(&mut self, song: &Song) {
        (self.voices, self.frame, self.next_note) = ([const { None }; VOICES], 0, 0);
        self.random = Random::new(0);
        self.echo.clear();
        // Both delays are whole steps, so the repeats keep time.
        self.echo.room.seconds = [3, 2].map(|steps| (steps * song.step_frames) as f32 * FRAME_SECONDS);
    }

    /// Adds the next block.
    pub fn add(&mut self, mix: &mut Stereo, song: &Song) {
        self.start_due_notes(song);
        let mut send = SILENCE;
        for slot in &mut self.voices {
            let Some(Seat { voice, gains, echo }) = slot else { continue };
            for ((frame, sent), sample) in mix.iter_mut().zip(&mut send).zip(voice.run(&mut self.random)) {
                for side in 0..2 {
                    frame[side] += sample * gains[side];
                    sent[side] += sample * gains[side] * *echo;
                }
            }
            if voice.is_over() {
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
                *free = Some(seat(note, song));
            }
        }
        self.frame += BLOCK_FRAMES as u32;
    }
}

fn seat(note: &Note, song: &Song) -> Seat {
    // Neighbouring notes of a chord or an arpeggio go to opposite sides, which spreads it wide.
    let side = if (note.key / 3).is_multiple_of(2) { 1.0 } else { -1.0 };
    let (level, rightward, echo) = match note.lane {
        Lane::Lead => (1.25, 0.0, 0.36),
        Lane::Counter => (0.5, -0.45, 0.3),
        Lane::Pad => (0.36, 0.7 * side, 0.2),
        Lane::Arp => (0.45, 0.2 + 0.5 * side, 0.5),
        Lane::Bass => (1.0, 0.0, 0.0),
        Lane::Drums | Lane::Chords => (1.0, 0.0, 0.06),
    };
    let is_stressed = note.lane == Lane::Lead || note.steps.start.is_multiple_of(song.steps_per_beat);
    let level = level * note.instrument.level * if is_stressed { 1.0 } else { OFFBEAT_LEVEL };
    let seconds = (note.steps.len() as u32 * song.step_frames) as f32 * FRAME_SECONDS;
    let gains = pan(rightward + note.instrument.rightward).map(|gain| gain * level);
    Seat { voice: Voice::new(note.instrument, note.key, seconds), gains, echo }
}
