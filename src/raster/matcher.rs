//! Finds the colour of a palette that is nearest to another.
//!
//! A theme and its walls ask about a million times as they load, so all 16 entries are tried side by side.

use super::{Palette, Rgb};

pub struct Matcher {
    /// Red, green and blue, by texel.
    tables: [[u8; 16]; 3],
    /// Each texel, to be added to its distance. Those that have no colour are further off than any that has.
    tags: [i32; 16],
}

impl Matcher {
    /// `colours` are those of the texels from 1 on.
    pub fn new(colours: &[Rgb]) -> Self {
        const FAR_OFF: i32 = 1 << 30;
        let tag = |texel: usize| if (1..=colours.len()).contains(&texel) { texel as i32 } else { FAR_OFF };
        Self { tables: Palette::new(colours.iter().copied()).tables, tags: std::array::from_fn(tag) }
    }

    /// Of two that are as near, the first.
    pub fn nearest_texel(&self, wanted: Rgb) -> u8 {
        // With the texel in its low bits, the least number names the nearest.
        let mut tagged = self.tags;
        for (table, value) in self.tables.iter().zip(wanted.channels()) {
            for (distance, entry) in tagged.iter_mut().zip(table) {
                let difference = u16::from(entry.abs_diff(value));
                *distance += i32::from(difference * difference) << 4;
            }
        }
        (tagged.into_iter().fold(i32::MAX, i32::min) & 15) as u8
    }
}
