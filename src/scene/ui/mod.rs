//! Text and widgets, laid out in points.
//!
//! A point is a whole number of pixels, one at 640×360, so the pixel font stays crisp at every size. Layouts hang
//! from the edges and the middle, and have at least 320 by 240 points to work in on any frame that large.

mod font;
mod glyphs;
mod menu;

use std::fmt::Display;

pub use font::{Fonts, Ink, TextSize};
pub use menu::MenuRow;

use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Palette, Placement, Rect, Rgb, Size, Sprite};

/// The colour of outlines and panels.
pub const NIGHT: Rgb = Rgb::new(0x14_1030);
/// The colour of whatever is chosen.
pub const HIGHLIGHT: Rgb = Rgb::new(0xE8_2858);

/// Which end of a line of text its position gives.
#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How a line of text is set.
#[derive(Clone, Copy, Debug)]
pub struct Style(pub TextSize, pub Ink, pub Align);

/// A draw list, seen in points.
pub struct Ui<'a> {
    list: &'a mut DrawList,
    fonts: &'a Fonts,
    /// Pixels a point.
    scale: i32,
    pub width: i32,
    pub height: i32,
}

impl<'a> Ui<'a> {
    /// Starts a plane in front of all that is recorded.
    pub fn over(list: &'a mut DrawList, fonts: &'a Fonts) -> Self {
        list.next_plane();
        let (width, height) = (i32::from(list.size().width), i32::from(list.size().height));
        let scale = Self::scale_at(list.size());
        Self { list, fonts, scale, width: width / scale, height: height / scale }
    }

    /// Pixels a point, in a frame of this size.
    pub fn scale_at(size: Size) -> i32 {
        ((i32::from(size.height) + 90) / 360).min(i32::from(size.width) / 320).max(1)
    }

    /// Makes what follows cover the text so far. Within a plane, text lies over every panel.
    pub fn next_plane(&mut self) {
        self.list.next_plane();
    }

    pub fn text_width(&self, size: TextSize, text: impl Display) -> i32 {
        self.fonts.get(size).width(text)
    }

    /// Sets a line of text with the top of its capitals at `y`. Returns its width.
    pub fn text(&mut self, x: i32, y: i32, Style(size, ink, align): Style, text: impl Display) -> i32 {
        let width = self.text_width(size, &text);
        let left = x - width * align as i32 / 2;
        self.list.text(
            self.fonts.get(size),
            self.fonts.palette(ink),
            [left * self.scale, y * self.scale],
            self.scale,
            text,
        );
        width
    }

    /// Like [`text`](Self::text) for a user's words: in a smaller size if they do not fit in `room`, and cut short
    /// if they still do not.
    pub fn fitted_text(&mut self, x: i32, y: i32, room: i32, Style(size, ink, align): Style, text: &str) {
        let fitting = if self.text_width(size, text) <= room { size } else { TextSize::Small };
        let (y, style) = (y + (size.height() - fitting.height()) / 2, Style(fitting, ink, align));
        let mut width = 0;
        let mut overflow = text.char_indices().skip_while(|&(_, character)| {
            width += self.text_width(fitting, character);
            width <= room
        });
        let end = overflow.next().map_or(text.len(), |(end, _)| end);
        self.text(x, y, style, &text[..end]);
    }

    pub fn sprite(&mut self, x: i32, y: i32, sprite: &Sprite, palette: &Palette) {
        let scale = Fixed::int(self.scale);
        self.list.sprite(sprite, palette, &Placement::new(Vec2::int(x, y) * scale, scale));
    }

    /// A rectangle whose top leans `lean` points to the right. It steps a point at a time, like the text.
    pub fn slab(&mut self, rect: Rect, lean: i32, paint: Paint) {
        for y in rect.top..rect.bottom {
            let shift = lean * (2 * (rect.bottom - y) - 1) / (2 * rect.height());
            let row =
                Rect::new((rect.left + shift) * self.scale, y * self.scale, rect.width() * self.scale, self.scale);
            self.list.rect(row, paint);
        }
    }

    /// Dark glass with a bright rule above and below.
    pub fn panel(&mut self, rect: Rect) {
        self.slab(rect, 0, Paint::glass(NIGHT, fx!(0.82)));
        for y in [rect.top - 2, rect.bottom] {
            self.slab(Rect::new(rect.left, y, rect.width(), 2), 0, Paint::Gradient(Rgb::new(0xFF_E040), HIGHLIGHT));
        }
    }

    /// A chequered flag, with squares of this `side`.
    pub fn chequers(&mut self, rect: Rect, side: i32) {
        for (row, column) in (0..rect.height() / side)
            .flat_map(|row| (row % 2..rect.width() / side).step_by(2).map(move |column| (row, column)))
        {
            self.slab(
                Rect::new(rect.left + column * side, rect.top + row * side, side, side),
                0,
                Paint::Solid(Rgb::WHITE),
            );
        }
    }

    /// Darkens the whole picture.
    pub fn dim(&mut self, opacity: Fixed) {
        self.list.rect(Rect::EVERYTHING, Paint::glass(NIGHT, opacity));
    }

    /// The strip along the bottom that shows a screen's keys, each with what it does. Those that do not fit are
    /// left out from the end.
    pub fn key_hints(&mut self, hints: &[(&str, &str)]) {
        const GAPS: [i32; 2] = [4, 12];
        self.list
            .rect(Rect { top: (self.height - 15) * self.scale, ..Rect::EVERYTHING }, Paint::glass(NIGHT, fx!(0.7)));
        let width_of = |hints: &[(&str, &str)]| {
            let widths = hints.iter().map(|(key, does)| self.text_width(TextSize::Small, format_args!("{key}{does}")));
            widths.map(|width| width + GAPS[0] + GAPS[1]).sum::<i32>() - GAPS[1]
        };
        let shown = (0..=hints.len())
            .rev()
            .map(|count| &hints[..count])
            .find(|hints| width_of(hints) < self.width)
            .unwrap_or(&[]);
        let (mut x, y) = ((self.width - width_of(shown)) / 2, self.height - 11);
        for (key, does) in shown {
            x += self.text(x, y, Style(TextSize::Small, Ink::Yellow, Align::Left), key) + GAPS[0];
            x += self.text(x, y, Style(TextSize::Small, Ink::White, Align::Left), does) + GAPS[1];
        }
    }
}
