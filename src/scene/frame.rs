//! The one place where a frame is put together. The game, the library's `Viewer` and the benchmark all come here.

use super::StageView;
use super::ui::{Fonts, Ui};
use crate::math::Fixed;
use crate::raster::{DrawList, Pass};
use crate::road::Constants;
use crate::sim::Contest;

/// What a frame shows, from back to front.
pub trait Layers {
    /// The race, the level or the garage.
    fn world(&mut self, list: &mut DrawList);

    /// The HUD, or a menu.
    fn text(&mut self, ui: &mut Ui<'_>);

    /// What follows the mouse.
    fn pointer(&mut self, _list: &mut DrawList) {}

    /// The constants of the picture tube that all of the above is seen on, if it is seen on one.
    fn tube(&self) -> Option<&Constants>;

    /// What must stay legible whatever the tube does: the lab and notices. Only a palette applies to them.
    fn panels(&mut self, _list: &mut DrawList) {}
}

/// Replaces what is in `list` with a frame.
pub fn compose(list: &mut DrawList, fonts: &Fonts, layers: &mut impl Layers) {
    list.clear();
    layers.world(list);
    let filters = layers.tube().map(Constants::filters).unwrap_or_default();
    list.filter_under_text(&filters);
    list.begin(Pass::HUD);
    layers.text(&mut Ui::over(list, fonts));
    list.begin(Pass::OTHER);
    layers.pointer(list);
    list.filter_over_text(&filters);
    layers.panels(list);
    list.filter_over_panels(&filters);
}

/// The latest tick of a contest with its HUD, and no menu.
pub struct BareContest<'a> {
    pub view: &'a mut StageView,
    pub contest: &'a Contest,
    pub constants: &'a Constants,
}

impl Layers for BareContest<'_> {
    fn world(&mut self, list: &mut DrawList) {
        self.view.draw(list, self.contest, Fixed::ONE, self.constants);
    }

    fn text(&mut self, ui: &mut Ui<'_>) {
        self.view.draw_hud(ui, self.contest);
    }

    fn tube(&self) -> Option<&Constants> {
        Some(self.constants)
    }
}
