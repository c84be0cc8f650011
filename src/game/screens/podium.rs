//! The end of a cup: the first three on the podium, and where the player came.

use super::cups::Cups;
use super::hints::{self, Hint};
use super::results::Ordinal;
use super::{Gesture, Next};
use crate::audio::Cue;
use crate::game::context::Context;
use crate::game::input::Nav;
use crate::game::stored::Campaign;
use crate::math::Fixed;
use crate::raster::{DrawList, Rect};
use crate::scene::showroom;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, Style, Ui};
use crate::sim::race::Race;
use crate::world::{Cup, Problem};

pub struct Podium {
    cup: Cup,
    /// The player's place.
    place: usize,
    /// The name and the points of each of the first three.
    winners: [(&'static str, u32); 3],
    stage: Box<showroom::Podium>,
}

impl Podium {
    /// `race` is any race of the cup.
    pub fn new(cup: &Cup, campaign: &Campaign, race: &Race, context: &mut Context) -> Result<Self, Problem> {
        let table = campaign.standings();
        let first = [0, 1, 2].map(|place| (&race.racers()[table[place].racer], table[place].points));
        let cars = first.map(|(racer, _)| (racer.spec.body.as_str(), racer.entrant().tones));
        let stage = Box::new(showroom::Podium::new(&cars, &mut context.art, &context.library)?);
        context.cues.push(Cue::Podium);
        context.just_loaded = true;
        let winners = first.map(|(racer, points)| (racer.entrant().name, points));
        Ok(Self { cup: cup.clone(), place: campaign.place() as usize, winners, stage })
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        match matches!(gesture, Gesture::Click(_)) || matches!(gesture.nav(), Some(Nav::Confirm | Nav::Back)) {
            true => Cups::open(Some(&self.cup.id), context),
            false => Ok(None),
        }
    }

    pub fn tick(&mut self) {
        self.stage.tick();
    }

    pub fn draw_backdrop(&mut self, list: &mut DrawList, blend: Fixed) {
        self.stage.draw(list, blend);
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        let (middle, top, heading) = (ui.width / 2, ui.height - 52, Style(Medium, Ink::Gold, Centre));
        match self.place {
            1 => ui.fitted_text(middle, 12, ui.width - 16, heading, format_args!("You win the {}!", self.cup.name)),
            place => ui.fitted_text(
                middle,
                12,
                ui.width - 16,
                heading,
                format_args!("{}: {} place", self.cup.name, Ordinal(place)),
            ),
        };
        ui.panel(Rect::new(middle - 150, top, 300, 30));
        for ((name, points), (x, ink)) in
            self.winners.into_iter().zip([(0, Ink::Gold), (-100, Ink::White), (100, Ink::Bronze)])
        {
            ui.text(middle + x, top + 6, Style(Small, ink, Centre), name);
            ui.text(middle + x, top + 17, Style(Small, Ink::Grey, Centre), format_args!("{points} points"));
        }
        hints::draw(ui, context, [(Hint::Confirm, "Continue")]);
    }
}
