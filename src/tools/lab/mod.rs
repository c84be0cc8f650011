//! The lab: a panel over the race, with every renderer constant live, the presets, the x-ray and the frame times.
//!
//! It changes [`Constants`] and nothing else, so it cannot change a race.

mod dials;
mod timing;
mod xray;

pub use timing::{FrameTime, Timing};

use self::xray::Xray;
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Paint, Rect};
use crate::road::{CONSTANTS, Constants, Row};
use crate::scene::Preset;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Align, Fonts, HIGHLIGHT, Ink, LINE_HEIGHT, MenuRow, NIGHT, Style, Ui};

/// In points: the panel's width, the height of its tabs, and of what it says below its rows.
const WIDTH: i32 = 196;
const TABS: i32 = 16;
const NOTES: i32 = 5 * LINE_HEIGHT + 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Constants,
    Presets,
    Xray,
    Timing,
}

const PAGES: [(Page, &str); 4] =
    [(Page::Constants, "Tweak"), (Page::Presets, "Presets"), (Page::Xray, "X-ray"), (Page::Timing, "Times")];

/// What the user does. Positions are in points.
#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// Up or down this many rows.
    Move(i32),
    /// Left or right this many steps.
    Change(i32),
    Choose,
    Reset,
    /// To a later or an earlier page.
    Turn(i32),
    Click([i32; 2]),
    /// The pointer has moved with the button down.
    Drag([i32; 2]),
}

/// What the lab needs done.
#[derive(Debug)]
pub enum Request {
    Load(Box<Preset>),
    /// The constants, as a new preset.
    Save,
}

pub struct Lab {
    page: usize,
    /// For each page, the row under the cursor and the first that is shown.
    cursors: [(usize, usize); PAGES.len()],
    pub presets: Vec<Preset>,
    xray: Xray,
    /// Where the rows were last drawn.
    rows: Rect,
    /// Whether the last click took hold of a slider.
    dragging: bool,
}

impl Default for Lab {
    fn default() -> Self {
        let rows = Rect::new(0, TABS, WIDTH, 0);
        Self { page: 0, cursors: Default::default(), presets: Vec::new(), xray: Xray::default(), rows, dragging: false }
    }
}

impl Lab {
    fn page(&self) -> Page {
        PAGES[self.page].0
    }

    /// The race stands still under the x-ray.
    pub fn freezes(&self) -> bool {
        self.page() == Page::Xray
    }

    fn count(&self) -> usize {
        match self.page() {
            Page::Constants => CONSTANTS.len(),
            Page::Presets => self.presets.len() + 1,
            Page::Xray => Xray::ROWS,
            Page::Timing => 1,
        }
    }

    pub fn command(&mut self, command: Command, constants: &mut Constants) -> Option<Request> {
        let (count, (cursor, first)) = (self.count(), self.cursors[self.page]);
        let cursor = cursor.min(count - 1);
        match (command, self.page()) {
            (Command::Move(rows), _) => {
                self.cursors[self.page].0 = (cursor as i32 + rows).rem_euclid(count as i32) as usize
            }
            (Command::Turn(pages), _) => self.page = (self.page as i32 + pages).rem_euclid(PAGES.len() as i32) as usize,
            (Command::Click([x, y]), _) => return self.click([x, y], first, constants),
            (Command::Drag([x, _]), Page::Constants) if self.dragging => {
                dials::slide(&CONSTANTS[cursor], dials::share_at(x), constants)
            }
            (Command::Drag([x, _]), Page::Xray) if self.dragging => self.xray.slide(dials::share_at(x)),
            (Command::Change(steps), Page::Constants) => dials::turn(&CONSTANTS[cursor], steps, constants),
            (Command::Reset, Page::Constants) => CONSTANTS[cursor].set(constants, CONSTANTS[cursor].default),
            (Command::Choose, Page::Presets) => {
                return Some(self.presets.get(cursor).cloned().map(Box::new).map_or(Request::Save, Request::Load));
            }
            (command, Page::Xray) => self.xray.command(command, cursor),
            _ => {}
        }
        None
    }

    fn click(&mut self, [x, y]: [i32; 2], first: usize, constants: &mut Constants) -> Option<Request> {
        self.dragging = false;
        if (0..WIDTH).contains(&x) && (0..TABS).contains(&y) {
            self.page = (x * PAGES.len() as i32 / WIDTH) as usize;
        }
        self.rows.intersection(Rect::new(x, y, 1, 1))?;
        let row = Some(first + ((y - self.rows.top) / LINE_HEIGHT) as usize).filter(|&row| row < self.count())?;
        self.cursors[self.page].0 = row;
        self.dragging = dials::is_on_slider(x)
            && (self.page() == Page::Constants || self.page() == Page::Xray && row == Xray::SLIDER);
        self.command(if self.dragging { Command::Drag([x, y]) } else { Command::Choose }, constants)
    }

    /// Moves on what plays by itself. Returns whether the picture changes.
    pub fn advance(&mut self, elapsed: std::time::Duration) -> bool {
        self.freezes() && self.xray.advance(elapsed)
    }

    /// Records the panel over the frame that is in `list`, or over its x-ray. `road` is that frame's rows of road.
    pub fn draw(
        &mut self,
        list: &mut DrawList,
        fonts: &Fonts,
        (constants, road): (&Constants, &[Row]),
        timing: &Timing,
    ) {
        if self.freezes() {
            self.xray.examine(list, road, fonts);
        }
        let mut ui = Ui::over(list, fonts);
        let (count, room) = (self.count(), (ui.height - 15 - TABS - NOTES - 6).max(LINE_HEIGHT) / LINE_HEIGHT);
        let shown = if self.page() == Page::Timing { Timing::LINES } else { count.min(room as usize) as i32 };
        self.rows = Rect::new(0, TABS + 2, WIDTH, shown * LINE_HEIGHT);
        ui.slab(Rect::new(0, 0, WIDTH, self.rows.bottom + 4 + NOTES), 0, Paint::glass(NIGHT, fx!(0.82)));
        self.draw_tabs(&mut ui);

        let (cursor, first) = &mut self.cursors[self.page];
        *cursor = (*cursor).min(count - 1);
        *first = (*first).min(*cursor).max((*cursor + 1).saturating_sub(shown as usize));
        let (cursor, first, area) = (*cursor, *first, self.rows);
        let rows = (first..count).take(shown as usize).map(|place| {
            let rect = Rect::new(0, area.top + LINE_HEIGHT * (place - first) as i32, WIDTH, LINE_HEIGHT);
            (place, MenuRow { rect, size: Small, chosen: place == cursor })
        });
        let notes = Rect::new(5, area.bottom + 6, WIDTH - 10, NOTES);
        match self.page() {
            Page::Constants => dials::draw(&mut ui, rows, &CONSTANTS[cursor], notes, constants),
            Page::Presets => self.draw_presets(&mut ui, rows, cursor, notes, constants),
            Page::Xray => self.xray.draw(&mut ui, rows, notes),
            Page::Timing => timing.draw(&mut ui, area, notes),
        }
        if count > shown as usize {
            let along = |row: usize| area.top + area.height() * row as i32 / count as i32;
            ui.slab(
                Rect { left: WIDTH - 2, top: along(first), right: WIDTH, bottom: along(first + shown as usize) },
                0,
                Paint::Solid(HIGHLIGHT),
            );
        }
        let doing = [("←→", "Change"), ("Enter", "Load"), ("←→", "Change"), ("WASD", "Drive")][self.page];
        let also = [("Del", "Reset"), ("WASD", "Drive"), ("Enter", "Play"), ("P", "Pause")][self.page];
        ui.key_hints(&[("F1", "Close"), ("Tab", "Page"), doing, also, ("F12", "Screenshot"), ("Shift", "Ten steps")]);
    }

    fn draw_tabs(&self, ui: &mut Ui<'_>) {
        let width = WIDTH / PAGES.len() as i32;
        for (place, (_, name)) in PAGES.into_iter().enumerate() {
            ui.menu_button(
                MenuRow {
                    rect: Rect::new(width * place as i32, 1, width, TABS - 3),
                    size: Small,
                    chosen: place == self.page,
                },
                name,
            );
        }
    }

    fn draw_presets(
        &self,
        ui: &mut Ui<'_>,
        rows: impl Iterator<Item = (usize, MenuRow)>,
        cursor: usize,
        notes: Rect,
        constants: &Constants,
    ) {
        for (place, row) in rows {
            ui.menu_bar(row);
            let (name, ink) = match self.presets.get(place) {
                Some(preset) => {
                    (preset.name.as_str(), if preset.constants == *constants { Ink::Green } else { Ink::Grey })
                }
                None => ("Save these constants", Ink::Yellow),
            };
            ui.table_cells(row, &[(5, WIDTH - 10, ink, &name)]);
        }
        let saving = "Writes them to a small file, to share or to edit. A preset reloads when its file is saved.";
        note(ui, notes, self.presets.get(cursor).map_or(saving, |preset| &preset.about));
    }
}

/// Sets text in the room below the rows.
fn note(ui: &mut Ui<'_>, room: Rect, text: &str) {
    let lines = (room.height() / LINE_HEIGHT) as usize;
    ui.paragraph([room.left, room.top], room.width(), lines, Style(Small, Ink::White, Align::Left), text);
}

/// A slider's track, filled to `share`.
fn slider(ui: &mut Ui<'_>, row: MenuRow, share: Fixed) {
    ui.gauge(Rect::new(dials::SLIDER[0], row.text_top() + 1, dials::SLIDER[1] - dials::SLIDER[0], 5), share);
}
