//! A 64-bit digest of a sequence of integers, the same on every machine. It detects change; it is not cryptographic.

use std::fmt;

use super::{Fixed, Random};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest(u64);

impl Digest {
    pub fn add(&mut self, word: u64) {
        self.0 = Random::new(self.0 ^ word).bits();
    }

    pub fn add_numbers(&mut self, numbers: impl IntoIterator<Item = Fixed>) {
        for number in numbers {
            self.add(number.to_bits() as u64);
        }
    }

    /// A sequence that differs with the digest and with `seed`.
    pub fn random(mut self, seed: u64) -> Random {
        self.add(seed);
        Random::new(self.0)
    }

    pub fn add_counts(&mut self, counts: impl IntoIterator<Item = u32>) {
        for count in counts {
            self.add(count.into());
        }
    }

    pub fn add_text(&mut self, text: &str) {
        self.add(text.len() as u64);
        for byte in text.bytes() {
            self.add(byte.into());
        }
    }

    /// Adds many words quickly, by folding them first.
    pub fn add_words(&mut self, words: &[u32]) {
        self.add(Self::fold(words));
    }

    /// Makes many words one. Changing any one of them changes the fold.
    pub fn fold(words: &[u32]) -> u64 {
        const FNV_PRIME: u64 = 0x100_0000_01B3;
        let mut folded = 0u64;
        for &word in words {
            folded = (folded.rotate_left(5) ^ u64::from(word)).wrapping_mul(FNV_PRIME);
        }
        folded
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
