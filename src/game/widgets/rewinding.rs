//! What is laid over a race that is being rewound, or that has been.

use super::transport::draw_arrowhead;
use crate::game::in_play::InPlay;
use crate::game::rewind::REACH;
use crate::math::{Ticks, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Ink, KEY_HINTS_HEIGHT, PLATE, Style, Ui};

/// The world is washed with it while it runs backward.
const WASH: Rgb = Rgb::new(0x30_58C0);
/// In points.
const GAUGE_WIDTH: i32 = 90;
const STRIP_WIDTH: i32 = 216;
const REMINDER: &str = "REWOUND: NO RECORD";

/// Under the HUD.
pub fn draw_wash(ui: &mut Ui<'_>, in_play: &InPlay) {
    if in_play.rewind_left().is_some() {
        ui.fill(Rect::new(0, 0, ui.width + 1, ui.height + 1), Paint::glass(WASH, fx!(0.25)));
        ui.next_plane();
    }
}

/// On the strip that the HUD leaves free along the foot.
pub fn draw_status(ui: &mut Ui<'_>, in_play: &InPlay) {
    let y = ui.height - (KEY_HINTS_HEIGHT + Small.height()) / 2;
    if let Some(left) = in_play.rewind_left() {
        draw_gauge(ui, y, left);
    } else if in_play.playthrough.is_rewound() {
        let width = ui.text(ui.width / 2, y, Style(Small, Ink::Grey, Centre), REMINDER);
        draw_plate(ui, y, width);
    }
}

fn draw_gauge(ui: &mut Ui<'_>, y: i32, left: Ticks) {
    draw_plate(ui, y, STRIP_WIDTH);
    let x = (ui.width - STRIP_WIDTH) / 2;
    draw_arrowhead(ui, [x + 6, y], -1, 2);
    draw_arrowhead(ui, [x + 14, y], -1, 2);
    ui.text(x + 22, y, Style(Small, Ink::Yellow, Left), if left > Ticks(0) { "REWIND" } else { "LET GO" });
    ui.gauge(Rect::new(x + 72, y + 1, GAUGE_WIDTH, 5), left.seconds() / REACH.seconds());
    ui.text(x + STRIP_WIDTH, y, Style(Small, Ink::White, Right), format_args!("{:.1} s", left.seconds()));
}

/// In the middle, behind a line of small text.
fn draw_plate(ui: &mut Ui<'_>, y: i32, width: i32) {
    ui.slab(Rect::new((ui.width - width) / 2 - 7, y - 3, width + 12, Small.height() + 6), 2, PLATE);
}
