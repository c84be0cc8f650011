//! More than one seat, and a road that is not a ring.

use super::*;
use crate::sim::{Contest, Pilot, Playthrough};

const SECOND: Seat = Seat(1);

/// A Comet and a Wasp.
fn two_seats(track: Track, rivals: u32) -> Setup {
    let mut both = Setup { rivals, laps: 1, ..setup(track.clone(), "comet") };
    both.players.extend(setup(track, "wasp").players);
    both
}

#[test]
fn each_of_two_seats_drives_its_own_car_and_has_its_own_events() {
    let mut race = started(two_seats(samples::stadium(2000.0, 200.0, 14.0), 0));
    let start = race.entrant(SECOND).vehicle.car.position;
    for _ in 0..240 {
        race.step(&[UP, NOTHING]);
    }
    assert!(race.speed() > 20.0);
    assert_eq!(race.entrant(SECOND).vehicle.car.position, start);

    race.step(&[UP, Controls { recover: true, ..NOTHING }]);
    assert_eq!(race.events_of(SECOND).collect::<Vec<_>>(), [Event::Recovered]);
    assert_eq!(race.events(), []);
}

#[test]
fn two_seats_start_behind_the_rivals_in_their_own_cars() {
    let race = Race::new(two_seats(samples::circle(200.0, 12.0), 3));
    let seats = [Seat::FIRST, SECOND].map(|seat| race.entrant(seat));
    assert_eq!(seats.map(|seat| (seat.rank, seat.vehicle.spec.id.as_str())), [(4, "comet"), (5, "wasp")]);
    assert_eq!(race.rivals().len(), 3);
}

#[test]
fn a_race_of_two_seats_waits_for_both_and_repeats_exactly() {
    let contest = Contest::Race(Race::new(two_seats(samples::figure_eight(), 3)));
    let mut played =
        Playthrough::with_pilots(contest, |seat| if seat == SECOND { Pilot::Player } else { Pilot::Autopilot });
    // The second is slower, but not so slow that the wait for it ends.
    let mut shadow = played.contest().race().unwrap().clone();
    while !played.is_over() {
        let first = shadow.autopilot(Seat::FIRST);
        let wish = shadow.autopilot(SECOND);
        let second = if shadow.clock() < Ticks(1200) { NOTHING } else { wish };
        shadow.step(&[first, second]);
        played.step(&[NOTHING, second]);
    }
    let mut repeated = played.repeated();
    while !repeated.is_over() {
        repeated.step(&[]);
    }
    let outcomes = |playthrough: &Playthrough| [Seat::FIRST, SECOND].map(|seat| playthrough.outcome_of(seat));
    let [driven, late] = outcomes(&played);
    assert!(driven.finished && late.finished && driven.ticks < late.ticks);
    assert_eq!(outcomes(&repeated), [driven, late]);
}

#[test]
fn a_full_grid_drives_an_open_road_to_its_end_and_parks_in_the_run_off() {
    let mut race = started(Setup { rivals: Setup::MOST_RIVALS, laps: 3, ..setup(samples::hill_climb(), "comet") });
    race.finish_by(autopilot);
    assert!((race.car().position - Vec2::int(1050, 220)).length() < fx!(8), "{:?}", race.car());
    assert_eq!((race.own().progress.laps().len(), race.own().progress.splits().len()), (1, 3));

    race.hold(UP, 120 * 50);
    for entrant in race.entrants() {
        assert!(entrant.finished() && entrant.parked(), "{:?}", entrant.vehicle.car);
    }
}

#[test]
fn a_car_cannot_leave_an_open_road_by_its_end() {
    let mut race = started(Setup { laps: 1, ..setup(samples::hill_climb(), "comet") }).unassisted();
    let beginning = race.track().section(i32::MIN / 2).centre;
    let car = race.launch([-500, 0], 180, 60).hold(UP, 1200).car();
    assert!((beginning.x..beginning.x + fx!(6)).contains(&car.position.x), "{car:?}");
}
