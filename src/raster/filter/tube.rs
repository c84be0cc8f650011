//! The picture tube: its tint, the gaps between its lines, its shadow mask, colour bleed and glow.
//!
//! All of it works along a row, so no band needs another. There are two steps:
//!
//! 1. The beam. A pixel moves toward the mean of its neighbours, and gains light from brighter ones a little further off.
//! 2. The screen. It is multiplied by a gain that holds the tint, the line and the mask.

use std::array;

use bytemuck::{cast, cast_slice, cast_slice_mut};

use super::{Block, in_byte_order};
use crate::math::{Fixed, fx};
use crate::raster::rasterizer::Band;

/// The tube's details are a pixel wide in a frame of this many rows, and grow with the frame.
const USUAL_ROWS: usize = 360;
/// Gains are in 128ths, and at most 2, so that a product fits in 16 bits.
const GAIN_SHIFT: u32 = 7;
const MOST_GAIN: Fixed = fx!(2);
/// The tables repeat after this many pixels: a whole number of triads, and of vectors.
const PERIOD: usize = 384;
const BYTES: usize = size_of::<u32>();
/// At full strength, the most levels that bleed moves red, green and blue by. The eye finds edges by green.
const BLEED: [i32; 3] = [96, 32, 96];
/// At full strength, what a dot of the mask does to its own colour, and to the other two.
const OWN_DOT: Fixed = fx!(1.6);
const OTHER_DOT: Fixed = fx!(0.4);
/// At full strength, so many of the top levels of a channel glow.
const GLOWING_LEVELS: i32 = 128;
/// How far glow reaches to each side, in details.
const GLOW_REACH: usize = 4;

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
        let of_column = |x: usize| {
            let of_channel = |channel: usize| {
                let dot = if channel == (first_dot + x) % 3 { OWN_DOT } else { OTHER_DOT };
                let gain = self.tint[channel] * brightness * Fixed::ONE.lerp(dot, self.mask);
                (gain.min(MOST_GAIN) * (1 << GAIN_SHIFT)).round() as u16
            };
            array::from_fn(of_channel)
        };
        let columns: [[u16; 3]; 3] = array::from_fn(of_column);
        let halves = |low: u16, high: u16| cast(u32::from(high) << 16 | u32::from(low));
        Gains {
            of_low_bytes: array::from_fn(|x| columns.map(|[red, _, blue]| halves(blue, red))[x % 3]),
            of_high_bytes: array::from_fn(|x| columns.map(|[_, green, _]| halves(green, 0))[x % 3]),
        }
    }
}

/// For the two 16-bit halves of each pixel. Blue and red are their low bytes, and green is a high byte.
struct Gains {
    of_low_bytes: [[u16; 2]; PERIOD],
    of_high_bytes: [[u16; 2]; PERIOD],
}

impl Gains {
    #[inline(always)]
    fn apply(&self, beam: &[u32], shown: &mut [u32]) {
        let gains = self.of_low_bytes.as_flattened().iter().zip(self.of_high_bytes.as_flattened());
        let halves = cast_slice_mut::<u32, u16>(shown).iter_mut().zip(cast_slice::<u32, u16>(beam));
        for ((shown, beam), (low_gain, high_gain)) in halves.zip(gains) {
            let low = ((beam & 0xFF) * low_gain) >> GAIN_SHIFT;
            let high = ((beam >> 8) * high_gain) >> GAIN_SHIFT;
            *shown = high.min(0xFF) << 8 | low.min(0xFF);
        }
    }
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
    /// How far bleed may move each byte.
    bleed: Box<[[u8; BYTES]; PERIOD]>,
    /// The level above which a byte glows.
    glow_threshold: u8,
    /// The last row that the beam was worked out for, with its end pixels repeated for as far as glow reaches.
    signal: Vec<u32>,
    beam: Vec<u32>,
}

impl TubeTables {
    pub fn new(tube: &Tube, frame_height: usize) -> Self {
        let detail = (frame_height / USUAL_ROWS).max(1);
        let gap = Fixed::ONE - tube.lines;
        let bleed = BLEED.map(|levels| (tube.bleed * levels).round() as u8);
        Self {
            tube: *tube,
            frame_height,
            // A line of one row would have no room for a gap.
            rows_per_line: if tube.block.down > 1 { tube.block.down } else { 2 * detail },
            detail,
            gains: vec![tube.gains(Fixed::ONE, 0), tube.gains(gap, 0), tube.gains(Fixed::ONE, 2), tube.gains(gap, 2)],
            bleed: Box::new([in_byte_order(bleed, 0); PERIOD]),
            glow_threshold: u8::MAX - (tube.glow * GLOWING_LEVELS).round() as u8,
            signal: Vec::new(),
            beam: Vec::new(),
        }
    }

    pub fn are_for(&self, tube: &Tube, frame_height: usize) -> bool {
        self.tube == *tube && self.frame_height == frame_height
    }

    #[inline(always)]
    pub fn apply(&mut self, band: &mut Band<'_>) {
        let margin = GLOW_REACH * self.detail;
        for (y, row) in band.numbered_rows() {
            // A mosaic repeats its rows, wherever no text lies over it.
            let is_repeat = self.beam.len() == row.len() && self.signal[margin..][..row.len()] == *row;
            if !is_repeat {
                self.take_signal(row, margin);
                self.find_beam(row.len(), margin);
            }
            let gains = &self.gains[2 * y / self.rows_per_line % self.gains.len()];
            for (beam, shown) in self.beam.chunks(PERIOD).zip(row.chunks_mut(PERIOD)) {
                gains.apply(beam, shown);
            }
        }
    }

    fn take_signal(&mut self, row: &[u32], margin: usize) {
        self.signal.clear();
        self.signal.resize(margin, row[0]);
        self.signal.extend_from_slice(row);
        self.signal.resize(row.len() + 2 * margin, row[row.len() - 1]);
    }

    #[inline(always)]
    fn find_beam(&mut self, width: usize, margin: usize) {
        self.beam.resize(width, 0);
        let threshold = self.glow_threshold;
        for (middle, beam) in (margin..).step_by(PERIOD).zip(self.beam.chunks_mut(PERIOD)) {
            let length = beam.len();
            let bytes_from = |x: usize| cast_slice::<u32, u8>(&self.signal[x..][..length]);
            let own = bytes_from(middle);
            let near_left = bytes_from(middle - self.detail);
            let near_right = bytes_from(middle + self.detail);
            let far_left = bytes_from(middle - margin);
            let far_right = bytes_from(middle + margin);
            let bleed = self.bleed[..length].as_flattened();
            let beam = cast_slice_mut::<u32, u8>(beam);
            for at in 0..length * BYTES {
                let least = own[at].saturating_sub(bleed[at]);
                let most = own[at].saturating_add(bleed[at]);
                let bled = mean(own[at], mean(near_left[at], near_right[at])).max(least).min(most);

                let glows_above = own[at].max(threshold);
                let near_glow = near_left[at].max(near_right[at]).saturating_sub(glows_above);
                let far_glow = far_left[at].max(far_right[at]).saturating_sub(glows_above);
                let glow = mean(mean(near_glow, far_glow), 0);
                beam[at] = bled.saturating_add(glow);
            }
        }
    }
}

/// It rounds up, as the processor's own instruction does.
#[inline(always)]
fn mean(one: u8, other: u8) -> u8 {
    ((u16::from(one) + u16::from(other) + 1) >> 1) as u8
}
