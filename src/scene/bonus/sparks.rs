//! Sparks, shards and confetti: a fixed stock of specks, of which a new one replaces the oldest.

use super::{Framing, square_at};
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb};
use crate::scene::ramp::colours;

const STOCK: usize = 192;
/// The share of its speed that a speck keeps in a tick.
const DRAG: Fixed = fx!(0.965);
/// In ticks.
const SHORTEST_LIFE: usize = 30;
const LONGEST_LIFE: usize = 80;
/// A speck shrinks by one of the level's pixels in this many ticks, and fades away in its last few.
const SHRINK_TICKS: i32 = 22;
const FADE_TICKS: i32 = 14;
/// In the level's pixels.
const LARGEST_SIDE: i32 = 3;
const CONFETTI: [Rgb; 5] = colours([0xFF_E040, 0x58_F080, 0xFF_FFFF, 0xE8_2858, 0x60_D0F0]);

#[derive(Clone, Copy, Debug, Default)]
struct Speck {
    position: Vec2,
    /// In the level's pixels a tick.
    velocity: Vec2,
    colour: Rgb,
    /// Ticks to live.
    life: i32,
}

pub struct Sparks {
    specks: [Speck; STOCK],
    /// The index of the oldest.
    next: usize,
    random: Random,
}

impl Default for Sparks {
    fn default() -> Self {
        Self { specks: [Speck::default(); STOCK], next: 0, random: Random::new(0) }
    }
}

impl Sparks {
    /// Throws `count` specks every way from `position`, at up to `top_speed`, in colours taken from `colours`.
    pub fn burst(&mut self, position: Vec2, count: usize, top_speed: Fixed, colours: &[Rgb]) {
        for _ in 0..count {
            let direction = Angle::from_turns(self.random.share()).direction();
            let speed = self.random.between(top_speed / 4, top_speed);
            let colour = colours[self.random.below(colours.len())];
            let life = SHORTEST_LIFE + self.random.below(LONGEST_LIFE - SHORTEST_LIFE);
            self.specks[self.next] = Speck { position, velocity: direction * speed, colour, life: life as i32 };
            self.next = (self.next + 1) % STOCK;
        }
    }

    /// The confetti of a finish.
    pub fn celebrate(&mut self, position: Vec2) {
        self.burst(position, 120, fx!(4.5), &CONFETTI);
    }

    pub fn tick(&mut self) {
        for speck in self.specks.iter_mut().filter(|speck| speck.life > 0) {
            speck.position += speck.velocity;
            speck.velocity = speck.velocity * DRAG;
            speck.life -= 1;
        }
    }

    pub fn draw(&self, list: &mut DrawList, framing: Framing, blend: Fixed) {
        for speck in self.specks.iter().filter(|speck| speck.life > 0) {
            let middle = framing.project(speck.position + speck.velocity * blend);
            let size = (1 + speck.life / SHRINK_TICKS).min(LARGEST_SIDE);
            let side = (framing.scale * size).round().max(1);
            let opacity = Fixed::int(speck.life) / FADE_TICKS;
            list.rect(square_at(middle, side), Paint::glass(speck.colour, opacity));
        }
    }
}
