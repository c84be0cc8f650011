//! How fast a car can go at each point of the racing line: the fast and slow zones, with braking ahead of them.

use super::car::{DRIFT_START_SPEED, DRIFT_TURN, HALF_WIDTH, ICE_GRIP};
use super::flight;
use super::line::{Between, RacingLine, Spacing};
use crate::math::{Fixed, Ticks, fx};
use crate::world::track::Surface;
use crate::world::{Handling, Track};

/// What is assumed of a car with unlimited grip, in m/s². It brakes only for a bend near its tightest circle.
const GRIP_OF_UNLIMITED: Fixed = fx!(180);
/// A drift is counted on only in a bend that allows this many times the speed at which one can start.
const DRIFT_MARGIN: Fixed = fx!(1.12);
/// No car goes faster than this many times its top speed.
const FLAT_OUT: Fixed = fx!(1.5);
/// A car cannot steer in the air. It may come down this many metres off the line.
const LANDING_ERROR: Fixed = fx!(1.2);
/// A crest that would throw it further off is tried at this share of the speed, again and again, down to this speed.
const EASING_OFF: Fixed = fx!(0.95);
const SLOWEST_CREST: Fixed = fx!(12);

/// The highest safe speed at each waypoint, for a driver who drifts and uses all of the grip and the brakes.
#[derive(Clone, Debug)]
pub struct Pace {
    speeds: Vec<Fixed>,
    spacing: Spacing,
}

impl Pace {
    pub fn new(line: &RacingLine, handling: &Handling, track: &Track) -> Self {
        let indices = line.spacing.topology.indices();
        let mut holds: Vec<Fixed> = indices.clone().map(|index| hold(line, index, track)).collect();
        let cornering = |index: i32| cornering_speed(handling, line.curvature(index).abs(), holds[index as usize]);
        let mut pace = Self { speeds: indices.map(cornering).collect(), spacing: line.spacing };
        pace.brake_ahead(line, handling, &holds);
        if !handling.is_classic() {
            pace.allow_for_flights(line, &mut holds, track);
            pace.brake_ahead(line, handling, &holds);
        }
        pace
    }

    /// With the speed that `speed_at` gives for the `along` of each waypoint.
    pub fn sampled(line: &RacingLine, speed_at: impl Fn(Fixed) -> Fixed) -> Self {
        let spacing = line.spacing;
        Self { speeds: spacing.topology.indices().map(|index| speed_at(spacing.along(index))).collect(), spacing }
    }

    /// Backward, twice round so as to pass the line: no faster here than the brakes can lose by the next waypoint.
    fn brake_ahead(&mut self, line: &RacingLine, handling: &Handling, holds: &[Fixed]) {
        let braking = (handling.brake * Ticks::PER_SECOND).min(GRIP_OF_UNLIMITED);
        let topology = self.spacing.topology;
        for index in (0..2 * self.speeds.len() as i32).rev() {
            let slot = topology.slot(index);
            let next = self.speeds[topology.slot(index + 1)];
            let can_lose = braking * holds[slot] * line.leg(index).length() * 2;
            self.speeds[slot] = self.speeds[slot].min((next * next + can_lose).sqrt());
        }
    }

    /// Slows for each crest that would throw the car off the line, and leaves no hold where it will be in the air.
    fn allow_for_flights(&mut self, line: &RacingLine, holds: &mut [Fixed], track: &Track) {
        let topology = self.spacing.topology;
        for index in topology.indices() {
            let speed = &mut self.speeds[index as usize];
            // Waypoints are further apart than sections, and a lip can lie between two.
            for takeoff in [self.spacing.along(index), self.spacing.along(index) + self.spacing.metres / 2] {
                while let Some(landing) = flight::landing(track, takeoff, *speed) {
                    let flown = index..self.spacing.index_at(landing) + 1;
                    if line.strays_from_straight(flown.clone()) < LANDING_ERROR || *speed < SLOWEST_CREST {
                        flown.for_each(|index| holds[topology.slot(index)] = Fixed::ZERO);
                        break;
                    }
                    *speed *= EASING_OFF;
                }
            }
        }
    }

    pub fn at(&self, along: Fixed) -> Fixed {
        let Between { before, after, share } = self.spacing.between(along);
        self.speeds[before].lerp(self.speeds[after], share)
    }
}

/// The share of its grip and brakes that a car has at a waypoint.
fn hold(line: &RacingLine, index: i32, track: &Track) -> Fixed {
    let along = line.spacing.along(index);
    let across = line.at(along).across;
    let is_icy = |wheel: Fixed| track.surface(track.place(along, across + wheel)) == Some(Surface::Ice);
    if is_icy(-HALF_WIDTH) || is_icy(HALF_WIDTH) { ICE_GRIP } else { Fixed::ONE }
}

fn cornering_speed(handling: &Handling, curvature: Fixed, hold: Fixed) -> Fixed {
    let flat_out = handling.top_speed * FLAT_OUT;
    let with_grip = |grip: Fixed| (grip * hold / curvature).min(flat_out * flat_out).sqrt();
    let Some(grip) = handling.grip else { return with_grip(GRIP_OF_UNLIMITED) };
    let drifting = with_grip(grip * DRIFT_TURN);
    if drifting > DRIFT_START_SPEED * DRIFT_MARGIN { drifting } else { with_grip(grip) }
}
