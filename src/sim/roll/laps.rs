//! Counts the laps of a ring. A lap is the tiles 1, 2 and 3 in order, and a whole turn round the infield back to 1.
//!
//! A fall puts the turn back to what it was at the restart, so it can lose ground but never gain any.

use super::Event;
use crate::math::{Fixed, Ticks, Vec2};
use crate::world::roll::Ring;

#[derive(Clone, Debug)]
pub struct Laps {
    ring: Ring,
    /// The share of a lap that the ball has gone from the line, and the share at which the restart lies.
    turned: Fixed,
    restart: Fixed,
    /// How many of the lap tiles have been crossed in order in this lap.
    crossed: u8,
    times: Vec<Ticks>,
    /// When the last lap ended.
    since: Ticks,
}

impl Laps {
    pub fn new(ring: Ring, start: Vec2) -> Self {
        let (turned, times) = (ring.turns(ring.line.centre(), start), Vec::with_capacity(ring.laps as usize));
        Self { ring, turned, restart: turned, crossed: 0, times, since: Ticks(0) }
    }

    pub fn times(&self) -> &[Ticks] {
        &self.times
    }

    pub fn next_tile(&self) -> u8 {
        self.crossed % 3 + 1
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
        if number > 1 || (whole_turns == 0 && self.crossed > 0) {
            self.crossed += u8::from(number == self.crossed + 1);
            return None;
        }
        // A lap begins here, whether or not one ends, and the restart is somewhere behind it.
        let complete = whole_turns > 0 && self.crossed == 3;
        self.turned -= Fixed::int(whole_turns);
        self.restart = self.restart.fract() - Fixed::ONE;
        self.crossed = 1;
        complete.then(|| {
            let time = clock - std::mem::replace(&mut self.since, clock);
            let best = self.times.iter().min().is_some_and(|&best| time < best);
            self.times.push(time);
            Event::Lap { best, last: self.times.len() as u32 == self.ring.laps }
        })
    }
}
