//! The scenery's lamps: their pools, halos and reflections, and their light on a passing car.

use super::glow::Smear;
use super::{Glow, REACH, nearness};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Rgb};
use crate::scene::race::cars::Motion;
use crate::scene::race::chase::ChaseFrame;
use crate::scene::race::{Moment, World};
use crate::scene::theme_art::Lamp;
use crate::world::track::Weather;

/// The radii of a lamp's pool, across the road and along it, in metres.
const POOL: Vec2 = Vec2::new(fx!(5.6), fx!(9));
/// Lamps lean their light toward the road: a pool lies this share of the way from the centre line to the bulb.
const POOL_LEAN: Fixed = fx!(0.7);
/// A lamp whose light is spread less than this, in metres, is a bulb, and has a halo of this radius.
const WIDEST_BULB: Fixed = fx!(0.7);
const HALO_RADIUS: Fixed = fx!(1.25);
/// A reflection's half width is the lamp's spread within these metres, and its length this times the lamp's height.
const NARROWEST_SMEAR: Fixed = fx!(0.55);
const WIDEST_SMEAR: Fixed = fx!(1.6);
const SMEAR_STRETCH: Fixed = fx!(1.5);

const POOL_STRENGTH: Fixed = fx!(0.09);
const HALO_STRENGTH: Fixed = fx!(0.11);
const REFLECTION_STRENGTH: Fixed = fx!(0.3);
/// The share of those that shows by day.
const BY_DAY: Fixed = fx!(0.6);

struct LampAhead {
    distance: Fixed,
    /// Its bulb is in metres across the road, and above it.
    lamp: Lamp,
}

impl LampAhead {
    fn pool_across(&self) -> Fixed {
        self.lamp.bulb.x * POOL_LEAN
    }
}

/// Each lamp up to `reach` metres ahead of `along`, and those behind whose pools reach it.
fn lamps_ahead(world: &World, along: Fixed, reach: Fixed) -> impl Iterator<Item = LampAhead> {
    world.scenery.lamps_ahead(along - POOL.y, reach + POOL.y).filter_map(|(distance, item)| {
        let lamp = world.art.traits[item.prop].lamp?;
        let bulb = Vec2::new(item.across + lamp.bulb.x * item.stretch.x, lamp.bulb.y * item.stretch.y);
        Some(LampAhead { distance: distance - POOL.y, lamp: Lamp { bulb, ..lamp } })
    })
}

/// The filter on a car, where the lamps add to `ambient`.
pub fn on_car(world: &World, car: &Motion, ambient: Rgb, moment: Moment<'_>) -> Rgb {
    // Passing lamps make a car flash, which whoever turns the shaking off will not want either.
    let flash = moment.constants.shake.min(Fixed::ONE);
    let mut light = ambient;
    for near in lamps_ahead(world, car.along, POOL.y) {
        let apart = near.distance.abs() / POOL.y + (near.pool_across() - car.across).abs() / (POOL.x * 3);
        let paled = near.lamp.colour.mix(Rgb::WHITE, Fixed::HALF);
        light = light.mix(paled, (Fixed::ONE - apart) * flash);
    }
    light
}

pub fn draw_street_lamps(list: &mut DrawList, frame: &ChaseFrame<'_>) {
    let art = &frame.world.art;
    let visibility = if art.theme.night { Fixed::ONE } else { BY_DAY };
    for near in lamps_ahead(frame.world, frame.eye(), REACH) {
        let LampAhead { distance: depth, lamp } = near;
        let glow = Glow { colour: lamp.colour, strength: visibility * nearness(depth, REACH) };
        let through_fog = Fixed::ONE - frame.moment.constants.fog(depth);
        glow.dimmed(POOL_STRENGTH * through_fog).pool(list, frame, Vec2::new(near.pool_across(), depth), POOL);

        let Some(spot) = frame.road.spot(depth) else { continue };
        if lamp.spread < WIDEST_BULB {
            let bulb = spot.ground(lamp.bulb.x) - Vec2::new(Fixed::ZERO, lamp.bulb.y * spot.scale);
            let radius = HALO_RADIUS * spot.scale;
            glow.dimmed(HALO_STRENGTH).halo(list, bulb, Vec2::new(radius, radius), spot.clip);
        }
        if art.weather == Weather::Rain {
            let half_width = lamp.spread.clamp(NARROWEST_SMEAR, WIDEST_SMEAR);
            let smear = Smear { across: lamp.bulb.x, half_width, length: lamp.bulb.y * SMEAR_STRETCH };
            glow.dimmed(REFLECTION_STRENGTH).reflection(list, frame, &spot, smear);
        }
    }
}
