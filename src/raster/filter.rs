//! Filters that make a finished picture look like that of older hardware. Each works within a band of rows.

use super::rasterizer::Band;
use super::{Rect, Rgb, Size};
use crate::math::Fixed;

/// The thresholds of Bayer's ordered dithering, out of 16.
const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// The pattern is at least this strong, out of 255, so that it shows at any depth of colour.
const LEAST_DITHER: i32 = 16;
/// The share of each channel in grey, out of 256.
const LUMA_OF_RED: i32 = 77;
const LUMA_OF_GREEN: i32 = 150;
const LUMA_OF_BLUE: i32 = 29;
/// A line of the tube is two rows in a picture of up to twice this many.
const TUBE_ROWS: usize = 360;

/// The look of a cathode-ray tube, fed by a machine with few colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tube {
    /// For each of red, green and blue.
    pub bits: u32,
    /// From 0 to 1.
    pub dithering: Fixed,
    /// How dark the gaps between scanlines are, from 0 to 1.
    pub lines: Fixed,
    /// A factor: 0 is grey.
    pub saturation: Fixed,
    /// A factor for each channel.
    pub tint: [Fixed; 3],
}

const PLAIN: Tube =
    Tube { bits: 8, dithering: Fixed::ZERO, lines: Fixed::ZERO, saturation: Fixed::ONE, tint: [Fixed::ONE; 3] };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Filter {
    /// Pixels become squares whose side is two to this power, and no more than a band.
    Mosaic(u32),
    Tube(Tube),
}

impl Filter {
    pub(super) fn changes_nothing(&self) -> bool {
        [Self::Mosaic(0), Self::Tube(PLAIN)].contains(self)
    }
}

/// A filter, and the part of the frame that it applies to. For a mosaic that is always the whole.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlacedFilter {
    pub filter: Filter,
    /// The frame or an inset. Patterns start at its corner.
    pub picture: Rect,
    /// The part of the picture that is not cut off.
    pub visible: Rect,
}

impl PlacedFilter {
    pub fn all_over(filter: Filter, frame: Size) -> Self {
        Self { filter, picture: Rect::of(frame), visible: Rect::of(frame) }
    }

    pub fn apply(&self, band: &mut Band<'_>) {
        match &self.filter {
            Filter::Mosaic(power) => {
                for rows in band.pixels.chunks_mut(band.width << power) {
                    mosaic(rows, band.width, 1 << power);
                }
            }
            Filter::Tube(tube) => self.apply_tube(tube, band),
        }
    }

    fn apply_tube(&self, tube: &Tube, band: &mut Band<'_>) {
        let Self { picture, visible, .. } = self;
        let first_column = (visible.left - picture.left) as usize;
        for (y, row) in (band.top as i32..).zip(band.pixels.chunks_mut(band.width)) {
            if (visible.top..visible.bottom).contains(&y) {
                let pixels = &mut row[visible.left as usize..visible.right as usize];
                tube.apply(pixels, first_column, (y - picture.top) as usize, picture.height() as usize);
            }
        }
    }
}

/// Gives each of a row of squares the colour of its middle.
fn mosaic(rows: &mut [u32], width: usize, side: usize) {
    let height = rows.len() / width;
    let middle_row = height / 2 * width..(height / 2 + 1) * width;
    for square in rows[middle_row.clone()].chunks_mut(side) {
        square.fill(square[square.len() / 2]);
    }
    for start in (0..rows.len()).step_by(width) {
        rows.copy_within(middle_row.clone(), start);
    }
}

impl Tube {
    /// Filters `pixels`, which start at column `x` of row `y` in a picture of `height` rows.
    fn apply(&self, pixels: &mut [u32], x: usize, y: usize, height: usize) {
        let top_level = (1 << self.bits) - 1;
        let saturation = (self.saturation * 256).round();
        let gains = self.gains(top_level, y, height);
        let dither = self.dither(top_level, x, y);
        for (pixel, offset) in pixels.iter_mut().zip(dither.into_iter().cycle()) {
            let [red, green, blue] = Rgb::new(*pixel).channels().map(i32::from);
            let grey = (red * LUMA_OF_RED + green * LUMA_OF_GREEN + blue * LUMA_OF_BLUE) >> 8;
            let shown = |value: i32, gain: i32| {
                let saturated = grey + (((value - grey) * saturation) >> 8);
                let dithered = (saturated + offset).clamp(0, 255);
                let level = (dithered * top_level + 127) / 255;
                ((level * gain + 128) >> 8).min(255) as u8
            };
            *pixel = Rgb::from_channels([shown(red, gains[0]), shown(green, gains[1]), shown(blue, gains[2])]).packed();
        }
    }

    /// What one level of each channel is worth in row `y`, in 256ths. The tint is the tube's own, and comes after the
    /// levels: a green screen has shades of one green.
    fn gains(&self, top_level: i32, y: usize, height: usize) -> [i32; 3] {
        let rows_per_stripe = (height / TUBE_ROWS).max(1);
        let is_gap = y / rows_per_stripe % 2 == 1;
        let brightness = if is_gap { Fixed::ONE - self.lines } else { Fixed::ONE };
        self.tint.map(|tint| (tint * brightness * (255 << 8) / top_level).round())
    }

    /// What is added to the four pixels from column `x` of row `y`, and to each four after. Its mean is 0.
    fn dither(&self, top_level: i32, x: usize, y: usize) -> [i32; 4] {
        let strength = self.dithering * (255 / top_level).max(LEAST_DITHER);
        let mut thresholds = BAYER[y % 4];
        thresholds.rotate_left(x % 4);
        thresholds.map(|threshold| (strength * (2 * threshold - 15) / 32).round())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::{DrawList, Rasterizer};

    fn filtered(filter: Filter, mut pixels: Vec<u32>, width: u16) -> Vec<u32> {
        let mut list = DrawList::new(Size { width, height: pixels.len() as u16 / width });
        list.filter(filter);
        Rasterizer::default().draw(&list, &mut pixels);
        pixels
    }

    #[test]
    fn a_mosaic_takes_the_middle_of_each_square_even_where_the_picture_cuts_one_short() {
        assert_eq!(filtered(Filter::Mosaic(1), (1..=9).collect(), 3), [5, 5, 6, 5, 5, 6, 8, 8, 9]);
    }

    #[test]
    fn dithering_keeps_the_mean_of_a_colour_that_one_bit_cannot_show() {
        let whites = |dithering| {
            let pixels = filtered(Filter::Tube(Tube { bits: 1, dithering, ..PLAIN }), vec![0x40_4040; 16], 4);
            assert!(pixels.iter().all(|pixel| [0, 0xFF_FFFF].contains(pixel)));
            pixels.iter().filter(|&&pixel| pixel != 0).count()
        };
        assert_eq!(whites(Fixed::ZERO), 0);
        assert_eq!(whites(Fixed::ONE), 4);
    }

    #[test]
    fn every_other_line_of_a_tube_is_darker_and_nothing_else_changes() {
        let tube = Filter::Tube(Tube { lines: Fixed::HALF, ..PLAIN });
        assert_eq!(filtered(tube, vec![0xFE_8002; 3], 1), [0xFE_8002, 0x7F_4001, 0xFE_8002]);
    }
}
