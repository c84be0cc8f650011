//! A level's own words, broken into lines on a panel, and the measures that both games' HUDs share.

use crate::math::Ticks;
use crate::raster::Rect;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, LINE_HEIGHT, Style, Ui, Wrap};

/// Points between a HUD and the edge of the picture.
pub const MARGIN: i32 = 9;
/// How long a level's name stays up.
pub const TITLE_TIME: Ticks = Ticks(360);
/// The widest text of a notice, in points.
const WIDEST: i32 = 330;
const MOST_LINES: usize = 5;
/// Points from the top of the panel to the title, and to the text with and without a title.
const TITLE_TOP: i32 = 6;
const TITLED_TEXT_TOP: i32 = 25;
const BARE_TEXT_TOP: i32 = 5;
/// Points below the last line.
const FOOT: i32 = 2;

pub fn has_room_for_hud(ui: &Ui<'_>) -> bool {
    ui.width >= 280 && ui.height >= 160
}

/// The edge by which a notice is held, with its y in points.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    Top(i32),
    Bottom(i32),
}

#[derive(Clone, Copy, Debug)]
pub struct Notice<'a> {
    pub title: Option<&'a str>,
    /// Its own line breaks are kept.
    pub text: &'a str,
}

impl<'a> Notice<'a> {
    /// Records it in the middle of the picture's width, unless there is nothing to say.
    pub fn draw(self, ui: &mut Ui<'_>, anchor: Anchor) {
        let room = WIDEST.min(ui.width - 4 * MARGIN);
        let mut lines = [""; MOST_LINES];
        let lines = self.wrap_into(&mut lines, ui, room);
        if self.title.is_none() && lines.is_empty() {
            return;
        }

        let title_width = self.title.map_or(0, |title| ui.text_width(Medium, title));
        let text_width = lines.iter().map(|line| ui.text_width(Small, line)).max().unwrap_or(0);
        let width = title_width.max(text_width).min(room) + 2 * MARGIN;
        let text_top = if self.title.is_some() { TITLED_TEXT_TOP } else { BARE_TEXT_TOP };
        let height = text_top + LINE_HEIGHT * lines.len() as i32 + FOOT;
        let top = match anchor {
            Anchor::Top(top) => top,
            Anchor::Bottom(bottom) => bottom - height,
        };

        let middle = ui.width / 2;
        ui.panel(Rect::new(middle - width / 2, top, width, height));
        if let Some(title) = self.title {
            ui.fitted_text(middle, top + TITLE_TOP, room, Style(Medium, Ink::Gold, Centre), title);
        }
        for (index, line) in (0..).zip(lines) {
            ui.text(middle, top + text_top + index * LINE_HEIGHT, Style(Small, Ink::White, Centre), line);
        }
    }

    /// Puts as many lines as there are, or as fit, in `slots`, and returns those.
    fn wrap_into<'s>(self, slots: &'s mut [&'a str], ui: &Ui<'a>, room: i32) -> &'s [&'a str] {
        let lines = self.text.lines().flat_map(|paragraph| ui.wrap(paragraph.trim(), room, Wrap::Tight));
        let mut count = 0;
        for (slot, line) in slots.iter_mut().zip(lines) {
            *slot = line.trim_end();
            count += 1;
        }
        &slots[..count]
    }
}
