use super::*;
use crate::math::fx;
use crate::road::{CONSTANTS, Constants};
use crate::scene::Preset;
use crate::world::{Problem, Source, Stage};

#[test]
fn a_change_shows_in_the_next_frame_of_a_paused_race_and_can_be_reset() {
    let mut game = racing(Pilot::Player);
    let before = game.tap("P").picture();
    game.tap("F1 Down Down Right Right F1");
    assert!(game.context.constants.camera_height == fx!(4) && game.picture() != before);
    assert!(game.tap("F1 Delete Escape").picture() == before);
}

#[test]
fn turning_every_dial_changes_nothing_in_the_race() {
    let (mut plain, mut tweaked) = (racing(Pilot::Player), racing(Pilot::Player));
    plain.hold("W");
    tweaked.hold("W").tap("F1");
    for _ in CONSTANTS {
        tweaked.tap("Right Left Left Down").frames(3).picture_at(64, 48);
        plain.frames(3);
    }
    assert!(tweaked.context.constants != Constants::default() && tweaked.race().player().car.speed > fx!(20));
    assert_eq!(tweaked.race().checksum(), plain.race().checksum());
}

#[test]
fn the_mouse_drags_a_slider_to_its_end() {
    let mut game = racing(Pilot::Player);
    game.tap("F1").picture();
    game.input(Input::Pointer([120, 22]));
    game.hold("MouseLeft").input(Input::Pointer([300, 100]));
    assert_eq!(game.context.constants.field_of_view, fx!(100));
}

#[test]
fn a_loaded_preset_is_remembered_and_the_xray_freezes_the_race() {
    let mut game = racing(Pilot::Autopilot);
    let stored = game.tap("F1 Tab Down Enter").saved_over(Stored::default());
    assert!(at_title(stored).context.constants.has_classic_law());
    assert_eq!(game.tap("Tab").frames(30).race().clock(), Ticks(0));
    assert_eq!(game.tap("Tab").frames(30).race().clock(), Ticks(60));
}

fn fresh(stage: Result<Stage, Problem>, preset: &str) -> DiskReply {
    let preset = Preset::parse(
        "standard",
        &Source::new("p.toml", format!("format = 1\nkind = 'preset'\n{preset}").as_bytes()).unwrap(),
    );
    let (stage, preset) = (Some(("t".to_owned(), stage)), Some(("standard".to_owned(), preset)));
    DiskReply::Fresh(Box::new(Fresh { library: Library::default(), art: true, stage, preset }))
}

#[test]
fn a_saved_file_reloads_and_a_broken_one_shows_its_problem_while_the_last_good_one_plays_on() {
    let (mut game, track) =
        (racing(Pilot::Autopilot), |radius| Ok(Stage::Track(Arc::new(samples::circle(radius, 14.0)))));
    game.frames(30).hear(fresh(track(100.0), "constants.lanes = 5"));
    assert_eq!((game.race().clock(), game.context.constants.lanes), (Ticks(60), fx!(5)));

    game.hear(fresh(samples::parse("widht = 1").map(|_| unreachable!()), "constants.lanes = 50"));
    assert!(game.context.broken.as_ref().unwrap().to_string().starts_with("t.toml:3:1: unknown key"));
    assert_eq!((game.frames(31).race().clock(), game.context.constants.lanes), (Ticks(120), fx!(5)));

    game.hear(fresh(track(200.0), ""));
    assert_eq!(
        (game.race().track().length().round(), game.race().age(), &game.context.broken),
        (1257, Ticks(0), &None)
    );
}
