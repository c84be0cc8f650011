//! Light on the ground, at night and in tunnels: headlight beams, the glow of tail lamps, and the pools under lamps.
//!
//! A light is a few coats of glass, each larger than the last, so it is brightest where they all overlap.

use super::cars::MapCar;
use super::land::LandCache;
use super::painter::MapPainter;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::race::lights::{Glow, INDICATOR, TAIL_LIGHT};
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
/// An indicator's glow has this radius, and is this high, in metres.
const INDICATOR_RADIUS: Fixed = fx!(0.8);
const INDICATOR_HEIGHT: Fixed = fx!(0.7);
const INDICATOR_STRENGTH: Fixed = fx!(0.36);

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
    if lamps_are_on || car.motion.motoring.is_some_and(|motoring| motoring.is_oncoming) {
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

/// Those at both ends of a vehicle of the traffic, while they are lit. They shine over it.
pub fn indicators(painter: &mut MapPainter<'_>, car: &MapCar) {
    let Some(motoring) = car.motion.motoring else { return };
    let Some(side) = motoring.indicator.filter(|_| car.shows_on(car.layer, painter)) else { return };
    let MapPainter { camera, map, moment, .. } = *painter;
    let Footprint { half_width, half_length } = car.motion.footprint;
    let forward = car.motion.facing.direction() * moment.constants.car_scale;
    let aside = forward.right() * (half_width * side.sign() * if motoring.is_oncoming { -1 } else { 1 });
    let radius = camera.scale.x * INDICATOR_RADIUS;
    for ahead in [-half_length, half_length] {
        let corner = car.at + map.project(forward * ahead + aside, Fixed::ZERO);
        let pixel = camera.pixel(map.lifted(corner, INDICATOR_HEIGHT));
        let glow = Glow { colour: INDICATOR, strength: INDICATOR_STRENGTH };
        glow.halo(painter.list, pixel, Vec2::new(radius, radius), Rect::EVERYTHING);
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
