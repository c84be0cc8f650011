//! The classic look, on either law: gradients that are mirrored about the road's centre, and red edges.
//!
//! ```text
//! dark ─ grass ─► light │ edge │ dark ─ tarmac ─► light ◄─ tarmac ─ dark │ edge │ light ◄─ grass ─ dark
//! ```

use super::layout::Carriageway;
use super::{Road, Row};
use crate::math::Fixed;
use crate::raster::{DrawList, Paint, Rgb, first_pixel_from};

pub const SKY: Rgb = Rgb::new(0x99_CCFF);

// Each pair is the two looks that alternate along the road.
const DARK_GRASS: [Rgb; 2] = [Rgb::new(0x00_6600), Rgb::new(0x00_7700)];
const LIGHT_GRASS: [Rgb; 2] = [Rgb::new(0x00_9900), Rgb::new(0x00_8800)];
const EDGE: [Rgb; 2] = [Rgb::new(0xCC_0000), Rgb::new(0xFF_0000)];
const DARK_TARMAC: [Rgb; 2] = [Rgb::new(0x66_6666), Rgb::new(0x77_7777)];
const LIGHT_TARMAC: [Rgb; 2] = [Rgb::new(0x99_9999); 2];
const LANE_MARK: [Rgb; 2] = [Rgb::WHITE; 2];

impl Road {
    pub(super) fn paint_classic_row(&self, list: &mut DrawList, row: &Row, way: Carriageway<'_>, fog: Rgb) {
        let Carriageway { left, right, .. } = way;
        let constants = &self.constants;
        let second_look = self.share_of_second_look(row);
        let fog_share = constants.fog(row.depth);
        let colour = |[first, second]: [Rgb; 2]| first.mix(second, second_look).mix(fog, fog_share);
        let dark_grass = colour(DARK_GRASS);
        let light_grass = colour(LIGHT_GRASS);
        let edge = colour(EDGE);
        let dark_tarmac = colour(DARK_TARMAC);
        let light_tarmac = colour(LIGHT_TARMAC);

        let column = |across: Fixed| first_pixel_from(way.centre + across * row.scale);
        let left_grass = column(-left.edge - constants.kerb_width);
        let left_edge = column(-left.edge);
        let centre = column(Fixed::ZERO);
        let right_edge = column(right.edge);
        let right_grass = column(right.edge + constants.kerb_width);

        list.span(row.y, way.first_column, left_grass, Paint::Gradient(dark_grass, light_grass));
        list.span(row.y, left_grass, left_edge, Paint::Solid(edge));
        list.span(row.y, left_edge, centre, Paint::Gradient(dark_tarmac, light_tarmac));
        list.span(row.y, centre, right_edge, Paint::Gradient(light_tarmac, dark_tarmac));
        list.span(row.y, right_edge, right_grass, Paint::Solid(edge));
        list.span(row.y, right_grass, self.camera.size.width.into(), Paint::Gradient(light_grass, dark_grass));

        // Lane marks show only in the second look, which makes them dashes.
        let mark = Paint::glass(colour(LANE_MARK), second_look);
        let half_width = constants.line_width / 2;
        for lane in 1..constants.lanes.floor() {
            let middle = (left.edge + right.edge) * lane / constants.lanes - left.edge;
            list.span(row.y, column(middle - half_width), column(middle + half_width), mark);
        }
    }

    /// From 0 to 1. A stripe is sampled at one depth, and fades to the mean only where that would shimmer.
    fn share_of_second_look(&self, row: &Row) -> Fixed {
        let along = self.camera.along + row.depth;
        let period = self.constants.stripe_length * 2;
        let sharp = if (along / period).fract() <= Fixed::HALF { Fixed::ONE } else { Fixed::ZERO };
        let blurred = sharp.lerp(Fixed::HALF, row.pattern(along, Fixed::ONE / period).blur);
        Fixed::HALF.lerp(blurred, self.constants.stripe_contrast)
    }
}
