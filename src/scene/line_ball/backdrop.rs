//! What lies behind the stage: a dusk over mountains, kept dim so that every line stands out, and marks to aim by.

use super::layout::stage_rect;
use super::mountains::Mountains;
use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::scene::bonus::{Framing, Mood, Planet, draw_cross, draw_stars};
use crate::scene::ramp::ramp;
use crate::scene::ui::{NIGHT, pixels_per_point};
use crate::world::line_ball::{STAGE_HEIGHT, STAGE_WIDTH};

const PLANET_HAZE: Fixed = fx!(0.62);
/// In the stage's pixels.
const MARK_SPACING: usize = 40;

pub struct Backdrop {
    mood: &'static Mood,
    planet: Planet,
    /// As shares of the frame.
    planet_corner: Vec2,
    mountains: Mountains,
}

impl Backdrop {
    pub fn new(level_id: &str) -> Self {
        let mood = Mood::of(level_id);
        let mut random = Random::new(level_id.bytes().map(u64::from).sum());
        let mountains = Mountains::new(mood, &mut random);
        let planet_corner = Vec2::new(random.between(fx!(0.2), fx!(0.7)), random.between(fx!(0.1), fx!(0.3)));
        Self { mood, planet: Planet::new(mood, PLANET_HAZE), planet_corner, mountains }
    }

    pub fn draw(&self, list: &mut DrawList, seconds: Fixed) {
        let frame = Rect::of(list.size());
        let zoom = pixels_per_point(list.size());
        for y in 0..frame.bottom {
            let down = Fixed::int(y) / frame.bottom;
            let brightness = fx!(0.1) + down * down.sqrt() * fx!(1.3);
            list.span(y, 0, frame.right, Paint::Solid(ramp(&self.mood.sky, brightness)));
        }
        // The stars drift by a point a second.
        draw_stars(list, Vec2::new(seconds * zoom, Fixed::ZERO), zoom, seconds);
        let x = (self.planet_corner.x * frame.right).round();
        let y = (self.planet_corner.y * frame.bottom).round();
        self.planet.draw(list, Vec2::int(x, y), zoom);
        self.mountains.draw(list, zoom);
    }
}

/// Records small crosses over the stage.
pub fn draw_marks(list: &mut DrawList, framing: Framing) {
    let thickness = pixels_per_point(list.size());
    let faint = Paint::glass(Rgb::new(0xC0_DCFF), fx!(0.16));
    for y in (0..STAGE_HEIGHT).step_by(MARK_SPACING).skip(1) {
        for x in (0..STAGE_WIDTH).step_by(MARK_SPACING).skip(1) {
            let pixel = framing.project(Vec2::int(x, y));
            draw_cross(list, Rect::new(pixel.x.round(), pixel.y.round(), thickness, thickness), 2 * thickness, faint);
        }
    }
}

/// Darkens whatever of the frame is not stage, and rules it off.
pub fn draw_margins(list: &mut DrawList) {
    let size = list.size();
    draw_border(list, size.width.max(size.height).into(), Paint::glass(NIGHT, fx!(0.75)));
    draw_border(list, pixels_per_point(size), Paint::Solid(Rgb::new(0x58_6098)));
}

fn draw_border(list: &mut DrawList, thickness: i32, paint: Paint) {
    let frame = Rect::of(list.size());
    let stage = stage_rect(list.size());
    list.rect(Rect { left: stage.left - thickness, right: stage.left, ..stage }, paint);
    list.rect(Rect { left: stage.right, right: stage.right + thickness, ..stage }, paint);
    list.rect(Rect { top: stage.top - thickness, bottom: stage.top, ..frame }, paint);
    list.rect(Rect { top: stage.bottom, bottom: stage.bottom + thickness, ..frame }, paint);
}
