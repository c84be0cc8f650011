//! Anything that can be played.

use std::sync::Arc;

use super::{Document, Kind, Library, LineBallLevel, Problem, RollLevel, Source, Track, did_you_mean};
use crate::math::Digest;

#[derive(Clone, Debug)]
pub enum Stage {
    Track(Arc<Track>),
    Roll(Arc<RollLevel>),
    LineBall(Arc<LineBallLevel>),
}

impl Stage {
    pub const KINDS: [Kind; 3] = [Kind::Track, Kind::Roll, Kind::LineBall];

    /// Reads a file of any of the kinds that can be played.
    pub fn parse(id: &str, source: &Source, library: &Library) -> Result<Self, Problem> {
        Self::parse_as(Document::parse(source)?.kind(), id, source, library)
    }

    /// A kind that cannot be played is refused as not being a track.
    fn parse_as(kind: Kind, id: &str, source: &Source, library: &Library) -> Result<Self, Problem> {
        match kind {
            Kind::Roll => RollLevel::parse(id, source).map(Arc::new).map(Self::Roll),
            Kind::LineBall => LineBallLevel::parse(id, source).map(Arc::new).map(Self::LineBall),
            _ => Track::parse(id, source, library).map(Arc::new).map(Self::Track),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Track(_) => Kind::Track,
            Self::Roll(_) => Kind::Roll,
            Self::LineBall(_) => Kind::LineBall,
        }
    }

    /// Its id, its name, and the text of its file.
    fn words(&self) -> [&str; 3] {
        match self {
            Self::Track(track) => [&track.id, &track.name, &track.text],
            Self::Roll(level) => [&level.id, &level.name, &level.text],
            Self::LineBall(level) => [&level.id, &level.name, &level.text],
        }
    }

    pub fn id(&self) -> &str {
        self.words()[0]
    }

    pub fn name(&self) -> &str {
        self.words()[1]
    }

    pub fn text(&self) -> &str {
        self.words()[2]
    }

    /// Changes with anything that play can feel, and with nothing else.
    pub fn shape(&self) -> Digest {
        match self {
            Self::Track(track) => track.shape(),
            Self::Roll(level) => level.shape(),
            Self::LineBall(level) => level.shape(),
        }
    }
}

impl Library {
    /// The kind of the stage that `name` spells, or why there is none.
    pub fn find_stage(&self, name: &str) -> Result<Kind, String> {
        let ids = || Stage::KINDS.into_iter().flat_map(|kind| self.ids(kind));
        let unknown = || format!("there is no stage \"{name}\"; {}", did_you_mean(name, ids()));
        Stage::KINDS.into_iter().find(|&kind| self.find(kind, name).is_ok()).ok_or_else(unknown)
    }

    pub fn stage(&self, kind: Kind, name: &str) -> Result<Stage, Problem> {
        let (id, source) = self.source(kind, name)?;
        Stage::parse_as(kind, id, &source, self)
    }
}
