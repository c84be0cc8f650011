use super::*;
use crate::sim::race::Difficulty;

/// At the title, with a cup of three short races in place of the first.
fn launch(stored: Stored) -> Game {
    let mut library = Library::default();
    let files = |shelf: &str| {
        ["cups/sun.toml", "tracks/ring.toml"]
            .into_iter()
            .filter(|path| path.starts_with(shelf))
            .map(Into::into)
            .collect()
    };
    library.install(files, |path, _| {
        let cup = "format = 1\nkind = 'cup'\ntracks = ['ring', 'ring', 'ring']";
        Ok(if path.starts_with("cups") {
            cup.into()
        } else {
            samples::circle(150.0, 16.0).text.replace("width", "laps = 2\nwidth").into()
        })
    });
    Game::new(Opening::Title, Launch { stored, library, ..Launch::default() }).unwrap()
}

#[test]
fn a_cup_survives_quitting_and_a_bonus_stage_improves_the_grid_and_it_ends_on_the_podium() {
    let mut first = launch(Stored::default());
    first.tap("Down Enter Left Enter Enter");
    assert_eq!((first.race().setup().difficulty, first.race().player().rank), (Difficulty::Easy, 20));
    // Killed at the banner.
    let stored = first.drive_home(Fixed::ONE).saved_over(Stored::default());
    let results = &stored.cup("sun").campaign.unwrap().results;
    assert_eq!((results.len(), results[0][0] as usize), (1, first.race().player().rank));

    let mut game = launch(stored.clone());
    game.tap("Down Enter Enter Down Enter").solve().tap("Enter Enter");
    assert!([8, 12, 15].contains(&game.race().player().rank), "from {}", game.race().player().rank);
    assert_eq!(game.drive_home(Fixed::ONE).tap("Enter Enter").race().player().rank, 20);
    let place = game.drive_home(Fixed::ONE).tap("Enter").context.stored.cup("sun").campaign.unwrap().place();
    assert!(matches!(game.tap("Enter").frames(5).screen, Screen::Podium(_)));
    let progress = game.saved_over(stored).cup("sun");
    assert_eq!((progress.campaign, progress.best[&Difficulty::Easy]), (None, place));
}

#[test]
fn giving_up_a_cup_asks_twice() {
    let mut game = launch(Stored::default());
    game.tap("Down Enter Enter Enter Escape Up Up Enter Enter Up Enter");
    assert!(game.context.stored.cup("sun").campaign.is_some());
    assert!(game.tap("Enter").context.stored.cup("sun").campaign.is_none());
}

/// At the banner of the cup's last race.
pub(super) fn at_the_last_banner() -> Game {
    let mut game = launch(Stored::default());
    game.tap("Down Enter Enter Enter").drive_home(Fixed::ONE);
    game.tap("Enter Enter").drive_home(Fixed::ONE).tap("Enter Enter").drive_home(Fixed::ONE);
    game
}
