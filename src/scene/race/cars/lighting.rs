//! The light and the fog on a car. Each end has its own light, so that a shadow or a lamp's pool sweeps over it.

use super::shade::{self, ShadeGrid};
use super::{CarAhead, Livery};
use crate::math::{Fixed, fx};
use crate::raster::{Palette, Rgb};
use crate::scene::race::chase::ChaseFrame;
use crate::scene::race::lights;
use crate::scene::race::tunnels::TunnelInterior;

/// Shadows fall fully on a car within the first of these depths, in metres, and on none beyond the second.
const SHADED_WITHIN: Fixed = fx!(35);
const UNSHADED_BEYOND: Fixed = fx!(65);
/// A car that flies this many metres up is above them.
const SHADED_UP_TO: Fixed = fx!(3);
/// A car is shaded this much more deeply than the road, which is so grey that little of a shadow's tint shows on it.
const DEEPENING: Fixed = fx!(0.3);

pub struct Lighting<'a> {
    frame: ChaseFrame<'a>,
    car: &'a CarAhead,
    livery: &'a Livery,
    interior: Option<&'a TunnelInterior<'a>>,
    /// The filters on the end that is nearer the eye, and on the other.
    near: Rgb,
    far: Rgb,
}

impl<'a> Lighting<'a> {
    /// `interior` is the tunnel that the car is in.
    pub fn new(frame: &ChaseFrame<'a>, car: &'a CarAhead, interior: Option<&'a TunnelInterior<'a>>) -> Self {
        let ChaseFrame { world, moment, .. } = *frame;
        let [near_along, far_along] = shade::ends_of(&car.motion);
        let [near_shade, far_shade] = shade_on_the_ends(frame, car);
        let shadow = world.shadow_filter(moment.constants);
        let deepened = shadow.mix(shadow.multiply(shadow), DEEPENING);
        let light_at = |along: Fixed, shade: Fixed| {
            let sunlight = world.art.light;
            let outside = sunlight.mix(sunlight.multiply(deepened), shade);
            let shaded = world.tunnels.pooled_light(along, outside, moment.constants);
            let ambient = sunlight.mix(shaded, moment.constants.car_shade);
            lights::on_car(world, &car.motion, ambient, moment)
        };
        let near = light_at(near_along, near_shade);
        let far = if car.depth < UNSHADED_BEYOND { light_at(far_along, far_shade) } else { near };
        Self { frame: *frame, car, livery: moment.livery(car.index, world), interior, near, far }
    }

    pub fn is_even(&self) -> bool {
        self.near == self.far
    }

    /// The body's colours, this `share` of the way from its near end to its far one.
    pub fn body_palette(&self, share: Fixed) -> Palette {
        let light = self.near.mix(self.far, share);
        self.fogged(&self.livery.palette(self.car.motion.braking, light, self.frame.moment.constants))
    }

    /// Any other `palette`, at the near end.
    pub fn lit(&self, palette: &Palette) -> Palette {
        self.fogged(&palette.filtered(self.near, &[false; 16]))
    }

    fn fogged(&self, palette: &Palette) -> Palette {
        match self.interior {
            Some(interior) => interior.faded_palette(palette, self.car.depth),
            None => palette.fogged(self.frame.world.art.look.fog, self.frame.moment.constants.fog(self.car.depth)),
        }
    }
}

fn shade_on_the_ends(frame: &ChaseFrame<'_>, car: &CarAhead) -> [Fixed; 2] {
    if car.depth >= UNSHADED_BEYOND || frame.moment.constants.car_shade == Fixed::ZERO {
        return [Fixed::ZERO; 2];
    }
    let nearness = car.depth.progress(UNSHADED_BEYOND, SHADED_WITHIN);
    let lowness = car.motion.altitude.progress(SHADED_UP_TO, Fixed::ZERO);
    ShadeGrid::round(&car.motion, frame).on_the_ends(&car.motion).map(|shade| shade * nearness * lowness)
}
