//! Calm copies of a sprite, for the middle distance.
//!
//! A reduced copy has detail as fine as its texels. As the sprite grows, each pixel lands on another texel from one
//! frame to the next, and leaves boil. A calm copy is blurred before it is put back into the palette's colours, so it
//! is made of patches that are wider than a pixel, and its outline has no specks or pinholes.

use std::sync::Arc;

use super::{Bitmap, Matcher, Palette, Rgb, Sprite};

/// The copy at a half is seen so near that it rushes by, and is left as it is.
const FIRST_CALM_LEVEL: usize = 2;
/// A tent filter, by the distance from its middle. The first calm copy has a narrow one, and the rest a wide one.
const NARROW_TENT: [u32; 2] = [4, 1];
const WIDE_TENT: [u32; 2] = [2, 1];
/// A cell's cover is in this many parts.
const WHOLE: u32 = 256;
/// A texel is opaque if this much of its neighbourhood is,
const FILLED_FROM: u32 = WHOLE * 55 / 100;
/// or if this much of itself is, and this much of some line of three through it. That keeps trunks and fronds.
const LEAST_OWN_COVER: u32 = WHOLE * 30 / 100;
const LEAST_LINE_COVER: u32 = WHOLE * 45 / 100;
/// Across, down and the two diagonals.
const LINES: [[isize; 2]; 4] = [[1, 0], [0, 1], [1, 1], [1, -1]];

/// The mean of a block of texels.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// Each multiplied by the cover, so that what is clear adds no colour.
    channels: [u32; 3],
    cover: u32,
}

impl Cell {
    fn of_texel(texel: u8, palette: &Palette) -> Self {
        let cover = if texel == 0 { 0 } else { WHOLE };
        Self { channels: palette.colour(texel).channels().map(|value| u32::from(value) * cover), cover }
    }

    #[inline]
    fn add(&mut self, other: Self, weight: u32) {
        for (sum, added) in self.channels.iter_mut().zip(other.channels) {
            *sum += added * weight;
        }
        self.cover += other.cover * weight;
    }

    #[inline]
    fn divided(self, by: u32) -> Self {
        Self { channels: self.channels.map(|sum| sum / by), cover: self.cover / by }
    }

    #[inline]
    fn colour(self) -> Rgb {
        Rgb::from_channels(self.channels.map(|sum| (sum / self.cover.max(1)).min(u8::MAX.into()) as u8))
    }
}

/// A copy in true colour.
struct Grid {
    width: usize,
    height: usize,
    cells: Vec<Cell>,
}

impl Grid {
    /// Half the size of a picture whose cells `cell_at` gives, by column and row.
    fn halved(width: usize, height: usize, cell_at: impl Fn(usize, usize) -> Cell) -> Self {
        let mut half = Self { width: width.div_ceil(2), height: height.div_ceil(2), cells: Vec::new() };
        half.cells.reserve(half.width * half.height);
        for top in (0..height).step_by(2) {
            let bottom = (top + 1).min(height - 1);
            for left in (0..width).step_by(2) {
                let right = (left + 1).min(width - 1);
                let mut sum = Cell::default();
                for [x, y] in [[left, top], [right, top], [left, bottom], [right, bottom]] {
                    sum.add(cell_at(x, y), 1);
                }
                half.cells.push(sum.divided(4));
            }
        }
        half
    }

    fn next_smaller(&self) -> Self {
        Self::halved(self.width, self.height, |x, y| self.cells[y * self.width + x])
    }

    /// The cell that is `offset` from another. Past an edge it is the edge's.
    #[inline]
    fn beside(&self, x: usize, y: usize, offset: [isize; 2]) -> Cell {
        let x = x.saturating_add_signed(offset[0]).min(self.width - 1);
        let y = y.saturating_add_signed(offset[1]).min(self.height - 1);
        self.cells[y * self.width + x]
    }

    /// The colour of each texel of its calm copy, or `None` where that is clear.
    fn calm_colours(&self, tent: [u32; 2]) -> Vec<Option<Rgb>> {
        let places = (0..self.height).flat_map(|y| (0..self.width).map(move |x| [x, y]));
        places.map(|[x, y]| self.calm_colour(x, y, tent)).collect()
    }

    fn calm_colour(&self, x: usize, y: usize, tent: [u32; 2]) -> Option<Rgb> {
        // Most of a tree's picture is air, and the rows above and below cannot fill a texel by themselves.
        let is_in_the_clear = (-1..=1).all(|across| self.beside(x, y, [across, 0]).cover == 0);
        if is_in_the_clear {
            return None;
        }
        let mut sum = Cell::default();
        for down in -1..=1isize {
            for across in -1..=1isize {
                sum.add(self.beside(x, y, [across, down]), tent[across.unsigned_abs()] * tent[down.unsigned_abs()]);
            }
        }
        let weights = (tent[0] + 2 * tent[1]).pow(2);
        let is_opaque = sum.cover >= FILLED_FROM * weights || self.is_on_a_line(x, y);
        is_opaque.then(|| sum.colour())
    }

    fn is_on_a_line(&self, x: usize, y: usize) -> bool {
        let own = self.beside(x, y, [0, 0]).cover;
        let cover_along = |[across, down]: [isize; 2]| {
            own + self.beside(x, y, [across, down]).cover + self.beside(x, y, [-across, -down]).cover
        };
        own >= LEAST_OWN_COVER && LINES.into_iter().any(|line| cover_along(line) >= 3 * LEAST_LINE_COVER)
    }
}

/// Its brightest channel, and again by how much that outshines the dimmest.
fn vividness(colour: Rgb) -> usize {
    let [red, green, blue] = colour.channels().map(usize::from);
    2 * red.max(green).max(blue) - red.min(green).min(blue)
}

/// The square of how far apart two colours are.
#[inline]
fn distance(one: Rgb, other: Rgb) -> u32 {
    one.channels().into_iter().zip(other.channels()).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

/// Fills the room that is left in a palette with the `blends` that it comes least near to: farthest-first traversal.
fn add_blends(colours: &mut Vec<Rgb>, blends: &[Option<Rgb>]) {
    let error_of = |blend: Rgb| colours.iter().map(|&colour| distance(colour, blend)).min().unwrap_or(u32::MAX);
    let mut errors: Vec<(u32, Rgb)> = blends.iter().flatten().map(|&blend| (error_of(blend), blend)).collect();
    while colours.len() < Palette::COLOURS {
        let Some(&(_, worst)) = errors.iter().max_by_key(|(error, _)| *error) else { return };
        colours.push(worst);
        for (error, blend) in &mut errors {
            *error = distance(worst, *blend).min(*error);
        }
    }
}

impl Sprite {
    /// The same picture, with calm copies in place of its small ones. `colours` are those of its texels from 1 on, and
    /// gain any blends that the palette has room for.
    pub(crate) fn calmed(&self, colours: &mut Vec<Rgb>) -> Self {
        let mut calm = self.clone();
        if self.levels.len() <= FIRST_CALM_LEVEL {
            return calm;
        }
        let palette = Palette::new(colours.iter().copied());
        let singles: [Cell; 16] = std::array::from_fn(|texel| Cell::of_texel(texel as u8, &palette));
        let source = &self.levels[FIRST_CALM_LEVEL - 1];
        let cell_at = |x: usize, y: usize| singles[usize::from(source.texels()[y * source.width() + x] & 15)];
        let mut grid = Grid::halved(source.width(), source.height(), cell_at);
        add_blends(colours, &grid.next_smaller().calm_colours(WIDE_TENT));

        let matcher = Matcher::new(colours);
        for level in FIRST_CALM_LEVEL..self.levels.len() {
            let tent = if level == FIRST_CALM_LEVEL { NARROW_TENT } else { WIDE_TENT };
            let texel_of = |colour: Option<Rgb>| colour.map_or(0, |colour| matcher.nearest_texel(colour));
            let texels: Vec<u8> = grid.calm_colours(tent).into_iter().map(texel_of).collect();
            calm.levels[level] = Arc::new(Bitmap::new(grid.width, &texels));
            grid = grid.next_smaller();
        }
        calm
    }

    /// The same picture, which turns into `far` once it has been halved so many times. The two are of one size.
    pub(crate) fn turning_into(&self, far: &Self, halvings: usize) -> Self {
        let mut both = self.clone();
        for (own, other) in both.levels.iter_mut().zip(&far.levels).skip(halvings) {
            *own = other.clone();
        }
        both
    }

    /// The texel that sets the picture's colour: one that is both common and vivid. Its mean would be a muddy brown.
    pub(crate) fn key_texel(&self, colours: &[Rgb]) -> u8 {
        /// A copy of no more texels than this tells well enough.
        const ENOUGH: usize = 4096;
        let sample = self.levels.iter().map(|level| level.texels()).find(|texels| texels.len() <= ENOUGH);
        let weight = |&(texel, &colour): &(u8, &Rgb)| {
            let count = sample.unwrap_or_default().iter().filter(|&&other| other == texel).count();
            count * vividness(colour)
        };
        (1..).zip(colours).max_by_key(weight).map_or(0, |(texel, _)| texel)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The calm copy at a quarter of a picture that has each of `rows` four times over, and each texel too.
    fn calm_quarter(rows: &[&str], colours: &mut Vec<Rgb>) -> Vec<String> {
        let width = rows[0].len();
        let wide_rows = rows.iter().flat_map(|row| [row; 4]);
        let texels: Vec<u8> = wide_rows.flat_map(|row| row.bytes().flat_map(|digit| [digit - b'0'; 4])).collect();
        let calm = Sprite::new(4 * width, &texels, &Palette::new(colours.clone())).calmed(colours);
        let shape = |row: &[u8]| row.iter().map(|&texel| if texel == 0 { '0' } else { '1' }).collect();
        calm.levels[2].texels().chunks(width).map(shape).collect()
    }

    #[test]
    fn a_speck_goes_and_a_pole_stays() {
        let rows = ["000010", "010010", "000010", "000010"];
        assert_eq!(calm_quarter(&rows, &mut vec![Rgb::WHITE]), ["000010"; 4]);
    }

    #[test]
    fn a_fine_check_of_black_and_white_gains_a_grey() {
        let mut colours = vec![Rgb::BLACK, Rgb::WHITE];
        calm_quarter(&["1212", "2121", "1212", "2121"], &mut colours);
        assert_eq!(colours[..2], [Rgb::BLACK, Rgb::WHITE]);
        assert!(colours[2].channels().iter().all(|value| (120..136).contains(value)), "{colours:?}");
    }
}
