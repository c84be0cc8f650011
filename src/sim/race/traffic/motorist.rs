//! One vehicle of the traffic, and how it moves. It runs along its lane as if on rails, until something knocks it.

use super::TrafficKind;
use crate::math::{Angle, Digest, Fixed, Ticks, Vec2, fx};
use crate::sim::Controls;
use crate::sim::race::contact::DRAWN_WIDTH;
use crate::sim::race::line::RacingLine;
use crate::sim::race::{Car, Vehicle};
use crate::world::Track;
use crate::world::track::{Section, Side};

/// In m/s².
const ACCELERATION: Fixed = fx!(3);
pub const BRAKING: Fixed = fx!(9);
/// Its brake lamps show while it is this many m/s faster than it means to be.
const LAMPS_FROM: Fixed = fx!(1.5);
/// It moves across the road at up to this share of its speed, and closes this share of what is left in a second.
const STEEPEST_DRIFT: Fixed = fx!(0.075);
const DRIFT_EASING: Fixed = fx!(1.6);
/// It signals for this long before it changes lane.
const SIGNAL_TIME: Ticks = Ticks(180);
/// It is in its lane within this many metres of the middle.
const IN_LANE: Fixed = fx!(0.6);
/// It steers for the room that obstacles leave at each of these many metres ahead.
const OBSTACLE_SIGHTS: [i32; 6] = [75, 60, 45, 30, 15, 0];

/// A change of lane, from the first blink until it is over.
#[derive(Clone, Copy, Debug)]
struct LaneChange {
    from: u8,
    to: u8,
    /// How much longer it only signals.
    wait: Ticks,
}

#[derive(Clone, Debug)]
pub struct Motorist {
    pub kind: TrafficKind,
    /// How many came before it in the race. It picks the paint.
    pub number: u32,
    pub vehicle: Vehicle,
    pub is_oncoming: bool,
    /// The side of the road that it is making for. Its own left and right are the other way round if it is oncoming.
    pub signal: Option<Side>,
    /// How long it has been signalling.
    pub signalled: Ticks,
    /// From 0 to 1. It grows as it joins the road and dwindles as it leaves, so that it is never seen to do either.
    pub presence: Fixed,
    pub(super) lane: u8,
    /// Of the road that `lane` counts on.
    lane_count: u8,
    change: Option<LaneChange>,
    /// In m/s: on an empty road, and just now.
    pub(super) cruise: Fixed,
    pub(super) wish: Fixed,
    /// While it is in a fork: the arm that it has taken, and the one that the track follows.
    arm: Option<Side>,
    track_follows: Option<Side>,
    /// The `across` of the centre of its own road, which is not 0 on the other arm of a fork.
    centre: Fixed,
    /// A seat has touched it or gone by, so it can be no near miss.
    pub(super) is_passed: bool,
    /// How much longer it keeps off its horn.
    pub(super) quiet: Ticks,
}

/// What is settled about a motorist as it joins the road.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub kind: TrafficKind,
    pub number: u32,
    pub lane: u8,
    pub is_oncoming: bool,
    pub cruise: Fixed,
}

impl Motorist {
    pub(super) fn new(arrival: Arrival, vehicle: Vehicle, road: &Section) -> Self {
        let Arrival { kind, number, lane, is_oncoming, cruise } = arrival;
        Self {
            kind,
            number,
            vehicle,
            is_oncoming,
            signal: None,
            signalled: Ticks(0),
            presence: Fixed::ZERO,
            lane,
            lane_count: road.lanes.count,
            change: None,
            cruise,
            wish: cruise,
            arm: None,
            track_follows: None,
            centre: Fixed::ZERO,
            is_passed: false,
            quiet: Ticks(0),
        }
    }

    pub fn along(&self) -> Fixed {
        self.vehicle.car.place.along
    }

    /// 1, or −1 if it is oncoming.
    pub(super) fn way(&self) -> i32 {
        if self.is_oncoming { -1 } else { 1 }
    }

    /// A bit for each lane that it is in, or has claimed.
    pub(super) fn lanes_taken(&self) -> u8 {
        self.change.map_or(1 << self.lane, |change| 1 << change.from | 1 << change.to)
    }

    pub(super) fn is_changing_lane(&self) -> bool {
        self.change.is_some()
    }

    pub(super) fn signal_for(&mut self, lane: u8) {
        self.change = Some(LaneChange { from: self.lane, to: lane, wait: SIGNAL_TIME });
    }

    /// Starts the change that it is signalling, if it has signalled for long enough.
    pub(super) fn move_over(&mut self) {
        if let Some(change) = self.change.filter(|change| change.wait == Ticks(0)) {
            self.lane = change.to;
        }
    }

    /// Metres to its right that it is signalling for, which other drivers allow for.
    pub(in crate::sim::race) fn intent(&self, track: &Track) -> Fixed {
        self.change.map_or(Fixed::ZERO, |change| track.road_at(self.along()).lane_middle(change.to) - self.offset())
    }

    /// Whether it has taken the arm of a fork that the track does not follow.
    pub fn is_on_the_other_arm(&self) -> bool {
        self.centre != Fixed::ZERO
    }

    /// Metres right of the centre of its own road.
    fn offset(&self) -> Fixed {
        self.vehicle.car.place.across - self.centre
    }

    fn centre_on(&self, road: &Section) -> Fixed {
        road.arm.filter(|arm| Some(arm.side) != self.arm).map_or(Fixed::ZERO, |arm| arm.twin_centre())
    }

    /// One tick.
    pub(super) fn roll(&mut self, track: &Track, line: &RacingLine) {
        self.keep_to_its_arm(track);
        self.vehicle.start_tick();
        self.quiet = self.quiet - Ticks(1);
        let before = self.vehicle.car.speed.max(Fixed::ZERO);
        let rate = if self.wish < before { BRAKING } else { ACCELERATION };
        let speed = before.approach(self.wish, rate / Ticks::PER_SECOND);
        let along = self.along() + speed * self.way() / Ticks::PER_SECOND;
        let road = track.road_at(along);
        self.note_road(&road);

        let to_go = self.goal(along, &road, track, line) - self.offset();
        self.go_on_with_any_change(to_go);
        self.signalled = self.signal.map_or(Ticks(0), |_| self.signalled + Ticks(1));
        let sideways = (to_go * DRIFT_EASING).limit(speed * STEEPEST_DRIFT);
        let offset = self.offset() + sideways / Ticks::PER_SECOND;
        let centre = self.centre_on(&road);
        let parting = if road.arm.is_some() { (centre - self.centre) * Ticks::PER_SECOND } else { Fixed::ZERO };
        self.centre = centre;

        let turn = Angle::of(Vec2::new(speed.max(Fixed::ONE), (sideways + parting) * self.way()));
        let heading = if self.is_oncoming { road.heading + Angle::HALF } else { road.heading };
        let is_braking = speed > self.wish + LAMPS_FROM || speed == Fixed::ZERO;
        let controls = Controls::from_keys(!is_braking, is_braking, false, false);
        let parked = Car::parked(track, track.place(along, self.centre + offset));
        self.vehicle.car = Car { heading: heading - turn, speed, controls, ..parked };
        self.vehicle.faces_backward = self.is_oncoming;
    }

    /// When a seat takes the right arm of a fork, the track changes under those that are already in it.
    fn keep_to_its_arm(&mut self, track: &Track) {
        let road = track.road_at(self.along());
        let track_follows = road.arm.map(|arm| arm.side);
        if self.arm.is_some() && track_follows.is_some() && track_follows != self.track_follows {
            let offset = self.offset();
            self.centre = self.centre_on(&road);
            let place = track.place(self.along(), self.centre + offset);
            self.vehicle.car.position = track.position(place);
            self.vehicle.car.place = place;
        }
    }

    /// Takes an arm at a fork, and the nearest lane where their number changes.
    fn note_road(&mut self, road: &Section) {
        self.track_follows = road.arm.map(|arm| arm.side);
        self.arm = road.arm.map(|_| self.arm.unwrap_or(Side::of(self.offset())));
        if road.lanes.count == self.lane_count {
            return;
        }
        let distance_to = |lane: &u8| (road.lane_middle(*lane) - self.offset()).abs();
        self.lane = road.lanes.onward().min_by_key(distance_to).unwrap_or_default();
        self.lane_count = road.lanes.count;
        self.change = None;
    }

    /// Where it wants to be, in metres right of the centre of its own road.
    fn goal(&self, along: Fixed, road: &Section, track: &Track, line: &RacingLine) -> Fixed {
        let middle = road.lane_middle(self.lane);
        let sights = OBSTACLE_SIGHTS.map(|metres| along + Fixed::int(metres * self.way()));
        if road.arm.is_some() || track.road_at(sights[0]).arm.is_some() {
            return middle;
        }
        let rooms = sights.iter().map(|&along| line.at(along).room);
        let clear = rooms.fold(middle, |across, [left, right]| across.clamp(left, right));
        if road.lanes.oncoming == 0 {
            return clear;
        }
        // It would sooner run over an obstacle than swerve into those who come the other way.
        let divide = road.lane_border(road.lanes.oncoming);
        let half_width = self.vehicle.footprint.half_width * DRAWN_WIDTH;
        if self.is_oncoming {
            clear.min(middle.max(divide - half_width))
        } else {
            clear.max(middle.min(divide + half_width))
        }
    }

    /// It is `to_go` metres from where it wants to be.
    fn go_on_with_any_change(&mut self, to_go: Fixed) {
        let Some(change) = &mut self.change else {
            self.signal = (to_go.abs() > IN_LANE).then(|| Side::of(to_go));
            return;
        };
        self.signal = Some(if change.to < change.from { Side::Left } else { Side::Right });
        change.wait = change.wait - Ticks(1);
        if self.lane == change.to && to_go.abs() < IN_LANE {
            self.change = None;
        }
    }

    pub(super) fn add_to(&self, digest: &mut Digest) {
        self.vehicle.add_to(digest);
        digest.add_numbers([self.cruise, self.wish, self.centre, self.presence]);
        digest.add_counts([self.kind as u32, self.number, self.lane.into(), self.is_passed.into(), self.quiet.0]);
        digest.add_counts(self.change.map_or([0; 3], |change| [change.from.into(), change.to.into(), change.wait.0]));
    }
}
