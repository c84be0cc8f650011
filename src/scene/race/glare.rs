//! What shines in front of the cars: the glow of their tail lamps, and the air that streams past in a slipstream.
//!
//! It is glass, so it lies in a plane over the world, and must find out for itself what hides it.

use super::Moment;
use super::flurry::streak;
use super::lights::{self, Glow, TAIL_LIGHT};
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::road::Road;

/// The radii of a tail lamp's glow, in metres.
const TAIL_GLOW: Vec2 = Vec2::new(fx!(0.6), fx!(0.34));
/// The hot middle of that glow, and its size against the whole.
const CORE: (Rgb, Fixed) = (Rgb::new(0xFF_C890), fx!(0.42));
/// Streaks round a car, and how many times a second each passes it.
const STREAKS: (usize, Fixed) = (12, fx!(2.6));
/// Metres ahead of a car's middle that a streak starts and ends, and its length.
const STREAK_PATH: [Fixed; 3] = [fx!(9), fx!(-4), fx!(2.2)];

/// A car as it was drawn.
#[derive(Clone, Copy)]
pub struct Sighting {
    /// Where its middle is: metres across the road, and ahead of the eye.
    pub place: Vec2,
    pub body: Rect,
    /// What crests and tunnels leave in view of it.
    pub clip: Rect,
    /// Its tail lamps on the screen, and the pixels to a metre there.
    pub lamps: [Vec2; 2],
    pub scale: Fixed,
    /// How brightly they shine toward the eye, and how fast the air streams past it, each from 0 to 1.
    pub shine: Fixed,
    pub rush: Fixed,
}

/// Records the glare of `cars`, which run from far to near.
pub fn draw(list: &mut DrawList, road: &Road, cars: &[Sighting], moment: Moment<'_>) {
    for (index, car) in cars.iter().enumerate() {
        let (radii, nearness) = (TAIL_GLOW * car.scale, lights::nearness(car.place.y * 3 / 2));
        // A glow fades as its lamp nears the edge of a nearer car, and is gone behind it.
        let in_view = |point: Vec2| {
            let clearances = cars[index + 1..].iter().map(|nearer| distance_outside(nearer.body, point));
            clearances.fold(radii.y, Fixed::min).progress(-radii.y, radii.y)
        };
        for lamp in car.lamps.into_iter().filter(|_| car.shine * nearness > Fixed::ZERO) {
            let strength = fx!(0.24) * car.shine * nearness * in_view(lamp);
            Glow { colour: TAIL_LIGHT, strength }.halo(list, lamp, radii, car.clip);
            Glow { colour: CORE.0, strength }.halo(list, lamp, radii * CORE.1, car.clip);
        }
        let rush = car.rush * lights::nearness(car.place.y * 4) * moment.constants.particle_scale.min(Fixed::ONE);
        if rush > Fixed::ZERO && car.clip.bottom > car.body.bottom {
            streaks(list, road, car.place, rush * in_view(car.lamps[0]), moment.time());
        }
    }
}

/// In pixels; negative inside.
fn distance_outside(rect: Rect, point: Vec2) -> Fixed {
    let (x, y) = (point.x.floor(), point.y.floor());
    Fixed::int((rect.left - x).max(x - rect.right).max(rect.top - y).max(y - rect.bottom))
}

fn streaks(list: &mut DrawList, road: &Road, car: Vec2, rush: Fixed, time: Fixed) {
    for number in 0..STREAKS.0 {
        let cycle = time * STREAKS.1 + Fixed::ratio(number as i64, STREAKS.0 as i64);
        let mut random = Random::new(cycle.floor() as u64 * STREAKS.0 as u64 + number as u64);
        // They pass beside the car and never over it, where they would hide the road ahead.
        let round =
            Angle::from_degrees(random.between(fx!(8), fx!(55))).direction() * random.between(fx!(1.7), fx!(2.6));
        let (across, head) = (
            car.x + round.x * if number % 2 == 0 { 1 } else { -1 },
            STREAK_PATH[0].lerp(STREAK_PATH[1], cycle.fract()),
        );
        let end = |ahead: Fixed| {
            road.spot(car.y + ahead).map(|spot| spot.ground(across) - Vec2::new(Fixed::ZERO, round.y * spot.scale))
        };
        if let Some(ends) = end(head).zip(end(head + STREAK_PATH[2])) {
            let opacity = rush * 2 * cycle.fract() * (Fixed::ONE - cycle.fract());
            streak(list, ends.into(), (i32::from(list.size().height) / 360).max(1), Paint::glass(Rgb::WHITE, opacity));
        }
    }
}
