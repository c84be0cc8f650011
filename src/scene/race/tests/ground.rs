//! How the ground streams past: its bands, its grain and its repairs.

use std::ops::Range;

use super::{SIZE, TestDrive, rasterize};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Rgb, Size};
use crate::road::{Camera, Constants, Look, Road, Roadside, Station};
use crate::scene::Art;
use crate::scene::race::chase::ChaseFrame;
use crate::scene::race::{Moment, grain};
use crate::sim::{Controls, Seat};
use crate::world::track::samples;
use crate::world::{Kind, Library};

const LOOKS: [&str; 3] = ["cross_bands", "grain", "road_repairs"];
/// Metres that a car covers in a sixtieth of a second, at 223 km/h.
const FRAME: Fixed = fx!(1.03);
/// Rows and columns that see nothing but the tarmac of a [`straight`], out to 14 m from the eye.
const NEAR_ROWS: Range<usize> = 125..180;
const MIDDLE_COLUMNS: Range<usize> = 70..250;

/// A car at 200 km/h or more, on a level straight that is 14 m wide.
fn straight(art: &mut Art, theme: &str, weather: &str) -> TestDrive {
    let corners = [(0, 0), (300, 0), (600, 0), (900, 0), (1200, 0), (1200, 400), (-600, 400), (-600, 0), (-300, 0)];
    let points: String = corners.iter().map(|(x, y)| format!("{{ x = {x}, y = {y} }},\n")).collect();
    let text = format!("theme = {theme:?}\nweather = {weather:?}\nwidth = 14\npoints = [\n{points}]");
    let mut drive = TestDrive::on(samples::parse(&text).unwrap(), art);
    while drive.race.entrant(Seat::FIRST).vehicle.car.speed < fx!(56) {
        assert!(drive.along() < 900, "the car should be at speed by now");
        drive.race.step(&[Controls { throttle: u8::MAX, ..Controls::default() }]);
    }
    drive
}

fn level_road(size: Size, along: Fixed, constants: &Constants) -> Road {
    let level = |metres: i32| Station { depth: Fixed::int(metres), curvature: Fixed::ZERO, height: Fixed::ZERO };
    let mut camera = Camera::new(size, constants);
    camera.along = along;
    let mut road = Road::default();
    road.project(&camera, constants, (0..).map(level));
    road
}

fn paint(list: &mut DrawList, road: &Road, look: &Look) {
    let side = Roadside { edge: fx!(7), wall: fx!(10), verge: look.tarmac, ground: look.tarmac, shore: None };
    road.paint(list, look, |_| [side; 2]);
}

/// The ground alone, from an eye `along` metres past the line.
fn ground(drive: &TestDrive, along: Fixed) -> Vec<u32> {
    let road = level_road(SIZE, along, &drive.constants);
    let world = &drive.view.scene.world;
    let moment = Moment::latest(&drive.race, Seat::FIRST, &drive.constants);
    let mut list = DrawList::new(SIZE);
    paint(&mut list, &road, &world.art.look);
    grain::draw(&mut list, &ChaseFrame { road: &road, world, moment });
    rasterize(&list)
}

fn green(pixel: u32) -> i32 {
    Rgb::new(pixel).channels()[1].into()
}

/// The share of the near tarmac whose green changes by 6 levels or more from one frame to the next, over 24 m.
fn share_that_changes(drive: &TestDrive) -> f64 {
    let frames: Vec<Vec<u32>> = (0..25).map(|frame| ground(drive, fx!(200) + FRAME * frame)).collect();
    let width = usize::from(SIZE.width);
    let tarmac = || NEAR_ROWS.flat_map(|y| MIDDLE_COLUMNS.map(move |x| y * width + x));
    let changed =
        |pair: &[Vec<u32>]| tarmac().filter(|&at| (green(pair[0][at]) - green(pair[1][at])).abs() >= 6).count();
    frames.windows(2).map(changed).sum::<usize>() as f64 / (24 * tarmac().count()) as f64
}

fn turn_off(constants: &mut Constants, names: &[&str]) {
    for name in names {
        constants.set(name, "0").unwrap();
    }
}

#[test]
fn the_tarmac_rushes_in_every_world_and_weather_unless_its_looks_are_turned_off() {
    let mut art = Art::default();
    for theme in Library::default().ids(Kind::Theme) {
        for weather in ["clear", "rain", "snow"] {
            let mut drive = straight(&mut art, theme, weather);
            let rushing = share_that_changes(&drive);
            turn_off(&mut drive.constants, &LOOKS);
            let plain = share_that_changes(&drive);
            assert!(rushing > 0.3, "{theme} in {weather}: {rushing}");
            // An edge of a stripe passes every 6 m, which alone changes a sixth of it.
            assert!(plain < 0.2, "{theme} in {weather}: {plain}");
        }
    }
}

#[test]
fn each_look_of_the_ground_shows_by_itself_but_not_on_the_classic_road() {
    let mut drive = straight(&mut Art::default(), "desert", "clear");
    for (road_look, shows) in [("theme", true), ("classic", false)] {
        drive.constants.set("road_look", road_look).unwrap();
        for name in LOOKS {
            turn_off(&mut drive.constants, &LOOKS);
            let plain = ground(&drive, fx!(200));
            drive.constants.set(name, "3").unwrap();
            assert_eq!(ground(&drive, fx!(200)) != plain, shows, "{name} on the {road_look} road");
        }
    }
}

#[test]
fn the_grain_lies_in_the_same_place_on_every_lap() {
    let mut drive = straight(&mut Art::default(), "volcano", "clear");
    turn_off(&mut drive.constants, &["cross_bands", "stripe_contrast", "kerb_width", "line_width"]);
    drive.constants.set("lanes", "1").unwrap();
    let lap = drive.race.track().step() * drive.race.track().sections().len() as i32;
    let near = |along: Fixed| ground(&drive, along).split_off(NEAR_ROWS.start * usize::from(SIZE.width));
    assert!(near(fx!(200)) == near(fx!(200) + lap));
    assert!(near(fx!(200)) != near(fx!(230)));
}

#[test]
fn the_distant_ground_does_not_shimmer_as_the_eye_creeps_forward() {
    let mut art = Art::default();
    for theme in Library::default().ids(Kind::Theme) {
        let drive = straight(&mut art, theme, "clear");
        let road = level_road(SIZE, Fixed::ZERO, &drive.constants);
        let nearest_far_row = road.rows().iter().find(|row| row.depth > fx!(40)).unwrap().y;
        let far = |step: i32| {
            let mut pixels = ground(&drive, fx!(200) + fx!(0.05) * step);
            pixels.truncate(nearest_far_row as usize * usize::from(SIZE.width));
            pixels
        };
        for step in 0..20 {
            let jump = far(step).into_iter().zip(far(step + 1)).map(|(a, b)| (green(a) - green(b)).abs()).max();
            assert!(jump < Some(24), "{theme} at step {step}: {jump:?}");
        }
    }
}

/// If the bands looked the same again within two frames' travel, the eye would match each with the wrong one.
#[test]
fn the_bands_do_not_seem_to_stand_still_or_run_backward_at_300_km_h() {
    const TWO_FRAMES_IN_DECIMETRES: usize = 28;
    let mut constants = Constants::default();
    turn_off(&mut constants, &["stripe_contrast"]);
    let grey = [Rgb::new(0x88_8888), Rgb::new(0x80_8080)];
    let look = Look { tarmac: grey, kerb: grey, line: grey[0], fog: grey[0] };
    let size = Size { width: 64, height: 48 };
    let under_the_eye = |decimetres: i32| {
        let mut list = DrawList::new(size);
        paint(&mut list, &level_road(size, Fixed::int(decimetres) / 10, &constants), &look);
        green(rasterize(&list)[size.area() - 32])
    };
    let levels: Vec<i32> = (0..1200).map(under_the_eye).collect();
    let unlikeness = |lag: usize| levels.iter().zip(&levels[lag..]).take(1000).map(|(a, b)| (a - b).abs()).sum::<i32>();
    for lag in (2..TWO_FRAMES_IN_DECIMETRES).step_by(2) {
        assert!(unlikeness(lag + 2) > unlikeness(lag), "at {lag} dm");
    }
}
