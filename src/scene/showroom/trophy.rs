//! A golden cup, turned like a piece on a lathe: each row is a few stripes of gold between the sides of its outline.

use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb, first_pixel_from};
use crate::scene::oval::half_chord;

/// The right side, from the foot up: a radius and a height, in hundredths of the cup's height.
const OUTLINE: [Vec2; 17] = [
    Vec2::int(23, 0),
    Vec2::int(23, 4),
    Vec2::int(19, 4),
    Vec2::int(19, 16),
    Vec2::int(15, 16),
    Vec2::int(14, 19),
    Vec2::int(6, 23),
    Vec2::int(4, 30),
    Vec2::int(8, 34),
    Vec2::int(4, 38),
    Vec2::int(7, 44),
    Vec2::int(18, 52),
    Vec2::int(25, 64),
    Vec2::int(28, 80),
    Vec2::int(29, 93),
    Vec2::int(33, 96),
    Vec2::int(33, 100),
];
/// Below this share of the height it is a plinth, whose colour is the gold's through a filter.
const PLINTH_HEIGHT: Fixed = fx!(0.16);
const PLINTH_FILTER: Rgb = Rgb::new(0x58_50C0);
const SHADE: Rgb = Rgb::new(0x70_3818);
const BRIGHT_GOLD: Rgb = Rgb::new(0xFF_D040);
const DEEP_GOLD: Rgb = Rgb::new(0xE0_9018);

struct Stripe {
    /// Where it ends, in hundredths of the width.
    end: i32,
    gold: Rgb,
}

/// From left to right.
const STRIPES: [Stripe; 7] = [
    Stripe { end: 8, gold: Rgb::new(0xD8_8818) },
    Stripe { end: 20, gold: BRIGHT_GOLD },
    Stripe { end: 32, gold: Rgb::new(0xFF_FCD0) },
    Stripe { end: 55, gold: Rgb::new(0xFF_C830) },
    Stripe { end: 76, gold: DEEP_GOLD },
    Stripe { end: 92, gold: Rgb::new(0x98_5018) },
    Stripe { end: 100, gold: Rgb::new(0xD0_8020) },
];
/// A handle is a ring behind the bowl. These are shares of the height.
const HANDLE_MIDDLE: Vec2 = Vec2::new(fx!(0.3), fx!(0.73));
const HANDLE_OUTER_RADIUS: Fixed = fx!(0.17);
const HANDLE_INNER_RADIUS: Fixed = fx!(0.115);

/// Records a cup that stands at the pixel `foot` and is `height` pixels tall.
pub fn draw(list: &mut DrawList, foot: Vec2, height: Fixed) {
    for y in first_pixel_from(foot.y - height)..first_pixel_from(foot.y) {
        // Within a row, lengths are shares of the height, from the cup's axis.
        let up = (foot.y - Fixed::int(y) - Fixed::HALF) / height;
        let mut paint = |from: Fixed, to: Fixed, colour: Rgb| {
            let left = first_pixel_from(foot.x + from.min(to) * height);
            let right = first_pixel_from(foot.x + from.max(to) * height);
            list.span(y, left, right, Paint::Solid(colour));
        };

        let outer = half_chord(HANDLE_OUTER_RADIUS, up - HANDLE_MIDDLE.y);
        let inner = half_chord(HANDLE_INNER_RADIUS, up - HANDLE_MIDDLE.y);
        for (middle, gold) in [(-HANDLE_MIDDLE.x, BRIGHT_GOLD), (HANDLE_MIDDLE.x, DEEP_GOLD)] {
            paint(middle - outer, middle - inner, gold);
            paint(middle + inner, middle + outer, gold);
        }

        let Profile { radius, flare } = profile_at(up);
        let mut start = 0;
        for Stripe { end, gold } in STRIPES {
            // What overhangs is in its own shade.
            let shaded = gold.mix(SHADE, flare / 4);
            let colour = if up < PLINTH_HEIGHT { shaded.multiply(PLINTH_FILTER) } else { shaded };
            paint(radius * (start - 50) / 50, radius * (end - 50) / 50, colour);
            start = end;
        }
    }
}

struct Profile {
    radius: Fixed,
    /// How fast the radius grows with height.
    flare: Fixed,
}

/// The outline at a share of the height.
fn profile_at(up: Fixed) -> Profile {
    let hundredths = up * 100;
    let next = OUTLINE.iter().position(|point| point.y > hundredths).unwrap_or(OUTLINE.len() - 1).max(1);
    let (below, above) = (OUTLINE[next - 1], OUTLINE[next]);
    Profile {
        radius: below.x.lerp(above.x, hundredths.progress(below.y, above.y)) / 100,
        flare: (above.x - below.x) / (above.y - below.y),
    }
}
