//! Pads and wheels, through gilrs. This file is the only one that names it.
//!
//! Every pad that is plugged in works the game, from the moment that it is. Buttons are named by where they are on
//! the commonest layout: A is the lowest of the four.

use std::fmt::Write;

use gilrs::ev::Code;
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Button, EventType, Gamepad, Gilrs, GilrsBuilder};

use crate::game::{Axis, Control, FULL_TRAVEL, PadId, PadInput, Reading};
use crate::keys::Key;

pub struct Pads {
    /// There is none if the system has no way to reach pads.
    gilrs: Option<Gilrs>,
    /// The memory for the name of a model.
    model: String,
}

impl Pads {
    pub fn open() -> Self {
        // Its own filters would add a dead zone to the game's.
        let gilrs = GilrsBuilder::new().with_default_filters(false).set_update_state(false).build().ok();
        Self { gilrs, model: String::new() }
    }

    /// Hands over what has happened since the last call.
    pub fn poll(&mut self, mut take: impl FnMut(PadInput<'_>)) {
        let Some(gilrs) = &mut self.gilrs else { return };
        while let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs) {
            // The filter has to see the state from before the event.
            gilrs.update(&event);
            let reading = match event.event {
                EventType::ButtonChanged(button, value, code) => Some(at(of_button(button, number(code)), value)),
                EventType::AxisChanged(axis, value, code) => Some(at(of_axis(axis, number(code)), value)),
                EventType::Disconnected => None,
                // Each press and release comes as a change too.
                _ => continue,
            };
            name_model(&mut self.model, &gilrs.gamepad(event.id));
            take(PadInput { pad: PadId(event.id.into()), model: &self.model, reading });
        }
    }
}

fn name_model(model: &mut String, pad: &Gamepad<'_>) {
    model.clear();
    model.extend(pad.os_name().trim().chars().flat_map(char::to_lowercase));
    if let (Some(vendor), Some(product)) = (pad.vendor_id(), pad.product_id()) {
        write!(model, " ({vendor:04x}:{product:04x})").ok();
    }
}

/// The upper half of a code is only its kind.
fn number(code: Code) -> u16 {
    code.into_u32() as u16
}

fn at(control: Control, value: f32) -> Reading {
    Reading { control, position: (value * FULL_TRAVEL as f32).round() as i32 }
}

fn of_axis(axis: gilrs::Axis, number: u16) -> Control {
    match axis {
        gilrs::Axis::LeftStickX => Control::Axis(Axis::StickX),
        gilrs::Axis::LeftStickY => Control::Axis(Axis::StickY),
        _ => Control::OtherAxis(number),
    }
}

fn of_button(button: Button, number: u16) -> Control {
    Control::Button(match button {
        Button::RightTrigger2 => return Control::Axis(Axis::Throttle),
        Button::LeftTrigger2 => return Control::Axis(Axis::Brake),
        Button::South => Key::PadA,
        Button::East => Key::PadB,
        Button::West => Key::PadX,
        Button::North => Key::PadY,
        Button::LeftTrigger => Key::PadLB,
        Button::RightTrigger => Key::PadRB,
        Button::LeftThumb => Key::PadLS,
        Button::RightThumb => Key::PadRS,
        Button::Select => Key::PadSelect,
        Button::Start => Key::PadStart,
        Button::DPadUp => Key::PadUp,
        Button::DPadDown => Key::PadDown,
        Button::DPadLeft => Key::PadLeft,
        Button::DPadRight => Key::PadRight,
        _ => return Control::OtherButton(number),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_triggers_are_axes_and_the_bumpers_are_buttons() {
        assert_eq!(of_button(Button::RightTrigger2, 5), Control::Axis(Axis::Throttle));
        assert_eq!(of_button(Button::RightTrigger, 311), Control::Button(Key::PadRB));
    }

    #[test]
    fn what_has_no_usual_meaning_comes_by_its_number() {
        let unlisted_trigger = at(of_axis(gilrs::Axis::LeftZ, 2), -1.0);
        assert_eq!(unlisted_trigger, Reading { control: Control::OtherAxis(2), position: -1000 });
        assert_eq!(of_axis(gilrs::Axis::Unknown, 9), Control::OtherAxis(9));
        assert_eq!(of_button(Button::Unknown, 290), Control::OtherButton(290));
    }
}
