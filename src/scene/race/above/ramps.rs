//! The paint on a jump: chevrons up a ramp that grows lighter as it rises, a bright lip, and shade in the drop beyond.

use super::painter::{INK, MapPainter, RoadPoint};
use super::road_parts::AlongRange;
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rgb};
use crate::scene::race::jumps::{HAZARD_BLACK, HAZARD_YELLOW, Ramp};
use crate::world::track::{Jump, Section};

/// The ramp is painted in this many bands, and the lowest is this much darker than the highest.
const BANDS: i32 = 5;
const FOOT_SHADE: Fixed = fx!(0.3);
/// The share of the darkness that the paint takes.
const DULLING: Fixed = fx!(0.55);

const CHEVRONS: i32 = 3;
/// Metres along the road: from one chevron to the next, through one, and from its point back to its ends.
const CHEVRON_PITCH: Fixed = fx!(5.4);
const CHEVRON_THICKNESS: Fixed = fx!(2.4);
const CHEVRON_SWEEP: Fixed = fx!(4);

/// In metres.
const LIP_LENGTH: Fixed = fx!(1.2);
/// The drop takes this many coats of shade, each shorter than the last.
const DROP_COATS: i32 = 3;
const DROP_COAT: Fixed = fx!(0.26);

pub fn draw(painter: &mut MapPainter<'_>, ramp: Ramp) {
    let world = painter.world;
    let light = Rgb::WHITE.mix(world.art.light, DULLING);
    let paint = |colour: Rgb| Paint::Solid(colour.multiply(light));
    let lip = ramp.start + ramp.to_lip;

    let start_of = |band: i32| ramp.start + ramp.to_lip * band / BANDS;
    for band in 0..BANDS {
        let colour = HAZARD_YELLOW.mix(INK, FOOT_SHADE * (BANDS - 1 - band) / (BANDS - 1));
        painter.ribbon(AlongRange::new(start_of(band), start_of(band + 1)), paint(colour), tarmac);
    }
    for count in 0..CHEVRONS {
        chevron(painter, ramp.start + CHEVRON_PITCH * count, paint(HAZARD_BLACK));
    }
    for coat in 1..=DROP_COATS {
        let shaded = AlongRange::new(lip, lip + Jump::DROP * coat / (DROP_COATS + 1));
        painter.ribbon(shaded, Paint::glass(INK, DROP_COAT), tarmac);
    }
    painter.ribbon(AlongRange::new(lip - LIP_LENGTH, lip), paint(Rgb::WHITE), tarmac);
}

fn tarmac(road: &Section) -> [Fixed; 2] {
    let [left, right] = road.edge;
    [-left, right]
}

/// `start` is the `along` of its two ends, at the edges of the tarmac.
fn chevron(painter: &mut MapPainter<'_>, start: Fixed, paint: Paint) {
    let [left, right] = tarmac(&painter.track.road_at(start));
    let notch = start + CHEVRON_SWEEP;
    let corners = [
        RoadPoint::new(start, left),
        RoadPoint::new(start + CHEVRON_THICKNESS, left),
        RoadPoint::new(notch + CHEVRON_THICKNESS, Fixed::ZERO),
        RoadPoint::new(start + CHEVRON_THICKNESS, right),
        RoadPoint::new(start, right),
        RoadPoint::new(notch, Fixed::ZERO),
    ];
    painter.on_road(corners, paint);
}
