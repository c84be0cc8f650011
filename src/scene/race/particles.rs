//! What the cars near the player throw off: tyre smoke, dust, spray, sparks and the flames of a boost.
//!
//! Particles live in the track's coordinates, on the player's lap, and are only seen.

use std::collections::VecDeque;

use super::puffs::{self, Puffs, Shape};
use super::terrain::Terrain;
use super::tunnels::Tunnels;
use crate::math::{Fixed, Random, Ticks, fx};
use crate::raster::{DrawList, Palette, Placement, Rgb};
use crate::road::Constants;
use crate::scene::theme_art::ThemeArt;
use crate::sim::race::{HALF_LENGTH, HALF_WIDTH, Race, Racer};
use crate::world::track::{Side, Surface, Weather};

/// When there are this many, the oldest makes room.
pub const MOST: usize = 320;
/// Cars give them off from this many metres behind the player to this many ahead.
const NEARBY: [Fixed; 2] = [fx!(30), fx!(110)];
/// For each this many metres from the player, a car gives them off that much less often.
const THINNING: Fixed = fx!(22);
/// A car raises spray above this speed, in m/s.
const SPRAY_SPEED: Fixed = fx!(14);
/// Metres behind a car's middle at which its rear wheels touch the road.
const REAR_AXLE: Fixed = fx!(1.7);
/// Metres above the road that particles leave a wheel, and an exhaust. A car's sprite has a flatter
/// perspective than the road, which puts its tail a little higher than the true one.
const WHEEL_HEIGHT: Fixed = fx!(0.25);
const EXHAUST_HEIGHT: Fixed = fx!(0.6);

/// How one kind of particle lives.
#[derive(Debug)]
struct Kind {
    shape: Shape,
    /// It gives its own light.
    burns: bool,
    life: Ticks,
    /// A car gives off one every this many ticks.
    interval: u32,
    /// Metres across, at birth and at death.
    size: [Fixed; 2],
    /// The share of the car's speed that it keeps. Real smoke would be behind the eye in a blink.
    carried: Fixed,
    /// The most that it is thrown sideways, and upward, in m/s.
    thrown: [Fixed; 2],
    /// In m/s².
    gravity: Fixed,
}

const SMOKE: Kind = Kind {
    shape: Shape::Cloud,
    burns: false,
    life: Ticks(44),
    interval: 4,
    size: [fx!(0.3), fx!(0.95)],
    carried: fx!(0.93),
    thrown: [fx!(1.6), fx!(1.2)],
    gravity: fx!(0),
};
const DUST: Kind = Kind {
    life: Ticks(36),
    interval: 5,
    size: [fx!(0.25), fx!(0.8)],
    gravity: fx!(3),
    thrown: [fx!(1.6), fx!(2)],
    ..SMOKE
};
const SPRAY: Kind = Kind {
    shape: Shape::Drops,
    life: Ticks(30),
    interval: 5,
    size: [fx!(0.4), fx!(1.15)],
    thrown: [fx!(1.2), fx!(3)],
    gravity: fx!(6),
    ..SMOKE
};
const FLAME: Kind = Kind {
    shape: Shape::Flame,
    burns: true,
    life: Ticks(16),
    interval: 1,
    size: [fx!(0.44), fx!(0.08)],
    carried: fx!(0.92),
    thrown: [fx!(0.9), fx!(1.6)],
    gravity: fx!(0),
};
const SPARK: Kind = Kind {
    shape: Shape::Flame,
    burns: true,
    life: Ticks(34),
    interval: 1,
    size: [fx!(0.09), fx!(0.04)],
    carried: fx!(0.84),
    thrown: [fx!(3), fx!(4)],
    gravity: fx!(14),
};

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    kind: &'static Kind,
    /// Along, across and up, at birth, and their speeds.
    start: [Fixed; 3],
    velocity: [Fixed; 3],
    age: Ticks,
    /// Its shadow side and its lit side.
    colours: [Rgb; 2],
}

impl Particle {
    fn seconds(&self, blend: Fixed) -> Fixed {
        (self.age.seconds() + (blend - Fixed::ONE) / Ticks::PER_SECOND).max(Fixed::ZERO)
    }

    /// Along, across and up.
    pub fn position(&self, blend: Fixed) -> [Fixed; 3] {
        let time = self.seconds(blend);
        let [along, across, up] = [0, 1, 2].map(|axis| self.start[axis] + self.velocity[axis] * time);
        [along, across, (up - self.kind.gravity * time * time / 2).max(Fixed::ZERO)]
    }
}

/// All that decides what a car throws off, and in what colours.
pub struct Surroundings<'a> {
    pub race: &'a Race,
    pub terrain: &'a Terrain,
    pub tunnels: &'a Tunnels,
    pub art: &'a ThemeArt,
    pub constants: &'a Constants,
}

impl Surroundings<'_> {
    /// What a car's rear wheels raise, if anything, with its shadow side and its lit side.
    fn raised_by(&self, racer: &Racer) -> Option<(&'static Kind, [Rgb; 2])> {
        let (car, place) = (&racer.car, racer.car.place);
        let weather = if self.race.track().section(place.index).covered { Weather::Clear } else { self.art.weather };
        let powder = [0xC0_D0F0, 0xFF_FFFF].map(Rgb::new);
        if car.on_verge {
            let soil = self.terrain.at(place.index)[Side::of(place.across) as usize].verge[0];
            return Some((&DUST, [soil.multiply(Rgb::new(0xD8_C8C0)), soil.mix(Rgb::new(0xFF_F0D8), fx!(0.4))]));
        }
        match weather {
            _ if car.skid(&racer.spec.handling) > Fixed::HALF => Some((&SMOKE, [0xB0_B8D8, 0xFF_FFFF].map(Rgb::new))),
            _ if car.speed < SPRAY_SPEED => None,
            _ if car.surface == Some(Surface::Ice) => Some((&SPRAY, powder)),
            Weather::Rain => Some((&SPRAY, [0x88_9CBC, 0xD8_E8F8].map(Rgb::new))),
            Weather::Snow => Some((&SPRAY, powder)),
            Weather::Clear | Weather::Fog => None,
        }
    }
}

pub struct Particles {
    live: VecDeque<Particle>,
    random: Random,
    puffs: Puffs,
}

impl Default for Particles {
    fn default() -> Self {
        Self { live: VecDeque::with_capacity(MOST), random: Random::new(0), puffs: Puffs::default() }
    }
}

impl Particles {
    pub fn clear(&mut self) {
        self.live.clear();
        self.random = Random::new(0);
    }

    pub fn live(&self) -> &VecDeque<Particle> {
        &self.live
    }

    pub fn tick(&mut self, surroundings: &Surroundings<'_>) {
        self.live.retain_mut(|particle| {
            particle.age = particle.age + Ticks(1);
            particle.age < particle.kind.life
        });
        let (race, lap) = (surroundings.race, surroundings.race.track().length());
        for racer in race.racers().iter().filter(|racer| racer.car.speed.abs() >= fx!(4)) {
            let ahead = (racer.car.place.along - race.player().car.place.along + NEARBY[0]).rem_euclid(lap) - NEARBY[0];
            if ahead < NEARBY[1] {
                self.emit_from(racer, ahead, surroundings);
            }
        }
    }

    /// `ahead` is the car's distance along the road from the player's.
    fn emit_from(&mut self, racer: &Racer, ahead: Fixed, surroundings: &Surroundings<'_>) {
        let Surroundings { race, tunnels, art, constants, .. } = *surroundings;
        let (car, track) = (&racer.car, race.track());
        let (place, before) = (car.place, racer.previous.place);
        let motion =
            [place.along - before.along, place.across - before.across].map(|metres| metres * Ticks::PER_SECOND);
        let nose = (car.facing() - track.at(place).heading).direction();
        let (along, rarity) = (race.player().car.place.along + ahead, 1 + (ahead.abs() / THINNING).floor() as u32);
        // It starts so many metres right of the car's middle, behind it and up.
        let mut emit = |kind: &'static Kind, [right, behind, up]: [Fixed; 3], colours: [Rgb; 2]| {
            if !race.clock().0.is_multiple_of(kind.interval * rarity) {
                return;
            }
            let light = if kind.burns { Rgb::WHITE } else { tunnels.light(along, art.light) };
            let colours = colours.map(|colour| colour.multiply(light).mix(art.look.fog, constants.fog(ahead)));
            // `nose` has x along the road and y to its left.
            let offset = nose.right() * right - nose * behind;
            let thrown = [
                self.random.between(-kind.thrown[0], kind.thrown[0]),
                self.random.between(Fixed::ZERO, kind.thrown[1]),
            ];
            if self.live.len() == MOST {
                self.live.pop_front();
            }
            let start = [along + offset.x, place.across - offset.y, up];
            let velocity = [motion[0] * kind.carried, motion[1] * kind.carried + thrown[0], thrown[1]];
            self.live.push_back(Particle { kind, start, velocity, age: Ticks(0), colours });
        };
        let (raised, sparks) = (surroundings.raised_by(racer), [0xFF_8020, 0xFF_F8A0].map(Rgb::new));
        for side in Side::BOTH {
            let flank = HALF_WIDTH * side.sign();
            if let Some((kind, colours)) = raised {
                emit(kind, [flank, REAR_AXLE, WHEEL_HEIGHT], colours);
            }
            if car.boost > Ticks(0) {
                emit(&FLAME, [flank / 2, HALF_LENGTH, EXHAUST_HEIGHT], [0xFF_6018, 0xFF_F8C0].map(Rgb::new));
            }
            if racer.scrape.touching == Some(side) {
                emit(&SPARK, [flank, Fixed::ONE, WHEEL_HEIGHT], sparks);
            }
        }
        if let Some(other) = racer.touched {
            let (between, facing) = ((other - car.position) * Fixed::HALF, car.facing().direction());
            emit(&SPARK, [between.dot(facing.right()), -between.dot(facing), EXHAUST_HEIGHT], sparks);
        }
    }

    /// Records a particle with its middle at `place.corner`, where a metre is `place.scale` pixels.
    pub fn draw(&self, list: &mut DrawList, particle: &Particle, blend: Fixed, place: Placement) {
        let worn = particle.seconds(blend) / particle.kind.life.seconds();
        let size = place.scale * particle.kind.size[0].lerp(particle.kind.size[1], worn);
        let [dark, light] = particle.colours;
        let place = Placement {
            corner: place.corner - size * Fixed::HALF,
            scale: size * Fixed::ratio(1, puffs::SIDE.into()),
            ..place
        };
        list.sprite(
            self.puffs.sprite(particle.kind.shape, worn),
            &Palette::new([dark, dark.mix(light, fx!(0.6)), light]),
            &place,
        );
    }
}
