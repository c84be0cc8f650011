//! A level of Roll: a grid of tiles that float in space.
//!
//! A level that loads is a rectangle, starts on a tile, and has an exit or a ring to lap.

mod file;
mod grid;
mod ring;
mod tile;

pub use grid::{Cell, Grid, TILE_SIDE};
pub use ring::Ring;
pub use tile::{Tile, Way};

use std::collections::BTreeMap;

use super::{Passage, Problem};
use crate::math::{Digest, Ticks};

#[derive(Clone, Debug)]
pub struct RollLevel {
    pub id: String,
    pub name: String,
    /// The file that it was read from, so that a replay can carry it.
    pub text: String,
    pub about: String,
    pub grid: Grid,
    pub start: Cell,
    /// If the level has lap tiles.
    pub ring: Option<Ring>,
    /// A good time.
    pub par: Option<Ticks>,
    /// An input script that wins the level.
    pub solution: Option<Passage>,
    /// Why the level can never be won, if that is plain from its grid. It can still be played while it is being made.
    pub flaw: Option<Problem>,
    /// The message of each info tile, by the index of its cell.
    messages: BTreeMap<usize, String>,
}

impl RollLevel {
    /// The message of the info tile at `cell`.
    pub fn message(&self, cell: Cell) -> Option<&str> {
        self.messages.get(&self.grid.index(cell)?).map(String::as_str)
    }

    /// A digest of all that the ball can feel.
    pub fn shape(&self) -> Digest {
        let mut digest = Digest::default();
        let laps = self.ring.map_or(0, |ring| ring.laps);
        digest.add_words(&[self.grid.columns() as u32, self.start.column as u32, self.start.row as u32, laps]);
        for cell in self.grid.cells() {
            digest.add(self.grid.tile(cell).symbol().into());
        }
        digest
    }
}

#[cfg(test)]
mod tests;
