use super::models::first_timer;
use super::*;

#[test]
fn the_autopilot_laps_any_track_clear_of_the_walls_at_over_25_metres_a_second() {
    let odd_ones = [samples::figure_eight(), samples::stadium(900.0, 6.4, 13.0)];
    for (number, track) in built_in_tracks().chain(odd_ones).chain((0..60).map(samples::random)).enumerate() {
        let mut race = started(Setup { laps: 2, ..setup(track, "comet") });
        let speed = 2.0 * real(race.track().length()) / race.finish_by(autopilot);
        assert!(race.own().wall_hits == 0 && speed > 25.0, "track {number}: {:?} at {speed} m/s", race.own().wall_hits);
    }
}

#[test]
fn the_autopilot_gets_every_car_round_the_tightest_and_narrowest_tracks() {
    for car in Library::default().ids(Kind::Car) {
        for track in [samples::stadium(150.0, 4.3, 14.0), samples::circle(4.5, 4.0), samples::stadium(150.0, 5.0, 4.0)]
        {
            assert!(started(setup(track, car)).finish_by(autopilot) < 120.0, "{car}");
        }
    }
}

#[test]
fn the_autopilot_gets_itself_out_of_a_wall_and_the_wrong_way() {
    for (across, degrees, speed) in [(7, -90, 0), (0, 180, 40), (-7, 120, 0)] {
        let mut race = started(Setup { laps: 1, ..setup(samples::circle(100.0, 12.0), "comet") }).unassisted();
        assert!(race.launch([50, across], degrees, speed).finish_by(autopilot) < 25.0, "turned {degrees}°");
    }
}

#[test]
fn the_throttle_alone_is_at_least_15_percent_slower_than_the_autopilot() {
    for track in built_in_tracks() {
        let race = started(setup(track, "comet"));
        let flat_out = race.clone().finish_by(|_| UP);
        let driven = race.clone().finish_by(autopilot);
        assert!(flat_out > driven * 1.15, "{}: {flat_out} against {driven}", race.track().id);
    }
}

#[test]
fn a_first_timer_is_in_the_top_three_on_easy_and_outside_them_on_hard() {
    let mut misses = Vec::new();
    for track in built_in_tracks() {
        let usual = Setup { rivals: Setup::USUAL_RIVALS, ..setup(track, "comet") };
        let [easy, hard] = [Difficulty::Easy, Difficulty::Hard].map(|difficulty| {
            let mut race = started(Setup { difficulty, ..usual.clone() });
            race.finish_by(first_timer());
            race.own().rank
        });
        misses.extend((easy > 3 || hard <= 3).then(|| format!("{}: {easy} on easy, {hard} on hard", usual.track.id)));
    }
    assert_eq!(misses, [""; 0]);
}

#[test]
fn each_of_the_three_models_is_the_fastest_somewhere() {
    let mut wins = [0; 3];
    for track in built_in_tracks() {
        let times = ["comet", "bison", "wasp"]
            .map(|car| (started(Setup { laps: 2, ..setup(track.clone(), car) }).finish_by(autopilot) * 1000.0) as u32);
        wins[(0..3).min_by_key(|&model| times[model]).unwrap()] += 1;
    }
    assert!(!wins.contains(&0), "{wins:?}");
}

#[test]
fn the_autopilot_just_earns_gold_over_any_number_of_laps() {
    for laps in [1, 2, 10] {
        let setup = Setup { laps, ..setup(samples::figure_eight(), "wasp") };
        let medals = Medals::new(&setup);
        let time = started(setup).finish_by(autopilot);
        let earned = [1.015, 1.03, 1.1, 1.23].map(|share| medals.earned_by(Millis((time * share * 1000.0) as u32)));
        assert_eq!(earned, [Some(Medal::Gold), Some(Medal::Silver), Some(Medal::Bronze), None], "{laps} laps");
    }
}
