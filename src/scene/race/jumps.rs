//! Jumps, as the chase view needs them: how far each raises the road, and the hazard chevrons on its ramp.

use super::chase::ChaseFrame;
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Paint, Rgb, first_pixel_from};
use crate::road::Row;
use crate::world::Track;
use crate::world::track::{Jump, Side};

pub const HAZARD_YELLOW: Rgb = Rgb::new(0xFF_D020);
pub const HAZARD_BLACK: Rgb = Rgb::new(0x24_2030);
const LIP_COLOUR: Rgb = Rgb::new(0xFF_FCF4);
/// Metres of the ramp that are painted as its lip.
const LIP_LENGTH: Fixed = fx!(1.2);
/// Metres across one yellow stripe and one black.
const STRIPE_PAIR: Fixed = fx!(3);
/// Metres that a stripe moves toward the middle for each metre up the ramp.
const STRIPE_SLANT: Fixed = fx!(0.45);
/// The share of the darkness, and of the fog, that the paint takes.
const DULLING: Fixed = fx!(0.55);

/// A jump, where it has been built: on whole sections.
#[derive(Clone, Copy)]
pub struct Ramp {
    /// In the first lap.
    pub start: Fixed,
    /// Metres from its start to its lip, and to the foot of the drop beyond.
    pub to_lip: Fixed,
    to_end: Fixed,
    pub height: Fixed,
}

impl Ramp {
    pub fn all(track: &Track) -> impl Iterator<Item = Self> {
        let step = track.step();
        track.jumps().iter().map(move |jump| Self {
            start: step * (jump.start / step).round(),
            to_lip: step * (Jump::RAMP / step).round(),
            to_end: step * ((Jump::RAMP + Jump::DROP) / step).ceil(),
            height: jump.height,
        })
    }

    /// The metres from its start to `along`, if they are no more than `beyond` past its end.
    pub fn passed(&self, along: Fixed, beyond: Fixed, track: &Track) -> Option<Fixed> {
        let past = track.distance_looking_back(self.start, along, Fixed::ZERO);
        (Fixed::ZERO..self.to_end + beyond).contains(&past).then_some(past)
    }
}

/// Metres by which a jump raises the road at `along`.
pub fn rise_at(track: &Track, along: Fixed) -> Fixed {
    let rise = |ramp: Ramp| {
        let past = ramp.passed(along, Fixed::ZERO, track)?;
        let before = track.height_at(ramp.start);
        let after = track.height_at(ramp.start + ramp.to_end);
        Some(track.height_at(along) - before.lerp(after, past / ramp.to_end))
    };
    Ramp::all(track).find_map(rise).unwrap_or_default()
}

pub fn draw(list: &mut DrawList, frame: &ChaseFrame<'_>) {
    for ramp in Ramp::all(frame.track()) {
        let depth = frame.track().distance_looking_back(frame.eye(), ramp.start, ramp.to_lip);
        for row in frame.rows_between(depth, depth + ramp.to_lip) {
            draw_row(list, frame, row, ramp.to_lip - (row.depth - depth));
        }
    }
}

/// `to_lip` is the metres from the row up to the lip.
fn draw_row(list: &mut DrawList, frame: &ChaseFrame<'_>, row: &Row, to_lip: Fixed) {
    let ChaseFrame { world, moment, .. } = *frame;
    let along = frame.eye() + row.depth;
    let light = Rgb::WHITE.mix(world.tunnels.light(along, world.art.light), DULLING);
    let fog = moment.constants.fog(row.depth) * DULLING;
    let paint = |colour: Rgb| Paint::Solid(colour.multiply(light).mix(world.art.look.fog, fog));
    let edges = frame.track().road_at(along).edge;
    let is_lip = to_lip < LIP_LENGTH && row.thickness < LIP_LENGTH;
    // In the distance a row spans so much of the ramp that slanting stripes would crawl, so they stand upright.
    let slant = STRIPE_SLANT * row.depth.progress(fx!(160), fx!(60));
    let first_stripe = (to_lip * slant).rem_euclid(STRIPE_PAIR) - STRIPE_PAIR;

    for side in Side::BOTH {
        let edge = edges[side as usize];
        let column = |out: Fixed| first_pixel_from(row.centre + out.clamp(Fixed::ZERO, edge) * side.sign() * row.scale);
        let mut band = |from: Fixed, to: Fixed, colour: Rgb| {
            let [from, to] = [column(from), column(to)];
            list.span(row.y, from.min(to), from.max(to), paint(colour));
        };
        if is_lip {
            band(Fixed::ZERO, edge, LIP_COLOUR);
            continue;
        }
        band(Fixed::ZERO, edge, HAZARD_YELLOW);
        for pair in 0..=(edge / STRIPE_PAIR).ceil() {
            let start = first_stripe + STRIPE_PAIR * pair;
            band(start, start + STRIPE_PAIR * fx!(0.42), HAZARD_BLACK);
        }
    }
}
