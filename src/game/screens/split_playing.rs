//! A race on a split screen, and the moments after it. It sets no record and earns nothing.
//!
//! A player's own keys work only their own car and camera. To restart is for the pause menu, which all can see.

use crate::game::context::Context;
use crate::game::destination::{Destination, SplitStop};
use crate::game::in_play::InPlay;
use crate::game::input::{Action, DevicePress, Gesture};
use crate::game::party::Party;
use crate::game::stored::Settings;
use crate::game::widgets::hints::{Hint, Hints};
use crate::keys::Key;
use crate::math::Ticks;
use crate::raster::Rect;
use crate::scene::race::Panes;
use crate::scene::ui::{Ui, pixels_per_point};

/// The race runs on for this long once it is over for everybody.
const LINGERING: Ticks = Ticks(360);
/// The points of a pane's foot that its player's tag takes, with the place that it has on a trip.
const TAG_WIDTH: i32 = 36;
const TAG_WIDTH_ON_A_TRIP: i32 = 60;

const KEYS: [Hint; 5] = [
    Hint::driving("Drive"),
    Hint::action(Action::Nitro, "Nitro"),
    Hint::action(Action::Recover, "Recover"),
    Hint::action(Action::Camera, "Camera"),
    Hint::PAUSE,
];

#[derive(Default)]
pub struct SplitPlaying {
    over_for: Ticks,
}

impl SplitPlaying {
    /// For what belongs to no player.
    pub fn act(&self, gesture: Gesture, context: &mut Context) -> Option<Destination> {
        let press = gesture.press()?;
        let is_anybodys = !context.in_play.is_driven_by_the_player();
        match press.action {
            _ if press.key == Key::Escape => return Some(Destination::Pause),
            Some(Action::Pause) if press.key.is_on_keyboard() => return Some(Destination::Pause),
            Some(Action::Camera) if is_anybodys => {
                context.appearance.next_camera(&mut context.save_data, &mut context.outbox);
            }
            _ => {}
        }
        None
    }

    pub fn act_for(&self, press: &DevicePress, in_play: &InPlay, party: &mut Party) -> Option<Destination> {
        if !in_play.is_driven_by_the_player() {
            return (press.action == Some(Action::Pause)).then_some(Destination::Pause);
        }
        let member = party.claim(&press.device).map(|seat| &mut party.members[seat.0])?;
        match press.action? {
            Action::Pause => return Some(Destination::Pause),
            Action::Camera => member.camera = member.camera.next(),
            _ => {}
        }
        None
    }

    pub fn tick(&mut self, context: &mut Context) -> Option<Destination> {
        if context.party.seats_waiting_in(&context.in_play).next().is_some() {
            return Some(Destination::Split(SplitStop::Unplugged));
        }
        let was_over = context.in_play.contest().is_over();
        context.tick_stage();
        let race = context.in_play.race().filter(|_| context.in_play.contest().is_over())?;
        if !was_over || context.party.result.is_none() {
            context.party.result = Some(Box::new(race.clone()));
        }
        self.over_for = self.over_for + Ticks(1);
        let has_an_ending = race.journey().is_some() && race.setup().seats().any(|seat| race.entrant(seat).finished());
        let next = if has_an_ending { Destination::Ending } else { Destination::Split(SplitStop::Results) };
        (self.over_for >= LINGERING).then_some(next)
    }

    /// On the grid, each pane shows its player's keys.
    pub fn draw(&self, ui: &mut Ui<'_>, in_play: &InPlay, party: &Party, settings: &Settings) {
        in_play.draw_hud(ui);
        if in_play.contest().has_started() || !in_play.is_driven_by_the_player() {
            return;
        }
        let seats = in_play.contest().seats();
        let panes = Panes::of(ui.frame_size(), seats.len());
        let tag_width = if in_play.trip().is_some() { TAG_WIDTH_ON_A_TRIP } else { TAG_WIDTH };
        let tag_pixels = tag_width * pixels_per_point(ui.frame_size());
        for seat in seats {
            let Some(controller) = party.controller_of(seat) else { continue };
            let pane = panes.pane(seat.0);
            let beside_the_tag = Rect { left: pane.left + tag_pixels, ..pane };
            ui.inset(beside_the_tag, |ui| Hints::for_controller(controller, settings).draw(ui, KEYS));
        }
    }
}
