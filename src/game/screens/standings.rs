//! A cup between its races: the table of points, and the way on. Each result is saved as soon as it is known.

use std::sync::Arc;

use super::cups::Cups;
use super::menu::{Menu, row_height};
use super::podium::Podium;
use super::{Gesture, Next, Screen, go, hints, levels, results};
use crate::game::context::{Context, chosen_setup};
use crate::game::session::Purpose;
use crate::game::stored::{Campaign, Settings, Standing};
use crate::raster::Rect;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Align, Ink, MenuRow, Style, Ui};
use crate::sim::race::{Race, Setup};
use crate::world::{Cup, Kind, Library, Problem, Stage};

/// The places on the next grid that a bonus stage wins, by the percentage of its par that was needed.
const HEAD_STARTS: [(u64, u32); 3] = [(100, 12), (150, 8), (u64::MAX, 5)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Race,
    Bonus,
    Podium,
    Leave,
    GiveUp,
    /// Giving up, asked for a second time.
    Sure,
}

pub struct Standings {
    cup: Cup,
    campaign: Campaign,
    table: Vec<Standing>,
    /// The next race on its grid, or the last if all are run. It names the drivers.
    race: Box<Race>,
    items: Vec<Item>,
    menu: Menu,
}

/// Saves the result of the session, if it is part of a cup. It is noted at the finish, and `again` on leaving, when
/// more of the rivals are home.
pub fn note_result(context: &mut Context, again: bool) {
    let (Purpose::Cup(id) | Purpose::Bonus(id)) = &context.session.purpose else { return };
    let (mut progress, contest) = (context.stored.cup(id), context.session.run.contest());
    let Some(campaign) = &mut progress.campaign else { return };
    if let Some(race) = contest.race() {
        campaign.results.truncate(campaign.results.len().saturating_sub(again.into()));
        campaign.results.push(race.racers().iter().map(|racer| racer.rank as u32).collect());
        campaign.head_start = None;
    } else {
        let outcome = contest.outcome_of(crate::sim::Seat::FIRST);
        let percent = levels::percent_of_par(&contest.stage(), outcome.time, outcome.ink).unwrap_or(u64::MAX);
        campaign.head_start = HEAD_STARTS.iter().find(|(most, _)| percent <= *most).map(|(_, places)| *places);
    }
    context.save_progress(progress);
}

/// The level that is offered after `raced` races of a cup. The two games take turns, and later cups have later levels.
fn bonus_level(cup: &Cup, raced: usize, library: &Library) -> Result<Stage, Problem> {
    let kind = if raced % 2 == 1 { Kind::Roll } else { Kind::LineBall };
    let (ids, cups_before) = (library.ids(kind), library.ids(Kind::Cup).iter().take_while(|id| **id != cup.id).count());
    library.stage(kind, ids[(2 * cups_before + raced / 2 + 1) % ids.len()])
}

fn next_setup(cup: &Cup, campaign: &Campaign, context: &Context) -> Result<Setup, Problem> {
    let round = campaign.results.len().min(cup.tracks.len() - 1);
    let chosen = Settings { car: campaign.car.clone(), paint: campaign.paint.max(1), ..context.settings().clone() };
    Ok(Setup {
        rivals: Setup::USUAL_RIVALS,
        difficulty: campaign.difficulty,
        seed: u64::from(campaign.seed) + round as u64,
        head_start: campaign.head_start.unwrap_or(0),
        ..chosen_setup(Arc::new(context.library.track(&cup.tracks[round])?), &chosen, &context.library)?
    })
}

impl Standings {
    /// Starts a cup and its first race, with the car and the level that the settings name.
    pub fn begin(cup: &Cup, context: &mut Context) -> Next {
        let Settings { difficulty, car, paint, .. } = context.settings().clone();
        let campaign = Campaign { difficulty, car, paint, seed: context.random.bits() as u32, ..Campaign::default() };
        context.start_race(next_setup(cup, &campaign, context)?, Purpose::Cup(cup.id.clone()))?;
        let mut progress = context.stored.cup(&cup.id);
        progress.campaign = Some(campaign);
        context.save_progress(progress);
        Ok(Some(Screen::playing()))
    }

    /// Of the cup that the session was part of.
    pub fn after_stage(context: &mut Context) -> Next {
        match &context.session.purpose {
            Purpose::Cup(id) | Purpose::Bonus(id) => Self::open(context.library.cup(id)?, context),
            _ => Cups::open(None, context),
        }
    }

    pub fn open(cup: Cup, context: &mut Context) -> Next {
        let campaign = context.stored.cup(&cup.id).campaign.unwrap_or_default();
        let setup = next_setup(&cup, &campaign, context)?;
        context.show(setup.track.clone())?;
        let items = match campaign.results.len() < cup.tracks.len() {
            true if campaign.head_start.is_none() && !campaign.results.is_empty() => {
                vec![Item::Race, Item::Bonus, Item::Leave, Item::GiveUp]
            }
            true => vec![Item::Race, Item::Leave, Item::GiveUp],
            false => vec![Item::Podium],
        };
        go(Self {
            table: campaign.standings(),
            race: Box::new(Race::new(setup)),
            cup,
            campaign,
            items,
            menu: Menu::default(),
        })
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let mut progress = context.stored.cup(&self.cup.id);
        match self.menu.choose(gesture, &self.items, Item::Leave, &mut context.cues) {
            Some(Item::Race) => {
                context.start_race(self.race.setup().clone(), Purpose::Cup(self.cup.id.clone()))?;
                Ok(Some(Screen::playing()))
            }
            Some(Item::Bonus) => {
                let level = bonus_level(&self.cup, self.campaign.results.len(), &context.library)?;
                context.start_stage(&level, Purpose::Bonus(self.cup.id.clone()))?;
                context.notices.post("Win it to start further up the next grid. Meet the par for more.");
                Ok(Some(Screen::playing()))
            }
            Some(Item::Podium) => {
                let podium = Podium::new(&self.cup, &self.campaign, &self.race, context)?;
                progress.note_place(self.campaign.difficulty, self.campaign.place());
                progress.campaign = None;
                context.save_progress(progress);
                go(podium)
            }
            Some(Item::GiveUp) => {
                self.items[self.menu.cursor] = Item::Sure;
                Ok(None)
            }
            Some(Item::Sure) => {
                progress.campaign = None;
                context.save_progress(progress);
                Cups::open(Some(&self.cup.id), context)
            }
            Some(Item::Leave) => Cups::open(Some(&self.cup.id), context),
            None => Ok(None),
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        let page = ui.page(Some(12), [270, 300], &self.cup.name);
        let size = if page.height() < 240 { Small } else { Medium };
        let menu = Rect { top: page.bottom - row_height(size) * self.items.len() as i32, ..page };
        let (line, own) = (row_height(Small), self.campaign.place() as usize);
        let shown = ((menu.top - page.top - 20) / line).max(1) as usize;
        let leaders = (1..).zip(&self.table).filter(|&(place, _)| place < shown || place == own.max(shown));
        for (y, (place, standing)) in (page.top..).step_by(line as usize).zip(leaders) {
            let row = MenuRow { rect: Rect::new(page.left, y, page.width(), line), size: Small, chosen: false };
            let entrant = self.race.racers()[standing.racer].entrant();
            results::draw_driver(ui, row, place, (entrant.name, &entrant.tones), place == own);
            ui.table_cells(
                row,
                &[(-60, 40, Ink::Grey, &format_args!("+{}", standing.gained)), (-12, 40, Ink::White, &standing.points)],
            );
        }

        let (round, rounds) = (self.campaign.results.len() + 1, self.cup.tracks.len());
        if round <= rounds {
            let (track, slot) = (&self.race.track().name, results::Ordinal(self.race.player().rank));
            let next = format_args!("Race {round}/{rounds}: {track}, from {slot}");
            ui.fitted_text(
                page.left.midpoint(page.right),
                menu.top - 13,
                page.width(),
                Style(Small, Ink::Yellow, Align::Centre),
                next,
            );
        }
        let labels = ["NEXT RACE", "BONUS STAGE", "PODIUM", "SAVE AND LEAVE", "GIVE UP", "REALLY GIVE UP?"];
        self.menu.buttons(ui, menu, size, self.items.iter().map(|&item| labels[item as usize]));
        hints::draw_usual(ui, context);
    }
}
