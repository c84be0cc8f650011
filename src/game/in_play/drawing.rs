//! Recording the picture of the stage in play.

use super::purpose::Purpose;
use super::state::InPlay;
use crate::constants::Constants;
use crate::game::stored::Units;
use crate::math::Fixed;
use crate::raster::{DrawList, Rect};
use crate::scene::StageView;
use crate::scene::race::{SplitView, View};
use crate::scene::ui::Ui;
use crate::sim::Contest;

impl InPlay {
    /// Says how a race is to be drawn from now on.
    pub fn set_camera_and_units(&mut self, camera: View, units: Units) {
        if let Some(view) = self.view.race_mut() {
            view.follower.view = camera;
            view.follower.briefing.in_miles = units == Units::Mph;
        }
    }

    /// Tells the HUD what the player's key for nitro is called. In a replay it is of no use.
    pub fn name_nitro_key(&mut self, label: &str) {
        if let Some(view) = self.view.race_mut()
            && self.purpose != Purpose::Replay
        {
            label.clone_into(&mut view.follower.briefing.nitro_key);
        }
    }

    pub fn split_view_mut(&mut self) -> Option<&mut SplitView> {
        if let StageView::Split(view) = &mut self.view { Some(view) } else { None }
    }

    pub fn draw(&mut self, list: &mut DrawList, blend: Fixed, constants: &Constants) {
        match &mut self.ending {
            Some(ending) => ending.draw(list, blend, constants),
            None => self.view.draw(list, self.playthrough.contest(), blend, constants),
        }
    }

    pub fn draw_hud(&self, ui: &mut Ui<'_>) {
        self.view.draw_hud(ui, self.contest());
    }

    /// The pixels of the rear-view mirror in the last frame, if it showed.
    pub fn mirror(&self) -> Option<Rect> {
        if let StageView::Race(view) = &self.view { view.follower.mirror() } else { None }
    }

    /// Records the plan of a race's track, with its top left at a point.
    pub fn draw_plan(&self, ui: &mut Ui<'_>, left: i32, top: i32) {
        if let StageView::Race(view) = &self.view {
            view.follower.draw_plan(ui, left, top);
        }
    }

    /// Records the pen of a Draw level at a pixel of the frame.
    pub fn draw_pen(&mut self, list: &mut DrawList, pixel: [i32; 2]) {
        if let (StageView::LineBall(view), Contest::LineBall(line_ball)) = (&mut self.view, self.playthrough.contest())
        {
            view.draw_pointer(list, line_ball, pixel);
        }
    }
}
