//! The finish banner. It slides in from the right with the times, and offers to play again.

use super::menu::{Choice, Cursor};
use super::{Context, Screen};
use crate::game::input::Action;
use crate::math::{Fixed, Ticks};
use crate::raster::Rect;
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::{Large, Medium, Small};
use crate::scene::ui::{Ink, Style, Ui};
use crate::sim::race::Race;

/// How long the banner takes to slide in. It takes no keys until then, as the player is still steering.
const SLIDE: Ticks = Ticks(72);
/// In points.
const WIDTH: i32 = 290;
/// The latest laps that are listed, in two columns when they are many.
const LISTED_LAPS: usize = 10;

#[derive(Clone, Copy)]
enum Item {
    Again,
    Leave,
}

const ITEMS: [Item; 2] = [Item::Again, Item::Leave];

#[derive(Default)]
pub struct Finish(Cursor);

/// From 0 at the finish to 1 when the banner is in place.
fn slid(race: &Race) -> Fixed {
    let since = race.player().progress.finish().map_or(Ticks(0), |finish| race.clock() - finish.ticks);
    since.seconds().progress(Fixed::ZERO, SLIDE.seconds())
}

impl Finish {
    pub fn act(&mut self, action: Action, context: &mut Context) -> Option<Screen> {
        if slid(context.session.run.race()) < Fixed::ONE && action != Action::Confirm {
            return None;
        }
        match self.0.act(action, &ITEMS, &mut context.cues)? {
            Choice::Chose(Item::Again) => Some(context.restart()),
            Choice::Chose(Item::Leave) | Choice::Back => Some(context.leave_race()),
            Choice::Changed(..) => None,
        }
    }

    pub fn draw(&self, ui: &mut Ui<'_>, race: &Race) {
        let progress = &race.player().progress;
        let listed = progress.laps().len().min(LISTED_LAPS);
        let rows = if listed > 3 { listed.div_ceil(2) } else { listed } as i32;
        let rest = Fixed::ONE - slid(race);
        let left = (ui.width - WIDTH) / 2 + (rest * rest * rest * (ui.width + WIDTH) / 2).round();
        let height = 146 + 10 * rows;
        let (middle, right, top) = (left + WIDTH / 2, left + WIDTH, (ui.height - height) / 2 - 8);

        ui.next_plane();
        ui.panel(Rect::new(left, top, WIDTH, height));
        ui.text(middle, top + 9, Style(Large, Ink::Gold, Centre), "FINISH");
        for x in [left + 10, right - 74] {
            ui.chequers(Rect::new(x, top + 11, 64, 16), 4);
        }
        for (y, name, time) in
            [(top + 41, "TOTAL", race.time()), (top + 61, "BEST LAP", progress.best_lap().unwrap_or_default())]
        {
            ui.text(left + 16, y, Style(Medium, Ink::Yellow, Left), name);
            ui.text(right - 16, y, Style(Medium, Ink::White, Right), format_args!("{time:#}"));
        }
        for (place, (number, lap)) in (0..).zip((1..).zip(progress.laps()).skip(progress.laps().len() - listed)) {
            let x = if listed > 3 { left + 26 + place / rows * 128 } else { middle - 55 };
            let (y, ink) = (
                top + 85 + place % rows * 10,
                if Some(lap.exact) == progress.best_lap() { Ink::Green } else { Ink::Grey },
            );
            ui.text(x, y, Style(Small, ink, Left), format_args!("LAP {number}"));
            ui.text(x + 110, y, Style(Small, ink, Right), format_args!("{:#}", lap.exact));
        }
        for (item, row) in self.0.rows(&ITEMS, Rect::new(middle - 98, top + height - 54, 196, 46), Medium) {
            ui.menu_button(row, ["PLAY AGAIN", "MAIN MENU"][item as usize]);
        }
        ui.key_hints(&[("↑↓", "Move"), ("Enter", "Choose"), ("R", "Play again")]);
    }
}
