//! The row painter: each row of ground becomes spans, from left to right, with no crack and no overlap.
//!
//! ```text
//! floor ┊ shore │ ground │ wall │ verge │ kerb │ line, wheel tracks and lane marks │ kerb │ verge │ wall │ ground
//! ```

use super::{Constants, Road, Row};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Rgb, Strip, first_pixel_from, weight};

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

/// The most that the `lanes` constant may be.
const MOST_LANES: usize = 8;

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

/// Paints one row from left to right, in metres from the road's centre and in the row's fog.
struct Pen<'a> {
    strip: Strip<'a>,
    centre: Fixed,
    scale: Fixed,
    fog: Rgb,
    /// In 256ths.
    fog_weight: u32,
}

impl Pen<'_> {
    #[inline(always)]
    fn fill_to_column(&mut self, end: i32, colour: Rgb) {
        self.strip.fill_to(end, || colour.blend(self.fog, self.fog_weight));
    }

    #[inline(always)]
    fn fill_to(&mut self, across: Fixed, colour: Rgb) {
        self.fill_to_column(first_pixel_from(self.centre + across * self.scale), colour);
    }

    /// Fills with `ground` up to a mark, then paints the mark. One thinner than a pixel is painted a pixel wide
    /// and fainter, so that it does not break up.
    #[inline(always)]
    fn mark(&mut self, ground: Rgb, middle: Fixed, width: Fixed, colour: Rgb) {
        let pixels = width * self.scale;
        if pixels >= Fixed::ONE {
            self.fill_to(middle - width / 2, ground);
            self.fill_to(middle + width / 2, colour);
        } else {
            let column = (self.centre + middle * self.scale).floor();
            self.fill_to_column(column, ground);
            self.fill_to_column(column + 1, ground.mix(colour, pixels));
        }
    }
}

impl Road {
    /// Records the ground. `roadsides` gives the left and the right side of a row.
    pub fn paint(&self, list: &mut DrawList, look: &Look, mut roadsides: impl FnMut(&Row) -> [Roadside; 2]) {
        let constants = &self.constants;
        if constants.has_classic_look() {
            return self.paint_classic(list, look.fog, roadsides);
        }
        let lanes = Lanes::new(constants, look.line);
        let [stripes, kerbs] = [constants.stripe_length, constants.kerb_length].map(|length| Fixed::HALF / length);
        for row in &self.rows {
            let along = self.camera.along + row.depth;
            let stripes = row.pattern(along, stripes);
            let stripe = weight(Fixed::HALF.lerp(stripes.coverage(Fixed::HALF), constants.stripe_contrast));
            let striped = |[first, second]: [Rgb; 2]| first.blend(second, stripe);
            let kerb = look.kerb[0].mix(look.kerb[1], row.pattern(along, kerbs).coverage(Fixed::HALF));
            let footing = |side: &Roadside| striped(side.ground).mix(look.tarmac[0], Fixed::HALF);
            let kerb_end = |side: &Roadside| (side.edge + constants.kerb_width).min(side.wall);
            let ([left, right], Row { centre, scale, .. }) = (&roadsides(row), *row);
            let start = left.shore.as_ref().map_or(0, |shore| first_pixel_from(centre + -shore.edges[4] * scale));
            let Some(strip) = list.strip(row.y, start) else { continue };
            let mut pen = Pen { strip, centre, scale, fog: look.fog, fog_weight: weight(constants.fog(row.depth)) };

            if let Some(Shore { edges, colours }) = &left.shore {
                for band in (0..4).rev() {
                    pen.fill_to(-edges[band], colours[band]);
                }
            }
            pen.fill_to(-left.wall - FOOTING, striped(left.ground));
            pen.fill_to(-left.wall, footing(left));
            pen.fill_to(-kerb_end(left), striped(left.verge));
            pen.fill_to(-left.edge, kerb);

            if scale >= PLAIN_BELOW {
                lanes.paint(&mut pen, [-left.edge, right.edge], striped(look.tarmac), stripes.coverage(DASH));
            }
            pen.fill_to(right.edge, striped(look.tarmac));

            pen.fill_to(kerb_end(right), kerb);
            pen.fill_to(right.wall, striped(right.verge));
            pen.fill_to(right.wall + FOOTING, footing(right));
            if let Some(Shore { edges, colours }) = &right.shore {
                pen.fill_to(edges[0], striped(right.ground));
                for band in 0..4 {
                    pen.fill_to(edges[band + 1], colours[band]);
                }
            } else {
                pen.fill_to_column(self.camera.size.width.into(), striped(right.ground));
            }
        }
    }
}

/// What is the same about the tarmac's markings in every row. Darkness is in 256ths.
struct Lanes {
    count: i32,
    /// The gradient goes lane by lane, and is darkest on the shoulders outside the edge lines.
    darkness: [u32; MOST_LANES],
    shoulder_darkness: u32,
    wear: u32,
    line: Rgb,
    line_width: Fixed,
}

impl Lanes {
    fn new(constants: &Constants, line: Rgb) -> Self {
        let count = constants.lanes.floor().min(MOST_LANES as i32);
        let darkness = |from_middle: Fixed| weight(constants.tarmac_gradient * from_middle * from_middle);
        Self {
            count,
            darkness: std::array::from_fn(|lane| darkness(Fixed::int(2 * lane as i32 + 1 - count) / count * fx!(0.7))),
            shoulder_darkness: darkness(Fixed::ONE),
            wear: weight(constants.tyre_wear),
            line,
            line_width: constants.line_width,
        }
    }

    #[inline(always)]
    fn paint(&self, pen: &mut Pen<'_>, [left, right]: [Fixed; 2], tarmac: Rgb, dash: Fixed) {
        let (lane_width, shoulder) = ((right - left) / self.count, tarmac.blend(Rgb::BLACK, self.shoulder_darkness));
        pen.mark(shoulder, left + EDGE_LINE, self.line_width, self.line);
        for (lane, darkness) in (0..self.count).zip(self.darkness) {
            let (start, colour) = (left + lane_width * lane, tarmac.blend(Rgb::BLACK, darkness));
            if lane_width > WHEEL_TRACK[0] * 4 {
                let (middle, worn) = (start + lane_width / 2, colour.blend(Rgb::BLACK, self.wear));
                pen.mark(colour, middle - WHEEL_TRACK[0], WHEEL_TRACK[1], worn);
                pen.mark(colour, middle + WHEEL_TRACK[0], WHEEL_TRACK[1], worn);
            }
            if lane + 1 < self.count {
                pen.mark(colour, start + lane_width, self.line_width, colour.mix(self.line, dash));
            } else {
                pen.mark(colour, right - EDGE_LINE, self.line_width, self.line);
            }
        }
        pen.fill_to(right, shoulder);
    }
}
