//! A level in small: a square for each tile. Of a grid too large for that, the part round the ball is shown.

use super::tiles::map_colour;
use crate::math::{Fixed, Vec2};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::bonus::Mood;
use crate::scene::ui::{NIGHT, Ui};
use crate::world::RollLevel;
use crate::world::roll::{Cell, TILE_SIDE, Tile};

/// The least and the most points to a side of a tile.
const SIDES: (i32, i32) = (2, 12);

/// Records a level's picture for a list.
pub fn thumbnail(ui: &mut Ui<'_>, rect: Rect, level: &RollLevel) {
    let sky = Mood::of(&level.id).sky.map(Rgb::new);
    ui.slab(rect, 0, Paint::Gradient(sky[0], sky[1]));
    let inside = Rect { left: rect.left + 2, top: rect.top + 2, right: rect.right - 2, bottom: rect.bottom - 2 };
    draw(ui, inside, level, level.start.centre());
}

/// The width and the height of a map that may take up to `room`.
pub fn size(level: &RollLevel, room: (i32, i32)) -> (i32, i32) {
    let side = side(level, room);
    (level.grid.columns().min(room.0 / side) * side, level.grid.rows().min(room.1 / side) * side)
}

fn side(level: &RollLevel, room: (i32, i32)) -> i32 {
    (room.0 / level.grid.columns()).min(room.1 / level.grid.rows()).clamp(SIDES.0, SIDES.1)
}

/// Records the map in the middle of `rect`, with a dot for the ball.
pub fn draw(ui: &mut Ui<'_>, rect: Rect, level: &RollLevel, ball: Vec2) {
    let (room, grid, mood) = ((rect.width().max(0), rect.height().max(0)), &level.grid, Mood::of(&level.id));
    let (side, (width, height)) = (side(level, room), size(level, room));
    let (left, top) = (rect.left + (room.0 - width) / 2, rect.top + (room.1 - height) / 2);
    let (columns, rows, middle) = (width / side, height / side, Cell::at(ball));
    let first = Cell {
        column: (middle.column - columns / 2).clamp(0, grid.columns() - columns),
        row: (middle.row - rows / 2).clamp(0, grid.rows() - rows),
    };
    let (colours, filled) = (Tile::ALL.map(|tile| map_colour(tile, mood)), side - i32::from(side > 3));
    for step in (0..rows).flat_map(|down| (0..columns).map(move |across| (across, down))) {
        let tile = grid.tile(first.moved(step));
        if tile != Tile::Hole {
            let square = Rect::new(left + step.0 * side, top + step.1 * side, filled, filled);
            ui.slab(square, 0, Paint::Solid(colours[tile.index()]));
        }
    }
    let place = (ball - Vec2::int(first.column, first.row) * Fixed::int(TILE_SIDE)) * (Fixed::int(side) / TILE_SIDE);
    let (x, y) = (left + place.x.floor().clamp(0, width), top + place.y.floor().clamp(0, height));
    ui.slab(Rect::new(x - 2, y - 2, 4, 4), 0, Paint::Solid(NIGHT));
    ui.slab(Rect::new(x - 1, y - 1, 2, 2), 0, Paint::Solid(Rgb::WHITE));
}
