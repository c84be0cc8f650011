//! The track editor as a screen. It takes the devices' events as they come, and its races come back to it.

use crate::constants::Constants;
use crate::game::destination::{Destination, Start};
use crate::game::disk::DiskRequest;
use crate::game::input::{Devices, Input};
use crate::game::launch::OpenTrack;
use crate::game::outbox::Outbox;
use crate::keys::Key;
use crate::raster::DrawList;
use crate::scene::Art;
use crate::scene::ui::Fonts;
use crate::tools::editor::{EditorEvent, EditorRequest, MouseButton, SaveOutcome};

pub struct Editing {
    track: Box<OpenTrack>,
}

impl Editing {
    pub fn new(track: Box<OpenTrack>) -> Self {
        Self { track }
    }

    pub fn input(&mut self, input: Input, devices: &Devices, outbox: &mut Outbox) -> Option<Destination> {
        let request = self.track.editor.handle(editor_event(input, devices)?);
        self.serve(request, outbox)
    }

    /// Ends the game, unless there is work that the editor must first ask about.
    pub fn ask_to_close(&mut self, outbox: &mut Outbox) {
        let request = self.track.editor.handle(EditorEvent::Close);
        self.serve(request, outbox);
    }

    /// The program is about to end. A drag that is under way goes into the recovery copy too.
    pub fn interrupt(&mut self, outbox: &mut Outbox) {
        let request = self.track.editor.handle(EditorEvent::Release);
        self.serve(request, outbox);
    }

    pub fn saved(&mut self, outcome: SaveOutcome, outbox: &mut Outbox) -> Option<Destination> {
        let request = self.track.editor.saved(outcome);
        self.serve(request, outbox)
    }

    /// Follows all that the editor is told, whether it has asked for anything or not.
    fn serve(&mut self, request: Option<EditorRequest>, outbox: &mut Outbox) -> Option<Destination> {
        if let Some(change) = self.track.editor.take_recovery_change() {
            outbox.ask(DiskRequest::ChangeRecovery { track: self.track.path.clone(), change });
        }
        match request? {
            EditorRequest::Race(track) => return Some(Start::Draft(track).into()),
            EditorRequest::Save(save) => outbox.ask(DiskRequest::SaveTrack { path: self.track.path.clone(), save }),
            EditorRequest::Quit => outbox.quit = true,
        }
        None
    }

    pub fn draw(&mut self, list: &mut DrawList, fonts: &Fonts, constants: &Constants, art: &mut Art) {
        self.track.editor.draw(list, fonts, constants, art);
    }
}

fn editor_event(input: Input, devices: &Devices) -> Option<EditorEvent> {
    let ctrl = devices.is_ctrl_held();
    let shift = devices.is_shift_held();
    Some(match input {
        Input::KeyDown(key) if key.is_on_mouse() => EditorEvent::Press { button: mouse_button(key), shift },
        Input::KeyUp(key) if key.is_on_mouse() => EditorEvent::Release,
        Input::KeyDown(key) => EditorEvent::Key { key, ctrl, shift },
        Input::Pointer(pixel) => EditorEvent::Pointer(pixel),
        Input::Wheel(notches) => EditorEvent::Wheel(notches),
        Input::ContactLost => EditorEvent::Release,
        Input::CloseAsked => EditorEvent::Close,
        Input::KeyUp(_) | Input::Typed(_) | Input::Axis(..) => return None,
    })
}

fn mouse_button(key: Key) -> MouseButton {
    if key == Key::MouseLeft { MouseButton::Left } else { MouseButton::Right }
}
