//! Roll: a ball is steered over floating tiles to the exit, or round a ring.
//!
//! The rules work in steps, one at the last tick of every four. Distances are in pixels and speeds in pixels a step.

mod laps;

use std::sync::Arc;

use self::laps::Laps;
use super::{Ball, Controls};
use crate::math::{Digest, Fixed, Ticks, Vec2, fx};
use crate::world::RollLevel;
use crate::world::roll::{Cell, Tile, Way};

pub const STEP: Ticks = Ticks(4);
/// What a held arrow adds to the speed.
const THRUST: Fixed = fx!(0.4);
/// What a push tile adds.
const PUSH: Fixed = fx!(0.2);
/// What the speed is multiplied by, everywhere but on ice.
const FRICTION: Fixed = fx!(0.99);
/// What a boost tile multiplies it by.
const BOOST: Fixed = fx!(1.05);
/// A slower ball stops, along that axis.
const CUT_OFF: Fixed = fx!(0.1);
/// Along each axis. It is less than a tile, so no tile can be skipped.
pub const TOP_SPEED: Fixed = fx!(60);
/// The steps that glass bears the ball for.
const GLASS_LIFE: u8 = 100;
/// The steps of a beam's cycle.
const BEAM_CYCLE: u32 = 100;
/// The steps of the cycle that pass before a beam warns.
const BEAM_WARNS: u32 = 65;
/// The steps that pass before it fires.
const BEAM_FIRES: u32 = 90;

/// What the beams will do in the next step. They all keep the same time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beam {
    Charging,
    Warning,
    Firing,
}

/// Something that happened in the last tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The ball came onto another tile.
    Entered(Tile),
    /// The glass under the ball gave way.
    Shattered,
    /// The beams changed. A level without any has no such event.
    Beam(Beam),
    /// The ball was lost, as it was then, and is back at its restart.
    Fell {
        ball: Ball,
        burnt: bool,
    },
    /// The ball took a new checkpoint.
    Checkpoint,
    /// `best` if it beat the earlier laps; `last` if it was the finish.
    Lap {
        best: bool,
        last: bool,
    },
    Finished,
}

#[derive(Clone, Debug)]
pub struct Roll {
    level: Arc<RollLevel>,
    has_beams: bool,
    ball: Ball,
    /// The cell that the last step acted on.
    cell: Cell,
    restart: Cell,
    /// For each cell, the steps that the ball has been on its glass since the last fall.
    wear: Vec<u8>,
    /// Steps since the start or the last fall, within the beams' cycle.
    beam_steps: u32,
    /// The arrows that have been down in this step, in the order of [`Way::ALL`].
    held: [bool; 4],
    laps: Option<Laps>,
    falls: u32,
    finished: bool,
    clock: Ticks,
    events: Vec<Event>,
}

impl Roll {
    pub fn new(level: Arc<RollLevel>) -> Self {
        let has_beams = level.grid.find(Tile::Beam).next().is_some();
        Self {
            has_beams,
            ball: Ball::at_rest(level.start.centre()),
            cell: level.start,
            restart: level.start,
            wear: vec![0; level.grid.area()],
            beam_steps: 0,
            held: [false; 4],
            laps: level.ring.map(|ring| Laps::new(ring, level.start.centre())),
            falls: 0,
            finished: false,
            clock: Ticks(0),
            events: Vec::with_capacity(8),
            level,
        }
    }

    pub fn level(&self) -> &Arc<RollLevel> {
        &self.level
    }

    pub fn ball(&self) -> Ball {
        self.ball
    }

    /// Ticks since the start. It stops at the finish.
    pub fn clock(&self) -> Ticks {
        self.clock
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn finished(&self) -> bool {
        self.finished
    }

    pub fn falls(&self) -> u32 {
        self.falls
    }

    /// The time of each lap that is complete.
    pub fn laps(&self) -> &[Ticks] {
        self.laps.as_ref().map_or(&[], Laps::times)
    }

    /// The number of the lap tile that the ball must cross next, if the level has laps.
    pub fn next_lap_tile(&self) -> Option<u8> {
        self.laps.as_ref().map(Laps::next_tile)
    }

    /// Where a fall leads back to.
    pub fn restart(&self) -> Cell {
        self.restart
    }

    /// What is at `cell` now: glass that has worn through is a hole.
    pub fn tile_at(&self, cell: Cell) -> Tile {
        match self.level.grid.tile(cell) {
            Tile::Glass if self.wear(cell) == Fixed::ONE => Tile::Hole,
            tile => tile,
        }
    }

    /// The tile under the ball.
    pub fn tile(&self) -> Tile {
        self.tile_at(Cell::at(self.ball.position))
    }

    /// The message of the tile under the ball.
    pub fn message(&self) -> Option<&str> {
        self.level.message(Cell::at(self.ball.position))
    }

    /// How worn the glass at `cell` is, from 0 to 1.
    pub fn wear(&self, cell: Cell) -> Fixed {
        let steps = self.level.grid.index(cell).map_or(0, |index| self.wear[index]);
        Fixed::int(steps.into()) / i32::from(GLASS_LIFE)
    }

    pub fn beam(&self) -> Beam {
        match self.beam_steps {
            ..BEAM_WARNS => Beam::Charging,
            BEAM_WARNS..BEAM_FIRES => Beam::Warning,
            _ => Beam::Firing,
        }
    }

    /// How near the beams are to firing, from 0 to 1.
    pub fn beam_charge(&self) -> Fixed {
        Fixed::ratio(self.beam_steps.min(BEAM_FIRES).into(), BEAM_FIRES.into())
    }

    /// One tick. After the finish nothing moves.
    pub fn step(&mut self, controls: Controls) {
        self.events.clear();
        if self.finished {
            return;
        }
        for (held, down) in self.held.iter_mut().zip(controls.arrows()) {
            *held |= down;
        }
        self.clock = self.clock + Ticks(1);
        if !self.clock.0.is_multiple_of(STEP.0) {
            return;
        }
        let beam_before = self.beam();
        self.advance();
        self.held = [false; 4];
        if self.has_beams && self.beam() != beam_before {
            self.events.push(Event::Beam(self.beam()));
        }
    }

    /// One step: the tile under the ball acts on it, and then it moves.
    fn advance(&mut self) {
        let cell = Cell::at(self.ball.position);
        let tile = self.tile_at(cell);
        let burnt = tile == Tile::Beam && self.beam() == Beam::Firing;
        if burnt || tile == Tile::Hole {
            self.fall(burnt);
            return;
        }
        self.beam_steps = (self.beam_steps + 1) % BEAM_CYCLE;
        if cell != self.cell {
            self.cell = cell;
            self.events.push(Event::Entered(tile));
        }
        self.apply_tile(tile);
        if self.finished {
            self.ball.velocity = Vec2::ZERO;
            self.events.push(Event::Finished);
            return;
        }
        if tile != Tile::Ice {
            self.apply_arrows(if tile == Tile::Reverse { -THRUST } else { THRUST });
            self.ball.velocity = self.ball.velocity * FRICTION;
        }
        self.move_ball();
    }

    /// The effect of the tile that bears the ball.
    fn apply_tile(&mut self, tile: Tile) {
        match tile {
            Tile::Push(way) => self.ball.velocity += way.direction() * PUSH,
            Tile::Boost => self.ball.velocity = self.ball.velocity * BOOST,
            Tile::Glass => self.wear_glass(),
            Tile::Checkpoint => self.take_checkpoint(),
            Tile::Lap(number) => self.cross_lap_tile(number),
            Tile::Exit => self.finished = true,
            _ => {}
        }
    }

    fn wear_glass(&mut self) {
        let Some(index) = self.level.grid.index(self.cell) else { return };
        self.wear[index] += 1;
        if self.wear[index] == GLASS_LIFE {
            self.events.push(Event::Shattered);
        }
    }

    fn take_checkpoint(&mut self) {
        if let Some(laps) = &mut self.laps {
            laps.set_restart(self.ball.position, self.cell.centre());
        }
        if self.restart != self.cell {
            self.restart = self.cell;
            self.events.push(Event::Checkpoint);
        }
    }

    fn cross_lap_tile(&mut self, number: u8) {
        let Some(laps) = &mut self.laps else { return };
        if let Some(lap) = laps.cross(number, self.clock) {
            self.finished = laps.are_complete();
            self.events.push(lap);
        }
    }

    fn apply_arrows(&mut self, thrust: Fixed) {
        for (way, held) in Way::ALL.into_iter().zip(self.held) {
            if held {
                self.ball.velocity += way.direction() * thrust;
            }
        }
    }

    fn move_ball(&mut self) {
        let bounded = |speed: Fixed| if speed.abs() < CUT_OFF { Fixed::ZERO } else { speed.limit(TOP_SPEED) };
        let from = self.ball.position;
        self.ball.velocity = Vec2::new(bounded(self.ball.velocity.x), bounded(self.ball.velocity.y));
        self.ball.position += self.ball.velocity;
        if let Some(laps) = &mut self.laps {
            laps.follow(from, self.ball.position);
        }
    }

    fn fall(&mut self, burnt: bool) {
        self.events.push(Event::Fell { ball: self.ball, burnt });
        self.falls += 1;
        self.ball = Ball::at_rest(self.restart.centre());
        self.cell = self.restart;
        self.wear.fill(0);
        self.beam_steps = 0;
        if let Some(laps) = &mut self.laps {
            laps.fall();
        }
    }

    /// A digest of the state.
    pub fn checksum(&self) -> Digest {
        let mut digest = Digest::default();
        digest.add_words(&[self.clock.0, self.falls, self.beam_steps, self.finished.into()]);
        self.ball.add_to(&mut digest);
        let restart = self.restart.centre();
        digest.add_numbers([restart.x, restart.y]);
        for &wear in &self.wear {
            digest.add(wear.into());
        }
        for lap in self.laps() {
            digest.add(lap.0.into());
        }
        digest
    }
}

#[cfg(test)]
mod tests;
