//! Messages that show over any screen for a while, one after another.

use std::collections::VecDeque;
use std::fmt::Display;
use std::time::Duration;

use crate::raster::Rect;
use crate::scene::ui::{Align, Ink, Style, TextSize, Ui};
use crate::world::Problem;

/// A message stays for the first time, and the second more for each character.
const READING_TIME: [Duration; 2] = [Duration::from_millis(1500), Duration::from_millis(45)];
/// A message is cut short after this many characters and lines.
const LONGEST: (usize, usize) = (300, 6);
const MOST_WAITING: usize = 8;
/// In points.
const WIDTH: i32 = 420;

#[derive(Debug, Default)]
pub struct Notices {
    waiting: VecDeque<String>,
    /// How long the first has been up.
    shown: Duration,
}

impl Notices {
    pub fn post(&mut self, message: impl Display) {
        let message: String = message.to_string().chars().take(LONGEST.0).collect();
        if !self.waiting.contains(&message) && self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(message);
        }
    }

    pub fn current(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }

    /// Returns whether a message has gone.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let Some(length) = self.current().map(str::len) else { return false };
        self.shown += elapsed;
        let is_read = self.shown > READING_TIME[0] + READING_TIME[1] * length as u32;
        if is_read {
            self.waiting.pop_front();
            self.shown = Duration::ZERO;
        }
        is_read
    }

    /// Between messages it shows a problem that lasts, if there is one.
    pub fn draw(&self, ui: &mut Ui<'_>, lasting: Option<&Problem>) {
        match (self.current(), lasting) {
            (Some(message), _) => draw_message(ui, message, Ink::White),
            (None, Some(problem)) => draw_message(ui, &problem.to_string(), Ink::Yellow),
            (None, None) => {}
        }
    }
}

/// A strip of text above the keys.
fn draw_message(ui: &mut Ui<'_>, message: &str, ink: Ink) {
    let room = (ui.width - 24).min(WIDTH).min(ui.text_width(TextSize::Small, message));
    let height = ui.paragraph_height(room, LONGEST.1, message);
    let top = ui.height - 26 - height;
    ui.panel(Rect::new((ui.width - room) / 2 - 8, top, room + 16, height + 5));
    ui.paragraph([ui.width / 2, top + 5], room, LONGEST.1, Style(TextSize::Small, ink, Align::Centre), message);
}
