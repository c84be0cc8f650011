//! What is painted or laid on the tarmac: the chequered line, the grid, checkpoints, ramps, boost pads and ice.

use super::noise::Chance;
use super::painter::{INK, MapPainter, RoadPoint};
use super::ramps;
use super::road_parts::AlongRange;
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rgb};
use crate::scene::race::jumps::Ramp;
use crate::scene::race::markings::{GORE_HALF_WIDTH, GORE_LENGTH, GORE_PERIOD, nose_of};
use crate::scene::race::patches::{ICE_BLUE, ICE_GLINT, PAD_CHEVRON, PAD_PLATE, PAD_RIM};
use crate::sim::race::Footprint;
use crate::world::Track;
use crate::world::track::{Jump, Patch, Place, Section, Surface};

/// The side of a chequered square, in metres, and the most that lie across the road.
const CHEQUER: Fixed = fx!(0.9);
const MOST_CHEQUERS: i32 = 64;
/// How many squares deep each kind of line is.
const START_DEPTH: i32 = 4;
const CHECKPOINT_DEPTH: i32 = 2;
const CHECKPOINT_COLOUR: Rgb = Rgb::new(0x58_B8F8);
/// Metres across the lines of the grid, and the rim of a boost pad.
const LINE_WIDTH: Fixed = fx!(0.25);

/// How many arrows a boost pad has, and how many times a second the light moves on by one.
const ARROWS: i32 = 4;
const ARROW_RATE: i32 = 10;

/// A patch of ice is drawn in this many pieces, each of which is wider or narrower by chance, between these shares.
const ICE_PIECES: i32 = 15;
const ICE_NARROWEST: Fixed = fx!(0.88);
const ICE_WIDEST: Fixed = fx!(1.08);
/// Metres across its pale rim, and across a streak of light.
const ICE_RIM: Fixed = fx!(0.4);
const STREAK_WIDTH: Fixed = fx!(0.3);

/// Paints all that touches a part of the road. Each mark is painted whole, as it may reach over the start line, or
/// onto a bridge.
pub fn draw(painter: &mut MapPainter<'_>, part: AlongRange) {
    let track = painter.track;
    let touches = |start: Fixed, length: Fixed| touches(track, part, start, length);

    for ramp in Ramp::all(track) {
        if touches(ramp.start, ramp.to_lip + Jump::DROP) {
            ramps::draw(painter, ramp);
        }
    }
    for along in track.chequered_lines() {
        if touches(along, CHEQUER * START_DEPTH) {
            chequers(painter, along, START_DEPTH, INK);
        }
    }
    // The last checkpoint is a chequered line.
    for &along in track.checkpoints().iter().filter(|&&along| along < track.length()) {
        if touches(along, CHEQUER * CHECKPOINT_DEPTH) {
            chequers(painter, along, CHECKPOINT_DEPTH, CHECKPOINT_COLOUR);
        }
    }
    if let Some(nose) = nose_of(track).filter(|&nose| touches(nose - GORE_LENGTH, GORE_LENGTH)) {
        gore(painter, nose);
    }
    for slot in painter.moment.race.slots() {
        if touches(slot.along, Footprint::CAR.half_length * 2) {
            grid_box(painter, slot);
        }
    }
    for patch in track.patches() {
        if touches(patch.start, patch.surface.length()) {
            match patch.surface {
                Surface::Boost => boost_pad(painter, patch),
                Surface::Ice => ice(painter, patch),
            }
        }
    }
}

/// Whether a mark of this start and length has any of itself on a part of the road.
fn touches(track: &Track, part: AlongRange, start: Fixed, length: Fixed) -> bool {
    let to_the_end = track.distance_ahead(start, part.end);
    (Fixed::ZERO..=part.length() + length).contains(&to_the_end)
}

/// A line across the tarmac, `depth` squares deep, in the colour of the road's lines and in `other`.
fn chequers(painter: &mut MapPainter<'_>, start: Fixed, depth: i32, other: Rgb) {
    let colours = [painter.world.art.look.line, other];
    let [left, right] = painter.track.road_at(start).edge;
    let width = left + right;
    let columns = (width / CHEQUER).round().clamp(2, MOST_CHEQUERS);
    for row in 0..depth {
        for column in 0..columns {
            let corner = |ahead: i32, aside: i32| {
                RoadPoint::new(start + CHEQUER * (row + ahead), width * (column + aside) / columns - left)
            };
            let colour = colours[(row + column) as usize % 2];
            painter.on_road([corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)], Paint::Solid(colour));
        }
    }
}

/// The hatching before the nose of a fork.
fn gore(painter: &mut MapPainter<'_>, nose: Fixed) {
    let whole = AlongRange::new(nose - GORE_LENGTH, nose);
    let corner =
        |along: Fixed, side: i32| RoadPoint::new(along, GORE_HALF_WIDTH * along.progress(whole.start, nose) * side);
    for bar in whole.stripes(GORE_PERIOD / 2) {
        let AlongRange { start, end } = bar.along;
        let colour = [INK, painter.world.art.look.line][bar.parity()];
        painter.on_road([corner(start, -1), corner(start, 1), corner(end, 1), corner(end, -1)], Paint::Solid(colour));
    }
}

/// The bracket in front of a car's slot on the grid.
fn grid_box(painter: &mut MapPainter<'_>, slot: Place) {
    let paint = Paint::Solid(painter.world.art.look.line);
    let width = painter.camera.line_width(LINE_WIDTH);
    let Footprint { half_width, half_length } = Footprint::CAR;
    let front = slot.along + half_length * 4 / 3;
    let (left, right) = (slot.across - half_width * 3 / 2, slot.across + half_width * 3 / 2);
    painter.ribbon(AlongRange::new(front, front + width), paint, |_: &Section| [left, right]);

    let arms = AlongRange::new(front - half_length * 2 / 3, front);
    painter.ribbon(arms, paint, |_: &Section| [left, left + width]);
    painter.ribbon(arms, paint, |_: &Section| [right - width, right]);
}

fn boost_pad(painter: &mut MapPainter<'_>, patch: &Patch) {
    let rim = painter.camera.line_width(LINE_WIDTH);
    inset_rectangle(painter, patch, Fixed::ZERO, PAD_RIM);
    inset_rectangle(painter, patch, rim, PAD_PLATE);

    let pitch = patch.surface.length() / (ARROWS + 1);
    let wing = patch.surface.half_width() * 3 / 4;
    let (left, middle, right) = (patch.across - wing, patch.across, patch.across + wing);
    let light_steps = (painter.moment.time() * ARROW_RATE).floor();
    for arrow in 0..ARROWS {
        let tail = patch.start + pitch * arrow + pitch / 3;
        let notch = tail + pitch * 3 / 4;
        let tip = tail + pitch * 4 / 3;
        let shoulder = tail + tip - notch;
        let corners = [
            RoadPoint::new(tail, left),
            RoadPoint::new(shoulder, left),
            RoadPoint::new(tip, middle),
            RoadPoint::new(shoulder, right),
            RoadPoint::new(tail, right),
            RoadPoint::new(notch, middle),
        ];
        let is_lit = (arrow - light_steps).rem_euclid(ARROWS) >= ARROWS / 2;
        painter.on_road(corners, Paint::Solid(if is_lit { PAD_CHEVRON } else { PAD_RIM }));
    }
}

/// Fills a patch, but for `inset` metres all round.
fn inset_rectangle(painter: &mut MapPainter<'_>, patch: &Patch, inset: Fixed, colour: Rgb) {
    let along = AlongRange::new(patch.start + inset, patch.start + patch.surface.length() - inset);
    let half_width = patch.surface.half_width() - inset;
    painter.ribbon(along, Paint::Solid(colour), |_: &Section| [patch.across - half_width, patch.across + half_width]);
}

/// A sheet with ragged sides and rounded ends, and streaks of light across it.
fn ice(painter: &mut MapPainter<'_>, patch: &Patch) {
    for piece in 0..ICE_PIECES {
        ice_piece(painter, patch, piece, Fixed::ZERO, Paint::glass(ICE_GLINT, fx!(0.7)));
        ice_piece(painter, patch, piece, ICE_RIM, Paint::glass(ICE_BLUE, fx!(0.85)));
    }
    for piece in 1..ICE_PIECES - 1 {
        ice_streak(painter, patch, piece);
    }
}

fn ice_piece_start(patch: &Patch, piece: i32) -> Fixed {
    patch.start + patch.surface.length() / ICE_PIECES * piece
}

fn ice_piece(painter: &mut MapPainter<'_>, patch: &Patch, piece: i32, inset: Fixed, paint: Paint) {
    let [near_left, near_right] = ice_edges(patch, piece, inset);
    let [far_left, far_right] = ice_edges(patch, piece + 1, inset);
    painter.on_road([near_left, near_right, far_right, far_left], paint);
}

/// The left and the right edge where a piece starts.
fn ice_edges(patch: &Patch, piece: i32, inset: Fixed) -> [RoadPoint; 2] {
    let is_an_end = piece == 0 || piece == ICE_PIECES;
    let half_width = if is_an_end { patch.surface.half_width() * 2 / 3 } else { patch.surface.half_width() };
    let mut random = Chance::IceEdge.at(patch.start.floor(), piece);
    let left = half_width * random.between(ICE_NARROWEST, ICE_WIDEST) - inset;
    let right = half_width * random.between(ICE_NARROWEST, ICE_WIDEST) - inset;
    let along = ice_piece_start(patch, piece);
    [RoadPoint::new(along, patch.across - left), RoadPoint::new(along, patch.across + right)]
}

/// A streak slants ahead and to the right, so it starts left of the middle more often than not.
fn ice_streak(painter: &mut MapPainter<'_>, patch: &Patch, piece: i32) {
    let mut random = Chance::IceStreak.at(patch.start.floor(), piece);
    let along = ice_piece_start(patch, piece);
    let across = patch.across + patch.surface.half_width() * random.between(-fx!(0.7), fx!(0.2));
    let slant = random.between(fx!(0.6), fx!(1.5));
    let thickness = painter.camera.line_width(STREAK_WIDTH) * 2;
    let corners = [
        RoadPoint::new(along, across),
        RoadPoint::new(along + thickness, across),
        RoadPoint::new(along + slant + thickness, across + slant),
        RoadPoint::new(along + slant, across + slant),
    ];
    painter.on_road(corners, Paint::Solid(ICE_GLINT));
}
