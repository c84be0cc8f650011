//! The menus, worked by keys, mouse and pad.

use std::path::PathBuf;

use super::*;
use crate::scene::StageView;
use crate::scene::ui::HudForm;
use crate::sim::race::Player;

impl Game {
    fn choices(&self) -> &Player {
        self.race().setup().player(Seat::FIRST)
    }
}

#[test]
fn three_presses_reach_the_grid_of_a_quick_race_by_keys_or_by_pad() {
    for keys in ["Enter Enter Enter", "PadA PadA PadA"] {
        let mut game = at_quick_race(Stored::default());
        assert!(game.frames(5).playthrough().is_none());
        assert!(game.tap(keys).played().is_driven_by_the_player());
        assert_eq!(game.race().entrants().len(), 20);
    }
}

#[test]
fn the_garage_wraps_both_ways_and_its_choice_is_remembered() {
    let mut game = at_quick_race(Stored::default());
    game.tap("Enter Enter Left Right Right Up Enter");
    assert_eq!(game.choices().car.id, "bison");
    assert_eq!(game.choices().paint, 2);

    let mut later = at_quick_race(game.saved_over(Stored::default()));
    later.tap("Enter Enter Down Enter");
    assert_eq!(later.choices().car.id, "bison");
    assert_eq!(later.choices().paint, 0);

    assert_eq!(at_quick_race(Stored::default()).tap("Enter Enter Left Enter").choices().car.id, "classic");
}

#[test]
fn a_time_trial_offers_ten_laps() {
    let mut game = at_quick_race(Stored::default());
    let setup = game.tap("Down Down Down Down Enter Down Down Right Right Enter Enter").race().setup();
    assert_eq!(setup.laps, 10);
    assert_eq!(setup.rivals, 0);
}

#[test]
fn the_lobby_adds_traffic_to_a_race_and_remembers_it() {
    let mut game = at_quick_race(Stored::default());
    // Up from the first row comes to the last.
    game.tap("Enter Up Right Right Enter Enter");
    assert_eq!(game.race().setup().traffic, Some(6));
    assert!(!game.race().traffic().is_empty());
    assert_eq!(game.settings().traffic, 6);
}

#[test]
fn the_lobby_is_as_it_was_left_after_a_look_into_the_garage() {
    let mut game = at_quick_race(Stored::default());
    // One step up from three laps, into the garage and out, and one step more.
    game.tap("Down Down Down Down Enter Down Down Right Enter Escape Right Enter Enter");
    assert_eq!(game.race().setup().laps, 10);
}

#[test]
fn a_key_that_is_rebound_from_the_pause_menu_drives_at_once_and_is_saved() {
    let mut game = racing(Pilot::Player);
    game.tap("Escape Down Down Enter Enter Enter I Escape Escape Escape").frames(1);
    assert_eq!(game.hold("Up").frames(2).car().controls.throttle, 0);
    assert_eq!(game.hold("I").frames(2).car().controls.throttle, 255);
    assert_eq!(&game.saved_over(Stored::default()).settings, game.settings());
}

#[test]
fn a_key_in_use_is_swapped_only_when_the_player_agrees() {
    use input::Action::{Brake, Restart};
    let mut game = racing(Pilot::Player);
    game.tap("Escape Down Down Enter Enter Down Enter R");
    assert_eq!(game.settings(), &Settings::default());
    assert_eq!(game.tap("Escape").settings(), &Settings::default());

    let keys = &game.tap("Enter R Enter").settings().keys;
    assert_eq!(keys.keys(Brake), [Key::R, Key::S]);
    assert_eq!(keys.keys(Restart), [Key::Down]);
}

#[test]
fn a_pad_can_restart_pause_and_work_a_menu_with_its_stick() {
    let mut game = racing(Pilot::Player);
    assert_eq!(game.hold("PadA").frames(60).tap("PadSelect").race().age(), Ticks(0));
    game.let_go("PadA").tap("PadStart");
    // One push that wavers is one step.
    game.work(Control::Axis(Axis::StickY), &[500, 700, 500, 900, 0]);
    assert!(game.tap("PadA").is_over());
}

#[test]
fn a_key_that_is_still_held_from_the_race_does_not_move_the_menu() {
    let mut game = racing(Pilot::Player);
    let still = game.hold("Up").frames(10).tap("P").picture();
    assert!(game.frames(60).picture() == still);
}

#[test]
fn the_mouse_chooses_the_row_that_it_is_over() {
    let mut game = racing(Pilot::Player);
    game.tap("P").picture_at(1280, 720);
    // The last row of the pause menu, at two pixels a point.
    game.input(Input::Pointer([640, 440]));
    assert!(game.tap("MouseLeft").is_over());
}

#[test]
fn a_typed_word_is_raced_even_if_its_letters_also_steer() {
    let mut game = at_quick_race(Stored::default());
    game.tap("Down Down Down Down Down Enter");
    for letter in "sawx".chars() {
        game.tap(&letter.to_uppercase().to_string()).input(Input::Typed(letter));
    }
    game.tap("Backspace Key1").input(Input::Typed('道'));
    assert_eq!(*game.tap("Enter Enter Enter").race().track().text, crate::world::track::generate("saw道"));
}

#[test]
fn a_race_from_the_editor_comes_back_to_it_and_closing_the_window_loses_no_work() {
    let mut game = editing();
    game.picture();
    assert_eq!(game.tap("Delete Enter").race().entrants().len(), 20);
    game.input(Input::CloseAsked);
    assert!(!game.is_over());
    assert!(matches!(game.screen(), Screen::Editing(_)));
}

#[test]
fn closing_the_window_ends_an_editor_that_has_nothing_to_save() {
    let mut game = editing();
    game.input(Input::CloseAsked);
    assert!(game.is_over());
}

#[test]
fn a_track_whose_theme_is_broken_leaves_the_last_one_on_show() {
    let list = |folder: &str| if folder == "themes" { vec![PathBuf::from("blossom")] } else { Vec::new() };
    let mut library = Library::default();
    library.install(list, |_, _| Ok(b"broken".into()));
    let library = library.strict();
    let mut game = Game::new(Opening::Title, Launch { library, ..Launch::default() }).unwrap();
    game.tap("Down Enter Down Enter Right Enter").frames(2);
    assert_eq!(game.context.in_play.contest().stage().id(), "riviera");
    assert!(matches!(game.context.in_play.view(), StageView::Race(_)));
}

#[test]
fn the_hud_is_hidden_from_the_pause_menu_and_stays_hidden_at_the_next_launch() {
    let mut game = racing(Pilot::Player);
    let with_hud = game.picture();
    let without = game.tap("Escape Down Down Enter Down Down Down Down Left Escape Escape").picture();
    assert!(without != with_hud);
    assert_eq!(game.saved_over(Stored::default()).settings.hud, HudForm::Off);
}
