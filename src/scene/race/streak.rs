//! A short thick line, for a raindrop or the air of a slipstream.

use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Paint};

/// Records a line that is `thickness` pixels wide, with blunted ends.
pub fn streak(list: &mut DrawList, from: Vec2, to: Vec2, thickness: i32, paint: Paint) {
    let [upper, lower] = if to.y < from.y { [to, from] } else { [from, to] };
    let top = upper.y.floor() - thickness / 2;
    let rows = lower.y.floor() - upper.y.floor() + thickness;
    let slant = (lower.x - upper.x) / rows;
    let left_at_top = upper.x - Fixed::int(thickness) / 2;
    let on_screen = (-top).max(0)..rows.min(i32::from(list.size().height) - top);
    for row in on_screen {
        let enters = (left_at_top + slant * row).round();
        let leaves = (left_at_top + slant * (row + 1)).round();
        let left = enters.min(leaves);
        // A line that is nearly level crosses several columns in each row.
        let width = thickness + (leaves - enters).abs().max(1) - 1;
        let is_an_end = row == 0 || row == rows - 1;
        let blunting = if thickness > 2 && is_an_end { (thickness + 2) / 4 } else { 0 };
        list.span(top + row, left + blunting, left + width - blunting, paint);
    }
}
