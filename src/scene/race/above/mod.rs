//! The isometric and overhead views: parallel projections of the real plane.

use super::{Moment, View, World};
use crate::raster::DrawList;
use crate::road::Constants;
use crate::sim::race::Race;

pub struct Above;

impl Above {
    pub fn new(_race: &Race, _world: &World) -> Self {
        Self
    }

    /// Forgets what has happened, for a new race with the same set-up.
    pub fn restart(&mut self, _race: &Race) {}

    /// Follows the tick that the race has just made, whichever view is showing.
    pub fn tick(&mut self, _race: &Race, _constants: &Constants) {}

    pub fn draw(&mut self, _list: &mut DrawList, _view: View, _world: &World, _moment: Moment<'_>) {}
}
