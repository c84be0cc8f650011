//! What is worked out once for each leg of a trip. A route's racing line and pace are then only copied together from
//! those, which is quick enough to do between two frames.

use std::sync::Arc;

use crate::math::{Fixed, Ticks, fx};
use crate::sim::race::Setup;
use crate::sim::race::driver::Turning;
use crate::sim::race::grid::Prepared;
use crate::sim::race::line::{RacingLine, Waypoint};
use crate::sim::race::pace::Pace;
use crate::world::track::{APPROACH, ARM, ENTRY};
use crate::world::trip::{Leg, Onward, Route, RouteLeg};
use crate::world::{CarSpec, Trip};

/// A leg that gives no time is allowed that of a car at this share of its pace and of its top speed, and these many
/// seconds more. The first has no time carried into it, and starts from rest.
const ALLOWED_PACE: Fixed = fx!(0.78);
const ALLOWED_EXTRA: Fixed = fx!(5);
const FIRST_LEG_EXTRA: Fixed = fx!(18);
/// It is timed in steps of this many metres.
const TIMING_STEP: i32 = 10;
/// The racing line goes over to that of the next leg in this many metres.
const JOINING: Fixed = fx!(260);

#[derive(Debug)]
struct PreparedLeg {
    line: RacingLine,
    /// Each of the set-up's models, in the leg's weather.
    models: Vec<Prepared>,
    /// For each of those.
    allowances: Vec<Ticks>,
}

#[derive(Debug)]
pub struct Itinerary {
    pub trip: Arc<Trip>,
    /// In the trip's order.
    legs: Vec<PreparedLeg>,
}

impl Itinerary {
    pub fn new(trip: Arc<Trip>, setup: &Setup) -> Self {
        let prepare = |(index, leg): (usize, &Leg)| {
            let line = RacingLine::new(&leg.track);
            let prepare_car = |car: &Arc<CarSpec>| Prepared::new(car, &line, &leg.track);
            let models: Vec<Prepared> = setup.models().map(prepare_car).collect();
            let extra = if index == 0 { FIRST_LEG_EXTRA } else { ALLOWED_EXTRA };
            let allowance_of = |model: &Prepared| {
                let seconds = leg.seconds.unwrap_or_else(|| seconds_for(leg, model) + extra);
                Ticks::from_seconds(Fixed::int((seconds * setup.difficulty.clock_share()).round()))
            };
            PreparedLeg { allowances: models.iter().map(allowance_of).collect(), line, models }
        };
        Self { legs: trip.legs.iter().enumerate().map(prepare).collect(), trip }
    }

    /// What the clock of a car gains for the trip's leg at `index`. `model` is its index among the set-up's.
    pub fn allowance(&self, index: usize, model: usize) -> Ticks {
        self.legs[index].allowances[model]
    }

    /// A model as it handles on the trip's leg at `index`.
    pub fn spec(&self, index: usize, model: usize) -> Arc<CarSpec> {
        self.legs[index].models[model].spec.clone()
    }

    /// Along a link the line comes to the middle, keeps clear of any divider, and then goes over to the next leg's.
    pub fn line_of(&self, route: &Route) -> RacingLine {
        RacingLine::guided(&route.track, |along, plain| {
            let line_of_leg = |leg: &RouteLeg| self.legs[leg.index].line.at(along - leg.start);
            let number = route.legs.partition_point(|leg| leg.link.is_some_and(|link| link.start <= along));
            let leg = &route.legs[number];
            let Some(link) = leg.link.filter(|link| along > link.end_before) else {
                return Waypoint::like(line_of_leg(leg), plain);
            };
            let leaving = line_of_leg(leg).across * along.progress(link.nose, link.end_before).smoothstep();
            let turning = leg.arm.map_or(Fixed::ZERO, |arm| Turning { nose: link.nose, arm }.berth(along));
            let joined = along.progress(link.start - JOINING, link.start).smoothstep();
            plain.moved_to((leaving + turning).lerp(line_of_leg(&route.legs[number + 1]).across, joined))
        })
    }

    /// Each model's. A link has no bend to slow for, so its pace is that of the way into the next leg.
    pub fn paces_on(&self, route: &Route, line: &RacingLine) -> Vec<Arc<Pace>> {
        let pace_at = |along: Fixed, model: usize| {
            let passed = route.legs.partition_point(|leg| leg.link.is_some_and(|link| link.end_before < along));
            let leg = &route.legs[passed];
            self.legs[leg.index].models[model].pace.at(along - leg.start)
        };
        let models = 0..self.legs[0].models.len();
        models.map(|model| Arc::new(Pace::sampled(line, |along| pace_at(along, model)))).collect()
    }
}

/// Ample time for a leg, and for any link after it.
fn seconds_for(leg: &Leg, Prepared { spec, pace }: &Prepared) -> Fixed {
    let link = if leg.onward == Onward::End { Fixed::ZERO } else { APPROACH + ARM + ENTRY };
    let metres = (leg.track.length() + link).ceil();
    let speed_at = |along: i32| pace.at(Fixed::int(along)).min(spec.handling.top_speed) * ALLOWED_PACE;
    let steps = (0..metres).step_by(TIMING_STEP as usize);
    steps.fold(Fixed::ZERO, |seconds, along| seconds + Fixed::int(TIMING_STEP) / speed_at(along).max(Fixed::ONE))
}
