//! The window. This file and `keys` are the only ones that name minifb.

use std::time::{Duration, Instant};

use minifb::{KeyRepeat, MouseButton, MouseMode, ScaleMode, WindowOptions};

use super::desktop;
use super::keys::Inbox;
use super::monitor::Monitor;
use super::viewport::{Fit, Viewport, WindowPixels, WindowSize};
use super::x11::{Server, X11Window};
use crate::game::Input;
use crate::keys::Key;
use crate::raster::{Framebuffer, Size};
use crate::world::Problem;

/// Where nothing says that the window has been uncovered, a still picture is sent again this often.
const REPAINT_INTERVAL: Duration = Duration::from_secs(3);

/// What puts frames in the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Presenter {
    /// The X server enlarges them, where it can
    #[default]
    Auto,
    /// The window library does, as on other systems
    Minifb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowShape {
    pub size: WindowSize,
    /// Without a border, over the whole of the main monitor.
    pub full_screen: bool,
}

pub struct Window {
    /// It comes first, so that it is dropped before the window that it draws on.
    x11: Option<X11Window>,
    window: minifb::Window,
    presenter: Presenter,
    presented_at: Instant,
    shape: WindowShape,
    inbox: Inbox,
    viewport: Viewport,
    /// The memory for a picture that minifb presents, and for its enlargement.
    picture: Option<Framebuffer>,
    enlarged: Vec<u32>,
    /// Some systems never say that it has the focus, so this is unknown until it first does.
    had_focus: Option<bool>,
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
    pub fn open(shape: WindowShape, fit: Fit, presenter: Presenter) -> Result<Self, Problem> {
        Self::with_inbox(shape, fit, presenter, Inbox::default())
    }

    fn with_inbox(shape: WindowShape, fit: Fit, presenter: Presenter, inbox: Inbox) -> Result<Self, Problem> {
        let server = if desktop::is_wayland() { None } else { Server::connect()? };
        let needs_borderless = shape.full_screen && !server.as_ref().is_some_and(Server::manages_full_screen);
        let monitor = if needs_borderless { Monitor::main() } else { None };
        let size = monitor.map_or(shape.size, |monitor| monitor.size);
        let options = WindowOptions {
            borderless: monitor.is_some(),
            // Without this, Windows gives even a borderless window a caption.
            none: monitor.is_some(),
            title: monitor.is_none(),
            resize: monitor.is_none(),
            // Its other modes round the picture's width down at some sizes, which makes pixels uneven.
            scale_mode: ScaleMode::Stretch,
            ..WindowOptions::default()
        };
        let open = || minifb::Window::new("Rasterway", size.width, size.height, options);
        let mut window = desktop::with_output_as_errors(open).map_err(no_window)?;
        if let Some(monitor) = monitor {
            window.set_position(monitor.left, monitor.top);
        }
        // minifb's own pacing is slow and adds lag.
        window.set_target_fps(0);
        window.set_input_callback(Box::new(inbox.clone()));
        // This waits for the server, which must have made the window before another connection names it.
        window.update();
        let x11 = server.and_then(|server| server.attach(window.get_window_handle() as u32, presenter));
        if let Some(x11) = x11.as_ref().filter(|_| shape.full_screen) {
            x11.ask_for_full_screen(true);
        }
        Ok(Self {
            x11,
            window,
            presenter,
            presented_at: Instant::now(),
            shape,
            inbox,
            viewport: Viewport::new(size, fit),
            picture: None,
            enlarged: Vec::new(),
            had_focus: None,
            pointer: None,
            buttons: [
                PolledButton { button: MouseButton::Left, key: Key::MouseLeft, was_down: false },
                PolledButton { button: MouseButton::Right, key: Key::MouseRight, was_down: false },
            ],
        })
    }

    /// Gives it this shape. That may take a new window, and so does going on after a request to close.
    pub fn reshape(&mut self, shape: WindowShape, fit: Fit) -> Result<(), Problem> {
        let can_be_kept = self.window.is_open() && shape.size == self.shape.size;
        if can_be_kept && self.set_full_screen(shape.full_screen) {
            self.shape = shape;
            return Ok(());
        }
        *self = Self::with_inbox(shape, fit, self.presenter, self.inbox.clone())?;
        self.inbox.push(Input::ContactLost);
        Ok(())
    }

    /// Returns whether that can be done to the window that there is.
    fn set_full_screen(&self, is_wanted: bool) -> bool {
        is_wanted == self.shape.full_screen || self.x11.as_ref().is_some_and(|x11| x11.ask_for_full_screen(is_wanted))
    }

    /// True too on a system that has never said.
    pub fn has_focus(&self) -> bool {
        self.had_focus != Some(false)
    }

    pub fn is_minimised(&self) -> bool {
        match &self.x11 {
            Some(x11) => x11.is_minimised(),
            // Windows gives such a window no size.
            None => self.window.get_size() == (0, 0),
        }
    }

    /// Whether it wants a picture even if nothing in it has changed.
    pub fn needs_repainting(&self) -> bool {
        match &self.x11 {
            Some(x11) => x11.is_damaged(),
            None => self.presented_at.elapsed() >= REPAINT_INTERVAL,
        }
    }

    /// Holds off the screen saver, which does not count a pad as activity.
    pub fn keep_screen_awake(&mut self, is_wanted: bool) {
        if let Some(x11) = &mut self.x11 {
            x11.keep_screen_awake(is_wanted);
        }
    }

    /// The time between the display's refreshes, if frames are shown at them.
    pub fn refresh_period(&self) -> Option<Duration> {
        self.x11.as_ref()?.refresh_period()
    }

    /// Waits until a frame goes on the display, and says when that was. It gives up at `deadline`.
    pub fn wait_for_refresh(&mut self, deadline: Instant) -> Option<Instant> {
        self.x11.as_mut()?.wait_for_refresh(deadline)
    }

    /// The size that frames must have.
    pub fn picture_size(&self) -> Size {
        self.viewport.picture
    }

    /// Hands over what has happened since the last call.
    pub fn poll(&mut self, take: impl FnMut(Input)) {
        self.window.update();
        if let Some(x11) = &mut self.x11 {
            x11.poll(&self.inbox);
        }
        self.note_wheel();
        self.note_pointer();
        self.note_buttons();
        self.note_focus();
        if !self.window.is_open() || self.is_alt_f4_swallowed() {
            self.inbox.push(Input::CloseAsked);
        }
        self.inbox.empty_into(take);
    }

    /// Fits the picture to the window as it is now. Returns whether that has resized or moved it.
    pub fn refit(&mut self, fit: Fit) -> bool {
        let viewport = Viewport::new(self.window.get_size(), fit);
        let has_changed = viewport != self.viewport;
        if has_changed {
            self.viewport = viewport;
            self.enlarged.clear();
            // The mouse has not moved, though another pixel lies under it.
            self.pointer = None;
        }
        has_changed
    }

    /// On Windows, minifb keeps Alt+F4 from the system.
    fn is_alt_f4_swallowed(&self) -> bool {
        cfg!(windows)
            && self.window.is_key_down(minifb::Key::LeftAlt)
            && self.window.is_key_pressed(minifb::Key::F4, KeyRepeat::No)
    }

    /// minifb takes events when it presents too, and remembers the wheel only until it next takes any.
    fn note_wheel(&mut self) {
        let Some((_sideways, travel)) = self.window.get_scroll_wheel() else { return };
        // Wayland counts toward the user.
        let away = if desktop::is_wayland() { -travel } else { travel };
        if away != 0.0 {
            self.inbox.push(Input::Wheel(away.signum() as i32));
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
        if has_focus {
            self.had_focus = Some(true);
        } else if self.had_focus == Some(true) {
            self.had_focus = Some(false);
            self.inbox.push(Input::ContactLost);
        }
    }

    /// Has `paint` fill the picture's pixels, and shows them. It is not called for a frame that the display cannot take.
    pub fn present(&mut self, mut paint: impl FnMut(&mut [u32])) -> Result<(), Problem> {
        self.presented_at = Instant::now();
        if self.x11.as_mut().is_some_and(|x11| x11.present(&mut paint, self.viewport.placement())) {
            return Ok(());
        }
        let picture_size = self.picture_size();
        self.picture.take_if(|picture| picture.size() != picture_size);
        let picture = self.picture.get_or_insert_with(|| Framebuffer::new(picture_size));
        paint(picture.pixels_mut());
        let WindowPixels { pixels, size } = self.viewport.fit_to_window(picture, &mut self.enlarged);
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
