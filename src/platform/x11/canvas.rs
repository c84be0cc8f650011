//! The server's copy of the picture. It is rasterized straight into shared memory at its own small size, and RENDER
//! enlarges it.

use std::fs::File;
use std::rc::Rc;

use memmap2::MmapMut;
use rustix::fs::{MemfdFlags, memfd_create};
use x11rb::NONE;
use x11rb::protocol::render::{
    Color, ConnectionExt as _, CreatePictureAux, PictOp, Pictformat, Picture, PictureWrapper, Transform,
};
use x11rb::protocol::shm::{ConnectionExt as _, SegWrapper};
use x11rb::protocol::xproto::{CreateGCAux, GcontextWrapper, ImageFormat, PixmapWrapper, Rectangle, Window};
use x11rb::rust_connection::RustConnection;

use super::Fallible;
use crate::platform::viewport::{Placement, Zoom};

/// Each thing that is made on the server holds the connection, and frees itself when it is dropped.
pub type Shared = Rc<RustConnection>;

/// The picture's pixels are `0x00RRGGBB`.
pub const DEPTH: u8 = 24;
/// In RENDER's 16.16 fixed point.
const ONE: usize = 1 << 16;
const BLACK: Color = Color { red: 0, green: 0, blue: 0, alpha: u16::MAX };

/// A pixmap that RENDER can read and draw on.
pub struct Surface {
    pub picture: PictureWrapper<Shared>,
    pub pixmap: PixmapWrapper<Shared>,
}

impl Surface {
    pub fn new(connection: &Shared, window: Window, format: Pictformat, [width, height]: [u16; 2]) -> Fallible<Self> {
        let pixmap = PixmapWrapper::create_pixmap(connection.clone(), DEPTH, window, width, height)?;
        let plain = CreatePictureAux::new();
        let picture = PictureWrapper::create_picture(connection.clone(), pixmap.pixmap(), format, &plain)?;
        Ok(Self { picture, pixmap })
    }
}

pub struct Canvas {
    connection: Shared,
    pub placement: Placement,
    memory: MmapMut,
    segment: SegWrapper<Shared>,
    surface: Surface,
    context: GcontextWrapper<Shared>,
}

impl Canvas {
    /// Fails if the server cannot share memory, as when it is on another machine.
    pub fn new(connection: &Shared, window: Window, format: Pictformat, placement: Placement) -> Fallible<Self> {
        let size = placement.picture;
        let file = File::from(memfd_create("rasterway-picture", MemfdFlags::CLOEXEC)?);
        file.set_len(u64::from(size.width) * u64::from(size.height) * size_of::<u32>() as u64)?;
        let memory = map(&file)?;
        let is_read_only = true;
        let (segment, attached) = SegWrapper::attach_fd_and_get_cookie(connection, file, is_read_only)?;
        attached.check()?;
        let segment = SegWrapper::for_seg(connection.clone(), segment.into_seg());

        let surface = Surface::new(connection, window, format, [size.width, size.height])?;
        let context = GcontextWrapper::create_gc(connection.clone(), surface.pixmap.pixmap(), &CreateGCAux::new())?;
        connection.render_set_picture_transform(surface.picture.picture(), shrinking_by(placement.zoom))?;
        connection.render_set_picture_filter(surface.picture.picture(), b"nearest", &[])?;
        Ok(Self { connection: connection.clone(), placement, memory, segment, surface, context })
    }

    /// Blackens a target of the window's size. Frames never touch its margins, so once is enough.
    pub fn clear(&self, target: Picture) -> Fallible<()> {
        let window = self.placement.window;
        let whole = Rectangle { x: 0, y: 0, width: window.width as u16, height: window.height as u16 };
        self.connection.render_fill_rectangles(PictOp::SRC, target, BLACK, &[whole])?;
        Ok(())
    }

    /// The server must have finished with the frame before, since this one takes its memory.
    pub fn draw(&mut self, paint: &mut impl FnMut(&mut [u32]), target: Picture) -> Fallible<()> {
        paint(bytemuck::cast_slice_mut(&mut self.memory));
        self.upload()?;
        let source = self.surface.picture.picture();
        let left = self.placement.left as i16;
        let top = self.placement.top as i16;
        let zoomed = self.placement.zoomed();
        let width = zoomed.width as u16;
        let height = zoomed.height as u16;
        self.connection.render_composite(PictOp::SRC, source, NONE, target, 0, 0, 0, 0, left, top, width, height)?;
        Ok(())
    }

    #[rustfmt::skip]
    fn upload(&self) -> Fallible<()> {
        let size = self.placement.picture;
        self.connection.shm_put_image(
            self.surface.pixmap.pixmap(), self.context.gcontext(),
            size.width, size.height,       // of what is in memory
            0, 0, size.width, size.height, // the part to take
            0, 0,                          // where to put it
            DEPTH, ImageFormat::Z_PIXMAP.into(), false, self.segment.seg(), 0,
        )?;
        Ok(())
    }
}

#[expect(unsafe_code, reason = "writing each frame into the file instead adds a fifth to the game's cost")]
fn map(file: &File) -> std::io::Result<MmapMut> {
    // SAFETY: the file has no name, and only the server is given it, to read. So nothing else writes or shortens it.
    unsafe { MmapMut::map_mut(file) }
}

/// How far the server moves through the picture for each pixel of the window: 1 / `zoom`, to the nearest 16.16.
fn step(zoom: usize) -> usize {
    (ONE + zoom / 2) / zoom
}

/// RENDER's transforms lead from the target back to the source.
#[rustfmt::skip]
fn shrinking_by(zoom: Zoom) -> Transform {
    let wide = step(zoom.across) as i32;
    let high = step(zoom.down) as i32;
    Transform {
        matrix11: wide, matrix12: 0,    matrix13: 0,
        matrix21: 0,    matrix22: high, matrix23: 0,
        matrix31: 0,    matrix32: 0,    matrix33: ONE as i32,
    }
}

/// Whether every pixel comes out the same square, although a step such as 1/3 is not exact.
///
/// The server samples at the middle of each of the window's pixels, which is at least half a step from the edge of
/// one of the picture's. The step's error adds up across the picture, and must stay short of that.
pub fn enlarges_evenly(placement: &Placement) -> bool {
    let is_even = |zoom: usize, side: u16| {
        let error_a_pixel = (step(zoom) * zoom).abs_diff(ONE);
        error_a_pixel * usize::from(side) + 1 < step(zoom) / 2
    };
    is_even(placement.zoom.across, placement.picture.width) && is_even(placement.zoom.down, placement.picture.height)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::constants::VideoMode;
    use crate::platform::viewport::{Fit, Viewport};
    use crate::raster::Size;

    fn is_even(width: u16, zoom: usize) -> bool {
        let window = (usize::from(width) * zoom, 48 * zoom);
        enlarges_evenly(
            &Viewport::new(window, Fit::Exactly(VideoMode::square(Size { width, height: 48 }))).placement().unwrap(),
        )
    }

    #[test]
    fn a_zoom_is_left_to_the_server_only_if_every_column_falls_on_its_own_pixel() {
        for width in [64, 320, 640, 853] {
            for zoom in (1..=60).filter(|&zoom| is_even(width, zoom)) {
                // As the RENDER protocol defines the nearest pixel.
                let sampled = |column: usize| ((2 * column + 1) * step(zoom) / 2 - 1) / ONE;
                assert!((0..usize::from(width) * zoom).all(|column| sampled(column) == column / zoom), "{zoom}");
            }
        }
        assert!((1..=12).all(|zoom| is_even(640, zoom)));
        assert!(!is_even(64, 45));
    }
}
