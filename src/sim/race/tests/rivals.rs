use std::collections::BTreeSet;

use super::super::roster::Temperament;
use super::*;
use crate::math::Random;

#[test]
fn each_rival_has_a_name_and_a_look_of_its_own_and_room_on_the_grid() {
    let race = Race::new(field(samples::circle(200.0, 12.0), Setup::MOST_RIVALS));
    let names: BTreeSet<_> = race.entrants().iter().map(|entrant| entrant.profile.name).collect();
    let looks: BTreeSet<_> =
        race.entrants().iter().map(|entrant| (&entrant.vehicle.spec.id, entrant.profile.tones)).collect();
    assert_eq!((names.len(), looks.len(), race.own().rank), (64, 64, 64));
    let cars: Vec<&Vehicle> = race.standings().map(|entrant| &entrant.vehicle).collect();
    assert!(cars.windows(3).all(|near| near[1..].iter().all(|other| contact::overlap(near[0], other).is_none())));
}

#[test]
fn a_head_start_moves_the_player_up_the_grid() {
    let position = |head_start| Race::new(Setup { head_start, ..field(samples::circle(200.0, 12.0), 19) }).own().rank;
    assert_eq!([0, 6, 99].map(position), [20, 14, 1]);
}

#[test]
fn every_car_of_a_full_grid_finishes_with_no_jump_and_no_wall_passed() {
    let odd_ones = [samples::figure_eight(), samples::stadium(150.0, 5.0, 4.0), samples::circle(30.0, 8.0)];
    for (seed, track) in (0..).zip(built_in_tracks().chain(odd_ones).chain((0..8).map(samples::random))) {
        let difficulty = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard][seed as usize % 3];
        let mut race = started(Setup { seed, difficulty, laps: 1, ..field(track, Setup::MOST_RIVALS) });
        race.run_out(|race| {
            for Vehicle { car, previous, .. } in race.vehicles() {
                let moved = car.position - previous.position;
                let walls = race.track().section(car.place.index).wall;
                assert!(moved.dot(moved) < fx!(3), "track {seed}: {car:?}");
                assert!((-walls[0]..walls[1]).contains(&car.place.across), "track {seed}: {car:?}");
            }
        });
    }
}

#[test]
fn rivals_are_faster_at_each_level_and_seldom_touch_a_wall() {
    let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
        let mut race = started(Setup { difficulty, ..field(Library::default().track("headland").unwrap(), 19) });
        let rivals = &race.run_out(|_| {}).entrants()[1..];
        let hits: u32 = rivals.iter().map(|rival| rival.wall_hits).sum();
        assert!(hits < 19, "{hits} wall hits on {difficulty:?}");
        rivals.iter().map(|rival| rival.progress.finish().unwrap().ticks.0).sum::<u32>()
    });
    assert!(hard * 105 < normal * 100 && normal * 105 < easy * 100, "{easy} {normal} {hard}");
}

#[test]
fn the_same_seed_gives_the_same_race_and_another_does_not() {
    let checksum = |seed| started(Setup { seed, ..field(samples::figure_eight(), 19) }).hold(UP, 900).checksum();
    assert!(checksum(1) == checksum(1) && checksum(1) != checksum(2));
}

#[test]
fn a_rival_steers_round_a_car_that_has_stopped_on_the_line() {
    let mut race = duel();
    let across = race.line().at(fx!(400)).across.round();
    race.hold(NOTHING, 60).launch([400, across], 0, 0).launch_rival([200, across], 45);
    assert!((0..720).all(|_| race.hold(NOTHING, 1).own().vehicle.touched.is_none()));
    assert!(race.rival_car().place.along > fx!(440));
}

#[test]
fn a_stubborn_rival_covers_a_faster_car_and_a_polite_one_makes_way() {
    let [stubborn, polite] = [(Temperament::STUBBORN, 3), (Temperament::POLITE, 0)].map(|(temperament, beside)| {
        let mut race = duel();
        race.entrants[1].driver.temperament = temperament;
        let line = race.line().at(fx!(400)).across.round();
        race.hold(NOTHING, 60).launch_rival([300, line], 45);
        for _ in 0..300 {
            let rival = race.rival_car();
            race.launch([rival.place.along.round() - 22, line + beside], 0, rival.speed.round() + 5).hold(UP, 1);
        }
        real(race.rival_car().place.across - race.car().place.across).abs()
    });
    assert!(stubborn < 2.0 && polite > 2.0, "{stubborn} m and {polite} m to the side");
}

#[test]
fn a_slipstream_adds_six_percent_within_thirty_metres() {
    for (gap, beside, top_speed) in [(25, 0, 74.2), (36, 0, 70.0), (25, 4, 70.0)] {
        let mut race = duel();
        race.launch([0, 0], 0, 70);
        for _ in 0..600 {
            let along = race.car().place.along.round();
            race.launch_rival([along + gap, beside], 70).hold(UP, 1);
        }
        assert_near(race.speed(), top_speed, 0.001);
    }
}

#[test]
fn cars_on_the_two_roads_of_a_crossing_do_not_touch() {
    let mut race = started(field(samples::figure_eight(), 1));
    let quarter = (race.track().length() / 4).round();
    race.launch([quarter, 0], 0, 0).launch_rival([3 * quarter, 0], 0).hold(NOTHING, 1);
    assert!(contact::overlap(&race.own().vehicle, &race.rivals()[0].vehicle).is_some());
    assert_eq!(race.own().vehicle.touched, None);
}

#[test]
fn a_wild_player_traps_nobody_and_is_never_trapped() {
    for seed in 0..4 {
        let mut race = started(Setup { head_start: 19, ..field(samples::stadium(200.0, 12.0, 7.0), 19) });
        let mut random = Random::new(seed);
        for _ in 0..60 {
            let mut chance = |percent: usize| random.below(100) < percent;
            race.hold(Controls::from_keys(chance(60), chance(30), chance(40), chance(40)), 60);
        }
        assert!(race.run_out(|_| {}).clock().seconds() < fx!(110), "seed {seed}: {:?}", race.clock());
    }
}

#[test]
fn gaps_change_smoothly_over_the_line_and_end_as_the_difference_of_the_times() {
    let mut race = started(field(samples::stadium(500.0, 80.0, 14.0), 1));
    let mut last = Fixed::ZERO;
    let mut steepest = Fixed::ZERO;
    race.run_out(|race| {
        let [ahead, behind] = [0, 1].map(|position| race.standings().nth(position).unwrap());
        let gap = race.gap(ahead, behind);
        steepest = steepest.max((gap - std::mem::replace(&mut last, gap)).abs());
    });
    let [first, second] = [0, 1].map(|position| race.standings().nth(position).unwrap().progress.finish().unwrap());
    assert!(steepest < fx!(0.03), "a step of {steepest} s");
    assert_eq!((last * 1000).round() as u32, second.exact.0 - first.exact.0);
}

#[test]
fn finished_cars_are_ranked_by_time_and_park_clear_of_the_road_and_each_other() {
    let mut race = started(Setup { laps: 1, ..field(Library::default().track("riviera").unwrap(), 19) });
    race.run_out(|_| {}).hold(NOTHING, 120 * 20);
    assert!(race.standings().map(|entrant| entrant.progress.finish().unwrap().exact).is_sorted());
    for entrant in race.entrants() {
        assert!(
            entrant.parked() && entrant.vehicle.car.on_verge && entrant.vehicle.touched.is_none(),
            "{:?}",
            entrant.vehicle.car
        );
    }
}

#[test]
fn a_path_shows_the_car_within_a_hand_of_where_it_was_and_survives_being_text() {
    let mut race = started(Setup { laps: 1, ..field(samples::figure_eight(), 0) });
    let mut path = Path::default();
    let mut cars = Vec::new();
    race.finish_by(|race| {
        path.record(&race.car(), false, race);
        cars.push(race.car());
        autopilot(race)
    });
    path.record(&race.car(), true, &race);
    assert_eq!(Path::try_from(path.to_string()), Ok(path.clone()));
    for (tick, car) in (0..).zip(cars) {
        let shown = path.car(Ticks(tick), race.track()).unwrap();
        assert!((shown.position - car.position).length() < fx!(0.12), "at tick {tick}: {shown:?} for {car:?}");
    }
}

#[test]
fn a_nemesis_starts_on_pole_whatever_the_seed_and_makes_no_blunder() {
    for seed in 0..5 {
        let race = Race::new(Setup { seed, nemesis: Some(11), ..field(samples::circle(200.0, 12.0), 19) });
        let nemesis = &race.rivals()[11];
        assert!(nemesis.rank == 1 && nemesis.profile.is_nemesis && nemesis.profile.form.unwrap().blunder.is_none());
        assert_eq!(race.rivals().iter().filter(|rival| rival.profile.is_nemesis).count(), 1);
    }
}

#[test]
fn a_bold_rival_drifts_more_than_a_steady_one() {
    let [bold, steady] = [Temperament::BOLD, Temperament::STEADY].map(|temperament| {
        let mut race = started(field(samples::of_word("styles"), 1));
        race.entrants[1].driver.temperament = temperament;
        (0..120 * 60).filter(|_| race.hold(NOTHING, 1).rival_car().drift.is_some()).count()
    });
    assert!(bold > steady * 5 / 4, "{bold} ticks against {steady}");
}

#[test]
fn the_checksum_covers_what_a_car_only_remembers() {
    let race = duel();
    let changes: [fn(&mut Car); 5] = [
        |car| car.boost = Ticks(1),
        |car| car.tow = Fixed::HALF,
        |car| car.drift = Some(crate::world::track::Side::Left),
        |car| car.nitro.meter = Fixed::HALF,
        |car| car.climb = Fixed::ONE,
    ];
    for change in changes {
        let mut changed = race.clone();
        change(&mut changed.own_mut().vehicle.car);
        assert_ne!(changed.checksum(), race.checksum());
    }
    let mut thought = race.clone();
    thought.clock = Ticks(600);
    let before = thought.checksum();
    thought.decide(EntrantId(1));
    assert_ne!(thought.checksum(), before);
}
