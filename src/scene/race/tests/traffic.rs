//! How the traffic is shown, over whole drives.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{SIZE, TestDrive};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Rect};
use crate::road::Constants;
use crate::scene::Art;
use crate::scene::race::cars::DrawnCar;
use crate::scene::race::{Density, RaceView, View};
use crate::sim::Seat;
use crate::sim::race::{Motorist, Race, Setup, TrafficKind};
use crate::world::Library;
use crate::world::track::{Side, samples};

fn on_a_highway(traffic: u32, view: View, art: &mut Art) -> TestDrive {
    let library = Library::default();
    let keys = "open = true\nwidth = 16\nlanes = 4\noncoming = 1";
    let track =
        samples::parse(&format!("{keys}\npoints = [{{ x = 0, y = 0 }}, {{ x = 2000, y = 0 }}, {{ x = 4000, y = 0 }}]"));
    let race = Race::new(Setup { traffic: Some(traffic), ..Setup::usual(Arc::new(track.unwrap()), &library).unwrap() });
    let mut seen = RaceView::following(Seat::FIRST, &race, Density(0), art, &library).unwrap();
    seen.follower.view = view;
    TestDrive { race, view: seen, constants: Constants::default(), list: DrawList::new(SIZE) }
}

/// Gives `visit` the vehicles of the traffic that are drawn at each metre of a drive.
fn watch(traffic: u32, view: View, mut visit: impl FnMut(&[(&Motorist, &DrawnCar)])) {
    let mut drive = on_a_highway(traffic, view, &mut Art::default());
    for metres in 100..2200 {
        drive.to(metres).record();
        let cars = drive.view.follower.on_the_road.chase.drawn_cars().iter().filter(|car| car.index > 0);
        visit(&cars.map(|car| (&drive.race.traffic()[car.index - 1], car)).collect::<Vec<_>>());
    }
}

#[test]
fn each_body_is_the_size_that_it_collides_at() {
    for kind in TrafficKind::ALL {
        let art = Art::default().body_in_traffic(kind.body(), &Library::default()).unwrap();
        let (reach, footprint) = (art.model().reach(), kind.footprint());
        assert!((reach.z - footprint.half_length).abs() < fx!(0.04), "{kind:?} reaches {}", reach.z);
        // Only its mirrors stand out.
        assert!((Fixed::ZERO..fx!(0.14)).contains(&(reach.x - footprint.half_width)), "{kind:?} reaches {}", reach.x);
        assert!(art.in_traffic().unwrap().headlamp.z > footprint.half_length - fx!(0.2), "{kind:?}");
    }
}

#[test]
fn a_race_with_no_traffic_loads_none_of_its_bodies() {
    let bodies_loaded = |traffic: u32| {
        let mut art = Art::default();
        on_a_highway(traffic, View::Chase, &mut art);
        art.take_unbaked().len()
    };
    assert_eq!([0, 5].map(bodies_loaded), [1, 7]);
}

#[test]
fn a_vehicle_enters_the_picture_as_a_speck_and_leaves_it_by_an_edge() {
    let picture = Rect::of(SIZE);
    for view in [View::Chase, View::Bumper] {
        let mut before: BTreeMap<u32, Rect> = BTreeMap::new();
        let mut has_passed_a_long_one = false;
        watch(14, view, |cars| {
            let now: BTreeMap<u32, Rect> = cars.iter().map(|(motorist, car)| (motorist.number, car.body)).collect();
            let come = now.iter().filter(|(number, _)| !before.is_empty() && !before.contains_key(number));
            for (number, body) in come.chain(before.iter().filter(|(number, _)| !now.contains_key(number))) {
                let is_at_an_edge = body.intersection(picture) != Some(*body);
                assert!(body.height() <= 3 || is_at_an_edge, "{view:?}: {number} at {body:?}");
            }
            has_passed_a_long_one |= cars.iter().any(|(motorist, car)| motorist.kind.is_heavy() && car.depth < fx!(1));
            before = now;
        });
        assert!(has_passed_a_long_one, "{view:?}: its nose is drawn while its middle goes by the eye");
    }
}

#[test]
fn an_indicator_blinks_on_the_side_that_is_signalled() {
    let mut frames_dark_and_lit = [0; 2];
    watch(4, View::Chase, |cars| {
        for (motorist, car) in cars.iter().filter(|(_, car)| car.depth > fx!(15)) {
            let middle = (car.lamps[0].x + car.lamps[1].x) / 2;
            let lit = car.indicator.map(|lamp| Side::of(lamp.x - middle));
            assert!(lit.is_none() || lit == motorist.signal);
            frames_dark_and_lit[usize::from(lit.is_some())] += i32::from(motorist.signal.is_some());
        }
    });
    assert!(frames_dark_and_lit.iter().all(|&frames| frames > 20), "{frames_dark_and_lit:?}");
}

#[test]
fn oncoming_headlamps_shine_by_day_and_tail_lamps_only_under_braking() {
    let mut seen = [false; 2];
    watch(14, View::Chase, |cars| {
        for (motorist, car) in cars.iter().filter(|(_, car)| car.depth > fx!(15)) {
            let is_braking = motorist.vehicle.car.controls.brake > 0;
            assert_eq!(car.shows_its_tail, !motorist.is_oncoming);
            assert_eq!(car.shine > Fixed::ZERO, motorist.is_oncoming || is_braking);
            seen[usize::from(motorist.is_oncoming)] = true;
        }
    });
    assert_eq!(seen, [true; 2]);
}
