//! Writes a tune file out in full: every note with its pitch and its time, in the order in which they start.

use std::ops::Range;

use super::file::{TuneFile, Turn};
use super::notation::{Chord, Mark};
use super::part::{HeldMark, Part, Staff};
use super::{Instrument, Lane, Note, Pitch, Tune};
use crate::world::{Problem, Source};

/// Of the intro and one repeat.
const MOST_MINUTES: u32 = 10;
const MOST_NOTES: usize = 50_000;

const A1: Pitch = 33;
const G3: Pitch = 55;
const A3: Pitch = 57;
const A4: Pitch = 69;
/// A drum has its own frequency.
const UNPITCHED: Pitch = 0;

pub fn arrange(id: &str, file: &TuneFile, source: &Source) -> Result<Tune, Problem> {
    let mut arranger = Arranger::default();
    arranger.write_turns(&file.intro, file, source)?;
    let intro_end = arranger.end;
    arranger.write_turns(&file.repeat, file, source)?;

    let Arranger { mut notes, end } = arranger;
    notes.sort_by_key(|note| note.steps.start);
    notes.shrink_to_fit();
    Ok(Tune {
        id: id.to_owned(),
        beats_per_minute: file.beats_per_minute,
        steps_per_beat: file.steps_per_beat,
        notes,
        repeat: intro_end..end,
    })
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
    fn write_turns(&mut self, turns: &[Turn], file: &TuneFile, source: &Source) -> Result<(), Problem> {
        let most_steps = MOST_MINUTES * file.beats_per_minute * file.steps_per_beat;
        for turn in turns {
            self.write_part(&file.parts[turn.part]);
            let past =
                |limit| source.problem_at(turn.offset, format_args!("this takes the tune past its limit of {limit}"));
            if self.end > most_steps {
                return Err(past(format!("{MOST_MINUTES} minutes; play fewer parts")));
            }
            if self.notes.len() > MOST_NOTES {
                return Err(past(format!("{MOST_NOTES} notes; play fewer parts")));
            }
        }
        Ok(())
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

    fn write_mark(&mut self, mark: &Timed<&Mark>, lane: Lane, instrument: Instrument, chords: &[Timed<Chord>]) {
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
                    self.notes.push(Note { instrument: Instrument::Drum(drum), ..note(UNPITCHED, &mark.steps) });
                }
            }
            Mark::Rest | Mark::Tie | Mark::Change(_) => {}
        }
    }
}

/// The chords, cut down to `steps`. So what is taken from a chord is struck again when the chord changes under it.
fn chords_during(steps: &Range<u32>, chords: &[Timed<Chord>]) -> impl Iterator<Item = Timed<Chord>> {
    let first = chords.partition_point(|chord| chord.steps.end <= steps.start);
    chords[first..].iter().map_while(|chord| {
        let shared = chord.steps.start.max(steps.start)..chord.steps.end.min(steps.end);
        (!shared.is_empty()).then_some(Timed { what: chord.what, steps: shared })
    })
}

/// The marks of so many bars of a staff from `start` on, with the ties joined on.
fn timed(staff: &Staff, bars: usize, start: u32) -> Vec<Timed<&Mark>> {
    let mut marks: Vec<Timed<&Mark>> = Vec::new();
    let mut step = start;
    for HeldMark { mark, steps } in staff.bars.iter().cycle().take(bars).flat_map(|bar| bar.iter()) {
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
