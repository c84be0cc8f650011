//! One leg of a word's trip: a wide, fast road of corners and straights, with a set piece halfway along.

use std::ops::RangeInclusive;

use super::corners::Corner::{self, DoubleApex, Elbow, Esses, Kink, Spiral, Sweeper};
use super::corners::{Piece, sum};
use super::hills::Hills;
use super::layout::{Layout, Waypoint};
use super::{chance, pick};
use crate::math::{Fixed, Random, fx};
use crate::world::track::{Draft, Point, Rough, Weather, rounded};

/// A built-in theme, with what suits it.
#[derive(Clone, Copy)]
pub struct World {
    pub theme: &'static str,
    /// A leg's name starts with one of them.
    pub names: [&'static str; 3],
    /// The steepest that its hills may be, in percent.
    pub slope: i32,
    pub bad_weather: Option<Weather>,
}

const NAME_ENDINGS: [&str; 6] = ["Run", "Road", "Way", "Drive", "Trail", "Ridge"];

/// One that is listed twice is twice as likely.
const EASY_CORNERS: [Corner; 5] = [Kink, Sweeper, Sweeper, Esses, Esses];
const HARD_CORNERS: [Corner; 4] = [Esses, Spiral, Elbow, DoubleApex];
/// These pairs are of the easiest leg and of the hardest. Its corners are this many times as large as a circuit's.
const CORNER_SCALE: [Fixed; 2] = [fx!(1.4), fx!(1.15)];
const HARD_CORNER_PERCENT: [Fixed; 2] = [fx!(20), fx!(75)];
const BAD_WEATHER_PERCENT: [Fixed; 2] = [fx!(0), fx!(70)];
const ONCOMING_PERCENT: [Fixed; 2] = [fx!(0), fx!(60)];
/// In metres.
const WIDTH: [Fixed; 2] = [fx!(21), fx!(18)];
/// Vehicles a kilometre.
const TRAFFIC: [Fixed; 2] = [fx!(6), fx!(9)];

/// In metres: the straights at the two ends, between corners, and for the set piece.
const END_STRAIGHT: Fixed = fx!(160);
const LINK: RangeInclusive<Fixed> = fx!(40)..=fx!(150);
const SET_PIECE_STRAIGHT: Fixed = fx!(420);
/// Corners are added until the road is this many metres long: before the set piece, and in all.
const FIRST_PART: Fixed = fx!(850);
const WHOLE: Fixed = fx!(2200);
/// A corner turns back if it would leave the road more than this many radians from the way that it set off.
const FURTHEST_TURN: Fixed = fx!(1.6);
/// Points are at most this many metres apart, and on an arc this many radians.
const LONGEST_SPACING: Fixed = fx!(70);
const WIDEST_TURN: Fixed = fx!(0.35);
const ROUGH_PERCENT: usize = 60;

#[derive(Clone, Copy)]
enum SetPiece {
    Tunnel,
    Leaps,
    BoostPads,
}

/// In metres. The second leap is the higher, and lands with room to brake.
const LEAPS: [Fixed; 2] = [fx!(1), fx!(1.6)];
/// The middles of three lanes in a row, in metres right of the centre.
const PADS: [Fixed; 3] = [fx!(7), fx!(2.4), fx!(-2.4)];

/// `hardness` is from 0 to 1.
pub fn draft(world: World, hardness: Fixed, random: &mut Random) -> Draft {
    let layout = Layout::of_open_road(pieces(hardness, random));
    let hills = Hills::new(&layout, world.slope, random);
    let mut waypoints = layout.waypoints(|piece| (piece.radius() * WIDEST_TURN).min(LONGEST_SPACING));
    waypoints.push(layout.end());
    let point_at = |waypoint: &Waypoint| Point {
        height: rounded(hills.height(waypoint.along), 10),
        ..Point::at(waypoint.position)
    };
    let mut points: Vec<Point> = waypoints.iter().map(point_at).collect();

    let first = waypoints.iter().position(|waypoint| is_set_piece(waypoint.piece)).expect("every leg has one");
    let count = waypoints.iter().filter(|waypoint| is_set_piece(waypoint.piece)).count();
    build(pick(random, &[SetPiece::Tunnel, SetPiece::Leaps, SetPiece::BoostPads]), &mut points[first..first + count]);
    open_the_country(&mut points, &waypoints, random);

    let has_bad_weather = chance(random, graded(BAD_WEATHER_PERCENT, hardness));
    Draft {
        name: Some(format!("{} {}", pick(random, &world.names), pick(random, &NAME_ENDINGS))),
        theme: Some(world.theme.to_owned()),
        weather: world.bad_weather.filter(|_| has_bad_weather).unwrap_or_default(),
        width: Fixed::int(graded(WIDTH, hardness) as i32),
        verge: fx!(2.5),
        scenery: random.below(1_000_000) as u32,
        lanes: Some(4),
        oncoming: chance(random, graded(ONCOMING_PERCENT, hardness)).into(),
        traffic: graded(TRAFFIC, hardness) as u32,
        points,
        is_open: true,
        ..Draft::default()
    }
}

/// The nearest whole number to what lies between that of the easiest leg and that of the hardest.
fn graded([easiest, hardest]: [Fixed; 2], hardness: Fixed) -> usize {
    easiest.lerp(hardest, hardness).round() as usize
}

fn pieces(hardness: Fixed, random: &mut Random) -> Vec<Piece> {
    let mut pieces = vec![Piece::straight(END_STRAIGHT)];
    wind_on(&mut pieces, FIRST_PART, hardness, random);
    pieces.push(Piece::straight(SET_PIECE_STRAIGHT));
    wind_on(&mut pieces, WHOLE, hardness, random);
    pieces.push(Piece::straight(END_STRAIGHT));
    pieces
}

fn is_set_piece(piece: Piece) -> bool {
    piece.is_straight() && piece.length == SET_PIECE_STRAIGHT
}

/// Adds corners, with straights between them, until the road is at least `length` long.
fn wind_on(pieces: &mut Vec<Piece>, length: Fixed, hardness: Fixed, random: &mut Random) {
    loop {
        let corner = corner(hardness, random);
        let turned = sum(pieces, |piece| piece.turn);
        let turn = sum(&corner, |piece| piece.turn);
        let can_go_either_way = turned.abs() + turn.abs() < FURTHEST_TURN;
        let is_mirrored = if can_go_either_way { chance(random, 50) } else { turned * turn > Fixed::ZERO };
        pieces.extend(corner.into_iter().map(|piece| if is_mirrored { piece.mirrored() } else { piece }));
        if sum(pieces, |piece| piece.length) >= length {
            return;
        }
        pieces.push(Piece::straight(random.between(*LINK.start(), *LINK.end())));
    }
}

fn corner(hardness: Fixed, random: &mut Random) -> Vec<Piece> {
    let is_hard = chance(random, graded(HARD_CORNER_PERCENT, hardness));
    let corner = pick(random, if is_hard { &HARD_CORNERS[..] } else { &EASY_CORNERS });
    let scale = CORNER_SCALE[0].lerp(CORNER_SCALE[1], hardness);
    corner.pieces(random).into_iter().map(|piece| Piece { length: piece.length * scale, ..piece }).collect()
}

/// On the six points of its straight.
fn build(set_piece: SetPiece, points: &mut [Point]) {
    match set_piece {
        SetPiece::Tunnel => points.iter_mut().for_each(|point| point.tunnel = true),
        SetPiece::Leaps => {
            points[1].jump = Some(LEAPS[0]);
            points[3].jump = Some(LEAPS[1]);
        }
        SetPiece::BoostPads => {
            for (point, across) in points[1..].iter_mut().zip(PADS) {
                point.boost = Some(across);
            }
        }
    }
}

/// Where each straight starts, the walls give way to rough or come back. A tunnel and the two ends have walls.
fn open_the_country(points: &mut [Point], waypoints: &[Waypoint], random: &mut Random) {
    let length = waypoints[waypoints.len() - 1].along;
    let mut rough = Rough::None;
    for (point, Waypoint { piece, remaining, along, .. }) in points.iter_mut().zip(waypoints) {
        if !piece.is_straight() || *remaining != piece.length {
            continue;
        }
        let needs_walls = point.tunnel || *along == Fixed::ZERO || *along + piece.length >= length;
        let wanted = if !needs_walls && chance(random, ROUGH_PERCENT) { Rough::Both } else { Rough::None };
        point.rough = (wanted != rough).then_some(wanted);
        rough = wanted;
    }
}
