//! The `bench` command: times real frames of the game, spread evenly over a lap by the autopilot, or over a replay.

mod busy;
mod comparison;
mod figures;
mod frames;
mod machine;
mod schedule;
mod table;
mod trial;

use indicatif::ProgressBar;
use serde::Serialize;

use self::busy::ProcessorUse;
use self::comparison::Comparison;
use self::figures::Figures;
use self::schedule::Schedule;
use self::trial::Trial;
use super::args::{BenchArgs, BenchScene};
use super::{Failure, print};
use crate::platform::warn;
use crate::scene::race::Density;
use crate::sim::Playthrough;
use crate::sim::race::Race;
use crate::world::{Library, Problem};

/// All that is printed.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    figures: Figures,
    /// What `--compare` named.
    #[serde(skip_serializing_if = "Option::is_none")]
    saved: Option<Figures>,
    /// The setting that took turns with this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    versus: Option<Figures>,
    /// With whichever of those there is.
    #[serde(skip_serializing_if = "Option::is_none")]
    comparison: Option<Comparison>,
}

impl Report {
    fn new(figures: Figures, saved: Option<Figures>, versus: Option<Figures>) -> Self {
        let with_saved = saved.as_ref().map(|saved| Comparison::of_runs(saved, &figures));
        let with_versus = versus.as_ref().map(|versus| Comparison::of_turns(&figures, versus));
        Self { comparison: with_saved.or(with_versus), figures, saved, versus }
    }
}

pub fn bench(args: &BenchArgs, library: &Library) -> Result<(), Failure> {
    let schedule = Schedule::new(args.frames, args.repeats).map_err(Failure::Usage)?;
    let other_setting = args.other_setting().map_err(Failure::Usage)?;
    // Loaded first, so that a wrong path is found out before the benchmark and not after it.
    let saved = args.compare.as_deref().map(Figures::load).transpose()?;

    let use_before = ProcessorUse::now();
    let mut trials = vec![Trial::new(args, schedule, library)?];
    if let Some(other) = &other_setting {
        trials.push(Trial::new(other, schedule, library)?);
    }
    take_turns(&mut trials, schedule);
    let used_by_others = use_before.zip(ProcessorUse::now()).map(|(before, after)| before.by_others_until(after));
    let warning = busy::warning(trials[0].lost_share(), used_by_others);
    if let Some(warning) = &warning {
        warn(&Problem::new(warning));
    }

    let figures = |trial: &Trial| trial.figures(warning.is_some());
    print(args.format, &Report::new(figures(&trials[0]), saved, trials.get(1).map(figures)))
}

/// Each draws a frame before any draws the next, so whatever else the machine does slows them alike.
fn take_turns(trials: &mut [Trial], schedule: Schedule) {
    let progress = ProgressBar::new(schedule.frames.into());
    // This lap comes first, as it also takes the memory that the timed ones reuse.
    for frame in schedule.examined() {
        trials.iter_mut().for_each(|trial| trial.examine(frame));
    }
    for repeat in 0..schedule.repeats {
        trials.iter_mut().for_each(Trial::restart);
        for frame in schedule.frames_of(repeat) {
            trials.iter_mut().for_each(|trial| trial.time(frame));
            progress.inc(1);
        }
    }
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

fn race_of(playthrough: &Playthrough) -> &Race {
    playthrough.contest().race().expect("only races are timed")
}
