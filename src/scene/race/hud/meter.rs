//! The nitro meter, over the speed: three cells, each a charge.
//!
//! ```text
//!                  NITRO key     until it is first fired
//!   ▟██ϟ██▛ ▟▆▆░░▒▒▛ ▟▒▒   ▛
//!    ready   │  │ └─────┴─ the charge that is burning
//!            │  └─ what a drift is earning
//!            └─ a part of a charge
//! ```

use std::ops::Range;

use super::HudSubject;
use super::dial::Dial;
use super::plates::{Plates, SPACE};
use crate::math::{Fixed, Ticks, fx};
use crate::raster::{Paint, Palette, Rect, Rgb, Sprite};
use crate::scene::ui::Align::{Left, Right};
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Ink, NIGHT, PLATE, Style, Ui};
use crate::sim::race::Nitro;

/// Points between two cells.
const CELL_GAP: i32 = 2;
/// The most points that the name of a key may take.
const WIDEST_KEY: i32 = 72;
/// A cell leans a point for this many of its height.
const RISE_FOR_A_SLANT: i32 = 3;

/// The most that the shown level rises in a tick, in charges.
const FILLING_PACE: Fixed = fx!(0.02);
const PULSE_TIME: Ticks = Ticks(54);
/// A pulse spreads by this share of a cell's height. Any further, it would wash out the speed.
const PULSE_SPREAD: Fixed = fx!(0.36);
const SPILL_TIME: Ticks = Ticks(96);
const DROPS_A_CHARGE: i32 = 10;
/// In points a second, and points a second squared.
const DROP_SPEED: i32 = 22;
const DROP_GRAVITY: i32 = 330;

/// The colours of a cell's top row and of its bottom one.
struct Shading {
    top: Rgb,
    bottom: Rgb,
}

const EMPTY: Shading = Shading { top: Rgb::new(0x38_3860), bottom: Rgb::new(0x58_5880) };
const READY: Shading = Shading { top: Rgb::new(0xB8_FCFF), bottom: Rgb::new(0x10_A0FF) };
const FILLING: Shading = Shading { top: Rgb::new(0x48_A0F8), bottom: Rgb::new(0x20_58D8) };
const BURNING: Shading = Shading { top: Rgb::new(0xFF_F8B0), bottom: Rgb::new(0xFF_5018) };
const EARNING: Rgb = Rgb::new(0xB8_FCFF);
const ALARM: Rgb = Rgb::new(0xFF_3830);
const UNLIT_BOLT: Rgb = Rgb::new(0x88_90C0);

#[rustfmt::skip]
const BOLT: [&str; 9] = [
    "....###",
    "...###.",
    "..###..",
    ".###...",
    "#######",
    "...###.",
    "..###..",
    ".##....",
    "#......",
];

pub fn bolt_sprite() -> Sprite {
    let texels: Vec<u8> = BOLT.concat().bytes().map(|texel| u8::from(texel == b'#')).collect();
    Sprite::new(BOLT[0].len(), &texels, &Palette::new([NIGHT]))
}

fn slant(cells: Rect) -> i32 {
    cells.height() / RISE_FOR_A_SLANT
}

/// The foot of one of the row of `cells`.
fn cell_rect(cells: Rect, index: i32) -> Rect {
    let pitch = (cells.width() - slant(cells) + CELL_GAP) / Nitro::CHARGES;
    Rect::new(cells.left + index * pitch, cells.top, pitch - CELL_GAP, cells.height())
}

/// The share of `whole` that is still `left`.
fn share_left(left: Ticks, whole: Ticks) -> Fixed {
    Fixed::ratio(left.0.into(), whole.0.max(1).into())
}

#[derive(Clone, Default)]
pub struct Meter {
    /// In charges. It rises after the true level, so that a gain is seen to flow in.
    level: Fixed,
    /// How long the latest burn was to last.
    burn_time: Ticks,
    /// How much longer the cell that filled last pulses.
    pulse: Ticks,
    /// The charges that the latest hit spilt, and how much longer they fall.
    spilt: Fixed,
    spill: Ticks,
    /// How strong flashes may be, from 0 to 1.
    flash: Fixed,
}

impl Meter {
    pub fn tick(&mut self, before: &Nitro, now: &Nitro, flash: Fixed) {
        self.flash = flash;
        self.pulse = self.pulse - Ticks(1);
        self.spill = self.spill - Ticks(1);
        if now.burn > before.burn {
            self.burn_time = now.burn;
            self.pulse = Ticks(0);
        } else if now.meter < self.level {
            self.spilt = self.level;
            self.spill = SPILL_TIME;
            self.pulse = Ticks(0);
        }
        let level = now.meter.min(self.level + FILLING_PACE);
        if level.floor() > self.level.floor() {
            self.pulse = PULSE_TIME;
        }
        self.level = level;
    }

    pub fn draw(&self, plates: &mut Plates<'_, '_>, dial: &Dial, subject: HudSubject<'_>, bolt: &Sprite) {
        let Some(cells) = dial.cells else { return };
        self.draw_hint(plates, dial, &subject.briefing.nitro_key);
        let ui = &mut *plates.ui;
        let nitro = &subject.entrant.vehicle.car.nitro;
        self.draw_alarm(ui, cells);
        for index in 0..Nitro::CHARGES {
            self.draw_cell(ui, Cell { rect: cell_rect(cells, index), start: Fixed::int(index) }, nitro, bolt);
        }
        self.draw_pulse(ui, cells);
        self.draw_spill(ui, cells);
    }

    /// A red rim, which fades as the meter spills.
    fn draw_alarm(&self, ui: &mut Ui<'_>, cells: Rect) {
        if self.spill > Ticks(0) {
            let foot = Rect { right: cell_rect(cells, Nitro::CHARGES - 1).right, ..cells };
            ui.slab(
                foot.widened(1),
                slant(cells),
                Paint::glass(ALARM, share_left(self.spill, SPILL_TIME) * self.flash),
            );
        }
    }

    fn draw_cell(&self, ui: &mut Ui<'_>, cell: Cell, nitro: &Nitro, bolt: &Sprite) {
        let full = Fixed::int(Nitro::CHARGES);
        let promised = nitro.meter + nitro.earning;
        let burning = share_left(nitro.burn, self.burn_time.max(nitro.burn));
        let burn_start = promised.min(full - burning);
        let is_ready = cell.start + Fixed::ONE <= self.level;

        if !is_ready {
            cell.shade(ui, Fixed::ZERO..full, &EMPTY);
        }
        cell.shade(ui, Fixed::ZERO..self.level, if is_ready { &READY } else { &FILLING });
        cell.hatch(ui, self.level..promised, EARNING);
        cell.shade(ui, burn_start..burn_start + burning, &BURNING);

        // A ready cell is told by its shape too: it alone has a white rim and a dark bolt.
        let rect = cell.rect;
        if is_ready {
            let rim = Rect::new(rect.left, rect.bottom, rect.width(), 1);
            ui.fill(rim, Paint::Solid(Rgb::WHITE));
            ui.fill(Rect::new(rim.left + slant(rect) - 1, rect.top - 1, rim.width(), 1), Paint::Solid(Rgb::WHITE));
        }
        let has_room_for_bolt = rect.height() > bolt.height();
        if has_room_for_bolt && (is_ready || cell.start >= promised + burning) {
            let left = rect.left + (rect.width() + slant(rect) - bolt.width()) / 2;
            ui.sprite(left, rect.top + 1, bolt, &Palette::new([if is_ready { NIGHT } else { UNLIT_BOLT }]));
        }
    }

    /// A tab on the dial names the key, from when a charge is ready until one has been fired.
    fn draw_hint(&self, plates: &mut Plates<'_, '_>, dial: &Dial, key: &str) {
        let has_fired = self.burn_time > Ticks(0);
        if has_fired || self.level < Fixed::ONE || key.is_empty() || plates.is_compact {
            return;
        }
        let key_left = plates.ui.text_width(Small, "NITRO") + SPACE;
        let key_width = plates.ui.text_width(Small, key).min(WIDEST_KEY);
        let room = plates.room_above(plates.above(dial.room), key_left + key_width, Small.height());
        if plates.in_the_way(room, Right).is_some() {
            return;
        }
        plates.lay(room, Right);
        plates.ui.text(room.left, room.top, Style(Small, Ink::Cyan, Left), "NITRO");
        plates.ui.fitted_text(room.right, room.top, key_width, Style(Small, Ink::Yellow, Right), key);
    }

    /// A halo spreads from the cell that has just filled, and fades.
    fn draw_pulse(&self, ui: &mut Ui<'_>, cells: Rect) {
        if self.pulse == Ticks(0) {
            return;
        }
        let left = share_left(self.pulse, PULSE_TIME);
        let cell = cell_rect(cells, self.level.floor() - 1);
        let spread = ((Fixed::ONE - left * left) * PULSE_SPREAD * cell.height()).round();
        ui.slab(cell.widened(spread), slant(cell), Paint::glass(READY.top, left * fx!(0.7)));
        ui.slab(cell, slant(cell), Paint::glass(Rgb::WHITE, left * self.flash));
    }

    /// What was in the cells leaps out in drops, which fall off the picture.
    fn draw_spill(&self, ui: &mut Ui<'_>, cells: Rect) {
        if self.spill == Ticks(0) {
            return;
        }
        ui.next_plane();
        let seconds = (SPILL_TIME - self.spill).seconds();
        for drop in 0..(self.spilt * DROPS_A_CHARGE).ceil() {
            // Remainders by small primes scatter the drops.
            let sideways = (drop * 3 % 7 - 4) * DROP_SPEED / 2;
            let upward = (drop * 2 % 5 + 1) * DROP_SPEED;
            let x =
                cells.left + drop * cells.width() / (Nitro::CHARGES * DROPS_A_CHARGE) + (seconds * sideways).round();
            let y = cells.top + drop % 3 * 3 + (seconds * (seconds * DROP_GRAVITY - Fixed::int(upward))).round();
            let rect = Rect::new(x, y, 3, 4);
            ui.fill(rect.widened(1), PLATE);
            ui.fill(rect, Paint::Solid(if drop % 2 == 0 { READY.top } else { READY.bottom }));
        }
    }
}

struct Cell {
    rect: Rect,
    /// The level, in charges, at its left end.
    start: Fixed,
}

impl Cell {
    /// What it shows of these levels, if anything.
    fn part(&self, levels: Range<Fixed>) -> Option<Rect> {
        let share = |level: Fixed| level.progress(self.start, self.start + Fixed::ONE);
        let x = |level: Fixed| self.rect.left + (share(level) * self.rect.width()).floor();
        let part = Rect { left: x(levels.start), right: x(levels.end), ..self.rect };
        (part.width() > 0).then_some(part)
    }

    fn shade(&self, ui: &mut Ui<'_>, levels: Range<Fixed>, shading: &Shading) {
        let Some(part) = self.part(levels) else { return };
        let paint = |row: i32| Paint::Solid(shading.top.mix(shading.bottom, Fixed::int(row) / (part.height() - 1)));
        ui.slab_by_rows(part, slant(part), paint);
    }

    /// In lines, as what is not yet there.
    fn hatch(&self, ui: &mut Ui<'_>, levels: Range<Fixed>, colour: Rgb) {
        let Some(part) = self.part(levels) else { return };
        ui.slab_by_rows(part, slant(part), |row| {
            Paint::glass(colour, if row % 2 == 0 { fx!(0.85) } else { fx!(0.15) })
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holding(meter: Fixed, burn: Ticks) -> Nitro {
        let mut nitro = Nitro::default();
        nitro.meter = meter;
        nitro.burn = burn;
        nitro
    }

    /// A meter that has had a second to show these charges.
    fn showing(nitro: &Nitro) -> Meter {
        let mut meter = Meter::default();
        for _ in 0..Ticks::PER_SECOND {
            meter.tick(nitro, nitro, Fixed::ONE);
        }
        meter
    }

    #[test]
    fn a_gain_flows_in_and_pulses_as_the_cell_fills() {
        let before = holding(fx!(0.8), Ticks(0));
        let after = holding(fx!(1.3), Ticks(0));
        let mut meter = showing(&before);
        meter.tick(&before, &after, Fixed::ONE);
        assert!(meter.level < fx!(0.9) && meter.pulse == Ticks(0));
        for _ in 0..40 {
            meter.tick(&after, &after, Fixed::ONE);
        }
        assert!(meter.level == fx!(1.3) && meter.pulse > Ticks(0));
    }

    #[test]
    fn a_hit_spills_the_meter_and_a_burn_does_not() {
        let charged = holding(fx!(1.5), Ticks(0));
        let spills_on = |next: Nitro| {
            let mut meter = showing(&charged);
            meter.tick(&charged, &next, Fixed::ONE);
            meter.spill > Ticks(0)
        };
        assert!(spills_on(holding(Fixed::ZERO, Ticks(0))));
        assert!(!spills_on(holding(fx!(0.5), Ticks(240))));
    }
}
