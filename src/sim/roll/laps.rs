//! Counts the laps of a ring. A lap is the tiles 1, 2 and 3 in order, and a whole turn round the infield back to 1.
//!
//! A fall puts the turn back to what it was at the restart, so it can lose ground but never gain any.

use super::Event;
use crate::math::{Fixed, Ticks, Vec2};
use crate::world::roll::Ring;

const LAP_TILES: u8 = 3;

#[derive(Clone, Debug)]
pub struct Laps {
    ring: Ring,
    /// The share of a lap that the ball has gone from the line.
    turned: Fixed,
    /// The share at which the restart lies.
    restart: Fixed,
    /// How many of the lap tiles have been crossed in order in this lap.
    crossed: u8,
    times: Vec<Ticks>,
    /// When the last lap ended, or else 0.
    lap_start: Ticks,
}

impl Laps {
    pub fn new(ring: Ring, start: Vec2) -> Self {
        let turned = ring.turns(ring.line.centre(), start);
        let times = Vec::with_capacity(ring.laps as usize);
        Self { ring, turned, restart: turned, crossed: 0, times, lap_start: Ticks(0) }
    }

    pub fn times(&self) -> &[Ticks] {
        &self.times
    }

    pub fn next_tile(&self) -> u8 {
        self.crossed % LAP_TILES + 1
    }

    pub fn are_complete(&self) -> bool {
        self.times.len() as u32 == self.ring.laps
    }

    pub fn follow(&mut self, from: Vec2, to: Vec2) {
        self.turned += self.ring.turns(from, to);
    }

    pub fn set_restart(&mut self, ball: Vec2, restart: Vec2) {
        self.restart = self.turned + self.ring.turns(ball, restart);
    }

    pub fn fall(&mut self) {
        self.turned = self.restart;
    }

    /// Notes that the ball is on a lap tile. Returns the lap that this completes.
    pub fn cross(&mut self, number: u8, clock: Ticks) -> Option<Event> {
        let whole_turns = self.turned.round();
        let is_back_within_lap = whole_turns == 0 && self.crossed > 0;
        if number > 1 || is_back_within_lap {
            if number == self.crossed + 1 {
                self.crossed = number;
            }
            return None;
        }
        // A lap begins here, whether or not one ends, and the restart is somewhere behind it.
        let ends_a_lap = whole_turns > 0 && self.crossed == LAP_TILES;
        self.turned -= Fixed::int(whole_turns);
        self.restart = self.restart.fract() - Fixed::ONE;
        self.crossed = 1;
        if ends_a_lap { Some(self.end_lap(clock)) } else { None }
    }

    fn end_lap(&mut self, clock: Ticks) -> Event {
        let time = clock - self.lap_start;
        let best = self.times.iter().min().is_some_and(|&best| time < best);
        self.lap_start = clock;
        self.times.push(time);
        Event::Lap { best, last: self.are_complete() }
    }
}
