//! Sparks, shards and confetti: a fixed stock of specks, of which a new one replaces the oldest.

use super::Lens;
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb};

const STOCK: usize = 192;
/// The share of its speed that a speck keeps in a tick.
const DRAG: Fixed = fx!(0.965);
/// The shortest and the longest life, in ticks.
const LIFE: (usize, usize) = (30, 80);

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
    next: usize,
    random: Random,
}

impl Default for Sparks {
    fn default() -> Self {
        Self { specks: [Speck::default(); STOCK], next: 0, random: Random::new(0) }
    }
}

impl Sparks {
    /// Throws `count` specks every way from `position`, at up to `speed`, in colours taken from `colours`.
    pub fn burst(&mut self, position: Vec2, count: usize, speed: Fixed, colours: &[u32]) {
        for _ in 0..count {
            let random = &mut self.random;
            self.specks[self.next] = Speck {
                position,
                velocity: Angle::from_turns(random.share()).direction() * random.between(speed / 4, speed),
                colour: Rgb::new(colours[random.below(colours.len())]),
                life: (LIFE.0 + random.below(LIFE.1 - LIFE.0)) as i32,
            };
            self.next = (self.next + 1) % STOCK;
        }
    }

    /// The confetti of a finish.
    pub fn celebrate(&mut self, position: Vec2) {
        self.burst(position, 120, fx!(4.5), &[0xFF_E040, 0x58_F080, 0xFF_FFFF, 0xE8_2858, 0x60_D0F0]);
    }

    pub fn tick(&mut self) {
        for speck in self.specks.iter_mut().filter(|speck| speck.life > 0) {
            speck.position += speck.velocity;
            speck.velocity = speck.velocity * DRAG;
            speck.life -= 1;
        }
    }

    pub fn draw(&self, list: &mut DrawList, lens: Lens, blend: Fixed) {
        for speck in self.specks.iter().filter(|speck| speck.life > 0) {
            let place = lens.project(speck.position + speck.velocity * blend);
            let side = (lens.scale * (1 + speck.life / 22).min(3)).round().max(1);
            let square = Rect::new(place.x.round() - side / 2, place.y.round() - side / 2, side, side);
            list.rect(square, Paint::glass(speck.colour, Fixed::int(speck.life) / 14));
        }
    }
}
