//! A sheet written out in full: every note with its key and its time, in the order in which they start.

use std::ops::Range;

use super::instruments::Instrument;
use super::notation::{Chord, Key, Mark};
use super::sheet::{Lane, Part, Sheet, Staff};
use crate::audio::SAMPLE_RATE;

#[derive(Clone)]
pub struct Note {
    pub steps: Range<u32>,
    pub key: Key,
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
    pub fn arrange(sheet: &Sheet) -> Self {
        let mut notes = Vec::new();
        let mut write = |start, &part: &usize| write_part(&mut notes, &sheet.parts[part], start);
        let intro_end = sheet.intro.iter().fold(0, &mut write);
        let repeat = intro_end..sheet.repeat.iter().fold(intro_end, &mut write);
        notes.sort_by_key(|note| note.steps.start);
        let step_frames = SAMPLE_RATE * 60 / (sheet.beats_per_minute * sheet.steps_per_beat);
        Self { notes, step_frames, steps_per_beat: sheet.steps_per_beat, repeat }
    }
}

/// Gives the step at which the part ends.
fn write_part(notes: &mut Vec<Note>, part: &Part, start: u32) -> u32 {
    let bars = part.staves[Lane::Chords as usize].bars.len();
    let change = |(mark, steps): (&Mark, _)| if let Mark::Change(chord) = mark { Some((*chord, steps)) } else { None };
    let chords: Vec<(Chord, Range<u32>)> =
        timed(&part.staves[Lane::Chords as usize], bars, start).into_iter().filter_map(change).collect();

    for (lane, staff) in Lane::ALL.into_iter().zip(&part.staves) {
        let mut write = |instrument, key, steps| notes.push(Note { steps, key, lane, instrument });
        for (mark, steps) in timed(staff, bars, start) {
            // What is taken from the chord is struck again when the chord changes under it.
            let shares =
                chords.iter().map(|(chord, span)| (chord, span.start.max(steps.start)..span.end.min(steps.end)));
            let shares = shares.filter(|(_, share)| !share.is_empty());
            match mark {
                Mark::Note(key) => write(staff.instrument, *key, steps),
                Mark::Degree(degree) => {
                    shares.for_each(|(chord, share)| write(staff.instrument, chord.key(*degree, lowest(lane)), share));
                }
                Mark::Strum => shares.for_each(|(chord, share)| {
                    chord.voicing(lowest(lane)).into_iter().for_each(|key| write(staff.instrument, key, share.clone()));
                }),
                Mark::Hits(drums) => drums.iter().for_each(|drum| write(drum, 0, steps.clone())),
                Mark::Rest | Mark::Tie | Mark::Change(_) => {}
            }
        }
    }
    chords.last().map_or(start, |(_, steps)| steps.end)
}

/// The marks of so many bars of a staff, with the ties joined on.
fn timed(staff: &Staff, bars: usize, mut step: u32) -> Vec<(&Mark, Range<u32>)> {
    let mut marks: Vec<(&Mark, Range<u32>)> = Vec::new();
    for (mark, steps) in staff.bars.iter().cycle().take(bars).flatten() {
        match (mark, marks.last_mut()) {
            (Mark::Tie, Some((_, before))) => before.end += steps,
            _ => marks.push((mark, step..step + steps)),
        }
        step += steps;
    }
    marks
}

/// Where a lane's chords and degrees start: A1 for the bass, G3 and A3 in the middle, and A4 for the lead.
fn lowest(lane: Lane) -> Key {
    match lane {
        Lane::Bass => 33,
        Lane::Lead => 69,
        Lane::Counter => 57,
        _ => 55,
    }
}
