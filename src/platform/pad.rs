//! Gamepads, through gilrs. This file is the only one that names it.
//!
//! Every pad that is plugged in works the game, from the moment that it is. Buttons are named by where they are on
//! the commonest layout: A is the lowest of the four.

use gilrs::{Button, EventType, Gilrs};

use crate::game::{Axis, Input, Key};
use crate::math::Fixed;

/// The pads, if the system has any way to reach them.
pub struct Pads(Option<Gilrs>);

/// What a pad has done, without the codes that only gilrs can make.
#[derive(Clone, Copy)]
enum Change {
    Button(Button, bool),
    Pressure(Button, f32),
    Stick(gilrs::Axis, f32),
    Unplugged,
}

impl Pads {
    pub fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    /// Hands over what has happened since the last call.
    pub fn poll(&mut self, take: impl FnMut(Input)) {
        let changes = std::iter::from_fn(|| self.0.as_mut()?.next_event()).filter_map(|event| match event.event {
            EventType::ButtonPressed(button, _) => Some(Change::Button(button, true)),
            EventType::ButtonReleased(button, _) => Some(Change::Button(button, false)),
            EventType::ButtonChanged(button, pressure, _) => Some(Change::Pressure(button, pressure)),
            EventType::AxisChanged(axis, value, _) => Some(Change::Stick(axis, value)),
            EventType::Disconnected => Some(Change::Unplugged),
            _ => None,
        });
        changes.filter_map(input).for_each(take);
    }
}

fn input(change: Change) -> Option<Input> {
    let axis = |axis: Axis, value: f32| Some(Input::Axis(axis, Fixed::ratio((value * 1024.0) as i64, 1024)));
    match change {
        Change::Button(button, down) => named(button).map(if down { Input::KeyDown } else { Input::KeyUp }),
        Change::Pressure(Button::RightTrigger2, pressure) => axis(Axis::Throttle, pressure),
        Change::Pressure(Button::LeftTrigger2, pressure) => axis(Axis::Brake, pressure),
        Change::Stick(gilrs::Axis::LeftStickX, value) => axis(Axis::StickX, value),
        Change::Stick(gilrs::Axis::LeftStickY, value) => axis(Axis::StickY, value),
        Change::Unplugged => Some(Input::ContactLost),
        Change::Pressure(..) | Change::Stick(..) => None,
    }
}

fn named(button: Button) -> Option<Key> {
    Some(match button {
        Button::South => Key::PadA,
        Button::East => Key::PadB,
        Button::West => Key::PadX,
        Button::North => Key::PadY,
        Button::LeftTrigger => Key::PadLB,
        Button::RightTrigger => Key::PadRB,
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
    use super::*;
    use crate::game::{Bindings, Devices};
    use crate::sim::Controls;

    fn controls(changes: &[Change]) -> Controls {
        let mut devices = Devices::default();
        for event in changes.iter().copied().filter_map(input) {
            devices.input(event);
        }
        devices.controls(&Bindings::default())
    }

    #[test]
    fn the_stick_and_the_triggers_are_analogue() {
        let full =
            controls(&[Change::Stick(gilrs::Axis::LeftStickX, -1.0), Change::Pressure(Button::RightTrigger2, 1.0)]);
        assert_eq!((full.steer, full.throttle, full.brake), (-127, 255, 0));
        // Halfway from the dead zone to the end: half the brake, and ½ × ¾ of the lock.
        let half =
            controls(&[Change::Stick(gilrs::Axis::LeftStickX, 0.5806), Change::Pressure(Button::LeftTrigger2, 0.5806)]);
        assert_eq!((half.steer, half.throttle, half.brake), (48, 0, 128));
    }

    #[test]
    fn a_worn_pad_at_rest_does_nothing() {
        let drift = [Change::Stick(gilrs::Axis::LeftStickX, 0.14), Change::Pressure(Button::LeftTrigger2, 0.1)];
        assert_eq!(controls(&drift), Controls::default());
    }

    #[test]
    fn unplugging_lets_go_of_everything() {
        let held =
            [Change::Button(Button::South, true), Change::Stick(gilrs::Axis::LeftStickX, 1.0), Change::Unplugged];
        assert_eq!((controls(&held[..2]).throttle, controls(&held)), (255, Controls::default()));
    }
}
