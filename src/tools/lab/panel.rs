//! The lab's panel, in the top left corner: tabs, then the page's lines, then its notes. Sizes are in points.

use super::widgets::NOTES_MARGIN;
use super::{Lab, LabPage, Timing, dials};
use crate::math::fx;
use crate::raster::{DrawList, Paint, Rect};
use crate::road::{Constants, Row};
use crate::scene::ui::{Fonts, HIGHLIGHT, KEY_HINTS_HEIGHT, LINE_HEIGHT, MenuRow, NIGHT, TextSize, Ui};

/// Unless the picture is narrower.
const PANEL_WIDTH: i32 = 196;
const TABS_HEIGHT: i32 = 16;
/// Where the tabs meet, in hundredths of the panel. A longer name has more room.
const TAB_EDGES: [i32; LabPage::ALL.len() + 1] = [0, 25, 53, 77, 100];
const NOTES_HEIGHT: i32 = 5 * LINE_HEIGHT + 2;
/// The notes are set this far below the top of their room.
const NOTES_DROP: i32 = 2;
/// Above the lines, and below them.
const TOP_GAP: i32 = 2;
const BOTTOM_GAP: i32 = 4;
const SCROLL_BAR_WIDTH: i32 = 2;

/// What the lab reports on.
pub struct Readings<'a> {
    pub constants: &'a Constants,
    /// The rows of road in the frame that the lab is drawn over.
    pub road: &'a [Row],
    pub timing: &'a Timing,
}

impl Lab {
    pub(super) fn width(&self) -> i32 {
        self.picture_width.unwrap_or(PANEL_WIDTH).min(PANEL_WIDTH)
    }

    fn tab(&self, page: LabPage) -> Rect {
        let edge = |index: usize| self.width() * TAB_EDGES[index] / 100;
        Rect { left: edge(page as usize), top: 0, right: edge(page as usize + 1), bottom: TABS_HEIGHT }
    }

    /// The page whose tab is at a point.
    pub(super) fn tab_at(&self, [x, y]: [i32; 2]) -> Option<LabPage> {
        LabPage::ALL.into_iter().find(|&page| self.tab(page).intersection(Rect::new(x, y, 1, 1)).is_some())
    }

    /// Records the panel over the frame that is in `list`, or over its x-ray.
    pub fn draw_over(&mut self, list: &mut DrawList, fonts: &Fonts, readings: &Readings<'_>) {
        if self.freezes() {
            self.xray.examine(list, readings.road, fonts);
        }
        let ui = &mut Ui::over(list, fonts);
        self.picture_width = Some(ui.width);
        let lines = self.lay_out_lines(ui.height);
        let bottom = (lines.bottom + BOTTOM_GAP + NOTES_HEIGHT).min(ui.height - KEY_HINTS_HEIGHT);
        let panel = Rect::new(0, 0, self.width(), bottom);
        let notes = Rect {
            left: NOTES_MARGIN,
            top: lines.bottom + BOTTOM_GAP + NOTES_DROP,
            right: panel.right - NOTES_MARGIN,
            bottom: bottom + NOTES_DROP,
        };

        ui.fill(panel, Paint::glass(NIGHT, fx!(0.82)));
        self.draw_tabs(ui);
        match self.page {
            LabPage::Constants => dials::draw(ui, self.menu(), notes, readings.constants),
            LabPage::Presets => self.presets.draw(ui, self.menu(), notes, readings.constants),
            LabPage::Xray => self.xray.draw_page(ui, self.menu(), notes),
            LabPage::Timing => readings.timing.draw(ui, lines, notes),
        }
        self.draw_scroll_bar(ui, lines);
        self.draw_key_hints(ui);
    }

    /// Gives the page as many lines as it has, or as fit in a frame of this height. Returns the room that they take.
    fn lay_out_lines(&mut self, frame_height: i32) -> Rect {
        let room = frame_height - TABS_HEIGHT - TOP_GAP - BOTTOM_GAP - NOTES_HEIGHT - KEY_HINTS_HEIGHT;
        let fitting = (room / LINE_HEIGHT).max(1);
        let shown =
            if self.page == LabPage::Timing { Timing::lines(fitting) } else { fitting.min(self.line_count() as i32) };
        let lines = Rect::new(0, TABS_HEIGHT + TOP_GAP, self.width(), shown * LINE_HEIGHT);
        self.menu_mut().cursor = self.cursor();
        self.menu_mut().lay_out(lines, LINE_HEIGHT);
        lines
    }

    fn draw_tabs(&self, ui: &mut Ui<'_>) {
        for page in LabPage::ALL {
            let name = match page {
                LabPage::Constants => "Tweak",
                LabPage::Presets if self.width() < PANEL_WIDTH => "Preset",
                LabPage::Presets => "Presets",
                LabPage::Xray => "X-ray",
                LabPage::Timing => "Times",
            };
            let rect = Rect { top: 1, bottom: TABS_HEIGHT - 2, ..self.tab(page) };
            ui.menu_button(MenuRow { rect, size: TextSize::Small, chosen: page == self.page }, name);
        }
    }

    /// Beside the `lines`, if the page has more than are shown.
    fn draw_scroll_bar(&self, ui: &mut Ui<'_>, lines: Rect) {
        let count = self.line_count();
        let in_sight = self.menu().in_sight();
        if count <= in_sight.len() {
            return;
        }
        let y_of = |line: usize| lines.top + lines.height() * line as i32 / count as i32;
        let left = lines.right - SCROLL_BAR_WIDTH;
        let thumb = Rect { left, top: y_of(in_sight.start), right: lines.right, bottom: y_of(in_sight.end) };
        ui.fill(thumb, Paint::Solid(HIGHLIGHT));
    }

    fn draw_key_hints(&self, ui: &mut Ui<'_>) {
        if self.is_naming() {
            return ui.key_hints(&[("Enter", "Save"), ("Esc", "Cancel")]);
        }
        let [first, second, third] = match self.page {
            LabPage::Constants => [("←→", "Change"), ("Del", "Reset"), ("PgDn", "Next group")],
            LabPage::Presets => [("Enter", "Load"), ("WASD", "Drive"), ("P", "Pause")],
            LabPage::Xray => [("←→", "Change"), ("Enter", "Play"), ("↑↓", "Move")],
            LabPage::Timing => [("WASD", "Drive"), ("P", "Pause"), ("V", "Camera")],
        };
        let screenshot = ("F12", "Screenshot");
        ui.key_hints(&[("F1", "Close"), ("Tab", "Page"), first, second, third, screenshot, ("Shift", "Ten steps")]);
    }
}
