//! All that stands beside a track or spans it, in order along the road. `planter` decides where each thing goes.

mod country;
mod landmarks;
mod memory;
mod planter;
mod runs;

use std::ops::Range;
use std::sync::Arc;

use super::terrain::Terrain;
use super::walls::Walls;
use crate::constants::Constants;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::prefetch_beside;
use crate::scene::theme_art::ThemeArt;
use crate::world::Track;

const ITEMS_FETCHED_AHEAD: isize = 32;
/// In metres. The items that are taller than each of these have a list, so that the far road is searched only for what
/// could be seen there.
const TIER_HEIGHTS: [Fixed; 3] = [fx!(0.75), fx!(1.5), fx!(3)];

/// How many times its usual scenery a track has. The benchmark's scenes differ in this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Density(pub u32);

impl Density {
    pub const USUAL: Self = Self(1);
}

#[derive(Clone, Copy, Debug)]
pub struct SceneryItem {
    /// Within the first lap.
    pub along: Fixed,
    pub across: Fixed,
    /// Its index among the theme's props.
    pub prop: usize,
    /// Multiplies its width and its height.
    pub stretch: Vec2,
    /// In metres, when stretched.
    pub height: Fixed,
    /// Barriers, signs and gantries mark the track, so no setting may scale them.
    pub furniture: bool,
    /// Whether the track's author has placed it.
    pub is_landmark: bool,
    pub presence: Presence,
}

impl SceneryItem {
    /// Whether it is a gantry or an arch.
    pub fn spans_the_road(&self) -> bool {
        self.furniture && self.stretch != Vec2::int(1, 1)
    }
}

/// When the chase view shows an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Always,
    /// It is a piece of a barrier, which a continuous wall replaces.
    WithoutWalls,
    /// The views from above never show it, as it would hide the cars.
    WithCloseRuns,
}

impl Presence {
    /// [`is_shown`](Self::is_shown) as a look-up. Items of all kinds lie mixed, so a branch would often be mispredicted.
    pub fn look_up(constants: &Constants) -> impl Fn(Self) -> bool + use<> {
        let shown = [Self::Always, Self::WithoutWalls, Self::WithCloseRuns].map(|kind| kind.is_shown(constants));
        move |presence| shown[presence as usize]
    }

    pub fn is_shown(self, constants: &Constants) -> bool {
        match self {
            Self::Always => true,
            Self::WithoutWalls => !constants.has_walls(),
            Self::WithCloseRuns => constants.has_close_runs(),
        }
    }
}

pub struct Scenery {
    track: Arc<Track>,
    /// In order of `along`.
    items: Vec<SceneryItem>,
    /// The indices of those of them that light the road.
    lamps: Vec<u32>,
    /// And of those that are landmarks.
    landmarks: Vec<u32>,
    /// Likewise, for each of the [`TIER_HEIGHTS`].
    tiers: [Vec<u32>; TIER_HEIGHTS.len()],
    /// The props of the start gantry, for each signal. Its item holds the first.
    pub gantry: [usize; 4],
}

impl Scenery {
    pub fn new(track: &Arc<Track>, terrain: &Terrain, walls: &Walls, art: &ThemeArt, density: Density) -> Self {
        Self::of_items(planter::plant(track, terrain, walls, art, density), track, art)
    }

    /// The same scenery along `reflection`, which is its track's.
    pub fn reflected(&self, reflection: &Arc<Track>, art: &ThemeArt) -> Self {
        let reflect =
            |item: &SceneryItem| SceneryItem { along: reflection.in_lap(reflection.reflect(item.along)), ..*item };
        Self::of_items(self.items.iter().map(reflect).collect(), reflection, art)
    }

    pub fn of_items(mut items: Vec<SceneryItem>, track: &Arc<Track>, art: &ThemeArt) -> Self {
        // This sort needs less room than one that moves the items themselves.
        items.sort_by_cached_key(|item| item.along);
        let is_a_lamp =
            |item: &SceneryItem| art.traits[item.prop].lamp.is_some() && item.presence != Presence::WithCloseRuns;
        let lamps = indices_where(&items, is_a_lamp);
        let landmarks = indices_where(&items, |item| item.is_landmark);
        let tiers = TIER_HEIGHTS.map(|height| indices_where(&items, |item| item.height > height));
        let gantry = art.theme.furniture.gantry.each_ref().map(|name| art.theme.picture_index(name));
        Self { track: track.clone(), items, lamps, landmarks, tiers, gantry }
    }

    /// In order of `along`.
    pub fn items(&self) -> &[SceneryItem] {
        &self.items
    }

    pub fn landmarks(&self) -> impl Iterator<Item = &SceneryItem> {
        self.landmarks.iter().map(|index| self.item(index))
    }

    /// The items within `reach` metres ahead of `along`, far to near, each with its distance ahead.
    pub fn all_ahead(&self, along: Fixed, reach: Fixed) -> impl Iterator<Item = (Fixed, &SceneryItem)> {
        self.within(&self.items, |_, item| item, along, reach)
    }

    /// Likewise, without the close runs.
    pub fn ahead(&self, along: Fixed, reach: Fixed) -> impl Iterator<Item = (Fixed, &SceneryItem)> {
        self.all_ahead(along, reach).filter(|(_, item)| item.presence != Presence::WithCloseRuns)
    }

    /// Likewise, the items that light the road.
    pub fn lamps_ahead(&self, along: Fixed, reach: Fixed) -> impl Iterator<Item = (Fixed, &SceneryItem)> {
        self.within(&self.lamps, Self::item, along, reach)
    }

    /// Likewise, those within some `depths` that are large enough to see, if each metre of height can be seen from
    /// `sight` metres away.
    pub fn in_sight(
        &self,
        along: Fixed,
        depths: Range<Fixed>,
        sight: Fixed,
    ) -> impl Iterator<Item = (Fixed, &SceneryItem)> {
        let Range { start: nearest, end: reach } = depths;
        // A tier serves from where anything lower is lost, to where the next takes over.
        let start_of = move |tier: usize| TIER_HEIGHTS.get(tier).map_or(reach, |&height| (height * sight).min(reach));
        let far = (0..TIER_HEIGHTS.len()).rev().flat_map(move |tier| {
            let start = start_of(tier);
            let items = self.within(&self.tiers[tier], Self::item, along + start, start_of(tier + 1) - start);
            items.map(move |(distance, item)| (start + distance, item))
        });
        let near = self.all_ahead(along + nearest, start_of(0) - nearest);
        let near = near.map(move |(distance, item)| (nearest + distance, item));
        far.chain(near).filter(move |(depth, item)| *depth < item.height * sight)
    }

    fn item<'a>(&'a self, index: &'a u32) -> &'a SceneryItem {
        &self.items[*index as usize]
    }

    /// `item_of` gives the item that one of the `entries` stands for.
    fn within<'a, T>(
        &'a self,
        entries: &'a [T],
        item_of: impl for<'b> Fn(&'b Self, &'b T) -> &'b SceneryItem + Copy,
        along: Fixed,
        reach: Fixed,
    ) -> impl Iterator<Item = (Fixed, &'a SceneryItem)> {
        self.track.lap_starts(along, along + reach).rev().flat_map(move |lap_start| {
            let eye = along - lap_start;
            let first = entries.partition_point(|entry| item_of(self, entry).along <= eye);
            let end = entries.partition_point(|entry| item_of(self, entry).along <= eye + reach);
            let far_to_near = entries[first..end].iter().rev().map(move |entry| item_of(self, entry));
            far_to_near.map(move |item| {
                prefetch_beside(item, -ITEMS_FETCHED_AHEAD);
                (item.along - eye, item)
            })
        })
    }
}

fn indices_where(items: &[SceneryItem], holds: impl Fn(&SceneryItem) -> bool) -> Vec<u32> {
    let mut indices: Vec<u32> = (0..).zip(items).filter(|(_, item)| holds(item)).map(|(index, _)| index).collect();
    indices.shrink_to_fit();
    indices
}
