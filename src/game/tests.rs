//! The game as the window drives it: key events and elapsed time in, state and frames out.

use super::*;
use crate::raster::{Framebuffer, Rasterizer, Size};
use crate::sim::Script;
use crate::sim::race::Setup;
use crate::world::track::samples;
use crate::world::{Source, Track};

const FRAME: Duration = Duration::from_micros(16_667);

fn game_on(track: Track, pilot: Pilot) -> Game {
    let run = Run::new(Setup { laps: 1, ..Setup::usual(Arc::new(track), &Library::default()).unwrap() }, pilot);
    Game::new(Some(run), Constants::default(), Library::default()).unwrap()
}

/// At go.
fn racing(pilot: Pilot) -> Game {
    let mut game = game_on(samples::circle(100.0, 14.0), pilot);
    game.advance(Duration::ZERO);
    while !game.run().unwrap().has_reached(Ticks(0)) {
        game.tick();
    }
    game
}

impl Game {
    fn tap(&mut self, key: &'static str) -> &mut Self {
        self.input(Input::KeyDown(Key(key)));
        self.input(Input::KeyUp(Key(key)));
        self
    }

    fn press(&mut self, key: &'static str) -> &mut Self {
        self.input(Input::KeyDown(Key(key)));
        self
    }

    fn frames(&mut self, count: u32) -> &mut Self {
        (0..count).for_each(|_| self.advance(FRAME));
        self
    }

    fn race(&self) -> &crate::sim::race::Race {
        self.run().unwrap().race()
    }

    fn picture(&mut self) -> Vec<u32> {
        let size = Size { width: 320, height: 240 };
        let (mut list, mut frame) = (DrawList::new(size), Framebuffer::new(size));
        self.draw(&mut list);
        Rasterizer::default().draw(&list, frame.pixels_mut());
        frame.pixels().to_vec()
    }
}

#[test]
fn the_race_and_its_picture_are_the_same_at_20_and_at_240_frames_a_second() {
    let script = Script::parse(&Source::new("", b"200 up\n90 up left\n3 down left\n900 up left").unwrap()).unwrap();
    let [slow, fast] = [20, 240].map(|rate| {
        let mut game = racing(Pilot::Script(Arc::new(script.clone())));
        let moment = |frame: u32| Duration::from_secs(frame.into()) / rate;
        (0..5 * rate).for_each(|frame| game.advance(moment(frame + 1) - moment(frame)));
        (game.race().clock(), game.race().checksum(), game.picture())
    });
    assert_eq!(slow.0, Ticks(600));
    assert!(slow == fast);
}

#[test]
fn frames_between_two_ticks_show_the_car_between_them() {
    let mut game = racing(Pilot::Autopilot);
    let (before, clock) = (game.frames(180).picture(), game.race().clock());
    game.advance(Duration::from_millis(4));
    assert!(game.picture() != before && game.race().clock() == clock);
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
    assert_eq!(game.frames(1).race().player().car.controls.throttle, 255);
    assert_eq!(game.frames(1).race().player().car.controls.throttle, 0);
}

#[test]
fn arrows_and_wasd_drive_alike_and_letting_go_of_one_leaves_the_other_held() {
    let checksum =
        |keys: [&'static str; 2]| racing(Pilot::Player).press(keys[0]).press(keys[1]).frames(60).race().checksum();
    assert_eq!(checksum(["Up", "Left"]), checksum(["W", "A"]));
    assert_ne!(checksum(["Up", "Left"]), checksum(["W", "D"]));
    assert_eq!(racing(Pilot::Player).press("W").tap("Up").frames(2).race().player().car.controls.throttle, 255);
}

#[test]
fn losing_the_focus_pauses_silences_and_lets_go_of_every_key() {
    let mut game = racing(Pilot::Player);
    assert!(game.press("Up").frames(30).soundscape().player.is_some());
    game.input(Input::FocusLost);
    assert_eq!((game.frames(30).race().clock(), game.soundscape()), (Ticks(60), Soundscape::default()));
    assert_eq!(game.tap("P").frames(1).race().player().car.controls.throttle, 0);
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
    game.press("Up").frames(100).tap("R");
    assert_eq!(game.race().checksum(), game_on(samples::circle(100.0, 14.0), Pilot::Player).race().checksum());
}

#[test]
fn the_finish_chimes_once_and_its_banner_offers_to_play_again() {
    let mut game = racing(Pilot::Autopilot);
    let cues: Vec<Cue> = game.frames(60 * 22).take_cues().collect();
    assert_eq!(cues, [Cue::Count, Cue::Count, Cue::Go, Cue::Checkpoint, Cue::Checkpoint, Cue::Lap, Cue::Finish]);
    assert!(matches!(game.screen, Screen::Finished(_)));
    assert_eq!(game.tap("Enter").race().age(), Ticks(0));
}

#[test]
fn a_players_race_can_be_repeated_from_what_was_recorded() {
    let mut game = racing(Pilot::Player);
    game.press("Up").frames(50).press("Left").frames(20).tap("Down").frames(40);
    let mut repeat = game.run().unwrap().repeated();
    while !repeat.is_over() {
        repeat.tick(crate::sim::Controls::default());
    }
    assert_eq!(repeat.outcome(), game.run().unwrap().outcome());
}

#[test]
fn three_presses_of_enter_reach_the_grid_from_the_title() {
    let mut game = Game::new(None, Constants::default(), Library::default()).unwrap();
    assert!(game.frames(5).run().is_none());
    assert!(game.tap("Enter").tap("Enter").tap("Enter").run().unwrap().is_driven_by_the_player());
}
