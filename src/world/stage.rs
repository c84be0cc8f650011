//! Anything that can be played.

use std::sync::Arc;

use super::{Document, Kind, Library, LineBallLevel, Problem, RollLevel, Source, Track, Trip, did_you_mean};
use crate::math::Digest;

#[derive(Clone, Debug)]
pub enum Stage {
    Track(Arc<Track>),
    Roll(Arc<RollLevel>),
    LineBall(Arc<LineBallLevel>),
    Trip(Arc<Trip>),
}

impl Stage {
    pub const KINDS: [Kind; 5] = [Kind::Track, Kind::Roll, Kind::LineBall, Kind::Trip, Kind::Leg];

    /// Reads a file of any of the kinds that can be played.
    pub fn parse(id: &str, source: &Source, library: &Library) -> Result<Self, Problem> {
        Self::parse_as(Document::parse(source)?.kind(), id, source, library)
    }

    /// A kind that cannot be played is refused as not being a track.
    fn parse_as(kind: Kind, id: &str, source: &Source, library: &Library) -> Result<Self, Problem> {
        Ok(match kind {
            Kind::Roll => Self::Roll(Arc::new(RollLevel::parse(id, source)?)),
            Kind::LineBall => Self::LineBall(Arc::new(LineBallLevel::parse(id, source)?)),
            Kind::Trip => Self::Trip(Arc::new(Trip::parse(id, source, library)?)),
            _ => Self::Track(Arc::new(Track::parse(id, source, library)?)),
        })
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Track(_) => Kind::Track,
            Self::Trip(_) => Kind::Trip,
            Self::Roll(_) => Kind::Roll,
            Self::LineBall(_) => Kind::LineBall,
        }
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Track(track) => &track.id,
            Self::Trip(trip) => &trip.id,
            Self::Roll(level) => &level.id,
            Self::LineBall(level) => &level.id,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Track(track) => &track.name,
            Self::Trip(trip) => &trip.name,
            Self::Roll(level) => &level.name,
            Self::LineBall(level) => &level.name,
        }
    }

    /// The file that it was read from.
    pub fn text(&self) -> &str {
        match self {
            Self::Track(track) => &track.text,
            Self::Trip(trip) => &trip.text,
            Self::Roll(level) => &level.text,
            Self::LineBall(level) => &level.text,
        }
    }

    /// Those of a trip.
    pub fn legs(&self) -> impl Iterator<Item = &Track> {
        let legs = if let Self::Trip(trip) = self { &trip.legs[..] } else { &[] };
        legs.iter().map(|leg| &*leg.track)
    }

    /// A track itself, or the legs of a trip.
    pub fn roads(&self) -> impl Iterator<Item = &Track> {
        let own = if let Self::Track(track) = self { Some(&**track) } else { None };
        self.legs().chain(own)
    }

    /// Whether it was read from the same text as `other`, its legs too.
    pub fn has_files_of(&self, other: &Self) -> bool {
        // It is nearly always the very same text, which need not be read.
        let is_same = |own: &str, other: &str| std::ptr::eq(own, other) || own == other;
        let mut legs = self.legs().zip(other.legs());
        is_same(self.text(), other.text()) && legs.all(|(own, other)| is_same(&own.text, &other.text))
    }

    /// Changes with anything that play can feel, and with nothing else.
    pub fn shape(&self) -> Digest {
        match self {
            Self::Track(track) => track.shape(),
            Self::Trip(trip) => trip.shape(),
            Self::Roll(level) => level.shape(),
            Self::LineBall(level) => level.shape(),
        }
    }
}

impl Library {
    /// The kind of the stage that `name` spells, or why there is none.
    pub fn find_stage(&self, name: &str) -> Result<Kind, String> {
        for kind in Stage::KINDS {
            if self.find(kind, name).is_ok() {
                return Ok(kind);
            }
        }
        let ids = Stage::KINDS.into_iter().flat_map(|kind| self.ids(kind));
        Err(format!("there is no stage \"{name}\"; {}", did_you_mean(name, ids)))
    }

    pub fn stage(&self, kind: Kind, name: &str) -> Result<Stage, Problem> {
        self.parse(kind, name, |id, source| Stage::parse_as(kind, id, source, self))
    }
}
