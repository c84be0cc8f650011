//! One setting under test: its race, what has been measured of it so far, and the figures that come of that.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use super::figures::{Conditions, Figures, ListPass, MEDIAN, Passes, Times, percentile};
use super::frames::{FrameCost, FrameDetail, FrameTimer};
use super::schedule::Schedule;
use super::{busy, machine, race_of};
use crate::cli::args::BenchArgs;
use crate::cli::{Failure, decimal};
use crate::constants::{CONSTANTS, Constants};
use crate::math::{Digest, Ticks};
use crate::platform::clock::timed;
use crate::platform::files;
use crate::raster::PassTimes;
use crate::scene::PASSES;
use crate::sim::race::Setup;
use crate::sim::{Contest, Pilot, Playthrough, Seat};
use crate::world::{Library, Problem, Track};

pub struct Trial {
    conditions: Conditions,
    schedule: Schedule,
    simulation: SimulationCost,
    timer: FrameTimer,
    /// By the number of the frame.
    costs: Vec<FrameCost>,
    details: Vec<FrameDetail>,
}

impl Trial {
    pub fn new(args: &BenchArgs, schedule: Schedule, library: &Library) -> Result<Self, Failure> {
        let constants = args.picture.constants(library)?;
        let preset = args.picture.preset.as_ref().map(|name| files::load_preset(name, library)).transpose()?;
        let rasterizers = machine::rasterizers(args.simd, args.threads)?;
        let playthrough = race_to_time(args, library)?;
        let race = race_of(&playthrough);
        let size = args.picture.headless_size();
        let conditions = Conditions {
            stage: race.track().id.clone(),
            replay: args.replay.as_deref().map(files::id_of),
            scene: args.scene.name().into(),
            frames: schedule.frames,
            repeats: schedule.repeats,
            size: format!("{}x{}", size.width, size.height),
            cars: race.entrants().len(),
            players: race.setup().players.len(),
            camera: Some(format!("{:?}", args.picture.camera.unwrap_or_default()).to_lowercase()),
            preset: Some(preset.map_or("none".into(), |preset| preset.id)),
            palette: palette_of(&constants),
            constants: Some(values_of(&constants)),
            version: Some(env!("CARGO_PKG_VERSION").into()),
            build: Some(if cfg!(debug_assertions) { "debug" } else { "release" }.into()),
            processor: machine::processor(),
            simd: rasterizers[0].simd().name().into(),
            threads: args.threads,
        };
        Ok(Self {
            conditions,
            schedule,
            simulation: SimulationCost::of(playthrough.clone()),
            timer: FrameTimer::new(playthrough, args, constants, rasterizers, library)?,
            costs: vec![FrameCost::default(); schedule.frames as usize],
            details: Vec::new(),
        })
    }

    pub fn restart(&mut self) {
        self.timer.restart();
    }

    pub fn time(&mut self, frame: u32) {
        // The frame before is another repeat's. Drawing it leaves the caches as one lap of all the frames would.
        if self.schedule.repeats > 1 && frame > 0 {
            self.play_to(frame - 1);
            self.timer.time_frame();
        }
        self.play_to(frame);
        self.costs[frame as usize] = self.timer.time_frame();
    }

    pub fn examine(&mut self, frame: u32) {
        self.play_to(frame);
        self.details.push(self.timer.examine_frame());
    }

    fn play_to(&mut self, frame: u32) {
        let moment = self.schedule.moment(frame, self.simulation.length);
        self.timer.play_until(moment);
    }

    /// The share of its time that went to interruptions.
    pub fn lost_share(&self) -> f64 {
        busy::lost_share(self.costs.iter().map(|cost| cost.steady_work))
    }

    pub fn figures(&self, busy: bool) -> Figures {
        let draw_list = self.times(|cost| cost.draw_list);
        Figures {
            conditions: self.conditions.clone(),
            sprites: percentile(self.costs.iter().map(|cost| cost.sprites), MEDIAN),
            overdraw: decimal(percentile(self.details.iter().map(|detail| detail.overdraw), MEDIAN)),
            frame_ms: self.times(|cost| cost.draw_list + cost.rasterize),
            fill_ms: self.times(|cost| cost.fill).p50,
            list_passes: self.list_passes(draw_list.p50),
            passes: Passes { draw_list, rasterize: self.times(|cost| cost.rasterize) },
            simulation: self.simulation.times_real_time(),
            checksum: self.checksum().to_string(),
            busy,
        }
    }

    fn times(&self, time_of: fn(&FrameCost) -> Duration) -> Times {
        let of_repeat = |repeat| self.schedule.frames_of(repeat).map(|frame| time_of(&self.costs[frame as usize]));
        let repeats: Vec<Vec<Duration>> =
            (0..self.schedule.repeats).map(|repeat| of_repeat(repeat).collect()).collect();
        Times::of(&repeats)
    }

    /// Shares out the list's time as the examined frames did, leaving out those that were interrupted.
    fn list_passes(&self, list_ms: f64) -> Vec<ListPass> {
        let all = self.details.iter().map(|detail| detail.passes);
        let slowest = percentile(all.clone().map(|times| times.total()), MEDIAN) * busy::INTERRUPTED_FROM;
        let steady: Vec<PassTimes> = all.filter(|times| times.total() <= slowest).collect();
        let total: Duration = steady.iter().map(PassTimes::total).sum();
        let share_of = |pass| {
            let spent: Duration = steady.iter().map(|times| times.of(pass)).sum();
            spent.as_secs_f64() / total.as_secs_f64().max(f64::EPSILON)
        };
        PASSES.into_iter().map(|(pass, name)| ListPass::new(name, share_of(pass), list_ms)).collect()
    }

    /// The first frame counts twice, as it does in saved results, whose checksums are compared with this.
    fn checksum(&self) -> Digest {
        let mut checksum = Digest::default();
        for cost in self.costs[..1].iter().chain(&self.costs) {
            checksum.add(cost.pixels);
        }
        checksum
    }
}

fn palette_of(constants: &Constants) -> Option<String> {
    let swatches = constants.machine.palette.as_ref()?;
    let mut digest = Digest::default();
    for swatch in swatches.iter() {
        digest.add_counts([swatch.colour.packed(), swatch.stands_for.packed()]);
    }
    Some(format!("{} colours ({digest})", swatches.len()))
}

/// Every constant by its name, as a number or a word.
pub fn values_of(constants: &Constants) -> serde_json::Map<String, Value> {
    let entries = CONSTANTS.iter().map(|constant| {
        let text = constant.show(constant.get(constants)).to_string();
        (constant.name.to_owned(), text.parse().map_or(Value::String(text), Value::Number))
    });
    entries.collect()
}

fn race_to_time(args: &BenchArgs, library: &Library) -> Result<Playthrough, Problem> {
    if let Some(path) = &args.replay {
        let playthrough = files::load_named_replay(path, library)?.playthrough(library)?;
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
