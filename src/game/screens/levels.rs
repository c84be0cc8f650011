//! The list of Roll or Draw levels, with the best result on each.

use super::hints;
use super::menu::{Choice, Menu, row_height};
use super::title::{self, Title};
use super::{Gesture, Next, Screen, go};
use crate::game::context::Context;
use crate::game::session::Purpose;
use crate::game::stored::{BestRun, Event};
use crate::math::{Millis, fx};
use crate::raster::Rect;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Align, Ink, Style, Ui};
use crate::scene::{line_ball, roll};
use crate::world::{Kind, Stage};

/// How many rows are in sight at most.
const SHOWN: i32 = 12;

pub struct Levels {
    kind: Kind,
    levels: Vec<(Stage, Option<BestRun>)>,
    menu: Menu,
}

/// A result as a percentage of the level's par, if it has one: of its time in Roll, and of its ink in Draw.
pub fn percent_of_par(level: &Stage, time: Millis, ink: u32) -> Option<u64> {
    let (result, par) = match level {
        Stage::Track(_) => return None,
        Stage::Roll(level) => (time.0, Millis::from(level.par?).0),
        Stage::LineBall(level) => (ink, level.par?),
    };
    Some((u64::from(result) * 100).div_ceil(par.max(1).into()))
}

/// The id of the level that follows the one in play.
pub fn next_level(context: &Context) -> Option<String> {
    let event = &context.session.event;
    let ids = context.library.ids(event.kind);
    let next = ids.into_iter().skip_while(|id| *id != event.stage).nth(1);
    next.filter(|_| event.kind != Kind::Track).map(str::to_owned)
}

impl Levels {
    /// With the cursor on the level with this id, or else on the first that has not been won.
    pub fn open(kind: Kind, id: Option<&str>, context: &mut Context) -> Next {
        context.stop_playing()?;
        let Context { library, notices, stored, .. } = context;
        let load = |id| library.stage(kind, id).inspect_err(|problem| notices.post(problem)).ok();
        let with_best =
            |level: Stage| (stored.record(&Event::new(&level, None)).and_then(|record| record.run.clone()), level);
        let levels: Vec<_> =
            library.ids(kind).into_iter().filter_map(load).map(with_best).map(|(best, level)| (level, best)).collect();
        let cursor = levels.iter().position(|(level, best)| id.map_or(best.is_none(), |id| level.id() == id));
        go(Self { kind, levels, menu: Menu::at(cursor.unwrap_or(0)) })
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let choice = self.menu.act(gesture, self.levels.len(), &mut context.cues);
        match (choice, self.levels.get(self.menu.cursor)) {
            (Some(Choice::Back), _) => Title::back_from(
                if self.kind == Kind::Roll { title::Item::Roll } else { title::Item::LineBall },
                context,
            ),
            (Some(Choice::Chose | Choice::Clicked), Some((level, _))) => {
                context.start_stage(level, Purpose::Single)?;
                Ok(Some(Screen::playing()))
            }
            _ => Ok(None),
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        ui.dim(fx!(0.35));
        let (won, count) = (self.levels.iter().filter(|(_, best)| best.is_some()).count(), self.levels.len());
        let heading = if self.kind == Kind::Roll { "ROLL" } else { "DRAW" };
        let page = ui.page(None, [440, 46 + row_height(Small) * SHOWN], heading);
        let list = Rect { right: page.left + page.width() * 11 / 20, bottom: page.bottom - 13, ..page };
        let (left, centred) = (list.right + 10, Style(Small, Ink::Grey, Align::Centre));
        ui.text(list.left.midpoint(list.right), page.bottom - 9, centred, format_args!("{won} of {count} won"));
        for (place, row) in self.menu.rows(ui, count, list, Small) {
            let (level, best) = &self.levels[place];
            ui.menu_bar(row);
            ui.table_cells(
                row,
                &[
                    (20 - list.width(), 20, Ink::Yellow, &(place + 1)),
                    (26, list.width() - 88, Ink::White, &level.name()),
                ],
            );
            let Some(best) = best else { continue };
            let is_par = percent_of_par(level, best.time(), best.ink).is_some_and(|percent| percent <= 100);
            let ink = if is_par { Ink::Gold } else { Ink::Green };
            match self.kind {
                Kind::Roll => ui.table_cells(row, &[(-8, 56, ink, &best.time())]),
                _ => ui.table_cells(row, &[(-8, 56, ink, &format_args!("{} ink", best.ink))]),
            }
        }

        let width = page.right - 2 - left;
        let (picture, middle) = (Rect::new(left, page.top, width, width * 9 / 16), left + width / 2);
        let (par, y) = (Style(Small, Ink::Yellow, Align::Centre), page.bottom - 9);
        let about = match self.levels.get(self.menu.cursor) {
            Some((Stage::Roll(level), _)) => {
                roll::thumbnail(ui, picture, level);
                level.par.map(|time| ui.text(middle, y, par, format_args!("PAR {}", Millis::from(time))));
                &level.about
            }
            Some((Stage::LineBall(level), _)) => {
                line_ball::thumbnail(ui, picture, level);
                level.par.map(|ink| ui.text(middle, y, par, format_args!("PAR {ink} ink")));
                &level.about
            }
            _ => "",
        };
        ui.paragraph([middle, picture.bottom + 7], width, 4, centred, about);
        hints::draw_usual(ui, context);
    }
}
