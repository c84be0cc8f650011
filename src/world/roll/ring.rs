//! The ring of a level that is won by laps: where its line is, and what a lap has to go round.
//!
//! On a wide ring a ball can circle the lap tiles without going anywhere. So a lap is a whole turn about a point of the
//! infield, the largest hole that the floor encloses. The ball cannot pass over that point without falling.

use super::grid::NEIGHBOURS;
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

impl Ring {
    /// `None` if there are no lap tiles. An error has the cell at fault.
    pub(super) fn find(grid: &Grid, laps: u32) -> Result<Option<Self>, (Cell, &'static str)> {
        let marks: Vec<Cell> = grid.cells().filter(|&cell| matches!(grid.tile(cell), Tile::Lap(_))).collect();
        let Some(&last) = marks.last() else { return Ok(None) };
        let leads_on = |line: Cell, step: (i32, i32)| {
            [line.moved(step), line.moved(step).moved(step)].map(|cell| grid.tile(cell)) == [Tile::Lap(2), Tile::Lap(3)]
        };
        let row = grid
            .find(Tile::Lap(1))
            .next()
            .filter(|_| marks.len() == 3)
            .and_then(|line| NEIGHBOURS[..4].iter().find(|&&step| leads_on(line, step)).map(|&step| (line, step)));
        let (line, step) = row.ok_or((last, "the lap tiles must be one 1, one 2 and one 3, in a row in that order"))?;

        let middle = line.moved(step).centre();
        let side = |point: Vec2| Vec2::int(step.0, step.1).cross(point - middle).signum();
        let beside = infield(grid).into_iter().map(Cell::centre).filter(|&point| side(point) != 0);
        let pivot = beside.min_by_key(|&point| (point - middle).length());
        let pivot =
            pivot.ok_or((line, "the lap tiles are not on a ring; the floor must go all the way round a hole"))?;
        Ok(Some(Self { laps, line, pivot, sense: side(pivot) }))
    }

    /// The share of a lap that a short move makes. It is negative for a move backward.
    pub fn turns(&self, from: Vec2, to: Vec2) -> Fixed {
        (Angle::of(to - self.pivot) - Angle::of(from - self.pivot)).turns() * self.sense
    }
}

/// The largest hole that does not reach the edge of the grid; empty if there is none.
fn infield(grid: &Grid) -> Vec<Cell> {
    let mut seen = vec![false; grid.area()];
    let at_edge = |cell: &Cell| NEIGHBOURS.iter().any(|&step| grid.index(cell.moved(step)).is_none());
    // Tiles that meet at a corner are a way for the ball, so holes that meet at one are apart.
    let holes = grid.find(Tile::Hole).map(|cell| grid.region(cell, &NEIGHBOURS[..4], &mut seen));
    holes.filter(|hole| !hole.iter().any(at_edge)).max_by_key(Vec::len).unwrap_or_default()
}
