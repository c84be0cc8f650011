//! The picture on each tile, as a palette slot for each texel.
//!
//! Every tile uses the slots alike: an outline, five tones of its frame, the colour of its well, and eight that glow.

use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::scene::bonus::{dither, vortex_phase};
use crate::world::line_ball::Segment;
use crate::world::roll::{TILE_SIDE, Tile, Way};

const OUTLINE: i32 = 1;
const DARKEST: i32 = 2;
const DARK: i32 = 3;
const MIDDLE: i32 = 4;
const LIGHT: i32 = 5;
const LIGHTEST: i32 = 6;
const WELL: i32 = 7;
const GLOW: i32 = 8;
/// The width of a tile's frame, in texels.
const FRAME: i32 = 8;
/// The height of the girder that shows under a tile's near edge.
pub const GIRDER: i32 = 20;

type Lines = &'static [&'static [(i32, i32)]];

const BOLT: Lines = &[&[(48, 20), (31, 42), (49, 38), (32, 60)]];
const BOTH_WAYS: Lines =
    &[&[(22, 29), (57, 29)], &[(30, 21), (22, 29), (30, 37)], &[(23, 51), (58, 51)], &[(50, 43), (58, 51), (50, 59)]];
const QUESTION: Lines =
    &[&[(30, 30), (33, 24), (40, 22), (47, 24), (50, 30), (47, 36), (40, 41), (40, 45)], &[(40, 57), (40, 57)]];
const FLAG: Lines = &[&[(32, 55), (32, 25), (52, 33), (32, 41)], &[(36, 30), (46, 33), (36, 36)]];
const DIGITS: [Lines; 3] = [
    &[&[(35, 33), (41, 28), (41, 52)]],
    &[&[(32, 32), (36, 28), (44, 28), (48, 32), (47, 38), (32, 52), (48, 52)]],
    &[&[(32, 28), (48, 28), (39, 38), (45, 39), (48, 43), (48, 48), (44, 52), (36, 52), (32, 49)]],
];

/// A sign in thick lines.
struct Emblem(Vec<Segment>);

impl Emblem {
    fn new(lines: Lines) -> Self {
        let pairs = lines.iter().flat_map(|line| line.windows(2));
        Self(pairs.map(|ends| Segment::new(Vec2::int(ends[0].0, ends[0].1), Vec2::int(ends[1].0, ends[1].1))).collect())
    }

    fn covers(&self, point: Vec2, radius: Fixed) -> bool {
        self.0.iter().any(|segment| segment.distance_squared(point) <= radius * radius)
    }

    /// The sign's own texel, its outline's or its shadow's, if `point` has one.
    fn texel(&self, point: Vec2) -> Option<i32> {
        match self.covers(point, fx!(3.2)) {
            true if self.covers(point + Vec2::int(1, 1), fx!(3.2)) => Some(LIGHTEST),
            true => Some(LIGHT),
            false => self.covers(point - Vec2::new(Fixed::HALF, Fixed::ONE), fx!(5.2)).then_some(OUTLINE),
        }
    }
}

/// The texels of a tile that is not glass.
pub fn face(tile: Tile) -> impl Fn(i32, i32) -> i32 {
    let emblem = Emblem::new(match tile {
        Tile::Boost => BOLT,
        Tile::Reverse => BOTH_WAYS,
        Tile::Info => QUESTION,
        Tile::Checkpoint => FLAG,
        Tile::Lap(number) => DIGITS[usize::from(number) - 1],
        _ => &[],
    });
    let mut random = Random::new(3);
    let facets: [Vec2; 12] = std::array::from_fn(|_| Vec2::new(random.share(), random.share()) * Fixed::int(TILE_SIDE));
    move |x, y| {
        let point = Vec2::int(x, y) + Vec2::new(Fixed::HALF, Fixed::HALF);
        let offset = point - Vec2::int(TILE_SIDE / 2, TILE_SIDE / 2);
        frame(tile, x, y).or_else(|| emblem.texel(point)).unwrap_or_else(|| match tile {
            Tile::Push(way) => belt(way, offset),
            Tile::Boost => glow((offset.x.abs() + offset.y.abs()) / 3),
            Tile::Ice => ice(&facets, point, x, y),
            Tile::Beam => emitter(offset),
            Tile::Reverse => glow((offset.x * offset.y.signum() + (offset.y.abs() - fx!(11)).abs()) / 4),
            Tile::Info if y % 2 == 0 => glow(point.y / 8),
            Tile::Info => WELL,
            Tile::Checkpoint => dial(offset, fx!(23), WELL),
            Tile::Lap(1) if offset.length() > fx!(23) => [OUTLINE, LIGHTEST][((x / 8 + y / 8) % 2) as usize],
            Tile::Lap(_) if offset.length() < fx!(25) => dial(offset, fx!(19), WELL),
            Tile::Exit => portal(offset),
            _ => tread(offset, x, y),
        })
    }
}

fn glow(phase: Fixed) -> i32 {
    GLOW + phase.floor().rem_euclid(8)
}

/// How far a texel is from the tile's edge, and whether that edge faces the light.
fn edge(x: i32, y: i32) -> (i32, bool) {
    (x.min(y).min(TILE_SIDE - 1 - x.max(y)), x + y < TILE_SIDE - 1)
}

/// The bevelled frame, with a rivet in each corner.
fn frame(tile: Tile, x: i32, y: i32) -> Option<i32> {
    let (depth, lit) = edge(x, y);
    let [across, down] = [x, y].map(|part| if part < TILE_SIDE / 2 { part - 4 } else { part - (TILE_SIDE - 6) });
    Some(match (depth, lit) {
        (0, false) => OUTLINE,
        (0, true) | (1, false) => DARKEST,
        (1, true) => LIGHTEST,
        (2, true) => LIGHT,
        (2, false) => DARK,
        _ if depth >= FRAME || tile == Tile::Ice => return None,
        (7, true) => DARKEST,
        (7, false) => LIGHT,
        _ if tile == Tile::Beam => [OUTLINE, LIGHT][((x + y) / 5 % 2) as usize],
        _ if (0..2).contains(&across) && (0..2).contains(&down) => [LIGHTEST, DARK, OUTLINE][(across + down) as usize],
        _ => MIDDLE,
    })
}

/// Steel plate with raised studs that slant each way in turn, round a polished boss with a lamp.
fn tread(offset: Vec2, x: i32, y: i32) -> i32 {
    let is_stud = |x: i32, y: i32| {
        let (across, down) = (x % 8 - 4, y % 8 - 4);
        across.abs() < 2 && down == if (x / 8 + y / 8) % 2 == 0 { across } else { -across }
    };
    match ((offset.x.abs() + offset.y.abs()).floor(), offset.y < Fixed::ZERO) {
        (..4, _) => GLOW,
        (4..6, _) => OUTLINE,
        (6..17, _) => dither(fx!(4.7) - (offset.x + offset.y) / 24, x, y),
        (17..19, true) => LIGHTEST,
        (17..19, false) | (19..21, true) => DARK,
        (19..22, false) => DARKEST,
        _ if matches!(edge(x, y), (..10, true)) => DARK,
        _ if is_stud(x, y) => LIGHT,
        _ if is_stud(x, y - 1) => DARK,
        _ => MIDDLE,
    }
}

/// Chevrons between two rows of rollers.
fn belt(way: Way, offset: Vec2) -> i32 {
    let (along, across) = (way.direction().dot(offset), way.direction().cross(offset).abs());
    match across.floor() {
        ..24 => glow((along + across * fx!(0.75)) / 4),
        24..26 => OUTLINE,
        _ => [OUTLINE, DARK, LIGHT, DARK][along.floor().rem_euclid(4) as usize],
    }
}

/// Facets, with a glint that runs along the cracks between them.
fn ice(facets: &[Vec2; 12], point: Vec2, x: i32, y: i32) -> i32 {
    let mut distances: [(Fixed, usize); 12] =
        std::array::from_fn(|facet| ((facets[facet] - point).dot(facets[facet] - point), facet));
    distances.sort_unstable();
    let [(nearest, facet), (second, other), ..] = distances;
    if second - nearest < (facets[facet] - facets[other]).length() * fx!(1.3) {
        return glow((point.x + point.y) / 20);
    }
    let slope = (facets[facet] - point).dot(Vec2::int(1, 1)) / 44;
    dither(fx!(3.7) + Fixed::int(facet as i32 % 3) / 2 + slope, x, y).clamp(DARK, LIGHT)
}

/// A ring of eight lamps at `radius`, clockwise from the top, round a disc of `inside`, on a dark plate.
fn dial(offset: Vec2, radius: Fixed, inside: i32) -> i32 {
    let lamp = Angle::of(Vec2::new(-offset.y, offset.x)).turns() * 8;
    match (offset.length() - radius).floor() {
        ..-1 => inside,
        0..5 if (fx!(0.06)..fx!(0.94)).contains(&lamp.fract()) => glow(lamp),
        -1..6 => OUTLINE,
        _ => DARKEST,
    }
}

/// A lens in a ring that shows the charge, on a grille.
fn emitter(offset: Vec2) -> i32 {
    match offset.length().floor() {
        _ if (offset + Vec2::int(4, 4)).length() < fx!(2.2) => LIGHTEST,
        ..11 => WELL,
        11..13 => DARK,
        13..23 => dial(offset, fx!(17), OUTLINE),
        _ => [OUTLINE, DARKEST, DARKEST, DARKEST][offset.y.floor().rem_euclid(4) as usize],
    }
}

fn portal(offset: Vec2) -> i32 {
    let lit = offset.x + offset.y < Fixed::ZERO;
    match offset.length().floor() {
        ..4 => LIGHTEST,
        4..28 => GLOW + vortex_phase(offset),
        28 | 32 => OUTLINE,
        29..32 if lit => LIGHTEST,
        29..32 => LIGHT,
        _ => [OUTLINE, LIGHTEST][((offset.x / 4).floor() + (offset.y / 4).floor()).rem_euclid(2) as usize],
    }
}

/// The edge and the gleams of a pane, with cracks that reach `reach` texels from where they start. The rest is clear.
pub fn pane(reach: i32) -> impl Fn(i32, i32) -> i32 {
    const CRACKS: Lines = &[
        &[(4, 30), (22, 38), (37, 43), (52, 35), (60, 20), (75, 12)],
        &[(30, 3), (36, 18), (33, 29), (37, 43), (45, 56), (43, 66), (50, 77)],
        &[(8, 72), (24, 60), (27, 50), (37, 43), (56, 48), (66, 58), (77, 59)],
        &[(22, 38), (33, 29), (52, 35), (56, 48), (45, 56), (27, 50), (22, 38)],
        &[(10, 33), (17, 16), (36, 18), (60, 20), (70, 38), (66, 58), (43, 66), (24, 60), (10, 33)],
    ];
    let cracks = Emblem::new(CRACKS);
    move |x, y| match edge(x, y) {
        (0, _) => DARK,
        (1, true) => LIGHTEST,
        (1..3, _) => LIGHT,
        _ if (x - 37).pow(2) + (y - 43).pow(2) < reach * reach && cracks.covers(Vec2::int(x, y), fx!(0.6)) => LIGHTEST,
        (7.., _) if matches!(x + y, 30..36 | 40..42 | 124..127) => glow(Fixed::int(x - y) / 12),
        _ => 0,
    }
}

/// The side of a tile: a plate with lamps, over a truss that the stars show through.
pub fn girder(x: i32, y: i32) -> i32 {
    let strut = ((x % 20 - 10).abs() - (y - 8)).abs() < 2;
    match y {
        ..8 if x == 0 || x == TILE_SIDE - 1 => OUTLINE,
        3..5 if (8..12).contains(&(x % 20)) => GLOW + x / 20 * 2,
        0 => DARKEST,
        1..6 => DARK,
        6 => DARKEST,
        7 => OUTLINE,
        _ if !(9..TILE_SIDE - 9).contains(&x) && y > 16 => 0,
        17 => MIDDLE,
        18 => DARKEST,
        19 => OUTLINE,
        _ if strut => DARK,
        _ => 0,
    }
}
