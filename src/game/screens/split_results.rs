//! How a race on a split screen went for every player, and the way on. A trip is won on points.

use std::cmp::Reverse;

use crate::game::destination::{Destination, Next, SplitStop};
use crate::game::disk::DiskRequest;
use crate::game::in_play::InPlay;
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::party::Party;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{DIMMING, Labelled, Menu, plain_row, rows_height};
use crate::game::widgets::ranking::{DRIVER_COLUMN, TIME_COLUMN, listed_with_players};
use crate::game::widgets::wording::TimeOrDashes;
use crate::math::{Fixed, Ticks};
use crate::raster::Rect;
use crate::scene::race::Panes;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Clock, Ink, MenuRow, TableColumn, Ui};
use crate::sim::Seat;
use crate::sim::race::{Entrant, EntrantId, Journey, Race};
use crate::world::Library;

/// For this long nothing works it, as a press may have been meant for the race.
const SAFE: Ticks = Ticks(60);
/// In points.
const PAGE_WIDTH: i32 = 330;
const ROOM_FOR_MEDIUM: i32 = 300;
const CAR_COLUMN: TableColumn = TableColumn::left(104, 58);
const LAP_COLUMN: TableColumn = TableColumn::right(76, 62);
const TRIP_CAR_COLUMN: TableColumn = TableColumn::left(90, 58);
const REACHED_COLUMN: TableColumn = TableColumn::right(66, 88);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Again,
    /// To a cup's standings.
    Onward,
    SaveReplay,
    Leave,
}

impl Labelled for Item {
    fn label(&self) -> &'static str {
        match self {
            Self::Again => "RACE AGAIN",
            Self::Onward => "CONTINUE",
            Self::SaveReplay => "SAVE REPLAY",
            Self::Leave => "ANOTHER STAGE",
        }
    }
}

pub struct SplitResults {
    /// As it stood when it was over.
    race: Box<Race>,
    /// From the winner down.
    order: Vec<EntrantId>,
    headline: String,
    items: Vec<Item>,
    menu: Menu,
    age: Ticks,
}

impl SplitResults {
    /// There is none until a race is over.
    pub fn new(party: &mut Party) -> Option<Self> {
        let race = party.result.take()?;
        let mut order: Vec<EntrantId> = race.standings().map(|entrant| entrant.id).collect();
        if let Some(journey) = race.journey() {
            order.sort_by_key(|&id| Reverse(points_of(journey, id)));
        }
        let items = match party.cup {
            Some(_) => vec![Item::Onward, Item::SaveReplay],
            None => vec![Item::Again, Item::SaveReplay, Item::Leave],
        };
        Some(Self { headline: headline(&race, &order), race, order, items, menu: Menu::default(), age: Ticks(0) })
    }

    pub fn tick(&mut self) {
        self.age = self.age + Ticks(1);
    }

    pub fn act(
        &mut self,
        gesture: Gesture,
        in_play: &InPlay,
        party: &mut Party,
        library: &Library,
        outbox: &mut Outbox,
    ) -> Next {
        if self.age < SAFE {
            return Ok(None);
        }
        let on_back = if party.cup.is_some() { Item::Onward } else { Item::Leave };
        let Some(item) = self.menu.choose(gesture, &self.items, on_back, outbox) else { return Ok(None) };
        Ok(match item {
            Item::Again => Some(Destination::Restart),
            Item::Leave => Some(Destination::Leave),
            Item::Onward => {
                if let Some(cup) = &mut party.cup {
                    // A cup whose next track is broken is left as it was, and the table still leads out of it.
                    outbox.loaded_or_notice(cup.count(&self.race, library));
                }
                Some(Destination::Split(SplitStop::Standings))
            }
            Item::SaveReplay => {
                outbox.ask(DiskRequest::SaveReplay(Box::new(in_play.playthrough.clone())));
                self.items.retain(|&item| item != Item::SaveReplay);
                self.menu.move_to(0);
                None
            }
        })
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, in_play: &InPlay) {
        if in_play.ending().is_none() {
            Panes::of(ui.frame_size(), self.race.setup().players.len()).draw_borders(ui);
            ui.dim(DIMMING);
        }
        let size = if ui.height < ROOM_FOR_MEDIUM { Small } else { Medium };
        let menu_height = rows_height(self.items.len(), size);
        let page =
            ui.page(None, [PAGE_WIDTH, 36 + rows_height(self.order.len() + 1, Small) + menu_height], &self.headline);
        let menu = Rect { top: page.bottom - menu_height, left: page.left + 50, right: page.right - 50, ..page };
        self.draw_table(ui, Rect { bottom: menu.top - 4, ..page });
        self.menu.draw_buttons(ui, menu, size, &self.items);
        hints.draw(ui, [Hint::MOVE, Hint::CHOOSE]);
    }

    fn draw_table(&self, ui: &mut Ui<'_>, area: Rect) {
        let race = &*self.race;
        let heading = plain_row(area, 0);
        let headings = match race.journey() {
            Some(_) => [(TRIP_CAR_COLUMN, "CAR"), (REACHED_COLUMN, "REACHED"), (TIME_COLUMN, "SCORE")],
            None => [(CAR_COLUMN, "CAR"), (LAP_COLUMN, "BEST LAP"), (TIME_COLUMN, "TIME")],
        };
        for (column, words) in [(DRIVER_COLUMN, "DRIVER")].into_iter().chain(headings) {
            ui.table_cell(heading, column, Ink::Yellow, words);
        }
        let body = Rect { top: heading.rect.bottom, ..area };
        listed_with_players(ui, body, race, self.order.iter().copied(), |ui, row, entrant| match race.journey() {
            Some(journey) => draw_traveller(ui, row, journey, entrant),
            None => draw_racer(ui, row, race, entrant),
        });
    }
}

fn points_of(journey: &Journey, id: EntrantId) -> u32 {
    journey.traveller(id).score.total()
}

fn headline(race: &Race, order: &[EntrantId]) -> String {
    let best_player = order.iter().find_map(|&id| race.setup().seat_of(id)).unwrap_or(Seat::FIRST);
    match race.journey() {
        _ if order[0] != best_player.into() => format!("{} BEST OF THE PLAYERS", best_player.name()),
        Some(journey) if points_of(journey, order[0]) == points_of(journey, order[1]) => "LEVEL ON POINTS".to_owned(),
        Some(_) => format!("{} WINS ON POINTS", best_player.name()),
        None => format!("{} WINS", best_player.name()),
    }
}

/// A rival that was still on the road has the gap that it had then.
fn draw_racer(ui: &mut Ui<'_>, row: MenuRow, race: &Race, entrant: &Entrant) {
    ui.table_cell(row, CAR_COLUMN, Ink::Grey, &entrant.vehicle.spec.name);
    ui.table_cell(row, LAP_COLUMN, Ink::Grey, TimeOrDashes(entrant.progress.best_lap()));
    let gap = race.gap(race.standings().next().unwrap_or(entrant), entrant).max(Fixed::ZERO);
    match entrant.progress.finish() {
        Some(finish) if entrant.rank == 1 => {
            ui.table_cell(row, TIME_COLUMN, Ink::White, format_args!("{:#}", Clock(finish.exact)));
        }
        Some(_) => ui.table_cell(row, TIME_COLUMN, Ink::White, format_args!("+{gap:.3}")),
        None if race.setup().seat_of(entrant.id).is_some() => ui.table_cell(row, TIME_COLUMN, Ink::Red, "time up"),
        None => ui.table_cell(row, TIME_COLUMN, Ink::Grey, format_args!("about +{gap:.0}")),
    }
}

fn draw_traveller(ui: &mut Ui<'_>, row: MenuRow, journey: &Journey, entrant: &Entrant) {
    let traveller = journey.traveller(entrant.id);
    ui.table_cell(row, TRIP_CAR_COLUMN, Ink::Grey, &entrant.vehicle.spec.name);
    match journey.route().legs.get(traveller.legs.len()) {
        Some(leg) => ui.table_cell(row, REACHED_COLUMN, Ink::Grey, &leg.track.name),
        None => ui.table_cell(row, REACHED_COLUMN, Ink::Gold, "THE GOAL"),
    }
    ui.table_cell(row, TIME_COLUMN, Ink::White, traveller.score.total());
}
