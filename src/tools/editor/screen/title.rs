//! The bar along the top of the editor and of a map.

use crate::raster::Rect;
use crate::scene::ui::{Align, Ink, TRIM, Ui};
use crate::tools::small;
use crate::world::track::Survey;

const MARGIN: i32 = 5;
/// Between two of the facts on the right.
const GAP: i32 = 10;

/// The track's name, and on the right its length and how many of its bends are too tight.
pub fn draw_title(ui: &mut Ui<'_>, bar: Rect, name: &str, survey: Option<&Survey>, is_unsaved: bool) {
    ui.fill(Rect { top: bar.bottom - 1, ..bar }, TRIM);
    let y = bar.top + 4;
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
