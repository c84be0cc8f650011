//! The dark plates that all of the HUD stands on, and where each one goes.
//!
//! Plates hang from the top in three columns. One that would touch what is there already, be that another plate or
//! the mirror, hangs below it. So no size of picture needs a layout of its own.
//!
//! ```text
//!   ██████▛   ┌──────────┐   ▟█████
//!   ████▛     │  mirror  │     ▟███
//!             └──────────┘
//!                ▟████▛
//! ```

use std::fmt::Display;

use crate::math::Fixed;
use crate::raster::Rect;
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Align, HudForm, Ink, KEY_HINTS_HEIGHT, PLATE, Style, TRIM, TextSize, Ui};

/// More than the HUD ever has at once.
const MOST_COVERED: usize = 24;
/// A plate leans a point for this many of its height, like the larger letters, up to a limit.
const RISE_FOR_A_LEAN: i32 = 5;
const MOST_LEAN: i32 = 5;
/// Points beyond the side of the picture at which a plate is out of sight.
const HIDDEN_BY: i32 = 8;
/// Points between a label and its value.
pub const SPACE: i32 = 4;

/// In points.
#[derive(Clone, Copy)]
struct Spacing {
    /// From the edge of the picture to the first plate below it, and to the words beside it.
    margin: i32,
    /// From a plate's edge to its words, and from one plate to the next.
    padding: i32,
    gap: i32,
}

const ROOMY: Spacing = Spacing { margin: 5, padding: 2, gap: 3 };
const TIGHT: Spacing = Spacing { margin: 2, padding: 2, gap: 2 };

/// The parts of a picture that are taken, in points.
#[derive(Clone, Copy, Default)]
pub struct Covered {
    rects: [Option<Rect>; MOST_COVERED],
}

impl Covered {
    pub fn add(&mut self, rect: Rect) {
        if let Some(free) = self.rects.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(rect);
        }
    }

    pub fn rects(&self) -> impl Iterator<Item = Rect> {
        self.rects.iter().map_while(|&rect| rect)
    }
}

/// One frame's HUD, as far as it has been recorded.
pub struct Plates<'u, 'a> {
    pub ui: &'u mut Ui<'a>,
    pub is_compact: bool,
    pub covered: Covered,
    spacing: Spacing,
    /// Where each column's next plate may start, from left to right.
    column_tops: [i32; 3],
}

impl<'u, 'a> Plates<'u, 'a> {
    pub fn new(ui: &'u mut Ui<'a>, form: HudForm, covered: Covered) -> Self {
        let is_compact = form == HudForm::Compact;
        let spacing = if is_compact { TIGHT } else { ROOMY };
        Self { ui, is_compact, covered, spacing, column_tops: [spacing.margin; 3] }
    }

    /// The HUD ends here, so that a screen's key hints never cover it.
    pub fn foot(&self) -> i32 {
        self.ui.height - KEY_HINTS_HEIGHT - self.spacing.gap
    }

    /// `size`, or in the compact form the next size down.
    pub fn sized(&self, size: TextSize) -> TextSize {
        if self.is_compact { size.smaller() } else { size }
    }

    /// Hangs a plate with room for so many points in a column. Returns that room.
    pub fn hang(&mut self, column: Align, width: i32, height: i32) -> Rect {
        let left = self.left_in(column, width);
        let mut top = self.column_tops[column as usize];
        loop {
            let room = Rect::new(left, top + self.spacing.padding, width, height);
            let Some(other) = self.in_the_way(room, column) else {
                self.column_tops[column as usize] = room.bottom + self.spacing.padding + self.spacing.gap;
                self.lay(room, column);
                return room;
            };
            top = other.bottom + self.spacing.gap;
        }
    }

    /// Hangs a plate at the right that has slid in by this share, and keeps its place even while it is out of sight.
    /// Returns its room, if it shows. A large mirror can push it down onto the dial, and then it does not.
    pub fn slide_in(&mut self, width: i32, height: i32, share: Fixed) -> Option<Rect> {
        let Spacing { padding, gap, .. } = self.spacing;
        let top = self.column_tops[Right as usize] + padding;
        self.column_tops[Right as usize] = top + height + padding + gap;
        let home = Rect::new(self.left_in(Right, width), top, width, height);
        if share == Fixed::ZERO || self.in_the_way(home, Right).is_some() {
            return None;
        }
        let left = Fixed::int(self.ui.width + HIDDEN_BY).lerp(Fixed::int(home.left), share).round();
        let room = Rect::new(left, top, width, height);
        self.lay(room, Right);
        Some(room)
    }

    /// What a plate round `room` would touch.
    pub fn in_the_way(&self, room: Rect, column: Align) -> Option<Rect> {
        let plate = self.plate_round(room, column);
        self.covered.rects().find(|other| other.intersection(plate).is_some())
    }

    /// Room for so many points at the right, whose plate would end at `bottom`.
    pub fn room_above(&self, bottom: i32, width: i32, height: i32) -> Rect {
        Rect::new(self.left_in(Right, width), bottom - self.spacing.padding - height, width, height)
    }

    /// Where a plate may end that stands over the one round `room`.
    pub fn above(&self, room: Rect) -> i32 {
        room.top - self.spacing.padding - self.spacing.gap
    }

    /// Records the plate round `room`, wherever that is.
    pub fn lay(&mut self, room: Rect, column: Align) {
        let plate = self.plate_round(room, column);
        let lean = self.lean(room);
        self.ui.slab(Rect { right: plate.right - lean, ..plate }, lean, PLATE);
        self.covered.add(plate);
    }

    /// A bright rule just under the plate round `room`, which marks the chief readings.
    pub fn underline(&mut self, room: Rect, column: Align) {
        let plate = self.plate_round(room, column);
        self.ui.fill(Rect::new(plate.left, plate.bottom, plate.width() - self.lean(room), 1), TRIM);
    }

    /// Hangs a line of text, in the column that it is aligned to. Returns its room.
    pub fn line(&mut self, Style(size, ink, column): Style, text: impl Display) -> Rect {
        let room = self.hang(column, self.ui.text_width(size, &text), size.height());
        self.ui.text(room.left, room.top, Style(size, ink, Left), text);
        room
    }

    /// The same, after a small label.
    pub fn labelled_line(&mut self, label: &str, label_ink: Ink, style: Style, value: impl Display) -> Rect {
        let Style(size, ink, column) = style;
        let label_width = self.ui.text_width(Small, label) + SPACE;
        let room = self.hang(column, label_width + self.ui.text_width(size, &value), size.height());
        self.ui.text(room.left, room.bottom - Small.height(), Style(Small, label_ink, Left), label);
        self.ui.text(room.left + label_width, room.top, Style(size, ink, Left), value);
        room
    }

    fn left_in(&self, column: Align, width: i32) -> i32 {
        match column {
            Left => self.spacing.margin,
            Centre => (self.ui.width - width) / 2,
            Right => self.ui.width - self.spacing.margin - width,
        }
    }

    fn lean(&self, room: Rect) -> i32 {
        ((room.height() + 2 * self.spacing.padding) / RISE_FOR_A_LEAN).min(MOST_LEAN)
    }

    /// The bounds of a plate. One at a side runs off the picture.
    fn plate_round(&self, room: Rect, column: Align) -> Rect {
        let Spacing { margin, padding, .. } = self.spacing;
        let lean = self.lean(room);
        let overhang = padding - 1 + lean;
        let off_the_edge = margin + lean + 1;
        Rect {
            left: room.left - if column == Left { off_the_edge } else { overhang },
            top: room.top - padding,
            right: room.right + if column == Right { off_the_edge } else { overhang },
            bottom: room.bottom + padding,
        }
    }
}
