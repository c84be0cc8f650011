//! Filters that make a finished picture look like that of older hardware. Each works within a band of rows.

use super::Rgb;
use crate::math::Fixed;

/// The thresholds of ordered dithering, out of 16.
const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// The pattern is at least this strong, out of 255, so that it shows at any depth of colour.
const LEAST_DITHER: i32 = 16;
/// The shares of red, green and blue in grey, out of 256.
const LUMA: [i32; 3] = [77, 150, 29];
/// A line of the tube is two rows in a picture of up to twice this many.
const TUBE_ROWS: usize = 360;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tube {
    /// For each of red, green and blue.
    pub bits: u32,
    /// From 0 to 1.
    pub dithering: Fixed,
    pub lines: Fixed,
    /// Factors.
    pub saturation: Fixed,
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

    /// For a band that starts at row `top` of a frame of `width` and `height`.
    pub(super) fn apply(&self, pixels: &mut [u32], top: usize, [width, height]: [usize; 2]) {
        match self {
            Self::Mosaic(power) => pixels.chunks_mut(width << power).for_each(|rows| mosaic(rows, width, 1 << power)),
            Self::Tube(tube) => (top..).zip(pixels.chunks_mut(width)).for_each(|(y, row)| tube.apply(row, y, height)),
        }
    }
}

/// Gives each square the colour of its middle.
fn mosaic(rows: &mut [u32], width: usize, side: usize) {
    let middle = rows.len() / width / 2 * width;
    rows[middle..middle + width].chunks_mut(side).for_each(|run| run.fill(run[run.len() / 2]));
    (0..rows.len()).step_by(width).for_each(|start| rows.copy_within(middle..middle + width, start));
}

impl Tube {
    fn apply(&self, row: &mut [u32], y: usize, height: usize) {
        let in_256ths = |factor: Fixed| (factor * 256).round();
        let (levels, saturation) = ((1 << self.bits) - 1, in_256ths(self.saturation));
        let is_gap = y / (height / TUBE_ROWS).max(1) % 2 == 1;
        let brightness = if is_gap { Fixed::ONE - self.lines } else { Fixed::ONE };
        // The tint is the tube's own, and comes after the steps: a green screen has shades of one green.
        let gains = self.tint.map(|tint| (tint * brightness * (255 << 8) / levels).round());
        let strength = self.dithering * (255 / levels).max(LEAST_DITHER);
        let offsets = BAYER[y % 4].map(|threshold| (strength * (2 * threshold - 15) / 32).round());
        for (pixel, offset) in row.iter_mut().zip(offsets.into_iter().cycle()) {
            let channels = Rgb::new(*pixel).channels().map(i32::from);
            let grey = (channels[0] * LUMA[0] + channels[1] * LUMA[1] + channels[2] * LUMA[2]) >> 8;
            let shown = [0, 1, 2].map(|channel| {
                let value = (grey + (((channels[channel] - grey) * saturation) >> 8) + offset).clamp(0, 255);
                (((value * levels + 127) / 255 * gains[channel] + 128) >> 8).min(255) as u8
            });
            *pixel = Rgb::from_channels(shown).packed();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filtered(filter: Filter, mut pixels: Vec<u32>, width: usize) -> Vec<u32> {
        let height = pixels.len() / width;
        filter.apply(&mut pixels, 0, [width, height]);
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
        assert_eq!([Fixed::ZERO, Fixed::ONE].map(whites), [0, 4]);
    }

    #[test]
    fn every_other_line_of_a_tube_is_darker_and_nothing_else_changes() {
        assert_eq!(
            filtered(Filter::Tube(Tube { lines: Fixed::HALF, ..PLAIN }), vec![0xFE_8002; 3], 1),
            [0xFE_8002, 0x7F_4001, 0xFE_8002]
        );
    }
}
