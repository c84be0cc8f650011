//! Where the editor's parts lie, in points.
//!
//! ```text
//! title
//! plan      │ view
//!           │ settings
//! profile   │
//! keys
//! ```
//!
//! The plan and the view can change places. The plan is drawn first and unclipped; the backdrop then covers the rest.

use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Paint, Rect, Rgb, Size};
use crate::scene::ui::NIGHT;

/// The least room that the parts are laid out in. A smaller frame shows the top left of it.
const LEAST: [i32; 2] = [320, 240];
/// From this width, the keys fit on one line.
const WIDE: i32 = 620;
pub const LINE: i32 = 11;
pub const RULE: Rgb = Rgb::new(0x3C_3870);
pub const WELL: Rgb = Rgb::new(0x0C_0A20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Pixels a point.
    pub point: i32,
    /// Whether the view has the large window, and the plan the small.
    pub is_swapped: bool,
    pub title: Rect,
    pub plan: Rect,
    pub view: Rect,
    pub profile: Rect,
    pub settings: Rect,
    pub keys: Rect,
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(Size { width: 640, height: 360 }, 640, false)
    }
}

impl Layout {
    /// For a frame that is `points` wide.
    pub fn new(size: Size, points: i32, is_swapped: bool) -> Self {
        let point = i32::from(size.width) / points;
        let (width, height) = (points.max(LEAST[0]), (i32::from(size.height) / point).max(LEAST[1]));
        let side = (width * 7 / 20).clamp(136, 256);
        let title = Rect::new(0, 0, width, 15);
        let keys = Rect { top: height - 3 - LINE * if width < WIDE { 3 } else { 2 }, bottom: height, ..title };
        let small = Rect::new(width - side, title.bottom, side, (side * 9 / 16).min(keys.top - title.bottom - 122));
        let profile = Rect { left: 0, top: keys.top - 1 - height / 8, right: small.left - 1, bottom: keys.top - 1 };
        let large = Rect { top: title.bottom, bottom: profile.top - 1, ..profile };
        let settings = Rect { top: small.bottom + 1, bottom: profile.bottom, ..small };
        let [plan, view] = if is_swapped { [small, large] } else { [large, small] };
        Self { point, is_swapped, title, plan, view, profile, settings, keys }
    }

    pub fn swapped(self) -> Self {
        Self { is_swapped: !self.is_swapped, plan: self.view, view: self.plan, ..self }
    }

    /// The larger of the plan and the view.
    pub fn stage(&self) -> Rect {
        if self.is_swapped { self.view } else { self.plan }
    }

    pub fn pixels(&self, rect: Rect) -> Rect {
        let [left, top, right, bottom] = [rect.left, rect.top, rect.right, rect.bottom].map(|side| side * self.point);
        Rect { left, top, right, bottom }
    }

    pub fn points(&self, pixel: Vec2) -> Vec2 {
        Vec2::new(pixel.x / Fixed::int(self.point), pixel.y / Fixed::int(self.point))
    }

    /// Paints all but the plan.
    pub fn draw_backdrop(&self, list: &mut DrawList) {
        let (plan, all) = (self.pixels(self.plan), Rect::of(list.size()));
        let beside = [Rect { left: 0, right: plan.left, ..plan }, Rect { left: plan.right, right: all.right, ..plan }];
        for rect in [Rect { bottom: plan.top, ..all }, Rect { top: plan.bottom, ..all }].into_iter().chain(beside) {
            list.rect(rect, Paint::Solid(RULE));
        }
        let [title, keys] = [self.title, self.keys].map(|bar| Rect { right: all.right, ..self.pixels(bar) });
        for rect in [title, self.pixels(self.settings), Rect { bottom: all.bottom, ..keys }] {
            list.rect(rect, Paint::Solid(NIGHT));
        }
        for rect in [self.view, self.profile] {
            list.rect(self.pixels(rect), Paint::Solid(WELL));
        }
    }
}
