//! Whole frames of the game: they have no holes, depend on nothing but the moment, and take no memory.

mod constants;
mod film;
mod golden;

use film::Film;
use rasterway::View;
use rasterway::raster::{Rasterizer, Simd, Size};

const PROGRAM: &str = env!("CARGO_BIN_EXE_rasterway");
const VIEWS: [View; 4] = [View::Chase, View::Bumper, View::Isometric, View::Overhead];

#[test]
fn real_frames_are_whole_and_the_same_on_every_path() {
    // Between them they have hairpins, a crossing, tunnels, night and snow.
    let stages = [("headland", 640, 360), ("mirror-lake", 853, 361), ("neon-mile", 64, 48), ("glacier", 100, 700)];
    for (stage, width, height) in stages {
        let mut film = Film::new(stage, 3, Size { width, height });
        for view in VIEWS.into_iter().cycle().take(36) {
            film.drive(200);
            let moment = format!("{stage}, {view:?}, {:?}", film.simulation.clock());

            film.rasterizer = Rasterizer::with_simd(Simd::Off).unwrap();
            let plain = film.draw(view).to_vec();
            assert!(!plain.contains(&Film::HOLE), "a hole in {moment}");

            for simd in Simd::available() {
                film.rasterizer = Rasterizer::with_simd(simd).unwrap();
                assert!(film.draw(view) == plain, "{simd:?} in {moment}");
            }
        }
    }
}

#[test]
fn a_frame_from_above_does_not_depend_on_the_frames_before_it() {
    let size = Size { width: 320, height: 240 };
    for view in [View::Isometric, View::Overhead] {
        let mut watched = Film::new("switchback", 0, size);
        for _ in 0..100 {
            watched.drive(30);
            watched.draw(view);
        }
        let mut unwatched = Film::new("switchback", 0, size);
        unwatched.drive(3000);
        assert!(watched.draw(view) == unwatched.draw(view), "{view:?}");
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    for view in VIEWS {
        let mut film = Film::new("riviera", 0, Size { width: 640, height: 360 });
        let mut finish_lap = |number: usize| {
            while film.simulation.laps() < number {
                film.drive(20);
                film.draw(view);
            }
        };
        finish_lap(2);
        let allocations = allocation_counter::measure(|| finish_lap(3));
        assert_eq!(allocations.count_total, 0, "{view:?}");
    }
}
