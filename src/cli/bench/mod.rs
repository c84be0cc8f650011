//! The `bench` command: times real frames of the game, spread evenly over a lap by the autopilot, or over a replay.

mod figures;
mod frames;
mod machine;
mod table;

use std::sync::Arc;
use std::time::Duration;

use self::figures::{Figures, Passes, Spread, percentile};
use self::frames::{FrameCost, FrameTimer};
use super::args::{BenchArgs, BenchScene};
use super::{Failure, decimal, print};
use crate::math::Ticks;
use crate::platform::clock::timed;
use crate::platform::files;
use crate::scene::race::Density;
use crate::sim::race::{Race, Setup};
use crate::sim::{Contest, Pilot, Playthrough, Seat};
use crate::world::{Library, Problem, Track};

pub fn bench(args: &BenchArgs, library: &Library) -> Result<(), Failure> {
    // Loaded first, so that a wrong path is found out before the benchmark and not after it.
    let saved = args.compare.as_deref().map(Figures::load).transpose()?;
    let figures = Figures { saved: saved.map(Box::new), ..measure(args, library)? };
    print(args.format, &figures)
}

fn measure(args: &BenchArgs, library: &Library) -> Result<Figures, Failure> {
    let constants = args.picture.constants(library)?;
    let rasterizers = machine::rasterizers(args.simd, args.threads)?;
    let simd = rasterizers[0].simd();
    let playthrough = race_to_time(args, library)?;
    let stage = race_of(&playthrough).track().id.clone();
    let cars = race_of(&playthrough).entrants().len();
    let players = playthrough.contest().seats().len();

    let simulation = SimulationCost::of(playthrough.clone());
    let timer = FrameTimer::new(playthrough, args, constants, rasterizers, library)?;
    let measured = timer.time_frames(args.frames, simulation.length);

    let size = args.picture.headless_size();
    let spread = |time: fn(&FrameCost) -> Duration| Spread::of(measured.costs.iter().map(time));
    Ok(Figures {
        stage,
        scene: args.scene.name().into(),
        frames: args.frames,
        size: format!("{}x{}", size.width, size.height),
        processor: machine::processor(),
        simd: simd.name().into(),
        threads: args.threads,
        sprites: percentile(measured.costs.iter().map(|cost| cost.sprites), 50),
        overdraw: decimal(percentile(measured.overdraws.iter().copied(), 50)),
        frame_ms: spread(|cost| cost.draw_list + cost.rasterize),
        fill_ms: spread(|cost| cost.fill).p50,
        passes: Passes { draw_list: spread(|cost| cost.draw_list), rasterize: spread(|cost| cost.rasterize) },
        cars,
        players,
        simulation: simulation.times_real_time(),
        checksum: measured.checksum.to_string(),
        saved: None,
    })
}

impl BenchScene {
    fn name(self) -> &'static str {
        match self {
            Self::Race => "race",
            Self::Crowd => "crowd",
            Self::Road => "road",
        }
    }

    fn density(self) -> Density {
        match self {
            Self::Race => Density::USUAL,
            Self::Crowd => Density(10),
            Self::Road => Density(0),
        }
    }
}

fn race_to_time(args: &BenchArgs, library: &Library) -> Result<Playthrough, Problem> {
    if let Some(path) = &args.replay {
        let playthrough = files::load_replay(path)?.playthrough(library)?;
        if playthrough.contest().race().is_none() {
            return Err(Problem::in_file(path.display(), "this is a replay of a level, but a race is needed here"));
        }
        return Ok(playthrough);
    }
    let set_up = |track: Arc<Track>| {
        let setup = Setup { laps: 1, rivals: args.rivals, ..Setup::usual(track, library)? };
        Ok(setup.with_players(args.players.into()))
    };
    let contest = Contest::new::<Problem>(&files::load_stage(&args.stage, library)?, set_up)?;
    if contest.race().is_none() {
        return Err(Problem::in_file(args.stage.display(), "this is a level, but a track is needed here"));
    }
    Ok(Playthrough::new(contest, Pilot::Autopilot))
}

fn race_of(playthrough: &Playthrough) -> &Race {
    playthrough.contest().race().expect("only races are timed")
}

/// The race up to the player's finish, with nothing drawn.
struct SimulationCost {
    length: Ticks,
    took: Duration,
}

impl SimulationCost {
    fn of(mut playthrough: Playthrough) -> Self {
        let took = timed(|| {
            while !playthrough.contest().has_finished(Seat::FIRST) && !playthrough.is_over() {
                playthrough.step(&[]);
            }
        });
        Self { length: playthrough.elapsed(), took }
    }

    fn times_real_time(&self) -> f64 {
        let seconds_taken = self.took.as_secs_f64().max(f64::EPSILON);
        (decimal(self.length.seconds()) / seconds_taken).round()
    }
}
