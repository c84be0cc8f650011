use super::*;

/// The classic law counts in units of 0.25 m a frame, at 24 frames a second.
const UNIT_SPEED: f64 = 6.0;
const FRAME: u32 = 5;

/// The radius of the arc that the car drives in its next tick.
fn radius(race: &mut Race, controls: Controls) -> f64 {
    let before = race.car();
    let after = race.hold(controls, 1).car();
    real((after.position - before.position).length()) / real((after.heading - before.heading).radians()).abs()
}

#[test]
fn classic_gathers_speed_by_the_reference_curve() {
    for (frames, speed) in [(10, 3.3517), (24, 6.2459), (48, 8.5906), (72, 9.4709)] {
        assert_near(on_open_tarmac("classic").hold(UP, frames * FRAME).speed(), speed * UNIT_SPEED, 0.0005);
    }
}

#[test]
fn classic_has_the_reference_decay_and_gain_per_tick() {
    let handling = Library::default().car("classic").unwrap().handling;
    assert_near(real(handling.decay), 0.991_869, 1e-6);
    assert_near(real(handling.gain), 0.081_312 * UNIT_SPEED, 1e-4);
}

#[test]
fn classic_coasts_to_a_stop_in_86_to_87_frames() {
    let mut race = on_open_tarmac("classic");
    assert!(race.launch([0, 0], 0, 60).hold(NOTHING, 86 * FRAME - 1).speed() > 0.0);
    assert_eq!(race.hold(NOTHING, FRAME + 1).speed(), 0.0);
}

#[test]
fn the_cut_off_does_not_stop_a_car_from_starting() {
    for car in Library::default().ids(Kind::Car) {
        assert!(on_open_tarmac(car).hold(UP, 1).speed() > 0.0, "{car}");
    }
}

#[test]
fn classic_brakes_by_one_unit_a_frame_and_reverses_at_one() {
    let mut race = on_open_tarmac("classic");
    assert_near(race.launch([0, 0], 0, 60).hold(DOWN, FRAME).speed(), (10.0 * 0.96 - 1.0) * UNIT_SPEED, 0.005);
    assert_near(race.hold(DOWN, 240).speed(), -UNIT_SPEED, 0.0001);
}

#[test]
fn classic_turns_in_14_3_metres_at_any_speed() {
    for speed in [5, 30, 60] {
        assert_near(
            radius(on_open_tarmac("classic").launch([0, 0], 0, speed), Controls { steer: LEFT, ..UP }),
            14.324,
            0.001,
        );
    }
}

#[test]
fn a_standing_car_cannot_turn() {
    let mut race = on_open_tarmac("classic");
    let before = race.car().heading;
    assert_eq!(race.hold(Controls { steer: LEFT, ..NOTHING }, 120).car().heading, before);
}

#[test]
fn reverse_steers_the_tail_toward_the_key() {
    let car = on_open_tarmac("comet").hold(Controls { steer: LEFT, ..DOWN }, 120).car();
    assert!(car.place.across < fx!(-1) && car.heading.degrees() < fx!(-30), "{car:?}");
}

#[test]
fn the_default_car_has_its_figures() {
    let mut race = on_open_tarmac("comet");
    assert_near(race.hold(UP, 300).speed(), 100.0 / 3.6, 0.01);
    assert_near(race.hold(UP, 1500).speed(), 70.0, 0.0001);
    assert_near(race.hold(DOWN, 600).speed(), -8.0, 0.0001);
}

#[test]
fn full_lock_is_the_steerings_limit_when_slow_and_the_grips_when_fast() {
    for speed in [5, 30, 70] {
        let mut race = on_open_tarmac("comet");
        race.launch([0, 0], 0, speed).hold(Controls { steer: RIGHT, ..UP }, 20);
        let radius = radius(&mut race, Controls { steer: RIGHT, ..UP });
        assert_near(radius, (race.speed().powi(2) / 22.0).max(6.0), 0.001);
    }
}

#[test]
fn steering_takes_0_15_seconds_to_full_lock_and_centres_itself() {
    let mut race = on_open_tarmac("comet");
    assert_near(real(race.hold(Controls { steer: RIGHT, ..UP }, 9).car().steer), 0.5, 0.001);
    assert_near(real(race.hold(Controls { steer: RIGHT, ..UP }, 9).car().steer), 1.0, 0.001);
    assert_eq!(race.hold(UP, 18).car().steer, Fixed::ZERO);
}

#[test]
fn a_tap_of_the_brake_drifts_a_third_tighter_while_the_steering_is_held() {
    let turning = Controls { steer: LEFT, ..UP };
    let mut gripping = on_open_tarmac("comet");
    let mut drifting = on_open_tarmac("comet");
    gripping.launch([0, 0], 0, 50).hold(turning, 121);
    drifting.launch([0, 0], 0, 50).hold(Controls { brake: 255, ..turning }, 1).hold(turning, 120);
    assert_near(radius(&mut drifting, turning), drifting.speed().powi(2) / 22.0 * 0.75, 0.001);
    assert!((0.9..1.0).contains(&(drifting.speed() / gripping.speed())));

    let drift_after =
        |controls: Controls, ticks: u32| drifting.clone().hold(controls, ticks).hold(turning, 1).car().drift;
    assert!(drift_after(UP, 24).is_some(), "a key can be feathered");
    assert_eq!([drift_after(UP, 30), drift_after(Controls { steer: RIGHT, ..UP }, 1)], [None; 2]);
}

#[test]
fn a_slow_car_does_not_drift() {
    let mut race = on_open_tarmac("comet");
    assert_eq!(race.launch([0, 0], 0, 15).hold(Controls { steer: LEFT, ..DOWN }, 2).car().drift, None);
}

#[test]
fn the_verge_halves_the_top_speed() {
    for (car, top_speed) in [("comet", 70), ("classic", 60)] {
        assert_near(
            on_straight(car, 12.0).launch([0, 7], 0, top_speed).hold(UP, 600).speed(),
            f64::from(top_speed) / 2.0,
            0.001,
        );
    }
}

#[test]
fn the_assist_straightens_a_car_and_nothing_else_does() {
    for (assist, degrees_left) in [(true, 0), (false, 4)] {
        let mut race = on_open_tarmac("comet");
        race.setup.player_mut(Seat::FIRST).assist = assist;
        assert_eq!(race.launch([0, 0], 4, 60).hold(UP, 150).car().heading.degrees().round(), degrees_left);
    }
}

#[test]
fn the_assist_takes_no_real_bend_at_any_speed() {
    for car in ["comet", "classic"] {
        let mut race = started(setup(samples::circle(200.0, 12.0), car));
        assert!(race.hold(UP, 720).own().wall_hits > 0, "{car}");
    }
}

#[test]
fn recover_sets_a_slow_car_on_the_road_facing_forward_and_no_further_along() {
    let mut race = on_straight("comet", 12.0);
    let car = race.launch([101, 7], 140, 3).hold(Controls { recover: true, ..NOTHING }, 1).car();
    assert!((fx!(98)..=fx!(101)).contains(&car.place.along) && car.place.across <= fx!(5), "{car:?}");
    assert_eq!((car.heading.degrees().round(), car.speed, race.events()), (0, Fixed::ZERO, vec![Event::Recovered]));
}

#[test]
fn recover_does_nothing_to_a_fast_car_until_it_has_slowed() {
    let mut race = on_open_tarmac("comet");
    let asking = Controls { recover: true, ..DOWN };
    assert_eq!(race.launch([100, 0], 60, 30).hold(asking, 30).car().heading.degrees().round(), 60);
    assert_eq!(race.hold(asking, 90).car().heading.degrees().round(), 0);
}

#[test]
fn the_assist_recovers_a_car_that_is_left_facing_backward() {
    for (assist, degrees) in [(true, 0), (false, 170)] {
        let mut race = on_straight("comet", 12.0);
        race.setup.player_mut(Seat::FIRST).assist = assist;
        assert_eq!(race.launch([100, 0], 170, 0).hold(NOTHING, 240).car().heading.degrees().round(), degrees);
    }
}
