//! What all menus do alike: a cursor that wraps round and follows the mouse, scrolling, and the sounds of moving.

use super::Gesture;
use crate::audio::Cue;
use crate::game::input::Nav;
use crate::raster::Rect;
use crate::scene::ui::{Align, Ink, MenuRow, Style, TextSize, Ui};

/// What the player did to the row under the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Moved,
    Chose,
    Clicked,
    /// −1 for left and 1 for right.
    Changed(i32),
    Back,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub cursor: usize,
    /// The first row that is shown.
    first: usize,
    /// Where the rows were last drawn, and the height of one.
    laid_out: Option<(Rect, i32)>,
}

/// The place `step` places on from `place` among `count`, wrapping round both ways.
pub fn cycle(place: usize, step: i32, count: usize) -> usize {
    (place as i32 + step).rem_euclid(count.max(1) as i32) as usize
}

/// The option `step` places on from `current`, or the first if `current` is not among them.
pub fn step_through<T: Copy + PartialEq>(options: &[T], current: T, step: i32) -> T {
    options[options.iter().position(|option| *option == current).map_or(0, |place| cycle(place, step, options.len()))]
}

impl Menu {
    pub fn at(cursor: usize) -> Self {
        Self { cursor, ..Self::default() }
    }

    /// For a menu of `count` rows.
    pub fn act(&mut self, gesture: Gesture, count: usize, cues: &mut Vec<Cue>) -> Option<Choice> {
        let before = self.cursor;
        let choice = match gesture {
            Gesture::Press(press) => match press.nav? {
                nav @ (Nav::Up | Nav::Down) => {
                    self.cursor = cycle(before, if nav == Nav::Up { -1 } else { 1 }, count);
                    Choice::Moved
                }
                Nav::Left => Choice::Changed(-1),
                Nav::Right => Choice::Changed(1),
                Nav::Confirm => Choice::Chose,
                Nav::Back => Choice::Back,
            },
            Gesture::Point(at) | Gesture::Click(at) => {
                self.cursor = self.row_at(at).filter(|&row| row < count)?;
                if matches!(gesture, Gesture::Click(_)) { Choice::Clicked } else { Choice::Moved }
            }
            Gesture::Wheel(notches) => {
                self.cursor = before.saturating_add_signed(-notches as isize).min(count.saturating_sub(1));
                Choice::Moved
            }
            Gesture::Typed(_) => return None,
        };
        cues.push(match choice {
            Choice::Moved if self.cursor == before => return None,
            Choice::Moved | Choice::Changed(_) => Cue::MenuMove,
            Choice::Chose | Choice::Clicked => Cue::MenuChoose,
            Choice::Back => Cue::MenuBack,
        });
        Some(choice)
    }

    /// For a menu of buttons: the one that was chosen, or `on_back`.
    pub fn choose<Item: Copy>(
        &mut self,
        gesture: Gesture,
        items: &[Item],
        on_back: Item,
        cues: &mut Vec<Cue>,
    ) -> Option<Item> {
        match self.act(gesture, items.len(), cues)? {
            Choice::Chose | Choice::Clicked => items.get(self.cursor).copied(),
            Choice::Back => Some(on_back),
            Choice::Moved | Choice::Changed(_) => None,
        }
    }

    fn row_at(&self, [x, y]: [i32; 2]) -> Option<usize> {
        let (area, height) = self.laid_out?;
        area.intersection(Rect::new(x, y, 1, 1)).map(|_| self.first + ((y - area.top) / height) as usize)
    }

    /// The rows that fit in `area`, each with its place among all `count`. They scroll to keep the cursor in sight,
    /// and arrows show that there are more.
    pub fn rows(
        &mut self,
        ui: &mut Ui<'_>,
        count: usize,
        area: Rect,
        size: TextSize,
    ) -> impl Iterator<Item = (usize, MenuRow)> + use<> {
        let height = row_height(size);
        let shown = ((area.height() / height).max(1) as usize).min(count);
        self.first = self.first.min(self.cursor).max((self.cursor + 1).saturating_sub(shown)).min(count - shown);
        self.laid_out = Some((Rect { bottom: area.top + height * shown as i32, ..area }, height));
        let (first, cursor, arrows) = (self.first, self.cursor, Style(TextSize::Small, Ink::Yellow, Align::Centre));
        if first > 0 {
            ui.text(area.right, area.top + 2, arrows, "↑");
        }
        if first + shown < count {
            ui.text(area.right, area.top + height * shown as i32 - 9, arrows, "↓");
        }
        (first..first + shown).map(move |place| {
            let rect = Rect::new(area.left, area.top + height * (place - first) as i32, area.width(), height);
            (place, MenuRow { rect, size, chosen: place == cursor })
        })
    }

    /// Draws a menu of buttons.
    pub fn buttons<'a>(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        size: TextSize,
        labels: impl ExactSizeIterator<Item = &'a str>,
    ) {
        let rows = self.rows(ui, labels.len(), area, size);
        for (label, (_, row)) in labels.skip(self.first).zip(rows) {
            ui.menu_button(row, label);
        }
    }
}

/// In points.
pub fn row_height(size: TextSize) -> i32 {
    size.height() + 5
}
