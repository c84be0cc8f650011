//! Careless play. The test that takes minutes is ignored unless it is asked for.

use std::collections::BTreeMap;

use super::cups::at_the_last_banner;
use super::destination::{RaceMode, SplitStop};
use super::editor::editing_from_the_title;
use super::every_screen::name_of;
use super::imports::screen_files;
use super::replays::listed;
use super::split::at_the_last_results;
use super::trips::at_the_goal;
use super::*;
use crate::math::Random;
use crate::platform::store::Store;
use crate::sim::Replay;

/// Those that work menus stand more than once, to be pressed more often.
const KEYS: &str = "Up Up Down Down Down Down Left Left Right Right Enter Enter Enter Enter Escape Escape V R P Z \
    Space MouseLeft MouseLeft MouseRight PadA PadB PadStart F1 Tab Delete F12 LeftShift LeftCtrl C N S T B H W A D M Q E K \
    Backspace PadLS PadX Comma Period Home End PageUp Key5 Key1 Key2 Key2 Key3 G O F2";
const PADS: usize = 3;
const PAD_BUTTONS: [&str; 6] = ["PadA", "PadB", "PadY", "PadStart", "PadDown", "PadRight"];
const SIZES: [Size; 4] = [
    Size { width: 64, height: 48 },
    Size { width: 320, height: 240 },
    Size { width: 853, height: 360 },
    Size { width: 200, height: 500 },
];
const AXES: [Axis; 4] = [Axis::StickX, Axis::StickY, Axis::Throttle, Axis::Brake];
/// So many events pass between two pictures, and make a walk, which ends with a try at getting back to the title.
const PICTURE_INTERVAL: u32 = 25;
const WALK: u32 = 150;

impl Game {
    fn do_something(&mut self, keys: &[&str], store: &Store, random: &mut Random) {
        let x = random.below(700) as i32 - 30;
        let y = (random.below(700) as i32 - 30) / 2;
        let key = keys[random.below(keys.len())];
        match random.below(40) {
            0..4 => self.input(Input::Pointer([x, y])),
            4 => self.input(Input::Wheel(x.rem_euclid(2) * 2 - 1)),
            5 => self.input(Input::Typed(char::from(x as u8))),
            6 => self.input(Input::Axis(AXES[random.below(4)], Fixed::ratio((y % 11).into(), 10))),
            7 if x < 100 => self.input(Input::ContactLost),
            7 => self.advance(Duration::from_millis(x as u64)),
            8 => _ = self.hold(key),
            9..12 => _ = self.frames(3),
            12 if x < 150 => _ = self.unplug(random.below(PADS)),
            12 | 13 => _ = self.tap_on(random.below(PADS), PAD_BUTTONS[random.below(PAD_BUTTONS.len())]),
            _ => _ = self.tap(key),
        }
        self.context.outbox.quit = false;
        self.find_tracks_in(store).drop_what_it_sent();
    }

    /// Now and then, with a list of replays or with one that has been opened.
    fn answer_for_the_disk(&mut self, replay: &Replay, random: &mut Random) {
        match random.below(8) {
            0 => self.hear(DiskReply::Replay(Box::new(replay.clone()))),
            1 | 2 => self.hear(DiskReply::Replays((0..random.below(30)).map(|_| listed(replay, "saved")).collect())),
            _ => {}
        }
    }

    /// Tries to get back to the title as a player would who knows only Escape and the pause menu's last rows.
    fn finds_the_title(&mut self) -> bool {
        self.input(Input::ContactLost);
        self.router().show_lab(false);
        for _ in 0..12 {
            match self.screen() {
                Screen::Title(_) => return true,
                // The editor's race has no pause menu on Escape.
                Screen::Playing(_) if *self.context.in_play.purpose() == Purpose::Draft => self.tap("Escape"),
                Screen::Playing(_) | Screen::SplitPlaying(_) => self.tap("Escape Up Up Enter"),
                Screen::Pause(_) => self.tap("Escape Escape Up Up Enter"),
                // This gets past any question, and then discards the work.
                Screen::Editing(_) => self.tap("Escape D"),
                _ => self.frames(BANNER_FRAMES).tap("Escape"),
            };
        }
        false
    }
}

/// A game that shows the screen of this name. Many are too far in to be stumbled upon.
fn game_showing(name: &str, replay: &Replay, store: &Store) -> Game {
    let sent_to = |destination| {
        let mut game = at_title(Stored::default());
        game.follow(Ok(Some(destination)));
        game
    };
    let (mut game, keys) = match name {
        "career" => (sent_to(Destination::Career(None)), ""),
        "cups" => (sent_to(Destination::Cups(None)), ""),
        "editing" => (editing_from_the_title(1, store), "Key2"),
        "ending" => (at_an_ending(), ""),
        "finish" => (at_the_last_banner(), ""),
        "flag" => (at_the_goal(""), ""),
        "garage" => (sent_to(Destination::Lobby(RaceMode::QuickRace)), "Enter"),
        "initials" => (at_an_ending(), "Enter Enter Enter"),
        "join" => (sent_to(Destination::Split(SplitStop::Join)), ""),
        "keys" => (sent_to(Destination::Keys), ""),
        "levels" => (sent_to(Destination::Levels(Kind::Roll, None)), ""),
        "lobby" => (sent_to(Destination::Lobby(RaceMode::QuickRace)), ""),
        "pads" => (sent_to(Destination::Pads), ""),
        "pause" => (racing(Pilot::Player), "Escape"),
        "playing" => (racing(Pilot::Player), ""),
        "podium" => (at_the_last_banner(), "Enter Enter"),
        "records" => (sent_to(Destination::Records), ""),
        "replays" => (sent_to(Destination::Replays), ""),
        "results" => (at_the_last_banner(), "Down Enter"),
        "scores" => (at_an_ending(), "Enter Enter Enter Escape"),
        "settings" => (sent_to(Destination::Settings), ""),
        "split_lobby" => (four_in_the_lobby(), ""),
        "split_playing" => (four_in_the_lobby(), "Enter"),
        "split_podium" => (at_the_last_results(), "Enter Enter"),
        "split_results" => (at_the_last_results(), ""),
        "split_standings" => (at_the_last_results(), "Enter"),
        "standings" => (at_the_last_banner(), "Enter"),
        "tally" => (at_an_ending(), "Enter"),
        "title" => (at_title(Stored::default()), ""),
        "today" => (sent_to(Destination::Today), ""),
        "track_files" => (sent_to(Destination::TrackFiles), ""),
        "trip_lobby" => (sent_to(Destination::TripLobby), ""),
        "unplugged" => (four_with_a_pad_unplugged(), ""),
        "watching" => (sent_to(Destination::Watch(Box::new(replay.clone()))), ""),
        "word" => (sent_to(Destination::Word), ""),
        _ => panic!("give the way to {name}"),
    };
    for key in keys.split_whitespace() {
        game.tap(key).frames(2);
    }
    assert_eq!(name_of(game.screen()), name);
    game
}

fn at_an_ending() -> Game {
    let mut game = at_the_goal("");
    game.tap("Enter").frames(FLAG_FRAMES + BANNER_FRAMES);
    game
}

fn four_in_the_lobby() -> Game {
    let mut game = at_title(Stored::default());
    game.join_with_keys_and_pads(2).frames(60);
    game
}

fn four_with_a_pad_unplugged() -> Game {
    let mut game = four_in_the_lobby();
    game.tap("Enter").unplug(0).frames(2);
    game
}

/// A walk sets out from each screen in turn. Returns how many of the events each screen was given.
fn play_at_random(events: u32, seed: u64) -> BTreeMap<String, u32> {
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let replay = Replay::of(racing(Pilot::Autopilot).frames(60 * 22).played());
    let mut random = Random::new(seed);
    let home = tempfile::tempdir().unwrap();
    let store = Store::new(home.path().into());
    let screens = screen_files();
    let mut given: BTreeMap<String, u32> = screens.iter().map(|name| (name.clone(), 0)).collect();
    for start in screens.iter().cycle().take(events.div_ceil(WALK) as usize) {
        let mut game = game_showing(start, &replay, &store);
        for turn in 0..WALK {
            if turn % PICTURE_INTERVAL == 0 {
                let size = SIZES[random.below(SIZES.len())];
                game.picture_at(size.width, size.height);
            }
            *given.get_mut(name_of(game.screen())).unwrap() += 1;
            game.do_something(&keys, &store, &mut random);
            if matches!(game.screen(), Screen::Replays(_)) {
                game.answer_for_the_disk(&replay, &mut random);
            }
        }
        assert!(game.finds_the_title(), "no way out, on a walk from {start}");
    }
    given
}

#[test]
fn random_input_causes_no_panic_and_reaches_no_dead_end() {
    let given = play_at_random(WALK * screen_files().len() as u32, 1);
    assert!(given.values().all(|&events| events > 0), "{given:?}");
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_thousand_random_events_reach_every_screen() {
    let given = play_at_random(100_000, 2);
    assert!(given.values().all(|&events| events >= 50), "{given:?}");
}
