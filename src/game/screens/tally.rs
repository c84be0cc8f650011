//! After a trip: the way that was driven is traced on the map, and then the time that was left turns into points.

use std::fmt::Display;

use crate::audio::Cue;
use crate::game::destination::Destination;
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::stored::Stored;
use crate::game::trip::DrivenTrip;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::route_map::{RouteMap, Trail};
use crate::game::widgets::wording::difficulty_name;
use crate::math::{Fixed, Ticks};
use crate::raster::Rect;
use crate::scene::ui::Align::{Left, Right};
use crate::scene::ui::TextSize::{Large, Small};
use crate::scene::ui::{Ink, LINE_HEIGHT, Style, TRIM, Ui};
use crate::sim::race::NEAR_MISS_POINTS;

/// The way takes this long to trace, however many legs it has. The bonus is then counted in so many steps.
const TRACING: Ticks = Ticks(240);
const BONUS_STEPS: u32 = 36;
const TICKS_A_STEP: u32 = 6;
/// In points.
const PAGE: [i32; 2] = [440, 270];
const FIGURES_HEIGHT: i32 = 4 * LINE_HEIGHT + 4;

pub struct Tally {
    driven: DrivenTrip,
    map: RouteMap,
    age: Ticks,
}

impl Tally {
    pub fn new(driven: DrivenTrip) -> Self {
        Self { map: RouteMap::of(&driven.trip), driven, age: Ticks(0) }
    }

    /// The age at which all has been counted.
    fn end(&self) -> Ticks {
        if self.driven.score.time == 0 { TRACING } else { TRACING + Ticks(BONUS_STEPS * TICKS_A_STEP) }
    }

    /// How far the way has been traced. The first leg is lit at 0.
    fn reach(&self) -> Fixed {
        let traced = self.age.seconds().progress(Fixed::ZERO, TRACING.seconds());
        traced * self.driven.legs.len() as i32 - Fixed::HALF
    }

    fn steps_counted(&self) -> u32 {
        (self.age.min(self.end()) - TRACING).0 / TICKS_A_STEP
    }

    /// The first press ends the counting, and the next moves on.
    pub fn act(&mut self, gesture: Gesture, stored: &Stored, outbox: &mut Outbox) -> Option<Destination> {
        if !gesture.moves_on() {
            return None;
        }
        outbox.play(Cue::MenuChoose);
        if self.age < self.end() {
            self.age = self.end();
            return None;
        }
        Some(if self.driven.index_in_table(stored).is_some() { Destination::Initials } else { Destination::Scores })
    }

    pub fn tick(&mut self, outbox: &mut Outbox) {
        let legs_lit = self.reach().floor();
        let steps = self.steps_counted();
        self.age = self.age + Ticks(1);
        if self.reach().floor() > legs_lit {
            outbox.play(Cue::Checkpoint);
        } else if self.steps_counted() > steps {
            outbox.play(if self.age == self.end() { Cue::Medal } else { Cue::Points });
        }
    }

    pub fn draw(&self, ui: &mut Ui<'_>, hints: Hints<'_>) {
        let DrivenTrip { trip, difficulty, legs, finished, .. } = &self.driven;
        let page = ui.page(None, PAGE, &trip.name);
        let figures = Rect { top: page.bottom - FIGURES_HEIGHT, left: page.left + 4, right: page.right - 4, ..page };
        let area = Rect { bottom: figures.top - 1, ..page };
        self.map.draw(ui, area, Trail { legs, reach: self.reach(), finished: *finished });
        ui.fill(Rect { bottom: figures.top + 1, ..figures }, TRIM);
        ui.text(figures.right, figures.top - LINE_HEIGHT, Style(Small, Ink::Grey, Right), difficulty_name(*difficulty));
        self.draw_figures(ui, figures);
        hints.draw(ui, [Hint::confirm(if self.age < self.end() { "Skip" } else { "Continue" })]);
    }

    fn draw_figures(&self, ui: &mut Ui<'_>, area: Rect) {
        let score = self.driven.score;
        let steps = self.steps_counted();
        let bonus = (u64::from(score.time / 10) * u64::from(steps) / u64::from(BONUS_STEPS)) as u32 * 10;
        let seconds = self.driven.time_left().seconds() * (BONUS_STEPS - steps) as i32 / BONUS_STEPS as i32;

        let points_right = area.left + area.width() * 11 / 20;
        let mut y = area.top + 5;
        let mut line = |name: &dyn Display, ink: Ink, points: u32| {
            ui.text(area.left, y, Style(Small, ink, Left), name);
            ui.text(points_right, y, Style(Small, Ink::White, Right), points);
            y += LINE_HEIGHT;
        };
        line(&"SPEED", Ink::Yellow, score.for_speed());
        line(&"DRIFTS", Ink::Yellow, score.drifts);
        line(&format_args!("NEAR MISSES x{}", score.near_misses / NEAR_MISS_POINTS), Ink::Yellow, score.near_misses);
        if self.age < self.end() {
            line(&format_args!("TIME LEFT {seconds:.1} s"), Ink::Green, bonus);
        } else {
            line(&"TIME BONUS", Ink::Yellow, bonus);
        }

        ui.text(area.right, area.top + 8, Style(Small, Ink::Yellow, Right), "SCORE");
        let total = score.total() - score.time + bonus;
        ui.fitted_text(
            area.right - 2,
            area.top + 21,
            area.right - points_right - 8,
            Style(Large, Ink::Gold, Right),
            total,
        );
    }
}
