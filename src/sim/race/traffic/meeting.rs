//! What passes between the traffic and a racing car: a touch, a near miss, and the horn.

use super::{Motorist, Traffic};
use crate::math::{Fixed, Ticks, fx};
use crate::sim::race::contact::{self, DRAWN_WIDTH};
use crate::sim::race::{Car, Event, Vehicle};
use crate::world::Track;
use crate::world::track::Side;

/// Running into the back of a motorist is this much as hard as into a rival. The speeds differ by far more.
const REAR_HARDNESS: Fixed = fx!(0.45);
/// A near miss leaves less than this many metres between the bodies, and goes by at more than this many m/s.
const NEAR: Fixed = fx!(1);
const SWIFT: Fixed = fx!(12);
/// An oncoming motorist hoots at a car that is in its way, from this many metres.
const ALARMED_WITHIN: Fixed = fx!(170);
/// It then keeps quiet for this long.
const QUIET_TIME: Ticks = Ticks(360);

impl Traffic {
    /// Parts a racing car from the motorist at `index`, if they touch.
    pub fn part(&mut self, index: usize, racer: &mut Vehicle, track: &Track) -> Option<Event> {
        let motorist = &mut self.motorists[index];
        let Car { position, place, .. } = motorist.vehicle.car;
        let hardness = if motorist.is_oncoming == racer.faces_backward { REAR_HARDNESS } else { Fixed::ONE };
        let [felt, _] = contact::meet(racer, &mut motorist.vehicle, hardness, track)?;
        let has_room = self.has_room_to_be_shoved(&self.motorists[index], track);
        let motorist = &mut self.motorists[index];
        if !has_room {
            motorist.vehicle.car = Car { position, place, ..motorist.vehicle.car };
        }
        motorist.is_passed = true;
        motorist.vehicle.touched = Some(racer.car.position);
        racer.touch(motorist.vehicle.car.position, felt)
    }

    /// Whether a motorist that has been pushed is still on the tarmac, and clear of the others.
    fn has_room_to_be_shoved(&self, motorist: &Motorist, track: &Track) -> bool {
        let Vehicle { car, footprint, .. } = &motorist.vehicle;
        let edge = track.at(car.place).edge[Side::of(car.place.across) as usize];
        let mut others = self.motorists.iter().filter(|other| other.number != motorist.number);
        car.place.across.abs() + footprint.half_width < edge
            && others.all(|other| contact::overlap(&motorist.vehicle, &other.vehicle).is_none())
    }

    /// Tells `note` of each near miss that a seat's car has just had, and of each horn that it has set off.
    pub fn watch(&mut self, racer: &Vehicle, mut note: impl FnMut(Event)) {
        for motorist in &mut self.motorists {
            let gap = motorist.along() - racer.car.place.along;
            let gap_before = motorist.vehicle.previous.place.along - racer.previous.place.along;
            let goes_by = gap_before > Fixed::ZERO && gap <= Fixed::ZERO && !motorist.is_passed;
            let closing = (gap_before - gap) * Ticks::PER_SECOND;
            let is_in_control = racer.car.tumble.is_none() && !racer.is_shielded();
            let room = room_between(motorist, racer);
            let is_near_miss = goes_by && is_in_control && closing > SWIFT && room < NEAR;
            motorist.is_passed |= goes_by;
            if is_near_miss {
                note(Event::NearMiss);
            }

            let is_head_on = motorist.is_oncoming && room < Fixed::ZERO && (Fixed::ZERO..ALARMED_WITHIN).contains(&gap);
            let is_upset = is_near_miss || is_head_on || motorist.vehicle.touched == Some(racer.car.position);
            if is_upset && motorist.quiet == Ticks(0) {
                motorist.quiet = QUIET_TIME;
                note(Event::Horn(motorist.number));
            }
        }
    }
}

/// The metres across the road between two bodies as they are drawn; negative if they are in line.
fn room_between(motorist: &Motorist, racer: &Vehicle) -> Fixed {
    let own = &motorist.vehicle;
    let touching = (own.footprint.half_width + racer.footprint.half_width) * DRAWN_WIDTH;
    (own.car.place.across - racer.car.place.across).abs() - touching
}
