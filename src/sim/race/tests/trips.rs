//! The rules of a trip: the clock, the score and the forks.
//!
//! The sample's legs are straights of 1,000 m. So the divider is at 1,200 m, the gate at 1,620 and the end at 2,700.

use super::*;
use crate::world::track::Side;
use crate::world::trip::samples::{ONE_FORK, parse};

const SECOND: u32 = 120;

fn setup_of(keys: &str) -> Setup {
    trip_setup(&Arc::new(parse(keys).unwrap()), "comet")
}

/// With 60 s for the first leg, and then 30 on the left or 40 on the right.
fn one_fork() -> Race {
    started(setup_of(ONE_FORK))
}

impl Race {
    /// The player's events on the way to `along`.
    fn hold_up_to(&mut self, controls: Controls, along: i32) -> Vec<Event> {
        let mut events = Vec::new();
        while self.car().place.along < Fixed::int(along) {
            assert!(self.clock() < Ticks(200 * SECOND), "stuck at {:?}", self.car());
            events.extend(self.hold(controls, 1).events());
        }
        events
    }

    fn leg_ids(&self) -> Vec<&str> {
        self.journey().unwrap().route().legs.iter().map(|leg| leg.track.id.as_str()).collect()
    }

    fn arms(&self) -> &[Side] {
        self.journey().unwrap().arms()
    }

    /// Waits on the grid until the clock has one tick left.
    fn at_the_last_tick(mut self) -> Self {
        self.hold(NOTHING, self.traveller().time_left.0 - 1);
        self
    }
}

#[test]
fn the_clock_waits_for_go_and_its_level_sets_it() {
    for (difficulty, seconds) in [(Difficulty::Easy, 75), (Difficulty::Normal, 60), (Difficulty::Hard, 57)] {
        let mut race = started(Setup { difficulty, ..setup_of(ONE_FORK) });
        assert_eq!(race.traveller().time_left, Ticks(seconds * SECOND));
        assert_eq!(race.hold(UP, 100).traveller().time_left, Ticks(seconds * SECOND - 100));
    }
}

#[test]
fn a_checkpoint_adds_the_time_of_the_chosen_leg_to_what_is_left() {
    for (across, seconds) in [(-6, 30), (6, 40)] {
        let mut race = one_fork();
        race.launch([1100, across], 0, 50).hold_up_to(UP, 1210);
        let events = race.launch([1600, 0], 0, 50).hold_up_to(NOTHING, 1620);
        assert!(events.contains(&Event::TimeAdded(Ticks(seconds * SECOND))), "{events:?}");
        let left = Ticks(60 * SECOND) - race.clock();
        assert_eq!(race.traveller().legs, [LegResult { ticks: race.clock(), time_left: left }]);
        assert_eq!(race.traveller().time_left, left + Ticks(seconds * SECOND));
    }
}

#[test]
fn at_zero_the_engine_cuts_and_a_car_that_comes_to_rest_is_out() {
    let mut race = one_fork().at_the_last_tick();
    assert!(race.launch([100, 0], 0, 50).hold(UP, 1).events().contains(&Event::TimeUp));
    let everything = Controls { nitro: true, recover: true, ..UP };
    while !race.is_over_for(Seat::FIRST) {
        let before = race.speed();
        assert!(race.hold(everything, 1).speed() < before);
    }
    assert!(!race.own().finished() && race.traveller().score.time == 0);
    // Engine braking alone would stop it in 50² / (2 × 7) = 179 m, and drag helps.
    assert!((200.0..279.0).contains(&real(race.car().place.along)), "{:?}", race.car());
    assert_eq!(race.hold(UP, SECOND).speed(), 0.0);
}

#[test]
fn coasting_to_the_checkpoint_or_the_finish_counts() {
    let chain = "legs = [{ track = 'coast', seconds = 5, next = 'city' }, { track = 'city', seconds = 7 }]";
    let mut race = started(setup_of(chain)).at_the_last_tick();
    race.launch([1560, 0], 0, 50).hold_up_to(UP, 1620);
    assert_eq!(race.traveller().legs[0].time_left, Ticks(0));
    assert_eq!(race.traveller().time_left, Ticks(7 * SECOND));
    let at_the_gate = race.speed();
    assert!(race.hold(UP, SECOND).speed() > at_the_gate);

    race.hold(UP, 6 * SECOND - 1).launch([2640, 0], 0, 50);
    assert!(race.travel_by(|_| UP));
    assert_eq!(race.traveller().score.time, 0);
}

#[test]
fn the_score_is_five_a_metre_at_60_metres_a_second_and_a_thousand_for_each_second_left() {
    let mut race = started(setup_of("legs = [{ track = 'coast', seconds = 60 }]"));
    let mut for_speed = 0.0;
    while !race.own().finished() {
        let before = real(race.car().place.along).max(0.0);
        let metres = real(race.hold(UP, 1).car().place.along).max(0.0) - before;
        for_speed += 5.0 * metres * race.speed() / 60.0;
    }
    let score = race.traveller().score;
    assert_near(score.for_speed().into(), for_speed, 0.003);
    assert_near(score.time.into(), 1000.0 * (60.0 - real(race.clock().seconds())), 0.001);
    assert_eq!(score.total(), score.for_speed() + score.time);
    assert_eq!(race.hold(UP, 5 * SECOND).traveller().score, score);
}

#[test]
fn road_that_is_driven_again_scores_nothing() {
    let mut race = one_fork();
    race.hold_up_to(UP, 300);
    let score = race.traveller().score;
    race.launch([50, 0], 0, 60).hold_up_to(UP, 298);
    assert_eq!(race.traveller().score, score);
}

#[test]
fn the_side_of_the_divider_chooses_the_leg() {
    for (across, arm, leg) in [(-3, Side::Left, "alpine"), (3, Side::Right, "city")] {
        let mut race = one_fork();
        race.launch([1100, across], 0, 60).hold_up_to(UP, 1190);
        assert_eq!(race.arms(), []);
        let events = race.hold_up_to(UP, 1215);
        assert_eq!((race.arms(), race.leg_ids()), (&[arm][..], vec!["coast", leg]));
        assert!(events.iter().all(|event| event.impact().is_none()), "{events:?}");
    }
}

#[test]
fn hitting_the_divider_is_a_crash_that_ends_on_the_tarmac_of_the_nearer_arm() {
    for (across, arm) in [(-1, Side::Left), (0, Side::Right), (1, Side::Right)] {
        for speed in [5, 30, 70] {
            let mut race = one_fork();
            assert!(race.launch([1190, across], 0, speed).hold_until_impact(UP).severity.is_crash());
            while race.hold(NOTHING, 1).car().tumble.is_some() {}
            assert_eq!((race.arms(), race.own().crashes), (&[arm][..], 1));
            assert!(!race.car().on_verge, "from {across} at {speed}: {:?}", race.car());
            assert!(race.travel_by(autopilot), "from {across} at {speed}");
        }
    }
}

#[test]
fn no_car_gets_through_the_gore_to_the_other_arm() {
    for side in Side::BOTH {
        for (along, degrees) in [(1185, 8), (1195, 30), (1205, 60), (1230, 90), (1300, 45), (1230, 140)] {
            let mut race = one_fork().unassisted();
            race.launch([1150, 6 * side.sign()], 0, 60).hold_up_to(UP, along);
            race.launch([along, 6 * side.sign()], degrees * side.sign(), 70);
            for _ in 0..2 * SECOND {
                let car = race.hold(UP, 1).car();
                // The axis runs due east from the start, so north of it is left.
                let is_past_the_nose = car.position.x > fx!(1200);
                assert!(!is_past_the_nose || race.arms() == [Side::of(-car.position.y)], "{along}, {degrees}: {car:?}");
            }
        }
    }
}

#[test]
fn a_car_can_back_out_of_an_arm_and_take_the_other() {
    let mut race = one_fork();
    race.launch([1190, 5], 0, 10).hold_up_to(UP, 1205);
    assert_eq!(race.leg_ids(), ["coast", "city"]);
    assert_eq!(race.hold(DOWN, 6 * SECOND).arms(), []);
    race.launch([1180, -5], 0, 10).hold_up_to(UP, 1205);
    assert_eq!(race.leg_ids(), ["coast", "alpine"]);
}

#[test]
fn there_is_no_way_back_to_a_fork_with_the_time_of_a_leg_and_no_gate_pays_twice() {
    for (degrees, controls) in [(0, DOWN), (180, Controls { steer: 1, ..UP })] {
        let mut race = one_fork().unassisted();
        race.launch([1190, 5], 0, 50).hold_up_to(UP, 1205);
        race.launch([1615, 0], 0, 50).hold_up_to(UP, 1625);
        race.launch([1625, 0], degrees, 0);
        let furthest_back = (0..10 * SECOND).map(|_| race.hold(controls, 1).car().place.along).min().unwrap();
        assert_eq!(furthest_back.round(), 1590);
        assert!(race.travel_by(autopilot));
        assert_eq!(
            race.traveller().time_left + race.traveller().legs[0].ticks + race.traveller().legs[1].ticks,
            Ticks(100 * SECOND)
        );
    }
}

#[test]
fn routes_of_uneven_depth_end_where_their_own_last_legs_do() {
    let uneven = "legs = [{ track = 'coast', left = 'alpine', right = 'city' }, { track = 'alpine' },
        { track = 'city', next = 'desert' }, { track = 'desert', next = 'alpine' }]";
    for (arm, legs) in [(Side::Left, 2), (Side::Right, 4)] {
        let mut race = started(Setup { route: vec![arm], ..setup_of(uneven) });
        assert!(race.travel_by(autopilot));
        assert_eq!(race.traveller().legs.len(), legs);
        assert_eq!(race.car().place.along.floor(), 1700 * legs as i32 - 700);
        assert_eq!(race.restarted().leg_ids(), ["coast", "alpine"]);
    }
}

#[test]
fn each_leg_has_the_grip_of_its_own_weather() {
    let mut race = started(setup_of(
        "legs = [{ track = 'coast', next = 'drifts' }, { track = 'drifts' }]
         tracks.drifts = { weather = 'snow', points = [{ x = 0, y = 0 }, { x = 500, y = 0 }] }",
    ));
    let grip = |race: &Race| real(race.own().vehicle.spec.handling.grip.unwrap());
    race.hold_up_to(UP, 1610);
    assert_near(grip(&race), 22.0, 0.001);
    race.hold_up_to(UP, 1630);
    assert_near(grip(&race), 22.0 * 0.75, 0.001);
}
