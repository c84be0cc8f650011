//! The plates that drop in over any screen, one after another, to tell of stars and of what they have opened.

use std::collections::VecDeque;
use std::time::Duration;

use super::prizes::{Prize, Unlocks};
use crate::audio::Cue;
use crate::game::widgets::wording::{Counted, UpperCase};
use crate::math::Fixed;
use crate::raster::{Paint, Rect};
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, NIGHT, Style, Ui};

/// The first waits for the fanfare of the finish.
const WAIT: Duration = Duration::from_millis(2200);
/// Each then stays this long, of which it takes so long to come and to go.
const STAY: Duration = Duration::from_millis(3200);
const SLIDE: Duration = Duration::from_millis(250);
/// In points.
const WIDTH: i32 = 280;
const HEIGHT: i32 = 35;
const TOP: i32 = 5;

struct Award {
    headline: String,
    detail: String,
    cue: Cue,
}

impl Award {
    fn of_stars(gained: u32, now: Unlocks) -> Self {
        let detail = match now.still_locked().next() {
            Some(next) => format!("{} in all. {} more for: {}", now.stars, next.stars - now.stars, next.name),
            None => format!("{} in all", now.stars),
        };
        let headline = format!("★ {} ★", UpperCase(&Counted(gained, "new star").to_string()));
        Self { headline, detail, cue: Cue::Stars }
    }

    fn of_prize(prize: &Prize) -> Self {
        Self { headline: format!("OPEN: {}", UpperCase(prize.name)), detail: prize.about.to_owned(), cue: Cue::Unlock }
    }
}

#[derive(Default)]
pub struct Awards {
    waiting: VecDeque<Award>,
    /// Until the first is shown.
    delay: Duration,
    /// How long it has been.
    shown: Duration,
}

impl Awards {
    pub fn announce(&mut self, before: Unlocks, now: Unlocks) {
        if now.stars <= before.stars {
            return;
        }
        if self.waiting.is_empty() {
            self.delay = WAIT;
        }
        self.waiting.push_back(Award::of_stars(now.stars - before.stars, now));
        self.waiting.extend(before.still_locked().filter(|prize| prize.stars <= now.stars).map(Award::of_prize));
    }

    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Returns the sound of one that has just come.
    pub fn advance(&mut self, elapsed: Duration) -> Option<Cue> {
        let cue = self.waiting.front()?.cue;
        self.delay = self.delay.saturating_sub(elapsed);
        if !self.delay.is_zero() || elapsed.is_zero() {
            return None;
        }
        let is_new = self.shown.is_zero();
        self.shown += elapsed.min(SLIDE);
        if self.shown >= STAY {
            self.waiting.pop_front();
            self.shown = Duration::ZERO;
        }
        is_new.then_some(cue)
    }

    pub fn draw(&self, ui: &mut Ui<'_>) {
        let Some(award) = self.waiting.front().filter(|_| !self.shown.is_zero()) else { return };
        let from_an_end = self.shown.min(STAY - self.shown).min(SLIDE);
        let to_go = Fixed::ONE - Fixed::ratio(from_an_end.as_millis() as i64, SLIDE.as_millis() as i64);
        let top = TOP - (to_go * to_go * (HEIGHT + 2 * TOP)).round();
        let plate = Rect::new((ui.width - WIDTH) / 2, top, WIDTH, HEIGHT);
        ui.fill(plate, Paint::Solid(NIGHT));
        ui.panel(plate);
        ui.fitted_text(ui.width / 2, top + 5, WIDTH - 8, Style(Medium, Ink::Gold, Centre), &award.headline);
        ui.fitted_text(ui.width / 2, top + 24, WIDTH - 8, Style(Small, Ink::White, Centre), &award.detail);
        ui.next_plane();
    }
}
