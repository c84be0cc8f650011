//! A list with a cursor, which scrolls to keep the cursor in sight.
//!
//! It does not hold the items, so each method that needs it is told their `count`.

use std::ops::Range;

use super::{Align, Ink, MenuRow, Style, TextSize, Ui};
use crate::raster::Rect;

/// The index that is `step` on from `index` among `count`, wrapping round both ways.
pub fn cycle(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count.max(1) as i32) as usize
}

#[derive(Clone, Copy, Debug)]
pub struct ScrollList {
    /// The index of the chosen row.
    pub cursor: usize,
    /// The index of the top row that is shown.
    first: usize,
    /// Where the rows were last laid out, in points. It is empty until then.
    area: Rect,
    row_height: i32,
}

impl Default for ScrollList {
    fn default() -> Self {
        Self::at(0)
    }
}

impl ScrollList {
    pub fn at(cursor: usize) -> Self {
        Self { cursor, first: 0, area: Rect::new(0, 0, 0, 0), row_height: 1 }
    }

    /// Moves the cursor down by `rows`, or up if that is negative. Past one end it comes round to the other.
    pub fn move_round(&mut self, rows: i32, count: usize) {
        self.cursor = cycle(self.cursor, rows, count);
    }

    /// Moves the cursor down by `rows`, or up if that is negative. It stops at the ends.
    pub fn move_within(&mut self, rows: i32, count: usize) {
        self.cursor = self.cursor.saturating_add_signed(rows as isize).min(count.saturating_sub(1));
    }

    /// The index of the row at a point, as the rows were last laid out.
    pub fn row_at(&self, [x, y]: [i32; 2], count: usize) -> Option<usize> {
        self.area.intersection(Rect::new(x, y, 1, 1))?;
        let index = self.first + ((y - self.area.top) / self.row_height) as usize;
        (index < count).then_some(index)
    }

    /// Gives the list `area`, a whole number of rows high, and scrolls as little as brings the cursor into it.
    pub fn lay_out(&mut self, area: Rect, row_height: i32) {
        self.area = area;
        self.row_height = row_height;
        let with_cursor_last = (self.cursor + 1).saturating_sub(self.capacity());
        self.first = self.first.min(self.cursor).max(with_cursor_last);
    }

    /// Lays out as many of the rows as fit in `room`, and at least one. None is left blank below the last.
    pub fn fit(&mut self, room: Rect, row_height: i32, count: usize) {
        let shown = ((room.height() / row_height).max(1) as usize).min(count);
        self.lay_out(Rect { bottom: room.top + row_height * shown as i32, ..room }, row_height);
        self.first = self.first.min(count - shown);
    }

    /// How many rows the area holds.
    fn capacity(&self) -> usize {
        (self.area.height() / self.row_height) as usize
    }

    /// The indices that the area has room for. They may run past the last row.
    pub fn in_sight(&self) -> Range<usize> {
        self.first..self.first + self.capacity()
    }

    /// The rows that are shown, each with its index.
    pub fn rows(self, count: usize, size: TextSize) -> impl Iterator<Item = (usize, MenuRow)> {
        (self.first..self.in_sight().end.min(count)).map(move |index| {
            let top = self.area.top + self.row_height * (index - self.first) as i32;
            let rect = Rect::new(self.area.left, top, self.area.width(), self.row_height);
            (index, MenuRow { rect, size, chosen: index == self.cursor })
        })
    }

    /// Records an arrow on the right edge at each end beyond which there are more rows.
    pub fn draw_arrows(&self, ui: &mut Ui<'_>, count: usize) {
        const INSET: i32 = 2;
        let style = Style(TextSize::Small, Ink::Yellow, Align::Centre);
        if self.first > 0 {
            ui.text(self.area.right, self.area.top + INSET, style, "↑");
        }
        if self.in_sight().end < count {
            ui.text(self.area.right, self.area.bottom - INSET - TextSize::Small.height(), style, "↓");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ten rows, of ten points each, in a room that starts 20 points down.
    fn fit_ten(list: &mut ScrollList, height: i32) -> Range<usize> {
        list.fit(Rect::new(0, 20, 100, height), 10, 10);
        list.in_sight()
    }

    #[test]
    fn the_list_scrolls_only_when_the_cursor_would_leave_it() {
        let mut list = ScrollList::at(2);
        assert_eq!(fit_ten(&mut list, 35), 0..3);
        list.move_round(-3, 10);
        assert_eq!(fit_ten(&mut list, 35), 7..10);
        list.move_within(-2, 10);
        assert_eq!(fit_ten(&mut list, 35), 7..10);
        assert_eq!(fit_ten(&mut list, 60), 4..10, "more room shows earlier rows");
        list.move_within(-20, 10);
        assert_eq!(fit_ten(&mut list, 35), 0..3);
    }

    #[test]
    fn a_row_is_found_where_it_was_laid_out() {
        let mut list = ScrollList::at(9);
        assert_eq!(list.row_at([0, 0], 10), None);
        fit_ten(&mut list, 35);
        let found = [19, 20, 49, 50].map(|y| list.row_at([5, y], 10));
        assert_eq!(found, [None, Some(7), Some(9), None]);
        assert_eq!(list.row_at([5, 49], 9), None, "the list has since lost that row");
    }
}
