//! The pads that have been heard from, and where each of their controls last was.

use super::control::{Control, Reading};

/// Tells one pad from another, for as long as it is plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub usize);

/// What a pad has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadInput<'a> {
    pub pad: PadId,
    /// The same for all pads of one make, and from one launch to the next. It is in lower case, since it is a key in the
    /// settings, and a file's keys are read so.
    pub model: &'a str,
    /// There is none when it has been unplugged.
    pub reading: Option<Reading>,
}

/// The one that was last used comes last.
#[derive(Debug, Default)]
pub struct Pads(Vec<Pad>);

#[derive(Debug)]
struct Pad {
    id: PadId,
    model: String,
    readings: Vec<Reading>,
}

impl Pads {
    /// Returns where the control was before, if it has ever said.
    pub fn note(&mut self, input: PadInput<'_>) -> Option<i32> {
        let known = self.0.iter().position(|pad| pad.id == input.pad).map(|index| self.0.remove(index));
        let reading = input.reading?;
        let mut pad = known.unwrap_or_else(|| Pad { id: input.pad, model: input.model.into(), readings: Vec::new() });
        let before = pad.position(reading.control);
        pad.readings.retain(|known| known.control != reading.control);
        pad.readings.push(reading);
        self.0.push(pad);
        before
    }

    pub fn models(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|pad| pad.model.as_str())
    }

    pub fn last_model(&self) -> Option<&str> {
        self.models().last()
    }

    /// On the last pad of this model that was used.
    pub fn position(&self, model: &str, control: Control) -> Option<i32> {
        self.0.iter().rfind(|pad| pad.model == model)?.position(control)
    }
}

impl Pad {
    fn position(&self, control: Control) -> Option<i32> {
        self.readings.iter().find(|reading| reading.control == control).map(|reading| reading.position)
    }
}
