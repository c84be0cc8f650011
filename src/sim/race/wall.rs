//! Walls that guide. A touch pushes the car clear, turns it along the wall, and costs speed by the angle of the
//! hit and by how long it lasts.
//!
//! Speed is only ever scaled down, so a car never stops dead and never bounces backward. Probes are measured
//! across the road and not against a surface, so no speed can carry one through.

use super::Footprint;
use super::car::Car;
use crate::math::{Angle, Fixed, Ticks, Vec2, fx};
use crate::world::Track;
use crate::world::track::{Place, Side};

/// The corners and the middles of the sides: x in half widths to the right, and y in half lengths ahead.
const PROBES: [Vec2; 6] =
    [Vec2::int(-1, 1), Vec2::int(1, 1), Vec2::int(-1, 0), Vec2::int(1, 0), Vec2::int(-1, -1), Vec2::int(1, -1)];
/// A wall that tapers is at most this many metres nearer at a probe than at the car's middle.
const TAPER_ALLOWANCE: Fixed = fx!(0.9);
/// Touches closer together than this are one hit.
const SAME_HIT: Ticks = Ticks(48);
/// A car rubs along the wall for this long after a touch. Leaning on a wall is then one scrape, not a rattle.
const RUBBING: Ticks = Ticks(20);
/// The share of its speed that a hit takes, for the sine of its angle and for that sine squared.
const HIT_COST: Fixed = fx!(0.25);
const SQUARE_HIT_COST: Fixed = fx!(0.4);
/// The share that each tick of a touch takes: always, and for the sine of its angle.
const SCRAPE_COST: Fixed = fx!(0.003);
const ANGLED_SCRAPE_COST: Fixed = fx!(0.02);
/// The speed into a wall of the hardest hit that can be told from a harder one, in m/s.
const HARDEST: i32 = 25;
/// The wall turns a car until it points this many degrees away.
const DEFLECTION: Fixed = fx!(2.5);
/// Degrees a tick that the wall turns a car: at rest, for each m/s, and at most.
const TURN_AT_REST: Fixed = fx!(0.6);
const TURN_WITH_SPEED: Fixed = fx!(0.15);
const FASTEST_TURN: Fixed = fx!(4);
/// A car within this many degrees of forward is turned forward, so that a square hit does not turn it round.
const FORWARD_BIAS: Fixed = fx!(110);

/// A car's dealings with the walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scrape {
    /// The wall that it touches now.
    pub touching: Option<Side>,
    /// How long a touch would still count as the last hit.
    lingering: Ticks,
}

impl Scrape {
    /// Keeps `car` inside the walls. Returns the strength of a new hit, from 0 to 1.
    pub fn update(&mut self, car: &mut Car, footprint: Footprint, track: &Track) -> Option<Fixed> {
        stop_at_the_end(car, footprint, track);
        self.lingering = self.lingering - Ticks(1);
        let touch = deepest_touch(car, footprint, track);
        if let Some(touch) = touch {
            self.touching = Some(Side::of(touch.place.across));
        } else if self.lingering <= SAME_HIT - RUBBING {
            self.touching = None;
        }
        let side = self.touching?;
        let is_fresh = touch.is_some() && self.lingering == Ticks(0);
        if touch.is_some() {
            self.lingering = SAME_HIT;
        }

        let along_wall = wall_heading(track, touch.map_or(car.place, |touch| touch.place), side);
        // The sine of the angle at which it goes into the wall.
        let into = ((along_wall - car.heading).sin() * side.sign() * car.speed.signum()).max(Fixed::ZERO);
        let strength = (into * car.speed.abs() / HARDEST).min(Fixed::ONE);
        if is_fresh {
            car.speed *= Fixed::ONE - into * (HIT_COST + SQUARE_HIT_COST * into);
        }
        car.speed *= Fixed::ONE - SCRAPE_COST - ANGLED_SCRAPE_COST * into;
        car.drift = None;
        car.boost = Ticks(0);

        // The turn is finished off after the touch, unless the driver is steering back in.
        let steers_in = car.steer * side.sign() > Fixed::ZERO;
        if into > Fixed::ZERO && (touch.is_some() || !steers_in) {
            turn_away(car, along_wall, side);
        }
        push_clear(car, footprint, track);
        is_fresh.then_some(strength)
    }
}

/// A probe that is past a wall.
#[derive(Clone, Copy)]
struct Touch {
    /// In metres.
    depth: Fixed,
    place: Place,
}

fn deepest_touch(car: &Car, footprint: Footprint, track: &Track) -> Option<Touch> {
    let [left, right] = track.section(car.place.index).wall;
    let reach = footprint.half_length + footprint.half_width + TAPER_ALLOWANCE;
    if car.place.across - reach > -left && car.place.across + reach < right {
        return None;
    }
    let forward = car.facing().direction();
    let touch = |probe: Vec2| {
        let offset = forward.right() * (footprint.half_width * probe.x) + forward * (footprint.half_length * probe.y);
        let place = track.locate(car.position + offset, car.place.index);
        let wall = track.at(place).wall[Side::of(place.across) as usize];
        Touch { depth: place.across.abs() - wall, place }
    };
    PROBES.into_iter().map(touch).filter(|touch| touch.depth > Fixed::ZERO).max_by_key(|touch| touch.depth)
}

/// Turning may have swung another corner in, and in a hairpin one push may not clear a curved wall.
fn push_clear(car: &mut Car, footprint: Footprint, track: &Track) {
    for _ in 0..3 {
        let Some(Touch { depth, place }) = deepest_touch(car, footprint, track) else { break };
        car.move_by(track.at(place).forward.right() * (depth * -place.across.signum()), track);
    }
}

/// Each end of an open road is a buffer.
fn stop_at_the_end(car: &mut Car, footprint: Footprint, track: &Track) {
    let reach = footprint.half_length * 2;
    let along = car.place.along;
    if let Some(overrun) = track.overrun(along + reach).or(track.overrun(along - reach)) {
        car.move_by(track.at(car.place).forward * -overrun, track);
        car.speed = Fixed::ZERO;
    }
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
    let rate = (TURN_AT_REST + TURN_WITH_SPEED * car.speed.abs()).min(FASTEST_TURN);
    car.heading += Angle::from_degrees((target - car.heading).degrees().limit(rate));
}
