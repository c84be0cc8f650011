//! The list of cups, with the best that has been done in each.

use super::garage::{Destination, Garage};
use super::hints::{self, Hint};
use super::lobby::{DIFFICULTIES, difficulty_name};
use super::menu::{Choice, Menu, row_height, step_through};
use super::results::Ordinal;
use super::standings::Standings;
use super::title::{self, Title};
use super::{Gesture, Next, go};
use crate::game::context::Context;
use crate::game::stored::CupProgress;
use crate::raster::Rect;
use crate::scene::ui::Align::{Centre, Left};
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, LINE_HEIGHT, Style, Ui};
use crate::world::{Cup, Kind};

/// How many cups, and how many of a cup's tracks, are in sight at once.
const SHOWN: [usize; 2] = [5, 4];

struct Entry {
    cup: Cup,
    progress: CupProgress,
    /// Of the tracks that are shown.
    names: Vec<String>,
}

pub struct Cups {
    entries: Vec<Entry>,
    menu: Menu,
}

impl Cups {
    /// With the cursor on the cup with this id, or else on one that is under way.
    pub fn open(id: Option<&str>, context: &mut Context) -> Next {
        context.stop_playing()?;
        let Context { library, notices, stored, .. } = context;
        let entry = |id: &str| {
            let cup = library.cup(id).inspect_err(|problem| notices.post(problem)).ok()?;
            let name = |id: &String| library.track(id).map_or_else(|_| id.clone(), |track| track.name);
            Some(Entry { progress: stored.cup(id), names: cup.tracks.iter().take(SHOWN[1]).map(name).collect(), cup })
        };
        let entries: Vec<Entry> = library.ids(Kind::Cup).into_iter().filter_map(entry).collect();
        let cursor =
            entries.iter().position(|entry| id.map_or(entry.progress.campaign.is_some(), |id| entry.cup.id == id));
        context.just_loaded = true;
        go(Self { entries, menu: Menu::at(cursor.unwrap_or(0)) })
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let choice = self.menu.act(gesture, self.entries.len(), &mut context.cues);
        match (choice, self.entries.get(self.menu.cursor)) {
            (Some(Choice::Back), _) => Title::back_from(title::Item::Cups, context),
            (Some(Choice::Chose | Choice::Clicked), Some(entry)) => match entry.progress.campaign {
                Some(_) => Standings::open(entry.cup.clone(), context),
                None => Garage::open(Destination::Cup(entry.cup.clone()), context),
            },
            (Some(Choice::Changed(step)), _) => {
                context.change(|settings| settings.difficulty = step_through(&DIFFICULTIES, settings.difficulty, step));
                Ok(None)
            }
            _ => Ok(None),
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        let (difficulty, rows) =
            (context.settings().difficulty, row_height(Medium) * self.entries.len().min(SHOWN[0]) as i32);
        let page = ui.page(Some(12), [292, rows + 116], "CUPS");
        let middle = page.left.midpoint(page.right);
        ui.text(
            middle,
            page.top,
            Style(Small, Ink::Yellow, Centre),
            format_args!("<  {}  >", difficulty_name(difficulty)),
        );
        let list = Rect::new(page.left, page.top + 13, page.width(), rows);
        for (place, row) in self.menu.rows(ui, self.entries.len(), list, Medium) {
            let Entry { cup, progress, .. } = &self.entries[place];
            ui.menu_bar(row);
            ui.table_cells(row, &[(10, 200, Ink::Grey, &cup.name)]);
            if let Some(&best) = progress.best.get(&difficulty) {
                let ink = [Ink::Gold, Ink::White, Ink::Bronze].get((best as usize).wrapping_sub(1)).copied();
                ui.table_cells(row, &[(-12, 60, ink.unwrap_or(Ink::Grey), &Ordinal(best as usize))]);
            }
        }

        if let Some(Entry { cup, progress, names }) = self.entries.get(self.menu.cursor) {
            let results = progress.campaign.as_ref().map_or(&[][..], |campaign| &campaign.results);
            for (race, name) in names.iter().enumerate() {
                let y = list.bottom + 7 + LINE_HEIGHT * race as i32;
                ui.fitted_text(
                    page.left + 40,
                    y,
                    160,
                    Style(Small, Ink::White, Left),
                    format_args!("{}  {name}", race + 1),
                );
                if let Some(&place) = results.get(race).and_then(|positions| positions.first()) {
                    ui.text(page.right - 66, y, Style(Small, Ink::Green, Left), Ordinal(place as usize));
                }
            }
            if let Some(campaign) = &progress.campaign {
                let (level, races) = (difficulty_name(campaign.difficulty), cup.tracks.len());
                let line = format_args!("Under way on {level}: {} of {races} raced", results.len());
                ui.text(middle, page.bottom - 12, Style(Small, Ink::Green, Centre), line);
            }
        }
        hints::draw(
            ui,
            context,
            [(Hint::UpDown, "Move"), (Hint::LeftRight, "Level"), (Hint::Confirm, "Choose"), (Hint::Back, "Back")],
        );
    }
}
