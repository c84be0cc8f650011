//! The sprites of particles, each in several stages of wear. Texels 1 to 3 run from shadow to light.

use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{Palette, Rgb, Sprite};

/// A puff is this many texels across.
pub const SIDE: i32 = 40;
const STAGES: usize = 6;

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Cloud,
    Drops,
    Flame,
}

/// For each shape, from whole to nearly gone.
pub struct Puffs([[Sprite; STAGES]; 3]);

impl Default for Puffs {
    fn default() -> Self {
        let palette = Palette::new([0x60_6060, 0xB0_B0B0, 0xFF_FFFF].map(Rgb::new));
        Self([cloud, drops, flame].map(|tone| {
            std::array::from_fn(|stage| {
                let worn = Fixed::ratio(stage as i64, STAGES as i64);
                let texel = |place: i32| tone(Vec2::int(place % SIDE - SIDE / 2, place / SIDE - SIDE / 2), worn);
                Sprite::new(SIDE as usize, &(0..SIDE * SIDE).map(texel).collect::<Vec<_>>(), &palette)
            })
        }))
    }
}

impl Puffs {
    /// `worn` is from 0 up to 1.
    pub fn sprite(&self, shape: Shape, worn: Fixed) -> &Sprite {
        &self.0[shape as usize][(worn * STAGES as i32).floor() as usize]
    }
}

/// A cluster of lit balls, which shrink and part.
fn cloud(point: Vec2, worn: Fixed) -> u8 {
    const BALLS: [(i32, i32, i32); 6] = [(-4, -6, 9), (6, -4, 8), (-9, 3, 7), (9, 5, 6), (0, 8, 8), (0, 0, 10)];
    let tone_in = |&(x, y, radius): &(i32, i32, i32)| {
        let radius = (Fixed::ONE - worn * worn) * radius;
        let from_middle = point - Vec2::int(x, y) * (Fixed::ONE + worn / 2);
        let shade = from_middle.x + from_middle.y;
        (from_middle.dot(from_middle) < radius * radius)
            .then(|| 1 + u8::from(shade < radius * fx!(0.8)) + u8::from(shade < radius / 5))
    };
    BALLS.iter().rev().find_map(tone_in).unwrap_or(0)
}

/// The square of a point's distance from the middle, where the edge is at 1.
fn outwardness(point: Vec2) -> Fixed {
    point.dot(point) / (SIDE * SIDE / 4)
}

/// A mist of single drops, which thins out.
fn drops(point: Vec2, worn: Fixed) -> u8 {
    let mut random = Random::new((point.y * SIDE + point.x).floor() as u64);
    let density = (Fixed::ONE - outwardness(point)) * (Fixed::ONE - worn) * (Fixed::ONE - worn) * fx!(0.4);
    if random.share() < density { 1 + random.below(3) as u8 } else { 0 }
}

/// A ball with a hot core, which cools.
fn flame(point: Vec2, worn: Fixed) -> u8 {
    let limits = [Fixed::ONE, fx!(0.85) - worn / 2, fx!(0.55) - worn / 2];
    limits.into_iter().filter(|&limit| outwardness(point) < limit).count() as u8
}
