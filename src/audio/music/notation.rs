//! The words that tunes are written in: notes, chords, and what a lane does at one moment. All are in lower case.

use super::instruments::{DRUMS, Instrument};

/// A key of the piano, as MIDI counts them: 60 is middle C.
pub type Key = u8;

const OCTAVE: u8 = 12;

/// What a lane does for some steps.
#[derive(Clone)]
pub enum Mark {
    Rest,
    /// What came before goes on.
    Tie,
    Note(Key),
    /// A note of the present chord.
    Degree(Degree),
    /// The whole of the present chord.
    Strum,
    Hits(Vec<&'static Instrument>),
    /// A new present chord.
    Change(Chord),
}

#[derive(Clone, Copy)]
pub struct Degree {
    /// Root, third, fifth or seventh, from 0.
    tone: usize,
    octaves: u8,
}

#[derive(Clone, Copy)]
pub struct Chord {
    /// Semitones above C.
    root: u8,
    /// The semitones from the root to itself, the third, the fifth and the seventh. The octave stands in for a
    /// seventh that the chord lacks.
    tones: [u8; 4],
}

impl Mark {
    pub fn pitched(word: &str) -> Option<Self> {
        let degree = |tone, octaves| Self::Degree(Degree { tone, octaves });
        Some(match word {
            "." => Self::Rest,
            "-" => Self::Tie,
            "x" => Self::Strum,
            "1" => degree(0, 0),
            "3" => degree(1, 0),
            "5" => degree(2, 0),
            "7" => degree(3, 0),
            "8" => degree(0, 1),
            "10" => degree(1, 1),
            "12" => degree(2, 1),
            _ => {
                let (semitones, octave) = split_letter(word)?;
                let octave: u8 = octave.parse().ok().filter(|octave| (1..=7).contains(octave))?;
                Self::Note(((octave + 1) * OCTAVE).checked_add_signed(semitones)?)
            }
        })
    }

    pub fn drums(word: &str) -> Option<Self> {
        let drum = |letter| DRUMS.iter().find(|drum| drum.0 == letter).map(|drum| &drum.1);
        if word == "." { Some(Self::Rest) } else { word.chars().map(drum).collect::<Option<_>>().map(Self::Hits) }
    }

    pub fn chord(word: &str) -> Option<Self> {
        let (semitones, quality) = split_letter(word)?;
        let tones = match quality {
            "" => [0, 4, 7, 12],
            "m" => [0, 3, 7, 12],
            "sus" => [0, 5, 7, 12],
            "7" => [0, 4, 7, 10],
            "m7" => [0, 3, 7, 10],
            "maj7" => [0, 4, 7, 11],
            _ => return None,
        };
        Some(Self::Change(Chord { root: semitones.rem_euclid(OCTAVE as i8) as u8, tones }))
    }
}

/// The semitones above C of the letter, sharp or flat, that `word` starts with, and the rest of the word.
fn split_letter(word: &str) -> Option<(i8, &str)> {
    let (letter, rest) = word.split_at_checked(1)?;
    let natural = [0, 2, 4, 5, 7, 9, 11]["cdefgab".find(letter)?];
    let altered = |sign, change: i8| rest.strip_prefix(sign).map(|rest| (natural + change, rest));
    altered('#', 1).or(altered('b', -1)).or(Some((natural, rest)))
}

impl Chord {
    /// One note, counted up from the first root at or above `lowest`.
    pub fn key(self, degree: Degree, lowest: Key) -> Key {
        first_above(lowest, self.root) + self.tones[degree.tone] + degree.octaves * OCTAVE
    }

    /// Three notes, all in the octave above `lowest`, so that each moves little from one chord to the next. A chord
    /// with a seventh leaves its root to the bass.
    pub fn voicing(self, lowest: Key) -> [Key; 3] {
        [1, 2, 3].map(|tone| first_above(lowest, self.root + self.tones[tone]))
    }
}

/// The first key at or above `lowest` that is `semitones` above a C.
fn first_above(lowest: Key, semitones: u8) -> Key {
    lowest + (semitones + OCTAVE - lowest % OCTAVE) % OCTAVE
}

/// In equal temperament, with A at 440 Hz.
pub fn hertz(key: Key) -> f32 {
    const LOWEST_C_HERTZ: f32 = 8.175_799;
    const SEMITONE: f32 = 1.059_463_1;
    (0..key % OCTAVE).fold(LOWEST_C_HERTZ * (1 << (key / OCTAVE)) as f32, |hertz, _| hertz * SEMITONE)
}
