//! Long and careless play. The tests that take minutes are ignored unless they are asked for.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::math::Random;
use crate::sim::Replay;
use crate::world::Stage;

/// Those that work menus stand more than once, to be pressed more often.
const KEYS: &str = "Up Up Down Down Down Down Left Left Right Right Enter Enter Enter Enter Escape Escape V R P Z Space \
    MouseLeft MouseLeft MouseRight PadA PadB PadStart F1 Tab Delete F12 LeftShift LeftCtrl C N S T B H";
const SIZES: [(u16, u16); 4] = [(64, 48), (320, 240), (853, 360), (200, 500)];
const AXES: [Axis; 4] = [Axis::StickX, Axis::StickY, Axis::Throttle, Axis::Brake];

impl Game {
    fn do_something(&mut self, keys: &[&'static str], random: &mut Random) {
        let mut pixel = || random.below(700) as i32 - 30;
        let (pointer, key) = ([pixel(), pixel() / 2], keys[random.below(keys.len())]);
        match random.below(40) {
            0..4 => self.input(Input::Pointer(pointer)),
            4 => self.input(Input::Wheel(pointer[0].rem_euclid(2) * 2 - 1)),
            5 => self.input(Input::Typed(char::from(pointer[0] as u8))),
            6 => self.input(Input::Axis(AXES[random.below(4)], Fixed::ratio((pointer[1] % 11).into(), 10))),
            7 if pointer[0] < 100 => self.input(Input::ContactLost),
            7 => self.advance(Duration::from_millis(pointer[0] as u64)),
            8 => _ = self.hold(key),
            9..12 => _ = self.frames(3),
            _ => _ = self.tap(key),
        }
        self.context.quit = false;
        self.take_cues().for_each(drop);
        self.take_disk_requests().for_each(drop);
    }

    /// Tries to get back to the title as a player would who knows only Escape and the pause menu's last rows.
    fn finds_the_title(&mut self) -> bool {
        self.input(Input::ContactLost);
        self.open_lab(false);
        (0..12).any(|_| {
            match self.screen {
                Screen::Title(_) => return true,
                Screen::Playing(_) => self.tap("Escape Up Up Enter"),
                Screen::Paused(_) => self.tap("Escape Escape Up Up Enter"),
                _ => self.frames(40).tap("Escape"),
            };
            false
        })
    }
}

/// Returns how many screens it reached.
fn play_at_random(events: u32, seed: u64) -> usize {
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let (mut random, mut seen) = (Random::new(seed), HashSet::new());
    let mut game = at_title(Stored::default());
    let (mut finished, mut replay) = (racing(Pilot::Autopilot), None);
    finished.frames(60 * 22).run().inspect(|run| replay = Some(Replay::of(run)));
    for turn in 1..=events {
        game.do_something(&keys, &mut random);
        if matches!(game.screen, Screen::Replays(_)) && random.below(4) == 0 {
            game.hear(DiskReply::Replay(Box::new(replay.clone().unwrap())));
        }
        if seen.insert(discriminant(&game.screen)) || turn % 25 == 0 {
            let (width, height) = SIZES[random.below(SIZES.len())];
            game.picture_at(width, height);
        }
        if turn % 150 == 0 {
            assert!(game.context.desk.is_some() || game.finds_the_title(), "no way out at turn {turn}");
            // Some screens are too far in to be stumbled upon.
            match turn / 150 % 12 {
                3 => game = editing(),
                5 => game = at_title(Stored::default()),
                7 => _ = game.resume(&finished),
                9 => game = super::cups::at_the_last_banner(),
                _ => {}
            }
        }
    }
    seen.len()
}

impl Game {
    /// Takes up the run that another game has finished, at its banner.
    fn resume(&mut self, finished: &Self) -> &mut Self {
        self.context.start(finished.run().unwrap().clone(), Purpose::Single).unwrap();
        self.screen = Screen::playing();
        self.frames(40)
    }
}

#[test]
fn random_input_causes_no_panic_and_reaches_no_dead_end() {
    let screens = play_at_random(4000, 1);
    assert!(screens >= 12, "only {screens} screens were reached");
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_thousand_random_events_reach_every_screen() {
    assert_eq!(play_at_random(100_000, 2), 18);
}

#[test]
#[ignore = "takes minutes"]
fn two_hours_of_races_restarts_and_levels_leave_memory_flat() {
    let library = Library::default();
    let ids = Stage::KINDS.into_iter().flat_map(|kind| library.ids(kind).into_iter().map(move |id| (kind, id)));
    let stages: Vec<Stage> = ids.map(|(kind, id)| library.stage(kind, id).unwrap()).collect();
    let (mut game, size) = (at_title(Stored::default()), Size { width: 320, height: 180 });
    let (mut list, mut frame, mut rasterizer) = (DrawList::new(size), Framebuffer::new(size), Rasterizer::default());
    // Each of the 40 stages for 20 seconds, then restarted for 10 more: 20 minutes.
    let mut tour = || {
        for stage in &stages {
            let contest = Contest::new(stage, |track| Setup::usual(track, &library).map(with_rivals)).unwrap();
            let pilot = contest.solution().unwrap().map_or(Pilot::Autopilot, |script| Pilot::Script(Arc::new(script)));
            game.context.start(Playthrough::new(contest, pilot), Purpose::Single).unwrap();
            game.screen = Screen::playing();
            game.take_unbaked().iter().for_each(|body| body.bake_all());
            for second in 0..30 {
                if second % 10 == 0 {
                    game.tap(if second == 20 { "V R" } else { "V" });
                }
                game.frames(60).take_cues().for_each(drop);
                game.take_disk_requests().for_each(drop);
                game.draw(&mut list);
                rasterizer.draw(&list, frame.pixels_mut());
            }
        }
    };
    // The first tour finds the room that the busiest frames need.
    tour();
    let grown = allocation_counter::measure(|| (0..6).for_each(|_| tour())).bytes_current;
    assert!(grown < 256 << 10, "{grown} bytes");
}

fn with_rivals(setup: Setup) -> Setup {
    Setup { rivals: Setup::USUAL_RIVALS, ..setup }
}
