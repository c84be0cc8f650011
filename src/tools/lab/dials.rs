//! The page of constants: a row and a slider for each, straight from their table.

use super::{WIDTH, note, slider};
use crate::math::Fixed;
use crate::raster::{Paint, Rect, Rgb};
use crate::road::{CONSTANTS, Constant, Constants, Values};
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Align, Ink, LINE_HEIGHT, MenuRow, Style, Ui};

/// The left and the right end of a slider, in points.
pub const SLIDER: [i32; 2] = [110, 156];
/// A number's range is crossed in at least this many steps.
const STEPS: i32 = 30;

/// One press's worth: the largest of 1, 2 and 5 times a power of ten that makes enough steps.
fn step(constant: &Constant) -> Fixed {
    let [min, max] = constant.range();
    let round = (0..7).flat_map(|power| [1, 2, 5].map(|digit| Fixed::ratio(digit * 10i64.pow(power), 1000)));
    let step = round.take_while(|&step| step * STEPS <= max - min).last().unwrap_or(Fixed::ONE);
    if matches!(constant.values, Values::Number(..)) { step } else { step.max(Fixed::ONE) }
}

/// Sets a constant to a whole number of steps, just as if that had been typed.
fn set_steps(constant: &Constant, steps: i32, constants: &mut Constants) {
    let typed = format!("{:.3}", step(constant) * steps);
    constant.set(constants, Fixed::from_decimal(&typed).expect("a printed number reads back"));
}

pub fn turn(constant: &Constant, steps: i32, constants: &mut Constants) {
    set_steps(constant, (constant.get(constants) / step(constant)).round() + steps, constants);
}

pub fn slide(constant: &Constant, share: Fixed, constants: &mut Constants) {
    let [min, max] = constant.range();
    set_steps(constant, (min.lerp(max, share) / step(constant)).round(), constants);
    if share == Fixed::ZERO || share == Fixed::ONE {
        constant.set(constants, min.lerp(max, share));
    }
}

pub fn is_on_slider(x: i32) -> bool {
    x >= SLIDER[0] - 4
}

pub fn share_at(x: i32) -> Fixed {
    Fixed::int(x).progress(Fixed::int(SLIDER[0]), Fixed::int(SLIDER[1]))
}

pub fn draw(
    ui: &mut Ui<'_>,
    rows: impl Iterator<Item = (usize, MenuRow)>,
    chosen: &Constant,
    notes: Rect,
    constants: &Constants,
) {
    for (place, row) in rows {
        let (constant, [min, max]) = (&CONSTANTS[place], CONSTANTS[place].range());
        if place > 0 && CONSTANTS[place - 1].group != constant.group {
            ui.slab(Rect { bottom: row.rect.top + 1, ..row.rect }, 0, Paint::Solid(Rgb::new(0x68_68A0)));
        }
        let value = constant.get(constants);
        let ink = if value == constant.default { Ink::Grey } else { Ink::Green };
        ui.menu_bar(row);
        ui.table_cells(
            row,
            &[(5, SLIDER[0] - 7, ink, &constant.name), (-6, WIDTH - SLIDER[0], ink, &constant.show(value))],
        );
        if !matches!(constant.values, Values::Choice(_)) {
            slider(ui, row, value.progress(min, max));
        }
    }

    let [min, max] = chosen.range().map(|end| chosen.show(end));
    let heading = Style(Small, Ink::Yellow, Align::Left);
    ui.text(notes.left, notes.top, heading, format_args!("{}: {min} to {max}", chosen.group));
    note(ui, Rect { top: notes.top + LINE_HEIGHT, bottom: notes.bottom - LINE_HEIGHT, ..notes }, chosen.about);
    ui.text(
        notes.left,
        notes.top + 4 * LINE_HEIGHT,
        Style(Small, Ink::Grey, Align::Left),
        format_args!("default {}", chosen.show(chosen.default)),
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Preset;
    use crate::world::Source;

    #[test]
    fn keys_take_every_constant_to_both_ends_through_values_that_a_preset_keeps_exactly() {
        for constant in CONSTANTS {
            let mut constants = Constants::default();
            for (way, end) in [-1, 1].into_iter().zip(constant.range()) {
                turn(constant, way, &mut constants);
                let saved = Source::new("", Preset::write(&constants).as_bytes()).unwrap();
                assert_eq!(Preset::parse("", &saved).unwrap().constants, constants, "{}", constant.name);
                (0..100).for_each(|_| turn(constant, way, &mut constants));
                assert_eq!(constant.get(&constants), end, "{}", constant.name);
            }
        }
    }
}
