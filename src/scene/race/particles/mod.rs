//! What cars throw off: tyre smoke, dust, spray, sparks and wreckage. They are only seen, never felt.
//!
//! All views share the particles. Their vectors are in the track's coordinates: x across, y up and z along.

mod bursts;
mod emitter;
mod kinds;
mod looks;
mod mist;
mod pieces;
mod puffs;

use std::collections::VecDeque;

pub use emitter::Surroundings;
pub use looks::ParticleLooks;

use self::emitter::Emitter;
use self::kinds::Substance;
use self::mist::Mist;
use self::puffs::Puffs;
use super::Moment;
use crate::math::{Fixed, Random, Ticks, Vec3, fx};
use crate::raster::{DrawList, Palette, Placement, Rgb};
use crate::sim::race::EntrantId;
use crate::world::Track;

/// When there are this many, the oldest makes room.
pub const MOST_PARTICLES: usize = 400;
/// A car raises them within these many metres of one that is followed.
const NEAR_BEHIND: Fixed = fx!(30);
const NEAR_AHEAD: Fixed = fx!(110);
/// For each this many metres from the nearest followed car, a car raises them that much less often.
const THINNING: Fixed = fx!(22);
/// A solid piece dwindles from this share of its life.
const DWINDLES_FROM: Fixed = fx!(0.8);
/// It turns this many times a second, and bounces back with this share of the speed that it lands at.
const TURN_RATE: Fixed = fx!(1.7);
const BOUNCE: Fixed = fx!(0.45);
/// How far a puff's middle tone is from its shadow side to its lit side.
const MIDDLE_TONE: Fixed = fx!(0.6);

/// The metres from a followed car at `from` to a car at `to`, if that is near enough to raise particles.
fn distance_if_near(track: &Track, from: Fixed, to: Fixed) -> Option<Fixed> {
    let ahead = track.distance_looking_back(from, to, NEAR_BEHIND);
    (-NEAR_BEHIND..NEAR_AHEAD).contains(&ahead).then_some(ahead)
}

/// It flies in a parabola, so only its birth and its age are kept.
#[derive(Clone, Copy, Debug)]
pub struct Particle {
    substance: Substance,
    /// Where each view keeps its look. No two live particles have the same.
    slot: usize,
    /// The `along` of the car that raised it.
    source_along: Fixed,
    start: Vec3,
    velocity: Vec3,
    age: Ticks,
}

impl Particle {
    /// Whether it is painted before the followed car, even where it is nearer the eye.
    pub fn spares_the_car(&self) -> bool {
        self.substance.kind.spares_the_car
    }

    fn seconds_old(&self, blend: Fixed) -> Fixed {
        (self.age.seconds() + (blend - Fixed::ONE) / Ticks::PER_SECOND).max(Fixed::ZERO)
    }

    /// Where it is on the moment's track, on the lap of the followed car.
    pub fn position_in(&self, moment: Moment<'_>) -> Vec3 {
        let time = self.seconds_old(moment.blend);
        let straight = self.start + self.velocity * time;
        let along = moment.along_seen(straight.z + moment.particle_looks.of(self).shift);
        Vec3::new(straight.x, self.height_after(time), along)
    }

    /// A solid piece bounces once. Anything else stays down.
    fn height_after(&self, time: Fixed) -> Fixed {
        let kind = self.substance.kind;
        let height = self.start.y + self.velocity.y * time - kind.gravity * time * time / 2;
        if height >= Fixed::ZERO || !kind.shape.is_solid() {
            return height.max(Fixed::ZERO);
        }
        let landing_speed = (self.velocity.y * self.velocity.y + kind.gravity * self.start.y * 2).sqrt();
        let since_landing = time - (self.velocity.y + landing_speed) / kind.gravity;
        ((landing_speed * BOUNCE - kind.gravity * since_landing / 2) * since_landing).max(Fixed::ZERO)
    }

    /// How far it is through its sprites, from 0 up to 1: a puff wears away, and a piece goes round and round.
    fn phase(&self, worn: Fixed) -> Fixed {
        let kind = self.substance.kind;
        if !kind.shape.is_solid() {
            return worn;
        }
        // Each starts at an angle of its own, and turns the way that it is thrown.
        let turns = worn * kind.life.seconds() * TURN_RATE * self.velocity.x.signum();
        (turns + self.velocity.y * 10).rem_euclid(Fixed::ONE)
    }
}

pub struct Particles {
    /// The oldest first.
    live: VecDeque<Particle>,
    free_slots: Vec<usize>,
    random: Random,
    puffs: &'static Puffs,
    pub fog_colour: Rgb,
}

impl Particles {
    pub fn new(fog_colour: Rgb) -> Self {
        Self {
            live: VecDeque::with_capacity(MOST_PARTICLES),
            free_slots: (0..MOST_PARTICLES).collect(),
            random: Random::new(0),
            puffs: Puffs::shared(),
            fog_colour,
        }
    }

    pub fn clear(&mut self) {
        self.live.clear();
        // A slot seeds a particle's look, so they must come in the order that they first did.
        self.free_slots.clear();
        self.free_slots.extend(0..MOST_PARTICLES);
        self.random = Random::new(0);
    }

    /// Takes on the live particles of `others`, to draw them. These are never ticked.
    pub fn copy_from(&mut self, others: &Self) {
        self.live.clone_from(&others.live);
    }

    /// Becomes just like `others`, to be ticked on from there.
    pub fn take_over_from(&mut self, others: &Self) {
        self.copy_from(others);
        self.free_slots.clone_from(&others.free_slots);
        self.random.clone_from(&others.random);
    }

    pub fn live(&self) -> &VecDeque<Particle> {
        &self.live
    }

    pub fn tick(&mut self, surroundings: Surroundings<'_>, followed: &[EntrantId]) {
        self.grow_older();
        let race = surroundings.race;
        for entrant in race.entrants() {
            let vehicle = &entrant.vehicle;
            let followed_alongs = followed.iter().map(|&id| race.entrant(id).vehicle.car.place.along);
            let distances =
                followed_alongs.filter_map(|from| distance_if_near(race.track(), from, vehicle.car.place.along));
            if let Some(nearest) = distances.map(Fixed::abs).min() {
                let rarity = 1 + (nearest / THINNING).floor() as u32;
                let mut emitter = Emitter { particles: self, vehicle, surroundings, rarity };
                emitter.emit_all();
                for event in race.events_of(entrant.id) {
                    emitter.emit_for(event, &entrant.profile.tones);
                }
            }
        }
    }

    fn grow_older(&mut self) {
        self.live.retain_mut(|particle| {
            particle.age = particle.age + Ticks(1);
            let lives_on = particle.age < particle.substance.kind.life;
            if !lives_on {
                self.free_slots.push(particle.slot);
            }
            lives_on
        });
    }

    fn add(&mut self, substance: Substance, source_along: Fixed, start: Vec3, velocity: Vec3) {
        let slot = match self.free_slots.pop() {
            Some(slot) => slot,
            None => self.live.pop_front().expect("a slot that is not free is a live particle's").slot,
        };
        self.live.push_back(Particle { substance, slot, source_along, start, velocity, age: Ticks(0) });
    }

    /// Records a particle with its middle at `at.corner`, where a metre is `at.scale` pixels.
    pub fn draw_one(&self, list: &mut DrawList, particle: &Particle, moment: Moment<'_>, at: Placement) {
        let Substance { kind, dark, light } = particle.substance;
        let worn = particle.seconds_old(moment.blend) * Ticks::PER_SECOND / kind.life.0 as i32;
        let left = if kind.shape.is_solid() { worn.progress(Fixed::ONE, DWINDLES_FROM) } else { Fixed::ONE };
        let wanted = if kind.is_for_show { moment.constants.tyre_smoke } else { Fixed::ONE };
        let metres = kind.size_at_birth.lerp(kind.size_at_death, worn) * left * wanted;

        let fog = moment.particle_looks.of(particle).fog;
        let dark = dark.mix(self.fog_colour, fog);
        let light = light.mix(self.fog_colour, fog);
        if kind.is_thin {
            return Mist { size: metres, worn, seed: particle.slot as u64, dark, light }.draw(list, at);
        }

        let size = at.scale * metres;
        let corner = at.corner - size * Fixed::HALF;
        let scale = size * Fixed::ratio(1, puffs::SIDE.into());
        let palette = Palette::new([dark, dark.mix(light, MIDDLE_TONE), light]);
        list.sprite(self.puffs.sprite(kind.shape, particle.phase(worn)), &palette, &Placement { corner, scale, ..at });
    }
}
