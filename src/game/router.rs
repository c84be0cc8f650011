//! Who gets each event: the window, the lab, the screen, or one player of a split screen.

use super::context::Context;
use super::destination::{Destination, Next};
use super::input::{DevicePress, Gesture, Input, PadInput, Press};
use super::lab_overlay::LabOverlay;
use super::screens::{Screen, Screens};
use crate::keys::Key;

const FULL_SCREEN_KEY: Key = Key::F11;
const SCREENSHOT_KEY: Key = Key::F12;

/// The parts of the game that an event can reach.
pub struct Router<'a> {
    pub screens: &'a mut Screens,
    pub lab: &'a mut LabOverlay,
    pub context: &'a mut Context,
    /// It is set if a new frame is needed.
    pub changed: &'a mut bool,
    pub wants_screenshot: &'a mut bool,
}

impl Router<'_> {
    pub fn input(&mut self, input: Input) {
        let Context { party, save_data, .. } = &mut *self.context;
        let press = party.controllers.key_input(input, &save_data.settings().keys).filter(|_| self.hears_each_device());
        self.shared_input(input);
        self.press_for_a_player(press);
    }

    /// Whether the screen is told which player has pressed what.
    fn hears_each_device(&self) -> bool {
        self.screens.current.tells_devices_apart() && !self.lab.is_open()
    }

    fn press_for_a_player(&mut self, press: Option<DevicePress>) {
        if let Some(press) = press {
            *self.changed = true;
            let next = self.screens.current.act_for(press, self.context);
            self.follow(Ok(next));
        }
    }

    /// An event as it is to the menus and to a lone player, to whom all devices are one.
    fn shared_input(&mut self, input: Input) {
        let pressed = self.context.devices.input(input);
        // A stick at rest trembles, which is no reason for a new frame.
        *self.changed |= pressed.is_some() || !matches!(input, Input::Axis(..));
        let is_at_the_wheel = self.screens.current.is_at_the_wheel(&self.context.in_play);
        match pressed {
            Some(FULL_SCREEN_KEY) => self.toggle_full_screen(),
            Some(SCREENSHOT_KEY) => *self.wants_screenshot = true,
            // No pad can put the lab over the other players' views.
            Some(key) if key.is_on_pad() && self.hears_each_device() => {}
            Some(key) if self.lab.is_toggled_by(key, is_at_the_wheel) => self.show_lab(!self.lab.is_open()),
            _ if input == Input::CloseAsked => self.follow(Ok(Some(Destination::Quit))),
            _ => self.pass_on(input, self.gesture(input, pressed)),
        }
    }

    /// A pad is heard even while the window has no focus, but then works no screen.
    pub fn pad_input(&mut self, event: PadInput<'_>, has_focus: bool) {
        let Context { party, save_data, .. } = &mut *self.context;
        let press = party.controllers.pad_input(event, &save_data.settings().pads);
        let press = press.filter(|_| has_focus && self.hears_each_device());
        if event.reading.is_none() && self.screens.current.tells_devices_apart() {
            // The screen finds out for itself whether it was anybody's.
            *self.changed = true;
            self.context.devices.pads.note(event);
            self.context.devices.input(Input::ContactLost);
        } else {
            self.shared_pad_input(event, has_focus);
            self.press_for_a_player(press);
        }
    }

    /// Every pad works the menus, and a lone player's car.
    fn shared_pad_input(&mut self, event: PadInput<'_>, has_focus: bool) {
        let Context { devices, save_data, .. } = &mut *self.context;
        let before = devices.pads.note(event);
        let Some(reading) = event.reading else { return self.shared_input(Input::ContactLost) };
        if !has_focus {
            return;
        }
        if let Screen::Pads(screen) = &mut self.screens.current {
            *self.changed = true;
            if screen.keeps(event.model, reading, before) {
                return;
            }
        }
        let bindings = save_data.settings().pads.get(event.model);
        if let Some(bindings) = bindings.filter(|bindings| bindings.of(reading.control).next().is_some()) {
            if let Some(press) = devices.bound_input(reading, bindings) {
                self.press(press);
            }
        } else if let Some(input) = reading.usual_input() {
            self.shared_input(input);
        }
    }

    fn toggle_full_screen(&mut self) {
        let Context { save_data, outbox, .. } = &mut *self.context;
        save_data.change_settings(outbox, |settings| settings.display.full_screen ^= true);
    }

    /// What an event means to a screen, if anything. `pressed` is the key that it has put down afresh.
    fn gesture(&self, input: Input, pressed: Option<Key>) -> Option<Gesture> {
        let pointer = self.context.appearance.point_at(self.context.devices.pointer);
        match (pressed, input) {
            (Some(Key::MouseLeft), _) => Some(Gesture::Click(pointer)),
            (Some(key), _) => Some(Gesture::Press(Press::new(key, &self.context.save_data.settings().keys))),
            (None, Input::Pointer(_)) => Some(Gesture::Point(pointer)),
            (None, Input::Wheel(notches)) => Some(Gesture::Wheel(notches)),
            (None, Input::Typed(character)) => Some(Gesture::Typed(character)),
            (None, _) => None,
        }
    }

    /// Gives an event to the screen, unless the lab keeps it.
    fn pass_on(&mut self, input: Input, gesture: Option<Gesture>) {
        if !gesture.is_some_and(|gesture| self.lab.keeps(gesture, self.context)) {
            let next = self.screens.input(input, gesture, self.context);
            self.follow(next);
        }
    }

    /// Presses a held direction again.
    pub fn repeat(&mut self, key: Key) {
        // A pad's button may be bound to something other than its usual action.
        let press = Press::new(key, &self.context.save_data.settings().keys);
        self.press(if key.is_on_pad() { Press { action: None, ..press } } else { press });
    }

    /// Gives the screen a press that is no device's own event, unless the lab keeps it.
    fn press(&mut self, press: Press) {
        *self.changed = true;
        let gesture = Gesture::Press(press);
        if !self.lab.keeps(gesture, self.context) {
            let next = self.screens.current.act(gesture, self.context);
            self.follow(next);
        }
    }

    /// The lab opens only over a race.
    pub fn show_lab(&mut self, wanted: bool) {
        let open = wanted && self.screens.current.shows_a_race(&self.context.in_play);
        self.lab.set_open(open, self.context);
    }

    /// Goes where a screen has asked to. What goes wrong on the way is told to the player, who stays where they are.
    pub fn follow(&mut self, next: Next) {
        let arrived = match next {
            Ok(None) => return,
            Ok(Some(destination)) => self.screens.go(destination, self.context),
            Err(problem) => Err(problem),
        };
        match arrived {
            Ok(()) => {
                self.context.devices.stop_repeating();
                self.show_lab(self.lab.is_open());
            }
            Err(problem) => self.context.outbox.notices.post(problem),
        }
    }
}
