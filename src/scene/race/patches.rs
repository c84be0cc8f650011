//! Boost pads and ice, painted row by row on the road. Each covers just the ground on which a car feels it.

use super::chase::ChaseFrame;
use super::lights::{self, Glow};
use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb, first_pixel_from};
use crate::road::Row;
use crate::world::track::{Patch, Surface};

pub const PAD_PLATE: Rgb = Rgb::new(0xC0_2810);
pub const PAD_RIM: Rgb = Rgb::new(0xFF_9818);
pub const PAD_CHEVRON: Rgb = Rgb::new(0xFF_F470);
pub const ICE_BLUE: Rgb = Rgb::new(0xA8_E0F8);
pub const ICE_GLINT: Rgb = Rgb::new(0xF8_FFFF);

/// Patches are drawn up to this many metres ahead. By then they cover a small part of one row.
const REACH: Fixed = fx!(260);
/// Metres across the rim of a patch.
const RIM: Fixed = fx!(0.16);
/// Metres from one chevron to the next, and from a chevron's point back to its ends.
const CHEVRON_SPACING: Fixed = fx!(4);
const CHEVRON_SWEEP: Fixed = fx!(2.6);
/// Chevrons a second that run up a pad.
const CHEVRON_RATE: i32 = 3;
/// The light that a pad gives, and its radius across the road in metres.
const PAD_GLOW: Glow = Glow { colour: PAD_RIM, strength: fx!(0.09) };
const PAD_GLOW_RADIUS: Fixed = fx!(3.4);
/// Metres over which ice narrows at each end.
const ICE_TAPER: Fixed = fx!(3);
/// It has frozen in bands, through which more or less of the road shows.
const ICE_BANDS_A_METRE: i32 = 2;
const THINNEST_ICE: Fixed = fx!(0.35);
const THICKEST_ICE: Fixed = fx!(0.7);
/// The right edge of ice is read from this far on in the same noise as the left, so that the two differ.
const RIGHT_EDGE_SHIFT: Fixed = fx!(99);
/// Each glint is a long diamond of this half width in metres, which is this many times as long.
const ICE_GLINTS: i32 = 7;
const GLINT_HALF_WIDTH: Fixed = fx!(0.22);
const GLINT_SLENDERNESS: i32 = 36;

pub fn draw(list: &mut DrawList, frame: &ChaseFrame<'_>) {
    for patch in frame.track().patches() {
        let length = patch.surface.length();
        let depth = frame.track().distance_looking_back(frame.eye(), patch.start, length);
        if (-length..=REACH).contains(&depth) {
            draw_patch(list, frame, patch, depth);
        }
    }
}

/// `depth` is that of its near end.
fn draw_patch(list: &mut DrawList, frame: &ChaseFrame<'_>, patch: &Patch, depth: Fixed) {
    let length = patch.surface.length();
    if patch.surface == Surface::Boost {
        let middle = Vec2::new(patch.across, depth + length / 2);
        PAD_GLOW.dimmed(lights::nearness(depth, lights::REACH)).pool(
            list,
            frame,
            middle,
            Vec2::new(PAD_GLOW_RADIUS, length),
        );
    }
    let faded_in = (REACH - depth).progress(Fixed::ZERO, REACH / 4);
    // A distant row reaches far to each side of its own depth.
    for row in frame.rows_between(depth * fx!(0.8), (depth + length) * fx!(1.2)) {
        let past = row.depth - depth;
        let covered = (past + row.thickness / 2).min(length) - (past - row.thickness / 2).max(Fixed::ZERO);
        if covered <= Fixed::ZERO {
            continue;
        }
        let clearness = (Fixed::ONE - frame.moment.constants.fog(row.depth)) * faded_in;
        let shown = (covered / row.thickness).min(Fixed::ONE) * clearness;
        let edges = frame.track().road_at(patch.start + past).edge;
        let mut slice = PatchSlice { list, row, patch, past, edges, shown };
        match patch.surface {
            Surface::Boost => slice.draw_pad(frame.moment.time()),
            Surface::Ice => slice.draw_ice(frame.world.art.light),
        }
    }
}

/// One row of one patch.
struct PatchSlice<'a> {
    list: &'a mut DrawList,
    row: &'a Row,
    patch: &'a Patch,
    /// Metres from the patch's near end.
    past: Fixed,
    /// Metres from the centre line to the left and the right edge of the tarmac.
    edges: [Fixed; 2],
    /// How much of the row the patch covers, less what the fog hides.
    shown: Fixed,
}

impl PatchSlice<'_> {
    /// Paints between two offsets from the middle of the patch, but only on the tarmac.
    fn paint(&mut self, from: Fixed, to: Fixed, colour: Rgb, opacity: Fixed) {
        let [left_edge, right_edge] = self.edges;
        let column = |offset: Fixed| {
            let across = (self.patch.across + offset).clamp(-left_edge, right_edge);
            first_pixel_from(self.row.centre + across * self.row.scale)
        };
        self.list.span(self.row.y, column(from), column(to), Paint::glass(colour, opacity * self.shown));
    }

    fn draw_pad(&mut self, time: Fixed) {
        let outer = Surface::Boost.half_width();
        let inner = outer - RIM;
        // Chevrons give way to their mean colour as they grow thinner than a row.
        let blur = self.row.thickness.progress(CHEVRON_SPACING / 6, CHEVRON_SPACING / 2);
        let mean = PAD_PLATE.mix(PAD_CHEVRON, fx!(0.6));
        self.paint(-outer, outer, PAD_RIM, Fixed::ONE);
        self.paint(-inner, inner, PAD_PLATE.mix(mean, blur), Fixed::ONE);

        // The further a row is behind a chevron's point, the further out it cuts the arms. It may cut two chevrons.
        let colour = PAD_CHEVRON.mix(mean, blur);
        let arm_at = |behind: Fixed| inner * behind.progress(Fixed::ZERO, CHEVRON_SWEEP);
        let behind_a_point = (CHEVRON_SPACING * time * CHEVRON_RATE - self.past).rem_euclid(CHEVRON_SPACING);
        for behind in [behind_a_point, behind_a_point + CHEVRON_SPACING] {
            let inside = arm_at(behind - CHEVRON_SPACING / 2);
            let outside = arm_at(behind);
            self.paint(-outside, -inside, colour, Fixed::ONE);
            self.paint(inside, outside, colour, Fixed::ONE);
        }
    }

    /// `light` is the filter on it, since ice gives no light of its own.
    fn draw_ice(&mut self, light: Rgb) {
        let length = Surface::Ice.length();
        let taper = self.past.min(length - self.past).progress(-ICE_TAPER / 4, ICE_TAPER).sqrt();
        let left = raggedness(self.past / 2) * taper * Surface::Ice.half_width();
        let right = raggedness(self.past / 2 + RIGHT_EDGE_SHIFT) * taper * Surface::Ice.half_width();
        let glint = ICE_GLINT.multiply(light);
        self.paint(-left, right, glint, fx!(0.3));
        let thickness =
            THINNEST_ICE.lerp(THICKEST_ICE, Random::new((self.past * ICE_BANDS_A_METRE).floor() as u64).share());
        self.paint(RIM - left, right - RIM, ICE_BLUE.multiply(light), thickness);

        let mut random = Random::new(self.patch.start.floor() as u64);
        for _ in 0..ICE_GLINTS {
            let middle = random.between(-left, right) * fx!(0.8);
            let widest_at = random.share() * length;
            let half_width = GLINT_HALF_WIDTH - (self.past - widest_at).abs() / GLINT_SLENDERNESS;
            self.paint(middle - half_width, middle + half_width, glint, fx!(0.75));
        }
    }
}

/// Value noise near 1: a random number at each whole `at`, and a straight line between.
fn raggedness(at: Fixed) -> Fixed {
    let at_whole = |whole: i32| Random::new(whole as u64).between(fx!(0.88), fx!(1.05));
    at_whole(at.floor()).lerp(at_whole(at.floor() + 1), at.fract())
}
