//! Reads a tune's text; `docs/sound.md` describes it. In a file that has been read, every bar is full, every lane
//! fits its part, and every part that is played has chords.

use std::fmt;
use std::ops::RangeInclusive;

use super::instruments::{DEFAULT_INSTRUMENT, Instrument, instrument_named};
use super::notation::Mark;

const BEATS_PER_BAR: u32 = 4;
/// In beats a minute.
const DEFAULT_TEMPO: u32 = 120;
const TEMPOS: RangeInclusive<u32> = 40..=240;
const DEFAULT_STEPS_PER_BEAT: u32 = 4;
const STEPS_PER_BEAT: RangeInclusive<u32> = 1..=8;
const BYTE_ORDER_MARK: char = '\u{feff}';
/// The index of the part that holds what is said before any other, and that the others start from.
const HEAD: usize = 0;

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

    fn named(word: &str) -> Option<Self> {
        Some(match word {
            "chords" => Self::Chords,
            "lead" => Self::Lead,
            "counter" => Self::Counter,
            "pad" => Self::Pad,
            "arp" => Self::Arp,
            "bass" => Self::Bass,
            "drums" => Self::Drums,
            _ => return None,
        })
    }

    fn mark(self, word: &str) -> Result<Mark, String> {
        let is_not = |expected: &str| format!("{word:?} is not {expected}");
        match self {
            Self::Chords => Mark::chord(word).ok_or_else(|| is_not("a chord, like F#m7")),
            Self::Drums => Mark::drums(word).ok_or_else(|| is_not("drums, like kh")),
            _ => Mark::pitched(word).ok_or_else(|| is_not("a note like Bb4, a degree like 5, or x . -")),
        }
    }
}

/// A mark, and how long it lasts.
#[derive(Clone)]
pub struct HeldMark {
    pub mark: Mark,
    pub steps: u32,
}

pub type Bar = Vec<HeldMark>;

/// What one lane plays in one part.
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

pub struct TuneFile {
    pub beats_per_minute: u32,
    pub steps_per_beat: u32,
    /// The [`HEAD`], and then those that have names.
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

impl TuneFile {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let mut file = Self {
            beats_per_minute: DEFAULT_TEMPO,
            steps_per_beat: DEFAULT_STEPS_PER_BEAT,
            parts: vec![Part::head()],
            intro: Vec::new(),
            repeat: Vec::new(),
        };
        let text = text.trim_start_matches(BYTE_ORDER_MARK).to_lowercase().replace('|', " | ");
        for (line, words) in (1..).zip(text.lines()) {
            let words: Vec<&str> = words.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
            file.read(line, &words).map_err(|cause| Fault { line, cause })?;
        }
        for part in &file.parts[HEAD + 1..] {
            part.check()?;
        }
        if file.repeat.is_empty() {
            return Err(Fault { line: text.lines().count(), cause: "end with `repeat` and the parts to play".into() });
        }
        Ok(file)
    }

    fn read(&mut self, line: usize, words: &[&str]) -> Result<(), String> {
        let is_blank = self.parts.len() == 1 && self.parts[HEAD].staves.iter().all(|staff| staff.bars.is_empty());
        match *words {
            [] => {}
            ["tempo", word] => self.beats_per_minute = number(word, TEMPOS)?,
            ["steps", word] if is_blank => self.steps_per_beat = number(word, STEPS_PER_BEAT)?,
            ["part", name] => self.begin_part(name, line, HEAD)?,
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
    fn head() -> Self {
        let empty = Staff { instrument: DEFAULT_INSTRUMENT, bars: Vec::new(), line: 0 };
        Self { name: String::new(), line: 0, staves: Lane::ALL.map(|_| empty.clone()) }
    }

    /// They give the part its length.
    pub fn chords(&self) -> &Staff {
        &self.staves[Lane::Chords as usize]
    }

    fn read(&mut self, lane: Lane, line: usize, words: &[&str], bar_steps: u32) -> Result<(), String> {
        let staff = &mut self.staves[lane as usize];
        if let ["on", name] = *words {
            staff.instrument = instrument_named(name).ok_or_else(|| format!("there is no instrument {name:?}"))?;
            return Ok(());
        }
        // A part's first line for a lane replaces what the part started from, and later ones carry on.
        if staff.line < self.line {
            staff.bars.clear();
        }
        staff.line = line;
        let written_bars = words.split(|word| *word == "|").filter(|words| !words.is_empty());
        for (number, words) in (1..).zip(written_bars) {
            let bar = match words {
                ["%"] => staff.bars.last().cloned().ok_or("there is no bar for % to repeat")?,
                _ => read_bar(lane, words, bar_steps)?,
            };
            let steps: u32 = bar.iter().map(|held| held.steps).sum();
            if steps != bar_steps {
                return Err(format!("bar {number} of this line has {steps} steps, but a bar has {bar_steps}"));
            }
            staff.bars.push(bar);
        }
        Ok(())
    }

    fn check(&self) -> Result<(), Fault> {
        let bars = self.chords().bars.len();
        if bars == 0 {
            return Err(Fault { line: self.line, cause: "the part has no chords, which give it its length".into() });
        }
        for staff in &self.staves {
            if !staff.bars.is_empty() && !bars.is_multiple_of(staff.bars.len()) {
                let cause = format!("{} bars do not go evenly into the {bars} of {:?}", staff.bars.len(), self.name);
                return Err(Fault { line: staff.line, cause });
            }
        }
        Ok(())
    }
}

/// A mark with no length has that of the mark before it, or else fills the bar.
fn read_bar(lane: Lane, words: &[&str], bar_steps: u32) -> Result<Bar, String> {
    let mut bar = Bar::new();
    let mut steps = bar_steps;
    for &word in words {
        let mut mark = word;
        if let Some((name, length)) = word.split_once(':') {
            mark = name;
            steps = number(length, 1..=bar_steps)?;
        }
        bar.push(HeldMark { mark: lane.mark(mark)?, steps });
    }
    Ok(bar)
}

fn number(word: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{word:?} is not a whole number from {} to {}", range.start(), range.end()))
}
