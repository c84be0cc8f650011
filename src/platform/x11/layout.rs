//! The keys of a layout in another script, such as Russian or Greek.
//!
//! minifb names a key by its symbol, and drops those that are not Latin. Here they are named by their position.

use std::collections::HashMap;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt as _, Keycode, Keysym};
use x11rb::rust_connection::RustConnection;

use super::Fallible;
use crate::game::Input;
use crate::keys::Key;
use crate::platform::keys::Inbox;

/// A row of a US keyboard. Its key codes, which are evdev's, count up from the left.
struct KeyRow {
    first_code: Keycode,
    keys: &'static [Key],
}

const ROWS: [KeyRow; 3] = {
    use Key::*;
    [
        KeyRow { first_code: 24, keys: &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket] },
        KeyRow { first_code: 38, keys: &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, Backquote] },
        KeyRow { first_code: 52, keys: &[Z, X, C, V, B, N, M, Comma, Period, Slash] },
    ]
};

/// The keys that have to be passed on from here.
pub struct Layout(HashMap<Keycode, Key>);

impl Layout {
    pub fn read(connection: &RustConnection) -> Fallible<Self> {
        let codes = connection.setup().min_keycode..=connection.setup().max_keycode;
        let mapping = connection.get_keyboard_mapping(*codes.start(), codes.len() as u8)?.reply()?;
        let plain_symbols = mapping.keysyms.into_iter().step_by(mapping.keysyms_per_keycode.max(1).into());
        let mut keys = HashMap::new();
        let mut modifiers = Vec::new();
        for (code, symbol) in codes.zip(plain_symbols) {
            if let Some(modifier) = modifier_of(symbol) {
                modifiers.push((code, modifier));
            } else if let Some(key) = key_at(code).filter(|_| is_of_another_script(symbol)) {
                keys.insert(code, key);
            }
        }
        // minifb passes these on too, but ahead of ours, so a quick Ctrl+S would come as Ctrl and then S.
        if !keys.is_empty() {
            keys.extend(modifiers);
        }
        Ok(Self(keys))
    }

    pub fn pass_on(&self, code: Keycode, is_down: bool, inbox: &Inbox) {
        if let Some(&key) = self.0.get(&code) {
            inbox.push(Input::key(key, is_down));
        }
    }
}

fn key_at(code: Keycode) -> Option<Key> {
    ROWS.iter().find_map(|row| row.keys.get(usize::from(code.checked_sub(row.first_code)?)).copied())
}

/// X's own sets of symbols from Katakana to Korean, and Unicode from Greek on.
fn is_of_another_script(symbol: Keysym) -> bool {
    matches!(symbol, 0x0400..=0x0eff | 0x0100_0370..=0x0110_ffff)
}

fn modifier_of(symbol: Keysym) -> Option<Key> {
    match symbol {
        0xffe1 => Some(Key::LeftShift),
        0xffe2 => Some(Key::RightShift),
        0xffe3 => Some(Key::LeftCtrl),
        0xffe4 => Some(Key::RightCtrl),
        _ => None,
    }
}
