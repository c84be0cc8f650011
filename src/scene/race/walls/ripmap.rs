//! A ripmap: a picture that repeats along the road, with copies that are halved along it and across it separately.
//!
//! A wall is seen at a glancing angle, so a pixel may span metres of its length and only a finger of its height. One
//! scale for both, as a sprite has, would either sparkle or smear the courses.

use crate::math::Fixed;
use crate::raster::{Matcher, Palette, Rgb};

/// The full picture has 2 to this power columns.
const COLUMN_LEVELS: u32 = 8;
/// And 2 to this power rows.
const ROW_LEVELS: u32 = 6;
/// A reduced texel is opaque if one in this many of those that it stands for are. So a thin rail thickens with the
/// distance, and does not break into dashes.
const LEAST_COVER: u32 = 3;
/// Colours that are this near, as [`distance`] has it, are not both worth a place in a palette.
const ALIKE: u32 = 200;

/// The sum of some texels.
#[derive(Clone, Copy, Default, PartialEq)]
struct Sum {
    channels: [u32; 3],
    opaque: u32,
}

impl Sum {
    fn of(colour: Option<Rgb>) -> Self {
        colour.map_or_else(Self::default, |colour| Self { channels: colour.channels().map(u32::from), opaque: 1 })
    }

    fn plus(self, other: Self) -> Self {
        let channels = std::array::from_fn(|channel| self.channels[channel] + other.channels[channel]);
        Self { channels, opaque: self.opaque + other.opaque }
    }

    /// Of those that are opaque.
    fn mean(self) -> Option<Rgb> {
        (self.opaque > 0).then(|| Rgb::from_channels(self.channels.map(|total| (total / self.opaque) as u8)))
    }
}

/// A picture in true colour, at a ripmap's full size or halved, column by column.
#[derive(Clone)]
pub struct Samples {
    sums: Vec<Sum>,
    rows: usize,
}

impl Samples {
    /// `colour` is asked about a share of the way along, and a share of the way down.
    pub fn new(colour: impl Fn(Fixed, Fixed) -> Option<Rgb>) -> Self {
        let middles = |count: i32| (0..count).map(move |index| (Fixed::int(index) + Fixed::HALF) / count);
        let mut sums = Vec::new();
        for along in middles(Ripmap::COLUMNS) {
            sums.extend(middles(Ripmap::ROWS).map(|down| Sum::of(colour(along, down))));
        }
        Self { sums, rows: Ripmap::ROWS as usize }
    }

    fn with_half_the_rows(&self) -> Self {
        let (pairs, _) = self.sums.as_chunks();
        Self { sums: pairs.iter().map(|&[upper, lower]| upper.plus(lower)).collect(), rows: self.rows / 2 }
    }

    fn with_half_the_columns(&self) -> Self {
        let mut sums = Vec::new();
        for pair in self.sums.chunks_exact(2 * self.rows) {
            let (first, second) = pair.split_at(self.rows);
            sums.extend(first.iter().zip(second).map(|(&first, &second)| first.plus(second)));
        }
        Self { sums, rows: self.rows }
    }

    /// Each row as one sum.
    fn in_one_column(&self) -> Self {
        (0..COLUMN_LEVELS).fold(self.clone(), |samples, _| samples.with_half_the_columns())
    }

    /// The share of its height that is clear, or nearly so, below all that is solid.
    pub fn clearance(&self) -> Fixed {
        let is_clear = |sum: &&Sum| sum.opaque * 2 < Ripmap::COLUMNS as u32;
        Fixed::int(self.in_one_column().sums.iter().rev().take_while(is_clear).count() as i32) / Ripmap::ROWS
    }
}

/// The colours of the `pictures`, and if there is room, those that their rows blur to in the distance.
pub fn palette_for(pictures: [&Samples; 2]) -> Vec<Rgb> {
    let blurred = pictures.map(Samples::in_one_column);
    let mut palette = Vec::new();
    add_farthest(&mut palette, &colours_in(pictures), 0);
    add_farthest(&mut palette, &colours_in(blurred.each_ref()), ALIKE);
    palette
}

fn colours_in(pictures: [&Samples; 2]) -> Vec<Rgb> {
    let mut colours: Vec<Rgb> =
        pictures.iter().flat_map(|picture| &picture.sums).filter_map(|sum| sum.mean()).collect();
    colours.dedup();
    colours.sort_unstable_by_key(|colour| colour.packed());
    colours.dedup();
    colours
}

/// Farthest-point sampling: adds the candidate that `palette` matches worst, until it is full or none is further off
/// than `near_enough`.
fn add_farthest(palette: &mut Vec<Rgb>, candidates: &[Rgb], near_enough: u32) {
    while palette.len() < Palette::COLOURS {
        let error = |colour: Rgb| palette.iter().map(|&known| distance(known, colour)).min().unwrap_or(u32::MAX);
        match candidates.iter().copied().max_by_key(|&colour| error(colour)) {
            Some(worst) if error(worst) > near_enough => palette.push(worst),
            _ => return,
        }
    }
}

/// The square of the distance between two colours.
fn distance(first: Rgb, second: Rgb) -> u32 {
    first.channels().into_iter().zip(second.channels()).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

/// One column of one copy, from top to bottom.
#[derive(Clone, Copy)]
pub struct TexelColumn<'a> {
    /// Only the first `count` are its own.
    pub texels: &'a [u8; Ripmap::ROWS as usize],
    pub count: i32,
    /// How many of them a pixel spans.
    pub per_pixel: Fixed,
}

/// One copy, by how often its columns and its rows have been halved.
#[derive(Clone, Copy)]
pub struct Reduction {
    column_level: u32,
    row_level: u32,
}

impl Reduction {
    /// The finest in which no pixel steps over a texel, if each spans so many `columns` and `rows` of the full picture.
    #[inline]
    pub fn for_pixels_of(columns: Fixed, rows: Fixed) -> Self {
        Self { column_level: halvings(columns, Ripmap::COLUMNS), row_level: halvings(rows, Ripmap::ROWS) }
    }
}

#[derive(Clone)]
pub struct Ripmap {
    /// Column by column, where [`start_of`] puts each.
    texels: Vec<u8>,
}

impl Ripmap {
    pub const COLUMNS: i32 = 1 << COLUMN_LEVELS;
    pub const ROWS: i32 = 1 << ROW_LEVELS;

    pub fn new(full: &Samples, palette: &[Rgb]) -> Self {
        let matcher = Matcher::new(palette);
        // The full picture comes last.
        let mut texels = vec![0; start_of(Self::COLUMNS as usize, 0, 0)];
        let mut narrowed = full.clone();
        for column_level in 0..=COLUMN_LEVELS {
            let mut copy = narrowed.clone();
            for row_level in 0..=ROW_LEVELS {
                let room = &mut texels[start_of(0, column_level, row_level)..];
                match_texels(&copy, 1 << (column_level + row_level), &matcher, room);
                copy = copy.with_half_the_rows();
            }
            narrowed = narrowed.with_half_the_columns();
        }
        Self { texels }
    }

    #[inline]
    pub fn copy(&self, Reduction { column_level, row_level }: Reduction) -> ReducedCopy<'_> {
        ReducedCopy { texels: &self.texels[start_of(0, column_level, row_level)..], column_level, row_level }
    }
}

/// One of a ripmap's pictures.
#[derive(Clone, Copy)]
pub struct ReducedCopy<'a> {
    /// From its first on.
    texels: &'a [u8],
    column_level: u32,
    row_level: u32,
}

impl<'a> ReducedCopy<'a> {
    /// What lies at a `column` of the full picture, for pixels that each span so many of its `rows`.
    #[inline]
    pub fn column(self, column: Fixed, rows: Fixed) -> TexelColumn<'a> {
        let count = Ripmap::ROWS >> self.row_level;
        let index = column.floor().rem_euclid(Ripmap::COLUMNS) >> self.column_level;
        let texels = self.texels[(index * count) as usize..].first_chunk();
        TexelColumn {
            texels: texels.expect("the last column is of the full height"),
            count,
            per_pixel: Fixed::from_bits(rows.to_bits() >> self.row_level),
        }
    }
}

/// Where the column with this `index` starts, in the copy whose columns and rows have been halved so often.
///
/// Copies lie from small to large, as the levels of a binary heap do, so no table is needed: those of one height take
/// as much room as all that are lower, and among them each takes as much as all that are narrower.
#[inline]
fn start_of(index: usize, column_level: u32, row_level: u32) -> usize {
    const COLUMNS_OF_A_HEIGHT: usize = 2 << COLUMN_LEVELS;
    let columns = 1 << (COLUMN_LEVELS - column_level);
    (COLUMNS_OF_A_HEIGHT + columns + index) << (ROW_LEVELS - row_level)
}

/// How often `texels`, or the `most` that there are, must be halved to come to one or less.
#[inline]
fn halvings(texels: Fixed, most: i32) -> u32 {
    let beyond_the_first = ((texels.ceil() - 1).max(0) as u32).min(most as u32 - 1);
    // The number of its binary digits.
    (2 * beyond_the_first + 1).ilog2()
}

/// Each of the `samples` is the sum of `count` texels.
fn match_texels(samples: &Samples, count: u32, matcher: &Matcher, texels: &mut [u8]) {
    // Neighbours are often alike, and the search is most of the work.
    let mut last_sum = Sum::default();
    let mut last_texel = 0;
    for (texel, &sum) in texels.iter_mut().zip(&samples.sums) {
        if sum != last_sum {
            let colour = sum.mean().filter(|_| sum.opaque * LEAST_COVER >= count);
            last_sum = sum;
            last_texel = colour.map_or(0, |colour| matcher.nearest_texel(colour));
        }
        *texel = last_texel;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::fx;

    #[test]
    fn stripes_too_fine_for_a_pixel_become_their_mean_and_courses_stay_sharp() {
        let black_and_white_over_red = Samples::new(|along, down| match (along * 32).floor() % 2 {
            _ if down > Fixed::HALF => Some(Rgb::new(0xFF_0000)),
            0 => Some(Rgb::BLACK),
            _ => Some(Rgb::WHITE),
        });
        let colours = palette_for([&black_and_white_over_red; 2]);
        let ripmap = Ripmap::new(&black_and_white_over_red, &colours);
        let palette = Palette::new(colours);
        for column in (-300..300).map(Fixed::int) {
            let texels = ripmap.copy(Reduction::for_pixels_of(fx!(12), Fixed::ONE)).column(column, Fixed::ONE).texels;
            assert_eq!(palette.colour(texels[31]), Rgb::new(0x7F_7F7F));
            assert_eq!(palette.colour(texels[32]), Rgb::new(0xFF_0000));
        }
    }
}
