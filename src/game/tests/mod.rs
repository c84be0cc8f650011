//! The game as the window drives it: key events and elapsed time in; state, frames and requests for the disk out.

mod career;
mod cups;
mod disk;
mod editor;
mod every_screen;
mod finish;
mod imports;
mod lab;
mod levels;
mod mangled;
mod memory;
mod menus;
mod open_roads;
mod pads;
mod racing;
mod records;
mod replays;
mod rewind;
mod soak;
mod split;
mod trips;
mod tunes;

use super::destination::Destination;
use super::stored::{Stored, StoredFile};
use super::*;
use crate::math::fx;
use crate::raster::{Rasterizer, Size};
use crate::sim::race::{Car, Entrant, Race, Setup};
use crate::sim::{Contest, Controls, Outcome, Pilot, Seat};
use crate::tools::editor::Editor;
use crate::world::track::samples;
use crate::world::{Kind, Library, Source, Track};

const FRAME: Duration = Duration::from_micros(16_667);
/// Enough for the finish banner to slide in.
const BANNER_FRAMES: u32 = 40;
/// Enough for the flag to sweep out, once it has been cut short.
const FLAG_FRAMES: u32 = 17;

/// Of one lap.
fn trial(track: Track) -> Setup {
    Setup { laps: 1, ..Setup::usual(Arc::new(track), &Library::default()).unwrap() }
}

/// A lap of 628 m.
fn circle_trial() -> Setup {
    trial(samples::circle(100.0, 14.0))
}

fn game_with(setup: Setup, pilot: Pilot, stored: Stored) -> Game {
    let playthrough = Playthrough::new(Contest::Race(Race::new(setup)), pilot);
    Game::new(Opening::Play(playthrough), Launch { stored, ..Launch::default() }).unwrap()
}

/// At go, in the trial on the circle.
fn racing(pilot: Pilot) -> Game {
    let mut game = game_with(circle_trial(), pilot, Stored::default());
    game.advance(Duration::ZERO);
    while !game.played().has_reached(Ticks(0)) {
        game.tick();
    }
    game
}

fn at_title(stored: Stored) -> Game {
    Game::new(Opening::Title, Launch { stored, ..Launch::default() }).unwrap()
}

/// With the cursor on the title's second row.
fn at_quick_race(stored: Stored) -> Game {
    let mut game = at_title(stored);
    game.tap("Down");
    game
}

fn editing() -> Game {
    let source = Source::new("t.toml", samples::circle(100.0, 14.0).text.as_bytes()).unwrap();
    let editor = Editor::new("t", Some(&source), &Library::default()).unwrap();
    Game::new(Opening::Edit(Box::new(OpenTrack { editor, path: "t.toml".into() })), Launch::default()).unwrap()
}

/// What comes of playing the recorded inputs again.
fn outcome_when_repeated(playthrough: &Playthrough) -> Outcome {
    let mut repeat = playthrough.repeated();
    while !repeat.is_over() {
        repeat.step(&[]);
    }
    repeat.outcome_of(Seat::FIRST)
}

/// What a test does to a game.
impl Game {
    /// Presses and lets go each of the keys in a list that is parted by spaces.
    fn tap(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.hold(key).let_go(key);
        }
        self
    }

    fn hold(&mut self, key: &str) -> &mut Self {
        self.input(Input::KeyDown(Key::named(key)));
        self
    }

    fn let_go(&mut self, key: &str) -> &mut Self {
        self.input(Input::KeyUp(Key::named(key)));
        self
    }

    fn frames(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            self.advance(FRAME);
        }
        self
    }

    /// Plays to the flag, cuts that short, and waits for the banner.
    fn drive_home(&mut self, throttle: Fixed) -> &mut Self {
        self.drive_to_the_flag(throttle).input(Input::ContactLost);
        self.tap("Enter").frames(FLAG_FRAMES + BANNER_FRAMES)
    }

    /// As a player with a pad who copies the autopilot, with no more than `throttle` of the pedal.
    fn drive_to_the_flag(&mut self, throttle: Fixed) -> &mut Self {
        let mut shadow = self.race().clone();
        while matches!(self.screen(), Screen::Playing(_)) {
            assert!(shadow.clock() < Ticks(20_000), "stuck at {:?}", self.car());
            self.work_the_pad(shadow.autopilot(Seat::FIRST), throttle);
            shadow.step(&[self.context.devices.controls(&self.settings().keys)]);
            self.tick();
        }
        self
    }

    fn work_the_pad(&mut self, wish: Controls, most_throttle: Fixed) {
        self.input(Input::key(Key::PadB, wish.recover));
        self.input(Input::key(Key::PadRB, wish.nitro));
        self.context.devices.forget_taps();
        // The inverse of the stick's curve, steer = s (1 + |s|) / 2.
        let steer = wish.steer_share();
        let stick = ((steer.abs() * 8 + Fixed::ONE).sqrt() - Fixed::ONE) / 2 * steer.signum();
        self.move_axis(Axis::StickX, stick);
        self.move_axis(Axis::Throttle, wish.throttle_share().min(most_throttle));
        self.move_axis(Axis::Brake, wish.brake_share());
    }

    /// By as much as the dead zone leaves this share of.
    fn move_axis(&mut self, axis: Axis, share: Fixed) {
        let travel = Fixed::ratio(16, 100) + share.abs() * Fixed::ratio(84, 100);
        self.input(Input::Axis(axis, travel * share.signum()));
    }

    fn drop_what_it_sent(&mut self) {
        self.take_cues().for_each(drop);
        self.take_disk_requests().for_each(drop);
    }
}

/// What a test sees of a game.
impl Game {
    /// The id of the one that is playing.
    fn tune(&mut self) -> Option<String> {
        self.soundscape().tune.map(|tune| tune.id.clone())
    }

    fn screen(&self) -> &Screen {
        &self.screens.current
    }

    fn played(&self) -> &Playthrough {
        self.playthrough().unwrap()
    }

    fn outcome(&self) -> Outcome {
        self.played().outcome_of(Seat::FIRST)
    }

    fn race(&self) -> &Race {
        self.played().contest().race().unwrap()
    }

    fn player(&self) -> &Entrant {
        self.race().entrant(Seat::FIRST)
    }

    fn car(&self) -> &Car {
        &self.player().vehicle.car
    }

    fn stored(&self) -> &Stored {
        self.context.save_data.stored()
    }

    fn picture_at(&mut self, width: u16, height: u16) -> Framebuffer {
        let size = Size { width, height };
        let mut list = DrawList::new(size);
        let mut frame = Framebuffer::new(size);
        self.draw(&mut list);
        Rasterizer::default().draw(&list, frame.pixels_mut());
        frame
    }

    fn picture(&mut self) -> Vec<u32> {
        self.picture_at(320, 240).pixels().to_vec()
    }

    /// What the next launch would find, if the requests so far were done to `stored` through the files' own text.
    fn saved_over(&mut self, mut stored: Stored) -> Stored {
        for request in self.take_disk_requests() {
            match request {
                DiskRequest::SaveSettings(change) => stored.settings = written_and_read(&change.after),
                DiskRequest::SaveRecord(record) => _ = stored.offer(written_and_read(&*record)),
                DiskRequest::SaveProgress(progress) => stored.set_cup(written_and_read(&progress)),
                DiskRequest::SaveCareer(career) => stored.career = written_and_read(&*career).merged(stored.career),
                DiskRequest::SaveScores(table) => _ = stored.offer_scores(written_and_read(&table)),
                _ => {}
            }
        }
        stored
    }
}

fn written_and_read<T: StoredFile>(file: &T) -> T {
    T::parse(&Source::new("", file.text().as_bytes()).unwrap()).unwrap()
}
