//! The grid that holds a level's tiles. All outside it is a hole.

use super::Tile;
use crate::math::{Fixed, Vec2};
use crate::world::problem::Cause;
use crate::world::{Passage, Problem};

/// In pixels.
pub const TILE_SIDE: i32 = 80;
/// The most columns, and the most rows.
const MAX_SIDE: usize = 256;

/// A square of the grid, or outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

impl Cell {
    /// The cell that holds a point, which is in pixels from the grid's top left.
    pub fn at(point: Vec2) -> Self {
        Self { column: point.x.floor().div_euclid(TILE_SIDE), row: point.y.floor().div_euclid(TILE_SIDE) }
    }

    pub fn centre(self) -> Vec2 {
        Vec2::int(2 * self.column + 1, 2 * self.row + 1) * Fixed::int(TILE_SIDE / 2)
    }

    /// The cell that is so many columns to the right and so many rows down.
    pub fn offset(self, across: i32, down: i32) -> Self {
        Self { column: self.column + across, row: self.row + down }
    }

    /// The four cells that share a side with it.
    pub(super) fn side_neighbours(self) -> [Self; 4] {
        [self.offset(1, 0), self.offset(0, 1), self.offset(-1, 0), self.offset(0, -1)]
    }

    /// The eight cells that share a side or a corner with it.
    pub(super) fn neighbours(self) -> impl Iterator<Item = Self> {
        let at_corners = [self.offset(1, 1), self.offset(-1, 1), self.offset(-1, -1), self.offset(1, -1)];
        self.side_neighbours().into_iter().chain(at_corners)
    }
}

#[derive(Clone, Debug)]
pub struct Grid {
    columns: usize,
    /// Row by row.
    tiles: Vec<Tile>,
}

impl Grid {
    pub(super) fn parse(text: &Passage) -> Result<Self, Problem> {
        let mut grid = Self { columns: 0, tiles: Vec::new() };
        for (index, row) in rows_of(text).enumerate() {
            let length = row.chars().count();
            if length > MAX_SIDE || index == MAX_SIDE {
                return Err(text.problem_in(row, "the grid is larger than the limit of 256×256 tiles"));
            }
            grid.push_row(row, text)?;
            if index > 0 && length != grid.columns {
                let lengths = format!("this row has {length} tiles, but the first has {}", grid.columns);
                return Err(text.problem_in(row, format_args!("the grid is ragged: {lengths}; fill with \".\"")));
            }
            grid.columns = length;
        }
        if grid.tiles.is_empty() { Err(text.problem("the grid is empty")) } else { Ok(grid) }
    }

    /// `row` is a line of `text`.
    fn push_row(&mut self, row: &str, text: &Passage) -> Result<(), Problem> {
        for (offset, symbol) in row.char_indices() {
            let Some(tile) = Tile::of_symbol(symbol) else {
                let known = "a tile is one of # ^ v < > g + ~ ! r ? c 1 2 3 e, and a hole is a full stop";
                let problem = text.problem_in(&row[offset..], format_args!("unknown tile \"{symbol}\"; {known}"));
                return Err(problem.caused_by(Cause::Unknown { nearest: None }));
            };
            self.tiles.push(tile);
        }
        Ok(())
    }

    pub fn columns(&self) -> i32 {
        self.columns as i32
    }

    pub fn rows(&self) -> i32 {
        (self.tiles.len() / self.columns) as i32
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        self.tiles.len()
    }

    /// The index of a cell in reading order, if it is in the grid.
    pub fn index(&self, Cell { column, row }: Cell) -> Option<usize> {
        let inside = (0..self.columns()).contains(&column) && (0..self.rows()).contains(&row);
        inside.then(|| row as usize * self.columns + column as usize)
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.index(cell).map_or(Tile::Hole, |index| self.tiles[index])
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows()).flat_map(|row| (0..self.columns()).map(move |column| Cell { column, row }))
    }

    /// The cells that hold `tile`, in reading order.
    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self.tile(cell) == tile)
    }

    /// A flood fill: the holes that are joined to the hole at `seed`, or the tiles that are joined to the tile.
    ///
    /// Tiles that meet at a corner are a way for the ball, so they are joined, and holes that meet at one are apart.
    /// Cells are marked in `seen`, and one that is marked already is passed over.
    pub(super) fn region(&self, seed: Cell, seen: &mut [bool]) -> Vec<Cell> {
        let is_hole = |cell: Cell| self.tile(cell) == Tile::Hole;
        let mut region = Vec::new();
        let mut waiting = vec![seed];
        while let Some(cell) = waiting.pop() {
            let Some(index) = self.index(cell) else { continue };
            if seen[index] || is_hole(cell) != is_hole(seed) {
                continue;
            }
            seen[index] = true;
            region.push(cell);
            if is_hole(cell) {
                waiting.extend(cell.side_neighbours());
            } else {
                waiting.extend(cell.neighbours());
            }
        }
        region
    }
}

/// The rows of a grid, less indents and blank lines.
fn rows_of(text: &Passage) -> impl Iterator<Item = &str> {
    text.text().lines().map(str::trim).filter(|row| !row.is_empty())
}

/// A problem at the character for `cell` of a grid that has been parsed.
pub(super) fn problem_at(text: &Passage, cell: Cell, message: &str) -> Problem {
    match rows_of(text).nth(cell.row as usize) {
        Some(row) => text.problem_in(&row[cell.column as usize..], message),
        None => text.problem(message),
    }
}
