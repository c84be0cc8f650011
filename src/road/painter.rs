//! The row painter: each row of ground becomes spans, from left to right, with no crack and no overlap.
//!
//! ```text
//! floor ┊ shore │ ground │ wall │ verge │ kerb │ line, wheel tracks and lane marks │ kerb │ verge │ wall │ ground
//! ```

use std::borrow::Borrow;

use super::inks::{InkMixer, Inks};
use super::layout::Carriageway;
use super::{MarkedLanes, Road, Row, RowLayout};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Rgb, Strip, first_pixel_from};

/// Metres from the edge of the tarmac to the middle of its edge line.
const EDGE_LINE: Fixed = fx!(0.35);
/// Metres from the middle of a lane to the middle of each wheel track.
const WHEEL_TRACK_OFFSET: Fixed = fx!(0.78);
/// Metres across a wheel track.
const WHEEL_TRACK_WIDTH: Fixed = fx!(0.6);
/// Metres across the ground that the barrier stands on.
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
    /// Where the dry ground ends, and then each of four belts of wet ground and water.
    pub edges: [Fixed; 5],
    /// The belts' colours, from the land out.
    pub colours: [Rgb; 4],
}

impl Road {
    /// Records the ground. `roadsides` gives the left and the right side of a row.
    pub fn paint(&self, list: &mut DrawList, look: &Look, mut roadsides: impl FnMut(&Row) -> [Roadside; 2]) {
        self.paint_laid_out(list, look, |row| RowLayout::plain(roadsides(row)));
    }

    /// The same, for a road that may have lanes of its own, or a fork.
    #[inline(never)]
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
        let mut mixer = InkMixer::new(self, look);
        for row in &self.rows {
            let shading = mixer.shading_of(row);
            let layout = layout_of(row);
            let layout = layout.borrow();
            for way in layout.carriageways(row) {
                let Carriageway { centre, left, right, .. } = way;
                let edges = [left.edge, right.edge];
                let lanes = layout.lanes.unwrap_or(MarkedLanes { count: usual_lanes, oncoming: 0, edges });
                let inks = mixer.inks(shading, lanes.count, way);
                let Some(strip) = list.strip(row.y, first_column(way, row.scale)) else { continue };

                let mut painter = RowPainter { strip, centre, scale: row.scale, inks };
                painter.left_side(left, constants.kerb_width);
                if row.scale >= PLAIN_BELOW {
                    painter.marked_tarmac(edges, lanes, constants.line_width);
                }
                painter.fill_to(right.edge, inks.tarmac);
                painter.right_side(right, constants.kerb_width);
                painter.strip.finish();
            }
        }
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

/// Paints one row from left to right, in metres from the road's centre.
struct RowPainter<'a> {
    strip: Strip<'a>,
    centre: Fixed,
    scale: Fixed,
    inks: &'a Inks,
}

impl RowPainter<'_> {
    /// From the start of the row to the tarmac.
    #[inline(always)]
    fn left_side(&mut self, side: &Roadside, kerb_width: Fixed) {
        let inks = self.inks;
        // Near the eye, all that lies beyond the wall is out of the picture.
        if self.x(-side.wall) > Fixed::ZERO {
            if let Some(shore) = &side.shore {
                for belt in (0..shore.colours.len()).rev() {
                    self.fill_to(-shore.edges[belt], inks.fogged(shore.colours[belt]));
                }
            }
            self.fill_to(-side.wall - FOOTING, inks.left.ground);
            self.fill_to(-side.wall, inks.left.footing);
        }
        self.fill_to(-kerb_end(side, kerb_width), inks.left.verge);
        self.fill_to(-side.edge, inks.kerb);
    }

    /// From one edge of the tarmac to the other. Most of a frame's spans are these, so it has the registers to itself.
    #[inline(never)]
    fn marked_tarmac(&mut self, [left, right]: [Fixed; 2], lanes: MarkedLanes, line_metres: Fixed) {
        let inks = self.inks;
        let lane_metres = (lanes.edges[0] + lanes.edges[1]) / lanes.count;
        let has_wheel_tracks = lane_metres > WHEEL_TRACK_OFFSET * 4;
        // All of these are in pixels.
        let half_lane = lane_metres / 2 * self.scale;
        let half_line = line_metres / 2 * self.scale;
        let track_offset = WHEEL_TRACK_OFFSET * self.scale;
        let half_track = WHEEL_TRACK_WIDTH / 2 * self.scale;
        let right_line = self.x(right - EDGE_LINE);
        let mut end = self.x(-lanes.edges[0]);

        self.mark(inks.shoulder, self.x(EDGE_LINE - left), half_line, inks.line);
        for (number, lane) in (1..).zip(&inks.lanes) {
            let middle = end + half_lane;
            end = middle + half_lane;
            if has_wheel_tracks && middle + track_offset < right_line {
                self.mark(lane.tarmac, middle - track_offset, half_track, lane.wheel_track);
                self.mark(lane.tarmac, middle + track_offset, half_track, lane.wheel_track);
            }
            if end >= right_line || number == lanes.count {
                self.mark(lane.tarmac, right_line, half_line, inks.line);
                break;
            } else if number == lanes.oncoming {
                self.mark(lane.tarmac, end - half_line * 2, half_line, inks.line);
                self.mark(lane.tarmac, end + half_line * 2, half_line, inks.line);
            } else if lane.dash == lane.tarmac {
                // Between two dashes, one span does.
                self.strip.fill_to(first_pixel_from(end + half_line), lane.tarmac);
            } else {
                self.mark(lane.tarmac, end, half_line, lane.dash);
            }
        }
        self.fill_to(right, inks.shoulder);
    }

    /// From the tarmac to the end of the row.
    #[inline(always)]
    fn right_side(&mut self, side: &Roadside, kerb_width: Fixed) {
        let inks = self.inks;
        self.fill_to(kerb_end(side, kerb_width), inks.kerb);
        self.fill_to(side.wall, inks.right.verge);
        if self.strip.is_full() {
            return;
        }
        self.fill_to(side.wall + FOOTING, inks.right.footing);
        if let Some(shore) = &side.shore {
            self.fill_to(shore.edges[0], inks.right.ground);
            for belt in 0..shore.colours.len() {
                self.fill_to(shore.edges[belt + 1], inks.fogged(shore.colours[belt]));
            }
        } else {
            self.strip.fill_to(i32::MAX, inks.right.ground);
        }
    }

    /// Fills with `ground` up to a mark, then paints the mark, whose `middle` and `half_width` are in pixels. One
    /// thinner than a pixel is painted a pixel wide and fainter, so that it does not break up.
    #[inline(always)]
    fn mark(&mut self, ground: Rgb, middle: Fixed, half_width: Fixed, colour: Rgb) {
        if half_width >= Fixed::HALF {
            self.strip.fill_to(first_pixel_from(middle - half_width), ground);
            self.strip.fill_to(first_pixel_from(middle + half_width), colour);
        } else {
            self.strip.fill_to(middle.floor(), ground);
            self.strip.fill_to(middle.floor() + 1, ground.mix(colour, half_width * 2));
        }
    }

    #[inline(always)]
    fn fill_to(&mut self, across: Fixed, colour: Rgb) {
        self.strip.fill_to(first_pixel_from(self.x(across)), colour);
    }

    /// Where the ground that is `across` metres right of the centre lies, in pixels.
    #[inline(always)]
    fn x(&self, across: Fixed) -> Fixed {
        self.centre + across * self.scale
    }
}

#[inline(always)]
fn kerb_end(side: &Roadside, kerb_width: Fixed) -> Fixed {
    (side.edge + kerb_width).min(side.wall)
}
