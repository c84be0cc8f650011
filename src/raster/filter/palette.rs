//! A palette for the whole frame: one look in a table gives each pixel its colour.
//!
//! The table has a page for each mark that a pixel may have, and on each page a swatch for every colour of 15 bits.
//! The page of no mark, which is that of text, has the nearest colour. The others have the parts of the nearest mix.

use std::sync::Arc;
use std::{array, hint};

use super::colour_space::{ColourSpace, Point};
use super::grade::Grade;
use super::mixes::Mixes;
use super::pattern::{MARK_SHIFT, PARTS};
use crate::math::Fixed;
use crate::raster::Rgb;

/// Of each channel, in a cell's number.
const BITS: u32 = 5;
const PAGE: usize = 1 << (3 * BITS);
/// It has room for any mark of four bits, which spares a bounds check. Pages that are never touched take no memory.
const TABLE: usize = 16 * PAGE;
/// Cells are matched in cubes that have this many to a side.
const CUBE: u32 = 4;
/// How many pixels have their places in the table worked out at once, by vector code.
const BATCH: usize = 128;

/// A colour that the frame may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swatch {
    pub colour: Rgb,
    /// It is shown in place of the colours that are near this one.
    pub stands_for: Rgb,
}

impl Swatch {
    /// In one palette.
    pub const MOST: usize = 256;

    pub fn plain(colour: Rgb) -> Self {
        Self { colour, stands_for: colour }
    }
}

/// How a picture is matched to a palette.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matching {
    /// From one to [`Swatch::MOST`].
    pub swatches: Arc<[Swatch]>,
    /// These two are for marked pixels alone.
    pub grade: Grade,
    pub dithering: Fixed,
}

pub struct PaletteTable {
    matching: Matching,
    /// Indices of `colours`.
    pages: Box<[u8; TABLE]>,
    colours: Box<[u32; Swatch::MOST]>,
}

impl PaletteTable {
    pub fn new(matching: &Matching) -> Self {
        let Matching { swatches, grade, dithering } = matching;
        let space = ColourSpace::fitted_to(swatches);
        // Text must read whatever the colours stand for in the picture.
        let own_colours = Vec::from_iter(swatches.iter().map(|swatch| Swatch::plain(swatch.colour)));
        let text_space = ColourSpace::fitted_to(&own_colours).for_text();
        let mut solids = Mixes::new(&own_colours, &text_space, Fixed::ZERO);
        let mut mixes = Mixes::new(swatches, &space, *dithering);
        let mut pages: Box<[u8; TABLE]> = vec![0; TABLE].try_into().expect("it has that length");
        for cube in cubes() {
            let cells = cube.map(|colour| place_of(colour.packed()) as usize);
            let plain: [Point; _] = cube.map(|colour| text_space.of_pixel(colour));
            for (cell, solid) in cells.iter().zip(solids.nearest_to_each(&plain)) {
                pages[*cell] = solid.swatch_in(0);
            }
            let graded: [Point; _] = cube.map(|colour| space.of_pixel(grade.of(colour)));
            for (cell, mix) in cells.iter().zip(mixes.nearest_to_each(&graded)) {
                for part in 0..PARTS {
                    pages[(1 + part) * PAGE + cell] = mix.swatch_in(part);
                }
            }
        }
        let colours = array::from_fn(|index| swatches.get(index).map_or(0, |swatch| swatch.colour.packed()));
        Self { matching: matching.clone(), pages, colours: Box::new(colours) }
    }

    pub fn is_for(&self, matching: &Matching) -> bool {
        self.matching == *matching
    }

    #[inline(always)]
    pub fn apply(&self, pixels: &mut [u32]) {
        let colour_at = |place: u32| self.colours[usize::from(self.pages[place as usize % TABLE])];
        let (batches, rest) = pixels.as_chunks_mut::<BATCH>();
        for batch in batches {
            for pixel in batch.iter_mut() {
                *pixel = place_of(*pixel);
            }
            // Or the compiler joins the two loops, and neither becomes vector code.
            for pixel in hint::black_box(batch) {
                *pixel = colour_at(*pixel);
            }
        }
        for pixel in rest {
            *pixel = colour_at(place_of(*pixel));
        }
    }
}

/// A pixel's index in the table: its mark, then the top bits of its red, its green and its blue.
#[inline(always)]
fn place_of(pixel: u32) -> u32 {
    let top_bits = |channel: u32| (pixel >> (8 * channel + 8 - BITS) & ((1 << BITS) - 1)) << (BITS * channel);
    (pixel >> MARK_SHIFT) << (3 * BITS) | top_bits(2) | top_bits(1) | top_bits(0)
}

/// The colours of all the cells, a cube at a time. Each goes from its darkest corner to its lightest.
fn cubes() -> impl Iterator<Item = [Rgb; CUBE.pow(3) as usize]> {
    const CUBES_TO_A_SIDE: u32 = (1 << BITS) / CUBE;
    let digits = |number: u32, base: u32| [number / base / base, number / base % base, number % base];
    (0..CUBES_TO_A_SIDE.pow(3)).map(move |cube| {
        let corner = digits(cube, CUBES_TO_A_SIDE);
        array::from_fn(|cell| {
            let within = digits(cell as u32, CUBE);
            let level = |channel: usize| corner[channel] * CUBE + within[channel];
            Rgb::from_channels(array::from_fn(|channel| (level(channel) * 255 / ((1 << BITS) - 1)) as u8))
        })
    })
}
