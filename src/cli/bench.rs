//! The `bench` command: times real frames of the game, spread evenly over a lap by the autopilot.

use std::fmt;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressIterator};
use serde::Serialize;

use super::args::{BenchArgs, Scene, SimdArg};
use super::{Failure, decimal, print};
use crate::math::{Digest, Fixed, Ticks};
use crate::platform::threads;
use crate::raster::{DrawList, Framebuffer, Rasterizer, Simd};
use crate::scene::Art;
use crate::scene::race::{Density, RaceView};
use crate::scene::ui::{Fonts, Ui};
use crate::sim::race::{Race, Setup};
use crate::world::{Kind, Library, Problem};

/// Overdraw is slow to count, so it is counted on about this many of the frames.
const OVERDRAW_SAMPLES: u32 = 60;

#[derive(Serialize)]
struct Figures {
    frames: u32,
    size: String,
    simd: &'static str,
    threads: u32,
    sprites: usize,
    overdraw: f64,
    frame_ms: Spread,
    fill_ms: f64,
    passes: Passes,
    /// How many times faster than real time the simulation runs alone.
    simulation: f64,
    checksum: String,
}

#[derive(Serialize)]
struct Passes {
    draw_list: Spread,
    rasterize: Spread,
}

/// Milliseconds.
#[derive(Serialize)]
struct Spread {
    p50: f64,
    p99: f64,
}

/// What is measured of one frame.
struct Sample {
    draw_list: Duration,
    rasterize: Duration,
    fill: Duration,
    sprites: usize,
}

/// The value that `percent` of `values` are at or below.
fn percentile<T: Ord + Copy>(values: impl Iterator<Item = T>, percent: usize) -> T {
    let mut values: Vec<T> = values.collect();
    let rank = (values.len() * percent).div_ceil(100) - 1;
    *values.select_nth_unstable(rank).1
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

pub fn bench(args: &BenchArgs, library: &Library) -> Result<(), Failure> {
    let (constants, size) = (args.picture.constants()?, args.picture.headless_size());
    let mut rasterizers = (0..args.threads).map(|_| rasterizer(args.simd)).collect::<Result<Vec<_>, _>>()?;
    let track = Arc::new(library.track(library.ids(Kind::Track)[0])?);
    let mut run = Race::new(Setup { laps: 1, ..Setup::usual(track, library)? });
    let (lap, simulation) = time_simulation(run.clone());

    let density = match args.scene {
        Scene::Race => Density::USUAL,
        Scene::Crowd => Density(10),
        Scene::Road => Density(0),
    };
    let (mut art, fonts) = (Art::default(), Fonts::default());
    let mut view = RaceView::new(&run, density, &mut art, library)?;
    art.take_unbaked().iter().for_each(|body| body.bake_all());

    let (mut list, mut frame) = (DrawList::new(size), Framebuffer::new(size));
    let (mut samples, mut overdraws, mut checksum) = (Vec::new(), Vec::new(), Digest::default());
    for number in (0..args.frames).progress_with(ProgressBar::new(args.frames.into())) {
        while run.clock() <= Ticks((u64::from(lap.0) * u64::from(number) / u64::from(args.frames)) as u32) {
            let controls = run.autopilot();
            run.step(controls);
            view.tick(&run, &constants);
        }
        let fill = timed(|| black_box(frame.pixels_mut()).fill(black_box(0x33_6699)));
        let draw_list = timed(|| {
            list.clear();
            view.draw(&mut list, &run, Fixed::ONE, &constants);
            view.draw_hud(&mut Ui::over(&mut list, &fonts), &run);
        });
        let rasterize = timed(|| threads::draw(&mut rasterizers, &list, frame.pixels_mut()));
        samples.push(Sample {
            draw_list,
            rasterize,
            fill,
            sprites: list.planes()[RaceView::WORLD_PLANE].sprites().len(),
        });
        if number.is_multiple_of(args.frames.div_ceil(OVERDRAW_SAMPLES)) {
            overdraws.push(list.overdraw());
        }
        checksum.add_words(frame.pixels());
    }

    let spread = |time: fn(&Sample) -> Duration| {
        let [p50, p99] = [50, 99].map(|percent| percentile(samples.iter().map(time), percent).as_nanos() as f64 / 1e6);
        Spread { p50, p99 }
    };
    let figures = Figures {
        frames: args.frames,
        size: format!("{}x{}", size.width, size.height),
        simd: rasterizers[0].simd().name(),
        threads: args.threads,
        sprites: percentile(samples.iter().map(|sample| sample.sprites), 50),
        overdraw: decimal(percentile(overdraws.into_iter(), 50)),
        frame_ms: spread(|sample| sample.draw_list + sample.rasterize),
        fill_ms: spread(|sample| sample.fill).p50,
        passes: Passes { draw_list: spread(|sample| sample.draw_list), rasterize: spread(|sample| sample.rasterize) },
        simulation,
        checksum: checksum.to_string(),
    };
    print(args.format, &figures)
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

/// Plays a run to its end. Returns the player's time, and how many times faster than real time it went.
fn time_simulation(mut run: Race) -> (Ticks, f64) {
    let took = timed(|| {
        while !run.player().finished() {
            let controls = run.autopilot();
            run.step(controls);
        }
    });
    (run.clock(), (decimal(run.clock().seconds()) / took.as_secs_f64()).round())
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { frames, size, simd, threads, sprites, overdraw, frame_ms, fill_ms, passes, simulation, checksum } =
            self;
        writeln!(
            f,
            "{frames} frames at {size}; {sprites} sprites, overdraw {overdraw:.2}; SIMD {simd}, threads {threads}\n"
        )?;
        writeln!(f, "{:<14}{:>9}{:>9}", "ms", "median", "99%")?;
        for (name, spread) in
            [("frame", frame_ms), ("  draw list", &passes.draw_list), ("  rasterize", &passes.rasterize)]
        {
            writeln!(f, "{name:<14}{:>9.3}{:>9.3}", spread.p50, spread.p99)?;
        }
        writeln!(f, "{:<14}{fill_ms:>9.3}\n", "plain fill")?;
        writeln!(f, "{:.0} frames a second; a frame costs {:.1} fills", 1000.0 / frame_ms.p50, frame_ms.p50 / fill_ms)?;
        writeln!(f, "the simulation alone runs at {simulation} times real time\nchecksum of the pixels {checksum}")
    }
}
