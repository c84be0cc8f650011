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

struct Entrant {
    id: String,
    start: Simulation,
    simulation: Simulation,
    viewer: Viewer,
    list: DrawList,
    frames: Vec<Duration>,
}

impl Entrant {
    fn load(id: &str) -> Self {
        let stage = Stage::load(id).expect("it is listed");
        let start = Simulation::with_rivals(&stage, RIVALS).expect("the cars are built in");
        let (viewer, list) = (Viewer::new(&start).expect("its art is built in"), DrawList::new(SIZE));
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
        let [_, took] = [(); 2].map(|()| {
            let began = Instant::now();
            self.viewer.draw(&self.simulation, &mut self.list);
            rasterizer.draw(&self.list, frame.pixels_mut());
            began.elapsed()
        });
        self.frames.push(took);
    }

    fn median_frame(&mut self) -> f64 {
        self.frames.select_nth_unstable(FRAMES / 2).1.as_secs_f64()
    }
}

fn main() {
    let list = Command::new(env!("CARGO_BIN_EXE_rasterway")).args(["list", "--json"]).output().expect("the game runs");
    let list: serde_json::Value = serde_json::from_slice(&list.stdout).expect("it prints JSON");
    let ids = list["stages"].as_array().into_iter().flatten().filter_map(|stage| stage["id"].as_str());
    let mut entrants: Vec<Entrant> = ids.map(Entrant::load).collect();
    let (mut rasterizer, mut frame) = (Rasterizer::default(), Framebuffer::new(SIZE));
    for _ in 0..FRAMES {
        entrants.iter_mut().for_each(|entrant| entrant.time_a_frame(&mut rasterizer, &mut frame));
    }

    let (first, usual) = (entrants[0].id.clone(), entrants[0].median_frame());
    println!("{:<16} {:>9} {:>12}", "stage", "frame ms", format!("/ {first}"));
    for entrant in &mut entrants {
        let frame = entrant.median_frame();
        println!("{:<16} {:>9.3} {:>12.2}", entrant.id, frame * 1e3, frame / usual);
    }
}
