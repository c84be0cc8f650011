//! The computer's driver. It sees what a player sees and answers with [`Controls`], under the same physics.

use std::sync::Arc;

use super::assist::{RECOVER_SPEED, faces_backward};
use super::car::{Car, DRIFT_BRAKE, HALF_LENGTH, HALF_WIDTH};
use super::line::{Pace, RacingLine};
use super::neighbours::Neighbours;
use super::roster::{Profile, Skill, Temperament};
use super::tactics::Situation;
use super::{EntrantId, Vehicle};
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::sim::Controls;
use crate::world::Track;
use crate::world::track::Side;

/// The driver aims at the line this many metres ahead, and this many seconds more.
const LOOK_AHEAD_METRES: Fixed = fx!(4.5);
const LOOK_AHEAD_SECONDS: Fixed = fx!(0.22);
/// The pedals answer to the speed that the road allows this many seconds ahead.
const ANTICIPATION: Fixed = Fixed::ratio(1, 15);
/// The pedals go from nothing to full over this much speed error, in m/s.
const PEDAL_BAND: Fixed = fx!(1);
/// A car that needs this many times full lock is running wide.
const RUNNING_WIDE: Fixed = fx!(1.25);
/// A car that has not gained this many metres in this long is stuck.
const HEADWAY: Fixed = fx!(2);
const PATIENCE: Ticks = Ticks(240);
/// A driver thinks again about the lane this often.
const THINKING_TIME: Ticks = Ticks(12);
/// How fast the aim moves across the road toward a new lane, in m/s.
const LANE_CHANGE: Fixed = fx!(4);
/// The share of a bend's speed that is given up for each metre off the racing line, and the most.
const OFF_LINE_COST: Fixed = fx!(0.022);
const MOST_OFF_LINE_COST: Fixed = fx!(0.14);
/// A straight is road that allows this many times the present speed, for this many more seconds.
const STRAIGHT_MARGIN: Fixed = fx!(1.15);
const STRAIGHT_SECONDS: Fixed = fx!(2.2);
/// A finished car goes at this share of its pace.
const PARKING_PACE: Fixed = fx!(0.7);
/// How hard it slows, in m/s².
const PARKING_BRAKE: Fixed = fx!(11);
/// It leaves the tarmac this many metres before its spot.
const PULLING_IN: Fixed = fx!(55);
/// It stops this many metres clear of the tarmac and of the wall.
const PARKING_CLEARANCE: Fixed = fx!(0.3);

/// What every driver of a race knows.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub track: &'a Track,
    pub line: &'a RacingLine,
    pub neighbours: &'a Neighbours,
    pub clock: Ticks,
}

#[derive(Clone, Debug)]
pub struct Driver {
    pub id: EntrantId,
    pub temperament: Temperament,
    skill: Skill,
    pace: Arc<Pace>,
    /// The share of the pace that it drives at. Speeds go with the root of the grip that is used.
    haste: Fixed,
    /// The `across` that it is making for, if not the racing line's.
    lane: Option<Fixed>,
    /// The `across` that it aims at now.
    aim: Fixed,
    /// How far that is to the right of the racing line.
    offset: Option<Fixed>,
    /// The `along` that counts as gaining ground.
    milestone: Fixed,
    /// How long the car has fallen short of it.
    waited: Ticks,
}

impl Driver {
    pub fn new(id: EntrantId, profile: &Profile, pace: Arc<Pace>, car: &Car) -> Self {
        Self {
            id,
            temperament: profile.temperament,
            skill: profile.skill,
            pace,
            haste: profile.skill.daring.sqrt(),
            lane: None,
            aim: car.place.across,
            offset: None,
            milestone: car.place.along,
            waited: Ticks(0),
        }
    }

    /// Races on.
    pub fn race(&mut self, vehicle: &Vehicle, course: Course<'_>) -> Controls {
        let Course { track, neighbours, clock, .. } = course;
        if clock < self.skill.reaction {
            return Controls::default();
        }
        if let Some(controls) = self.get_out_of_trouble(&vehicle.car, track) {
            return controls;
        }

        let situation = self.size_up(vehicle, course);
        if (clock.0 + self.id.0 as u32).is_multiple_of(THINKING_TIME.0) {
            self.lane = situation.choose_lane(neighbours.around(self.id, track), track);
        }
        self.move_aim(situation.line.across, situation.room(neighbours.around(self.id, track)));
        let speed = situation.following_speed(neighbours.ahead(self.id, track));
        pursue(vehicle, situation.line.position_at(self.aim), speed)
    }

    fn size_up<'a>(&self, vehicle: &'a Vehicle, course: Course<'_>) -> Situation<'a> {
        let car = &vehicle.car;
        let pace_in = |seconds: Fixed| self.pace.at(course.line, car.place.along + car.speed * seconds) * self.haste;
        let off_line_cost = (self.offset.unwrap_or_default().abs() * OFF_LINE_COST).min(MOST_OFF_LINE_COST);
        let allowed = pace_in(ANTICIPATION) * (Fixed::ONE - off_line_cost);
        let dared = vehicle.spec.handling.top_speed * self.skill.nerve;
        let slowest_ahead = pace_in(STRAIGHT_SECONDS).min(pace_in(STRAIGHT_SECONDS / 2));
        Situation {
            car,
            temperament: self.temperament,
            line: course.line.at(look_ahead(car)),
            wish: allowed.min(dared),
            on_straight: slowest_ahead > car.speed * STRAIGHT_MARGIN,
        }
    }

    /// Moves the aim toward the lane, or toward the racing line at `line`, within the `room` that there is.
    fn move_aim(&mut self, line: Fixed, [left, right]: [Fixed; 2]) {
        // On the way back to the line the aim swings with it; on the way to a lane it does not.
        if let (None, Some(offset)) = (self.lane, self.offset) {
            self.aim = line + offset;
        }
        let goal = self.lane.unwrap_or(line);
        self.aim = self.aim.approach(goal, LANE_CHANGE / Ticks::PER_SECOND).clamp(left, right);
        self.offset = Some(self.aim - line);
    }

    /// Stops and recovers a car that is stuck or facing backward.
    fn get_out_of_trouble(&mut self, car: &Car, track: &Track) -> Option<Controls> {
        self.waited = self.waited + Ticks(1);
        if car.place.along >= self.milestone {
            self.make_for(car.place.along + HEADWAY);
        }
        if self.waited <= PATIENCE && !faces_backward(car, track) {
            return None;
        }
        let can_recover = car.speed.abs() < RECOVER_SPEED && !car.controls.recover;
        if !can_recover {
            return Some(Controls::BRAKE);
        }
        self.make_for(car.place.along);
        Some(Controls { recover: true, ..Controls::default() })
    }

    fn make_for(&mut self, milestone: Fixed) {
        self.milestone = milestone;
        self.waited = Ticks(0);
    }

    /// Rolls to a stop at `spot` along the track, on the nearer verge. It remembers nothing, so a race ends alike
    /// whoever drove it.
    pub fn park(&self, vehicle: &Vehicle, spot: Fixed, course: Course<'_>) -> Controls {
        let car = &vehicle.car;
        let side = Side::of(car.place.across);
        let to_go = self.metres_to_parking(car, spot, course);
        if to_go < Fixed::ONE || faces_backward(car, course.track) {
            let is_rolling = car.speed > vehicle.spec.handling.cut_off.max(Fixed::ONE);
            return if is_rolling { Controls::BRAKE } else { Controls::default() };
        }

        let line = course.line.at(look_ahead(car));
        let road = course.track.road_at(look_ahead(car));
        let clear_of_tarmac = road.edge[side as usize] + HALF_WIDTH + PARKING_CLEARANCE;
        let clear_of_wall = road.wall[side as usize] - HALF_WIDTH - PARKING_CLEARANCE;
        let on_verge = clear_of_tarmac.min(clear_of_wall) * side.sign();
        let across = if to_go < PULLING_IN { on_verge } else { line.room[side as usize] };

        let cruising = self.pace.at(course.line, car.place.along) * PARKING_PACE;
        let stopping = (to_go * PARKING_BRAKE * 2).sqrt();
        let wish = cruising.min(stopping);
        let situation = Situation { car, temperament: self.temperament, line, wish, on_straight: false };
        let speed = situation.following_speed(course.neighbours.ahead(self.id, course.track));
        pursue(vehicle, line.position_at(across), speed)
    }

    /// To `spot`, or to just behind a car that has pulled in sooner than its turn.
    fn metres_to_parking(&self, car: &Car, spot: Fixed, course: Course<'_>) -> Fixed {
        let side = Side::of(car.place.across);
        let edge = course.track.section(car.place.index).edge[side as usize];
        let mut to_go = spot - car.place.along;
        for other in course.neighbours.ahead(self.id, course.track) {
            let has_pulled_in = other.across * side.sign() > edge - HALF_WIDTH;
            if has_pulled_in {
                let stopping_distance = other.speed * other.speed / (PARKING_BRAKE * 2);
                to_go = to_go.min(other.gap - HALF_LENGTH * 3 + stopping_distance);
            }
        }
        to_go
    }
}

fn look_ahead(car: &Car) -> Fixed {
    car.place.along + LOOK_AHEAD_METRES + LOOK_AHEAD_SECONDS * car.speed.abs()
}

/// Pure pursuit: the controls that take a car along an arc through `target`, at `speed`.
fn pursue(vehicle: &Vehicle, target: Vec2, speed: Fixed) -> Controls {
    let car = &vehicle.car;
    let offset = target - car.position;
    let curvature = offset.cross(car.heading.direction()) * 2 / offset.dot(offset);
    let steer = curvature.limit(Fixed::ONE) / car.full_lock(&vehicle.spec.handling);

    // A car that full lock cannot turn tightly enough has to slow.
    let is_running_wide = steer.abs() > RUNNING_WIDE && car.speed > RECOVER_SPEED;
    let most_spare = if is_running_wide { -steer.abs() } else { Fixed::ONE };
    let spare = ((speed - car.speed) / PEDAL_BAND).min(most_spare);
    let mut controls = Controls::from_shares(steer, Fixed::ONE + spare, -Fixed::ONE - spare);

    // A fresh press of the brake is kept too light to start a drift while the wheel is turned.
    let would_tap = car.controls.brake < DRIFT_BRAKE && controls.steer.unsigned_abs() > 64;
    if would_tap {
        controls.brake = controls.brake.min(DRIFT_BRAKE - 1);
    }
    controls
}
