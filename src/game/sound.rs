//! What a race sounds like: its state as a soundscape, and its events as cues.

use crate::audio::{Cue, Engine, Soundscape};
use crate::math::{Fixed, fx};
use crate::sim::race::{Event, Race, Racer, Signal};

/// The verge and a wall are at their loudest from this speed, in m/s.
const LOUDEST_ROUGH: Fixed = fx!(28);
/// The wind is at its loudest at this speed, in m/s.
const LOUDEST_WIND: Fixed = fx!(75);

pub fn soundscape(race: &Race) -> Soundscape {
    let player = race.player();
    let speed = player.car.speed.abs();
    let rough = |is_rough: bool| if is_rough { speed.progress(Fixed::ZERO, LOUDEST_ROUGH) } else { Fixed::ZERO };
    Soundscape {
        player: engine(player),
        skid: player.car.skid(&player.spec.handling),
        verge: rough(player.car.on_verge),
        scrape: rough(player.scrape.touching.is_some()).sqrt(),
        wind: speed.progress(Fixed::ZERO, LOUDEST_WIND),
        ..Soundscape::default()
    }
}

fn engine(racer: &Racer) -> Option<Engine> {
    let (car, spec) = (&racer.car, &racer.spec);
    let throttle = if car.speed < Fixed::ZERO { car.controls.brake_share() } else { car.controls.throttle_share() };
    (!racer.parked()).then(|| Engine {
        speed: car.speed / spec.handling.top_speed,
        throttle,
        gears: spec.gears,
        pitch: spec.engine_pitch,
    })
}

/// The sounds that the last tick started.
pub fn cues(race: &Race) -> impl Iterator<Item = Cue> {
    race.events()
        .iter()
        .flat_map(|event| match *event {
            Event::Signal(Signal::Go) => [Some(Cue::Go), None],
            Event::Signal(_) => [Some(Cue::Count), None],
            Event::Checkpoint => [Some(Cue::Checkpoint), None],
            Event::Lap { best, last } => {
                [Some(if best { Cue::BestLap } else { Cue::Lap }), last.then_some(Cue::Finish)]
            }
            Event::WallHit(strength) => [Some(Cue::WallHit(strength)), None],
            Event::Bump(strength) => [Some(Cue::Bump(strength)), None],
            Event::Boost | Event::Overtake => [None, None],
            Event::Recovered => [Some(Cue::Recover), None],
        })
        .flatten()
}
