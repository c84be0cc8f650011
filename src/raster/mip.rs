//! Reduced copies of a sprite: its mipmap. They keep distant sprites from sparkling, and keep their texels in the cache.
//!
//! Each copy averages the original, not the copy before, so rounding does not build up from level to level.

use super::{Bitmap, Palette, set_bits};

/// A reduced texel is opaque from this coverage. Under a half, so that trunks and fronds survive.
const OPAQUE_FROM_PERCENT: u32 = 42;

/// What a block of the original holds.
#[derive(Clone, Copy, Default)]
struct Block {
    channel_sums: [u64; 3],
    opaque: u32,
    texels: u32,
    /// Bit n is set if texel n is in the block.
    present: u16,
}

impl Block {
    fn of_texel(texel: u8, palette: &Palette) -> Self {
        let channel_sums = palette.colour(texel).channels().map(u64::from);
        Self { channel_sums, opaque: u32::from(texel > 0), texels: 1, present: (1 << texel) & !1 }
    }

    #[inline]
    fn add(&mut self, other: &Self) {
        for (sum, added) in self.channel_sums.iter_mut().zip(other.channel_sums) {
            *sum += added;
        }
        self.opaque += other.opaque;
        self.texels += other.texels;
        self.present |= other.present;
    }

    fn plus(mut self, other: &Self) -> Self {
        self.add(other);
        self
    }

    /// Of the colours in the block, the one nearest its mean. Using no other keeps leaves off a trunk.
    #[inline]
    fn texel(&self, singles: &Singles) -> u8 {
        if u64::from(self.opaque) * 100 < u64::from(self.texels) * u64::from(OPAQUE_FROM_PERCENT) {
            return 0;
        }
        let has_one_colour = self.present.is_power_of_two();
        if has_one_colour {
            return self.present.trailing_zeros() as u8;
        }
        let nearest = set_bits(self.present.into()).min_by_key(|&texel| self.distance_from_mean(&singles[texel]));
        nearest.unwrap_or(0) as u8
    }

    /// Times the number of opaque texels, which saves dividing the sums by it.
    #[inline]
    fn distance_from_mean(&self, single: &Self) -> u64 {
        let channels = single.channel_sums.into_iter().zip(self.channel_sums);
        channels.map(|(value, sum)| (value * u64::from(self.opaque)).abs_diff(sum)).sum()
    }
}

/// For each value of a texel, the block that holds it alone.
type Singles = [Block; 16];
/// Likewise for two texels, which halves the sums that the full picture takes.
type Pairs = [Singles; 16];

/// A copy that is being made. Only its latest row is kept as blocks, which are 40 times the size of texels.
struct Level {
    row: Vec<Block>,
    texels: Vec<u8>,
}

impl Level {
    fn new(full: &Bitmap, halvings: u32) -> Self {
        let width = full.width().div_ceil(1 << halvings);
        let height = full.height().div_ceil(1 << halvings);
        Self { row: vec![Block::default(); width], texels: Vec::with_capacity(width * height) }
    }

    /// Adds a row of the full picture to the copy at a quarter.
    fn add_texels(&mut self, texels: &[u8], singles: &Singles, pairs: &Pairs) {
        let pair = |left: u8, right: u8| &pairs[usize::from(left & 15)][usize::from(right & 15)];
        let (in_fours, rest) = texels.as_chunks();
        for (block, &[first, second, third, fourth]) in self.row.iter_mut().zip(in_fours) {
            block.add(&pair(first, second).plus(pair(third, fourth)));
        }
        for &texel in rest {
            self.row[in_fours.len()].add(&singles[usize::from(texel)]);
        }
    }

    /// Adds a row of the copy before.
    fn add_blocks(&mut self, blocks: &[Block]) {
        let (in_twos, odd_one) = blocks.as_chunks();
        for (block, [left, right]) in self.row.iter_mut().zip(in_twos) {
            block.add(left);
            block.add(right);
        }
        if let [last] = odd_one {
            self.row[in_twos.len()].add(last);
        }
    }

    /// Turns the row into texels, hands it on to the next smaller copy, and starts another.
    fn finish_row(&mut self, smaller: Option<&mut Self>, singles: &Singles) {
        self.texels.extend(self.row.iter().map(|block| block.texel(singles)));
        if let Some(smaller) = smaller {
            smaller.add_blocks(&self.row);
        }
        self.row.fill(Block::default());
    }
}

/// Copies of `full` at a half, a quarter and so on, down to one column.
pub(super) fn reduced_copies(full: &Bitmap, palette: &Palette) -> Vec<Bitmap> {
    let singles: Singles = std::array::from_fn(|texel| Block::of_texel(texel as u8, palette));
    let half = (full.width() > 1).then(|| at_a_half(full, &singles));
    half.into_iter().chain(from_a_quarter_on(full, &singles)).collect()
}

/// It has three quarters of all the reduced texels. But its blocks are so small that nearly all have been met before.
fn at_a_half(full: &Bitmap, singles: &Singles) -> Bitmap {
    const UNKNOWN: u8 = u8::MAX;
    // By the four texels of a block, in four bits each.
    let mut known = vec![UNKNOWN; 1 << 16];
    let mut texel_of = |upper: [u8; 2], lower: [u8; 2]| {
        let key = u16::from_le_bytes(upper) | u16::from_le_bytes(lower) << 4;
        let texel = &mut known[usize::from(key)];
        if *texel == UNKNOWN {
            let four = upper.into_iter().chain(lower).map(|texel| &singles[usize::from(texel)]);
            *texel = four.fold(Block::default(), Block::plus).texel(singles);
        }
        *texel
    };

    let width = full.width().div_ceil(2);
    let mut texels = Vec::with_capacity(width * full.height().div_ceil(2));
    // An odd row or column at the end counts twice, which changes neither a mean nor a coverage.
    for rows in full.texels().chunks(2 * full.width()) {
        let (uppers, odd_upper) = rows[..full.width()].as_chunks();
        let (lowers, odd_lower) = rows[rows.len() - full.width()..].as_chunks();
        texels.extend(uppers.iter().zip(lowers).map(|(&upper, &lower)| texel_of(upper, lower)));
        if let (&[upper], &[lower]) = (odd_upper, odd_lower) {
            texels.push(texel_of([upper; 2], [lower; 2]));
        }
    }
    Bitmap::new(width, &texels)
}

fn from_a_quarter_on(full: &Bitmap, singles: &Singles) -> Vec<Bitmap> {
    let pairs: Pairs = singles.map(|left| singles.map(|right| left.plus(&right)));
    let most_halvings = full.width().next_power_of_two().ilog2();
    let mut levels: Vec<Level> = (2..=most_halvings).map(|halvings| Level::new(full, halvings)).collect();
    for (rows_read, row) in (1usize..).zip(full.texels().chunks(full.width())) {
        let Some(largest) = levels.first_mut() else { break };
        largest.add_texels(row, singles, &pairs);
        // Every fourth row completes a row of the first copy, every eighth one of the second too, and so on.
        let by_count = rows_read.trailing_zeros().saturating_sub(1) as usize;
        let completed = if rows_read == full.height() { levels.len() } else { by_count };
        for index in 0..completed.min(levels.len()) {
            let (up_to_here, smaller) = levels.split_at_mut(index + 1);
            up_to_here[index].finish_row(smaller.first_mut(), singles);
        }
    }
    levels.into_iter().map(|level| Bitmap::new(level.row.len(), &level.texels)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::Rgb;

    fn greys() -> Palette {
        Palette::new([0x00_0000, 0x80_8080, 0xFF_FFFF].map(Rgb::new))
    }

    #[test]
    fn a_block_takes_its_own_colour_that_is_nearest_the_mean() {
        let copies = reduced_copies(&Bitmap::new(4, &[1, 2, 1, 3, 3, 2, 3, 3]), &greys());
        assert_eq!(copies[0].texels(), [2, 3]);
    }

    #[test]
    fn every_copy_of_any_size_of_picture_has_the_texel_of_each_whole_block() {
        let mut random = crate::math::Random::new(1);
        for (width, height) in (1..=13).flat_map(|width| (1..=9).map(move |height| (width, height))) {
            let texels: Vec<u8> = (0..width * height).map(|_| random.below(6).saturating_sub(2) as u8).collect();
            let singles: Singles = std::array::from_fn(|texel| Block::of_texel(texel as u8, &greys()));
            let copies = reduced_copies(&Bitmap::new(width, &texels), &greys());
            assert_eq!(copies.last().map_or(width, Bitmap::width), 1);
            for (halvings, copy) in (1..).zip(&copies) {
                let mut blocks = vec![Block::default(); copy.texels().len()];
                for (index, &texel) in texels.iter().enumerate() {
                    let (x, y) = ((index % width) >> halvings, (index / width) >> halvings);
                    blocks[y * copy.width() + x].add(&singles[usize::from(texel)]);
                }
                let expected: Vec<u8> = blocks.iter().map(|block| block.texel(&singles)).collect();
                assert_eq!(copy.texels(), expected, "{width}×{height}, halved {halvings} times");
            }
        }
    }

    #[test]
    fn coverage_is_judged_on_the_original() {
        // Half of the left block is opaque, but only a quarter of the whole.
        let copies = reduced_copies(&Bitmap::new(4, &[1, 0, 0, 0, 1, 0, 0, 0]), &greys());
        assert_eq!(copies[0].texels(), [1, 0]);
        assert_eq!(copies[1].texels(), [0]);
    }
}
