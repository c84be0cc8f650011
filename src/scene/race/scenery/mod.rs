//! All that stands beside a track or spans it, in order along the road. `planter` decides where each thing goes.

mod planter;

use std::sync::Arc;

use super::terrain::Terrain;
use crate::math::{Fixed, Vec2};
use crate::scene::theme_art::ThemeArt;
use crate::world::Track;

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
}

pub struct Scenery {
    track: Arc<Track>,
    /// In order of `along`.
    items: Vec<SceneryItem>,
    /// Those of them that light the road.
    lamps: Vec<SceneryItem>,
    /// The props of the start gantry, for each signal. Its item holds the first.
    pub gantry: [usize; 4],
}

impl Scenery {
    pub fn new(track: &Arc<Track>, terrain: &Terrain, art: &ThemeArt, density: Density) -> Self {
        let mut items = planter::plant(track, terrain, art, density);
        items.sort_by_key(|item| item.along);
        let lamps = items.iter().filter(|item| art.traits[item.prop].lamp.is_some()).copied().collect();
        let gantry = art.theme.furniture.gantry.each_ref().map(|name| art.theme.picture_index(name));
        Self { track: track.clone(), items, lamps, gantry }
    }

    /// The items within `reach` metres ahead of `along`, far to near, each with its distance ahead.
    pub fn ahead(&self, along: Fixed, reach: Fixed) -> impl Iterator<Item = (Fixed, &SceneryItem)> {
        self.within(&self.items, along, reach)
    }

    /// Likewise, the items that light the road.
    pub fn lamps_ahead(&self, along: Fixed, reach: Fixed) -> impl Iterator<Item = (Fixed, &SceneryItem)> {
        self.within(&self.lamps, along, reach)
    }

    fn within<'a>(
        &self,
        items: &'a [SceneryItem],
        along: Fixed,
        reach: Fixed,
    ) -> impl Iterator<Item = (Fixed, &'a SceneryItem)> {
        self.track.lap_starts(along, along + reach).rev().flat_map(move |lap_start| {
            let eye = along - lap_start;
            let first = items.partition_point(|item| item.along <= eye);
            let end = items.partition_point(|item| item.along <= eye + reach);
            items[first..end].iter().rev().map(move |item| (item.along - eye, item))
        })
    }
}
