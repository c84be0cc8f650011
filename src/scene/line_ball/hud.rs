//! The head-up display of Draw: a bar with the ink, the bounces and the buttons, and the level's hint. It is all in
//! points.

use super::layout::{BAR_HEIGHT, Button};
use super::strokes::LINE;
use crate::math::{Fixed, Ticks, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::bonus::{Anchor, MARGIN, Notice, TITLE_TIME, has_room_for_hud};
use crate::scene::ramp::colours;
use crate::scene::ui::Align::{Centre, Left};
use crate::scene::ui::TextSize::{Large, Small};
use crate::scene::ui::{Ink, NIGHT, Style, TRIM, Ui};
use crate::sim::line_ball::{Ending, LineBall};
use crate::world::line_ball::PEN_RADIUS;

/// The top of the bar's text.
const TEXT_TOP: i32 = 8;
const LABEL: Style = Style(Small, Ink::Yellow, Left);
const VALUE: Style = Style(Small, Ink::White, Left);
/// From a label to its value.
const LABEL_GAP: i32 = 4;
/// From this width the bar has room for the level's name.
const WIDE: i32 = 480;
/// The most that the ink takes of a wide bar.
const WIDEST_INK: i32 = 220;

/// `age` is how long the level has been on show.
pub fn draw(ui: &mut Ui<'_>, line_ball: &LineBall, age: Ticks, hovered: Option<Button>) {
    if !has_room_for_hud(ui) {
        return;
    }
    ui.fill(Rect::new(0, 0, ui.width + 1, BAR_HEIGHT), Paint::glass(NIGHT, fx!(0.72)));
    ui.fill(Rect::new(0, BAR_HEIGHT, ui.width + 1, 1), TRIM);
    for button in Button::ALL {
        draw_button(ui, line_ball, button, hovered == Some(button));
    }
    draw_readings(ui, line_ball);

    let is_untouched = line_ball.strokes().is_empty() && line_ball.trail().is_empty() && !line_ball.is_released();
    match line_ball.ending() {
        Some(Ending::LeftStage) => draw_verdict(ui, "OUT!"),
        Some(Ending::AtRest) => draw_verdict(ui, "STUCK!"),
        None if is_untouched => {
            let level = line_ball.level();
            let title = (age < TITLE_TIME).then_some(level.name.as_str());
            Notice { title, text: &level.about }.draw(ui, Anchor::Top(BAR_HEIGHT + 7));
        }
        _ => {}
    }
}

fn draw_verdict(ui: &mut Ui<'_>, verdict: &str) {
    let (x, y) = (ui.width / 2, ui.height / 4);
    ui.text(x, y, Style(Large, Ink::Red, Centre), verdict);
    ui.text(x, y + 28, Style(Small, Ink::White, Centre), "RETRY keeps your lines");
}

fn draw_button(ui: &mut Ui<'_>, line_ball: &LineBall, button: Button, is_hovered: bool) {
    const LEAN: i32 = 3;
    let is_released = line_ball.is_released();
    let has_lines = !line_ball.strokes().is_empty();
    let is_enabled = match button {
        Button::Go => true,
        Button::Reset => has_lines || is_released,
        Button::Undo => has_lines,
    };
    let label = match button {
        Button::Go if is_released => "RETRY",
        Button::Go => "GO",
        Button::Reset => "RESET",
        Button::Undo => "UNDO",
    };
    let [dark, light] = colours(match button {
        _ if !is_enabled => [0x30_2C50, 0x48_4868],
        Button::Go if is_released => [0xC8_5010, 0xFF_A028],
        Button::Go => [0x10_8850, 0x38_D070],
        Button::Reset => [0x98_1840, 0xE8_2858],
        Button::Undo => [0x28_48A8, 0x48_80E8],
    });
    let glow = if is_hovered && is_enabled { fx!(0.3) } else { Fixed::ZERO };
    let face = Paint::Gradient(dark.mix(Rgb::WHITE, glow), light.mix(Rgb::WHITE, glow));

    let rect = button.rect(ui.width);
    let foot = Rect { right: rect.right - (LEAN - 1), ..rect };
    ui.slab(foot, LEAN, face);
    ui.fill(Rect { left: rect.left + LEAN, bottom: rect.top + 1, ..rect }, Paint::glass(Rgb::WHITE, fx!(0.5)));
    ui.fill(Rect { top: foot.bottom - 1, ..foot }, Paint::glass(NIGHT, fx!(0.5)));
    let ink = if is_enabled { Ink::White } else { Ink::Grey };
    ui.text(rect.left.midpoint(rect.right) + 1, TEXT_TOP, Style(Small, ink, Centre), label);
}

/// From the buttons leftward: the bounces, the ink and, if there is room, the level's name.
fn draw_readings(ui: &mut Ui<'_>, line_ball: &LineBall) {
    let is_wide = ui.width >= WIDE;
    let bounces_x = Button::Undo.rect(ui.width).left - if is_wide { 78 } else { 68 };
    let count_x = draw_label(ui, bounces_x, "BOUNCES");
    ui.text(count_x, TEXT_TOP, VALUE, line_ball.bounces());

    if is_wide {
        let ink_x = bounces_x - (ui.width / 3).min(WIDEST_INK);
        draw_ink(ui, line_ball, ink_x, bounces_x - 14);
        ui.fitted_text(MARGIN, TEXT_TOP, ink_x - 2 * MARGIN, VALUE, &line_ball.level().name);
    } else {
        draw_ink(ui, line_ball, MARGIN - 3, bounces_x - 4);
    }
}

/// Returns where its value goes.
fn draw_label(ui: &mut Ui<'_>, x: i32, label: &str) -> i32 {
    x + ui.text(x, TEXT_TOP, LABEL, label) + LABEL_GAP
}

/// The ink that is left; or, if there is no limit, the ink that is used.
fn draw_ink(ui: &mut Ui<'_>, line_ball: &LineBall, left: i32, right: i32) {
    const ROOM_FOR_PAR: i32 = 46;
    let level = line_ball.level();
    let value_x = draw_label(ui, left, "INK");
    if let (Some(limit), Some(remaining)) = (level.ink, line_ball.ink_left()) {
        InkGauge { limit, remaining, par: level.par }.draw(ui, value_x, right);
        return;
    }
    let par_x = value_x + ui.text(value_x, TEXT_TOP, VALUE, line_ball.ink_used().round()) + 2 * LABEL_GAP;
    if let Some(par) = level.par
        && right - par_x > ROOM_FOR_PAR
    {
        let figure_x = draw_label(ui, par_x, "PAR");
        ui.text(figure_x, TEXT_TOP, VALUE, par);
    }
}

/// A bar of the ink that is left, with a notch at par and the figure beside it.
struct InkGauge {
    limit: Fixed,
    remaining: Fixed,
    par: Option<u32>,
}

impl InkGauge {
    fn draw(&self, ui: &mut Ui<'_>, left: i32, right: i32) {
        let width = right - left - ui.text_width(Small, self.limit.round()) - 6;
        let height = Small.height();
        let length_of = |ink: Fixed| (ink / self.limit * width).round().clamp(0, width.max(0));

        ui.fill(Rect::new(left - 1, TEXT_TOP - 1, width + 2, height + 2), Paint::Solid(Rgb::new(0x48_4868)));
        ui.fill(Rect::new(left, TEXT_TOP, width, height), Paint::Solid(NIGHT));
        ui.fill(Rect::new(left, TEXT_TOP, length_of(self.remaining), height), Paint::Gradient(LINE.body, LINE.lit));
        if let Some(par) = self.par {
            let notch_x = left + length_of(self.limit - Fixed::int(par as i32));
            ui.fill(Rect::new(notch_x, TEXT_TOP - 3, 1, height + 6), Paint::Solid(Rgb::new(0xFF_E040)));
        }
        let is_dry = self.remaining < PEN_RADIUS * 2;
        let style = Style(Small, if is_dry { Ink::Red } else { Ink::White }, Left);
        ui.text(left + width + 5, TEXT_TOP, style, self.remaining.floor());
    }
}
