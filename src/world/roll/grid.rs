//! The tiles, the characters that stand for them, and the grid that holds them. All outside the grid is a hole.

use crate::math::{Fixed, Vec2};
use crate::world::{Passage, Problem};

/// In pixels.
pub const TILE_SIDE: i32 = 80;
/// The most columns, and the most rows.
const MAX_SIDE: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
}

impl Way {
    /// Of length 1, with y down.
    pub fn direction(self) -> Vec2 {
        [Vec2::int(0, -1), Vec2::int(0, 1), Vec2::int(-1, 0), Vec2::int(1, 0)][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Hole,
    Floor,
    Push(Way),
    Glass,
    Boost,
    Ice,
    Beam,
    Reverse,
    Info,
    Checkpoint,
    /// 1, 2 or 3. The first is the line.
    Lap(u8),
    Exit,
}

impl Tile {
    pub const ALL: [Self; 17] = [
        Self::Hole,
        Self::Floor,
        Self::Push(Way::Up),
        Self::Push(Way::Down),
        Self::Push(Way::Left),
        Self::Push(Way::Right),
        Self::Glass,
        Self::Boost,
        Self::Ice,
        Self::Beam,
        Self::Reverse,
        Self::Info,
        Self::Checkpoint,
        Self::Lap(1),
        Self::Lap(2),
        Self::Lap(3),
        Self::Exit,
    ];
    /// In the order of [`ALL`](Self::ALL).
    const SYMBOLS: &str = ".#^v<>g+~!r?c123e";

    /// Its place in [`ALL`](Self::ALL).
    pub fn index(self) -> usize {
        Self::ALL.iter().position(|&tile| tile == self).unwrap_or_default()
    }

    pub fn symbol(self) -> char {
        Self::SYMBOLS.as_bytes()[self.index()].into()
    }
}

/// A place in the grid, or outside it.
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

    // FORWARDER: use offset
    pub fn moved(self, (across, down): (i32, i32)) -> Self {
        Self { column: self.column + across, row: self.row + down }
    }
}

/// The steps to a cell's neighbours: those that share a side, then those that share a corner.
pub(super) const NEIGHBOURS: [(i32, i32); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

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
            for (offset, symbol) in row.char_indices() {
                let Some(index) = Tile::SYMBOLS.find(symbol.to_ascii_lowercase()) else {
                    let known = "a tile is one of # ^ v < > g + ~ ! r ? c 1 2 3 e, and a hole is a full stop";
                    return Err(text.problem_in(&row[offset..], format_args!("unknown tile \"{symbol}\"; {known}")));
                };
                grid.tiles.push(Tile::ALL[index]);
            }
            if index > 0 && length != grid.columns {
                let cause = format!("this row has {length} tiles, but the first has {}", grid.columns);
                return Err(text.problem_in(row, format_args!("the grid is ragged: {cause}; fill with \".\"")));
            }
            grid.columns = length;
        }
        if grid.tiles.is_empty() { Err(text.problem("the grid is empty")) } else { Ok(grid) }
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

    /// The place of a cell in reading order, if it is in the grid.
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

    /// The holes that `steps` join to the hole at `seed`, or the tiles that they join to the tile. Cells are marked in
    /// `seen`, and one that is marked already is passed over.
    pub(super) fn region(&self, seed: Cell, steps: &[(i32, i32)], seen: &mut [bool]) -> Vec<Cell> {
        let is_hole = |cell: Cell| self.tile(cell) == Tile::Hole;
        let (mut region, mut waiting) = (Vec::new(), vec![seed]);
        while let Some(cell) = waiting.pop() {
            if let Some(index) = self.index(cell).filter(|&index| !seen[index] && is_hole(cell) == is_hole(seed)) {
                seen[index] = true;
                region.push(cell);
                waiting.extend(steps.iter().map(|&step| cell.moved(step)));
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
pub(super) fn problem_at(text: &Passage, cell: Cell, cause: &str) -> Problem {
    match rows_of(text).nth(cell.row as usize) {
        Some(row) => text.problem_in(&row[cell.column as usize..], cause),
        None => text.problem(cause),
    }
}
