//! Crests, jumps and hills.

use super::*;

/// At the lip of a ramp of 1 m, whose slope there is 1 in 10.
fn at_the_lip(car: &str, speed: i32) -> Race {
    let mut race = straight_with("", ", jump = 1", car);
    race.launch([150, 0], 0, speed);
    while race.car().place.along < fx!(220) {
        race.own_mut().vehicle.car.speed = Fixed::int(speed);
        race.step(&[UP]);
    }
    race
}

/// The car at each tick until it has been in the air and come down.
fn flight(mut race: Race, controls: Controls) -> Vec<Car> {
    while !race.hold(UP, 1).events().contains(&Event::TookOff) {}
    let mut cars = vec![race.car()];
    while !race.hold(controls, 1).events().iter().any(|event| matches!(event, Event::Landed(_))) {
        cars.push(race.car());
    }
    cars
}

#[test]
fn a_ramp_throws_a_fast_car_along_a_parabola() {
    let cars = flight(at_the_lip("comet", 60), UP);
    // The ramp's last section climbs 0.095 a metre, and gravity is 19 m/s².
    let climb: f64 = 60.0 * 0.095;
    let apex = 1.0 + climb * climb / 38.0;
    assert_near(cars.iter().map(|car| real(car.altitude)).fold(0.0, f64::max), apex, 0.05);
    assert_near(cars.len() as f64 / 120.0, climb / 19.0 + (apex / 9.5).sqrt(), 0.1);
}

#[test]
fn in_the_air_a_car_cannot_steer_brake_or_accelerate() {
    let mut race = at_the_lip("comet", 60);
    race.own_mut().vehicle.car.nitro.meter = fx!(3);
    let landing =
        |controls: Controls| flight(race.clone(), controls).last().map(|car| (car.position, car.heading, car.speed));
    for controls in [UP, DOWN, Controls { steer: LEFT, nitro: true, ..UP }] {
        assert_eq!(landing(controls), landing(NOTHING));
    }
}

#[test]
fn a_slow_car_and_classic_keep_to_the_road() {
    for (car, speed) in [("comet", 6), ("classic", 60)] {
        let mut race = at_the_lip(car, speed);
        assert!((0..240).all(|_| !race.hold(NOTHING, 1).car().is_airborne()), "{car}");
    }
}

#[test]
fn a_car_is_slower_up_a_hill_and_faster_down_it_but_classic_is_not() {
    let top_speed = |car: &str, height: i32| {
        let mut race = straight_with("", &format!(", height = {height}"), car);
        race.launch([900, 0], 0, 60).hold(UP, 1200).speed()
    };
    assert!(top_speed("comet", -200) < 67.0 && top_speed("comet", 200) > 73.0);
    assert_eq!(top_speed("classic", -200), top_speed("classic", 200));
}
