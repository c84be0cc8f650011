//! The grid's cells as squares of the frame. Each is a whole number of pixels, so that they meet with no crack.

use crate::raster::{DrawList, Paint, Rect, Size};
use crate::scene::bonus::Framing;
use crate::scene::oval::Oval;
use crate::sim::roll::Roll;
use crate::world::roll::{Cell, TILE_SIDE, Tile};

#[derive(Clone, Copy, Debug)]
pub struct Squares {
    /// The corner of the grid, in the frame's pixels.
    left: i32,
    top: i32,
    side: i32,
}

impl Squares {
    pub fn new(framing: Framing) -> Self {
        let Framing { origin, scale } = framing;
        Self { left: origin.x.round(), top: origin.y.round(), side: (scale * TILE_SIDE).round() }
    }

    pub fn of(self, cell: Cell) -> Rect {
        Rect::new(self.left + cell.column * self.side, self.top + cell.row * self.side, self.side, self.side)
    }

    fn cell_at(self, x: i32, y: i32) -> Cell {
        Cell { column: (x - self.left).div_euclid(self.side), row: (y - self.top).div_euclid(self.side) }
    }

    /// The cells that show in a frame, and the row above them, whose girders may.
    pub fn cells_in_view(self, size: Size) -> impl Iterator<Item = Cell> {
        let first = self.cell_at(0, 0);
        let last = self.cell_at(size.width.into(), size.height.into());
        let cells_of_row = move |row: i32| (first.column..=last.column).map(move |column| Cell { column, row });
        (first.row - 1..=last.row).flat_map(cells_of_row)
    }
}

/// Paints the part of `shape` that lies on tiles: a shadow does not fall on space.
pub fn paint_on_tiles(list: &mut DrawList, framing: Framing, roll: &Roll, shape: Oval, paint: Paint) {
    let squares = Squares::new(framing);
    for y in shape.rows() {
        let columns = shape.columns(y);
        let first = squares.cell_at(columns.start, y);
        let last = squares.cell_at(columns.end, y);
        for column in first.column..=last.column {
            let cell = Cell { column, ..first };
            if roll.tile_at(cell) != Tile::Hole {
                let square = squares.of(cell);
                list.span(y, columns.start.max(square.left), columns.end.min(square.right), paint);
            }
        }
    }
}
