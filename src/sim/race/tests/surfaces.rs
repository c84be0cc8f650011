use super::*;
use crate::world::track::Surface;

/// The sideways acceleration at full lock, and the speed that a tick of braking takes, at 205 m and 40 m/s.
fn grip_and_brake(mut race: Race) -> [f64; 2] {
    let mut car = race.launch([205, 0], 0, 40).hold(NOTHING, 1).car();
    car.steer = Fixed::ONE;
    let coasting = race.clone().hold(NOTHING, 1).speed();
    [real(car.cornering(&race.own().vehicle.spec.handling)), (coasting - race.hold(DOWN, 1).speed()) * 120.0]
}

#[test]
fn rain_snow_and_ice_take_grip_and_brakes_and_fog_does_not() {
    let cases = [
        ("weather = 'Fog'", "", 1.0),
        ("weather = 'rain'", "", 0.85),
        ("weather = 'snow'", "", 0.75),
        ("", ", ice = 1", 0.45),
    ];
    for (track_keys, point_keys, share) in cases {
        let [grip, brake] = grip_and_brake(straight_with(track_keys, point_keys, "comet"));
        assert_near(grip, 22.0 * share, 0.001);
        assert_near(brake, 25.0 * share, 0.001);
    }
}

#[test]
fn a_patch_starts_at_its_point_and_covers_its_own_lane_on_every_lap() {
    let race = straight_with("", ", boost = -3", "comet");
    let surface = |along: i32, across: i32| {
        race.track().surface(race.track().place(race.track().length() * 2 + Fixed::int(along), Fixed::int(across)))
    };
    assert_eq!([surface(204, -3), surface(208, -2)], [Some(Surface::Boost); 2]);
    assert_eq!([surface(198, -3), surface(213, -3), surface(204, 0)], [None; 3]);
}

#[test]
fn a_boost_pad_sounds_once_and_carries_a_car_past_its_top_speed_for_a_while() {
    let mut race = straight_with("", ", boost = 0", "comet");
    race.launch([190, 0], 0, 70);
    let boosts = (0..140).filter(|_| race.hold(UP, 1).events().contains(&Event::Boost)).count();
    assert!(boosts == 1 && race.speed() > 77.0, "{boosts} boosts, {} m/s", race.speed());
    assert_near(race.hold(UP, 360).speed(), 70.0, 0.002);
}
