//! The road view: the game's own chase view of a car parked at the cursor, in a window of the editor.
//!
//! That view fills whatever list it is given, so it is rasterized apart, and its pixels enter the editor's list as
//! spans. It is drawn again only when something has changed.

use std::sync::Arc;

use crate::math::Fixed;
use crate::raster::{DrawList, Framebuffer, Paint, Rasterizer, Rect, Rgb, Size};
use crate::road::Constants;
use crate::scene::Art;
use crate::scene::race::{Density, RaceView};
use crate::sim::race::{Race, Setup};
use crate::world::{Library, Problem, Track};

/// A longer track takes too long to plant for the view to follow a drag. It catches up when the drag ends.
const MOST_LIVE_SECTIONS: usize = 2000;

struct Picture {
    list: DrawList,
    frame: Framebuffer,
    /// The place along the lap and the constants that it shows.
    of: Option<(Fixed, Constants)>,
}

#[derive(Default)]
pub struct Preview {
    scene: Option<(Race, RaceView)>,
    is_current: bool,
    picture: Option<Picture>,
    rasterizer: Rasterizer,
}

impl Preview {
    /// The track has changed.
    pub fn outdate(&mut self) {
        self.is_current = false;
    }

    /// Sets the scene for `track`, if that has changed.
    pub fn follow(&mut self, track: &Track, is_settled: bool, art: &mut Art, library: &Library) -> Result<(), Problem> {
        if self.is_current || !is_settled && track.sections().len() > MOST_LIVE_SECTIONS {
            return Ok(());
        }
        (self.scene, self.is_current) = (None, true);
        self.picture.iter_mut().for_each(|picture| picture.of = None);
        let race = Race::new(Setup::usual(Arc::new(track.clone()), library)?);
        let view = RaceView::new(&race, Density::USUAL, art, library)?;
        self.scene = Some((race, view));
        Ok(())
    }

    pub fn draw(&mut self, list: &mut DrawList, window: Rect, along: Fixed, constants: &Constants) {
        let Some((race, view)) = &mut self.scene else { return };
        let size = Size { width: window.width() as u16, height: window.height() as u16 };
        self.picture.take_if(|picture| picture.frame.size() != size);
        let blank = || Picture { list: DrawList::new(size), frame: Framebuffer::new(size), of: None };
        let picture = self.picture.get_or_insert_with(blank);
        if picture.of.as_ref().is_none_or(|(shown, with)| (*shown, with) != (along, constants)) {
            race.park_player(along);
            view.restart(race);
            picture.list.clear();
            view.draw(&mut picture.list, race, Fixed::ZERO, constants);
            self.rasterizer.draw(&picture.list, picture.frame.pixels_mut());
            picture.of = Some((along, constants.clone()));
        }
        for (y, row) in (window.top..).zip(picture.frame.pixels().chunks(size.width.into())) {
            let mut x = window.left;
            for run in row.chunk_by(|a, b| a == b) {
                list.span(y, x, x + run.len() as i32, Paint::Solid(Rgb::new(run[0])));
                x += run.len() as i32;
            }
        }
    }
}
