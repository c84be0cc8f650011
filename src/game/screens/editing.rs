//! The track editor as a screen. It takes the devices' events as they come, and its races come back to it.

use crate::constants::Constants;
use crate::game::destination::{Destination, Start, TitleItem};
use crate::game::disk::DiskRequest;
use crate::game::input::{Devices, Gesture, Input, Nav};
use crate::game::launch::OpenTrack;
use crate::game::outbox::Outbox;
use crate::keys::Key;
use crate::raster::DrawList;
use crate::scene::Art;
use crate::scene::ui::Fonts;
use crate::tools::editor::{EditorEvent, EditorRequest, MouseButton, SaveOutcome};
use crate::world::Library;

/// What leaving the editor leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WayOut {
    Title,
    EndTheGame,
}

pub struct Editing {
    track: Box<OpenTrack>,
    way_out: WayOut,
    /// Whether the question that is open came of closing the window, which ends the game whatever the way out.
    is_closing: bool,
}

impl Editing {
    pub fn new(track: Box<OpenTrack>, way_out: WayOut) -> Self {
        Self { track, way_out, is_closing: false }
    }

    pub fn input(&mut self, input: Input, devices: &Devices, outbox: &mut Outbox) -> Option<Destination> {
        let request = self.track.editor.handle(editor_event(input, devices)?);
        self.serve(request, outbox)
    }

    /// A press of a pad whose buttons the player has bound. All else comes as [`input`](Self::input).
    pub fn act(&mut self, gesture: Gesture, outbox: &mut Outbox) -> Option<Destination> {
        let key = gesture.key().filter(|key| key.is_on_pad())?;
        let request = self.track.editor.handle(pad_event(key)?);
        self.serve(request, outbox)
    }

    /// Takes up the themes and the pictures as they are on disk now.
    pub fn follow(&mut self, library: &Library) {
        self.track.editor.follow(library);
    }

    /// Ends the game, unless there is work that the editor must first ask about.
    pub fn ask_to_close(&mut self, outbox: &mut Outbox) {
        self.is_closing = true;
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
        let way_out = if self.is_closing { WayOut::EndTheGame } else { self.way_out };
        self.is_closing &= self.track.editor.is_asking();
        match request? {
            EditorRequest::Race(track) => return Some(Start::Draft(track).into()),
            EditorRequest::Save(save) => outbox.ask(DiskRequest::SaveTrack { path: self.track.path.clone(), save }),
            EditorRequest::Quit if way_out == WayOut::Title => return Some(Destination::Title(TitleItem::Editor)),
            EditorRequest::Quit => outbox.quit = true,
        }
        None
    }

    /// Returns whether there is something new to draw.
    pub fn advance(&mut self) -> bool {
        self.track.editor.advance()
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
        Input::KeyDown(key) if key.is_on_pad() => return pad_event(key),
        Input::KeyDown(key) => EditorEvent::Key { key, ctrl, shift },
        Input::Pointer(pixel) => EditorEvent::Pointer(pixel),
        Input::Wheel(notches) => EditorEvent::Wheel(notches),
        Input::ContactLost => EditorEvent::Release,
        Input::CloseAsked => EditorEvent::Close,
        Input::Typed(character) => EditorEvent::Typed(character),
        Input::KeyUp(_) | Input::Axis(..) => return None,
    })
}

/// A pad cannot draw a road, but it can race one, answer a question, and leave.
fn pad_event(button: Key) -> Option<EditorEvent> {
    let key = match Nav::of(button)? {
        Nav::Confirm => Key::Enter,
        Nav::Back => Key::Escape,
        Nav::Left => Key::Left,
        Nav::Right => Key::Right,
        Nav::Up | Nav::Down => return None,
    };
    Some(EditorEvent::Key { key, ctrl: false, shift: false })
}

fn mouse_button(key: Key) -> MouseButton {
    if key == Key::MouseLeft { MouseButton::Left } else { MouseButton::Right }
}
