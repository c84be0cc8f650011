//! What a contest sounds like from one seat, the ear: its state as a soundscape, and its events as cues.

mod race_cues;
mod split;
mod traffic;
mod trip_cues;

use crate::audio::{CarSound, Cue, Engine, Passing, RIVAL_VOICES, Running, Soundscape};
use crate::math::{Fixed, Ticks, fx};
use crate::scene::StageView;
use crate::scene::ending::Happening;
use crate::sim::line_ball::{self, Ending};
use crate::sim::race::{Car, Entrant, EntrantId, Race, Setup};
use crate::sim::roll::{self, Beam};
use crate::sim::{Ball, Contest, Seat};
use crate::world::Tune;
use crate::world::roll::Tile;
use crate::world::track::{Surface, Weather};

/// The verge and a wall are at their loudest from this speed, in m/s.
const LOUDEST_ROUGH: Fixed = fx!(28);
/// The wind is at its loudest at this speed, in m/s.
const LOUDEST_WIND: Fixed = fx!(75);
/// A ball is at its loudest from this speed, in pixels a step.
const LOUDEST_BALL: Fixed = fx!(14);
/// Other cars' engines are tuned apart, so that a pack does not sound like one car: to one of so many pitches, in
/// steps of this share.
const TUNINGS: i32 = 7;
const TUNING_STEP: Fixed = fx!(0.018);
/// The traffic's engines take turns with this many ids, which lie well past the entrants'.
const MOTORISTS_IDS: u32 = 128;
const FIRST_MOTORISTS_ID: u8 = 2 * (Setup::MOST_RIVALS as u8 + 1);

/// Without the music.
pub fn soundscape_for(contest: &Contest, ear: Seat) -> Soundscape {
    match contest {
        Contest::Race(race) if race.setup().is_split() => split::soundscape(race, |seat| race_soundscape(race, seat)),
        Contest::Race(race) => race_soundscape(race, ear),
        Contest::Roll(roll) if !roll.finished() => rolling_soundscape(roll.ball()),
        Contest::LineBall(line_ball) if line_ball.is_rolling() => rolling_soundscape(line_ball.ball()),
        Contest::Roll(_) | Contest::LineBall(_) => Soundscape::default(),
    }
}

/// The id of the stage's own tune.
pub fn tune(view: &StageView) -> &str {
    match view {
        StageView::Race(view) => view.scene.tune(),
        StageView::Split(view) => view.tune(),
        _ => Tune::CALM,
    }
}

/// Hands over the sounds that the last tick started.
pub fn cues_for(contest: &Contest, ear: Seat, play: impl FnMut(Cue)) {
    match contest {
        Contest::Race(race) if race.setup().is_split() => split::hand_over_cues(race, play),
        Contest::Race(race) => cues_in_car(race, ear.into(), play),
        Contest::Roll(roll) => roll.events().iter().copied().filter_map(roll_cue).for_each(play),
        Contest::LineBall(line_ball) => line_ball.events().iter().copied().map(line_ball_cue).for_each(play),
    }
}

/// The same, as they are heard in any one car of a race.
pub fn cues_in_car(race: &Race, ear: EntrantId, mut play: impl FnMut(Cue)) {
    if let Some(seat) = race.setup().seat_of(ear) {
        trip_cues::of_tick(race, seat).for_each(&mut play);
    }
    race_cues::hand_over(race, race.entrant(ear), play);
}

pub fn ending_cue(happening: Happening) -> Cue {
    match happening {
        Happening::Skid => Cue::Own(CarSound::Spin),
        Happening::Splash => Cue::Splash,
        Happening::Rumble => Cue::Rumble,
        Happening::Bang => Cue::Bang,
        Happening::Twinkle => Cue::Twinkle,
        Happening::Prize => Cue::Podium,
    }
}

fn rolling_soundscape(ball: Ball) -> Soundscape {
    Soundscape { rolling: ball.speed().progress(Fixed::ZERO, LOUDEST_BALL), ..Soundscape::default() }
}

/// As it is heard in any one car.
pub fn race_soundscape(race: &Race, ear: impl Into<EntrantId>) -> Soundscape {
    let listener = race.entrant(ear);
    let is_out_of_time = race.setup().seat_of(listener.id).is_some_and(|seat| trip_cues::is_out_of_time(race, seat));
    let vehicle = &listener.vehicle;
    let car = &vehicle.car;
    let speed = car.speed.abs();
    let weather = race.track().weather;
    let is_covered = race.track().section(car.place.index).covered;
    let by_speed_if = |is_heard: bool| if is_heard { speed.progress(Fixed::ZERO, LOUDEST_ROUGH) } else { Fixed::ZERO };
    let under_the_tyres_if = |is_there: bool| by_speed_if(is_there && !car.is_airborne());
    let full_if = |is_heard: bool| Fixed::int(is_heard.into());
    Soundscape {
        player: engine(listener).filter(|_| !is_out_of_time),
        rivals: nearest_engines(race, listener),
        skid: car.skid(&vehicle.spec.handling),
        verge: under_the_tyres_if(car.on_verge),
        scrape: by_speed_if(vehicle.scrape.touching.is_some()).sqrt(),
        wind: speed.progress(Fixed::ZERO, LOUDEST_WIND),
        rain: full_if(weather == Weather::Rain && !is_covered),
        wet: under_the_tyres_if(matches!(weather, Weather::Rain | Weather::Snow) && !is_covered),
        ice: under_the_tyres_if(car.surface == Some(Surface::Ice)),
        slipstream: car.tow,
        tunnel: full_if(is_covered),
        ..Soundscape::default()
    }
}

/// As many of the other cars as there are voices for. Each takes a free voice, or that of one which is further off.
fn nearest_engines(race: &Race, listener: &Entrant) -> [Option<Passing>; RIVAL_VOICES] {
    let mut voices = [None; RIVAL_VOICES];
    let others = race.entrants().iter().filter(|other| other.id != listener.id);
    let rivals = others.filter_map(|other| heard_from(&listener.vehicle.car, other));
    let traffic = race.traffic().iter().map(|motorist| {
        let id = FIRST_MOTORISTS_ID + (motorist.number % MOTORISTS_IDS) as u8;
        passing(id, traffic::engine(motorist), &motorist.vehicle.car, &listener.vehicle.car)
    });
    for passing in rivals.chain(traffic) {
        if let Some(free) = voices.iter_mut().rfind(|voice| voice.is_none()) {
            *free = Some(passing);
        } else if let Some(furthest) = voices.iter_mut().flatten().max_by_key(|voice| voice.remoteness())
            && furthest.remoteness() > passing.remoteness()
        {
            *furthest = passing;
        }
    }
    voices
}

/// Another entrant's engine, unless it is off, and where it is as the listener faces.
fn heard_from(listener: &Car, other: &Entrant) -> Option<Passing> {
    let mut engine = engine(other)?;
    let tuning = other.id.0 as i32 % TUNINGS - TUNINGS / 2;
    engine.pitch *= Fixed::ONE + TUNING_STEP * tuning;
    Some(passing(other.id.0 as u8, engine, &other.vehicle.car, listener))
}

fn passing(id: u8, engine: Engine, car: &Car, listener: &Car) -> Passing {
    let forward = listener.heading.direction();
    let apart = car.position - listener.position;
    let approach = forward * listener.speed - car.heading.direction() * car.speed;
    Passing { id, engine, offset: listener.offset_to(car), closing_speed: approach.dot(apart.unit()) }
}

fn engine(entrant: &Entrant) -> Option<Engine> {
    if entrant.parked() {
        return None;
    }
    let car = &entrant.vehicle.car;
    let spec = &entrant.vehicle.spec;
    // In reverse, it is the brake that drives.
    let throttle = if car.speed < Fixed::ZERO { car.controls.brake_share() } else { car.controls.throttle_share() };
    Some(Engine {
        speed: car.speed / spec.handling.top_speed,
        throttle,
        gears: spec.gears,
        pitch: spec.engine_pitch,
        running: running(car),
        burns_nitro: car.nitro.is_burning(),
    })
}

fn running(car: &Car) -> Running {
    if car.stun > Ticks(0) || car.tumble.is_some() {
        Running::Stunned
    } else if car.is_airborne() {
        Running::Free
    } else {
        Running::InGear
    }
}

fn roll_cue(event: roll::Event) -> Option<Cue> {
    Some(match event {
        roll::Event::Entered(Tile::Push(_)) => Cue::Push,
        roll::Event::Entered(Tile::Glass) => Cue::GlassCrack,
        roll::Event::Entered(Tile::Boost) => Cue::BallBoost,
        roll::Event::Entered(Tile::Ice) => Cue::BallIce,
        roll::Event::Entered(Tile::Reverse) => Cue::Reverse,
        roll::Event::Entered(Tile::Info) => Cue::Info,
        roll::Event::Entered(Tile::Lap(_)) => Cue::MenuMove,
        roll::Event::Entered(_) | roll::Event::Beam(Beam::Charging) => return None,
        roll::Event::Shattered => Cue::GlassBreak,
        roll::Event::Beam(Beam::Warning) => Cue::BeamWarning,
        roll::Event::Beam(Beam::Firing) => Cue::BeamZap,
        roll::Event::Fell { .. } => Cue::Fall,
        roll::Event::Checkpoint => Cue::Checkpoint,
        roll::Event::Lap { best: true, .. } => Cue::BestLap,
        roll::Event::Lap { .. } => Cue::Lap,
        roll::Event::Finished => Cue::Finish,
    })
}

fn line_ball_cue(event: line_ball::Event) -> Cue {
    match event {
        line_ball::Event::Bounce(hit) => Cue::Bounce(hit.speed.progress(Fixed::ZERO, LOUDEST_BALL)),
        line_ball::Event::Over(Ending::Finished) => Cue::Finish,
        line_ball::Event::Over(_) => Cue::Lost,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::sim::Controls;
    use crate::world::Library;
    use crate::world::track::samples;

    #[test]
    fn each_seat_hears_its_own_engine_and_the_other_as_passing() {
        let mut setup = Setup::usual(Arc::new(samples::stadium(900.0, 80.0, 14.0)), &Library::default()).unwrap();
        setup.players.push(setup.player(Seat::FIRST).clone());
        let mut contest = Contest::Race(Race::new(setup));
        // Only the second seat drives off.
        for _ in 0..600 {
            contest.step(&[Controls::default(), Controls { throttle: 255, ..Controls::default() }]);
        }

        let race = contest.race().unwrap();
        let standing = race_soundscape(race, Seat(0));
        let driving = race_soundscape(race, Seat(1));
        let passing = |heard: &Soundscape| heard.rivals.into_iter().flatten().next().unwrap();
        assert_eq!(standing.player.unwrap().throttle, Fixed::ZERO);
        assert_eq!(driving.player.unwrap().throttle, Fixed::ONE);
        assert!(passing(&standing).offset.y > fx!(10), "the other is ahead");
        assert!(passing(&driving).offset.y < fx!(-10), "the other is behind");
    }
}
