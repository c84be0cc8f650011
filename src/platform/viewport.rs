//! How a framebuffer fits a window: enlarged by a whole number, so that every pixel is the same square.

use crate::raster::{Framebuffer, Size};

pub const USUAL_PICTURE: Size = Size { width: 640, height: 360 };
/// A window is given about this many rows of picture.
const USUAL_ROWS: usize = USUAL_PICTURE.height as usize;
/// A window is not enlarged to fewer columns than this.
const LEAST_COLUMNS: usize = 320;
/// A window opens at the largest whole multiple of its picture that fits in this.
const OPENING_SIZE: (usize, usize) = (1280, 800);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub window: (usize, usize),
    pub picture: Size,
    /// Window pixels to a side of a picture pixel; 0 if the picture does not fit.
    zoom: usize,
}

impl Viewport {
    /// The size at which to open a window for a picture.
    pub fn opening_size(picture: Size) -> (usize, usize) {
        let zoom = Self::new(OPENING_SIZE, Some(picture)).zoom.max(1);
        (usize::from(picture.width) * zoom, usize::from(picture.height) * zoom)
    }

    /// With no `fixed` size the picture takes the window's shape, so a wider window shows more of the world.
    pub fn new(window @ (width, height): (usize, usize), fixed: Option<Size>) -> Self {
        let picture = fixed.unwrap_or_else(|| {
            let zoom = ((height + USUAL_ROWS / 3) / USUAL_ROWS).min(width / LEAST_COLUMNS).max(1);
            Size { width: (width / zoom).clamp(64, 7680) as u16, height: (height / zoom).clamp(48, 4320) as u16 }
        });
        Self { window, picture, zoom: (width / usize::from(picture.width)).min(height / usize::from(picture.height)) }
    }

    /// The pixels to present, with their width and height. `enlarged` is the memory for them, kept between frames.
    /// A picture that does not fit is returned as it is, for the window to shrink.
    pub fn fit<'a>(&self, frame: &'a Framebuffer, enlarged: &'a mut Vec<u32>) -> (&'a [u32], usize, usize) {
        let ((width, height), zoom) = (self.window, self.zoom);
        let (columns, rows) = (usize::from(self.picture.width), usize::from(self.picture.height));
        if zoom == 0 || self.window == (columns, rows) {
            return (frame.pixels(), columns, rows);
        }
        enlarged.resize(width * height, 0);
        let (left, top) = ((width - columns * zoom) / 2, (height - rows * zoom) / 2);
        for (source, block) in frame.pixels().chunks(columns).zip(enlarged[top * width..].chunks_mut(zoom * width)) {
            widen(source, &mut block[left..], zoom);
            (1..zoom).for_each(|row| block.copy_within(..width, row * width));
        }
        (enlarged, width, height)
    }
}

fn widen(source: &[u32], row: &mut [u32], zoom: usize) {
    // The usual zoom has a loop of its own, which the compiler turns into vector code.
    if zoom == 2 {
        row.as_chunks_mut().0.iter_mut().zip(source).for_each(|(pair, &pixel)| *pair = [pixel; 2]);
    } else {
        row.chunks_mut(zoom).zip(source).for_each(|(run, &pixel)| run.fill(pixel));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_takes_the_shape_of_the_window() {
        let picture = |window| Viewport::new(window, None).picture;
        let sizes = [(1280, 720), (1920, 1080), (2560, 1080), (1001, 701), (400, 900), (5, 5)].map(picture);
        assert_eq!(
            sizes.map(|size| (size.width, size.height)),
            [(640, 360), (640, 360), (853, 360), (500, 350), (400, 900), (64, 48)]
        );
    }

    #[test]
    fn a_fixed_picture_is_enlarged_evenly_between_black_margins() {
        let mut frame = Framebuffer::new(Size { width: 2, height: 1 });
        frame.pixels_mut().copy_from_slice(&[1, 2]);
        let fitted = |window| Viewport::new(window, Some(frame.size())).fit(&frame, &mut Vec::new()).0.to_vec();
        assert_eq!(fitted((6, 2)), [0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0]);
        assert_eq!(
            fitted((6, 5)),
            [[0; 6], [1, 1, 1, 2, 2, 2], [1, 1, 1, 2, 2, 2], [1, 1, 1, 2, 2, 2], [0; 6]].concat()
        );
    }
}
