use super::*;
use crate::math::{Millis, fx};

fn circle() -> Setup {
    trial(samples::circle(100.0, 14.0))
}

/// What is stored after a lap at this much throttle, and its time.
fn after_a_lap(stored: Stored, throttle: Fixed) -> (Stored, Millis) {
    let mut game = game_with(circle(), Pilot::Player, stored.clone());
    (game.drive_home(throttle).saved_over(stored), game.race().time())
}

fn has_ghost(game: &Game) -> bool {
    matches!(&game.context.session.view, StageView::Race(view) if view.ghost.is_some())
}

#[test]
fn only_a_better_run_replaces_the_record_and_its_ghost() {
    let (first, slow) = after_a_lap(Stored::default(), fx!(0.6));
    let (second, fast) = after_a_lap(first.clone(), fx!(1));
    let (third, _) = after_a_lap(second.clone(), fx!(0.8));
    let best = |stored: &Stored| stored.records[0].run.clone().unwrap();
    assert_eq!((best(&first).time(), best(&second).time(), &third.records), (slow, fast, &second.records));

    // The ghost crosses the line in the tick that the record says.
    let (track, finish) = (circle().track, fast.0 * 120 / 1000);
    let [before, after] = [finish - 1, finish + 2].map(|tick| best(&third).ghost.car(Ticks(tick), &track));
    assert!(before.unwrap().place.along < track.length() && after.is_none_or(|car| car.place.along > track.length()));
}

#[test]
fn a_ghost_is_seen_but_changes_nothing_in_the_race() {
    let (stored, _) = after_a_lap(Stored::default(), fx!(0.6));
    let [alone, haunted] = [Stored::default(), stored].map(|stored| {
        let mut game = game_with(circle(), Pilot::Player, stored);
        (game.frames(180).hold("Up").frames(60).picture(), game.frames(400).race().checksum())
    });
    assert!(alone.0 != haunted.0 && alone.1 == haunted.1);
}

#[test]
fn a_ghost_drives_only_in_the_time_trial_that_it_set_the_record_for() {
    let (stored, _) = after_a_lap(Stored::default(), fx!(1));
    let wasp = Arc::new(Library::default().car("wasp").unwrap());
    let reshaped = trial(samples::circle(101.0, 14.0));
    let others = [
        reshaped,
        Setup { laps: 2, ..circle() },
        Setup { players: vec![crate::sim::race::Player { car: wasp, paint: 0, assist: true }], ..circle() },
        Setup { rivals: 1, ..circle() },
    ];
    assert!(has_ghost(&game_with(circle(), Pilot::Player, stored.clone())));
    assert!(others.into_iter().all(|setup| !has_ghost(&game_with(setup, Pilot::Player, stored.clone()))));
}

#[test]
fn the_new_record_is_the_ghost_as_soon_as_the_race_is_restarted() {
    let mut game = racing(Pilot::Player);
    assert!(!has_ghost(&game) && has_ghost(game.drive_home(fx!(1)).tap("R")));
}

#[test]
fn a_best_lap_is_kept_even_if_the_race_is_not_finished() {
    let mut game = game_with(Setup { laps: 9, ..trial(samples::circle(30.0, 14.0)) }, Pilot::Player, Stored::default());
    while game.hold("Up").frames(1).race().player().progress.laps().len() == 0 {}
    let record = &game.saved_over(Stored::default()).records[0];
    assert_eq!((record.best_lap(), &record.run), (game.race().player().progress.best_lap(), &None));
}

#[test]
fn the_autopilot_and_scripts_set_no_records() {
    let mut game = racing(Pilot::Autopilot);
    let script = Pilot::Script(Arc::new(game.frames(60 * 20).run().unwrap().recorded()));
    for game in [&mut game, racing(script).frames(60 * 20)] {
        assert!(game.race().player().finished() && game.take_disk_requests().count() == 0);
    }
}
