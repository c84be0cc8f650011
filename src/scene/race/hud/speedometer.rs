//! The speed, as a number and as a row of bars.

use super::HudSubject;
use super::dial::Dial;
use super::plates::SPACE;
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::Align::Right;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Ink, Style, Ui};

struct SpeedUnit {
    name: &'static str,
    /// A speed of 1 m/s in this unit.
    factor: Fixed,
}

const KILOMETRES_AN_HOUR: SpeedUnit = SpeedUnit { name: "KM/H", factor: fx!(3.6) };
const MILES_AN_HOUR: SpeedUnit = SpeedUnit { name: "MPH", factor: fx!(2.236936) };

/// Points from one bar to the next.
const BAR_PITCH: i32 = 5;
const BAR_SLANT: i32 = 2;
/// The shares of the bars from which they are yellow, and red.
const YELLOW_FROM: Fixed = fx!(0.5);
const RED_FROM: Fixed = fx!(0.8);
const UNLIT: Rgb = Rgb::new(0x58_5880);
const GREEN: Rgb = Rgb::new(0x48_E890);
const YELLOW: Rgb = Rgb::new(0xFF_E040);
const RED: Rgb = Rgb::new(0xFF_5038);

pub fn draw(ui: &mut Ui<'_>, dial: &Dial, subject: HudSubject<'_>) {
    let vehicle = &subject.entrant.vehicle;
    let speed = vehicle.car.speed.abs();
    let unit = if subject.briefing.in_miles { MILES_AN_HOUR } else { KILOMETRES_AN_HOUR };
    let mut right = dial.speed.right;
    if let Some(bars) = dial.bars {
        draw_bars(ui, bars, speed / vehicle.spec.handling.top_speed);
        let top = dial.speed.bottom - Small.height();
        right -= ui.text(right, top, Style(Small, Ink::White, Right), unit.name) + SPACE;
    }
    ui.text(right, dial.speed.top, Style(dial.speed_size, Ink::Gold, Right), (speed * unit.factor).round());
}

/// `pace` is the share of the car's top speed, at which all are lit.
fn draw_bars(ui: &mut Ui<'_>, row: Rect, pace: Fixed) {
    let count = row.width() / BAR_PITCH;
    let lit = (pace * count).round();
    let left = row.right - count * BAR_PITCH - 1;
    for bar in 0..count {
        let colour = if bar < lit { lit_colour(Fixed::ratio(bar.into(), count.into())) } else { UNLIT };
        let rect = Rect::new(left + BAR_PITCH * bar, row.top, BAR_PITCH - 1, row.height());
        ui.slab(rect, BAR_SLANT, Paint::Solid(colour));
    }
}

fn lit_colour(share: Fixed) -> Rgb {
    if share >= RED_FROM {
        RED
    } else if share >= YELLOW_FROM {
        YELLOW
    } else {
        GREEN
    }
}
