//! The quick way to present: the server enlarges the picture, and Present shows it at the display's refresh.
//!
//! ```text
//! paint ─► shared memory ─► canvas ─► back buffer ─► window     on a real display
//!                                  └───────────────► window     on one with no refresh to wait for
//! ```

use std::rc::Rc;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use x11rb::NONE;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::present::{CompleteMode, ConnectionExt as _, EventMask};
use x11rb::protocol::render::{ConnectionExt as _, CreatePictureAux, Pictformat, PictureWrapper};
use x11rb::protocol::xproto::{ConnectionExt as _, ImageOrder, Window};
use x11rb::wrapper::ConnectionExt as _;

use super::Fallible;
use super::canvas::{Canvas, Shared, Surface};
use crate::platform::viewport::Placement;

/// One on the display, one waiting for the refresh, and one to draw on.
const MOST_BACK_BUFFERS: usize = 3;

struct BackBuffer {
    surface: Surface,
    /// From when it is presented until the server gives it back.
    is_busy: bool,
}

/// It has a connection to itself, so that nothing else is lost if the server refuses what it asks.
pub struct QuickPresenter {
    connection: Shared,
    window: Window,
    format: Pictformat,
    window_picture: PictureWrapper<Shared>,
    has_present: bool,
    canvas: Option<Canvas>,
    back_buffers: Vec<BackBuffer>,
}

impl QuickPresenter {
    pub fn connect(window: Window) -> Fallible<Self> {
        let (connection, _) = x11rb::connect(None)?;
        let connection = Rc::new(connection);
        let is_server_little_endian = connection.setup().image_byte_order == ImageOrder::LSB_FIRST;
        if is_server_little_endian != cfg!(target_endian = "little") {
            return Err("the server has another byte order".into());
        }
        let format = format_of(&connection, window)?;
        let plain = CreatePictureAux::new();
        let window_picture = PictureWrapper::create_picture(connection.clone(), window, format, &plain)?;
        let events = EventMask::COMPLETE_NOTIFY | EventMask::IDLE_NOTIFY;
        let has_present = connection.present_select_input(connection.generate_id()?, window, events).is_ok();
        Ok(Self { connection, window, format, window_picture, has_present, canvas: None, back_buffers: Vec::new() })
    }

    /// Returns false if the frame was dropped, because the display has not taken the ones before it.
    pub fn present(
        &mut self,
        paint: &mut impl FnMut(&mut [u32]),
        placement: Placement,
        at_refresh: bool,
    ) -> Fallible<bool> {
        // Once it has answered, the server has read the last frame out of the shared memory.
        self.connection.sync()?;
        self.take_events()?;
        let mut canvas = match self.canvas.take() {
            Some(canvas) if canvas.placement == placement => canvas,
            _ => self.new_canvas(placement)?,
        };
        let was_shown = if at_refresh && self.has_present {
            self.show_at_refresh(&mut canvas, paint)?
        } else {
            canvas.draw(paint, self.window_picture.picture())?;
            true
        };
        self.canvas = Some(canvas);
        self.connection.flush()?;
        Ok(was_shown)
    }

    /// For when something else draws on the window, margins and all.
    pub fn forget_canvas(&mut self) {
        self.canvas = None;
    }

    fn new_canvas(&mut self, placement: Placement) -> Fallible<Canvas> {
        self.back_buffers.clear();
        let canvas = Canvas::new(&self.connection, self.window, self.format, placement)?;
        canvas.clear(self.window_picture.picture())?;
        Ok(canvas)
    }

    fn show_at_refresh(&mut self, canvas: &mut Canvas, paint: &mut impl FnMut(&mut [u32])) -> Fallible<bool> {
        if self.back_buffers.len() < MOST_BACK_BUFFERS && self.back_buffers.iter().all(|buffer| buffer.is_busy) {
            self.add_back_buffer(canvas)?;
        }
        let Some(buffer) = self.back_buffers.iter_mut().find(|buffer| !buffer.is_busy) else { return Ok(false) };
        buffer.is_busy = true;
        canvas.draw(paint, buffer.surface.picture.picture())?;
        let pixmap = buffer.surface.pixmap.pixmap();
        // With no regions, fences, options or target, all of it is shown at the next refresh.
        self.connection.present_pixmap(self.window, pixmap, 0, NONE, NONE, 0, 0, NONE, NONE, NONE, 0, 0, 0, 0, &[])?;
        Ok(true)
    }

    fn add_back_buffer(&mut self, canvas: &Canvas) -> Fallible<()> {
        let size = canvas.placement.window;
        let surface =
            Surface::new(&self.connection, self.window, self.format, [size.width as u16, size.height as u16])?;
        canvas.clear(surface.picture.picture())?;
        self.back_buffers.push(BackBuffer { surface, is_busy: false });
        Ok(())
    }

    /// Waits until a frame goes on the display, and says when that was. It gives up at `deadline`.
    pub fn wait_for_refresh(&mut self, deadline: Instant) -> Fallible<Option<Instant>> {
        // There is no telling when these came.
        self.take_events()?;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let socket = PollFd::new(self.connection.stream(), PollFlags::IN);
            poll(&mut [socket], Some(&Timespec::try_from(left)?))?;
            if self.take_events()? {
                return Ok(Some(Instant::now()));
            }
        }
        Ok(None)
    }

    /// Returns whether a frame has gone on the display.
    fn take_events(&mut self) -> Fallible<bool> {
        let mut has_refreshed = false;
        while let Some(event) = self.connection.poll_for_event()? {
            match event {
                Event::PresentCompleteNotify(complete) => has_refreshed |= complete.mode != CompleteMode::SKIP,
                Event::PresentIdleNotify(idle) => {
                    for buffer in &mut self.back_buffers {
                        buffer.is_busy &= buffer.surface.pixmap.pixmap() != idle.pixmap;
                    }
                }
                Event::Error(error) => return Err(format!("{error:?}").into()),
                _ => {}
            }
        }
        Ok(has_refreshed)
    }
}

/// RENDER's name for the window's kind of pixel, if that is the picture's kind too.
fn format_of(connection: &Shared, window: Window) -> Fallible<Pictformat> {
    let visual = connection.get_window_attributes(window)?.reply()?.visual;
    let known = connection.render_query_pict_formats()?.reply()?;
    let depths = known.screens.iter().flat_map(|screen| &screen.depths);
    let mut visuals = depths.filter(|depth| depth.depth == super::canvas::DEPTH).flat_map(|depth| &depth.visuals);
    let found = visuals.find(|candidate| candidate.visual == visual).ok_or("the window has another depth")?;
    Ok(found.format)
}
