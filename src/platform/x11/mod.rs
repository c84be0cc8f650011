//! What minifb cannot do on X11. It is done to minifb's own window, over other connections to the server.

mod canvas;
mod hints;
mod layout;
mod presenter;
mod refresh;

use std::error::Error;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::screensaver::ConnectionExt as _;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask, Window};
use x11rb::rust_connection::RustConnection;

use self::hints::Hints;
use self::layout::Layout;
use self::presenter::QuickPresenter;
use super::keys::Inbox;
use super::viewport::Placement;
use super::window::Presenter;
use crate::world::Problem;

/// Whatever the reason for a failure here, the cure is the same: to go on with what minifb can do.
type Fallible<T> = Result<T, Box<dyn Error>>;

/// The only size of pixel that minifb can show.
const BITS_PER_PIXEL: u8 = 32;

/// An X server on which the window is about to open.
pub struct Server {
    connection: RustConnection,
    root: Window,
    hints: Hints,
}

impl Server {
    /// Gives nothing if there is none. A screen that would crash minifb is a problem.
    pub fn connect() -> Result<Option<Self>, Problem> {
        let Ok((connection, screen)) = x11rb::connect(None) else { return Ok(None) };
        let setup = connection.setup();
        let root = setup.roots[screen].root;
        let depth = setup.roots[screen].root_depth;
        if !setup.pixmap_formats.iter().any(|format| format.depth == depth && format.bits_per_pixel == BITS_PER_PIXEL) {
            return Err(Problem::new(format_args!(
                "cannot open a window on a screen with {depth}-bit colour; start the X server with a depth of 24"
            )));
        }
        Ok(Hints::new(&connection, root).ok().map(|hints| Self { connection, root, hints }))
    }

    /// Whether a window manager will make a window fill the screen when it is asked to.
    pub fn manages_full_screen(&self) -> bool {
        self.hints.manages_full_screen
    }

    /// Starts to look after the window that has this id.
    pub fn attach(self, window: Window, presenter: Presenter) -> Option<X11Window> {
        X11Window::new(self, window, presenter).ok()
    }
}

pub struct X11Window {
    server: Server,
    window: Window,
    layout: Layout,
    quick: Option<QuickPresenter>,
    /// Of the monitor that the window is on, if that is a real one.
    refresh_period: Option<Duration>,
    /// Some window managers minimise a window by unmapping it, and others only mark it as hidden.
    is_unmapped: bool,
    is_hidden: bool,
    /// Whether the window lacks some of the last picture.
    is_damaged: bool,
    keeps_screen_awake: bool,
}

impl X11Window {
    fn new(server: Server, window: Window, presenter: Presenter) -> Fallible<Self> {
        let connection = &server.connection;
        let events = EventMask::EXPOSURE
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::PROPERTY_CHANGE
            | EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE;
        connection.change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))?;
        server.hints.identify(connection, window)?;
        let quick = match presenter {
            Presenter::Auto => QuickPresenter::connect(window).ok(),
            Presenter::Minifb => None,
        };
        Ok(Self {
            window,
            layout: Layout::read(connection)?,
            quick,
            refresh_period: refresh::period_at(connection, server.root, window),
            is_unmapped: false,
            is_hidden: false,
            is_damaged: true,
            keeps_screen_awake: false,
            server,
        })
    }

    /// Takes the server's events. The keys that minifb drops go into `inbox`.
    pub fn poll(&mut self, inbox: &Inbox) {
        while let Ok(Some(event)) = self.server.connection.poll_for_event() {
            self.note(&event, inbox).ok();
        }
    }

    fn note(&mut self, event: &Event, inbox: &Inbox) -> Fallible<()> {
        let Server { connection, root, hints } = &self.server;
        match event {
            Event::Expose(_) => self.is_damaged = true,
            Event::MapNotify(_) => self.is_unmapped = false,
            Event::UnmapNotify(_) => self.is_unmapped = true,
            Event::PropertyNotify(change) if hints.is_state(change.atom) => {
                self.is_hidden = hints.is_hidden(connection, self.window)?;
            }
            Event::ConfigureNotify(_) => self.refresh_period = refresh::period_at(connection, *root, self.window),
            Event::MappingNotify(_) => self.layout = Layout::read(connection)?,
            Event::KeyPress(press) => self.layout.pass_on(press.detail, true, inbox),
            Event::KeyRelease(release) => self.layout.pass_on(release.detail, false, inbox),
            _ => {}
        }
        Ok(())
    }

    pub fn is_minimised(&self) -> bool {
        self.is_unmapped || self.is_hidden
    }

    pub fn is_damaged(&self) -> bool {
        self.is_damaged
    }

    /// Returns whether there is a window manager that has been asked.
    pub fn ask_for_full_screen(&self, is_wanted: bool) -> bool {
        let Server { connection, hints, .. } = &self.server;
        hints.manages_full_screen && hints.ask_for_full_screen(connection, self.window, is_wanted).is_ok()
    }

    /// The server lets the screen saver run again by itself when the connection closes.
    pub fn keep_screen_awake(&mut self, is_wanted: bool) {
        if is_wanted != self.keeps_screen_awake {
            self.keeps_screen_awake = is_wanted;
            self.server.connection.screensaver_suspend(is_wanted.into()).ok();
            self.server.connection.flush().ok();
        }
    }

    /// Presents a frame the quick way. Returns false if minifb has to present it instead.
    pub fn present(&mut self, paint: &mut impl FnMut(&mut [u32]), placement: Option<Placement>) -> bool {
        self.is_damaged = false;
        let Some(quick) = &mut self.quick else { return false };
        let Some(placement) = placement.filter(canvas::enlarges_evenly) else {
            quick.forget_canvas();
            return false;
        };
        match quick.present(paint, placement, self.refresh_period.is_some()) {
            Ok(was_shown) => self.is_damaged = !was_shown,
            Err(_) => self.quick = None,
        }
        self.quick.is_some()
    }

    /// The time between the display's refreshes, if frames are shown at them.
    pub fn refresh_period(&self) -> Option<Duration> {
        self.quick.as_ref().and(self.refresh_period)
    }

    /// Waits until a frame goes on the display, and says when that was. It gives up at `deadline`.
    pub fn wait_for_refresh(&mut self, deadline: Instant) -> Option<Instant> {
        self.quick.as_mut()?.wait_for_refresh(deadline).ok()?
    }
}
