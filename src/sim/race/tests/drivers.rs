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
fn the_autopilot_just_earns_gold_over_any_number_of_laps() {
    for laps in [1, 2, 10] {
        let setup = Setup { laps, ..setup(samples::figure_eight(), "wasp") };
        let medals = Medals::new(&setup);
        let time = started(setup).finish_by(autopilot);
        let earned = [1.012, 1.03, 1.13, 1.29].map(|share| medals.earned_by(Millis((time * share * 1000.0) as u32)));
        assert_eq!(earned, [Some(Medal::Gold), Some(Medal::Silver), Some(Medal::Bronze), None], "{laps} laps");
    }
}
