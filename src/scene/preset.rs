//! A preset: renderer constants in a small file, to save, share and load. It names only those that it changes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::{Spanned, Value};

use crate::constants::{CONSTANTS, Constants};
use crate::world::{Document, Kind, Library, Problem, Source};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preset {
    pub id: String,
    pub name: String,
    pub about: String,
    pub constants: Constants,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PresetFile {
    name: Option<String>,
    about: Option<String>,
    #[serde(default)]
    constants: BTreeMap<Spanned<String>, Value>,
}

impl Preset {
    pub fn parse(id: &str, source: &Source) -> Result<Self, Problem> {
        let file: PresetFile = Document::parse(source)?.read(Kind::Preset)?;
        let mut constants = Constants::default();
        for (name, value) in &file.constants {
            let text = match value {
                Value::String(word) => word.clone(),
                other => other.to_string(),
            };
            constants.set(name.get_ref(), &text).map_err(|cause| source.problem_at(name.span().start, cause))?;
        }
        let name = file.name.unwrap_or_else(|| id.to_owned());
        let about = file.about.unwrap_or_default();
        Ok(Self { id: id.to_owned(), name, about, constants })
    }

    pub fn load(name: &str, library: &Library) -> Result<Self, Problem> {
        let (id, source) = library.source(Kind::Preset, name)?;
        Self::parse(id, &source)
    }

    /// Its constants, with some set by name and value. Any that cannot be set is left as it is.
    pub fn tweaked(&self, tweaks: &[(String, String)]) -> Constants {
        let mut constants = self.constants.clone();
        for (name, value) in tweaks {
            _ = constants.set(name, value);
        }
        constants
    }

    /// The text of a preset that gives these constants.
    pub fn write(constants: &Constants) -> String {
        let mut changed = BTreeMap::new();
        for constant in CONSTANTS {
            let value = constant.get(constants);
            if value == constant.default {
                continue;
            }
            let name = Spanned::new(0..0, constant.name.to_owned());
            let text = constant.show(value).to_string();
            // A number is written bare, and a word in quotes.
            changed.insert(name, text.parse().unwrap_or(Value::String(text)));
        }
        Document::write(Kind::Preset, &PresetFile { name: None, about: None, constants: changed })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Constants, String> {
        let preset = Preset::parse("p", &Source::new("p.toml", text.as_bytes()).unwrap());
        preset.map(|preset| preset.constants).map_err(|problem| problem.to_string())
    }

    #[test]
    fn every_built_in_preset_loads_and_is_written_back_the_same() {
        let library = Library::default();
        for id in library.ids(Kind::Preset) {
            let constants = Preset::load(id, &library).unwrap().constants;
            assert_eq!(parse(&Preset::write(&constants)), Ok(constants), "{id}");
        }
    }

    #[test]
    fn a_wrong_name_or_value_is_refused_with_its_line_and_range() {
        let refusal = |line: &str| parse(&format!("format = 1\nkind = 'preset'\n[constants]\n{line}")).unwrap_err();
        assert_eq!(refusal("HORIZON = 2"), "p.toml:4:1: horizon cannot be \"2\"; it is a number from 0.1 to 0.8");
        assert!(refusal("horizon = nan").contains("from 0.1 to 0.8"));
        assert!(refusal("lans = 2").ends_with("did you mean \"lanes\"?"));
    }
}
