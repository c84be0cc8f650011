//! One car in motion: its state, and a tick of driving.
//!
//! A car goes where its heading points; grip only limits how fast the heading can turn. It never spins of itself,
//! which is what lets on-off keys drive it: only a [blow](super::crash) can make it.

mod drift;
mod speed;

pub use drift::{DRIFT_BRAKE, DRIFT_START_SPEED, DRIFT_TURN};

use self::drift::DRIFT_END_SPEED;
use super::crash::Tumble;
use super::flight;
use super::nitro::Nitro;
use crate::math::{Angle, Digest, Fixed, Ticks, Vec2, fx};
use crate::sim::Controls;
use crate::world::track::{Place, Side, Surface};
use crate::world::{Handling, Track};

/// A racing car's half width, in metres.
pub const HALF_WIDTH: Fixed = fx!(1);
/// A racing car's half length, in metres.
pub const HALF_LENGTH: Fixed = fx!(2.1);

/// The share of its grip that the verge leaves a car, so that it is no use as a brake in a bend.
const VERGE_GRIP: Fixed = fx!(0.75);
/// The share of its usual drag that a car has in the air.
const DRAG_IN_AIR: Fixed = fx!(0.3);
/// The share of its grip and brakes that a car has on ice.
pub const ICE_GRIP: Fixed = fx!(0.45);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Car {
    pub position: Vec2,
    pub place: Place,
    /// Metres from the road up to its wheels.
    pub altitude: Fixed,
    /// How fast it is rising, in m/s.
    pub climb: Fixed,
    /// The way that it rolls.
    pub heading: Angle,
    /// How much further than `heading` the body is turned: in a drift, a wag or a spin.
    pub slip: Angle,
    /// How far the body has rolled over, to its right.
    pub roll: Angle,
    /// In m/s; negative in reverse.
    pub speed: Fixed,
    /// The wheel, from −1 at full left lock to 1.
    pub steer: Fixed,
    /// The side that it is drifting toward.
    pub drift: Option<Side>,
    /// How long the steering has been let go in that drift.
    pub slack: Ticks,
    pub on_verge: bool,
    /// The patch that it is on.
    pub surface: Option<Surface>,
    /// How much longer a boost pad pushes it.
    pub boost: Ticks,
    /// How fully it has a slipstream, from 0 to 1.
    pub tow: Fixed,
    pub nitro: Nitro,
    /// How much longer its engine gives nothing, after a blow.
    pub stun: Ticks,
    /// How much longer its tail wags.
    pub wag: Ticks,
    /// The spin or the roll that it is in.
    pub tumble: Option<Tumble>,
    /// What its driver last did.
    pub controls: Controls,
}

impl Car {
    /// At rest at `place`, facing along the road.
    pub fn parked(track: &Track, place: Place) -> Self {
        Self { position: track.position(place), place, heading: track.at(place).heading, ..Self::default() }
    }

    /// The way that its body points.
    pub fn facing(&self) -> Angle {
        self.heading + self.slip
    }

    /// In m/s.
    pub fn velocity(&self) -> Vec2 {
        self.heading.direction() * self.speed
    }

    /// Whether its wheels are off the road, so that it cannot steer, brake or accelerate.
    pub fn is_airborne(&self) -> bool {
        self.altitude > flight::SUSPENSION
    }

    /// The brake, until it has stopped: any longer would reverse it.
    pub(super) fn controls_to_stop(&self) -> Controls {
        if self.speed > Fixed::ONE { Controls::BRAKE } else { Controls::default() }
    }

    /// The way that the road runs where it is.
    pub fn road_heading(&self, track: &Track) -> Angle {
        let from = track.section(self.place.index);
        let to = track.section(self.place.index + 1);
        from.heading.lerp(to.heading, self.place.share)
    }

    /// How far its heading is to the left of the road's.
    pub fn heading_error(&self, track: &Track) -> Angle {
        self.heading - self.road_heading(track)
    }

    /// The height of the road under it.
    fn road_height(&self, track: &Track) -> Fixed {
        let section = track.section(self.place.index);
        section.height + section.slope * track.step() * self.place.share
    }

    /// Turns the way that it goes to the left. Its body swings round afterward, so the picture does not snap.
    pub(super) fn turn_under_body(&mut self, turn: Angle) {
        self.heading += turn;
        self.slip -= turn;
    }

    /// At a touch: ends any drift and any push.
    pub(super) fn interrupt(&mut self) {
        self.drift = None;
        self.boost = Ticks(0);
        self.nitro.interrupt();
    }

    /// Metres from this car to another, as its driver sees them: x to the right, y ahead.
    pub fn offset_to(&self, other: &Self) -> Vec2 {
        let forward = self.heading.direction();
        let apart = other.position - self.position;
        Vec2::new(apart.dot(forward.right()), apart.dot(forward))
    }

    /// The curvature, in 1/m, that full lock gives now: the steering's limit when slow, and the grip's when fast.
    pub fn full_lock(&self, handling: &Handling) -> Fixed {
        let Some(mut grip) = handling.grip else { return handling.lock };
        if self.drift.is_some() {
            grip *= DRIFT_TURN;
        }
        if self.on_verge {
            grip *= VERGE_GRIP;
        }
        handling.lock.min(grip * self.hold() / (self.speed * self.speed))
    }

    /// The share of its grip and brakes that the surface leaves it.
    fn hold(&self) -> Fixed {
        if self.surface == Some(Surface::Ice) { ICE_GRIP } else { Fixed::ONE }
    }

    /// Its sideways acceleration, in m/s², to the right.
    pub fn cornering(&self, handling: &Handling) -> Fixed {
        self.steer * self.full_lock(handling) * self.speed * self.speed
    }

    /// How hard its tyres protest, from 0 to 1. Over a half, they are sliding. It changes nothing in the race.
    pub fn skid(&self, handling: &Handling) -> Fixed {
        if self.is_airborne() || self.on_verge || self.surface == Some(Surface::Ice) {
            return Fixed::ZERO;
        }
        if self.drift.is_some() || self.tumble.is_some() || self.stun > Ticks(0) && self.wag > Ticks(0) {
            return Fixed::ONE;
        }
        if self.controls.brake == u8::MAX && self.speed > DRIFT_END_SPEED {
            return fx!(0.4);
        }
        let Some(grip) = handling.grip else { return Fixed::ZERO };
        let grip_used = self.cornering(handling).abs() / grip;
        grip_used.progress(fx!(0.8), Fixed::ONE) * fx!(0.3)
    }

    /// One tick of driving. `wheel` is where the steering is heading, which the assist may have chosen.
    pub fn drive(&mut self, controls: Controls, wheel: Fixed, handling: &Handling, track: &Track) {
        self.stun = self.stun - Ticks(1);
        self.wag = self.wag - Ticks(1);
        if let Some(tumble) = self.tumble {
            self.controls = controls;
            tumble.carry(self, track);
            self.nitro.break_ground(self.place.along);
            return;
        }

        let is_tapped = controls.brake >= DRIFT_BRAKE && self.controls.brake < DRIFT_BRAKE;
        self.controls = controls;
        self.update_drift(is_tapped, handling);
        self.swing_tail(handling);
        self.nitro.update(controls.nitro, !self.is_airborne() && !handling.is_classic());
        self.turn_wheel(wheel, handling);
        if self.is_airborne() {
            self.speed *= Fixed::ONE.lerp(handling.decay, DRAG_IN_AIR);
        } else {
            self.update_speed(handling, track);
            let distance = self.speed / Ticks::PER_SECOND;
            // Angles go anticlockwise, and steering is positive to the right.
            self.heading -= Angle::from_radians(self.steer * self.full_lock(handling) * distance);
        }

        let height_before = self.road_height(track);
        self.move_by(self.heading.direction() * (self.speed / Ticks::PER_SECOND), track);
        if !handling.is_classic() {
            flight::update(self, self.road_height(track) - height_before);
            self.earn_nitro(handling, track);
        }
    }

    /// The wheel comes back to the centre twice as fast as it leaves, so that a change of mind feels prompt.
    fn turn_wheel(&mut self, wheel: Fixed, handling: &Handling) {
        let is_returning = (wheel - self.steer).signum() * self.steer.signum() < 0;
        self.steer = self.steer.approach(wheel, handling.steer_rate * if is_returning { 2 } else { 1 });
    }

    /// Shifts the car, and finds its new place.
    pub fn move_by(&mut self, shift: Vec2, track: &Track) {
        if shift == Vec2::ZERO {
            return;
        }
        self.position += shift;
        self.place = track.locate(self.position, self.place.index);
        let edge = track.section(self.place.index).edge[Side::of(self.place.across) as usize];
        self.on_verge = self.place.across.abs() > edge;
        self.surface = if self.on_verge { None } else { track.surface(self.place) };
    }

    pub fn add_to(&self, digest: &mut Digest) {
        // Every field is named, so that a new one cannot be left out.
        let Self {
            position,
            place,
            altitude,
            climb,
            heading,
            slip,
            roll,
            speed,
            steer,
            drift,
            slack,
            on_verge,
            surface,
            boost,
            tow,
            nitro,
            stun,
            wag,
            tumble,
            controls,
        } = *self;
        digest.add_numbers([position.x, position.y, place.along, place.across, altitude, climb]);
        digest.add_numbers([heading.turns(), slip.turns(), roll.turns(), speed, steer, tow]);
        digest.add_counts([drift.map_or(2, |side| side as u32), surface.map_or(2, |surface| surface as u32)]);
        digest.add_counts([on_verge.into(), slack.0, boost.0, stun.0, wag.0]);
        nitro.add_to(digest);
        controls.add_to(digest);
        if let Some(tumble) = tumble {
            tumble.add_to(digest);
        }
    }
}
