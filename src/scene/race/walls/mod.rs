//! The continuous wall or rail on each side of each section. The chase view draws it with `chase::walls`.
//!
//! A theme may name a wall for a roadside, and `look` makes one from the barrier's pictures where it does not.

mod look;
mod ripmap;

use std::sync::Arc;

pub use look::{WallLook, main_colours};
pub use ripmap::{Ripmap, TexelColumn};

use self::look::WallSource;
use super::terrain;
use crate::math::Fixed;
use crate::scene::theme_art::ThemeArt;
use crate::world::track::{Grade, PerSection, Side, Track, Weather};

/// The most kinds of wall on one track, which bounds their memory. Any further barrier stays a row of pictures.
const MOST_LOOKS: usize = 64;

/// An index among the looks of a track's walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WallId(u8);

/// The looks that have been made for one theme. The editor sets up a race at each step of a drag, and cannot wait for
/// them.
#[derive(Default)]
pub struct WallCache(Vec<CachedLook>);

struct CachedLook {
    source: WallSource,
    weather: Weather,
    look: Arc<WallLook>,
}

impl WallCache {
    fn look(&mut self, source: WallSource, art: &ThemeArt) -> Arc<WallLook> {
        if let Some(cached) = self.0.iter().find(|cached| cached.source == source && cached.weather == art.weather) {
            return cached.look.clone();
        }
        if self.0.len() == MOST_LOOKS {
            self.0.clear();
        }
        let look = Arc::new(WallLook::new(&source, art));
        self.0.push(CachedLook { source, weather: art.weather, look: look.clone() });
        look
    }
}

pub struct Walls {
    /// Each pair is indexed by [`Side`]. A tunnel has walls of its own, and none here.
    sections: PerSection<[Option<WallId>; 2]>,
    looks: Vec<Arc<WallLook>>,
}

impl Walls {
    pub fn new(track: &Track, art: &ThemeArt, cache: &mut WallCache) -> Self {
        let mut sources = Vec::new();
        let mut sections = track.per_section(|_| [None; 2]);
        let crash_wall = id_among(&mut sources, WallSource::of_crash_barrier(&art.theme));
        for stretch in terrain::stretches(track, &art.theme) {
            let usual = stretch.sides.map(|side| id_among(&mut sources, WallSource::of_roadside(side, &art.theme)));
            for index in stretch.sections(track).filter(|&index| !track.section(index).covered) {
                let along = track.step() * index;
                sections[index] = Side::BOTH.map(|side| {
                    if needs_crash_barrier(track, along, side) { crash_wall } else { usual[side as usize] }
                });
            }
        }
        Self { sections, looks: sources.into_iter().map(|source| cache.look(source, art)).collect() }
    }

    /// No walls, for a track that has no scenery.
    pub fn none(track: &Track) -> Self {
        Self { sections: track.per_section(|_| [None; 2]), looks: Vec::new() }
    }

    /// The same walls along `reflection`, which is their track's.
    pub fn reflected(&self, reflection: &Track) -> Self {
        Self { sections: reflection.reflected_table(&self.sections), looks: self.looks.clone() }
    }

    /// Those from the start of a section to the start of the next. It may be counted on over laps.
    pub fn at(&self, index: i32) -> [Option<WallId>; 2] {
        self.sections[index]
    }

    pub fn look(&self, WallId(index): WallId) -> &WallLook {
        &self.looks[usize::from(index)]
    }

    /// Whether a wall takes the place of the barrier's pictures on one side of a section.
    pub fn replaces_pictures(&self, index: i32, side: Side) -> bool {
        self.at(index)[side as usize].is_some_and(|id| !self.look(id).has_posts)
    }
}

/// Adds `source` to `sources` if it is new, and there is room.
fn id_among(sources: &mut Vec<WallSource>, source: WallSource) -> Option<WallId> {
    let index = sources.iter().position(|known| *known == source).unwrap_or(sources.len());
    if index == MOST_LOOKS {
        return None;
    }
    if index == sources.len() {
        sources.push(source);
    }
    Some(WallId(index as u8))
}

/// Whether a car that runs wide in a sharp bend would meet this wall here.
pub fn needs_crash_barrier(track: &Track, along: Fixed, side: Side) -> bool {
    track.bends().iter().any(|bend| {
        let is_outside_of_sharp = bend.grade >= Grade::Sharp && bend.side != side;
        let whole_bend = Fixed::ZERO..bend.end - bend.start;
        is_outside_of_sharp && whole_bend.contains(&track.distance_ahead(bend.start, along))
    })
}
