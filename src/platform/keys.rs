//! Key events, taken from minifb's callback. Polling would miss a tap that is shorter than a frame.

use std::cell::RefCell;
use std::rc::Rc;

use crate::game::Input;
use crate::keys::{Key, with_keyboard_names};

/// The events that the game has not taken yet, shared between the window and its callback.
#[derive(Clone, Default)]
pub struct Inbox(pub Rc<RefCell<Vec<Input>>>);

impl minifb::InputCallback for Inbox {
    fn add_char(&mut self, code: u32) {
        self.0.borrow_mut().extend(char::from_u32(code).filter(|typed| !typed.is_control()).map(Input::Typed));
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        self.0.borrow_mut().extend(named(key).map(if down { Input::KeyDown } else { Input::KeyUp }));
    }
}

fn named(key: minifb::Key) -> Option<Key> {
    macro_rules! names {
        ($($name:ident)+) => {
            match key {
                $(minifb::Key::$name => Some(Key::$name),)+
                _ => None,
            }
        };
    }
    with_keyboard_names! { names }
}
