//! Who is near whom. Cars are kept in order along the road, so each looks at a few neighbours and never at the whole
//! field: a tick costs the same for each car however many there are.
//!
//! Nearness is measured along the track. Where a figure-eight crosses itself, the two roads ignore each other.

use super::contact::{DRAWN_LENGTH, DRAWN_WIDTH};
use super::traffic::MOST_MOTORISTS;
use super::{Entrant, EntrantId, Footprint, Motorist, Vehicle};
use crate::math::{Fixed, fx};
use crate::world::Track;

/// A driver watches this many cars ahead, up to this many metres away.
const CARS_AHEAD: usize = 6;
const SIGHT_AHEAD: Fixed = fx!(130);
/// In traffic they watch more, or the rest of a pack would hide the lorry that it is coming up on.
const CARS_AHEAD_IN_TRAFFIC: usize = 14;
/// Likewise in the mirrors.
const CARS_BEHIND: usize = 3;
pub const SIGHT_BEHIND: Fixed = fx!(45);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    Entrant(EntrantId),
    /// By its index in the traffic, which holds for one tick.
    Motorist(usize),
}

/// Another vehicle, as a driver sees it.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub who: Who,
    /// Metres along the road from middle to middle, as if it were no longer than a car; negative behind.
    pub gap: Fixed,
    pub across: Fixed,
    /// In m/s, along the road.
    pub speed: Fixed,
    /// The metres by which it reaches further to each side than a car.
    pub extra_width: Fixed,
}

/// Where a vehicle is in its lap.
#[derive(Clone, Copy, Debug)]
struct Whereabouts {
    who: Who,
    along: Fixed,
    across: Fixed,
    /// In m/s, along the road.
    speed: Fixed,
    /// The metres by which it reaches further than a car, to each side and at each end.
    extra_width: Fixed,
    extra_length: Fixed,
}

impl Whereabouts {
    fn of(who: Who, vehicle: &Vehicle, track: &Track) -> Self {
        let Vehicle { car, footprint, .. } = vehicle;
        Self {
            who,
            along: track.in_lap(car.place.along),
            across: car.place.across,
            speed: if vehicle.faces_backward { -car.speed } else { car.speed },
            extra_width: (footprint.half_width - Footprint::CAR.half_width).max(Fixed::ZERO) * DRAWN_WIDTH,
            extra_length: (footprint.half_length - Footprint::CAR.half_length).max(Fixed::ZERO) * DRAWN_LENGTH,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Neighbours {
    /// In order along the road.
    queue: Vec<Whereabouts>,
    /// For each entrant, its index in `queue`.
    indices: Vec<usize>,
}

impl Neighbours {
    pub fn new(entrants: &[Entrant], track: &Track) -> Self {
        let mut queue = Vec::with_capacity(entrants.len() + MOST_MOTORISTS);
        queue.extend(entrants.iter().map(|entrant| Whereabouts::of(Who::Entrant(entrant.id), &entrant.vehicle, track)));
        let mut neighbours = Self { queue, indices: vec![0; entrants.len()] };
        neighbours.update(entrants, &[], track);
        neighbours
    }

    pub fn copy_from(&mut self, Self { queue, indices }: &Self) {
        self.queue.clone_from(queue);
        self.indices.clone_from(indices);
    }

    pub fn update(&mut self, entrants: &[Entrant], traffic: &[Motorist], track: &Track) {
        // The entrants keep their order from the last tick, which leaves the sort little to do.
        self.queue.retain_mut(|car| {
            let Who::Entrant(id) = car.who else { return false };
            *car = Whereabouts::of(car.who, &entrants[id.0].vehicle, track);
            true
        });
        for (index, motorist) in traffic.iter().enumerate() {
            // One that signals is taken to fill both lanes already.
            let mut seen = Whereabouts::of(Who::Motorist(index), &motorist.vehicle, track);
            let intent = motorist.intent(track);
            seen.across += intent / 2;
            seen.extra_width += intent.abs() / 2;
            self.queue.push(seen);
        }
        self.queue.sort_unstable_by_key(|car| (car.along, car.who));
        for (index, car) in self.queue.iter().enumerate() {
            if let Who::Entrant(id) = car.who {
                self.indices[id.0] = index;
            }
        }
    }

    /// The cars within `reach` metres ahead of an entrant, nearest first.
    pub fn ahead_within(&self, id: EntrantId, reach: Fixed, track: &Track) -> impl Iterator<Item = Sighting> {
        self.within(id, 1, reach, track)
    }

    /// Likewise behind.
    pub fn behind_within(&self, id: EntrantId, reach: Fixed, track: &Track) -> impl Iterator<Item = Sighting> {
        self.within(id, -1, reach, track)
    }

    /// The cars that an entrant's driver watches ahead.
    pub fn ahead(&self, id: EntrantId, track: &Track) -> impl Iterator<Item = Sighting> {
        let has_traffic = self.queue.len() > self.indices.len();
        self.ahead_within(id, SIGHT_AHEAD, track).take(if has_traffic { CARS_AHEAD_IN_TRAFFIC } else { CARS_AHEAD })
    }

    /// Those, and the ones in the mirrors.
    pub fn around(&self, id: EntrantId, track: &Track) -> impl Iterator<Item = Sighting> {
        let behind = self.behind_within(id, SIGHT_BEHIND, track).take(CARS_BEHIND);
        self.ahead(id, track).chain(behind)
    }

    /// Ahead for a `way` of 1, and behind for −1.
    #[inline]
    fn within(&self, id: EntrantId, way: i32, reach: Fixed, track: &Track) -> impl Iterator<Item = Sighting> {
        let own = self.indices[id.0];
        let reach = reach.min(track.furthest_apart());
        (1..self.queue.len() as i32).map_while(move |steps| {
            let reached = track.count_on(own, steps * way, self.queue.len())?;
            let Whereabouts { who, along, across, speed, extra_width, extra_length } = self.queue[reached.index];
            let apart = along + reached.shift - self.queue[own].along;
            let gap = apart.approach(Fixed::ZERO, extra_length);
            (apart.abs() < reach).then_some(Sighting { who, gap, across, speed, extra_width })
        })
    }
}
