use super::*;
use crate::math::Random;

/// How far the car's deepest corner is past a wall, in metres.
fn depth_in_wall(race: &Race) -> Fixed {
    let car = race.car();
    let track = race.track();
    let forward = car.facing().direction();
    let depths = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(right, ahead)| {
        let place = track.locate(
            car.position + forward.right() * (HALF_WIDTH * right) + forward * (HALF_LENGTH * ahead),
            car.place.index,
        );
        let [left, right] = track.at(place).wall;
        (place.across - right).max(-place.across - left)
    });
    depths.into_iter().max().unwrap()
}

/// The least speed of `classic` in the second after meeting the left wall at this angle and 30 m/s, with the throttle down.
fn slowest_after_a_hit(degrees: i32) -> f64 {
    let mut race = on_straight("classic", 12.0);
    race.launch([100, -7], degrees, 30);
    while race.own().wall_hits == 0 {
        race.own_mut().vehicle.car.speed = fx!(30);
        race.step(&[UP]);
    }
    let slowest = (0..120).map(|_| race.hold(UP, 1).speed()).fold(f64::MAX, f64::min);
    let car = race.car();
    assert!((-10..=0).contains(&car.heading.degrees().round()), "at {degrees}° it ends up as {car:?}");
    assert_eq!(race.own().wall_hits, 1, "at {degrees}°");
    slowest
}

#[test]
fn a_hit_costs_classic_speed_by_its_angle_and_steers_it_on() {
    let speeds = [3, 15, 45, 90].map(slowest_after_a_hit);
    assert!(speeds[0] > 28.5, "a graze costs little: {speeds:?}");
    assert!(speeds.is_sorted_by(|a, b| a > b) && speeds[3] > 3.0, "{speeds:?}");
}

#[test]
fn leaning_on_a_wall_costs_speed_but_never_stops_the_car() {
    for car in ["comet", "classic"] {
        let leaning = on_straight(car, 12.0).launch([0, -8], 2, 35).hold(Controls { steer: LEFT, ..UP }, 900).speed();
        assert!((5.0..30.0).contains(&leaning), "{car}: {leaning}");
    }
}

#[test]
fn a_car_at_rest_against_a_wall_drives_away() {
    let mut race = on_straight("classic", 12.0);
    let car = race.launch([100, -7], 90, 0).hold(UP, 240).car();
    assert!(car.place.along > fx!(130), "{car:?}");
}

#[test]
fn no_driving_takes_a_corner_through_a_wall_or_makes_a_car_jump() {
    for seed in 0..24 {
        let track = if seed % 3 == 0 { samples::stadium(200.0, 6.0, 14.0) } else { samples::random(seed) };
        let mut race = started(setup(track, ["comet", "classic"][seed as usize % 2]));
        let mut random = Random::new(seed);
        for _ in 0..150 {
            let mut chance = |percent: usize| random.below(100) < percent;
            let controls = Controls::from_keys(chance(80), chance(15), chance(35), chance(35));
            for _ in 0..random.below(100) {
                let before = race.car();
                let car = race.hold(controls, 1).car();
                assert!(depth_in_wall(&race) < fx!(0.05), "seed {seed}: {car:?}");
                assert!(
                    (car.position - before.position).length() < fx!(1.2) || race.events().contains(&Event::Recovered),
                    "seed {seed}"
                );
                assert!(
                    car.speed >= before.speed.min(Fixed::ZERO) || controls.brake > 0,
                    "seed {seed} bounced backward"
                );
            }
        }
    }
}
