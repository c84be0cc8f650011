//! The room that the garage and the podium share: a dark hall seen in perspective, and its spotlights.
//!
//! ```text
//!  eye ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  │
//!   │ EYE_HEIGHT              the show              │ wall
//!  ─┴──────────────────┬────────────────────────────┘
//!    ← EYE_DISTANCE →  z = 0     ← WALL_DISTANCE →
//! ```
//!
//! The show keeps between two dark margins, at the top and the bottom of the frame, that are left for text.

use crate::math::{Fixed, Vec2, Vec3, fx};
use crate::raster::{DrawList, Paint, Rgb, Size, first_pixel_from};
use crate::scene::oval::{oval, pixels_around};
use crate::scene::ui::pixels_per_point;

/// In points.
pub const TOP_MARGIN: i32 = 40;
pub const BOTTOM_MARGIN: i32 = 100;
/// How many points into each margin the light reaches.
const TOP_SPILL: i32 = 12;
const BOTTOM_SPILL: i32 = 24;
/// In metres, at the front of the show.
const SHOW_WIDTH: Fixed = fx!(6.4);
const SHOW_HEIGHT: Fixed = fx!(3.55);
/// Metres from the top of the show down to the horizon.
const HORIZON_DROP: Fixed = fx!(0.15);
/// In metres.
const EYE_DISTANCE: Fixed = fx!(10);
const EYE_HEIGHT: Fixed = fx!(2.5);
pub const WALL_DISTANCE: Fixed = fx!(15);

pub const DARK: Rgb = Rgb::new(0x0A_0818);
/// The wall and the floor, where they meet.
const WALL: Rgb = Rgb::new(0x2C_2454);
const FLOOR: Rgb = Rgb::new(0x24_2044);

/// A point of the hall, as the picture has it.
#[derive(Clone, Copy, Debug)]
pub struct ProjectedPoint {
    pub pixel: Vec2,
    /// Pixels a metre.
    pub scale: Fixed,
    /// How much shorter a level metre looks down the picture than across it.
    pub squash: Fixed,
}

impl ProjectedPoint {
    /// The pixel of a point so many metres to the right of this one, and toward the viewer.
    pub fn offset(&self, metres: Vec2) -> Vec2 {
        self.pixel + Vec2::new(metres.x, metres.y * self.squash) * self.scale
    }

    pub fn lowered(self, metres: Fixed) -> Self {
        Self { pixel: self.pixel + Vec2::new(Fixed::ZERO, metres * self.scale), ..self }
    }

    /// Records a level circle round it.
    pub fn draw_disc(&self, list: &mut DrawList, radius: Fixed, paint: Paint) {
        oval(list, self.pixel, Vec2::new(radius, radius * self.squash) * self.scale, paint);
    }
}

/// A cone of light from above the frame.
pub struct Spotlight {
    /// The column that it comes from.
    pub source_x: Fixed,
    /// It ends in a circle of `radius` metres round `target`.
    pub target: ProjectedPoint,
    pub radius: Fixed,
    pub colour: Rgb,
    pub opacity: Fixed,
}

#[derive(Clone, Copy, Debug)]
pub struct Hall {
    /// Of the frame, in pixels.
    pub width: i32,
    /// The rows at which the margins start.
    pub top: i32,
    pub bottom: i32,
    /// Pixels a metre at the front.
    scale: Fixed,
    vanishing_point: Vec2,
}

impl Hall {
    /// A hall in which the show is `widen` times its usual width.
    pub fn new(size: Size, widen: Fixed) -> Self {
        let (width, height) = (i32::from(size.width), i32::from(size.height));
        // A frame too small for both margins keeps a third of itself for the show.
        let top = (TOP_MARGIN * pixels_per_point(size)).min(height / 6);
        let bottom = (height - BOTTOM_MARGIN * pixels_per_point(size)).max(height / 2);
        let scale = (Fixed::int(bottom - top) / SHOW_HEIGHT).min(Fixed::int(width) / (SHOW_WIDTH * widen));
        let show_top = Fixed::int(top + bottom) / 2 - scale * SHOW_HEIGHT / 2;
        let vanishing_point = Vec2::new(Fixed::int(width) / 2, show_top + scale * HORIZON_DROP);
        Self { width, top, bottom, scale, vanishing_point }
    }

    /// Projects a point that is so many metres right of the middle, above the floor, and back from the front.
    pub fn project(&self, point: Vec3) -> ProjectedPoint {
        let depth = EYE_DISTANCE + point.z;
        let below_eye = EYE_HEIGHT - point.y;
        let scale = self.scale * EYE_DISTANCE / depth;
        let pixel = self.vanishing_point + Vec2::new(point.x, below_eye) * scale;
        ProjectedPoint { pixel, scale, squash: below_eye / depth }
    }

    pub fn on_floor(&self, right: Fixed, back: Fixed) -> ProjectedPoint {
        self.project(Vec3::new(right, Fixed::ZERO, back))
    }

    /// The row where the wall meets the floor.
    pub fn skirting(&self) -> i32 {
        first_pixel_from(self.on_floor(Fixed::ZERO, WALL_DISTANCE).pixel.y)
    }

    /// Records the wall and the floor, which cover the frame. They are lightest in the middle of the skirting.
    pub fn draw(&self, list: &mut DrawList) {
        let skirting = self.skirting();
        let point = pixels_per_point(list.size());
        for y in 0..list.size().height.into() {
            let is_wall = y < skirting;
            let dark_from = if is_wall { self.top - TOP_SPILL * point } else { self.bottom + BOTTOM_SPILL * point };
            let darkness = Fixed::int(y).progress(Fixed::int(skirting), Fixed::int(dark_from));
            let middle = if is_wall { WALL } else { FLOOR }.mix(DARK, darkness);
            if middle == DARK {
                list.span(y, 0, self.width, Paint::Solid(DARK));
            } else {
                let side = middle.mix(DARK, fx!(0.65));
                list.span(y, 0, self.width / 2, Paint::Gradient(side, middle));
                list.span(y, self.width / 2, self.width, Paint::Gradient(middle, side));
            }
        }
    }

    /// The cone fades in from the middle of the top margin, thins as it goes down, and has a brighter core.
    pub fn draw_spotlight(&self, list: &mut DrawList, light: &Spotlight) {
        const CORE_WIDTH: Fixed = fx!(0.72);
        let target = light.target.pixel;
        let apex_y = Fixed::int(self.top) - self.scale;
        let first_row = self.top / 2;
        let full_strength_y = Fixed::int(self.top) + self.scale / 2;
        for y in first_row..first_pixel_from(target.y) {
            let down = Fixed::int(y).progress(apex_y, target.y);
            let faded_in = Fixed::int(y).progress(Fixed::int(first_row), full_strength_y);
            let paint = Paint::glass(light.colour, light.opacity * faded_in * (Fixed::ONE - down * fx!(0.6)));
            let middle = light.source_x.lerp(target.x, down);
            let half_width = light.radius * light.target.scale * down;
            for reach in [half_width, half_width * CORE_WIDTH] {
                let columns = pixels_around(middle, reach);
                list.span(y, columns.start, columns.end, paint);
            }
        }
    }
}
