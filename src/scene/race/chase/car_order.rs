//! The order in which cars are painted among themselves.
//!
//! Depth decides, except between two cars that are abreast. Nothing but a plane along the road parts those, so the
//! one on the eye's side of it is in front, even if it is further up the road. Painted by depth, the other's nose
//! would lie over its flank, as if the two had passed into each other.
//!
//! ```text
//!              ┌───┐ ┊
//!              │ A │ ┊ ┌───┐     B is the nearer,
//!              └───┘ ┊ │ B │     but A hides its nose
//!                    ┊ └───┘
//!                ● eye
//! ```

use super::ChaseFrame;
use crate::math::{Fixed, fx};
use crate::scene::race::cars::CarAhead;
use crate::sim::race::Footprint;

/// Beyond this many metres, cars that are abreast are too small for their order to show.
const MATTERS_WITHIN: Fixed = fx!(30);

#[derive(Clone, Copy)]
pub struct SortedCar {
    pub car: CarAhead,
    /// The depth at which it is painted.
    pub depth: Fixed,
    /// Metres across the road from the eye to its middle.
    aside: Fixed,
}

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct CarOrder(Vec<SortedCar>);

impl CarOrder {
    /// Every car, in no order, with the depth at which it is to be painted.
    pub fn of(&mut self, frame: &ChaseFrame<'_>) -> &[SortedCar] {
        self.0.clear();
        self.0.reserve(frame.moment.most_cars());
        self.0.extend(frame.cars().map(|car| SortedCar::new(car, frame)));
        // From the eye's line outward, so that a car has its depth before any that it hides asks for it.
        self.0.sort_unstable_by_key(|sorted| (sorted.aside.abs(), sorted.car.index));
        for index in 0..self.0.len() {
            let outer = self.0[index];
            if outer.car.depth < MATTERS_WITHIN {
                let hiding = self.0[..index].iter().filter(|inner| inner.is_abreast_of(&outer));
                self.0[index].depth =
                    hiding.map(|inner| inner.depth + Fixed::from_bits(1)).fold(outer.depth, Fixed::max);
            }
        }
        &self.0
    }
}

impl SortedCar {
    fn new(car: CarAhead, frame: &ChaseFrame<'_>) -> Self {
        let camera = frame.road.camera();
        // The view is a shear, so the eye lies to one side of the focus by its lean.
        let eye_across = camera.across - camera.lean * camera.focus;
        // A car is sorted by a point near its tail, where its sprite meets the road.
        let depth = car.tail_depth() + Footprint::CAR.half_length / 2;
        Self { car, depth, aside: car.motion.across - eye_across }
    }

    fn is_abreast_of(&self, other: &Self) -> bool {
        let [own, others] = [self.car.motion.footprint, other.car.motion.footprint];
        let overlap_lengthways = (self.car.depth - other.car.depth).abs() < own.half_length + others.half_length;
        let are_side_by_side = (self.aside - other.aside).abs() > own.half_width + others.half_width;
        overlap_lengthways && are_side_by_side
    }
}
