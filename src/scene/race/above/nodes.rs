//! The land at the corners of the cells: its height, its tone in the light, and which plot it belongs to.

use std::array;

use super::grid::{CELL, TILE_CELLS};
use super::nearby::{LandSample, NearbyRoad};
use super::noise::noise;
use super::plots::Plots;
use crate::math::{Fixed, Vec2, fx};

/// A node counts in these parts of a metre or of a tone.
pub const UNIT: i32 = 256;
/// A node's distances are held to this many metres.
const FURTHEST: Fixed = fx!(100);

/// One octave of noise.
struct Octave {
    /// Metres from one feature to the next.
    size: i32,
    strength: Fixed,
}

impl Octave {
    fn at(&self, point: Vec2) -> Fixed {
        noise(point, self.size) * self.strength
    }
}

/// These mottle the ground, in tones.
const BROAD_MOTTLING: Octave = Octave { size: 23, strength: fx!(0.9) };
const FINE_MOTTLING: Octave = Octave { size: 7, strength: fx!(0.6) };
/// In metres of height.
const KNOLLS: Octave = Octave { size: 26, strength: fx!(1.6) };
/// Knolls grow to their full height over this many metres from a wall.
const KNOLL_FOOT: Fixed = fx!(14);
/// The share of a knoll's height that bends the ledges. It is too little to make one on level land.
const KNOLL_LEDGES: Fixed = fx!(0.45);
/// These make the ledges ragged, in metres of height.
const BUMPS: Octave = Octave { size: 6, strength: fx!(0.22) };

/// The tone of level ground.
const LEVEL_TONE: Fixed = fx!(3.1);
/// The tones gained on ground that faces the light by one metre in one, and the most gained or lost.
const HILL_LIGHT: Fixed = fx!(7);
const MOST_HILL_LIGHT: Fixed = fx!(2.2);

/// The border between two plots wanders by this many sections, in bends and wiggles of these sizes in metres.
const BORDER_WANDER: Fixed = fx!(7);
const BORDER_BENDS: i32 = 13;
const BORDER_WIGGLES: i32 = 5;

/// The land at a corner of a cell. All but the plot are in [`UNIT`]s.
#[derive(Clone, Copy, Debug, Default)]
pub struct LandNode {
    pub plot: usize,
    /// Among the tones of its plot.
    pub tone: i32,
    /// Metres to the water; negative in it.
    pub dry: i32,
    /// Metres beyond the nearest wall.
    pub beyond: i32,
    /// In metres.
    pub height: i32,
}

/// The top left corner of each cell of a tile, row by row.
pub type TileNodes = [[LandNode; TILE_CELLS]; TILE_CELLS];

/// A corner of a cell, before its slope is known.
#[derive(Clone, Copy)]
struct SampledCorner {
    at: Vec2,
    land: LandSample,
    /// With the knolls.
    height: Fixed,
}

/// The nodes of the tile that has this top left corner.
pub fn of_tile(tile_corner: Vec2, nearby: &NearbyRoad<'_>, plots: &Plots) -> TileNodes {
    let sample = |column: usize, row: usize| {
        SampledCorner::new(tile_corner + Vec2::int(column as i32 * CELL, row as i32 * CELL), nearby)
    };
    // One more each way, for the slopes at the far edges.
    let corners: [[SampledCorner; TILE_CELLS + 1]; TILE_CELLS + 1] =
        array::from_fn(|row| array::from_fn(|column| sample(column, row)));

    let mut nodes = TileNodes::default();
    for row in 0..TILE_CELLS {
        for column in 0..TILE_CELLS {
            // The light comes from the left and from the viewer, as it does on the scenery.
            let toward_light = (corners[row][column + 1].height - corners[row + 1][column].height) / CELL;
            nodes[row][column] = corners[row][column].node(toward_light, plots);
        }
    }
    nodes
}

impl SampledCorner {
    fn new(at: Vec2, nearby: &NearbyRoad<'_>) -> Self {
        let land = nearby.sample(at);
        let knoll = KNOLLS.at(at) * land.beyond.progress(Fixed::ZERO, KNOLL_FOOT);
        Self { at, land, height: land.height + knoll }
    }

    /// `toward_light` is how steeply the ground here faces the light.
    fn node(self, toward_light: Fixed, plots: &Plots) -> LandNode {
        let Self { at, land, height } = self;
        let light = (toward_light * HILL_LIGHT).limit(MOST_HILL_LIGHT);
        let tone = LEVEL_TONE + light + BROAD_MOTTLING.at(at) + FINE_MOTTLING.at(at);
        let wander = (noise(at, BORDER_BENDS) + noise(at, BORDER_WIGGLES) / 3) * BORDER_WANDER;
        let ledge_height = land.height.lerp(height, KNOLL_LEDGES) + BUMPS.at(at);
        LandNode {
            plot: plots.index(land.section + wander.round(), land.side),
            tone: in_units(tone),
            dry: in_units(land.dry.limit(FURTHEST)),
            beyond: in_units(land.beyond.limit(FURTHEST)),
            height: in_units(ledge_height),
        }
    }
}

fn in_units(value: Fixed) -> i32 {
    (value * UNIT).round()
}
