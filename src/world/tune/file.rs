//! Reads a tune's text, line by line. In a file that has been read, every bar is full, every lane fits its part, and
//! every part has chords.
//!
//! A line that is wrong is noted and passed over, in such a way that no other line is blamed for it.

use std::ops::RangeInclusive;

use super::BEATS_PER_BAR;
use super::instrument::Instrument;
use super::notation::Lane;
use super::part::Part;
use super::words::{self, Fault, Word};
use crate::world::{Problem, Source, did_you_mean};

/// In beats a minute.
const USUAL_TEMPO: u32 = 120;
const TEMPOS: RangeInclusive<u32> = 40..=240;
const USUAL_STEPS_PER_BEAT: u32 = 4;
const STEPS_PER_BEAT: RangeInclusive<u32> = 1..=8;
const MOST_PARTS: usize = 100;
/// Reading stops when this many have been found.
const MOST_FAULTS: usize = 50;
/// What a line starts with, if not with a lane.
const KEYWORDS: [&str; 5] = ["tempo", "steps", "part", "intro", "repeat"];

/// A part where `intro` or `repeat` names it.
pub struct Turn {
    /// Its index among the parts.
    pub part: usize,
    /// The byte at which it is named.
    pub offset: usize,
}

pub struct TuneFile {
    pub beats_per_minute: u32,
    pub steps_per_beat: u32,
    /// What is said before the first part. Each part starts from it, unless it names another.
    head: Part,
    pub parts: Vec<Part>,
    /// What is played once, and what then repeats for ever.
    pub intro: Vec<Turn>,
    pub repeat: Vec<Turn>,
    has_repeat_line: bool,
    faults: Vec<Fault>,
}

impl TuneFile {
    pub fn read(source: &Source) -> Result<Self, Vec<Problem>> {
        let mut file = Self {
            beats_per_minute: USUAL_TEMPO,
            steps_per_beat: USUAL_STEPS_PER_BEAT,
            head: Part::default(),
            parts: Vec::new(),
            intro: Vec::new(),
            repeat: Vec::new(),
            has_repeat_line: false,
            faults: Vec::new(),
        };
        for line in words::lines(source.text()) {
            let Some((first, rest)) = line.split_first() else { continue };
            if let Err(fault) = file.read_line(first, rest) {
                file.faults.push(fault);
            }
            if file.faults.len() >= MOST_FAULTS {
                let more = Problem::in_file(source.name(), "there may be more problems; mend these and check again");
                let mut problems = file.problems(source);
                problems.push(more);
                return Err(problems);
            }
        }
        file.check_the_whole(source.text().trim_end().len());
        if file.faults.is_empty() { Ok(file) } else { Err(file.problems(source)) }
    }

    fn problems(mut self, source: &Source) -> Vec<Problem> {
        self.faults.sort_by_key(|fault| fault.offset);
        // Parts that share a lane share its fault.
        self.faults.dedup_by_key(|fault| fault.offset);
        self.faults.truncate(MOST_FAULTS);
        self.faults.iter().map(|fault| source.problem_at(fault.offset, &fault.message)).collect()
    }

    /// `end` is the byte at which the text ends.
    fn check_the_whole(&mut self, end: usize) {
        self.faults.extend(self.parts.iter().flat_map(Part::faults));
        let message = match self.parts.first() {
            None => "a tune needs a part; write part a, then its chords and other lanes, and last repeat a".to_owned(),
            Some(_) if self.has_repeat_line => return,
            Some(part) => format!("nothing says what to play; end with a line like repeat {}", part.name),
        };
        self.faults.push(Fault { offset: end, message });
    }

    fn read_line(&mut self, first: &Word<'_>, rest: &[Word<'_>]) -> Result<(), Fault> {
        match first.text.as_str() {
            "tempo" => self.read_tempo(first, rest),
            "steps" => self.read_steps(first, rest),
            "part" => self.begin_part(first, rest),
            "intro" => {
                let turns = self.read_turns(first, rest)?;
                self.intro.extend(turns);
                Ok(())
            }
            "repeat" => {
                self.has_repeat_line = true;
                let turns = self.read_turns(first, rest)?;
                self.repeat.extend(turns);
                Ok(())
            }
            _ => self.read_lane(first, rest),
        }
    }

    fn read_tempo(&mut self, keyword: &Word<'_>, rest: &[Word<'_>]) -> Result<(), Fault> {
        let [number] = rest else { return Err(keyword.fault("write one number after this, like tempo 120")) };
        if !self.parts.is_empty() {
            return Err(keyword.fault("a tune has one tempo; put this line above the first part"));
        }
        self.beats_per_minute = number.number("a tempo", TEMPOS)?;
        Ok(())
    }

    fn read_steps(&mut self, keyword: &Word<'_>, rest: &[Word<'_>]) -> Result<(), Fault> {
        let [number] = rest else { return Err(keyword.fault("write one number after this, like steps 4")) };
        if !self.parts.is_empty() || self.head.has_bars() {
            return Err(keyword.fault("the steps are the same all through a tune; put this line at the top"));
        }
        self.steps_per_beat = number.number("a number of steps to the beat", STEPS_PER_BEAT)?;
        Ok(())
    }

    /// A part begins even if its line is wrong, so that what follows is not added to the part before.
    fn begin_part(&mut self, keyword: &Word<'_>, rest: &[Word<'_>]) -> Result<(), Fault> {
        if self.parts.len() == MOST_PARTS {
            return Err(keyword.fault(format_args!("a tune has at most {MOST_PARTS} parts")));
        }
        let model = match rest {
            [name, ..] if self.find(name).is_ok() => {
                Err(name.fault(format_args!("there is a part {name} already; give this one another name")))
            }
            [_] => Ok(&self.head),
            [_, from, other] if from.text == "from" => self.find(other).map(|index| &self.parts[index]),
            _ => Err(keyword.fault("write part NAME, or part NAME from OTHER; a name is one word")),
        };
        let (staves, outcome) = match model {
            Ok(model) => (model.staves.clone(), Ok(())),
            // The part before is the likeliest to have been meant.
            Err(fault) => (self.parts.last().unwrap_or(&self.head).staves.clone(), Err(fault)),
        };
        let name = rest.first().map(|name| name.text.clone()).unwrap_or_default();
        self.parts.push(Part { name, offset: keyword.offset, staves });
        outcome
    }

    /// The index of the part that `name` names.
    fn find(&self, name: &Word<'_>) -> Result<usize, Fault> {
        let names = self.parts.iter().map(|part| part.name.as_str());
        names.clone().position(|known| known == name.text).ok_or_else(|| {
            let advice =
                if self.parts.is_empty() { "write it first".to_owned() } else { did_you_mean(&name.text, names) };
            name.fault(format_args!("no part {name} stands above this line; {advice}"))
        })
    }

    fn read_turns(&self, keyword: &Word<'_>, names: &[Word<'_>]) -> Result<Vec<Turn>, Fault> {
        if names.is_empty() {
            return Err(keyword.fault("name the parts to play after this, in their order"));
        }
        names.iter().map(|name| Ok(Turn { part: self.find(name)?, offset: name.offset })).collect()
    }

    fn read_lane(&mut self, name: &Word<'_>, rest: &[Word<'_>]) -> Result<(), Fault> {
        let Some(lane) = Lane::ALL.into_iter().find(|lane| lane.name() == name.text) else {
            let advice = did_you_mean(&name.text, KEYWORDS.into_iter().chain(Lane::ALL.map(Lane::name)));
            return Err(name.fault(format_args!("a line cannot start with {name}; {advice}")));
        };
        let part = self.parts.last_mut().unwrap_or(&mut self.head);
        match rest {
            [on, names @ ..] if on.text == "on" => part.staves[lane as usize].instrument = instrument(lane, on, names)?,
            _ => {
                let bar_steps = self.steps_per_beat * BEATS_PER_BAR;
                let faults = part.read_bars(lane, name.offset, rest, bar_steps);
                self.faults.extend(faults);
            }
        }
        Ok(())
    }
}

/// Reads the `names` that follow the word `on`.
fn instrument(lane: Lane, on: &Word<'_>, names: &[Word<'_>]) -> Result<Instrument, Fault> {
    if matches!(lane, Lane::Chords | Lane::Drums) {
        return Err(on.fault(format_args!("the {} have no instrument; remove this line", lane.name())));
    }
    let [name] = names else {
        return Err(on.fault("name one instrument here, and put the bars on a line of their own"));
    };
    Instrument::named(&name.text).ok_or_else(|| {
        let known = Instrument::NAMED.map(|(name, _)| name).join(", ");
        name.fault(format_args!("there is no instrument {name}; there are {known}"))
    })
}
