//! What all menus do alike: a cursor that wraps round and follows the mouse, and the sounds of moving.

use crate::audio::Cue;
use crate::game::input::{Gesture, Nav};
use crate::game::outbox::Outbox;
use crate::math::{Fixed, fx};
use crate::raster::Rect;
use crate::scene::ui::{MenuRow, ScrollList, TextSize, Ui, cycle};

/// How far a stage that stands still is dimmed behind a menu.
pub const DIMMING: Fixed = fx!(0.35);
/// A page that leaves the demo in sight stands this many points from the left.
pub const ASIDE: Option<i32> = Some(12);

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
    list: ScrollList,
}

impl Menu {
    pub fn at(cursor: usize) -> Self {
        Self { list: ScrollList::at(cursor) }
    }

    pub fn cursor(&self) -> usize {
        self.list.cursor
    }

    pub fn move_to(&mut self, cursor: usize) {
        self.list.cursor = cursor;
    }

    /// For a menu of `count` rows.
    pub fn act(&mut self, gesture: Gesture, count: usize, outbox: &mut Outbox) -> Option<Choice> {
        let before = self.cursor();
        let choice = self.follow(gesture, count)?;
        outbox.play(match choice {
            Choice::Moved if self.cursor() == before => return None,
            Choice::Moved | Choice::Changed(_) => Cue::MenuMove,
            Choice::Chose | Choice::Clicked => Cue::MenuChoose,
            Choice::Back => Cue::MenuBack,
        });
        Some(choice)
    }

    /// Moves the cursor as a gesture asks.
    fn follow(&mut self, gesture: Gesture, count: usize) -> Option<Choice> {
        match gesture {
            Gesture::Press(press) => match press.nav? {
                Nav::Up => self.list.move_round(-1, count),
                Nav::Down => self.list.move_round(1, count),
                Nav::Left => return Some(Choice::Changed(-1)),
                Nav::Right => return Some(Choice::Changed(1)),
                Nav::Confirm => return Some(Choice::Chose),
                Nav::Back => return Some(Choice::Back),
            },
            Gesture::Click(at) => {
                self.list.cursor = self.list.row_at(at, count)?;
                return Some(Choice::Clicked);
            }
            Gesture::Point(at) => self.list.cursor = self.list.row_at(at, count)?,
            Gesture::Wheel(notches) => self.list.move_within(-notches, count),
            Gesture::Typed(_) => return None,
        }
        Some(Choice::Moved)
    }

    /// For a menu of buttons: the one that was chosen, or `on_back`.
    pub fn choose<Item: Copy>(
        &mut self,
        gesture: Gesture,
        items: &[Item],
        on_back: Item,
        outbox: &mut Outbox,
    ) -> Option<Item> {
        match self.act(gesture, items.len(), outbox)? {
            Choice::Chose | Choice::Clicked => items.get(self.cursor()).copied(),
            Choice::Back => Some(on_back),
            Choice::Moved | Choice::Changed(_) => None,
        }
    }

    /// The rows that fit in `area`, each with its index among all `count`. Arrows show that there are more.
    pub fn rows(
        &mut self,
        ui: &mut Ui<'_>,
        count: usize,
        area: Rect,
        size: TextSize,
    ) -> impl Iterator<Item = (usize, MenuRow)> + use<> {
        self.rows_of_height(ui, count, area, size, row_height(size))
    }

    /// The same, with rows that are `height` points apart.
    pub fn rows_of_height(
        &mut self,
        ui: &mut Ui<'_>,
        count: usize,
        area: Rect,
        size: TextSize,
        height: i32,
    ) -> impl Iterator<Item = (usize, MenuRow)> + use<> {
        self.list.fit(area, height, count);
        self.list.draw_arrows(ui, count);
        self.list.rows(count, size)
    }

    pub fn draw_buttons(&mut self, ui: &mut Ui<'_>, area: Rect, size: TextSize, items: &[impl Labelled]) {
        for (index, row) in self.rows(ui, items.len(), area, size) {
            ui.menu_button(row, items[index].label());
        }
    }
}

/// What can be a button of a menu.
pub trait Labelled {
    fn label(&self) -> &'static str;
}

/// In points.
pub fn row_height(size: TextSize) -> i32 {
    size.height() + 5
}

/// The height of `count` rows, in points.
pub fn rows_height(count: usize, size: TextSize) -> i32 {
    row_height(size) * count as i32
}

/// A row of small text that is no part of a menu, at the top of `area` or so many rows below it.
pub fn plain_row(area: Rect, index: usize) -> MenuRow {
    let top = area.top + rows_height(index, TextSize::Small);
    let rect = Rect::new(area.left, top, area.width(), row_height(TextSize::Small));
    MenuRow { rect, size: TextSize::Small, chosen: false }
}

/// The option that is `step` on from `current`, or the first if `current` is not among them.
pub fn step_through<T: Copy + PartialEq>(options: &[T], current: T, step: i32) -> T {
    match options.iter().position(|option| *option == current) {
        Some(index) => options[cycle(index, step, options.len())],
        None => options[0],
    }
}
