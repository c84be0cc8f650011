//! Records and their ghosts.

use super::*;
use crate::game::stored::{BestResult, Category, Record, StoredFile};
use crate::math::Millis;
use crate::scene::StageView;
use crate::sim::race::Difficulty;
use crate::world::Stage;

/// What is stored after a lap, and its time.
struct Lapped {
    stored: Stored,
    time: Millis,
}

fn after_a_lap(stored: Stored, throttle: Fixed) -> Lapped {
    let mut game = game_with(circle_trial(), Pilot::Player, stored.clone());
    let stored = game.drive_home(throttle).saved_over(stored);
    Lapped { stored, time: game.race().time_of(Seat::FIRST) }
}

fn has_ghost(game: &Game) -> bool {
    matches!(game.context.in_play.view(), StageView::Race(view) if view.follower.ghost.is_some())
}

#[test]
fn only_a_better_result_replaces_the_record_and_its_ghost() {
    let slow = after_a_lap(Stored::default(), fx!(0.6));
    let fast = after_a_lap(slow.stored.clone(), fx!(1));
    let middling = after_a_lap(fast.stored.clone(), fx!(0.8));
    assert_eq!(slow.stored.records[0].best_time(), Some(slow.time));
    assert_eq!(fast.stored.records[0].best_time(), Some(fast.time));
    assert_eq!(middling.stored.records, fast.stored.records);

    // The ghost crosses the line in the tick that the record says.
    let track = circle_trial().track;
    let ghost = &middling.stored.records[0].run.as_ref().unwrap().ghost;
    let finish = fast.time.0 * 120 / 1000;
    let before = ghost.car(Ticks(finish - 1), &track);
    let after = ghost.car(Ticks(finish + 2), &track);
    assert!(before.unwrap().place.along < track.length());
    assert!(after.is_none_or(|car| car.place.along > track.length()));
}

#[test]
fn each_amount_of_traffic_has_a_record_of_its_own() {
    let record_in = |traffic: u32| {
        let setup = Setup { traffic: Some(traffic), ..circle_trial() };
        Record {
            best_lap_ms: Some(1),
            event: Category::new(&Stage::Track(setup.track.clone()), Some(&setup)),
            run: None,
        }
    };
    let records = [0, 3, 6].map(record_in);
    for (index, record) in records.iter().enumerate() {
        for other in &records[..index] {
            assert!(!record.event.is_same(&other.event) && record.path() != other.path());
            assert!(!record.is_forerunner_of(&other.event) && !other.is_forerunner_of(&record.event));
        }
    }
    assert!(records[0].event.is_same(&Category::new(&Stage::Track(circle_trial().track), Some(&circle_trial()))));
}

#[test]
fn a_ghost_is_seen_but_changes_nothing_in_the_race() {
    let mut alone = game_with(circle_trial(), Pilot::Player, Stored::default());
    let mut haunted = game_with(circle_trial(), Pilot::Player, after_a_lap(Stored::default(), fx!(0.6)).stored);
    for game in [&mut alone, &mut haunted] {
        game.frames(180).hold("Up").frames(60);
    }
    assert!(alone.picture() != haunted.picture());
    assert_eq!(alone.frames(400).race().checksum(), haunted.frames(400).race().checksum());
}

#[test]
fn a_ghost_drives_only_in_the_time_trial_that_it_set_the_record_for() {
    let stored = after_a_lap(Stored::default(), fx!(1)).stored;
    let is_haunted = |setup| has_ghost(&game_with(setup, Pilot::Player, stored.clone()));
    let mut in_another_car = circle_trial();
    in_another_car.player_mut(Seat::FIRST).car = Arc::new(Library::default().car("wasp").unwrap());

    assert!(is_haunted(circle_trial()));
    assert!(!is_haunted(in_another_car));
    assert!(!is_haunted(trial(samples::circle(101.0, 14.0))));
    assert!(!is_haunted(Setup { laps: 2, ..circle_trial() }));
    assert!(!is_haunted(Setup { rivals: 1, ..circle_trial() }));
}

#[test]
fn the_new_record_is_the_ghost_as_soon_as_the_race_is_restarted() {
    let mut game = racing(Pilot::Player);
    assert!(!has_ghost(&game));
    assert!(has_ghost(game.drive_home(fx!(1)).tap("R")));
}

#[test]
fn a_best_lap_is_kept_even_if_the_race_is_not_finished() {
    let setup = Setup { laps: 9, ..trial(samples::circle(30.0, 14.0)) };
    let mut game = game_with(setup, Pilot::Player, Stored::default());
    game.hold("Up");
    while game.player().progress.best_lap().is_none() {
        game.frames(1);
    }
    let record = &game.saved_over(Stored::default()).records[0];
    assert_eq!(record.best_lap(), game.player().progress.best_lap());
    assert_eq!(record.run, None);
}

#[test]
fn the_autopilot_and_scripts_set_no_records() {
    let mut game = racing(Pilot::Autopilot);
    let script = game.frames(60 * 20).played().recorded_by(Seat::FIRST);
    for game in [&mut game, racing(Pilot::Script(Arc::new(script))).frames(60 * 20)] {
        assert!(game.player().finished());
        assert_eq!(game.take_disk_requests().count(), 0);
    }
}

#[test]
fn a_race_has_a_record_of_its_own_for_each_field_and_leaves_no_ghost() {
    let race = |rivals: u32, difficulty| Setup { rivals, difficulty, ..circle_trial() };
    let mut game = game_with(race(1, Difficulty::Easy), Pilot::Player, Stored::default());
    let stored = game.drive_home(Fixed::ONE).saved_over(Stored::default());
    let record_for = |setup| stored.record(&Category::of(&Contest::Race(Race::new(setup))));

    let best = record_for(race(1, Difficulty::Easy)).unwrap().run.as_ref().unwrap();
    assert_eq!(*best, BestResult { time_ms: game.outcome().time.0, ..BestResult::default() });
    for other in [race(2, Difficulty::Easy), race(1, Difficulty::Hard), circle_trial()] {
        assert_eq!(record_for(other), None);
    }
    assert!(!has_ghost(&game_with(circle_trial(), Pilot::Player, stored)));
}

#[test]
fn a_race_with_a_head_start_sets_only_a_best_lap() {
    let mut game = game_with(Setup { rivals: 1, head_start: 1, ..circle_trial() }, Pilot::Player, Stored::default());
    let record = &game.drive_home(Fixed::ONE).stored().records[0];
    assert!(record.best_lap().is_some() && record.run.is_none());
}

/// The sample of the first release, as if it had been set on the circle, from this `start` of its path.
fn released_on_the_circle(start: &str) -> Stored {
    let text = include_str!("../../../tests/formats/1/records/race.toml").replace("-1400 0 0 0,", start);
    let mut record = Record::parse(&Source::new("", text.as_bytes()).unwrap()).unwrap();
    let track = circle_trial().track;
    record.event.stage = track.id.clone();
    record.event.shape = track.plan().to_string();
    Stored { records: vec![record], ..Stored::default() }
}

#[test]
fn a_released_ghost_is_raced_on_the_same_road_unless_it_started_from_a_grid() {
    let is_haunted = |setup, start| has_ghost(&game_with(setup, Pilot::Player, released_on_the_circle(start)));
    assert!(is_haunted(circle_trial(), "-1400 0 0 0,"));
    assert!(!is_haunted(circle_trial(), "-10900 240 0 0,"));
    assert!(!is_haunted(trial(samples::circle(101.0, 14.0)), "-1400 0 0 0,"));
    assert!(!is_haunted(Setup { rivals: 1, ..circle_trial() }, "-10900 240 0 0,"));
}

#[test]
fn a_released_record_outlasts_a_new_one_whose_ghost_takes_over() {
    let released = released_on_the_circle("-1400 0 0 0,");
    let Lapped { stored, time } = after_a_lap(released.clone(), Fixed::ONE);
    assert!(stored.records.contains(&released.records[0]));

    let category = Category::of(&Contest::Race(Race::new(circle_trial())));
    assert_eq!(stored.ghost(&category, &circle_trial().track).unwrap().time(), time);
}
