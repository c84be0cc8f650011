//! A vehicle and the walls. Probes on its corners and sides find a touch; they are measured across the road and not
//! against a surface, so no speed can carry one through.
//!
//! A wall is hard to a car with a grip limit. It only guides `classic`, and a car that is going backward.

mod guiding;
mod hard;

use super::Footprint;
use super::car::Car;
use super::crash::Severity;
use super::events::Impact;
use super::pace::Pace;
use crate::math::{Angle, Digest, Fixed, Ticks, Vec2, fx};
use crate::world::Track;
use crate::world::track::{Place, Side};

/// The corners and the middles of the sides: x in half widths to the right, and y in half lengths ahead.
const PROBES: [Vec2; 6] =
    [Vec2::int(-1, 1), Vec2::int(1, 1), Vec2::int(-1, 0), Vec2::int(1, 0), Vec2::int(-1, -1), Vec2::int(1, -1)];
/// A wall that tapers is at most this many metres nearer at a probe than at the car's middle.
const TAPER_ALLOWANCE: Fixed = fx!(0.9);
/// Touches closer together than this are one hit, unless a later one is worse.
const SAME_HIT: Ticks = Ticks(48);
/// A car rubs along the wall for this long after a touch. Leaning on a wall is then one scrape, not a rattle.
const RUBBING: Ticks = Ticks(20);

/// How walls treat a car.
#[derive(Clone, Copy)]
pub enum Walls<'a> {
    Guiding,
    /// With how fast the car could take each part of the track.
    Hard(&'a Pace),
}

/// A car's dealings with the walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scrape {
    /// The wall that it touches now.
    pub touching: Option<Side>,
    /// How long a touch would still count as the last hit.
    lingering: Ticks,
    /// The worst that has come of that hit.
    worst: Option<Severity>,
}

/// A car against a wall, or just off one.
struct Meeting {
    side: Side,
    /// The way that the wall runs.
    along_wall: Angle,
    /// The sine of the angle at which the car goes into it; 0 if it is leaving.
    into: Fixed,
    /// If not, it is only rubbing.
    is_touching: bool,
}

impl Scrape {
    /// Keeps `car` inside the walls. Returns any new hit.
    pub fn update(&mut self, car: &mut Car, footprint: Footprint, walls: Walls<'_>, track: &Track) -> Option<Impact> {
        stop_at_the_end(car, footprint, track);
        let meeting = self.find_meeting(car, footprint, track)?;
        let impact = match walls {
            _ if car.tumble.is_some() => None,
            Walls::Hard(pace) if hard::applies(car, &meeting) => {
                hard::meet(car, &meeting, pace.at(car.place.along), self.worst, track)
            }
            _ => guiding::meet(car, &meeting, meeting.is_touching && self.worst.is_none()),
        };
        self.worst = self.worst.max(impact.map(|impact| impact.severity));
        push_clear(car, footprint, track);
        impact
    }

    fn find_meeting(&mut self, car: &Car, footprint: Footprint, track: &Track) -> Option<Meeting> {
        self.lingering = self.lingering - Ticks(1);
        if self.lingering == Ticks(0) {
            self.worst = None;
        }
        let touch = deepest_touch(car, footprint, track);
        if let Some(touch) = touch {
            self.touching = Some(Side::of(touch.place.across));
            self.lingering = SAME_HIT;
        } else if self.lingering <= SAME_HIT - RUBBING {
            self.touching = None;
        }
        let side = self.touching?;
        let along_wall = wall_heading(track, touch.map_or(car.place, |touch| touch.place), side);
        let into = ((along_wall - car.heading).sin() * side.sign() * car.speed.signum()).max(Fixed::ZERO);
        Some(Meeting { side, along_wall, into, is_touching: touch.is_some() })
    }

    pub(super) fn add_to(&self, digest: &mut Digest) {
        let Self { touching, lingering, worst } = *self;
        digest.add_counts([touching.map_or(2, |side| side as u32), lingering.0, worst.map_or(4, |worst| worst as u32)]);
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
