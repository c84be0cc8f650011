//! The sprites of particles, each in several degrees of wear. Texel 0 is clear, and 1 to 3 run from shadow to light.

use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{Palette, Sprite};
use crate::scene::ramp::colours;

/// A puff is this many texels across.
pub const SIDE: i32 = 40;
const DEGREES_OF_WEAR: usize = 6;
const CLEAR: u8 = 0;

#[derive(Clone, Copy, Debug)]
pub enum PuffShape {
    Cloud,
    Drops,
    Flame,
}

impl PuffShape {
    const ALL: [Self; 3] = [Self::Cloud, Self::Drops, Self::Flame];

    fn sprite(self, worn: Fixed) -> Sprite {
        let mut texels = Vec::new();
        for y in -SIDE / 2..SIDE / 2 {
            for x in -SIDE / 2..SIDE / 2 {
                let point = Vec2::int(x, y);
                texels.push(match self {
                    Self::Cloud => cloud(point, worn),
                    Self::Drops => drops(point, worn),
                    Self::Flame => flame(point, worn),
                });
            }
        }
        let greys = Palette::new(colours([0x60_6060, 0xB0_B0B0, 0xFF_FFFF]));
        Sprite::new(SIDE as usize, &texels, &greys)
    }
}

/// For each shape, from whole to nearly gone.
pub struct Puffs([[Sprite; DEGREES_OF_WEAR]; PuffShape::ALL.len()]);

impl Default for Puffs {
    fn default() -> Self {
        let worn = |degree: usize| Fixed::ratio(degree as i64, DEGREES_OF_WEAR as i64);
        Self(PuffShape::ALL.map(|shape| std::array::from_fn(|degree| shape.sprite(worn(degree)))))
    }
}

impl Puffs {
    /// `worn` is from 0 up to 1.
    pub fn sprite(&self, shape: PuffShape, worn: Fixed) -> &Sprite {
        &self.0[shape as usize][(worn * DEGREES_OF_WEAR as i32).floor() as usize]
    }
}

/// One round part of a cloud, in texels from the cloud's middle.
struct Billow {
    x: i32,
    y: i32,
    radius: i32,
}

/// From front to back.
const BILLOWS: [Billow; 6] = [
    Billow { x: 0, y: 0, radius: 10 },
    Billow { x: 0, y: 8, radius: 8 },
    Billow { x: 9, y: 5, radius: 6 },
    Billow { x: -9, y: 3, radius: 7 },
    Billow { x: 6, y: -4, radius: 8 },
    Billow { x: -4, y: -6, radius: 9 },
];

/// A cluster of balls, lit from the top left, which shrink and part.
fn cloud(point: Vec2, worn: Fixed) -> u8 {
    for billow in BILLOWS {
        let radius = (Fixed::ONE - worn * worn) * billow.radius;
        let from_middle = point - Vec2::int(billow.x, billow.y) * (Fixed::ONE + worn / 2);
        if from_middle.dot(from_middle) < radius * radius {
            let shade = from_middle.x + from_middle.y;
            return 1 + u8::from(shade < radius * fx!(0.8)) + u8::from(shade < radius / 5);
        }
    }
    CLEAR
}

/// The square of a point's distance from the middle, where the edge is at 1.
fn outwardness(point: Vec2) -> Fixed {
    point.dot(point) / (SIDE * SIDE / 4)
}

/// A mist of single drops, which thins out.
fn drops(point: Vec2, worn: Fixed) -> u8 {
    let mut random = Random::new((point.y * SIDE + point.x).floor() as u64);
    let fresh = Fixed::ONE - worn;
    let density = (Fixed::ONE - outwardness(point)) * fresh * fresh * fx!(0.4);
    if random.share() < density { 1 + random.below(3) as u8 } else { CLEAR }
}

/// A ball with a hot core, which cools. A texel is one tone lighter for each circle that it lies in.
fn flame(point: Vec2, worn: Fixed) -> u8 {
    let circles = [Fixed::ONE, fx!(0.85) - worn / 2, fx!(0.55) - worn / 2];
    circles.into_iter().filter(|&circle| outwardness(point) < circle).count() as u8
}
