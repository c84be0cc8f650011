//! A tunnel with its roof cut away, so that the car is never hidden: thick walls, gloom, ribs' shadows and lamps.

use super::painter::{INK, MapPainter, beyond_wall};
use super::road_parts::AlongRange;
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rgb};
use crate::world::track::{Section, Side};

/// Metres of rock on each side.
pub const ROCK: Fixed = fx!(4);
/// Metres of that which are lining.
const LINING: Fixed = fx!(1.3);
/// Metres across the bright line between the two.
const RIM: Fixed = fx!(0.3);

/// Metres from one rib to the next, along one, and that one stands out from the wall.
const RIB_SPACING: Fixed = fx!(8);
const RIB_LENGTH: Fixed = fx!(1.1);
const RIB_DEPTH: Fixed = fx!(0.2);
/// How much of the road's colour the gloom takes, and a rib's shadow.
const GLOOM: Fixed = fx!(0.5);
const RIB_SHADOW: Fixed = fx!(0.22);

/// Metres from the middle of a lamp to its ends, that it stands out from the wall, and to the edge of its light.
const LAMP_HALF_LENGTH: Fixed = fx!(0.8);
const LAMP_DEPTH: Fixed = fx!(0.1);
const LAMP_REACH: Fixed = fx!(3.6);
/// How much of the road's colour each of the two rings of its light replaces.
const LAMP_LIGHT: Fixed = fx!(0.16);

pub fn wall(painter: &mut MapPainter<'_>, along: AlongRange, side: Side) {
    let tunnels = &painter.world.tunnels;
    let metre = painter.camera.scale.y;
    let shadow = Paint::glass(INK, fx!(0.4));
    painter.raised_ribbon(along, -metre, shadow, beyond_wall(side, LINING, ROCK + Fixed::HALF));

    for block in along.stripes(RIB_SPACING / 2) {
        let rock = tunnels.roof[block.parity()];
        let lining = tunnels.walls[block.parity()].mix(Rgb::WHITE, fx!(0.12));
        painter.ribbon(block.along, Paint::Solid(rock), beyond_wall(side, LINING, ROCK));
        painter.ribbon(block.along, Paint::Solid(lining), beyond_wall(side, Fixed::ZERO, LINING));
    }

    let rim = tunnels.walls[0].mix(Rgb::WHITE, fx!(0.3));
    let rim_width = painter.camera.line_width(RIM);
    painter.ribbon(along, Paint::Solid(rim), beyond_wall(side, LINING, LINING + rim_width));
}

/// Darkens all that has been painted on the road in a tunnel, and lights its lamps.
pub fn gloom(painter: &mut MapPainter<'_>, along: AlongRange) {
    let dark = painter.world.tunnels.roof[1].mix(Rgb::BLACK, Fixed::HALF);
    painter.ribbon(along, Paint::glass(dark, GLOOM), wall_to_wall);

    // A bay starts with a rib, and has a lamp in its middle, on each side in turn.
    for bay in along.stripes(RIB_SPACING) {
        let AlongRange { start, end } = bay.along;
        let is_cut_short = start != RIB_SPACING * bay.number;
        if is_cut_short {
            continue;
        }
        rib(painter, AlongRange::new(start, end.min(start + RIB_LENGTH)));
        let middle = start + RIB_SPACING / 2;
        if middle < end {
            lamp(painter, middle, Side::BOTH[bay.parity()]);
        }
    }
}

fn wall_to_wall(road: &Section) -> [Fixed; 2] {
    let [left, right] = road.wall;
    [-left, right]
}

/// Its shadow on the road, and its two cut ends.
fn rib(painter: &mut MapPainter<'_>, along: AlongRange) {
    painter.ribbon(along, Paint::glass(Rgb::BLACK, RIB_SHADOW), wall_to_wall);
    let colour = painter.world.tunnels.walls[0].mix(Rgb::WHITE, fx!(0.2));
    for side in Side::BOTH {
        painter.ribbon(along, Paint::Solid(colour), beyond_wall(side, -RIB_DEPTH, ROCK));
    }
}

fn lamp(painter: &mut MapPainter<'_>, along: Fixed, side: Side) {
    let colour = painter.world.tunnels.lamps;
    let wall = painter.track.road_at(along).wall[side as usize];
    let inner_reach = LAMP_REACH * 2 / 3;
    let pool = painter.map.point_at(along, (wall - inner_reach) * side.sign());
    for reach in [LAMP_REACH, inner_reach] {
        painter.disc(pool, reach, Paint::glass(colour, LAMP_LIGHT));
    }
    let tube = AlongRange::new(along - LAMP_HALF_LENGTH, along + LAMP_HALF_LENGTH);
    painter.ribbon(tube, Paint::Solid(colour), beyond_wall(side, -LAMP_DEPTH, Fixed::HALF));
}
