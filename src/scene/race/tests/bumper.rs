//! What the bumper camera shows, ahead and in its mirror.

use std::sync::Arc;

use super::effects::circle;
use super::stunts::straight_with;
use super::{LEFT_OUT, SIZE, TestDrive};
use crate::math::{Fixed, fx};
use crate::raster::Rect;
use crate::scene::Art;
use crate::scene::race::{Density, RaceView, View};
use crate::sim::race::{Race, Setup};
use crate::sim::{Controls, Seat};
use crate::world::Library;
use crate::world::track::samples;

/// The glass of the usual mirror in a picture of 320 by 180.
const GLASS: Rect = Rect { left: 113, top: 4, right: 207, bottom: 29 };

impl TestDrive {
    fn aboard(mut self) -> Self {
        self.view.follower.view = View::Bumper;
        self
    }

    /// The mean column of the pixels that differ from those of `other`, in the glass.
    fn mirror_differs_at(&mut self, other: &mut Self) -> Option<i32> {
        let own = self.frame();
        let others = other.frame();
        let differs = |x: i32, y: i32| {
            let index = (y * i32::from(SIZE.width) + x) as usize;
            own[index] != others[index]
        };
        let in_row = |y: i32| (GLASS.left..GLASS.right).filter(move |&x| differs(x, y));
        let columns: Vec<i32> = (GLASS.top..GLASS.bottom).flat_map(in_row).collect();
        columns.iter().sum::<i32>().checked_div(columns.len() as i32)
    }
}

#[test]
fn what_was_passed_on_the_right_is_on_the_right_of_the_mirror_and_what_lies_ahead_is_not_in_it() {
    let mut bare = straight_with(150, "").aboard();
    let mut left = straight_with(150, "bales = -4.5, span = 1").aboard();
    let mut right = straight_with(150, "bales = 4.5, span = 1").aboard();
    assert_eq!(right.flat_out_to(130).mirror_differs_at(bare.flat_out_to(130)), None);
    bare.flat_out_to(170);
    let left_column = left.flat_out_to(170).mirror_differs_at(&mut bare).unwrap();
    let right_column = right.flat_out_to(170).mirror_differs_at(&mut bare).unwrap();
    // They are 9 m apart and 20 m from a mirror whose focal length is 67 pixels.
    assert!((25..37).contains(&(right_column - left_column)), "{left_column} and {right_column}");
}

#[test]
fn the_mirror_holds_the_rivals_behind_each_on_its_own_side() {
    let library = Library::default();
    let track = Arc::new(samples::stadium(900.0, 80.0, 14.0));
    let race = Race::new(Setup { rivals: 9, ..Setup::usual(track, &library).unwrap() });
    let view = RaceView::following(Seat::FIRST, &race, Density::USUAL, &mut Art::default(), &library).unwrap();
    let mut drive = TestDrive { race, view, ..straight_with(0, "") }.aboard();
    drive.race.stand_at(Seat::FIRST, Fixed::int(12));
    drive.view.restart(&drive.race);
    drive.record();

    let own = drive.car().place;
    let seen = drive.view.follower.on_the_road.mirror.drawn_cars();
    assert_eq!(seen.len(), 9);
    for car in seen {
        let place = drive.race.entrants()[car.index].vehicle.car.place;
        assert!((car.depth - (own.along - place.along)).abs() < fx!(0.01));
        assert_eq!(car.across, place.across);
    }
}

#[test]
fn the_mirror_shows_the_smoke_of_a_launch() {
    let mut smoky = straight_with(0, "").aboard();
    let mut clean = straight_with(0, "").aboard();
    clean.constants.set("tyre_smoke", "0").unwrap();
    assert_eq!(smoky.mirror_differs_at(&mut clean), None);
    let metres = smoky.along() + 6;
    assert!(smoky.flat_out_to(metres).mirror_differs_at(clean.flat_out_to(metres)).is_some());
}

#[test]
fn rain_falls_in_the_mirror_of_a_car_that_stands_still() {
    let mut art = Art::default();
    for (weather, falls) in [("clear", false), ("rain", true)] {
        let mut now = circle(&mut art, "highland", weather, |_| "").aboard();
        let mut later = circle(&mut art, "highland", weather, |_| "").aboard();
        later.step(Controls::default());
        assert_eq!(now.mirror_differs_at(&mut later).is_some(), falls, "{weather}");
    }
}

#[test]
fn the_mirror_is_whole_from_end_to_end_of_an_open_road() {
    let mut drive = TestDrive::on(samples::hill_climb(), &mut Art::default()).aboard();
    for metres in (drive.along()..drive.race.track().length().floor() + 100).step_by(50) {
        assert!(!drive.to(metres).frame().contains(&LEFT_OUT), "at {metres} m");
        assert!(drive.view.follower.mirror().is_some());
    }
}

#[test]
fn a_reflected_track_has_the_same_road_at_the_reflected_place() {
    let library = Library::default();
    for track in [samples::hill_climb(), library.track("headland").unwrap()] {
        let reflection = track.reflected();
        for metres in (0..track.length().floor()).step_by(7) {
            let along = Fixed::int(metres) + fx!(0.3);
            let road = track.road_at(along);
            let reflected = reflection.road_at(track.length() - along);
            assert!((reflected.height - road.height).abs() < fx!(0.001), "at {metres} m");
            assert!((reflected.curvature - road.curvature).abs() < fx!(0.0001), "at {metres} m");
            assert!((reflected.wall[0] - road.wall[0]).abs() < fx!(0.001), "at {metres} m");
            assert_eq!(reflected.covered, road.covered, "at {metres} m");
        }
    }
}

#[test]
fn a_roll_is_watched_from_behind_and_then_the_eye_goes_back_into_the_car() {
    let mut drive = straight_with(550, "tyres = 0, span = 5").aboard();
    let shows_the_car = |drive: &mut TestDrive| {
        drive.record();
        drive.view.follower.followed_on_screen().is_some()
    };
    assert!(!shows_the_car(drive.flat_out_to(540)));
    assert!(drive.flat_out_to(552).car().tumble.is_some());
    while drive.car().tumble.is_some() {
        assert!(shows_the_car(&mut drive));
        drive.step_flat_out();
    }
    for _ in 0..60 {
        drive.step_flat_out();
    }
    assert!(!shows_the_car(&mut drive));
}

#[test]
fn the_eye_flies_with_the_car_over_a_jump() {
    let mut drive = straight_with(250, "jump = 2").aboard();
    let nearest_ground = |drive: &mut TestDrive| {
        drive.record();
        drive.view.follower.road_rows()[0].depth
    };
    let on_the_road = nearest_ground(drive.flat_out_to(240));
    assert!(drive.flat_out_to(285).car().altitude > Fixed::ONE);
    assert!(nearest_ground(&mut drive) > on_the_road * 2);
}
