//! The x-ray's page of the lab: the mode, the playhead, and notes on what is shown. Sizes are in points.

use super::overdraw::{HOTTEST, heat};
use super::{Xray, XrayMode};
use crate::math::Fixed;
use crate::raster::{Paint, Rect};
use crate::scene::ui::{Align, Ink, LINE_HEIGHT, MenuRow, ScrollList, TableColumn, TextSize, Ui};
use crate::tools::lab::widgets::{draw_note, draw_slider, last_line_top};
use crate::tools::small;

const LABEL_COLUMN: TableColumn = TableColumn::left(10, 90);
const VALUE_COLUMN: TableColumn = TableColumn::right(6, 34);
const WIDEST_SWATCH: i32 = 16;

impl XrayMode {
    fn name(self) -> &'static str {
        match self {
            Self::Drawing => "drawing",
            Self::Overdraw => "overdraw",
            Self::Depth => "depth",
        }
    }

    fn about(self) -> &'static str {
        match self {
            Self::Drawing => {
                "Each plane paints its rows, darkens its shadows, then paints its sprites from far to near."
            }
            Self::Overdraw => "How often painting back to front would write each pixel.",
            Self::Depth => "The distance that each row of the road sees. A jump is a crest, hiding the road behind it.",
        }
    }
}

impl Xray {
    pub fn draw_page(&self, ui: &mut Ui<'_>, menu: &ScrollList, notes: Rect) {
        for (index, line) in menu.rows(Self::LINES, TextSize::Small) {
            if index == Self::SLIDER_LINE {
                self.draw_playhead(ui, line);
            } else {
                ui.menu_choice(line, "show", self.mode.name());
            }
        }

        let y = last_line_top(notes);
        draw_note(ui, Rect { bottom: y, ..notes }, self.mode.about());
        match self.mode {
            XrayMode::Drawing => {
                if let Some(latest) = self.shown_steps().last() {
                    ui.text(notes.left, y, small(Ink::Yellow, Align::Left), latest);
                }
            }
            XrayMode::Overdraw => {
                let mean = self.mean_overdraw;
                let taken = ui.text(notes.right, y, small(Ink::Yellow, Align::Right), format_args!("mean {mean:.2}"));
                draw_heat_legend(ui, notes.left, y, notes.width() - taken);
            }
            XrayMode::Depth => {}
        }
    }

    fn draw_playhead(&self, ui: &mut Ui<'_>, line: MenuRow) {
        let shown = self.shown_steps().len();
        let all = self.steps.len().max(1);
        ui.menu_bar(line);
        ui.table_cell(line, LABEL_COLUMN, Ink::Grey, "step");
        ui.table_cell(line, VALUE_COLUMN, Ink::Yellow, shown);
        draw_slider(ui, line, Fixed::ratio(shown as i64, all as i64));
    }
}

/// A swatch for each count, in `room` points from `left` on.
fn draw_heat_legend(ui: &mut Ui<'_>, left: i32, y: i32, room: i32) {
    let width = WIDEST_SWATCH.min(room / HOTTEST as i32 - 1);
    let mut x = left;
    for count in 1..=HOTTEST {
        ui.fill(Rect::new(x, y - 2, width, LINE_HEIGHT), Paint::Solid(heat(count)));
        ui.text(x + width / 2, y, small(Ink::White, Align::Centre), count);
        x += width + 1;
    }
}
