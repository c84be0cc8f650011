//! What is different for several players: the grid, the wait for the slowest, and a trip on which they are far apart.

use super::*;
use crate::world::Trip;
use crate::world::track::Side;
use crate::world::trip::Route;

const SECOND: Seat = Seat(1);

fn along(race: &Race, seat: Seat) -> f64 {
    real(race.entrant(seat).vehicle.car.place.along)
}

/// One tick of the autopilot in both seats. The second holds nothing until the clock shows `delay` seconds.
fn step_with_a_late_second(race: &mut Race, delay: u32) {
    let first = race.autopilot(Seat::FIRST);
    let second = if race.clock().0 < delay * 120 { NOTHING } else { race.autopilot(SECOND) };
    race.step(&[first, second]);
}

fn two_on(trip: Trip, route: &[Side]) -> Setup {
    let trip = Arc::new(trip);
    let usual = Setup::usual(Route::new(&trip, &[]).track, &Library::default()).unwrap();
    Setup { trip: Some(trip), route: route.to_vec(), ..usual.with_players(2) }
}

#[test]
fn players_stand_two_abreast_behind_the_rivals() {
    let race = Race::new(field(samples::stadium(2000.0, 200.0, 14.0), 3).with_players(4));
    let [first, second, third, fourth] = [0, 1, 2, 3].map(|seat| race.entrant(Seat(seat)).start);
    assert_eq!((first.along, third.along), (second.along, fourth.along));
    assert!(third.along < first.along && race.rivals().iter().all(|rival| rival.start.along > first.along));
    assert!((first.across - second.across).abs() > HALF_WIDTH * 2);
}

#[test]
fn the_wait_is_a_third_of_the_first_time_but_no_less_than_30_seconds_and_no_more_than_90() {
    for (laps, expected) in [(1, Some(30)), (9, None), (30, Some(90))] {
        let mut race = started(Setup { laps, ..setup(samples::circle(100.0, 14.0), "comet").with_players(2) });
        while !race.entrant(Seat::FIRST).finished() {
            assert_eq!(race.wait_left(), None);
            step_with_a_late_second(&mut race, 100);
        }
        let expected = expected.map_or(race.clock().0 / 3, |seconds| seconds * 120);
        assert_eq!(race.wait_left(), Some(Ticks(expected)), "{laps} laps");
    }
}

#[test]
fn a_player_who_is_waited_for_no_longer_stops_and_cannot_roll_over_the_line() {
    let mut race = started(Setup { laps: 1, ..setup(samples::circle(100.0, 14.0), "comet").with_players(2) });
    while race.wait_left() != Some(Ticks(1)) {
        assert!(!race.is_over_for(SECOND));
        step_with_a_late_second(&mut race, 1000);
    }
    race.stand_at(SECOND, race.track().length() - fx!(2));
    race.entrants[SECOND.0].vehicle.car.speed = fx!(30);
    for _ in 0..600 {
        race.step(&[NOTHING, UP]);
    }
    assert!(along(&race, SECOND) > real(race.track().length()));
    assert!(race.is_over_for(SECOND) && !race.entrant(SECOND).finished());
    assert!(race.entrant(SECOND).vehicle.car.speed.abs() < Fixed::ONE);
}

#[test]
fn a_player_far_behind_follows_the_leaders_arm_on_a_clock_of_their_own() {
    use crate::world::trip::samples::{ONE_FORK, parse};
    for arm in Side::BOTH {
        let mut race = started(Setup { traffic: Some(0), ..two_on(parse(ONE_FORK).unwrap(), &[arm]) });
        while !race.is_over_for(SECOND) {
            step_with_a_late_second(&mut race, 15);
        }
        let journey = race.journey().unwrap();
        assert_eq!(journey.arms(), [arm]);
        assert!(race.entrants().iter().all(|entrant| entrant.finished() && entrant.crashes == 0));
        let [early, late] = [Seat::FIRST, SECOND].map(|seat| journey.traveller(seat).legs[0].time_left.seconds());
        assert_near(real(early - late), 15.0, 0.1);
    }
}

#[test]
fn rivals_on_a_trip_let_a_player_choose_the_way_and_follow_it_to_the_goal() {
    use crate::world::trip::samples::{ONE_FORK, parse};
    for arm in Side::BOTH {
        let mut race = started(Setup { rivals: 5, traffic: Some(0), ..two_on(parse(ONE_FORK).unwrap(), &[arm]) });
        // They wait for players who are slow to start, and are not set down as if they were stuck.
        for _ in 0..20 * 120 {
            race.step(&[]);
            assert!(race.rivals().iter().all(|rival| race.events_of(rival.id).all(|event| event != Event::Recovered)));
        }
        assert!(race.rivals().iter().all(|rival| rival.vehicle.car.place.along > rival.start.along + fx!(20)));
        while race.journey().unwrap().arms().is_empty() {
            assert!(race.clock() < Ticks(200 * 120));
            step_with_a_late_second(&mut race, 0);
        }
        assert!(race.setup().seat_of(race.standings().next().unwrap().id).is_some(), "a rival chose");

        while !race.entrants().iter().all(Entrant::finished) {
            assert!(race.clock() < Ticks(200 * 120));
            step_with_a_late_second(&mut race, 0);
        }
        let journey = race.journey().unwrap();
        assert_eq!(journey.arms(), [arm]);
        assert!(race.rivals().iter().all(|rival| journey.traveller(rival.id).score.time > 0));
    }
}

#[test]
fn a_lone_player_has_no_rivals_on_a_trip() {
    let trip = crate::world::trip::samples::parse("legs = [{ track = 'coast' }]").unwrap();
    let rivals_with = |players| Race::new(Setup { rivals: 3, ..two_on(trip.clone(), &[]).with_players(players) });
    assert_eq!([1, 2].map(|players| rivals_with(players).rivals().len()), [0, 3]);
}

#[test]
fn a_players_time_on_a_trip_does_not_depend_on_anothers_car() {
    let time_of_the_second = |firsts_car: &str| {
        let mut setup = two_on(crate::world::trip::samples::parse("legs = [{ track = 'coast' }]").unwrap(), &[]);
        setup.player_mut(Seat::FIRST).car = Arc::new(Library::default().car(firsts_car).unwrap());
        let race = Race::new(setup);
        [Seat::FIRST, SECOND].map(|seat| race.journey().unwrap().traveller(seat).time_left)
    };
    let [with_a_bison, with_a_classic] = ["bison", "classic"].map(time_of_the_second);
    assert_ne!(with_a_bison[0], with_a_classic[0]);
    assert_eq!(with_a_bison[1], with_a_classic[1]);
}

#[test]
fn players_far_apart_each_have_traffic_and_the_road_between_them_has_none() {
    let mut race =
        started(Setup { traffic: Some(20), ..setup(samples::circle(1500.0, 16.0), "comet").with_players(2) });
    let mut ahead_of_each = [0; 2];
    for tick in 0..100 * 120 {
        step_with_a_late_second(&mut race, 60);
        if tick < 80 * 120 || tick % 120 != 0 {
            continue;
        }
        let [leader, follower] = [Seat::FIRST, SECOND].map(|seat| along(&race, seat));
        assert!(leader - follower > 2000.0);
        let count =
            |from: f64, to: f64| race.traffic().iter().filter(|one| (from..to).contains(&real(one.along()))).count();
        assert_eq!(count(follower + 700.0, leader - 400.0), 0);
        ahead_of_each[0] += count(leader, leader + 500.0);
        ahead_of_each[1] += count(follower, follower + 500.0);
    }
    // Twenty looks at half a kilometre, of 20 vehicles a kilometre.
    for seen in ahead_of_each {
        assert_near(seen as f64, 200.0, 0.5);
    }
}
