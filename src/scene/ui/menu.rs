//! A menu as it is drawn: rows of a label and perhaps a value, with a bar on the chosen one.

use std::fmt::Display;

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
}

impl Ui<'_> {
    /// The bar behind a row, if it is the chosen one.
    pub fn menu_bar(&mut self, row: MenuRow) {
        if row.chosen {
            let lean = row.rect.height() / 4;
            self.slab(
                Rect { right: row.rect.right - lean, ..row.rect },
                lean,
                Paint::Gradient(HIGHLIGHT, Rgb::new(0xFF_7830)),
            );
        }
    }

    /// A row that does something.
    pub fn menu_button(&mut self, row: MenuRow, label: impl Display) {
        self.menu_bar(row);
        let ink = if row.chosen { Ink::White } else { Ink::Grey };
        self.text(row.rect.left.midpoint(row.rect.right), row.text_top(), Style(row.size, ink, Align::Centre), label);
    }

    /// Cells in a row of a table. Each has its distance from the row's left, or if negative from its right, to which it
    /// is aligned, and the points that it may take.
    pub fn table_cells(&mut self, row: MenuRow, cells: &[(i32, i32, Ink, &dyn Display)]) {
        for &(x, room, ink, text) in cells {
            let (x, align) = if x < 0 { (row.rect.right + x, Align::Right) } else { (row.rect.left + x, Align::Left) };
            self.fitted_text(
                x,
                row.text_top(),
                room,
                Style(row.size, if row.chosen { Ink::White } else { ink }, align),
                text,
            );
        }
    }

    /// A row that holds a value. The chosen one shows that left and right change it.
    pub fn menu_choice(&mut self, row: MenuRow, label: &str, value: impl Display) {
        const MARGIN: i32 = 10;
        self.menu_bar(row);
        let (y, ink) = (row.text_top(), if row.chosen { Ink::White } else { Ink::Grey });
        let label_width = self.text(row.rect.left + MARGIN, y, Style(row.size, ink, Align::Left), label);
        let arrow = self.text_width(row.size, "> ");
        let (right, room) =
            (row.rect.right - MARGIN - arrow, row.rect.width() - label_width - 2 * (MARGIN + arrow) - 4);
        let width = self.fitted_text(
            right,
            y,
            room,
            Style(row.size, if row.chosen { Ink::White } else { Ink::Yellow }, Align::Right),
            value,
        );
        if row.chosen {
            let left = right - width;
            self.text(left, y, Style(row.size, Ink::Yellow, Align::Right), "< ");
            self.text(right, y, Style(row.size, Ink::Yellow, Align::Left), " >");
        }
    }
}
