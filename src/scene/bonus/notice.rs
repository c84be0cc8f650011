//! A level's own words, broken into lines on a panel, and the measures that both games' HUDs share.

use crate::math::Ticks;
use crate::raster::Rect;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{HudForm, Ink, LINE_HEIGHT, Style, Ui, Wrap};

/// Points between a HUD and the edge of the picture.
pub const MARGIN: i32 = 9;
/// How long a level's name stays up.
pub const TITLE_TIME: Ticks = Ticks(360);
/// The widest text of a notice, in points.
const WIDEST: i32 = 330;
const MOST_LINES: usize = 5;
/// Points from the top of the panel to its words, and from the title to the text.
const HEAD: i32 = 5;
const BELOW_TITLE: i32 = 5;
/// In the compact form, a text that takes more than one in this many rows has no title, which would hide the ball.
const CRAMPED_FROM: i32 = 6;
/// The margin of the compact form.
const TIGHT_MARGIN: i32 = 2;
/// Points below the last line.
const FOOT: i32 = 2;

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
    pub fn draw(self, ui: &mut Ui<'_>, form: HudForm, anchor: Anchor) {
        let margin = if form == HudForm::Full { MARGIN } else { TIGHT_MARGIN };
        let title_size = if form == HudForm::Full { Medium } else { Small };
        let room = WIDEST.min(ui.width - 4 * margin);
        let mut lines = [""; MOST_LINES];
        let lines = self.wrap_into(&mut lines, ui, room);
        let text_height = LINE_HEIGHT * lines.len() as i32;
        let is_cramped = form == HudForm::Compact && text_height > ui.height / CRAMPED_FROM;
        let title = self.title.filter(|_| !is_cramped);
        if title.is_none() && lines.is_empty() {
            return;
        }

        let title_width = title.map_or(0, |title| ui.text_width(title_size, title));
        let text_width = lines.iter().map(|line| ui.text_width(Small, line)).max().unwrap_or(0);
        let width = title_width.max(text_width).min(room) + 2 * margin;
        let text_top = HEAD + title.map_or(0, |_| title_size.height() + BELOW_TITLE);
        let height = text_top + text_height + FOOT;
        let top = match anchor {
            Anchor::Top(top) => top,
            Anchor::Bottom(bottom) => bottom - height,
        };

        let middle = ui.width / 2;
        ui.panel(Rect::new(middle - width / 2, top, width, height));
        if let Some(title) = title {
            ui.fitted_text(middle, top + HEAD, room, Style(title_size, Ink::Gold, Centre), title);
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
