//! Fractal value noise: random values on a lattice, eased between, and summed at several sizes.
//!
//! It fills large sprites, so it works in 32-bit integers, with shares in 256ths.

use crate::math::{Fixed, Random};

/// The cells along a repeat in the finest octave.
const LATTICE_SIDE: i32 = 64;

struct Octave {
    /// A repeat has two to this power of cells each way.
    fineness: u32,
    weight: i32,
}

const OCTAVES: [Octave; 5] = [
    Octave { fineness: 2, weight: 13 },
    Octave { fineness: 3, weight: 9 },
    Octave { fineness: 4, weight: 5 },
    Octave { fineness: 5, weight: 3 },
    Octave { fineness: 6, weight: 2 },
];
const TOTAL_WEIGHT: i32 = 32;

/// Cloud-like noise that repeats both ways.
pub struct Noise {
    /// From 0 to 255, row by row.
    lattice: Vec<i32>,
    /// The repeat is two to this power, in texels.
    period_bits: u32,
}

impl Noise {
    /// It repeats after `period` texels, which is a power of two.
    pub fn new(seed: u64, period: i32) -> Self {
        let mut random = Random::new(seed);
        let lattice = (0..LATTICE_SIDE * LATTICE_SIDE).map(|_| random.below(256) as i32).collect();
        Self { lattice, period_bits: period.ilog2() }
    }

    /// From 0 to 1.
    pub fn at(&self, x: i32, y: i32) -> Fixed {
        let sum: i32 = OCTAVES.iter().map(|octave| self.octave_at(x, y, octave.fineness) * octave.weight).sum();
        Fixed::int(sum) / (TOTAL_WEIGHT * 256 * 256)
    }

    /// From 0 up to 65,536: bilinear between the four corners of a cell, with eased shares.
    fn octave_at(&self, x: i32, y: i32, fineness: u32) -> i32 {
        // From here on they are in 256ths of a cell.
        let [x, y] = [x, y].map(|texels| (texels << (8 + fineness)) >> self.period_bits);
        let wrap = (1 << fineness) - 1;
        let corner = |across: i32, down: i32| {
            let column = ((x >> 8) + across) & wrap;
            let row = ((y >> 8) + down) & wrap;
            self.lattice[(row * LATTICE_SIDE + column) as usize]
        };
        let across = smoothstep(x & 255);
        let upper = corner(0, 0) * 256 + (corner(1, 0) - corner(0, 0)) * across;
        let lower = corner(0, 1) * 256 + (corner(1, 1) - corner(0, 1)) * across;
        upper + (((lower - upper) * smoothstep(y & 255)) >> 8)
    }
}

/// 3t² − 2t³, in 256ths.
fn smoothstep(share: i32) -> i32 {
    (share * share * (3 * 256 - 2 * share)) >> 16
}
