//! The ring of a level that is won by laps: where its line is, and what a lap has to go round.
//!
//! On a wide ring a ball can circle the lap tiles without going anywhere. So a lap is a whole turn about a point of the
//! infield, the largest hole that the floor encloses. The ball cannot pass over that point without falling.

use super::{Cell, Grid, Tile};
use crate::math::{Angle, Fixed, Vec2};

#[derive(Clone, Copy, Debug)]
pub struct Ring {
    pub laps: u32,
    /// Lap tile 1.
    pub line: Cell,
    /// The centre of a hole of the infield.
    pivot: Vec2,
    /// 1 if a lap runs clockwise on the screen, or else −1.
    sense: i32,
}

/// Why the lap tiles of a grid make no ring.
pub(super) struct BadRing {
    pub cell: Cell,
    pub message: &'static str,
}

impl Ring {
    /// `None` if there are no lap tiles.
    pub(super) fn find(grid: &Grid, laps: u32) -> Result<Option<Self>, BadRing> {
        let lap_tiles: Vec<Cell> = grid.cells().filter(|&cell| matches!(grid.tile(cell), Tile::Lap(_))).collect();
        let Some(&last) = lap_tiles.last() else { return Ok(None) };
        let Some([line, second, _]) = in_a_row(grid).filter(|row| row.len() == lap_tiles.len()) else {
            let message = "the lap tiles must be one 1, one 2 and one 3, in a row in that order";
            return Err(BadRing { cell: last, message });
        };

        let middle = second.centre();
        let forward = Vec2::int(second.column - line.column, second.row - line.row);
        let side = |point: Vec2| forward.cross(point - middle).signum();
        let beside = infield(grid).into_iter().map(Cell::centre).filter(|&point| side(point) != 0);
        let Some(pivot) = beside.min_by_key(|&point| (point - middle).length()) else {
            let message = "the lap tiles are not on a ring; the floor must go all the way round a hole";
            return Err(BadRing { cell: line, message });
        };
        Ok(Some(Self { laps, line, pivot, sense: side(pivot) }))
    }

    /// The share of a lap that a short move makes. It is negative for a move backward.
    pub fn turns(&self, from: Vec2, to: Vec2) -> Fixed {
        (Angle::of(to - self.pivot) - Angle::of(from - self.pivot)).turns() * self.sense
    }
}

/// The cells of the lap tiles 1, 2 and 3, if they follow each other in a straight line.
fn in_a_row(grid: &Grid) -> Option<[Cell; 3]> {
    let first = grid.find(Tile::Lap(1)).next()?;
    for second in first.side_neighbours() {
        let third = second.offset(second.column - first.column, second.row - first.row);
        if grid.tile(second) == Tile::Lap(2) && grid.tile(third) == Tile::Lap(3) {
            return Some([first, second, third]);
        }
    }
    None
}

/// The largest hole that does not reach the edge of the grid; empty if there is none.
fn infield(grid: &Grid) -> Vec<Cell> {
    let mut seen = vec![false; grid.area()];
    let is_at_edge = |cell: &Cell| cell.neighbours().any(|neighbour| grid.index(neighbour).is_none());
    let holes = grid.find(Tile::Hole).map(|cell| grid.region(cell, &mut seen));
    let enclosed = holes.filter(|hole| !hole.iter().any(is_at_edge));
    enclosed.max_by_key(Vec::len).unwrap_or_default()
}
