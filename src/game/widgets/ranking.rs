//! The rows of a table of drivers, as the finish banner, the results and a cup's standings show them.

use super::menu::{plain_row, row_height};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::{Clock, Ink, MenuRow, TableColumn, TextSize, Ui};
use crate::sim::Seat;
use crate::sim::race::{Entrant, EntrantId, Race, Setup};
use crate::world::Colour;

/// In points.
const DRIVER_INSET: i32 = 38;
pub const DRIVER_COLUMN: TableColumn = TableColumn::left(DRIVER_INSET, 70);
pub const STYLE_COLUMN: TableColumn = TableColumn::left(114, 56);
pub const TIME_COLUMN: TableColumn = TableColumn::right(8, 66);

/// Whether a table with room for `rows` shows a rank. The `kept` ranks always show, and the leaders fill the rest.
pub fn is_listed(rank: usize, rows: usize, kept: &[usize]) -> bool {
    let kept_below = kept.iter().filter(|&&other| other > rank).count();
    kept.contains(&rank) || rank + kept_below <= rows
}

/// A car's paint as a swatch: from its light tone down to its dark one.
pub fn swatch_paint(tones: &[Colour; 6]) -> Paint {
    let [_, _, dark, _, light, _] = *tones;
    Paint::Gradient(light.into(), dark.into())
}

/// A driver's rank, paint and name, at the left of a row. A nemesis has a skull, as on the HUD.
pub fn draw_driver(ui: &mut Ui<'_>, row: MenuRow, rank: usize, entrant: &Entrant, is_player: bool) {
    ui.menu_bar(row);
    ui.slab(Rect::new(row.rect.left + 24, row.text_top(), 9, 7), 2, swatch_paint(&entrant.profile.tones));
    ui.table_cell(row, TableColumn::right(row.rect.width() - 20, 20), Ink::Yellow, rank);
    let name = entrant.profile.name;
    let ink = match is_player {
        true => Ink::Green,
        false if entrant.profile.is_nemesis => Ink::Red,
        false => Ink::White,
    };
    ui.table_cell(row, DRIVER_COLUMN, ink, name);
    if entrant.profile.is_nemesis {
        let left = row.rect.left + DRIVER_INSET + ui.text_width(row.size, name) + 3;
        ui.skull(left, row.text_top(), Paint::Solid(Rgb::WHITE));
    }
}

/// A driver, with the winner's time or their gap to it.
pub fn draw_result(ui: &mut Ui<'_>, row: MenuRow, race: &Race, entrant: &Entrant, seat: Seat) {
    draw_driver(ui, row, entrant.rank, entrant, entrant.rank == race.entrant(seat).rank);
    let winner = race.standings().next().unwrap_or(entrant);
    match entrant.progress.finish() {
        Some(finish) if entrant.rank == 1 => {
            ui.table_cell(row, TIME_COLUMN, Ink::White, format_args!("{:#}", Clock(finish.exact)));
        }
        Some(_) => ui.table_cell(row, TIME_COLUMN, Ink::White, format_args!("+{:.3}", race.gap(winner, entrant))),
        None => ui.table_cell(row, TIME_COLUMN, Ink::Grey, "racing"),
    }
}

/// The leaders, and the player wherever they are, in a panel.
pub fn draw_leaders(ui: &mut Ui<'_>, panel: Rect, race: &Race, seat: Seat) {
    ui.panel(panel);
    let inside = Rect { left: panel.left + 4, top: panel.top + 4, right: panel.right - 4, ..panel };
    let rows = ((panel.height() - 6) / row_height(TextSize::Small)) as usize;
    let players_rank = race.entrant(seat).rank;
    let listed = race.standings().filter(|entrant| is_listed(entrant.rank, rows, &[players_rank]));
    for (index, entrant) in listed.enumerate() {
        let row = MenuRow { chosen: entrant.rank == players_rank, ..plain_row(inside, index) };
        draw_result(ui, row, race, entrant, seat);
    }
}

/// A table in `area` of entrants in an `order`: every player, and as many of the leaders as there is room for. `cells`
/// fills the rest of each row.
pub fn listed_with_players(
    ui: &mut Ui<'_>,
    area: Rect,
    race: &Race,
    order: impl Iterator<Item = EntrantId> + Clone,
    mut cells: impl FnMut(&mut Ui<'_>, MenuRow, &Entrant),
) {
    let rows = (area.height() / row_height(TextSize::Small)).max(0) as usize;
    let ranked = (1..).zip(order);
    let mut players_ranks = [0; Setup::MOST_PLAYERS];
    for (rank, id) in ranked.clone() {
        if let Some(seat) = race.setup().seat_of(id) {
            players_ranks[seat.0] = rank;
        }
    }
    for (index, (rank, id)) in ranked.filter(|&(rank, _)| is_listed(rank, rows, &players_ranks)).enumerate() {
        let row = plain_row(area, index);
        draw_driver(ui, row, rank, race.entrant(id), race.setup().seat_of(id).is_some());
        cells(ui, row, race.entrant(id));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_table_keeps_rows_for_the_player_and_the_nemesis() {
        let listed = |kept: [usize; 2]| (1..=20).filter(|&rank| is_listed(rank, 5, &kept)).collect::<Vec<_>>();
        assert_eq!(listed([2, 1]), [1, 2, 3, 4, 5]);
        assert_eq!(listed([18, 4]), [1, 2, 3, 4, 18]);
        assert_eq!(listed([18, 5]), [1, 2, 3, 5, 18]);
    }
}
