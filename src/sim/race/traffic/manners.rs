//! What a motorist decides: how fast to go, and when to change lane.
//!
//! There is always a way through. A motorist hangs back sooner than draw level with others if together they would
//! take more than two lanes, or leave none free. Where the road ahead is narrow, has obstacles or changes its lanes,
//! traffic goes in single file. And a motorist changes lane only when no other is near.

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
/// Two go abreast only if the lanes stay the same, and this many metres wide, at each of these many metres ahead.
const ROOMY_LANE: Fixed = fx!(3.4);
const ROOM_SIGHTS: [i32; 6] = [-60, 0, 100, 200, 300, 400];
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
/// Having signalled, it still waits while a racing car is within this many metres, or a motorist within this many.
const CLEAR_OF_RACERS: Fixed = fx!(60);
const CLEAR_OF_MOTORISTS: Fixed = fx!(25);
/// It feels like it at one thought in this many.
const RESTLESSNESS: usize = 45;

/// How many lanes a motorist and those abreast of it may take.
pub fn most_lanes_taken(motorist: &Motorist, track: &Track) -> u32 {
    let lanes = track.road_at(motorist.along()).lanes;
    let sights = ROOM_SIGHTS.map(|metres| motorist.along() + Fixed::int(metres * motorist.way()));
    let is_roomy_at = |&along: &Fixed| {
        let road = track.road_at(along);
        let has_the_same_lanes = road.lanes.onward() == lanes.onward() && road.arm.is_none();
        has_the_same_lanes && road.lane_border(1) - road.lane_border(0) >= ROOMY_LANE
    };
    let [first, .., last] = sights;
    let next_obstacle = track.obstacles_from(first.min(last)).next();
    let is_clear = next_obstacle.is_none_or(|(_, distance)| distance > (last - first).abs());
    if is_clear && sights.iter().all(is_roomy_at) {
        let spare = if motorist.is_oncoming { lanes.oncoming.into() } else { lanes.onward().len() as u32 - 1 };
        MOST_LANES_TAKEN.min(spare)
    } else {
        1
    }
}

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
        let most_taken = most_lanes_taken(self.own, self.track);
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
        let will_be_oncoming =
            |lane: u8| [road.lanes, coming].iter().any(|lanes| lane * lanes.count < lanes.oncoming * road.lanes.count);
        if will_be_oncoming(own.lane) {
            let is_paved = road.lane_border(own.lane + 2) <= road.edge[1];
            return is_paved.then_some(own.lane + 1);
        }

        let lane = if random.below(2) == 0 { own.lane.checked_sub(1)? } else { own.lane + 1 };
        let is_allowed = road.lanes.onward().contains(&lane) && !will_be_oncoming(lane);
        (is_allowed && random.below(RESTLESSNESS) == 0 && self.has_the_road_to_itself()).then_some(lane)
    }

    /// Whether it is safe to start moving into the lane that it has signalled for.
    pub fn may_move_over(&self) -> bool {
        let is_clear_of = |along: Fixed, metres: Fixed| self.gap_to(along).abs() > metres;
        let mut in_its_way = self.company().filter(|other| other.lanes_taken() & self.own.lanes_taken() != 0);
        in_its_way.all(|other| is_clear_of(other.along(), CLEAR_OF_MOTORISTS))
            && self.entrants.iter().all(|entrant| is_clear_of(entrant.vehicle.car.place.along, CLEAR_OF_RACERS))
    }

    fn has_the_road_to_itself(&self) -> bool {
        let racers = self.entrants.iter().map(|entrant| entrant.vehicle.car.place.along);
        let mut others = self.company().map(Motorist::along).chain(racers);
        let is_on_an_arm = |metres: Fixed| self.track.road_at(self.own.along() + metres).arm.is_some();
        let is_near_a_fork = is_on_an_arm(Fixed::ZERO) || is_on_an_arm(CLEAR_OF_FORKS);
        !is_near_a_fork && others.all(|along| self.gap_to(along).abs() > ROOM_TO_CHANGE)
    }
}
