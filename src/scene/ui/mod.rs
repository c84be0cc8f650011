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
use crate::raster::{DrawList, Font, Paint, Palette, Placement, Rect, Rgb, Size, Sprite};

/// The colour of outlines and panels.
pub const NIGHT: Rgb = Rgb::new(0x14_1030);
/// The colour of whatever is chosen.
pub const HIGHLIGHT: Rgb = Rgb::new(0xE8_2858);

/// Points from one line of small text to the next.
pub const LINE_HEIGHT: i32 = 11;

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

/// The side of a point in a frame of this size.
pub fn pixels_per_point(size: Size) -> i32 {
    ((i32::from(size.height) + 90) / 360).min(i32::from(size.width) / 320).max(1)
}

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
        let scale = pixels_per_point(list.size());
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
    pub fn fitted_text(
        &mut self,
        x: i32,
        y: i32,
        room: i32,
        Style(size, ink, align): Style,
        text: impl Display,
    ) -> i32 {
        let fitting = if self.text_width(size, &text) <= room { size } else { TextSize::Small };
        let (y, style) = (y + (size.height() - fitting.height()) / 2, Style(fitting, ink, align));
        if self.text_width(fitting, &text) <= room {
            return self.text(x, y, style, text);
        }
        let text = text.to_string();
        self.text(x, y, style, &text[..overflow(self.fonts.get(fitting), &text, room).unwrap_or(text.len())])
    }

    /// Sets small text over as many lines of `room` points as it needs, up to `most`. Returns their height.
    pub fn paragraph(&mut self, [x, y]: [i32; 2], room: i32, most: usize, style: Style, text: &str) -> i32 {
        let mut top = y;
        for line in lines(self.fonts.get(style.0), text, room).take(most) {
            self.text(x, top, style, line);
            top += LINE_HEIGHT;
        }
        top - y
    }

    /// The height that [`paragraph`](Self::paragraph) would take in the small size.
    pub fn paragraph_height(&self, room: i32, most: usize, text: &str) -> i32 {
        lines(self.fonts.get(TextSize::Small), text, room).take(most).count() as i32 * LINE_HEIGHT
    }

    /// A bar that is `share` full.
    pub fn gauge(&mut self, rect: Rect, share: Fixed) {
        let filled = (share.clamp(Fixed::ZERO, Fixed::ONE) * rect.width()).round();
        self.slab(rect, 2, Paint::Solid(Rgb::new(0x48_4868)));
        self.slab(Rect { right: rect.left + filled, ..rect }, 2, Paint::Gradient(Rgb::new(0xFF_E040), HIGHLIGHT));
    }

    /// A panel in the middle of the picture, or as near to `left` as it fits, with a heading. Returns the room below.
    pub fn page(&mut self, left: Option<i32>, [width, height]: [i32; 2], heading: &str) -> Rect {
        let (width, height) = (width.min(self.width - 8), height.min(self.height - 24));
        let left = ((self.width - width) / 2).min(left.unwrap_or(i32::MAX));
        let rect = Rect::new(left, (self.height - 15 - height) / 2, width, height);
        self.panel(rect);
        let style = Style(TextSize::Medium, Ink::Gold, Align::Centre);
        self.fitted_text(left + width / 2, rect.top + 7, width - 12, style, heading);
        Rect { left: left + 6, top: rect.top + 27, right: rect.right - 6, bottom: rect.bottom - 4 }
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
    pub fn key_hints<Key: Display>(&mut self, hints: &[(Key, &str)]) {
        const GAPS: [i32; 2] = [4, 12];
        self.list
            .rect(Rect { top: (self.height - 15) * self.scale, ..Rect::EVERYTHING }, Paint::glass(NIGHT, fx!(0.7)));
        let width_of = |hints: &[(Key, &str)]| {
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

/// Where the first character that does not fit in `room` starts, if there is one. One character always fits.
fn overflow(font: &Font, text: &str, room: i32) -> Option<usize> {
    let mut width = 0;
    let mut characters = text.char_indices();
    characters.find_map(|(place, character)| {
        width += font.width(character);
        (width > room && place > 0).then_some(place)
    })
}

/// Breaks text into lines that fit in `room`: at a space if there is one, and otherwise anywhere.
fn lines<'a>(font: &Font, mut text: &'a str, room: i32) -> impl Iterator<Item = &'a str> {
    std::iter::from_fn(move || {
        let at_space = |end: usize| text[..end].rfind(' ').filter(|&space| space > 0).unwrap_or(end);
        let end = overflow(font, text, room).map_or(text.len(), at_space);
        let (line, rest) = text.split_at(end);
        text = rest.trim_start();
        Some(line).filter(|line| !line.is_empty())
    })
}
