//! Each pad and each half of the keyboard, apart from all the others. A player on a split screen drives by one.

use std::sync::Arc;

use super::bindings::{Action, Bindings, Nav};
use super::devices::Devices;
use super::event::Input;
use super::halves::Half;
use super::pad_bindings::BindingsByModel;
use super::pads::{PadId, PadInput};
use crate::keys::Key;
use crate::sim::Controls;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Device {
    Keys(Half),
    /// With its model, as the system may give the id of one that has gone to another.
    Pad(PadId, Arc<str>),
}

impl Device {
    /// Of a pad.
    pub fn model(&self) -> Option<&str> {
        if let Self::Pad(_, model) = self { Some(model) } else { None }
    }

    pub fn name(&self) -> &'static str {
        if let Self::Keys(half) = self { half.name() } else { "PAD" }
    }
}

/// A fresh press, with what it means in a menu and in play to the player who made it.
#[derive(Clone, Debug)]
pub struct DevicePress {
    pub device: Device,
    pub nav: Option<Nav>,
    pub action: Option<Action>,
}

pub struct Controller {
    pub device: Device,
    pub bindings: Bindings,
    /// It is told of no other device.
    state: Devices,
}

impl Controller {
    fn new(device: Device, bindings: Bindings) -> Self {
        Self { device, bindings, state: Devices::default() }
    }

    pub fn controls(&self) -> Controls {
        self.state.controls(&self.bindings)
    }

    pub fn is_doing(&self, action: Action) -> bool {
        self.state.is_doing(action, &self.bindings)
    }
}

pub struct Controllers {
    /// The halves of the keyboard, and then the pads that have been heard from and are still plugged in.
    all: Vec<Controller>,
    /// What the halves' keys were worked out from.
    settings: Bindings,
}

impl Controllers {
    pub fn new(settings: &Bindings) -> Self {
        let halves = Half::BOTH.map(|half| Controller::new(Device::Keys(half), half.bindings(settings)));
        Self { all: halves.into(), settings: settings.clone() }
    }

    /// There is none for a pad that is unplugged.
    pub fn of(&self, device: &Device) -> Option<&Controller> {
        self.all.iter().find(|controller| controller.device == *device)
    }

    /// Takes any event of the window's, and keeps those of the keyboard.
    pub fn key_input(&mut self, input: Input, settings: &Bindings) -> Option<DevicePress> {
        self.follow(settings);
        let halves = &mut self.all[..Half::BOTH.len()];
        match input {
            Input::KeyDown(key) | Input::KeyUp(key) if key.is_on_keyboard() => {
                let half = halves.iter_mut().find(|half| half.bindings.action(key).is_some())?;
                let action = half.bindings.action(half.state.input(input)?);
                Some(DevicePress { device: half.device.clone(), nav: action.and_then(nav_of_half), action })
            }
            Input::ContactLost => {
                for half in halves {
                    half.state.input(input);
                }
                None
            }
            _ => None,
        }
    }

    fn follow(&mut self, settings: &Bindings) {
        if self.settings != *settings {
            let Self { all: halves, settings } = Self::new(settings);
            self.all.splice(..halves.len(), halves);
            self.settings = settings;
        }
    }

    pub fn pad_input(&mut self, event: PadInput<'_>, bindings: &BindingsByModel) -> Option<DevicePress> {
        let has_its_id = |controller: &Controller| matches!(controller.device, Device::Pad(id, _) if id == event.pad);
        let Some(reading) = event.reading else {
            self.all.retain(|controller| !has_its_id(controller));
            return None;
        };
        let index = self.all.iter().position(has_its_id).unwrap_or_else(|| {
            self.all.push(Controller::new(Device::Pad(event.pad, event.model.into()), Bindings::default()));
            self.all.len() - 1
        });

        let pad = &mut self.all[index];
        let (key, action) = match bindings.get(event.model).filter(|bound| bound.of(reading.control).next().is_some()) {
            Some(bound) => pad.state.bound_input(reading, bound).map(|press| (press.key, press.action))?,
            None => pad.state.input(reading.usual_input()?).map(|key| (key, pad.bindings.action(key)))?,
        };
        Some(DevicePress { device: pad.device.clone(), nav: nav_of_pad(key, action), action })
    }

    pub fn forget_taps(&mut self) {
        for controller in &mut self.all {
            controller.state.forget_taps();
        }
    }
}

/// A half has no Enter or Escape of its own.
fn nav_of_half(action: Action) -> Option<Nav> {
    Some(match action {
        Action::Accelerate => Nav::Up,
        Action::Brake => Nav::Down,
        Action::Left => Nav::Left,
        Action::Right => Nav::Right,
        Action::Nitro => Nav::Confirm,
        Action::Recover => Nav::Back,
        _ => return None,
    })
}

/// A wheel may have nothing but what has been bound.
fn nav_of_pad(key: Key, action: Option<Action>) -> Option<Nav> {
    match (key, action) {
        (Key::PadStart, _) | (Key::PadOther, Some(Action::Accelerate)) => Some(Nav::Confirm),
        (Key::PadOther, _) => action.and_then(nav_of_half),
        _ => Nav::of(key),
    }
}
