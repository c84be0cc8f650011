//! A cup from its first race to the podium.

use std::path::{Path, PathBuf};

use super::*;
use crate::game::stored::{Campaign, CupProgress};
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

/// Just after go in the cup's first race, on easy.
fn under_way() -> Game {
    let mut game = launch(Stored::default());
    game.tap("Down Down Enter Left Enter Enter Enter").past_go();
    game
}

impl Game {
    fn past_go(&mut self) -> &mut Self {
        while self.race().clock() < Ticks(5) {
            self.tick();
        }
        self
    }

    fn campaign(&self) -> Campaign {
        self.stored().cup("sun").campaign.unwrap()
    }
}

#[test]
fn a_cup_has_three_restarts_and_one_before_go_is_free() {
    let mut game = under_way();
    for left in [2, 1, 0] {
        assert_eq!(game.tap("R R").race().age(), Ticks(0));
        assert_eq!(game.past_go().campaign().retries_left(), left);
    }
    assert_eq!(game.tap("R").race().clock(), Ticks(5));
    assert_eq!(game.tap("Escape Down Enter").race().clock(), Ticks(5));
}

#[test]
fn a_retry_from_the_banner_takes_the_result_back() {
    let mut game = under_way();
    assert_eq!(game.drive_home(Fixed::ONE).campaign().results.len(), 1);
    assert_eq!(game.tap("Up Enter").race().age(), Ticks(0));
    assert_eq!((game.campaign().results.len(), game.campaign().retries_left()), (0, 2));
}

#[test]
fn closing_the_game_in_a_race_costs_a_retry_and_with_none_left_the_race() {
    let mut stored = under_way().saved_over(Stored::default());
    for left in [2, 1, 0] {
        let mut game = launch(stored.clone());
        assert_eq!(game.tap("Down Down Enter Enter Enter").past_go().campaign().retries_left(), left);
        stored = game.saved_over(stored);
    }
    let [mut ranks] = launch(stored).tap("Down Down Enter Enter").campaign().results.try_into().unwrap();
    assert_eq!(ranks[0], 20);
    ranks.sort_unstable();
    assert_eq!(ranks, Vec::from_iter(1..=20));
}

#[test]
fn only_a_cup_that_is_placed_in_earns_anything() {
    let career_after = |players_ranks: [u32; 3]| {
        let race = |own: u32| [own].into_iter().chain((1..=20).filter(|&rank| rank != own)).collect();
        let campaign = Campaign { results: players_ranks.map(race).into(), ..Campaign::default() };
        let progress = CupProgress { cup: "sun".to_owned(), campaign: Some(campaign), ..CupProgress::default() };
        let mut game = launch(Stored { cups: vec![progress], ..Stored::default() });
        assert!(matches!(game.tap("Down Down Enter Enter Enter").screen(), Screen::Podium(_)));
        game.saved_over(Stored::default()).career
    };
    assert_eq!(career_after([1, 20, 20]).all().count(), 0);
    let placed = career_after([2, 4, 3]);
    assert_eq!(placed.wins(Kind::Cup, "sun").best_podium(), Some((Difficulty::Normal, 3)));
    assert_eq!(placed.wins(Kind::Track, "ring").best_podium(), Some((Difficulty::Normal, 2)));

    let mut game = under_way();
    assert!(game.drive_home(Fixed::ONE).outcome().rank <= 3);
    assert_eq!(game.stored().career.all().count(), 0);
}
