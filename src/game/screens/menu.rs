//! What all menus do alike: a cursor that wraps round, the sounds of moving it, and rows down the middle.

use crate::audio::Cue;
use crate::game::input::Action;
use crate::raster::Rect;
use crate::scene::ui::{MenuRow, TextSize};

/// What the player did to the item under the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice<Item> {
    Chose(Item),
    /// −1 for left and 1 for right.
    Changed(Item, i32),
    Back,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor(usize);

/// The place `step` places on from `place` among `count`, wrapping round both ways.
pub fn cycle(place: usize, step: i32, count: usize) -> usize {
    (place as i32 + step).rem_euclid(count as i32) as usize
}

impl Cursor {
    pub fn act<Item: Copy>(&mut self, action: Action, items: &[Item], cues: &mut Vec<Cue>) -> Option<Choice<Item>> {
        let (cue, choice) = match action {
            Action::Up | Action::Down => {
                self.0 = cycle(self.0, if action == Action::Up { -1 } else { 1 }, items.len());
                (Cue::MenuMove, None)
            }
            Action::Left => (Cue::MenuMove, Some(Choice::Changed(items[self.0], -1))),
            Action::Right => (Cue::MenuMove, Some(Choice::Changed(items[self.0], 1))),
            Action::Confirm => (Cue::MenuChoose, Some(Choice::Chose(items[self.0]))),
            Action::Back => (Cue::MenuBack, Some(Choice::Back)),
            Action::Recover | Action::Restart | Action::Pause => return None,
        };
        cues.push(cue);
        choice
    }

    /// Each item with its row, sharing out `area` from the top down.
    pub fn rows<Item: Copy>(self, items: &[Item], area: Rect, size: TextSize) -> impl Iterator<Item = (Item, MenuRow)> {
        let height = area.height() / items.len() as i32;
        items.iter().enumerate().map(move |(place, &item)| {
            let rect = Rect::new(area.left, area.top + height * place as i32, area.width(), height);
            (item, MenuRow { rect, size, chosen: place == self.0 })
        })
    }
}
