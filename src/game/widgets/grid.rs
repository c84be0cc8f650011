//! A grid of cells in groups, each under a heading, with a cursor. It glides up and down to keep the cursor in sight.
//!
//! ```text
//!   HEADING ─────────     Each group starts a row of its own.
//!   [ ] [ ] [ ] [ ]       Heights are in points from the top of the first heading.
//!   [ ] [ ]
//!   HEADING ─────────
//! ```

use std::ops::Range;

use crate::game::input::{Gesture, Nav};
use crate::keys::Key;
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::{TRIM, Ui, cycle};

/// In points.
pub const CELL_WIDTH: i32 = 102;
const CELL_HEIGHT: i32 = 73;
const HEADING_HEIGHT: i32 = 16;
const SCROLL_BAR_ROOM: i32 = 6;
/// The share of the way that it glides in a tick.
const GLIDE: Fixed = fx!(0.14);
/// What it is taken to have until it has been drawn.
const FIRST_AREA: Rect = Rect { left: 0, top: 0, right: 420, bottom: 300 };

struct Row {
    /// By index among all the cells.
    cells: Range<usize>,
    top: i32,
    /// The index of the group that it is the first row of.
    opens: Option<usize>,
}

pub struct Grid {
    /// How many cells each group has.
    groups: Vec<usize>,
    cursor: usize,
    area: Rect,
    rows: Vec<Row>,
    /// The height that is at the top of the area, and that which is to be.
    scroll: Fixed,
    wanted_scroll: i32,
}

impl Grid {
    /// There must be a cell.
    pub fn new(groups: Vec<usize>, cursor: usize) -> Self {
        let mut grid =
            Self { groups, cursor, area: Rect::EVERYTHING, rows: Vec::new(), scroll: Fixed::ZERO, wanted_scroll: 0 };
        grid.fit(FIRST_AREA);
        grid
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Lays the rows out again, if the area is another.
    pub fn fit(&mut self, area: Rect) {
        if area == self.area {
            return;
        }
        self.area = area;
        self.rows.clear();
        let columns = self.columns();
        let mut top = 0;
        let mut first = 0;
        for (group, &count) in self.groups.iter().enumerate() {
            for start in (0..count).step_by(columns) {
                let opens = (start == 0).then_some(group);
                top += opens.map_or(0, |_| HEADING_HEIGHT);
                self.rows.push(Row { cells: first + start..first + count.min(start + columns), top, opens });
                top += CELL_HEIGHT;
            }
            first += count;
        }
        self.wanted_scroll = 0;
        self.bring_cursor_into_sight();
        self.scroll = Fixed::int(self.wanted_scroll);
    }

    fn columns(&self) -> usize {
        ((self.area.width() - SCROLL_BAR_ROOM) / CELL_WIDTH).max(1) as usize
    }

    fn height(&self) -> i32 {
        self.rows.last().map_or(0, |row| row.top + CELL_HEIGHT)
    }

    fn cursor_row(&self) -> usize {
        self.rows.partition_point(|row| row.cells.end <= self.cursor)
    }

    /// Moves the cursor as a gesture asks. Returns whether the gesture chooses the cell under it.
    pub fn act(&mut self, gesture: Gesture) -> bool {
        let row = self.cursor_row();
        let count = self.groups.iter().sum();
        match (gesture, gesture.nav()) {
            // The mouse scrolls nothing, or the cell would slide from under it.
            (Gesture::Point(at) | Gesture::Click(at), _) => {
                let Some((index, _)) = self.cells_in_sight().find(|&(_, cell)| self.shows(cell, at)) else {
                    return false;
                };
                self.cursor = index;
                return matches!(gesture, Gesture::Click(_));
            }
            (Gesture::Wheel(notches), _) => {
                self.move_to_row(row.saturating_add_signed(-notches as isize).min(self.rows.len() - 1));
            }
            (_, Some(Nav::Confirm)) => return true,
            (_, Some(Nav::Left)) => self.cursor = cycle(self.cursor, -1, count),
            (_, Some(Nav::Right)) => self.cursor = cycle(self.cursor, 1, count),
            (_, Some(Nav::Up)) => self.move_to_row(cycle(row, -1, self.rows.len())),
            (_, Some(Nav::Down)) => self.move_to_row(cycle(row, 1, self.rows.len())),
            _ => match gesture.key() {
                Some(Key::Tab | Key::PageDown | Key::PadY) => self.move_to_group(1),
                Some(Key::PageUp | Key::PadX) => self.move_to_group(-1),
                _ => return false,
            },
        }
        self.bring_cursor_into_sight();
        false
    }

    fn shows(&self, cell: Rect, point: [i32; 2]) -> bool {
        cell.holds(point) && self.area.holds(point)
    }

    fn move_to_row(&mut self, row: usize) {
        let column = self.cursor - self.rows[self.cursor_row()].cells.start;
        let cells = &self.rows[row].cells;
        self.cursor = (cells.start + column).min(cells.end - 1);
    }

    /// To the next heading that way, which goes to the top.
    fn move_to_group(&mut self, step: i32) {
        let mut row = cycle(self.cursor_row(), step, self.rows.len());
        while self.rows[row].opens.is_none() {
            row = cycle(row, step, self.rows.len());
        }
        self.cursor = self.rows[row].cells.start;
        self.wanted_scroll = self.rows[row].top;
    }

    fn bring_cursor_into_sight(&mut self) {
        let top = self.rows[self.cursor_row()].top;
        let least = top + CELL_HEIGHT - self.area.height();
        let most = (top - HEADING_HEIGHT).min(self.height() - self.area.height());
        self.wanted_scroll = self.wanted_scroll.max(least).min(most).max(0);
    }

    pub fn tick(&mut self) {
        self.scroll = self.scroll.lerp(Fixed::int(self.wanted_scroll), GLIDE);
    }

    /// Ends its glide.
    pub fn settle(&mut self) {
        self.scroll = Fixed::int(self.wanted_scroll);
    }

    /// Where a row is in the picture, all across.
    fn rect_of(&self, row: &Row) -> Rect {
        let width = CELL_WIDTH * self.columns() as i32;
        let left = self.area.left + (self.area.width() - SCROLL_BAR_ROOM - width) / 2;
        Rect::new(left, self.area.top + row.top - self.scroll.round(), width, CELL_HEIGHT)
    }

    fn rows_in_sight(&self) -> impl Iterator<Item = (&Row, Rect)> + Clone {
        let is_in_sight = |rect: &Rect| rect.bottom > self.area.top && rect.top - HEADING_HEIGHT < self.area.bottom;
        self.rows.iter().map(|row| (row, self.rect_of(row))).filter(move |(_, rect)| is_in_sight(rect))
    }

    /// Each with its index. Some reach out of the area.
    pub fn cells_in_sight(&self) -> impl Iterator<Item = (usize, Rect)> + Clone {
        self.rows_in_sight().flat_map(|(row, rect)| {
            let cell = move |column: i32| Rect::new(rect.left + CELL_WIDTH * column, rect.top, CELL_WIDTH, CELL_HEIGHT);
            row.cells.clone().zip((0..).map(cell))
        })
    }

    /// Each with the index of its group.
    pub fn headings_in_sight(&self) -> impl Iterator<Item = (usize, Rect)> {
        let above = |rect: Rect| Rect { top: rect.top - HEADING_HEIGHT, bottom: rect.top, ..rect };
        self.rows_in_sight().filter_map(move |(row, rect)| Some((row.opens?, above(rect))))
    }

    /// The indices of the cells that are likely to be looked at: the cursor's, those in sight, and as many to each
    /// side of the cursor.
    pub fn cells_near(&self) -> impl Iterator<Item = usize> + Clone {
        let in_sight = self.cells_in_sight().map(|(index, _)| index);
        let reach = in_sight.clone().count();
        let count: usize = self.groups.iter().sum();
        let after = self.cursor..count.min(self.cursor + reach);
        let before = (self.cursor.saturating_sub(reach)..self.cursor).rev();
        [self.cursor].into_iter().chain(in_sight).chain(after).chain(before)
    }

    pub fn draw_scroll_bar(&self, ui: &mut Ui<'_>) {
        let track = Rect::new(self.area.right - SCROLL_BAR_ROOM, self.area.top + 4, 2, self.area.height() - 8);
        let along = |height: i32| track.top + track.height() * height / self.height().max(self.area.height());
        let scroll = self.scroll.round();
        ui.fill(track, Paint::glass(Rgb::WHITE, fx!(0.15)));
        ui.fill(Rect { top: along(scroll), bottom: along(scroll + self.area.height()), ..track }, TRIM);
    }
}
