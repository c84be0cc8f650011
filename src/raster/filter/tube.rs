//! The picture tube: its tint, the gaps between its lines, its shadow mask, colour bleed and glow.
//!
//! All of it works along a row, a byte at a time, so no band needs another:
//!
//! ```text
//! shown = own × own gain + mean of the two neighbours × their gain + mean of the glare at four places round about
//! ```
//!
//! The gains hold the tint, the line, the mask and the bleed. Glare is added after them, so it fills the gaps.

use std::array;

use bytemuck::{cast_slice, cast_slice_mut};

use super::{Block, in_byte_order};
use crate::math::{Fixed, fx};
use crate::raster::rasterizer::Band;

/// The tube's details are a pixel wide in a frame of this many rows, and grow with the frame.
const USUAL_ROWS: usize = 360;
/// Gains are in 128ths, and at most 2, so that a sum fits in 16 bits.
const GAIN_SHIFT: u32 = 7;
const MOST_GAIN: Fixed = fx!(2);
/// The gains repeat after this many pixels: a whole number of triads, and of vectors.
const PERIOD: usize = 192;
const BYTES: usize = size_of::<u32>();
/// At full strength, the share of red, green and blue that comes from the neighbours. The eye finds edges by green.
const BLEED: [Fixed; 3] = [fx!(0.7), fx!(0.3), fx!(0.7)];
/// At full strength, what a dot of the mask does to its own colour, and to the other two.
const OWN_DOT: Fixed = fx!(1.6);
const OTHER_DOT: Fixed = fx!(0.4);
/// At full strength, so many of the top levels of a channel glare.
const GLARING_LEVELS: i32 = 128;
/// How far glare is gathered from on each side, in details.
const NEAR_GLARE: usize = 1;
const FAR_GLARE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tube {
    /// It has a line for each row of these.
    pub block: Block,
    /// From 0 to 2. It comes after the levels: a green screen has shades of one green.
    pub tint: [Fixed; 3],
    /// These four are from 0 to 1.
    pub lines: Fixed,
    pub mask: Fixed,
    pub bleed: Fixed,
    pub glow: Fixed,
}

impl Tube {
    pub fn changes_nothing(&self) -> bool {
        self.tint == [Fixed::ONE; 3] && [self.lines, self.mask, self.bleed, self.glow] == [Fixed::ZERO; 4]
    }

    /// `first_dot` is the channel of the mask's dot in the first column.
    fn gains(&self, brightness: Fixed, first_dot: usize) -> Gains {
        let mut gains = Gains { own: [[0; BYTES]; PERIOD], neighbours: [[0; BYTES]; PERIOD] };
        let in_128ths = |gain: Fixed| (gain * (1 << GAIN_SHIFT)).round() as u16;
        for x in 0..PERIOD {
            let whole: [Fixed; 3] = array::from_fn(|channel| {
                let dot = if channel == (first_dot + x) % 3 { OWN_DOT } else { OTHER_DOT };
                (self.tint[channel] * brightness * Fixed::ONE.lerp(dot, self.mask)).min(MOST_GAIN)
            });
            let bled = array::from_fn(|channel| in_128ths(whole[channel] * BLEED[channel] * self.bleed));
            let kept = array::from_fn(|channel| in_128ths(whole[channel]) - bled[channel]);
            gains.own[x] = in_byte_order(kept, 0);
            gains.neighbours[x] = in_byte_order(bled, 0);
        }
        gains
    }
}

/// For each byte of [`PERIOD`] pixels in a row.
struct Gains {
    own: [[u16; BYTES]; PERIOD],
    neighbours: [[u16; BYTES]; PERIOD],
}

/// A tube as it is in a frame of some height.
pub struct TubeTables {
    tube: Tube,
    frame_height: usize,
    /// Of a line with its gap.
    rows_per_line: usize,
    /// In pixels.
    detail: usize,
    /// For a line and its gap, and then for the next and its gap, where the mask's dots are staggered.
    gains: Vec<Gains>,
    /// The row that is being shown, with its end pixels repeated for as far as glare is gathered.
    source: Vec<u32>,
    /// What of it glares.
    glare: Vec<u8>,
}

impl TubeTables {
    pub fn new(tube: &Tube, frame_height: usize) -> Self {
        let detail = (frame_height / USUAL_ROWS).max(1);
        // A line of one row would have no room for a gap.
        let rows_per_line = if tube.block.down > 1 { tube.block.down } else { 2 * detail };
        let gap = Fixed::ONE - tube.lines;
        let gains = vec![tube.gains(Fixed::ONE, 0), tube.gains(gap, 0), tube.gains(Fixed::ONE, 2), tube.gains(gap, 2)];
        Self { tube: *tube, frame_height, rows_per_line, detail, gains, source: Vec::new(), glare: Vec::new() }
    }

    pub fn are_for(&self, tube: &Tube, frame_height: usize) -> bool {
        self.tube == *tube && self.frame_height == frame_height
    }

    pub fn apply(&mut self, band: &mut Band<'_>) {
        for (y, row) in band.numbered_rows() {
            self.take_in(row);
            let gains = &self.gains[2 * y / self.rows_per_line % self.gains.len()];
            for (left, pixels) in (0..).step_by(PERIOD).zip(row.chunks_mut(PERIOD)) {
                self.show(left, gains, cast_slice_mut(pixels));
            }
        }
    }

    fn margin(&self) -> usize {
        FAR_GLARE * self.detail
    }

    fn take_in(&mut self, row: &[u32]) {
        let margin = self.margin();
        self.source.clear();
        self.source.resize(margin, row[0]);
        self.source.extend_from_slice(row);
        self.source.resize(row.len() + 2 * margin, row[row.len() - 1]);

        let threshold = u8::MAX - (self.tube.glow * GLARING_LEVELS).round() as u8;
        self.glare.clear();
        self.glare.extend(cast_slice::<u32, u8>(&self.source).iter().map(|value| value.saturating_sub(threshold)));
    }

    /// Writes the bytes of the pixels from column `left` on.
    #[inline(never)]
    fn show(&self, left: usize, gains: &Gains, shown: &mut [u8]) {
        let length = shown.len();
        let middle = (self.margin() + left) * BYTES;
        let detail = self.detail * BYTES;
        let source: &[u8] = cast_slice(&self.source);
        let own = &source[middle..][..length];
        let neighbours = Sides::of(source, middle, detail, length);
        let near_glare = Sides::of(&self.glare, middle, NEAR_GLARE * detail, length);
        let far_glare = Sides::of(&self.glare, middle, FAR_GLARE * detail, length);
        let own_gains = &gains.own.as_flattened()[..length];
        let neighbours_gains = &gains.neighbours.as_flattened()[..length];
        for index in 0..length {
            let kept = u16::from(own[index]) * own_gains[index];
            let bled = u16::from(neighbours.mean(index)) * neighbours_gains[index];
            let lit = ((kept + bled) >> GAIN_SHIFT).min(255) as u8;
            shown[index] = lit.saturating_add(mean(near_glare.mean(index), far_glare.mean(index)));
        }
    }
}

/// Bytes that lie equally far to the left and to the right of others.
struct Sides<'a> {
    left: &'a [u8],
    right: &'a [u8],
}

impl<'a> Sides<'a> {
    #[inline(always)]
    fn of(bytes: &'a [u8], middle: usize, distance: usize, length: usize) -> Self {
        Self { left: &bytes[middle - distance..][..length], right: &bytes[middle + distance..][..length] }
    }

    #[inline(always)]
    fn mean(&self, index: usize) -> u8 {
        mean(self.left[index], self.right[index])
    }
}

/// It rounds up, as the processor's own instruction does.
#[inline(always)]
fn mean(one: u8, other: u8) -> u8 {
    ((u16::from(one) + u16::from(other) + 1) >> 1) as u8
}
