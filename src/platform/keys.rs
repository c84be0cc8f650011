//! Key events, taken from minifb's callback. Polling would miss a tap that is shorter than a frame.

use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::game::Input;
use crate::keys::{Key, with_keyboard_names};

/// macOS types these for the arrows and the function keys.
const FUNCTION_CHARACTERS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';
/// Longer than a keyboard waits before it repeats a held key.
const REPEAT_GAP: Duration = Duration::from_secs(1);

/// The events that the game has not taken yet, shared between the window and its callback.
#[derive(Clone, Default)]
pub struct Inbox {
    events: Rc<RefCell<Vec<Input>>>,
    /// When F11 last went down or repeated, unless it has come up since.
    f11_held_at: Rc<Cell<Option<Instant>>>,
}

impl Inbox {
    pub fn push(&self, input: Input) {
        self.events.borrow_mut().push(input);
    }

    /// Hands over each event, oldest first.
    pub fn empty_into(&self, take: impl FnMut(Input)) {
        self.events.borrow_mut().drain(..).for_each(take);
    }

    /// Going to full screen may cost the focus or the window, after which the game would take a repeat for a press.
    fn f11_repeats(&self, is_down: bool) -> bool {
        let held_at = self.f11_held_at.replace(is_down.then(Instant::now));
        is_down && held_at.is_some_and(|held_at| held_at.elapsed() < REPEAT_GAP)
    }
}

impl minifb::InputCallback for Inbox {
    fn add_char(&mut self, code: u32) {
        if let Some(typed) = char::from_u32(code)
            && !typed.is_control()
            && !FUNCTION_CHARACTERS.contains(&typed)
        {
            self.push(Input::Typed(typed));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        if key == minifb::Key::F11 && self.f11_repeats(is_down) {
            return;
        }
        if let Some(key) = key_of(key) {
            self.push(Input::key(key, is_down));
        }
    }
}

/// The game's key that has the same name, if it has one. Command, which is Super to minifb, counts as Ctrl.
fn key_of(key: minifb::Key) -> Option<Key> {
    macro_rules! match_by_name {
        ($($name:ident)+) => {
            match key {
                $(minifb::Key::$name => Some(Key::$name),)+
                minifb::Key::LeftSuper => Some(Key::LeftCtrl),
                minifb::Key::RightSuper => Some(Key::RightCtrl),
                _ => None,
            }
        };
    }
    with_keyboard_names! { match_by_name }
}

#[cfg(test)]
mod tests {
    use minifb::InputCallback;

    use super::*;

    fn taken_from(inbox: &Inbox) -> Vec<Input> {
        let mut taken = Vec::new();
        inbox.empty_into(|input| taken.push(input));
        taken
    }

    #[test]
    fn a_held_f11_goes_down_once() {
        let mut inbox = Inbox::default();
        for is_down in [true, true, true, false, true] {
            inbox.set_key_state(minifb::Key::F11, is_down);
        }
        assert_eq!(taken_from(&inbox), [true, false, true].map(|is_down| Input::key(Key::F11, is_down)));
    }

    #[test]
    fn on_a_mac_command_is_ctrl_and_arrows_type_nothing() {
        let mut inbox = Inbox::default();
        inbox.set_key_state(minifb::Key::LeftSuper, true);
        inbox.add_char(0xf700);
        inbox.add_char('ж'.into());
        assert_eq!(taken_from(&inbox), [Input::KeyDown(Key::LeftCtrl), Input::Typed('ж')]);
    }
}
