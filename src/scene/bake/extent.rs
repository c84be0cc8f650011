//! The extent of a set of numbers.

use crate::math::Fixed;

/// The least and the greatest of some numbers; zeros if there are none.
pub fn range(mut numbers: impl Iterator<Item = Fixed>) -> (Fixed, Fixed) {
    let first = numbers.next().unwrap_or_default();
    numbers.fold((first, first), |(least, greatest), number| (least.min(number), greatest.max(number)))
}
