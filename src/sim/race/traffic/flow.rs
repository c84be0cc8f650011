//! Where traffic comes from. It joins the road at a frontier that keeps ahead of a seat, too far off to be seen.
//!
//! Think of the traffic as two endless streams, one each way. A vehicle is due whenever the frontier has passed
//! enough of a stream: it gains on the one that goes its way, and meets the other.

use super::TrafficKind;
use super::motorist::Arrival;
use crate::math::{Digest, Fixed, Random, Ticks, fx};
use crate::sim::race::Setup;
use crate::world::Track;
use crate::world::track::Section;

/// Of a stream, in m/s.
const MEAN_SPEED: Fixed = fx!(29);
const KMH_TO_A_METRE_A_SECOND: Fixed = fx!(3.6);
/// The first vehicle is at least this many metres past the start line.
const CLEAR_OF_THE_START: Fixed = fx!(130);
/// None joins within this many metres before the end of an open road's race.
const CLEAR_OF_THE_FINISH: Fixed = fx!(250);
/// An oncoming one needs this many metres of its lane to come along.
const ONCOMING_RUN: Fixed = fx!(450);
/// A narrower road, in metres, has no room to pass.
const NARROWEST: Fixed = fx!(7);
/// The frontier moves on by at most this many metres at a time.
pub const STRIDE: Fixed = fx!(10);
/// Each flow numbers its vehicles from a multiple of this. It is odd, so that they differ in their low bits too.
const NUMBERS_A_FLOW: u32 = 10_000_037;

#[derive(Clone, Debug)]
pub struct Flow {
    random: Random,
    /// Vehicles a kilometre, in place of the road's own.
    asked_for: Option<u32>,
    /// Multiplies the road's own.
    share: Fixed,
    pub frontier: Fixed,
    /// For the stream that goes the race's way, and then the other: how much of a vehicle is still to pass before the
    /// next is due.
    until_next: [Fixed; 2],
    arrivals: u32,
}

impl Flow {
    /// For the seat that has so many others ahead of it.
    pub fn new(setup: &Setup, seats_ahead: usize) -> Self {
        Self {
            random: setup.track.plan().random(!setup.seed ^ seats_ahead as u64),
            asked_for: setup.traffic,
            share: if setup.trip.is_some() { setup.difficulty.traffic_share() } else { Fixed::ONE },
            frontier: CLEAR_OF_THE_START,
            until_next: [Fixed::ZERO; 2],
            arrivals: NUMBERS_A_FLOW * seats_ahead as u32,
        }
    }

    /// Lets the streams run for a tick.
    pub fn run(&mut self, track: &Track) {
        let metres = MEAN_SPEED / Ticks::PER_SECOND;
        self.pass([-metres, metres], &track.road_at(self.frontier));
    }

    /// Moves the frontier on by so many `metres`.
    pub fn advance(&mut self, metres: Fixed, track: &Track) {
        self.frontier += metres;
        self.pass([metres; 2], &track.road_at(self.frontier));
    }

    /// Notes that so many metres of each stream have gone by the frontier.
    fn pass(&mut self, metres: [Fixed; 2], road: &Section) {
        let own = self.share * i32::from(road.lanes.traffic);
        let per_metre = self.asked_for.map_or(own, |count| Fixed::int(count as i32)) / 1000;
        let oncoming = per_metre * i32::from(road.lanes.oncoming) / i32::from(road.lanes.count);
        let passed = [metres[0] * (per_metre - oncoming), metres[1] * oncoming];
        for (until_next, passed) in self.until_next.iter_mut().zip(passed) {
            // Neither a long wait nor a long closure is made up for afterward.
            *until_next = (*until_next - passed).clamp(-Fixed::HALF, Fixed::int(2));
        }
    }

    /// The vehicle of one stream that is due at the frontier, if there is one and the road can take it.
    pub fn due(&mut self, is_oncoming: bool, track: &Track) -> Option<Arrival> {
        if self.until_next[usize::from(is_oncoming)] >= Fixed::ZERO || !self.can_join(is_oncoming, track) {
            return None;
        }
        let lanes = track.road_at(self.frontier).lanes;
        let kind = TrafficKind::random(&mut self.random);
        let mut choice = if is_oncoming { 0..lanes.oncoming } else { lanes.onward() };
        if kind.is_heavy() && !is_oncoming {
            choice.start += (choice.len() as u8 - 1) / 2;
        }
        let lane = choice.start + self.random.below(choice.len()) as u8;
        let speeds = kind.speeds();
        let cruise = self.random.between(Fixed::int(speeds.start), Fixed::int(speeds.end)) / KMH_TO_A_METRE_A_SECOND;
        Some(Arrival { kind, number: self.arrivals, lane, is_oncoming, cruise })
    }

    /// Notes that one which was due has joined.
    pub fn note(&mut self, arrival: &Arrival) {
        self.arrivals += 1;
        self.until_next[usize::from(arrival.is_oncoming)] += self.random.between(fx!(0.4), fx!(1.6));
    }

    fn can_join(&self, is_oncoming: bool, track: &Track) -> bool {
        let road = track.road_at(self.frontier);
        let is_near_the_finish = track.is_open() && self.frontier > track.length() - CLEAR_OF_THE_FINISH;
        let has_its_lane = |along: Fixed| track.road_at(along).lanes.oncoming > 0;
        let has_a_run = has_its_lane(self.frontier) && has_its_lane(self.frontier - ONCOMING_RUN);
        road.arm.is_none()
            && road.edge[0] + road.edge[1] >= NARROWEST
            && !is_near_the_finish
            && (has_a_run || !is_oncoming)
    }

    pub fn add_to(&self, digest: &mut Digest) {
        digest.add(self.random.clone().bits());
        digest.add_numbers([self.frontier, self.until_next[0], self.until_next[1]]);
        digest.add(self.arrivals.into());
    }
}
