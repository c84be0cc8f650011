//! A card of the career as it is drawn: small in the grid, large beside it, or as a few lines under it.
//!
//! A picture is sprites, so what lies over it needs a later plane. All the cards of a screen share the same two.

use crate::game::album::Album;
use crate::game::career::cards::{Card, Feat};
use crate::game::widgets::wording::Counted;
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::postcard::{Motif, Postcard};
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{HIGHLIGHT, Ink, LINE_HEIGHT, NIGHT, PLATE, Style, TRIM, TextBox, Ui};

/// In points: the room that a large card takes across, and that the lines take down.
pub const LARGE_WIDTH: i32 = Postcard::WIDTH + 16;
pub const LINES_HEIGHT: i32 = 3 * LINE_HEIGHT + 5;
const STAR_WIDTH: i32 = 9;
const FRAME: Paint = Paint::Solid(Rgb::new(0x58_5490));
const LOCKED_SHADE: Fixed = fx!(0.4);

/// A card, and how the screen shows it.
#[derive(Clone, Copy)]
pub struct CardView<'a> {
    pub card: &'a Card,
    pub album: &'a Album,
    pub is_chosen: bool,
    /// Whether it is the one to try next.
    pub is_next: bool,
    /// The player's.
    pub stars: u32,
}

/// Where the picture is in a cell of the grid.
pub fn small_picture(cell: Rect) -> Rect {
    Rect::new(cell.left + 3, cell.top + 3, Postcard::WIDTH / 2, Postcard::HEIGHT / 2)
}

pub fn large_picture(area: Rect) -> Rect {
    Rect::new(area.left + 6, area.top + 8, Postcard::WIDTH, Postcard::HEIGHT)
}

impl CardView<'_> {
    /// The first plane. `glow` goes between 0 and 1 as time passes.
    pub fn draw_picture(self, ui: &mut Ui<'_>, picture: Rect, glow: Fixed) {
        let round = |by: i32| {
            Rect::new(picture.left - by, picture.top - by, picture.width() + 2 * by, picture.height() + 2 * by)
        };
        if self.is_chosen {
            ui.fill(round(3), Paint::Solid(HIGHLIGHT));
            ui.fill(round(2), Paint::Solid(Rgb::new(0xFF_D040).mix(Rgb::WHITE, glow)));
        } else {
            let is_complete = !self.card.feats.is_empty() && self.card.goal().is_none();
            ui.fill(round(1), if is_complete { TRIM } else { FRAME });
        }
        for (area, motif) in self.parts(picture) {
            self.album.draw(ui, area, motif);
        }
    }

    /// Several motifs have a quarter each, and come round again if they are too few.
    fn parts(&self, picture: Rect) -> impl Iterator<Item = (Rect, &Motif)> {
        let side = if self.card.motifs.len() > 1 { 2 } else { 1 };
        let (width, height) = (picture.width() / side, picture.height() / side);
        let part = move |index| {
            Rect::new(picture.left + index % side * width, picture.top + index / side * height, width, height)
        };
        (0..side * side).map(part).zip(self.card.motifs.iter().cycle())
    }

    fn draw_veils(self, ui: &mut Ui<'_>, picture: Rect) {
        for (area, motif) in self.parts(picture) {
            self.album.draw_veil(ui, area, motif);
        }
    }

    /// The second plane, in the grid.
    pub fn draw_small(self, ui: &mut Ui<'_>, picture: Rect) {
        let card = self.card;
        let middle = picture.left.midpoint(picture.right);
        self.draw_veils(ui, picture);
        let ink = if self.is_chosen { Ink::Yellow } else { Ink::Grey };
        ui.fitted_text(middle, picture.bottom + 5, picture.width() + 2, Style(Small, ink, Centre), &card.name);
        let strip = Rect { top: picture.bottom - LINE_HEIGHT, ..picture };
        ui.fill(strip, PLATE);
        if let Some(prize) = card.lock {
            ui.fill(picture, Paint::glass(NIGHT, LOCKED_SHADE));
            ui.text(picture.left + 3, picture.top + 3, Style(Medium, Ink::White, Left), '🔒');
            ui.text(
                middle,
                strip.top + 2,
                Style(Small, Ink::White, Centre),
                format_args!("Opens at {} ★", prize.stars),
            );
            return;
        }

        let ends = [(strip.left + 3, Left), (strip.right - 3, Right)];
        for (feat, (x, end)) in card.feats.iter().zip(ends) {
            let left = if end == Left { x } else { x - STAR_WIDTH * feat.most as i32 };
            draw_stars(ui, left, strip.top + 2, feat);
        }
        if card.feats.is_empty() {
            ui.text(middle, strip.top + 2, Style(Small, Ink::Green, Centre), "OPEN");
        }
        if self.is_next {
            ui.fill(Rect::new(picture.left, picture.top, 33, LINE_HEIGHT), Paint::Solid(HIGHLIGHT));
            ui.text(picture.left + 3, picture.top + 2, Style(Small, Ink::White, Left), "NEXT");
        }
    }

    /// The second plane, beside the grid.
    pub fn draw_large(self, ui: &mut Ui<'_>, picture: Rect) {
        let card = self.card;
        self.draw_veils(ui, picture);
        let Rect { left, right, .. } = picture;
        let width = picture.width();
        ui.fitted_text(left, picture.bottom + 8, width, Style(Medium, Ink::Gold, Left), &card.name);
        let about = TextBox { x: left, top: picture.bottom + 28, width, most_lines: 3 };
        ui.wrapped_text(about, Style(Small, Ink::Grey, Left), &card.about);

        let mut y = about.top + ui.paragraph_height(width, about.most_lines, &card.about) + 6;
        for feat in &card.feats {
            ui.fill(Rect::new(left, y - 3, width, LINE_HEIGHT + 2), Paint::glass(Rgb::WHITE, fx!(0.08)));
            ui.text(left + 4, y, Style(Small, Ink::Yellow, Left), feat.name);
            draw_stars(ui, left + 60, y, feat);
            ui.text(right - 4, y, Style(Small, Ink::White, Right), &feat.earned_by);
            y += LINE_HEIGHT + 4;
        }
        self.draw_goal(ui, TextBox { top: y + 3, most_lines: 2, ..about });
        if !card.counts {
            ui.text(left, y + 6 + 2 * LINE_HEIGHT, Style(Small, Ink::Grey, Left), "Your own: it opens no prizes.");
        }
    }

    /// Under the grid, where there is no room beside it.
    pub fn draw_lines(self, ui: &mut Ui<'_>, area: Rect) {
        let left = area.left + 8;
        let width = area.width() - 16;
        let top = area.top + 5;
        ui.fitted_text(left, top, width, Style(Small, Ink::Gold, Left), &self.card.name);
        let mut x = left;
        for feat in &self.card.feats {
            let words = if feat.earned_by.is_empty() { "none" } else { &feat.earned_by };
            x += ui.text(x, top + LINE_HEIGHT, Style(Small, Ink::Yellow, Left), feat.name) + 5;
            x += ui.text(x, top + LINE_HEIGHT, Style(Small, Ink::White, Left), words) + 14;
        }
        if self.card.feats.is_empty() {
            ui.fitted_text(left, top + LINE_HEIGHT, width, Style(Small, Ink::White, Left), &self.card.about);
        }
        self.draw_goal(ui, TextBox { x: left, top: top + 2 * LINE_HEIGHT, width, most_lines: 1 });
    }

    /// What it takes to open it, or else to earn its next star.
    fn draw_goal(self, ui: &mut Ui<'_>, text_box: TextBox) {
        let TextBox { x, top, width, .. } = text_box;
        let style = Style(Small, Ink::Green, Left);
        match (self.card.lock, self.card.goal()) {
            (Some(prize), _) => {
                let to_go = Counted(prize.stars - self.stars, "more star");
                ui.text(x, top, Style(Small, Ink::White, Left), format_args!("🔒 It takes {to_go}."));
            }
            (None, Some(goal)) => {
                let indent = ui.text(x, top, Style(Small, Ink::Gold, Left), "+★") + 5;
                ui.wrapped_text(TextBox { x: x + indent, width: width - indent, ..text_box }, style, goal);
            }
            (None, None) if self.card.feats.is_empty() => _ = ui.text(x, top, style, "It is yours."),
            (None, None) => _ = ui.text(x, top, style, "Every star is won."),
        }
    }
}

/// Those that have not been won are specks.
fn draw_stars(ui: &mut Ui<'_>, left: i32, top: i32, feat: &Feat) {
    for index in 0..feat.most {
        let (shape, ink) = if index < feat.stars { ('★', Ink::Gold) } else { ('☆', Ink::Grey) };
        ui.text(left + STAR_WIDTH * index as i32, top, Style(Small, ink, Left), shape);
    }
}
