//! The work that is done off the frame thread, or shared between threads.

use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::desktop;
use crate::game::Game;
use crate::raster::{DrawList, Rasterizer};
use crate::scene::CarArt;

/// Draws a frame with a thread for each rasterizer. Each takes the next band when it is free, as bands with many
/// sprites cost far more than those of bare sky.
pub fn draw(rasterizers: &mut [Rasterizer], list: &DrawList, pixels: &mut [u32]) {
    let (own, others) = rasterizers.split_first_mut().expect("there is a rasterizer");
    if others.is_empty() {
        own.draw(list, pixels);
        return;
    }
    let bands = Mutex::new(list.bands(pixels));
    let next_band = || bands.lock().expect("taking a band cannot panic").next();
    thread::scope(|scope| {
        for rasterizer in others {
            scope.spawn(|| rasterizer.draw_bands(std::iter::from_fn(next_band)));
        }
        own.draw_bands(std::iter::from_fn(next_band));
    });
}

/// Bakes cars' sprites ahead of their use. If no thread can be had, each is baked when it is first drawn.
pub fn bake_ahead(cars: Vec<Arc<CarArt>>) {
    if cars.is_empty() {
        return;
    }
    let bake = move || {
        for car in cars {
            car.bake_those_in_use();
        }
    };
    thread::Builder::new().name("baker".into()).spawn(bake).ok();
}

/// Takes the postcards that the game wants, one order at a time, so that only one theme is ever in memory.
#[derive(Default)]
pub struct PostcardThread {
    /// That of the last order, until the screen that wants postcards is left.
    thread: Option<JoinHandle<()>>,
}

impl PostcardThread {
    /// If no thread can be had, the cards stay blank.
    pub fn serve(&mut self, game: &mut Game) {
        if !game.shows_postcards() && self.thread.take().is_some() {
            desktop::give_back_holes_in_the_heap();
        }
        if self.thread.as_ref().is_none_or(JoinHandle::is_finished)
            && let Some(order) = game.order_postcards()
        {
            self.thread = thread::Builder::new().name("postcards".into()).spawn(|| order.fulfil()).ok();
        }
    }
}
