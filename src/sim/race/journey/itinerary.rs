//! What is worked out once for each leg of a trip. A route's racing line and pace are then only copied together from
//! those, which is quick enough to do between two frames.

use std::sync::Arc;

use crate::math::{Fixed, Ticks, fx};
use crate::sim::Seat;
use crate::sim::race::Setup;
use crate::sim::race::grid::Prepared;
use crate::sim::race::line::{RacingLine, Waypoint};
use crate::sim::race::pace::Pace;
use crate::world::track::{APPROACH, ARM, ENTRY};
use crate::world::trip::{Leg, Route};
use crate::world::{CarSpec, Trip};

/// A leg that gives no time is allowed that of a car at this share of its pace and of its top speed, and these many
/// seconds more.
const ALLOWED_PACE: Fixed = fx!(0.78);
const ALLOWED_EXTRA: Fixed = fx!(5);
/// It is timed in steps of this many metres.
const TIMING_STEP: i32 = 10;

#[derive(Debug)]
struct PreparedLeg {
    line: RacingLine,
    /// Each seat's car, in the leg's weather.
    models: Vec<Prepared>,
    allowance: Ticks,
}

#[derive(Debug)]
pub struct Itinerary {
    pub trip: Arc<Trip>,
    /// In the trip's order.
    legs: Vec<PreparedLeg>,
}

impl Itinerary {
    pub fn new(trip: Arc<Trip>, setup: &Setup) -> Self {
        let prepare = |leg: &Leg| {
            let line = RacingLine::new(&leg.track);
            let prepare_car = |car: &Arc<CarSpec>| Prepared::new(car, &line, &leg.track);
            let models: Vec<Prepared> = setup.models().map(prepare_car).collect();
            let seconds = leg.seconds.unwrap_or_else(|| seconds_for(leg, &models[Seat::FIRST.0]));
            let allowance = Ticks::from_seconds(Fixed::int((seconds * setup.difficulty.clock_share()).round()));
            PreparedLeg { line, models, allowance }
        };
        Self { legs: trip.legs.iter().map(prepare).collect(), trip }
    }

    /// What the clock gains for the trip's leg at `index`.
    pub fn allowance(&self, index: usize) -> Ticks {
        self.legs[index].allowance
    }

    /// A seat's car as it handles on the trip's leg at `index`.
    pub fn spec(&self, index: usize, seat: Seat) -> Arc<CarSpec> {
        self.legs[index].models[seat.0].spec.clone()
    }

    /// Along a link the line comes to the middle of the road, and then goes over to the next leg's.
    pub fn line_of(&self, route: &Route) -> RacingLine {
        RacingLine::guided(&route.track, |along, plain| {
            let number = route.leg_at(along);
            let leg = &route.legs[number];
            let own = self.legs[leg.index].line.at(along - leg.start);
            let share = match (route.link_before(number), leg.link) {
                (Some(link), _) if along < link.start => along.progress(link.gate, link.start),
                (_, Some(link)) if along > link.end_before => along.progress(link.nose, link.end_before),
                _ => return Waypoint::like(own, plain),
            };
            plain.moved_to(own.across * share.smoothstep())
        })
    }

    /// A link has no bend to slow for, so its pace is that of the way into the next leg.
    pub fn pace_of(&self, route: &Route, line: &RacingLine, seat: Seat) -> Pace {
        Pace::sampled(line, |along| {
            let passed = route.legs.partition_point(|leg| leg.link.is_some_and(|link| link.end_before < along));
            let leg = &route.legs[passed];
            self.legs[leg.index].models[seat.0].pace.at(along - leg.start)
        })
    }
}

/// Ample time for a leg and a link.
fn seconds_for(leg: &Leg, Prepared { spec, pace }: &Prepared) -> Fixed {
    let metres = (leg.track.length() + APPROACH + ARM + ENTRY).ceil();
    let speed_at = |along: i32| pace.at(Fixed::int(along)).min(spec.handling.top_speed) * ALLOWED_PACE;
    let steps = (0..metres).step_by(TIMING_STEP as usize);
    steps.fold(ALLOWED_EXTRA, |seconds, along| seconds + Fixed::int(TIMING_STEP) / speed_at(along).max(Fixed::ONE))
}
