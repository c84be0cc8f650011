//! A stage in play: the keys that work it, and what is kept as it goes.

use crate::game::career::earning;
use crate::game::context::Context;
use crate::game::cup::{self, Noting};
use crate::game::destination::Destination;
use crate::game::in_play::{InPlay, Purpose};
use crate::game::input::{Action, Gesture};
use crate::game::retries;
use crate::game::trip::DrivenTrip;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::rewinding;
use crate::game::widgets::sketchpad::{self, Sketchpad};
use crate::keys::Key;
use crate::scene::ui::Ui;
use crate::sim::Contest;
use crate::sim::race::Event;

const RESTART: Hint = Hint::action(Action::Restart, "Restart");
const DRIVE: Hint = Hint::driving("Drive");
const NITRO: Hint = Hint::action(Action::Nitro, "Nitro");
const CAMERA: Hint = Hint::action(Action::Camera, "Camera");
const RECOVER: Hint = Hint::action(Action::Recover, "Recover");
const REWIND: Hint = Hint::action(Action::Rewind, "Rewind");
const DRIFT: Hint = Hint::action(Action::Brake, "Tap in a bend to drift");

#[derive(Default)]
pub struct Playing {
    sketchpad: Sketchpad,
}

impl Playing {
    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Option<Destination> {
        if self.sketchpad.act(gesture, context) {
            return None;
        }
        let Context { in_play, appearance, save_data, outbox, .. } = context;
        if gesture.key() == Some(Key::Escape) {
            return Some(if *in_play.purpose() == Purpose::Draft { Destination::Editor } else { Destination::Pause });
        }
        match gesture.action()? {
            Action::Pause => return Some(Destination::Pause),
            Action::Restart => return Some(Destination::Restart),
            Action::Camera if in_play.race().is_some() => appearance.next_camera(save_data, outbox),
            Action::Rewind if in_play.purpose().cup().is_some() || in_play.trip().is_some() => {
                outbox.notices.post("There is no rewind in a cup or on a trip.");
            }
            _ => {}
        }
        None
    }

    pub fn tick(&mut self, context: &mut Context) -> Option<Destination> {
        if context.tick_back_if_asked() {
            return None;
        }
        self.sketchpad.tick(context);
        context.tick_stage();

        let Context { in_play, save_data, outbox, .. } = context;
        retries::note_go(in_play, save_data, outbox);
        if in_play.trip().is_some() && in_play.contest().is_over() {
            // It is saved now, in case the player never gets as far as the table.
            DrivenTrip::of(in_play)?.offer(save_data, outbox);
            return Some(Destination::Flag);
        }
        let has_finished = in_play.contest().finished();
        if (has_finished || has_just_lapped(in_play))
            && let Some(achieved) = in_play.achieved()
        {
            save_data.offer_record(outbox, achieved);
        }
        if !has_finished {
            return None;
        }
        save_data.offer_wins(outbox, earning::of_stage(in_play));
        cup::note_result(Noting::AtTheFinish, in_play, save_data, outbox);
        Some(if in_play.race().is_some() { Destination::Flag } else { Destination::Finish })
    }

    pub fn draw(&self, ui: &mut Ui<'_>, hints: Hints<'_>, in_play: &InPlay) {
        rewinding::draw_wash(ui, in_play);
        in_play.draw_hud(ui);
        match in_play.contest() {
            Contest::Race(_) if in_play.contest().has_started() => rewinding::draw_status(ui, in_play),
            Contest::Race(race) => {
                let has_nitro = !race.setup().player(in_play.seat()).car.handling.is_classic();
                match (has_nitro, in_play.can_rewind()) {
                    (true, true) => {
                        hints.draw(ui, [DRIVE, NITRO, Hint::PAUSE, REWIND, RESTART, CAMERA, RECOVER, DRIFT])
                    }
                    (true, false) => hints.draw(ui, [DRIVE, NITRO, Hint::PAUSE, RESTART, CAMERA, RECOVER, DRIFT]),
                    (false, true) => hints.draw(ui, [DRIVE, Hint::PAUSE, REWIND, RESTART, CAMERA, RECOVER]),
                    (false, false) => hints.draw(ui, [DRIVE, Hint::PAUSE, RESTART, CAMERA, RECOVER]),
                }
            }
            Contest::Roll(_) => hints.draw(ui, [Hint::driving("Roll"), Hint::PAUSE, RESTART]),
            Contest::LineBall(line_ball) => hints.draw(ui, sketchpad::hints(line_ball.is_released())),
        }
    }
}

fn has_just_lapped(in_play: &InPlay) -> bool {
    let Some(race) = in_play.race() else { return false };
    race.events_of(in_play.seat()).any(|event| matches!(event, Event::Lap { .. }))
}
