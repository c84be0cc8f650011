//! Watching a replay: pause, speed, and any camera.

use crate::game::context::Context;
use crate::game::destination::Destination;
use crate::game::in_play::InPlay;
use crate::game::input::{Action, Gesture, Nav};
use crate::game::widgets::hints::{Hint, Hints};
use crate::math::{Fixed, fx};
use crate::scene::ui::{Align, Ink, LINE_HEIGHT, Style, TextSize, Ui};
use crate::sim::Pilot;

/// Times real time.
const SPEEDS: [Fixed; 6] = [fx!(0.25), fx!(0.5), fx!(1), fx!(2), fx!(4), fx!(8)];
/// The index of real time among them.
const REAL_TIME: usize = 2;

pub struct Watching {
    speed_index: usize,
    is_paused: bool,
}

impl Default for Watching {
    fn default() -> Self {
        Self { speed_index: REAL_TIME, is_paused: false }
    }
}

impl Watching {
    pub fn speed(&self) -> Option<Fixed> {
        if self.is_paused { None } else { Some(SPEEDS[self.speed_index]) }
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Option<Destination> {
        let is_over = context.in_play.playthrough.is_over();
        match (gesture.nav(), gesture.action()) {
            (Some(Nav::Back), _) => return Some(Destination::Leave),
            (Some(Nav::Left), _) => self.speed_index = self.speed_index.saturating_sub(1),
            (Some(Nav::Right), _) => self.speed_index = (self.speed_index + 1).min(SPEEDS.len() - 1),
            (_, Some(Action::Camera)) => context.appearance.next_camera(&mut context.save_data, &mut context.outbox),
            (Some(Nav::Confirm), _) | (_, Some(Action::Pause | Action::Recover)) if !is_over => self.is_paused ^= true,
            (Some(Nav::Confirm), _) | (_, Some(Action::Restart)) => {
                context.restart();
                self.is_paused = false;
            }
            _ => {}
        }
        None
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.is_paused |= context.in_play.playthrough.is_over();
        if !self.is_paused {
            context.tick_stage();
        }
    }

    pub fn draw(&self, ui: &mut Ui<'_>, hints: Hints<'_>, in_play: &InPlay) {
        in_play.draw_hud(ui);
        let is_over = in_play.playthrough.is_over();
        let (x, y) = (ui.width / 2, ui.height - 28);
        let style = Style(TextSize::Small, Ink::Yellow, Align::Centre);
        match self.speed() {
            Some(speed) => ui.text(x, y, style, format_args!("REPLAY x{speed}")),
            None if is_over => ui.text(x, y, style, "END OF REPLAY"),
            None => ui.text(x, y, style, "REPLAY PAUSED"),
        };
        if matches!(in_play.playthrough.pilot_of(in_play.seat()), Pilot::Paths(..)) {
            ui.text(x, y - LINE_HEIGHT, Style(TextSize::Small, Ink::White, Align::Centre), "from earlier rules");
        }
        let keys = [
            Hint::confirm(if is_over { "Again" } else { "Pause" }),
            Hint::left_right("Speed"),
            Hint::action(Action::Camera, "Camera"),
            Hint::back("Leave"),
            Hint::action(Action::Restart, "From the start"),
        ];
        hints.draw(ui, keys);
    }
}
