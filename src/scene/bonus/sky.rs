//! The night behind a level: its colours, its stars and its planet.

use super::{Noise, dither, picture, pulse, ramp};
use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Palette, Placement, Rect, Rgb, Sprite};

/// The colours of a level. Each list runs from dark to light.
#[derive(Debug)]
pub struct Mood {
    pub sky: [u32; 4],
    pub planet: [u32; 4],
    pub steel: [u32; 4],
}

const MOODS: [Mood; 4] = [
    Mood {
        sky: [0x08_0820, 0x18_1450, 0x38_2480, 0x70_40A8],
        planet: [0x20_1440, 0x90_3858, 0xE8_8850, 0xFF_E0A0],
        steel: [0x28_2850, 0x58_6098, 0x90_9CCC, 0xE0_E8FF],
    },
    Mood {
        sky: [0x04_0C20, 0x08_2848, 0x10_5070, 0x28_8898],
        planet: [0x10_1840, 0x50_4098, 0xB0_88D8, 0xFF_E0F0],
        steel: [0x30_2838, 0x78_6870, 0xB8_A8A0, 0xFF_F0DC],
    },
    Mood {
        sky: [0x10_0618, 0x38_1030, 0x70_2040, 0xB8_5048],
        planet: [0x18_1038, 0x20_5088, 0x40_B0C0, 0xD0_FFF0],
        steel: [0x20_2C44, 0x48_6880, 0x84_A8B8, 0xDC_F8FF],
    },
    Mood {
        sky: [0x06_0A24, 0x0C_1C58, 0x18_4098, 0x40_78D0],
        planet: [0x14_1840, 0x58_6088, 0xB0_B0C0, 0xFF_F8E0],
        steel: [0x24_2840, 0x60_6880, 0xA4_ACC0, 0xF4_F8FF],
    },
];

impl Mood {
    /// Levels that are numbered in a row take the moods in turn.
    pub fn of(id: &str) -> &'static Self {
        &MOODS[id.bytes().map(usize::from).sum::<usize>() % MOODS.len()]
    }
}

/// Records the stars, moved by `scroll` pixels. `grain` is the pixels to a side of a small one.
pub fn stars(list: &mut DrawList, scroll: Vec2, grain: i32, seconds: Fixed) {
    const COLOURS: [u32; 4] = [0xFF_FFFF, 0xA8_C8FF, 0xFF_E0A8, 0xD8_B8FF];
    /// The grains of sky to a star, and the most stars.
    const ROOM: i32 = 1300;
    const MOST: i32 = 600;
    let (frame, mut random) = (Rect::of(list.size()), Random::new(1));
    for star in 0..(frame.width() * frame.height() / (ROOM * grain * grain)).min(MOST) {
        let mut place =
            |side: i32, scroll: Fixed| (random.below(side as usize) as i32 - scroll.round()).rem_euclid(side);
        let (x, y) = (place(frame.width(), scroll.x), place(frame.height(), scroll.y));
        let (colour, brightness) = (Rgb::new(COLOURS[random.below(COLOURS.len())]), random.share());
        if star % 9 == 0 {
            let twinkle = pulse(seconds / 2 + brightness);
            for (reach, opacity) in [(1, fx!(0.3) + twinkle / 3), (3, twinkle / 3)] {
                let (arm, paint) = (reach * grain, Paint::glass(colour, opacity));
                list.rect(Rect::new(x - arm, y, grain + 2 * arm, grain), paint);
                list.rect(Rect::new(x, y - arm, grain, grain + 2 * arm), paint);
            }
        }
        let opacity = if star % 9 == 0 { Fixed::ONE } else { fx!(0.25) + brightness * brightness * fx!(0.7) };
        list.rect(Rect::new(x, y, grain, grain), Paint::glass(colour, opacity));
    }
}

/// A banded planet with a ring.
pub struct Planet {
    sprite: Sprite,
    palette: Palette,
}

impl Planet {
    /// In texels.
    pub const SIZE: (i32, i32) = (176, 96);
    const RADIUS: Fixed = fx!(42);
    const TONES: i32 = 12;

    /// `haze` is how far its colours go toward the sky's.
    pub fn new(mood: &Mood, haze: Fixed) -> Self {
        let tones = (0..Self::TONES).map(|tone| ramp(&mood.planet, Fixed::int(tone) / (Self::TONES - 1)));
        let (palette, noise) = (Palette::new(tones).fogged(Rgb::new(mood.sky[1]), haze), Noise::new(5, 256));
        let sprite = picture(Self::SIZE.0, Self::SIZE.1, &palette, |x, y| {
            let light = Self::light(Vec2::int(x - Self::SIZE.0 / 2, y - Self::SIZE.1 / 2), &noise);
            light.map_or(0, |light| 1 + dither(light * Self::TONES, x, y).clamp(0, Self::TONES - 1))
        });
        Self { sprite, palette }
    }

    /// From 0 to 1, where there is anything at `offset` from the middle.
    fn light(offset: Vec2, noise: &Noise) -> Option<Fixed> {
        const EQUATOR: Vec2 = Vec2::new(fx!(0.96), fx!(-0.28));
        let point = offset * (Fixed::ONE / Self::RADIUS);
        let (along, across, depth) = (EQUATOR.dot(point), EQUATOR.cross(point), (Fixed::ONE - point.dot(point)).sqrt());
        let orbit = Vec2::new(along, across * 4).length();
        let on_ring = (fx!(1.3)..fx!(1.66)).contains(&orbit) || (fx!(1.74)..fx!(2)).contains(&orbit);
        if on_ring && (depth == Fixed::ZERO || across > Fixed::ZERO) {
            return Some(fx!(0.25) + noise.at(0, (orbit * 200).floor()) * fx!(0.7) - along / 10);
        }
        let band = noise.at((along * 14).floor(), ((across - depth / 4) * 120).floor());
        let sun = (depth * fx!(0.55) - point.x * fx!(0.62) - point.y * fx!(0.55)).max(fx!(0.04));
        (depth > Fixed::ZERO).then(|| sun * (fx!(0.15) + band * fx!(1.5)))
    }

    pub fn draw(&self, list: &mut DrawList, corner: Vec2, grain: i32) {
        list.sprite(&self.sprite, &self.palette, &Placement::new(corner, Fixed::int(grain)));
    }
}
