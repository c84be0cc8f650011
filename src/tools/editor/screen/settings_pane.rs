//! The pane of settings: those of the track, then those of the selected point, each group under a heading.

use std::fmt::Display;

use super::{CHOSEN, RULE, text_top};
use crate::math::Fixed;
use crate::raster::{Paint, Rect};
use crate::scene::ui::{Align, Ink, NIGHT, Ui};
use crate::tools::editor::command::EditorCommand;
use crate::tools::editor::settings::{Setting, TrackPage};
use crate::tools::editor::{Editor, plan};
use crate::tools::small;

/// The settings and the two headings.
const LINES: i32 = (TrackPage::LINES + Setting::OF_POINT.len() + 2) as i32;
const MOST_LINE_HEIGHT: i32 = 18;
const HEADING_MARGIN: i32 = 4;
/// A narrower heading has no room to spell out its key.
const ROOM_FOR_MORE: i32 = 160;
/// A value's field takes half of its line, and at least this much.
const LEAST_FIELD_WIDTH: i32 = 72;
/// What an arrow takes at one end of a field, with the space round it.
const ARROW_ROOM: i32 = 7;
const ARROW_LENGTH: i32 = 4;

impl Editor {
    pub(super) fn draw_settings(&mut self, ui: &mut Ui<'_>) {
        let pane = self.panes.settings;
        let line_height = (pane.height() / LINES).min(MOST_LINE_HEIGHT);
        let mut top = pane.top;
        let mut next_line = || {
            top += line_height;
            Rect { top: top - line_height, bottom: top, ..pane }
        };

        self.draw_track_heading(ui, next_line());
        for setting in self.page.settings() {
            self.draw_setting(ui, next_line(), setting);
        }
        self.draw_point_heading(ui, next_line());
        for setting in Setting::OF_POINT {
            self.draw_setting(ui, next_line(), setting);
        }
    }

    /// A click on it turns the page.
    fn draw_track_heading(&mut self, ui: &mut Ui<'_>, line: Rect) {
        let is_lit = self.add_hotspot(line, EditorCommand::TurnPage);
        draw_heading(ui, line, "TRACK");
        let y = text_top(line);
        let mut right = line.right - HEADING_MARGIN;
        let more = if line.width() < ROOM_FOR_MORE { " +4" } else { " more" };
        let more_ink = if is_lit { Ink::White } else { Ink::Grey };
        for (words, ink) in [(" back", Ink::Grey), (" Shift", Ink::Yellow), (more, more_ink), ("X", Ink::Yellow)] {
            right -= ui.text(right, y, small(ink, Align::Right), words);
        }
    }

    fn draw_point_heading(&self, ui: &mut Ui<'_>, line: Rect) {
        if self.draft.points.is_empty() {
            draw_heading(ui, line, "POINT");
        } else {
            draw_heading(ui, line, format_args!("POINT {}", self.selected + 1));
        }
        ui.text(line.right - HEADING_MARGIN, text_top(line), small(Ink::Yellow, Align::Right), "← →");
    }

    /// Its key, its label and its value. A click on the value's left half steps it back, and on the right forward.
    fn draw_setting(&mut self, ui: &mut Ui<'_>, line: Rect, setting: Setting) {
        let field_width = (line.width() / 2).max(LEAST_FIELD_WIDTH);
        let field = Rect { left: line.right - field_width, right: line.right - 1, ..line };
        let middle = field.left.midpoint(field.right);
        let back = EditorCommand::Change { setting, step: -1 };
        let forward = EditorCommand::Change { setting, step: 1 };
        let is_back_lit = self.add_hotspot(Rect { right: middle, ..field }, back);
        let is_forward_lit = self.add_hotspot(Rect { left: middle, ..field }, forward);
        if is_back_lit || is_forward_lit {
            ui.fill(line, Paint::Solid(RULE.mix(NIGHT, Fixed::HALF)));
        }

        let y = text_top(line);
        ui.text(line.left + 8, y, small(Ink::Yellow, Align::Centre), setting.key().label());
        ui.text(line.left + 16, y, small(Ink::Grey, Align::Left), setting.label());
        let room = field.width() - 2 * ARROW_ROOM;
        ui.fitted_text(middle, y, room, small(Ink::White, Align::Centre), self.value_of(setting));
        draw_arrow(ui, [field.left + 2, y + 3], -1, is_back_lit);
        draw_arrow(ui, [field.right - 3, y + 3], 1, is_forward_lit);
    }
}

fn draw_heading(ui: &mut Ui<'_>, line: Rect, heading: impl Display) {
    // Only a tall line can spare a point to set it off from the next.
    let gap = line.height() / 14;
    ui.fill(Rect { bottom: line.bottom - gap, ..line }, Paint::Solid(RULE));
    ui.text(line.left + HEADING_MARGIN, text_top(line), small(Ink::White, Align::Left), heading);
}

/// A triangle with its tip at `x` and `y`. It points left for a `direction` of -1, and right for 1.
fn draw_arrow(ui: &mut Ui<'_>, [x, y]: [i32; 2], direction: i32, is_lit: bool) {
    let colour = if is_lit { CHOSEN } else { plan::TUNNEL };
    for from_tip in 0..ARROW_LENGTH {
        let column = Rect::new(x - from_tip * direction, y - from_tip, 1, 2 * from_tip + 1);
        ui.fill(column, Paint::Solid(colour));
    }
}
