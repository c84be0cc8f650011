//! The `listen` command: a tune on its own, through the speaker or into a WAV.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::args::ListenArgs;
use super::output::{self, OutputKind, Outputs};
use super::wav::WavFile;
use super::{Failure, complain};
use crate::audio::Soundscape;
use crate::math::Ticks;
use crate::platform::{Speaker, files};
use crate::world::{Kind, Library, Problem, Tune, printable};

/// After its time a tune fades out, as it does in the game, and is silent within this.
const FADE: Ticks = Ticks(48);
/// The file of a tune that is playing is read this often.
const READING_INTERVAL: Duration = Duration::from_millis(200);

pub fn listen(args: &ListenArgs, library: &Library) -> Result<(), Failure> {
    let tune = Arc::new(load(&args.tune, library).map_err(report)?);
    writeln!(io::stdout(), "{}: {tune}", printable(&args.tune.to_string_lossy()))?;
    match &args.wav {
        Some(path) => save(tune, args, path)?,
        None => play(tune, args, library),
    }
    Ok(())
}

fn load(name: &Path, library: &Library) -> Result<Tune, Vec<Problem>> {
    let (id, source) = files::read_named(Kind::Tune, name, library).map_err(|problem| vec![problem])?;
    Tune::diagnose(&id, &source)
}

/// Tells of all the problems but the last, which ends the command.
fn report(mut problems: Vec<Problem>) -> Problem {
    let last = problems.pop().expect("what does not load has a problem");
    problems.iter().for_each(complain);
    last
}

/// Once through, unless the options say otherwise.
fn time_to_play(tune: &Tune, args: &ListenArgs) -> Ticks {
    args.seconds.unwrap_or(Ticks::from_seconds(tune.seconds(tune.repeat.end)))
}

fn duration(ticks: Ticks) -> Duration {
    Duration::from_secs(ticks.0.into()) / Ticks::PER_SECOND as u32
}

fn only(tune: &Arc<Tune>) -> Soundscape {
    Soundscape { tune: Some(tune.clone()), ..Soundscape::default() }
}

fn save(tune: Arc<Tune>, args: &ListenArgs, path: &Path) -> Result<(), Problem> {
    let mut wav = WavFile::start(Outputs::sparing(vec![args.tune.clone()]).open(path, OutputKind::Wav)?)?;
    wav.mixer.set(&only(&tune));
    (0..time_to_play(&tune, args).0).try_for_each(|_| wav.add_tick())?;
    wav.mixer.set(&Soundscape::default());
    (0..FADE.0).try_for_each(|_| wav.add_tick())?;
    output::finish(&[wav.end()?])
}

/// Starts again whenever the tune's file has new notes. A broken file is told of once, and the last good one plays on.
fn play(mut tune: Arc<Tune>, args: &ListenArgs, library: &Library) {
    writeln!(io::stderr(), "It starts again whenever its file is saved. Ctrl-C stops it.").ok();
    let mut speaker = Speaker::open();
    let mut started = Instant::now();
    let mut told = Vec::new();
    while started.elapsed() < duration(time_to_play(&tune, args)) {
        speaker.set(&only(&tune));
        thread::sleep(READING_INTERVAL);
        match load(&args.tune, library) {
            Ok(latest) => {
                told.clear();
                if latest != *tune {
                    writeln!(io::stderr(), "now {latest}").ok();
                    tune = Arc::new(latest);
                    started = Instant::now();
                }
            }
            Err(problems) if problems != told => {
                problems.iter().for_each(complain);
                told = problems;
            }
            Err(_) => {}
        }
    }
    speaker.set(&Soundscape::default());
    thread::sleep(duration(FADE));
}
