//! The two views of the scanline road: from behind the followed car, and from its bumper.

use super::chase::Chase;
use super::mirror::Mirror;
use super::moment::Vantage;
use super::rig::{Rig, Shot};
use super::{Moment, Reflection, World, speed_streaks};
use crate::raster::{DrawList, Pass, Rect};

pub struct RoadViews {
    pub rig: Rig,
    pub chase: Chase,
    pub mirror: Mirror,
}

impl RoadViews {
    pub fn new(rig: Rig) -> Self {
        Self { rig, chase: Chase::default(), mirror: Mirror::default() }
    }

    pub fn draw_outside(&mut self, list: &mut DrawList, world: &World, moment: Moment<'_>) {
        let shot = self.rig.chase_shot(list.size(), &world.tunnels, moment);
        self.draw_ahead(list, world, &shot, moment);
    }

    /// Returns the pixels that the mirror has taken, if there is one.
    pub fn draw_aboard(
        &mut self,
        list: &mut DrawList,
        world: &World,
        reflection: &Reflection,
        moment: Moment<'_>,
    ) -> Option<Rect> {
        // The classic law has one place for the eye built into it, so its colours go on the perspective road.
        let constants = &moment.constants.with_perspective_law();
        let moment = Moment { vantage: Vantage::Aboard, constants, ..moment };
        let shot = self.rig.bumper_shot(list.size(), moment);
        self.draw_ahead(list, world, &shot, moment);

        let area = Mirror::area(list.size(), constants)?;
        self.mirror.draw(list, area, reflection, &self.rig, moment);
        Some(area)
    }

    fn draw_ahead(&mut self, list: &mut DrawList, world: &World, shot: &Shot, moment: Moment<'_>) {
        self.chase.draw(list, world, shot, moment);
        let excitement = self.rig.excitement(moment);
        list.during(Pass::PARTICLES, |list| {
            speed_streaks::draw(list, &shot.camera, excitement, world.art.light, moment)
        });
    }
}
