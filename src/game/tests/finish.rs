//! The finish of a race: the flag, and what the banner cheers.

use super::*;

/// At the flag of a short race against one rival, from so far round the lap and with so much of the throttle.
fn at_the_flag(start: Fixed, throttle: Fixed) -> Game {
    let mut race = Race::new(Setup { rivals: 1, ..circle_trial() });
    race.stand_at(Seat::FIRST, start);
    let playthrough = Playthrough::new(Contest::Race(race), Pilot::Player);
    let mut game = Game::new(Opening::Play(playthrough), Launch::default()).unwrap();
    game.advance(Duration::ZERO);
    game.drive_to_the_flag(throttle).drop_what_it_sent();
    game
}

fn having_won() -> Game {
    let game = at_the_flag(fx!(150), Fixed::ONE);
    assert_eq!(game.player().rank, 1);
    game
}

fn having_lost() -> Game {
    let game = at_the_flag(fx!(-40), fx!(0.5));
    assert_eq!(game.player().rank, 2);
    game
}

fn is_at_the_flag(game: &Game) -> bool {
    matches!(game.screen(), Screen::Flag(_))
}

#[test]
fn the_race_runs_on_behind_the_flag_and_for_longer_after_a_win_which_alone_is_cheered() {
    let mut won = having_won();
    let mut lost = having_lost();
    for game in [&mut won, &mut lost] {
        let at_the_line = game.race().clock();
        assert!(is_at_the_flag(game.frames(120)));
        assert_eq!(game.race().clock(), at_the_line + Ticks(240));
    }
    assert!(is_at_the_flag(won.frames(120)));
    assert!(matches!(lost.frames(120).screen(), Screen::Finish(_)));

    assert!(won.frames(240).take_cues().any(|cue| cue == Cue::Record));
    assert!(!lost.frames(240).take_cues().any(|cue| cue == Cue::Record));
    assert!(lost.stored().records[0].best_time().is_some(), "its time is kept all the same");
}

#[test]
fn a_fresh_press_cuts_the_flag_short_but_driving_on_does_not() {
    let mut game = having_won();
    game.hold("Up").tap("Left N PadA").frames(90);
    // The keyboard repeats a key that is held.
    assert!(is_at_the_flag(game.hold("Up").frames(FLAG_FRAMES)));
    assert!(matches!(game.tap("PadA").frames(FLAG_FRAMES).screen(), Screen::Finish(_)));
}
