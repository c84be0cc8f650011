//! The continuous wall or rail on each side of each section. The chase view draws it with `chase::walls`.
//!
//! A theme may name a wall for a roadside, and `look` makes one from the barrier's pictures where it does not.

mod look;
mod ripmap;

use std::ops::Range;
use std::sync::Arc;

pub use look::{WallLook, main_colours};
pub use ripmap::{Reduction, Ripmap, TexelColumn};

use self::look::WallSource;
use super::terrain;
use crate::math::Fixed;
use crate::raster::Rgb;
use crate::scene::theme_art::ThemeArt;
use crate::world::Theme;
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
    /// The last of those are another world's. These are they, in that world's light.
    borrowed: Vec<WallLook>,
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
                    let wall = if needs_crash_barrier(track, along, side) { crash_wall } else { usual[side as usize] };
                    wall.filter(|_| !is_left_open(track, index, side, &art.theme))
                });
            }
        }
        let looks = sources.into_iter().map(|source| cache.look(source, art)).collect();
        Self { sections, looks, borrowed: Vec::new() }
    }

    /// No walls, for a track that has no scenery.
    pub fn none(track: &Track) -> Self {
        Self { sections: track.per_section(|_| [None; 2]), looks: Vec::new(), borrowed: Vec::new() }
    }

    /// The same walls along `reflection`, which is their track's.
    pub fn reflected(&self, reflection: &Track) -> Self {
        Self { sections: reflection.reflected_table(&self.sections), looks: self.looks.clone(), borrowed: Vec::new() }
    }

    /// Takes these sections from the walls of another part of the same road, whose theme's pictures `borrow` gives
    /// indices in its own.
    pub fn take_sections(&mut self, other: &Self, sections: Range<i32>, mut borrow: impl FnMut(usize) -> usize) {
        let first_borrowed = self.looks.len();
        let mut taken = Vec::new();
        for index in sections {
            self.sections[index] = other.at(index).map(|id| {
                let position = position_in(&mut taken, id?);
                Some(WallId((first_borrowed + position) as u8))
            });
        }
        let looks = taken.into_iter().map(|id| other.look(id));
        self.borrowed = looks.map(|look| WallLook { picture: borrow(look.picture), ..look.clone() }).collect();
        self.looks.extend(self.borrowed.iter().cloned().map(Arc::new));
    }

    /// Shows those that it has taken through a filter.
    pub fn shade_borrowed(&mut self, filter: Rgb) {
        self.looks.truncate(self.looks.len() - self.borrowed.len());
        self.looks.extend(self.borrowed.iter().map(|look| Arc::new(look.shaded_by(filter))));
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
    let has_room = sources.len() < MOST_LOOKS || sources.contains(&source);
    has_room.then(|| WallId(position_in(sources, source) as u8))
}

/// Adds `item` to `list` if it is new.
fn position_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

/// Whether something else marks the wall on one side of a section: a thicket, or the board on a divider's nose.
fn is_left_open(track: &Track, index: i32, side: Side, theme: &Theme) -> bool {
    let road = track.section(index);
    let is_the_nose = track.section(index - 1).arm.is_none() && road.arm.is_some_and(|arm| arm.side != side);
    is_the_nose || road.rough.is_on(side) && theme.country.thicket.is_some()
}

/// Whether a car that runs wide in a sharp bend would meet this wall here.
pub fn needs_crash_barrier(track: &Track, along: Fixed, side: Side) -> bool {
    track.bends().iter().any(|bend| {
        let is_outside_of_sharp = bend.grade >= Grade::Sharp && bend.side != side;
        let whole_bend = Fixed::ZERO..bend.end - bend.start;
        is_outside_of_sharp && whole_bend.contains(&track.distance_ahead(bend.start, along))
    })
}
