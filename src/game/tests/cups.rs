//! A cup from its first race to the podium.

use std::path::{Path, PathBuf};

use super::*;
use crate::game::stored::CupProgress;
use crate::sim::race::Difficulty;

/// At the title, with a cup of three short races in place of the first.
fn launch(stored: Stored) -> Game {
    fn list(folder: &str) -> Vec<PathBuf> {
        match folder {
            "cups" => vec!["cups/sun.toml".into()],
            "tracks" => vec!["tracks/ring.toml".into()],
            _ => Vec::new(),
        }
    }
    fn read(path: &Path, _limit: u64) -> Result<Vec<u8>, Problem> {
        if path.starts_with("cups") {
            return Ok("format = 1\nkind = 'cup'\ntracks = ['ring', 'ring', 'ring']".into());
        }
        Ok(samples::circle(150.0, 16.0).text.replace("width", "laps = 2\nwidth").into())
    }
    let mut library = Library::default();
    library.install(list, read);
    Game::new(Opening::Title, Launch { stored, library, ..Launch::default() }).unwrap()
}

/// At the banner of the cup's last race.
pub(super) fn at_the_last_banner() -> Game {
    let mut game = launch(Stored::default());
    game.tap("Down Down Enter Enter Enter Enter").drive_home(Fixed::ONE);
    game.tap("Enter Enter").drive_home(Fixed::ONE);
    game.tap("Enter Enter").drive_home(Fixed::ONE);
    game
}

#[test]
fn a_cup_survives_quitting_and_a_bonus_stage_improves_the_grid_and_it_ends_on_the_podium() {
    let mut first = launch(Stored::default());
    first.tap("Down Down Enter Left Enter Enter Enter");
    assert_eq!(first.race().setup().difficulty, Difficulty::Easy);
    assert_eq!(first.player().rank, 20);

    // Killed at the banner.
    let stored = first.drive_home(Fixed::ONE).saved_over(Stored::default());
    let results = &stored.cup("sun").campaign.unwrap().results;
    assert_eq!(results.len(), 1);
    assert_eq!(results[0][0] as usize, first.player().rank);

    let mut game = launch(stored.clone());
    game.tap("Down Down Enter Enter Down Enter").solve().tap("Enter Enter");
    assert!([8, 12, 15].contains(&game.player().rank), "from {}", game.player().rank);
    game.drive_home(Fixed::ONE).tap("Enter Enter");
    assert_eq!(game.player().rank, 20, "the head start lasts for one race");

    game.drive_home(Fixed::ONE).tap("Enter");
    let rank = game.stored().cup("sun").campaign.unwrap().rank();
    assert!(matches!(game.tap("Enter").frames(5).screen(), Screen::Podium(_)));
    let progress = game.saved_over(stored).cup("sun");
    assert_eq!(progress.campaign, None);
    assert_eq!(progress.best[&Difficulty::Easy], rank);
}

#[test]
fn giving_up_a_cup_asks_twice() {
    let mut game = launch(Stored::default());
    game.tap("Down Down Enter Enter Enter Enter Escape Up Up Enter Enter Up Enter");
    assert!(game.stored().cup("sun").campaign.is_some());
    assert!(game.tap("Enter").stored().cup("sun").campaign.is_none());
}

#[test]
fn one_rival_is_the_nemesis_in_every_race_of_a_campaign_even_one_that_the_first_release_saved() {
    let released = include_bytes!("../../../tests/formats/1/progress/sun.toml");
    let mut progress = CupProgress::parse(&Source::new("", released).unwrap()).unwrap();
    let nemesis_in = |progress: &CupProgress| {
        let mut game = launch(Stored { cups: vec![written_and_read(progress)], ..Stored::default() });
        let rivals = game.tap("Down Down Enter Enter Enter").race().rivals().iter();
        rivals.filter(|rival| rival.profile.is_nemesis).map(|rival| rival.profile.name).collect::<Vec<_>>()
    };
    let in_second_race = nemesis_in(&progress);
    assert_eq!(in_second_race.len(), 1);

    progress.campaign.as_mut().unwrap().results.push((1..=20).collect());
    assert_eq!(nemesis_in(&progress), in_second_race);
}
