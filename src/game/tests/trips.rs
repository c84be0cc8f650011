//! The road trip, from the title to the table of high scores.

use std::path::PathBuf;

use super::every_screen::name_of;
use super::stored::{Channel, ScoreTable};
use super::*;
use crate::sim::Replay;
use crate::sim::race::Difficulty;
use crate::world::track::Side;
use crate::world::trip::samples::{ONE_FORK, parse};
use crate::world::{Stage, Trip};

/// Long enough to read the flag, or the first moment of an ending.
const MOMENT: u32 = FLAG_FRAMES + BANNER_FRAMES;

fn on_trip(trip: Trip, pilot: Pilot, stored: Stored) -> Game {
    let set_up =
        |track| Setup::usual(track, &Library::default()).map(|setup| Setup { route: vec![Side::Right], ..setup });
    let contest = Contest::new(&Stage::Trip(Arc::new(trip)), set_up).unwrap();
    let launch = Launch { stored, ..Launch::default() };
    let mut game = Game::new(Opening::Play(Playthrough::new(contest, pilot)), launch).unwrap();
    game.advance(Duration::ZERO);
    game
}

/// A kilometre of the coast, with more `keys` for that leg.
fn one_leg(keys: &str) -> Trip {
    parse(&format!("legs = [{{ track = 'coast' {keys} }}]")).unwrap()
}

/// At the flag of a trip of one leg.
pub(super) fn at_the_goal(keys: &str) -> Game {
    let mut game = on_trip(one_leg(keys), Pilot::Player, Stored::default());
    game.drive_to_the_flag(Fixed::ONE).input(Input::ContactLost);
    game
}

impl Game {
    /// From the flag, by the shortest way.
    fn skip_to_after_the_tally(&mut self) -> &mut Self {
        self.tap("Enter").frames(MOMENT).tap("Enter Enter Enter")
    }

    fn type_in(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|letter| self.input(Input::Typed(letter)));
        self
    }

    fn click(&mut self, pixel: [i32; 2]) -> &mut Self {
        self.picture_at(640, 360);
        self.input(Input::Pointer(pixel));
        self.tap("MouseLeft")
    }

    fn heard(&mut self, cue: Cue) -> usize {
        self.take_cues().filter(|heard| *heard == cue).count()
    }

    /// The initials and the points of each score that the next launch would find.
    fn saved_scores(&mut self, before: Stored) -> Vec<(String, u32)> {
        let tables = self.saved_over(before).score_tables;
        tables.into_iter().flat_map(|table| table.scores).map(|score| (score.initials, score.points)).collect()
    }

    fn points(&self) -> u32 {
        self.outcome().trip.unwrap().score.total()
    }
}

#[test]
fn three_presses_start_the_road_trip_by_keys_or_by_pad() {
    for keys in ["Enter Enter Enter", "PadA PadA PadA"] {
        let mut game = at_title(Stored::default());
        assert!(game.tap(keys).played().is_driven_by_the_player());
        assert_eq!(game.played().contest().stage().id(), "road-trip");
    }
}

#[test]
fn a_slow_load_does_not_pause_the_start_but_a_later_stall_does() {
    let mut game = at_title(Stored::default());
    game.tap("Enter Enter Enter").frames(1).advance(Duration::from_secs(2));
    assert_eq!(name_of(game.screen()), "playing");
    game.frames(2).advance(Duration::from_secs(2));
    assert_eq!(name_of(game.screen()), "pause");
}

#[test]
fn the_radio_plays_from_the_lobby_on_and_is_remembered_with_the_level() {
    let mut game = at_title(Stored::default());
    assert_eq!(game.tune().as_deref(), Some("title"));
    assert_eq!(game.tap("Enter").tune().as_deref(), Some("seaside"), "that of the coast");
    assert_eq!(game.tap("Left").tune().as_deref(), Some("drifting"));
    assert_eq!(game.click([50, 236]).tune().as_deref(), Some("seaside"));
    assert_eq!(game.type_in("7").tune().as_deref(), Some("furnace"));
    for keys in ["Down Down Right Enter", "Enter", "Escape"] {
        assert_eq!(game.tap(keys).tune().as_deref(), Some("furnace"), "after {keys}");
    }
    assert_eq!(game.race().setup().difficulty, Difficulty::Hard);
    assert_eq!(game.saved_over(Stored::default()).settings.radio, Channel::Furnace);

    // A race has its own music, and its own track.
    game.tap("Up Up Enter Escape Down Enter Enter Enter");
    assert_eq!(game.race().track().id, "riviera");
    assert_eq!(game.tune().as_deref(), Some("seaside"));
}

#[test]
fn a_users_trip_is_on_offer_and_a_broken_one_hides_no_other() {
    let list = |folder: &str| match folder {
        "trips" => vec![PathBuf::from("broken.toml"), PathBuf::from("hop.toml")],
        _ => Vec::new(),
    };
    let mut library = Library::default();
    library.install(list, |path, _| {
        let leg = if path.ends_with("hop.toml") { Library::default().ids(Kind::Leg)[0].to_owned() } else { "x".into() };
        Ok(format!("format = 1\nkind = 'trip'\nlegs = [{{ track = '{leg}' }}]").into())
    });
    let mut game = Game::new(Opening::Title, Launch { library, ..Launch::default() }).unwrap();
    assert!(game.tap("Enter Down Right").context.outbox.notices.current().is_some());
    assert_eq!(game.tap("Right Enter Enter").played().contest().stage().id(), "hop");
    assert_eq!(game.saved_over(Stored::default()).settings.trip, "hop");
}

#[test]
fn a_word_makes_a_trip_as_well_as_a_circuit() {
    let mut game = at_title(Stored::default());
    game.tap("Down Down Down Down Down Down Enter Right").type_in("kite").frames(30).picture();
    let made = Trip::of_word("kite", &Library::default()).unwrap();
    assert_eq!(game.tap("Enter Enter Enter").race().journey().unwrap().trip().text, made.text);
}

#[test]
fn a_fork_is_announced_and_a_checkpoint_and_the_goal_each_have_one_fanfare() {
    let mut game = on_trip(parse(ONE_FORK).unwrap(), Pilot::Player, Stored::default());
    let told = [Cue::Fork, Cue::TimeAdded, Cue::Victory, Cue::Checkpoint, Cue::Lap, Cue::Finish, Cue::LowTime];
    let heard: Vec<Cue> = game.drive_to_the_flag(Fixed::ONE).take_cues().filter(|cue| told.contains(cue)).collect();
    assert_eq!(heard, told[..3]);

    let stored = game.saved_over(Stored::default());
    assert!(stored.records.is_empty());
    assert_eq!(stored.score_tables[0].scores[0].route, "R");
    assert!(stored.score_tables[0].scores[0].finished);
}

#[test]
fn the_last_ten_seconds_are_sounded_and_then_the_game_is_over_with_no_ending() {
    let mut game = on_trip(one_leg(", seconds = 12"), Pilot::Player, Stored::default());
    let told = [Cue::LowTime, Cue::LastSeconds, Cue::TimeUp, Cue::GameOver];
    let heard: Vec<Cue> = game.drive_to_the_flag(fx!(0.4)).take_cues().filter(|cue| told.contains(cue)).collect();
    assert_eq!(heard, [&[Cue::LowTime; 5][..], &[Cue::LastSeconds; 5], &told[2..]].concat());
    assert_eq!(game.soundscape().player, None);

    assert_eq!(name_of(game.frames(240).screen()), "tally");
    assert_eq!(game.frames(300).heard(Cue::Points), 0);
    assert_eq!(name_of(game.tap("Enter").screen()), "initials");
    assert!(!game.saved_over(Stored::default()).score_tables[0].scores[0].finished);
}

#[test]
fn a_score_is_safe_from_the_flag_on_and_typed_initials_then_sign_it() {
    let mut game = at_the_goal("");
    let at_the_flag = game.saved_over(Stored::default());
    assert_eq!(at_the_flag.score_tables[0].scores[0].initials, "---");

    // W and R are letters here, though they also drive and restart.
    game.skip_to_after_the_tally().tap("W R").type_in("w rq").tap("Backspace").type_in("ё").tap("Enter");
    assert_eq!(name_of(game.screen()), "scores");
    assert_eq!(game.saved_scores(at_the_flag), [("WRЁ".to_owned(), game.points())]);

    // A slower run takes the same initials with one press.
    game.tap("Enter").drive_to_the_flag(fx!(0.9)).input(Input::ContactLost);
    let table = &game.skip_to_after_the_tally().tap("Enter").stored().score_tables[0];
    assert_eq!(table.scores.iter().map(|score| score.initials.as_str()).collect::<Vec<_>>(), ["WRЁ", "WRЁ"]);
}

#[test]
fn initials_are_picked_with_a_pad_or_the_mouse() {
    let mut game = at_the_goal("");
    game.skip_to_after_the_tally().tap("PadRight PadA PadDown PadA PadB PadDown PadA");
    // The first cell of the second row, and then the last of all.
    game.click([195, 205]).click([440, 250]);
    assert_eq!(game.saved_scores(Stored::default()), [("BVK".to_owned(), game.points())]);
}

#[test]
fn a_score_that_is_too_low_or_not_the_players_is_not_signed_or_saved() {
    let ten: Vec<(&str, u32)> = (0..10).map(|place| ("TOP", 9_000_000 + place)).collect();
    let full = ScoreTable { trip: "trip".to_owned(), ..ScoreTable::of_runs(&ten) };
    for (pilot, known) in [(Pilot::Player, Some(full)), (Pilot::Autopilot, None)] {
        let mut stored = Stored::default();
        known.into_iter().for_each(|table| _ = stored.offer_scores(table));
        let mut game = on_trip(one_leg(""), pilot, stored);
        game.drive_to_the_flag(Fixed::ONE).input(Input::ContactLost);
        assert_eq!(name_of(game.skip_to_after_the_tally().screen()), "scores");
        assert_eq!(game.saved_scores(Stored::default()), []);
    }
}

#[test]
fn left_alone_each_ending_gives_its_cup_and_moves_on_to_count_the_bonus() {
    let mut last_pictures = Vec::new();
    for ending in ["loch", "Harbour", "stars", "eruption", "fireworks"] {
        let mut game = at_the_goal(&format!(", ending = '{ending}'"));
        game.tap("Enter").frames(FLAG_FRAMES);
        let mut picture = Vec::new();
        while name_of(game.screen()) == "ending" {
            for [width, height] in [[64, 48], [200, 500], [853, 360]] {
                game.picture_at(width, height);
            }
            let earlier = std::mem::replace(&mut picture, game.picture());
            assert!(picture != earlier, "{ending} stands still");
            game.frames(45);
        }
        assert_eq!(game.heard(Cue::Podium), 1, "{ending}");
        assert!(!last_pictures.contains(&picture), "{ending}");
        last_pictures.push(picture);
        assert_eq!(game.frames(300).heard(Cue::Points), 35, "{ending}");
    }
}

#[test]
fn the_built_in_trip_has_four_endings_and_any_other_world_has_fireworks() {
    use crate::world::trip::{Ending, Onward};
    let trip = context::load_trip("road-trip", &Library::default()).unwrap();
    let last_legs = trip.legs.iter().filter(|leg| leg.onward == Onward::End);
    let endings: Vec<Ending> = last_legs.map(|leg| leg.ending_or_usual()).collect();
    assert_eq!(endings, [Ending::Loch, Ending::Harbour, Ending::Stars, Ending::Eruption]);
    assert_eq!(one_leg("").legs[0].ending_or_usual(), Ending::Fireworks);
}

#[test]
fn a_trip_pauses_restarts_and_is_watched_again_from_its_replay() {
    let mut game = at_title(Stored::default());
    game.tap("Enter Enter Enter").hold("Up").frames(300);
    let time_left = |game: &Game| game.race().journey().unwrap().traveller(Seat::FIRST).time_left;
    let paused = time_left(game.tap("Escape"));
    assert_eq!(time_left(game.frames(30)), paused);
    assert!(time_left(game.tap("R")) > paused);

    game.let_go("Up").hold("Up").frames(300).let_go("Up");
    let (replay, outcome) = (Replay::of(game.played()), game.outcome());
    game.tap("Escape Up Up Enter Escape Escape Up Up Up Enter").hear(DiskReply::Replay(Box::new(replay)));
    assert_eq!(name_of(game.frames(400).screen()), "watching");
    assert_eq!(game.outcome(), outcome);
}

#[test]
fn the_table_saves_a_replay_of_just_the_run_and_starts_another() {
    let mut game = at_the_goal("");
    let outcome = game.outcome();
    game.skip_to_after_the_tally().tap("Escape").frames(30).drop_what_it_sent();
    let Some(DiskRequest::SaveReplay(saved)) = game.tap("Down Enter").take_disk_requests().next() else { panic!() };
    assert_eq!(outcome_when_repeated(&saved), outcome);
    assert!(game.tap("R").context.in_play.ending().is_none());
    assert_eq!(game.race().age(), Ticks(0));
}

#[test]
fn a_trip_whose_file_is_saved_starts_again_even_from_its_ending() {
    let mut game = at_the_goal("");
    assert_eq!(name_of(game.tap("Enter").frames(MOMENT).screen()), "ending");
    let stage = Some(NamedFile { id: "trip".to_owned(), loaded: Ok(Stage::Trip(Arc::new(parse(ONE_FORK).unwrap()))) });
    let changed = ChangedContent { library: Library::default(), includes_art: false, stage, preset: None };
    game.hear(DiskReply::ContentChanged(Box::new(changed)));
    assert_eq!(name_of(game.screen()), "playing");
    assert_eq!(game.race().journey().unwrap().trip().legs.len(), 3);
}
