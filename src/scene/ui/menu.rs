//! A menu as it is drawn: rows of a label and perhaps a value, with a bar on the chosen one.

use std::fmt::Display;
use std::ops::Range;

use super::{Align, HIGHLIGHT, Ink, Style, TextSize, Ui};
use crate::raster::{Paint, Rect, Rgb};

/// Where one row of a menu goes.
#[derive(Clone, Copy, Debug)]
pub struct MenuRow {
    pub rect: Rect,
    pub size: TextSize,
    pub chosen: bool,
}

impl MenuRow {
    pub fn text_top(self) -> i32 {
        self.rect.top + (self.rect.height() - self.size.height()) / 2
    }

    /// On the bar, text is white whatever its `ink`.
    fn style(self, ink: Ink, align: Align) -> Style {
        Style(self.size, if self.chosen { Ink::White } else { ink }, align)
    }
}

/// A column of a table. Its text is aligned to one end of the row.
#[derive(Clone, Copy, Debug)]
pub struct TableColumn {
    is_on_right: bool,
    /// Points from that end.
    inset: i32,
    /// The points that the text may take.
    room: i32,
}

impl TableColumn {
    pub const fn left(inset: i32, room: i32) -> Self {
        Self { is_on_right: false, inset, room }
    }

    pub const fn right(inset: i32, room: i32) -> Self {
        Self { is_on_right: true, inset, room }
    }
}

impl Ui<'_> {
    /// The bar behind a row, if it is the chosen one.
    pub fn menu_bar(&mut self, row: MenuRow) {
        if row.chosen {
            let lean = row.rect.height() / 4;
            let foot = Rect { right: row.rect.right - lean, ..row.rect };
            self.slab(foot, lean, Paint::Gradient(HIGHLIGHT, Rgb::new(0xFF_7830)));
        }
    }

    /// A row that does something.
    pub fn menu_button(&mut self, row: MenuRow, label: impl Display) {
        self.menu_bar(row);
        let middle = row.rect.left.midpoint(row.rect.right);
        self.text(middle, row.text_top(), row.style(Ink::Grey, Align::Centre), label);
    }

    /// The text where a row and a column of a table meet.
    pub fn table_cell(&mut self, row: MenuRow, column: TableColumn, ink: Ink, text: impl Display) {
        let TableColumn { is_on_right, inset, room } = column;
        let x = if is_on_right { row.rect.right - inset } else { row.rect.left + inset };
        let align = if is_on_right { Align::Right } else { Align::Left };
        self.fitted_text(x, row.text_top(), room, row.style(ink, align), text);
    }

    /// A row that shows a value and does something.
    pub fn menu_reading(&mut self, row: MenuRow, label: &str, value: impl Display) {
        self.menu_bar(row);
        self.labelled_value(row, label, value);
    }

    /// A row that holds a value. The chosen one shows that left and right change it.
    pub fn menu_choice(&mut self, row: MenuRow, label: &str, value: impl Display) {
        self.menu_bar(row);
        let columns = self.labelled_value(row, label, value);
        if row.chosen {
            self.text(columns.start, row.text_top(), Style(row.size, Ink::Yellow, Align::Right), "< ");
            self.text(columns.end, row.text_top(), Style(row.size, Ink::Yellow, Align::Left), " >");
        }
    }

    /// Returns the columns of the value, which leaves room for an arrow at each side.
    fn labelled_value(&mut self, row: MenuRow, label: &str, value: impl Display) -> Range<i32> {
        /// Points that stay free at each end of the row, and after the label.
        const MARGIN: i32 = 10;
        const GAP: i32 = 4;

        let y = row.text_top();
        let label_width = self.text(row.rect.left + MARGIN, y, row.style(Ink::Grey, Align::Left), label);
        let arrow_width = self.text_width(row.size, "> ");
        let right = row.rect.right - MARGIN - arrow_width;
        let room = row.rect.width() - label_width - GAP - 2 * (MARGIN + arrow_width);
        right - self.fitted_text(right, y, room, row.style(Ink::Yellow, Align::Right), value)..right
    }
}
