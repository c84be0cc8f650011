//! The table of records. One that was set on an earlier shape of its stage, or under earlier rules, is marked.

use std::collections::BTreeMap;

use super::hints::{self, Hint};
use super::lobby::TimeOrDashes;
use super::menu::{Choice, Menu, row_height};
use super::title::{self, Title};
use super::{Gesture, Next};
use crate::game::context::Context;
use crate::game::stored::{Event, Record};
use crate::math::fx;
use crate::raster::Rect;
use crate::scene::race::medal_look;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Align, Ink, MenuRow, Style, Ui};
use crate::sim::rules;
use crate::world::Kind;

struct Line {
    record: Record,
    /// The car's name and the laps.
    entry: String,
    /// Why it can no longer be beaten.
    outdated: Option<&'static str>,
}

pub struct Records {
    lines: Vec<Line>,
    menu: Menu,
}

impl Records {
    pub fn new(context: &Context) -> Self {
        let (library, mut shapes) = (&context.library, BTreeMap::new());
        let mut line = |record: &Record| {
            let Event { kind, stage, car, laps, shape, .. } = &record.event;
            let now = shapes.entry((kind.name(), stage.clone()));
            let now = now.or_insert_with(|| library.stage(*kind, stage).ok().map(|stage| stage.shape().to_string()));
            let spec = library.car(car).ok();
            let outdated = match () {
                _ if now.as_ref().is_some_and(|now| now != shape) => Some("Set on an earlier shape of this stage"),
                _ if rules(*kind, &spec).to_string() != record.event.rules => Some("Set under earlier rules"),
                _ => None,
            };
            let entry = match kind {
                Kind::Track => format!(
                    "{}, {laps} lap{}",
                    spec.map_or(car.clone(), |spec| spec.name),
                    if *laps == 1 { "" } else { "s" }
                ),
                _ => kind.name().to_owned(),
            };
            Line { record: record.clone(), entry, outdated }
        };
        let mut lines: Vec<Line> = context.stored.records.iter().map(&mut line).collect();
        lines.sort_by_cached_key(|Line { record: Record { event, .. }, outdated, .. }| {
            let listed = library.ids(event.kind).iter().position(|id| *id == event.stage).unwrap_or(usize::MAX);
            (event.kind as u8, listed, event.stage.clone(), *outdated, event.car.clone(), event.laps)
        });
        Self { lines, menu: Menu::default() }
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        match self.menu.act(gesture, self.lines.len(), &mut context.cues) {
            Some(Choice::Back | Choice::Chose) => Title::back_from(title::Item::Records, context),
            _ => Ok(None),
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        ui.dim(fx!(0.35));
        let line = row_height(Small);
        let page = ui.page(None, [470, 64 + line * self.lines.len().max(3) as i32], "RECORDS");
        let (middle, name) = (page.left.midpoint(page.right), (page.width() - 140) / 2);
        let heading = MenuRow { rect: Rect { bottom: page.top + line, ..page }, size: Small, chosen: false };
        ui.table_cells(
            heading,
            &[(8, name, Ink::Yellow, &"STAGE"), (-74, 66, Ink::Yellow, &"TIME"), (-8, 66, Ink::Yellow, &"BEST LAP")],
        );
        let area = Rect { top: page.top + line, bottom: page.bottom - 16, ..page };
        for (place, row) in self.menu.rows(ui, self.lines.len(), area, Small) {
            let Line { record, entry, outdated } = &self.lines[place];
            let (plain, mark) = if outdated.is_some() { (Ink::Grey, "* ") } else { (Ink::White, "") };
            let medal = record.run.as_ref().and_then(|run| run.medal).filter(|_| outdated.is_none());
            ui.menu_bar(row);
            ui.table_cells(
                row,
                &[
                    (8, name - 4, plain, &format_args!("{mark}{}", record.event.name)),
                    (8 + name, name - 6, Ink::Grey, entry),
                    (
                        -74,
                        66,
                        medal.map_or(plain, |medal| medal_look(medal).1),
                        &TimeOrDashes(record.run.as_ref().map(|run| run.time())),
                    ),
                    (-8, 66, plain, &TimeOrDashes(record.best_lap())),
                ],
            );
        }

        let (y, chosen) = (page.bottom - 10, self.lines.get(self.menu.cursor));
        match chosen.map(|line| (line.outdated, line.record.run.as_ref().and_then(|run| run.medal).map(medal_look))) {
            None => {
                ui.text(middle, area.top + 14, Style(Small, Ink::White, Align::Centre), "Drive a lap to set the first.")
            }
            Some((Some(why), _)) => ui.text(middle, y, Style(Small, Ink::Grey, Align::Centre), format_args!("* {why}")),
            Some((None, Some((name, ink)))) => {
                ui.text(middle, y, Style(Small, ink, Align::Centre), format_args!("{name} MEDAL"))
            }
            Some((None, None)) => 0,
        };
        hints::draw(ui, context, [(Hint::UpDown, "Scroll"), (Hint::Back, "Back")]);
    }
}
