//! A preset: renderer constants in a small file, to save, share and load. It names only those that it changes.

mod machine;
#[cfg(test)]
mod tests;
mod writing;

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Spanned, Value};

use crate::constants::{Constants, Machine};
use crate::world::{Colour, Document, Kind, Library, PaletteKey, Problem, Source};

/// A line that is added at the end of a file falls among the constants, where these do not belong.
const MACHINE_KEYS: [&str; 3] = ["size", "pixel_shape", "palette"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preset {
    pub id: String,
    pub name: String,
    pub about: String,
    pub constants: Constants,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PresetFile {
    name: Option<String>,
    about: Option<String>,
    size: Option<Spanned<Value>>,
    pixel_shape: Option<Spanned<Value>>,
    palette: Option<Spanned<PaletteKey>>,
    #[serde(default)]
    stands_for: BTreeMap<Spanned<String>, Vec<Colour>>,
    #[serde(default)]
    constants: BTreeMap<Spanned<String>, Value>,
}

impl Preset {
    /// For one that has no file beside it.
    #[cfg(test)]
    pub fn parse(id: &str, source: &Source) -> Result<Self, Problem> {
        Self::parse_beside(id, source, |name| Err(Problem::in_file(name, "there is no such file")))
    }

    /// `read` gives a file that lies beside it, by its name.
    pub fn parse_beside(
        id: &str,
        source: &Source,
        read: impl Fn(&str) -> Result<Source, Problem>,
    ) -> Result<Self, Problem> {
        let file: PresetFile = Document::parse(source)?.read(Kind::Preset)?;
        let machine = Machine { palette: file.swatches(source, &read)?, mode: file.video_mode(source)? };
        let mut constants = Constants { machine, ..Constants::default() };
        for (name, value) in &file.constants {
            if MACHINE_KEYS.contains(&name.get_ref().as_str()) {
                let cause = format_args!("{} is no constant; put it above [constants]", name.get_ref());
                return Err(source.problem_at(name.span().start, cause));
            }
            let set = constants.set(name.get_ref(), &text_of(value));
            set.map_err(|cause| source.problem_at(name.span().start, cause))?;
        }
        let name = file.name.unwrap_or_else(|| id.to_owned());
        let about = file.about.unwrap_or_default();
        Ok(Self { id: id.to_owned(), name, about, constants })
    }

    pub fn load(name: &str, library: &Library) -> Result<Self, Problem> {
        let (id, source) = library.source(Kind::Preset, name)?;
        Self::parse_beside(id, &source, |file| library.source_beside(Kind::Preset, name, file))
    }

    /// Its constants, with some set by name and value. Any that cannot be set is left as it is.
    pub fn tweaked(&self, tweaks: &[(String, String)]) -> Constants {
        let mut constants = self.constants.clone();
        for (name, value) in tweaks {
            _ = constants.set(name, value);
        }
        constants
    }
}

/// A value as it would be typed on the command line.
fn text_of(value: &Value) -> String {
    match value {
        Value::String(word) => word.clone(),
        other => other.to_string(),
    }
}
