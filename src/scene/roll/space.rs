//! What lies under the tiles: a nebula, the stars and a planet, each scrolling at its own share of the view's speed.

use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Palette, Placement, Rect, Rgb, Sprite};
use crate::scene::bonus::{Mood, Noise, Planet, dither, draw_stars, sprite_from_fn};
use crate::scene::ramp::ramp;

const NEBULA_SPEED: Fixed = fx!(0.05);
const STAR_SPEED: Fixed = fx!(0.1);
const PLANET_SPEED: Fixed = fx!(0.14);
const PLANET_HAZE: Fixed = fx!(0.3);
/// The nebula repeats after this many texels.
const NEBULA_SIDE: i32 = 512;
const NEBULA_TONES: i32 = 12;

pub struct Space {
    void: Rgb,
    nebula: Sprite,
    palette: Palette,
    planet: Planet,
}

impl Space {
    pub fn new(mood: &Mood) -> Self {
        let palette = Palette::new((1..=NEBULA_TONES).map(|tone| ramp(&mood.sky, Fixed::int(tone) / NEBULA_TONES)));
        // A colour for the seed gives each mood clouds of its own.
        let noise = Noise::new(mood.sky[1].packed().into(), NEBULA_SIDE);
        let nebula = sprite_from_fn(NEBULA_SIDE, NEBULA_SIDE, &palette, |x, y| {
            let density = noise.at(x + y, y).progress(fx!(0.4), fx!(0.85));
            dither(density * NEBULA_TONES, x, y).min(NEBULA_TONES)
        });
        Self { void: mood.sky[0], nebula, palette, planet: Planet::new(mood, PLANET_HAZE) }
    }

    /// `scroll` is how far the view has moved, and `zoom` the side of a texel, in pixels.
    pub fn draw(&self, list: &mut DrawList, scroll: Vec2, zoom: i32, seconds: Fixed) {
        self.draw_nebula(list, scroll * NEBULA_SPEED, zoom);
        list.next_plane();
        draw_stars(list, scroll * STAR_SPEED, zoom, seconds);
        self.draw_planet(list, scroll * PLANET_SPEED, zoom);
    }

    fn draw_nebula(&self, list: &mut DrawList, scroll: Vec2, zoom: i32) {
        let frame = Rect::of(list.size());
        list.rect(frame, Paint::Solid(self.void));
        let side = NEBULA_SIDE * zoom;
        let left = -scroll.x.round().rem_euclid(side);
        let top = -scroll.y.round().rem_euclid(side);
        for y in (top..frame.bottom).step_by(side as usize) {
            for x in (left..frame.right).step_by(side as usize) {
                list.sprite(&self.nebula, &self.palette, &Placement::new(Vec2::int(x, y), Fixed::int(zoom)));
            }
        }
    }

    fn draw_planet(&self, list: &mut DrawList, scroll: Vec2, zoom: i32) {
        let frame = Rect::of(list.size());
        let x = come_round(frame.width() * 2 / 3 - scroll.x.round(), Planet::WIDTH * zoom, frame.width());
        let y = come_round(frame.height() / 7 - scroll.y.round(), Planet::HEIGHT * zoom, frame.height());
        self.planet.draw(list, Vec2::int(x, y), zoom);
    }
}

/// Brings the `start` of something of this `length` round again, once it is wholly out of the `room`.
fn come_round(start: i32, length: i32, room: i32) -> i32 {
    (start + length).rem_euclid(room + 2 * length) - length
}
