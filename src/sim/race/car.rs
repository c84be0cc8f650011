//! One car in motion: the law of speed, steering and drift.
//!
//! A car goes where its heading points; grip only limits how fast the heading can turn. It never spins of itself,
//! which is what lets on-off keys drive it: only a [blow](super::crash) can make it.

use super::crash::{Tumble, WAG_TIME};
use super::nitro::{self, Nitro};
use super::{flight, slipstream};
use crate::math::{Angle, Digest, Fixed, Ticks, Vec2, fx};
use crate::sim::Controls;
use crate::world::track::{Place, Side, Surface};
use crate::world::{Handling, Track};

/// A racing car's half width, in metres.
pub const HALF_WIDTH: Fixed = fx!(1);
/// A racing car's half length, in metres.
pub const HALF_LENGTH: Fixed = fx!(2.1);

/// How hard the verge slows a car that is over half its top speed, in m/s².
const VERGE_DRAG: Fixed = fx!(16);
/// The share of its grip that the verge leaves a car, so that it is no use as a brake in a bend.
const VERGE_GRIP: Fixed = fx!(0.75);
/// A drift starts above this speed, in m/s, with the wheel turned this far.
pub const DRIFT_START_SPEED: Fixed = fx!(22);
const DRIFT_START_STEERING: Fixed = fx!(0.6);
/// It lasts down to this speed and this much steering.
const DRIFT_END_SPEED: Fixed = fx!(14);
const DRIFT_END_STEERING: Fixed = fx!(0.2);
/// It outlasts the steering by this long, so that a key can be feathered to widen the turn.
const DRIFT_SLACK: Ticks = Ticks(26);
/// The brake starts a drift when it is pressed past this, out of 255.
pub const DRIFT_BRAKE: u8 = 190;
/// A drift turns a third tighter than grip alone.
pub const DRIFT_TURN: Fixed = Fixed::ratio(4, 3);
/// What a drift costs, in m/s².
const DRIFT_DRAG: Fixed = fx!(3.5);
/// How far a wagging tail swings at first, in degrees, and how many times a second.
const WAG_ANGLE: Fixed = fx!(42);
const WAG_RATE: Fixed = fx!(2.5);
/// A slope of 1 in 10 takes a tenth of this share from the engine's pull and top speed, or adds it.
const HILL_PULL: Fixed = fx!(0.7);
/// A steeper slope than this pulls no harder.
const STEEPEST_PULL: Fixed = fx!(0.2);
/// The share of its usual drag that a car has in the air.
const DRAG_IN_AIR: Fixed = fx!(0.3);
/// The share of the way to its new angle that the tail swings each tick.
const SLIP_EASE: Fixed = fx!(0.06);
/// A boost pad pushes for this long.
const BOOST_TIME: Ticks = Ticks(120);
/// In m/s².
const BOOST_PUSH: Fixed = fx!(20);
/// It pushes up to this share of top speed.
const BOOST_LIMIT: Fixed = fx!(1.22);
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
        self.nitro.update(controls.nitro && !self.is_airborne() && !handling.is_classic());
        self.turn_wheel(wheel, handling);
        if self.is_airborne() {
            self.speed *= Fixed::ONE.lerp(handling.decay, DRAG_IN_AIR);
        } else {
            self.update_speed(handling, self.pull(handling, track));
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

    fn earn_nitro(&mut self, handling: &Handling, track: &Track) {
        let new_road = self.nitro.break_ground(self.place.along);
        if self.tow > Fixed::ZERO && new_road > Fixed::ZERO {
            self.nitro.earn_by_following(self.tow);
        }
        match self.drift {
            Some(_) if self.on_verge || self.is_airborne() => {}
            Some(side) => {
                let turned = track.section(self.place.index).curvature * new_road * side.sign();
                self.nitro.earn_by_drifting(turned * handling.drift_bonus);
            }
            None => self.nitro.bank(),
        }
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

    /// What multiplies its engine's pull and its top speed: the slipstream and the hill.
    fn pull(&self, handling: &Handling, track: &Track) -> Fixed {
        let towed = Fixed::ONE + slipstream::GAIN * self.tow;
        if handling.is_classic() {
            return towed;
        }
        towed - track.section(self.place.index).slope.limit(STEEPEST_PULL) * HILL_PULL
    }

    fn update_speed(&mut self, handling: &Handling, pull: Fixed) {
        let usual_top_speed = if self.on_verge { handling.top_speed / 2 } else { handling.top_speed * pull };
        self.speed *= handling.decay;
        self.apply_boost(usual_top_speed);

        let is_pushed = self.nitro.is_burning() && self.controls.brake == 0 && !self.on_verge;
        let top_speed =
            if is_pushed { usual_top_speed.max(handling.top_speed * nitro::TOP_SPEED) } else { usual_top_speed };
        if self.speed < top_speed {
            let throttle = if self.stun > Ticks(0) { Fixed::ZERO } else { self.controls.throttle_share() };
            let push = if is_pushed { nitro::PUSH / Ticks::PER_SECOND } else { Fixed::ZERO };
            self.speed = (self.speed + handling.gain * pull * throttle + push).min(top_speed);
        } else if self.on_verge {
            self.speed = self.speed.approach(top_speed, VERGE_DRAG / Ticks::PER_SECOND);
        }
        if self.drift.is_some() {
            self.speed -= DRIFT_DRAG / Ticks::PER_SECOND;
        }
        self.apply_brake(handling);
    }

    fn apply_boost(&mut self, top_speed: Fixed) {
        let is_cut_short = self.controls.brake > 0 || self.on_verge || self.speed <= Fixed::ZERO;
        if is_cut_short {
            self.boost = Ticks(0);
        } else if self.surface == Some(Surface::Boost) {
            self.boost = BOOST_TIME;
        } else {
            self.boost = self.boost - Ticks(1);
        }
        if self.boost > Ticks(0) {
            let fastest = self.speed.max(top_speed * BOOST_LIMIT);
            self.speed = (self.speed + BOOST_PUSH / Ticks::PER_SECOND).min(fastest);
        }
    }

    fn apply_brake(&mut self, handling: &Handling) {
        let Controls { throttle, brake, .. } = self.controls;
        if brake > 0 {
            // With both pedals down, the brake holds the car and does not reverse it.
            let slowest = if throttle > 0 { self.speed.min(Fixed::ZERO) } else { -handling.reverse_speed };
            self.speed = (self.speed - handling.brake * self.hold() * self.controls.brake_share()).max(slowest);
        } else if throttle == 0 && self.speed.abs() < handling.cut_off {
            self.speed = Fixed::ZERO;
        }
    }

    /// `is_tapped` if the brake has just gone down.
    fn update_drift(&mut self, is_tapped: bool, handling: &Handling) {
        let steering = self.controls.steer_share();
        if let Some(side) = self.drift {
            let into_drift = steering * side.sign();
            self.slack = if into_drift >= DRIFT_END_STEERING { Ticks(0) } else { self.slack + Ticks(1) };
            let is_steered_out = into_drift <= -DRIFT_END_STEERING || self.slack > DRIFT_SLACK;
            if is_steered_out || self.speed < DRIFT_END_SPEED {
                self.drift = None;
            }
        }

        let is_turning_fast = steering.abs() >= DRIFT_START_STEERING && self.speed >= DRIFT_START_SPEED;
        let has_hold = !self.is_airborne() && self.stun == Ticks(0);
        if is_tapped && is_turning_fast && has_hold && !handling.is_classic() {
            self.drift = Some(Side::of(steering));
            self.slack = Ticks(0);
        }
    }

    fn swing_tail(&mut self, handling: &Handling) {
        let mut degrees = handling.drift_angle * -self.drift.map_or(0, Side::sign);
        if self.wag > Ticks(0) {
            let fading = self.wag.seconds() / WAG_TIME.seconds();
            degrees += Angle::from_turns(self.wag.seconds() * WAG_RATE).sin() * WAG_ANGLE * fading;
        }
        self.slip = self.slip.lerp(Angle::from_degrees(degrees), SLIP_EASE);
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
