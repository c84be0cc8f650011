//! What a blow does to a car. There is one law: no touch of a wall, an obstacle or a car ever gains time.
//!
//! So a blow is no use as a brake. It first takes the speed that braking for the road ahead would have taken, and
//! its own cost comes on top of that. Being too fast for the road also makes the blow harder.

use super::car::Car;
use crate::math::{Angle, Digest, Fixed, Ticks, fx};
use crate::world::Track;
use crate::world::track::Side;

/// A blow is a hit, a spin or a roll from these speeds, in m/s.
const HIT: Fixed = fx!(5);
const SPIN: Fixed = fx!(14);
const ROLL: Fixed = fx!(25);
/// The share of the speed that the brakes should have taken that counts toward the blow.
const EXCESS_COUNTS: Fixed = fx!(0.45);
/// The share of its speed that a car keeps, after the lightest and the hardest of each.
const KEPT_AFTER_LIGHT_GRAZE: Fixed = fx!(0.95);
const KEPT_AFTER_HARD_GRAZE: Fixed = fx!(0.9);
const KEPT_AFTER_LIGHT_HIT: Fixed = fx!(0.7);
const KEPT_AFTER_HARD_HIT: Fixed = fx!(0.62);
/// The engine gives nothing for this long.
const STUN_OF_GRAZE: Ticks = Ticks(24);
const STUN_OF_HIT: Ticks = Ticks(66);
/// A car that was hit wags its tail for this long.
pub const WAG_TIME: Ticks = Ticks(120);

const SPIN_TIME: Ticks = Ticks(138);
const ROLL_TIME: Ticks = Ticks(210);
/// In m/s. Even a car that hit the wall square on goes into one along the road.
const SLOWEST_INTO_TUMBLE: Fixed = fx!(8);
const FASTEST_OUT_OF_SPIN: Fixed = fx!(18);
const FASTEST_OUT_OF_ROLL: Fixed = fx!(12);
/// The share of full lock by which the wheel comes back each tick meanwhile.
const WHEEL_CENTRING: Fixed = fx!(0.05);
/// A spin or a roll starts at this share of the car's speed.
const KEPT_INTO_TUMBLE: Fixed = fx!(0.6);
/// It ends at no more than this share of that.
const KEPT_OUT_OF_TUMBLE: Fixed = fx!(0.55);
/// It ends at least this many metres inside the tarmac's edge.
const CLEAR_OF_EDGE: Fixed = fx!(2.4);
/// The car covers most of the way there in this many seconds.
const SLIDE_TIME: Fixed = fx!(0.25);
/// In m/s.
const FASTEST_SLIDE: Fixed = fx!(20);
/// A rolling car comes down on its wheels at this share of the roll, and bounces once.
const TOUCHDOWN: Fixed = fx!(0.74);
/// In metres.
const ROLL_HEIGHT: Fixed = fx!(2.1);
const BOUNCE_HEIGHT: Fixed = fx!(0.3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Sparks, and the car is eased off.
    Graze,
    /// The car rebounds and wags, and loses its nitro.
    Hit,
    Spin,
    /// Through the air.
    Roll,
}

impl Severity {
    /// Whether the driver loses the car until it is over.
    pub fn is_crash(self) -> bool {
        self >= Self::Spin
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Blow {
    /// The speed into whatever was struck, in m/s, and more for a car that was too fast for the road.
    force: Fixed,
    /// The speed from which the car could just have taken the road ahead.
    safe_speed: Fixed,
    /// The side of the car that took it.
    side: Side,
}

impl Blow {
    /// For a car that meets something on one `side` at `into` m/s.
    pub fn new(car: &Car, into: Fixed, side: Side, safe_speed: Fixed) -> Self {
        let excess = (car.speed - safe_speed).max(Fixed::ZERO);
        Self { force: into + excess * EXCESS_COUNTS, safe_speed, side }
    }

    /// The same, but short of a crash.
    pub fn softened(self) -> Self {
        Self { force: self.force.min(SPIN - fx!(0.01)), ..self }
    }

    pub fn severity(self) -> Severity {
        if self.force < HIT {
            Severity::Graze
        } else if self.force < SPIN {
            Severity::Hit
        } else if self.force < ROLL {
            Severity::Spin
        } else {
            Severity::Roll
        }
    }

    /// From 0 to 1.
    pub fn strength(self) -> Fixed {
        self.force.progress(Fixed::ZERO, ROLL)
    }

    pub fn strike(self, car: &mut Car, track: &Track) {
        car.interrupt();
        car.speed = car.speed.min(self.safe_speed);
        match self.severity() {
            Severity::Graze => {
                car.speed *= KEPT_AFTER_LIGHT_GRAZE.lerp(KEPT_AFTER_HARD_GRAZE, self.force.progress(Fixed::ZERO, HIT));
                car.stun = car.stun.max(STUN_OF_GRAZE);
            }
            Severity::Hit => {
                car.speed *= KEPT_AFTER_LIGHT_HIT.lerp(KEPT_AFTER_HARD_HIT, self.force.progress(HIT, SPIN));
                car.stun = STUN_OF_HIT;
                car.wag = WAG_TIME;
                car.nitro.spill();
            }
            severity => {
                car.nitro.spill();
                Tumble::start(car, severity, self.side, track);
            }
        }
    }
}

/// A spin or a roll under way. The car slides along the road and back onto it, turning once right round, so it
/// always ends facing forward and nobody has to get it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tumble {
    pub severity: Severity,
    /// The side of the car that was struck. It turns away from there.
    pub side: Side,
    elapsed: Ticks,
    /// As the car was at the start. They fade away as it goes on.
    first_speed: Fixed,
    first_slip: Angle,
    first_altitude: Fixed,
}

impl Tumble {
    fn start(car: &mut Car, severity: Severity, side: Side, track: &Track) {
        let off_course = car.heading_error(track);
        car.turn_under_body(-off_course);
        car.speed = (car.speed * off_course.cos()).max(SLOWEST_INTO_TUMBLE) * KEPT_INTO_TUMBLE;
        car.wag = Ticks(0);
        car.tumble = Some(Self {
            severity,
            side,
            elapsed: Ticks(0),
            first_speed: car.speed,
            first_slip: car.slip,
            first_altitude: car.altitude,
        });
    }

    fn duration(&self) -> Ticks {
        if self.severity == Severity::Roll { ROLL_TIME } else { SPIN_TIME }
    }

    /// In m/s.
    fn last_speed(&self) -> Fixed {
        let fastest = if self.severity == Severity::Roll { FASTEST_OUT_OF_ROLL } else { FASTEST_OUT_OF_SPIN };
        fastest.min(self.first_speed * KEPT_OUT_OF_TUMBLE)
    }

    /// How much of it is over, from 0 to 1.
    pub fn share(&self) -> Fixed {
        Fixed::ratio(self.elapsed.0.into(), self.duration().0.into())
    }

    /// One tick of it.
    pub(super) fn carry(mut self, car: &mut Car, track: &Track) {
        self.elapsed = self.elapsed + Ticks(1);
        let rest = Fixed::ONE - self.share();
        // Quick at first, and slowing to nothing.
        let eased = Fixed::ONE - rest * rest;
        car.speed = self.first_speed.lerp(self.last_speed(), eased);
        car.steer = car.steer.approach(Fixed::ZERO, WHEEL_CENTRING);
        slide(car, track);

        car.slip = self.first_slip.lerp(Angle::ZERO, eased);
        car.altitude = self.first_altitude * rest * rest;
        if self.severity == Severity::Roll {
            let turned = self.share().progress(Fixed::ZERO, TOUCHDOWN).smoothstep();
            car.roll = Angle::from_turns(turned * -self.side.sign());
            car.altitude += arc(self.share().progress(Fixed::ZERO, TOUCHDOWN)) * ROLL_HEIGHT;
            car.altitude += arc(self.share().progress(TOUCHDOWN, Fixed::ONE)) * BOUNCE_HEIGHT;
        } else {
            car.slip += Angle::from_turns(eased * self.side.sign());
        }
        car.climb = Fixed::ZERO;
        car.tumble = (self.elapsed < self.duration()).then_some(self);
    }

    pub(super) fn add_to(&self, digest: &mut Digest) {
        let Self { severity, side, elapsed, first_speed, first_slip, first_altitude } = *self;
        digest.add_counts([severity as u32, side as u32, elapsed.0]);
        digest.add_numbers([first_speed, first_slip.turns(), first_altitude]);
    }
}

/// Moves a car along the road, and toward the tarmac if it is near the edge or off it.
fn slide(car: &mut Car, track: &Track) {
    let road = track.at(car.place);
    let [left, right] = road.edge.map(|edge| (edge - CLEAR_OF_EDGE).max(Fixed::ZERO));
    let astray = car.place.across - car.place.across.clamp(-left, right);
    let sideways = (-astray / SLIDE_TIME).limit(FASTEST_SLIDE);
    car.heading = road.heading;
    let velocity = road.forward * car.speed + road.forward.right() * sideways;
    car.move_by(velocity * Ticks(1).seconds(), track);
}

/// The parabola that rises from 0 to 1 and falls again as `share` goes from 0 to 1.
fn arc(share: Fixed) -> Fixed {
    share * (Fixed::ONE - share) * 4
}
