//! What lies under the tiles: a nebula, the stars and a planet, each scrolling at its own share of the view's speed.

use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Palette, Placement, Rect, Rgb, Sprite};
use crate::scene::bonus::{Mood, Noise, Planet, dither, picture, ramp, stars};

const NEBULA_SPEED: Fixed = fx!(0.05);
const STAR_SPEED: Fixed = fx!(0.1);
const PLANET_SPEED: Fixed = fx!(0.14);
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
        let noise = Noise::new(mood.sky[1].into(), NEBULA_SIDE);
        let nebula = picture(NEBULA_SIDE, NEBULA_SIDE, &palette, |x, y| {
            let density = noise.at(x + y, y).progress(fx!(0.4), fx!(0.85));
            dither(density * NEBULA_TONES, x, y).min(NEBULA_TONES)
        });
        Self { void: Rgb::new(mood.sky[0]), nebula, palette, planet: Planet::new(mood, fx!(0.3)) }
    }

    /// `scroll` is how far the view has moved, and `grain` the side of a texel, in pixels.
    pub fn draw(&self, list: &mut DrawList, scroll: Vec2, grain: i32, seconds: Fixed) {
        let (frame, side) = (Rect::of(list.size()), NEBULA_SIDE * grain);
        list.rect(frame, Paint::Solid(self.void));
        let [left, top] = [scroll.x, scroll.y].map(|moved| -(moved * NEBULA_SPEED).round().rem_euclid(side));
        for y in (top..frame.bottom).step_by(side as usize) {
            for x in (left..frame.right).step_by(side as usize) {
                list.sprite(&self.nebula, &self.palette, &Placement::new(Vec2::int(x, y), Fixed::int(grain)));
            }
        }

        list.next_plane();
        stars(list, scroll * STAR_SPEED, grain, seconds);
        // The planet comes round again once it is wholly out of sight.
        let place = |home: i32, moved: Fixed, room: i32, size: i32| {
            (home + size - (moved * PLANET_SPEED).round()).rem_euclid(room + 2 * size) - size
        };
        let x = place(frame.right * 2 / 3, scroll.x, frame.right, Planet::SIZE.0 * grain);
        let y = place(frame.bottom / 7, scroll.y, frame.bottom, Planet::SIZE.1 * grain);
        self.planet.draw(list, Vec2::int(x, y), grain);
    }
}
