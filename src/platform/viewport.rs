//! How a framebuffer fits a window: enlarged by whole numbers, so that every pixel is the same block.

use crate::constants::{PixelShape, VideoMode};
use crate::raster::{Framebuffer, Size};

pub const USUAL_PICTURE: Size = Size { width: 640, height: 360 };
/// The limits of a picture that takes its size from the window.
const SMALLEST_PICTURE: Size = Size { width: 64, height: 48 };
const LARGEST_PICTURE: Size = Size { width: 7680, height: 4320 };
/// A picture is not enlarged so far that it has fewer columns than this.
const LEAST_COLUMNS: usize = 320;
/// A window opens at the largest whole multiple of its picture that fits in this.
const OPENING_ROOM: WindowSize = WindowSize { width: 1280, height: 800 };

/// In the desktop's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    pub width: usize,
    pub height: usize,
}

/// From the width and height as minifb gives them.
impl From<(usize, usize)> for WindowSize {
    fn from((width, height): (usize, usize)) -> Self {
        Self { width, height }
    }
}

/// How many of the window's pixels make one of the picture's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom {
    pub across: usize,
    pub down: usize,
}

impl Zoom {
    const NONE: Self = Self { across: 1, down: 1 };
}

impl WindowSize {
    /// The size at which to open a window for a picture.
    pub fn for_picture(picture: Size) -> Self {
        Self::zoomed(picture, OPENING_ROOM.most_zoom(picture, PixelShape::SQUARE).unwrap_or(Zoom::NONE))
    }

    fn zoomed(picture: Size, zoom: Zoom) -> Self {
        Self { width: usize::from(picture.width) * zoom.across, height: usize::from(picture.height) * zoom.down }
    }

    /// The largest at which `picture` fits, with its pixels as near to their shape as whole numbers allow.
    fn most_zoom(self, picture: Size, pixel: PixelShape) -> Option<Zoom> {
        let most_down = self.height / usize::from(picture.height);
        let mut zooms = (1..=most_down).rev().map(|down| Zoom { across: pixel.columns_for(down), down });
        zooms.find(|&zoom| Self::zoomed(picture, zoom).width <= self.width)
    }

    /// A picture of this shape and about so many `rows`, of which this is close to a whole multiple.
    fn picture_with_rows(self, rows: usize) -> Size {
        // The zoom rounds up only from two thirds, which favours a picture with more rows over one with fewer.
        let zoom_for_rows = (self.height + rows / 3) / rows;
        let least_columns = LEAST_COLUMNS.min(rows * 4 / 3);
        let zoom = zoom_for_rows.min(self.width / least_columns).max(1);
        let width = (self.width / zoom).clamp(SMALLEST_PICTURE.width.into(), LARGEST_PICTURE.width.into());
        let height = (self.height / zoom).clamp(SMALLEST_PICTURE.height.into(), LARGEST_PICTURE.height.into());
        Size { width: width as u16, height: height as u16 }
    }
}

/// How a picture's size is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It keeps this size in any window.
    Exactly(VideoMode),
    /// It has about this many rows and takes the window's shape, so a wider window shows more of the world.
    Rows(usize),
}

/// Pixels that have the shape of the window, which stretches them over itself.
pub struct WindowPixels<'a> {
    pub pixels: &'a [u32],
    pub size: WindowSize,
}

/// So many pixels of the window stand for so many of the picture.
#[derive(Clone, Copy)]
struct Magnification {
    window: i32,
    picture: i32,
}

impl Magnification {
    /// Along one axis, the picture's pixel under the window's pixel `at`. The picture is centred.
    fn pixel_under(self, at: i32, window_side: i32, picture_side: i32) -> i32 {
        let margin = (window_side - picture_side * self.window / self.picture) / 2;
        ((at - margin) * self.picture).div_euclid(self.window)
    }
}

/// Where a picture that fits lies in its window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub window: WindowSize,
    pub picture: Size,
    pub zoom: Zoom,
    /// The margins, in the window's pixels.
    pub left: usize,
    pub top: usize,
}

impl Placement {
    /// How much of the window the picture covers.
    pub fn zoomed(&self) -> WindowSize {
        WindowSize::zoomed(self.picture, self.zoom)
    }

    /// Each scanline of the picture is widened once, and then copied down.
    fn enlarge(&self, picture: &[u32], buffer: &mut Vec<u32>) {
        let WindowSize { width, height } = self.window;
        buffer.resize(width * height, 0);

        let scanlines = picture.chunks(self.picture.width.into());
        let blocks = buffer[self.top * width..].chunks_mut(self.zoom.down * width);
        for (scanline, block) in scanlines.zip(blocks) {
            widen(scanline, &mut block[self.left..], self.zoom.across);
            for copy in 1..self.zoom.down {
                block.copy_within(..width, copy * width);
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    window: WindowSize,
    pub picture: Size,
    /// There is none if the picture does not fit.
    zoom: Option<Zoom>,
}

impl Viewport {
    pub fn new(window: impl Into<WindowSize>, fit: Fit) -> Self {
        let window: WindowSize = window.into();
        let VideoMode { size: picture, pixel } = match fit {
            Fit::Exactly(mode) => mode,
            Fit::Rows(rows) => VideoMode::square(window.picture_with_rows(rows)),
        };
        Self { window, picture, zoom: window.most_zoom(picture, pixel) }
    }

    /// Gives nothing if the picture has to be shrunk.
    pub fn placement(&self) -> Option<Placement> {
        let Self { window, picture, .. } = *self;
        let zoom = self.zoom?;
        let zoomed = WindowSize::zoomed(picture, zoom);
        let left = (window.width - zoomed.width) / 2;
        let top = (window.height - zoomed.height) / 2;
        Some(Placement { window, picture, zoom, left, top })
    }

    /// The pixel of the picture that lies under a pixel of the window. In the margins it is outside the picture.
    pub fn pixel_under(&self, [x, y]: [i32; 2]) -> [i32; 2] {
        let window_width = self.window.width.max(1) as i32;
        let window_height = self.window.height.max(1) as i32;
        let picture_width = i32::from(self.picture.width);
        let picture_height = i32::from(self.picture.height);
        // A picture that does not fit is shrunk until it just does, in the direction that has the less room.
        let [across, down] = if let Some(zoom) = self.zoom {
            [zoom.across, zoom.down].map(|times| Magnification { window: times as i32, picture: 1 })
        } else if window_width * picture_height > window_height * picture_width {
            [Magnification { window: window_height, picture: picture_height }; 2]
        } else {
            [Magnification { window: window_width, picture: picture_width }; 2]
        };
        let x = across.pixel_under(x, window_width, picture_width);
        let y = down.pixel_under(y, window_height, picture_height);
        [x, y]
    }

    /// The pixels to present. `buffer` is the memory for them. It is kept between frames, and its margins stay black
    /// as long as it is emptied whenever the viewport changes.
    pub fn fit_to_window<'a>(&self, frame: &'a Framebuffer, buffer: &'a mut Vec<u32>) -> WindowPixels<'a> {
        let placement = self.placement();
        let has_no_margins = placement.is_some_and(|placement| placement.zoomed() == self.window);
        let is_empty = self.window.width == 0 || self.window.height == 0;
        if has_no_margins || is_empty {
            return WindowPixels { pixels: frame.pixels(), size: WindowSize::zoomed(self.picture, Zoom::NONE) };
        }
        match placement {
            Some(placement) => placement.enlarge(frame.pixels(), buffer),
            None => self.shrink(frame.pixels(), buffer),
        }
        WindowPixels { pixels: buffer, size: self.window }
    }

    /// Nearest-neighbour sampling.
    fn shrink(&self, picture: &[u32], buffer: &mut Vec<u32>) {
        let columns = i32::from(self.picture.width);
        let rows = i32::from(self.picture.height);
        buffer.clear();
        for window_y in 0..self.window.height as i32 {
            for window_x in 0..self.window.width as i32 {
                let [x, y] = self.pixel_under([window_x, window_y]);
                let is_inside = (0..columns).contains(&x) && (0..rows).contains(&y);
                buffer.push(if is_inside { picture[(y * columns + x) as usize] } else { 0 });
            }
        }
    }
}

/// Writes each pixel of `source` `zoom` times, from the start of `target`.
fn widen(source: &[u32], target: &mut [u32], zoom: usize) {
    // The usual zoom has a loop of its own, which the compiler turns into vector code.
    if zoom == 2 {
        let (pairs, _) = target.as_chunks_mut();
        for (pair, &pixel) in pairs.iter_mut().zip(source) {
            *pair = [pixel; 2];
        }
    } else {
        for (run, &pixel) in target.chunks_mut(zoom).zip(source) {
            run.fill(pixel);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frame_of(size: Size, pixels: &[u32]) -> Framebuffer {
        let mut frame = Framebuffer::new(size);
        frame.pixels_mut().copy_from_slice(pixels);
        frame
    }

    /// What a window of this size is given to show `frame`.
    fn presented(frame: &Framebuffer, width: usize, height: usize) -> Vec<u32> {
        let window = WindowSize { width, height };
        let mut buffer = Vec::new();
        let fitted =
            Viewport::new(window, Fit::Exactly(VideoMode::square(frame.size()))).fit_to_window(frame, &mut buffer);
        assert_eq!(fitted.size, window);
        fitted.pixels.to_vec()
    }

    #[test]
    fn the_picture_takes_the_shape_of_the_window() {
        let picture = |width, height| Viewport::new(WindowSize { width, height }, Fit::Rows(360)).picture;
        assert_eq!(picture(1280, 720), Size { width: 640, height: 360 });
        assert_eq!(picture(1920, 1080), Size { width: 640, height: 360 });
        assert_eq!(picture(2560, 1080), Size { width: 853, height: 360 });
        assert_eq!(picture(1001, 701), Size { width: 500, height: 350 });
        assert_eq!(picture(400, 900), Size { width: 400, height: 900 });
        assert_eq!(picture(5, 5), Size { width: 64, height: 48 });
    }

    #[test]
    fn the_mouse_finds_its_pixel_through_margins_zoom_and_shrinking() {
        let zoomed =
            Viewport::new(WindowSize { width: 1400, height: 800 }, Fit::Exactly(VideoMode::square(USUAL_PICTURE)));
        assert_eq!(zoomed.pixel_under([60, 40]), [0, 0]);
        assert_eq!(zoomed.pixel_under([61, 43]), [0, 1]);
        assert_eq!(zoomed.pixel_under([1339, 759]), [639, 359]);
        assert_eq!(zoomed.pixel_under([59, 0]), [-1, -20]);
        let shrunk =
            Viewport::new(WindowSize { width: 320, height: 400 }, Fit::Exactly(VideoMode::square(USUAL_PICTURE)));
        assert_eq!(shrunk.pixel_under([160, 110]), [320, 0]);
    }

    #[test]
    fn a_pixel_that_is_not_square_is_the_nearest_block_and_the_mouse_finds_it() {
        let mode = VideoMode { size: Size { width: 320, height: 200 }, pixel: PixelShape { width: 5, height: 6 } };
        let zoom_in = |window: (usize, usize)| Viewport::new(window, Fit::Exactly(mode)).zoom.unwrap();
        assert_eq!(zoom_in((1600, 1200)), Zoom { across: 5, down: 6 });
        assert_eq!(zoom_in((1920, 1080)), Zoom { across: 4, down: 5 });
        assert_eq!(zoom_in((1000, 1200)), Zoom { across: 3, down: 4 });
        assert_eq!(Viewport::new((1920, 1080), Fit::Exactly(mode)).pixel_under([320 + 43, 40 + 49]), [10, 9]);
    }

    #[test]
    fn a_picture_that_does_not_fit_is_shrunk_and_keeps_its_shape() {
        let frame = frame_of(Size { width: 4, height: 2 }, &[1, 2, 3, 4, 5, 6, 7, 8]);
        assert_eq!(presented(&frame, 2, 3), [[0, 0], [1, 3], [0, 0]].concat());
    }

    #[test]
    fn a_fixed_picture_is_enlarged_evenly_between_black_margins() {
        let frame = frame_of(Size { width: 2, height: 1 }, &[1, 2]);
        let doubled = [0, 1, 1, 2, 2, 0];
        assert_eq!(presented(&frame, 6, 2), [doubled, doubled].concat());
        let tripled = [1, 1, 1, 2, 2, 2];
        assert_eq!(presented(&frame, 6, 5), [[0; 6], tripled, tripled, tripled, [0; 6]].concat());
    }
}
