//! A race that is a trip: the way that has been chosen, and each entrant's clock and score.
//!
//! The race always has a whole route to drive on, by the left arm of every fork that is still to come. Choosing a
//! right arm puts another route in its place, which is the same up to that fork.

mod forks;
mod holding_back;
mod itinerary;
mod traveller;

use std::sync::Arc;

pub use forks::ForkAhead;
pub(super) use itinerary::Itinerary;
pub use traveller::{LegResult, NEAR_MISS_POINTS, Score, Traveller};

use super::{EntrantId, Event, Race, Setup};
use crate::math::{Digest, Fixed};
use crate::world::Trip;
use crate::world::track::Side;
use crate::world::trip::{Route, RouteLeg};

#[derive(Clone, Debug)]
pub struct Journey {
    itinerary: Arc<Itinerary>,
    route: Arc<Route>,
    /// One for each fork that has been reached.
    arms: Vec<Side>,
    /// One for each entrant.
    travellers: Vec<Traveller>,
}

impl Journey {
    /// At the start of `route`, which is the leftmost.
    pub(super) fn new(itinerary: Arc<Itinerary>, route: Arc<Route>, setup: &Setup) -> Self {
        let legs = itinerary.trip.legs.len();
        let traveller = |id| Traveller::new(itinerary.allowance(0, setup.model_of(id)), legs);
        let travellers = (0..setup.cars()).map(EntrantId).map(traveller).collect();
        Self { itinerary, route, arms: Vec::with_capacity(legs), travellers }
    }

    pub fn trip(&self) -> &Arc<Trip> {
        &self.itinerary.trip
    }

    /// Past the forks that have been reached, it is only the leftmost way on.
    pub fn route(&self) -> &Arc<Route> {
        &self.route
    }

    /// Those that have been taken.
    pub fn arms(&self) -> &[Side] {
        &self.arms
    }

    pub fn traveller(&self, id: impl Into<EntrantId>) -> &Traveller {
        &self.travellers[id.into().0]
    }

    /// The leg that ends with the first fork that has not been reached.
    fn next_fork(&self) -> Option<&RouteLeg> {
        self.route.forks().nth(self.arms.len())
    }

    /// The `along` of that fork's gate.
    pub(super) fn unknown_from(&self) -> Option<Fixed> {
        Some(self.next_fork()?.link?.gate)
    }

    pub(super) fn add_to(&self, digest: &mut Digest) {
        digest.add_counts(self.arms.iter().map(|&side| side as u32));
        for traveller in &self.travellers {
            traveller.add_to(digest);
        }
    }
}

impl Race {
    /// Ends a tick of a trip, once the timekeeper has counted its checkpoints.
    pub(super) fn keep_clocks(&mut self) {
        let Some(Journey { itinerary, route, travellers, .. }) = &mut self.journey else { return };
        for (entrant, traveller) in self.entrants.iter_mut().zip(travellers) {
            let legs_ended = entrant.progress.splits().len();
            let ends_a_leg = legs_ended > traveller.legs.len();
            if entrant.finished() && !ends_a_leg {
                continue;
            }
            for event in self.events.of(entrant.id) {
                traveller.count(event);
            }
            let time_up = traveller.tick(&entrant.vehicle.car);
            if !ends_a_leg {
                self.events.note(entrant.id, time_up);
                continue;
            }

            let model = self.setup.model_of(entrant.id);
            let next = route.legs.get(legs_ended).map(|leg| leg.index);
            traveller.end_leg(next.map(|index| itinerary.allowance(index, model)));
            if let Some(index) = next {
                entrant.vehicle.spec = itinerary.spec(index, model);
                self.events.note(entrant.id, Event::TimeAdded(itinerary.allowance(index, model)));
            }
        }
    }
}
