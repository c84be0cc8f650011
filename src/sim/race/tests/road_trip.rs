//! The balance of the built-in trip, and of those that words give.

use super::models::first_timer;
use super::*;
use crate::world::track::samples::words;
use crate::world::trip::{arms_of, letters_of};

fn road_trip() -> Arc<Trip> {
    Arc::new(Library::default().trip("road-trip").unwrap())
}

fn at_go(trip: &Arc<Trip>, car: &str, difficulty: Difficulty, route: &str) -> Race {
    started(Setup { difficulty, route: arms_of(route).unwrap(), ..trip_setup(trip, car) })
}

#[test]
fn the_autopilot_finishes_all_eight_routes_on_normal_and_each_leg_takes_50_to_70_seconds() {
    let trip = road_trip();
    let routes: Vec<String> = trip.routes().map(|arms| letters_of(&arms)).collect();
    assert_eq!(routes, ["LLL", "LLR", "LRL", "LRR", "RLL", "RLR", "RRL", "RRR"]);
    for route in routes {
        let mut race = at_go(&trip, "comet", Difficulty::Normal, &route);
        assert!(race.travel_by(autopilot), "{route}: {:?}", race.traveller());
        assert_eq!(letters_of(race.journey().unwrap().arms()), route);
        let seconds: Vec<i32> = race.traveller().legs.iter().map(|leg| leg.ticks.seconds().round()).collect();
        assert!(seconds.iter().all(|seconds| (50..=70).contains(seconds)), "{route}: {seconds:?}");
    }
}

#[test]
fn every_car_can_finish_on_normal_and_the_hardest_route_can_be_done_on_hard() {
    let trip = road_trip();
    for car in ["bison", "wasp", "classic", "badger", "petrel"] {
        for route in ["LLL", "RRR"] {
            assert!(at_go(&trip, car, Difficulty::Normal, route).travel_by(autopilot), "{car} by {route}");
        }
    }
    assert!(at_go(&trip, "comet", Difficulty::Hard, "RRR").travel_by(autopilot));
}

#[test]
fn each_ending_can_be_reached_on_expert() {
    let trip = road_trip();
    for route in ["LLL", "LLR", "LRR", "RRR"] {
        let finishes = |car: &str| at_go(&trip, car, Difficulty::Expert, route).travel_by(autopilot);
        assert!(["comet", "bison", "petrel"].into_iter().any(finishes), "{route}");
    }
}

#[test]
fn a_first_timer_finishes_the_easiest_route_on_easy_and_runs_out_of_time_on_the_hardest_on_hard() {
    let trip = road_trip();
    for seed in 0..4 {
        let finishes = |difficulty: Difficulty, route: &str| {
            let setup = at_go(&trip, "comet", difficulty, route).setup().clone();
            started(Setup { seed, ..setup }).travel_by(first_timer())
        };
        assert!(finishes(Difficulty::Easy, "LLL"), "seed {seed}");
        assert!(!finishes(Difficulty::Hard, "RRR"), "seed {seed}");
    }
}

#[test]
fn the_throttle_alone_never_finishes_even_on_easy() {
    let trip = road_trip();
    for car in ["comet", "bison", "wasp"] {
        let race = at_go(&trip, car, Difficulty::Easy, "");
        assert!(!race.clone().travel_by(|_| UP), "{car}");
        assert!(!race.unassisted().travel_by(|_| UP), "{car} with no assist");
    }
}

#[test]
fn drifts_and_near_misses_score() {
    let mut race = at_go(&road_trip(), "comet", Difficulty::Hard, "RRR");
    let mut near_misses = 0;
    let mut charges = 0.0;
    while !race.is_over_for(Seat::FIRST) {
        let controls = autopilot(&mut race);
        for event in race.hold(controls, 1).events() {
            match event {
                Event::NearMiss => near_misses += 1,
                Event::DriftBanked(charge) => charges += real(charge),
                _ => {}
            }
        }
    }
    assert!(near_misses > 0 && charges > 1.0);
    assert_eq!(race.traveller().score.near_misses, 500 * near_misses);
    assert_near(race.traveller().score.drifts.into(), 4000.0 * charges, 0.02);
}

fn assert_words_can_be_finished(count: usize, routes: &[&str]) {
    for word in words(count) {
        let trip = Arc::new(Trip::of_word(&word, &Library::default()).unwrap());
        for route in routes {
            assert!(at_go(&trip, "comet", Difficulty::Normal, route).travel_by(autopilot), "{word:?} by {route}");
        }
    }
}

#[test]
fn the_autopilot_finishes_the_trip_of_any_word_on_normal() {
    assert_words_can_be_finished(4, &["LRL", "RRR"]);
}

#[test]
#[ignore = "takes minutes"]
fn and_of_a_hundred_words_by_every_leg() {
    assert_words_can_be_finished(100, &["LLL", "LRL", "RLR", "RRR"]);
}
