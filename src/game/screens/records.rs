//! The table of records. One that was set under earlier rules, or on an earlier shape of its stage, is marked.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::game::destination::{Destination, TitleItem};
use crate::game::in_play::InPlay;
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::stored::{Category, Field, Record, Stored};
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{Choice, DIMMING, Menu, plain_row, rows_height};
use crate::game::widgets::wording::{Counted, TimeOrDashes, difficulty_name};
use crate::raster::Rect;
use crate::scene::race::medal_look;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Ink, LINE_HEIGHT, MenuRow, Style, TableColumn, Ui};
use crate::sim::{rules_in_traffic, rules_of_levels, rules_of_race};
use crate::world::{CarSpec, Kind, Library, Stage};

const TIME_COLUMN: TableColumn = TableColumn::right(74, 66);
const LAP_COLUMN: TableColumn = TableColumn::right(8, 66);
/// The page has room for this many, even when it is empty.
const LEAST_ROWS: usize = 3;
/// Of the column that says whether it was a race or a time trial, in points.
const MODE_WIDTH: i32 = 34;

pub struct Records {
    records: Vec<ListedRecord>,
    menu: Menu,
}

struct ListedRecord {
    record: Record,
    /// A race, a time trial, or the name of a level's game.
    mode: &'static str,
    /// The car's name and the laps, on a track.
    terms: String,
    /// The same and more, for the foot of the page.
    in_full: String,
    /// Why it can no longer be beaten.
    outdated: Option<&'static str>,
    /// If so, it has no laps to speak of.
    is_of_an_open_road: bool,
}

/// What a record is held against, to see whether it still stands. What has gone, or does not load, is `None`.
#[derive(Clone, Copy)]
struct Present<'a> {
    stage: Option<&'a Stage>,
    car: Option<&'a CarSpec>,
    rivals_cars: &'a [Arc<CarSpec>],
}

impl Records {
    pub fn new(demo: &InPlay, stored: &Stored, library: &Library) -> Self {
        let rivals_cars = &demo.race().expect("a demo is a race").setup().rivals_cars;
        // A stage may have many records, and is loaded once for them all.
        let mut stages = BTreeMap::new();
        let mut records = Vec::new();
        for record in &stored.records {
            let Category { kind, stage: id, car, .. } = &record.event;
            let stage = stages.entry((kind.name(), id)).or_insert_with(|| library.stage(*kind, id).ok());
            let car = library.car(car).ok();
            records.push(ListedRecord::new(record, Present { stage: stage.as_ref(), car: car.as_ref(), rivals_cars }));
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

    fn has_ink(&self) -> bool {
        self.records.iter().any(|listed| listed.ink().is_some())
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>) {
        ui.dim(DIMMING);
        let page = ui.page(None, [470, 75 + rows_height(self.records.len().max(LEAST_ROWS), Small)], "RECORDS");
        let heading = plain_row(page, 0);
        ui.table_cell(heading, TableColumn::left(8, 60), Ink::Yellow, "STAGE");
        ui.table_cell(heading, TIME_COLUMN, Ink::Yellow, "TIME");
        ui.table_cell(heading, LAP_COLUMN, Ink::Yellow, if self.has_ink() { "LAP OR INK" } else { "BEST LAP" });

        let list = Rect { top: heading.rect.bottom, bottom: page.bottom - 27, ..page };
        for (index, row) in self.menu.rows(ui, self.records.len(), list, Small) {
            self.records[index].draw_row(ui, row);
        }
        if let Some(chosen) = self.records.get(self.menu.cursor()) {
            chosen.draw_footnote(ui, Rect { top: page.bottom - 21, ..page });
        } else {
            let middle = page.left.midpoint(page.right);
            ui.text(middle, list.top + 14, Style(Small, Ink::White, Centre), "Drive a lap to set the first.");
        }
        hints.draw(ui, [Hint::up_down("Scroll"), Hint::BACK]);
    }
}

impl ListedRecord {
    fn new(record: &Record, present: Present<'_>) -> Self {
        let category = &record.event;
        let outdated = present.why_outdated(category);
        let is_of_an_open_road =
            matches!(present.stage, Some(Stage::Track(track)) if track.is_open()) && category.laps == 1;
        let terms = terms_of(category, present.car, is_of_an_open_road);
        let (mode, in_full) = match category.field {
            _ if category.kind == Kind::LineBall => (category.kind.name(), ink_against_par(record, present.stage)),
            _ if category.kind != Kind::Track => (category.kind.name(), category.name.clone()),
            Some(field) => ("race", format!("{}: {terms}", race_against(field))),
            None if record.is_of_a_race() => ("race", format!("Race: {terms}")),
            None if record.run.is_none() && outdated.is_some() => ("lap", format!("A lap alone: {terms}")),
            None => ("trial", format!("Time trial: {terms}")),
        };
        Self { record: record.clone(), mode, terms, in_full, outdated, is_of_an_open_road }
    }

    /// In Draw it decides the record, and the time only breaks a tie.
    fn ink(&self) -> Option<u32> {
        self.record.run.as_ref().filter(|_| self.record.event.kind == Kind::LineBall).map(|best| best.ink)
    }

    /// By game, then by stage as the menus have them, with the records that can still be beaten first.
    fn order(&self, library: &Library) -> impl Ord + use<> {
        let Category { kind, stage, car, laps, field, traffic, .. } = self.record.event.clone();
        let index_in_menus = library.ids(kind).iter().position(|id| *id == stage).unwrap_or(usize::MAX);
        (kind as u8, index_in_menus, stage, self.outdated, field, traffic, car, laps)
    }

    /// The stage's name, the mode and the terms share what the two times leave. A narrow row has no terms.
    fn draw_row(&self, ui: &mut Ui<'_>, row: MenuRow) {
        const TIMES_WIDTH: i32 = 140;
        const NAME_WIDTH: i32 = 116;
        let record = &self.record;
        let mark = if self.outdated.is_some() { "* " } else { "" };
        let ink = if self.outdated.is_some() { Ink::Grey } else { Ink::White };
        let medal = record.medal().filter(|_| self.outdated.is_none());
        let time_ink = medal.map_or(ink, |medal| medal_look(medal).1);
        let terms_inset = 8 + NAME_WIDTH + MODE_WIDTH;
        let terms_width = row.rect.width() - TIMES_WIDTH - terms_inset;
        ui.menu_bar(row);
        ui.table_cell(row, TableColumn::left(8, NAME_WIDTH - 4), ink, format_args!("{mark}{}", record.event.name));
        ui.table_cell(row, TableColumn::left(8 + NAME_WIDTH, MODE_WIDTH), ink, self.mode);
        if terms_width > MODE_WIDTH {
            ui.table_cell(row, TableColumn::left(terms_inset, terms_width), Ink::Grey, &self.terms);
        }
        ui.table_cell(row, TIME_COLUMN, time_ink, TimeOrDashes(record.best_time()));
        if let Some(pixels) = self.ink() {
            ui.table_cell(row, LAP_COLUMN, ink, format_args!("{pixels} ink"));
        } else if !self.is_of_an_open_road {
            ui.table_cell(row, LAP_COLUMN, ink, TimeOrDashes(record.best_lap()));
        }
    }

    /// What it is the record of, and then why it is marked, or else its medal.
    fn draw_footnote(&self, ui: &mut Ui<'_>, area: Rect) {
        let middle = area.left.midpoint(area.right);
        ui.fitted_text(middle, area.top, area.width(), Style(Small, Ink::White, Centre), &self.in_full);
        let below = area.top + LINE_HEIGHT;
        if let Some(why) = self.outdated {
            ui.text(middle, below, Style(Small, Ink::Grey, Centre), format_args!("* {why}"));
        } else if let Some(medal) = self.record.medal() {
            let (name, ink) = medal_look(medal);
            ui.text(middle, below, Style(Small, ink, Centre), format_args!("{name} MEDAL"));
        }
    }
}

impl Present<'_> {
    fn why_outdated(self, category: &Category) -> Option<&'static str> {
        let has_its_shape = self.stage.is_none_or(|stage| stage.shape().to_string() == category.shape);
        let has_its_plan = matches!(self.stage, Some(Stage::Track(track)) if category.has_plan_of(track));
        match self.has_rules_of(category) {
            true if has_its_shape => None,
            true => Some("Set on an earlier shape of this stage"),
            false if has_its_shape || has_its_plan => Some("Set under earlier rules"),
            false => Some("Set under earlier rules, before the stage changed"),
        }
    }

    fn has_rules_of(self, category: &Category) -> bool {
        let rules = match (category.kind, self.car) {
            (Kind::Track, Some(car)) => rules_of_race(&[car], category.field.map(|_| self.rivals_cars)),
            (Kind::Track, None) => return false,
            _ => rules_of_levels(),
        };
        let rules = if category.traffic.is_some() { rules_in_traffic(rules) } else { rules };
        rules.to_string() == category.rules
    }
}

fn terms_of(category: &Category, car: Option<&CarSpec>, is_of_an_open_road: bool) -> String {
    if category.kind != Kind::Track {
        return String::new();
    }
    let car_name = car.map_or(&category.car, |car| &car.name);
    let traffic = category.traffic.map(|count| format!(", traffic {count}")).unwrap_or_default();
    if is_of_an_open_road {
        return format!("{car_name}, one way{traffic}");
    }
    format!("{car_name}, {}{traffic}", Counted(category.laps, "lap"))
}

fn ink_against_par(record: &Record, stage: Option<&Stage>) -> String {
    let name = &record.event.name;
    let par = if let Some(Stage::LineBall(level)) = stage { level.par } else { None };
    match (&record.run, par) {
        (Some(best), Some(par)) => format!("{name}: {} ink, par {par}", best.ink),
        (Some(best), None) => format!("{name}: {} ink", best.ink),
        (None, _) => name.clone(),
    }
}

fn race_against(field: Field) -> String {
    format!("Race, {} on {}", Counted(field.rivals, "rival"), difficulty_name(field.difficulty))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::stored::StoredFile;
    use crate::world::Source;
    use crate::world::track::samples;

    fn released(text: &str) -> Record {
        Record::parse(&Source::new("", text.as_bytes()).unwrap()).unwrap()
    }

    #[test]
    fn a_released_record_of_a_track_is_under_earlier_rules_and_of_another_shape_only_if_the_road_has_moved() {
        let mut record = released(include_str!("../../../tests/formats/1/records/race.toml"));
        let track = samples::circle(100.0, 14.0);
        record.event.shape = track.plan().to_string();
        let car = Library::default().car("comet").unwrap();
        let listed_on = |track| {
            let stage = Stage::Track(Arc::new(track));
            ListedRecord::new(&record, Present { stage: Some(&stage), car: Some(&car), rivals_cars: &[] })
        };
        let unmoved = listed_on(track);
        assert_eq!(unmoved.outdated, Some("Set under earlier rules"));
        assert_eq!(unmoved.in_full, "Time trial: Comet, 1 lap");
        let moved = listed_on(samples::circle(101.0, 14.0));
        assert_eq!(moved.outdated, Some("Set under earlier rules, before the stage changed"));
    }

    #[test]
    fn a_released_record_of_a_level_still_stands() {
        let record = released(include_str!("../../../tests/formats/1/records/draw.toml"));
        let level = Library::default().stage(Kind::LineBall, "draw-1").unwrap();
        let present = Present { stage: Some(&level), car: None, rivals_cars: &[] };
        assert_eq!(present.why_outdated(&record.event), None);
        assert!(record.event.is_same(&Category::new(&level, None)));
    }

    #[test]
    fn a_record_of_draw_shows_its_ink_beside_the_par() {
        let mut record = released(include_str!("../../../tests/formats/1/records/draw.toml"));
        record.run.as_mut().unwrap().ink = 321;
        let level = Library::default().stage(Kind::LineBall, "draw-1").unwrap();
        let listed = ListedRecord::new(&record, Present { stage: Some(&level), car: None, rivals_cars: &[] });
        assert_eq!(listed.ink(), Some(321));
        assert!(listed.in_full.contains("321 ink, par "), "{}", listed.in_full);
    }
}
