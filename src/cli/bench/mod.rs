//! The `bench` command: times real frames of the game, spread evenly over a lap by the autopilot, or over a replay.
//!
//! Each frame is drawn once, as in play, between a plain fill and a checksum that push it out of the nearest caches.

mod figures;
mod table;

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs};

use indicatif::{ProgressBar, ProgressIterator};

use self::figures::{Figures, Passes, Spread, percentile};
use super::args::{BenchArgs, Scene, SimdArg};
use super::{Failure, decimal, print};
use crate::math::{Digest, Fixed, Ticks};
use crate::platform::{files, threads};
use crate::raster::{DrawList, Framebuffer, Rasterizer, Simd};
use crate::scene::Art;
use crate::scene::race::{Density, RaceView};
use crate::scene::ui::{Fonts, Ui};
use crate::sim::race::{Race, Setup};
use crate::sim::{Contest, Controls, Pilot, Playthrough};
use crate::world::{Library, Problem};

/// Overdraw is slow to count, so it is counted on about this many of the frames.
const OVERDRAW_SAMPLES: u32 = 60;

/// What is measured of one frame.
struct Sample {
    draw_list: Duration,
    rasterize: Duration,
    fill: Duration,
    sprites: usize,
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

pub fn bench(args: &BenchArgs, library: &Library) -> Result<(), Failure> {
    let saved = args.compare.as_deref().map(Figures::load).transpose()?;
    let figures = Figures { saved: saved.map(Box::new), ..measure(args, library)? };
    print(args.format, &figures)
}

fn measure(args: &BenchArgs, library: &Library) -> Result<Figures, Failure> {
    let (constants, size) = (args.picture.constants(library)?, args.picture.headless_size());
    let mut rasterizers = (0..args.threads).map(|_| rasterizer(args.simd)).collect::<Result<Vec<_>, _>>()?;
    let mut run = run(args, library)?;
    let (length, simulation) = time_simulation(run.clone());

    let (scene, density) = match args.scene {
        Scene::Race => ("race", Density::USUAL),
        Scene::Crowd => ("crowd", Density(10)),
        Scene::Road => ("road", Density(0)),
    };
    let (mut art, fonts) = (Art::default(), Fonts::default());
    let mut view = RaceView::new(race(&run), density, &mut art, library)?;
    view.view = args.picture.camera.unwrap_or_default();
    art.take_unbaked().iter().for_each(|body| body.bake_all());

    let (mut list, mut frame) = (DrawList::new(size), Framebuffer::new(size));
    let (mut samples, mut overdraws, mut checksum) = (Vec::new(), Vec::new(), Digest::default());
    // The first frame is drawn twice. The first time, which is dropped, takes the memory that the rest reuse.
    for number in [0].into_iter().chain((0..args.frames).progress_with(ProgressBar::new(args.frames.into()))) {
        while !run.has_reached(Ticks((u64::from(length.0) * u64::from(number) / u64::from(args.frames)) as u32)) {
            run.tick(Controls::default());
            view.tick(race(&run), &constants);
        }
        let fill = timed(|| black_box(frame.pixels_mut()).fill(black_box(0x33_6699)));
        let draw_list = timed(|| {
            list.clear();
            view.draw(&mut list, race(&run), Fixed::ONE, &constants);
            view.draw_hud(&mut Ui::over(&mut list, &fonts), race(&run));
            list.filter(constants.tube());
        });
        let rasterize = timed(|| threads::draw(&mut rasterizers, &list, frame.pixels_mut()));
        // The fullest plane is the world's, so the backdrop and the text are not counted.
        let sprites = list.planes().iter().map(|plane| plane.sprites().len()).max().unwrap_or(0);
        samples.push(Sample { draw_list, rasterize, fill, sprites });
        if number.is_multiple_of(args.frames.div_ceil(OVERDRAW_SAMPLES)) {
            overdraws.push(list.overdraw());
        }
        checksum.add_words(frame.pixels());
    }

    let spread = |time: fn(&Sample) -> Duration| Spread::of(samples[1..].iter().map(time));
    Ok(Figures {
        stage: race(&run).track().id.clone(),
        scene: scene.into(),
        frames: args.frames,
        size: format!("{}x{}", size.width, size.height),
        processor: processor(),
        simd: rasterizers[0].simd().name().into(),
        threads: args.threads,
        sprites: percentile(samples[1..].iter().map(|sample| sample.sprites), 50),
        overdraw: decimal(percentile(overdraws.into_iter().skip(1), 50)),
        frame_ms: spread(|sample| sample.draw_list + sample.rasterize),
        fill_ms: spread(|sample| sample.fill).p50,
        passes: Passes { draw_list: spread(|sample| sample.draw_list), rasterize: spread(|sample| sample.rasterize) },
        cars: race(&run).racers().len(),
        simulation,
        checksum: checksum.to_string(),
        saved: None,
    })
}

/// The race to draw.
fn run(args: &BenchArgs, library: &Library) -> Result<Playthrough, Problem> {
    let Some(path) = &args.replay else {
        let setup = Setup::usual(Arc::new(files::load_track(&args.stage, library)?), library)?;
        let race = Race::new(Setup { laps: 1, rivals: args.rivals, ..setup });
        return Ok(Playthrough::new(Contest::Race(race), Pilot::Autopilot));
    };
    let run = files::load_replay(path)?.run(library)?;
    match run.contest() {
        Contest::Race(_) => Ok(run),
        _ => Err(Problem::in_file(path.display(), "this is a replay of a level, but a race is needed here")),
    }
}

fn race(run: &Playthrough) -> &Race {
    run.contest().race().expect("only races are timed")
}

fn rasterizer(simd: SimdArg) -> Result<Rasterizer, Problem> {
    let simd = match simd {
        SimdArg::Auto => return Ok(Rasterizer::default()),
        SimdArg::Avx2 => Simd::Avx2,
        SimdArg::Ssse3 => Simd::Ssse3,
        SimdArg::Off => Simd::Off,
    };
    Rasterizer::with_simd(simd)
        .ok_or_else(|| Problem::new(format_args!("this processor has no {}; try --simd auto", simd.name())))
}

/// The processor's name, as well as the system tells it.
fn processor() -> String {
    let about = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = about.lines().find_map(|line| Some(line.strip_prefix("model name")?.split_once(':')?.1.trim().into()));
    model.or_else(|| env::var("PROCESSOR_IDENTIFIER").ok()).unwrap_or_else(|| env::consts::ARCH.into())
}

/// Plays a run up to the player's finish. Returns its length, and how many times faster than real time it went.
fn time_simulation(mut run: Playthrough) -> (Ticks, f64) {
    let took = timed(|| {
        while !run.contest().finished() && !run.is_over() {
            run.tick(Controls::default());
        }
    });
    (run.elapsed(), (decimal(run.elapsed().seconds()) / took.as_secs_f64().max(f64::EPSILON)).round())
}
