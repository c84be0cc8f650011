//! Traffic: vehicles that are not in the race. They live only near the seats, and come from the seed and the distance
//! driven, so a run repeats exactly.
//!
//! | file | has |
//! |---|---|
//! | `flow` | when one joins the road |
//! | `manners` | what each decides |
//! | `motorist` | how it moves |
//! | `meeting` | what passes between it and a racing car |

mod flow;
mod kind;
mod manners;
mod meeting;
mod motorist;

use std::cmp::Reverse;
use std::sync::Arc;

pub use kind::TrafficKind;
pub use motorist::Motorist;

use self::flow::{Flow, STRIDE};
use self::manners::{FOLLOWING, Outlook, most_lanes_taken};
use self::motorist::Arrival;
use super::line::RacingLine;
use super::pace::Pace;
use super::{Car, Entrant, Setup, Vehicle};
use crate::math::{Angle, Digest, Fixed, Random, Ticks, fx};
use crate::sim::Seat;
use crate::world::{CarSpec, Track};

/// There are never more than this many.
pub const MOST_MOTORISTS: usize = 48;
/// They join this many metres ahead of a seat. They leave a little beyond that, and this far behind it.
const HORIZON: Fixed = fx!(560);
const OUTRUNNING: Fixed = fx!(60);
const LEFT_BEHIND: Fixed = fx!(330);
/// They dwindle over the last this many metres. In a second they grow by this much of their size, or shrink by this.
const DWINDLING: Fixed = fx!(30);
const GROWTH: Fixed = fx!(1.5);
const SHRINKING: Fixed = fx!(4);
/// On a short ring the two are at most these shares of a lap.
const HORIZON_SHARE: Fixed = fx!(0.5);
const LEFT_BEHIND_SHARE: Fixed = fx!(0.25);
/// None joins within this many metres of a racing car, whose driver needs time to see it.
const TIME_TO_REACT: Fixed = fx!(80);
/// A motorist thinks again this often.
const THINKING_TIME: Ticks = Ticks(12);

/// The rest of the race, as the traffic meets it.
#[derive(Clone, Copy)]
pub struct Highway<'a> {
    pub track: &'a Track,
    pub line: &'a RacingLine,
    pub entrants: &'a [Entrant],
    /// How many of those, from the first on, are players.
    pub seats: usize,
    /// The `along` of a gate past which the way has not been chosen yet.
    pub unknown_from: Option<Fixed>,
}

/// The road round one seat on which traffic lives, as `along`s.
#[derive(Clone, Copy, Default)]
struct Stretch {
    rear: Fixed,
    /// Where it joins.
    horizon: Fixed,
    /// Or of what is known of it.
    end_of_the_road: Fixed,
}

impl Stretch {
    fn around(along: Fixed, Highway { track, unknown_from, .. }: Highway<'_>) -> Self {
        let on_this_road =
            |metres: Fixed, share: Fixed| if track.is_open() { metres } else { metres.min(track.length() * share) };
        let horizon = along + on_this_road(HORIZON, HORIZON_SHARE);
        let rear = along - on_this_road(LEFT_BEHIND, LEFT_BEHIND_SHARE);
        let end_of_the_road = unknown_from.or(track.road_end()).unwrap_or(horizon + OUTRUNNING);
        Self { rear: rear - track.overrun(rear).unwrap_or_default(), horizon, end_of_the_road }
    }

    /// The metres to its nearer end, which are negative outside it.
    fn room_at(&self, along: Fixed) -> Fixed {
        let front = self.end_of_the_road.min(self.horizon + OUTRUNNING);
        (along - self.rear).min(front - along)
    }
}

#[derive(Clone, Debug)]
pub struct Traffic {
    motorists: Vec<Motorist>,
    /// One for each seat, from the furthest on to the last.
    flows: Vec<Flow>,
    /// For what motorists do on a whim.
    random: Random,
    /// Indexed by [`TrafficKind`].
    specs: [Arc<CarSpec>; TrafficKind::ALL.len()],
    /// Every vehicle has to have one.
    pace: Arc<Pace>,
}

impl Traffic {
    pub fn new(setup: &Setup, highway: Highway<'_>) -> Self {
        let like = &highway.entrants[Seat::FIRST.0].vehicle;
        let mut traffic = Self {
            motorists: Vec::with_capacity(MOST_MOTORISTS),
            flows: (0..highway.seats).map(|seats_ahead| Flow::new(setup, seats_ahead)).collect(),
            random: Random::new(setup.seed),
            specs: TrafficKind::ALL.map(|kind| Arc::new(kind.spec(&like.spec))),
            pace: like.pace.clone(),
        };
        traffic.come_and_go(highway);
        for motorist in &mut traffic.motorists {
            motorist.presence = Fixed::ONE;
        }
        traffic
    }

    /// From the same traffic at another tick.
    pub fn copy_from(&mut self, Self { motorists, flows, random, specs: _, pace: _ }: &Self) {
        self.motorists.clone_from(motorists);
        self.flows.clone_from(flows);
        self.random.clone_from(random);
    }

    /// In the order that they joined.
    pub fn motorists(&self) -> &[Motorist] {
        &self.motorists
    }

    /// The tick that starts at `clock`.
    pub fn step(&mut self, clock: Ticks, highway: Highway<'_>) {
        for flow in &mut self.flows {
            flow.run(highway.track);
        }
        self.come_and_go(highway);
        for index in 0..self.motorists.len() {
            if (clock.0 + self.motorists[index].number).is_multiple_of(THINKING_TIME.0) {
                self.think(index, highway);
            }
            self.motorists[index].roll(highway.track, highway.line);
        }
    }

    fn think(&mut self, index: usize, Highway { track, entrants, .. }: Highway<'_>) {
        let outlook = Outlook { own: &self.motorists[index], traffic: &self.motorists, entrants, track };
        let wish = outlook.speed();
        let new_lane = outlook.new_lane(&mut self.random);
        let may_move_over = outlook.own.is_changing_lane() && outlook.may_move_over();
        let motorist = &mut self.motorists[index];
        motorist.wish = wish;
        if may_move_over {
            motorist.move_over();
        }
        if let Some(lane) = new_lane {
            motorist.signal_for(lane);
        }
    }

    fn come_and_go(&mut self, highway: Highway<'_>) {
        let track = highway.track;
        let mut all = [Stretch::default(); Setup::MOST_PLAYERS];
        let stretches = &mut all[..highway.seats];
        for (stretch, seat) in stretches.iter_mut().zip(highway.entrants) {
            *stretch = Stretch::around(seat.vehicle.car.place.along, highway);
        }
        stretches.sort_unstable_by_key(|stretch| Reverse(stretch.horizon));
        self.let_go(stretches, track);

        for (index, &Stretch { horizon, end_of_the_road, .. }) in stretches.iter().enumerate() {
            // A seat that is close behind another meets the same traffic.
            let is_its_own = stretches[..index].iter().all(|ahead| horizon < ahead.rear);
            let frontier = horizon.min(end_of_the_road);
            self.flows[index].frontier = self.flows[index].frontier.min(end_of_the_road);
            while self.flows[index].frontier < frontier {
                let flow = &mut self.flows[index];
                flow.advance(STRIDE.min(frontier - flow.frontier), track);
                if is_its_own {
                    self.admit(index, highway);
                }
            }
            if is_its_own && self.flows[index].frontier == horizon {
                self.admit(index, highway);
            }
        }
    }

    /// Those that near an end of all the `stretches` dwindle away, and the rest grow to their size.
    fn let_go(&mut self, stretches: &[Stretch], track: &Track) {
        self.motorists.retain_mut(|motorist| {
            let along = motorist.along();
            let is_near_the_gate = || track.road_at(along + DWINDLING).arm.is_none();
            let room = stretches.iter().map(|stretch| stretch.room_at(along)).max().unwrap_or_default();
            let is_leaving = motorist.is_on_the_other_arm() && is_near_the_gate();
            let goal = if is_leaving { Fixed::ZERO } else { room.progress(Fixed::ZERO, DWINDLING) };
            let rate = if goal < motorist.presence { SHRINKING } else { GROWTH };
            motorist.presence = motorist.presence.approach(goal, rate / Ticks::PER_SECOND);
            motorist.presence > Fixed::ZERO
        });
    }

    /// Puts what is due on the road at the frontier of the flow at `index`, where there is room.
    fn admit(&mut self, index: usize, highway: Highway<'_>) {
        for is_oncoming in [false, true] {
            let Some(arrival) = self.flows[index].due(is_oncoming, highway.track) else { continue };
            let motorist = self.motorist_at(self.flows[index].frontier, arrival, highway.track);
            if self.has_room_for(&motorist, highway) {
                self.flows[index].note(&arrival);
                self.motorists.push(motorist);
            }
        }
    }

    fn motorist_at(&self, along: Fixed, arrival: Arrival, track: &Track) -> Motorist {
        let road = track.road_at(along);
        let parked = Car::parked(track, track.place(along, road.lane_middle(arrival.lane)));
        let heading = if arrival.is_oncoming { parked.heading + Angle::HALF } else { parked.heading };
        let car = Car { heading, speed: arrival.cruise, ..parked };
        let spec = self.specs[arrival.kind as usize].clone();
        Motorist::new(arrival, Vehicle::new(spec, arrival.kind.footprint(), self.pace.clone(), car), &road)
    }

    /// It may join beside just one other, and only if that leaves a lane free.
    fn has_room_for(&self, newcomer: &Motorist, Highway { track, entrants, .. }: Highway<'_>) -> bool {
        let is_near = |other: &&Motorist| {
            other.is_oncoming == newcomer.is_oncoming
                && track.distance_between(other.along(), newcomer.along()).abs() < FOLLOWING
        };
        let mut near = self.motorists.iter().filter(is_near);
        let has_a_lane_to_spare = most_lanes_taken(newcomer, track) > 1;
        let fits_beside = |other: &Motorist| {
            has_a_lane_to_spare && !other.is_changing_lane() && other.lanes_taken() != newcomer.lanes_taken()
        };
        let is_clear_of = |entrant: &Entrant| {
            track.distance_between(entrant.vehicle.car.place.along, newcomer.along()).abs() > TIME_TO_REACT
        };
        let fits = near.next().is_none_or(fits_beside) && near.next().is_none();
        fits && self.motorists.len() < MOST_MOTORISTS && entrants.iter().all(is_clear_of)
    }

    pub fn add_to(&self, digest: &mut Digest) {
        for flow in &self.flows {
            flow.add_to(digest);
        }
        digest.add(self.random.clone().bits());
        for motorist in &self.motorists {
            motorist.add_to(digest);
        }
    }
}
