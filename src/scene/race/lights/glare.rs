//! What shines in front of the cars: the glow of their lamps, and the air that streams past in a slipstream.
//!
//! It is glass, so it lies in a plane over the world, and must find out for itself what hides it.

use super::{Glow, INDICATOR, TAIL_LIGHT, nearness};
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Glass, Rect, Rgb};
use crate::scene::race::cars::DrawnCar;
use crate::scene::race::chase::ChaseFrame;
use crate::scene::race::streak::streak;

/// A tail lamp's glow, and a car's streaks, are seen from up to these many metres.
const TAIL_GLOW_REACH: Fixed = Fixed::ratio(340, 3);
const STREAK_REACH: Fixed = fx!(42.5);
/// The radii of a tail lamp's glow, in metres.
const TAIL_GLOW: Vec2 = Vec2::new(fx!(0.6), fx!(0.34));
const TAIL_GLOW_STRENGTH: Fixed = fx!(0.24);
/// The hot middle of that glow, and its size against the whole.
const CORE_COLOUR: Rgb = Rgb::new(0xFF_C890);
const CORE_SIZE: Fixed = fx!(0.42);
/// Headlamps have the same glow, in this colour.
const HEADLAMP_GLOW: Rgb = Rgb::new(0xFF_F0B8);
/// Those of oncoming traffic, and indicators, are warnings. They are seen from up to this many metres, are this many
/// times as strong, and never have a radius of less than this share of the picture's height.
const WARNING_REACH: Fixed = fx!(520);
const WARNING_GAIN: Fixed = fx!(1.5);
const LEAST_WARNING: Fixed = fx!(0.006);
/// The radii of an indicator's glow, in metres.
const INDICATOR_GLOW: Vec2 = Vec2::new(fx!(0.42), fx!(0.36));
const INDICATOR_CORE: Rgb = Rgb::new(0xFF_F080);
/// Streaks round a car, and how many times a second each passes it.
const STREAKS: u32 = 12;
const STREAK_RATE: Fixed = fx!(2.6);
/// Metres ahead of a car's middle that a streak starts and ends, and its length.
const STREAK_START: Fixed = fx!(9);
const STREAK_END: Fixed = fx!(-4);
const STREAK_LENGTH: Fixed = fx!(2.2);
/// A streak is a pixel thick for each this many rows of the picture.
const ROWS_PER_THICKNESS: i32 = 360;

/// Records the glare of `cars`, which run from far to near.
pub fn draw_glare(list: &mut DrawList, frame: &ChaseFrame<'_>, cars: &[DrawnCar]) {
    for (index, car) in cars.iter().enumerate() {
        let nearer = &cars[index + 1..];
        draw_lamps(list, car, nearer);
        draw_indicator(list, car, nearer);

        let rush = car.rush * nearness(car.depth, STREAK_REACH) * frame.moment.constants.particle_scale.min(Fixed::ONE);
        let is_in_full_view = car.clip.bottom > car.body.bottom;
        if rush > Fixed::ZERO && is_in_full_view {
            draw_streaks(list, frame, car, rush * share_in_view(car.lamps[0], car, nearer));
        }
    }
}

fn draw_lamps(list: &mut DrawList, car: &DrawnCar, nearer: &[DrawnCar]) {
    let is_a_warning = car.is_oncoming && !car.shows_its_tail;
    let nearness = nearness(car.depth, if is_a_warning { WARNING_REACH } else { TAIL_GLOW_REACH });
    if car.shine * nearness <= Fixed::ZERO {
        return;
    }
    let radii = if is_a_warning { warning_radii(TAIL_GLOW, car, list) } else { TAIL_GLOW * car.scale };
    let strongest = if is_a_warning { TAIL_GLOW_STRENGTH * WARNING_GAIN } else { TAIL_GLOW_STRENGTH };
    let colour = if car.shows_its_tail { TAIL_LIGHT } else { HEADLAMP_GLOW };
    let core = if car.shows_its_tail { CORE_COLOUR } else { Rgb::WHITE };
    for lamp in car.lamps {
        let strength = strongest * car.shine * nearness * share_in_view(lamp, car, nearer);
        Glow { colour, strength }.halo(list, lamp, radii, car.clip);
        Glow { colour: core, strength }.halo(list, lamp, radii * CORE_SIZE, car.clip);
    }
}

fn draw_indicator(list: &mut DrawList, car: &DrawnCar, nearer: &[DrawnCar]) {
    let Some(lamp) = car.indicator else { return };
    let radii = warning_radii(INDICATOR_GLOW, car, list);
    let seen = nearness(car.depth, WARNING_REACH) * share_in_view(lamp, car, nearer);
    let strength = TAIL_GLOW_STRENGTH * WARNING_GAIN * seen;
    Glow { colour: INDICATOR, strength }.halo(list, lamp, radii, car.clip);
    Glow { colour: INDICATOR_CORE, strength }.halo(list, lamp, radii * CORE_SIZE, car.clip);
}

/// In pixels, of a glow that has these radii in `metres`.
fn warning_radii(metres: Vec2, car: &DrawnCar, list: &DrawList) -> Vec2 {
    let least = LEAST_WARNING * i32::from(list.size().height);
    Vec2::new((metres.x * car.scale).max(least), (metres.y * car.scale).max(least))
}

/// A glow fades as its lamp nears the edge of a nearer car, and is gone behind it.
fn share_in_view(lamp: Vec2, car: &DrawnCar, nearer: &[DrawnCar]) -> Fixed {
    let radius = TAIL_GLOW.y * car.scale;
    let solid = nearer.iter().filter(|other| other.is_solid);
    let clearance = solid.map(|other| distance_outside(other.body, lamp)).fold(radius, Fixed::min);
    clearance.progress(-radius, radius)
}

/// In pixels; negative inside.
fn distance_outside(rect: Rect, point: Vec2) -> Fixed {
    let (x, y) = (point.x.floor(), point.y.floor());
    let across = (rect.left - x).max(x - rect.right);
    let down = (rect.top - y).max(y - rect.bottom);
    Fixed::int(across.max(down))
}

fn draw_streaks(list: &mut DrawList, frame: &ChaseFrame<'_>, car: &DrawnCar, rush: Fixed) {
    let thickness = (i32::from(list.size().height) / ROWS_PER_THICKNESS).max(1);
    for number in 0..STREAKS {
        // Its whole part counts the passes, each of which takes a new path, and its fraction is how far this one is.
        let passes = frame.moment.time() * STREAK_RATE + Fixed::ratio(number.into(), STREAKS.into());
        let mut random = Random::new(passes.floor() as u64 * u64::from(STREAKS) + u64::from(number));
        let passed = passes.fract();

        // They pass beside the car and never over it, where they would hide the road ahead.
        let elevation = Angle::from_degrees(random.between(fx!(8), fx!(55)));
        let offset = elevation.direction() * random.between(fx!(1.7), fx!(2.6));
        let across = if number % 2 == 0 { car.across + offset.x } else { car.across - offset.x };
        let pixel_at = |ahead: Fixed| {
            let spot = frame.road.spot(car.depth + ahead)?;
            Some(spot.ground(across) - Vec2::new(Fixed::ZERO, offset.y * spot.scale))
        };

        let ahead = STREAK_START.lerp(STREAK_END, passed);
        if let Some(head) = pixel_at(ahead)
            && let Some(tail) = pixel_at(ahead + STREAK_LENGTH)
        {
            let opacity = rush * 2 * passed * (Fixed::ONE - passed);
            streak(list, head, tail, thickness, Glass::new(Rgb::WHITE, opacity));
        }
    }
}
