//! What screens are built from: panels, pages, gauges and the key hints.

use std::fmt::Display;

use super::{Align, Ink, NIGHT, Style, TRIM, TextSize, Ui};
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rect, Rgb};

/// Of the bar of key hints along the bottom, in points.
pub const KEY_HINTS_HEIGHT: i32 = 15;
/// Of the mark of a nemesis, in points.
pub const SKULL_WIDTH: i32 = 7;
/// Points from a key to what it does, and from that to the next key.
const GAP_AFTER_KEY: i32 = 4;
const GAP_BETWEEN_HINTS: i32 = 12;

impl Ui<'_> {
    /// A bar that is `share` full.
    pub fn gauge(&mut self, rect: Rect, share: Fixed) {
        const LEAN: i32 = 2;
        const EMPTY: Rgb = Rgb::new(0x48_4868);
        let filled = (share.clamp(Fixed::ZERO, Fixed::ONE) * rect.width()).round();
        self.slab(rect, LEAN, Paint::Solid(EMPTY));
        self.slab(Rect { right: rect.left + filled, ..rect }, LEAN, TRIM);
    }

    /// Dark glass with a bright rule above and below.
    pub fn panel(&mut self, rect: Rect) {
        const RULE: i32 = 2;
        self.fill(rect, Paint::glass(NIGHT, fx!(0.82)));
        self.fill(Rect::new(rect.left, rect.top - RULE, rect.width(), RULE), TRIM);
        self.fill(Rect::new(rect.left, rect.bottom, rect.width(), RULE), TRIM);
    }

    /// A panel in the middle of the picture, or as near to `left` as it fits, with a heading. Returns the room below.
    pub fn page(&mut self, left: Option<i32>, [width, height]: [i32; 2], heading: &str) -> Rect {
        /// Points that stay free round the panel, and inside its sides.
        const MARGIN: i32 = 4;
        const PADDING: i32 = 6;
        /// Points from the top of the panel.
        const HEADING_TOP: i32 = 7;
        const BODY_TOP: i32 = 27;

        let free_height = self.height - KEY_HINTS_HEIGHT;
        let width = width.min(self.width - 2 * MARGIN);
        let height = height.min(free_height - 2 * MARGIN - 1);
        let centred = (self.width - width) / 2;
        let left = left.map_or(centred, |left| left.min(centred));
        let rect = Rect::new(left, (free_height - height) / 2, width, height);
        self.panel(rect);

        let style = Style(TextSize::Medium, Ink::Gold, Align::Centre);
        self.fitted_text(left + width / 2, rect.top + HEADING_TOP, width - 2 * PADDING, style, heading);
        Rect {
            left: left + PADDING,
            top: rect.top + BODY_TOP,
            right: rect.right - PADDING,
            bottom: rect.bottom - MARGIN,
        }
    }

    /// A chequered flag, with squares of this `side`.
    pub fn chequers(&mut self, rect: Rect, side: i32) {
        for row in 0..rect.height() / side {
            for column in (row % 2..rect.width() / side).step_by(2) {
                let square = Rect::new(rect.left + column * side, rect.top + row * side, side, side);
                self.fill(square, Paint::Solid(Rgb::WHITE));
            }
        }
    }

    /// The mark of a nemesis, as high as small text.
    pub fn skull(&mut self, left: i32, top: i32, paint: Paint) {
        const ROWS: [u8; 7] = [0b011_1110, 0b111_1111, 0b100_1001, 0b100_1001, 0b111_0111, 0b011_1110, 0b010_1010];
        for (y, row) in (top..).zip(ROWS) {
            for column in (0..SKULL_WIDTH).filter(|column| row >> column & 1 == 1) {
                self.fill(Rect::new(left + column, y, 1, 1), paint);
            }
        }
    }

    /// The bar along the bottom that shows a screen's keys, each with what it does. Those that do not fit are left
    /// out from the end.
    pub fn key_hints(&mut self, hints: &[(impl Display, &str)]) {
        let bar = Rect { top: (self.height - KEY_HINTS_HEIGHT) * self.scale, ..Rect::EVERYTHING };
        self.list.rect(bar, Paint::glass(NIGHT, fx!(0.7)));

        let mut shown = hints;
        while !shown.is_empty() && self.hints_width(shown) >= self.width {
            shown = &shown[..shown.len() - 1];
        }
        let y = self.height - (KEY_HINTS_HEIGHT + TextSize::Small.height()) / 2;
        let mut x = (self.width - self.hints_width(shown)) / 2;
        for (key, action) in shown {
            x += self.text(x, y, Style(TextSize::Small, Ink::Yellow, Align::Left), key) + GAP_AFTER_KEY;
            x += self.text(x, y, Style(TextSize::Small, Ink::White, Align::Left), action) + GAP_BETWEEN_HINTS;
        }
    }

    fn hints_width(&self, hints: &[(impl Display, &str)]) -> i32 {
        let mut width = 0;
        for (key, action) in hints {
            width += self.text_width(TextSize::Small, key) + GAP_AFTER_KEY;
            width += self.text_width(TextSize::Small, action) + GAP_BETWEEN_HINTS;
        }
        width - GAP_BETWEEN_HINTS
    }
}
