//! A short thick line, for a raindrop or the air of a slipstream.

use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Glass};

/// Records a line of glass that is `thickness` pixels wide, with blunted ends.
pub fn streak(list: &mut DrawList, from: Vec2, to: Vec2, thickness: i32, glass: Glass) {
    let [upper, lower] = if to.y < from.y { [to, from] } else { [from, to] };
    let top = upper.y.floor() - thickness / 2;
    let rows = lower.y.floor() - upper.y.floor() + thickness;
    let slant = (lower.x - upper.x) / rows;
    let on_screen = (-top).max(0)..rows.min(i32::from(list.size().height) - top);
    let first = upper.x - Fixed::int(thickness) / 2 + slant * on_screen.start;
    // In each row it crosses a slant's worth of columns from here: several, if it is nearly level.
    let mut left = first.min(first + slant);
    let blunting_of_an_end = if thickness > 2 { (thickness + 2) / 4 } else { 0 };
    for row in on_screen {
        let start = left.round();
        let last_crossed = ((left + slant.abs()).round() - 1).max(start);
        let end = last_crossed + thickness;
        let is_an_end = row == 0 || row == rows - 1;
        let blunting = if is_an_end { blunting_of_an_end } else { 0 };
        list.glass(top + row, start + blunting..end - blunting, glass);
        left += slant;
    }
}
