//! The window. This file and `keys` are the only ones that name minifb.

use minifb::{MouseButton, MouseMode, ScaleMode, WindowOptions};

use super::keys::Inbox;
use super::monitor::main_monitor;
use super::viewport::{Fit, Viewport};
use crate::game::{Input, Key};
use crate::raster::{Framebuffer, Size};
use crate::world::Problem;

const BUTTONS: [(MouseButton, Key); 2] = [(MouseButton::Left, Key::MouseLeft), (MouseButton::Right, Key::MouseRight)];

/// What only a new window can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub size: (usize, usize),
    /// Without a border, over the whole of the main monitor.
    pub full_screen: bool,
}

pub struct Window {
    window: minifb::Window,
    pub frame: Frame,
    inbox: Inbox,
    viewport: Viewport,
    enlarged: Vec<u32>,
    /// Whether it had the focus. Some systems never say that it has, so only losing it means anything.
    active: bool,
    /// Where the mouse last was, in the picture, and which of its buttons were down.
    pointer: Option<[i32; 2]>,
    buttons: [bool; BUTTONS.len()],
}

impl Window {
    pub fn open(frame: Frame, fit: Fit) -> Result<Self, Problem> {
        let monitor = frame.full_screen.then(main_monitor).flatten();
        let size = monitor.map_or(frame.size, |(_, size)| size);
        let options = WindowOptions {
            borderless: monitor.is_some(),
            title: monitor.is_none(),
            resize: monitor.is_none(),
            // Its other modes round the picture's width down at some sizes, which makes pixels uneven.
            scale_mode: ScaleMode::Stretch,
            ..WindowOptions::default()
        };
        let mut window = minifb::Window::new("Rasterway", size.0, size.1, options).map_err(|error| {
            Problem::new(format_args!(
                "cannot open a window, so there may be no display ({error:?}). These commands need none: \
                 run, shot, clip, replay --verify, bench, list, constants, check, generate and export"
            ))
        })?;
        if let Some(((x, y), _)) = monitor {
            window.set_position(x, y);
        }
        // minifb's own pacing runs slow and adds lag.
        window.set_target_fps(0);
        let (inbox, viewport) = (Inbox::default(), Viewport::new(size, fit));
        window.set_input_callback(Box::new(inbox.clone()));
        Ok(Self {
            window,
            frame,
            inbox,
            viewport,
            enlarged: Vec::new(),
            active: false,
            pointer: None,
            buttons: [false; 2],
        })
    }

    /// Once it has been asked to close, minifb's window cannot be kept.
    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    /// The size that frames must have.
    pub fn picture_size(&self) -> Size {
        self.viewport.picture
    }

    /// Hands over what has happened since the last call. Returns whether the picture's size or place has changed.
    pub fn poll(&mut self, fit: Fit, mut take: impl FnMut(Input)) -> bool {
        self.window.update();
        self.note_wheel();
        self.inbox.0.borrow_mut().drain(..).for_each(&mut take);
        self.poll_mouse(&mut take);
        // minifb has this backward on macOS.
        let active = self.window.is_active() != cfg!(target_os = "macos");
        if std::mem::replace(&mut self.active, active) && !active {
            take(Input::ContactLost);
        }
        if !self.is_open() {
            take(Input::CloseAsked);
        }
        let viewport = Viewport::new(self.window.get_size(), fit);
        let changed = std::mem::replace(&mut self.viewport, viewport) != viewport;
        if changed {
            self.enlarged.clear();
        }
        changed
    }

    /// minifb takes events when it presents too, and remembers the wheel only until it next takes any.
    fn note_wheel(&mut self) {
        let notches = self.window.get_scroll_wheel().map(|(_, travel)| Input::Wheel(travel.signum() as i32));
        self.inbox.0.borrow_mut().extend(notches);
    }

    fn poll_mouse(&mut self, take: &mut impl FnMut(Input)) {
        if let Some((x, y)) = self.window.get_unscaled_mouse_pos(MouseMode::Pass) {
            let pointer = self.viewport.pixel_under([x as i32, y as i32]);
            // Where it happens to lie when the window opens is no movement.
            if self.pointer.replace(pointer).is_some_and(|before| before != pointer) {
                take(Input::Pointer(pointer));
            }
        }
        for ((button, key), was_down) in BUTTONS.into_iter().zip(&mut self.buttons) {
            let down = self.window.get_mouse_down(button);
            if std::mem::replace(was_down, down) != down {
                self.pointer.inspect(|&pointer| take(Input::Pointer(pointer)));
                take(if down { Input::KeyDown(key) } else { Input::KeyUp(key) });
            }
        }
    }

    pub fn present(&mut self, frame: &Framebuffer) -> Result<(), Problem> {
        let (pixels, width, height) = self.viewport.fit(frame, &mut self.enlarged);
        let presented = self.window.update_with_buffer(pixels, width, height);
        self.note_wheel();
        presented.map_err(|error| Problem::new(format_args!("cannot draw in the window: {error:?}")))
    }
}
