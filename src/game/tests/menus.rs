use super::*;

#[test]
fn three_presses_reach_the_grid_from_the_title_by_keys_or_by_pad() {
    for keys in ["Enter Enter Enter", "PadA PadA PadA"] {
        let mut game = at_title(Stored::default());
        assert!(game.frames(5).run().is_none());
        assert!(game.tap(keys).run().unwrap().is_driven_by_the_player());
        assert_eq!(game.race().racers().len(), 20);
    }
}

#[test]
fn the_garage_wraps_both_ways_and_its_choice_is_remembered() {
    let choice = |game: &mut Game| {
        (
            game.race().setup().player(crate::sim::Seat::FIRST).car.id.clone(),
            game.race().setup().player(crate::sim::Seat::FIRST).paint,
        )
    };
    let mut game = at_title(Stored::default());
    assert_eq!(choice(game.tap("Enter Enter Left Right Right Up Enter")), ("bison".to_owned(), 2));
    let mut later = at_title(game.saved_over(Stored::default()));
    assert_eq!(choice(later.tap("Enter Enter Down Enter")), ("bison".to_owned(), 0));
    assert_eq!(choice(at_title(Stored::default()).tap("Enter Enter Left Enter")).0, "classic");
}

#[test]
fn a_time_trial_offers_ten_laps() {
    let mut game = at_title(Stored::default());
    let setup = game.tap("Down Down Enter Down Down Right Right Enter Enter").race().setup();
    assert_eq!((setup.laps, setup.rivals), (10, 0));
}

#[test]
fn a_key_that_is_rebound_from_the_pause_menu_drives_at_once_and_is_saved() {
    let mut game = racing(Pilot::Player);
    game.tap("Escape Down Down Enter Enter Enter I Escape Escape Escape").frames(1);
    assert_eq!(game.hold("Up").frames(2).race().player().car.controls.throttle, 0);
    assert_eq!(game.hold("I").frames(2).race().player().car.controls.throttle, 255);
    assert_eq!(&game.saved_over(Stored::default()).settings, game.settings());
}

#[test]
fn a_pad_can_restart_pause_and_work_a_menu_with_its_stick() {
    let mut game = racing(Pilot::Player);
    assert_eq!(game.hold("PadA").frames(60).tap("PadSelect").race().age(), Ticks(0));
    game.input(Input::KeyUp(Key::PadA));
    game.tap("PadStart");
    // One push that wavers is one step.
    for tenths in [5, 7, 5, 9, 0] {
        game.input(Input::Axis(Axis::StickY, Fixed::ratio(tenths, 10)));
    }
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
    let mut game = at_title(Stored::default());
    game.tap("Down Down Down Enter");
    for (key, character) in [("S", 's'), ("A", 'a'), ("W", 'w'), ("X", 'x'), ("Backspace", '\0'), ("Key1", '道')] {
        game.tap(key);
        (character != '\0').then(|| game.input(Input::Typed(character)));
    }
    assert_eq!(*game.tap("Enter Enter Enter").race().track().text, crate::world::track::generate("saw道"));
}

#[test]
fn a_race_from_the_editor_comes_back_to_it_and_closing_the_window_loses_no_work() {
    let mut game = editing();
    game.picture();
    assert_eq!(game.tap("Delete Enter").race().racers().len(), 20);
    game.input(Input::CloseAsked);
    assert!(!game.is_over() && matches!(game.screen, Screen::Editing(_)));
}

#[test]
fn a_track_whose_theme_is_broken_leaves_the_last_one_on_show() {
    let mut library = Library::default();
    let blossom = |shelf: &str| (shelf == "themes").then(|| "blossom".into()).into_iter().collect();
    library.install(blossom, |_, _| Ok(b"broken".into()));
    let mut game = Game::new(Opening::Title, Launch { library, ..Launch::default() }).unwrap();
    game.tap("Enter Down Right").frames(2);
    assert_eq!(game.context.session.run.contest().stage().id(), "riviera");
    assert!(matches!(game.context.session.view, StageView::Race(_)));
}
