//! Drawing the editor. Whatever can be clicked is noted as a [`Hotspot`] as it is drawn.
//!
//! The plan is drawn first and unclipped. The backdrop then covers all that is not its pane, and the other panes are
//! drawn on that. Sizes are in points of the screen, unless they are said to be pixels.

mod gallery_page;
mod messages;
mod plan_pictures;
mod road_panes;
mod settings_pane;
mod shortcuts;
mod title;

pub use title::draw_title;

use super::Editor;
use super::command::EditorCommand;
use super::mode::Mode;
use super::notice::StatusNote;
use super::panes::Panes;
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::road::Constants;
use crate::scene::Art;
use crate::scene::ui::{Fonts, NIGHT, TextSize, Ui};

/// The colour between the panes.
const RULE: Rgb = Rgb::new(0x3C_3870);
/// The colour behind the preview and the profile.
pub const WELL: Rgb = Rgb::new(0x0C_0A20);
/// The colour of what is selected or pointed at.
const CHOSEN: Rgb = Rgb::new(0xFF_E040);

/// A part of the screen that gives a command when it is clicked.
pub struct Hotspot {
    pub rect: Rect,
    pub command: EditorCommand,
}

impl Editor {
    pub fn draw(&mut self, list: &mut DrawList, fonts: &Fonts, constants: &Constants, art: &mut Art) {
        self.arrange(self.panes.resized(list.size()));
        self.update_survey();
        self.update_pictures(art);
        self.hotspots.clear();

        list.next_plane();
        self.draw_plan(list);
        self.draw_plan_labels(&mut Ui::over(list, fonts));

        list.next_plane();
        draw_backdrop(list, &self.panes);
        self.draw_preview(list, constants, art);

        let ui = &mut Ui::over(list, fonts);
        let end_of_tabs = self.draw_tabs(ui);
        let title = Rect { left: end_of_tabs, ..self.panes.title };
        draw_title(ui, title, self.name(), self.survey.as_ref().ok(), self.has_changed());
        self.draw_preview_caption(ui);
        self.draw_profile(ui);
        self.draw_settings(ui);
        self.draw_mouse_hints(ui);
        self.draw_shortcuts(ui);
        self.draw_notice(ui);
        self.draw_question(ui);
    }

    /// Makes ready the pictures that the frame shows.
    fn update_pictures(&mut self, art: &mut Art) {
        self.update_underlay();
        if self.mode == Mode::Dress || !self.draft.pictures.is_empty() {
            let theme = self.draft.theme.as_deref().unwrap_or(&self.usual_theme);
            if let Err(problem) = self.catalogue.follow(theme, art, &self.library) {
                self.notice = Some(StatusNote::error(problem));
            }
        }
        // The plan needs the size of one that is placed, so that cannot wait.
        for picture in &self.draft.pictures {
            self.catalogue.prepare(&picture.name, &self.library);
        }
        if let Some(name) = &self.in_hand {
            self.catalogue.order(name, &self.library);
        }
    }

    fn draw_preview(&mut self, list: &mut DrawList, constants: &Constants, art: &mut Art) {
        let Ok(survey) = &self.survey else { return };
        if !survey.tight.is_empty() {
            return;
        }
        let is_dragging = self.drag.is_some();
        if let Err(problem) = self.preview.follow(&survey.track, is_dragging, art, &self.library) {
            self.notice = Some(StatusNote::error(problem));
        }
        self.preview.draw(list, self.panes.in_pixels(self.panes.preview), self.cursor, constants);
    }

    /// Notes a hotspot, and returns whether it is to be lit, as the pointer is on it.
    fn add_hotspot(&mut self, rect: Rect, command: EditorCommand) -> bool {
        self.hotspots.push(Hotspot { rect, command });
        self.drag.is_none() && self.is_pointing_at(rect)
    }
}

/// Paints all but the plan.
fn draw_backdrop(list: &mut DrawList, panes: &Panes) {
    let frame = Rect::of(list.size());
    let plan = panes.in_pixels(panes.plan);
    list.rect(Rect { bottom: plan.top, ..frame }, Paint::Solid(RULE));
    list.rect(Rect { top: plan.bottom, ..frame }, Paint::Solid(RULE));
    list.rect(Rect { left: frame.left, right: plan.left, ..plan }, Paint::Solid(RULE));
    list.rect(Rect { left: plan.right, right: frame.right, ..plan }, Paint::Solid(RULE));

    // The frame may be a few pixels larger than a whole number of points, and the bars take those too.
    let title = Rect { right: frame.right, ..panes.in_pixels(panes.title) };
    let keys = Rect { right: frame.right, bottom: frame.bottom, ..panes.in_pixels(panes.keys) };
    for rect in [title, panes.in_pixels(panes.settings), keys] {
        list.rect(rect, Paint::Solid(NIGHT));
    }
    for pane in [panes.preview, panes.profile] {
        list.rect(panes.in_pixels(pane), Paint::Solid(WELL));
    }
}

/// The y at which small text is halfway down `rect`.
fn text_top(rect: Rect) -> i32 {
    rect.top + (rect.height() - TextSize::Small.height()) / 2
}
