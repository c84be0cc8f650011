//! The sprites of particles, each in several degrees of wear. Texel 0 is clear, and 1 to 3 run from shadow to light.

use std::sync::LazyLock;

use super::pieces;
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::raster::{Palette, Sprite};
use crate::scene::ramp::colours;

/// A puff is this many texels across.
pub const SIDE: i32 = 40;
const DEGREES_OF_WEAR: i64 = 6;
const FRAMES_OF_A_TURN: i64 = 12;
const CLEAR: u8 = 0;

#[derive(Clone, Copy, Debug)]
pub enum PuffShape {
    Cloud,
    Drops,
    Flame,
    Plank,
    Block,
    Shard,
    Tyre,
    Star,
}

impl PuffShape {
    const ALL: [Self; 8] =
        [Self::Cloud, Self::Drops, Self::Flame, Self::Plank, Self::Block, Self::Shard, Self::Tyre, Self::Star];

    /// Whether its sprites show it turning, and not wearing away.
    pub fn is_solid(self) -> bool {
        !matches!(self, Self::Cloud | Self::Drops | Self::Flame)
    }

    fn sprites(self) -> Vec<Sprite> {
        let count = if self.is_solid() { FRAMES_OF_A_TURN } else { DEGREES_OF_WEAR };
        (0..count).map(|index| self.sprite(Fixed::ratio(index, count))).collect()
    }

    fn sprite(self, phase: Fixed) -> Sprite {
        let turn = Angle::from_turns(phase);
        let mut texels = Vec::new();
        for y in -SIDE / 2..SIDE / 2 {
            for x in -SIDE / 2..SIDE / 2 {
                let point = Vec2::int(x, y);
                let on_piece = point * Fixed::ratio(2, SIDE.into());
                texels.push(match self {
                    Self::Cloud => cloud(point, phase),
                    Self::Drops => drops(point, phase),
                    Self::Flame => flame(point, phase),
                    Self::Plank => pieces::plank(on_piece, turn),
                    Self::Block => pieces::block(on_piece, turn),
                    Self::Shard => pieces::shard(on_piece, turn),
                    Self::Tyre => pieces::tyre(on_piece, turn),
                    Self::Star => pieces::star(on_piece, turn),
                });
            }
        }
        let greys = Palette::new(colours([0x60_6060, 0xB0_B0B0, 0xFF_FFFF]));
        Sprite::new(SIDE as usize, &texels, &greys)
    }
}

/// For each shape: from whole to nearly gone, or once round.
pub struct Puffs([Vec<Sprite>; PuffShape::ALL.len()]);

impl Puffs {
    /// They are the same in every world.
    pub fn shared() -> &'static Self {
        static PUFFS: LazyLock<Puffs> = LazyLock::new(|| Puffs(PuffShape::ALL.map(PuffShape::sprites)));
        &PUFFS
    }

    /// `phase` is from 0 up to 1.
    pub fn sprite(&self, shape: PuffShape, phase: Fixed) -> &Sprite {
        let sprites = &self.0[shape as usize];
        &sprites[(phase * sprites.len() as i32).floor() as usize]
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
