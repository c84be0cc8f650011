//! Signing a high score with three initials: typed, or picked from a board of letters with a pad or the mouse.
//!
//! The score is in the table already, under the last initials. This only changes them.

use crate::audio::Cue;
use crate::game::destination::Destination;
use crate::game::input::{Gesture, Nav};
use crate::game::outbox::Outbox;
use crate::game::save_data::SaveData;
use crate::game::trip::DrivenTrip;
use crate::game::widgets::festive::draw_confetti;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::wording::Ordinal;
use crate::keys::Key;
use crate::math::{Fixed, Ticks};
use crate::raster::{Paint, Rect};
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Huge, Medium, Small};
use crate::scene::ui::{HIGHLIGHT, Ink, Style, TRIM, Ui, cycle};

const INITIALS: usize = 3;
/// The board has these, row by row, and then a cell that rubs out and one that ends.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
const RUB_OUT: usize = LETTERS.len();
const END: usize = RUB_OUT + 1;
const COLUMNS: usize = 10;
const CELLS: usize = END + 1;
/// In points.
const CELL_WIDTH: i32 = 27;
const CELL_HEIGHT: i32 = 21;
const SLOT_PITCH: i32 = 44;
/// The line under the next initial is on for this long, and off for as long.
const BLINK: u32 = 40;

pub struct Initials {
    driven: DrivenTrip,
    /// In the table, from 1.
    rank: usize,
    letters: Vec<char>,
    /// Whether they are those of the last time, so that a new letter replaces them.
    is_suggestion: bool,
    cursor: usize,
    /// The top left of the board, where it was last drawn.
    board: [i32; 2],
    age: Ticks,
}

impl Initials {
    pub fn new(driven: DrivenTrip, save_data: &SaveData, outbox: &mut Outbox) -> Self {
        outbox.play(Cue::Record);
        let rank = driven.index_in_table(save_data.stored()).map_or(1, |index| index + 1);
        let letters: Vec<char> = save_data.settings().initials.chars().take(INITIALS).collect();
        let cursor = if letters.is_empty() { 0 } else { END };
        Self { driven, rank, letters, is_suggestion: true, cursor, board: [0, 0], age: Ticks(0) }
    }

    pub fn act(&mut self, gesture: Gesture, save_data: &mut SaveData, outbox: &mut Outbox) -> Option<Destination> {
        let before = self.cursor;
        match self.cell_worked_by(gesture) {
            Some(END) => return Some(self.sign(save_data, outbox)),
            Some(RUB_OUT) => {
                self.is_suggestion = false;
                self.letters.pop();
                outbox.play(Cue::MenuBack);
            }
            Some(cell) => self.add(LETTERS.as_bytes()[cell].into(), outbox),
            None if self.cursor != before => outbox.play(Cue::MenuMove),
            None => {}
        }
        if let Gesture::Typed(letter) = gesture
            && (letter.is_alphanumeric() || LETTERS.contains(letter))
        {
            self.add(letter.to_uppercase().next().unwrap_or(letter), outbox);
            self.cursor = END;
        }
        None
    }

    /// Moves the cursor as a gesture asks. Returns the cell whose work it calls for, if any.
    fn cell_worked_by(&mut self, gesture: Gesture) -> Option<usize> {
        let step = match gesture {
            Gesture::Press(press) if matches!(press.key, Key::Backspace | Key::PadB) => return Some(RUB_OUT),
            // W, A, S and D are letters here.
            Gesture::Press(press) if !press.key.is_letter() => match press.nav? {
                Nav::Confirm => return Some(self.cursor),
                Nav::Back => return Some(END),
                Nav::Left => -1,
                Nav::Right => 1,
                Nav::Up => -(COLUMNS as i32),
                Nav::Down => COLUMNS as i32,
            },
            Gesture::Point(point) | Gesture::Click(point) => {
                self.cursor = (0..CELLS).find(|&cell| self.rect_of(cell).holds(point))?;
                return matches!(gesture, Gesture::Click(_)).then_some(self.cursor);
            }
            Gesture::Wheel(notches) => -notches.signum(),
            Gesture::Press(_) | Gesture::Typed(_) => 0,
        };
        self.cursor = cycle(self.cursor, step, CELLS);
        None
    }

    fn add(&mut self, letter: char, outbox: &mut Outbox) {
        if std::mem::take(&mut self.is_suggestion) {
            self.letters.clear();
        }
        // One too many takes the place of the last.
        self.letters.truncate(INITIALS - 1);
        self.letters.push(letter);
        outbox.play(Cue::MenuChoose);
        if self.letters.len() == INITIALS {
            self.cursor = END;
        }
    }

    fn sign(&self, save_data: &mut SaveData, outbox: &mut Outbox) -> Destination {
        outbox.play(Cue::Medal);
        save_data.change_settings(outbox, |settings| settings.initials = self.letters.iter().collect());
        self.driven.offer(save_data, outbox);
        Destination::Scores
    }

    pub fn tick(&mut self) {
        self.age = self.age + Ticks(1);
    }

    fn rect_of(&self, cell: usize) -> Rect {
        let [left, top] = self.board;
        let (column, row) = ((cell % COLUMNS) as i32, (cell / COLUMNS) as i32);
        Rect::new(left + column * CELL_WIDTH, top + row * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT)
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>) {
        if self.rank == 1 {
            draw_confetti(ui, self.age.seconds(), Fixed::ONE);
        }
        let page = ui.page(None, [296, 190], if self.rank == 1 { "THE BEST SCORE YET!" } else { "A HIGH SCORE!" });
        let middle = page.left.midpoint(page.right);
        let standing = format_args!("{} with {} points", Ordinal(self.rank), self.driven.score.total());
        ui.text(middle, page.top, Style(Small, Ink::White, Centre), standing);
        self.draw_slots(ui, middle, page.top + 18);
        self.board = [middle - COLUMNS as i32 * CELL_WIDTH / 2, page.top + 72];
        self.draw_board(ui);
        let choose = Hint::confirm(if self.cursor == END { "Done" } else { "Choose" });
        let type_in = Hint::keys("A-Z", "↑↓←→", if hints.is_on_pad { "Move" } else { "Type" });
        hints.draw(ui, [type_in, choose, Hint::keys("Backspace", "B", "Rub out")]);
    }

    fn draw_slots(&self, ui: &mut Ui<'_>, middle: i32, top: i32) {
        let next = if self.is_suggestion { 0 } else { self.letters.len() };
        for slot in 0..INITIALS {
            let x = middle + (slot as i32 - 1) * SLOT_PITCH;
            if let Some(letter) = self.letters.get(slot) {
                ui.text(x, top, Style(Huge, if self.is_suggestion { Ink::Grey } else { Ink::Gold }, Centre), letter);
            }
            if slot != next || (self.age.0 / BLINK).is_multiple_of(2) {
                ui.fill(Rect::new(x - SLOT_PITCH / 2 + 2, top + Huge.height() + 6, SLOT_PITCH - 8, 3), TRIM);
            }
        }
    }

    fn draw_board(&self, ui: &mut Ui<'_>) {
        ui.fill(self.rect_of(self.cursor), Paint::Solid(HIGHLIGHT));
        for cell in 0..CELLS {
            let rect = self.rect_of(cell);
            let (label, size, ink) = match cell {
                RUB_OUT => ("RUB", Small, Ink::Yellow),
                END => ("END", Small, Ink::Green),
                _ => (&LETTERS[cell..=cell], Medium, Ink::Grey),
            };
            let style = Style(size, if cell == self.cursor { Ink::White } else { ink }, Centre);
            ui.text(rect.left + CELL_WIDTH / 2, rect.top + (CELL_HEIGHT - size.height()) / 2, style, label);
        }
    }
}
