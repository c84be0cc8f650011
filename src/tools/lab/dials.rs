//! The page of constants: a line and a slider for each, straight from their table.

use super::widgets::{Slider, draw_note, draw_slider, last_line_top};
use crate::constants::{CONSTANTS, Constant, Constants, Values};
use crate::math::Fixed;
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::{Align, Ink, LINE_HEIGHT, MenuRow, ScrollList, TableColumn, TextSize, Ui, cycle};
use crate::tools::small;

/// A number's range is crossed in at least this many steps.
const FEWEST_STEPS: i32 = 30;
/// Points from the ends of a line to the name and to the value.
const NAME_INSET: i32 = 5;
const VALUE_INSET: i32 = 6;
/// The colour of the rule between two groups of constants.
const GROUP_RULE: Rgb = Rgb::new(0x68_68A0);

/// 1, 2 and 5 times each power of ten, from 0.001 to 5000.
fn round_numbers() -> impl Iterator<Item = Fixed> {
    let thousandths = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)));
    thousandths.map(|thousandths| Fixed::ratio(thousandths, 1000))
}

/// One press's worth: the largest round number that makes enough steps.
fn step(constant: &Constant) -> Fixed {
    let [min, max] = constant.range();
    let fine_enough = round_numbers().take_while(|&step| step * FEWEST_STEPS <= max - min);
    let step = fine_enough.last().unwrap_or(Fixed::ONE);
    let takes_fractions = matches!(constant.values, Values::Number(..));
    if takes_fractions { step } else { step.max(Fixed::ONE) }
}

/// Sets a constant to a whole number of steps, just as if that had been typed.
fn set_steps(constant: &Constant, steps: i32, constants: &mut Constants) {
    let typed = format!("{:.3}", step(constant) * steps);
    let value = Fixed::from_decimal(&typed).expect("a printed number reads back");
    constant.set(constants, value);
}

pub fn turn(constant: &Constant, steps: i32, constants: &mut Constants) {
    let steps_now = (constant.get(constants) / step(constant)).round();
    set_steps(constant, steps_now + steps, constants);
}

/// Sets a constant to the step that is nearest to `share` of its range. The ends need not be on a step.
pub fn slide(constant: &Constant, share: Fixed, constants: &mut Constants) {
    let [min, max] = constant.range();
    let value = min.lerp(max, share);
    if share == Fixed::ZERO || share == Fixed::ONE {
        constant.set(constants, value);
    } else {
        set_steps(constant, (value / step(constant)).round(), constants);
    }
}

pub fn reset(constant: &Constant, constants: &mut Constants) {
    constant.set(constants, constant.default);
}

fn starts_group(index: usize) -> bool {
    index == 0 || CONSTANTS[index - 1].group != CONSTANTS[index].group
}

/// The nearest line that starts a group, going down from `line` if `step` is 1, or up if it is -1.
pub fn next_group(line: usize, step: i32) -> usize {
    let mut next = cycle(line, step, CONSTANTS.len());
    while !starts_group(next) {
        next = cycle(next, step, CONSTANTS.len());
    }
    next
}

pub fn draw(ui: &mut Ui<'_>, menu: &ScrollList, notes: Rect, constants: &Constants) {
    for (index, line) in menu.rows(CONSTANTS.len(), TextSize::Small) {
        let constant = &CONSTANTS[index];
        if index > 0 && starts_group(index) {
            ui.fill(Rect { bottom: line.rect.top + 1, ..line.rect }, Paint::Solid(GROUP_RULE));
        }
        draw_dial(ui, line, constant, constant.get(constants));
    }
    describe(ui, notes, &CONSTANTS[menu.cursor]);
}

/// A value that is not the default is green.
fn draw_dial(ui: &mut Ui<'_>, line: MenuRow, constant: &Constant, value: Fixed) {
    let ink = if value == constant.default { Ink::Grey } else { Ink::Green };
    ui.menu_bar(line);
    let width = line.rect.width();
    ui.table_cell(line, TableColumn::left(NAME_INSET, Slider::in_panel(width).left - NAME_INSET), ink, constant.name);
    ui.table_cell(line, TableColumn::right(VALUE_INSET, width / 2), ink, constant.show(value));
    if !matches!(constant.values, Values::Choice(_)) {
        let [min, max] = constant.range();
        draw_slider(ui, line, value.progress(min, max));
    }
}

/// Its range, what it does, and its default if that leaves a line.
fn describe(ui: &mut Ui<'_>, notes: Rect, constant: &Constant) {
    let [min, max] = constant.range().map(|end| constant.show(end));
    let group = constant.group;
    let range = format_args!("{min} to {max}");
    let with_group = format_args!("{group}: {range}");
    let heading = if ui.text_width(TextSize::Small, with_group) <= notes.width() { with_group } else { range };
    ui.text(notes.left, notes.top, small(Ink::Yellow, Align::Left), heading);
    let about = Rect { top: notes.top + LINE_HEIGHT, ..notes };
    draw_note(ui, about, constant.about);
    let last_line = last_line_top(notes);
    if about.top + ui.paragraph_height(about.width(), usize::MAX, constant.about) <= last_line {
        let default = constant.show(constant.default);
        ui.text(notes.left, last_line, small(Ink::Grey, Align::Left), format_args!("default {default}"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Preset;
    use crate::world::Source;

    fn saved_and_loaded(constants: &Constants) -> Constants {
        let saved = Source::new("", Preset::write("", constants).as_bytes()).unwrap();
        Preset::parse("", &saved).unwrap().constants
    }

    #[test]
    fn keys_take_every_constant_to_both_ends_through_values_that_a_preset_keeps_exactly() {
        for constant in CONSTANTS {
            let mut constants = Constants::default();
            let [min, max] = constant.range();
            for (step, end) in [(-1, min), (1, max)] {
                turn(constant, step, &mut constants);
                assert_eq!(saved_and_loaded(&constants), constants, "{}", constant.name);
                for _ in 0..100 {
                    turn(constant, step, &mut constants);
                }
                assert_eq!(constant.get(&constants), end, "{}", constant.name);
            }
        }
    }
}
