//! The loop that joins the game to the window, the pads, the speaker, the disk and the wall clock.

use std::time::{Duration, Instant};

use super::disk_thread::DiskThread;
use super::pacer::Pacer;
#[cfg(feature = "gamepad")]
use super::pad::Pads;
use super::speaker::Speaker;
use super::store::Store;
use super::threads;
use super::viewport::{Fit, WindowSize};
use super::watcher::Followed;
use super::window::{Window, WindowShape};
use crate::game::stored::Display;
use crate::game::{Game, Input};
use crate::raster::{DrawList, Framebuffer, Rasterizer, Size};
use crate::tools::lab::PassTimes;
use crate::world::Problem;

/// Presenting costs more than drawing, so a still picture is sent only this often: minifb does not say when a
/// window has been uncovered and needs it again.
const REFRESH: Duration = Duration::from_secs(3);
/// Once nothing has changed for this long, input is looked for only so many times a second.
const DOZE_AFTER: Duration = Duration::from_secs(1);
const DOZING_RATE: u32 = 30;

/// Plays until the game ends. With a `size`, the picture keeps it in any window.
pub fn play(game: &mut Game, store: Store, followed: Followed, size: Option<Size>) -> Result<(), Problem> {
    let mut main_loop = MainLoop::open(game, store, followed, size)?;
    let mut pacer = Pacer::start();
    let mut elapsed = Duration::ZERO;
    while !main_loop.game.is_over() {
        main_loop.frame(elapsed)?;
        elapsed = pacer.wait(main_loop.frame_rate());
    }
    Ok(())
}

struct MainLoop<'a> {
    game: &'a mut Game,
    fixed_size: Option<Size>,
    disk: DiskThread,
    speaker: Speaker,
    #[cfg(feature = "gamepad")]
    pads: Pads,
    window: Window,
    list: DrawList,
    rasterizer: Rasterizer,
    picture: Framebuffer,
    /// How long it is since anything changed, and since the window was last sent a picture.
    still_for: Duration,
    unshown_for: Duration,
}

impl<'a> MainLoop<'a> {
    fn open(game: &'a mut Game, store: Store, followed: Followed, fixed_size: Option<Size>) -> Result<Self, Problem> {
        let display = game.settings().display;
        let window = Window::open(wanted_shape(display, fixed_size), wanted_fit(display, fixed_size))?;
        Ok(Self {
            game,
            fixed_size,
            speaker: Speaker::open(),
            disk: DiskThread::start(store, followed),
            #[cfg(feature = "gamepad")]
            pads: Pads::open(),
            list: DrawList::new(window.picture_size()),
            rasterizer: Rasterizer::default(),
            picture: Framebuffer::new(window.picture_size()),
            window,
            still_for: Duration::ZERO,
            unshown_for: Duration::ZERO,
        })
    }

    /// One turn of the loop, `elapsed` after the last.
    fn frame(&mut self, elapsed: Duration) -> Result<(), Problem> {
        self.renew_window()?;
        // Input is read last thing before the step, so that a key shows in the very next frame.
        let is_resized = self.read_input();
        let simulate = timed(|| self.game.advance(elapsed));
        self.play_sounds();

        let has_changed = is_resized || self.game.has_changed();
        self.still_for = if has_changed { Duration::ZERO } else { self.still_for + elapsed };
        self.unshown_for += elapsed;
        if has_changed || self.unshown_for >= REFRESH {
            self.show(simulate)?;
        }

        for request in self.game.take_disk_requests() {
            self.disk.send(request);
        }
        threads::bake_ahead(self.game.take_unbaked());
        Ok(())
    }

    /// Opens a new window if the settings ask for another shape, or the game has outlived a request to close.
    fn renew_window(&mut self) -> Result<(), Problem> {
        let display = self.game.settings().display;
        let shape = wanted_shape(display, self.fixed_size);
        if shape != self.window.shape() || !self.window.is_open() {
            self.window = Window::open(shape, wanted_fit(display, self.fixed_size))?;
            self.game.input(Input::ContactLost);
        }
        Ok(())
    }

    /// Returns whether the picture has been resized, or moved within the window.
    fn read_input(&mut self) -> bool {
        let fit = wanted_fit(self.game.settings().display, self.fixed_size);
        for reply in self.disk.replies() {
            self.game.hear(reply);
        }
        #[cfg(feature = "gamepad")]
        self.pads.poll(|event| self.game.pad_input(event));
        self.window.poll(fit, |input| self.game.input(input))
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
        if size != self.picture.size() {
            self.list = DrawList::new(size);
            self.picture = Framebuffer::new(size);
        }
        let record = timed(|| self.game.draw(&mut self.list));
        let rasterize = timed(|| self.rasterizer.draw(&self.list, self.picture.pixels_mut()));
        // Or it would keep this theme in memory while the next one loads.
        self.list.clear();

        let start = Instant::now();
        self.window.present(&self.picture)?;
        let present = start.elapsed();
        self.game.shown(&self.picture, PassTimes { simulate, record, rasterize, present });
        self.unshown_for = Duration::ZERO;
        Ok(())
    }

    /// In frames a second.
    fn frame_rate(&self) -> u32 {
        let limit = self.game.settings().display.frame_limit;
        if self.still_for < DOZE_AFTER { limit } else { limit.min(DOZING_RATE) }
    }
}

fn wanted_shape(display: Display, fixed_size: Option<Size>) -> WindowShape {
    let size = match fixed_size {
        Some(picture) => WindowSize::for_picture(picture),
        None => WindowSize { width: display.width as usize, height: display.height as usize },
    };
    WindowShape { size, full_screen: display.full_screen }
}

fn wanted_fit(display: Display, fixed_size: Option<Size>) -> Fit {
    match fixed_size {
        Some(picture) => Fit::Exactly(picture),
        None => Fit::Rows(display.rows as usize),
    }
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
