//! A split screen's cup between its races: the table of points, with every player in it, and the way on.

use crate::audio::Cue;
use crate::game::destination::{Destination, SplitStop, Start};
use crate::game::input::{Gesture, Nav};
use crate::game::outbox::Outbox;
use crate::game::split_cup::SplitCup;
use crate::game::stored::Standing;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{ASIDE, Labelled, Menu, rows_height};
use crate::game::widgets::ranking::listed_with_players;
use crate::raster::Rect;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, Style, TableColumn, Ui};
use crate::sim::race::EntrantId;

#[derive(Clone, Copy)]
enum Item {
    Race,
    Podium,
    GiveUp,
}

impl Labelled for Item {
    fn label(&self) -> &'static str {
        match self {
            Self::Race => "NEXT RACE",
            Self::Podium => "PODIUM",
            Self::GiveUp => "GIVE UP THE CUP",
        }
    }
}

pub struct SplitStandings {
    table: Vec<Standing>,
    items: &'static [Item],
    menu: Menu,
}

impl SplitStandings {
    pub fn new(cup: &SplitCup) -> Self {
        let items: &[Item] = if cup.has_races_left() { &[Item::Race, Item::GiveUp] } else { &[Item::Podium] };
        Self { table: cup.standings(), items, menu: Menu::default() }
    }

    /// To go back takes two presses, so that no one slip ends everybody's cup.
    pub fn act(&mut self, gesture: Gesture, cup: &SplitCup, outbox: &mut Outbox) -> Option<Destination> {
        let last = self.items.len() - 1;
        if gesture.nav() == Some(Nav::Back) && self.menu.cursor() != last {
            self.menu.move_to(last);
            outbox.play(Cue::MenuMove);
            return None;
        }
        Some(match self.menu.choose(gesture, self.items, self.items[last], outbox)? {
            Item::Race => Start::Race(cup.race.setup().clone()).into(),
            Item::Podium => Destination::Split(SplitStop::Podium),
            Item::GiveUp => Destination::Split(SplitStop::Lobby),
        })
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, cup: &SplitCup) {
        const CAPTION_HEIGHT: i32 = 17;
        let menu_height = rows_height(self.items.len(), Medium);
        let height = 32 + rows_height(self.table.len(), Small) + CAPTION_HEIGHT + menu_height;
        let page = ui.page(ASIDE, [270, height], &cup.cup.name);
        let menu = Rect { top: page.bottom - menu_height, ..page };
        let table = Rect { bottom: menu.top - CAPTION_HEIGHT, ..page };
        let order = self.table.iter().map(|standing| EntrantId(standing.entrant));
        listed_with_players(ui, table, &cup.race, order, |ui, row, entrant| {
            let Some(standing) = self.table.iter().find(|standing| standing.entrant == entrant.id.0) else { return };
            ui.table_cell(row, TableColumn::left(110, 60), Ink::Grey, &entrant.vehicle.spec.name);
            if cup.races_done() > 0 {
                ui.table_cell(row, TableColumn::right(50, 30), Ink::Grey, format_args!("+{}", standing.gained));
            }
            ui.table_cell(row, TableColumn::right(12, 34), Ink::White, standing.points);
        });

        let middle = page.left.midpoint(page.right);
        let style = Style(Small, Ink::Yellow, Centre);
        if cup.has_races_left() {
            let round = cup.races_done() + 1;
            let line = format_args!("Race {round}/{}: {}", cup.cup.tracks.len(), cup.race.track().name);
            ui.fitted_text(middle, table.bottom + 5, page.width(), style, line);
        } else {
            ui.text(middle, table.bottom + 5, style, "Final standings");
        }
        self.menu.draw_buttons(ui, menu, Medium, self.items);
        hints.draw(ui, [Hint::MOVE, Hint::CHOOSE]);
    }
}
