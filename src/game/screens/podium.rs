//! The end of a cup: the first three on the podium, and where the player came.

use crate::audio::Cue;
use crate::game::career::earning;
use crate::game::content::Content;
use crate::game::cup::CupUnderWay;
use crate::game::destination::Destination;
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::save_data::SaveData;
use crate::game::stored::LAST_ON_THE_PODIUM;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::wording::Ordinal;
use crate::math::Fixed;
use crate::raster::{DrawList, Rect};
use crate::scene::showroom;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, Style, Ui};
use crate::world::{Cup, Problem};

/// The width of each winner's caption, in points.
const CAPTION_WIDTH: i32 = 100;

pub struct Podium {
    cup: Cup,
    players_rank: usize,
    rivalry: String,
    winners: [Winner; 3],
    showroom: Box<showroom::Podium>,
}

struct Winner {
    name: &'static str,
    points: u32,
}

impl Podium {
    /// Ends a cup whose races have all been raced, and saves the player's rank in it.
    pub fn new(
        ended: &CupUnderWay,
        content: &mut Content,
        save_data: &mut SaveData,
        outbox: &mut Outbox,
    ) -> Result<Self, Problem> {
        let CupUnderWay { cup, campaign, race } = ended;
        let table = campaign.standings();
        let first_three = [table[0], table[1], table[2]];
        let cars = first_three.map(|standing| {
            let entrant = &race.entrants()[standing.entrant];
            (entrant.vehicle.spec.body.as_str(), entrant.profile.tones)
        });
        let winners = first_three.map(|standing| {
            let name = race.entrants()[standing.entrant].profile.name;
            Winner { name, points: standing.points }
        });
        let showroom = Box::new(showroom::Podium::new(&cars, &mut content.art, &content.library)?);
        content.note_loading();
        let is_placed = campaign.rank() <= LAST_ON_THE_PODIUM;
        outbox.play(if is_placed { Cue::Podium } else { Cue::PlainFinish });
        save_data.offer_wins(outbox, earning::of_cup(cup, campaign));

        let mut progress = save_data.stored().cup(&cup.id);
        progress.note_rank(campaign.difficulty, campaign.rank());
        progress.campaign = None;
        save_data.save_progress(outbox, progress);
        Ok(Self {
            cup: cup.clone(),
            players_rank: campaign.rank() as usize,
            rivalry: ended.rivalry(),
            winners,
            showroom,
        })
    }

    pub fn act(&self, gesture: Gesture) -> Option<Destination> {
        gesture.moves_on().then(|| Destination::Cups(Some(self.cup.id.clone())))
    }

    pub fn tick(&mut self) {
        self.showroom.tick();
    }

    pub fn draw_showroom(&mut self, list: &mut DrawList, blend: Fixed) {
        self.showroom.draw(list, blend);
    }

    pub fn draw(&self, ui: &mut Ui<'_>, hints: Hints<'_>) {
        let middle = ui.width / 2;
        let room = ui.width - 16;
        let heading = Style(Medium, Ink::Gold, Centre);
        match self.players_rank {
            1 => ui.fitted_text(middle, 12, room, heading, format_args!("You win the {}!", self.cup.name)),
            rank => {
                ui.fitted_text(middle, 12, room, heading, format_args!("{}: {} place", self.cup.name, Ordinal(rank)))
            }
        };
        ui.text(middle, 31, Style(Small, Ink::White, Centre), &self.rivalry);
        if self.players_rank > LAST_ON_THE_PODIUM as usize {
            ui.text(middle, 42, Style(Small, Ink::Yellow, Centre), "Only the top three earn stars.");
        }

        let top = ui.height - 52;
        ui.panel(Rect::new(middle - 3 * CAPTION_WIDTH / 2, top, 3 * CAPTION_WIDTH, 30));
        let [first, second, third] = &self.winners;
        first.draw_caption(ui, middle, top, Ink::Gold);
        second.draw_caption(ui, middle - CAPTION_WIDTH, top, Ink::White);
        third.draw_caption(ui, middle + CAPTION_WIDTH, top, Ink::Bronze);
        hints.draw(ui, [Hint::confirm("Continue")]);
    }
}

impl Winner {
    fn draw_caption(&self, ui: &mut Ui<'_>, middle: i32, top: i32, ink: Ink) {
        ui.text(middle, top + 6, Style(Small, ink, Centre), self.name);
        ui.text(middle, top + 17, Style(Small, Ink::Grey, Centre), format_args!("{} points", self.points));
    }
}
