//! The lab within the game: the keys that open and work it, and the presets that it loads and saves.

use super::context::Context;
use super::disk::DiskRequest;
use super::input::{Key, Nav};
use super::screens::Gesture;
use crate::scene::Preset;
use crate::tools::lab::{Command, Lab, Request};
use crate::world::Kind;

/// The keys that open and close the lab.
pub const LAB_KEYS: [Key; 2] = [Key::F1, Key::PadRB];
/// The keys that the lab keeps from the car. W, A, S and D still drive.
const ARROWS: [Key; 8] =
    [Key::Up, Key::Down, Key::Left, Key::Right, Key::PadUp, Key::PadDown, Key::PadLeft, Key::PadRight];
/// How far Shift and the page keys go.
const LEAP: i32 = 10;

pub fn is_for_the_lab(key: Key) -> bool {
    ARROWS.contains(&key)
}

/// Reads the presets again. One that does not load is named, and hides no other.
pub fn list_presets(lab: &mut Lab, context: &mut Context) {
    let Context { library, notices, .. } = context;
    let load = |id| Preset::load(id, library).inspect_err(|problem| notices.post(problem)).ok();
    lab.presets = library.ids(Kind::Preset).into_iter().filter_map(load).collect();
}

/// Returns whether the gesture was for the lab.
pub fn act(lab: &mut Lab, gesture: Gesture, context: &mut Context) -> bool {
    let shifted = [Key::LeftShift, Key::RightShift].into_iter().any(|name| context.devices.is_held(name));
    let step = if shifted { LEAP } else { 1 };
    let command = match gesture {
        Gesture::Click(at) => Command::Click(at),
        Gesture::Point(at) if context.devices.is_held(Key::MouseLeft) => Command::Drag(at),
        Gesture::Wheel(notches) => Command::Move(-notches),
        Gesture::Point(_) | Gesture::Typed(_) => return true,
        Gesture::Press(press) => match (press.key, press.nav.filter(|_| is_for_the_lab(press.key))) {
            (_, Some(Nav::Up)) => Command::Move(-step),
            (_, Some(Nav::Down)) => Command::Move(step),
            (_, Some(Nav::Left)) => Command::Change(-step),
            (_, Some(Nav::Right)) => Command::Change(step),
            (Key::PageUp, _) => Command::Move(-LEAP),
            (Key::PageDown, _) => Command::Move(LEAP),
            (Key::Tab | Key::PadLB, _) => Command::Turn(if shifted { -1 } else { 1 }),
            (Key::Enter | Key::NumPadEnter | Key::PadA, _) => Command::Choose,
            (Key::Delete | Key::Backspace | Key::MouseRight | Key::PadX, _) => Command::Reset,
            _ => return false,
        },
    };
    match lab.command(command, &mut context.constants) {
        Some(Request::Load(preset)) => {
            context.change(|settings| settings.preset = preset.id.clone());
            context.use_preset(*preset);
        }
        Some(Request::Save) => context.errands.push(DiskRequest::SavePreset(Preset::write(&context.constants))),
        None => {}
    }
    true
}
