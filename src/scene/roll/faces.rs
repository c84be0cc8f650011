//! The picture on each tile, as a palette slot for each texel.
//!
//! Every tile uses the slots alike: an outline, five tones of its frame, the colour of its well, and eight that glow.
//! The numbers in the patterns are texels. The light comes from the top left.

use super::emblem::{Emblem, IMPACT};
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::scene::bonus::{PHASES, dither, pixel_centre, vortex_phase};
use crate::world::roll::{TILE_SIDE, Tile, Way};

const CLEAR: i32 = 0;
const OUTLINE: i32 = 1;
const DARKEST: i32 = 2;
const DARK: i32 = 3;
const MIDDLE: i32 = 4;
const LIGHT: i32 = 5;
const LIGHTEST: i32 = 6;
const WELL: i32 = 7;
const GLOW: i32 = 8;

const FRAME_WIDTH: i32 = 8;
/// Of the girder that shows under a tile's near edge.
pub const GIRDER_HEIGHT: i32 = 20;
/// How many facets a tile of ice has.
const FACETS: usize = 12;

/// The texels of a tile that is not glass: its frame, over its sign, over its pattern.
pub fn face(tile: Tile) -> impl Fn(i32, i32) -> i32 {
    let emblem = Emblem::of(tile);
    let mut random = Random::new(3);
    let facets = std::array::from_fn(|_| Vec2::new(random.share(), random.share()) * Fixed::int(TILE_SIDE));
    move |x, y| {
        let over_pattern = frame(tile, x, y).or_else(|| sign(&emblem, pixel_centre(x, y)));
        over_pattern.unwrap_or_else(|| pattern(tile, &facets, x, y))
    }
}

fn pattern(tile: Tile, facets: &[Vec2; FACETS], x: i32, y: i32) -> i32 {
    let point = pixel_centre(x, y);
    let offset = point - Vec2::int(TILE_SIDE / 2, TILE_SIDE / 2);
    match tile {
        Tile::Push(way) => conveyor(way, offset),
        Tile::Boost => glow((offset.x.abs() + offset.y.abs()) / 3),
        Tile::Ice => ice(facets, x, y),
        Tile::Beam => emitter(offset),
        Tile::Reverse => opposed_chevrons(offset),
        Tile::Info if y % 2 == 0 => glow(point.y / 8),
        Tile::Info => WELL,
        Tile::Checkpoint => dial(offset, fx!(23), WELL),
        Tile::Lap(1) if offset.length() > fx!(23) => chequer(x / 8, y / 8),
        Tile::Lap(_) if offset.length() < fx!(25) => dial(offset, fx!(19), WELL),
        Tile::Exit => portal(offset),
        _ => tread(offset, x, y),
    }
}

fn glow(phase: Fixed) -> i32 {
    GLOW + phase.floor().rem_euclid(PHASES)
}

/// A square of a chequered flag.
fn chequer(column: i32, row: i32) -> i32 {
    if (column + row) % 2 == 0 { OUTLINE } else { LIGHTEST }
}

/// Entry `index` of a pattern that repeats.
fn repeating(slots: &[i32], index: i32) -> i32 {
    slots[index.rem_euclid(slots.len() as i32) as usize]
}

/// How far a texel is from the nearest edge of the tile.
fn inset(x: i32, y: i32) -> i32 {
    x.min(y).min(TILE_SIDE - 1 - x.max(y))
}

/// Whether the edge that is nearest to a texel faces the light.
fn faces_light(x: i32, y: i32) -> bool {
    x + y < TILE_SIDE - 1
}

/// The bevelled frame. That of ice is only the outer bevel, and that of a beam has hazard stripes.
fn frame(tile: Tile, x: i32, y: i32) -> Option<i32> {
    let bevel = |lit: i32, shaded: i32| Some(if faces_light(x, y) { lit } else { shaded });
    match inset(x, y) {
        0 => bevel(DARKEST, OUTLINE),
        1 => bevel(LIGHTEST, DARKEST),
        2 => bevel(LIGHT, DARK),
        FRAME_WIDTH.. => None,
        _ if tile == Tile::Ice => None,
        7 => bevel(DARKEST, LIGHT),
        _ if tile == Tile::Beam => Some(repeating(&[OUTLINE, LIGHT], (x + y) / 5)),
        _ => Some(rivet(x, y).unwrap_or(MIDDLE)),
    }
}

/// Two texels by two in each corner of the frame.
fn rivet(x: i32, y: i32) -> Option<i32> {
    let from_rivet = |texel: i32| if texel < TILE_SIDE / 2 { texel - 4 } else { texel - (TILE_SIDE - 6) };
    match [x, y].map(from_rivet) {
        [0, 0] => Some(LIGHTEST),
        [0, 1] | [1, 0] => Some(DARK),
        [1, 1] => Some(OUTLINE),
        _ => None,
    }
}

/// An emblem in thick lines, with a shaded lower edge and an outline that drops as a shadow.
fn sign(emblem: &Emblem, point: Vec2) -> Option<i32> {
    const HALF_WIDTH: Fixed = fx!(3.2);
    const OUTLINE_HALF_WIDTH: Fixed = fx!(5.2);
    const DROP: Vec2 = Vec2::new(fx!(0.5), fx!(1));
    if emblem.covers(point, HALF_WIDTH) {
        let is_lower_edge = !emblem.covers(point + Vec2::int(1, 1), HALF_WIDTH);
        return Some(if is_lower_edge { LIGHT } else { LIGHTEST });
    }
    emblem.covers(point - DROP, OUTLINE_HALF_WIDTH).then_some(OUTLINE)
}

/// Steel plate with raised studs, round a polished diamond with a lamp.
fn tread(offset: Vec2, x: i32, y: i32) -> i32 {
    let diamond_radius = (offset.x.abs() + offset.y.abs()).floor();
    let is_upper = offset.y < Fixed::ZERO;
    match diamond_radius {
        ..4 => GLOW,
        4..6 => OUTLINE,
        6..17 => dither(fx!(4.7) - (offset.x + offset.y) / 24, x, y),
        17..19 if is_upper => LIGHTEST,
        17..19 => DARK,
        19..21 if is_upper => DARK,
        19..22 if !is_upper => DARKEST,
        _ => studded_plate(x, y),
    }
}

fn studded_plate(x: i32, y: i32) -> i32 {
    let is_shaded_by_frame = inset(x, y) < FRAME_WIDTH + 2 && faces_light(x, y);
    if is_shaded_by_frame {
        DARK
    } else if is_stud(x, y) {
        LIGHT
    } else if is_stud(x, y - 1) {
        DARK
    } else {
        MIDDLE
    }
}

/// Each square of 8 has a short diagonal, which slants against those of its neighbours.
fn is_stud(x: i32, y: i32) -> bool {
    let (across, down) = (x % 8 - 4, y % 8 - 4);
    let slant = if (x / 8 + y / 8) % 2 == 0 { 1 } else { -1 };
    across.abs() < 2 && down == slant * across
}

/// Chevrons between two rows of rollers.
fn conveyor(way: Way, offset: Vec2) -> i32 {
    let along = way.direction().dot(offset);
    let across = way.direction().cross(offset).abs();
    match across.floor() {
        ..24 => glow((along + across * fx!(0.75)) / 4),
        24..26 => OUTLINE,
        _ => repeating(&[OUTLINE, DARK, LIGHT, DARK], along.floor()),
    }
}

/// Chevrons that go one way in the upper half, and the other way in the lower.
fn opposed_chevrons(offset: Vec2) -> i32 {
    let along = offset.x * offset.y.signum();
    let from_tip = (offset.y.abs() - fx!(11)).abs();
    glow((along + from_tip) / 4)
}

/// The Voronoi cells of `facets`, with a glint that moves along the cracks between them.
fn ice(facets: &[Vec2; FACETS], x: i32, y: i32) -> i32 {
    let point = pixel_centre(x, y);
    let square_distance = |facet: usize| (facets[facet] - point).dot(facets[facet] - point);
    let mut by_distance: [usize; FACETS] = std::array::from_fn(|facet| facet);
    by_distance.sort_by_key(|&facet| square_distance(facet));
    let [nearest, second, ..] = by_distance;

    // The squares differ by the distance from the border, times twice the distance between the two facets.
    let apart = (facets[nearest] - facets[second]).length();
    if square_distance(second) - square_distance(nearest) < apart * fx!(1.3) {
        return glow((point.x + point.y) / 20);
    }
    let own_tone = fx!(3.7) + Fixed::int(nearest as i32 % 3) / 2;
    let slope = (facets[nearest] - point).dot(Vec2::int(1, 1)) / 44;
    dither(own_tone + slope, x, y).clamp(DARK, LIGHT)
}

/// A ring of eight lamps at `radius`, clockwise from the top, round a disc of `inside`, on a dark plate.
fn dial(offset: Vec2, radius: Fixed, inside: i32) -> i32 {
    let lamp = Angle::of(Vec2::new(-offset.y, offset.x)).turns() * PHASES;
    let is_between_lamps = !(fx!(0.06)..fx!(0.94)).contains(&lamp.fract());
    match (offset.length() - radius).floor() {
        ..-1 => inside,
        0..5 if !is_between_lamps => glow(lamp),
        -1..6 => OUTLINE,
        _ => DARKEST,
    }
}

/// A lens in a ring that shows the charge, on a grille.
fn emitter(offset: Vec2) -> i32 {
    let is_glint = (offset + Vec2::int(4, 4)).length() < fx!(2.2);
    match offset.length().floor() {
        ..11 if is_glint => LIGHTEST,
        ..11 => WELL,
        11..13 => DARK,
        13..23 => dial(offset, fx!(17), OUTLINE),
        _ => repeating(&[OUTLINE, DARKEST, DARKEST, DARKEST], offset.y.floor()),
    }
}

/// A whirlpool in a golden rim, on a chequered flag.
fn portal(offset: Vec2) -> i32 {
    let is_lit = offset.x + offset.y < Fixed::ZERO;
    match offset.length().floor() {
        ..4 => LIGHTEST,
        4..28 => GLOW + vortex_phase(offset),
        28 | 32 => OUTLINE,
        29..32 if is_lit => LIGHTEST,
        29..32 => LIGHT,
        _ => chequer((offset.x / 4).floor(), (offset.y / 4).floor()),
    }
}

/// The edge and the gleams of a pane, with cracks that reach `reach` texels from where they start. The rest is clear.
pub fn pane(reach: i32) -> impl Fn(i32, i32) -> i32 {
    let cracks = Emblem::cracks();
    move |x, y| {
        let from_impact = Vec2::int(x, y) - IMPACT;
        let is_within_reach = from_impact.dot(from_impact) < Fixed::int(reach * reach);
        let is_gleam = matches!(x + y, 30..36 | 40..42 | 124..127);
        match inset(x, y) {
            0 => DARK,
            1 if faces_light(x, y) => LIGHTEST,
            1..3 => LIGHT,
            _ if is_within_reach && cracks.covers(Vec2::int(x, y), fx!(0.6)) => LIGHTEST,
            7.. if is_gleam => glow(Fixed::int(x - y) / 12),
            _ => CLEAR,
        }
    }
}

/// The side of a tile: a plate with lamps, over a truss that the stars show through.
pub fn girder(x: i32, y: i32) -> i32 {
    const PLATE_HEIGHT: i32 = 8;
    /// From one lamp, or one pair of struts, to the next.
    const PITCH: i32 = 20;
    let is_plate_end = x == 0 || x == TILE_SIDE - 1;
    let is_past_rail = !(9..TILE_SIDE - 9).contains(&x);
    let from_lamp = (x % PITCH - PITCH / 2).abs();
    let is_strut = (from_lamp - (y - PLATE_HEIGHT)).abs() < 2;
    match y {
        ..PLATE_HEIGHT if is_plate_end => OUTLINE,
        3..5 if (8..12).contains(&(x % PITCH)) => GLOW + x / PITCH * 2,
        0 | 6 => DARKEST,
        1..6 => DARK,
        7 => OUTLINE,
        17.. if is_past_rail => CLEAR,
        17 => MIDDLE,
        18 => DARKEST,
        19 => OUTLINE,
        _ if is_strut => DARK,
        _ => CLEAR,
    }
}
