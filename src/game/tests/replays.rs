//! Replays: seeking in one, racing its ghost, and their list.

use std::path::PathBuf;

use super::every_screen::name_of;
use super::*;
use crate::math::{Digest, Millis};
use crate::sim::race::EntrantId;
use crate::sim::{Ghost, Replay, ReplayLabel};
use crate::world::Stage;
use crate::world::track::Side;
use crate::world::trip::samples::{ONE_FORK, parse};

const RELEASED: [&str; 3] = [
    include_str!("../../../tests/formats/1/replays/race.toml"),
    include_str!("../../../tests/formats/1/replays/roll.toml"),
    include_str!("../../../tests/formats/1/replays/draw.toml"),
];

fn read(text: &str) -> Replay {
    Replay::parse(&Source::new("r", text.as_bytes()).unwrap()).unwrap()
}

/// By the autopilot, or a level's solution.
fn replay_of(contest: Contest) -> Replay {
    let pilot = contest.solution().unwrap().map_or(Pilot::Autopilot, |script| Pilot::Script(Arc::new(script)));
    let mut playthrough = Playthrough::new(contest, pilot);
    while !playthrough.is_over() {
        playthrough.step(&[]);
    }
    read(&Replay::of(&playthrough).text())
}

fn of_a_race(players: usize) -> Replay {
    replay_of(Contest::Race(Race::new(Setup { rivals: 2, seed: 5, ..circle_trial() }.with_players(players))))
}

/// It takes the right arm.
fn of_a_trip() -> Replay {
    let set_up =
        |track| Ok::<_, Problem>(Setup { route: vec![Side::Right], ..Setup::usual(track, &Library::default())? });
    let trip = Library::default().stage(Kind::Trip, "road-trip").unwrap();
    let mut playthrough = Playthrough::new(Contest::new(&trip, set_up).unwrap(), Pilot::Autopilot);
    while playthrough.contest().race().unwrap().entrant(Seat::FIRST).progress.splits().is_empty() {
        playthrough.step(&[]);
    }
    Replay::of(&playthrough)
}

fn of_a_level(kind: Kind, id: &str) -> Replay {
    replay_of(Contest::new(&Library::default().stage(kind, id).unwrap(), |_| Err(())).unwrap())
}

fn watching(replay: &Replay) -> Game {
    let playthrough = replay.playthrough(&Library::default()).unwrap();
    let mut game = Game::new(Opening::Watch(playthrough), Launch::default()).unwrap();
    game.advance(Duration::ZERO);
    game
}

pub(super) fn listed(replay: &Replay, name: &str) -> ListedReplay {
    ListedReplay { path: name.into(), date: Some(time::Date::MIN), label: Ok(replay.label()) }
}

fn at_the_list(replay: &Replay) -> Game {
    let mut game = at_title(Stored::default());
    game.follow(Ok(Some(Destination::Replays)));
    let damaged = ListedReplay { path: "c".into(), date: None, label: Err(Problem::new("it is damaged")) };
    game.hear(DiskReply::Replays(vec![listed(replay, "a"), listed(replay, "b"), damaged]));
    game.drop_what_it_sent();
    game
}

/// At the start of a try at beating it.
fn challenged_by(replay: &Replay) -> Game {
    let mut game = at_the_list(replay);
    let asked = game.tap("Right Enter").take_disk_requests().next();
    assert!(matches!(asked, Some(DiskRequest::OpenReplay(path)) if path == *"a"));
    game.hear(DiskReply::Replay(Box::new(replay.clone())));
    assert_eq!(name_of(game.screen()), "playing");
    game
}

impl Game {
    /// Lets frames go by, but no time, until the seek is done. Returns how many that took.
    fn finish_seeking(&mut self) -> u32 {
        let mut frames = 0;
        while matches!(self.screen(), Screen::Watching(watching) if watching.is_seeking()) {
            self.advance(Duration::ZERO);
            std::thread::sleep(Duration::from_millis(1));
            frames += 1;
        }
        frames
    }

    fn seek(&mut self, key: &str) -> Ticks {
        self.tap(key).finish_seeking();
        self.played().age()
    }

    fn point_at(&mut self, pixel: [i32; 2]) -> &mut Self {
        self.picture_at(640, 360);
        self.input(Input::Pointer(pixel));
        self
    }

    fn deletions(&mut self) -> Vec<PathBuf> {
        let path_of = |request| if let DiskRequest::DeleteReplay(path) = request { Some(path) } else { None };
        self.take_disk_requests().filter_map(path_of).collect()
    }
}

/// With the gap from the first car to the last, which is read from their trails.
fn state_of(playthrough: &Playthrough) -> (Digest, Option<Fixed>) {
    let contest = playthrough.contest();
    let gap = contest.race().map(|race| race.gap(race.standings().next().unwrap(), race.standings().last().unwrap()));
    (contest.outcome_of(Seat::FIRST).checksum, gap)
}

#[test]
fn a_seek_either_way_lands_where_playing_straight_through_does_in_every_kind_of_replay() {
    let made_now = [of_a_race(1), of_a_race(2), of_a_trip(), of_a_level(Kind::Roll, "roll-2")];
    for replay in made_now.into_iter().chain(RELEASED.map(read)) {
        let mut game = watching(&replay);
        let mut landings = Vec::new();
        for key in ["Key7", "Key2", "End", "Home", "Key9", "PageUp", "Key5"] {
            landings.push((game.seek(key), state_of(game.played())));
            game.picture_at(64, 48);
        }
        assert!(landings[1].0 < landings[0].0 && landings[0].0 < landings[2].0 && landings[3].0 == Ticks(0));

        let mut straight = replay.playthrough(&Library::default()).unwrap();
        landings.sort_by_key(|&(age, _)| age);
        for (age, state) in landings {
            (straight.age().0..age.0).for_each(|_| straight.step(&[]));
            assert_eq!(state_of(&straight), state, "{:?} at {age:?}", replay.label());
        }
        while !straight.is_over() {
            straight.step(&[]);
        }
        while game.speed().is_some() {
            game.frames(1);
        }
        assert_eq!(game.outcome(), straight.outcome_of(Seat::FIRST), "it plays on to its end");
    }
}

#[test]
fn a_long_seek_is_spread_over_frames_and_the_way_back_is_quick() {
    let mut game = watching(&replay_of(Contest::Race(Race::new(Setup { rivals: 9, laps: 2, ..circle_trial() }))));
    assert!(game.tap("End").finish_seeking() > 3);
    assert_eq!(game.tap("Key3").finish_seeking(), 1);
    assert_eq!(game.tap("Key9").finish_seeking(), 1);
}

#[test]
fn left_and_right_seek_and_in_a_pause_go_by_single_frames_on_keys_or_a_pad() {
    for [left, right, down, confirm] in [["Left", "Right", "Down", "Enter"], ["PadLeft", "PadRight", "PadDown", "PadA"]]
    {
        let mut game = watching(&of_a_race(1));
        assert_eq!([right, right, left].map(|key| game.seek(key).0), [360, 720, 360]);
        assert_eq!([confirm, right, left, left].map(|key| game.seek(key).0), [360, 362, 360, 358]);
        assert_eq!(game.frames(30).played().age(), Ticks(358));
        assert_eq!(game.tap(confirm).tap(down).tap(down).tap(down).frames(60).played().age(), Ticks(358 + 15));
    }
}

#[test]
fn the_mouse_drags_the_bar_and_works_the_buttons() {
    let mut game = watching(&of_a_race(1));
    let length = game.played().final_age().0;
    game.point_at([635, 329]).hold("MouseLeft").finish_seeking();
    assert_eq!(game.played().age().0, length);
    game.point_at([320, 100]).frames(20).finish_seeking();
    assert_eq!(game.played().age().0, length.div_ceil(2), "it stands still while it is held");

    game.let_go("MouseLeft").point_at([21, 339]).tap("MouseLeft").frames(20);
    assert_eq!(game.played().age().0, length.div_ceil(2));
    assert_eq!(game.point_at([632, 339]).tap("MouseLeft").context.in_play.watched_car(), Some(EntrantId(1)));
}

#[test]
fn any_car_is_seen_by_any_camera_and_heard_and_a_split_screen_comes_round_again() {
    let mut game = watching(&of_a_race(2));
    game.seek("Key2");
    let mut pictures = Vec::new();
    for car in [Some(0), Some(1), Some(2), Some(3), None] {
        assert_eq!(game.tap("PadX").context.in_play.watched_car(), car.map(EntrantId));
        pictures.extend([(); 4].map(|()| game.tap("V").picture()[..320 * 200].to_vec()));
        let heard = game.soundscape().player.map(|engine| engine.speed);
        let vehicle = car.map(|car| &game.race().entrant(EntrantId(car)).vehicle);
        assert!(vehicle.is_none_or(|vehicle| heard == Some(vehicle.car.speed / vehicle.spec.handling.top_speed)));
    }
    pictures.sort();
    pictures.dedup();
    assert_eq!(pictures.len(), 20);
}

#[test]
fn a_challenge_is_the_replays_own_race_with_its_ghost_which_outlasts_a_restart() {
    let replay = of_a_race(2);
    let mut game = challenged_by(&replay);
    let setup = game.tap("R").race().setup();
    assert_eq!((setup.players.len(), setup.rivals, setup.seed), (1, 2, 5));
    let crate::scene::StageView::Race(view) = game.context.in_play.view() else { panic!("it is one player's") };
    assert!(view.follower.ghost.is_some());
    let splits = &view.follower.briefing.ghost_splits;
    assert!(splits.len() == 3 && splits[2].0.abs_diff(replay.label().time.0) < 20, "{splits:?}");
    assert_eq!(name_of(game.drive_home(Fixed::ONE).tap("Escape").screen()), "replays");
}

#[test]
fn the_ghost_of_a_level_is_in_the_picture_and_that_of_a_trip_knows_its_way() {
    for (kind, id) in [(Kind::Roll, "roll-2"), (Kind::LineBall, "draw-1")] {
        let mut haunted = challenged_by(&of_a_level(kind, id));
        let mut plain = at_title(Stored::default());
        plain.follow(Ok(Some(destination::Start::Level(Library::default().stage(kind, id).unwrap()).into())));
        let [haunted, plain] = [&mut haunted, &mut plain].map(|game| {
            game.context.outbox.notices = Default::default();
            game.advance(Duration::ZERO);
            game.tap("Down Enter").frames(40).picture()
        });
        assert!(haunted != plain, "{id}");
    }
    let set_up =
        |track| Ok::<_, Problem>(Setup { route: vec![Side::Right], ..Setup::usual(track, &Library::default())? });
    let trip = replay_of(Contest::new(&Stage::Trip(Arc::new(parse(ONE_FORK).unwrap())), set_up).unwrap());
    let (_, challenge) = trip.challenge(true, &Library::default()).unwrap();
    assert!(matches!(challenge.ghost, Ghost::Car { arms, .. } if arms == [Side::Right]));
}

#[test]
fn a_released_replay_has_a_whole_label_and_a_ghost() {
    let [race, roll, draw] = RELEASED.map(read);
    let ReplayLabel { stage, car, rank, time, finished, .. } = race.label();
    assert_eq!((&*stage, rank, time, finished), ("Harbour loop", Some(2), Millis(8000), false));
    assert!(car.is_some());
    assert_eq!((roll.label().kind, roll.label().ink), (Kind::Roll, None));
    assert!(draw.label().ink > Some(0));
    for replay in [race, roll, draw] {
        challenged_by(&replay).frames(30).picture();
    }
}

#[test]
fn the_sample_of_a_rewound_run_says_so_and_can_be_watched_to_its_end() {
    let replay = read(include_str!("../../../tests/formats/rewind-1/replays/rewound.toml"));
    assert!(replay.label().is_rewound);
    assert_eq!(watching(&replay).seek("End"), Ticks(240 + 848));
}

#[test]
fn deleting_asks_first_and_keeps_the_replay_unless_it_is_told_otherwise() {
    let mut game = at_the_list(&of_a_race(1));
    assert!(game.tap("Down Delete Enter Delete Escape").deletions().is_empty());
    assert_eq!(game.tap("Delete Down Enter").deletions(), [PathBuf::from("b")]);
    assert_eq!(game.tap("PadDown PadLeft PadA PadDown PadA").deletions(), [PathBuf::from("c")]);
    game.hear(DiskReply::Replays(Vec::new()));
    assert!(game.tap("Delete Down Enter").deletions().is_empty());
}

#[test]
fn a_replay_says_on_the_screen_what_it_does_without_each_time_that_it_is_opened() {
    let replay = read(
        &of_a_race(1).text().replace("body = \"comet\"", "body = \"lost\"").replace("id = \"comet\"", "id = \"own\""),
    );
    let launch = Launch::default();
    let mut game = Game::new(Opening::Watch(replay.playthrough(&launch.library).unwrap()), launch).unwrap();
    for _ in 0..2 {
        let notices = &mut game.context.outbox.notices;
        assert!(notices.current().unwrap().contains("there is no body \"lost\" here"));
        notices.advance(Duration::from_secs(60));
        assert_eq!(notices.current(), None);
        game.follow(Ok(Some(Destination::Watch(Box::new(replay.clone())))));
    }
}
