//! The trip file, read strictly: its keys, its limits, and the checks that its legs make a way from start to end.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::{Ending, Leg, Onward, Trip};
use crate::math::Fixed;
use crate::world::problem::Cause;
use crate::world::track::{APPROACH, ARM, ENTRY, TrackFile};
use crate::world::values::{Choice, Several, Within, Word};
use crate::world::{Document, Kind, Library, Problem, Source, Track, did_you_mean};

const MOST_LEGS: usize = 64;
/// Of any one way through a trip, and of all its legs together.
const LONGEST_ROUTE_KM: i32 = 60;
const MOST_ROAD_KM: i32 = 300;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TripFile {
    name: Option<String>,
    #[serde(default)]
    about: String,
    legs: Spanned<Several<LegFile>>,
    #[serde(default)]
    tracks: OwnTracks,
}

/// The tracks that are written out in the file, by their ids.
type OwnTracks = BTreeMap<Spanned<String>, TrackFile>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a leg, like { track = \"azure-bay\", next = \"tea-hills\" }")]
struct LegFile {
    track: Spanned<Word>,
    seconds: Option<Within<1, 3600>>,
    left: Option<Spanned<Word>>,
    right: Option<Spanned<Word>>,
    next: Option<Spanned<Word>>,
    ending: Option<Spanned<Choice<Ending>>>,
}

impl LegFile {
    fn name(&self) -> &str {
        &self.track.get_ref().0
    }
}

impl Trip {
    pub fn parse(id: &str, source: &Source, library: &Library) -> Result<Self, Problem> {
        Self::parse_with(id, source, library, |name| library.leg(name))
    }

    /// A track that the file does not have itself is asked of `track_named`, by its id.
    pub fn parse_with(
        id: &str,
        source: &Source,
        library: &Library,
        track_named: impl Fn(&str) -> Result<Track, Problem>,
    ) -> Result<Self, Problem> {
        let file: TripFile = Document::parse(source)?.read(Kind::Trip)?;
        let reader = LegReader { source, library, entries: &file.legs.get_ref().0 };
        if reader.entries.len() > MOST_LEGS {
            let cause = format!("the trip has {} legs; the limit is {MOST_LEGS}", reader.entries.len());
            return Err(source.problem_at(file.legs.span().start, cause));
        }
        reader.check_all_are_used(&file.tracks)?;
        let legs = reader.legs(file.tracks, track_named)?;
        reader.check_ways(&legs)?;
        let name = file.name.unwrap_or_else(|| id.to_owned());
        Ok(Self { id: id.to_owned(), name, about: file.about, text: source.text().into(), legs })
    }
}

struct LegReader<'a> {
    source: &'a Source,
    library: &'a Library,
    entries: &'a [LegFile],
}

/// How far the search for the ways through a trip has come with one leg.
#[derive(Clone, Copy)]
enum Visit {
    NotYet,
    UnderWay,
    /// With the metres from its start to the furthest end.
    Done(Fixed),
}

impl LegReader<'_> {
    fn problem(&self, word: &Spanned<Word>, cause: impl std::fmt::Display) -> Problem {
        self.source.problem_at(word.span().start, cause)
    }

    fn mismatch(&self, word: &Spanned<Word>, cause: impl std::fmt::Display) -> Problem {
        self.problem(word, cause).caused_by(Cause::Mismatch)
    }

    fn legs(
        &self,
        mut own_tracks: OwnTracks,
        track_named: impl Fn(&str) -> Result<Track, Problem>,
    ) -> Result<Vec<Leg>, Problem> {
        let mut legs = Vec::new();
        let mut metres = Fixed::ZERO;
        for (index, entry) in self.entries.iter().enumerate() {
            let name = entry.name();
            if self.index_of(&entry.track)? != index {
                return Err(self.problem(&entry.track, format_args!("the leg \"{name}\" is given twice; remove one")));
            }
            let track = match own_tracks.remove(name) {
                Some(keys) => keys.leg(name, self.source, self.library)?,
                None => track_named(name).map_err(|problem| {
                    self.problem(&entry.track, problem).caused_by(Cause::Undefined(name.to_owned()))
                })?,
            };
            if !track.is_open() {
                let cause = format!("\"{name}\" is a ring, but a leg must be an open road; give it open = true");
                return Err(self.problem(&entry.track, cause));
            }
            metres += track.length();
            if metres > Fixed::int(MOST_ROAD_KM * 1000) {
                let cause = format!("with this leg the trip has more road than the limit of {MOST_ROAD_KM} km");
                return Err(self.problem(&entry.track, cause));
            }
            let seconds = entry.seconds.map(|seconds| seconds.0);
            legs.push(Leg {
                track: Arc::new(track),
                seconds,
                onward: self.onward(entry)?,
                ending: self.ending(entry)?,
            });
        }
        Ok(legs)
    }

    fn check_all_are_used(&self, own_tracks: &OwnTracks) -> Result<(), Problem> {
        let names = || self.entries.iter().map(LegFile::name);
        let Some(unused) = own_tracks.keys().find(|id| names().all(|name| name != id.get_ref())) else { return Ok(()) };
        let nearest = did_you_mean(unused.get_ref(), names());
        let cause = format!("the track \"{unused}\" is in no leg; add it to legs, or {nearest}");
        Err(self.source.problem_at(unused.span().start, cause).caused_by(Cause::Mismatch))
    }

    fn onward(&self, entry: &LegFile) -> Result<Onward, Problem> {
        match (&entry.left, &entry.right, &entry.next) {
            (None, None, None) => Ok(Onward::End),
            (None, None, Some(next)) => Ok(Onward::Next(self.index_of(next)?)),
            (Some(left), Some(right), None) => Ok(Onward::Fork([self.index_of(left)?, self.index_of(right)?])),
            (_, _, Some(next)) => Err(self.problem(next, "a leg has either next, or left and right; remove one")),
            (Some(arm), None, None) | (None, Some(arm), None) => {
                Err(self.mismatch(arm, "a fork needs both left and right; for one way on, write next"))
            }
        }
    }

    fn ending(&self, entry: &LegFile) -> Result<Option<Ending>, Problem> {
        let Some(ending) = &entry.ending else { return Ok(None) };
        if self.onward(entry)? != Onward::End {
            let cause = "only a last leg has an ending; remove it, or the way on";
            return Err(self.source.problem_at(ending.span().start, cause));
        }
        Ok(Some(ending.get_ref().0))
    }

    fn index_of(&self, word: &Spanned<Word>) -> Result<usize, Problem> {
        let Word(name) = word.get_ref();
        let names = || self.entries.iter().map(LegFile::name);
        let unknown = || format!("the trip has no leg \"{name}\"; add it to legs, or {}", did_you_mean(name, names()));
        names().position(|known| known == name).ok_or_else(|| self.mismatch(word, unknown()))
    }

    fn check_ways(&self, legs: &[Leg]) -> Result<(), Problem> {
        let mut visits = vec![Visit::NotYet; legs.len()];
        if self.longest_way(0, legs, &mut visits)? > Fixed::int(LONGEST_ROUTE_KM * 1000) {
            let cause = format!("a way from here to an end is longer than the limit of {LONGEST_ROUTE_KM} km");
            return Err(self.problem(&self.entries[0].track, cause));
        }
        let Some(stray) = visits.iter().position(|visit| matches!(visit, Visit::NotYet)) else { return Ok(()) };
        let entry = &self.entries[stray];
        let cause =
            format!("no way leads to \"{}\" from the first leg; name it in a left, right or next", entry.name());
        Err(self.mismatch(&entry.track, cause))
    }

    /// The metres from the start of a leg to the furthest end, by a depth-first search.
    fn longest_way(&self, index: usize, legs: &[Leg], visits: &mut [Visit]) -> Result<Fixed, Problem> {
        match visits[index] {
            Visit::Done(metres) => return Ok(metres),
            Visit::NotYet => visits[index] = Visit::UnderWay,
            Visit::UnderWay => {
                let entry = &self.entries[index];
                let cause = format!("the way on from \"{}\" leads back to it, so the trip never ends", entry.name());
                return Err(self.problem(&entry.track, cause));
            }
        }
        let mut beyond = Fixed::ZERO;
        for &next in legs[index].onward.legs() {
            beyond = beyond.max(APPROACH + ARM + ENTRY + self.longest_way(next, legs, visits)?);
        }
        let metres = legs[index].track.length() + beyond;
        visits[index] = Visit::Done(metres);
        Ok(metres)
    }
}
