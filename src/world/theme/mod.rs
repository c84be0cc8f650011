//! A theme: the colours and pictures of a world, and the rules by which its scenery is placed.
//!
//! A lap is cut into zones. A zone names a roadside for the outside of the loop and one for the inside, and a
//! roadside has its ground, its barrier and its rules for scenery. Nothing in a theme can be hit.

mod backdrop;
mod country;
mod furniture;
mod grain;
mod lining;
mod load;
mod memory;
mod scenery;
mod wall;

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

// Each struct is declared under the name of its table in the file, because serde's messages show that name to the
// theme's author. The renderer has a road, a row, a roadside, a shore and a prop of its own, so these leave here
// under other names.
pub use self::backdrop::{Layer as LayerSpec, Motes, Sun};
pub use self::country::Country;
pub use self::furniture::{Furniture, Road as RoadColours};
pub use self::grain::{Cover, Grain};
pub use self::lining::{Fitting, Lining};
pub use self::scenery::{
    Overhead, Prop as PropSpec, Roadside as RoadsideSpec, Row as SceneryRule, Run as CloseRun, Zone,
};
pub use self::wall::Wall as WallSpec;
use super::values::{Count, Several, Within, Word};
use super::{Colour, Picture, Tune};
use crate::math::{Fixed, Vec2};

/// The name of a picture, a roadside, a wall or a run. [`Theme::parse`] checks that each one exists.
pub type Name = Spanned<Word>;

/// The colours of the two looks that alternate along the road.
pub type Stripes = [Colour; 2];

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    #[serde(rename = "name")]
    _name: Option<String>,
    tune: Option<Name>,
    /// From the top of the picture down to the horizon.
    pub sky: Several<Colour>,
    /// What lies below the horizon where there is no ground, from far to near: the sea, on a coast.
    pub floor: Several<Colour>,
    /// Sparkles on the floor.
    pub glint: Option<Colour>,
    pub fog: Colour,
    /// How dense the fog is; 1 is usual.
    pub haze: Option<Within<1, 80, 10>>,
    /// The share of its colours, and of its view, that it keeps in bad weather.
    pub(crate) weatherproof: Option<Within<0, 1, 1>>,
    /// Cars drive with their lights on.
    #[serde(default)]
    pub night: bool,
    /// The filter through which cars and their smoke are seen.
    pub light: Option<Colour>,
    /// How many there are, all the way round.
    pub stars: Option<Count<0, 2000>>,
    pub sun: Option<Sun>,
    pub motes: Option<Motes>,
    /// The filter that a shadow applies.
    pub shade: Colour,
    /// Where the shadow of a point one metre up falls: metres to the right, and away.
    pub shadow: (Within<-3, 3>, Within<1, 30, 10>),
    pub road: RoadColours,
    #[serde(default)]
    pub grain: Grain,
    /// The backdrop, far to near.
    pub layers: [LayerSpec; 3],
    pub furniture: Furniture,
    #[serde(default)]
    pub country: Country,
    /// The zone round the start line.
    pub start: Zone,
    pub zones: Several<Zone>,
    pub roadsides: BTreeMap<String, RoadsideSpec>,
    #[serde(default)]
    pub walls: BTreeMap<String, WallSpec>,
    #[serde(default)]
    pub runs: BTreeMap<String, CloseRun>,
    pub pictures: BTreeMap<Spanned<String>, PropSpec>,
    /// The file of each of `pictures`, in the same order, then of each layer, then of the sun.
    #[serde(skip)]
    pub decoded: Vec<Picture>,
    #[serde(skip)]
    picture_memory: u64,
}

impl Theme {
    /// The file in its folder that describes it.
    pub const FILE: &str = "theme.toml";

    /// The id of the tune that its tracks have, unless they name their own.
    pub fn tune_id(&self) -> &str {
        self.tune.as_ref().map_or(Tune::USUAL, |name| &name.get_ref().0)
    }

    /// Where the shadow of a point one metre up falls, in metres: x is to the right, and y away.
    pub fn shadow_fall(&self) -> Vec2 {
        let (Within(right), Within(away)) = self.shadow;
        Vec2::new(right, away)
    }

    /// 0 is the start zone. The others count from 1, and go round again, so that any track suits any theme.
    pub fn zone(&self, number: u32) -> &Zone {
        number.checked_sub(1).map_or(&self.start, |index| &self.zones.0[index as usize % self.zones.0.len()])
    }

    pub fn roadside(&self, name: &Name) -> &RoadsideSpec {
        &self.roadsides[&name.get_ref().0]
    }

    pub fn wall(&self, name: &Name) -> &WallSpec {
        &self.walls[&name.get_ref().0]
    }

    pub fn run(&self, name: &Name) -> &CloseRun {
        &self.runs[&name.get_ref().0]
    }

    /// In metres, of the picture with this index.
    pub fn picture_height(&self, index: usize) -> Fixed {
        self.pictures.values().nth(index).expect("an index is that of a picture").height.0
    }

    /// The index of a picture in `pictures`.
    pub fn picture_index(&self, name: &Name) -> usize {
        self.find_picture(&name.get_ref().0).expect("names are checked on loading")
    }

    /// The same, for a name that it may not have.
    pub fn find_picture(&self, name: &str) -> Option<usize> {
        self.picture_names().position(|known| known == name)
    }

    pub fn picture_names(&self) -> impl Iterator<Item = &str> {
        self.pictures.keys().map(|name| name.get_ref().as_str())
    }
}

#[cfg(test)]
mod tests;
