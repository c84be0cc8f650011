//! Light on the ground, at night and in tunnels: headlight beams, the glow of tail lamps, and the pools under lamps.

use super::brush::Brush;
use super::figures::{CAR_REACH, Placed};
use super::land::Land;
use super::sheet::Level;
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::race::World;
use crate::scene::race::lights::{Glow, TAIL_LIGHT};
use crate::sim::race::{HALF_LENGTH, HALF_WIDTH};

const HEADLIGHT: Rgb = Rgb::new(0xFF_ECA8);

/// The player's beam is this many layers deep and a rival's this many, each so many metres longer than the last.
const BEAM: ([i32; 2], Fixed) = ([4, 2], fx!(5));
/// Metres that a beam widens by, to each side, for each metre ahead.
const BEAM_SPREAD: Fixed = fx!(0.2);
/// How much of the ground's colour one layer of light replaces.
const LAYER: Fixed = fx!(0.11);
/// Metres from the foot of a lamp to the edge of its pool.
const POOL: Fixed = fx!(6.5);

pub fn pools(brush: &mut Brush<'_>, land: &Land, world: &World) {
    for standing in land.standing() {
        if let Some(lamp) =
            world.art.traits[standing.prop].lamp.as_ref().filter(|_| brush.window.shows(standing.foot, POOL))
        {
            let reach = POOL.min(standing.size.y * 3 / 2);
            let (middle, radii) = (brush.window.pixel(standing.foot), brush.window.scale * reach);
            Glow { colour: lamp.colour, strength: LAYER }.halo(brush.list, middle, radii, Rect::EVERYTHING);
        }
    }
}

pub fn beams(brush: &mut Brush<'_>, level: Level, cars: &[Placed], world: &World) {
    for (index, car) in cars.iter().enumerate() {
        if car.level != level || car.motion.see_through || !brush.window.shows(car.at, CAR_REACH) {
            continue;
        }
        let lit = world.art.theme.night || car.covered;
        let point = |ahead: Fixed, aside: Fixed| car.at + car.forward * ahead + car.forward.right() * aside;
        for layer in (1..=BEAM.0[usize::from(index > 0)]).filter(|_| lit) {
            let length = BEAM.1 * layer;
            let (far, wide) = (HALF_LENGTH + length, HALF_WIDTH + length * BEAM_SPREAD);
            let half = [
                (HALF_LENGTH * 3 / 4, HALF_WIDTH * 3 / 4),
                (far - wide / 2, wide),
                (far - wide / 8, wide * 3 / 4),
                (far, wide / 3),
            ];
            let corners: [_; 8] = std::array::from_fn(|corner| match half.get(corner) {
                Some(&(ahead, aside)) => point(ahead, aside),
                None => point(half[7 - corner].0, -half[7 - corner].1),
            });
            brush.polygon(corners, Paint::glass(HEADLIGHT, if index == 0 { LAYER } else { LAYER * 2 / 3 }));
        }
        // By day only the brake lights are bright enough to show on the road.
        for ring in 1..=i32::from(lit) + i32::from(car.motion.braking) {
            let glow = Paint::glass(TAIL_LIGHT, LAYER * 5 / 2);
            brush.disc(point(-HALF_LENGTH * 9 / 8, Fixed::ZERO), HALF_WIDTH * (ring + 2) * 2 / 5, glow);
        }
    }
}
