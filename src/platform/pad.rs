//! Gamepads, through gilrs. This file is the only one that names it.
//!
//! Every pad that is plugged in works the game, from the moment that it is. Buttons are named by where they are on
//! the commonest layout: A is the lowest of the four.

use gilrs::{Button, EventType, Gilrs};

use crate::game::{Axis, Input, PadId, PadInput};
use crate::keys::Key;
use crate::math::Fixed;

/// An axis is read in so many steps from its rest to its end.
const AXIS_STEPS: i64 = 1024;

/// The pads, if the system has any way to reach them.
pub struct Pads(Option<Gilrs>);

impl Pads {
    pub fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    /// Hands over what has happened since the last call.
    pub fn poll(&mut self, mut take: impl FnMut(PadInput)) {
        let Some(gilrs) = &mut self.0 else { return };
        while let Some(event) = gilrs.next_event() {
            if let Some(input) = Change::of(event.event).and_then(Change::input) {
                take(PadInput { pad: PadId(event.id.into()), input });
            }
        }
    }
}

/// What a pad has done, without the codes that only gilrs can make.
#[derive(Clone, Copy)]
enum Change {
    Pressed(Button),
    Released(Button),
    Pressure(Button, f32),
    Stick(gilrs::Axis, f32),
    Unplugged,
}

impl Change {
    fn of(event: EventType) -> Option<Self> {
        match event {
            EventType::ButtonPressed(button, _) => Some(Self::Pressed(button)),
            EventType::ButtonReleased(button, _) => Some(Self::Released(button)),
            EventType::ButtonChanged(button, pressure, _) => Some(Self::Pressure(button, pressure)),
            EventType::AxisChanged(axis, value, _) => Some(Self::Stick(axis, value)),
            EventType::Disconnected => Some(Self::Unplugged),
            _ => None,
        }
    }

    fn input(self) -> Option<Input> {
        match self {
            Self::Pressed(button) => key_of(button).map(Input::KeyDown),
            Self::Released(button) => key_of(button).map(Input::KeyUp),
            Self::Pressure(Button::RightTrigger2, pressure) => Some(moved(Axis::Throttle, pressure)),
            Self::Pressure(Button::LeftTrigger2, pressure) => Some(moved(Axis::Brake, pressure)),
            Self::Stick(gilrs::Axis::LeftStickX, value) => Some(moved(Axis::StickX, value)),
            Self::Stick(gilrs::Axis::LeftStickY, value) => Some(moved(Axis::StickY, value)),
            Self::Unplugged => Some(Input::ContactLost),
            Self::Pressure(..) | Self::Stick(..) => None,
        }
    }
}

fn moved(axis: Axis, value: f32) -> Input {
    let steps = (value * AXIS_STEPS as f32) as i64;
    Input::Axis(axis, Fixed::ratio(steps, AXIS_STEPS))
}

fn key_of(button: Button) -> Option<Key> {
    Some(match button {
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
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use gilrs::Axis::LeftStickX;

    use super::*;
    use crate::game::{Bindings, Devices};
    use crate::sim::Controls;

    fn controls_after(changes: &[Change]) -> Controls {
        let mut devices = Devices::default();
        for input in changes.iter().copied().filter_map(Change::input) {
            devices.input(input);
        }
        devices.controls(&Bindings::default())
    }

    #[test]
    fn the_stick_and_the_triggers_are_analogue() {
        let full = controls_after(&[Change::Stick(LeftStickX, -1.0), Change::Pressure(Button::RightTrigger2, 1.0)]);
        assert_eq!(full, Controls { steer: -127, throttle: 255, ..Controls::default() });
        // Halfway from the dead zone to the end: half the brake, and ½ × ¾ of the lock.
        let half = controls_after(&[Change::Stick(LeftStickX, 0.5806), Change::Pressure(Button::LeftTrigger2, 0.5806)]);
        assert_eq!(half, Controls { steer: 48, brake: 128, ..Controls::default() });
    }

    #[test]
    fn the_right_bumper_fires_nitro_with_the_trigger_held() {
        let changes = [Change::Pressure(Button::RightTrigger2, 1.0), Change::Pressed(Button::RightTrigger)];
        assert_eq!(controls_after(&changes), Controls { throttle: 255, nitro: true, ..Controls::default() });
    }

    #[test]
    fn a_worn_pad_at_rest_does_nothing() {
        let drift = [Change::Stick(LeftStickX, 0.14), Change::Pressure(Button::LeftTrigger2, 0.1)];
        assert_eq!(controls_after(&drift), Controls::default());
    }

    #[test]
    fn unplugging_lets_go_of_everything() {
        let changes = [Change::Pressed(Button::South), Change::Stick(LeftStickX, 1.0), Change::Unplugged];
        assert_eq!(controls_after(&changes[..2]).throttle, 255);
        assert_eq!(controls_after(&changes), Controls::default());
    }
}
