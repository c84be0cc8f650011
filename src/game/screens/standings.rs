//! A cup between its races: the table of points, and the way on.

use std::sync::Arc;

use crate::game::cup::CupUnderWay;
use crate::game::destination::{Destination, Next, Start};
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::save_data::SaveData;
use crate::game::stored::{Standing, Stored};
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{ASIDE, Labelled, Menu, plain_row, row_height, rows_height};
use crate::game::widgets::ranking::{draw_driver, is_listed};
use crate::game::widgets::wording::Ordinal;
use crate::raster::Rect;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Align, Ink, Style, TableColumn, Ui};
use crate::sim::Seat;
use crate::world::{Cup, Library, Problem, Track};

#[derive(Clone, Copy)]
enum Item {
    Race,
    Bonus,
    Podium,
    Leave,
    GiveUp,
    /// Takes the row of `GiveUp` once that has been chosen.
    ReallyGiveUp,
}

impl Labelled for Item {
    fn label(&self) -> &'static str {
        match self {
            Self::Race => "NEXT RACE",
            Self::Bonus => "BONUS STAGE",
            Self::Podium => "PODIUM",
            Self::Leave => "SAVE AND LEAVE",
            Self::GiveUp => "GIVE UP",
            Self::ReallyGiveUp => "REALLY GIVE UP?",
        }
    }
}

pub struct Standings {
    under_way: Box<CupUnderWay>,
    table: Vec<Standing>,
    items: Vec<Item>,
    menu: Menu,
}

impl Standings {
    pub fn new(cup: Cup, stored: &Stored, library: &Library) -> Result<Self, Problem> {
        let campaign = stored.cup(&cup.id).campaign.unwrap_or_default();
        let table = campaign.standings();
        let under_way = Box::new(CupUnderWay::new(cup, campaign, &stored.settings, library)?);
        let items = if under_way.offers_bonus() {
            vec![Item::Race, Item::Bonus, Item::Leave, Item::GiveUp]
        } else if under_way.has_races_left() {
            vec![Item::Race, Item::Leave, Item::GiveUp]
        } else {
            vec![Item::Podium]
        };
        Ok(Self { under_way, table, items, menu: Menu::default() })
    }

    /// Or the last, if all have been raced.
    pub fn next_track(&self) -> Arc<Track> {
        self.under_way.race.setup().track.clone()
    }

    pub fn act(&mut self, gesture: Gesture, library: &Library, save_data: &mut SaveData, outbox: &mut Outbox) -> Next {
        let Some(item) = self.menu.choose(gesture, &self.items, Item::Leave, outbox) else { return Ok(None) };
        let cup_id = self.under_way.cup.id.clone();
        Ok(Some(match item {
            Item::Race => Start::CupRace(cup_id, self.under_way.race.setup().clone()).into(),
            Item::Bonus => Start::Bonus(cup_id, self.under_way.bonus_level(library)?).into(),
            Item::Podium => Destination::Podium(self.under_way.clone()),
            Item::Leave => Destination::Cups(Some(cup_id)),
            Item::GiveUp => {
                self.items[self.menu.cursor()] = Item::ReallyGiveUp;
                return Ok(None);
            }
            Item::ReallyGiveUp => {
                let mut progress = save_data.stored().cup(&cup_id);
                progress.campaign = None;
                save_data.save_progress(outbox, progress);
                Destination::Cups(Some(cup_id))
            }
        }))
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, seat: Seat) {
        let page = ui.page(ASIDE, [270, 300], &self.under_way.cup.name);
        let size = if page.height() < 240 { Small } else { Medium };
        let menu = Rect { top: page.bottom - rows_height(self.items.len(), size), ..page };
        self.draw_table(ui, Rect { bottom: menu.top - 20, ..page });
        if self.under_way.has_races_left() {
            self.draw_next_race(ui, Rect { top: menu.top - 13, ..page }, seat);
        }
        self.menu.draw_buttons(ui, menu, size, &self.items);
        hints.draw(ui, [Hint::MOVE, Hint::CHOOSE, Hint::BACK]);
    }

    fn draw_table(&self, ui: &mut Ui<'_>, area: Rect) {
        let rows = (area.height() / row_height(Small)).max(1) as usize;
        let players_rank = self.under_way.campaign.rank() as usize;
        let listed = (1..=self.table.len()).filter(|&rank| is_listed(rank, rows, players_rank));
        for (index, rank) in listed.enumerate() {
            let row = plain_row(area, index);
            let standing = self.table[rank - 1];
            draw_driver(ui, row, rank, &self.under_way.race.entrants()[standing.entrant], rank == players_rank);
            ui.table_cell(row, TableColumn::right(60, 40), Ink::Grey, format_args!("+{}", standing.gained));
            ui.table_cell(row, TableColumn::right(12, 40), Ink::White, standing.points);
        }
    }

    fn draw_next_race(&self, ui: &mut Ui<'_>, area: Rect, seat: Seat) {
        let CupUnderWay { cup, race, .. } = &*self.under_way;
        let round = self.under_way.races_done() + 1;
        let grid_slot = Ordinal(race.entrant(seat).rank);
        let line = format_args!("Race {round}/{}: {}, from {grid_slot}", cup.tracks.len(), race.track().name);
        let style = Style(Small, Ink::Yellow, Align::Centre);
        ui.fitted_text(area.left.midpoint(area.right), area.top, area.width(), style, line);
    }
}
