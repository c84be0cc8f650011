//! Walls that guide. A touch pushes the car clear, turns it along the wall, and costs speed by the angle of the
//! hit and by how long it lasts.
//!
//! Speed is only ever scaled down, so a car never stops dead and never bounces backward. Probes are measured
//! across the road and not against a surface, so no speed can carry one through.

use super::car::{Car, HALF_LENGTH, HALF_WIDTH};
use crate::math::{Angle, Fixed, Ticks, fx};
use crate::world::Track;
use crate::world::track::{Place, Side};

/// The corners and the middles of the sides, in half widths to the right and half lengths ahead.
const PROBES: [(i32, i32); 6] = [(-1, 1), (1, 1), (-1, 0), (1, 0), (-1, -1), (1, -1)];
/// No probe is further than this from the car's centre, in metres, even allowing for a wall that tapers.
const REACH: Fixed = fx!(4);
/// Touches closer together than this are one hit.
const SAME_HIT: Ticks = Ticks(48);
/// A car rubs along the wall for this long after a touch. Leaning on a wall is then one scrape, not a rattle.
const RUBBING: Ticks = Ticks(20);
/// The share of its speed that a hit takes, for the sine of its angle and for that sine squared.
const HIT_COST: [Fixed; 2] = [fx!(0.25), fx!(0.4)];
/// The share that each tick of a touch takes: always, and for the sine of its angle.
const SCRAPE_COST: [Fixed; 2] = [fx!(0.003), fx!(0.02)];
/// The wall turns a car until it points this many degrees away.
const DEFLECTION: Fixed = fx!(2.5);
/// Degrees a tick that the wall turns a car: at rest, for each m/s, and at most.
const TURN_RATE: [Fixed; 3] = [fx!(0.6), fx!(0.15), fx!(4)];
/// A car within this many degrees of forward is turned forward, so that a square hit does not turn it round.
const FORWARD_BIAS: Fixed = fx!(110);

/// A car's dealings with the walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scrape {
    pub hits: u32,
    /// The wall that it touches now.
    pub touching: Option<Side>,
    /// How long a touch would still count as the last hit.
    lingering: Ticks,
}

impl Scrape {
    /// Keeps `car` inside the walls. Returns the strength of a new hit, from 0 to 1.
    pub fn update(&mut self, car: &mut Car, track: &Track) -> Option<Fixed> {
        self.lingering = self.lingering - Ticks(1);
        let touch = deepest_touch(car, track).map(|(_, place)| place);
        let rubbing = self.touching.filter(|_| self.lingering > SAME_HIT - RUBBING);
        self.touching = touch.map(|place| Side::of(place.across)).or(rubbing);
        let (side, place) = (self.touching?, touch.unwrap_or(car.place));

        let along_wall = wall_heading(track, place, side);
        let into = ((along_wall - car.heading).sin() * side.sign() * car.speed.signum()).max(Fixed::ZERO);
        let fresh = touch.is_some() && std::mem::replace(&mut self.lingering, SAME_HIT) == Ticks(0);
        let strength = (into * car.speed.abs() / 25).min(Fixed::ONE);
        if fresh {
            self.hits += 1;
            car.speed *= Fixed::ONE - into * (HIT_COST[0] + HIT_COST[1] * into);
        }
        car.speed *= Fixed::ONE - SCRAPE_COST[0] - SCRAPE_COST[1] * into;
        (car.drift, car.boost) = (None, Ticks(0));
        // The turn is finished off after the touch, unless the driver is steering back in.
        if into > Fixed::ZERO && (touch.is_some() || car.steer * side.sign() <= Fixed::ZERO) {
            turn_away(car, along_wall, side);
        }

        // Turning may have swung another corner in, and in a hairpin one push may not clear a curved wall.
        for _ in 0..3 {
            let Some((depth, place)) = deepest_touch(car, track) else { break };
            car.move_by(track.at(place).forward.right() * (depth * -place.across.signum()), track);
        }
        fresh.then_some(strength)
    }
}

/// How far the deepest probe is past a wall, and its place.
fn deepest_touch(car: &Car, track: &Track) -> Option<(Fixed, Place)> {
    let walls = track.section(car.place.index).wall;
    if car.place.across - REACH > -walls[0] && car.place.across + REACH < walls[1] {
        return None;
    }
    let forward = car.facing().direction();
    let probe = |(right, ahead): (i32, i32)| {
        let position = car.position + forward.right() * (HALF_WIDTH * right) + forward * (HALF_LENGTH * ahead);
        let place = track.locate(position, car.place.index);
        (place.across.abs() - track.at(place).wall[Side::of(place.across) as usize], place)
    };
    PROBES.into_iter().map(probe).filter(|(depth, _)| *depth > Fixed::ZERO).max_by_key(|(depth, _)| *depth)
}

/// The way that the wall runs, which differs from the road's where it closes in or opens out.
fn wall_heading(track: &Track, place: Place, side: Side) -> Angle {
    let [from, to] = [place.index, place.index + 1].map(|index| {
        let section = track.section(index);
        section.centre + section.forward.right() * (section.wall[side as usize] * side.sign())
    });
    Angle::of(to - from)
}

fn turn_away(car: &mut Car, along_wall: Angle, side: Side) {
    let forward = (car.heading - along_wall).degrees().abs() < FORWARD_BIAS;
    let away = Angle::from_degrees(DEFLECTION * side.sign() * car.speed.signum());
    let target = if forward { along_wall + away } else { along_wall + Angle::HALF - away };
    let rate = (TURN_RATE[0] + TURN_RATE[1] * car.speed.abs()).min(TURN_RATE[2]);
    car.heading += Angle::from_degrees((target - car.heading).degrees().limit(rate));
}
