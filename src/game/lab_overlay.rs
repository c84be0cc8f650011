//! The lab within the game: the keys that open and work it, and the presets that it loads and saves.
//!
//! While it is open it hides the screen, and has the menus' keys. Those of play still work.

use std::time::Duration;

use super::context::Context;
use super::disk::DiskRequest;
use super::input::{Action, Devices, Gesture};
use crate::constants::Constants;
use crate::keys::Key;
use crate::raster::{DrawList, PassTimes};
use crate::scene::ui::Fonts;
use crate::scene::{Preset, StageView};
use crate::tools::lab::{FrameTimes, Lab, LabCommand, LabRequest, Readings, Timing};
use crate::world::{Kind, Library, file_stem};

/// How many steps Shift makes.
const LEAP: i32 = 10;

#[derive(Default)]
pub struct LabOverlay {
    /// It keeps its page and its cursor while it is closed.
    lab: Lab,
    is_open: bool,
    timing: Box<Timing>,
}

impl LabOverlay {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// At the wheel, a pad's right bumper is nitro, and opens nothing.
    pub fn is_toggled_by(&self, key: Key, is_at_the_wheel: bool) -> bool {
        match key {
            Key::F1 | Key::PadRS => true,
            Key::PadRB => self.is_open || !is_at_the_wheel,
            Key::Escape => self.is_open && !self.lab.is_naming(),
            _ => false,
        }
    }

    /// Whether it shows the x-ray of one frame.
    pub fn freezes(&self) -> bool {
        self.is_open && self.lab.freezes()
    }

    /// The letters of a name must not drive the car.
    pub fn stops_time(&self) -> bool {
        self.freezes() || self.lab.is_naming()
    }

    /// To open it, even if it is open, lists the presets again.
    pub fn set_open(&mut self, open: bool, context: &mut Context) {
        self.is_open = open;
        context.devices.arrows_are_taken = open;
        if open {
            let library = &context.content.library;
            let load = |id| context.outbox.loaded_or_notice(Preset::load(id, library));
            self.lab.list_presets(library.ids(Kind::Preset).into_iter().filter_map(load).collect());
        } else {
            self.obey(LabCommand::Cancel, context);
        }
    }

    /// Acts on a gesture that is for the lab. Returns whether the screen behind is to be kept from it.
    pub fn keeps(&mut self, gesture: Gesture, context: &mut Context) -> bool {
        if !self.is_open {
            return false;
        }
        if let Some(command) = command_for(gesture, &context.devices) {
            self.obey(command, context);
            return true;
        }
        match gesture.action() {
            _ if self.lab.is_naming() => true,
            Some(Action::Camera) => {
                context.appearance.next_camera(&mut context.save_data, &mut context.outbox);
                true
            }
            // A demo has a menu over it, which these must not work unseen.
            Some(Action::Pause | Action::Restart) => context.in_play.is_demo(),
            _ => true,
        }
    }

    fn obey(&mut self, command: LabCommand, context: &mut Context) {
        let Context { appearance, save_data, outbox, .. } = context;
        match self.lab.command(command, &mut appearance.constants) {
            Some(LabRequest::Load(preset)) => {
                save_data.change_settings(outbox, |settings| settings.preset = preset.id.clone());
                appearance.use_preset(*preset);
            }
            Some(LabRequest::Save { name }) => {
                let text = Preset::write(&name, &appearance.constants);
                outbox.ask(DiskRequest::SavePreset { stem: stem_for(&name), text });
            }
            None => {}
        }
    }

    /// Returns whether it needs a new frame.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        self.is_open && self.lab.advance(elapsed)
    }

    pub fn shows_times(&self) -> bool {
        self.is_open && self.lab.shows_times()
    }

    pub fn note_passes(&mut self, times: &PassTimes) {
        self.timing.add_passes(times);
    }

    pub fn note_frame(&mut self, times: FrameTimes) {
        self.timing.add(times);
    }

    /// Records the lab over a race that has just been recorded.
    pub fn draw(&mut self, list: &mut DrawList, fonts: &Fonts, constants: &Constants, view: &StageView) {
        let road = if let StageView::Race(view) = view { view.follower.road_rows() } else { &[] };
        self.lab.draw_over(list, fonts, &Readings { constants, road, timing: &self.timing });
    }
}

/// What to call the file of a new preset. With the id of a built-in one, it would hide that.
fn stem_for(name: &str) -> String {
    match file_stem(&name.to_lowercase()).trim_matches('-') {
        "" => "mine".to_owned(),
        stem if Library::has_built_in(Kind::Preset, stem) => format!("my-{stem}"),
        stem => stem.to_owned(),
    }
}

fn command_for(gesture: Gesture, devices: &Devices) -> Option<LabCommand> {
    match gesture {
        Gesture::Press(press) => command_for_key(press.key, devices.is_shift_held()),
        Gesture::Click(at) => Some(LabCommand::Click(at)),
        Gesture::Point(at) if devices.is_held(Key::MouseLeft) => Some(LabCommand::Drag(at)),
        Gesture::Wheel(notches) => Some(LabCommand::Move(-notches)),
        Gesture::Typed(letter) => Some(LabCommand::Type(letter)),
        Gesture::Point(_) => None,
    }
}

fn command_for_key(key: Key, is_shifted: bool) -> Option<LabCommand> {
    let step = if is_shifted { LEAP } else { 1 };
    Some(match key {
        Key::Up | Key::PadUp => LabCommand::Move(-step),
        Key::Down | Key::PadDown => LabCommand::Move(step),
        Key::Left | Key::PadLeft => LabCommand::Change(-step),
        Key::Right | Key::PadRight => LabCommand::Change(step),
        Key::PageUp => LabCommand::Leap(-1),
        Key::PageDown => LabCommand::Leap(1),
        Key::Tab | Key::PadLB => LabCommand::Turn(if is_shifted { -1 } else { 1 }),
        Key::Enter | Key::NumPadEnter | Key::PadA => LabCommand::Choose,
        Key::Delete | Key::Backspace | Key::MouseRight | Key::PadX => LabCommand::Reset,
        Key::Escape | Key::PadB => LabCommand::Cancel,
        _ => return None,
    })
}
