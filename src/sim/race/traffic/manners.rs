//! What a motorist decides: how fast to go, and when to change lane.
//!
//! There is always a way through. A motorist hangs back sooner than draw level with others if together they would
//! take more than two lanes, or leave none free; and it changes lane only when no other is near.

use super::Motorist;
use super::motorist::BRAKING;
use crate::math::{Fixed, Random, fx};
use crate::sim::race::Entrant;
use crate::world::Track;

/// A motorist hangs back by this many metres.
pub const FOLLOWING: Fixed = fx!(60);
/// For each metre more or less than that, it goes this many m/s faster or slower than the one ahead, within limits.
const CLOSING_RATE: Fixed = fx!(0.25);
const FASTEST_DROPPING_BACK: Fixed = fx!(7);
const MOST_LANES_TAKEN: u32 = 2;
/// It stops this many metres short of a racing car that is in its way, and half as wide again as the two of them.
const STANDOFF: Fixed = fx!(11);
const BERTH: Fixed = fx!(1.4);
/// In m/s², sideways. It looks for bends at these many metres ahead.
const CORNERING: Fixed = fx!(7);
const BEND_SIGHTS: [i32; 4] = [0, 20, 45, 70];
/// It leaves a lane this many metres before that turns into an oncoming one.
const LANE_NOTICE: Fixed = fx!(300);
/// It does not change lane for the fun of it with another motorist, a racing car or a fork within this many metres.
const ROOM_TO_CHANGE: Fixed = fx!(90);
const CLEAR_OF_FORKS: Fixed = fx!(220);
/// It feels like it at one thought in this many.
const RESTLESSNESS: usize = 45;

/// What a motorist can see.
pub struct Outlook<'a> {
    pub own: &'a Motorist,
    pub traffic: &'a [Motorist],
    pub entrants: &'a [Entrant],
    pub track: &'a Track,
}

impl Outlook<'_> {
    /// In m/s.
    pub fn speed(&self) -> Fixed {
        let limits = [self.speed_for_bends(), self.speed_for_traffic(), self.speed_for_racers()];
        limits.into_iter().fold(self.own.cruise, Fixed::min).max(Fixed::ZERO)
    }

    /// Metres that something at `along` is ahead of it.
    fn gap_to(&self, along: Fixed) -> Fixed {
        self.track.distance_between(self.own.along(), along) * self.own.way()
    }

    /// The others that go its way.
    fn company(&self) -> impl Iterator<Item = &Motorist> {
        self.traffic.iter().filter(|other| other.is_oncoming == self.own.is_oncoming && other.number != self.own.number)
    }

    fn speed_for_bends(&self) -> Fixed {
        let mut speed = self.own.cruise;
        for metres in BEND_SIGHTS {
            let along = self.own.along() + Fixed::int(metres * self.own.way());
            let road = self.track.road_at(along);
            let through = (CORNERING / road.curvature.abs()).min(speed * speed);
            speed = speed.min((through + BRAKING * metres).sqrt());
            // An oncoming lane ends with its leg.
            if self.own.is_oncoming && self.own.lane >= road.lanes.oncoming {
                return Fixed::ZERO;
            }
        }
        speed
    }

    fn speed_for_traffic(&self) -> Fixed {
        let onward = self.track.road_at(self.own.along()).lanes.onward().len() as u32;
        let most_taken = if self.own.is_oncoming { u32::MAX } else { MOST_LANES_TAKEN.min(onward - 1) };
        let mut speed = self.own.cruise;
        for other in self.company() {
            let gap = self.gap_to(other.along());
            if gap <= Fixed::ZERO || gap > FOLLOWING * 2 {
                continue;
            }
            let is_in_lane = other.lanes_taken() & self.own.lanes_taken() != 0;
            if is_in_lane || self.lanes_taken_up_to(gap).count_ones() > most_taken {
                let closing = ((gap - FOLLOWING) * CLOSING_RATE).max(-FASTEST_DROPPING_BACK);
                speed = speed.min(other.vehicle.car.speed + closing);
            }
        }
        speed
    }

    /// A bit for its own lanes, and for those of the others that are up to `reach` metres ahead.
    fn lanes_taken_up_to(&self, reach: Fixed) -> u8 {
        let ahead = self.company().filter(|other| (Fixed::ZERO..=reach).contains(&self.gap_to(other.along())));
        ahead.fold(self.own.lanes_taken(), |taken, other| taken | other.lanes_taken())
    }

    fn speed_for_racers(&self) -> Fixed {
        let own = &self.own.vehicle;
        let mut speed = self.own.cruise;
        for other in self.entrants.iter().map(|entrant| &entrant.vehicle) {
            let gap = self.gap_to(other.car.place.along);
            let clearance = (own.footprint.half_width + other.footprint.half_width) * BERTH;
            if gap <= Fixed::ZERO || (other.car.place.across - own.car.place.across).abs() > clearance {
                continue;
            }
            let goes_the_same_way = other.faces_backward == self.own.is_oncoming;
            let its_speed = if goes_the_same_way { other.car.speed } else { Fixed::ZERO };
            let room = (gap - own.footprint.half_length - STANDOFF).max(Fixed::ZERO);
            speed = speed.min(its_speed + (room * BRAKING).sqrt());
        }
        speed
    }

    /// The lane that it should now signal for, if any.
    pub fn new_lane(&self, random: &mut Random) -> Option<u8> {
        let own = self.own;
        if own.is_oncoming || own.is_changing_lane() || own.is_on_the_other_arm() {
            return None;
        }
        let road = self.track.road_at(own.along());
        let coming = self.track.road_at(own.along() + LANE_NOTICE).lanes;
        let is_ending = coming.count == road.lanes.count && own.lane < coming.oncoming;
        if is_ending {
            let is_paved = road.lane_border(own.lane + 2) <= road.edge[1];
            return is_paved.then_some(own.lane + 1);
        }

        let lane = if random.below(2) == 0 { own.lane.checked_sub(1)? } else { own.lane + 1 };
        let is_allowed = road.lanes.onward().contains(&lane) && lane >= coming.oncoming;
        (is_allowed && random.below(RESTLESSNESS) == 0 && self.has_the_road_to_itself()).then_some(lane)
    }

    fn has_the_road_to_itself(&self) -> bool {
        let racers = self.entrants.iter().map(|entrant| entrant.vehicle.car.place.along);
        let mut others = self.company().map(Motorist::along).chain(racers);
        let is_on_an_arm = |metres: Fixed| self.track.road_at(self.own.along() + metres).arm.is_some();
        let is_near_a_fork = is_on_an_arm(Fixed::ZERO) || is_on_an_arm(CLEAR_OF_FORKS);
        !is_near_a_fork && others.all(|along| self.gap_to(along).abs() > ROOM_TO_CHANGE)
    }
}
