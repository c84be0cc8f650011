//! What every ending stands on, in its theme's colours: the sky, the water, the horizon, the shore and the road.

use super::diorama::{Diorama, HORIZON, ROAD, SHORE};
use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{Paint, Placement, Rgb};
use crate::scene::ramp::ramp;

const GLINTS: u32 = 150;
/// Stars and glints are spread this far to each side of the middle.
const SPREAD: i32 = 520;
/// The farthest layer drifts this many units a second.
const CLOUD_DRIFT: i32 = 3;
/// Rows of each kerb, of the bank at the water's edge, and of a stripe of the ground.
const KERB: i32 = 3;
const BANK: i32 = 2;
const STRIPE: i32 = 9;
/// A block of the kerb, and a dash of the middle line with its gap, are this long.
const BLOCK: i32 = 32;
const DASH: i32 = 110;

pub fn draw_sky_and_water(diorama: &mut Diorama<'_>) {
    let theme = &diorama.art.theme;
    for (row, y) in diorama.pixel_rows() {
        let colour = if y < Fixed::int(HORIZON) {
            ramp(&theme.sky.0, y / HORIZON)
        } else {
            ramp(&theme.floor.0, y.progress(Fixed::int(HORIZON), Fixed::int(SHORE)))
        };
        diorama.spans().span(row, 0, i32::MAX, Paint::Solid(colour));
    }
    let mut random = Random::new(1);
    for _ in 0..theme.stars.map_or(0, |stars| stars.0 / 4) {
        let y = random.below(HORIZON as usize) as i32;
        let star = diorama.at(random.below(2 * SPREAD as usize) as i32 - SPREAD, y);
        let light = fx!(0.6) + diorama.wave(fx!(3), random.share()) / 4;
        let above_the_haze = Fixed::ONE - Fixed::int(y) / HORIZON;
        diorama.speck(star, Vec2::int(1, 1), Paint::glass(Rgb::WHITE, light * above_the_haze));
    }
    if let Some(glint) = theme.glint {
        draw_glints(diorama, glint.into());
    }
}

fn draw_glints(diorama: &mut Diorama<'_>, colour: Rgb) {
    let mut random = Random::new(2);
    for _ in 0..GLINTS {
        let nearness = random.share();
        let y = Fixed::int(HORIZON).lerp(Fixed::int(SHORE), nearness);
        let x = (random.share() * (2 * SPREAD) + diorama.slide(y)).rem_euclid(Fixed::int(2 * SPREAD));
        let swell = diorama.wave(fx!(2.4), random.share()).max(Fixed::ZERO);
        let size = Vec2::new((nearness * 22 + fx!(5)) * swell, Fixed::ONE);
        diorama.speck(Vec2::new(x - Fixed::int(SPREAD), y), size, Paint::glass(colour, swell * fx!(0.6)));
    }
}

/// The theme's three layers, far to near.
pub fn draw_horizon(diorama: &mut Diorama<'_>) {
    let scale = diorama.scale;
    for (nearness, layer) in (1..).zip(&diorama.art.layers) {
        let drift = if nearness == 1 { diorama.seconds * CLOUD_DRIFT } else { Fixed::ZERO };
        let period = Fixed::int(layer.sprite.width());
        let top = Fixed::int(HORIZON - layer.sprite.height()) + layer.sink;
        let shift = diorama.slide(Fixed::ZERO) * nearness - drift;
        let mut left = (shift + diorama.half_width()).rem_euclid(period) - period - diorama.half_width();
        while left < diorama.half_width() {
            let placement = Placement::new(diorama.pixel(Vec2::new(left, top)), scale);
            diorama.sprites().sprite(&layer.sprite, &layer.palette, &placement);
            left += period;
        }
    }
}

pub fn draw_shore(diorama: &mut Diorama<'_>) {
    let theme = &diorama.art.theme;
    let look = &diorama.art.look;
    let ground = theme.roadside(&theme.zones.0[0].inside).ground.map(Rgb::from);
    let middle_line = ROAD.start.midpoint(ROAD.end) - 2;
    for (row, y) in diorama.pixel_rows().filter(|&(_, y)| y >= Fixed::int(SHORE)) {
        let whole = y.floor();
        let is_kerb = (ROAD.start - KERB..ROAD.end + KERB).contains(&whole) && !ROAD.contains(&whole);
        let colour = match whole {
            _ if whole < SHORE + BANK => ground[0].mix(Rgb::BLACK, fx!(0.3)),
            _ if is_kerb => look.kerb[0],
            _ if ROAD.contains(&whole) => ramp(&look.tarmac, y.progress(Fixed::int(ROAD.start), Fixed::int(ROAD.end))),
            _ => ground[(whole / STRIPE % 2) as usize],
        };
        diorama.spans().span(row, 0, i32::MAX, Paint::Solid(colour));
        if is_kerb {
            let edge = if whole < ROAD.start { ROAD.start } else { ROAD.end };
            draw_dashes(diorama, row, edge, 2 * BLOCK, look.kerb[1]);
        } else if (middle_line..middle_line + 2).contains(&whole) {
            draw_dashes(diorama, row, middle_line, DASH, look.line);
        }
    }
}

/// Paints half of each `period` along a row of pixels, which lies at `y`.
fn draw_dashes(diorama: &mut Diorama<'_>, row: i32, y: i32, period: i32, colour: Rgb) {
    let period = Fixed::int(period);
    let edge = diorama.half_width();
    let mut x = (diorama.slide(Fixed::int(y)) + edge).rem_euclid(period) - period - edge;
    while x < edge {
        let [left, right] = [x, x + period / 2].map(|x| diorama.pixel(Vec2::new(x, Fixed::ZERO)).x.round());
        diorama.spans().span(row, left, right, Paint::Solid(colour));
        x += period;
    }
}
