//! What all that is stored has in common: each has a file of its own in the user's folder.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::world::{Document, Kind, Problem, Source};

pub trait StoredFile: Serialize + DeserializeOwned {
    const KIND: Kind;

    /// Where its file is, within the user's folder.
    fn path(&self) -> String;

    /// What to write, given what the file holds now. Another copy of the game may have been there since it was read.
    fn merged(self, _on_disk: Self) -> Self {
        self
    }

    fn parse(source: &Source) -> Result<Self, Problem> {
        Document::parse(source)?.read(Self::KIND)
    }

    fn text(&self) -> String {
        Document::write(Self::KIND, self)
    }
}
