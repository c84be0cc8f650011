//! The night behind a level: its stars and its planet.

use super::{Mood, Noise, dither, pulse, sprite_from_fn};
use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Palette, Placement, Rect, Rgb, Sprite};
use crate::scene::ramp::{colours, ramp};

const STAR_COLOURS: [Rgb; 4] = colours([0xFF_FFFF, 0xA8_C8FF, 0xFF_E0A8, 0xD8_B8FF]);
/// The sky has a star for each area of this many times a star's own.
const AREA_PER_STAR: i32 = 1300;
const MOST_STARS: i32 = 600;
/// One star in this many twinkles.
const TWINKLING: i32 = 9;

/// Records the stars, moved by `scroll` pixels. A star is `side` pixels wide.
pub fn draw_stars(list: &mut DrawList, scroll: Vec2, side: i32, seconds: Fixed) {
    let frame = Rect::of(list.size());
    let count = (frame.width() * frame.height() / (AREA_PER_STAR * side * side)).min(MOST_STARS);
    // The same seed puts the same stars in every frame, so none has to be stored.
    let mut random = Random::new(1);
    for index in 0..count {
        let x = (random.below(frame.width() as usize) as i32 - scroll.x.round()).rem_euclid(frame.width());
        let y = (random.below(frame.height() as usize) as i32 - scroll.y.round()).rem_euclid(frame.height());
        let colour = STAR_COLOURS[random.below(STAR_COLOURS.len())];
        let brightness = random.share();
        let star = Rect::new(x, y, side, side);
        if index % TWINKLING == 0 {
            let twinkle = pulse(seconds / 2 + brightness) / 3;
            draw_cross(list, star, side, Paint::glass(colour, fx!(0.3) + twinkle));
            draw_cross(list, star, 3 * side, Paint::glass(colour, twinkle));
            list.rect(star, Paint::glass(colour, Fixed::ONE));
        } else {
            list.rect(star, Paint::glass(colour, fx!(0.25) + brightness * brightness * fx!(0.7)));
        }
    }
}

/// Records a level and an upright bar through `middle`, which stick out of it by `arm` pixels.
pub fn draw_cross(list: &mut DrawList, middle: Rect, arm: i32, paint: Paint) {
    list.rect(Rect { left: middle.left - arm, right: middle.right + arm, ..middle }, paint);
    list.rect(Rect { top: middle.top - arm, bottom: middle.bottom + arm, ..middle }, paint);
}

/// A striped planet with a ring.
pub struct Planet {
    sprite: Sprite,
    palette: Palette,
}

impl Planet {
    /// In texels.
    pub const WIDTH: i32 = 176;
    pub const HEIGHT: i32 = 96;
    const RADIUS: Fixed = fx!(42);
    const TONES: i32 = 12;

    /// `haze` is how far its colours go toward the sky's.
    pub fn new(mood: &Mood, haze: Fixed) -> Self {
        let tones = (0..Self::TONES).map(|tone| ramp(&mood.planet, Fixed::int(tone) / (Self::TONES - 1)));
        let palette = Palette::new(tones).fogged(mood.sky[1], haze);
        let noise = Noise::new(5, 256);
        let sprite = sprite_from_fn(Self::WIDTH, Self::HEIGHT, &palette, |x, y| {
            let offset = Vec2::int(x - Self::WIDTH / 2, y - Self::HEIGHT / 2);
            match Self::light_at(offset * (Fixed::ONE / Self::RADIUS), &noise) {
                Some(light) => 1 + dither(light * Self::TONES, x, y).clamp(0, Self::TONES - 1),
                None => 0,
            }
        });
        Self { sprite, palette }
    }

    /// From 0 to 1, where there is anything at `point`, which is in radii from the middle.
    fn light_at(point: Vec2, noise: &Noise) -> Option<Fixed> {
        const EQUATOR: Vec2 = Vec2::new(fx!(0.96), fx!(-0.28));
        /// The ring looks this many times wider than it is high.
        const RING_SQUASH: i32 = 4;
        const LEAST_SUN: Fixed = fx!(0.04);

        let along = EQUATOR.dot(point);
        let below = EQUATOR.cross(point);
        let toward_eye = (Fixed::ONE - point.dot(point)).sqrt();
        let is_on_globe = toward_eye > Fixed::ZERO;

        let orbit = Vec2::new(along, below * RING_SQUASH).length();
        let is_on_ring = (fx!(1.3)..fx!(1.66)).contains(&orbit) || (fx!(1.74)..fx!(2)).contains(&orbit);
        // The ring's lower half passes in front of the globe.
        if is_on_ring && (!is_on_globe || below > Fixed::ZERO) {
            let grooves = noise.at(0, (orbit * 200).floor());
            return Some(fx!(0.25) + grooves * fx!(0.7) - along / 10);
        }
        if !is_on_globe {
            return None;
        }
        let latitude = below - toward_eye / RING_SQUASH;
        let clouds = noise.at((along * 14).floor(), (latitude * 120).floor());
        let sun = (toward_eye * fx!(0.55) - point.x * fx!(0.62) - point.y * fx!(0.55)).max(LEAST_SUN);
        Some(sun * (fx!(0.15) + clouds * fx!(1.5)))
    }

    /// Records it from its top left `corner`, with `zoom` pixels to a texel.
    pub fn draw(&self, list: &mut DrawList, corner: Vec2, zoom: i32) {
        list.sprite(&self.sprite, &self.palette, &Placement::new(corner, Fixed::int(zoom)));
    }
}
