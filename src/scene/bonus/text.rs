//! A level's own words, broken into lines on a panel.

use crate::math::Ticks;
use crate::raster::Rect;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, Style, Ui};

/// Points between a HUD and the edge of the picture.
pub const MARGIN: i32 = 9;
/// How long a level's name stays up.
pub const TITLE_TIME: Ticks = Ticks(360);
/// The widest text of a notice, and the step from line to line, in points.
const WIDEST: i32 = 330;
const LINE: i32 = 11;
const MOST_LINES: usize = 5;

/// The edge by which a notice is placed, with its row in points.
#[derive(Clone, Copy, Debug)]
pub enum Edge {
    Top(i32),
    Bottom(i32),
}

/// Whether the picture is large enough for a HUD.
pub fn has_room(ui: &Ui<'_>) -> bool {
    ui.width >= 280 && ui.height >= 160
}

/// Records a panel of text in the middle of the picture's width, unless there is nothing to say.
pub fn notice(ui: &mut Ui<'_>, edge: Edge, title: Option<&str>, text: &str) {
    let (room, middle) = (WIDEST.min(ui.width - 4 * MARGIN), ui.width / 2);
    let (mut lines, mut rest) = ([""; MOST_LINES], text.trim());
    for line in &mut lines {
        let (first, after) = rest.split_at(first_line(ui, rest, room));
        (*line, rest) = (first.trim_end(), after.trim_start());
    }
    let lines = &lines[..lines.iter().take_while(|line| !line.is_empty()).count()];
    let widths = lines.iter().map(|line| ui.text_width(Small, line));
    let width = widths.chain(title.map(|title| ui.text_width(Medium, title))).max().unwrap_or(0).min(room) + 2 * MARGIN;
    let heading = match title {
        Some(_) => 25,
        None if lines.is_empty() => return,
        None => 5,
    };
    let height = heading + LINE * lines.len() as i32 + 2;
    let top = match edge {
        Edge::Top(top) => top,
        Edge::Bottom(bottom) => bottom - height,
    };

    ui.panel(Rect::new(middle - width / 2, top, width, height));
    if let Some(title) = title {
        ui.fitted_text(middle, top + 6, room, Style(Medium, Ink::Gold, Centre), title);
    }
    for (y, line) in (top + heading..).step_by(LINE as usize).zip(lines) {
        ui.text(middle, y, Style(Small, Ink::White, Centre), line);
    }
}

/// How many bytes of `text` go on its first line. It breaks at a space if there is one.
fn first_line(ui: &Ui<'_>, text: &str, room: i32) -> usize {
    let mut width = 0;
    let overflow = text.char_indices().find(|&(_, character)| {
        width += ui.text_width(Small, character);
        width > room || character == '\n'
    });
    match overflow {
        None => text.len(),
        Some((end, character)) if character.is_whitespace() => end,
        Some((end, _)) => text[..end].rfind(' ').unwrap_or(end),
    }
}
