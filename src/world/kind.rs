//! The kinds of file, as their `kind` key names them.

use std::path::Path;

use serde::{Deserialize, Serialize};

/// What a content file describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Track,
    Car,
    Body,
    Theme,
    Roll,
    #[serde(rename = "draw")]
    LineBall,
    Cup,
    Trip,
    /// An open track that is there for trips, and in no menu. Only its folder says so: its file is a track's.
    #[serde(skip)]
    Leg,
    /// A PNG of the user's own, for a track to place.
    #[serde(skip)]
    Picture,
    Preset,
    /// Its file is not TOML, and only its extension says what it is.
    #[serde(skip)]
    Tune,
    Replay,
    Settings,
    Record,
    /// Of a cup.
    Progress,
    /// Of a trip.
    Scores,
    Career,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Track => "track",
            Self::Car => "car",
            Self::Body => "body",
            Self::Theme => "theme",
            Self::Roll => "roll",
            Self::LineBall => "draw",
            Self::Cup => "cup",
            Self::Trip => "trip",
            Self::Leg => "leg",
            Self::Picture => "picture",
            Self::Preset => "preset",
            Self::Tune => "tune",
            Self::Replay => "replay",
            Self::Settings => "settings",
            Self::Record => "record",
            Self::Progress => "progress",
            Self::Scores => "scores",
            Self::Career => "career",
        }
    }

    /// What the name of a file of this kind ends in.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Tune => "tune",
            Self::Picture => "png",
            _ => "toml",
        }
    }

    pub fn is_toml(self) -> bool {
        self.extension() == Self::Track.extension()
    }

    /// Whether `path` has the extension of this kind, in any letter case.
    pub fn has_extension_of(self, path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(self.extension()))
    }

    /// What a file of this kind is called in a sentence.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Roll => "roll level",
            Self::LineBall => "draw level",
            _ => self.name(),
        }
    }
}
