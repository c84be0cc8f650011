//! The distance that each row of the road sees: as a tint over the frame, and as a ruler down its right edge.

use super::overdraw::{HOTTEST, heat};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::road::Row;
use crate::scene::ui::{Align, Fonts, Ink, LINE_HEIGHT, NIGHT, Ui, pixels_per_point};
use crate::tools::small;

/// The tint is one colour cooler for each doubling of the depth from this many metres.
const NEAREST: Fixed = fx!(2);
/// In points.
const TICK_LENGTH: i32 = 14;

pub fn draw(list: &mut DrawList, road: &[Row], fonts: &Fonts) {
    let width = i32::from(list.size().width);
    list.next_plane();
    list.rect(Rect::EVERYTHING, Paint::glass(NIGHT, fx!(0.45)));
    for row in road {
        list.span(row.y, 0, width, Paint::glass(tint(row.depth), fx!(0.5)));
    }
    let scale = pixels_per_point(list.size());
    draw_ruler(&mut Ui::over(list, fonts), road, scale);
}

fn tint(depth: Fixed) -> Rgb {
    let doublings = (depth / NEAREST).floor().max(1).ilog2();
    let last_doubling = NEAREST * (1 << doublings);
    let toward_next = (depth / last_doubling - Fixed::ONE).max(Fixed::ZERO);
    colour_after(doublings).mix(colour_after(doublings + 1), toward_next)
}

/// It stops short of the coldest colour, which is black.
fn colour_after(doublings: u32) -> Rgb {
    heat(HOTTEST.saturating_sub(doublings as usize).max(1))
}

/// A tick and a depth for as many rows as there is room for. A point is `scale` pixels.
fn draw_ruler(ui: &mut Ui<'_>, road: &[Row], scale: i32) {
    let left = ui.width - TICK_LENGTH;
    for row in road.iter().rev().step_by((LINE_HEIGHT * scale) as usize) {
        let y = row.y / scale;
        ui.fill(Rect::new(left, y, TICK_LENGTH, 1), Paint::Solid(Rgb::WHITE));
        ui.text(left - 3, y - 3, small(Ink::White, Align::Right), format_args!("{:.1} m", row.depth));
    }
}
