//! What the traffic sounds like: its engines, its horns, and the rush of air as each goes by.

use crate::audio::{CarSound, Cue, Engine, Horn, Running};
use crate::math::{Fixed, Ticks, fx};
use crate::sim::race::{Entrant, Event, Motorist, Race, TrafficKind, Vehicle};

/// A pass is heard within this many metres across the road. It is silent at the first of these closing speeds, in
/// m/s, and at its loudest from the second.
const WHOOSH_WITHIN: Fixed = fx!(12);
const SILENT_PASS: Fixed = fx!(8);
const LOUDEST_PASS: Fixed = fx!(55);
/// An engine would reach its red line at this many m/s.
const RED_LINE: Fixed = fx!(60);
const CRUISING_THROTTLE: Fixed = fx!(0.25);

/// Hands over the sounds that the traffic started in the last tick.
pub fn hand_over(race: &Race, listener: &Entrant, mut play: impl FnMut(Cue)) {
    for motorist in race.traffic() {
        let offset = || listener.vehicle.car.offset_to(&motorist.vehicle.car);
        if race.events_of(listener.id).any(|event| event == Event::Horn(motorist.number)) {
            play(Cue::Rival(CarSound::Horn(horn(motorist.kind)), offset()));
        }
        if let Some(strength) = whoosh(motorist, &listener.vehicle) {
            let sound = if motorist.kind.is_heavy() { CarSound::Buffet(strength) } else { CarSound::Whoosh(strength) };
            play(Cue::Rival(sound, offset()));
        }
    }
}

pub fn engine(motorist: &Motorist) -> Engine {
    let car = &motorist.vehicle.car;
    Engine {
        speed: car.speed / RED_LINE,
        throttle: car.controls.throttle_share() * CRUISING_THROTTLE,
        gears: 1,
        pitch: if motorist.kind.is_heavy() { fx!(0.5) } else { fx!(0.8) },
        running: Running::InGear,
        burns_nitro: false,
    }
}

fn horn(kind: TrafficKind) -> Horn {
    match kind {
        TrafficKind::Hatchback => Horn::Beep,
        TrafficKind::Saloon => Horn::Blare,
        TrafficKind::Pickup | TrafficKind::Van => Horn::Honk,
        TrafficKind::Bus => Horn::TwoTone,
        TrafficKind::Lorry => Horn::Air,
    }
}

/// How strong it is, if the two have just drawn level.
fn whoosh(motorist: &Motorist, listener: &Vehicle) -> Option<Fixed> {
    let own = &motorist.vehicle;
    let gap = own.car.place.along - listener.car.place.along;
    let gap_before = own.previous.place.along - listener.previous.place.along;
    let closing = (gap_before - gap).abs() * Ticks::PER_SECOND;
    let have_drawn_level = (gap > Fixed::ZERO) != (gap_before > Fixed::ZERO);
    let is_near = (own.car.place.across - listener.car.place.across).abs() < WHOOSH_WITHIN;
    (have_drawn_level && is_near && closing > SILENT_PASS).then(|| closing.progress(SILENT_PASS, LOUDEST_PASS))
}
