//! The window. This file and `keys` are the only ones that name minifb.

use minifb::{ScaleMode, WindowOptions};

use super::keys::Inbox;
use super::viewport::{USUAL_PICTURE, Viewport};
use crate::game::Input;
use crate::raster::{Framebuffer, Size};
use crate::world::Problem;

pub struct Window {
    window: minifb::Window,
    inbox: Inbox,
    /// The picture's size, if it does not follow the window's.
    fixed: Option<Size>,
    viewport: Viewport,
    enlarged: Vec<u32>,
    /// Whether it had the focus. Some systems never say that it has, so only losing it means anything.
    active: bool,
}

impl Window {
    pub fn open(fixed: Option<Size>) -> Result<Self, Problem> {
        let size @ (width, height) = Viewport::opening_size(fixed.unwrap_or(USUAL_PICTURE));
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::AspectRatioStretch, ..WindowOptions::default() };
        let mut window = minifb::Window::new("Rasterway", width, height, options).map_err(|error| {
            Problem::new(format_args!(
                "cannot open a window, so there may be no display ({error:?}). \
                 These commands need none: run, shot, bench, list, constants and check"
            ))
        })?;
        // minifb's own pacing runs slow and adds lag.
        window.set_target_fps(0);
        let inbox = Inbox::default();
        window.set_input_callback(Box::new(inbox.clone()));
        Ok(Self { active: false, window, inbox, fixed, viewport: Viewport::new(size, fixed), enlarged: Vec::new() })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    /// The size that frames must have.
    pub fn picture_size(&self) -> Size {
        self.viewport.picture
    }

    /// Hands over what has happened since the last call. Returns whether the window's size has changed.
    pub fn poll(&mut self, mut take: impl FnMut(Input)) -> bool {
        self.window.update();
        self.inbox.0.borrow_mut().drain(..).for_each(&mut take);
        // minifb has this backward on macOS.
        let active = self.window.is_active() != cfg!(target_os = "macos");
        if std::mem::replace(&mut self.active, active) && !active {
            take(Input::FocusLost);
        }
        let resized = self.window.get_size() != self.viewport.window;
        if resized {
            self.viewport = Viewport::new(self.window.get_size(), self.fixed);
            self.enlarged.clear();
        }
        resized
    }

    pub fn present(&mut self, frame: &Framebuffer) -> Result<(), Problem> {
        let (pixels, width, height) = self.viewport.fit(frame, &mut self.enlarged);
        let presented = self.window.update_with_buffer(pixels, width, height);
        presented.map_err(|error| Problem::new(format_args!("cannot draw in the window: {error:?}")))
    }
}
