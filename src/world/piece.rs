//! A piece of content, by its kind and its id, and where its files belong in a user's folder.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::{Kind, Library, Theme, printable};

/// The bytes of files, by their names within a user's folder: `themes/moon/crater.png`.
pub type Files = BTreeMap<String, Arc<Vec<u8>>>;

/// A track, a theme, a replay or anything else that can be shared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    pub kind: Kind,
    pub id: String,
}

impl Piece {
    pub const REPLAYS_FOLDER: &str = "replays";

    /// `name` is that of its file, less the extension, or of a theme's folder.
    pub fn new(kind: Kind, name: &str) -> Self {
        Self { kind, id: name.to_lowercase() }
    }

    /// The kinds that can be shared, each with the name of its folder.
    pub fn kinds() -> impl Iterator<Item = (Kind, &'static str)> {
        Library::shelves().chain([(Kind::Replay, Self::REPLAYS_FOLDER)])
    }

    /// The kind that is kept in folders of this name.
    pub fn kind_in(folder: &str) -> Option<Kind> {
        Self::kinds().find(|(_, name)| name.eq_ignore_ascii_case(folder)).map(|(kind, _)| kind)
    }

    /// The kind of a file that says it is `stated`, and lies in `folder`. What is the player's own, such as settings and
    /// records, has none.
    pub fn kind_of_file(stated: Kind, folder: &str) -> Option<Kind> {
        if stated == Kind::Track && Self::kind_in(folder) == Some(Kind::Leg) {
            return Some(Kind::Leg);
        }
        Self::kinds().map(|(kind, _)| kind).find(|&kind| kind == stated)
    }

    /// The kind of a file that is not TOML, and so cannot say.
    pub fn kind_by_extension(path: &Path) -> Option<Kind> {
        Self::kinds().map(|(kind, _)| kind).find(|kind| !kind.is_toml() && kind.has_extension_of(path))
    }

    pub fn has_content_extension(path: &Path) -> bool {
        Self::kinds().any(|(kind, _)| kind.has_extension_of(path))
    }

    /// The folder that holds its files: `tracks`, or `themes/moon`.
    pub fn folder(&self) -> String {
        let (_, folder) = Self::kinds().find(|&(kind, _)| kind == self.kind).expect("a piece can be shared");
        if self.kind == Kind::Theme { format!("{folder}/{}", self.id) } else { folder.to_owned() }
    }

    /// Its own file, which for a theme is the TOML one.
    pub fn file(&self) -> String {
        match self.kind {
            Kind::Theme => format!("{}/{}", self.folder(), Theme::FILE),
            _ => format!("{}/{}.{}", self.folder(), self.id, self.kind.extension()),
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} \"{}\"", self.kind.noun(), printable(&self.id))
    }
}
