//! What the keyboard, the mouse and the pads are doing now, and the controls that come of it.
//!
//! A key that goes down and up between two ticks still counts for one frame, so no tap is lost.

use std::mem;
use std::time::Duration;

use super::bindings::{Action, Bindings, Nav};
use super::control::{Control, Reading};
use super::event::{Axis, Input};
use super::gesture::Press;
use super::pad_bindings::PadBindings;
use super::pads::Pads;
use crate::keys::Key;
use crate::math::{Fixed, Vec2, fx};
use crate::sim::Controls;

/// A stick or a pedal counts as at rest within this share of its travel.
const DEAD_ZONE: Fixed = fx!(0.16);
/// A stick presses a menu's key beyond one share of its travel, and lets it go within a smaller one. The hysteresis
/// makes a push that wavers one press.
const STICK_PRESSES: Fixed = fx!(0.6);
const STICK_RELEASES: Fixed = fx!(0.35);
/// A held direction, or Backspace, repeats after a delay, and from then on at an interval.
const REPEAT_DELAY: Duration = Duration::from_millis(380);
const REPEAT_INTERVAL: Duration = Duration::from_millis(90);

#[derive(Debug, Default)]
pub struct Devices {
    held: Vec<Key>,
    /// Pressed since the last frame that made a tick.
    tapped: Vec<Key>,
    /// The axes, less their dead zones.
    stick: Vec2,
    throttle: Fixed,
    brake: Fixed,
    /// The buttons among those keys that have been bound, and so have lost their usual meaning in play.
    rebound: Vec<Key>,
    /// What the pads' bound controls are doing, in the order of [`Action::ALL`].
    bound: [BoundControl; Action::ALL.len()],
    pub pads: Pads,
    repeating: Option<Repeating>,
    was_last_on_pad: bool,
    /// In pixels.
    pub pointer: [i32; 2],
    /// Whether the arrows are busy with something else, and do not drive. W, A, S and D still do.
    pub arrows_are_taken: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct BoundControl {
    /// From 0 to 1.
    share: Fixed,
    is_held: bool,
    is_tapped: bool,
}

impl BoundControl {
    /// Returns whether that presses it afresh.
    fn move_to(&mut self, share: Fixed) -> bool {
        let was_held = self.is_held;
        self.share = share;
        self.is_held = share > if was_held { STICK_RELEASES } else { STICK_PRESSES };
        self.is_held && !was_held
    }

    /// A tap that is over already counts in full.
    fn amount(self) -> Fixed {
        if self.is_tapped && self.share == Fixed::ZERO { Fixed::ONE } else { self.share }
    }
}

/// The direction that will repeat, and how soon.
#[derive(Clone, Copy, Debug)]
struct Repeating {
    key: Key,
    wait: Duration,
}

impl Devices {
    /// Returns the key of a fresh press.
    pub fn input(&mut self, input: Input) -> Option<Key> {
        match input {
            Input::KeyDown(key) => {
                self.rebound.retain(|rebound| *rebound != key);
                return self.press(key);
            }
            Input::Axis(axis, value) => return self.move_axis(axis, value),
            Input::KeyUp(key) => self.release(key),
            Input::Pointer(pointer) => self.pointer = pointer,
            Input::ContactLost => self.release_all(),
            Input::Typed(_) | Input::Wheel(_) | Input::CloseAsked => {}
        }
        None
    }

    /// For a control that is bound, in place of [`Self::input`]. Returns the fresh press that it makes.
    pub fn bound_input(&mut self, reading: Reading, bindings: &PadBindings) -> Option<Press> {
        let mut pressed_action = None;
        for (action, binding) in bindings.of(reading.control) {
            let bound = &mut self.bound[action as usize];
            if bound.move_to(binding.share(reading.position)) {
                bound.is_tapped |= !(reading.control.is_analogue() && action.is_analogue());
                self.was_last_on_pad = true;
                pressed_action = Some(action);
            }
        }
        // A pedal that rests at one end would hold a direction down for ever.
        let works_menus = bindings.of(reading.control).all(|(_, binding)| binding.rests_at_zero());
        let pressed_key = if works_menus { self.work_menus_only(reading) } else { None };
        let key = pressed_key.or(pressed_action.map(|_| Key::PadOther))?;
        Some(Press { key, nav: Nav::of(key), action: pressed_action })
    }

    /// Returns the key of a fresh press.
    fn work_menus_only(&mut self, reading: Reading) -> Option<Key> {
        let input = reading.usual_input()?;
        if let Input::Axis(axis, value) = input {
            return self.lean_stick(axis, value);
        }
        let pressed = self.input(input);
        if let Control::Button(key) = reading.control
            && !self.rebound.contains(&key)
        {
            self.rebound.push(key);
        }
        pressed
    }

    /// Returns the key, unless it was down already.
    fn press(&mut self, key: Key) -> Option<Key> {
        if self.is_held(key) {
            return None;
        }
        self.held.push(key);
        if !self.tapped.contains(&key) {
            self.tapped.push(key);
        }
        let repeats = key == Key::Backspace || Nav::of(key).is_some_and(Nav::is_direction);
        self.repeating = repeats.then_some(Repeating { key, wait: REPEAT_DELAY });
        self.was_last_on_pad = key.is_on_pad();
        Some(key)
    }

    fn release(&mut self, key: Key) {
        self.held.retain(|held| *held != key);
    }

    fn release_all(&mut self) {
        let Self { was_last_on_pad, pointer, arrows_are_taken, .. } = *self;
        let pads = mem::take(&mut self.pads);
        *self = Self { was_last_on_pad, pointer, arrows_are_taken, pads, ..Self::default() };
    }

    /// Returns the key that the stick has pressed afresh.
    fn move_axis(&mut self, axis: Axis, value: Fixed) -> Option<Key> {
        let live = value.abs().progress(DEAD_ZONE, Fixed::ONE) * value.signum();
        match axis {
            Axis::StickX => self.stick.x = live,
            Axis::StickY => self.stick.y = live,
            Axis::Throttle => self.throttle = live,
            Axis::Brake => self.brake = live,
        }
        self.lean_stick(axis, value)
    }

    /// Works the keys of one of the stick's axes, and returns the one that is pressed afresh.
    fn lean_stick(&mut self, axis: Axis, value: Fixed) -> Option<Key> {
        match axis {
            Axis::StickX => self.lean(Key::StickLeft, -value).or(self.lean(Key::StickRight, value)),
            Axis::StickY => self.lean(Key::StickDown, -value).or(self.lean(Key::StickUp, value)),
            Axis::Throttle | Axis::Brake => None,
        }
    }

    /// Works one of the stick's keys, by how far the stick has travelled toward it.
    fn lean(&mut self, key: Key, travel: Fixed) -> Option<Key> {
        if travel < STICK_RELEASES {
            self.release(key);
        }
        if travel > STICK_PRESSES { self.press(key) } else { None }
    }

    /// The held direction, if it is due to repeat after `elapsed` more time.
    pub fn repeat(&mut self, elapsed: Duration) -> Option<Key> {
        let Repeating { key, wait } = self.repeating.filter(|repeating| self.is_held(repeating.key))?;
        let is_due = wait < elapsed;
        let wait = if is_due { REPEAT_INTERVAL } else { wait - elapsed };
        self.repeating = Some(Repeating { key, wait });
        is_due.then_some(key)
    }

    /// Keeps a key that was pressed on one screen from working the next.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    pub fn forget_taps(&mut self) {
        self.tapped.clear();
        for bound in &mut self.bound {
            bound.is_tapped = false;
        }
    }

    /// Whether the last press was on a pad, so that the screens should name its buttons.
    pub fn was_last_on_pad(&self) -> bool {
        self.was_last_on_pad
    }

    pub fn is_held(&self, key: Key) -> bool {
        self.held.contains(&key)
    }

    pub fn is_shift_held(&self) -> bool {
        self.is_held(Key::LeftShift) || self.is_held(Key::RightShift)
    }

    pub fn is_ctrl_held(&self) -> bool {
        self.is_held(Key::LeftCtrl) || self.is_held(Key::RightCtrl)
    }

    /// The keys of an action that are held, or have just been tapped.
    fn keys_doing(&self, action: Action, bindings: &Bindings) -> impl Iterator<Item = Key> {
        let down = self.held.iter().chain(&self.tapped).copied();
        down.filter(move |&key| bindings.action(key) == Some(action) && !self.rebound.contains(&key))
    }

    pub fn is_doing(&self, action: Action, bindings: &Bindings) -> bool {
        let bound = self.bound[action as usize];
        bound.is_held || bound.is_tapped || self.is_key_doing(action, bindings)
    }

    fn is_key_doing(&self, action: Action, bindings: &Bindings) -> bool {
        self.keys_doing(action, bindings).any(|key| !(self.arrows_are_taken && key.is_arrow()))
    }

    fn bound_amount(&self, action: Action) -> Fixed {
        self.bound[action as usize].amount()
    }

    /// The controls of a car.
    pub fn controls(&self, bindings: &Bindings) -> Controls {
        let amount = |action| Fixed::int(self.is_key_doing(action, bindings).into()) + self.bound_amount(action);
        // The stick is gentler near its centre, where a car at speed is steered.
        let stick = self.stick.x * (Fixed::ONE + self.stick.x.abs()) / 2;
        let steer = stick + amount(Action::Right) - amount(Action::Left);
        let throttle = self.throttle + amount(Action::Accelerate);
        let brake = self.brake + amount(Action::Brake);
        let recover = self.is_doing(Action::Recover, bindings);
        let nitro = self.is_doing(Action::Nitro, bindings);
        Controls { recover, nitro, ..Controls::from_shares(steer, throttle, brake) }
    }

    /// The way that the stick or the four driving keys point, with y up, for what moves over a plane. A pad's pedal
    /// buttons point nowhere.
    pub fn direction(&self, bindings: &Bindings) -> Vec2 {
        let points = |action| self.keys_doing(action, bindings).any(|key| !key.is_face_button());
        let amount = |action| Fixed::int(points(action).into()) + self.bound_amount(action);
        let x = self.stick.x + amount(Action::Right) - amount(Action::Left);
        let y = self.stick.y + amount(Action::Accelerate) - amount(Action::Brake);
        Vec2::new(x.limit(Fixed::ONE), y.limit(Fixed::ONE))
    }
}
