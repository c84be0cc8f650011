//! An open road in each part of the game that a ring is in.

use std::path::{Path, PathBuf};

use super::*;
use crate::game::destination::TitleItem;
use crate::scene::StageView;

const CLIMB: &str = "format = 1\nkind = 'track'\nopen = true
points = [{ x = 0, y = 0 }, { x = 300, y = 0, height = 10 }, { x = 500, y = 200, height = 30 }]";

/// At the title, with a short climb as the chosen track, and a cup of it in place of the first.
fn launch(mut stored: Stored) -> Game {
    fn list(folder: &str) -> Vec<PathBuf> {
        match folder {
            "cups" => vec!["cups/sun.toml".into()],
            "tracks" => vec!["tracks/climb.toml".into()],
            _ => Vec::new(),
        }
    }
    fn read(path: &Path, _limit: u64) -> Result<Vec<u8>, Problem> {
        let cup = "format = 1\nkind = 'cup'\ntracks = ['climb', 'climb']";
        Ok(if path.starts_with("cups") { cup } else { CLIMB }.into())
    }
    let mut library = Library::default();
    library.install(list, read);
    stored.settings.track = "climb".to_owned();
    Game::new(Opening::Title, Launch { stored, library, ..Launch::default() }).unwrap()
}

impl Game {
    /// From the title, down to the item that leads to a screen.
    fn open_from_the_title(&mut self, item: TitleItem) -> &mut Self {
        for _ in 0..item as usize {
            self.tap("Down");
        }
        self.tap("Enter")
    }
}

#[test]
fn the_demo_climbs_to_the_finish_and_starts_again() {
    let mut game = launch(Stored::default());
    let mut furthest = Fixed::ZERO;
    let mut clock = Ticks(0);
    while game.context.in_play.race().unwrap().clock() >= clock {
        let demo = game.context.in_play.race().unwrap();
        clock = demo.clock();
        furthest = furthest.max(demo.entrant(Seat::FIRST).vehicle.car.place.along);
        assert!(clock < Ticks(9000), "it never ends");
        game.tick();
    }
    assert!(furthest > fx!(580), "{furthest}");
}

#[test]
fn a_time_trial_is_one_run_with_a_medal_a_record_a_ghost_and_a_replay() {
    let mut game = launch(Stored::default());
    game.open_from_the_title(TitleItem::TimeTrial).tap("Down Down Right Right Enter Enter");
    assert_eq!(game.race().setup().laps, 1);
    let stored = game.drive_home(Fixed::ONE).saved_over(Stored::default());
    assert_eq!(outcome_when_repeated(game.played()), game.outcome());

    let [record] = &stored.records[..] else { panic!("{} records", stored.records.len()) };
    let run = record.run.as_ref().unwrap();
    assert_eq!((record.event.laps, run.splits_ms.len(), run.medal.is_some()), (1, 3, true));
    assert_eq!(game.player().progress.sectors().map(|time| time.0).sum::<u32>(), run.time_ms);

    let mut again = launch(stored);
    again.open_from_the_title(TitleItem::TimeTrial).tap("Enter Enter");
    assert!(matches!(again.context.in_play.view(), StageView::Race(view) if view.follower.ghost.is_some()));
}

#[test]
fn a_cup_of_open_roads_ends_on_the_podium() {
    let mut game = launch(Stored::default());
    game.open_from_the_title(TitleItem::Cups).tap("Enter Enter Enter").drive_home(Fixed::ONE);
    game.tap("Enter Enter").drive_home(Fixed::ONE).tap("Enter");
    assert_eq!(game.stored().cup("sun").campaign.unwrap().results.len(), 2);
    assert!(matches!(game.tap("Enter").frames(5).screen(), Screen::Podium(_)));
}
