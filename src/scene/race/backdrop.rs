//! What lies behind the ground: the sky, three layers that scroll with the true heading, and the floor.
//!
//! The floor is the sea, on a coast. It is painted by screen row, so it stays level when the road climbs.

use std::ops::Range;

use super::chase::ChaseFrame;
use super::moment::Vantage;
use super::rig::Shot;
use super::sky::SunAndStars;
use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Placement, Rect, Rgb, first_pixel_from};
use crate::road::{Camera, Constants, SKY};
use crate::scene::ramp::ramp;
use crate::scene::theme_art::ThemeArt;
use crate::world::track::Weather;

/// The layers are drawn for a picture of this many rows, and at that size a whole turn scrolls this many pixels.
const NATIVE_ROWS: i32 = 360;
const NATIVE_TURN: i32 = 2560;
/// Glints repeat across the floor after this many native pixels.
const GLINT_PERIOD: i32 = 640;
/// How many times a second a glint swells and fades.
const GLINT_RATE: Fixed = fx!(0.45);
/// Half the length of the longest glint at the horizon, in native pixels, and what it gains at the nearest.
const FAR_GLINT: Fixed = fx!(2.5);
const NEAR_GLINT_GAIN: i32 = 11;
/// One glint in this many is bright, and the rest are dim.
const BRIGHT_GLINTS: i32 = 4;
const BRIGHT: Fixed = fx!(0.9);
const DIM: Fixed = fx!(0.28);

/// Records the backdrop. `covered` gives the columns of a row that the ground will cover, which are left out.
pub fn draw(list: &mut DrawList, frame: &ChaseFrame<'_>, shot: &Shot, covered: impl Fn(i32) -> Range<i32>) {
    let backdrop = BackdropPainter::new(frame, shot);
    let width = backdrop.width;
    let mut bottom = 0;
    for y in 0..i32::from(backdrop.camera.size.height) {
        let land = covered(y);
        if land.start <= 0 && land.end >= width {
            continue;
        }
        bottom = y + 1;
        let gaps = [Rect::new(0, y, land.start, 1), Rect::new(land.end, y, width - land.end.min(width), 1)];
        if y < backdrop.skyline {
            backdrop.draw_sky_row(list, y, gaps);
        } else {
            backdrop.draw_floor_row(list, y, gaps);
        }
    }
    backdrop.sun_and_stars.draw(list, bottom);
    backdrop.draw_layers(list, bottom);
}

/// One row of the floor.
struct FloorLine {
    /// Native pixels below the horizon.
    native_row: i32,
    /// From 0 at the horizon, through the floor's ramp.
    nearness: Fixed,
    colour: Rgb,
    fog: Fixed,
}

/// How the backdrop lies on the screen in one frame.
struct BackdropPainter<'a> {
    art: &'a ThemeArt,
    camera: &'a Camera,
    constants: &'a Constants,
    time: Fixed,
    width: i32,
    /// The first row of the floor.
    skyline: i32,
    /// Pixels to a native pixel.
    scale: Fixed,
    /// Native pixels that the heading has scrolled, before parallax.
    scroll: Fixed,
    /// The share of its ramp that each row takes.
    per_sky_row: Fixed,
    per_floor_row: Fixed,
    sun_and_stars: SunAndStars<'a>,
}

impl<'a> BackdropPainter<'a> {
    fn new(frame: &ChaseFrame<'a>, shot: &Shot) -> Self {
        let art = &*frame.world.art;
        let camera = frame.road.camera();
        let constants = frame.moment.constants;
        let time = frame.moment.time();
        let width = i32::from(camera.size.width);
        let rows = shot.backdrop_rows;
        let scale = Fixed::int(rows) / NATIVE_ROWS;
        let skyline = first_pixel_from(camera.skyline());
        let handedness = if frame.moment.vantage == Vantage::Mirror { -1 } else { 1 };
        let start_heading = frame.world.start_heading.turns();
        let sun_and_stars = SunAndStars {
            art,
            time,
            ahead: Vec2::new(Fixed::int(width) / 2, Fixed::int(skyline)),
            scale,
            pixels_per_turn: (constants.parallax_far * NATIVE_TURN * scale).max(Fixed::int(2 * width)),
            turned: shot.turns - start_heading * handedness,
            handedness,
            presence: frame.world.sky_presence,
        };
        Self {
            art,
            camera,
            constants,
            time,
            width,
            skyline,
            scale,
            scroll: shot.turns * NATIVE_TURN,
            per_sky_row: Fixed::ONE / (constants.sky_height * rows),
            per_floor_row: Fixed::ONE / (constants.floor_height * rows),
            sun_and_stars,
        }
    }

    fn draw_sky_row(&self, list: &mut DrawList, y: i32, gaps: [Rect; 2]) {
        let lowness = Fixed::ONE + self.per_sky_row * (y + 1 - self.skyline);
        let colour = if self.constants.has_classic_look() { SKY } else { ramp(&self.art.theme.sky.0, lowness) };
        for gap in gaps {
            list.span(y, gap.left, gap.right, Paint::Solid(colour));
        }
    }

    fn draw_floor_row(&self, list: &mut DrawList, y: i32, gaps: [Rect; 2]) {
        let line = self.floor_line(y - self.skyline);
        for gap in gaps.into_iter().filter(|gap| gap.width() > 0) {
            list.span(y, gap.left, gap.right, Paint::Solid(line.colour));
            self.draw_glints(list, gap, &line);
            self.sun_and_stars.draw_glitter(list, gap, line.nearness);
        }
    }

    fn floor_line(&self, rows_down: i32) -> FloorLine {
        let nearness = self.per_floor_row * rows_down;
        // In thick weather the floor is lost in the fog as level ground would be.
        let fog = if self.art.weather == Weather::Clear {
            Fixed::ZERO
        } else {
            self.constants.fog(self.camera.focal_length * self.camera.height / (rows_down + 1))
        };
        let colour = ramp(&self.art.theme.floor.0, nearness).mix(self.art.look.fog, fog);
        FloorLine { native_row: (Fixed::int(rows_down) / self.scale).floor(), nearness, colour, fog }
    }

    /// Short bright dashes on one row of the floor, within `gap`. Each swells and fades in its own time.
    fn draw_glints(&self, list: &mut DrawList, gap: Rect, line: &FloorLine) {
        let Some(glint) = self.art.theme.glint else { return };
        let glint = Rgb::from(glint).mix(self.art.look.fog, line.fog);
        let period = self.scale * GLINT_PERIOD;
        let shift = (self.scroll * self.constants.parallax_near * self.scale).rem_euclid(period);
        let [bright, dim] = [BRIGHT, DIM].map(|brightness| Paint::Solid(line.colour.mix(glint, brightness)));
        let longest = FAR_GLINT + line.nearness.min(Fixed::ONE) * NEAR_GLINT_GAIN;
        let mut random = Random::new(line.native_row as u64);
        for count in 0..self.constants.glints.floor() {
            let phase = (self.time * GLINT_RATE + random.share()).fract();
            let swell = Fixed::ONE - (phase * 2 - Fixed::ONE).abs();
            let half_length = longest * random.between(fx!(0.4), Fixed::ONE) * swell * self.scale;
            let paint = if count % BRIGHT_GLINTS == 0 { bright } else { dim };
            let shifted = random.share() * period + shift;
            let mut x = if shifted < period { shifted } else { shifted - period };
            while x - half_length < Fixed::int(gap.right) {
                let left = (x - half_length).round().max(gap.left);
                let right = (x + half_length).round().min(gap.right);
                list.span(gap.top, left, right, paint);
                x += period;
            }
        }
    }

    /// The three layers, far to near, above row `bottom`. Each repeats across the picture.
    fn draw_layers(&self, list: &mut DrawList, bottom: i32) {
        let clip = Rect { bottom, ..Rect::EVERYTHING };
        let presence = self.sun_and_stars.presence;
        let far = self.scroll * self.constants.parallax_far + self.constants.cloud_drift * self.time;
        let middle = self.scroll * self.constants.parallax_middle;
        let near = self.scroll * self.constants.parallax_near;
        for (layer, shift) in self.art.layers.iter().zip([far, middle, near]) {
            let period = self.scale * layer.sprite.width();
            let y = Fixed::int(self.skyline) + (layer.sink - Fixed::int(layer.sprite.height())) * self.scale * presence;
            // Measured from the middle, so that a wider picture shows more at both sides.
            let mut x = (shift * self.scale + Fixed::int(self.width) / 2).rem_euclid(period) - period;
            while x < Fixed::int(self.width) {
                let placement = Placement { clip, ..Placement::new(Vec2::new(x, y), self.scale) };
                list.sprite(&layer.sprite, &layer.palette, &placement);
                x += period;
            }
        }
    }
}
