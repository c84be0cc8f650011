//! Watching a replay: pause, speed, and any camera.

use super::hints::{self, Hint};
use super::{Gesture, Next, pause, playing};
use crate::game::context::Context;
use crate::game::input::{Action, Nav};
use crate::math::{Fixed, fx};
use crate::scene::ui::{Align, Ink, Style, TextSize, Ui};

/// Times real time.
const SPEEDS: [Fixed; 6] = [fx!(0.25), fx!(0.5), fx!(1), fx!(2), fx!(4), fx!(8)];
const REAL_TIME: usize = 2;

pub struct Watching {
    /// A place among the speeds.
    speed: usize,
    paused: bool,
}

impl Default for Watching {
    fn default() -> Self {
        Self { speed: REAL_TIME, paused: false }
    }
}

impl Watching {
    pub fn speed(&self) -> Option<Fixed> {
        (!self.paused).then_some(SPEEDS[self.speed])
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let Some(press) = gesture.press() else { return Ok(None) };
        match (press.nav, press.action) {
            (Some(Nav::Back), _) => return pause::leave(context),
            (Some(Nav::Left), _) => self.speed = self.speed.saturating_sub(1),
            (Some(Nav::Right), _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (_, Some(Action::Camera)) => playing::next_camera(context),
            (Some(Nav::Confirm), _) | (_, Some(Action::Pause | Action::Recover)) if !context.session.run.is_over() => {
                self.paused ^= true;
            }
            (Some(Nav::Confirm), _) | (_, Some(Action::Restart)) => {
                context.restart();
                self.paused = false;
            }
            _ => {}
        }
        Ok(None)
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.paused |= context.session.run.is_over();
        if !self.paused {
            context.tick_session();
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        context.session.draw_hud(ui);
        let (middle, y, style) = (ui.width / 2, ui.height - 28, Style(TextSize::Small, Ink::Yellow, Align::Centre));
        let is_over = context.session.run.is_over();
        match self.paused {
            true if is_over => ui.text(middle, y, style, "END OF REPLAY"),
            true => ui.text(middle, y, style, "REPLAY PAUSED"),
            false => ui.text(middle, y, style, format_args!("REPLAY x{}", SPEEDS[self.speed])),
        };
        let keys = [
            (Hint::Confirm, if is_over { "Again" } else { "Pause" }),
            (Hint::LeftRight, "Speed"),
            (Hint::Do(Action::Camera), "Camera"),
            (Hint::Back, "Leave"),
            (Hint::Do(Action::Restart), "From the start"),
        ];
        hints::draw(ui, context, keys);
    }
}
