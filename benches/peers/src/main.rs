//! Times Rasterway's rasterizer against pixman, SDL2 and tiny-skia on the game's own draw lists.
//!
//! The contenders take turns on each frame, in one process and on one thread, so a busy machine slows them all
//! alike. Each draws the frame twice and the second is timed. The lead is given for rasterizing, and for the whole frame
//! with the building of its list. docs/benchmarks.md gives the method in full.

mod commands;
mod picture;
mod pixman;
mod report;
mod sdl;
mod skia;
mod sorting;

use std::error::Error;
use std::hint::black_box;
use std::time::Duration;

use clap::{Parser, value_parser};
use cpu_time::ThreadTime;
use rasterway::raster::{DrawList, Framebuffer, Rasterizer, Simd, Size};
use rasterway::{Simulation, Stage, Viewer};

use self::commands::{Command, Translator};
use self::report::{Contender, FrameTime, ListTime, Report};
use self::sorting::Sorter;

const RIVALS: u32 = 19;
/// At 60 frames a second.
const TICKS_A_FRAME: u32 = 2;
/// The colour of the plain fill that all are measured beside.
const FILL: u32 = 0x33_6699;

/// Draws commands on a frame, and returns the time that the drawing alone took.
type DrawCommands = fn(&[Command], &mut Framebuffer) -> Result<Duration, Box<dyn Error>>;

struct Peer {
    name: &'static str,
    draw: DrawCommands,
}

const PEERS: [Peer; 3] = [
    Peer { name: "pixman", draw: pixman::draw },
    Peer { name: "SDL2", draw: sdl::draw },
    Peer { name: "tiny-skia", draw: skia::draw },
];

/// Times Rasterway's rasterizer against pixman, SDL2 and tiny-skia on the game's own draw lists.
#[derive(Parser)]
struct Args {
    /// The id of a track, or the path of its file
    #[arg(default_value = "riviera")]
    stage: std::path::PathBuf,
    /// The heights of the 16:9 frames to draw
    #[arg(long, value_name = "ROWS", value_delimiter = ',', default_value = "360,720,1080")]
    #[arg(value_parser = value_parser!(u16).range(48..=4320))]
    heights: Vec<u16>,
    /// How many frames to time at each size, spread evenly over a lap
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    frames: u32,
}

fn main() -> std::process::ExitCode {
    let args = Args::parse();
    for height in args.heights {
        let size = Size { width: (u32::from(height) * 16 / 9) as u16, height };
        match contest(&args.stage, size, args.frames) {
            Ok(report) => println!("{report}"),
            Err(error) => {
                eprintln!("error: {error}");
                return std::process::ExitCode::FAILURE;
            }
        }
    }
    std::process::ExitCode::SUCCESS
}

fn contest(stage: &std::path::Path, size: Size, frames: u32) -> Result<Report, Box<dyn Error>> {
    let mut rasterizers: Vec<_> = Simd::available().filter_map(Rasterizer::with_simd).collect();
    let mut ours: Vec<_> =
        Simd::available().map(|simd| Contender::new(format!("Rasterway, {}", simd.name()))).collect();
    let mut peers = PEERS.map(|peer| Contender::new(peer.name.into()));
    let mut report = Report::new(size);
    let mut translator = Translator::default();
    let mut sorter = Sorter::new(size);
    let mut reference = Framebuffer::new(size);
    let mut frame = Framebuffer::new(size);

    each_frame(&Stage::load(stage)?, size, frames, |list, building| {
        let list_time = ListTime { building, sorting: sorter.time(list) };
        let fill = time_second(|| black_box(reference.pixels_mut()).fill(black_box(FILL)));
        report.add_frame(list, list_time, fill);
        rasterizers[0].draw(list, reference.pixels_mut());
        for (rasterizer, contender) in rasterizers.iter_mut().zip(&mut ours) {
            frame.pixels_mut().fill(0);
            let time = time_second(|| rasterizer.draw(list, frame.pixels_mut()));
            contender.add(FrameTime::ours(time, list_time), &frame, &reference);
        }
        let commands = translator.translate(list);
        for (peer, contender) in PEERS.iter().zip(&mut peers) {
            frame.pixels_mut().fill(0);
            let time = (peer.draw)(&commands, &mut frame)?;
            contender.add(FrameTime::of_a_peer(time, list_time), &frame, &reference);
        }
        Ok(())
    })?;
    report.ours = ours;
    report.peers = peers.into();
    Ok(report)
}

/// Visits the draw lists of `frames` moments, spread evenly over the autopilot's first lap of a race, each with the
/// time that it took to build.
fn each_frame(
    stage: &Stage,
    size: Size,
    frames: u32,
    mut visit: impl FnMut(&DrawList, Duration) -> Result<(), Box<dyn Error>>,
) -> Result<(), Box<dyn Error>> {
    let mut simulation = Simulation::with_rivals(stage, RIVALS)?;
    let lap = ticks_of_a_lap(simulation.clone())?;
    let mut viewer = Viewer::new(&simulation)?;
    let mut list = DrawList::new(size);
    for frame in 0..u64::from(frames) {
        while u64::from(simulation.clock().0) * u64::from(frames) <= lap * frame {
            play_a_tick(&mut simulation, &mut viewer);
        }
        // The frame before warms the caches. The same one would also let the viewer reuse more than it can in play.
        viewer.draw(&simulation, &mut list);
        for _ in 0..TICKS_A_FRAME {
            play_a_tick(&mut simulation, &mut viewer);
        }
        let building = timed(|| viewer.draw(&simulation, &mut list));
        visit(&list, building)?;
    }
    Ok(())
}

fn play_a_tick(simulation: &mut Simulation, viewer: &mut Viewer) {
    let controls = simulation.autopilot();
    simulation.step(controls);
    viewer.follow(simulation);
}

fn ticks_of_a_lap(mut simulation: Simulation) -> Result<u64, &'static str> {
    const AN_HOUR: u32 = 120 * 60 * 60;
    while simulation.laps() == 0 {
        if simulation.clock().0 > AN_HOUR {
            return Err("the autopilot cannot lap this track");
        }
        let controls = simulation.autopilot();
        simulation.step(controls);
    }
    Ok(simulation.clock().0.into())
}

/// Does `work` twice and times the second, so that every contender starts with warm caches.
fn time_second(mut work: impl FnMut()) -> Duration {
    work();
    timed(work)
}

/// The time is the processor's, so long work is not charged for being interrupted more often.
fn timed(work: impl FnOnce()) -> Duration {
    let start = ThreadTime::now();
    work();
    start.elapsed()
}
