//! The track's obstacles in a race: which are standing, and what happens when one is hit.

use super::events::{Event, Impact};
use super::{Car, Vehicle};
use crate::math::{Digest, Fixed, Ticks, fx};
use crate::world::Track;
use crate::world::track::{Obstacle, Side};

/// An obstacle further than this along the road, in metres, is out of a car's reach.
const REACH: Fixed = fx!(6);
/// What was knocked away is stood up again after this long, once no player can see it.
const LIES_FOR: Ticks = Ticks(600);
/// A player sees this many metres ahead, and this many behind.
const SEEN_AHEAD: Fixed = fx!(450);
const SEEN_BEHIND: Fixed = fx!(90);
/// It flies on at this share of the car's speed, and to the side at this many m/s.
const FLIES_ON: Fixed = fx!(1.05);
const FLIES_ASIDE: Fixed = fx!(5);

/// How an obstacle was sent flying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knock {
    /// On the race's clock.
    pub at: Ticks,
    /// In m/s: along the road, and to the right.
    pub forward: Fixed,
    pub sideways: Fixed,
}

#[derive(Clone, Debug)]
pub struct Obstacles {
    /// For each of the track's, in their order: how it was knocked away, unless it is standing.
    knocks: Vec<Option<Knock>>,
    /// The indices of those that are not standing.
    fallen: Vec<usize>,
}

impl Obstacles {
    pub fn new(track: &Track) -> Self {
        let count = track.obstacles().len();
        Self { knocks: vec![None; count], fallen: Vec::with_capacity(count) }
    }

    pub fn copy_from(&mut self, Self { knocks, fallen }: &Self) {
        self.knocks.clone_from(knocks);
        self.fallen.clone_from(fallen);
    }

    /// Makes room for those of another route, which is the same as far as any car has come.
    pub fn reroute(&mut self, track: &Track) {
        let count = self.knocks.len().max(track.obstacles().len());
        self.knocks.resize(count, None);
    }

    pub fn knocks(&self) -> &[Option<Knock>] {
        &self.knocks
    }

    /// Knocks away all that a vehicle is touching. They are one blow to it: that of the hardest.
    pub fn meet(&mut self, vehicle: &mut Vehicle, clock: Ticks, track: &Track) -> Option<Event> {
        let hardest = self.knock_away(vehicle, clock, track)?;
        if vehicle.car.tumble.is_some() {
            return None;
        }
        let handling = &vehicle.spec.handling;
        let side = Side::of(hardest.across - vehicle.car.place.across);
        let into = vehicle.car.speed.abs() * hardest.kind.hardness() / handling.weight.sqrt();
        let blow = vehicle.blow(into, side);
        blow.strike(&mut vehicle.car, track);
        let impact = Impact { severity: blow.severity(), strength: blow.strength(), side };
        Some(Event::Knocked(hardest.kind, impact))
    }

    /// Knocks away all that a vehicle is touching, with no harm to it. Returns the hardest.
    pub fn knock_away(&mut self, vehicle: &Vehicle, clock: Ticks, track: &Track) -> Option<Obstacle> {
        let mut hardest: Option<Obstacle> = None;
        for (index, distance) in track.obstacles_from(vehicle.car.place.along - REACH) {
            if distance > REACH * 2 {
                break;
            }
            let obstacle = track.obstacles()[index];
            if self.knocks[index].is_some() || !touches(vehicle, &obstacle) {
                continue;
            }
            self.knocks[index] = Some(knock(&vehicle.car, &obstacle, clock, track));
            self.fallen.push(index);
            if hardest.is_none_or(|other| obstacle.kind.hardness() > other.kind.hardness()) {
                hardest = Some(obstacle);
            }
        }
        hardest
    }

    /// Stands up what has lain long enough, and is out of sight of the players, who are at these `alongs`.
    pub fn stand_up(&mut self, alongs: impl Iterator<Item = Fixed> + Clone, clock: Ticks, track: &Track) {
        let sight = SEEN_AHEAD.min(track.furthest_apart());
        let behind = SEEN_BEHIND.min(track.furthest_apart() / 2);
        self.fallen.retain(|&index| {
            let is_seen_from = |along: Fixed| {
                let ahead = track.distance_looking_back(along, track.obstacles()[index].along, behind);
                (-behind..sight).contains(&ahead)
            };
            let has_lain = self.knocks[index].is_none_or(|knock| clock - knock.at >= LIES_FOR);
            if has_lain && !alongs.clone().any(is_seen_from) {
                self.knocks[index] = None;
            }
            self.knocks[index].is_some()
        });
    }

    pub fn add_to(&self, digest: &mut Digest) {
        for (index, knock) in (0..).zip(&self.knocks) {
            if let Some(Knock { at, forward, sideways }) = *knock {
                digest.add_counts([index, at.0]);
                digest.add_numbers([forward, sideways]);
            }
        }
    }
}

/// A tail that hangs out in a drift is let off: the car is taken to point the way that it goes.
fn touches(vehicle: &Vehicle, obstacle: &Obstacle) -> bool {
    let forward = vehicle.car.heading.direction();
    let offset = obstacle.position - vehicle.car.position;
    let size = obstacle.kind.half_width();
    offset.dot(forward).abs() < vehicle.footprint.half_length + size
        && offset.dot(forward.right()).abs() < vehicle.footprint.half_width + size
        && vehicle.car.altitude < obstacle.kind.height()
}

fn knock(car: &Car, obstacle: &Obstacle, clock: Ticks, track: &Track) -> Knock {
    let off_centre = obstacle.across - car.place.across;
    let aside = FLIES_ASIDE * (off_centre + Fixed::HALF * Side::of(off_centre).sign());
    Knock {
        at: clock,
        forward: car.speed * car.heading_error(track).cos() * FLIES_ON,
        sideways: aside * (car.speed.abs() / 30).min(Fixed::ONE),
    }
}
