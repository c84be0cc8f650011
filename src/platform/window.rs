//! The window. This file and `keys` are the only ones that name minifb.

use minifb::{MouseButton, MouseMode, ScaleMode, WindowOptions};

use super::keys::Inbox;
use super::monitor::Monitor;
use super::viewport::{Fit, Viewport, WindowPixels, WindowSize};
use crate::game::Input;
use crate::keys::Key;
use crate::raster::{Framebuffer, Size};
use crate::world::Problem;

/// What only a new window can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowShape {
    pub size: WindowSize,
    /// Without a border, over the whole of the main monitor.
    pub full_screen: bool,
}

pub struct Window {
    window: minifb::Window,
    shape: WindowShape,
    inbox: Inbox,
    viewport: Viewport,
    /// The memory for a picture that has to be enlarged here.
    enlarged: Vec<u32>,
    /// Some systems never say that it has the focus, so only losing it means anything.
    had_focus: bool,
    /// Where the mouse last was, in the picture.
    pointer: Option<[i32; 2]>,
    buttons: [PolledButton; 2],
}

/// A button of the mouse. minifb has no events for these, so each is compared with how it last was.
struct PolledButton {
    button: MouseButton,
    key: Key,
    was_down: bool,
}

impl Window {
    pub fn open(shape: WindowShape, fit: Fit) -> Result<Self, Problem> {
        let monitor = if shape.full_screen { Monitor::main() } else { None };
        let size = monitor.map_or(shape.size, |monitor| monitor.size);
        let options = WindowOptions {
            borderless: monitor.is_some(),
            title: monitor.is_none(),
            resize: monitor.is_none(),
            // Its other modes round the picture's width down at some sizes, which makes pixels uneven.
            scale_mode: ScaleMode::Stretch,
            ..WindowOptions::default()
        };
        let mut window = minifb::Window::new("Rasterway", size.width, size.height, options).map_err(no_window)?;
        if let Some(monitor) = monitor {
            window.set_position(monitor.left, monitor.top);
        }
        // minifb's own pacing is slow and adds lag.
        window.set_target_fps(0);
        let inbox = Inbox::default();
        window.set_input_callback(Box::new(inbox.clone()));
        Ok(Self {
            window,
            shape,
            inbox,
            viewport: Viewport::new(size, fit),
            enlarged: Vec::new(),
            had_focus: false,
            pointer: None,
            buttons: [
                PolledButton { button: MouseButton::Left, key: Key::MouseLeft, was_down: false },
                PolledButton { button: MouseButton::Right, key: Key::MouseRight, was_down: false },
            ],
        })
    }

    /// As it was opened.
    pub fn shape(&self) -> WindowShape {
        self.shape
    }

    /// Once it has been asked to close, minifb's window cannot be kept.
    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    /// The size that frames must have.
    pub fn picture_size(&self) -> Size {
        self.viewport.picture
    }

    /// Hands over what has happened since the last call. Returns whether the picture has been resized or moved.
    pub fn poll(&mut self, fit: Fit, take: impl FnMut(Input)) -> bool {
        self.window.update();
        self.note_wheel();
        self.note_pointer();
        self.note_buttons();
        self.note_focus();
        if !self.is_open() {
            self.inbox.push(Input::CloseAsked);
        }
        self.inbox.empty_into(take);

        let viewport = Viewport::new(self.window.get_size(), fit);
        let has_changed = viewport != self.viewport;
        if has_changed {
            self.viewport = viewport;
            self.enlarged.clear();
        }
        has_changed
    }

    /// minifb takes events when it presents too, and remembers the wheel only until it next takes any.
    fn note_wheel(&mut self) {
        if let Some((_, travel)) = self.window.get_scroll_wheel() {
            self.inbox.push(Input::Wheel(travel.signum() as i32));
        }
    }

    fn note_pointer(&mut self) {
        let Some((x, y)) = self.window.get_unscaled_mouse_pos(MouseMode::Pass) else { return };
        let pointer = self.viewport.pixel_under([x as i32, y as i32]);
        // Where it happens to lie when the window opens is no movement.
        if self.pointer.is_some_and(|before| before != pointer) {
            self.inbox.push(Input::Pointer(pointer));
        }
        self.pointer = Some(pointer);
    }

    fn note_buttons(&mut self) {
        for polled in &mut self.buttons {
            let is_down = self.window.get_mouse_down(polled.button);
            if is_down == polled.was_down {
                continue;
            }
            polled.was_down = is_down;
            // The mouse may not have moved since the window opened, or the keys may have moved the game's pointer.
            if let Some(pointer) = self.pointer {
                self.inbox.push(Input::Pointer(pointer));
            }
            self.inbox.push(Input::key(polled.key, is_down));
        }
    }

    fn note_focus(&mut self) {
        // minifb has this backward on macOS.
        let has_focus = self.window.is_active() != cfg!(target_os = "macos");
        if self.had_focus && !has_focus {
            self.inbox.push(Input::ContactLost);
        }
        self.had_focus = has_focus;
    }

    pub fn present(&mut self, frame: &Framebuffer) -> Result<(), Problem> {
        let WindowPixels { pixels, size } = self.viewport.fit_to_window(frame, &mut self.enlarged);
        let presented = self.window.update_with_buffer(pixels, size.width, size.height);
        self.note_wheel();
        presented.map_err(|error| Problem::new(format_args!("cannot draw in the window: {error:?}")))
    }
}

fn no_window(error: minifb::Error) -> Problem {
    Problem::new(format_args!(
        "cannot open a window, so there may be no display ({error:?}). These commands need none: \
         run, shot, clip, replay --verify, bench, list, constants, check, generate and export"
    ))
}
