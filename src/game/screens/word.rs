//! Race a word: whatever is typed becomes a track, the same on every machine. It is shown behind as it is typed.

use std::sync::Arc;

use super::hints::{self, Hint};
use super::lobby::{Lobby, Mode};
use super::title::{self, Title};
use super::{Gesture, Next};
use crate::audio::Cue;
use crate::game::context::Context;
use crate::game::input::{Key, Nav};
use crate::math::{Fixed, Random, Ticks};
use crate::raster::Rect;
use crate::scene::StageView;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, Style, Ui};
use crate::world::{Problem, Source, Track, track};

/// In characters.
const LONGEST: usize = 40;
/// The track is made once the typing has paused for this long.
const SETTLING: Ticks = Ticks(50);
/// A word is made up from these for a player who has no keyboard.
const SYLLABLES: [&str; 16] =
    ["ka", "mo", "ri", "zu", "ta", "ne", "lo", "vi", "sha", "do", "pe", "ru", "mi", "bo", "fa", "gen"];

pub struct Word {
    text: String,
    /// How much longer until the track is made. `None` once it has been.
    settling: Option<Ticks>,
    /// Whether the word was made up, so that typing replaces it.
    is_suggestion: bool,
}

fn made_up(random: &mut Random) -> String {
    (0..3).map(|_| SYLLABLES[random.below(SYLLABLES.len())]).collect()
}

impl Word {
    pub fn new(context: &mut Context) -> Self {
        Self { text: made_up(&mut context.random), settling: Some(Ticks(0)), is_suggestion: true }
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        // W, A, S and D are letters here.
        let press = gesture.press().filter(|press| !press.key.is_letter());
        match (gesture, press.and_then(|press| press.nav)) {
            (_, Some(Nav::Back)) => return Title::back_from(title::Item::Word, context),
            (_, Some(Nav::Confirm)) => {
                self.show(context)?;
                context.cues.push(Cue::MenuChoose);
                return Lobby::open(Mode::Race, context);
            }
            (_, Some(_)) => (self.text, self.is_suggestion) = (made_up(&mut context.random), true),
            (Gesture::Typed(character), _) => {
                self.forget_suggestion();
                self.text.extend(Some(character).filter(|_| self.text.chars().count() < LONGEST));
            }
            _ if press.is_some_and(|press| press.key == Key::Backspace) => {
                self.forget_suggestion();
                self.text.pop();
            }
            _ => return Ok(None),
        }
        context.cues.push(Cue::MenuMove);
        self.settling = Some(SETTLING);
        Ok(None)
    }

    fn forget_suggestion(&mut self) {
        if std::mem::take(&mut self.is_suggestion) {
            self.text.clear();
        }
    }

    pub fn tick(&mut self, context: &mut Context) -> Next {
        self.settling = self.settling.map(|left| left - Ticks(1));
        if self.settling == Some(Ticks(0)) {
            self.show(context)?;
        }
        context.tick_demo();
        Ok(None)
    }

    fn show(&mut self, context: &mut Context) -> Result<(), Problem> {
        if self.settling.take().is_none() {
            return Ok(());
        }
        let source = Source::new(&self.text, track::generate(&self.text).as_bytes())?;
        let mut made = Track::parse("", &source, &context.library)?;
        // The colon is in no file's id, so its records are never taken for another track's.
        made.id = format!("word:{}", made.name);
        context.show(Arc::new(made))
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        let page = ui.page(Some(12), [250, 146], "RACE A WORD");
        let middle = page.left.midpoint(page.right);
        ui.text(middle, page.top, Style(Small, Ink::Grey, Centre), "Every word is a track of its own.");
        ui.gauge(Rect::new(page.left + 10, page.top + 35, page.width() - 20, 1), Fixed::ONE);
        let ink = if self.is_suggestion { Ink::Yellow } else { Ink::White };
        ui.fitted_text(
            middle,
            page.top + 17,
            page.width() - 20,
            Style(Medium, ink, Centre),
            format_args!("{}_", self.text),
        );
        if let StageView::Race(view) = &context.session.view {
            view.draw_plan(ui, middle - 42, page.top + 44);
        }
        hints::draw(
            ui,
            context,
            [
                (Hint::Confirm, "Race"),
                (Hint::UpDown, "Make one up"),
                (Hint::Back, "Back"),
                (Hint::Keys("A-Z", ""), "Type"),
            ],
        );
    }
}
