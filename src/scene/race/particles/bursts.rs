//! What flies at one instant: from a blow, and from a landing.

use super::emitter::{BodyPoint, EXHAUST_HEIGHT, Emitter, WHEEL_HEIGHT};
use super::kinds::{self, Substance};
use crate::math::{Fixed, fx};
use crate::raster::Rgb;
use crate::scene::race::walls::main_colours;
use crate::sim::race::{Event, Impact, Severity};
use crate::world::Colour;
use crate::world::track::{ObstacleKind, Side};

/// Puffs of dust at each side from the hardest landing. The softest has a third of them.
const LANDING_PUFFS: i32 = 5;
const LANDING_SPARKS: i32 = 10;
/// A barrier is looked for within this many metres of the car, along the road.
const BARRIER_REACH: Fixed = fx!(8);
/// Its pieces are this much darker and lighter than it is, or they would be lost against it.
const PIECE_CONTRAST: Fixed = fx!(0.42);
/// In a bend that is tighter than this, in 1/m, the barrier has tyres in it.
const TYRED_CURVATURE: Fixed = Fixed::ratio(1, 150);

/// How many particles of each sort a blow throws.
struct Wreckage {
    sparks: i32,
    smoke: i32,
    bodywork: i32,
    /// Of whatever was struck.
    pieces: i32,
}

impl Wreckage {
    fn of(severity: Severity) -> Self {
        match severity {
            Severity::Graze => Self { sparks: 8, smoke: 0, bodywork: 0, pieces: 0 },
            Severity::Hit => Self { sparks: 20, smoke: 4, bodywork: 5, pieces: 4 },
            Severity::Spin => Self { sparks: 28, smoke: 6, bodywork: 9, pieces: 7 },
            Severity::Roll => Self { sparks: 40, smoke: 8, bodywork: 14, pieces: 11 },
        }
    }
}

impl Emitter<'_> {
    /// `tones` are those of the vehicle's paint.
    pub fn emit_for(&mut self, event: Event, tones: &[Colour; 6]) {
        if let Event::Landed(strength) = event {
            self.land(strength);
        }
        let Some(Impact { severity, side, .. }) = event.impact() else { return };
        let wreckage = Wreckage::of(severity);
        let footprint = self.vehicle.footprint;
        let flank = BodyPoint { right: footprint.half_width * side.sign(), behind: Fixed::ONE, up: EXHAUST_HEIGHT };
        self.burst(Substance::CRASH_SPARKS, flank, wreckage.sparks);
        self.burst(Substance::CRASH_SMOKE, flank, wreckage.smoke);
        self.burst(Substance::bodywork(tones), flank, wreckage.bodywork);
        match event {
            Event::WallHit(_) => self.break_barrier(side, flank, wreckage.pieces),
            Event::Knocked(ObstacleKind::Bale, _) => self.burst(Substance::STRAW, flank, 4 * wreckage.pieces),
            Event::Knocked(ObstacleKind::Tyres, _) => self.burst(Substance::LOOSE_TYRE, flank, wreckage.pieces / 3),
            _ => {}
        }
    }

    fn land(&mut self, strength: Fixed) {
        let puffs = (fx!(0.33).lerp(Fixed::ONE, strength) * LANDING_PUFFS).round();
        for side in Side::BOTH {
            let right = self.vehicle.footprint.half_width * side.sign();
            let wheel = BodyPoint { right, behind: Fixed::ZERO, up: WHEEL_HEIGHT };
            self.burst(Substance::LANDING_DUST, wheel, puffs);
            self.burst(Substance::CRASH_SPARKS, wheel, (strength * LANDING_SPARKS).round());
        }
    }

    fn break_barrier(&mut self, side: Side, from: BodyPoint, pieces: i32) {
        let [darker, lighter] = self.barrier_colours(side);
        let dark = darker.mix(Rgb::BLACK, PIECE_CONTRAST);
        let light = lighter.mix(Rgb::WHITE, PIECE_CONTRAST);
        self.burst(Substance { kind: &kinds::PLANK, dark, light }, from, (pieces + 1) / 2);
        self.burst(Substance { kind: &kinds::BLOCK, dark, light }, from, pieces / 2);
        let road = self.surroundings.race.track().section(self.vehicle.car.place.index);
        if road.curvature.abs() > TYRED_CURVATURE && !road.covered {
            self.burst(Substance::LOOSE_TYRE, from, pieces / 3);
        }
    }

    /// A dark and a light colour of whatever stands nearest the road on one side of the car.
    fn barrier_colours(&self, side: Side) -> [Rgb; 2] {
        let surroundings = self.surroundings;
        let along = self.vehicle.car.place.along;
        let near = surroundings.scenery.ahead(along - BARRIER_REACH, BARRIER_REACH * 2).map(|(_, item)| item);
        let barrier =
            near.filter(|item| item.furniture && Side::of(item.across) == side).min_by_key(|item| item.across.abs());
        let Some(barrier) = barrier else { return surroundings.tunnels.walls };
        main_colours(&surroundings.art.props[barrier.prop])
    }

    /// Gives off several at once, or fewer if the car is far from any view.
    fn burst(&mut self, substance: Substance, from: BodyPoint, count: i32) {
        for _ in 0..(count as u32).div_ceil(self.rarity) {
            self.throw(substance, from);
        }
    }
}
