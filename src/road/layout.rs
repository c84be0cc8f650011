//! How one row of the road is laid out, beyond its two sides: its lanes, and the second road of a fork.
//!
//! The cabinets drew a fork by giving a scanline two centres. So does this: the other arm is the mirror image of the
//! first. The left one is painted from side to side, and the right one over it, from half way between them.
//!
//! ```text
//!   ground │ verge │ left arm │ verge │ ground ┊ ground │ verge │ right arm │ verge │ ground
//! ```

use super::{Roadside, Row};
use crate::math::Fixed;
use crate::raster::first_pixel_from;

/// Lanes that a road gives itself, in place of those of the `lanes` constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkedLanes {
    pub count: i32,
    /// So many of them, from the left, run the other way. A solid line parts them from the rest.
    pub oncoming: i32,
    /// Metres out from the centre to where they end on each side. What lies past the tarmac's edge is left out.
    pub edges: [Fixed; 2],
}

#[derive(Clone, Copy, Debug)]
pub struct RowLayout {
    /// The left and the right.
    pub sides: [Roadside; 2],
    pub lanes: Option<MarkedLanes>,
    /// Metres to the right of the centre at which the other arm has its own.
    pub twin_centre: Option<Fixed>,
}

/// One road in one row.
#[derive(Clone, Copy)]
pub(super) struct Carriageway<'a> {
    /// In pixels.
    pub centre: Fixed,
    pub left: &'a Roadside,
    pub right: &'a Roadside,
    /// Its ground starts no further left than this.
    pub first_column: i32,
}

impl RowLayout {
    pub fn plain(sides: [Roadside; 2]) -> Self {
        Self { sides, lanes: None, twin_centre: None }
    }

    /// From left to right.
    #[inline(always)]
    pub(super) fn carriageways(&self, row: &Row) -> impl Iterator<Item = Carriageway<'_>> {
        let [left, right] = &self.sides;
        let own = Carriageway { centre: row.centre, left, right, first_column: 0 };
        let Some(across) = self.twin_centre else { return [own, own].into_iter().take(1) };

        let twin = Carriageway { centre: row.centre + across * row.scale, left: right, right: left, first_column: 0 };
        // At the nose the two centres are one, and the arm on the left is the one that has no right half.
        let (first, second) = if right.edge < left.edge || across > Fixed::ZERO { (own, twin) } else { (twin, own) };
        let first_column = first_pixel_from((own.centre + twin.centre) / 2);
        [first, Carriageway { first_column, ..second }].into_iter().take(2)
    }
}
