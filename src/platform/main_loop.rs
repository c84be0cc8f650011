//! The loop that joins the game to the window, the speaker and the wall clock.

use std::time::Duration;

use super::pacer::Pacer;
use super::speaker::Speaker;
use super::threads;
use super::window::Window;
use crate::game::Game;
use crate::raster::{DrawList, Framebuffer, Rasterizer, Size};
use crate::world::Problem;

/// Presenting costs more than drawing, so a still picture is sent only this often: minifb does not say when a
/// window has been uncovered and needs it again.
const REFRESH: Duration = Duration::from_secs(1);

/// Plays until the game ends or its window is closed. With a `size`, the picture keeps it in any window.
pub fn play(game: &mut Game, size: Option<Size>) -> Result<(), Problem> {
    let mut window = Window::open(size)?;
    let mut speaker = Speaker::open();
    let (mut list, mut frame) = (DrawList::new(window.picture_size()), Framebuffer::new(window.picture_size()));
    let mut rasterizer = Rasterizer::default();
    let (mut pacer, mut elapsed, mut still_for) = (Pacer::start(), Duration::ZERO, Duration::ZERO);

    while window.is_open() && !game.is_over() {
        // Input is read last thing before the step, so that a key shows in the very next frame.
        let resized = window.poll(|input| game.input(input));
        game.advance(elapsed);
        speaker.set(&game.soundscape());
        game.take_cues().for_each(|cue| speaker.play(cue));

        if window.picture_size() != frame.size() {
            (list, frame) = (DrawList::new(window.picture_size()), Framebuffer::new(window.picture_size()));
        }
        still_for += elapsed;
        if resized || game.has_changed() || still_for >= REFRESH {
            game.draw(&mut list);
            rasterizer.draw(&list, frame.pixels_mut());
            window.present(&frame)?;
            still_for = Duration::ZERO;
        }
        threads::bake_ahead(game.take_unbaked());
        elapsed = pacer.wait();
    }
    Ok(())
}
