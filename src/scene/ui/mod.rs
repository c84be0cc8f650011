//! Text and widgets, laid out in points.
//!
//! A point is a whole number of pixels, one at 640×360, so the pixel font stays crisp at every size. Layouts hang
//! from the edges and the middle, and have at least 320 by 240 points to work in on any frame that large.

mod clock;
mod font;
mod glyphs;
mod hud_form;
mod lettering;
mod menu;
mod ordinal;
mod scroll;
mod text;
mod widgets;
mod wrap;

pub use clock::Clock;
pub use font::{Fonts, Ink, TextSize};
pub use hud_form::HudForm;
pub use menu::{MenuRow, TableColumn};
pub use ordinal::Ordinal;
pub use scroll::{ScrollList, cycle};
pub use text::{Align, LINE_HEIGHT, Style, TextBox};
pub use widgets::{KEY_HINTS_HEIGHT, SKULL_WIDTH};
pub use wrap::Wrap;

use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Paint, Palette, Placement, Rect, Rgb, Size, Sprite};

/// The colour of outlines and panels.
pub const NIGHT: Rgb = Rgb::new(0x14_1030);
/// Behind whatever must be read against any scenery. Over pure white, it leaves every ink a contrast of 3 to 1.
pub const PLATE: Paint = Paint::Glass(NIGHT, 204);
/// The colour of whatever is chosen.
pub const HIGHLIGHT: Rgb = Rgb::new(0xE8_2858);
/// The paint of rules and of what is full in a gauge.
pub const TRIM: Paint = Paint::Gradient(Rgb::new(0xFF_E040), HIGHLIGHT);

/// The side of a point in a frame of this size.
pub fn pixels_per_point(size: Size) -> i32 {
    const USUAL_HEIGHT: i32 = 360;
    const LEAST_WIDTH: i32 = 320;
    // The next size is taken a little early: 630 rows are 315 points.
    let by_height = (i32::from(size.height) + USUAL_HEIGHT / 4) / USUAL_HEIGHT;
    let by_width = i32::from(size.width) / LEAST_WIDTH;
    by_height.min(by_width).max(1)
}

/// A draw list, seen in points.
pub struct Ui<'a> {
    list: &'a mut DrawList,
    fonts: &'a Fonts,
    /// Pixels a point.
    scale: i32,
    pub width: i32,
    pub height: i32,
}

impl<'a> Ui<'a> {
    /// Starts a plane in front of all that is recorded.
    pub fn over(list: &'a mut DrawList, fonts: &'a Fonts) -> Self {
        list.next_plane();
        let size = list.size();
        let scale = pixels_per_point(size);
        Self { list, fonts, scale, width: i32::from(size.width) / scale, height: i32::from(size.height) / scale }
    }

    /// In pixels.
    pub fn frame_size(&self) -> Size {
        self.list.size()
    }

    /// Lays out a rectangle of `pixels` as a picture of its own, whose points are as large as these.
    pub fn inset(&mut self, pixels: Rect, record: impl FnOnce(&mut Ui<'_>)) {
        let Self { fonts, scale, .. } = *self;
        self.list.inset(pixels, |list| {
            record(&mut Ui { list, fonts, scale, width: pixels.width() / scale, height: pixels.height() / scale });
        });
    }

    /// Makes what follows cover the text so far. Within a plane, text lies over every panel.
    pub fn next_plane(&mut self) {
        self.list.next_plane();
    }

    /// The points that cover a rectangle of pixels.
    pub fn points_over(&self, pixels: Rect) -> Rect {
        let floor = |pixel: i32| pixel.div_euclid(self.scale);
        let ceiling = |pixel: i32| floor(pixel + self.scale - 1);
        Rect {
            left: floor(pixels.left),
            top: floor(pixels.top),
            right: ceiling(pixels.right),
            bottom: ceiling(pixels.bottom),
        }
    }

    pub fn sprite(&mut self, x: i32, y: i32, sprite: &Sprite, palette: &Palette) {
        self.scaled_sprite(Vec2::int(x, y), Fixed::ONE, sprite, palette);
    }

    /// With so many `points` to a texel.
    pub fn scaled_sprite(&mut self, corner: Vec2, points: Fixed, sprite: &Sprite, palette: &Palette) {
        let scale = Fixed::int(self.scale);
        self.list.sprite(sprite, palette, &Placement::new(corner * scale, points * scale));
    }

    /// An upright rectangle.
    pub fn fill(&mut self, rect: Rect, paint: Paint) {
        self.slab(rect, 0, paint);
    }

    /// A rectangle whose top leans `lean` points to the right. It steps a point at a time, like the text.
    #[inline(never)]
    pub fn slab(&mut self, rect: Rect, lean: i32, paint: Paint) {
        self.slab_by_rows(rect, lean, |_| paint);
    }

    /// A [`slab`](Self::slab) with a paint for each row of points, counted from 0 at its top.
    pub fn slab_by_rows(&mut self, rect: Rect, lean: i32, paint: impl Fn(i32) -> Paint) {
        for y in rect.top..rect.bottom {
            // The lean is taken at the middle of the row, so heights are counted in half points.
            let above_foot = 2 * (rect.bottom - y) - 1;
            let left = rect.left + lean * above_foot / (2 * rect.height());
            let pixels = Rect::new(left * self.scale, y * self.scale, rect.width() * self.scale, self.scale);
            self.list.rect(pixels, paint(y - rect.top));
        }
    }

    /// Darkens the whole picture.
    pub fn dim(&mut self, opacity: Fixed) {
        self.list.rect(Rect::EVERYTHING, Paint::glass(NIGHT, opacity));
    }
}
