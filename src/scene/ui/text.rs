//! Setting text: one line, a line that must fit, and a paragraph.

use std::fmt::Display;

use super::wrap::{WrappedLines, fitting_start};
use super::{Ink, TextSize, Ui, Wrap};

/// Points from one line of small text to the next.
pub const LINE_HEIGHT: i32 = 11;

/// Which end of a line of text its position gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How a line of text is set.
#[derive(Clone, Copy, Debug)]
pub struct Style(pub TextSize, pub Ink, pub Align);

/// Where a paragraph goes, in points.
#[derive(Clone, Copy, Debug)]
pub struct TextBox {
    /// Its left, its middle or its right, as the text is aligned.
    pub x: i32,
    pub top: i32,
    pub width: i32,
    /// Any more lines are left out.
    pub most_lines: usize,
}

impl<'a> Ui<'a> {
    pub fn text_width(&self, size: TextSize, text: impl Display) -> i32 {
        self.fonts.get(size).width(text)
    }

    /// Sets a line of text with the top of its capitals at `y`. Returns its width.
    pub fn text(&mut self, x: i32, y: i32, Style(size, ink, align): Style, text: impl Display) -> i32 {
        let width = self.text_width(size, &text);
        let left = match align {
            Align::Left => x,
            Align::Centre => x - width / 2,
            Align::Right => x - width,
        };
        let corner = [left * self.scale, y * self.scale];
        self.list.text(self.fonts.get(size), self.fonts.palette(ink), corner, self.scale, text);
        width
    }

    /// Like [`text`](Self::text) for a user's words: in a smaller size if they do not fit in `room`, and cut short
    /// if they still do not.
    pub fn fitted_text(&mut self, x: i32, y: i32, room: i32, style: Style, text: impl Display) -> i32 {
        let Style(wanted, ink, align) = style;
        let top_for = |size: TextSize| y + (wanted.height() - size.height()) / 2;
        let sizes = [wanted, wanted.smaller(), TextSize::Small];
        if let Some(size) = sizes.into_iter().find(|&size| self.text_width(size, &text) <= room) {
            return self.text(x, top_for(size), Style(size, ink, align), text);
        }
        // Only text that is cut has to be allocated.
        let whole = text.to_string();
        let start = fitting_start(self.fonts.get(TextSize::Small), &whole, room);
        self.text(x, top_for(TextSize::Small), Style(TextSize::Small, ink, align), start)
    }

    /// Breaks small text into lines of `room` points.
    pub fn wrap<'text>(&self, text: &'text str, room: i32, wrap: Wrap) -> WrappedLines<'text>
    where
        'a: 'text,
    {
        WrappedLines { font: self.fonts.get(TextSize::Small), rest: text, room, wrap }
    }

    /// Sets small text over as many lines of a box as it needs.
    pub fn wrapped_text(&mut self, text_box: TextBox, style: Style, text: &str) {
        let lines = self.wrap(text, text_box.width, Wrap::Loose).take(text_box.most_lines);
        for (index, line) in (0..).zip(lines) {
            self.text(text_box.x, text_box.top + index * LINE_HEIGHT, style, line);
        }
    }

    /// The height that [`wrapped_text`](Self::wrapped_text) would take.
    pub fn paragraph_height(&self, width: i32, most_lines: usize, text: &str) -> i32 {
        self.wrap(text, width, Wrap::Loose).take(most_lines).count() as i32 * LINE_HEIGHT
    }
}
