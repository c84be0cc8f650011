//! Race a word: whatever is typed becomes a circuit or a trip, the same on every machine. It is shown behind as it is
//! typed.

use std::sync::Arc;

use crate::audio::Cue;
use crate::game::context::Context;
use crate::game::destination::{Destination, Next, RaceMode, TitleItem};
use crate::game::in_play::InPlay;
use crate::game::input::{Gesture, Nav};
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{ASIDE, plain_row};
use crate::game::widgets::route_map::{RouteMap, Trail};
use crate::keys::Key;
use crate::math::{Fixed, Random, Ticks};
use crate::raster::Rect;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, MenuRow, Style, Ui};
use crate::world::{Problem, Track, Trip};

const MOST_CHARACTERS: usize = 40;
/// The track is made once the typing has paused for this long.
const SETTLING: Ticks = Ticks(50);
/// A word is made up from these for a player who has no keyboard.
const SYLLABLES: [&str; 16] =
    ["ka", "mo", "ri", "zu", "ta", "ne", "lo", "vi", "sha", "do", "pe", "ru", "mi", "bo", "fa", "gen"];
const SYLLABLES_A_WORD: usize = 3;

pub struct Word {
    text: String,
    /// How much longer until the track is made. `None` once it has been.
    settling: Option<Ticks>,
    /// Whether the word was made up, so that typing replaces it.
    is_suggestion: bool,
    makes_a_trip: bool,
    /// Of the last trip that was made.
    map: Option<RouteMap>,
    /// The row that chooses what is made, where it was last drawn.
    switch: Rect,
}

impl Word {
    pub fn new(random: &mut Random) -> Self {
        Self {
            text: made_up(random),
            settling: Some(Ticks(0)),
            is_suggestion: true,
            makes_a_trip: false,
            map: None,
            switch: Rect::new(0, 0, 0, 0),
        }
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        match gesture {
            Gesture::Typed(character) => self.type_in(character),
            Gesture::Press(press) if press.key == Key::Backspace => self.rub_out(),
            Gesture::Click(point) if self.switch.holds(point) => self.makes_a_trip ^= true,
            // W, A, S and D are letters here.
            Gesture::Press(press) if !press.key.is_letter() => match press.nav {
                Some(Nav::Back) => return Ok(Some(Destination::Title(TitleItem::Word))),
                Some(Nav::Confirm) => {
                    self.show_track(context)?;
                    context.outbox.play(Cue::MenuChoose);
                    let lobby = if self.makes_a_trip {
                        Destination::TripLobby
                    } else {
                        Destination::Lobby(RaceMode::QuickRace)
                    };
                    return Ok(Some(lobby));
                }
                Some(Nav::Up | Nav::Down) => self.suggest(&mut context.random),
                Some(Nav::Left | Nav::Right) => self.makes_a_trip ^= true,
                None => return Ok(None),
            },
            _ => return Ok(None),
        }
        context.outbox.play(Cue::MenuMove);
        self.settling = Some(SETTLING);
        Ok(None)
    }

    fn type_in(&mut self, character: char) {
        self.forget_suggestion();
        if self.text.chars().count() < MOST_CHARACTERS {
            self.text.push(character);
        }
    }

    fn rub_out(&mut self) {
        self.forget_suggestion();
        self.text.pop();
    }

    fn suggest(&mut self, random: &mut Random) {
        self.text = made_up(random);
        self.is_suggestion = true;
    }

    fn forget_suggestion(&mut self) {
        if self.is_suggestion {
            self.text.clear();
            self.is_suggestion = false;
        }
    }

    pub fn tick(&mut self, context: &mut Context) -> Result<(), Problem> {
        self.settling = self.settling.map(|left| left - Ticks(1));
        if self.settling == Some(Ticks(0)) {
            self.show_track(context)?;
        }
        context.tick_demo();
        Ok(())
    }

    /// Makes the word's track or trip and starts a demo on it, unless that has been done.
    fn show_track(&mut self, context: &mut Context) -> Result<(), Problem> {
        if self.settling.take().is_none() {
            return Ok(());
        }
        if self.makes_a_trip {
            let trip = Arc::new(Trip::of_word(&self.text, &context.content.library)?);
            self.map = Some(RouteMap::of(&trip));
            return context.start_trip_demo(trip);
        }
        self.map = None;
        context.start_demo(Arc::new(Track::of_word(&self.text, &context.content.library)?))
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, demo: &InPlay) {
        let page = ui.page(ASIDE, [296, 170], "RACE A WORD");
        let middle = page.left.midpoint(page.right);
        ui.text(middle, page.top, Style(Small, Ink::Grey, Centre), "Every word is a road of its own.");

        let underline = Rect::new(page.left + 10, page.top + 35, page.width() - 20, 1);
        ui.gauge(underline, Fixed::ONE);
        let style = Style(Medium, if self.is_suggestion { Ink::Yellow } else { Ink::White }, Centre);
        ui.fitted_text(middle, page.top + 17, page.width() - 20, style, format_args!("{}_", self.text));

        let row = MenuRow { chosen: true, ..plain_row(Rect { top: page.top + 43, ..page }, 0) };
        self.switch = row.rect;
        ui.menu_choice(row, "MAKE IT", if self.makes_a_trip { "A ROAD TRIP" } else { "A CIRCUIT" });
        let below = Rect { top: row.rect.bottom + 6, ..page };
        match &self.map {
            Some(map) => map.draw(ui, below, Trail::default()),
            None => demo.draw_plan(ui, middle - 42, below.top + 4),
        }
        let switch = Hint::left_right("Circuit or trip");
        let typing = Hint::keys("A-Z", "", "Type");
        hints.draw(ui, [Hint::confirm("Race"), switch, Hint::BACK, Hint::up_down("Make one up"), typing]);
    }
}

fn made_up(random: &mut Random) -> String {
    (0..SYLLABLES_A_WORD).map(|_| SYLLABLES[random.below(SYLLABLES.len())]).collect()
}
