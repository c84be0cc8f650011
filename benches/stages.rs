//! Times a frame of every built-in stage at 640×360. The stages take turns, so that a busy machine slows them all alike.

use std::process::Command;
use std::time::{Duration, Instant};

use rasterway::raster::{DrawList, Framebuffer, Rasterizer, Size};
use rasterway::{Simulation, Stage, Viewer};

const SIZE: Size = Size { width: 640, height: 360 };
const RIVALS: u32 = 19;
/// A frame is timed every half second, for a minute of play.
const FRAMES: usize = 120;
const TICKS_A_FRAME: u32 = 60;

/// A stage in play, and the times of its frames so far.
struct TimedStage {
    id: String,
    start: Simulation,
    simulation: Simulation,
    viewer: Viewer,
    list: DrawList,
    frames: Vec<Duration>,
}

impl TimedStage {
    fn load(id: &str) -> Self {
        let stage = Stage::load(id).expect("it is listed");
        let start = Simulation::with_rivals(&stage, RIVALS).expect("the cars are built in");
        let viewer = Viewer::new(&start).expect("its art is built in");
        let list = DrawList::new(SIZE);
        Self { id: id.to_owned(), simulation: start.clone(), start, viewer, list, frames: Vec::new() }
    }

    fn time_a_frame(&mut self, rasterizer: &mut Rasterizer, frame: &mut Framebuffer) {
        if self.simulation.finished() {
            self.simulation = self.start.clone();
            self.viewer = Viewer::new(&self.start).expect("it loaded before");
        }
        for _ in 0..TICKS_A_FRAME {
            let controls = self.simulation.autopilot();
            self.simulation.step(controls);
            self.viewer.follow(&self.simulation);
        }
        // The first time brings its art back into the cache, after the other stages' turns.
        self.draw(rasterizer, frame);
        let began = Instant::now();
        self.draw(rasterizer, frame);
        self.frames.push(began.elapsed());
    }

    fn draw(&mut self, rasterizer: &mut Rasterizer, frame: &mut Framebuffer) {
        self.viewer.draw(&self.simulation, &mut self.list);
        rasterizer.draw(&self.list, frame.pixels_mut());
    }

    /// In seconds.
    fn median_frame(&mut self) -> f64 {
        let (_, median, _) = self.frames.select_nth_unstable(FRAMES / 2);
        median.as_secs_f64()
    }
}

fn listed_stages() -> Vec<TimedStage> {
    let list = Command::new(env!("CARGO_BIN_EXE_rasterway")).args(["list", "--json"]).output().expect("the game runs");
    let list: serde_json::Value = serde_json::from_slice(&list.stdout).expect("it prints JSON");
    let ids = list["stages"].as_array().into_iter().flatten().filter_map(|stage| stage["id"].as_str());
    ids.map(TimedStage::load).collect()
}

fn main() {
    let mut stages = listed_stages();
    let mut rasterizer = Rasterizer::default();
    let mut frame = Framebuffer::new(SIZE);
    for _ in 0..FRAMES {
        for stage in &mut stages {
            stage.time_a_frame(&mut rasterizer, &mut frame);
        }
    }

    let first = stages[0].id.clone();
    let usual = stages[0].median_frame();
    println!("{:<16} {:>9} {:>12}", "stage", "frame ms", format!("/ {first}"));
    for stage in &mut stages {
        let frame = stage.median_frame();
        println!("{:<16} {:>9.3} {:>12.2}", stage.id, frame * 1e3, frame / usual);
    }
}
