//! Long and careless play. The tests that take minutes are ignored unless they are asked for.

use std::collections::BTreeSet;

use super::every_screen::name_of;
use super::imports::screen_files;
use super::replays::listed;
use super::*;
use crate::math::Random;
use crate::sim::Replay;
use crate::world::Stage;

/// Those that work menus stand more than once, to be pressed more often.
const KEYS: &str = "Up Up Down Down Down Down Left Left Right Right Enter Enter Enter Enter Escape Escape V R P Z \
    Space MouseLeft MouseLeft MouseRight PadA PadB PadStart F1 Tab Delete F12 LeftShift LeftCtrl C N S T B H W A D M Q E K \
    Backspace PadLS PadX Comma Period Home End PageUp Key5";
const PADS: usize = 3;
const PAD_BUTTONS: [&str; 6] = ["PadA", "PadB", "PadY", "PadStart", "PadDown", "PadRight"];
const SIZES: [Size; 4] = [
    Size { width: 64, height: 48 },
    Size { width: 320, height: 240 },
    Size { width: 853, height: 360 },
    Size { width: 200, height: 500 },
];
const AXES: [Axis; 4] = [Axis::StickX, Axis::StickY, Axis::Throttle, Axis::Brake];
/// So many events pass between two pictures, and between two tries at getting back to the title.
const PICTURE_INTERVAL: u32 = 25;
const ESCAPE_INTERVAL: u32 = 150;

impl Game {
    fn do_something(&mut self, keys: &[&str], random: &mut Random) {
        let x = random.below(700) as i32 - 30;
        let y = (random.below(700) as i32 - 30) / 2;
        let key = keys[random.below(keys.len())];
        match random.below(40) {
            0..4 => self.input(Input::Pointer([x, y])),
            4 => self.input(Input::Wheel(x.rem_euclid(2) * 2 - 1)),
            5 => self.input(Input::Typed(char::from(x as u8))),
            6 => self.input(Input::Axis(AXES[random.below(4)], Fixed::ratio((y % 11).into(), 10))),
            7 if x < 100 => self.input(Input::ContactLost),
            7 => self.advance(Duration::from_millis(x as u64)),
            8 => _ = self.hold(key),
            9..12 => _ = self.frames(3),
            12 if x < 150 => _ = self.unplug(random.below(PADS)),
            12 | 13 => _ = self.tap_on(random.below(PADS), PAD_BUTTONS[random.below(PAD_BUTTONS.len())]),
            _ => _ = self.tap(key),
        }
        self.context.outbox.quit = false;
        self.drop_what_it_sent();
    }

    /// Tries to get back to the title as a player would who knows only Escape and the pause menu's last rows.
    fn finds_the_title(&mut self) -> bool {
        self.input(Input::ContactLost);
        self.router().show_lab(false);
        for _ in 0..12 {
            match self.screen() {
                Screen::Title(_) => return true,
                Screen::Playing(_) | Screen::SplitPlaying(_) => self.tap("Escape Up Up Enter"),
                Screen::Pause(_) => self.tap("Escape Escape Up Up Enter"),
                _ => self.frames(BANNER_FRAMES).tap("Escape"),
            };
        }
        false
    }

    /// The editor and its races have no way to the title.
    fn is_editing(&self) -> bool {
        matches!(self.screen(), Screen::Editing(_)) || *self.context.in_play.purpose() == Purpose::Draft
    }

    /// The same for the title, with the cursor where it is at launch.
    fn jump_to_the_title(&mut self) -> &mut Self {
        self.context.stop_playing().unwrap();
        self.screens = Screens::title();
        self
    }

    /// Puts a playthrough in play, from whatever screen is showing.
    fn jump_to(&mut self, playthrough: Playthrough) -> &mut Self {
        self.context.start(playthrough, Purpose::Single).unwrap();
        self.screens = Screens::playing();
        self
    }
}

/// Returns the names of the screens that it reached.
fn play_at_random(events: u32, seed: u64) -> BTreeSet<String> {
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let finished = racing(Pilot::Autopilot).frames(60 * 22).played().clone();
    let replay = Replay::of(&finished);
    let mut random = Random::new(seed);
    let mut seen = BTreeSet::new();
    let mut game = at_title(Stored::default());
    for turn in 1..=events {
        game.do_something(&keys, &mut random);
        if matches!(game.screen(), Screen::Replays(_)) {
            match random.below(8) {
                0 => game.hear(DiskReply::Replay(Box::new(replay.clone()))),
                1 | 2 => game.hear(DiskReply::Replays((0..turn % 30).map(|_| listed(&replay, "saved")).collect())),
                _ => {}
            }
        }
        let is_new = seen.insert(name_of(game.screen()).to_owned());
        if is_new || turn % PICTURE_INTERVAL == 0 {
            let size = SIZES[random.below(SIZES.len())];
            game.picture_at(size.width, size.height);
        }
        if turn % ESCAPE_INTERVAL == 0 {
            assert!(game.is_editing() || game.finds_the_title(), "no way out at turn {turn}");
            // Some screens are too far in to be stumbled upon.
            match turn / ESCAPE_INTERVAL % 12 {
                3 => game = editing(),
                2 => game = super::split::at_the_last_results(),
                6 => _ = game.join_with_keys_and_pads(turn as usize % PADS).frames(60).tap("Enter"),
                4 | 10 => _ = game.jump_to_the_title().tap("Down Down Down Enter"),
                5 => game = at_title(Stored::default()),
                8 => _ = game.jump_to_the_title().tap("Down Down Down Down Enter"),
                7 => _ = game.jump_to(finished.clone()).frames(BANNER_FRAMES),
                0 => game.follow(Ok(Some(Destination::Watch(Box::new(replay.clone()))))),
                9 => game = super::cups::at_the_last_banner(),
                1 | 11 => game = super::trips::at_the_goal(""),
                _ => {}
            }
        }
    }
    seen
}

#[test]
fn random_input_causes_no_panic_and_reaches_no_dead_end() {
    let screens = play_at_random(4000, 1);
    assert!(screens.len() >= 12, "only {screens:?} were reached");
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_thousand_random_events_reach_every_screen() {
    assert_eq!(play_at_random(100_000, 2), screen_files());
}

/// A full race under the autopilot, or a level's solution.
fn unattended(stage: &Stage, library: &Library) -> Playthrough {
    let set_up = |track| Setup::usual(track, library).map(|setup| Setup { rivals: Setup::USUAL_RIVALS, ..setup });
    let contest = Contest::new(stage, set_up).unwrap();
    let pilot = contest.solution().unwrap().map_or(Pilot::Autopilot, |script| Pilot::Script(Arc::new(script)));
    Playthrough::new(contest, pilot)
}

#[test]
#[ignore = "takes minutes"]
fn two_hours_of_races_restarts_and_levels_leave_memory_flat() {
    let library = Library::default();
    let mut stages = Vec::new();
    for kind in Stage::KINDS {
        stages.extend(library.ids(kind).into_iter().map(|id| library.stage(kind, id).unwrap()));
    }
    let mut game = at_title(Stored::default());
    let replay = Replay::of(racing(Pilot::Autopilot).frames(60 * 22).played());
    let size = Size { width: 320, height: 180 };
    let mut list = DrawList::new(size);
    let mut frame = Framebuffer::new(size);
    let mut rasterizer = Rasterizer::default();

    // Each of the 40 stages for 20 seconds, then restarted for 10 more: 20 minutes.
    let mut tour = || {
        game.jump_to_the_title().tap("Down Down Down Down Enter").frames(60).tap("Escape Up Enter");
        for _ in 0..7 {
            game.tap("Tab").draw(&mut list);
            game.take_postcards_now();
        }
        for stage in &stages {
            for body in game.jump_to(unattended(stage, &library)).take_unbaked() {
                body.bake_all();
            }
            for second in 0..30 {
                if second % 10 == 0 {
                    game.tap(if second == 20 { "V R" } else { "V" });
                }
                game.frames(60).drop_what_it_sent();
                game.draw(&mut list);
                rasterizer.draw(&list, frame.pixels_mut());
            }
        }
        game.follow(Ok(Some(Destination::Challenge(Box::new(replay.clone())))));
        game.hold("Up").frames(600).let_go("Up").hold("B").frames(300).let_go("B").drop_what_it_sent();
        game.follow(Ok(Some(Destination::Watch(Box::new(replay.clone())))));
        for key in ["End", "Tab", "Key3", "Comma", "Home"] {
            game.tap(key).frames(60).drop_what_it_sent();
            game.draw(&mut list);
        }
    };
    // The first tour finds the room that the busiest frames need.
    tour();
    let grown = allocation_counter::measure(|| (0..6).for_each(|_| tour())).bytes_current;
    assert!(grown < 256 << 10, "{grown} bytes");
}
