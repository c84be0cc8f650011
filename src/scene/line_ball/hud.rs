//! The head-up display of Draw: a bar with the ink, the bounces and the buttons; the level's hint; and the pen.

use super::layout::{BAR, Button, Target};
use super::{LINE, WALL};
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::scene::bonus::{Edge, MARGIN, Mood, TITLE_TIME, VORTEX_COLOURS, has_room, notice, ring};
use crate::scene::ui::Align::{Centre, Left};
use crate::scene::ui::TextSize::{Large, Small};
use crate::scene::ui::{HIGHLIGHT, Ink, NIGHT, Style, Ui};
use crate::sim::line_ball::{Ending, LineBall};
use crate::world::LineBallLevel;
use crate::world::line_ball::{PEN_RADIUS, STAGE, segments_of};

/// The top of the bar's text, in points.
const TEXT_TOP: i32 = 8;
/// The most dots that a thumbnail gives to walls.
const MOST_DOTS: usize = 2000;

pub fn draw(ui: &mut Ui<'_>, line_ball: &LineBall, age: Ticks, hovered: Option<Button>) {
    if !has_room(ui) {
        return;
    }
    ui.slab(Rect::new(0, 0, ui.width + 1, BAR), 0, Paint::glass(NIGHT, fx!(0.72)));
    ui.slab(Rect::new(0, BAR, ui.width + 1, 1), 0, Paint::Gradient(Rgb::new(0xFF_E040), HIGHLIGHT));
    Button::ALL.into_iter().for_each(|which| button(ui, line_ball, which, hovered == Some(which)));

    let (level, is_wide) = (line_ball.level(), ui.width >= 480);
    let bounces_left = Button::Undo.rect(ui.width).left - if is_wide { 78 } else { 68 };
    let width = ui.text(bounces_left, TEXT_TOP, Style(Small, Ink::Yellow, Left), "BOUNCES");
    ui.text(bounces_left + width + 4, TEXT_TOP, Style(Small, Ink::White, Left), line_ball.bounces());
    let ink_left = if is_wide { bounces_left - (ui.width / 3).min(220) } else { MARGIN - 3 };
    ink(ui, line_ball, ink_left, bounces_left - if is_wide { 14 } else { 4 });
    if is_wide {
        ui.fitted_text(MARGIN, TEXT_TOP, ink_left - 2 * MARGIN, Style(Small, Ink::White, Left), &level.name);
    }

    let verdict = match line_ball.ending() {
        Some(Ending::LeftStage) => "OUT!",
        Some(Ending::AtRest) => "STUCK!",
        None if line_ball.strokes().is_empty() && line_ball.trail().is_empty() && !line_ball.is_released() => {
            let title = (age < TITLE_TIME).then_some(level.name.as_str());
            return notice(ui, Edge::Top(BAR + 7), title, &level.about);
        }
        _ => return,
    };
    ui.text(ui.width / 2, ui.height / 4, Style(Large, Ink::Red, Centre), verdict);
    ui.text(ui.width / 2, ui.height / 4 + 28, Style(Small, Ink::White, Centre), "RETRY keeps your lines");
}

fn button(ui: &mut Ui<'_>, line_ball: &LineBall, button: Button, hovered: bool) {
    let has_lines = !line_ball.strokes().is_empty();
    let (label, enabled, colours) = match button {
        Button::Go if line_ball.is_released() => ("RETRY", true, [0xC8_5010, 0xFF_A028]),
        Button::Go => ("GO", true, [0x10_8850, 0x38_D070]),
        Button::Reset => ("RESET", has_lines || line_ball.is_released(), [0x98_1840, 0xE8_2858]),
        Button::Undo => ("UNDO", has_lines, [0x28_48A8, 0x48_80E8]),
    };
    let glow = if hovered && enabled { fx!(0.3) } else { Fixed::ZERO };
    let [dark, light] =
        if enabled { colours } else { [0x30_2C50, 0x48_4868] }.map(|tone| Rgb::new(tone).mix(Rgb::WHITE, glow));
    let rect = button.rect(ui.width);
    ui.slab(Rect { right: rect.right - 2, ..rect }, 3, Paint::Gradient(dark, light));
    ui.slab(Rect::new(rect.left + 3, rect.top, rect.width() - 3, 1), 0, Paint::glass(Rgb::WHITE, fx!(0.5)));
    ui.slab(Rect::new(rect.left, rect.bottom - 1, rect.width() - 2, 1), 0, Paint::glass(NIGHT, fx!(0.5)));
    let ink = if enabled { Ink::White } else { Ink::Grey };
    ui.text(rect.left.midpoint(rect.right) + 1, TEXT_TOP, Style(Small, ink, Centre), label);
}

/// The ink that is left as a gauge, with a notch at par; or, if there is no limit, the ink that is used.
fn ink(ui: &mut Ui<'_>, line_ball: &LineBall, left: i32, right: i32) {
    let (level, white) = (line_ball.level(), Style(Small, Ink::White, Left));
    let left = left + ui.text(left, TEXT_TOP, Style(Small, Ink::Yellow, Left), "INK") + 4;
    let (Some(limit), Some(remaining)) = (level.ink, line_ball.ink_left()) else {
        let left = left + ui.text(left, TEXT_TOP, white, line_ball.ink_used().round()) + 8;
        if let Some(par) = level.par.filter(|_| right - left > 46) {
            let width = ui.text(left, TEXT_TOP, Style(Small, Ink::Yellow, Left), "PAR");
            ui.text(left + width + 4, TEXT_TOP, white, par);
        }
        return;
    };
    let width = right - left - ui.text_width(Small, limit.round()) - 6;
    let filled = |ink: Fixed| (ink / limit * width).round().clamp(0, width.max(0));
    ui.slab(Rect::new(left - 1, TEXT_TOP - 1, width + 2, 9), 0, Paint::Solid(Rgb::new(0x48_4868)));
    ui.slab(Rect::new(left, TEXT_TOP, width, 7), 0, Paint::Solid(NIGHT));
    ui.slab(Rect::new(left, TEXT_TOP, filled(remaining), 7), 0, Paint::Gradient(Rgb::new(LINE[3]), Rgb::new(LINE[2])));
    if let Some(par) = level.par {
        let notch = Rect::new(left + filled(limit - Fixed::int(par as i32)), TEXT_TOP - 3, 1, 13);
        ui.slab(notch, 0, Paint::Solid(Rgb::new(0xFF_E040)));
    }
    let ink = if remaining < PEN_RADIUS * 2 { Ink::Red } else { Ink::White };
    ui.text(left + width + 5, TEXT_TOP, Style(Small, ink, Left), remaining.floor());
}

/// Records the pointer in front of all else: a pen where it can draw, and an arrow where it cannot.
pub fn draw_pointer(list: &mut DrawList, line_ball: &LineBall, pixel: (i32, i32)) {
    /// Each part's corners, in points from the tip, and its colour.
    type Parts = &'static [([(i32, i32); 4], u32)];
    const PEN: Parts = &[
        ([(-1, 1), (2, -8), (8, -2), (8, -2)], 0x14_1030),
        ([(2, -8), (15, -21), (21, -15), (8, -2)], 0x14_1030),
        ([(1, -1), (3, -7), (7, -3), (7, -3)], 0xFF_F0DC),
        ([(3, -8), (15, -20), (17, -18), (5, -6)], LINE[2]),
        ([(5, -6), (17, -18), (20, -15), (8, -3)], LINE[3]),
    ];
    const ARROW: Parts =
        &[([(-1, -2), (12, 10), (5, 10), (-1, 15)], 0x14_1030), ([(0, 0), (10, 9), (4, 9), (0, 13)], 0xFF_FFFF)];
    let (size, tip) = (list.size(), Vec2::int(pixel.0, pixel.1));
    let (grain, can_draw) = (Fixed::int(crate::scene::ui::pixels_per_point(size)), !line_ball.is_released());
    let can_draw = can_draw && matches!(Target::at(pixel, size), Target::Stage(_));
    list.next_plane();
    if can_draw {
        ring(
            list,
            tip,
            PEN_RADIUS * super::layout::lens(size).scale + grain,
            grain,
            Paint::glass(Rgb::WHITE, fx!(0.8)),
        );
    }
    for (corners, colour) in if can_draw { PEN } else { ARROW } {
        list.polygon(&corners.map(|(x, y)| tip + Vec2::int(x, y) * grain), Paint::Solid(Rgb::new(*colour)));
    }
}

/// Records a level's picture for a list.
pub fn thumbnail(ui: &mut Ui<'_>, rect: Rect, level: &LineBallLevel) {
    let sky = Mood::of(&level.id).sky.map(Rgb::new);
    for y in rect.top..rect.bottom {
        let colour = sky[0].mix(sky[2], Fixed::int(y - rect.top) / rect.height());
        ui.slab(Rect { top: y, bottom: y + 1, ..rect }, 0, Paint::Solid(colour));
    }
    let scale = (Fixed::int(rect.width()) / STAGE.0).min(Fixed::int(rect.height()) / STAGE.1).max(fx!(0.01));
    let mut dot = |point: Vec2, (width, height): (i32, i32), colour: u32| {
        let offset = (point - Vec2::int(STAGE.0 / 2, STAGE.1 / 2)) * scale;
        let (x, y) =
            (rect.left.midpoint(rect.right) + offset.x.round(), rect.top.midpoint(rect.bottom) + offset.y.round());
        if let Some(dot) = Rect::new(x - width / 2, y - height / 2, width, height).intersection(rect) {
            ui.slab(dot, 0, Paint::Solid(Rgb::new(colour)));
        }
    };
    let thickness = (PEN_RADIUS * 2 * scale).ceil();
    let dots = level.walls.iter().flat_map(|wall| segments_of(wall)).flat_map(|segment| {
        let count = (segment.length * scale).ceil().max(1);
        (0..=count).map(move |step| segment.from.lerp(segment.to, Fixed::int(step) / count))
    });
    dots.take(MOST_DOTS).for_each(|point| dot(point, (thickness, thickness), WALL[3]));
    for (point, side, colour) in
        [(level.exit.centre, thickness + 4, VORTEX_COLOURS[2]), (level.start, thickness + 2, 0xFF_FFFF)]
    {
        dot(point, (side, side - 2), colour);
        dot(point, (side - 2, side), colour);
    }
}
