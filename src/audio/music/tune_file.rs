//! Reads a tune's text; `docs/sound.md` describes it. In a sheet that has been read, every bar is full, every lane
//! fits its part, and every part that is played has chords.

use std::fmt;
use std::ops::RangeInclusive;

use super::instruments::{INSTRUMENTS, Instrument};
use super::notation::Mark;

const BEATS_PER_BAR: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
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
    const NAMES: [&str; 7] = ["chords", "lead", "counter", "pad", "arp", "bass", "drums"];

    fn named(word: &str) -> Option<Self> {
        Self::NAMES.iter().position(|name| *name == word).map(|index| Self::ALL[index])
    }

    fn mark(self, word: &str) -> Result<Mark, String> {
        let (mark, expected) = match self {
            Self::Chords => (Mark::chord(word), "a chord, like F#m7"),
            Self::Drums => (Mark::drums(word), "drums, like kh"),
            _ => (Mark::pitched(word), "a note like Bb4, a degree like 5, or x . -"),
        };
        mark.ok_or_else(|| format!("{word:?} is not {expected}"))
    }
}

/// Marks, each with its length in steps.
pub type Bar = Vec<(Mark, u32)>;

#[derive(Clone)]
pub struct Staff {
    pub instrument: &'static Instrument,
    /// They repeat until the part is over.
    pub bars: Vec<Bar>,
    /// The line that last added to the bars.
    line: usize,
}

#[derive(Clone)]
pub struct Part {
    name: String,
    line: usize,
    /// One for each lane.
    pub staves: [Staff; Lane::ALL.len()],
}

pub struct Sheet {
    pub beats_per_minute: u32,
    pub steps_per_beat: u32,
    /// The first holds what is said before any part, and is where the others start from.
    pub parts: Vec<Part>,
    /// The parts that are played once, and those that then repeat for ever.
    pub intro: Vec<usize>,
    pub repeat: Vec<usize>,
}

#[derive(Debug)]
pub struct Fault {
    line: usize,
    cause: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.line, self.cause)
    }
}

impl Sheet {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let empty = Staff { instrument: &INSTRUMENTS[0].1, bars: Vec::new(), line: 0 };
        let head = Part { name: String::new(), line: 0, staves: Lane::ALL.map(|_| empty.clone()) };
        let mut sheet =
            Self { beats_per_minute: 120, steps_per_beat: 4, parts: vec![head], intro: Vec::new(), repeat: Vec::new() };
        let text = text.trim_start_matches('\u{feff}').to_lowercase().replace('|', " | ");
        for (line, words) in (1..).zip(text.lines()) {
            let words: Vec<&str> = words.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
            sheet.read(line, &words).map_err(|cause| Fault { line, cause })?;
        }
        sheet.parts[1..].iter().try_for_each(Part::check)?;
        if sheet.repeat.is_empty() {
            return Err(Fault { line: text.lines().count(), cause: "end with `repeat` and the parts to play".into() });
        }
        Ok(sheet)
    }

    fn read(&mut self, line: usize, words: &[&str]) -> Result<(), String> {
        let is_blank = self.parts.len() == 1 && self.parts[0].staves.iter().all(|staff| staff.bars.is_empty());
        match *words {
            [] => {}
            ["tempo", word] => self.beats_per_minute = number(word, 40..=240)?,
            ["steps", word] if is_blank => self.steps_per_beat = number(word, 1..=8)?,
            ["part", name] => self.begin_part(name, line, 0)?,
            ["part", name, "from", other] => self.begin_part(name, line, self.find(other)?)?,
            ["intro", ref names @ ..] => self.intro = self.find_all(names)?,
            ["repeat", ref names @ ..] => self.repeat = self.find_all(names)?,
            [first, ref rest @ ..] => {
                let lane = Lane::named(first).ok_or_else(|| format!("{first:?} is unknown, or is misused here"))?;
                let bar_steps = self.steps_per_beat * BEATS_PER_BAR;
                self.parts.last_mut().expect("there is a head").read(lane, line, rest, bar_steps)?;
            }
        }
        Ok(())
    }

    fn begin_part(&mut self, name: &str, line: usize, from: usize) -> Result<(), String> {
        if self.find(name).is_ok() {
            return Err(format!("there is a part {name:?} already"));
        }
        self.parts.push(Part { name: name.to_owned(), line, staves: self.parts[from].staves.clone() });
        Ok(())
    }

    fn find(&self, name: &str) -> Result<usize, String> {
        self.parts.iter().position(|part| part.name == name).ok_or_else(|| format!("no part {name:?} stands above"))
    }

    fn find_all(&self, names: &[&str]) -> Result<Vec<usize>, String> {
        names.iter().map(|name| self.find(name)).collect()
    }
}

impl Part {
    fn read(&mut self, lane: Lane, line: usize, words: &[&str], bar_steps: u32) -> Result<(), String> {
        let staff = &mut self.staves[lane as usize];
        if let ["on", name] = *words {
            let found = INSTRUMENTS.iter().find(|instrument| instrument.0 == name);
            staff.instrument = &found.ok_or_else(|| format!("there is no instrument {name:?}"))?.1;
            return Ok(());
        }
        // A part's first line for a lane replaces what the part started from, and later ones carry on.
        if staff.line < self.line {
            staff.bars.clear();
        }
        staff.line = line;
        for (number, words) in (1..).zip(words.split(|word| *word == "|").filter(|words| !words.is_empty())) {
            let bar = match words {
                ["%"] => staff.bars.last().cloned().ok_or("there is no bar for % to repeat")?,
                _ => read_bar(lane, words, bar_steps)?,
            };
            let steps: u32 = bar.iter().map(|mark| mark.1).sum();
            if steps != bar_steps {
                return Err(format!("bar {number} of this line has {steps} steps, but a bar has {bar_steps}"));
            }
            staff.bars.push(bar);
        }
        Ok(())
    }

    fn check(&self) -> Result<(), Fault> {
        let bars = self.staves[Lane::Chords as usize].bars.len();
        if bars == 0 {
            return Err(Fault { line: self.line, cause: "the part has no chords, which give it its length".into() });
        }
        match self.staves.iter().find(|staff| !staff.bars.is_empty() && !bars.is_multiple_of(staff.bars.len())) {
            Some(staff) => {
                let cause = format!("{} bars do not go evenly into the {bars} of {:?}", staff.bars.len(), self.name);
                Err(Fault { line: staff.line, cause })
            }
            None => Ok(()),
        }
    }
}

/// A mark with no length has that of the mark before it, or else fills the bar.
fn read_bar(lane: Lane, words: &[&str], bar_steps: u32) -> Result<Bar, String> {
    let mut steps = bar_steps;
    let read = |word: &&str| {
        let (mark, length) = word.split_once(':').map_or((*word, None), |(mark, length)| (mark, Some(length)));
        steps = length.map_or(Ok(steps), |length| number(length, 1..=bar_steps))?;
        Ok((lane.mark(mark)?, steps))
    };
    words.iter().map(read).collect()
}

fn number(word: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{word:?} is not a whole number from {} to {}", range.start(), range.end()))
}
