//! A race in play: its clock, its keys and its sounds.

use super::*;
use crate::scene::race::View;
use crate::sim::Script;

#[test]
fn the_race_and_its_picture_are_the_same_at_20_and_at_240_frames_a_second() {
    let script = Script::parse(&Source::new("", b"200 up\n90 up left\n3 down left\n900 up left").unwrap()).unwrap();
    let five_seconds_at = |rate: u32| {
        let mut game = racing(Pilot::Script(Arc::new(script.clone())));
        let moment = |frame: u32| Duration::from_secs(frame.into()) / rate;
        for frame in 0..5 * rate {
            game.advance(moment(frame + 1) - moment(frame));
        }
        game
    };
    let mut slow = five_seconds_at(20);
    let mut fast = five_seconds_at(240);
    assert_eq!(slow.race().clock(), Ticks(600));
    assert_eq!(fast.race().clock(), Ticks(600));
    assert_eq!(slow.race().checksum(), fast.race().checksum());
    assert!(slow.picture() == fast.picture());
}

#[test]
fn frames_between_two_ticks_show_the_car_between_them() {
    let mut game = racing(Pilot::Autopilot);
    let before = game.frames(180).picture();
    let clock = game.race().clock();
    game.advance(Duration::from_millis(4));
    assert!(game.picture() != before);
    assert_eq!(game.race().clock(), clock);
}

#[test]
fn a_stall_pauses_the_game_and_is_never_made_up() {
    let mut game = racing(Pilot::Player);
    game.frames(30).advance(Duration::from_secs(3));
    assert_eq!(game.frames(30).race().clock(), Ticks(60));
    assert_eq!(game.tap("Escape").frames(30).race().clock(), Ticks(120));
}

#[test]
fn a_tap_between_two_frames_is_not_lost_even_if_the_next_makes_no_tick() {
    let mut game = racing(Pilot::Player);
    game.tap("Up").advance(Duration::from_millis(1));
    assert_eq!(game.frames(1).car().controls.throttle, 255);
    assert_eq!(game.frames(1).car().controls.throttle, 0);
}

#[test]
fn arrows_and_wasd_drive_alike_and_letting_go_of_one_leaves_the_other_held() {
    let holding = |pedal, steering| racing(Pilot::Player).hold(pedal).hold(steering).frames(60).race().checksum();
    assert_eq!(holding("Up", "Left"), holding("W", "A"));
    assert_ne!(holding("Up", "Left"), holding("W", "D"));
    assert_eq!(racing(Pilot::Player).hold("W").tap("Up").frames(2).car().controls.throttle, 255);
}

#[test]
fn nitro_is_on_n_the_left_shift_and_the_right_bumper_which_opens_the_lab_only_away_from_the_wheel() {
    let mut game = racing(Pilot::Player);
    for key in ["N", "LeftShift", "PadRB"] {
        assert!(game.tap(key).frames(1).car().controls.nitro, "{key}");
        assert!(!game.frames(1).car().controls.nitro);
    }
    assert!(!game.lab.is_open());
    assert!(game.tap("PadRS").lab.is_open());
    assert!(!game.tap("PadRB").lab.is_open());
    assert!(game.tap("PadStart PadRB").lab.is_open());
}

#[test]
fn losing_the_focus_pauses_silences_and_lets_go_of_every_key() {
    let mut game = racing(Pilot::Player);
    assert!(game.hold("Up").frames(30).soundscape().player.is_some());
    game.input(Input::ContactLost);
    assert_eq!(game.frames(30).race().clock(), Ticks(60));
    assert_eq!(game.soundscape().player, None);
    assert_eq!(game.tap("P").frames(1).car().controls.throttle, 0);
}

#[test]
fn a_paused_game_needs_no_new_frames() {
    let mut game = racing(Pilot::Player);
    game.tap("P").picture();
    assert!(!game.frames(10).has_changed());
    assert!(game.tap("Down").has_changed());
}

#[test]
fn one_key_restarts_the_race() {
    let mut game = racing(Pilot::Player);
    game.hold("Up").frames(100).tap("R");
    assert_eq!(game.race().checksum(), game.race().restarted().checksum());
}

#[test]
fn the_finish_chimes_once_and_its_banner_offers_to_play_again() {
    let mut game = racing(Pilot::Autopilot);
    let mut cues: Vec<Cue> = game.frames(60 * 26).take_cues().collect();
    cues.retain(|cue| matches!(cue, Cue::Count | Cue::Go | Cue::Checkpoint | Cue::Lap | Cue::Finish));
    assert_eq!(cues, [Cue::Count, Cue::Count, Cue::Go, Cue::Checkpoint, Cue::Checkpoint, Cue::Lap, Cue::Finish]);
    assert!(matches!(game.screen(), Screen::Finish(_)));
    assert_eq!(game.tap("Enter").race().age(), Ticks(0));
}

#[test]
fn a_players_race_can_be_repeated_from_what_was_recorded() {
    let mut game = racing(Pilot::Player);
    game.hold("Up").frames(50).hold("Left").frames(20).tap("Down").frames(40);
    assert_eq!(outcome_when_repeated(game.played()), game.outcome());
}

#[test]
fn one_key_goes_through_the_cameras_and_holding_c_shows_the_chase_view() {
    let mut game = racing(Pilot::Player);
    let chase = game.picture();
    let isometric = game.tap("V").picture();
    let overhead = game.tap("V").picture();
    let bumper = game.tap("V").picture();
    assert!(chase != isometric && isometric != overhead && overhead != bumper && bumper != chase);

    assert!(game.hold("C").picture() == chase);
    game.let_go("C").context.devices.forget_taps();
    assert!(game.picture() == bumper);
    assert_eq!(game.saved_over(Stored::default()).settings.camera, View::Bumper);
    assert!(game.tap("V").picture() == chase);
}

#[test]
fn a_rival_is_heard_from_where_it_is_until_its_engine_goes_off() {
    let setup = Setup { rivals: 1, ..trial(samples::stadium(900.0, 80.0, 14.0)) };
    let mut game = game_with(setup, Pilot::Player, Stored::default());
    let heard = |game: &mut Game| game.soundscape().rivals.into_iter().flatten().next();
    // On pole it is ahead and to the left, and from go it draws away.
    let leaving = heard(game.frames(200)).unwrap();
    assert!(leaving.offset.x < fx!(-2) && leaving.offset.y > fx!(5), "{leaving:?}");
    assert!(leaving.closing_speed < fx!(-5), "{leaving:?}");
    assert_eq!(heard(game.frames(60 * 75)), None);
}

#[test]
fn a_replay_can_be_paused_and_sped_up_and_stops_at_its_end() {
    let replayed = racing(Pilot::Autopilot).frames(300).played().repeated();
    let mut game = Game::new(Opening::Watch(replayed), Launch::default()).unwrap();
    assert_eq!(game.frames(31).race().age(), Ticks(60));
    assert_eq!(game.tap("Enter").frames(30).race().age(), Ticks(60));
    assert_eq!(game.tap("Enter Up Up").frames(30).race().age(), Ticks(300));
    assert_eq!(game.frames(200).race().clock(), Ticks(600));
}

#[test]
fn a_race_has_the_tune_that_its_theme_names() {
    let tune_on = |track| {
        let setup = trial(Library::default().track(track).unwrap());
        game_with(setup, Pilot::Player, Stored::default()).tune()
    };
    assert_eq!(tune_on("riviera").as_deref(), Some("seaside"));
    assert_eq!(tune_on("mesa-run").as_deref(), Some("furnace"));
}
