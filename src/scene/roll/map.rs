//! A level in small: a square for each tile. Of a grid too large for that, the part round the ball is shown.

use super::tile_colours::map_colour;
use crate::math::{Fixed, Vec2};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::bonus::Mood;
use crate::scene::ui::{NIGHT, Ui};
use crate::world::RollLevel;
use crate::world::roll::{Cell, TILE_SIDE, Tile};

/// Points to a side of a tile.
const LEAST_SIDE: i32 = 2;
const MOST_SIDE: i32 = 12;
/// From this side, tiles have a gap between them.
const LEAST_PARTED_SIDE: i32 = 4;

/// Records a level's picture for a list.
pub fn thumbnail(ui: &mut Ui<'_>, rect: Rect, level: &RollLevel) {
    const BORDER: i32 = 2;
    let sky = Mood::of(&level.id).sky;
    ui.fill(rect, Paint::Gradient(sky[0], sky[1]));
    let room = Rect::new(
        rect.left + BORDER,
        rect.top + BORDER,
        (rect.width() - 2 * BORDER).max(0),
        (rect.height() - 2 * BORDER).max(0),
    );
    draw(ui, room, level, level.start.centre());
}

/// How much of a level is shown, and how large.
pub struct MapSize {
    /// Points to a tile.
    side: i32,
    columns: i32,
    rows: i32,
}

impl MapSize {
    /// The largest map that fits in so many points.
    pub fn fitting(level: &RollLevel, width: i32, height: i32) -> Self {
        let grid = &level.grid;
        let side = (width / grid.columns()).min(height / grid.rows()).clamp(LEAST_SIDE, MOST_SIDE);
        Self { side, columns: grid.columns().min(width / side), rows: grid.rows().min(height / side) }
    }

    pub fn width(&self) -> i32 {
        self.columns * self.side
    }

    pub fn height(&self) -> i32 {
        self.rows * self.side
    }
}

/// Records the map in the middle of `room`, with a dot for the ball.
pub fn draw(ui: &mut Ui<'_>, room: Rect, level: &RollLevel, ball: Vec2) {
    let size = MapSize::fitting(level, room.width(), room.height());
    let MapSize { side, columns, rows } = size;
    let left = room.left + (room.width() - size.width()) / 2;
    let top = room.top + (room.height() - size.height()) / 2;
    let under_ball = Cell::at(ball);
    let first = Cell {
        column: (under_ball.column - columns / 2).clamp(0, level.grid.columns() - columns),
        row: (under_ball.row - rows / 2).clamp(0, level.grid.rows() - rows),
    };

    let mood = Mood::of(&level.id);
    let colours = Tile::ALL.map(|tile| map_colour(tile, mood));
    let filled = if side >= LEAST_PARTED_SIDE { side - 1 } else { side };
    for down in 0..rows {
        for across in 0..columns {
            let tile = level.grid.tile(first.offset(across, down));
            if tile != Tile::Hole {
                let square = Rect::new(left + across * side, top + down * side, filled, filled);
                ui.fill(square, Paint::Solid(colours[tile.index()]));
            }
        }
    }

    let corner = Vec2::int(first.column, first.row) * Fixed::int(TILE_SIDE);
    let dot = (ball - corner) * (Fixed::int(side) / TILE_SIDE);
    let x = left + dot.x.floor().clamp(0, size.width());
    let y = top + dot.y.floor().clamp(0, size.height());
    ui.fill(Rect::new(x - 2, y - 2, 4, 4), Paint::Solid(NIGHT));
    ui.fill(Rect::new(x - 1, y - 1, 2, 2), Paint::Solid(Rgb::WHITE));
}
