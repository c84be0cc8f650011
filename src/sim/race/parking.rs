//! Stands the player's car somewhere for a picture of the track. No race does this.

use super::{Car, Race};
use crate::math::Fixed;

impl Race {
    /// At rest in the middle of the road, facing along it.
    pub fn park_player(&mut self, along: Fixed) {
        let car = Car::parked(self.track(), self.track().place(along, Fixed::ZERO));
        (self.racers[0].car, self.racers[0].previous) = (car, car);
    }
}
