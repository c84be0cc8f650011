//! The track editor as a screen. It takes the devices' events as they come, and its races come back to it.

use std::path::PathBuf;

use super::{Gesture, Next, Screen, go};
use crate::game::context::{Context, chosen_setup};
use crate::game::disk::DiskRequest;
use crate::game::input::{Input, Key};
use crate::game::session::Purpose;
use crate::scene::ui::Ui;
use crate::sim::race::Setup;
use crate::tools::editor::{Button, Editor, Event, Request};
use crate::world::Problem;

/// A track that is open in the editor, and the file that it is saved to.
pub struct OpenTrack {
    pub editor: Editor,
    pub path: PathBuf,
}

/// The editor itself is kept in the context, so that it outlasts a race.
pub struct Editing;

impl Editing {
    pub fn act(&mut self, _: Gesture, _: &mut Context) -> Next {
        Ok(None)
    }

    /// The editor draws the whole frame, as the backdrop.
    pub fn draw(&mut self, _: &mut Ui<'_>, _: &Context) {}

    pub fn input(input: Input, context: &mut Context) -> Next {
        let held = |keys: [Key; 2]| keys.into_iter().any(|name| context.devices.is_held(name));
        let (ctrl, shift) = (held([Key::LeftCtrl, Key::RightCtrl]), held([Key::LeftShift, Key::RightShift]));
        let button = |key: Key| if key == Key::MouseLeft { Button::Left } else { Button::Right };
        let event = match input {
            Input::KeyDown(key) if key.is_on_mouse() => Event::Press { button: button(key), shift },
            Input::KeyUp(key) if key.is_on_mouse() => Event::Release(button(key)),
            Input::KeyDown(key) => Event::Key { name: key.name(), ctrl, shift },
            Input::Pointer(pixel) => Event::Pointer(pixel),
            Input::Wheel(notches) => Event::Wheel(notches),
            Input::ContactLost => Event::Release(Button::Left),
            Input::CloseAsked => Event::Close,
            Input::KeyUp(_) | Input::Typed(_) | Input::Axis(..) => return Ok(None),
        };
        serve(context.desk.as_mut().and_then(|desk| desk.editor.input(event)), context)
    }

    pub fn saved(result: Result<(), Problem>, context: &mut Context) -> Next {
        serve(context.desk.as_mut().and_then(|desk| desk.editor.saved(result)), context)
    }

    pub fn resume() -> Next {
        go(Self)
    }
}

fn serve(request: Option<Request>, context: &mut Context) -> Next {
    match request.zip(context.desk.as_ref()) {
        Some((Request::Save(text), desk)) => context.errands.push(DiskRequest::SaveFile(desk.path.clone(), text)),
        Some((Request::Race(track), _)) => {
            let settings = context.settings();
            let (rivals, difficulty) = (settings.rivals, settings.difficulty);
            context.start_race(
                Setup { rivals, difficulty, ..chosen_setup(track, settings, &context.library)? },
                Purpose::Draft,
            )?;
            return Ok(Some(Screen::playing()));
        }
        Some((Request::Quit, _)) => context.quit = true,
        None => {}
    }
    Ok(None)
}
