//! What the players of a split screen will race: a track, a cup or a trip. The autopilot shows it behind.

use std::sync::Arc;

use crate::game::context::{Context, load_trip};
use crate::game::destination::{Destination, Next, SplitStop, Start, TracksFor};
use crate::game::in_play::InPlay;
use crate::game::input::Gesture;
use crate::game::party::{Party, Plan, SplitMode};
use crate::game::split_cup::SplitCup;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{ASIDE, Choice, Menu, rows_height, step_through};
use crate::game::widgets::ranking::swatch_paint;
use crate::game::widgets::wording::difficulty_name;
use crate::raster::Rect;
use crate::scene::ui::Align::Left;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, LINE_HEIGHT, Style, Ui, cycle};
use crate::sim::Seat;
use crate::sim::race::Setup;
use crate::world::{Cup, Kind, Problem, Track, Trip};

/// `None` is each track's own.
const LAPS: [Option<u32>; 6] = [None, Some(1), Some(2), Some(3), Some(5), Some(10)];
const RIVALS: [u32; 11] = [0, 1, 2, 3, 4, 6, 8, 12, 16, 32, 60];
/// In points.
const PAGE_WIDTH: i32 = 292;
const CARD_HEIGHT: i32 = 66;
const PLAN_WIDTH: i32 = 104;

#[derive(Clone, Copy)]
enum Item {
    Start,
    Mode,
    Stage,
    Laps,
    Rivals,
    Difficulty,
}

/// The last stage of the plan's that loaded.
enum Offer {
    Race(Arc<Track>),
    /// With its first track.
    Cup(Cup, Arc<Track>),
    Trip(Arc<Trip>),
}

impl Offer {
    /// Loads the stage of the party's plan, and has the autopilot drive it.
    fn show(context: &mut Context) -> Result<Self, Problem> {
        let Plan { mode, stages, is_reversed, .. } = context.party.plan;
        let library = &context.content.library;
        let ids = ids_on_offer(mode, context);
        let id = ids[stages[mode as usize] % ids.len()];
        let offer = match mode {
            SplitMode::Race if is_reversed => Self::Race(Arc::new(library.track(id)?.reversed(library)?)),
            SplitMode::Race => Self::Race(Arc::new(library.track(id)?)),
            SplitMode::Cup => {
                let cup = library.cup(id)?;
                let track = Arc::new(library.track(&cup.tracks[0])?);
                Self::Cup(cup, track)
            }
            SplitMode::Trip => Self::Trip(load_trip(id, library)?),
        };
        match &offer {
            Self::Race(track) | Self::Cup(_, track) => context.start_demo(track.clone())?,
            Self::Trip(trip) => context.start_trip_demo(trip.clone())?,
        }
        context.content.post_warnings(&mut context.outbox);
        Ok(offer)
    }

    /// Of its mode, its kind of stage, and itself.
    fn names(&self) -> [&str; 3] {
        match self {
            Self::Race(track) => ["QUICK RACE", "TRACK", &track.name],
            Self::Cup(cup, _) => ["CUP", "CUP", &cup.name],
            Self::Trip(trip) => ["ROAD TRIP", "TRIP", &trip.name],
        }
    }
}

/// Of the stages that are open.
fn ids_on_offer(mode: SplitMode, context: &Context) -> Vec<&str> {
    let kind = match mode {
        SplitMode::Race => Kind::Track,
        SplitMode::Cup => Kind::Cup,
        SplitMode::Trip => Kind::Trip,
    };
    let library = &context.content.library;
    let mut ids = library.ids(kind);
    ids.retain(|id| context.save_data.unlocks().lock_on_file(kind, id, library).is_none());
    ids
}

pub struct SplitLobby {
    menu: Menu,
    offer: Offer,
}

impl SplitLobby {
    /// Any cup that was under way is given up. A stage that no longer loads gives way to the first track.
    pub fn new(context: &mut Context) -> Result<Self, Problem> {
        let offer = Offer::show(context).or_else(|problem| {
            context.outbox.notices.post(problem);
            context.party.plan =
                Plan { mode: SplitMode::Race, stages: Default::default(), is_reversed: false, ..context.party.plan };
            Offer::show(context)
        })?;
        context.party.cup = None;
        Ok(Self { menu: Menu::default(), offer })
    }

    fn items(&self) -> &'static [Item] {
        use Item::{Difficulty, Laps, Mode, Rivals, Stage, Start};
        match self.offer {
            Offer::Race(_) | Offer::Cup(..) => &[Start, Mode, Stage, Laps, Rivals, Difficulty],
            Offer::Trip(_) => &[Start, Mode, Stage, Rivals, Difficulty],
        }
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let Some(choice) = self.menu.act(gesture, self.items().len(), &mut context.outbox) else { return Ok(None) };
        match (choice, self.items()[self.menu.cursor()]) {
            (Choice::Back, _) => return Ok(Some(Destination::Split(SplitStop::Join))),
            (Choice::Changed(_), Item::Start) | (Choice::Chose | Choice::Clicked | Choice::Changed(_), Item::Stage)
                if matches!(self.offer, Offer::Race(_)) =>
            {
                return Ok(Some(Destination::Tracks(TracksFor::SplitScreen)));
            }
            (Choice::Chose, _) | (Choice::Clicked, Item::Start) => return self.start(context).map(Some),
            (Choice::Changed(step), item) => self.change(item, step, context)?,
            (Choice::Clicked, item) => self.change(item, 1, context)?,
            (Choice::Moved, _) => {}
        }
        Ok(None)
    }

    fn change(&mut self, item: Item, step: i32, context: &mut Context) -> Result<(), Problem> {
        let count = ids_on_offer(context.party.plan.mode, context).len();
        let levels = context.save_data.unlocks().difficulties();
        let plan = &mut context.party.plan;
        match item {
            Item::Mode => plan.mode = step_through(&SplitMode::ALL, plan.mode, step),
            // Left and right on the first row change the stage too: it is what most players came to change.
            Item::Start | Item::Stage => {
                plan.stages[plan.mode as usize] = cycle(plan.stages[plan.mode as usize], step, count);
            }
            Item::Laps => plan.laps = step_through(&LAPS, plan.laps, step),
            Item::Rivals => plan.rivals = step_through(&RIVALS, plan.rivals, step),
            Item::Difficulty => plan.difficulty = step_through(levels, plan.difficulty, step),
        }
        if matches!(item, Item::Mode | Item::Start | Item::Stage) {
            self.offer = Offer::show(context)?;
        }
        Ok(())
    }

    fn start(&self, context: &mut Context) -> Result<Destination, Problem> {
        let Plan { laps, rivals, difficulty, .. } = context.party.plan;
        let alone = match &self.offer {
            Offer::Race(track) | Offer::Cup(_, track) => {
                Setup { laps: laps.unwrap_or(track.laps), ..context.chosen_setup(track.clone())? }
            }
            Offer::Trip(trip) => context.trip_setup(trip.clone())?,
        };
        let setup = Setup { players: context.party.players(), rivals, difficulty, ..alone };
        if let Offer::Cup(cup, _) = &self.offer {
            context.party.cup = Some(SplitCup::new(cup.clone(), setup.clone(), laps));
        }
        Ok(Start::Race(setup).into())
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, demo: &InPlay, party: &Party) {
        let items = self.items();
        let plan = party.plan;
        let [mode, kind, name] = self.offer.names();
        let page = ui.page(ASIDE, [PAGE_WIDTH, rows_height(items.len(), Medium) + CARD_HEIGHT + 33], "SPLIT SCREEN");
        for (index, row) in self.menu.rows(ui, items.len(), page, Medium) {
            match (items[index], &self.offer) {
                (Item::Start, _) => ui.menu_button(row, "START"),
                (Item::Mode, _) => ui.menu_choice(row, "MODE", mode),
                (Item::Stage, Offer::Race(_)) => ui.menu_reading(row, kind, name),
                (Item::Stage, _) => ui.menu_choice(row, kind, name),
                (Item::Laps, Offer::Race(track)) if track.is_open() => ui.menu_reading(row, "LAPS", "ONE WAY"),
                (Item::Laps, _) => match plan.laps {
                    Some(laps) => ui.menu_choice(row, "LAPS", laps),
                    None => ui.menu_choice(row, "LAPS", "USUAL"),
                },
                (Item::Rivals, _) => ui.menu_choice(row, "RIVALS", plan.rivals),
                (Item::Difficulty, _) => ui.menu_choice(row, "LEVEL", difficulty_name(plan.difficulty)),
            }
        }

        let mut card = Rect { top: page.bottom - CARD_HEIGHT, left: page.left + 10, right: page.right - 6, ..page };
        if !matches!(self.offer, Offer::Trip(_)) {
            demo.draw_plan(ui, card.left, card.top);
            card.left += PLAN_WIDTH;
        }
        draw_players(ui, card, party);
        hints.draw(ui, [Hint::MOVE, Hint::left_right("Change"), Hint::confirm("Start"), Hint::BACK]);
    }
}

fn draw_players(ui: &mut Ui<'_>, area: Rect, party: &Party) {
    const LINE: i32 = LINE_HEIGHT + 2;
    let mut y = area.top.midpoint(area.bottom) - LINE * party.members.len() as i32 / 2 + 3;
    for (seat, member) in (0..).map(Seat).zip(&party.members) {
        let car = &member.player.car;
        ui.slab(Rect::new(area.left, y, 9, 7), 2, swatch_paint(&car.paints[member.player.paint].tones));
        ui.text(area.left + 15, y, Style(Small, Ink::Yellow, Left), seat.name());
        ui.fitted_text(area.left + 33, y, area.width() - 33, Style(Small, Ink::White, Left), &car.name);
        y += LINE;
    }
}
