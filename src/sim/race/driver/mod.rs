//! The computer's driver. It sees what a player sees and answers with [`Controls`], under the same physics.

mod course;
mod mistakes;
mod parking;
mod pursuit;
mod racecraft;
mod tactics;

pub use self::course::{Course, Turning};
use self::mistakes::{Mistake, Mistakes};
use self::pursuit::pursue;
use self::tactics::Situation;
use super::assist::{RECOVER_SPEED, faces_backward};
use super::car::Car;
use super::roster::{Profile, Temperament};
use super::skill::{Schedule, Skill};
use super::{EntrantId, Vehicle, nitro};
use crate::math::{Digest, Fixed, Ticks, fx};
use crate::sim::Controls;
use crate::world::Track;

/// The driver aims at the line this many metres ahead, and this many seconds more.
const LOOK_AHEAD_METRES: Fixed = fx!(4.5);
const LOOK_AHEAD_SECONDS: Fixed = fx!(0.22);
/// The pedals answer to the speed that the road allows this many seconds ahead.
const ANTICIPATION: Fixed = Fixed::ratio(1, 15);
/// A car that has not gained this many metres in this long is stuck.
const HEADWAY: Fixed = fx!(2);
const PATIENCE: Ticks = Ticks(240);
/// A driver who is held to less than this many m/s is in a queue, and not stuck.
const QUEUING_SPEED: Fixed = fx!(20);
/// A driver who has slowed to this many m/s, and may go no faster, stops and waits.
const WAITING_SPEED: Fixed = fx!(4);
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
/// A driver who gives way goes at this share of their speed.
const GIVING_WAY: Fixed = fx!(0.93);
/// The aim is never more than this many metres to one side of the car's own way.
const FURTHEST_AIM: Fixed = fx!(1.3);
/// In a mistake the wheel is turned only this share of the way.
const MISTAKEN_LOCK: Fixed = fx!(0.3);

#[derive(Clone, Debug)]
pub struct Driver {
    pub id: EntrantId,
    pub temperament: Temperament,
    skill: Skill,
    /// These two are a rival's. The autopilot always tries its hardest, and makes no mistakes.
    schedule: Option<Schedule>,
    mistakes: Option<Mistakes>,
    /// The `across` that it is making for, if not the racing line's.
    lane: Option<Fixed>,
    /// The `across` that it aims at now.
    aim: Fixed,
    /// How far that is to the right of the racing line.
    offset: Option<Fixed>,
    /// How long a car has been on its tail, or alongside after that.
    tailed: Ticks,
    /// The `along` that counts as gaining ground.
    milestone: Fixed,
    /// How long the car has fallen short of it.
    waited: Ticks,
}

impl Driver {
    /// For a race that ends at `distance` along the track.
    pub fn new(id: EntrantId, profile: &Profile, schedule: Option<Schedule>, car: &Car, distance: Fixed) -> Self {
        let mistakes = profile.form.map(|form| {
            let blunder_from = form.blunder.map(|share| distance * share);
            Mistakes::new(form.seed, profile.temperament.composure, blunder_from)
        });
        Self {
            id,
            temperament: profile.temperament,
            skill: Skill::AUTOPILOT,
            schedule,
            tailed: Ticks(0),
            mistakes,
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
        let mistake = self.mistakes.as_mut().and_then(|mistakes| mistakes.update(vehicle, track));
        let is_asleep = self.schedule.is_some_and(|schedule| clock < schedule.reaction());
        if is_asleep || vehicle.car.tumble.is_some() {
            return Controls::default();
        }
        if let Some(limit) = course.speed_limit.filter(|&limit| limit < QUEUING_SPEED) {
            self.make_for(vehicle.car.place.along);
            if limit.max(vehicle.car.speed) < WAITING_SPEED {
                return vehicle.car.controls_to_stop();
            }
        }
        if let Some(controls) = self.get_out_of_trouble(&vehicle.car, track) {
            return controls;
        }

        let is_thinking = (clock.0 + self.id.0 as u32).is_multiple_of(THINKING_TIME.0);
        if is_thinking {
            self.take_stock(&vehicle.car, course);
        }
        let situation = self.size_up(vehicle, course);
        if is_thinking {
            self.lane = situation.choose_lane(neighbours.around(self.id, track), track);
        }
        let room = situation.room(neighbours.around(self.id, track));
        self.move_aim(situation.line.across, room);
        let speed = situation.following_speed(neighbours.ahead(self.id, track));
        let target = situation.line.position_at(self.aim);
        // A tail that hangs out would catch a car alongside, so then it drifts only if it has to.
        let is_hemmed_in = room != situation.line.room;
        let drifts_from = if is_hemmed_in { Fixed::ONE } else { self.style().drifts_from };
        let drifts_from = (!vehicle.spec.handling.is_classic()).then_some(drifts_from);
        let mut controls = pursue(vehicle, target, speed, drifts_from, track);

        let has_clear_road = speed == situation.wish && controls.brake == 0;
        controls.nitro = is_thinking && has_clear_road && !situation.gives_way && self.wants_nitro(vehicle, course);
        match mistake {
            Some(mistake) => bungled(controls, mistake),
            None => controls,
        }
    }

    fn size_up<'a>(&self, vehicle: &'a Vehicle, course: Course<'_>) -> Situation<'a> {
        let car = &vehicle.car;
        let pace_in = |seconds: Fixed| vehicle.pace.at(car.place.along + car.speed * seconds) * self.skill.haste;
        let off_line_cost = (self.offset.unwrap_or_default().abs() * OFF_LINE_COST).min(MOST_OFF_LINE_COST);
        let allowed = pace_in(ANTICIPATION) * (Fixed::ONE - off_line_cost);
        let emboldened = if car.nitro.is_burning() { nitro::TOP_SPEED } else { Fixed::ONE };
        // Past their nerve a driver only lifts, so speed that a push has given runs down by itself.
        let dared = (vehicle.spec.handling.top_speed * self.skill.nerve * emboldened).max(car.speed - Fixed::ONE);
        let wish = allowed.min(dared).min(course.speed_limit.unwrap_or(allowed));
        let gives_way = self.gives_way();
        let slowest_ahead = pace_in(STRAIGHT_SECONDS).min(pace_in(STRAIGHT_SECONDS / 2));
        Situation {
            car,
            temperament: self.temperament,
            line: course.line_at(look_ahead(car)),
            wish: wish * if gives_way { GIVING_WAY } else { Fixed::ONE },
            gives_way,
            on_straight: slowest_ahead > car.speed * STRAIGHT_MARGIN,
        }
    }

    /// Looks at the clock, in the mirrors, and at where the car really is.
    fn take_stock(&mut self, car: &Car, course: Course<'_>) {
        if let Some(schedule) = self.schedule {
            self.skill = schedule.skill(car.place.along, course.leading_player, course.clock, course.par);
        }

        self.watch_mirrors(car, course);

        // A car that has been knocked off its way comes back to it gently.
        let astray = car.place.across - course.line_at(car.place.along).across;
        if let Some(offset) = &mut self.offset {
            let nearer = astray + (*offset - astray).limit(FURTHEST_AIM);
            self.aim += nearer - *offset;
            *offset = nearer;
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

    pub fn add_to(&self, digest: &mut Digest) {
        digest.add_numbers([self.lane.unwrap_or_default(), self.aim, self.offset.unwrap_or_default(), self.milestone]);
        digest.add_numbers([self.skill.haste, self.skill.nerve]);
        digest.add_counts([self.lane.is_some().into(), self.waited.0, self.tailed.0]);
        if let Some(mistakes) = &self.mistakes {
            mistakes.add_to(digest);
        }
    }
}

fn look_ahead(car: &Car) -> Fixed {
    car.place.along + LOOK_AHEAD_METRES + LOOK_AHEAD_SECONDS * car.speed.abs()
}

/// What is left of the right `controls` in a mistake.
fn bungled(controls: Controls, mistake: Mistake) -> Controls {
    let steer = controls.steer_share().limit(Fixed::ONE) * MISTAKEN_LOCK;
    match mistake {
        Mistake::RunningWide => Controls::from_shares(steer, controls.throttle_share(), controls.brake_share() / 2),
        Mistake::Blunder => Controls::from_shares(steer / 2, Fixed::ONE, Fixed::ZERO),
    }
}
