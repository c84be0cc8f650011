//! A stage in play: the keys that work it, and what is kept as it goes.

use super::finish::Finish;
use super::hints::{self, Hint};
use super::menu::step_through;
use super::pause::Pause;
use super::sketchpad::{self, Sketchpad};
use super::{Editing, Gesture, Next, go, standings};
use crate::game::context::Context;
use crate::game::input::{Action, Key};
use crate::scene::race::View;
use crate::scene::ui::Ui;
use crate::sim::Contest;
use crate::sim::race::Event;

#[derive(Default)]
pub struct Playing {
    sketchpad: Sketchpad,
}

pub fn next_camera(context: &mut Context) {
    let camera = step_through(&[View::Chase, View::Isometric, View::Overhead], context.camera, 1);
    context.camera = camera;
    context.change(|settings| settings.camera = camera);
}

pub fn restart(context: &mut Context) -> Next {
    context.restart();
    go(Playing::default())
}

impl Playing {
    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        if self.sketchpad.act(gesture, context) {
            return Ok(None);
        }
        let Some(press) = gesture.press() else { return Ok(None) };
        match press.action {
            _ if press.key == Key::Escape && context.desk.is_some() => return Editing::resume(),
            _ if press.key == Key::Escape => return go(Pause::default()),
            Some(Action::Pause) => return go(Pause::default()),
            Some(Action::Restart) => return restart(context),
            Some(Action::Camera) if context.session.run.contest().race().is_some() => next_camera(context),
            _ => {}
        }
        Ok(None)
    }

    pub fn tick(&mut self, context: &mut Context) -> Next {
        self.sketchpad.tick(context);
        context.tick_session();
        let contest = context.session.run.contest();
        let has_lapped = contest.race().is_some_and(|race| {
            race.events_of(crate::sim::Seat::FIRST).any(|event| matches!(event, Event::Lap { .. }))
        });
        let finished = contest.finished();
        if has_lapped || finished {
            context.offer_record();
        }
        if !finished {
            return Ok(None);
        }
        standings::note_result(context, false);
        go(Finish::new(context))
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        context.session.draw_hud(ui);
        let (pause, restart) = ((Hint::Keys("Esc", "Start"), "Pause"), (Hint::Do(Action::Restart), "Restart"));
        match context.session.run.contest() {
            Contest::Race(_) if context.session.run.contest().has_started() => {}
            Contest::Race(_) => {
                let (camera, recover) = ((Hint::Do(Action::Camera), "Camera"), (Hint::Do(Action::Recover), "Recover"));
                let drift = (Hint::Do(Action::Brake), "Tap in a bend to drift");
                hints::draw(ui, context, [(Hint::Drive, "Drive"), pause, restart, camera, recover, drift]);
            }
            Contest::Roll(_) => hints::draw(ui, context, [(Hint::Drive, "Roll"), pause, restart]),
            Contest::LineBall(line_ball) => sketchpad::draw_hints(ui, context, line_ball.is_released()),
        }
    }
}
