//! Reduces a canvas to texels by majority vote. Nothing is blended, so edges stay crisp and no colour is added.

use super::canvas::{self, Canvas, SLOT_MASK, Sample};
use super::palette::{CHROME, FILAMENT, LAMP, LIGHTEST_TONE, WHITE};

/// Along each side of a texel.
pub const SAMPLES_PER_TEXEL: usize = 3;
const VOTERS: u64 = (SAMPLES_PER_TEXEL * SAMPLES_PER_TEXEL) as u64;

/// What a vote for each slot is worth. Bright details are thin, and would break up if all counted alike.
const WEIGHTS: [u8; 16] = {
    let mut weights = [5; 16];
    weights[0] = 0;
    weights[LIGHTEST_TONE as usize] = 7;
    weights[CHROME as usize] = 7;
    weights[WHITE as usize] = 6;
    weights[LAMP as usize] = 7;
    weights[FILAMENT as usize] = 7;
    weights
};

type Block<'a> = [&'a [Sample; SAMPLES_PER_TEXEL]; SAMPLES_PER_TEXEL];

/// Replaces `texels` with the winning slot of each block of samples, row by row.
pub fn reduce(canvas: &Canvas, texels: &mut Vec<u8>) {
    texels.clear();
    for band in canvas.samples().chunks_exact(canvas.width() * SAMPLES_PER_TEXEL) {
        let [upper, middle, lower] = [0, 1, 2].map(|row| band[row * canvas.width()..][..canvas.width()].as_chunks().0);
        texels
            .extend(upper.iter().zip(middle).zip(lower).map(|((upper, middle), lower)| elect([upper, middle, lower])));
    }
}

#[inline]
fn elect(block: Block) -> u8 {
    // Most blocks lie within one colour. Where the four corners and the centre agree, they are a majority already.
    let [&[a, _, b], &[_, centre, _], &[c, _, d]] = block;
    if ((a ^ centre) | (b ^ centre) | (c ^ centre) | (d ^ centre)) & SLOT_MASK == 0 {
        return canvas::slot(centre);
    }
    count(block)
}

fn count([&[a, b, c], &[d, e, f], &[g, h, i]]: Block) -> u8 {
    let samples = [a, b, c, d, e, f, g, h, i];
    // Four bits of the tally for each slot.
    let tally = samples.iter().fold(0u64, |tally, &sample| tally.wrapping_add(1 << (4 * canvas::slot(sample))));
    let votes = |slot: u8| (tally >> (4 * slot)) & 15;
    if votes(0) > VOTERS / 2 {
        return 0;
    }
    // The slot rides in the low byte of its score, so a tie goes to the higher slot wherever its samples lie.
    let score = |slot: u8| (votes(slot) * u64::from(WEIGHTS[usize::from(slot)])) << 8 | u64::from(slot);
    samples.iter().fold(0, |best, &sample| score(canvas::slot(sample)).max(best)) as u8
}

/// A copy in which each texel that has no like neighbour takes a neighbour's slot: alone, it reads as noise. Lamps
/// are spared, since on a small sprite one texel is the whole lamp. Nothing is made clear, so the outline does not
/// depend on the light. The outermost texels must be clear.
pub fn without_lone_texels(texels: &[u8], width: usize) -> Vec<u8> {
    let mut tidy = texels.to_vec();
    let Some(count) = texels.len().checked_sub(2 * width + 2) else { return tidy };
    let [above, level, below] = [0, 1, 2].map(|row| [0, 1, 2].map(|column| &texels[row * width + column..][..count]));
    for (index, texel) in tidy[width + 1..][..count].iter_mut().enumerate() {
        let (own, left, right) = (level[1][index], level[0][index], level[2][index]);
        let any_like = |row: [&[u8]; 3]| (row[0][index] == own) | (row[1][index] == own) | (row[2][index] == own);
        let kept = any_like(above) | any_like(below) | (left == own) | (right == own) | (own >= LAMP);
        let replacement = if left == right { left } else { above[1][index].max(below[1][index]) };
        *texel = if kept | (replacement == 0) { own } else { replacement };
    }
    tidy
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
            assert_eq!(without_lone_texels(picture.as_flattened(), 5)[12], expected);
        }
    }
}
