//! The results of a race as a table. It fills in as the rivals come home.

use crate::game::destination::Destination;
use crate::game::in_play::InPlay;
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{Choice, Menu, plain_row, rows_height};
use crate::game::widgets::ranking::{DRIVER_COLUMN, STYLE_COLUMN, TIME_COLUMN, draw_result};
use crate::game::widgets::wording::TimeOrDashes;
use crate::raster::Rect;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Ink, TableColumn, Ui};

const CAR_COLUMN: TableColumn = TableColumn::left(182, 74);
const LAP_COLUMN: TableColumn = TableColumn::right(76, 66);
/// A page of no more than this many points leaves out the drivers' cars.
const NARROW_PAGE: i32 = 380;

pub struct Results {
    menu: Menu,
}

impl Results {
    /// With the cursor on the player.
    pub fn new(in_play: &InPlay) -> Self {
        Self { menu: Menu::at(in_play.outcome().rank - 1) }
    }

    pub fn act(&mut self, gesture: Gesture, in_play: &InPlay, outbox: &mut Outbox) -> Option<Destination> {
        let count = in_play.race().map_or(0, |race| race.entrants().len());
        match self.menu.act(gesture, count, outbox)? {
            Choice::Chose | Choice::Clicked | Choice::Back => Some(Destination::Back),
            Choice::Moved | Choice::Changed(_) => None,
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, in_play: &InPlay) {
        let Some(race) = in_play.race() else { return };
        let count = race.entrants().len();
        let page = ui.page(None, [430, 33 + rows_height(count + 1, Small)], &race.track().name);
        let shows_cars = page.width() > NARROW_PAGE;

        let heading = plain_row(page, 0);
        ui.table_cell(heading, DRIVER_COLUMN, Ink::Yellow, "DRIVER");
        ui.table_cell(heading, TIME_COLUMN, Ink::Yellow, "TIME");
        ui.table_cell(heading, STYLE_COLUMN, Ink::Yellow, "STYLE");
        ui.table_cell(heading, LAP_COLUMN, Ink::Yellow, "BEST LAP");
        if shows_cars {
            ui.table_cell(heading, CAR_COLUMN, Ink::Yellow, "CAR");
        }

        let players_rank = race.entrant(in_play.seat()).rank;
        for (index, row) in self.menu.rows(ui, count, Rect { top: heading.rect.bottom, ..page }, Small) {
            let Some(entrant) = race.standings().nth(index) else { continue };
            draw_result(ui, row, race, entrant, in_play.seat());
            ui.table_cell(row, LAP_COLUMN, Ink::Grey, TimeOrDashes(entrant.progress.best_lap()));
            if shows_cars {
                ui.table_cell(row, CAR_COLUMN, Ink::Grey, &entrant.vehicle.spec.name);
            }
            if entrant.rank != players_rank {
                ui.table_cell(row, STYLE_COLUMN, Ink::Grey, entrant.profile.temperament.name);
            }
        }
        hints.draw(ui, [Hint::up_down("Scroll"), Hint::BACK]);
    }
}
