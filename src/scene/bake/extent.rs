//! The least and the greatest of a set of numbers.

use crate::math::Fixed;

#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub least: Fixed,
    pub greatest: Fixed,
}

impl Extent {
    /// Both are zero if there are no numbers.
    pub fn of(mut numbers: impl Iterator<Item = Fixed>) -> Self {
        let first = numbers.next().unwrap_or_default();
        let mut extent = Self { least: first, greatest: first };
        for number in numbers {
            extent.least = extent.least.min(number);
            extent.greatest = extent.greatest.max(number);
        }
        extent
    }
}
