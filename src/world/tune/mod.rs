//! A tune: every note with its pitch and its time. `audio` plays it, and `docs/tunes.md` describes its text.
//!
//! ```text
//! text ─► lines of words ─► file (parts and lanes, in the words of `notation`) ─► arrange ─► notes
//! ```

mod arrange;
mod file;
mod instrument;
mod notation;
mod part;
#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;
mod words;

use std::fmt;
use std::ops::Range;

use self::file::TuneFile;
pub use self::instrument::{Drum, Instrument};
pub use self::notation::{Lane, OCTAVE, Pitch};
use super::{Problem, Source, counted};
use crate::math::Fixed;

const BEATS_PER_BAR: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub steps: Range<u32>,
    pub pitch: Pitch,
    pub lane: Lane,
    pub instrument: Instrument,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tune {
    pub id: String,
    pub beats_per_minute: u32,
    pub steps_per_beat: u32,
    /// In the order in which they start.
    pub notes: Vec<Note>,
    /// The steps that are played for ever; there is at least a bar of them. The tune ends where they do.
    pub repeat: Range<u32>,
}

impl Tune {
    /// The id of the one for the title screen and the menus.
    pub const TITLE: &str = "title";
    /// The id of the one for the ball games.
    pub const CALM: &str = "drifting";
    /// The id of the one for a theme that names none.
    pub const USUAL: &str = "seaside";

    /// The tune, or its first problem.
    pub fn parse(id: &str, source: &Source) -> Result<Self, Problem> {
        Self::diagnose(id, source).map_err(|mut problems| problems.swap_remove(0))
    }

    /// The tune, or its problems, in the order of the file.
    pub fn diagnose(id: &str, source: &Source) -> Result<Self, Vec<Problem>> {
        let file = TuneFile::read(source)?;
        arrange::arrange(id, &file, source).map_err(|problem| vec![problem])
    }

    pub fn steps_per_minute(&self) -> u32 {
        self.beats_per_minute * self.steps_per_beat
    }

    /// How long so many steps last.
    pub fn seconds(&self, steps: u32) -> Fixed {
        Fixed::ratio(i64::from(steps) * 60, self.steps_per_minute().into())
    }

    /// The bar that a step is in, counted from 1 through all that is played.
    pub fn bar_at(&self, step: u32) -> u32 {
        1 + step / (self.steps_per_beat * BEATS_PER_BAR)
    }
}

/// What it is, in a few words.
impl fmt::Display for Tune {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = self.seconds(self.repeat.end).round();
        write!(f, "a tune of {} in {length} s", counted(self.notes.len(), "note"))?;
        if self.repeat.start > 0 {
            write!(f, ", of which the last {} s repeat", self.seconds(self.repeat.len() as u32).round())?;
        }
        Ok(())
    }
}
