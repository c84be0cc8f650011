//! Who is near whom. Cars are kept in order along the road, so each looks at a few neighbours and never at the whole
//! field: a tick costs the same for each car however many there are.
//!
//! Nearness is measured along the track. Where a figure-eight crosses itself, the two roads ignore each other.

use super::{Entrant, EntrantId};
use crate::math::{Fixed, fx};
use crate::world::Track;

/// A driver watches this many cars ahead, up to this many metres away.
const CARS_AHEAD: usize = 6;
const SIGHT_AHEAD: Fixed = fx!(130);
/// Likewise in the mirrors.
const CARS_BEHIND: usize = 3;
pub const SIGHT_BEHIND: Fixed = fx!(45);

/// Another car, as a driver sees it.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub id: EntrantId,
    /// Metres along the road from middle to middle; negative behind.
    pub gap: Fixed,
    pub across: Fixed,
    /// In m/s, along the road.
    pub speed: Fixed,
}

/// Where a car is in its lap.
#[derive(Clone, Copy, Debug)]
struct Whereabouts {
    id: EntrantId,
    along: Fixed,
    across: Fixed,
    /// In m/s, along the road.
    speed: Fixed,
}

impl Whereabouts {
    fn of(entrant: &Entrant, track: &Track) -> Self {
        let car = &entrant.vehicle.car;
        Self {
            id: entrant.id,
            along: track.in_lap(car.place.along),
            across: car.place.across,
            speed: if entrant.vehicle.faces_backward { -car.speed } else { car.speed },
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
        let queue = entrants.iter().map(|entrant| Whereabouts::of(entrant, track)).collect();
        let mut neighbours = Self { queue, indices: vec![0; entrants.len()] };
        neighbours.update(entrants, track);
        neighbours
    }

    pub fn update(&mut self, entrants: &[Entrant], track: &Track) {
        for car in &mut self.queue {
            *car = Whereabouts::of(&entrants[car.id.0], track);
        }
        self.queue.sort_unstable_by_key(|car| (car.along, car.id));
        for (index, car) in self.queue.iter().enumerate() {
            self.indices[car.id.0] = index;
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
        self.ahead_within(id, SIGHT_AHEAD, track).take(CARS_AHEAD)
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
            let Whereabouts { id, along, across, speed } = self.queue[reached.index];
            let gap = along + reached.shift - self.queue[own].along;
            (gap.abs() < reach).then_some(Sighting { id, gap, across, speed })
        })
    }
}
