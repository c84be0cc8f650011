//! A tune file written out in full: every note with its pitch and its time, in the order in which they start.

use std::ops::Range;

use super::instruments::Instrument;
use super::notation::{Chord, Mark, Pitch};
use super::tune_file::{HeldMark, Lane, Part, Staff, TuneFile};
use crate::audio::SAMPLE_RATE;
use crate::audio::signal::FRAME_SECONDS;

const A1: Pitch = 33;
const G3: Pitch = 55;
const A3: Pitch = 57;
const A4: Pitch = 69;
/// A drum has its own frequency.
const UNPITCHED: Pitch = 0;

#[derive(Clone)]
pub struct Note {
    pub steps: Range<u32>,
    pub pitch: Pitch,
    pub lane: Lane,
    pub instrument: &'static Instrument,
}

pub struct Song {
    pub notes: Vec<Note>,
    pub step_frames: u32,
    pub steps_per_beat: u32,
    /// The steps that are played for ever. The song ends where they do.
    pub repeat: Range<u32>,
}

impl Song {
    pub fn arrange(file: &TuneFile) -> Self {
        let mut arranger = Arranger::default();
        arranger.write_parts(file, &file.intro);
        let intro_end = arranger.end;
        arranger.write_parts(file, &file.repeat);

        let Arranger { mut notes, end } = arranger;
        notes.sort_by_key(|note| note.steps.start);
        let step_frames = SAMPLE_RATE * 60 / (file.beats_per_minute * file.steps_per_beat);
        Self { notes, step_frames, steps_per_beat: file.steps_per_beat, repeat: intro_end..end }
    }

    /// How long so many steps last.
    pub fn seconds(&self, steps: u32) -> f32 {
        (steps * self.step_frames) as f32 * FRAME_SECONDS
    }
}

/// Something written, with the steps of the song for which it lasts.
struct Timed<T> {
    what: T,
    steps: Range<u32>,
}

/// Writes parts out, one after another.
#[derive(Default)]
struct Arranger {
    notes: Vec<Note>,
    /// The step at which the next part starts.
    end: u32,
}

impl Arranger {
    fn write_parts(&mut self, file: &TuneFile, indices: &[usize]) {
        for &index in indices {
            self.write_part(&file.parts[index]);
        }
    }

    fn write_part(&mut self, part: &Part) {
        let bars = part.chords().bars.len();
        let mut chords = Vec::new();
        for Timed { what, steps } in timed(part.chords(), bars, self.end) {
            if let Mark::Change(chord) = what {
                chords.push(Timed { what: *chord, steps });
            }
        }
        for (lane, staff) in Lane::ALL.into_iter().zip(&part.staves) {
            for mark in timed(staff, bars, self.end) {
                self.write_mark(&mark, lane, staff.instrument, &chords);
            }
        }
        if let Some(last) = chords.last() {
            self.end = last.steps.end;
        }
    }

    fn write_mark(
        &mut self,
        mark: &Timed<&Mark>,
        lane: Lane,
        instrument: &'static Instrument,
        chords: &[Timed<Chord>],
    ) {
        let note = |pitch, steps: &Range<u32>| Note { steps: steps.clone(), pitch, lane, instrument };
        match mark.what {
            Mark::Note(pitch) => self.notes.push(note(*pitch, &mark.steps)),
            Mark::Degree(degree) => {
                for chord in chords_during(&mark.steps, chords) {
                    self.notes.push(note(chord.what.pitch(*degree, lowest(lane)), &chord.steps));
                }
            }
            Mark::Strum => {
                for chord in chords_during(&mark.steps, chords) {
                    for pitch in chord.what.voicing(lowest(lane)) {
                        self.notes.push(note(pitch, &chord.steps));
                    }
                }
            }
            Mark::Hits(drums) => {
                for &drum in drums {
                    self.notes.push(Note { instrument: drum, ..note(UNPITCHED, &mark.steps) });
                }
            }
            Mark::Rest | Mark::Tie | Mark::Change(_) => {}
        }
    }
}

/// The chords, cut down to `steps`. So what is taken from a chord is struck again when the chord changes under it.
fn chords_during(steps: &Range<u32>, chords: &[Timed<Chord>]) -> impl Iterator<Item = Timed<Chord>> {
    chords.iter().filter_map(|chord| {
        let shared = chord.steps.start.max(steps.start)..chord.steps.end.min(steps.end);
        (!shared.is_empty()).then_some(Timed { what: chord.what, steps: shared })
    })
}

/// The marks of so many bars of a staff from `start` on, with the ties joined on.
fn timed(staff: &Staff, bars: usize, start: u32) -> Vec<Timed<&Mark>> {
    let mut marks: Vec<Timed<&Mark>> = Vec::new();
    let mut step = start;
    for HeldMark { mark, steps } in staff.bars.iter().cycle().take(bars).flatten() {
        match (mark, marks.last_mut()) {
            (Mark::Tie, Some(before)) => before.steps.end += steps,
            _ => marks.push(Timed { what: mark, steps: step..step + steps }),
        }
        step += steps;
    }
    marks
}

/// Where a lane's chords and degrees start.
fn lowest(lane: Lane) -> Pitch {
    match lane {
        Lane::Bass => A1,
        Lane::Lead => A4,
        Lane::Counter => A3,
        _ => G3,
    }
}
