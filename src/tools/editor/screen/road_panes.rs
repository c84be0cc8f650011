//! The plan and the profile, with what the editor adds to them: handles, the cursor and the sketch in hand.

use super::CHOSEN;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::scene::ui::{Align, HIGHLIGHT, Ink, LINE_HEIGHT, NIGHT, Style, TextSize, Ui};
use crate::tools::editor::drag::Drag;
use crate::tools::editor::mode::Mode;
use crate::tools::editor::plan::shapes::{Marker, draw_line};
use crate::tools::editor::{Editor, plan};
use crate::tools::small;

/// The arrowhead on the plan that shows where the preview looks from.
const CURSOR_CORNERS: [[i32; 2]; 4] = [[9, 0], [-3, 5], [-1, 0], [-3, -5]];

/// A handle is a square with a dark outline.
#[derive(Clone, Copy)]
struct HandleStyle {
    /// How many points it reaches beyond its middle one.
    radius: i32,
    colour: Rgb,
}

const SELECTED: HandleStyle = HandleStyle { radius: 2, colour: CHOSEN };
const POINTED_AT: HandleStyle = HandleStyle { radius: 2, colour: Rgb::WHITE };
const ON_PLAN: HandleStyle = HandleStyle { radius: 1, colour: Rgb::WHITE };
const ON_PROFILE: HandleStyle = HandleStyle { radius: 0, colour: Rgb::WHITE };

/// The square that reaches `radius` points beyond its middle one, where a point is `scale` units across.
fn square([x, y]: [i32; 2], radius: i32, scale: i32) -> Rect {
    let to_corner = radius * scale + scale / 2;
    let side = (2 * radius + 1) * scale;
    Rect::new(x - to_corner, y - to_corner, side, side)
}

impl Editor {
    pub(super) fn draw_plan(&mut self, list: &mut DrawList) {
        plan::draw_paper(list, &self.camera);
        self.draw_tracing(list);
        match &self.survey {
            Ok(survey) => self.plan.draw(list, &self.camera, survey),
            Err(_) => self.draw_bare_road(list),
        }
        self.draw_placed_pictures(list);
        if self.is_sketching() {
            let is_plain = self.draft.points.is_empty() || self.draft.tracing.is_some();
            let dimming = if is_plain { Fixed::ZERO } else { fx!(0.65) };
            list.rect(self.camera.area, Paint::glass(NIGHT, dimming));
            if let Some(Drag::Sketch { stroke }) = &self.drag {
                self.draw_stroke(list, stroke);
            }
        } else if self.mode == Mode::Trace {
            self.draw_tracing_frame(list);
        } else if !self.draft.points.is_empty() {
            self.draw_plan_cursor(list);
            self.draw_plan_handles(list);
        }
    }

    /// Straight lines from point to point, for a draft that makes no road.
    fn draw_bare_road(&self, list: &mut DrawList) {
        let points = &self.draft.points;
        let sides = points.len().saturating_sub(self.draft.is_open.into());
        for (index, point) in points.iter().enumerate().take(sides) {
            let next = &points[(index + 1) % points.len()];
            let from = self.camera.pixel(point.position);
            let to = self.camera.pixel(next.position);
            draw_line(list, from, to, self.camera.pixels(1), Paint::Solid(plan::ALARM));
        }
    }

    /// The stroke so far, and a faint line where a ring would be closed.
    fn draw_stroke(&self, list: &mut DrawList, stroke: &[Vec2]) {
        let camera = &self.camera;
        let first = camera.pixel(stroke[0]);
        let last = camera.pixel(stroke[stroke.len() - 1]);
        if !self.draft.is_open {
            draw_line(list, first, last, camera.pixels(1) / 2, Paint::glass(CHOSEN, fx!(0.3)));
        }
        let half_width = fx!(1.6) * camera.pixels_per_point;
        for pair in stroke.windows(2) {
            draw_line(list, camera.pixel(pair[0]), camera.pixel(pair[1]), half_width, Paint::Solid(CHOSEN));
        }
    }

    fn draw_plan_cursor(&self, list: &mut DrawList) {
        let Ok(survey) = &self.survey else { return };
        let road = survey.track.road_at(self.cursor);
        let cursor =
            Marker { position: road.centre, forward: road.forward, corners: CURSOR_CORNERS, colour: HIGHLIGHT };
        cursor.draw(list, &self.camera);
    }

    /// The selected handle comes last, to be on top. The small pane has room for no other.
    fn draw_plan_handles(&self, list: &mut DrawList) {
        if !self.panes.is_swapped {
            let pointed_at = if self.drag.is_none() { self.handle_at_pointer() } else { None };
            for &handle in self.handles.iter().filter(|&&handle| handle != self.selected) {
                let style = if pointed_at == Some(handle) { POINTED_AT } else { ON_PLAN };
                self.draw_plan_handle(list, handle, style);
            }
        }
        self.draw_plan_handle(list, self.selected, SELECTED);
    }

    fn draw_plan_handle(&self, list: &mut DrawList, handle: usize, style: HandleStyle) {
        let pixel = self.camera.pixel(self.draft.points[handle].position);
        let middle = [pixel.x.floor(), pixel.y.floor()];
        let scale = self.panes.pixels_per_point;
        list.rect(square(middle, style.radius + 1, scale), Paint::Solid(NIGHT));
        list.rect(square(middle, style.radius, scale), Paint::Solid(style.colour));
    }

    pub(super) fn draw_plan_labels(&self, ui: &mut Ui<'_>) {
        plan::draw_scale(ui, &self.camera);
        if self.is_sketching() {
            // It would cover what is to be traced.
            if self.drag.is_none() && !self.panes.is_swapped && self.draft.tracing.is_none() {
                draw_invitation(ui, self.panes.plan, self.draft.is_open);
            }
        } else if let Ok(survey) = &self.survey {
            plan::draw_warnings(ui, &self.camera, survey);
            self.draw_picture_warnings(ui);
            if self.mode == Mode::Dress {
                self.draw_zone_flags(ui);
            }
        }
    }

    pub(super) fn draw_profile(&mut self, ui: &mut Ui<'_>) {
        let Ok(survey) = &self.survey else { return };
        let pane = self.panes.profile;
        self.profile.draw(ui, pane, &survey.track);
        self.profile.draw_cursor(ui, pane, self.cursor / survey.track.length());

        let unselected = self.handles.iter().copied().filter(|&handle| handle != self.selected);
        for handle in unselected.chain([self.selected]) {
            let along = survey.track.step() * survey.sections[handle];
            let middle = self.profile.road_at(pane, along / survey.track.length());
            let style = if handle == self.selected { SELECTED } else { ON_PROFILE };
            ui.fill(square(middle, style.radius + 1, 1), Paint::Solid(NIGHT));
            ui.fill(square(middle, style.radius, 1), Paint::Solid(style.colour));
        }
    }
}

/// Asks for a sketch, in the middle of the plan.
fn draw_invitation(ui: &mut Ui<'_>, plan: Rect, is_open: bool) {
    let (x, y) = (plan.left.midpoint(plan.right), plan.top.midpoint(plan.bottom));
    let heading = if is_open { "Draw a road" } else { "Draw a loop" };
    let way = if is_open { "from the start to the finish" } else { "round, as roughly as you like" };
    ui.text(x, y - 20, Style(TextSize::Medium, Ink::Gold, Align::Centre), heading);
    let style = small(Ink::White, Align::Centre);
    ui.text(x, y + 2, style, "Hold the left button and go");
    ui.text(x, y + 2 + LINE_HEIGHT, style, way);
}
