//! The lab over a race, and files that are saved while the game is open.

use std::path::Path;

use super::*;
use crate::constants::{CONSTANTS, Constants};
use crate::raster::{Paint, Span};
use crate::scene::Preset;
use crate::scene::ui::HIGHLIGHT;
use crate::tools::lab::{Lab, LabCommand, Readings, Timing};
use crate::world::Stage;

impl Game {
    fn constants(&self) -> &Constants {
        &self.context.appearance.constants
    }
}

#[test]
fn a_change_shows_in_the_next_frame_of_a_paused_race_and_can_be_reset() {
    let mut game = racing(Pilot::Player);
    let before = game.tap("P").picture();
    game.tap("F1 Down Down Down Down Down Right Right F1");
    assert_eq!(game.constants().camera_height, fx!(4));
    assert!(game.picture() != before);
    assert!(game.tap("F1 Delete Escape").picture() == before);
}

#[test]
fn turning_every_dial_changes_nothing_in_the_race() {
    let mut plain = racing(Pilot::Player);
    let mut tweaked = racing(Pilot::Player);
    plain.hold("W");
    tweaked.hold("W").tap("F1");
    for _ in CONSTANTS {
        tweaked.tap("Right Left Left Down").frames(3).picture_at(64, 48);
        plain.frames(3);
    }
    assert!(*tweaked.constants() != Constants::default());
    assert!(tweaked.car().speed > fx!(20));
    assert_eq!(tweaked.race().checksum(), plain.race().checksum());
}

#[test]
fn the_mouse_drags_a_slider_to_its_end() {
    let mut game = racing(Pilot::Player);
    game.tap("F1").picture();
    game.input(Input::Pointer([120, 22]));
    game.hold("MouseLeft").input(Input::Pointer([300, 100]));
    assert_eq!(game.constants().field_of_view, fx!(100));
}

#[test]
fn a_loaded_preset_is_remembered_and_the_xray_freezes_the_race() {
    let mut game = racing(Pilot::Autopilot);
    let stored = game.tap("F1 Tab Down Enter").saved_over(Stored::default());
    assert!(at_title(stored).constants().has_classic_law());
    assert_eq!(game.tap("Tab").frames(30).race().clock(), Ticks(0));
    assert_eq!(game.tap("Tab").frames(30).race().clock(), Ticks(60));
}

/// Saves under a name, from the last line of the page of presets. Returns the stem and the text.
fn saved_as(game: &mut Game, name: &str) -> (String, String) {
    game.tap("Enter");
    name.chars().for_each(|letter| game.input(Input::Typed(letter)));
    let saved = game.tap("Enter").take_disk_requests().find_map(|request| match request {
        DiskRequest::SavePreset { stem, text } => Some((stem, text)),
        _ => None,
    });
    saved.unwrap()
}

fn with_preset(id: &str) -> Game {
    let mut game = racing(Pilot::Player);
    game.context.appearance.use_preset(Preset::load(id, &Library::default()).unwrap());
    game
}

#[test]
fn the_lab_saves_a_preset_under_the_name_that_is_typed_with_its_palette_and_size() {
    let mut game = with_preset("pc-4");
    let (stem, text) = saved_as(game.tap("F1 Right Tab Up"), " ../Wet \"road\" ");
    let preset = Preset::parse(&stem, &Source::new("", text.as_bytes()).unwrap()).unwrap();
    assert_eq!(stem, "wet--road");
    assert_eq!(preset.name, "../Wet \"road\"");
    assert_eq!(preset.constants, *game.constants());
    assert!(preset.constants.machine.palette.is_some() && preset.constants.machine.mode.is_some());

    assert_eq!(saved_as(&mut game, "").0, "mine");
    assert_eq!(saved_as(&mut game, "Pocket").0, "my-pocket");
}

#[test]
fn the_race_waits_while_a_name_is_typed_and_escape_gives_up_only_the_name() {
    let mut game = racing(Pilot::Player);
    let camera = game.context.appearance.camera();
    assert_eq!(game.tap("F1 Tab Up Enter V P R").frames(30).race().clock(), Ticks(0));
    assert_eq!(game.tap("Escape").frames(30).race().clock(), Ticks(60));
    assert!(game.lab.is_open() && game.context.appearance.camera() == camera);
    assert!(!game.take_disk_requests().any(|request| matches!(request, DiskRequest::SavePreset { .. })));
}

#[test]
fn a_small_frame_grows_for_a_menu_and_not_for_the_lab() {
    let width = |game: &mut Game| game.wanted_frame().map(|mode| mode.size.width);
    let mut game = with_preset("pocket");
    assert_eq!(width(&mut game), Some(160));
    assert_eq!(width(game.tap("P")), Some(320));
    assert_eq!(width(game.tap("F1")), Some(160));
    assert_eq!(width(&mut with_preset("cabinet")), None);
}

/// What the watcher sends when the track and the preset have been saved. `preset` is the lines below its header.
fn saved(stage: Result<Stage, Problem>, preset: &str) -> DiskReply {
    let source = Source::new("p.toml", format!("format = 1\nkind = 'preset'\n{preset}").as_bytes()).unwrap();
    DiskReply::ContentChanged(Box::new(ChangedContent {
        library: Library::default(),
        includes_art: true,
        stage: Some(NamedFile { id: "t".to_owned(), loaded: stage }),
        preset: Some(NamedFile { id: "standard".to_owned(), loaded: Preset::parse("standard", &source) }),
    }))
}

#[test]
fn a_saved_file_reloads_and_a_broken_one_shows_its_problem_while_the_last_good_one_plays_on() {
    let circle = |radius| Ok(Stage::Track(Arc::new(samples::circle(radius, 14.0))));
    let mut game = racing(Pilot::Autopilot);
    game.frames(30).hear(saved(circle(100.0), "constants.lanes = 5"));
    assert_eq!(game.race().clock(), Ticks(60));
    assert_eq!(game.constants().lanes, fx!(5));

    let misspelt = samples::parse("widht = 1").unwrap_err();
    game.hear(saved(Err(misspelt), "constants.lanes = 50"));
    assert!(game.context.content.broken().unwrap().to_string().starts_with("t.toml:3:1: unknown key"));
    assert_eq!(game.frames(31).race().clock(), Ticks(120));
    assert_eq!(game.constants().lanes, fx!(5));

    game.hear(saved(circle(200.0), ""));
    assert_eq!(game.race().track().length().round(), 1257);
    assert_eq!(game.race().age(), Ticks(0));
    assert_eq!(game.context.content.broken(), None);
}

#[test]
fn a_trip_starts_again_when_one_of_its_legs_is_saved_and_plays_on_if_that_is_broken() {
    let with_first_leg = |read_file: fn(&Path, u64) -> Result<Vec<u8>, Problem>| {
        let mut library = Library::default();
        library.install(|folder| Vec::from_iter((folder == "legs").then(|| "azure-bay.toml".into())), read_file);
        DiskReply::ContentChanged(Box::new(ChangedContent { library, includes_art: false, stage: None, preset: None }))
    };
    let library = Library::default();
    let trip = library.stage(Kind::Trip, "road-trip").unwrap();
    let contest = Contest::new(&trip, |track| Setup::usual(track, &library)).unwrap();
    let mut game = Game::new(Opening::Play(Playthrough::new(contest, Pilot::Autopilot)), Launch::default()).unwrap();

    game.frames(30).hear(with_first_leg(|_, _| Ok(b"format = 1\nkind = 'track'\nwidht = 3".into())));
    assert!(game.context.content.broken().unwrap().to_string().contains("azure-bay.toml:3:1: unknown key"));
    assert_ne!(game.race().age(), Ticks(0));

    const STRAIGHT: &[u8] = b"format = 1\nkind = 'track'\nopen = true\npoints = [{ x = 0, y = 0 }, { x = 0, y = 500 }]";
    game.hear(with_first_leg(|_, _| Ok(STRAIGHT.into())));
    assert_eq!(game.race().track().checkpoints()[0], fx!(1120));
    assert_eq!((game.race().age(), game.context.content.broken()), (Ticks(0), None));
}

#[test]
fn the_page_keys_leap_from_group_to_group() {
    let mut game = racing(Pilot::Player);
    game.tap("F1 PageDown PageDown PageUp Right");
    assert_eq!(game.constants().bumper_height, fx!(1.05));
    game.tap("PageUp PageUp Right");
    assert_eq!(game.constants().hud, fx!(1), "the first of the last group");
}

#[test]
fn in_the_smallest_pictures_every_constant_shows_its_whole_name_and_value() {
    let fonts = Fonts::default();
    for size in [Size { width: 160, height: 144 }, Size { width: 256, height: 224 }] {
        let mut lab = Lab::default();
        let mut constants = Constants::default();
        for constant in CONSTANTS {
            let mut list = DrawList::new(size);
            lab.draw_over(
                &mut list,
                &fonts,
                &Readings { constants: &constants, road: &[], timing: &Timing::default() },
            );
            let plane = list.planes().last().unwrap();
            // The tabs have a bar too, at the very top.
            let is_bar = |span: &&Span| matches!(span.paint, Paint::Gradient(HIGHLIGHT, _)) && span.run.y > 16;
            let bar_top = i32::from(plane.spans().find(is_bar).unwrap().run.y);
            let on_the_bar = plane.sprites().iter().filter(|letter| (letter.rect().top - bar_top).abs() < 4);
            let whole = on_the_bar.filter(|letter| letter.rect().width() as usize == letter.bitmap().width());
            let line = format!("{}{}", constant.name, constant.show(constant.default));
            assert_eq!(whole.count(), line.len(), "{line} at {size:?}");
            lab.command(LabCommand::Move(1), &mut constants);
        }
    }
}
