//! How nitro is earned and spent.

use super::*;

const NITRO: Controls = Controls { nitro: true, ..UP };

fn charged(car: &str) -> Race {
    let mut race = on_open_tarmac(car);
    race.launch([0, 0], 0, 60).hold(UP, 480).own_mut().vehicle.car.nitro.meter = fx!(3);
    race
}

fn earned(race: &Race) -> f64 {
    real(race.car().nitro.meter + race.car().nitro.earning)
}

/// Starts a drift to one side, and holds it.
fn drift(race: &mut Race, steer: i8, ticks: u32) {
    race.hold(Controls { steer, brake: 255, ..UP }, 1).hold(Controls { steer, ..UP }, ticks);
    assert!(race.car().drift.is_some());
}

#[test]
fn a_charge_pushes_for_two_seconds_to_a_fifth_over_top_speed() {
    let mut race = charged("comet");
    assert_eq!(race.hold(NITRO, 1).events(), [Event::NitroFired]);
    assert_near(race.hold(UP, 239).speed(), 84.0, 0.0001);
    assert!(race.hold(UP, 12).speed() < 83.0);
    assert_near(race.hold(UP, 240).speed(), 70.0, 0.002);
}

#[test]
fn a_press_spends_one_charge_however_long_and_an_empty_meter_gives_nothing() {
    let mut race = charged("comet");
    assert_eq!(race.hold(NITRO, 900).car().nitro.charges(), 2);
    assert_eq!(race.hold(UP, 1).hold(NITRO, 5).hold(UP, 1).hold(NITRO, 5).car().nitro.charges(), 1);
    assert_near(on_open_tarmac("comet").launch([0, 0], 0, 70).hold(NITRO, 200).speed(), 70.0, 0.0001);
}

#[test]
fn classic_has_none() {
    assert_eq!(charged("classic").hold(NITRO, 200).speed(), charged("classic").hold(UP, 200).speed());
}

#[test]
fn a_drift_earns_by_the_angle_that_the_road_turns_through_and_pays_when_it_ends() {
    let per_radian = |radius: f64, ticks: u32| {
        let mut race = started(setup(samples::circle(radius, 80.0), "comet")).unassisted();
        race.launch([0, 0], 0, 45);
        drift(&mut race, LEFT, ticks);
        assert_eq!(race.car().nitro.meter, Fixed::ZERO);
        let radians = real(race.car().place.along) / radius;
        earned(&race) / radians
    };
    let bonus = real(Library::default().car("comet").unwrap().handling.drift_bonus);
    assert_near(per_radian(80.0, 200), 0.32 * bonus, 0.03);
    assert_near(per_radian(140.0, 100), 0.32 * bonus, 0.03);
}

#[test]
fn weaving_on_a_straight_earns_nothing() {
    let mut race = on_open_tarmac("comet");
    race.launch([0, 0], 0, 60);
    for steer in [LEFT, RIGHT, RIGHT, LEFT].repeat(3) {
        drift(&mut race, steer, 90);
    }
    assert!(earned(race.hold(UP, 60)) < 0.001);
}

#[test]
fn a_bend_earns_only_the_first_time_that_it_is_driven() {
    let mut race = started(setup(samples::circle(80.0, 80.0), "comet")).unassisted();
    drift(race.launch([0, 0], 0, 45), LEFT, 200);
    let nitro = race.hold(UP, 30).car().nitro;
    assert!(nitro.meter > fx!(0.2) && nitro.earning == Fixed::ZERO, "{nitro:?}");
    race.launch([0, 0], 0, 45).own_mut().vehicle.car.nitro = nitro;
    drift(&mut race, LEFT, 200);
    assert_eq!(earned(&race), real(nitro.meter));
}

#[test]
fn the_slipstream_fills_the_meter() {
    let mut race = duel();
    race.launch([0, 0], 0, 70);
    for _ in 0..1200 {
        let along = race.car().place.along.round();
        race.launch_rival([along + 20, 0], 70).hold(UP, 1);
    }
    assert_near(earned(&race), 10.0 * 0.07, 0.05);
}

#[test]
fn an_overtake_earns_only_the_first_time_and_only_if_it_is_clean() {
    let passes_earned = |race: &mut Race| {
        race.launch_rival([310, 4], 20).launch([300, -4], 0, 60).hold(UP, 1);
        (0..120).filter(|_| race.hold(UP, 1).events().contains(&Event::CleanPass)).count()
    };
    let mut race = duel();
    assert_eq!([passes_earned(&mut race), passes_earned(&mut race)], [1, 0]);

    let mut rough = duel();
    rough.launch([100, 0], 0, 30).launch_rival([104, 0], 28).hold_until_impact(UP);
    assert_eq!(passes_earned(&mut rough), 0);
}
