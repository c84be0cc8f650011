//! The list of cups, with the best that has been done in each.

use std::fmt::Display;

use crate::audio::Cue;
use crate::game::career::prizes::Prize;
use crate::game::content::Content;
use crate::game::destination::{Destination, Outing, TitleItem};
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::save_data::SaveData;
use crate::game::stored::CupProgress;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{ASIDE, Choice, Menu, rows_height};
use crate::game::widgets::wording::{Ordinal, difficulty_name};
use crate::raster::Rect;
use crate::scene::ui::Align::{Centre, Left};
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, LINE_HEIGHT, MenuRow, Style, TableColumn, Ui};
use crate::sim::race::Difficulty;
use crate::world::{Cup, Kind, Library};

/// How many are in sight at once.
const CUPS_SHOWN: usize = 5;
const TRACKS_SHOWN: usize = 4;

pub struct Cups {
    cups: Vec<ListedCup>,
    menu: Menu,
}

struct ListedCup {
    cup: Cup,
    progress: CupProgress,
    /// What it waits for. One that is under way is open.
    lock: Option<&'static Prize>,
    /// Of the tracks that are shown.
    track_names: Vec<String>,
}

impl Cups {
    /// With the cursor on the cup with this id, or else on one that is under way.
    pub fn new(id: Option<&str>, save_data: &SaveData, content: &mut Content, outbox: &mut Outbox) -> Self {
        let library = &content.library;
        let loaded = library.ids(Kind::Cup).into_iter().filter_map(|id| outbox.loaded_or_notice(library.cup(id)));
        let cups: Vec<ListedCup> = loaded.map(|cup| ListedCup::new(cup, save_data, library)).collect();
        content.note_loading();
        let cursor = match id {
            Some(id) => cups.iter().position(|listed| listed.cup.id == id),
            None => cups.iter().position(ListedCup::is_under_way),
        };
        Self { cups, menu: Menu::at(cursor.unwrap_or(0)) }
    }

    pub fn act(&mut self, gesture: Gesture, save_data: &mut SaveData, outbox: &mut Outbox) -> Option<Destination> {
        match self.menu.act(gesture, self.cups.len(), outbox)? {
            Choice::Back => Some(Destination::Title(TitleItem::Cups)),
            Choice::Chose | Choice::Clicked => self.cups.get(self.menu.cursor())?.way_in(outbox),
            Choice::Changed(step) => {
                save_data.step_difficulty(outbox, step);
                None
            }
            Choice::Moved => None,
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, difficulty: Difficulty) {
        let list_height = rows_height(self.cups.len().min(CUPS_SHOWN), Medium);
        let page = ui.page(ASIDE, [292, list_height + 116], "CUPS");
        let level = format_args!("<  {}  >", difficulty_name(difficulty));
        ui.text(page.left.midpoint(page.right), page.top, Style(Small, Ink::Yellow, Centre), level);

        let list = Rect::new(page.left, page.top + 13, page.width(), list_height);
        for (index, row) in self.menu.rows(ui, self.cups.len(), list, Medium) {
            self.cups[index].draw_row(ui, row, difficulty);
        }
        if let Some(chosen) = self.cups.get(self.menu.cursor()) {
            chosen.draw_races(ui, Rect { top: list.bottom + 7, ..page });
        }
        hints.draw(ui, [Hint::MOVE, Hint::left_right("Level"), Hint::CHOOSE, Hint::BACK]);
    }
}

impl ListedCup {
    fn new(cup: Cup, save_data: &SaveData, library: &Library) -> Self {
        let name_of = |id: &String| library.track(id).map_or_else(|_| id.clone(), |track| track.name);
        let track_names = cup.tracks.iter().take(TRACKS_SHOWN).map(name_of).collect();
        let progress = save_data.stored().cup(&cup.id);
        let lock = save_data.unlocks().lock_on_file(Kind::Cup, &cup.id, library);
        Self { lock: lock.filter(|_| progress.campaign.is_none()), progress, track_names, cup }
    }

    fn is_under_way(&self) -> bool {
        self.progress.campaign.is_some()
    }

    fn way_in(&self, outbox: &mut Outbox) -> Option<Destination> {
        if self.lock.is_some() {
            outbox.play(Cue::Locked);
            return None;
        }
        let cup = self.cup.clone();
        Some(if self.is_under_way() { Destination::Standings(cup) } else { Destination::Garage(Outing::Cup(cup)) })
    }

    /// Its name, and the best rank that the player has ended it in at this level.
    fn draw_row(&self, ui: &mut Ui<'_>, row: MenuRow, difficulty: Difficulty) {
        ui.menu_bar(row);
        ui.table_cell(row, TableColumn::left(10, 200), Ink::Grey, &self.cup.name);
        if let Some(prize) = self.lock {
            return ui.table_cell(row, TableColumn::right(12, 80), Ink::Grey, format_args!("🔒 {}★", prize.stars));
        }
        let Some(&best) = self.progress.best.get(&difficulty) else { return };
        let ink = match best {
            1 => Ink::Gold,
            2 => Ink::White,
            3 => Ink::Bronze,
            _ => Ink::Grey,
        };
        ui.table_cell(row, TableColumn::right(12, 60), ink, Ordinal(best as usize));
    }

    /// Its tracks, with the player's rank on those that have been raced.
    fn draw_races(&self, ui: &mut Ui<'_>, area: Rect) {
        let campaign = self.progress.campaign.as_ref();
        for (race, name) in self.track_names.iter().enumerate() {
            let y = area.top + LINE_HEIGHT * race as i32;
            ui.fitted_text(
                area.left + 40,
                y,
                160,
                Style(Small, Ink::White, Left),
                format_args!("{}  {name}", race + 1),
            );
            if let Some(rank) = campaign.and_then(|campaign| campaign.rank_in_race(race)) {
                ui.text(area.right - 66, y, Style(Small, Ink::Green, Left), Ordinal(rank as usize));
            }
        }
        let mut foot = |ink: Ink, line: &dyn Display| {
            let style = Style(Small, ink, Centre);
            ui.fitted_text(area.left.midpoint(area.right), area.bottom - 12, area.width(), style, line);
        };
        match (campaign, self.lock) {
            (Some(campaign), _) => {
                let level = difficulty_name(campaign.difficulty);
                let raced = format_args!("{} of {} raced", campaign.results.len(), self.cup.tracks.len());
                foot(Ink::Green, &format_args!("On {level}: {raced}. Retries: {}", campaign.retries_left()));
            }
            (None, Some(prize)) => foot(Ink::Yellow, &format_args!("It opens at {} stars.", prize.stars)),
            (None, None) => foot(Ink::Grey, &"Three retries. The top three earn stars."),
        }
    }
}
