//! One car, painted alone on a level road: how it moves, how it is turned and how it is lit.

use std::collections::BTreeSet;

use super::{IN_THE_OPEN, TestDrive, rasterize};
use crate::math::{Angle, Fixed, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb, Size};
use crate::road::{Camera, Road, Station};
use crate::scene::Art;
use crate::scene::race::Moment;
use crate::scene::race::cars::{BOOST_FLAME, CarAhead, CarPainter, DrawnCar, Motion};
use crate::scene::race::chase::ChaseFrame;
use crate::sim::race::EntrantId;
use crate::sim::{Controls, Seat};
use crate::world::Library;

/// The sprites are made for this size, at this depth.
const SIZE: Size = Size { width: 640, height: 360 };
const USUAL_DEPTH: Fixed = fx!(7.6);
const BACKGROUND: u32 = 0x12_3456;
const CHROME: u32 = 0xC0_CADC;

struct Portrait {
    pixels: Vec<u32>,
    car: DrawnCar,
}

impl Portrait {
    fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.pixels.chunks(SIZE.width.into())
    }

    fn top(&self) -> usize {
        self.rows().position(|row| row.iter().any(|&pixel| pixel != BACKGROUND)).unwrap()
    }

    fn brightness(&self) -> u32 {
        let painted = self.pixels.iter().filter(|&&pixel| pixel != BACKGROUND);
        painted.flat_map(|pixel| pixel.to_be_bytes()).map(u32::from).sum()
    }
}

impl TestDrive {
    /// With all that moves a car's picture turned off.
    fn stilled_on(track: &str) -> Self {
        let mut drive = Self::on(Library::default().track(track).unwrap(), &mut Art::default());
        drive.constants.set("wheel_motion", "off").unwrap();
        for name in ["car_buzz", "car_squat", "car_shade", "tyre_smoke"] {
            drive.constants.set(name, "0").unwrap();
        }
        drive
    }

    fn hold(&mut self, controls: Controls, ticks: u32) {
        for _ in 0..ticks {
            self.race.step(&[controls]);
            self.view.tick(&self.race, &self.constants);
        }
    }

    /// The car as it is now, but straight and in the middle of the road.
    fn straight_car(&self) -> CarAhead {
        let car = Moment::latest(&self.race, Seat::FIRST, &self.constants).followed_car();
        let facing = self.race.track().road_at(car.along).heading;
        let motion = Motion { facing, steer: Fixed::ZERO, cornering: Fixed::ZERO, braking: false, ..car };
        CarAhead { index: 0, motion, depth: USUAL_DEPTH }
    }

    /// Without its shadow, from an eye that is right behind the place where the race has it.
    fn portrait(&self, car: &CarAhead, followed: EntrantId) -> Portrait {
        let mut constants = self.constants.clone();
        constants.set("hill_strength", "0").unwrap();
        let mut camera = Camera::new(SIZE, &constants);
        camera.focus = USUAL_DEPTH;
        camera.across = self.straight_car().motion.across;
        let level = |metres: i32| Station { depth: Fixed::int(metres), curvature: Fixed::ZERO, height: Fixed::ZERO };
        let mut road = Road::default();
        road.project(&camera, &constants, (0..).map(level));
        let moment = Moment::latest(&self.race, followed, &constants);
        let frame = ChaseFrame { road: &road, world: &self.view.scene.world, moment };

        let mut list = DrawList::new(SIZE);
        list.set_shade(Rgb::WHITE);
        list.rect(Rect::EVERYTHING, Paint::Solid(Rgb::new(BACKGROUND)));
        let car = CarPainter::default().draw(&mut list, &frame, car, IN_THE_OPEN).unwrap();
        Portrait { pixels: rasterize(&list), car }
    }

    fn own_portrait(&self) -> Portrait {
        self.portrait(&self.straight_car(), EntrantId(0))
    }
}

#[test]
fn the_tread_turns_and_the_body_buzzes_unless_they_are_turned_off() {
    let mut drive = TestDrive::stilled_on("mesa-run");
    let mut pictures_in_a_run = |wheel_motion: &str, car_buzz: &str| {
        drive.constants.set("wheel_motion", wheel_motion).unwrap();
        drive.constants.set("car_buzz", car_buzz).unwrap();
        drive.to(100);
        let run = [0; 20].map(|_| {
            drive.hold(Controls { throttle: u8::MAX, ..Controls::default() }, 2);
            drive.own_portrait().pixels
        });
        BTreeSet::from(run).len()
    };
    assert_eq!(pictures_in_a_run("off", "0"), 1);
    assert_eq!(pictures_in_a_run("off", "1"), 2);
    assert!(pictures_in_a_run("on", "0") > 10);
}

#[test]
fn the_body_squats_under_power_and_rises_at_the_tail_under_braking() {
    let mut drive = TestDrive::stilled_on("mesa-run");
    drive.constants.set("car_squat", "1").unwrap();
    let at_rest = drive.own_portrait().top();
    let start = drive.along();
    let squatting = drive.to(start + 3).own_portrait().top();
    drive.to(80).hold(Controls { brake: u8::MAX, ..Controls::default() }, 60);
    let diving = drive.own_portrait().top();
    assert!(squatting >= at_rest + 2 && diving + 2 <= at_rest, "rows {squatting}, {at_rest} and {diving}");
}

#[test]
fn the_tyres_smoke_at_a_launch_unless_that_is_turned_off() {
    let mut drive = TestDrive::stilled_on("mesa-run");
    let smokes = |drive: &mut TestDrive| {
        let [with, without] = ["1", "0"].map(|amount| {
            drive.constants.set("tyre_smoke", amount).unwrap();
            drive.frame()
        });
        with != without
    };
    assert!(!smokes(&mut drive));
    let start = drive.along();
    assert!(smokes(drive.to(start + 3)));
}

#[test]
fn roll_moves_the_roof_and_leaves_each_level_line_of_the_body_whole() {
    let drive = TestDrive::stilled_on("mesa-run");
    let upright = drive.own_portrait();
    let mut car = drive.straight_car();
    car.motion.cornering = Fixed::int(22);
    let leaning = drive.portrait(&car, EntrantId(0));

    let is_painted = |pixel: &&u32| **pixel != BACKGROUND;
    let left_end =
        |portrait: &Portrait| portrait.rows().nth(upright.top()).unwrap().iter().position(|pixel| is_painted(&pixel));
    assert!(left_end(&leaning).unwrap() + 2 <= left_end(&upright).unwrap());
    // These rows hold the roof, the window and the louvres.
    for (upright, leaning) in upright.rows().zip(leaning.rows()).skip(upright.top()).take(45) {
        assert!(upright.iter().filter(is_painted).eq(leaning.iter().filter(is_painted)));
    }
}

#[test]
fn a_flame_starts_inside_an_exhaust_however_the_car_is_turned_and_sprung() {
    let mut drive = TestDrive::stilled_on("riviera");
    drive.constants.set("car_squat", "1").unwrap();
    let start = drive.along();
    drive.to(start + 3);
    for tenths in -10..=10 {
        let mut car = drive.straight_car();
        car.motion.steer = Fixed::ratio(tenths, 10);
        car.motion.cornering = car.motion.steer * 22;
        let cold = drive.portrait(&car, EntrantId(0)).pixels;
        car.motion.boost = fx!(0.02);
        let burning = drive.portrait(&car, EntrantId(0)).pixels;

        let is_flame = |index: &usize| BOOST_FLAME.contains(&Rgb::new(burning[*index]));
        let flame: Vec<usize> = (0..burning.len()).filter(is_flame).collect();
        assert!(flame.len() >= 4, "{tenths}");
        let row = usize::from(SIZE.width);
        for index in flame {
            let has_pipe_above = (0..9).any(|rows| cold[index - rows * row] == CHROME);
            let has_pipe_below = (0..9).any(|rows| cold[index + rows * row] == CHROME);
            assert!(has_pipe_above && has_pipe_below, "{tenths}");
        }
    }
}

#[test]
fn a_passed_rival_is_not_turned_broadside_unless_it_truly_is() {
    let drive = TestDrive::stilled_on("mesa-run");
    let metres_between_lamps = |degrees: i32| {
        let mut car = drive.straight_car();
        car.depth = Fixed::int(5);
        car.motion.across += Fixed::int(5);
        car.motion.facing += Angle::from_degrees(Fixed::int(degrees));
        // No entrant has this id, so the car is a rival.
        let DrawnCar { lamps: [left, right], scale, .. } = drive.portrait(&car, EntrantId(1)).car;
        (right.x - left.x) / scale
    };
    // The Comet's are about 1.05 m apart. The eye sees it from 45°, where they would seem 0.75 m apart.
    assert!(metres_between_lamps(0) > fx!(0.85), "{}", metres_between_lamps(0));
    assert!(metres_between_lamps(70).abs() < fx!(0.3), "{}", metres_between_lamps(70));
}

/// The darkest and the lightest that the car is over some metres of a track, in hundredths of what it is unshaded.
fn shading(track: &str, metres: impl Iterator<Item = i32>) -> [u32; 2] {
    let mut drive = TestDrive::stilled_on(track);
    let mut shares = BTreeSet::new();
    for along in metres {
        let [shaded, unshaded] = ["1", "0"].map(|amount| {
            drive.constants.set("car_shade", amount).unwrap();
            drive.to(along).own_portrait().brightness()
        });
        shares.insert(shaded * 100 / unshaded);
    }
    [shares.first(), shares.last()].map(|share| *share.unwrap())
}

#[test]
fn a_car_darkens_under_trees_and_is_sunlit_between_them() {
    let [darkest, lightest] = shading("amber-woods", (0..1500).step_by(15));
    assert!(darkest < 85 && lightest == 100, "{darkest} and {lightest}");
}

#[test]
fn a_car_darkens_in_a_tunnel() {
    let track = Library::default().track("headland").unwrap();
    let is_covered = |metres: &i32| track.road_at(Fixed::int(*metres)).covered;
    let mouth = (0..).find(is_covered).unwrap();
    let [darkest, _] = shading("headland", mouth + 25..mouth + 45);
    assert!(darkest < 70, "{darkest}");
}
