//! The row painter: each row of ground becomes spans, from left to right, with no crack and no overlap.
//!
//! ```text
//! floor ┊ shore │ ground │ wall │ verge │ kerb │ line, wheel tracks and lane marks │ kerb │ verge │ wall │ ground
//! ```

use super::{Constants, Road, Row};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Paint, Rgb, first_pixel_from};

/// The share of two stripes that a lane mark's dash takes.
const DASH: Fixed = fx!(0.4);
/// Metres from the edge of the tarmac to the middle of its edge line.
const EDGE_LINE: Fixed = fx!(0.35);
/// Metres from the middle of a lane to each wheel track, and across one.
const WHEEL_TRACK: [Fixed; 2] = [fx!(0.78), fx!(0.6)];
/// Metres across the strip that the barrier stands on.
const FOOTING: Fixed = fx!(0.7);
/// Under this many pixels a metre the tarmac is too narrow for its markings to be seen.
const PLAIN_BELOW: Fixed = fx!(1.5);

/// The colours of the road. Pairs are the two looks that alternate along it.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The tarmac.
    pub tarmac: [Rgb; 2],
    /// The kerbs.
    pub kerb: [Rgb; 2],
    /// Lane marks and edge lines.
    pub line: Rgb,
    /// What everything fades to.
    pub fog: Rgb,
}

/// One side of the road at one depth. Distances are metres out from the centre.
#[derive(Clone, Copy, Debug)]
pub struct Roadside {
    /// Where the tarmac ends.
    pub edge: Fixed,
    /// Where the verge ends.
    pub wall: Fixed,
    /// The two looks of the verge.
    pub verge: [Rgb; 2],
    /// The two looks of the ground beyond it.
    pub ground: [Rgb; 2],
    /// Where the ground ends, if it does.
    pub shore: Option<Shore>,
}

/// The end of the ground. Beyond it nothing is painted, so water behind stays level when the road climbs.
#[derive(Clone, Copy, Debug)]
pub struct Shore {
    /// Where the dry ground ends, and then each of four bands.
    pub edges: [Fixed; 5],
    /// The bands' colours, from the land out.
    pub colours: [Rgb; 4],
}

/// Paints one row from left to right. It never moves back.
struct Pen<'a> {
    list: &'a mut DrawList,
    row: &'a Row,
    x: i32,
    fog: Rgb,
    fog_share: Fixed,
}

impl Pen<'_> {
    fn column(&self, across: Fixed) -> i32 {
        first_pixel_from(self.row.centre + across * self.row.scale)
    }

    /// `colour` is already fogged.
    fn fill_to_column(&mut self, end: i32, colour: Rgb) {
        if end > self.x {
            self.list.span(self.row.y, self.x, end, Paint::Solid(colour));
            self.x = end;
        }
    }

    fn fogged(&self, colour: Rgb) -> Rgb {
        colour.mix(self.fog, self.fog_share)
    }

    fn fill_to(&mut self, across: Fixed, colour: Rgb) {
        self.fill_to_column(self.column(across), self.fogged(colour));
    }

    /// Fills with `ground` up to a mark, then paints the mark. One thinner than a pixel is painted a pixel wide
    /// and fainter, so that it does not break up.
    fn mark(&mut self, ground: Rgb, middle: Fixed, width: Fixed, colour: Rgb) {
        let pixels = width * self.row.scale;
        if pixels >= Fixed::ONE {
            self.fill_to(middle - width / 2, ground);
            self.fill_to(middle + width / 2, colour);
        } else {
            let column = (self.row.centre + middle * self.row.scale).floor();
            self.fill_to_column(column, self.fogged(ground));
            self.fill_to_column(column + 1, self.fogged(ground.mix(colour, pixels)));
        }
    }
}

impl Road {
    /// Records the ground. `roadsides` gives the left and the right side of a row.
    pub fn paint(&self, list: &mut DrawList, look: &Look, mut roadsides: impl FnMut(&Row) -> [Roadside; 2]) {
        let constants = &self.constants;
        let width = i32::from(self.camera.size.width);
        for row in &self.rows {
            let along = self.camera.along + row.depth;
            let stripe = Fixed::HALF
                .lerp(row.coverage(along, constants.stripe_length * 2, Fixed::HALF), constants.stripe_contrast);
            let striped = |[first, second]: [Rgb; 2]| first.mix(second, stripe);
            let kerb = look.kerb[0].mix(look.kerb[1], row.coverage(along, constants.kerb_length * 2, Fixed::HALF));
            let footing = |side: &Roadside| striped(side.ground).mix(look.tarmac[0], Fixed::HALF);
            let kerb_end = |side: &Roadside| (side.edge + constants.kerb_width).min(side.wall);
            let [left, right] = roadsides(row);
            let mut pen = Pen { list, row, x: 0, fog: look.fog, fog_share: constants.fog(row.depth) };

            if let Some(Shore { edges, colours }) = left.shore {
                pen.x = pen.column(-edges[4]);
                (0..4).rev().for_each(|band| pen.fill_to(-edges[band], colours[band]));
            }
            pen.fill_to(-left.wall - FOOTING, striped(left.ground));
            pen.fill_to(-left.wall, footing(&left));
            pen.fill_to(-kerb_end(&left), striped(left.verge));
            pen.fill_to(-left.edge, kerb);

            let dash = row.coverage(along, constants.stripe_length * 2, DASH);
            paint_tarmac(&mut pen, [-left.edge, right.edge], striped(look.tarmac), look.line, dash, constants);

            pen.fill_to(kerb_end(&right), kerb);
            pen.fill_to(right.wall, striped(right.verge));
            pen.fill_to(right.wall + FOOTING, footing(&right));
            if let Some(Shore { edges, colours }) = right.shore {
                pen.fill_to(edges[0], striped(right.ground));
                (0..4).for_each(|band| pen.fill_to(edges[band + 1], colours[band]));
            } else {
                pen.fill_to_column(width, pen.fogged(striped(right.ground)));
            }
        }
    }
}

fn paint_tarmac(
    pen: &mut Pen<'_>,
    [left, right]: [Fixed; 2],
    tarmac: Rgb,
    line: Rgb,
    dash: Fixed,
    constants: &Constants,
) {
    let lanes = constants.lanes.floor();
    // The gradient goes lane by lane, and is darkest on the shoulders outside the edge lines.
    let shade = |from_middle: Fixed| tarmac.mix(Rgb::BLACK, constants.tarmac_gradient * from_middle * from_middle);
    if pen.row.scale >= PLAIN_BELOW {
        let lane_width = (right - left) / lanes;
        pen.mark(shade(Fixed::ONE), left + EDGE_LINE, constants.line_width, line);
        for lane in 0..lanes {
            let colour = shade(Fixed::int(2 * lane + 1 - lanes) / lanes * fx!(0.7));
            let (start, worn) = (left + lane_width * lane, colour.mix(Rgb::BLACK, constants.tyre_wear));
            for wheel in [-1, 1].into_iter().filter(|_| lane_width > WHEEL_TRACK[0] * 4) {
                pen.mark(colour, start + lane_width / 2 + WHEEL_TRACK[0] * wheel, WHEEL_TRACK[1], worn);
            }
            if lane + 1 < lanes {
                pen.mark(colour, start + lane_width, constants.line_width, colour.mix(line, dash));
            } else {
                pen.mark(colour, right - EDGE_LINE, constants.line_width, line);
            }
        }
        pen.fill_to(right, shade(Fixed::ONE));
    }
    pen.fill_to(right, tarmac);
}
