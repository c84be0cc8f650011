//! The bar along the top of the editor and of a map.

use super::RULE;
use crate::raster::{Paint, Rect};
use crate::scene::ui::{Align, HIGHLIGHT, Ink, TRIM, TextSize, Ui};
use crate::tools::editor::Editor;
use crate::tools::editor::command::EditorCommand;
use crate::tools::editor::mode::Mode;
use crate::tools::small;
use crate::world::track::Survey;

const MARGIN: i32 = 5;
/// Above the text.
const TOP_MARGIN: i32 = 4;
/// Between two of the facts on the right.
const GAP: i32 = 10;

impl Editor {
    /// One for each mode, from the bar's left end. Returns where they end.
    pub(super) fn draw_tabs(&mut self, ui: &mut Ui<'_>) -> i32 {
        /// To each side of a tab's words, and between them.
        const PADDING: i32 = 3;
        let bar = self.panes.title;
        let mut left = bar.left;
        for mode in Mode::ALL {
            let words = ui.text_width(TextSize::Small, format_args!("{}{}", mode.key().label(), mode.label()));
            let tab = Rect { left, right: left + words + 3 * PADDING, ..bar };
            let is_lit = self.add_hotspot(tab, EditorCommand::SetMode(mode));
            let is_chosen = mode == self.mode;
            // The chosen one also breaks the rule under the bar.
            if is_chosen || is_lit {
                ui.fill(tab, Paint::Solid(if is_chosen { HIGHLIGHT } else { RULE }));
            }
            if !is_chosen {
                ui.fill(Rect { top: bar.bottom - 1, ..tab }, Paint::Solid(RULE));
            }
            let ink = if is_chosen { Ink::White } else { Ink::Grey };
            ui.text(tab.left + PADDING, bar.top + TOP_MARGIN, small(Ink::Yellow, Align::Left), mode.key().label());
            ui.text(tab.right - PADDING, bar.top + TOP_MARGIN, small(ink, Align::Right), mode.label());
            left = tab.right;
        }
        left
    }
}

/// The track's name, and on the right its length and how many of its bends are too tight.
pub fn draw_title(ui: &mut Ui<'_>, bar: Rect, name: &str, survey: Option<&Survey>, is_unsaved: bool) {
    ui.fill(Rect { top: bar.bottom - 1, ..bar }, TRIM);
    let y = bar.top + TOP_MARGIN;
    let mut right = bar.right - MARGIN;
    if let Some(survey) = survey {
        let kilometres = survey.track.length() / 1000;
        right -= GAP + ui.text(right, y, small(Ink::White, Align::Right), format_args!("{kilometres:.2} km"));
        let tight_bends = survey.tight.len();
        if tight_bends > 0 {
            right -= GAP + ui.text(right, y, small(Ink::Red, Align::Right), format_args!("{tight_bends} too tight"));
        }
    }
    if is_unsaved {
        right -= GAP + ui.text(right, y, small(Ink::Grey, Align::Right), "unsaved");
    }
    let left = bar.left + MARGIN;
    ui.fitted_text(left, y, right - left, small(Ink::Gold, Align::Left), name);
}
