//! The page of presets: a line for each, and a last one that asks for a name and saves the constants under it.

use super::widgets::draw_note;
use super::{LabCommand, LabRequest};
use crate::raster::Rect;
use crate::road::Constants;
use crate::scene::Preset;
use crate::scene::ui::{Ink, ScrollList, TableColumn, TextSize, Ui};

/// Points that stay free on each side of a name.
const NAME_INSET: i32 = 5;
/// In characters.
const LONGEST_NAME: usize = 20;
/// For whoever types nothing, as with a pad.
const USUAL_NAME: &str = "Mine";
const ABOUT_SAVING: &str = "Writes them to a small file, to share or to edit. A preset reloads when its file is saved.";
const ABOUT_NAMING: &str = "Type a name for it. With none it is called Mine. No other preset is replaced.";

#[derive(Default)]
pub struct PresetsPage {
    pub presets: Vec<Preset>,
    /// What has been typed, while a name is asked for.
    name: Option<String>,
}

impl PresetsPage {
    pub fn line_count(&self) -> usize {
        self.presets.len() + 1
    }

    pub fn is_naming(&self) -> bool {
        self.name.is_some()
    }

    pub fn stop_naming(&mut self) {
        self.name = None;
    }

    pub fn choose(&mut self, line: usize) -> Option<LabRequest> {
        if let Some(preset) = self.presets.get(line) {
            return Some(LabRequest::Load(Box::new(preset.clone())));
        }
        let Some(typed) = self.name.take() else {
            self.name = Some(String::new());
            return None;
        };
        let name = if typed.trim().is_empty() { USUAL_NAME } else { typed.trim() };
        Some(LabRequest::Save { name: name.to_owned() })
    }

    /// Obeys a command while a name is asked for.
    pub fn edit_name(&mut self, command: LabCommand) -> Option<LabRequest> {
        let name = self.name.as_mut()?;
        match command {
            LabCommand::Type(letter) if !letter.is_control() && name.chars().count() < LONGEST_NAME => {
                name.push(letter)
            }
            LabCommand::Reset => _ = name.pop(),
            LabCommand::Choose => return self.choose(self.presets.len()),
            LabCommand::Cancel => self.stop_naming(),
            _ => {}
        }
        None
    }

    /// A preset that is just the same as `constants` is green, and marked.
    pub fn draw(&self, ui: &mut Ui<'_>, menu: &ScrollList, notes: Rect, constants: &Constants) {
        for (index, line) in menu.rows(self.line_count(), TextSize::Small) {
            let column = TableColumn::left(NAME_INSET, line.rect.width() - 2 * NAME_INSET);
            ui.menu_bar(line);
            match (self.presets.get(index), &self.name) {
                (Some(preset), _) if preset.constants == *constants => {
                    ui.table_cell(line, column, Ink::Green, format_args!("{} ←", preset.name));
                }
                (Some(preset), _) => ui.table_cell(line, column, Ink::Grey, &preset.name),
                (None, Some(name)) => ui.table_cell(line, column, Ink::Yellow, format_args!("Name: {name}_")),
                (None, None) => ui.table_cell(line, column, Ink::Yellow, "Save these constants"),
            }
        }
        let of_last_line = if self.is_naming() { ABOUT_NAMING } else { ABOUT_SAVING };
        draw_note(ui, notes, self.presets.get(menu.cursor).map_or(of_last_line, |preset| &preset.about));
    }
}
