//! The sounds that a tick of a race starts: of all that happens to the listener, and of the mishaps and the nitro of
//! the cars nearby.

use super::traffic;
use crate::audio::{CUE_EARSHOT_METRES, CarSound, Cue};
use crate::game::placing::Placing;
use crate::math::{Fixed, fx};
use crate::sim::race::{Car, Entrant, Event, Impact, Race, Severity, Signal};
use crate::world::track::ObstacleKind;

/// The strength of the hardest blow that is only a graze.
const HARDEST_GRAZE: Fixed = fx!(0.2);
/// A rolling car comes down twice. After this share of the roll, it is only from its bounce.
const BOUNCING_FROM: Fixed = fx!(0.85);
/// The strength of a drift's sound: this, and the share of a charge that it earned.
const FAINTEST_BANKING: Fixed = fx!(0.5);

pub fn hand_over(race: &Race, listener: &Entrant, mut play: impl FnMut(Cue)) {
    let car = &listener.vehicle.car;
    let has_passed_cleanly = race.events_of(listener.id).any(|event| event == Event::CleanPass);
    for event in race.events_of(listener.id) {
        car_sounds(event, car).map(Cue::Own).for_each(&mut play);
        // On a trip the time that is added, and the goal, have fanfares instead.
        match event {
            Event::Checkpoint if race.journey().is_some() => continue,
            Event::Lap { .. } if race.journey().is_some() => {
                play(Cue::Victory);
                continue;
            }
            _ => {}
        }
        // What is earned after the flag is of no use, and would talk over the fanfare.
        let is_the_flag = matches!(event, Event::Lap { last: true, .. });
        if let Some(cue) = news(event, has_passed_cleanly).filter(|_| is_the_flag || !listener.finished()) {
            play(cue);
        }
        if is_the_flag {
            play(finish(listener.rank, race.entrants().len()));
        }
    }
    traffic::hand_over(race, listener, &mut play);
    // On a split screen each player's car is heard once, as its own driver hears it.
    let others = if race.setup().is_split() { race.rivals() } else { race.entrants() };
    for other in others.iter().filter(|other| other.id != listener.id) {
        let events = race.events_of(other.id).filter(|&event| carries(event));
        for sound in events.flat_map(|event| car_sounds(event, &other.vehicle.car)) {
            let offset = car.offset_to(&other.vehicle.car);
            if offset.length() < Fixed::int(CUE_EARSHOT_METRES) {
                play(Cue::Rival(sound, offset));
            }
        }
    }
}

/// Whether an event is heard from another car. A pack is forever nudging, which would be a din.
fn carries(event: Event) -> bool {
    !matches!(event, Event::Bump(Impact { severity: Severity::Graze, .. }) | Event::TookOff)
}

/// What the game tells a driver, as against the noise that the car makes.
fn news(event: Event, has_passed_cleanly: bool) -> Option<Cue> {
    Some(match event {
        Event::Signal(Signal::Go) => Cue::Go,
        Event::Signal(_) => Cue::Count,
        Event::Checkpoint => Cue::Checkpoint,
        Event::Lap { best: true, .. } => Cue::BestLap,
        Event::Lap { .. } => Cue::Lap,
        Event::Boost => Cue::Boost,
        Event::NitroCharged => Cue::NitroCharged,
        Event::NitroSpilt => Cue::NitroSpilt,
        Event::DriftBanked(earned) => Cue::DriftBanked(FAINTEST_BANKING + earned),
        Event::Overtake if has_passed_cleanly => return None,
        Event::Overtake => Cue::Overtake,
        Event::CleanPass => Cue::CleanPass,
        Event::Recovered => Cue::Recover,
        Event::WallHit(_) | Event::Bump(_) | Event::Knocked(..) => return None,
        Event::TookOff | Event::Landed(_) | Event::NitroFired => return None,
        Event::NearMiss => Cue::NearMiss,
        Event::TimeAdded(_) => Cue::TimeAdded,
        Event::TimeUp => Cue::TimeUp,
        Event::Horn(_) => return None,
    })
}

fn finish(rank: usize, entrants: usize) -> Cue {
    if rank == 1 && entrants > 1 {
        Cue::Victory
    } else if Placing::of(rank, entrants).is_good() {
        Cue::Finish
    } else {
        Cue::PlainFinish
    }
}

fn car_sounds(event: Event, car: &Car) -> impl Iterator<Item = CarSound> + use<> {
    let aftermath = event.impact().and_then(|impact| aftermath(impact.severity));
    first_sound(event, car).into_iter().chain(aftermath)
}

fn first_sound(event: Event, car: &Car) -> Option<CarSound> {
    let is_rolling_over =
        car.tumble.is_some_and(|roll| roll.severity == Severity::Roll && roll.share() < BOUNCING_FROM);
    Some(match event {
        Event::WallHit(Impact { severity: Severity::Graze, strength, .. }) => CarSound::Graze(strength / HARDEST_GRAZE),
        // The square root lifts a mere hit, which is well short of the hardest blow, clear of the engine.
        Event::WallHit(impact) => CarSound::WallHit(impact.strength.sqrt()),
        Event::Bump(impact) => CarSound::Bump(impact.strength.sqrt()),
        Event::Knocked(ObstacleKind::Cone, _) => CarSound::Cone,
        Event::Knocked(ObstacleKind::Sign, _) => CarSound::Sign,
        Event::Knocked(ObstacleKind::Bale, _) => CarSound::Bale,
        Event::Knocked(ObstacleKind::Tyres, _) => CarSound::Tyres,
        Event::TookOff if car.tumble.is_none() => CarSound::TakeOff,
        Event::Landed(_) if is_rolling_over => CarSound::Touchdown,
        Event::Landed(strength) => CarSound::Landing(strength),
        Event::NitroFired => CarSound::Ignition,
        _ => return None,
    })
}

/// The sound of what a blow does to the car.
fn aftermath(severity: Severity) -> Option<CarSound> {
    match severity {
        Severity::Graze => None,
        Severity::Hit => Some(CarSound::Chirp),
        Severity::Spin => Some(CarSound::Spin),
        Severity::Roll => Some(CarSound::Roll),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::track::Side;

    #[test]
    fn a_win_is_cheered_most_and_a_last_place_never() {
        assert_eq!(
            [1, 2, 10, 11].map(|rank| finish(rank, 20)),
            [Cue::Victory, Cue::Finish, Cue::Finish, Cue::PlainFinish]
        );
        assert!((2..=64).all(|entrants| finish(entrants, entrants) == Cue::PlainFinish));
        assert_eq!(finish(1, 1), Cue::Finish, "alone, there is nobody to beat");
    }

    #[test]
    fn a_clean_pass_is_not_doubled_with_the_overtake() {
        assert_eq!([Event::Overtake, Event::CleanPass].map(|event| news(event, true)), [None, Some(Cue::CleanPass)]);
        assert_eq!(news(Event::Overtake, false), Some(Cue::Overtake));
    }

    #[test]
    fn a_blow_sounds_of_what_was_struck_and_of_what_it_did() {
        let impact = Impact { severity: Severity::Spin, strength: Fixed::HALF, side: Side::Left };
        let sounds: Vec<CarSound> = car_sounds(Event::Knocked(ObstacleKind::Bale, impact), &Car::default()).collect();
        assert_eq!(sounds, [CarSound::Bale, CarSound::Spin]);
    }
}
