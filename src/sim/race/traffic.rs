//! Who is near whom. Cars are kept in order round the lap, so each looks at a few neighbours and never at the whole
//! field: a tick costs the same for each car however many there are.
//!
//! Nearness is measured along the track. Where a figure-eight crosses itself, the two roads ignore each other.

use super::Racer;
use crate::math::{Fixed, fx};

/// How many cars a driver watches, and how many metres away: ahead, and behind.
const WATCHED: [(usize, Fixed); 2] = [(6, fx!(130)), (3, fx!(30))];

/// Another car, as a driver sees it.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    /// Its place among the racers.
    pub racer: usize,
    /// Metres along the road from middle to middle; negative behind.
    pub gap: Fixed,
    pub across: Fixed,
    /// In m/s, along the road.
    pub speed: Fixed,
}

#[derive(Clone, Debug)]
pub struct Traffic {
    /// In order round the lap. Here `gap` is measured from the start line.
    ring: Vec<Sighting>,
    /// The place in `ring` of each racer.
    places: Vec<usize>,
    lap: Fixed,
}

impl Traffic {
    pub fn new(racers: &[Racer], lap: Fixed) -> Self {
        let unseen = |racer| Sighting { racer, gap: Fixed::ZERO, across: Fixed::ZERO, speed: Fixed::ZERO };
        let mut traffic = Self { ring: (0..racers.len()).map(unseen).collect(), places: vec![0; racers.len()], lap };
        traffic.update(racers);
        traffic
    }

    pub fn update(&mut self, racers: &[Racer]) {
        for seen in &mut self.ring {
            let racer = &racers[seen.racer];
            let speed = if racer.faces_backward { -racer.car.speed } else { racer.car.speed };
            (seen.gap, seen.across, seen.speed) =
                (racer.car.place.along.rem_euclid(self.lap), racer.car.place.across, speed);
        }
        self.ring.sort_unstable_by_key(|seen| (seen.gap, seen.racer));
        for (place, seen) in self.ring.iter().enumerate() {
            self.places[seen.racer] = place;
        }
    }

    /// The cars within `reach` metres of a racer, nearest first: ahead for a `way` of 1, and behind for −1.
    pub fn within(&self, racer: usize, way: i32, reach: Fixed) -> impl Iterator<Item = Sighting> {
        let (count, own) = (self.ring.len() as i32, self.places[racer]);
        let sighting = move |steps: i32| {
            let place = own as i32 + steps * way;
            let laps = i32::from(place >= count) - i32::from(place < 0);
            let seen = self.ring[(place - laps * count) as usize];
            Sighting { gap: seen.gap - self.ring[own].gap + self.lap * laps, ..seen }
        };
        let reach = reach.min(self.lap / 2);
        (1..count).map(sighting).take_while(move |seen| seen.gap.abs() < reach)
    }

    /// The cars that a racer's driver watches ahead.
    pub fn ahead(&self, racer: usize) -> impl Iterator<Item = Sighting> {
        self.within(racer, 1, WATCHED[0].1).take(WATCHED[0].0)
    }

    /// Those, and the ones in the mirrors.
    pub fn around(&self, racer: usize) -> impl Iterator<Item = Sighting> {
        self.ahead(racer).chain(self.within(racer, -1, WATCHED[1].1).take(WATCHED[1].0))
    }
}
