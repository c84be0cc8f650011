//! A run that is being watched: the race, and its picture kept in step with it.

use super::Run;
use crate::math::Fixed;
use crate::raster::DrawList;
use crate::road::Constants;
use crate::scene::Art;
use crate::scene::race::{Density, RaceView};
use crate::sim::Controls;
use crate::world::{Library, Problem};

pub struct Session {
    pub run: Run,
    pub view: RaceView,
}

impl Session {
    pub fn new(run: Run, art: &mut Art, library: &Library) -> Result<Self, Problem> {
        Ok(Self { view: RaceView::new(run.race(), Density::USUAL, art, library)?, run })
    }

    /// Takes no time: nothing is loaded or worked out again.
    pub fn restart(&mut self) {
        self.run = self.run.restarted();
        self.view.restart(self.run.race());
    }

    pub fn tick(&mut self, keys: Controls, constants: &Constants) {
        self.run.tick(keys);
        self.view.tick(self.run.race(), constants);
    }

    pub fn draw(&mut self, list: &mut DrawList, blend: Fixed, constants: &Constants) {
        self.view.draw(list, self.run.race(), blend, constants);
    }
}
