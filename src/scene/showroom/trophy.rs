//! A golden cup, turned like a piece on a lathe: each row is a few bands of gold between the two sides of its outline.

use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb, first_pixel_from};

/// The outline from the foot up: hundredths of the height, and the radius there.
const OUTLINE: [(i32, i32); 17] = [
    (0, 23),
    (4, 23),
    (4, 19),
    (16, 19),
    (16, 15),
    (19, 14),
    (23, 6),
    (30, 4),
    (34, 8),
    (38, 4),
    (44, 7),
    (52, 18),
    (64, 25),
    (80, 28),
    (93, 29),
    (96, 33),
    (100, 33),
];
/// Below this share of the height it is a plinth.
const PLINTH: Fixed = fx!(0.16);
/// From left to right: where each band ends, in hundredths of the width, and its gold.
const BANDS: [(i32, u32); 7] = [
    (8, 0xD8_8818),
    (20, 0xFF_D040),
    (32, 0xFF_FCD0),
    (55, 0xFF_C830),
    (76, 0xE0_9018),
    (92, 0x98_5018),
    (100, 0xD0_8020),
];
/// A handle is a ring: its middle, and its outer and inner radius, as shares of the height.
const HANDLE: (Vec2, [Fixed; 2]) = (Vec2::new(fx!(0.3), fx!(0.73)), [fx!(0.17), fx!(0.115)]);

/// Records a cup that stands at the pixel `foot` and is `height` pixels tall.
pub fn draw(list: &mut DrawList, foot: Vec2, height: Fixed) {
    for y in first_pixel_from(foot.y - height)..first_pixel_from(foot.y) {
        let up = (foot.y - Fixed::int(y) - Fixed::HALF) / height;
        let mut span = |from: Fixed, to: Fixed, colour: Rgb| {
            let [left, right] = [from.min(to), from.max(to)].map(|share| first_pixel_from(foot.x + share * height));
            list.span(y, left, right, Paint::Solid(colour));
        };
        let [outer, inner] = HANDLE.1.map(|radius| (radius * radius - (up - HANDLE.0.y) * (up - HANDLE.0.y)).sqrt());
        for (side, band) in [(-1, 1), (1, 4)] {
            for half in [-1, 1] {
                span((HANDLE.0.x + inner * half) * side, (HANDLE.0.x + outer * half) * side, Rgb::new(BANDS[band].1));
            }
        }
        let (radius, flare) = outline(up);
        let mut start = 0;
        for (end, gold) in BANDS {
            // What overhangs is in its own shade.
            let gold = Rgb::new(gold).mix(Rgb::new(0x70_3818), flare / 4);
            let colour = if up < PLINTH { gold.multiply(Rgb::new(0x58_50C0)) } else { gold };
            span(radius * (start - 50) / 50, radius * (end - 50) / 50, colour);
            start = end;
        }
    }
}

/// The radius at a share of the height, and how fast it grows there.
fn outline(up: Fixed) -> (Fixed, Fixed) {
    let above =
        OUTLINE.iter().position(|&(height, _)| Fixed::int(height) > up * 100).unwrap_or(OUTLINE.len() - 1).max(1);
    let [low, high] = [above - 1, above].map(|place| Vec2::int(OUTLINE[place].1, OUTLINE[place].0));
    (low.x.lerp(high.x, (up * 100).progress(low.y, high.y)) / 100, (high.x - low.x) / (high.y - low.y))
}
