//! From device events to what the player means: presses for the menus, and controls for the car.
//!
//! A key that goes down and up between two ticks still counts for one frame, so no tap is lost. A pad's buttons and
//! the mouse's are keys like any other.

mod bindings;

use std::time::Duration;

pub use crate::keys::Key;
pub use bindings::{Action, Bindings, Nav};

use crate::math::{Fixed, Vec2, fx};
use crate::sim::Controls;

/// A stick or a pedal counts as at rest within this share of its travel.
const DEAD_ZONE: Fixed = fx!(0.16);
/// A stick presses a menu's key beyond the first share, and lets it go within the second.
const STICK_PRESS: [Fixed; 2] = [fx!(0.6), fx!(0.35)];
/// A held direction repeats after the first time, and then at the second.
const REPEAT: [Duration; 2] = [Duration::from_millis(380), Duration::from_millis(90)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// From −1 at the left to 1.
    StickX,
    /// From −1 at the bottom to 1.
    StickY,
    /// From 0 to 1.
    Throttle,
    Brake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// It may come again and again while the key is held.
    KeyDown(Key),
    KeyUp(Key),
    Typed(char),
    /// The mouse has moved to this pixel of the picture, which may lie outside it.
    Pointer([i32; 2]),
    /// Notches away from the user.
    Wheel(i32),
    Axis(Axis, Fixed),
    /// The window will not be told of keys that are let go from now on, or the pad has been unplugged.
    ContactLost,
    CloseAsked,
}

/// A fresh press, or a held direction repeating, with what it means in a menu and in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub key: Key,
    pub nav: Option<Nav>,
    pub action: Option<Action>,
}

/// What the keyboard, the mouse and the pad are doing.
#[derive(Debug, Default)]
pub struct Devices {
    held: Vec<Key>,
    /// Pressed since the last frame that made a tick.
    tapped: Vec<Key>,
    /// For each [`Axis`], less its dead zone.
    axes: [Fixed; 4],
    /// The direction that will repeat, and how soon.
    repeating: Option<(Key, Duration)>,
    /// In pixels.
    pub pointer: [i32; 2],
    /// Picks the keys that are busy with something else, and do not drive.
    pub taken: Option<fn(Key) -> bool>,
    /// Whether the last press was on a pad, so that the screens should name its buttons.
    pub on_pad: bool,
}

impl Devices {
    /// Returns the key of a fresh press.
    pub fn input(&mut self, input: Input) -> Option<Key> {
        match input {
            Input::KeyDown(key) if !self.is_held(key) => {
                self.held.push(key);
                self.tapped.extend((!self.tapped.contains(&key)).then_some(key));
                self.repeating = Nav::of(key).filter(|nav| nav.is_direction()).map(|_| (key, REPEAT[0]));
                self.on_pad = key.is_on_pad();
                return Some(key);
            }
            Input::KeyUp(key) => self.held.retain(|held| *held != key),
            Input::Pointer(pointer) => self.pointer = pointer,
            Input::Axis(axis, value) => return self.move_axis(axis, value),
            Input::ContactLost => {
                *self = Self { pointer: self.pointer, on_pad: self.on_pad, taken: self.taken, ..Self::default() }
            }
            Input::KeyDown(_) | Input::Typed(_) | Input::Wheel(_) | Input::CloseAsked => {}
        }
        None
    }

    fn move_axis(&mut self, axis: Axis, value: Fixed) -> Option<Key> {
        self.axes[axis as usize] = value.abs().progress(DEAD_ZONE, Fixed::ONE) * value.signum();
        let keys = match axis {
            Axis::StickX => [Key::StickLeft, Key::StickRight],
            Axis::StickY => [Key::StickDown, Key::StickUp],
            Axis::Throttle | Axis::Brake => return None,
        };
        let [back, forth] = [(keys[0], -value), (keys[1], value)].map(|(name, travel)| match travel {
            _ if travel > STICK_PRESS[0] => self.input(Input::KeyDown(name)),
            _ if travel < STICK_PRESS[1] => self.input(Input::KeyUp(name)),
            _ => None,
        });
        back.or(forth)
    }

    /// The held direction, if it is due to repeat after `elapsed` more time.
    pub fn repeat(&mut self, elapsed: Duration) -> Option<Key> {
        let (key, wait) = self.repeating.filter(|(key, _)| self.is_held(*key))?;
        self.repeating = Some((key, wait.checked_sub(elapsed).unwrap_or(REPEAT[1])));
        (wait < elapsed).then_some(key)
    }

    /// Keeps a key that was pressed on one screen from working the next.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    pub fn is_held(&self, key: Key) -> bool {
        self.held.contains(&key)
    }

    pub fn is_doing(&self, action: Action, bindings: &Bindings) -> bool {
        let mut keys = self.held.iter().chain(&self.tapped);
        keys.any(|&key| bindings.action(key) == Some(action) && !self.taken.is_some_and(|taken| taken(key)))
    }

    /// The controls of a car.
    pub fn controls(&self, bindings: &Bindings) -> Controls {
        let key = |action| Fixed::int(self.is_doing(action, bindings).into());
        let [stick, _, throttle, brake] = self.axes;
        // The stick is gentler near its centre, where a car at speed is steered.
        let steer = stick * (Fixed::ONE + stick.abs()) / 2 + key(Action::Right) - key(Action::Left);
        let driving = Controls::from_shares(steer, throttle + key(Action::Accelerate), brake + key(Action::Brake));
        Controls { recover: self.is_doing(Action::Recover, bindings), ..driving }
    }

    /// The way that the stick or the four driving keys point, with y up, for what moves over a plane.
    pub fn direction(&self, bindings: &Bindings) -> Vec2 {
        let down = |action| {
            let mut keys = self.held.iter().chain(&self.tapped);
            Fixed::int(keys.any(|&key| bindings.action(key) == Some(action) && !key.is_face_button()).into())
        };
        let x = self.axes[Axis::StickX as usize] + down(Action::Right) - down(Action::Left);
        let y = self.axes[Axis::StickY as usize] + down(Action::Accelerate) - down(Action::Brake);
        Vec2::new(x.limit(Fixed::ONE), y.limit(Fixed::ONE))
    }
}
