//! The list of Roll or Draw levels, with the best result on each.

use crate::game::destination::{Destination, Start, TitleItem};
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::par::is_within_par;
use crate::game::stored::{BestResult, Category, Stored};
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{Choice, DIMMING, Menu, rows_height};
use crate::raster::Rect;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Clock, Ink, MenuRow, Style, TableColumn, TextBox, Ui};
use crate::scene::{line_ball, roll};
use crate::world::{Kind, Library, Stage};

const MOST_ROWS: usize = 12;

pub struct Levels {
    kind: Kind,
    levels: Vec<ListedLevel>,
    menu: Menu,
}

struct ListedLevel {
    level: Stage,
    best: Option<BestResult>,
}

impl Levels {
    /// With the cursor on the level with this id, or else on the first that has not been won.
    pub fn new(kind: Kind, id: Option<&str>, stored: &Stored, library: &Library, outbox: &mut Outbox) -> Self {
        let loaded = library.ids(kind).into_iter().filter_map(|id| outbox.loaded_or_notice(library.stage(kind, id)));
        let levels: Vec<ListedLevel> = loaded.map(|level| ListedLevel::new(level, stored)).collect();
        let cursor = match id {
            Some(id) => levels.iter().position(|listed| listed.level.id() == id),
            None => levels.iter().position(|listed| listed.best.is_none()),
        };
        Self { kind, levels, menu: Menu::at(cursor.unwrap_or(0)) }
    }

    pub fn act(&mut self, gesture: Gesture, outbox: &mut Outbox) -> Option<Destination> {
        match self.menu.act(gesture, self.levels.len(), outbox)? {
            Choice::Back if self.kind == Kind::Roll => Some(Destination::Title(TitleItem::Roll)),
            Choice::Back => Some(Destination::Title(TitleItem::LineBall)),
            Choice::Chose | Choice::Clicked => {
                let chosen = self.levels.get(self.menu.cursor())?;
                Some(Start::Level(chosen.level.clone()).into())
            }
            Choice::Moved | Choice::Changed(_) => None,
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>) {
        ui.dim(DIMMING);
        let heading = if self.kind == Kind::Roll { "ROLL" } else { "DRAW" };
        let page = ui.page(None, [440, 46 + rows_height(MOST_ROWS, Small)], heading);
        let list = Rect { right: page.left + page.width() * 11 / 20, bottom: page.bottom - 13, ..page };

        let won = self.levels.iter().filter(|listed| listed.best.is_some()).count();
        let tally = format_args!("{won} of {} won", self.levels.len());
        ui.text(list.left.midpoint(list.right), page.bottom - 9, Style(Small, Ink::Grey, Centre), tally);
        for (index, row) in self.menu.rows(ui, self.levels.len(), list, Small) {
            self.levels[index].draw_row(ui, row, index + 1);
        }
        if let Some(chosen) = self.levels.get(self.menu.cursor()) {
            draw_card(ui, Rect { left: list.right + 10, right: page.right - 2, ..page }, &chosen.level);
        }
        hints.draw(ui, [Hint::MOVE, Hint::CHOOSE, Hint::BACK]);
    }
}

impl ListedLevel {
    fn new(level: Stage, stored: &Stored) -> Self {
        let record = stored.record(&Category::new(&level, None));
        Self { best: record.and_then(|record| record.run.clone()), level }
    }

    fn draw_row(&self, ui: &mut Ui<'_>, row: MenuRow, number: usize) {
        let width = row.rect.width();
        ui.menu_bar(row);
        ui.table_cell(row, TableColumn::right(width - 20, 20), Ink::Yellow, number);
        ui.table_cell(row, TableColumn::left(26, width - 88), Ink::White, self.level.name());

        let Some(best) = &self.best else { return };
        let column = TableColumn::right(8, 56);
        let ink = if is_within_par(&self.level, best.time(), best.ink) { Ink::Gold } else { Ink::Green };
        match self.level {
            Stage::Roll(_) => ui.table_cell(row, column, ink, Clock(best.time())),
            _ => ui.table_cell(row, column, ink, format_args!("{} ink", best.ink)),
        }
    }
}

/// A picture of the level, a few words about it, and its par.
fn draw_card(ui: &mut Ui<'_>, card: Rect, level: &Stage) {
    let width = card.width();
    let middle = card.left + width / 2;
    let picture = Rect::new(card.left, card.top, width, width * 9 / 16);
    let par_style = Style(Small, Ink::Yellow, Centre);
    let par_top = card.bottom - 9;
    let about = match level {
        Stage::Roll(level) => {
            roll::thumbnail(ui, picture, level);
            if let Some(time) = level.par {
                ui.text(middle, par_top, par_style, format_args!("PAR {}", Clock(time.into())));
            }
            &level.about
        }
        Stage::LineBall(level) => {
            line_ball::thumbnail(ui, picture, level);
            if let Some(ink) = level.par {
                ui.text(middle, par_top, par_style, format_args!("PAR {ink} ink"));
            }
            &level.about
        }
        Stage::Track(_) | Stage::Trip(_) => return,
    };
    let text_box = TextBox { x: middle, top: picture.bottom + 7, width, most_lines: 4 };
    ui.wrapped_text(text_box, Style(Small, Ink::Grey, Centre), about);
}
