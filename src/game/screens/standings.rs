//! A cup between its races: the table of points, and the way on. Before the first, it introduces the nemesis.

use crate::game::cup::CupUnderWay;
use crate::game::destination::{Destination, Next, Start};
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::save_data::SaveData;
use crate::game::stored::{Standing, Stored};
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{ASIDE, Labelled, Menu, plain_row, row_height, rows_height};
use crate::game::widgets::ranking::{STYLE_COLUMN, draw_driver, is_listed, swatch_paint};
use crate::game::widgets::wording::{Ordinal, retry_label};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, LINE_HEIGHT, Style, TableColumn, Ui};
use crate::sim::Seat;
use crate::sim::race::{Entrant, Race};
use crate::world::{Cup, Library, Problem};

#[derive(Clone, Copy)]
enum Item {
    Race,
    /// A race that was begun and left, with so many retries left.
    Retry(u32),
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
            Self::Retry(left) => retry_label(*left),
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
    rivalry: String,
    items: Vec<Item>,
    menu: Menu,
}

impl Standings {
    pub fn new(cup: Cup, stored: &Stored, library: &Library) -> Result<Self, Problem> {
        let campaign = stored.cup(&cup.id).campaign.unwrap_or_default();
        let table = campaign.standings();
        let under_way = Box::new(CupUnderWay::new(cup, campaign, &stored.settings, library)?);
        let campaign = &under_way.campaign;
        let race = if campaign.is_race_begun { Item::Retry(campaign.retries_left()) } else { Item::Race };
        let items = if under_way.offers_bonus() {
            vec![race, Item::Bonus, Item::Leave, Item::GiveUp]
        } else if under_way.has_races_left() {
            vec![race, Item::Leave, Item::GiveUp]
        } else {
            vec![Item::Podium]
        };
        Ok(Self { rivalry: under_way.rivalry(), under_way, table, items, menu: Menu::default() })
    }

    /// Or the last, if all have been raced.
    pub fn next_race(&self) -> &Race {
        &self.under_way.race
    }

    pub fn act(&mut self, gesture: Gesture, library: &Library, save_data: &mut SaveData, outbox: &mut Outbox) -> Next {
        let Some(item) = self.menu.choose(gesture, &self.items, Item::Leave, outbox) else { return Ok(None) };
        let cup_id = self.under_way.cup.id.clone();
        Ok(Some(match item {
            Item::Race | Item::Retry(_) => Start::CupRace(cup_id, self.under_way.race.setup().clone()).into(),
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
        let has_begun = self.under_way.races_done() > 0;
        let page = ui.page(ASIDE, [270, if has_begun { 300 } else { 184 }], &self.under_way.cup.name);
        let size = if has_begun && page.height() < 240 { Small } else { Medium };
        let menu = Rect { top: page.bottom - rows_height(self.items.len(), size), ..page };
        if has_begun {
            self.draw_table(ui, Rect { bottom: menu.top - 28, ..page });
            let style = Style(Small, Ink::White, Centre);
            ui.fitted_text(page.left.midpoint(page.right), menu.top - 25, page.width(), style, &self.rivalry);
        } else {
            draw_introduction(ui, page, self.under_way.nemesis());
        }
        if self.under_way.has_races_left() {
            self.draw_next_race(ui, Rect { top: menu.top - 13, ..page }, seat);
        }
        self.menu.draw_buttons(ui, menu, size, &self.items);
        hints.draw(ui, [Hint::MOVE, Hint::CHOOSE, Hint::BACK]);
    }

    fn draw_table(&self, ui: &mut Ui<'_>, area: Rect) {
        let rows = (area.height() / row_height(Small)).max(1) as usize;
        let players_rank = self.under_way.campaign.rank() as usize;
        let nemesis = self.under_way.nemesis().id.0;
        let nemesis_rank = 1 + self.table.iter().take_while(|standing| standing.entrant != nemesis).count();
        let listed = (1..=self.table.len()).filter(|&rank| is_listed(rank, rows, &[players_rank, nemesis_rank]));
        for (index, rank) in listed.enumerate() {
            let row = plain_row(area, index);
            let standing = self.table[rank - 1];
            let entrant = &self.under_way.race.entrants()[standing.entrant];
            draw_driver(ui, row, rank, entrant, rank == players_rank);
            if rank != players_rank {
                ui.table_cell(row, STYLE_COLUMN, Ink::Grey, entrant.profile.temperament.name);
            }
            ui.table_cell(row, TableColumn::right(60, 40), Ink::Grey, format_args!("+{}", standing.gained));
            ui.table_cell(row, TableColumn::right(12, 40), Ink::White, standing.points);
        }
    }

    fn draw_next_race(&self, ui: &mut Ui<'_>, area: Rect, seat: Seat) {
        let CupUnderWay { cup, race, .. } = &*self.under_way;
        let round = self.under_way.races_done() + 1;
        let grid_slot = Ordinal(race.entrant(seat).rank);
        let line = format_args!("Race {round}/{}: {}, from {grid_slot}", cup.tracks.len(), race.track().name);
        let style = Style(Small, Ink::Yellow, Centre);
        ui.fitted_text(area.left.midpoint(area.right), area.top, area.width(), style, line);
    }
}

/// The nemesis's name between two swatches of their paint, and what to expect of them.
fn draw_introduction(ui: &mut Ui<'_>, area: Rect, nemesis: &Entrant) {
    const SWATCH_WIDTH: i32 = 22;
    let middle = area.left.midpoint(area.right);
    let profile = &nemesis.profile;
    let title_top = area.top + 6;
    let title_width = ui.text(middle, title_top, Style(Small, Ink::Red, Centre), "YOUR NEMESIS");
    ui.skull(middle + title_width / 2 + 4, title_top, Paint::Solid(Rgb::WHITE));

    let name_top = area.top + 21;
    let name_width = ui.text(middle, name_top, Style(Medium, Ink::White, Centre), profile.name);
    for side in [-1, 1] {
        let left = middle + side * (name_width / 2 + SWATCH_WIDTH) - SWATCH_WIDTH / 2 - 2;
        ui.slab(Rect::new(left, name_top, SWATCH_WIDTH, Medium.height()), 4, swatch_paint(&profile.tones));
    }

    let style = Style(Small, Ink::Grey, Centre);
    let top = name_top + 24;
    let driver = format_args!("A {} driver, in the {}.", profile.temperament.name, nemesis.vehicle.spec.name);
    ui.fitted_text(middle, top, area.width(), style, driver);
    ui.text(middle, top + LINE_HEIGHT, style, "Always on form, and never makes way.");
}
