//! How a framebuffer fits a window: enlarged by a whole number, so that every pixel is the same square.

use crate::raster::{Framebuffer, Size};

pub const USUAL_PICTURE: Size = Size { width: 640, height: 360 };
/// A window is not enlarged to fewer columns than this.
const LEAST_COLUMNS: usize = 320;
/// A window opens at the largest whole multiple of its picture that fits in this.
const OPENING_SIZE: (usize, usize) = (1280, 800);

/// How a picture's size is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It keeps this size in any window.
    Exactly(Size),
    /// It has about this many rows and takes the window's shape, so a wider window shows more of the world.
    Rows(usize),
}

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
        let zoom = Self::new(OPENING_SIZE, Fit::Exactly(picture)).zoom.max(1);
        (usize::from(picture.width) * zoom, usize::from(picture.height) * zoom)
    }

    pub fn new(window @ (width, height): (usize, usize), fit: Fit) -> Self {
        let picture = match fit {
            Fit::Exactly(size) => size,
            Fit::Rows(rows) => {
                let zoom = ((height + rows / 3) / rows).min(width / LEAST_COLUMNS.min(rows * 4 / 3)).max(1);
                Size { width: (width / zoom).clamp(64, 7680) as u16, height: (height / zoom).clamp(48, 4320) as u16 }
            }
        };
        Self { window, picture, zoom: (width / usize::from(picture.width)).min(height / usize::from(picture.height)) }
    }

    /// The pixel of the picture that lies under a pixel of the window. In the margins it is outside the picture.
    pub fn pixel_under(&self, [x, y]: [i32; 2]) -> [i32; 2] {
        let (window, picture) = ([self.window.0, self.window.1], [self.picture.width, self.picture.height]);
        let [window, picture] = [window.map(|side| side.max(1) as i32), picture.map(i32::from)];
        // Window pixels for so many of the picture's: a whole number for one, or fewer for more when it is shrunk.
        let tighter = usize::from(window[0] * picture[1] > window[1] * picture[0]);
        let (large, small) = if self.zoom > 0 { (self.zoom as i32, 1) } else { (window[tighter], picture[tighter]) };
        [(0, x), (1, y)]
            .map(|(axis, at)| ((at - (window[axis] - picture[axis] * large / small) / 2) * small).div_euclid(large))
    }

    /// The pixels to present, with their width and height. `enlarged` is the memory for them, kept between frames.
    /// They have the shape of the window, which stretches them over itself.
    pub fn fit<'a>(&self, frame: &'a Framebuffer, enlarged: &'a mut Vec<u32>) -> (&'a [u32], usize, usize) {
        let ((width, height), zoom) = (self.window, self.zoom);
        let (columns, rows) = (usize::from(self.picture.width), usize::from(self.picture.height));
        if self.window == (columns * zoom, rows * zoom) || width * height == 0 {
            return (frame.pixels(), columns, rows);
        }
        if zoom == 0 {
            let shown = |place: usize| {
                let [x, y] = self.pixel_under([place % width, place / width].map(|at| at as i32)).map(|at| at as usize);
                if x < columns && y < rows { frame.pixels()[y * columns + x] } else { 0 }
            };
            enlarged.clear();
            enlarged.extend((0..width * height).map(shown));
            return (enlarged, width, height);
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
        let picture = |window| Viewport::new(window, Fit::Rows(360)).picture;
        let sizes = [(1280, 720), (1920, 1080), (2560, 1080), (1001, 701), (400, 900), (5, 5)].map(picture);
        assert_eq!(
            sizes.map(|size| (size.width, size.height)),
            [(640, 360), (640, 360), (853, 360), (500, 350), (400, 900), (64, 48)]
        );
    }

    #[test]
    fn the_mouse_finds_its_pixel_through_margins_zoom_and_shrinking() {
        let under = |window, at| Viewport::new(window, Fit::Exactly(USUAL_PICTURE)).pixel_under(at);
        assert_eq!(
            [[60, 40], [61, 43], [1339, 759], [59, 0]].map(|at| under((1400, 800), at)),
            [[0, 0], [0, 1], [639, 359], [-1, -20]]
        );
        assert_eq!(under((320, 400), [160, 110]), [320, 0]);
    }

    #[test]
    fn a_picture_that_does_not_fit_is_shrunk_and_keeps_its_shape() {
        let mut frame = Framebuffer::new(Size { width: 4, height: 2 });
        frame.pixels_mut().copy_from_slice(&[1, 2, 3, 4, 5, 6, 7, 8]);
        let viewport = Viewport::new((2, 3), Fit::Exactly(frame.size()));
        assert_eq!(viewport.fit(&frame, &mut Vec::new()), (&[0, 0, 1, 3, 0, 0][..], 2, 3));
    }

    #[test]
    fn a_fixed_picture_is_enlarged_evenly_between_black_margins() {
        let mut frame = Framebuffer::new(Size { width: 2, height: 1 });
        frame.pixels_mut().copy_from_slice(&[1, 2]);
        let fitted = |window| Viewport::new(window, Fit::Exactly(frame.size())).fit(&frame, &mut Vec::new()).0.to_vec();
        assert_eq!(fitted((6, 2)), [0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, 0]);
        assert_eq!(
            fitted((6, 5)),
            [[0; 6], [1, 1, 1, 2, 2, 2], [1, 1, 1, 2, 2, 2], [1, 1, 1, 2, 2, 2], [0; 6]].concat()
        );
    }
}
