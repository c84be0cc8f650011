//! Where the editor's parts lie, in points of the screen.
//!
//! ```text
//! title
//! plan      │ preview
//!           │ settings
//! profile   │
//! keys
//! ```
//!
//! The plan and the preview can change places.

use super::camera::PlanCamera;
use crate::math::{Fixed, Vec2};
use crate::raster::{Rect, Size};
use crate::scene::ui::{LINE_HEIGHT, pixels_per_point};

pub const TITLE_HEIGHT: i32 = 15;
/// The least room that the panes are laid out in. A smaller frame shows the top left of it.
const LEAST_WIDTH: i32 = 320;
const LEAST_HEIGHT: i32 = 240;
/// From this width, the keys fit on one line below the hints for the mouse.
const ROOMY_WIDTH: i32 = 620;
/// The limits of the column on the right.
const LEAST_COLUMN_WIDTH: i32 = 136;
const MOST_COLUMN_WIDTH: i32 = 256;
/// The small pane leaves this much of its column to the settings.
const SETTINGS_ROOM: i32 = 155;
/// The rule between two panes.
const GAP: i32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panes {
    pub pixels_per_point: i32,
    /// Whether the preview has the large pane, and the plan the small.
    pub is_swapped: bool,
    pub title: Rect,
    pub plan: Rect,
    pub preview: Rect,
    pub profile: Rect,
    pub settings: Rect,
    pub keys: Rect,
}

impl Default for Panes {
    fn default() -> Self {
        Self::new(Size { width: 640, height: 360 })
    }
}

impl Panes {
    /// For a frame of this size, with the plan in the large pane.
    pub fn new(frame: Size) -> Self {
        let pixels_per_point = pixels_per_point(frame);
        let width = (i32::from(frame.width) / pixels_per_point).max(LEAST_WIDTH);
        let height = (i32::from(frame.height) / pixels_per_point).max(LEAST_HEIGHT);

        let title = Rect::new(0, 0, width, TITLE_HEIGHT);
        let key_lines = if width < ROOMY_WIDTH { 3 } else { 2 };
        let keys = Rect { top: height - 3 - LINE_HEIGHT * key_lines, bottom: height, ..title };
        let floor = keys.top - GAP;

        let column_width = (width * 7 / 20).clamp(LEAST_COLUMN_WIDTH, MOST_COLUMN_WIDTH);
        let preview_height = (column_width * 9 / 16).min(keys.top - title.bottom - SETTINGS_ROOM);
        let preview = Rect::new(width - column_width, title.bottom, column_width, preview_height);
        let settings = Rect { top: preview.bottom + GAP, bottom: floor, ..preview };

        let profile = Rect { left: 0, top: floor - height / 8, right: preview.left - GAP, bottom: floor };
        let plan = Rect { top: title.bottom, bottom: profile.top - GAP, ..profile };
        Self { pixels_per_point, is_swapped: false, title, plan, preview, profile, settings, keys }
    }

    pub fn swapped(self) -> Self {
        Self { is_swapped: !self.is_swapped, plan: self.preview, preview: self.plan, ..self }
    }

    /// The same arrangement, for a frame of this size.
    pub fn resized(self, frame: Size) -> Self {
        let panes = Self::new(frame);
        if self.is_swapped { panes.swapped() } else { panes }
    }

    /// The larger of the plan and the preview.
    pub fn large(&self) -> Rect {
        if self.is_swapped { self.preview } else { self.plan }
    }

    pub fn plan_camera(&self) -> PlanCamera {
        PlanCamera::new(self.in_pixels(self.plan), self.pixels_per_point)
    }

    pub fn in_pixels(&self, rect: Rect) -> Rect {
        let scale = self.pixels_per_point;
        Rect { left: rect.left * scale, top: rect.top * scale, right: rect.right * scale, bottom: rect.bottom * scale }
    }

    pub fn in_points(&self, pixel: Vec2) -> Vec2 {
        let scale = Fixed::int(self.pixels_per_point);
        Vec2::new(pixel.x / scale, pixel.y / scale)
    }
}
