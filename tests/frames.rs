//! Whole frames of the game: golden pictures, every renderer constant, and the memory that a frame takes.

use std::path::Path;
use std::process::Command;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use rasterway::math::Ticks;
use rasterway::raster::{DrawList, Framebuffer, Rasterizer, Simd, Size};
use rasterway::road::Constants;
use rasterway::{Controls, Simulation, Stage, Viewer};
use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_rasterway");

/// Each golden picture, and the arguments of the `shot` that takes it.
const GOLDEN: [(&str, &str); 3] = [
    ("grid", "riviera --at 0 --size 320x240"),
    ("bend", "headland --at 14"),
    ("banner", "riviera --at 62 --laps 1 --rivals 0 --car classic --size 480x320"),
];

/// A race that the autopilot drives, and the means to draw it.
struct Film {
    simulation: Simulation,
    viewer: Viewer,
    list: DrawList,
    frame: Framebuffer,
    rasterizer: Rasterizer,
}

impl Film {
    fn new(stage: &str, width: u16, height: u16) -> Self {
        let (simulation, size) = (Simulation::new(&Stage::load(stage).unwrap()).unwrap(), Size { width, height });
        let viewer = Viewer::new(&simulation).unwrap();
        Self {
            simulation,
            viewer,
            list: DrawList::new(size),
            frame: Framebuffer::new(size),
            rasterizer: Rasterizer::default(),
        }
    }

    fn step(&mut self, ticks: u32, keys: Option<Controls>) -> &mut Self {
        for _ in 0..ticks {
            let controls = keys.unwrap_or_else(|| self.simulation.autopilot());
            self.simulation.step(controls);
            self.viewer.follow(&self.simulation);
        }
        self
    }

    /// Draws over a colour that no frame can hold, so that a pixel which is left out shows.
    fn draw(&mut self) -> &[u32] {
        self.frame.pixels_mut().fill(u32::MAX);
        self.viewer.draw(&self.simulation, &mut self.list);
        self.rasterizer.draw(&self.list, self.frame.pixels_mut());
        self.frame.pixels()
    }
}

/// The name, least and most of each constant that is a number.
fn ranges() -> Vec<(String, [String; 2])> {
    let table: Vec<Value> =
        serde_json::from_slice(&Command::new(PROGRAM).args(["constants", "--json"]).output().unwrap().stdout).unwrap();
    let numbers = table.iter().filter(|constant| constant["min"].is_number());
    numbers
        .map(|constant| {
            (constant["name"].as_str().unwrap().to_owned(), ["min", "max"].map(|end| constant[end].to_string()))
        })
        .collect()
}

#[test]
fn golden_frames_are_unchanged() {
    let (folder, scratch) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden"), Path::new(env!("CARGO_TARGET_TMPDIR")));
    for (name, arguments) in GOLDEN {
        let (golden, taken) = (folder.join(name).with_extension("png"), scratch.join(name).with_extension("png"));
        assert!(
            Command::new(PROGRAM)
                .arg("shot")
                .args(arguments.split(' '))
                .arg("--out")
                .arg(&taken)
                .status()
                .unwrap()
                .success()
        );
        if std::env::var_os("RENEW_GOLDEN").is_some() {
            std::fs::copy(&taken, &golden).unwrap();
        }
        let same = image::open(&golden).unwrap() == image::open(&taken).unwrap();
        assert!(same, "look at {}; if it is right, run RENEW_GOLDEN=1 cargo test --test frames", taken.display());
    }
}

#[test]
fn real_frames_are_whole_and_the_same_on_every_path() {
    for (width, height) in [(640, 360), (853, 361), (64, 48), (100, 700)] {
        let mut film = Film::new("headland", width, height);
        for _ in 0..12 {
            film.step(600, None).rasterizer = Rasterizer::with_simd(Simd::Off).unwrap();
            let plain = film.draw().to_vec();
            assert!(!plain.contains(&u32::MAX), "a hole at {width}x{height}, {:?}", film.simulation.clock());
            for simd in Simd::available() {
                film.rasterizer = Rasterizer::with_simd(simd).unwrap();
                assert!(film.draw() == plain, "{simd:?} at {width}x{height}, {:?}", film.simulation.clock());
            }
        }
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let mut film = Film::new("riviera", 640, 360);
    let mut lap = |number: usize| {
        while film.simulation.laps() < number {
            film.step(20, None).draw();
        }
    };
    lap(2);
    assert_eq!(allocation_counter::measure(|| lap(3)).count_total, 0);
}

#[test]
fn every_constant_changes_the_picture() {
    let mut film = Film::new("riviera", 320, 180);
    let start = film.step(900, None).simulation.clone();
    // Along the beach, and then off it into the barrier.
    let mut frames = |constants: Constants| {
        (film.simulation, *film.viewer.constants_mut()) = (start.clone(), constants);
        let swerve = Some(Controls::from_keys(true, false, true, false));
        [film.step(1200, None).draw().to_vec(), film.step(90, swerve).draw().to_vec()]
    };
    for (name, ends) in ranges() {
        let [least, most] = ends.map(|value| {
            let mut constants = Constants::default();
            constants.set(&name, &value).unwrap();
            frames(constants)
        });
        assert!(least != most, "{name}");
    }
    assert!(frames(Constants::default()) == frames(Constants::default()), "the frames differ by themselves");
}

#[test]
fn no_mixture_of_extreme_constants_breaks_a_frame() {
    let ranges = ranges();
    let film = std::cell::RefCell::new(Film::new("headland", 200, 120));
    let config = ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let picks = (prop::collection::vec(0..3usize, ranges.len()), prop::option::of(any::<[bool; 3]>()));
    let outcome = TestRunner::new(config).run(&picks, |(picks, keys)| {
        let (mut film, mut constants) = (film.borrow_mut(), Constants::default());
        for ((name, ends), pick) in ranges.iter().zip(picks) {
            ends.get(pick).inspect(|value| constants.set(name, value).unwrap());
        }
        *film.viewer.constants_mut() = constants;
        let keys = keys.map(|[down, left, right]| Controls::from_keys(true, down, left, right));
        prop_assert!(!film.step(Ticks::PER_SECOND as u32 / 2, keys).draw().contains(&u32::MAX));
        Ok(())
    });
    outcome.unwrap();
}
