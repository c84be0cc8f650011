//! The words that tunes are written in: lanes, notes, chords, and what a lane does at one moment.
//! All are in lower case.

use super::instrument::Drum;

/// In semitones, as MIDI counts them: 60 is middle C.
pub type Pitch = u8;

pub const OCTAVE: u8 = 12;
/// The natural notes, and how many semitones each is above C.
const LETTERS: &str = "cdefgab";
const SEMITONES_OF_LETTERS: [i8; 7] = [0, 2, 4, 5, 7, 9, 11];

/// The indices of a [`Chord`]'s tones.
const ROOT: usize = 0;
const THIRD: usize = 1;
const FIFTH: usize = 2;
const SEVENTH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Chords,
    Lead,
    Counter,
    Pad,
    Arp,
    Bass,
    Drums,
}

impl Lane {
    pub const ALL: [Self; 7] = [Self::Chords, Self::Lead, Self::Counter, Self::Pad, Self::Arp, Self::Bass, Self::Drums];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Chords => "chords",
            Self::Lead => "lead",
            Self::Counter => "counter",
            Self::Pad => "pad",
            Self::Arp => "arp",
            Self::Bass => "bass",
            Self::Drums => "drums",
        }
    }

    /// What a word means in this lane, or else what the lane expects.
    pub(super) fn mark(self, word: &str) -> Result<Mark, &'static str> {
        match self {
            Self::Chords => {
                Mark::chord(word).ok_or("a chord; write one like C, F#m, Bb7, Am7, Cmaj7, Dsus, Bdim or Eaug")
            }
            Self::Drums => Mark::drums(word).ok_or("drums; write any of k s r t l h o c, each once, or . for a rest"),
            _ => Mark::pitched(word).ok_or(
                "a note; write one with its octave, from C1 to B7, or a degree (1 3 5 7 8 10 12), or one of x . -",
            ),
        }
    }
}

/// What a lane does for some steps.
pub enum Mark {
    Rest,
    /// What came before goes on.
    Tie,
    Note(Pitch),
    /// A note of the present chord.
    Degree(Degree),
    /// The whole of the present chord.
    Strum,
    Hits(Vec<Drum>),
    /// A new present chord.
    Change(Chord),
}

#[derive(Clone, Copy)]
pub struct Degree {
    /// From [`ROOT`] to [`SEVENTH`].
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
    fn pitched(word: &str) -> Option<Self> {
        let degree = |tone, octaves| Self::Degree(Degree { tone, octaves });
        Some(match word {
            "." => Self::Rest,
            "-" => Self::Tie,
            "x" => Self::Strum,
            "1" => degree(ROOT, 0),
            "3" => degree(THIRD, 0),
            "5" => degree(FIFTH, 0),
            "7" => degree(SEVENTH, 0),
            "8" => degree(ROOT, 1),
            "10" => degree(THIRD, 1),
            "12" => degree(FIFTH, 1),
            _ => Self::Note(read_pitch(word)?),
        })
    }

    fn drums(word: &str) -> Option<Self> {
        if word == "." {
            return Some(Self::Rest);
        }
        let mut drums = Vec::new();
        for letter in word.chars() {
            drums.push(Drum::written(letter).filter(|drum| !drums.contains(drum))?);
        }
        (!drums.is_empty()).then_some(Self::Hits(drums))
    }

    fn chord(word: &str) -> Option<Self> {
        let NoteName { semitones, suffix } = NoteName::read(word)?;
        let tones = match suffix {
            "" => [0, 4, 7, 12],
            "m" => [0, 3, 7, 12],
            "sus" => [0, 5, 7, 12],
            "dim" => [0, 3, 6, 12],
            "aug" => [0, 4, 8, 12],
            "7" => [0, 4, 7, 10],
            "m7" => [0, 3, 7, 10],
            "maj7" => [0, 4, 7, 11],
            _ => return None,
        };
        Some(Self::Change(Chord { root: semitones.rem_euclid(OCTAVE as i8) as u8, tones }))
    }
}

/// A word that starts with a letter, sharp or flat.
struct NoteName<'a> {
    /// Above C.
    semitones: i8,
    /// The rest of the word: a note's octave, or a chord's quality.
    suffix: &'a str,
}

impl<'a> NoteName<'a> {
    fn read(word: &'a str) -> Option<Self> {
        let (letter, rest) = word.split_at_checked(1)?;
        let natural = SEMITONES_OF_LETTERS[LETTERS.find(letter)?];
        Some(match rest.split_at_checked(1) {
            Some(("#", suffix)) => Self { semitones: natural + 1, suffix },
            Some(("b", suffix)) => Self { semitones: natural - 1, suffix },
            _ => Self { semitones: natural, suffix: rest },
        })
    }
}

/// Reads a note such as `f#5`.
fn read_pitch(word: &str) -> Option<Pitch> {
    let NoteName { semitones, suffix } = NoteName::read(word)?;
    let octave: u8 = suffix.parse().ok().filter(|octave| (1..=7).contains(octave))?;
    let c_below = (octave + 1) * OCTAVE;
    c_below.checked_add_signed(semitones)
}

impl Chord {
    /// One note, counted up from the first root at or above `lowest`.
    pub fn pitch(self, degree: Degree, lowest: Pitch) -> Pitch {
        first_above(lowest, self.root) + self.tones[degree.tone] + degree.octaves * OCTAVE
    }

    /// Three notes, all in the octave above `lowest`, so that each moves little from one chord to the next. A chord
    /// with a seventh leaves its root to the bass.
    pub fn voicing(self, lowest: Pitch) -> [Pitch; 3] {
        [THIRD, FIFTH, SEVENTH].map(|tone| first_above(lowest, self.root + self.tones[tone]))
    }
}

/// The first pitch at or above `lowest` that is `semitones` above a C.
fn first_above(lowest: Pitch, semitones: u8) -> Pitch {
    lowest + (semitones + OCTAVE - lowest % OCTAVE) % OCTAVE
}
