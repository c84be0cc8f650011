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

    /// Adds a row of the full picture.
    fn add_texels(&mut self, texels: &[u8], singles: &Singles, pairs: &Pairs) {
        let (in_twos, odd_one) = texels.as_chunks();
        for (block, [left, right]) in self.row.iter_mut().zip(in_twos) {
            block.add(&pairs[usize::from(left & 15)][usize::from(right & 15)]);
        }
        if let &[texel] = odd_one {
            self.row[in_twos.len()].add(&singles[usize::from(texel)]);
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
    let pairs: Pairs = singles.map(|left| singles.map(|right| left.plus(&right)));
    let most_halvings = full.width().next_power_of_two().ilog2();
    let mut levels: Vec<Level> = (1..=most_halvings).map(|halvings| Level::new(full, halvings)).collect();
    for (rows_read, row) in (1usize..).zip(full.texels().chunks(full.width())) {
        let Some(largest) = levels.first_mut() else { break };
        largest.add_texels(row, &singles, &pairs);
        // Every second row completes a row of the first copy, every fourth one of the second too, and so on.
        let completed = if rows_read == full.height() { levels.len() } else { rows_read.trailing_zeros() as usize };
        for index in 0..completed.min(levels.len()) {
            let (up_to_here, smaller) = levels.split_at_mut(index + 1);
            up_to_here[index].finish_row(smaller.first_mut(), &singles);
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
    fn coverage_is_judged_on_the_original() {
        // Half of the left block is opaque, but only a quarter of the whole.
        let copies = reduced_copies(&Bitmap::new(4, &[1, 0, 0, 0, 1, 0, 0, 0]), &greys());
        assert_eq!(copies[0].texels(), [1, 0]);
        assert_eq!(copies[1].texels(), [0]);
    }
}
