//! What a contest sounds like: its state as a soundscape, and its events as cues.

use crate::audio::{Cue, Engine, Passing, RIVAL_VOICES, Soundscape, Tune};
use crate::math::{Fixed, Vec2, fx};
use crate::scene::StageView;
use crate::sim::line_ball::{self, Ending};
use crate::sim::race::{Event, Race, Racer, Signal};
use crate::sim::roll::{self, Beam};
use crate::sim::{Ball, Contest};
use crate::world::roll::Tile;
use crate::world::theme::Music;
use crate::world::track::{Surface, Weather};

/// The verge and a wall are at their loudest from this speed, in m/s.
const LOUDEST_ROUGH: Fixed = fx!(28);
/// The wind is at its loudest at this speed, in m/s.
const LOUDEST_WIND: Fixed = fx!(75);
/// A ball is at its loudest from this speed, in pixels a step.
const LOUDEST_BALL: Fixed = fx!(14);
/// Rivals' engines are tuned apart in steps of this share, so that a pack does not sound like one car.
const DETUNING: Fixed = fx!(0.018);

/// Without the music.
pub fn soundscape(contest: &Contest) -> Soundscape {
    match contest {
        Contest::Race(race) => race_soundscape(race),
        Contest::Roll(roll) => Soundscape { rolling: rumble(roll.ball(), !roll.finished()), ..Soundscape::default() },
        Contest::LineBall(line_ball) => {
            Soundscape { rolling: rumble(line_ball.ball(), line_ball.is_rolling()), ..Soundscape::default() }
        }
    }
}

pub fn tune(view: &StageView) -> Tune {
    let StageView::Race(view) = view else { return Tune::Drifting };
    match view.music() {
        Music::Seaside => Tune::Seaside,
        Music::Midnight => Tune::Midnight,
        Music::Furnace => Tune::Furnace,
        Music::Summit => Tune::Summit,
    }
}

/// Hands over the sounds that the last tick started.
pub fn cues(contest: &Contest, play: impl FnMut(Cue)) {
    match contest {
        Contest::Race(race) => race.events_of(crate::sim::Seat::FIRST).flat_map(race_cues).flatten().for_each(play),
        Contest::Roll(roll) => roll.events().iter().copied().filter_map(roll_cue).for_each(play),
        Contest::LineBall(line_ball) => line_ball.events().iter().copied().map(draw_cue).for_each(play),
    }
}

fn rumble(ball: Ball, is_rolling: bool) -> Fixed {
    if is_rolling { ball.speed().progress(Fixed::ZERO, LOUDEST_BALL) } else { Fixed::ZERO }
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

fn draw_cue(event: line_ball::Event) -> Cue {
    match event {
        line_ball::Event::Bounce(hit) => Cue::Bounce(hit.speed.progress(Fixed::ZERO, LOUDEST_BALL)),
        line_ball::Event::Over(Ending::Finished) => Cue::Finish,
        line_ball::Event::Over(_) => Cue::Lost,
    }
}

fn race_soundscape(race: &Race) -> Soundscape {
    let (player, weather) = (race.player(), race.track().weather);
    let (car, speed) = (&player.car, player.car.speed.abs());
    let covered = race.track().section(car.place.index).covered;
    let with_speed = |heard: bool| if heard { speed.progress(Fixed::ZERO, LOUDEST_ROUGH) } else { Fixed::ZERO };
    Soundscape {
        player: engine(player),
        rivals: nearest_rivals(race),
        skid: car.skid(&player.spec.handling),
        verge: with_speed(car.on_verge),
        scrape: with_speed(player.scrape.touching.is_some()).sqrt(),
        wind: speed.progress(Fixed::ZERO, LOUDEST_WIND),
        rain: Fixed::int((weather == Weather::Rain && !covered).into()),
        wet: with_speed(matches!(weather, Weather::Rain | Weather::Snow) && !covered),
        ice: with_speed(car.surface == Some(Surface::Ice)),
        slipstream: car.tow,
        tunnel: Fixed::int(covered.into()),
        ..Soundscape::default()
    }
}

fn nearest_rivals(race: &Race) -> [Option<Passing>; RIVAL_VOICES] {
    let (listener, mut nearest) = (&race.player().car, [None; RIVAL_VOICES]);
    let forward = listener.heading.direction();
    // The larger of the two distances is near enough for ranking, and cannot overflow as a square could.
    let remoteness = |voice: &Option<Passing>| voice.map(|heard| heard.offset.x.abs().max(heard.offset.y.abs()));
    for (id, rival) in (0..).zip(race.racers()).skip(1) {
        let Some(engine) = engine(rival) else { continue };
        let apart = rival.car.position - listener.position;
        let approach = forward * listener.speed - rival.car.heading.direction() * rival.car.speed;
        let passing = Some(Passing {
            id,
            engine: Engine { pitch: engine.pitch * (Fixed::ONE + DETUNING * (i32::from(id % 7) - 3)), ..engine },
            offset: Vec2::new(apart.dot(forward.right()), apart.dot(forward)),
            closing_speed: approach.dot(apart.unit()),
        });
        let furthest = nearest.iter_mut().max_by_key(|voice| (voice.is_none(), remoteness(voice)));
        if let Some(voice) = furthest.filter(|voice| voice.is_none() || remoteness(voice) > remoteness(&passing)) {
            *voice = passing;
        }
    }
    nearest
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

fn race_cues(event: Event) -> [Option<Cue>; 2] {
    let cue = match event {
        Event::Signal(Signal::Go) => Cue::Go,
        Event::Signal(_) => Cue::Count,
        Event::Checkpoint => Cue::Checkpoint,
        Event::Lap { best: true, .. } => Cue::BestLap,
        Event::Lap { .. } => Cue::Lap,
        Event::WallHit(strength) => Cue::WallHit(strength),
        Event::Bump(strength) => Cue::Bump(strength),
        Event::Boost => Cue::Boost,
        Event::Overtake => Cue::Overtake,
        Event::Recovered => Cue::Recover,
    };
    [Some(cue), matches!(event, Event::Lap { last: true, .. }).then_some(Cue::Finish)]
}
