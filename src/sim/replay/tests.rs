use super::*;
use crate::math::{Ticks, fx};
use crate::world::track::samples;

/// A lap against three rivals, on a track that is in no library.
fn raced() -> Playthrough {
    let usual = Setup::usual(Arc::new(samples::circle(60.0, 14.0)), &Library::default()).unwrap();
    let mut setup = Setup { laps: 1, rivals: 3, seed: u64::MAX, difficulty: Difficulty::Hard, ..usual };
    setup.player_mut(Seat::FIRST).paint = 2;
    played_out(Playthrough::new(Contest::Race(Race::new(setup)), Pilot::Autopilot))
}

fn played_out(mut playthrough: Playthrough) -> Playthrough {
    play_out(&mut playthrough);
    playthrough
}

fn parse(text: &str) -> Result<Replay, String> {
    Replay::parse(&Source::new("r.toml", text.as_bytes()).unwrap()).map_err(|problem| problem.to_string())
}

fn verify(text: &str) -> Result<Playthrough, String> {
    parse(text)?.verify(&Library::default()).map_err(|problem| problem.to_string())
}

#[test]
fn a_saved_race_verifies_with_the_same_outcome_whatever_its_line_ends() {
    let played = raced();
    let text = Replay::of(&played).text();
    assert_eq!(verify(&text).unwrap().outcome_of(Seat::FIRST), played.outcome_of(Seat::FIRST));
    assert_eq!(verify(&text.replace('\n', "\r\n")).unwrap().outcome_of(Seat::FIRST), played.outcome_of(Seat::FIRST));
}

#[test]
fn any_alteration_fails_to_verify_and_is_named() {
    let played = raced();
    let refusal = |text: String| verify(&text).map(|_| ()).unwrap_err();
    let text = Replay::of(&played).text();
    let outcome = played.outcome_of(Seat::FIRST);
    let altered = |from: &str, to: &str| refusal(text.replacen(from, to, 1));
    assert_eq!(altered(" 255 0 0\n", " 254 0 0\n"), "r.toml: its inputs have been altered");
    let time = format!("time_ms = {}", outcome.time.0);
    assert_eq!(
        altered(&time, "time_ms = 9000"),
        format!("r.toml: its result has been altered; the true time is {:#}", outcome.time)
    );
    assert!(altered(&format!("ticks = {}", outcome.ticks.0), "ticks = 1").contains("result has been altered"));
    assert!(altered("width = 14", "width = 15").contains("does not give its checksum"));
    assert!(altered(" 0 0,", " 1 0,").contains("paths"));
    assert!(altered("rivals = 3", "rivals = 64").contains("from 0 to 63"));
    assert!(altered(" 255 0 0\n", " 255 0 0\n2592000 0 0 0 0\n").contains("6 hours"));
}

#[test]
fn under_other_rules_it_plays_from_its_paths_and_does_not_verify() {
    let played = raced();
    let replay = Replay { rules: "older".to_owned(), ..Replay::of(&played) };
    assert!(verify(&replay.text()).unwrap_err().contains("made under other rules"));

    let truth = played.contest().race().unwrap();
    let mut shown = replay.playthrough(&Library::default()).unwrap();
    while !shown.has_reached(truth.clock()) {
        shown.step(&[]);
    }
    for (truth, seen) in truth.entrants().iter().zip(shown.contest().race().unwrap().entrants()) {
        assert!((truth.vehicle.car.position - seen.vehicle.car.position).length() < fx!(0.3));
    }

    let shown = played_out(shown);
    let seen = shown.contest().race().unwrap();
    assert!(
        seen.entrant(Seat::FIRST).finished() && seen.time_of(Seat::FIRST).0.abs_diff(truth.time_of(Seat::FIRST).0) < 5,
        "{:#} for {:#}",
        seen.time_of(Seat::FIRST),
        truth.time_of(Seat::FIRST)
    );
    for (truth, seen) in truth.entrants().iter().zip(seen.entrants()) {
        assert_eq!(truth.rank, seen.rank);
    }
}

#[test]
fn a_replay_plays_without_its_makers_theme_and_car() {
    let mut replay = Replay::of(&raced());
    replay.stage.file = replay.stage.file.replace("width", "theme = 'theirs'\nwidth");
    replay.race.as_mut().unwrap().car.id = "theirs".to_owned();
    assert!(verify(&replay.text()).unwrap().has_reached(Ticks(1000)));
}

#[test]
fn a_levels_replay_verifies_and_a_moved_line_does_not() {
    let texts = [(Kind::Roll, "roll-1"), (Kind::LineBall, "draw-1")].map(|(kind, id)| {
        let contest = Contest::new(&Library::default().stage(kind, id).unwrap(), |_| Err(())).unwrap();
        let solution = Pilot::Script(Arc::new(contest.solution().unwrap().unwrap()));
        let played = played_out(Playthrough::new(contest, solution));
        let text = Replay::of(&played).text();
        assert!(
            played.outcome_of(Seat::FIRST).finished
                && verify(&text).unwrap().outcome_of(Seat::FIRST) == played.outcome_of(Seat::FIRST),
            "{id}"
        );
        text
    });
    assert!(
        verify(&texts[1].replace("lines = [[", "lines = [[[1, 1], ")).unwrap_err().contains("inputs have been altered")
    );
}
