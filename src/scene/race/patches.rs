//! Boost pads and ice, painted row by row on the road. Each covers just the ground on which a car feels it.

use super::Moment;
use super::lights::{self, Glow};
use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb, first_pixel_from};
use crate::road::{Road, Row};
use crate::world::track::{Patch, Surface};

pub const PAD_PLATE: Rgb = Rgb::new(0xC0_2810);
pub const PAD_RIM: Rgb = Rgb::new(0xFF_9818);
pub const PAD_CHEVRON: Rgb = Rgb::new(0xFF_F470);
pub const ICE_BLUE: Rgb = Rgb::new(0xA8_E0F8);
pub const ICE_GLINT: Rgb = Rgb::new(0xF8_FFFF);
// FORWARDER: use the names
pub const BOOST: [Rgb; 3] = [PAD_PLATE, PAD_RIM, PAD_CHEVRON];
// FORWARDER: use the names
pub const ICE: [Rgb; 2] = [ICE_BLUE, ICE_GLINT];
/// Patches are drawn up to this many metres ahead. By then they cover a small part of one row.
const REACH: Fixed = fx!(260);
/// Metres from one chevron to the next, and from a chevron's point back to its ends.
const CHEVRON: [Fixed; 2] = [fx!(4), fx!(2.6)];
/// Chevrons a second that run up a pad.
const CHEVRON_RATE: i32 = 3;
/// Metres across a pad's rim.
const RIM: Fixed = fx!(0.16);
/// Metres over which ice narrows at each end.
const ICE_TAPER: Fixed = fx!(3);
const ICE_GLINTS: i32 = 7;

/// One row of one patch.
struct Strip<'a> {
    list: &'a mut DrawList,
    row: &'a Row,
    patch: &'a Patch,
    /// Where the tarmac ends on each side, in metres from the middle of the patch.
    tarmac: [Fixed; 2],
    /// How much of the row the patch covers, less what the fog hides.
    shown: Fixed,
}

impl Strip<'_> {
    /// Paints between two distances from the middle of the patch.
    fn paint(&mut self, ends: [Fixed; 2], colour: Rgb, opacity: Fixed) {
        let [left, right] = ends.map(|end| {
            let across = self.patch.across + end.clamp(self.tarmac[0], self.tarmac[1]);
            first_pixel_from(self.row.centre + across * self.row.scale)
        });
        self.list.span(self.row.y, left, right, Paint::glass(colour, opacity * self.shown));
    }

    /// `past` is metres from the near end.
    fn boost(&mut self, past: Fixed, time: Fixed) {
        let half = Surface::Boost.half_width();
        let inner = half - RIM;
        // Chevrons give way to their mean colour as they grow thinner than a row.
        let blur = self.row.thickness.progress(CHEVRON[0] / 6, CHEVRON[0] / 2);
        let mean = BOOST[0].mix(BOOST[2], fx!(0.6));
        self.paint([-half, half], BOOST[1], Fixed::ONE);
        self.paint([-inner, inner], BOOST[0].mix(mean, blur), Fixed::ONE);
        let behind_a_point = (CHEVRON[0] * time * CHEVRON_RATE - past).rem_euclid(CHEVRON[0]);
        for behind in [behind_a_point, behind_a_point + CHEVRON[0]] {
            let [from, to] =
                [behind - CHEVRON[0] / 2, behind].map(|back| inner * back.progress(Fixed::ZERO, CHEVRON[1]));
            for ends in [[-to, -from], [from, to]] {
                self.paint(ends, BOOST[2].mix(mean, blur), Fixed::ONE);
            }
        }
    }

    fn ice(&mut self, past: Fixed, light: Rgb) {
        let from_end = past.min(Surface::Ice.length() - past).progress(-ICE_TAPER / 4, ICE_TAPER).sqrt();
        let ragged = |step: i32| Random::new(step as u64).between(fx!(0.88), fx!(1.05));
        let edge = |at: Fixed| ragged(at.floor()).lerp(ragged(at.floor() + 1), at.fract()) * from_end;
        let [left, right] = [past / 2, past / 2 + fx!(99)].map(|at| edge(at) * Surface::Ice.half_width());
        let [ice, glint] = ICE.map(|colour| colour.multiply(light));
        self.paint([-left, right], glint, fx!(0.45));
        self.paint([RIM - left, right - RIM], ice, fx!(0.7));
        let mut random = Random::new(self.patch.start.floor() as u64);
        for _ in 0..ICE_GLINTS {
            let (middle, widest) = (random.between(-left, right) * fx!(0.8), random.share() * Surface::Ice.length());
            let half = fx!(0.22) - (past - widest).abs() / 36;
            self.paint([middle - half, middle + half], glint, fx!(0.75));
        }
    }
}

/// `light` is the filter on what gives no light of its own.
pub fn draw(list: &mut DrawList, road: &Road, light: Rgb, moment: Moment<'_>) {
    let track = moment.race.track();
    for patch in track.patches() {
        let length = patch.surface.length();
        let near = (patch.start + length - road.camera().along).rem_euclid(track.length()) - length;
        if near > REACH {
            continue;
        }
        if patch.surface == Surface::Boost {
            let glow = Glow { colour: BOOST[1], strength: fx!(0.09) * lights::nearness(near) };
            glow.pool(list, road, Vec2::new(patch.across, near + length / 2), Vec2::new(fx!(3.4), length));
        }
        // A distant row reaches far to each side of its own depth.
        for row in lights::rows_between(road, near * fx!(0.8), (near + length) * fx!(1.2)) {
            let past = row.depth - near;
            let covered = (past + row.thickness / 2).min(length) - (past - row.thickness / 2).max(Fixed::ZERO);
            if covered <= Fixed::ZERO {
                continue;
            }
            let clear =
                (Fixed::ONE - moment.constants.fog(row.depth)) * (REACH - near).progress(Fixed::ZERO, REACH / 4);
            let [left, right] = track.at(track.place(patch.start + past, Fixed::ZERO)).edge;
            let tarmac = [-left - patch.across, right - patch.across];
            let mut strip =
                Strip { list, row, patch, tarmac, shown: (covered / row.thickness).min(Fixed::ONE) * clear };
            match patch.surface {
                Surface::Boost => strip.boost(past, moment.time()),
                Surface::Ice => strip.ice(past, light),
            }
        }
    }
}
