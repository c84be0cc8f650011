//! The bottom right of the HUD: the speed as a number and as a row of bars.

use super::{HudSubject, MARGIN, SPACE};
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::Align::Right;
use crate::scene::ui::TextSize::{Large, Small};
use crate::scene::ui::{Ink, NIGHT, Style, Ui};

struct SpeedUnit {
    name: &'static str,
    /// A speed of 1 m/s in this unit.
    factor: Fixed,
}

const KILOMETRES_AN_HOUR: SpeedUnit = SpeedUnit { name: "KM/H", factor: fx!(3.6) };
const MILES_AN_HOUR: SpeedUnit = SpeedUnit { name: "MPH", factor: fx!(2.236936) };

/// All the bars are lit at the car's top speed.
const BARS: i32 = 20;
/// Points from one bar to the next.
const BAR_PITCH: i32 = 5;
const BAR_HEIGHT: i32 = 7;
const BAR_SLANT: i32 = 2;
const UNLIT: Rgb = Rgb::new(0x48_4868);
const GREEN: Rgb = Rgb::new(0x48_E890);
const YELLOW: Rgb = Rgb::new(0xFF_E040);
const RED: Rgb = Rgb::new(0xFF_5038);

pub fn draw(ui: &mut Ui<'_>, subject: HudSubject<'_>) {
    let vehicle = &subject.entrant.vehicle;
    let right = ui.width - MARGIN;
    let bottom = ui.height - MARGIN;
    let speed = vehicle.car.speed.abs();
    let unit = if subject.briefing.in_miles { MILES_AN_HOUR } else { KILOMETRES_AN_HOUR };
    let unit_width = ui.text(right, bottom - 20, Style(Small, Ink::White, Right), unit.name);
    ui.text(right - unit_width - SPACE, bottom - 34, Style(Large, Ink::Gold, Right), (speed * unit.factor).round());
    draw_bars(ui, (speed * BARS / vehicle.spec.handling.top_speed).round());
}

fn draw_bars(ui: &mut Ui<'_>, lit: i32) {
    let width = BAR_PITCH * BARS;
    let left = ui.width - MARGIN - width - 3;
    let top = ui.height - MARGIN - BAR_HEIGHT;
    ui.slab(Rect::new(left - 1, top - 1, width + 2, BAR_HEIGHT + 2), BAR_SLANT, Paint::Solid(NIGHT));
    for bar in 0..BARS {
        let colour = if bar < lit { lit_colour(bar) } else { UNLIT };
        ui.slab(Rect::new(left + BAR_PITCH * bar, top, BAR_PITCH - 1, BAR_HEIGHT), BAR_SLANT, Paint::Solid(colour));
    }
}

fn lit_colour(bar: i32) -> Rgb {
    match bar {
        0..10 => GREEN,
        10..16 => YELLOW,
        _ => RED,
    }
}
