//! A cup: a few races for points, in order.

use serde::Deserialize;
use toml::Spanned;

use super::values::{Several, Word};
use super::{Document, Kind, Library, Problem, Source};

#[derive(Clone, Debug)]
pub struct Cup {
    pub id: String,
    pub name: String,
    /// The ids of its tracks.
    pub tracks: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CupFile {
    name: Option<String>,
    tracks: Several<Spanned<Word>>,
}

impl Cup {
    pub fn parse(id: &str, source: &Source, library: &Library) -> Result<Self, Problem> {
        let file: CupFile = Document::parse(source)?.read(Kind::Cup)?;
        let mut tracks = Vec::new();
        for word in &file.tracks.0 {
            tracks.push(library.referred_to(Kind::Track, word, source)?);
        }
        Ok(Self { id: id.to_owned(), name: file.name.unwrap_or_else(|| id.to_owned()), tracks })
    }
}
