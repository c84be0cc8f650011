//! The loop that joins the game to the window, the pads, the speaker, the disk and the wall clock.

use std::time::{Duration, Instant};

use super::disk_thread::DiskThread;
use super::pacer::Pacer;
use super::speaker::Speaker;
use super::store::Store;
use super::threads;
use super::viewport::{Fit, Viewport};
use super::watcher::Followed;
use super::window::{Frame, Window};
use crate::game::stored::Display;
use crate::game::{Game, Input};
use crate::raster::{DrawList, Framebuffer, Rasterizer, Size};
use crate::world::Problem;

/// Presenting costs more than drawing, so a still picture is sent only this often: minifb does not say when a
/// window has been uncovered and needs it again.
const REFRESH: Duration = Duration::from_secs(3);

/// Once nothing has changed for this long, input is looked for only this many times a second.
const DOZE: (Duration, u32) = (Duration::from_secs(1), 30);

/// The window and the picture that the settings ask for, unless the picture is to have one `size` in any window.
fn wanted(display: Display, size: Option<Size>) -> (Frame, Fit) {
    let opening = size.map_or((display.width as usize, display.height as usize), Viewport::opening_size);
    (
        Frame { size: opening, full_screen: display.full_screen },
        size.map_or(Fit::Rows(display.rows as usize), Fit::Exactly),
    )
}

/// Plays until the game ends.
pub fn play(game: &mut Game, store: Store, followed: Followed, size: Option<Size>) -> Result<(), Problem> {
    let (frame, fit) = wanted(game.settings().display, size);
    let mut window = Window::open(frame, fit)?;
    let (mut speaker, clerk) = (Speaker::open(), DiskThread::start(store, followed));
    #[cfg(feature = "gamepad")]
    let mut pads = super::pad::Pads::open();
    let (mut list, mut picture) = (DrawList::new(window.picture_size()), Framebuffer::new(window.picture_size()));
    let mut rasterizer = Rasterizer::default();
    let (mut pacer, [mut elapsed, mut still_for, mut unshown_for]) = (Pacer::start(), [Duration::ZERO; 3]);

    while !game.is_over() {
        let (frame, fit) = wanted(game.settings().display, size);
        if frame != window.frame || !window.is_open() {
            window = Window::open(frame, fit)?;
            game.input(Input::ContactLost);
        }
        // Input is read last thing before the step, so that a key shows in the very next frame.
        clerk.news().for_each(|news| game.hear(news));
        #[cfg(feature = "gamepad")]
        pads.poll(|input| game.input(input));
        let resized = window.poll(fit, |input| game.input(input));
        let simulating = timed(|| game.advance(elapsed)).0;
        speaker.set_volumes(game.settings().volumes());
        speaker.set(&game.soundscape());
        game.take_cues().for_each(|cue| speaker.play(cue));

        if window.picture_size() != picture.size() {
            (list, picture) = (DrawList::new(window.picture_size()), Framebuffer::new(window.picture_size()));
        }
        still_for = if resized || game.has_changed() { Duration::ZERO } else { still_for + elapsed };
        unshown_for += elapsed;
        if resized || game.has_changed() || unshown_for >= REFRESH {
            let listing = timed(|| game.draw(&mut list)).0;
            let rasterizing = timed(|| rasterizer.draw(&list, picture.pixels_mut())).0;
            // Or it would keep this theme in memory while the next one loads.
            list.clear();
            let (presenting, presented) = timed(|| window.present(&picture));
            presented?;
            game.shown(&picture, [simulating, listing, rasterizing, presenting]);
            unshown_for = Duration::ZERO;
        }
        game.take_disk_requests().for_each(|errand| clerk.send(errand));
        threads::bake_ahead(game.take_unbaked());
        let limit = game.settings().display.frame_limit;
        elapsed = pacer.wait(if still_for < DOZE.0 { limit } else { limit.min(DOZE.1) });
    }
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}
