//! The list of saved replays.

use std::path::PathBuf;

use super::hints::{self, Hint};
use super::menu::{Choice, Menu, row_height};
use super::title::{self, Title};
use super::{Gesture, Next};
use crate::game::context::Context;
use crate::game::disk::DiskRequest;
use crate::math::fx;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Align, Ink, Style, Ui};

pub struct Replays {
    /// `None` until the disk has answered.
    files: Option<Vec<PathBuf>>,
    menu: Menu,
}

impl Replays {
    pub fn new(context: &mut Context) -> Self {
        context.errands.push(DiskRequest::ListReplays);
        Self { files: None, menu: Menu::default() }
    }

    pub fn list(&mut self, files: Vec<PathBuf>) {
        self.files = Some(files);
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let files = self.files.as_deref().unwrap_or_default();
        match self.menu.act(gesture, files.len(), &mut context.cues) {
            Some(Choice::Back) => return Title::back_from(title::Item::Replays, context),
            Some(Choice::Chose | Choice::Clicked) => {
                context.errands.extend(files.get(self.menu.cursor).cloned().map(DiskRequest::OpenReplay));
            }
            _ => {}
        }
        Ok(None)
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        ui.dim(fx!(0.35));
        let files = self.files.as_deref().unwrap_or_default();
        let page = ui.page(None, [360, 34 + row_height(Small) * files.len().max(4) as i32], "REPLAYS");
        for (place, row) in self.menu.rows(ui, files.len(), page, Small) {
            ui.menu_bar(row);
            ui.table_cells(
                row,
                &[(8, page.width() - 16, Ink::White, &files[place].file_stem().unwrap_or_default().display())],
            );
        }
        if self.files.as_ref().is_some_and(Vec::is_empty) {
            let advice = "There are none yet. Choose SAVE REPLAY at the end of a race or a level.";
            let style = Style(Small, Ink::White, Align::Centre);
            ui.paragraph([page.left.midpoint(page.right), page.top + 10], page.width() - 40, 3, style, advice);
        }
        hints::draw(ui, context, [(Hint::UpDown, "Move"), (Hint::Confirm, "Watch"), (Hint::Back, "Back")]);
    }
}
