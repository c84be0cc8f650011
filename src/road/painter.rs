//! The row painter: each row of ground becomes spans, from left to right, with no crack and no overlap.
//!
//! ```text
//! floor ┊ shore │ ground │ wall │ verge │ kerb │ line, wheel tracks and lane marks │ kerb │ verge │ wall │ ground
//! ```

use std::borrow::Borrow;

use super::bands::CrossBand;
use super::layout::Carriageway;
use super::{Constants, MarkedLanes, Road, Row, RowLayout};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Rgb, Strip, first_pixel_from, weight};

/// The share of two stripes that a lane mark's dash takes.
const DASH: Fixed = fx!(0.4);
/// Metres from the edge of the tarmac to the middle of its edge line.
const EDGE_LINE: Fixed = fx!(0.35);
/// Metres from the middle of a lane to the middle of each wheel track.
const WHEEL_TRACK_OFFSET: Fixed = fx!(0.78);
/// Metres across a wheel track.
const WHEEL_TRACK_WIDTH: Fixed = fx!(0.6);
/// The lanes take up this share of the gradient from the middle of the tarmac to its shoulders.
const LANE_GRADIENT: Fixed = fx!(0.7);
/// Metres across the ground that the barrier stands on.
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
    /// Where the dry ground ends, and then each of four belts of wet ground and water.
    pub edges: [Fixed; 5],
    /// The belts' colours, from the land out.
    pub colours: [Rgb; 4],
}

/// Paints one row from left to right, in metres from the road's centre and in the row's fog.
struct RowPainter<'a> {
    strip: Strip<'a>,
    centre: Fixed,
    scale: Fixed,
    fog: Rgb,
    /// In 256ths.
    fog_weight: u32,
}

impl RowPainter<'_> {
    #[inline(always)]
    fn fill_to_column(&mut self, end: i32, colour: Rgb) {
        self.strip.fill_to(end, || colour.blend(self.fog, self.fog_weight));
    }

    #[inline(always)]
    fn fill_to(&mut self, across: Fixed, colour: Rgb) {
        self.fill_to_column(first_pixel_from(self.x(across)), colour);
    }

    /// Where the ground that is `across` metres right of the centre lies, in pixels.
    #[inline(always)]
    fn x(&self, across: Fixed) -> Fixed {
        self.centre + across * self.scale
    }

    /// For a colour that fills several spans.
    #[inline(always)]
    fn ink(&self, clear: Rgb) -> Ink {
        Ink { clear, fogged: clear.blend(self.fog, self.fog_weight) }
    }

    /// Fills with `ground` up to a mark, then paints the mark, whose `middle` and `width` are in pixels. One thinner
    /// than a pixel is painted a pixel wide and fainter, so that it does not break up.
    #[inline(always)]
    fn mark(&mut self, ground: Ink, middle: Fixed, width: Fixed, ink: Ink) {
        if width >= Fixed::ONE {
            self.strip.fill_to(first_pixel_from(middle - width / 2), || ground.fogged);
            self.strip.fill_to(first_pixel_from(middle + width / 2), || ink.fogged);
        } else {
            self.strip.fill_to(middle.floor(), || ground.fogged);
            self.fill_to_column(middle.floor() + 1, ground.clear.mix(ink.clear, width));
        }
    }
}

/// A colour in clear air, and in a row's fog.
#[derive(Clone, Copy)]
struct Ink {
    clear: Rgb,
    fogged: Rgb,
}

/// The colours of one side of one row.
struct SideColours {
    kerb: Rgb,
    verge: Rgb,
    ground: Rgb,
    /// What the ground under a barrier is mixed with.
    concrete: Rgb,
}

impl SideColours {
    #[inline(always)]
    fn footing(&self) -> Rgb {
        self.ground.mix(self.concrete, Fixed::HALF)
    }
}

impl Road {
    /// Records the ground. `roadsides` gives the left and the right side of a row.
    pub fn paint(&self, list: &mut DrawList, look: &Look, mut roadsides: impl FnMut(&Row) -> [Roadside; 2]) {
        self.paint_laid_out(list, look, |row| RowLayout::plain(roadsides(row)));
    }

    /// The same, for a road that may have lanes of its own, or a fork.
    pub(crate) fn paint_laid_out<Layout: Borrow<RowLayout>>(
        &self,
        list: &mut DrawList,
        look: &Look,
        mut layout_of: impl FnMut(&Row) -> Layout,
    ) {
        let constants = &self.constants;
        if constants.has_classic_look() {
            for row in &self.rows {
                for way in layout_of(row).borrow().carriageways(row) {
                    self.paint_classic_row(list, row, way, look.fog);
                }
            }
            return;
        }

        let usual_lanes = constants.lanes.floor();
        let mut lanes = Lanes::new(usual_lanes, constants, look.line);
        // A period is two stripes, or two blocks of the kerb: one in each look.
        let stripe_periods_per_metre = Fixed::HALF / constants.stripe_length;
        let kerb_periods_per_metre = Fixed::HALF / constants.kerb_length;
        for row in &self.rows {
            let along = self.camera.along + row.depth;
            let stripes = row.pattern(along, stripe_periods_per_metre);
            let kerbs = row.pattern(along, kerb_periods_per_metre);
            let second_look = weight(Fixed::HALF.lerp(stripes.coverage(Fixed::HALF), constants.stripe_contrast));
            let band = CrossBand::of(row, along, constants);
            let kerb = look.kerb[0].mix(look.kerb[1], kerbs.coverage(Fixed::HALF));
            let [tarmac, ..] = band.shade(&[look.tarmac[0]; 4], &[look.tarmac[1]; 4], second_look);

            let fog_weight = weight(self.fog(row.depth));

            let layout = layout_of(row);
            let layout = layout.borrow();
            let lane_count = layout.lanes.map_or(usual_lanes, |marked| marked.count);
            if lane_count != lanes.count {
                lanes = Lanes::new(lane_count, constants, look.line);
            }
            for way in layout.carriageways(row) {
                let Carriageway { centre, left, right, .. } = way;
                let surfaces =
                    |look: usize| [left.verge[look], left.ground[look], right.verge[look], right.ground[look]];
                let [left_verge, left_ground, right_verge, right_ground] =
                    band.shade(&surfaces(0), &surfaces(1), second_look);
                let colours = |verge: Rgb, ground: Rgb| SideColours { kerb, verge, ground, concrete: look.tarmac[0] };

                let Some(strip) = list.strip(row.y, first_column(way, row.scale)) else { continue };
                let mut painter = RowPainter { strip, centre, scale: row.scale, fog: look.fog, fog_weight };
                self.paint_left_side(&mut painter, left, &colours(left_verge, left_ground));
                if row.scale >= PLAIN_BELOW {
                    let edges = [left.edge, right.edge];
                    let marked = layout.lanes.unwrap_or(MarkedLanes { count: lane_count, oncoming: 0, edges });
                    lanes.paint(&mut painter, edges, marked, tarmac, stripes.coverage(DASH));
                }
                painter.fill_to(right.edge, tarmac);
                self.paint_right_side(&mut painter, right, &colours(right_verge, right_ground));
            }
        }
    }

    /// From the start of the row to the tarmac.
    #[inline(always)]
    fn paint_left_side(&self, painter: &mut RowPainter<'_>, side: &Roadside, colours: &SideColours) {
        // Near the eye, all that lies beyond the wall is out of the picture.
        if painter.x(-side.wall) > Fixed::ZERO {
            if let Some(shore) = &side.shore {
                for belt in (0..shore.colours.len()).rev() {
                    painter.fill_to(-shore.edges[belt], shore.colours[belt]);
                }
            }
            painter.fill_to(-side.wall - FOOTING, colours.ground);
            painter.fill_to(-side.wall, colours.footing());
        }
        painter.fill_to(-self.kerb_end(side), colours.verge);
        painter.fill_to(-side.edge, colours.kerb);
    }

    /// From the tarmac to the end of the row.
    #[inline(always)]
    fn paint_right_side(&self, painter: &mut RowPainter<'_>, side: &Roadside, colours: &SideColours) {
        painter.fill_to(self.kerb_end(side), colours.kerb);
        painter.fill_to(side.wall, colours.verge);
        if painter.strip.is_full() {
            return;
        }
        painter.fill_to(side.wall + FOOTING, colours.footing());
        if let Some(shore) = &side.shore {
            painter.fill_to(shore.edges[0], colours.ground);
            for belt in 0..shore.colours.len() {
                painter.fill_to(shore.edges[belt + 1], shore.colours[belt]);
            }
        } else {
            painter.fill_to_column(self.camera.size.width.into(), colours.ground);
        }
    }

    #[inline(always)]
    fn kerb_end(&self, side: &Roadside) -> Fixed {
        (side.edge + self.constants.kerb_width).min(side.wall)
    }
}

/// Where the ground starts: at the outer edge of the left shore, or else at the side of the frame.
#[inline]
fn first_column(way: Carriageway<'_>, scale: Fixed) -> i32 {
    match way.left.shore {
        Some(Shore { edges: [.., outermost], .. }) => first_pixel_from(way.centre + -outermost * scale),
        None => way.first_column,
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
    fn new(count: i32, constants: &Constants, line: Rgb) -> Self {
        let darkness = |from_middle: Fixed| weight(constants.tarmac_gradient * from_middle * from_middle);
        // From −1 at the left edge of the tarmac to 1 at the right.
        let middle_of = |lane: usize| Fixed::int(2 * lane as i32 + 1 - count) / count;
        Self {
            count,
            darkness: std::array::from_fn(|lane| darkness(middle_of(lane) * LANE_GRADIENT)),
            shoulder_darkness: darkness(Fixed::ONE),
            wear: weight(constants.tyre_wear),
            line,
            line_width: constants.line_width,
        }
    }

    /// Paints the tarmac between its two edges. `dash` is how much of the row lies on a lane mark's dash.
    #[inline(always)]
    fn paint(&self, painter: &mut RowPainter<'_>, edges: [Fixed; 2], marked: MarkedLanes, tarmac: Rgb, dash: Fixed) {
        let [left, right] = edges;
        let lane_metres = (marked.edges[0] + marked.edges[1]) / self.count;
        let has_wheel_tracks = lane_metres > WHEEL_TRACK_OFFSET * 4;
        // All of these are in pixels.
        let lane_width = lane_metres * painter.scale;
        let line_width = self.line_width * painter.scale;
        let track_offset = WHEEL_TRACK_OFFSET * painter.scale;
        let track_width = WHEEL_TRACK_WIDTH * painter.scale;
        let first_lane = painter.x(-marked.edges[0]);
        let right_line = painter.x(right - EDGE_LINE);

        let shoulder = painter.ink(tarmac.blend(Rgb::BLACK, self.shoulder_darkness));
        let line = painter.ink(self.line);
        painter.mark(shoulder, painter.x(EDGE_LINE - left), line_width, line);
        for (lane, &darkness) in (0..self.count).zip(&self.darkness) {
            let start = first_lane + lane_width * lane;
            let end = start + lane_width;
            let ground = painter.ink(tarmac.blend(Rgb::BLACK, darkness));
            let middle = start + lane_width / 2;
            if has_wheel_tracks && middle + track_offset < right_line {
                let worn = painter.ink(ground.clear.blend(Rgb::BLACK, self.wear));
                painter.mark(ground, middle - track_offset, track_width, worn);
                painter.mark(ground, middle + track_offset, track_width, worn);
            }
            if end >= right_line || lane + 1 == self.count {
                painter.mark(ground, right_line, line_width, line);
                break;
            } else if lane + 1 == marked.oncoming {
                painter.mark(ground, end - line_width, line_width, line);
                painter.mark(ground, end + line_width, line_width, line);
            } else {
                painter.mark(ground, end, line_width, painter.ink(ground.clear.mix(self.line, dash)));
            }
        }
        painter.fill_to(right, shoulder.clear);
    }
}
