//! The size of an old machine's picture, and the shape of its pixels.
//!
//! The road is always drawn with square pixels. So a pixel that is about two or four times as wide as it is high, or the
//! other way round, is a block of the frame's, and only what is left of its shape is made by stretching the frame.

use std::fmt;

use crate::raster::Size;

const SMALLEST: Size = Size { width: 64, height: 48 };
const LARGEST: Size = Size { width: 7680, height: 4320 };
/// How many times longer one side of a pixel may be than the other.
const MOST_OBLONG: u32 = 4;

/// Reads a size such as `640x360`.
pub fn parse_size(text: &str) -> Result<Size, &'static str> {
    let sides = pair_in(text, &['x', 'X', '×']).ok_or("write the width and the height in pixels, like 640x360")?;
    size_within_limits(sides)
}

fn size_within_limits([width, height]: [u64; 2]) -> Result<Size, &'static str> {
    let widths = SMALLEST.width.into()..=LARGEST.width.into();
    let heights = SMALLEST.height.into()..=LARGEST.height.into();
    if !widths.contains(&width) || !heights.contains(&height) {
        return Err("the limits of a framebuffer are 64x48 and 7680x4320");
    }
    Ok(Size { width: width as u16, height: height as u16 })
}

fn pair_in(text: &str, separators: &[char]) -> Option<[u64; 2]> {
    let (first, second) = text.split_once(separators)?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

/// How a pixel's width compares with its height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelShape {
    pub width: u32,
    pub height: u32,
}

impl PixelShape {
    pub const SQUARE: Self = Self { width: 1, height: 1 };

    /// Reads a shape such as `5:6`.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let sides =
            pair_in(text, &[':', 'x', 'X', '×']).filter(|sides| sides.iter().all(|side| (1..1000).contains(side)));
        let [width, height] = sides.ok_or("write its width and its height as whole numbers below 1000, like 5:6")?;
        let shape = Self { width: width as u32, height: height as u32 };
        if shape.width > MOST_OBLONG * shape.height || shape.height > MOST_OBLONG * shape.width {
            return Err("the limits of a pixel's shape are 1:4 and 4:1");
        }
        Ok(shape)
    }

    /// The whole number of columns that comes nearest to this shape, for a pixel of so many rows.
    pub fn columns_for(self, rows: usize) -> usize {
        let (width, height) = (self.width as usize, self.height as usize);
        ((rows * width + height / 2) / height).max(1)
    }
}

impl fmt::Display for PixelShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.width, self.height)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VideoMode {
    /// In the machine's own pixels.
    pub size: Size,
    pub pixel: PixelShape,
}

impl VideoMode {
    /// It is refused if its [`frame`](Self::frame) would be too large.
    pub fn new(size: Size, pixel: PixelShape) -> Result<Self, &'static str> {
        let mode = Self { size, pixel };
        let frame = mode.frame().size;
        size_within_limits([frame.width.into(), frame.height.into()])?;
        Ok(mode)
    }

    pub fn square(size: Size) -> Self {
        Self { size, pixel: PixelShape::SQUARE }
    }

    /// How many of the frame's pixels make one of the machine's, across and down.
    pub fn block(self) -> [u32; 2] {
        let PixelShape { width, height } = self.pixel;
        let times = |side: u32, other: u32| match 2 * side / other {
            0..3 => 1,
            3..6 => 2,
            _ => 4,
        };
        [times(width, height), times(height, width)]
    }

    /// The frame that is drawn for it, whose pixels are nearly square.
    pub fn frame(self) -> Self {
        let [across, down] = self.block();
        Self {
            size: Size { width: self.size.width * across as u16, height: self.size.height * down as u16 },
            pixel: PixelShape { width: self.pixel.width * down, height: self.pixel.height * across },
        }
    }

    /// The smallest block of a file's square pixels that best stands for one of these: columns, then rows.
    pub fn block_in_a_file(self) -> [usize; 2] {
        const MOST_ROWS: usize = 8;
        let fits = |&[columns, rows]: &[usize; 2]| {
            columns * usize::from(self.size.width) <= LARGEST.width.into()
                && rows * usize::from(self.size.height) <= LARGEST.height.into()
        };
        let error = |&[columns, rows]: &[usize; 2]| {
            (columns * self.pixel.height as usize).abs_diff(rows * self.pixel.width as usize) * 1000 / rows
        };
        let blocks = (1..=MOST_ROWS).map(|rows| [self.pixel.columns_for(rows), rows]);
        blocks.filter(fits).min_by_key(error).unwrap_or([1, 1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frame_of(size: &str, shape: &str) -> VideoMode {
        VideoMode::new(parse_size(size).unwrap(), PixelShape::parse(shape).unwrap()).unwrap().frame()
    }

    #[test]
    fn every_mode_of_a_monitor_of_4_by_3_is_saved_in_that_shape() {
        for (size, shape, frame) in [
            ("320x240", "1:1", [320, 240]),
            ("320x200", "5:6", [320, 200]),
            ("160x200", "5:3", [320, 200]),
            ("640x200", "5:12", [640, 400]),
            ("256x224", "7:6", [256, 224]),
            ("80x240", "4:1", [320, 240]),
        ] {
            let mode = frame_of(size, shape);
            assert_eq!([mode.size.width, mode.size.height], frame, "{size}");
            let [columns, rows] = mode.block_in_a_file();
            assert_eq!(3 * columns * usize::from(frame[0]), 4 * rows * usize::from(frame[1]), "{size}");
        }
    }

    #[test]
    fn square_pixels_are_saved_as_they_are_and_no_file_passes_the_largest_frame() {
        assert_eq!(frame_of("160x200", "2:1").block_in_a_file(), [1, 1]);
        assert_eq!(frame_of("7680x4320", "5:6").block_in_a_file(), [1, 1]);
        assert!(VideoMode::new(LARGEST, PixelShape::parse("2:1").unwrap()).is_err());
    }
}
