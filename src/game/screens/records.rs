//! The table of records. One that was set on an earlier shape of its stage, or under earlier rules, is marked.

use std::collections::BTreeMap;

use crate::game::destination::{Destination, TitleItem};
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::stored::{Category, Record, Stored};
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{Choice, DIMMING, Menu, plain_row, rows_height};
use crate::game::widgets::wording::TimeOrDashes;
use crate::raster::Rect;
use crate::scene::race::medal_look;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Ink, MenuRow, Style, TableColumn, Ui};
use crate::sim::{rules_of_levels, rules_of_race};
use crate::world::{CarSpec, Kind, Library};

const TIME_COLUMN: TableColumn = TableColumn::right(74, 66);
const LAP_COLUMN: TableColumn = TableColumn::right(8, 66);
/// The page has room for this many, even when it is empty.
const LEAST_ROWS: usize = 3;

pub struct Records {
    records: Vec<ListedRecord>,
    menu: Menu,
}

struct ListedRecord {
    record: Record,
    /// The car's name and the laps, or the name of a level's game.
    terms: String,
    /// Why it can no longer be beaten.
    outdated: Option<&'static str>,
}

impl Records {
    pub fn new(stored: &Stored, library: &Library) -> Self {
        // A stage may have many records, and is loaded once for them all.
        let mut shapes = BTreeMap::new();
        let mut records = Vec::new();
        for record in &stored.records {
            let Category { kind, stage, .. } = &record.event;
            let shape_now = shapes.entry((kind.name(), stage)).or_insert_with(|| present_shape(&record.event, library));
            records.push(ListedRecord::new(record, shape_now.as_deref(), library));
        }
        records.sort_by_cached_key(|listed| listed.order(library));
        Self { records, menu: Menu::default() }
    }

    pub fn act(&mut self, gesture: Gesture, outbox: &mut Outbox) -> Option<Destination> {
        match self.menu.act(gesture, self.records.len(), outbox)? {
            Choice::Back | Choice::Chose => Some(Destination::Title(TitleItem::Records)),
            Choice::Moved | Choice::Clicked | Choice::Changed(_) => None,
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>) {
        ui.dim(DIMMING);
        let page = ui.page(None, [470, 64 + rows_height(self.records.len().max(LEAST_ROWS), Small)], "RECORDS");
        let heading = plain_row(page, 0);
        ui.table_cell(heading, TableColumn::left(8, name_width(heading)), Ink::Yellow, "STAGE");
        ui.table_cell(heading, TIME_COLUMN, Ink::Yellow, "TIME");
        ui.table_cell(heading, LAP_COLUMN, Ink::Yellow, "BEST LAP");

        let list = Rect { top: heading.rect.bottom, bottom: page.bottom - 16, ..page };
        for (index, row) in self.menu.rows(ui, self.records.len(), list, Small) {
            self.records[index].draw_row(ui, row);
        }
        let middle = page.left.midpoint(page.right);
        if let Some(chosen) = self.records.get(self.menu.cursor()) {
            chosen.draw_footnote(ui, middle, page.bottom - 10);
        } else {
            ui.text(middle, list.top + 14, Style(Small, Ink::White, Centre), "Drive a lap to set the first.");
        }
        hints.draw(ui, [Hint::up_down("Scroll"), Hint::BACK]);
    }
}

impl ListedRecord {
    fn new(record: &Record, shape_now: Option<&str>, library: &Library) -> Self {
        let category = &record.event;
        let car = library.car(&category.car).ok();
        let outdated = if shape_now.is_some_and(|shape| shape != category.shape) {
            Some("Set on an earlier shape of this stage")
        } else if car.as_ref().map_or_else(rules_of_levels, |car| rules_of_race(&[car], None)).to_string()
            != category.rules
        {
            Some("Set under earlier rules")
        } else {
            None
        };
        Self { record: record.clone(), terms: terms_of(category, car.as_ref()), outdated }
    }

    /// By game, then by stage as the menus have them, with the records that can still be beaten first.
    fn order(&self, library: &Library) -> impl Ord + use<> {
        let Category { kind, stage, car, laps, .. } = self.record.event.clone();
        let index_in_menus = library.ids(kind).iter().position(|id| *id == stage).unwrap_or(usize::MAX);
        (kind as u8, index_in_menus, stage, self.outdated, car, laps)
    }

    fn draw_row(&self, ui: &mut Ui<'_>, row: MenuRow) {
        let record = &self.record;
        let mark = if self.outdated.is_some() { "* " } else { "" };
        let ink = if self.outdated.is_some() { Ink::Grey } else { Ink::White };
        let medal = record.medal().filter(|_| self.outdated.is_none());
        let time_ink = medal.map_or(ink, |medal| medal_look(medal).1);
        let width = name_width(row);
        ui.menu_bar(row);
        ui.table_cell(row, TableColumn::left(8, width - 4), ink, format_args!("{mark}{}", record.event.name));
        ui.table_cell(row, TableColumn::left(8 + width, width - 6), Ink::Grey, &self.terms);
        ui.table_cell(row, TIME_COLUMN, time_ink, TimeOrDashes(record.best_time()));
        ui.table_cell(row, LAP_COLUMN, ink, TimeOrDashes(record.best_lap()));
    }

    /// Why it is marked, or else its medal.
    fn draw_footnote(&self, ui: &mut Ui<'_>, middle: i32, top: i32) {
        if let Some(why) = self.outdated {
            ui.text(middle, top, Style(Small, Ink::Grey, Centre), format_args!("* {why}"));
        } else if let Some(medal) = self.record.medal() {
            let (name, ink) = medal_look(medal);
            ui.text(middle, top, Style(Small, ink, Centre), format_args!("{name} MEDAL"));
        }
    }
}

/// The stage's name and the terms share what the two times leave of a row.
fn name_width(row: MenuRow) -> i32 {
    (row.rect.width() - 140) / 2
}

/// There is none if the stage has gone, or does not load.
fn present_shape(category: &Category, library: &Library) -> Option<String> {
    let stage = library.stage(category.kind, &category.stage).ok()?;
    Some(stage.shape().to_string())
}

fn terms_of(category: &Category, car: Option<&CarSpec>) -> String {
    if category.kind != Kind::Track {
        return category.kind.name().to_owned();
    }
    let car_name = car.map_or(&category.car, |car| &car.name);
    let plural = if category.laps == 1 { "" } else { "s" };
    format!("{car_name}, {} lap{plural}", category.laps)
}
