//! Key events, taken from minifb's callback. Polling would miss a tap that is shorter than a frame.

use std::cell::RefCell;
use std::rc::Rc;

use crate::game::Input;
use crate::keys::{Key, with_keyboard_names};

/// The events that the game has not taken yet, shared between the window and its callback.
#[derive(Clone, Default)]
pub struct Inbox(Rc<RefCell<Vec<Input>>>);

impl Inbox {
    pub fn push(&self, input: Input) {
        self.0.borrow_mut().push(input);
    }

    /// Hands over each event, oldest first.
    pub fn empty_into(&self, take: impl FnMut(Input)) {
        self.0.borrow_mut().drain(..).for_each(take);
    }
}

impl minifb::InputCallback for Inbox {
    fn add_char(&mut self, code: u32) {
        if let Some(typed) = char::from_u32(code)
            && !typed.is_control()
        {
            self.push(Input::Typed(typed));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        if let Some(key) = key_of(key) {
            self.push(Input::key(key, is_down));
        }
    }
}

/// The game's key that has the same name, if it has one.
fn key_of(key: minifb::Key) -> Option<Key> {
    macro_rules! match_by_name {
        ($($name:ident)+) => {
            match key {
                $(minifb::Key::$name => Some(Key::$name),)+
                _ => None,
            }
        };
    }
    with_keyboard_names! { match_by_name }
}
