//! The game as the window drives it: key events and elapsed time in; state, frames and errands out.

mod cups;
mod lab;
mod levels;
mod mangled;
mod menus;
mod racing;
mod records;
mod soak;

use super::stored::Stored;
use super::*;
use crate::raster::{Rasterizer, Size};
use crate::sim::race::{Race, Setup};
use crate::sim::{Contest, Controls, Pilot};
use crate::tools::editor::Editor;
use crate::world::track::samples;
use crate::world::{Kind, Library, Source, Track};

const FRAME: Duration = Duration::from_micros(16_667);

fn trial(track: Track) -> Setup {
    Setup { laps: 1, ..Setup::usual(Arc::new(track), &Library::default()).unwrap() }
}

fn game_with(setup: Setup, pilot: Pilot, stored: Stored) -> Game {
    let run = Playthrough::new(Contest::Race(Race::new(setup)), pilot);
    Game::new(Opening::Play(run), Launch { stored, ..Launch::default() }).unwrap()
}

/// At go, on a lap of 628 m.
fn racing(pilot: Pilot) -> Game {
    let mut game = game_with(trial(samples::circle(100.0, 14.0)), pilot, Stored::default());
    game.advance(Duration::ZERO);
    while !game.run().unwrap().has_reached(Ticks(0)) {
        game.tick();
    }
    game
}

fn at_title(stored: Stored) -> Game {
    Game::new(Opening::Title, Launch { stored, ..Launch::default() }).unwrap()
}

fn editing() -> Game {
    let source = Source::new("t.toml", samples::circle(100.0, 14.0).text.as_bytes()).unwrap();
    let editor = Editor::new("t", Some(&source), &Library::default()).unwrap();
    Game::new(Opening::Edit(Box::new(OpenTrack { editor, path: "t.toml".into() })), Launch::default()).unwrap()
}

impl Game {
    /// Presses and lets go each of the keys in a list that is parted by spaces.
    fn tap(&mut self, keys: &'static str) -> &mut Self {
        keys.split(' ').for_each(|key| self.hold(key).input(Input::KeyUp(Key::named(key))));
        self
    }

    fn hold(&mut self, key: &'static str) -> &mut Self {
        self.input(Input::KeyDown(Key::named(key)));
        self
    }

    fn frames(&mut self, count: u32) -> &mut Self {
        (0..count).for_each(|_| self.advance(FRAME));
        self
    }

    fn race(&self) -> &Race {
        self.run().unwrap().contest().race().unwrap()
    }

    /// Plays to the banner as a player with a pad who copies the autopilot, with no more than `throttle` of the pedal.
    fn drive_home(&mut self, throttle: Fixed) -> &mut Self {
        let mut shadow = self.race().clone();
        // The travel of an axis that the dead zone leaves this share of.
        let travel = |share: Fixed| (Fixed::ratio(16, 100) + share.abs() * Fixed::ratio(84, 100)) * share.signum();
        while matches!(self.screen, Screen::Playing(_)) {
            assert!(shadow.clock() < Ticks(20_000), "stuck at {:?}", shadow.player().car);
            let wish = shadow.autopilot(crate::sim::Seat::FIRST);
            self.input(if wish.recover { Input::KeyDown(Key::PadB) } else { Input::KeyUp(Key::PadB) });
            self.context.devices.forget_taps();
            let stick =
                ((wish.steer_share().abs() * 8 + Fixed::ONE).sqrt() - Fixed::ONE) / 2 * wish.steer_share().signum();
            let axes = [
                (Axis::StickX, stick),
                (Axis::Throttle, wish.throttle_share().min(throttle)),
                (Axis::Brake, wish.brake_share()),
            ];
            axes.into_iter().for_each(|(axis, share)| self.input(Input::Axis(axis, travel(share))));
            shadow.step(&[self.context.devices.controls(&self.settings().keys)]);
            self.tick();
        }
        self.input(Input::ContactLost);
        self.frames(40)
    }

    fn picture_at(&mut self, width: u16, height: u16) -> Framebuffer {
        let size = Size { width, height };
        let (mut list, mut frame) = (DrawList::new(size), Framebuffer::new(size));
        self.draw(&mut list);
        Rasterizer::default().draw(&list, frame.pixels_mut());
        frame
    }

    fn picture(&mut self) -> Vec<u32> {
        self.picture_at(320, 240).pixels().to_vec()
    }

    /// What the next launch would find, if the errands so far were run on `stored` through the files' own text.
    fn saved_over(&mut self, mut stored: Stored) -> Stored {
        fn reread<T: stored::Unit>(unit: &T) -> T {
            T::parse(&Source::new("", unit.text().as_bytes()).unwrap()).unwrap()
        }
        for errand in self.take_disk_requests() {
            match errand {
                DiskRequest::SaveSettings(settings) => stored.settings = reread(&*settings),
                DiskRequest::SaveRecord(record) => _ = stored.offer(reread(&*record)),
                DiskRequest::SaveProgress(progress) => stored.set_cup(reread(&progress)),
                _ => {}
            }
        }
        stored
    }
}
