//! Light on the ground, at night and in tunnels: headlight beams, the glow of tail lamps, and the pools under lamps.
//!
//! A light is a few coats of glass, each larger than the last, so it is brightest where they all overlap.

use super::cars::MapCar;
use super::land::LandCache;
use super::painter::MapPainter;
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::race::lights::{Glow, TAIL_LIGHT};
use crate::sim::race::Footprint;

const HEADLIGHT: Rgb = Rgb::new(0xFF_ECA8);
/// How much of the ground's colour one coat replaces.
const COAT: Fixed = fx!(0.11);
/// The coats of the followed car's beam, and of any other's.
const FOLLOWED_COATS: i32 = 4;
const OTHER_COATS: i32 = 2;
/// Each coat of a beam is this many metres longer than the last.
const BEAM_STEP: Fixed = fx!(5);
/// Metres that a beam widens by, to each side, for each metre ahead.
const BEAM_SPREAD: Fixed = fx!(0.2);
/// Metres from the foot of a lamp to the edge of its pool, unless the lamp is low.
const POOL_RADIUS: Fixed = fx!(6.5);

/// The pools under the lamps among the scenery.
pub fn pools(painter: &mut MapPainter<'_>, land: &LandCache) {
    let camera = painter.camera;
    for planted in land.props() {
        if let Some(lamp) = &painter.world.art.traits[planted.prop].lamp
            && camera.shows(planted.foot, POOL_RADIUS)
        {
            let radius = POOL_RADIUS.min(planted.size.y * 3 / 2);
            let glow = Glow { colour: lamp.colour, strength: COAT };
            glow.halo(painter.list, camera.pixel(planted.foot), camera.scale * radius, Rect::EVERYTHING);
        }
    }
}

/// All the light that a car throws on the ground.
pub fn of_car(painter: &mut MapPainter<'_>, car: &MapCar) {
    if car.motion.see_through {
        return;
    }
    let lamps_are_on = painter.world.art.theme.night || car.in_tunnel;
    if lamps_are_on {
        headlights(painter, car);
    }
    let Footprint { half_width, half_length } = car.motion.footprint;
    // By day only the brake lights are bright enough to show on the road.
    let tail_coats = i32::from(lamps_are_on) + i32::from(car.motion.braking);
    for coat in 1..=tail_coats {
        let behind = car.point(-half_length * 9 / 8, Fixed::ZERO);
        let radius = half_width * (coat + 2) * 2 / 5;
        painter.disc(behind, radius, Paint::glass(TAIL_LIGHT, COAT * 5 / 2));
    }
}

/// Each coat is a fan from the bonnet, rounded off at its far end.
fn headlights(painter: &mut MapPainter<'_>, car: &MapCar) {
    let Footprint { half_width, half_length } = car.motion.footprint;
    let coats = if car.is_followed { FOLLOWED_COATS } else { OTHER_COATS };
    let strength = if car.is_followed { COAT } else { COAT * 2 / 3 };
    for coat in 1..=coats {
        let length = BEAM_STEP * coat;
        let far = half_length + length;
        let wide = half_width + length * BEAM_SPREAD;
        let corners = [
            car.point(half_length * 3 / 4, half_width * 3 / 4),
            car.point(far - wide / 2, wide),
            car.point(far - wide / 8, wide * 3 / 4),
            car.point(far, wide / 3),
            car.point(far, -wide / 3),
            car.point(far - wide / 8, -wide * 3 / 4),
            car.point(far - wide / 2, -wide),
            car.point(half_length * 3 / 4, -half_width * 3 / 4),
        ];
        painter.polygon(corners, Paint::glass(HEADLIGHT, strength));
    }
}
