//! The land, as square tiles of the sheet. Each is worked out when it nears the picture and kept while it is there.
//!
//! A tile depends only on its place, never on when it is made. So a track of any size costs nothing to load, and the
//! same place always looks the same.

use super::planting::{self, Standing};
use super::plots::Plots;
use super::sheet::{Post, Sheet};
use super::survey::{self, Survey, noise};
use super::window::Window;
use crate::math::{Fixed, Vec2, fx};
use crate::scene::race::World;
use crate::world::Track;

/// The side of a cell in metres, and the cells along the side of a tile.
pub const CELL: i32 = 4;
pub const CELLS: usize = 8;
/// The side of a tile, in metres.
pub const TILE: i32 = CELL * CELLS as i32;
/// A node counts in these parts of a metre or of a tone.
pub const UNIT: i32 = 256;
/// How far outside the picture, in metres, something may be rooted and still show, or cast a shadow that does.
const MARGIN: Fixed = fx!(28);
/// The ground is mottled by noise of these sizes in metres, and by so many tones.
const MOTTLING: [(i32, Fixed); 2] = [(23, fx!(0.9)), (7, fx!(0.6))];
/// Knolls are this many metres across, and this many high.
const KNOLLS: (i32, Fixed) = (26, fx!(1.6));
/// The share of a knoll's height that bends the ledges. It is too little to make one on level land.
const KNOLL_LEDGES: Fixed = fx!(0.45);
/// Ledges are made ragged by bumps this many metres across, and this many high.
const RUGGED: (i32, Fixed) = (6, fx!(0.22));
/// The tones gained on ground that faces the light by one metre in one.
const HILL_LIGHT: Fixed = fx!(7);
/// The border between two plots wanders by this many sections.
const BORDER_WANDER: Fixed = fx!(7);

/// The land at a corner of a cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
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

struct Tile {
    /// Its column and row on the sheet, once it has been worked out.
    place: Option<[i32; 2]>,
    /// The top left corner of each cell, row by row.
    nodes: [[Node; CELLS]; CELLS],
    standing: Vec<Standing>,
}

/// The tiles in and around the picture. They wrap round, so a tile that comes in takes the place of one that left.
#[derive(Default)]
pub struct Land {
    tiles: Vec<Tile>,
    shape: [i32; 2],
    /// The first and the last column and row in use.
    range: [[i32; 2]; 2],
    posts: Vec<Post>,
}

impl Land {
    /// Works out the tiles that `window` needs and that are not there yet.
    pub fn cover(
        &mut self,
        window: &Window,
        (sheet, plots): (&Sheet, &Plots),
        track: &Track,
        world: &World,
        size: Fixed,
    ) {
        let low = window.bounds[0] - Vec2::new(MARGIN, MARGIN / 2);
        let extent = window.bounds[1] - low + Vec2::new(MARGIN, MARGIN / 2 + planting::TALLEST / sheet.squash);
        // The small addition keeps rounding from changing the shape between frames.
        let shape = [extent.x, extent.y].map(|metres| (metres / TILE + fx!(0.01)).ceil() + 1);
        if shape[0] > self.shape[0] || shape[1] > self.shape[1] {
            let blank =
                || Tile { place: None, nodes: Default::default(), standing: Vec::with_capacity(planting::MOST) };
            (self.shape, self.tiles) = (shape, (0..shape[0] * shape[1]).map(|_| blank()).collect());
            self.posts.reserve(sheet.posts.len());
        }
        self.range = [low, low + extent].map(|corner| [corner.x, corner.y].map(|metres| (metres / TILE).floor()));
        for place in self.places() {
            let slot = self.slot(place);
            let tile = &mut self.tiles[slot];
            if tile.place != Some(place) {
                let corner = Vec2::int(place[0] * TILE, place[1] * TILE);
                let radius = Fixed::int(TILE) * 3 / 4 + planting::FURTHEST_SHIFT;
                let least = radius + MARGIN + planting::TALLEST / sheet.squash;
                survey::gather(&mut self.posts, sheet, corner + Vec2::int(TILE / 2, TILE / 2), radius, least);
                let survey = Survey { track, world, sheet, posts: &self.posts };
                (tile.place, tile.nodes) = (Some(place), nodes(corner, &survey, plots));
                planting::plant(&mut tile.standing, corner, &survey, plots, size);
            }
        }
    }

    fn places(&self) -> impl Iterator<Item = [i32; 2]> + use<> {
        let [first, last] = self.range;
        (first[1]..=last[1]).flat_map(move |row| (first[0]..=last[0]).map(move |column| [column, row]))
    }

    fn slot(&self, [column, row]: [i32; 2]) -> usize {
        (row.rem_euclid(self.shape[1]) * self.shape[0] + column.rem_euclid(self.shape[0])) as usize
    }

    /// The node at a corner of a cell in or next to the picture.
    pub fn node(&self, column: i32, row: i32) -> Node {
        let cells = CELLS as i32;
        let tile = &self.tiles[self.slot([column.div_euclid(cells), row.div_euclid(cells)])];
        tile.nodes[row.rem_euclid(cells) as usize][column.rem_euclid(cells) as usize]
    }

    pub fn standing(&self) -> impl Iterator<Item = &Standing> {
        self.places().flat_map(|place| &self.tiles[self.slot(place)].standing)
    }
}

fn nodes(corner: Vec2, survey: &Survey<'_>, plots: &Plots) -> [[Node; CELLS]; CELLS] {
    // One more each way, for the slopes at the far edges.
    let points: [[_; CELLS + 1]; CELLS + 1] = std::array::from_fn(|row| {
        std::array::from_fn(|column| {
            let point = corner + Vec2::int(column as i32 * CELL, row as i32 * CELL);
            let site = survey.site(point);
            let knoll = noise(point, KNOLLS.0) * KNOLLS.1 * site.beyond.progress(Fixed::ZERO, fx!(14));
            (point, site, site.height + knoll)
        })
    });
    std::array::from_fn(|row| {
        std::array::from_fn(|column| {
            let (point, site, height) = points[row][column];
            // The light comes from the left and from the viewer, as it does on the scenery.
            let facing = (points[row][column + 1].2 - points[row + 1][column].2) / CELL;
            let mottling = MOTTLING.iter().fold(Fixed::ZERO, |sum, &(size, tones)| sum + noise(point, size) * tones);
            let tone = fx!(3.1) + (facing * HILL_LIGHT).limit(fx!(2.2)) + mottling;
            let section = site.section + ((noise(point, 13) + noise(point, 5) / 3) * BORDER_WANDER).round();
            let [tone, dry, beyond] = [tone, site.dry, site.beyond].map(|value| (value.limit(fx!(100)) * UNIT).round());
            Node {
                plot: plots.number(section, site.side),
                tone,
                dry,
                beyond,
                height: ((site.height.lerp(height, KNOLL_LEDGES) + noise(point, RUGGED.0) * RUGGED.1) * UNIT).round(),
            }
        })
    })
}
