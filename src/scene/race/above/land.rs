//! The land around one camera, as a cache of tiles. Each is worked out when it nears the picture, and kept while it
//! is there.
//!
//! A tile depends only on its position, never on when it is made. So a track of any size costs nothing to load, and
//! the same land always looks the same, in every view.

use std::sync::{Arc, Weak};

use super::camera::MapCamera;
use super::grid::{Square, Squares, TILE, TILE_CELLS};
use super::nearby::{self, NearbyRoad};
use super::nodes::{self, LandNode, TileNodes};
use super::planting::{self, PlantedProp, TilePlanter};
use super::plots::Plots;
use super::track_map::{CentrePoint, TrackMap, ViewAngle};
use crate::math::{Fixed, Vec2, fx};
use crate::scene::race::World;
use crate::world::Track;

/// How far outside the picture, in metres, something may be rooted and still show, or cast a shadow that does.
const MARGIN: Fixed = fx!(28);
/// This share of a tile keeps rounding from changing the size of the cache between frames.
const SLACK: Fixed = fx!(0.01);

/// All that a tile is made from, apart from its position.
#[derive(Clone, Copy)]
pub struct TileSource<'a> {
    pub map: &'a TrackMap,
    pub plots: &'a Plots,
    pub world: &'a World,
    /// Multiplies the size of all scenery but the furniture.
    pub scenery_size: Fixed,
}

struct LandTile {
    /// Which tile of the map it is, once it has been worked out.
    square: Option<Square>,
    nodes: TileNodes,
    props: Vec<PlantedProp>,
}

impl LandTile {
    fn blank() -> Self {
        Self { square: None, nodes: TileNodes::default(), props: Vec::with_capacity(planting::MOST_PROPS) }
    }

    /// Becomes the tile at `square`. `scratch` is only memory.
    fn work_out(&mut self, square: Square, source: TileSource<'_>, scratch: &mut Vec<CentrePoint>) {
        let TileSource { map, plots, world, scenery_size } = source;
        let corner = square.corner(TILE);
        let middle = corner + Vec2::int(TILE / 2, TILE / 2);
        // Three quarters of a side is just over half a diagonal.
        let radius = Fixed::int(TILE) * 3 / 4 + planting::FURTHEST_SHIFT;
        let could_be_covered = radius + MARGIN + planting::TALLEST / map.squash;
        nearby::gather(scratch, map, middle, radius, could_be_covered);
        let nearby = &NearbyRoad { map, world, points: scratch };

        self.square = Some(square);
        self.nodes = nodes::of_tile(corner, nearby, plots);
        TilePlanter { props: &mut self.props, nearby, plots, corner, scenery_size, landmarks: Vec::new() }.replant();
    }
}

/// The tiles in and around the picture. They wrap round, so a tile that comes in takes the slot of one that left.
#[derive(Default)]
pub struct LandCache {
    /// Row by row.
    tiles: Vec<LandTile>,
    columns: i32,
    rows: i32,
    in_use: Squares,
    /// What the tiles were made for.
    track: Weak<Track>,
    angle: Option<ViewAngle>,
    scenery_size: Fixed,
    scratch: Vec<CentrePoint>,
}

impl LandCache {
    /// Works out the tiles that the camera needs and that are not there yet.
    pub fn cover(&mut self, camera: &MapCamera, source: TileSource<'_>) {
        let TileSource { map, scenery_size, .. } = source;
        if self.angle != Some(map.angle) || self.scenery_size != scenery_size {
            *self = Self { angle: Some(map.angle), scenery_size, ..Self::default() };
        }
        if self.track.as_ptr() != Arc::as_ptr(&map.track) {
            self.track = Arc::downgrade(&map.track);
            self.tiles.iter_mut().for_each(|tile| tile.square = None);
        }

        let top_left = camera.top_left - Vec2::new(MARGIN, MARGIN / 2);
        // What is rooted below the picture can rise into it.
        let bottom_right = camera.bottom_right + Vec2::new(MARGIN, MARGIN / 2 + planting::TALLEST / map.squash);
        self.make_room(bottom_right - top_left, map);
        self.in_use = Squares::covering(top_left, bottom_right, TILE);

        for square in self.in_use.iter() {
            let slot = self.slot(square);
            if self.tiles[slot].square != Some(square) {
                self.tiles[slot].work_out(square, source, &mut self.scratch);
            }
        }
    }

    /// Starts afresh with more slots, if there are too few for this many metres of the map.
    fn make_room(&mut self, extent: Vec2, map: &TrackMap) {
        let tiles_over = |metres: Fixed| (metres / TILE + SLACK).ceil() + 1;
        let (columns, rows) = (tiles_over(extent.x), tiles_over(extent.y));
        if columns > self.columns || rows > self.rows {
            self.columns = columns;
            self.rows = rows;
            self.tiles = (0..columns * rows).map(|_| LandTile::blank()).collect();
            self.scratch.reserve(map.centre_points.len());
        }
    }

    fn slot(&self, tile: Square) -> usize {
        (tile.row.rem_euclid(self.rows) * self.columns + tile.column.rem_euclid(self.columns)) as usize
    }

    /// The node at the top left corner of a cell in or next to the picture.
    pub fn node(&self, cell: Square) -> LandNode {
        const CELLS: i32 = TILE_CELLS as i32;
        let square = Square { column: cell.column.div_euclid(CELLS), row: cell.row.div_euclid(CELLS) };
        let tile = &self.tiles[self.slot(square)];
        tile.nodes[cell.row.rem_euclid(CELLS) as usize][cell.column.rem_euclid(CELLS) as usize]
    }

    /// All that stands on the tiles in use.
    pub fn props(&self) -> impl Iterator<Item = &PlantedProp> {
        self.in_use.iter().flat_map(|square| &self.tiles[self.slot(square)].props)
    }
}
