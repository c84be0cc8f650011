//! How cars are shown beside one another, over whole races.

use std::sync::Arc;

use super::{SIZE, TestDrive};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Rect};
use crate::road::Constants;
use crate::scene::Art;
use crate::scene::race::cars::DrawnCar;
use crate::scene::race::{Density, RaceView, View};
use crate::sim::Seat;
use crate::sim::race::{Race, Setup, Vehicle};
use crate::world::Library;

/// Gives `visit` each frame of a lap among 19 rivals, at 60 a second, with the cars in the order of their painting.
fn watch_a_race(track: &str, view: View, mut visit: impl FnMut(&Race, &[DrawnCar])) {
    let library = Library::default();
    let track = Arc::new(library.track(track).unwrap());
    let race = Race::new(Setup { rivals: 19, laps: 1, ..Setup::usual(track, &library).unwrap() });
    let mut seen = RaceView::following(Seat::FIRST, &race, Density(0), &mut Art::default(), &library).unwrap();
    seen.follower.view = view;
    let mut drive = TestDrive { race, view: seen, constants: Constants::default(), list: DrawList::new(SIZE) };
    while !drive.race.entrant(Seat::FIRST).finished() {
        for _ in 0..2 {
            let controls = drive.race.autopilot(Seat::FIRST);
            drive.race.step(&[controls]);
            drive.view.tick(&drive.race, &drive.constants);
        }
        drive.record();
        visit(&drive.race, drive.view.follower.on_the_road.chase.drawn_cars());
    }
}

fn pixels_in_view(car: &DrawnCar) -> i32 {
    let shown = car.body.intersection(car.clip).and_then(|shown| shown.intersection(Rect::of(SIZE)));
    shown.map_or(0, |shown| shown.width() * shown.height())
}

fn vehicle_of<'a>(race: &'a Race, car: &DrawnCar) -> &'a Vehicle {
    &race.entrants()[car.index].vehicle
}

#[test]
fn no_car_that_is_well_on_screen_is_gone_a_frame_later() {
    // From the bumper a car goes by much nearer, and crosses more of the picture in a frame.
    for (track, view, share) in [("loch-road", View::Chase, 50), ("riviera", View::Bumper, 8)] {
        let well_on_screen = SIZE.area() as i32 / share;
        let mut large: Vec<usize> = Vec::new();
        let mut shrunk = 0;
        watch_a_race(track, view, |race, cars| {
            for &index in &large {
                let pixels = cars.iter().find(|car| car.index == index).map_or(0, pixels_in_view);
                assert!(pixels > 0, "car {index} at {} s of {track}", race.clock().seconds());
                shrunk += i32::from(pixels < well_on_screen);
            }
            let solid = cars.iter().filter(|car| car.is_solid);
            large = solid.filter(|car| pixels_in_view(car) >= well_on_screen).map(|car| car.index).collect();
        });
        assert!(shrunk >= 3, "only {shrunk} passes on {track}");
    }
}

#[test]
fn a_rival_alongside_neither_covers_the_followed_car_nor_shares_its_place() {
    let mut frames_alongside = 0;
    let mut frames_level = 0;
    for track in ["loch-road", "riviera"] {
        watch_a_race(track, View::Chase, |race, cars| {
            let followed = race.entrant(Seat::FIRST);
            let own_turn = cars.iter().position(|car| car.index == followed.id.0).unwrap();
            let own = &followed.vehicle.car;
            for (turn, rival) in cars.iter().enumerate() {
                let other = &vehicle_of(race, rival).car;
                let ahead = race.track().distance_between(own.place.along, other.place.along);
                let aside = other.place.across - own.place.across;
                // A car that is across the road truly reaches past its neighbour's line.
                let are_straight = [own, other]
                    .iter()
                    .all(|car| (car.facing() - car.road_heading(race.track())).degrees().abs() < Fixed::int(8));
                if !are_straight || ahead.abs() > Fixed::int(4) || aside.abs() < fx!(2.2) {
                    continue;
                }
                let when = race.clock().seconds();
                assert!(turn < own_turn, "painted over it at {when} s of {track}");
                frames_alongside += 1;
                if ahead.abs() < Fixed::ONE {
                    // A tail lamp is over 0.35 m in from its car's side.
                    let [left, right] =
                        if aside > Fixed::ZERO { [&cars[own_turn], rival] } else { [rival, &cars[own_turn]] };
                    let gap = (right.lamps[0].x - left.lamps[1].x) / cars[own_turn].scale;
                    assert!(gap > fx!(0.7), "lamps {gap} m apart at {when} s of {track}");
                    frames_level += 1;
                }
            }
        });
    }
    assert!(frames_alongside > 100 && frames_level > 20, "{frames_alongside} and {frames_level}");
}
