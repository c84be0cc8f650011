//! Every screen can be reached by the player, and drawn at any size.

use std::collections::BTreeSet;

use super::imports::screen_files;
use super::*;
use crate::sim::Replay;

/// The smallest picture, a narrow one and a wide one.
const SIZES: [Size; 3] =
    [Size { width: 64, height: 48 }, Size { width: 200, height: 500 }, Size { width: 853, height: 360 }];

/// The name of its file.
pub(super) fn name_of(screen: &Screen) -> &'static str {
    match screen {
        Screen::Title(_) => "title",
        Screen::Career(_) => "career",
        Screen::Today(_) => "today",
        Screen::Lobby(_) => "lobby",
        Screen::TripLobby(_) => "trip_lobby",
        Screen::Ending(_) => "ending",
        Screen::Tally(_) => "tally",
        Screen::Initials(_) => "initials",
        Screen::Scores(_) => "scores",
        Screen::Word(_) => "word",
        Screen::Garage(_) => "garage",
        Screen::Cups(_) => "cups",
        Screen::Standings(_) => "standings",
        Screen::Podium(_) => "podium",
        Screen::Levels(_) => "levels",
        Screen::Records(_) => "records",
        Screen::Replays(_) => "replays",
        Screen::Settings(_) => "settings",
        Screen::Keys(_) => "keys",
        Screen::Pads(_) => "pads",
        Screen::Playing(_) => "playing",
        Screen::Pause(_) => "pause",
        Screen::Flag(_) => "flag",
        Screen::Finish(_) => "finish",
        Screen::Results(_) => "results",
        Screen::Watching(_) => "watching",
        Screen::TrackFiles(_) => "track_files",
        Screen::Editing(_) => "editing",
        Screen::Join(_) => "join",
        Screen::SplitLobby(_) => "split_lobby",
        Screen::SplitPlaying(_) => "split_playing",
        Screen::SplitPodium(_) => "split_podium",
        Screen::SplitResults(_) => "split_results",
        Screen::SplitStandings(_) => "split_standings",
        Screen::Unplugged(_) => "unplugged",
    }
}

/// A game, and the screens that have been seen so far.
struct Tour {
    game: Game,
    seen: BTreeSet<String>,
}

impl Tour {
    /// Checks that this is the screen, and that it ticks and draws.
    fn expect(&mut self, name: &str) {
        assert_eq!(name_of(self.game.frames(2).screen()), name);
        for size in SIZES {
            self.game.picture_at(size.width, size.height);
        }
        self.seen.insert(name.to_owned());
    }

    fn go(&mut self, keys: &str, name: &str) {
        self.game.tap(keys);
        self.expect(name);
    }
}

#[test]
fn a_tour_reaches_every_screen_and_finds_the_way_back() {
    let mut tour = Tour { game: super::cups::at_the_last_banner(), seen: BTreeSet::new() };
    let replay = Replay::of(tour.game.played());
    tour.expect("finish");
    tour.go("Down Enter", "results");
    tour.go("Escape", "finish");
    tour.go("Up Enter", "standings");
    tour.go("Enter", "podium");
    tour.go("Enter", "cups");
    tour.go("Escape", "title");

    tour.go("Up Enter", "lobby");
    tour.go("Enter", "garage");
    tour.go("Escape", "lobby");
    tour.go("Enter Enter", "playing");
    tour.go("Escape", "pause");
    tour.go("Down Down Enter", "settings");
    tour.go("Enter", "keys");
    tour.go("Up Enter", "pads");
    tour.go("Escape Escape Escape", "pause");
    tour.go("Down Enter", "title");

    tour.go("Down Down Down Down Down Enter", "word");
    tour.go("Escape Down Enter", "join");
    tour.go("Escape Down Enter", "levels");
    tour.go("Escape Down Down Enter", "records");
    tour.go("Escape Down Enter", "replays");
    tour.game.hear(DiskReply::Replays(vec![super::replays::listed(&replay, "saved")]));
    tour.expect("replays");
    tour.go("Delete", "replays");
    tour.game.tap("Escape").hear(DiskReply::Replay(Box::new(replay)));
    tour.expect("watching");
    tour.go("End Tab", "watching");
    tour.go("Escape", "replays");
    tour.go("Escape Down Enter", "track_files");

    tour.game = racing(Pilot::Player);
    tour.game.frames(30).hold("B");
    tour.expect("playing");
    tour.game.let_go("B").drive_to_the_flag(Fixed::ONE);
    tour.expect("flag");

    tour.game = super::trips::at_the_goal("");
    tour.game.tap("Enter").frames(FLAG_FRAMES + BANNER_FRAMES);
    tour.expect("ending");
    tour.go("Enter", "tally");
    tour.go("Enter Enter", "initials");
    tour.go("Escape", "scores");
    tour.go("Escape", "trip_lobby");
    tour.go("Escape", "title");

    tour.go("Down Down Down Down Enter", "today");
    tour.go("Escape Up Enter", "career");
    tour.go("Enter", "career");
    tour.go("Escape Escape", "title");

    tour.game = at_title(Stored::default());
    tour.game.join_with_keys_and_pads(2).frames(60);
    tour.expect("split_lobby");
    tour.go("Enter", "split_playing");
    tour.game.unplug(0);
    tour.expect("unplugged");
    tour.go("Escape", "pause");
    tour.go("Up Up Enter", "split_lobby");

    tour.game = super::split::at_the_last_results();
    tour.expect("split_results");
    tour.go("Enter", "split_standings");
    tour.go("Enter", "split_podium");
    tour.go("Enter", "split_lobby");
    tour.go("Escape", "join");

    tour.game = editing();
    tour.expect("editing");
    tour.go("Enter", "playing");
    tour.go("P Up Up Enter", "editing");

    assert_eq!(tour.seen, screen_files());
}
