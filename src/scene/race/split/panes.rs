//! How a frame is shared out among the players.
//!
//! ```text
//!   ┌───────────┐   ┌─────┬─────┐   ┌─────┬─────┐
//!   │     1     │   │  1  │  2  │   │  1  │  2  │
//!   ├───────────┤   ├─────┼─────┤   ├─────┼─────┤
//!   │     2     │   │  3  │ map │   │  3  │  4  │
//!   └───────────┘   └─────┴─────┘   └─────┴─────┘
//! ```

use crate::raster::{Paint, Rect, Size};
use crate::scene::ui::{NIGHT, Ui};

/// In points. A border lies over the edges of the panes, so that the smallest keep the room that a HUD needs.
const BORDER: i32 = 2;

#[derive(Clone, Copy)]
pub struct Panes {
    frame: Size,
    columns: i32,
}

impl Panes {
    pub fn of(frame: Size, players: usize) -> Self {
        Self { frame, columns: if players > 2 { 2 } else { 1 } }
    }

    pub fn leave_a_quarter(players: usize) -> bool {
        players == 3
    }

    /// Its pixels. They are counted in reading order.
    pub fn pane(self, index: usize) -> Rect {
        let column = index as i32 % self.columns;
        let row = index as i32 / self.columns;
        let x_of = |column: i32| i32::from(self.frame.width) * column / self.columns;
        let y_of = |row: i32| i32::from(self.frame.height) * row / 2;
        Rect { left: x_of(column), top: y_of(row), right: x_of(column + 1), bottom: y_of(row + 1) }
    }

    /// `ui` is that of the whole frame.
    pub fn draw_borders(self, ui: &mut Ui<'_>) {
        let first = ui.points_over(self.pane(0));
        ui.fill(Rect::new(0, first.bottom - BORDER / 2, ui.width + 1, BORDER), Paint::Solid(NIGHT));
        if self.columns > 1 {
            ui.fill(Rect::new(first.right - BORDER / 2, 0, BORDER, ui.height + 1), Paint::Solid(NIGHT));
        }
    }
}
