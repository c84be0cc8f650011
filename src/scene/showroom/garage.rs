//! The garage: each car turns on a turntable of its own, and the turntables stand in a ring in a dark room.
//!
//! The view swings round the ring to the chosen car, always by the short way, so it wraps in both directions.
//! Distances round the ring are counted in cars.

use std::sync::Arc;

use super::exhibit::Exhibit;
use super::hall::{Hall, Spotlight};
use super::{garage_wall, turntable};
use crate::math::{Angle, Fixed, Ticks, fx};
use crate::raster::{DrawList, Rgb};
use crate::scene::bake::Baker;
use crate::scene::{Art, CarArt};
use crate::world::{CarSpec, Library, Problem};

/// In metres.
const RING_HALF_WIDTH: Fixed = fx!(6.6);
const RING_HALF_DEPTH: Fixed = fx!(6);
/// The ring holds at most this many cars. Any more wait in the dark behind it.
const RING_CARS: i32 = 5;
const SECONDS_PER_TURN: i32 = 11;
/// In degrees.
const STARTING_YAW: Fixed = fx!(140);
/// The share of the way that each of the swing's two easings moves each tick.
const SWING_EASE: Fixed = fx!(0.085);
/// The light on a car by its distance from the front. It passes through zero at two and a half, where the ring ends.
const LIGHT_BY_DISTANCE: [Fixed; 4] = [Fixed::ONE, fx!(0.5), fx!(0.22), fx!(-0.22)];
const SPOTLIGHT: Rgb = Rgb::new(0xE0_E4FF);
/// How many bays of the wall a swing by one car passes.
const BAYS_PER_CAR: i32 = 2;

struct ParkedCar {
    spec: Arc<CarSpec>,
    art: Arc<CarArt>,
}

pub struct Garage {
    cars: Vec<ParkedCar>,
    /// The chosen car, counted on round the ring; `None` before the first tick.
    target: Option<i32>,
    /// What the view is easing toward. Easing twice makes a swing start softly as well as end so.
    pull: Fixed,
    /// The car in front, a tick ago and now.
    previous_front: Fixed,
    front: Fixed,
    age: Ticks,
    baker: Baker,
}

impl Garage {
    pub fn new(specs: &[Arc<CarSpec>], art: &mut Art, library: &Library) -> Result<Self, Problem> {
        let mut cars = Vec::new();
        for spec in specs {
            cars.push(ParkedCar { spec: spec.clone(), art: art.body(&spec.body, library)? });
        }
        Ok(Self {
            cars,
            target: None,
            pull: Fixed::ZERO,
            previous_front: Fixed::ZERO,
            front: Fixed::ZERO,
            age: Ticks(0),
            baker: Baker::default(),
        })
    }

    /// Turns the tables, and swings toward the `chosen` car. The first tick starts on it.
    pub fn tick(&mut self, chosen: usize) {
        let chosen = chosen as i32;
        if self.target.is_none() {
            self.pull = Fixed::int(chosen);
            self.front = Fixed::int(chosen);
        }
        let count = self.cars.len().max(1) as i32;
        let old_target = self.target.unwrap_or(chosen);
        let forward = (chosen - old_target).rem_euclid(count);
        let short_way = if forward * 2 > count { forward - count } else { forward };
        let target = old_target + short_way;

        self.target = Some(target);
        self.pull = self.pull.lerp(Fixed::int(target), SWING_EASE);
        self.previous_front = self.front;
        self.front = self.front.lerp(self.pull, SWING_EASE);
        self.age = self.age + Ticks(1);
    }

    fn front_at(&self, blend: Fixed) -> Fixed {
        self.previous_front.lerp(self.front, blend)
    }

    /// How far to the right of the front a car is, by the short way round.
    pub(super) fn offset_from_front(&self, car: usize, blend: Fixed) -> Fixed {
        let count = Fixed::int(self.cars.len() as i32);
        let offset = Fixed::int(car as i32) - self.front_at(blend);
        (offset + count / 2).rem_euclid(count) - count / 2
    }

    /// Records the whole frame. `paints` has the index of each car's paint among its own.
    pub fn draw(&mut self, list: &mut DrawList, paints: &[usize], blend: Fixed) {
        let hall = Hall::new(list.size(), Fixed::ONE);
        hall.draw(list);
        garage_wall::draw(list, &hall, self.front_at(blend) * BAYS_PER_CAR);

        let seconds = self.age.seconds() + blend / Ticks::PER_SECOND;
        let turned = Angle::from_degrees(STARTING_YAW) + Angle::from_turns(seconds / SECONDS_PER_TURN);
        for car in self.in_ring_from_back(blend).into_iter().flatten() {
            let offset = self.offset_from_front(car, blend);
            let bearing = Angle::from_turns(offset / RING_CARS.min(self.cars.len() as i32));
            let foot = hall.on_floor(bearing.sin() * RING_HALF_WIDTH, (Fixed::ONE - bearing.cos()) * RING_HALF_DEPTH);
            let ParkedCar { spec, art } = &self.cars[car];
            let paint = paints.get(car).map_or(0, |paint| paint % spec.paints.len());
            let tones = &spec.paints[paint].tones;
            let exhibit = Exhibit { art, tones, foot, yaw: turned - bearing, light: light_at(offset.abs()) };
            draw_on_turntable(list, &hall, &exhibit, &mut self.baker);
        }
    }

    /// The indices of the cars in the ring, the furthest first. There is one more as one leaves and another enters.
    fn in_ring_from_back(&self, blend: Fixed) -> [Option<usize>; RING_CARS as usize + 1] {
        let distance = |car: usize| self.offset_from_front(car, blend).abs();
        let mut in_ring = (0..self.cars.len()).filter(|&car| distance(car) * 2 <= Fixed::int(RING_CARS));
        let mut cars = std::array::from_fn(|_| in_ring.next());
        cars.sort_unstable_by_key(|car| car.map(|car| (-distance(car), car)));
        cars
    }
}

fn light_at(distance: Fixed) -> Fixed {
    let nearer = LIGHT_BY_DISTANCE[distance.floor() as usize];
    let further = LIGHT_BY_DISTANCE[distance.ceil() as usize];
    nearer.lerp(further, distance.fract())
}

fn draw_on_turntable(list: &mut DrawList, hall: &Hall, exhibit: &Exhibit<'_>, baker: &mut Baker) {
    let spotlight = Spotlight {
        source_x: exhibit.foot.pixel.x,
        target: exhibit.foot,
        radius: turntable::RADIUS,
        colour: SPOTLIGHT,
        opacity: exhibit.light * fx!(0.1),
    };
    hall.draw_spotlight(list, &spotlight);
    turntable::draw(list, exhibit);
    exhibit.draw_reflection(list, baker, |y| turntable::mirror_columns(&exhibit.foot, y));
    exhibit.draw(list, baker);
}
