//! What a car's lamps throw on the road: a beam ahead, and a red pool and its reflections behind.

use super::beam::{HEADLIGHT, draw_beam};
use super::glow::Smear;
use super::{Glow, TAIL_LIGHT, nearness};
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::DrawList;
use crate::scene::race::World;
use crate::scene::race::cars::{CarAhead, Motion};
use crate::scene::race::chase::ChaseFrame;
use crate::world::track::Weather;

/// A car's light on the road is seen from up to this many metres.
const SEEN_WITHIN: Fixed = fx!(85);

/// The higher a car flies, the less it lights the road, until at this many metres it does not.
const LIGHTS_ROAD_UP_TO: Fixed = fx!(3);

/// The radii of the pool under the tail, across the road and along it, in metres.
const TAIL_POOL: Vec2 = Vec2::new(fx!(1.7), fx!(1.5));
const BRAKING_STRENGTH: Fixed = fx!(0.1);
const COASTING_STRENGTH: Fixed = fx!(0.04);
/// Likewise of the pool before a vehicle of the traffic that faces the eye.
const ONCOMING_POOL: Vec2 = Vec2::new(fx!(2.4), fx!(8));
const ONCOMING_STRENGTH: Fixed = fx!(0.11);
/// A tail lamp's reflection, in metres from the middle of the tail.
const LEFT_SMEAR: Smear = Smear { across: fx!(-0.7), ..RIGHT_SMEAR };
const RIGHT_SMEAR: Smear = Smear { across: fx!(0.7), half_width: fx!(0.24), length: fx!(1.7) };
/// Its strength against the pool's.
const SMEAR_GAIN: Fixed = fx!(6);

/// How fully a car's lights are on, from 0 to 1.
pub fn lamps_on(car: &Motion, world: &World) -> Fixed {
    let in_the_open = if world.art.theme.night {
        Fixed::ONE
    } else if world.art.weather == Weather::Clear {
        Fixed::ZERO
    } else {
        Fixed::HALF
    };
    in_the_open.max(world.tunnels.darkness(car.along))
}

pub fn draw_car_lamps(list: &mut DrawList, frame: &ChaseFrame<'_>, car: &CarAhead) {
    let on_the_ground = car.motion.altitude.progress(LIGHTS_ROAD_UP_TO, Fixed::ZERO);
    let lit = lamps_on(&car.motion, frame.world) * nearness(car.depth, SEEN_WITHIN) * on_the_ground;
    if lit <= Fixed::ZERO {
        return;
    }
    let aim = frame.track().road_at(car.motion.along).heading - car.motion.facing;
    let faces_forward = aim.cos() > Fixed::ZERO;
    if faces_forward {
        draw_beam(list, frame, car, aim, lit);
        draw_tail_light(list, frame, car, aim, lit);
    } else if car.motion.motoring.is_some() {
        let middle = Vec2::new(car.motion.across, car.tail_depth() - ONCOMING_POOL.y);
        Glow { colour: HEADLIGHT, strength: lit * ONCOMING_STRENGTH }.pool(list, frame, middle, ONCOMING_POOL);
    }
}

fn draw_tail_light(list: &mut DrawList, frame: &ChaseFrame<'_>, car: &CarAhead, aim: Angle, lit: Fixed) {
    let strength = if car.motion.braking { BRAKING_STRENGTH } else { COASTING_STRENGTH };
    let glow = Glow { colour: TAIL_LIGHT, strength: lit * strength };
    let across = car.motion.across - aim.sin() * car.motion.footprint.half_length;
    glow.pool(list, frame, Vec2::new(across, car.tail_depth()), TAIL_POOL);

    let World { art, tunnels, .. } = frame.world;
    let is_wet = art.weather == Weather::Rain && tunnels.darkness(car.motion.along) < Fixed::HALF;
    if is_wet && let Some(spot) = frame.road.spot(car.tail_depth()) {
        let reflected = Glow { strength: glow.strength * SMEAR_GAIN, ..glow };
        for smear in [LEFT_SMEAR, RIGHT_SMEAR] {
            reflected.reflection(list, frame, &spot, Smear { across: across + smear.across, ..smear });
        }
    }
}
