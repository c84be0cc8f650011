//! Square grids over the map. The land is cut into tiles, and each tile into cells.

use std::ops::RangeInclusive;

use crate::math::Vec2;

/// The side of a cell, in metres.
pub const CELL: i32 = 4;
/// The cells along the side of a tile.
pub const TILE_CELLS: usize = 8;
/// The side of a tile, in metres.
pub const TILE: i32 = CELL * TILE_CELLS as i32;

/// A square of a grid, counted from the map's origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub column: i32,
    pub row: i32,
}

impl Square {
    /// The square of this side, in metres, that a point of the map is in.
    fn holding(point: Vec2, side: i32) -> Self {
        Self { column: (point.x / side).floor(), row: (point.y / side).floor() }
    }

    pub fn moved(self, right: i32, down: i32) -> Self {
        Self { column: self.column + right, row: self.row + down }
    }

    /// Its top left corner on the map, given its side in metres.
    pub fn corner(self, side: i32) -> Vec2 {
        Vec2::int(self.column * side, self.row * side)
    }
}

/// A rectangle of squares, from the top left one to the bottom right one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Squares {
    pub first: Square,
    pub last: Square,
}

impl Squares {
    pub fn covering(top_left: Vec2, bottom_right: Vec2, side: i32) -> Self {
        Self { first: Square::holding(top_left, side), last: Square::holding(bottom_right, side) }
    }

    pub fn rows(self) -> RangeInclusive<i32> {
        self.first.row..=self.last.row
    }

    pub fn columns(self) -> RangeInclusive<i32> {
        self.first.column..=self.last.column
    }

    /// Row by row.
    pub fn iter(self) -> impl Iterator<Item = Square> {
        self.rows().flat_map(move |row| self.columns().map(move |column| Square { column, row }))
    }
}
