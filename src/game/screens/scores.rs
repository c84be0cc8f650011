//! The table of a trip's high scores at one level. After a run it marks that run, and offers another.

use crate::game::destination::Destination;
use crate::game::disk::DiskRequest;
use crate::game::in_play::InPlay;
use crate::game::input::{Action, Gesture};
use crate::game::outbox::Outbox;
use crate::game::stored::{HighScore, ScoreTable, Stored};
use crate::game::trip::{DrivenTrip, NO_INITIALS};
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{Labelled, Menu, plain_row, rows_height};
use crate::game::widgets::wording::{Ordinal, difficulty_name};
use crate::raster::Rect;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, MenuRow, TableColumn, Ui};

const RANK_COLUMN: TableColumn = TableColumn::left(6, 30);
const NAME_COLUMN: TableColumn = TableColumn::left(38, 34);
const POINTS_COLUMN: TableColumn = TableColumn::right(176, 54);
const ROUTE_COLUMN: TableColumn = TableColumn::left(134, 36);
const REACHED_COLUMN: TableColumn = TableColumn::left(174, 92);
const GOAL_COLUMN: TableColumn = TableColumn::right(5, 30);
/// The first three have the inks of medals.
const BEST_INKS: [Ink; 3] = [Ink::Gold, Ink::White, Ink::Bronze];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Again,
    SaveReplay,
    Leave,
    /// To the lobby that it was opened from.
    Back,
}

impl Labelled for Item {
    fn label(&self) -> &'static str {
        match self {
            Self::Again => "DRIVE AGAIN",
            Self::SaveReplay => "SAVE REPLAY",
            Self::Leave => "LEAVE",
            Self::Back => "BACK",
        }
    }
}

pub struct Scores {
    heading: String,
    scores: Vec<HighScore>,
    /// The index of the run that has just been driven.
    latest: Option<usize>,
    /// The trip's, as it is now.
    shape: String,
    menu: Menu,
    items: Vec<Item>,
}

impl Scores {
    /// Of the trip in play. That of a demo is at the level that the settings name.
    pub fn new(driven: &DrivenTrip, in_play: &InPlay, stored: &Stored) -> Self {
        let difficulty = if in_play.is_demo() { stored.settings.difficulty } else { driven.difficulty };
        let table = stored.score_table(&driven.trip.id, difficulty);
        Self {
            heading: format!("{}: {}", driven.trip.name, difficulty_name(difficulty)),
            scores: table.map(|table| table.scores.clone()).unwrap_or_default(),
            latest: driven.index_in_table(stored),
            shape: in_play.category().shape.clone(),
            menu: Menu::default(),
            items: if in_play.is_demo() { vec![Item::Back] } else { vec![Item::Again, Item::SaveReplay, Item::Leave] },
        }
    }

    pub fn follows_a_run(&self) -> bool {
        self.items.contains(&Item::Again)
    }

    pub fn act(&mut self, gesture: Gesture, in_play: &InPlay, outbox: &mut Outbox) -> Option<Destination> {
        // A key that works the menu does only that, whatever it is bound to.
        if gesture.nav().is_none() && gesture.action() == Some(Action::Restart) && !in_play.is_demo() {
            return Some(Destination::Restart);
        }
        let on_back = if in_play.is_demo() { Item::Back } else { Item::Leave };
        match self.menu.choose(gesture, &self.items, on_back, outbox)? {
            Item::Again => Some(Destination::Restart),
            Item::Leave => Some(Destination::Leave),
            Item::Back => Some(Destination::Back),
            Item::SaveReplay => {
                outbox.ask(DiskRequest::SaveReplay(Box::new(in_play.playthrough.clone())));
                self.items.retain(|&item| item != Item::SaveReplay);
                self.menu = Menu::default();
                None
            }
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>) {
        let size = if ui.height < 300 { Small } else { Medium };
        let table_height = rows_height(ScoreTable::PLACES + 2, Small);
        let menu_height = rows_height(self.items.len(), size);
        let page = ui.page(None, [312, 33 + table_height + menu_height], &self.heading);

        let heading = plain_row(page, 0);
        let names =
            [(NAME_COLUMN, "NAME"), (POINTS_COLUMN, "SCORE"), (ROUTE_COLUMN, "WAY"), (REACHED_COLUMN, "REACHED")];
        for (column, name) in names {
            ui.table_cell(heading, column, Ink::Yellow, name);
        }
        for index in 0..ScoreTable::PLACES {
            self.draw_row(ui, MenuRow { chosen: self.latest == Some(index), ..plain_row(page, index + 1) }, index);
        }
        if self.scores.iter().any(|score| score.shape != self.shape) {
            let note = "* before the trip was changed";
            ui.table_cell(plain_row(page, ScoreTable::PLACES + 1), TableColumn::left(6, 280), Ink::Grey, note);
        }

        let menu = Rect::new(page.left + 56, page.bottom - menu_height, page.width() - 112, menu_height);
        self.menu.draw_buttons(ui, menu, size, &self.items);
        if self.follows_a_run() {
            hints.draw(ui, [Hint::MOVE, Hint::CHOOSE, Hint::action(Action::Restart, "Drive again")]);
        } else {
            hints.draw(ui, [Hint::BACK]);
        }
    }

    fn draw_row(&self, ui: &mut Ui<'_>, row: MenuRow, index: usize) {
        ui.menu_bar(row);
        let ink = BEST_INKS.get(index).copied().unwrap_or(Ink::Grey);
        ui.table_cell(row, RANK_COLUMN, ink, Ordinal(index + 1));
        let Some(score) = self.scores.get(index) else {
            return ui.table_cell(row, NAME_COLUMN, Ink::Grey, NO_INITIALS);
        };
        let mark = if score.shape == self.shape { "" } else { "*" };
        ui.table_cell(row, NAME_COLUMN, ink, &score.initials);
        ui.table_cell(row, POINTS_COLUMN, ink, format_args!("{mark}{}", score.points));
        ui.table_cell(row, ROUTE_COLUMN, Ink::Grey, &score.route);
        ui.table_cell(row, REACHED_COLUMN, Ink::Grey, &score.reached);
        if score.finished {
            ui.table_cell(row, GOAL_COLUMN, Ink::Green, "GOAL");
        }
    }
}
