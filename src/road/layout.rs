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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::fx;
    use crate::raster::{DrawList, Rasterizer, Rgb, Size};
    use crate::road::{Camera, Constants, Look, Road, Station};

    const SIZE: Size = Size { width: 640, height: 360 };
    const TARMAC: Rgb = Rgb::new(0x00_00FF);
    const GROUND: Rgb = Rgb::new(0x00_FF00);
    const LINE: Rgb = Rgb::new(0xFF_0000);

    /// What each row from 30 to 50 m off shows at an `across`, of a straight road that is 8 m wide.
    fn rows_of(layout: impl Fn([Roadside; 2]) -> RowLayout, across: Fixed) -> Vec<Rgb> {
        let plain = Constants { fog_density: Fixed::ZERO, tyre_wear: Fixed::ZERO, ..Constants::default() };
        let constants = Constants { tarmac_gradient: Fixed::ZERO, line_width: fx!(0.3), ..plain };
        let station = |step: i32| Station { depth: Fixed::int(2 * step), curvature: Fixed::ZERO, height: Fixed::ZERO };
        let mut road = Road::default();
        road.project(&Camera::new(SIZE, &constants), &constants, (0..).map(station));

        let look = Look { tarmac: [TARMAC; 2], kerb: [LINE; 2], line: LINE, fog: Rgb::WHITE };
        let side = Roadside { edge: fx!(4), wall: fx!(5), verge: [GROUND; 2], ground: [GROUND; 2], shore: None };
        let mut list = DrawList::new(SIZE);
        road.paint_laid_out(&mut list, &look, |_| layout([side; 2]));
        let mut pixels = vec![0; SIZE.area()];
        Rasterizer::default().draw(&list, &mut pixels);

        let rows = road.rows().iter().filter(|row| (fx!(30)..fx!(50)).contains(&row.depth));
        let index = |row: &Row| row.y * i32::from(SIZE.width) + (row.centre + across * row.scale).floor();
        rows.map(|row| Rgb::new(pixels[index(row) as usize])).collect()
    }

    fn is_all(rows: &[Rgb], colour: Rgb) -> bool {
        !rows.is_empty() && rows.iter().all(|&seen| seen == colour)
    }

    #[test]
    fn a_fork_has_two_roads_in_each_row_with_ground_between() {
        for twin_centre in [fx!(14), fx!(-14)] {
            let fork = |sides| RowLayout { twin_centre: Some(twin_centre), ..RowLayout::plain(sides) };
            assert!(is_all(&rows_of(fork, Fixed::ZERO), TARMAC));
            assert!(is_all(&rows_of(fork, twin_centre / 2), GROUND));
            assert!(is_all(&rows_of(fork, twin_centre), TARMAC));
            assert!(is_all(&rows_of(RowLayout::plain, twin_centre), GROUND));
        }
    }

    #[test]
    fn oncoming_lanes_are_parted_from_the_rest_by_two_solid_lines() {
        let lanes = Some(MarkedLanes { count: 4, oncoming: 1, edges: [fx!(4); 2] });
        let marked = |sides| RowLayout { lanes, ..RowLayout::plain(sides) };
        assert!(is_all(&rows_of(marked, fx!(-2.3)), LINE));
        assert!(is_all(&rows_of(marked, fx!(-2)), TARMAC));
        assert!(is_all(&rows_of(marked, fx!(-1.7)), LINE));
        let dashes = rows_of(marked, fx!(2));
        assert!(dashes.contains(&LINE) && dashes.contains(&TARMAC));
    }
}
