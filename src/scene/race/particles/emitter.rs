//! Which particles a vehicle gives off in a tick, and from where on its body.

use super::Particles;
use super::kinds::Substance;
use crate::math::{Fixed, Ticks, Vec3, fx};
use crate::scene::race::scenery::Scenery;
use crate::scene::race::terrain::Terrain;
use crate::scene::race::tunnels::Tunnels;
use crate::scene::theme_art::ThemeArt;
use crate::sim::race::{Race, Vehicle};
use crate::world::track::{Side, Surface, Weather};

/// A car that is slower than this, in m/s, gives off nothing but smoke, and what a blow throws.
const LEAST_SPEED: Fixed = fx!(4);
/// On the inside of a bend, a car goes along the road at up to this many times its speed.
const INSIDE_LINE_GAIN: Fixed = fx!(1.15);
/// A tumbling car slows so fast that what it throws would leave it behind, but for this share.
const CARRIED_IN_A_TUMBLE: Fixed = fx!(0.76);
/// Wreckage comes back over the car at this many m/s, for each metre to one side that it starts.
const REBOUND: Fixed = fx!(3.5);
/// A car raises spray above this speed, in m/s.
const SPRAY_SPEED: Fixed = fx!(14);
/// At full throttle a car's wheels spin up to this speed, in m/s.
const WHEELSPIN_UNTIL: Fixed = fx!(13);
/// A tyre smokes from this much [`skid`](crate::sim::race::Car::skid): nearly all of its grip in a bend, or full brake.
const SMOKING_SKID: Fixed = fx!(0.2);
/// In a bend only the outer tyre does, from this much steering.
const LOADING_STEER: Fixed = fx!(0.3);
/// Metres behind a car's middle at which its rear wheels touch the road, and at which it scrapes a wall.
const REAR_AXLE: Fixed = fx!(1.3);
const SCRAPING_POINT: Fixed = fx!(1);
/// Metres above the road that particles leave a wheel, and an exhaust. A car's sprite has a flatter
/// perspective than the road, which puts its tail a little higher than the true one.
pub const WHEEL_HEIGHT: Fixed = fx!(0.25);
pub const EXHAUST_HEIGHT: Fixed = fx!(0.6);

/// All that decides what a car throws off, and in what colours.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub race: &'a Race,
    pub terrain: &'a Terrain,
    pub scenery: &'a Scenery,
    pub tunnels: &'a Tunnels,
    pub art: &'a ThemeArt,
}

/// A point of a vehicle, in metres from the ground under its middle.
#[derive(Clone, Copy)]
pub struct BodyPoint {
    pub right: Fixed,
    pub behind: Fixed,
    pub up: Fixed,
}

/// One vehicle in one tick.
pub struct Emitter<'a> {
    pub particles: &'a mut Particles,
    pub vehicle: &'a Vehicle,
    pub surroundings: Surroundings<'a>,
    /// It gives off each kind this many times less often than usual.
    pub rarity: u32,
}

impl Emitter<'_> {
    pub fn emit_all(&mut self) {
        let Vehicle { car, footprint, scrape, touched, .. } = self.vehicle;
        self.smoke_gripping_tyres();
        if car.speed.abs() < LEAST_SPEED {
            return;
        }
        let raised = self.raised_by_the_wheels();
        let is_earning = car.drift.is_some() && car.nitro.earning > Fixed::ZERO && !car.on_verge && !car.is_airborne();
        for side in Side::BOTH {
            let flank = footprint.half_width * side.sign();
            if let Some(substance) = raised {
                self.emit(substance, BodyPoint { right: flank, behind: REAR_AXLE, up: WHEEL_HEIGHT });
            }
            if is_earning {
                let wheel = BodyPoint { right: flank, behind: footprint.half_length, up: WHEEL_HEIGHT };
                self.emit(Substance::drift_sparks(car.nitro.earning), wheel);
            }
            if car.tumble.is_some() && !car.is_airborne() {
                self.emit(Substance::SPIN_SMOKE, BodyPoint { right: flank, behind: -REAR_AXLE, up: WHEEL_HEIGHT });
            }
            if scrape.touching == Some(side) {
                self.emit(Substance::SPARKS, BodyPoint { right: flank, behind: SCRAPING_POINT, up: WHEEL_HEIGHT });
            }
        }
        if car.tumble.is_some() && car.is_airborne() {
            self.emit(Substance::SMOKE_TRAIL, BodyPoint { right: Fixed::ZERO, behind: -REAR_AXLE, up: EXHAUST_HEIGHT });
        }
        if let Some(other) = *touched {
            let midway = (other - car.position) * Fixed::HALF;
            let nose = car.facing().direction();
            let contact = BodyPoint { right: midway.dot(nose.right()), behind: -midway.dot(nose), up: EXHAUST_HEIGHT };
            self.emit(Substance::SPARKS, contact);
        }
    }

    /// At a launch, and at the limit of their grip. Sliding tyres, and wet ones, raise something else.
    fn smoke_gripping_tyres(&mut self) {
        let Vehicle { car, previous, footprint, spec, .. } = self.vehicle;
        if car.is_airborne() || car.on_verge || self.raised_by_the_wheels().is_some() {
            return;
        }
        let is_getting_away = car.speed > previous.speed.max(Fixed::ZERO) && car.speed < WHEELSPIN_UNTIL;
        let is_launching = is_getting_away && car.controls.throttle == u8::MAX;
        let is_at_the_limit = car.skid(&spec.handling) > SMOKING_SKID;
        for side in Side::BOTH {
            let wheel = BodyPoint { right: footprint.half_width * side.sign(), behind: REAR_AXLE, up: WHEEL_HEIGHT };
            let is_inner = car.steer * side.sign() > LOADING_STEER;
            if is_launching {
                self.emit(Substance::LAUNCH_SMOKE, wheel);
            } else if is_at_the_limit && !is_inner {
                self.emit(Substance::SCRUB_SMOKE, wheel);
            }
        }
    }

    fn raised_by_the_wheels(&self) -> Option<Substance> {
        let Surroundings { race, terrain, art, .. } = self.surroundings;
        let car = &self.vehicle.car;
        if car.is_airborne() {
            return None;
        }
        if car.on_verge {
            let ground = &terrain.at(car.place.index)[Side::of(car.place.across) as usize];
            return Some(Substance::dust_of(ground.verge[0]));
        }
        if car.skid(&self.vehicle.spec.handling) > Fixed::HALF {
            return Some(if car.tumble.is_some() { Substance::SPIN_SMOKE } else { Substance::TYRE_SMOKE });
        }
        if car.speed < SPRAY_SPEED {
            return None;
        }
        if car.surface == Some(Surface::Ice) {
            return Some(Substance::POWDER_SNOW);
        }
        if race.track().section(car.place.index).covered {
            return None;
        }
        match art.weather {
            Weather::Rain => Some(Substance::RAINWATER),
            Weather::Snow => Some(Substance::POWDER_SNOW),
            Weather::Clear | Weather::Fog => None,
        }
    }

    /// Gives off one particle, if one of its kind is due.
    fn emit(&mut self, substance: Substance, from: BodyPoint) {
        if self.surroundings.race.clock().0.is_multiple_of(substance.kind.interval * self.rarity) {
            self.throw(substance, from);
        }
    }

    /// Gives off one particle.
    pub fn throw(&mut self, substance: Substance, from: BodyPoint) {
        let Surroundings { race, tunnels, art, .. } = self.surroundings;
        let kind = substance.kind;
        let car = &self.vehicle.car;
        // These two have x along the road and y to its left.
        let nose = (car.facing() - race.track().at(car.place).heading).direction();
        let offset = nose.right() * from.right - nose * from.behind;
        let start = Vec3::new(car.place.across - offset.y, car.altitude + from.up, car.place.along + offset.x);

        let before = self.vehicle.previous.place;
        // What is thrown clear of a blow must not follow the car's last step, through the wall.
        let is_thrown_clear = kind.thrown_forward > Fixed::ZERO;
        let moved_across = if is_thrown_clear { Fixed::ZERO } else { car.place.across - before.across };
        let speed_across = moved_across * Ticks::PER_SECOND;
        // In the tick of a blow, the car has moved at a speed that it no longer has.
        let speed_along =
            ((car.place.along - before.along) * Ticks::PER_SECOND).limit(car.speed.abs() * INSIDE_LINE_GAIN);
        let rebound = if is_thrown_clear && kind.shape.is_solid() { offset.y * REBOUND } else { Fixed::ZERO };
        let scatter = self.particles.random.between(-kind.thrown_sideways, kind.thrown_sideways);
        let sideways = rebound + from.right * kind.spreading + scatter;
        let upward = self.particles.random.between(Fixed::ZERO, kind.thrown_upward);
        let forward = self.particles.random.between(Fixed::ZERO, kind.thrown_forward);
        let carried = if car.tumble.is_some() { kind.carried * CARRIED_IN_A_TUMBLE } else { kind.carried };
        let velocity = Vec3::new(speed_across * carried + sideways, upward, speed_along * carried + forward);

        let light = tunnels.light(car.place.along, art.light);
        self.particles.add(substance.lit_by(light), car.place.along, start, velocity);
    }
}
