//! The end of a split screen's cup: the first three on the podium, and where each player came.

use crate::audio::Cue;
use crate::game::content::Content;
use crate::game::destination::{Destination, SplitStop};
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::split_cup::SplitCup;
use crate::game::stored::Standing;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::ranking::swatch_paint;
use crate::game::widgets::wording::{Counted, Ordinal};
use crate::math::Fixed;
use crate::raster::{DrawList, Rect};
use crate::scene::showroom;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, Style, Ui};
use crate::sim::race::{Entrant, EntrantId};
use crate::world::Problem;

/// In points.
const CAPTION_WIDTH: i32 = 76;
const PANEL_HEIGHT: i32 = 44;

pub struct SplitPodium {
    table: Vec<Standing>,
    showroom: Box<showroom::Podium>,
}

impl SplitPodium {
    pub fn new(cup: &SplitCup, content: &mut Content, outbox: &mut Outbox) -> Result<Self, Problem> {
        let table = cup.standings();
        let entrants = table.iter().map(|standing| entrant_of(standing, cup));
        let cars: Vec<_> =
            entrants.map(|entrant| (entrant.vehicle.spec.body.as_str(), entrant.profile.tones)).collect();
        let showroom = Box::new(showroom::Podium::new(&cars, &mut content.art, &content.library)?);
        content.note_loading();
        outbox.play(Cue::Podium);
        Ok(Self { table, showroom })
    }

    pub fn act(&self, gesture: Gesture) -> Option<Destination> {
        gesture.moves_on().then_some(Destination::Split(SplitStop::Lobby))
    }

    pub fn tick(&mut self) {
        self.showroom.tick();
    }

    pub fn draw_showroom(&mut self, list: &mut DrawList, blend: Fixed) {
        self.showroom.draw(list, blend);
    }

    pub fn draw(&self, ui: &mut Ui<'_>, hints: Hints<'_>, cup: &SplitCup) {
        let middle = ui.width / 2;
        let winner = entrant_of(&self.table[0], cup).profile.name;
        let heading = format_args!("{winner} wins the {}!", cup.cup.name);
        ui.fitted_text(middle, 12, ui.width - 16, Style(Medium, Ink::Gold, Centre), heading);

        let setup = cup.race.setup();
        let width = CAPTION_WIDTH * setup.players.len() as i32;
        let panel = Rect::new(middle - width / 2, ui.height - 22 - PANEL_HEIGHT, width, PANEL_HEIGHT);
        ui.panel(panel);
        let is_a_player = |(_, standing): &(usize, &Standing)| setup.seat_of(EntrantId(standing.entrant)).is_some();
        let mut x = panel.left + CAPTION_WIDTH / 2;
        for (rank, standing) in (1..).zip(&self.table).filter(is_a_player) {
            let profile = &entrant_of(standing, cup).profile;
            ui.slab(Rect::new(x - 15, panel.top + 4, 9, 7), 2, swatch_paint(&profile.tones));
            ui.text(x + 6, panel.top + 4, Style(Small, Ink::White, Centre), profile.name);
            ui.text(
                x,
                panel.top + 15,
                Style(Medium, if rank == 1 { Ink::Gold } else { Ink::White }, Centre),
                Ordinal(rank),
            );
            ui.text(x, panel.top + 33, Style(Small, Ink::Grey, Centre), Counted(standing.points, "point"));
            x += CAPTION_WIDTH;
        }
        hints.draw(ui, [Hint::confirm("Continue")]);
    }
}

fn entrant_of<'a>(standing: &Standing, cup: &'a SplitCup) -> &'a Entrant {
    cup.race.entrant(EntrantId(standing.entrant))
}
