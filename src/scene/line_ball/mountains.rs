//! The mountains behind the stage: three ridges of rough triangles in one sprite, which repeats across the frame.

use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Palette, Placement, Rect, Sprite};
use crate::scene::bonus::{Mood, Noise, dither, sprite_from_fn};
use crate::scene::ramp::ramp;

/// In texels.
const WIDTH: i32 = 1024;
const HEIGHT: i32 = 170;
/// How many palette slots each ridge has.
const TONES: i32 = 5;

struct Ridge {
    /// Its summits lie between these rows.
    highest: i32,
    lowest: i32,
    summits: i32,
}

/// From near to far.
const RIDGES: [Ridge; 3] = [
    Ridge { highest: 112, lowest: 146, summits: 15 },
    Ridge { highest: 62, lowest: 110, summits: 12 },
    Ridge { highest: 6, lowest: 66, summits: 9 },
];

impl Ridge {
    fn scatter_summits(&self, random: &mut Random) -> Vec<Summit> {
        let summit = |index: i32| {
            let x = (Fixed::int(index) + random.share() * fx!(0.7)) * WIDTH / self.summits;
            let y = self.highest + random.below((self.lowest - self.highest) as usize) as i32;
            Summit { x: x.floor(), y }
        };
        (0..self.summits).map(summit).collect()
    }
}

#[derive(Clone, Copy)]
struct Summit {
    x: i32,
    y: i32,
}

impl Summit {
    /// How far column `x` is to its right, by the short way round.
    fn aside(self, x: i32) -> i32 {
        (x - self.x + WIDTH / 2).rem_euclid(WIDTH) - WIDTH / 2
    }

    /// Whether a texel is on its mountain, whose sides fall by three in four.
    fn covers(self, x: i32, y: i32, roughness: Fixed) -> bool {
        let depth = 4 * (y - self.y) - 3 * self.aside(x).abs();
        Fixed::int(depth) + roughness * 50 > Fixed::ZERO
    }

    /// From 0 to 1. The left face is lit, and most brightly near the top.
    fn light_at(self, x: i32, y: i32, roughness: Fixed) -> Fixed {
        let below = y - self.y;
        let is_lit = Fixed::int(self.aside(x)) + roughness * (below * 3) < Fixed::int(below) / 5;
        if is_lit { fx!(0.85) + roughness - Fixed::int(below) / 130 } else { fx!(0.1) + roughness / 2 }
    }
}

pub struct Mountains {
    sprite: Sprite,
    palette: Palette,
}

impl Mountains {
    pub fn new(mood: &Mood, random: &mut Random) -> Self {
        // The further a ridge is, the paler.
        let paleness = |slot: i32| fx!(0.02) + fx!(0.17) * (slot / TONES) + fx!(0.075) * (slot % TONES);
        let palette = Palette::new((0..RIDGES.len() as i32 * TONES).map(|slot| ramp(&mood.sky, paleness(slot))));
        let noise = Noise::new(9, 256);
        let ridges = RIDGES.map(|ridge| ridge.scatter_summits(random));
        let sprite = sprite_from_fn(WIDTH, HEIGHT, &palette, |x, y| slot_at(&ridges, &noise, x, y));
        Self { sprite, palette }
    }

    /// Records them along the foot of the frame, but no higher than its middle, with `zoom` pixels to a texel.
    pub fn draw(&self, list: &mut DrawList, zoom: i32) {
        let frame = Rect::of(list.size());
        let top = (frame.bottom - HEIGHT * zoom).max(frame.bottom / 2);
        for x in (0..frame.right).step_by((WIDTH * zoom) as usize) {
            list.sprite(&self.sprite, &self.palette, &Placement::new(Vec2::int(x, top), Fixed::int(zoom)));
        }
    }
}

fn slot_at(ridges: &[Vec<Summit>], noise: &Noise, x: i32, y: i32) -> i32 {
    let roughness = noise.at(x * 2, y * 2) - Fixed::HALF;
    for (ridge, summits) in (0..).zip(ridges) {
        // Within a ridge, the lowest summit is the nearest.
        let covering = summits.iter().filter(|summit| summit.covers(x, y, roughness));
        if let Some(nearest) = covering.min_by_key(|summit| y - summit.y) {
            let tone = dither(nearest.light_at(x, y, roughness) * TONES, x, y).clamp(0, TONES - 1);
            return 1 + ridge * TONES + tone;
        }
    }
    0
}
