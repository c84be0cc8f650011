//! Tyre smoke, dust from the verge and sparks from a wall. They live in the track's coordinates, and are only seen.

use std::collections::VecDeque;

use super::terrain::Terrain;
use crate::math::{Fixed, Random, Ticks, Vec2, fx};
use crate::raster::{DrawList, Palette, Placement, Rgb, Sprite};
use crate::sim::race::{HALF_WIDTH, Race, Racer};
use crate::world::Track;
use crate::world::track::Side;

/// When there are this many, the oldest makes room.
const MOST: usize = 160;
/// A puff is this many texels across, and wears away over this many pictures.
const PUFF: (i32, usize) = (40, 6);
/// Metres behind a car's middle at which its rear wheels touch the road.
const REAR_AXLE: Fixed = fx!(1.7);

/// How one kind of particle lives.
#[derive(Debug)]
struct Kind {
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
const SPARK: Kind = Kind {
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

pub struct Particles {
    live: VecDeque<Particle>,
    random: Random,
    /// From whole to nearly gone.
    puffs: [Sprite; PUFF.1],
}

impl Default for Particles {
    fn default() -> Self {
        Self { live: VecDeque::with_capacity(MOST), random: Random::new(0), puffs: std::array::from_fn(puff) }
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

    pub fn tick(&mut self, race: &Race, terrain: &Terrain) {
        self.live.retain_mut(|particle| {
            particle.age = particle.age + Ticks(1);
            particle.age < particle.kind.life
        });
        self.emit_from(race.player(), race.clock(), race.track(), terrain);
    }

    fn emit_from(&mut self, racer: &Racer, clock: Ticks, track: &Track, terrain: &Terrain) {
        let car = &racer.car;
        if car.speed.abs() < fx!(4) {
            return;
        }
        let (place, before) = (car.place, racer.previous.place);
        let motion =
            [place.along - before.along, place.across - before.across].map(|metres| metres * Ticks::PER_SECOND);
        let nose = (car.facing() - track.at(place).heading).direction();
        let mut emit = |kind: &'static Kind, side: Side, behind: Fixed, colours: [Rgb; 2]| {
            if !clock.0.is_multiple_of(kind.interval) {
                return;
            }
            // `nose` has x along the road and y to its left.
            let offset = nose.right() * (HALF_WIDTH * side.sign()) - nose * behind;
            let thrown = [
                self.random.between(-kind.thrown[0], kind.thrown[0]),
                self.random.between(Fixed::ZERO, kind.thrown[1]),
            ];
            if self.live.len() == MOST {
                self.live.pop_front();
            }
            let start = [place.along + offset.x, place.across - offset.y, fx!(0.12)];
            let velocity = [motion[0] * kind.carried, motion[1] * kind.carried + thrown[0], thrown[1]];
            self.live.push_back(Particle { kind, start, velocity, age: Ticks(0), colours });
        };
        for side in Side::BOTH {
            if car.on_verge {
                let soil = terrain.at(place.index)[Side::of(place.across) as usize].verge[0]
                    .mix(Rgb::new(0xF0_DCB0), fx!(0.65));
                emit(&DUST, side, REAR_AXLE, [soil.multiply(Rgb::new(0xC8_B8B0)), soil]);
            } else if car.skid(&racer.spec.handling) > Fixed::HALF {
                emit(&SMOKE, side, REAR_AXLE, [0xB0_B8D8, 0xFF_FFFF].map(Rgb::new));
            }
            if racer.scrape.touching == Some(side) {
                emit(&SPARK, side, Fixed::ONE, [0xFF_8020, 0xFF_F8A0].map(Rgb::new));
            }
        }
    }

    /// Records a particle with its middle at `place.corner`, where a metre is `place.scale` pixels.
    pub fn draw(&self, list: &mut DrawList, particle: &Particle, blend: Fixed, place: Placement) {
        let worn = particle.seconds(blend) / particle.kind.life.seconds();
        let size = place.scale * particle.kind.size[0].lerp(particle.kind.size[1], worn);
        let [dark, light] = particle.colours;
        let place = Placement {
            corner: place.corner - size * Fixed::HALF,
            scale: size * Fixed::ratio(1, PUFF.0.into()),
            ..place
        };
        list.sprite(
            &self.puffs[(worn * PUFF.1 as i32).floor() as usize],
            &Palette::new([dark, dark.mix(light, fx!(0.6)), light]),
            &place,
        );
    }
}

/// A cluster of lit balls, which shrink and part as `wear` grows. Texels 1 to 3 run from shadow to light.
fn puff(wear: usize) -> Sprite {
    const BALLS: [(i32, i32, i32); 6] = [(-4, -6, 9), (6, -4, 8), (-9, 3, 7), (9, 5, 6), (0, 8, 8), (0, 0, 10)];
    let worn = Fixed::ratio(wear as i64, PUFF.1 as i64);
    let texel = |place: i32| {
        let point = Vec2::int(place % PUFF.0 - PUFF.0 / 2, place / PUFF.0 - PUFF.0 / 2);
        let tone_in = |&(x, y, radius): &(i32, i32, i32)| {
            let radius = (Fixed::ONE - worn * worn) * radius;
            let from_middle = point - Vec2::int(x, y) * (Fixed::ONE + worn / 2);
            let shade = from_middle.x + from_middle.y;
            (from_middle.dot(from_middle) < radius * radius)
                .then(|| 1 + u8::from(shade < radius * fx!(0.8)) + u8::from(shade < radius / 5))
        };
        BALLS.iter().rev().find_map(tone_in).unwrap_or(0)
    };
    let texels: Vec<u8> = (0..PUFF.0 * PUFF.0).map(texel).collect();
    Sprite::new(PUFF.0 as usize, &texels, &Palette::new([0x60_6060, 0xB0_B0B0, 0xFF_FFFF].map(Rgb::new)))
}
