//! Messages that show over any screen for a while, one after another.

use std::collections::VecDeque;
use std::fmt::Display;
use std::time::Duration;

use crate::raster::Rect;
use crate::scene::ui::{Align, Ink, Style, TextBox, TextSize, Ui};
use crate::world::Problem;

/// A message stays for this long, and a little more for each character.
const LEAST_TIME: Duration = Duration::from_millis(1500);
const TIME_A_CHARACTER: Duration = Duration::from_millis(45);
/// A message is cut short after these.
const MOST_CHARACTERS: usize = 300;
const MOST_LINES: usize = 6;
const MOST_WAITING: usize = 8;
/// In points.
const MOST_WIDTH: i32 = 420;

#[derive(Debug, Default)]
pub struct Notices {
    waiting: VecDeque<String>,
    /// How long the first has been up.
    shown: Duration,
}

impl Notices {
    pub fn post(&mut self, message: impl Display) {
        let message = cut_short(&message);
        if !self.waiting.contains(&message) && self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(message);
        }
    }

    /// Takes back a message that is no longer true.
    pub fn withdraw(&mut self, message: &dyn Display) {
        let message = cut_short(message);
        if self.current() == Some(&message) {
            self.shown = Duration::ZERO;
        }
        self.waiting.retain(|waiting| *waiting != message);
    }

    pub fn current(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }

    /// Returns whether a message has gone.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let Some(length) = self.current().map(str::len) else { return false };
        self.shown += elapsed;
        let is_read = self.shown > LEAST_TIME + TIME_A_CHARACTER * length as u32;
        if is_read {
            self.waiting.pop_front();
            self.shown = Duration::ZERO;
        }
        is_read
    }

    /// Between messages it shows a problem that lasts, if there is one.
    pub fn draw(&self, ui: &mut Ui<'_>, lasting: Option<&Problem>) {
        if let Some(message) = self.current() {
            draw_message(ui, message, Ink::White);
        } else if let Some(problem) = lasting {
            draw_message(ui, &problem.to_string(), Ink::Yellow);
        }
    }
}

fn cut_short(message: &dyn Display) -> String {
    message.to_string().chars().take(MOST_CHARACTERS).collect()
}

/// A panel of text above the key hints.
fn draw_message(ui: &mut Ui<'_>, message: &str, ink: Ink) {
    let room = (ui.width - 24).min(MOST_WIDTH);
    let width = ui.text_width(TextSize::Small, message).min(room);
    let height = ui.paragraph_height(width, MOST_LINES, message);
    let top = ui.height - 26 - height;
    ui.panel(Rect::new((ui.width - width) / 2 - 8, top, width + 16, height + 5));
    let text_box = TextBox { x: ui.width / 2, top: top + 5, width, most_lines: MOST_LINES };
    ui.wrapped_text(text_box, Style(TextSize::Small, ink, Align::Centre), message);
}
