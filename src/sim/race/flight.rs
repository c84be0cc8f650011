//! Up and down. A car is always falling, and the road usually catches it at once. Where the road falls away faster,
//! over a sharp crest at speed, the car flies.

use super::car::Car;
use crate::math::{Fixed, Ticks, fx};
use crate::world::Track;

/// In m/s². It is stronger than the Earth's, so that jumps are brisk and only sharp crests make them.
pub const GRAVITY: Fixed = fx!(19);
/// The wheels keep hold of the road until the body is this many metres higher than usual.
pub const SUSPENSION: Fixed = fx!(0.12);
/// No slope throws a car up faster than this, in m/s.
pub const FASTEST_CLIMB: Fixed = fx!(13);

/// One tick, in which the road under the car has risen by `rise` metres.
pub fn update(car: &mut Car, rise: Fixed) {
    car.climb -= GRAVITY / Ticks::PER_SECOND;
    car.altitude += car.climb / Ticks::PER_SECOND - rise;
    if car.altitude <= Fixed::ZERO {
        car.altitude = Fixed::ZERO;
        car.climb = (rise * Ticks::PER_SECOND).min(FASTEST_CLIMB);
    }
}

/// The `along` at which a car that passes `from` at `speed` comes down, if it leaves the road there.
pub fn landing(track: &Track, from: Fixed, speed: Fixed) -> Option<Fixed> {
    /// No flight is followed further than this many sections.
    const LONGEST: i32 = 150;
    let first = track.place(from, Fixed::ZERO).index;
    let seconds_a_section = track.step() / speed;
    let mut height = track.section(first).height;
    let mut climb = (track.section(first - 1).slope * speed).min(FASTEST_CLIMB);
    let mut has_flown = false;
    let mut index = first;
    while index < first + LONGEST {
        index += 1;
        height += (climb - GRAVITY * seconds_a_section / 2) * seconds_a_section;
        climb -= GRAVITY * seconds_a_section;
        let altitude = height - track.section(index).height;
        if altitude <= Fixed::ZERO {
            break;
        }
        has_flown |= altitude > SUSPENSION;
    }
    has_flown.then(|| track.step() * index)
}
