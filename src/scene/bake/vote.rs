//! Reduces a depth buffer to texels by majority vote. Nothing is blended, so edges stay crisp and no colour is added.

use super::depth_buffer::{self, DepthBuffer, DepthSample, SLOT_MASK};
use super::palette::{CHROME, CLEAR, FILAMENT, LAMP, LIGHTEST_TONE, WHITE};

/// Along each side of a texel.
pub const SAMPLES_PER_TEXEL: usize = 3;
const VOTERS: u64 = (SAMPLES_PER_TEXEL * SAMPLES_PER_TEXEL) as u64;

/// What a vote for each slot is worth. Bright details are thin, and would break up if all counted alike.
const WEIGHTS: [u8; 16] = {
    let mut weights = [5; 16];
    weights[CLEAR as usize] = 0;
    weights[LIGHTEST_TONE as usize] = 7;
    weights[CHROME as usize] = 7;
    weights[WHITE as usize] = 6;
    weights[LAMP as usize] = 7;
    weights[FILAMENT as usize] = 7;
    weights
};

/// The samples of one texel, row by row.
type Voters<'a> = [&'a [DepthSample; SAMPLES_PER_TEXEL]; SAMPLES_PER_TEXEL];

/// Replaces `texels` with the slot that the samples of each texel elect, row by row.
pub fn reduce(buffer: &DepthBuffer, texels: &mut Vec<u8>) {
    texels.clear();
    let width = buffer.width();
    for three_rows in buffer.samples().chunks_exact(width * SAMPLES_PER_TEXEL) {
        let in_threes = |row: usize| three_rows[row * width..][..width].as_chunks().0;
        let upper = in_threes(0);
        let middle = in_threes(1);
        let lower = in_threes(2);
        let voters = upper.iter().zip(middle).zip(lower);
        texels.extend(voters.map(|((upper, middle), lower)| elect([upper, middle, lower])));
    }
}

#[inline]
fn elect(voters: Voters) -> u8 {
    // Most texels lie within one colour. Where the four corners and the centre agree, they are a majority already.
    let [&[top_left, _, top_right], &[_, centre, _], &[bottom_left, _, bottom_right]] = voters;
    let differences = (top_left ^ centre) | (top_right ^ centre) | (bottom_left ^ centre) | (bottom_right ^ centre);
    if differences & SLOT_MASK == 0 {
        return depth_buffer::slot(centre);
    }
    count_votes(voters)
}

fn count_votes(voters: Voters) -> u8 {
    let samples = voters.map(|row| *row);
    let mut tally = Tally::default();
    for &sample in samples.as_flattened() {
        tally.add(depth_buffer::slot(sample));
    }
    if tally.votes(CLEAR) > VOTERS / 2 {
        return CLEAR;
    }
    // The slot rides in the low byte of its score, so a tie goes to the higher slot wherever its samples lie.
    let mut best = 0;
    for &sample in samples.as_flattened() {
        let slot = depth_buffer::slot(sample);
        let score = tally.votes(slot) * u64::from(WEIGHTS[usize::from(slot)]);
        best = best.max(score << u8::BITS | u64::from(slot));
    }
    best as u8
}

/// The votes for all sixteen slots, in four bits each.
#[derive(Clone, Copy, Default)]
struct Tally(u64);

impl Tally {
    const BITS_PER_SLOT: u8 = 4;

    fn add(&mut self, slot: u8) {
        self.0 = self.0.wrapping_add(1 << (Self::BITS_PER_SLOT * slot));
    }

    fn votes(self, slot: u8) -> u64 {
        (self.0 >> (Self::BITS_PER_SLOT * slot)) & ((1 << Self::BITS_PER_SLOT) - 1)
    }
}

/// A copy in which each texel that has no like neighbour takes a neighbour's slot: alone, it reads as noise. Lamps
/// are spared, since on a small sprite one texel is the whole lamp. Nothing is made clear, so the outline does not
/// depend on the light. The outermost texels must be clear.
pub fn without_lone_texels(texels: &[u8], width: usize) -> Vec<u8> {
    let mut tidy = texels.to_vec();
    // The texels before this one, and as many at the end, lack some neighbours.
    let first = width + 1;
    let Some(count) = texels.len().checked_sub(2 * first) else { return tidy };
    let above = Neighbours::new(texels, count);
    let level = Neighbours::new(&texels[width..], count);
    let below = Neighbours::new(&texels[2 * width..], count);
    // `|` stands for `||` so that the loop has no branch, and is vectorised.
    for (index, texel) in tidy[first..][..count].iter_mut().enumerate() {
        let own = level.middle[index];
        let left = level.left[index];
        let right = level.right[index];
        let has_like = above.include(index, own) | below.include(index, own) | (left == own) | (right == own);
        let is_lamp = own >= LAMP;
        let replacement = if left == right { left } else { above.middle[index].max(below.middle[index]) };
        *texel = if has_like | is_lamp | (replacement == CLEAR) { own } else { replacement };
    }
    tidy
}

/// The same texels three times over, each shifted by one, so that one index gives three that lie side by side.
struct Neighbours<'a> {
    left: &'a [u8],
    middle: &'a [u8],
    right: &'a [u8],
}

impl<'a> Neighbours<'a> {
    #[inline]
    fn new(texels: &'a [u8], count: usize) -> Self {
        Self { left: &texels[..count], middle: &texels[1..][..count], right: &texels[2..][..count] }
    }

    #[inline]
    fn include(&self, index: usize, slot: u8) -> bool {
        (self.left[index] == slot) | (self.middle[index] == slot) | (self.right[index] == slot)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_texel_shows_when_most_of_its_samples_are_covered_even_by_different_slots() {
        assert_eq!(elect([&[0, 0, 0], &[0, 2, 2], &[2, 3, 4]]), 2);
        assert_eq!(elect([&[0, 0, 0], &[0, 0, 2], &[2, 2, 2]]), 0);
    }

    #[test]
    fn a_lone_texel_joins_its_neighbours_unless_it_is_a_lamp() {
        for (lone, expected) in [(0, 4), (CHROME, 4), (LAMP, LAMP)] {
            let picture = [[0; 5], [0, 4, 4, 4, 0], [0, 4, lone, 4, 0], [0, 4, 4, 4, 0], [0; 5]];
            let tidy = without_lone_texels(picture.as_flattened(), 5);
            assert_eq!(tidy[2 * 5 + 2], expected);
        }
    }
}
