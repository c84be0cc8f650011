//! The words on a plan: its scale, and a warning at each tight bend.
//!
//! Sizes are in points of the screen.

use super::EDGE;
use super::paper::bold_spacing;
use crate::math::{Fixed, Vec2};
use crate::raster::{Paint, Rect};
use crate::scene::ui::{Align, Ink, LINE_HEIGHT, Ui};
use crate::tools::editor::camera::PlanCamera;
use crate::tools::small;
use crate::world::track::Survey;

/// Labels keep this far from the plan's edges.
const MARGIN: i32 = 6;
const TICK_HEIGHT: i32 = 4;
/// Half the room that a warning takes.
const WARNING_HALF_WIDTH: i32 = 30;
/// From a bend down to the top of its warning; or up, if there is no room below.
const WARNING_DROP: i32 = 14;
const WARNING_RISE: i32 = 21;
const WARNING_ROOM: i32 = 18;

/// A bar in the bottom left corner, as long as a bold square of the paper.
pub fn draw_scale(ui: &mut Ui<'_>, camera: &PlanCamera) {
    let left = camera.area.left / camera.pixels_per_point + MARGIN;
    let bottom = lowest_y(camera);
    let metres = bold_spacing(camera);
    let length = (Fixed::int(metres) / camera.metres(1)).round();
    ui.fill(Rect::new(left, bottom - 1, length, 1), Paint::Solid(EDGE));
    for x in [left, left + length] {
        ui.fill(Rect::new(x, bottom - TICK_HEIGHT, 1, TICK_HEIGHT), Paint::Solid(EDGE));
    }

    let (x, y) = (left + 4, bottom - LINE_HEIGHT);
    let style = small(Ink::Grey, Align::Left);
    if metres % 1000 == 0 {
        ui.text(x, y, style, format_args!("{} km", metres / 1000));
    } else {
        ui.text(x, y, style, format_args!("{metres} m"));
    }
}

/// A warning is left out if it would run into the one before.
pub fn draw_warnings(ui: &mut Ui<'_>, camera: &PlanCamera, survey: &Survey) {
    let mut last_warned: Option<Vec2> = None;
    for bend in &survey.tight {
        let pixel = camera.pixel(bend.position);
        let is_clear = last_warned.is_none_or(|last| (pixel - last).length() > camera.pixels(2 * WARNING_HALF_WIDTH));
        if is_clear && camera.shows(pixel) {
            draw_warning(ui, camera, pixel);
            last_warned = Some(pixel);
        }
    }
}

fn draw_warning(ui: &mut Ui<'_>, camera: &PlanCamera, bend: Vec2) {
    let scale = camera.pixels_per_point;
    let leftmost = camera.area.left + WARNING_HALF_WIDTH * scale;
    let rightmost = camera.area.right - WARNING_HALF_WIDTH * scale;
    let x = bend.x.floor().min(rightmost).max(leftmost) / scale;
    let bend_y = bend.y.floor() / scale;
    let y = if bend_y + WARNING_ROOM < lowest_y(camera) { bend_y + WARNING_DROP } else { bend_y - WARNING_RISE };
    ui.text(x, y, small(Ink::Red, Align::Centre), "too tight");
}

/// No label reaches below this.
fn lowest_y(camera: &PlanCamera) -> i32 {
    camera.area.bottom / camera.pixels_per_point - MARGIN
}
