//! The computer's driver. It sees what a player sees and answers with [`Controls`], under the same physics.

use std::sync::Arc;

use super::assist::{RECOVER_SPEED, faces_backward};
use super::car::{Car, DRIFT_BRAKE, HALF_LENGTH, HALF_WIDTH};
use super::line::{Pace, RacingLine};
use super::roster::Entrant;
use super::tactics::Situation;
use super::traffic::{Sighting, Traffic};
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::sim::Controls;
use crate::world::track::Side;
use crate::world::{Handling, Track};

/// The driver aims at the line this many metres ahead, and this many seconds.
const LOOK_AHEAD: [Fixed; 2] = [fx!(4.5), fx!(0.22)];
/// The pedals go from nothing to full over this much speed error, in m/s.
const PEDAL_BAND: Fixed = fx!(1);
/// A car that has gained no ground for this long is stuck.
const PATIENCE: Ticks = Ticks(240);
/// A driver thinks again about the lane this often.
const THINKING_TIME: Ticks = Ticks(12);
/// How fast the aim moves across the road toward a new lane, in m/s.
const LANE_CHANGE: Fixed = fx!(4);
/// The share of a bend's speed that is given up for each metre off the racing line, and the most.
const OFF_LINE: [Fixed; 2] = [fx!(0.022), fx!(0.14)];
/// A straight is road that allows the present speed for this many more seconds.
const STRAIGHT: Fixed = fx!(2.2);
/// How hard a finished car slows, in m/s².
const PARKING_BRAKE: Fixed = fx!(11);
/// It leaves the tarmac this many metres before its spot.
const PULLING_IN: Fixed = fx!(55);

/// What every driver of a race knows.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub track: &'a Track,
    pub line: &'a RacingLine,
    pub traffic: &'a Traffic,
    pub clock: Ticks,
}

#[derive(Clone, Debug)]
pub struct Driver {
    /// Its place among the racers.
    number: usize,
    pub entrant: Entrant,
    pace: Arc<Pace>,
    /// The share of the pace that it drives at. Speeds go with the root of the grip that is used.
    haste: Fixed,
    /// The `across` that it is making for, if not the racing line's.
    lane: Option<Fixed>,
    /// The `across` that it aims at now, and how far that is from the racing line.
    aim: Fixed,
    offset: Option<Fixed>,
    /// The `along` that counts as gaining ground, and how long the car has fallen short of it.
    milestone: Fixed,
    waited: Ticks,
}

impl Driver {
    pub fn new(number: usize, entrant: Entrant, pace: Arc<Pace>, car: &Car) -> Self {
        let (haste, aim, milestone) = (entrant.skill.daring.sqrt(), car.place.across, car.place.along);
        Self { number, entrant, pace, haste, lane: None, aim, offset: None, milestone, waited: Ticks(0) }
    }

    /// Races on.
    pub fn race(&mut self, car: &Car, handling: &Handling, course: Course<'_>) -> Controls {
        let Course { track, line, traffic, clock } = course;
        if clock < self.entrant.skill.reaction {
            return Controls::default();
        }
        if let Some(controls) = self.get_out_of_trouble(car, track) {
            return controls;
        }

        let pace_in = |seconds: Fixed| self.pace.at(line, car.place.along + car.speed * seconds) * self.haste;
        let waypoint = line.at(look_ahead(car));
        let off_line = (self.offset.unwrap_or_default().abs() * OFF_LINE[0]).min(OFF_LINE[1]);
        let situation = Situation {
            car,
            temperament: &self.entrant.temperament,
            line: waypoint,
            wish: (pace_in(Fixed::ratio(1, 15)) * (Fixed::ONE - off_line))
                .min(handling.top_speed * self.entrant.skill.nerve),
            on_straight: pace_in(STRAIGHT).min(pace_in(STRAIGHT / 2)) > car.speed * fx!(1.15),
        };
        if (clock.0 + self.number as u32).is_multiple_of(THINKING_TIME.0) {
            self.lane = situation.choose_lane(traffic.around(self.number), track);
        }

        // On the way back to the line the aim swings with it; on the way to a lane it does not.
        let held = self.offset.filter(|_| self.lane.is_none()).map_or(self.aim, |offset| waypoint.across + offset);
        let [left, right] = situation.room(traffic.around(self.number));
        self.aim =
            held.approach(self.lane.unwrap_or(waypoint.across), LANE_CHANGE / Ticks::PER_SECOND).clamp(left, right);
        self.offset = Some(self.aim - waypoint.across);
        drive(car, handling, waypoint.position_at(self.aim), situation.following_speed(traffic.ahead(self.number)))
    }

    /// Stops and recovers a car that is stuck or facing backward.
    fn get_out_of_trouble(&mut self, car: &Car, track: &Track) -> Option<Controls> {
        self.waited = self.waited + Ticks(1);
        if car.place.along >= self.milestone {
            (self.milestone, self.waited) = (car.place.along + fx!(2), Ticks(0));
        }
        (self.waited > PATIENCE || faces_backward(car, track)).then(|| {
            let recover = car.speed.abs() < RECOVER_SPEED && !car.controls.recover;
            if recover {
                (self.milestone, self.waited) = (car.place.along, Ticks(0));
            }
            Controls { recover, ..Controls::from_keys(false, !recover, false, false) }
        })
    }

    /// Rolls to a stop at `spot` along the track, on the nearer verge. It remembers nothing, so a race ends alike
    /// whoever drove it.
    pub fn park(&self, car: &Car, spot: Fixed, handling: &Handling, course: Course<'_>) -> Controls {
        let (track, side) = (course.track, Side::of(car.place.across));
        // A car that has pulled in sooner than its turn is parked behind.
        let edge = track.section(car.place.index).edge[side as usize];
        let pulled_in =
            course.traffic.ahead(self.number).filter(|other| other.across * side.sign() > edge - HALF_WIDTH);
        let behind = |other: Sighting| other.gap - HALF_LENGTH * 3 + other.speed * other.speed / (PARKING_BRAKE * 2);
        let left = pulled_in.map(behind).fold(spot - car.place.along, Fixed::min);
        if left < Fixed::ONE || faces_backward(car, track) {
            return Controls::from_keys(false, car.speed > handling.cut_off.max(Fixed::ONE), false, false);
        }
        let along = look_ahead(car);
        let (line, road) = (course.line.at(along), track.at(track.place(along, Fixed::ZERO)));
        let verge =
            (road.edge[side as usize] + HALF_WIDTH + fx!(0.3)).min(road.wall[side as usize] - HALF_WIDTH - fx!(0.3));
        let across = if left < PULLING_IN { verge * side.sign() } else { line.room[side as usize] };
        let wish = (self.pace.at(course.line, car.place.along) * fx!(0.7)).min((left * PARKING_BRAKE * 2).sqrt());
        let situation = Situation { car, temperament: &self.entrant.temperament, line, wish, on_straight: false };
        drive(car, handling, line.position_at(across), situation.following_speed(course.traffic.ahead(self.number)))
    }
}

fn look_ahead(car: &Car) -> Fixed {
    car.place.along + LOOK_AHEAD[0] + LOOK_AHEAD[1] * car.speed.abs()
}

/// The controls that take a car along an arc through `target`, at `speed`.
fn drive(car: &Car, handling: &Handling, target: Vec2, speed: Fixed) -> Controls {
    let offset = target - car.position;
    let curvature = offset.cross(car.heading.direction()) * 2 / offset.dot(offset);
    let steer = curvature.limit(Fixed::ONE) / car.full_lock(handling);
    // A car that full lock cannot turn tightly enough has to slow.
    let running_wide = steer.abs() > fx!(1.25) && car.speed > RECOVER_SPEED;
    let spare = if running_wide { Fixed::ZERO - steer.abs() } else { Fixed::ONE }.min((speed - car.speed) / PEDAL_BAND);
    let controls = Controls::from_shares(steer, Fixed::ONE + spare, -Fixed::ONE - spare);

    // A fresh press of the brake is kept too light to start a drift while the wheel is turned.
    let would_tap = car.controls.brake < DRIFT_BRAKE && controls.steer.unsigned_abs() > 64;
    Controls { brake: if would_tap { controls.brake.min(DRIFT_BRAKE - 1) } else { controls.brake }, ..controls }
}
