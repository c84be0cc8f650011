//! A part of a tune: the bars that each lane plays in it, and how they are read from a line.

use std::rc::Rc;

use super::instrument::Instrument;
use super::notation::{Lane, Mark};
use super::words::{BAR_LINE, Fault, Word};

/// In one lane of one part.
const MOST_BARS: usize = 256;
/// A bar that repeats the one before.
const SAME_AGAIN: &str = "%";

/// A mark, and how long it lasts.
pub struct HeldMark {
    pub mark: Mark,
    pub steps: u32,
}

/// It is shared by all the bars that repeat it.
pub type Bar = Rc<[HeldMark]>;

/// What one lane plays in one part.
#[derive(Clone, Default)]
pub struct Staff {
    pub instrument: Instrument,
    /// They repeat until the part is over. One that could not be read is empty, so that the others keep their count.
    pub bars: Vec<Bar>,
    /// The byte at which the line starts that last added to the bars.
    offset: usize,
}

#[derive(Clone, Default)]
pub struct Part {
    pub name: String,
    /// The byte at which it starts.
    pub offset: usize,
    /// One for each lane.
    pub staves: [Staff; Lane::ALL.len()],
}

impl Part {
    /// They give the part its length.
    pub fn chords(&self) -> &Staff {
        &self.staves[Lane::Chords as usize]
    }

    pub fn has_bars(&self) -> bool {
        self.staves.iter().any(|staff| !staff.bars.is_empty())
    }

    /// Reads the `words` that follow a lane's name, which stands at `offset`. Each bar may have a fault.
    pub fn read_bars(&mut self, lane: Lane, offset: usize, words: &[Word<'_>], bar_steps: u32) -> Vec<Fault> {
        let staff = &mut self.staves[lane as usize];
        // A part's first line for a lane replaces what the part started from, and later ones carry on.
        if staff.offset < self.offset {
            staff.bars.clear();
        }
        staff.offset = offset;

        let mut faults = Vec::new();
        for words in words.split(|word| word.text == BAR_LINE).filter(|words| !words.is_empty()) {
            if staff.bars.len() == MOST_BARS {
                faults.push(words[0].fault(format_args!("a part has at most {MOST_BARS} bars; start another")));
                break;
            }
            let bar = match words {
                [word] if word.text == SAME_AGAIN => {
                    staff.bars.last().cloned().ok_or_else(|| word.fault("there is no bar before this for % to repeat"))
                }
                _ => read_bar(lane, words, bar_steps),
            };
            match bar {
                Ok(bar) => staff.bars.push(bar),
                Err(fault) => {
                    faults.push(fault);
                    staff.bars.push(Bar::default());
                }
            }
        }
        faults
    }

    /// What is wrong with it as a whole.
    pub fn faults(&self) -> Vec<Fault> {
        let name = &self.name;
        let length = self.chords().bars.len();
        if length == 0 {
            let message =
                format!("the part \"{name}\" has no chords, which give it its length; add a line like chords C | G");
            return vec![Fault { offset: self.offset, message }];
        }
        let mut faults = Vec::new();
        for Staff { bars, offset, .. } in &self.staves {
            let count = bars.len();
            if count > 0 && !length.is_multiple_of(count) {
                let message = format!(
                    "this lane's {count} bars do not go evenly into the {length} that the chords give the part \
                     \"{name}\"; add or remove bars"
                );
                faults.push(Fault { offset: *offset, message });
            }
        }
        faults
    }
}

/// A mark with no length has that of the mark before it, or else fills the bar.
fn read_bar(lane: Lane, words: &[Word<'_>], bar_steps: u32) -> Result<Bar, Fault> {
    let mut bar = Vec::new();
    let mut steps = bar_steps;
    for word in words {
        let (name, length) = word.split_at(':');
        let mark = lane.mark(&name.text).map_err(|expected| name.fault(format_args!("{name} is not {expected}")))?;
        if let Some(length) = length {
            steps = length.number("a length in steps", 1..=bar_steps)?;
        }
        bar.push(HeldMark { mark, steps });
    }

    let total: u32 = bar.iter().map(|held| held.steps).sum();
    if total == bar_steps {
        return Ok(bar.into());
    }
    let advice = if total < bar_steps {
        "lengthen a word, or add a rest"
    } else if words[0].text.contains(':') {
        "shorten a word, or put | between bars"
    } else {
        "give the first word a length, like :4, or put | between bars"
    };
    Err(words[0].fault(format_args!("this bar has {total} steps, but a bar has {bar_steps}; {advice}")))
}
