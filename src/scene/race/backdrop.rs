//! What lies behind the ground: the sky, three strips that scroll with the true heading, and the floor.
//!
//! The floor is the sea, on a coast. It is painted by screen row, so it stays level when the road climbs.

use super::Moment;
use super::heavens::Heavens;
use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Placement, Rect, Rgb, first_pixel_from};
use crate::road::{Camera, SKY};
use crate::scene::theme_art::ThemeArt;
use crate::world::Colour;
use crate::world::track::Weather;

/// The strips are drawn for a picture of this many rows, and at that size a whole turn scrolls this many pixels.
const NATIVE_ROWS: i32 = 360;
const NATIVE_TURN: i32 = 2560;
/// Glints repeat across the floor after this many native pixels.
const GLINT_PERIOD: i32 = 640;

/// The colour `share` of the way through a list of colours.
fn ramp(colours: &[Colour], share: Fixed) -> Rgb {
    let place = share.clamp(Fixed::ZERO, Fixed::ONE) * (colours.len() as i32 - 1);
    Rgb::from(colours[place.floor() as usize]).mix(colours[place.ceil() as usize].into(), place.fract())
}

/// Records the backdrop for a camera and its heading in turns. `covered` gives the columns of a row that the ground
/// will cover, which are left out.
pub fn draw(
    list: &mut DrawList,
    art: &ThemeArt,
    (camera, turns): (&Camera, Fixed),
    moment: Moment<'_>,
    covered: impl Fn(i32) -> [i32; 2],
) {
    let (theme, constants) = (&art.theme, moment.constants);
    let (width, height) = (i32::from(camera.size.width), i32::from(camera.size.height));
    let rows = Camera::reference_rows(camera.size);
    let (scale, skyline) = (Fixed::int(rows) / NATIVE_ROWS, first_pixel_from(camera.skyline()));
    let scroll = turns * NATIVE_TURN;
    let [per_sky_row, per_floor_row] =
        [constants.sky_height, constants.floor_height].map(|share| Fixed::ONE / (share * rows));

    let heavens = Heavens {
        ahead: Vec2::new(Fixed::int(width) / 2, Fixed::int(skyline)),
        scale,
        turn: (constants.parallax_far * NATIVE_TURN * scale).max(Fixed::int(2 * width)),
        turned: turns - moment.race.track().section(0).heading.turns(),
    };
    // In thick weather the floor is lost in the fog as level ground would be.
    let fog_on_floor = |y: i32| match art.weather {
        Weather::Clear => Fixed::ZERO,
        _ => constants.fog(camera.focal_length * camera.height / (y - skyline + 1).max(1)),
    };

    let mut last_open_row = -1;
    for y in 0..height {
        let [left, right] = covered(y);
        if left <= 0 && right >= width {
            continue;
        }
        last_open_row = y;
        let nearness = per_floor_row * (y - skyline);
        let colour = match y < skyline {
            true if constants.has_classic_look() => SKY,
            true => ramp(&theme.sky.0, Fixed::ONE + per_sky_row * (y + 1 - skyline)),
            false => ramp(&theme.floor.0, nearness).mix(art.look.fog, fog_on_floor(y)),
        };
        for gap in [Rect::new(0, y, left, 1), Rect::new(right, y, width - right.min(width), 1)] {
            list.span(y, gap.left, gap.right, Paint::Solid(colour));
            if let Some(glint) = theme.glint.filter(|_| y >= skyline && gap.width() > 0) {
                let row = (Fixed::int(y - skyline) / scale).floor();
                sparkle(
                    list,
                    gap,
                    [colour, Rgb::from(glint).mix(art.look.fog, fog_on_floor(y))],
                    (row, nearness),
                    (scroll * constants.parallax_near, scale),
                    moment,
                );
            }
            if y >= skyline && gap.width() > 0 {
                heavens.reflect(list, art, gap, nearness, moment.time());
            }
        }
    }

    heavens.draw(list, art, last_open_row + 1, moment);
    let clip = Rect { bottom: last_open_row + 1, ..Rect::EVERYTHING };
    let drift = constants.cloud_drift * moment.time();
    let shifts =
        [scroll * constants.parallax_far + drift, scroll * constants.parallax_middle, scroll * constants.parallax_near];
    for (layer, shift) in art.layers.iter().zip(shifts) {
        let period = scale * layer.sprite.width();
        let y = Fixed::int(skyline) + (layer.sink - Fixed::int(layer.sprite.height())) * scale;
        // Measured from the middle, so that a wider picture shows more at both sides.
        let mut x = (shift * scale + Fixed::int(width) / 2).rem_euclid(period) - period;
        while x < Fixed::int(width) {
            list.sprite(&layer.sprite, &layer.palette, &Placement { clip, ..Placement::new(Vec2::new(x, y), scale) });
            x += period;
        }
    }
}

/// Short bright dashes on one row of the floor, within `gap`. Each swells and fades in its own time.
fn sparkle(
    list: &mut DrawList,
    gap: Rect,
    [floor, glint]: [Rgb; 2],
    (native_row, nearness): (i32, Fixed),
    (scroll, scale): (Fixed, Fixed),
    moment: Moment<'_>,
) {
    let mut random = Random::new(native_row as u64);
    let (period, time) = (scale * GLINT_PERIOD, moment.time());
    for count in 0..moment.constants.glints.floor() {
        let swell = Fixed::ONE - ((time * fx!(0.45) + random.share()).fract() * 2 - Fixed::ONE).abs();
        let half_length =
            (fx!(2.5) + nearness.min(Fixed::ONE) * 11) * random.between(fx!(0.4), Fixed::ONE) * swell * scale;
        let paint = Paint::Solid(floor.mix(glint, if count % 4 == 0 { fx!(0.9) } else { fx!(0.28) }));
        let mut x = (random.share() * period + scroll * scale).rem_euclid(period);
        while x - half_length < Fixed::int(gap.right) {
            list.span(
                gap.top,
                (x - half_length).round().max(gap.left),
                (x + half_length).round().min(gap.right),
                paint,
            );
            x += period;
        }
    }
}
