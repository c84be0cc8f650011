//! Who records each layer of one of the game's frames: the screen, or the lab in its place.

use super::context::Context;
use super::lab_overlay::LabOverlay;
use super::screens::Screen;
use crate::constants::Constants;
use crate::math::Fixed;
use crate::raster::DrawList;
use crate::scene::frame::Layers;
use crate::scene::ui::{Fonts, Ui};

pub struct GameLayers<'a> {
    pub screen: &'a mut Screen,
    pub lab: &'a mut LabOverlay,
    pub context: &'a mut Context,
    pub fonts: &'a Fonts,
    /// How far the frame is from the tick before toward the latest.
    pub blend: Fixed,
}

impl Layers for GameLayers<'_> {
    fn world(&mut self, list: &mut DrawList) {
        if self.lab.is_open() {
            self.context.draw_stage(list, self.blend, self.context.players_camera());
        } else {
            self.screen.draw_world(list, self.blend, self.fonts, self.context);
        }
    }

    fn text(&mut self, ui: &mut Ui<'_>) {
        if !self.lab.is_open() {
            self.screen.draw_text(ui, self.context);
        } else if !self.context.in_play.is_demo() && !self.lab.freezes() {
            self.context.in_play.draw_hud(ui);
        }
    }

    fn pointer(&mut self, list: &mut DrawList) {
        if !self.lab.is_open() && self.screen.is_steering(&self.context.in_play) {
            self.context.in_play.draw_pen(list, self.context.devices.pointer);
        }
    }

    fn tube(&self) -> Option<&Constants> {
        self.screen.is_seen_on_the_tube().then_some(&self.context.appearance.constants)
    }

    fn panels(&mut self, list: &mut DrawList) {
        let Context { in_play, appearance, outbox, content, .. } = &*self.context;
        if self.lab.is_open() {
            self.lab.draw(list, self.fonts, &appearance.constants, in_play.view());
        }
        let ui = &mut Ui::over(list, self.fonts);
        outbox.awards.draw(ui);
        outbox.notices.draw(ui, content.broken());
    }
}
