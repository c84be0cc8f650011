//! The loop that joins the game to the window, the pads, the speaker, the disk and the wall clock.

use std::time::{Duration, Instant};

use super::clock::{self, timed};
use super::desktop;
use super::disk_thread::DiskThread;
use super::pacer::Pacer;
#[cfg(feature = "gamepad")]
use super::pad::Pads;
use super::speaker::Speaker;
use super::store::Store;
use super::threads::{self, PostcardThread};
use super::viewport::{Fit, WindowSize};
use super::watcher::Followed;
use super::window::{Presenter, Window, WindowShape};
use crate::constants::VideoMode;
use crate::game::Game;
use crate::game::stored::Display;
use crate::raster::{DrawList, Rasterizer, Size};
use crate::tools::lab::FrameTimes;
use crate::world::Problem;

/// Once nothing has changed for this long, or while the window is minimised, input is looked for only so many times a second.
const DOZE_AFTER: Duration = Duration::from_secs(1);
const DOZING_RATE: u32 = 30;

/// What the command line says of the window.
#[derive(Clone, Copy)]
pub struct WindowChoices {
    /// If there is one, the picture keeps it in any window.
    pub fixed_size: Option<Size>,
    pub presenter: Presenter,
}

/// Plays until the game ends.
pub fn play(game: &mut Game, store: Store, followed: Followed, choices: WindowChoices) -> Result<(), Problem> {
    desktop::prepare();
    desktop::give_back_freed_memory();
    let mut main_loop = MainLoop::open(game, store, followed, choices)?;
    let mut pacer = Pacer::start();
    let mut elapsed = Duration::ZERO;
    while !main_loop.game.is_over() {
        main_loop.frame(elapsed)?;
        elapsed = pacer.wait(main_loop.frame_rate(), &mut main_loop.window);
    }
    Ok(())
}

struct MainLoop<'a> {
    game: &'a mut Game,
    fixed_size: Option<Size>,
    disk: DiskThread,
    postcards: PostcardThread,
    speaker: Speaker,
    #[cfg(feature = "gamepad")]
    pads: Pads,
    window: Window,
    list: DrawList,
    rasterizer: Rasterizer,
    /// How long it is since anything changed.
    still_for: Duration,
}

impl<'a> MainLoop<'a> {
    fn open(game: &'a mut Game, store: Store, followed: Followed, choices: WindowChoices) -> Result<Self, Problem> {
        let WindowChoices { fixed_size, presenter } = choices;
        let display = game.settings().display;
        // Its watcher starts first, so that no file which is saved once the window shows is missed.
        let disk = DiskThread::start(store, followed);
        let window = Window::open(wanted_shape(display, fixed_size), wanted_fit(game, fixed_size), presenter)?;
        Ok(Self {
            game,
            fixed_size,
            speaker: Speaker::open(),
            disk,
            postcards: PostcardThread::default(),
            #[cfg(feature = "gamepad")]
            pads: Pads::open(),
            list: DrawList::new(window.picture_size()),
            rasterizer: Rasterizer::default(),
            window,
            still_for: Duration::ZERO,
        })
    }

    /// One turn of the loop, `elapsed` after the last.
    fn frame(&mut self, elapsed: Duration) -> Result<(), Problem> {
        self.game.tell_date(time::UtcDateTime::now().date());
        let display = self.game.settings().display;
        self.window.reshape(wanted_shape(display, self.fixed_size), wanted_fit(self.game, self.fixed_size))?;
        // Input is read last thing before the step, so that a key shows in the very next frame.
        self.read_input();
        let simulate = timed(|| self.game.advance(elapsed));
        self.play_sounds();

        // The screen may be another by now, with another size.
        let is_resized = self.window.refit(wanted_fit(self.game, self.fixed_size));
        let has_changed = is_resized || self.game.has_changed();
        self.still_for = if has_changed { Duration::ZERO } else { self.still_for + elapsed };
        self.window.keep_screen_awake(self.window.has_focus() && !self.is_dozing());
        if (has_changed || self.window.needs_repainting()) && !self.window.is_minimised() {
            self.show(simulate)?;
        }

        for request in self.game.take_disk_requests() {
            self.disk.send(request);
        }
        threads::bake_ahead(self.game.take_unbaked());
        self.postcards.serve(self.game);
        Ok(())
    }

    fn read_input(&mut self) {
        for reply in self.disk.replies() {
            self.game.hear(reply);
        }
        #[cfg(feature = "gamepad")]
        self.pads.poll(|event| self.game.pad_input(event, self.window.has_focus()));
        self.window.poll(|input| self.game.input(input));
    }

    fn play_sounds(&mut self) {
        self.speaker.set_volumes(self.game.settings().volumes());
        self.speaker.set(&self.game.soundscape());
        for cue in self.game.take_cues() {
            self.speaker.play(cue);
        }
    }

    /// Records, rasterizes and presents a picture. `simulate` is how long the ticks before it took.
    fn show(&mut self, simulate: Duration) -> Result<(), Problem> {
        let size = self.window.picture_size();
        if size != self.list.size() {
            self.list = DrawList::new(size);
        }
        let record = self.record();

        let start = Instant::now();
        let mut rasterize = Duration::ZERO;
        self.window.present(|pixels| {
            rasterize = timed(|| self.rasterizer.draw(&self.list, pixels));
            self.game.offer_picture(size, pixels);
        })?;
        let present = start.elapsed() - rasterize;
        self.game.note_times(FrameTimes { simulate, record, rasterize, present });
        // Or it would keep this theme in memory while the next one loads.
        self.list.clear();
        Ok(())
    }

    /// Returns how long it took, less what timing its passes did.
    fn record(&mut self) -> Duration {
        if !self.game.wants_pass_times() {
            return timed(|| self.game.draw(&mut self.list));
        }
        self.list.start_stopwatch(clock::now);
        self.game.draw(&mut self.list);
        let passes = self.list.stop_stopwatch().unwrap_or_default();
        self.game.note_pass_times(&passes);
        passes.total()
    }

    fn is_dozing(&self) -> bool {
        self.still_for >= DOZE_AFTER || self.window.is_minimised()
    }

    /// In frames a second.
    fn frame_rate(&self) -> u32 {
        let limit = self.game.settings().display.frame_limit;
        if self.is_dozing() { limit.min(DOZING_RATE) } else { limit }
    }
}

fn wanted_shape(display: Display, fixed_size: Option<Size>) -> WindowShape {
    let size = match fixed_size {
        Some(picture) => WindowSize::for_picture(picture),
        None => WindowSize { width: display.width as usize, height: display.height as usize },
    };
    WindowShape { size, full_screen: display.full_screen }
}

fn wanted_fit(game: &Game, fixed_size: Option<Size>) -> Fit {
    match fixed_size.map(VideoMode::square).or(game.wanted_frame()) {
        Some(mode) => Fit::Exactly(mode),
        None => Fit::Rows(game.settings().display.rows as usize),
    }
}
