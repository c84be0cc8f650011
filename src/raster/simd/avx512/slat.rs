//! Slats: a band cut into upright parts, each as wide as a vector of pixels.

use std::ops::Range;

use crate::raster::TILE;

/// In pixels.
pub const SLAT: usize = 16;

/// For each row of a slat, a bit for each pixel that no sprite or shadow has taken yet.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Slat {
    pub open: [u16; TILE],
}

impl Slat {
    pub const OPEN: Self = Self { open: [u16::MAX; TILE] };
}

/// The part of some columns of the frame that lies in one slat.
pub struct Piece<'a> {
    pub slat: &'a mut Slat,
    /// The frame's column under the slat's first. The last slat is moved left, if need be, to lie within the frame.
    pub left: usize,
    /// A bit for each of the slat's columns that is among them.
    pub columns: u16,
}

/// Cuts `columns`, of which there is at least one, at the slats' edges. The frame is at least a slat wide.
#[inline(always)]
pub fn each_piece(slats: &mut [Slat], columns: Range<usize>, frame_width: usize, mut visit: impl FnMut(Piece<'_>)) {
    let first = columns.start / SLAT;
    let last = (columns.end - 1) / SLAT;
    // Only the first slat and the last are covered in part.
    let mut from_start = u16::MAX << (columns.start % SLAT);
    let up_to_end = u16::MAX >> (columns.end.wrapping_neg() % SLAT);
    let overhang = ((last + 1) * SLAT).saturating_sub(frame_width);
    for (index, slat) in (first..).zip(&mut slats[first..last + 1]) {
        let mut piece = Piece { slat, left: index * SLAT, columns: from_start };
        if index == last {
            piece.left -= overhang;
            piece.columns = (from_start & up_to_end) << overhang;
        }
        visit(piece);
        from_start = u16::MAX;
    }
}
