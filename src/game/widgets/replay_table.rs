//! Saved replays as a table: the stage, the car, the place, the time and the date.

use std::fmt;

use super::wording::{Counted, Ordinal};
use crate::game::disk::ListedReplay;
use crate::raster::Rect;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Clock, Ink, LINE_HEIGHT, MenuRow, Style, TableColumn, Ui};
use crate::sim::ReplayLabel;
use crate::world::Kind;

const DATE_COLUMN: TableColumn = TableColumn::right(5, 72);
const TIME_COLUMN: TableColumn = TableColumn::right(79, 58);
const PLACE_COLUMN: TableColumn = TableColumn::right(135, 38);
/// The points that those take, with the margins. The stage and the car share the rest.
const FIGURES_WIDTH: i32 = 174;

/// Those of the stage and of the car.
fn name_columns(row: MenuRow) -> [TableColumn; 2] {
    let room = row.rect.width() - FIGURES_WIDTH;
    let for_the_stage = room * 2 / 3;
    [TableColumn::left(6, for_the_stage - 4), TableColumn::left(6 + for_the_stage, room - for_the_stage - 2)]
}

pub fn draw_heading(ui: &mut Ui<'_>, row: MenuRow) {
    let [stage, car] = name_columns(row);
    let columns = [stage, car, PLACE_COLUMN, TIME_COLUMN, DATE_COLUMN];
    for (column, name) in columns.into_iter().zip(["STAGE", "CAR", "PLACE", "TIME", "DATE"]) {
        ui.table_cell(row, column, Ink::Yellow, name);
    }
}

pub fn draw_row(ui: &mut Ui<'_>, row: MenuRow, replay: &ListedReplay) {
    let [stage_column, car_column] = name_columns(row);
    ui.menu_bar(row);
    if let Some(date) = replay.date {
        ui.table_cell(row, DATE_COLUMN, Ink::Grey, date);
    }
    let Ok(label) = &replay.label else {
        ui.table_cell(row, stage_column, Ink::Grey, replay.path.file_stem().unwrap_or_default().display());
        return ui.table_cell(row, TIME_COLUMN, Ink::Red, "unread");
    };
    ui.table_cell(row, stage_column, Ink::White, &label.stage);
    ui.table_cell(row, car_column, Ink::Grey, label.car.as_deref().unwrap_or("Ball"));
    match label.rank {
        _ if !label.finished => ui.table_cell(row, PLACE_COLUMN, Ink::Grey, "DNF"),
        Some(rank) => ui.table_cell(row, PLACE_COLUMN, if rank == 1 { Ink::Gold } else { Ink::White }, Ordinal(rank)),
        None => ui.table_cell(row, PLACE_COLUMN, Ink::Grey, "-"),
    }
    ui.table_cell(row, TIME_COLUMN, Ink::White, format_args!("{:#}", Clock(label.time)));
}

/// Two lines: what more is known of it and the name of its file, or else why it cannot be read.
pub fn draw_footnote(ui: &mut Ui<'_>, area: Rect, replay: &ListedReplay) {
    let mut line = |number: i32, ink: Ink, words: &dyn fmt::Display| {
        let y = area.top + number * LINE_HEIGHT;
        ui.fitted_text(area.left.midpoint(area.right), y, area.width(), Style(Small, ink, Centre), words);
    };
    match &replay.label {
        Ok(label) => line(0, Ink::White, &Terms(label)),
        Err(_) => line(0, Ink::White, &"It cannot be read. Choose WATCH to see why."),
    }
    line(1, Ink::Grey, &replay.path.file_name().unwrap_or_default().display());
}

/// What was played, and how it ended.
struct Terms<'a>(&'a ReplayLabel);

impl fmt::Display for Terms<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(label) = self;
        let laps = Counted(label.laps, "lap");
        match label.kind {
            Kind::Roll => f.write_str("Roll")?,
            Kind::LineBall => f.write_str("Draw")?,
            Kind::Trip => f.write_str("Road trip")?,
            _ if label.rank.is_none() => write!(f, "Time trial, {laps}")?,
            _ => write!(f, "Race, {laps}, {}", Counted(label.rivals, "rival"))?,
        }
        if let Some(ink) = label.ink {
            write!(f, ", {ink} ink")?;
        }
        if label.players > 1 {
            write!(f, ", {} players", label.players)?;
        }
        if let (Some(rank), false) = (label.rank, label.finished) {
            write!(f, ", stopped in {}", Ordinal(rank))?;
        }
        f.write_str(if label.is_rewound { ", rewound" } else { "" })
    }
}
