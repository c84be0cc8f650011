//! The head-up display of Draw: a bar with the ink, the bounces and the buttons, and the level's hint. It is all in
//! points.

use super::layout::{Bar, Button};
use super::strokes::LINE;
use crate::math::{Fixed, Ticks, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::bonus::{Anchor, MARGIN, Notice, TITLE_TIME};
use crate::scene::ramp::colours;
use crate::scene::ui::Align::{Centre, Left};
use crate::scene::ui::TextSize::{Large, Medium, Small};
use crate::scene::ui::{HudForm, Ink, KEY_HINTS_HEIGHT, NIGHT, PLATE, Style, TRIM, Ui};
use crate::sim::line_ball::{Ending, LineBall};
use crate::world::line_ball::{PEN_RADIUS, STAGE_HEIGHT};

const LABEL: Style = Style(Small, Ink::Yellow, Left);
const VALUE: Style = Style(Small, Ink::White, Left);
/// From a label to its value.
const LABEL_GAP: i32 = 4;
/// From this width the bar has room for the level's name.
const WIDE: i32 = 480;
/// The most that the ink takes of a wide bar.
const WIDEST_INK: i32 = 220;
/// With less than this left of the buttons, the bar has no bounces. With less than this for ink, that has no gauge.
const ROOM_FOR_BOUNCES: i32 = 170;
const ROOM_FOR_GAUGE: i32 = 70;
/// Where the ink starts in a bar that is not wide.
const INK_LEFT: i32 = 3;
/// From the hint to the bar beside it.
const HINT_GAP: i32 = 7;

/// `age` is how long the level has been on show.
pub fn draw(ui: &mut Ui<'_>, form: HudForm, line_ball: &LineBall, age: Ticks, hovered: Option<Button>) {
    let Some(bar) = Bar::fitting(form, ui.width, ui.height) else { return };
    ui.fill(Rect::new(0, 0, ui.width + 1, bar.height), PLATE);
    ui.fill(Rect::new(0, bar.height, ui.width + 1, 1), TRIM);
    for button in Button::ALL {
        draw_button(ui, bar, line_ball, button, hovered == Some(button));
    }
    draw_readings(ui, bar, line_ball);

    let is_untouched = line_ball.strokes().is_empty() && line_ball.trail().is_empty() && !line_ball.is_released();
    match line_ball.ending() {
        Some(Ending::LeftStage) => draw_verdict(ui, bar, "OUT!"),
        Some(Ending::AtRest) => draw_verdict(ui, bar, "STUCK!"),
        None if is_untouched => {
            let level = line_ball.level();
            let title = (age < TITLE_TIME).then_some(level.name.as_str());
            Notice { title, text: &level.about }.draw(ui, bar.form, hint_anchor(ui, bar, line_ball));
        }
        _ => {}
    }
}

/// Under the bar. In a small picture a hint covers much of the stage, so it takes the half that the ball is not in.
fn hint_anchor(ui: &Ui<'_>, bar: Bar, line_ball: &LineBall) -> Anchor {
    let is_ball_high = line_ball.ball().position.y < Fixed::int(STAGE_HEIGHT / 2);
    if bar.form == HudForm::Compact && is_ball_high {
        Anchor::Bottom(ui.height - KEY_HINTS_HEIGHT - HINT_GAP)
    } else {
        Anchor::Top(bar.height + HINT_GAP)
    }
}

fn text_top(bar: Bar) -> i32 {
    (bar.height - Small.height()) / 2
}

fn draw_verdict(ui: &mut Ui<'_>, bar: Bar, verdict: &str) {
    let (x, y) = (ui.width / 2, ui.height / 4);
    let size = if bar.form == HudForm::Full { Large } else { Medium };
    ui.text(x, y, Style(size, Ink::Red, Centre), verdict);
    ui.text(x, y + size.height() + Small.height(), Style(Small, Ink::White, Centre), "RETRY keeps your lines");
}

fn draw_button(ui: &mut Ui<'_>, bar: Bar, line_ball: &LineBall, button: Button, is_hovered: bool) {
    let lean = if bar.form == HudForm::Full { 3 } else { 1 };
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

    let rect = button.rect(bar);
    let foot = Rect { right: rect.right - (lean - 1), ..rect };
    ui.slab(foot, lean, face);
    ui.fill(Rect { left: rect.left + lean, bottom: rect.top + 1, ..rect }, Paint::glass(Rgb::WHITE, fx!(0.5)));
    ui.fill(Rect { top: foot.bottom - 1, ..foot }, Paint::glass(NIGHT, fx!(0.5)));
    let ink = if is_enabled { Ink::White } else { Ink::Grey };
    ui.text(rect.left.midpoint(rect.right) + 1, text_top(bar), Style(Small, ink, Centre), label);
}

/// From the buttons leftward: the bounces, the ink and, if there is room, the level's name.
fn draw_readings(ui: &mut Ui<'_>, bar: Bar, line_ball: &LineBall) {
    let buttons_x = Button::Undo.rect(bar).left;
    if buttons_x < ROOM_FOR_BOUNCES {
        draw_ink(ui, bar, line_ball, INK_LEFT, buttons_x - LABEL_GAP);
        return;
    }
    let is_wide = ui.width >= WIDE;
    let bounces_x = buttons_x - if is_wide { 78 } else { 68 };
    let count_x = draw_label(ui, bar, bounces_x, "BOUNCES");
    ui.text(count_x, text_top(bar), VALUE, line_ball.bounces());

    if is_wide {
        let ink_x = bounces_x - (ui.width / 3).min(WIDEST_INK);
        draw_ink(ui, bar, line_ball, ink_x, bounces_x - 14);
        ui.fitted_text(MARGIN, text_top(bar), ink_x - 2 * MARGIN, VALUE, &line_ball.level().name);
    } else {
        draw_ink(ui, bar, line_ball, INK_LEFT, bounces_x - LABEL_GAP);
    }
}

/// Returns where its value goes.
fn draw_label(ui: &mut Ui<'_>, bar: Bar, x: i32, label: &str) -> i32 {
    x + ui.text(x, text_top(bar), LABEL, label) + LABEL_GAP
}

/// The ink that is left; or, if there is no limit, the ink that is used.
fn draw_ink(ui: &mut Ui<'_>, bar: Bar, line_ball: &LineBall, left: i32, right: i32) {
    const ROOM_FOR_PAR: i32 = 46;
    let level = line_ball.level();
    let top = text_top(bar);
    let value_x = draw_label(ui, bar, left, "INK");
    if let (Some(limit), Some(remaining)) = (level.ink, line_ball.ink_left()) {
        if right - left < ROOM_FOR_GAUGE {
            ui.text(value_x, top, VALUE, remaining.floor());
        } else {
            InkGauge { limit, remaining, par: level.par }.draw(ui, value_x, right, top);
        }
        return;
    }
    let par_x = value_x + ui.text(value_x, top, VALUE, line_ball.ink_used().round()) + 2 * LABEL_GAP;
    if let Some(par) = level.par
        && right - par_x > ROOM_FOR_PAR
    {
        let figure_x = draw_label(ui, bar, par_x, "PAR");
        ui.text(figure_x, top, VALUE, par);
    }
}

/// A bar of the ink that is left, with a notch at par and the figure beside it.
struct InkGauge {
    limit: Fixed,
    remaining: Fixed,
    par: Option<u32>,
}

impl InkGauge {
    fn draw(&self, ui: &mut Ui<'_>, left: i32, right: i32, top: i32) {
        let width = right - left - ui.text_width(Small, self.limit.round()) - 6;
        let height = Small.height();
        let length_of = |ink: Fixed| (ink.progress(Fixed::ZERO, self.limit) * width.max(0)).round();

        ui.fill(Rect::new(left - 1, top - 1, width + 2, height + 2), Paint::Solid(Rgb::new(0x48_4868)));
        ui.fill(Rect::new(left, top, width, height), Paint::Solid(NIGHT));
        ui.fill(Rect::new(left, top, length_of(self.remaining), height), Paint::Gradient(LINE.body, LINE.lit));
        if let Some(par) = self.par {
            let notch_x = left + length_of(self.limit - Fixed::int(par as i32));
            ui.fill(Rect::new(notch_x, top - 3, 1, height + 6), Paint::Solid(Rgb::new(0xFF_E040)));
        }
        let is_dry = self.remaining < PEN_RADIUS * 2;
        let style = Style(Small, if is_dry { Ink::Red } else { Ink::White }, Left);
        ui.text(left + width + 5, top, style, self.remaining.floor());
    }
}
