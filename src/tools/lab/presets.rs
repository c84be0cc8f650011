//! The page of presets: a line for each, and a last one that saves the constants as a new preset.

use super::LabRequest;
use super::widgets::draw_note;
use crate::raster::Rect;
use crate::road::Constants;
use crate::scene::Preset;
use crate::scene::ui::{Ink, ScrollList, TableColumn, TextSize, Ui};

/// Points that stay free on each side of a name.
const NAME_INSET: i32 = 5;
const ABOUT_SAVING: &str = "Writes them to a small file, to share or to edit. A preset reloads when its file is saved.";

pub fn line_count(presets: &[Preset]) -> usize {
    presets.len() + 1
}

/// What choosing a line asks for.
pub fn choose(presets: &[Preset], line: usize) -> LabRequest {
    match presets.get(line) {
        Some(preset) => LabRequest::Load(Box::new(preset.clone())),
        None => LabRequest::Save,
    }
}

/// A preset that is just the same as `constants` is green.
pub fn draw(ui: &mut Ui<'_>, menu: &ScrollList, notes: Rect, presets: &[Preset], constants: &Constants) {
    for (index, line) in menu.rows(line_count(presets), TextSize::Small) {
        let column = TableColumn::left(NAME_INSET, line.rect.width() - 2 * NAME_INSET);
        ui.menu_bar(line);
        if let Some(preset) = presets.get(index) {
            let ink = if preset.constants == *constants { Ink::Green } else { Ink::Grey };
            ui.table_cell(line, column, ink, &preset.name);
        } else {
            ui.table_cell(line, column, Ink::Yellow, "Save these constants");
        }
    }
    let about = presets.get(menu.cursor).map_or(ABOUT_SAVING, |preset| &preset.about);
    draw_note(ui, notes, about);
}
