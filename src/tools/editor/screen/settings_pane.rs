//! The pane of settings: those of the mode, in groups under headings.

use std::fmt::Display;

use super::shortcuts::Shortcut;
use super::{CHOSEN, RULE, text_top};
use crate::math::Fixed;
use crate::raster::{Paint, Rect};
use crate::scene::ui::{Align, Ink, NIGHT, TextBox, TextSize, Ui};
use crate::tools::editor::command::EditorCommand;
use crate::tools::editor::mode::Mode;
use crate::tools::editor::settings::{Setting, TrackPage};
use crate::tools::editor::{Editor, plan};
use crate::tools::small;
use crate::world::track::ZoneChoice;

/// The road's settings and their two headings, which are the most of any mode.
const LINES: i32 = (TrackPage::LINES + Setting::OF_POINT.len() + 2) as i32;
const MOST_LINE_HEIGHT: i32 = 18;
const HEADING_MARGIN: i32 = 4;
/// A narrower heading has no room to spell out its key.
const ROOM_FOR_MORE: i32 = 160;
/// From the left of a line to the middle of its key, and to its label. A wide key pushes the label on, to leave a gap.
const KEY_MIDDLE: i32 = 8;
const LABEL_INSET: i32 = 16;
const KEY_GAP: i32 = 4;
/// A value's field takes half of its line, and at least this much.
const LEAST_FIELD_WIDTH: i32 = 72;
/// What an arrow takes at one end of a field, with the space round it.
const ARROW_ROOM: i32 = 7;
const ARROW_LENGTH: i32 = 4;
const GALLERY_WIDTH: i32 = 60;
const GALLERY: Shortcut = Shortcut { key: "G", does: "Gallery", command: EditorCommand::OpenGallery };
const TRACING_ADVICE: &str =
    "Lay a map under the plan. Drag its corners until the scale at the bottom left is right. Then press N, and draw.";

/// What is left of the pane, which is given out from the top.
struct Lines {
    rest: Rect,
    height: i32,
}

impl Lines {
    fn take(&mut self) -> Rect {
        let line = Rect { bottom: self.rest.top + self.height, ..self.rest };
        self.rest.top = line.bottom;
        line
    }
}

impl Editor {
    pub(super) fn draw_settings(&mut self, ui: &mut Ui<'_>) {
        let pane = self.panes.settings;
        let lines = Lines { rest: pane, height: (pane.height() / LINES).min(MOST_LINE_HEIGHT) };
        match self.mode {
            Mode::Road => self.draw_road_settings(ui, lines),
            Mode::Dress => self.draw_dress_settings(ui, lines),
            Mode::Trace => self.draw_trace_settings(ui, lines),
        }
    }

    fn draw_road_settings(&mut self, ui: &mut Ui<'_>, mut lines: Lines) {
        self.draw_track_heading(ui, lines.take());
        self.draw_group(ui, &mut lines, &self.page.settings());
        self.draw_point_heading(ui, lines.take());
        self.draw_group(ui, &mut lines, &Setting::OF_POINT);
    }

    fn draw_dress_settings(&mut self, ui: &mut Ui<'_>, mut lines: Lines) {
        draw_heading(ui, lines.take(), "TRACK");
        self.draw_group(ui, &mut lines, &Setting::OF_LOOKS);

        self.draw_point_heading(ui, lines.take());
        self.draw_setting(ui, lines.take(), Setting::Zone);
        let about = match self.zone_at_selected() {
            ZoneChoice::Auto => "as the theme likes",
            ZoneChoice::Number(number) => self.catalogue.about_zone(number),
        };
        let line = lines.take();
        let room = line.width() - 2 * HEADING_MARGIN;
        ui.fitted_text(line.right - HEADING_MARGIN, text_top(line), room, small(Ink::Green, Align::Right), about);

        match self.selected_picture {
            Some(index) => draw_heading(ui, lines.take(), format_args!("PICTURE {}", index + 1)),
            None => draw_heading(ui, lines.take(), "NEXT PICTURE"),
        }
        self.draw_group(ui, &mut lines, &Setting::OF_PICTURE);
        self.draw_picture_in_hand(ui, lines);
    }

    /// In the rest of the pane, beside the way to the gallery. A click on it goes there too.
    fn draw_picture_in_hand(&mut self, ui: &mut Ui<'_>, Lines { rest, height }: Lines) {
        let button = Rect::new(rest.left + 2, rest.top.midpoint(rest.bottom) - height / 2, GALLERY_WIDTH, height);
        self.draw_shortcut(ui, button, GALLERY);
        let frame = Rect { left: button.right + 2, top: rest.top + 2, right: rest.right - 2, bottom: rest.bottom - 2 };
        self.add_hotspot(frame, GALLERY.command);
        if let Some(name) = self.picture_in_hand() {
            self.draw_thumbnail(ui, frame, name);
        }
    }

    fn draw_trace_settings(&mut self, ui: &mut Ui<'_>, mut lines: Lines) {
        draw_heading(ui, lines.take(), "TRACING");
        self.draw_group(ui, &mut lines, &Setting::OF_TRACING);
        let line = lines.take();
        self.draw_shortcut(ui, Rect { left: line.left + 2, right: line.left + 2 + GALLERY_WIDTH, ..line }, GALLERY);
        let rest = lines.rest;
        let width = rest.width() - 2 * HEADING_MARGIN;
        let advice = TextBox { x: rest.left + HEADING_MARGIN, top: rest.top + lines.height, width, most_lines: 8 };
        ui.wrapped_text(advice, small(Ink::Grey, Align::Left), TRACING_ADVICE);
    }

    fn draw_group(&mut self, ui: &mut Ui<'_>, lines: &mut Lines, settings: &[Setting]) {
        for &setting in settings {
            self.draw_setting(ui, lines.take(), setting);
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
        // They are set from right to left, and read "X more Shift back".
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
        let key = setting.key().label();
        ui.text(line.left + KEY_MIDDLE, y, small(Ink::Yellow, Align::Centre), key);
        let key_end = KEY_MIDDLE + ui.text_width(TextSize::Small, key) / 2;
        let label_inset = LABEL_INSET.max(key_end + KEY_GAP);
        ui.text(line.left + label_inset, y, small(Ink::Grey, Align::Left), setting.label());
        let room = field.width() - 2 * ARROW_ROOM;
        ui.fitted_text(middle, y, room, small(Ink::White, Align::Centre), self.value_of(setting));
        if setting != Setting::Name {
            draw_arrow(ui, [field.left + 2, y + 3], -1, is_back_lit);
            draw_arrow(ui, [field.right - 3, y + 3], 1, is_forward_lit);
        }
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
