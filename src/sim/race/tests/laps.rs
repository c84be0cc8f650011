use super::*;

/// A lap of 628 m.
fn on_circle() -> Race {
    started(setup(samples::circle(100.0, 60.0), "classic")).unassisted()
}

/// The steering that holds `classic` on a left-hand circle of 100 m.
const ROUND: i8 = -18;

#[test]
fn the_car_and_the_clock_wait_through_ready_and_set_for_go() {
    let mut race = Race::new(setup(samples::circle(100.0, 12.0), "comet"));
    let start = race.car().position;
    let mut signals = Vec::new();
    while race.signal() != Signal::Go {
        signals.extend(race.hold(UP, 1).events());
    }
    assert_eq!(signals, [Signal::Ready, Signal::Set, Signal::Go].map(Event::Signal));
    assert_eq!((race.car().position, race.clock()), (start, Ticks(0)));
    assert_eq!(race.checksum(), started(race.setup().clone()).checksum());
}

#[test]
fn each_lap_has_its_checkpoints_in_order_and_rings_once() {
    let mut race = on_circle();
    let mut events = Vec::new();
    race.hold(NOTHING, 1).finish_by(|race| {
        events.extend(race.events());
        autopilot(race)
    });
    events.extend(race.events());
    let laps: Vec<bool> = events.iter().map(|event| matches!(event, Event::Lap { .. })).collect();
    assert_eq!(laps, [false, false, true].repeat(3));
    assert_eq!(events[2], Event::Lap { best: false, last: false });
    assert_eq!(events[5], Event::Lap { best: true, last: false });
    let progress = &race.own().progress;
    assert_eq!(progress.laps().map(|lap| lap.ticks.0).sum::<u32>(), race.clock().0);
    assert_eq!(progress.laps().map(|lap| lap.exact.0).sum::<u32>(), race.time_of(Seat::FIRST).0);
}

#[test]
fn the_crossing_is_timed_between_two_ticks() {
    let mut race = on_circle();
    race.finish_by(autopilot);
    let [before, after] = [race.own().vehicle.previous, race.car()].map(|car| real(car.place.along));
    let share = (real(race.track().length()) * 3.0 - before) / (after - before);
    assert_eq!(race.time_of(Seat::FIRST).0, ((f64::from(race.clock().0 - 1) + share) * 1000.0 / 120.0) as u32);
}

#[test]
fn rocking_over_the_line_scores_nothing() {
    let mut race = on_circle();
    for _ in 0..10 {
        race.launch([-5, 0], 0, 0).hold(UP, 100).hold(DOWN, 900);
        assert!(race.car().place.along < Fixed::ZERO);
    }
    assert_eq!(race.own().progress.splits(), []);
}

#[test]
fn laps_driven_backward_score_nothing_and_are_warned_of() {
    let mut race = on_circle();
    race.launch([0, 0], 180, 0).hold(Controls { steer: -ROUND, ..UP }, 3600);
    assert!(race.car().place.along < fx!(-1300) && race.own().wrong_way());
    assert_eq!(race.own().progress.splits(), []);
}

#[test]
fn going_most_of_the_way_and_back_over_the_line_is_no_lap() {
    let mut race = on_circle();
    race.hold(Controls { steer: ROUND, ..UP }, 1200);
    assert!(!race.own().wrong_way());
    let along = race.car().place.along.round();
    race.launch([along, 0], 180, 0).hold(Controls { steer: -ROUND, ..UP }, 1400);
    assert!(race.car().place.along < Fixed::ZERO);
    race.launch([-5, 0], 0, 0).hold(UP, 100);
    assert_eq!((race.own().progress.splits().len(), race.own().progress.laps().len()), (2, 0));
}

#[test]
fn a_parked_car_never_wins() {
    assert_eq!(on_circle().launch([0, 0], 0, 0).hold(NOTHING, 120 * 60).own().progress.splits(), []);
}

#[test]
fn crossing_the_line_on_the_verge_counts() {
    let mut race = on_circle();
    while race.car().place.along < fx!(600) {
        race.step(&[Controls { steer: ROUND, ..UP }]);
    }
    race.launch([625, 31], 0, 20).hold(UP, 30);
    assert!(race.car().on_verge);
    assert_eq!(race.own().progress.laps().len(), 1);
}

#[test]
fn a_finished_car_rolls_to_a_stop_off_the_tarmac_whatever_is_held() {
    for track in built_in_tracks() {
        let mut race = started(Setup { laps: 1, ..setup(track, "comet") });
        race.finish_by(autopilot);
        let time = race.time_of(Seat::FIRST);
        assert!(race.hold(UP, 120 * 20).own().parked() && race.car().on_verge, "{:?}", race.car());
        assert_eq!(race.time_of(Seat::FIRST), time);
    }
}
