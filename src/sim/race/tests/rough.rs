//! Open country: it slows a car, and what stands in it can be hit.

use super::*;
use crate::world::track::Hazard;

/// A straight of 3 km to the east, 20 m wide, with rough on its right.
fn open_country() -> Race {
    let keys = "open = true\nwidth = 20\npoints = [{ x = 0, y = 0, rough = 'right' }, { x = 3000, y = 0 }]";
    started(setup(samples::parse(keys).unwrap(), "comet")).unassisted()
}

#[test]
fn the_rough_slows_a_car_to_half_its_top_speed_with_no_blow() {
    let mut race = open_country();
    race.launch([200, 14], 0, 70);
    assert!((0..360).all(|_| race.hold(UP, 1).events().into_iter().all(|event| event.impact().is_none())));
    assert_near(race.speed(), 35.0, 0.01);
}

#[test]
fn the_wall_is_15_metres_further_off_on_the_side_that_is_open() {
    let track = open_country().track().clone();
    assert_eq!(track.road_at(fx!(1000)).wall, [fx!(13.5), fx!(28.5)]);
    assert!(track.hazards().len() > 100);
    assert!(track.hazards().iter().all(|hazard| (fx!(15.5)..=fx!(24)).contains(&hazard.across)));
}

#[test]
fn a_tree_or_a_rock_at_speed_is_a_crash_that_ends_on_the_road() {
    for &Hazard { along, across, .. } in &open_country().track().hazards()[10..30] {
        let mut race = open_country();
        let impact = race.launch([along.round() - 5, across.round()], 0, 40).hold_until_impact(UP);
        assert!(impact.severity.is_crash(), "at {along}: {impact:?}");
        while race.hold(UP, 1).car().tumble.is_some() {}
        assert!(!race.car().on_verge, "at {along}: {:?}", race.car());
    }
}

#[test]
fn a_car_that_creeps_into_one_is_not_held_there() {
    for &Hazard { along, across, .. } in &open_country().track().hazards()[10..30] {
        let mut race = open_country();
        race.launch([along.round() - 4, across.round()], 0, 0).hold_until_impact(UP);
        assert!(race.hold(UP, 480).car().place.along > along + fx!(5), "at {along}: {:?}", race.car());
    }
}
