//! Whole frames of the game: golden pictures, every renderer constant, and the memory that a frame takes.

use std::path::Path;
use std::process::Command;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use rasterway::math::Ticks;
use rasterway::raster::{DrawList, Framebuffer, Rasterizer, Simd, Size};
use rasterway::road::Constants;
use rasterway::{Controls, Simulation, Stage, View, Viewer};
use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_rasterway");

/// Each golden picture, and the arguments of the `shot` that takes it.
const GOLDEN: [(&str, &str); 5] = [
    ("grid", "riviera --at 0 --size 320x240"),
    ("bend", "headland --at 14"),
    ("banner", "riviera --at 62 --laps 1 --rivals 0 --car classic --size 480x320"),
    ("isometric", "headland --at 24 --camera isometric --size 480x320"),
    ("overhead", "neon-mile --at 20 --camera overhead --size 320x240"),
];
const VIEWS: [View; 3] = [View::Chase, View::Isometric, View::Overhead];

/// A race that the autopilot drives, and the means to draw it.
struct Film {
    simulation: Simulation,
    viewer: Viewer,
    list: DrawList,
    frame: Framebuffer,
    rasterizer: Rasterizer,
}

impl Film {
    fn new(stage: &str, rivals: u32, width: u16, height: u16) -> Self {
        let simulation = Simulation::with_rivals(&Stage::load(stage).unwrap(), rivals).unwrap();
        let size = Size { width, height };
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

    fn seen_from(&mut self, view: View) -> &mut Self {
        self.viewer.set_camera(view);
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

/// A constant, and the values that must differ most: the ends of its range, or all its choices.
struct Range {
    name: String,
    group: String,
    ends: Vec<String>,
}

fn ranges() -> Vec<Range> {
    let table: Vec<Value> =
        serde_json::from_slice(&Command::new(PROGRAM).args(["constants", "--json"]).output().unwrap().stdout).unwrap();
    let range = |constant: &Value| {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let ends = match constant["values"].as_array() {
            Some(words) => words.iter().map(text).collect(),
            None => vec![text(&constant["min"]), text(&constant["max"])],
        };
        Range { name: text(&constant["name"]), group: text(&constant["group"]), ends }
    };
    table.iter().map(range).collect()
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
    // Between them they have hairpins, a crossing, tunnels, night and snow.
    let stages = [("headland", 640, 360), ("mirror-lake", 853, 361), ("neon-mile", 64, 48), ("glacier", 100, 700)];
    for (stage, width, height) in stages {
        let mut film = Film::new(stage, 3, width, height);
        for view in VIEWS.into_iter().cycle().take(36) {
            film.step(200, None).seen_from(view).rasterizer = Rasterizer::with_simd(Simd::Off).unwrap();
            let plain = film.draw().to_vec();
            assert!(!plain.contains(&u32::MAX), "a hole in {stage}, {view:?}, {:?}", film.simulation.clock());
            for simd in Simd::available() {
                film.rasterizer = Rasterizer::with_simd(simd).unwrap();
                assert!(film.draw() == plain, "{simd:?} in {stage}, {view:?}, {:?}", film.simulation.clock());
            }
        }
    }
}

#[test]
fn a_frame_from_above_does_not_depend_on_the_frames_before_it() {
    for view in [View::Isometric, View::Overhead] {
        let [mut watched, mut unwatched] = [(); 2].map(|()| Film::new("switchback", 0, 320, 240));
        for _ in 0..100 {
            watched.step(30, None).seen_from(view).draw();
        }
        assert!(watched.draw() == unwatched.step(3000, None).seen_from(view).draw(), "{view:?}");
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    for view in VIEWS {
        let mut film = Film::new("riviera", 0, 640, 360);
        let mut lap = |number: usize| {
            while film.simulation.laps() < number {
                film.step(20, None).seen_from(view).draw();
            }
        };
        lap(2);
        assert_eq!(allocation_counter::measure(|| lap(3)).count_total, 0, "{view:?}");
    }
}

#[test]
fn every_constant_changes_the_picture() {
    // Along the beach, or on from there into the barrier.
    let filmed = |constants: Constants, swerve: u32| {
        let mut film = Film::new("riviera", 0, 320, 180);
        *film.viewer.constants_mut() = constants;
        film.step(2100, None).step(swerve, Some(Controls::from_keys(true, false, true, false)));
        film
    };
    let mut stills = [0, 90].map(|swerve| filmed(Constants::default(), swerve));
    let mut redrawn = |constants: &Constants, view: View| {
        stills.each_mut().map(|still| {
            *still.viewer.constants_mut() = constants.clone();
            still.seen_from(view).draw().to_vec()
        })
    };
    let driven_again =
        |constants: &Constants, view: View| filmed(constants.clone(), 90).seen_from(view).draw().to_vec();
    for view in VIEWS {
        let usual = Constants::default();
        let frames = redrawn(&usual, view);
        assert!(
            frames == redrawn(&usual, view) && frames[1] == driven_again(&usual, view),
            "{view:?} differs by itself"
        );
    }
    for Range { name, group, ends } in ranges() {
        let [least, most] = [&ends[0], &ends[1]].map(|value| {
            let mut constants = Constants::default();
            constants.set("bend_law", if group == "classic" { "classic" } else { "perspective" }).unwrap();
            constants.set(&name, value).unwrap();
            constants
        });
        let views = match (name.as_str(), group.as_str()) {
            ("isometric_tilt", _) => &VIEWS[1..2],
            (_, "above") => &VIEWS[1..],
            _ => &VIEWS[..1],
        };
        for &view in views {
            // A few constants act only as the camera follows the car, which takes far longer to try.
            let changes = redrawn(&least, view) != redrawn(&most, view)
                || driven_again(&least, view) != driven_again(&most, view);
            assert!(changes, "{name} in {view:?}");
        }
    }
}

#[test]
fn no_mixture_of_extreme_constants_breaks_a_frame() {
    let ranges = ranges();
    // A view from above lays out its land again for each mixture, so it is tried with fewer.
    for (view, cases) in VIEWS.into_iter().zip([300, 50, 50]) {
        let film = std::cell::RefCell::new(Film::new("headland", 0, 200, 120));
        let config = ProptestConfig {
            cases,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        };
        let picks = (prop::collection::vec(0..4usize, ranges.len()), prop::option::of(any::<[bool; 3]>()));
        let outcome = TestRunner::new(config).run(&picks, |(picks, keys)| {
            let (mut film, mut constants) = (film.borrow_mut(), Constants::default());
            for (Range { name, ends, .. }, pick) in ranges.iter().zip(picks) {
                ends.get(pick).inspect(|value| constants.set(name, value).unwrap());
            }
            *film.viewer.constants_mut() = constants;
            let keys = keys.map(|[down, left, right]| Controls::from_keys(true, down, left, right));
            prop_assert!(!film.step(Ticks::PER_SECOND as u32 / 2, keys).seen_from(view).draw().contains(&u32::MAX));
            Ok(())
        });
        outcome.unwrap();
    }
}
