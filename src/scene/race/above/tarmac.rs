//! The road from wall to wall, coat upon coat: verge, lanes, rubber, lines, kerbs, and the walls on either hand.

use super::painter::{INK, MapPainter, RoadPoint, beyond_wall, on_side};
use super::road_parts::{AlongRange, RoadPart, StripePiece};
use super::track_map::RoadLayer;
use super::tunnel;
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rgb};
use crate::scene::race::cars::slope_at;
use crate::scene::race::markings::{lane_border, lanes_painted};
use crate::world::track::{Section, Side};

/// The share of a stripe that a lane mark's dash takes.
const DASH: Fixed = fx!(0.8);
/// Metres from the edge of the tarmac to the middle of its edge line.
const EDGE_LINE: Fixed = fx!(0.45);
/// How far toward the edge of the tarmac's gradient the outermost lanes are.
const LANE_GRADIENT: Fixed = fx!(0.7);
/// How much lighter or darker the road is for each metre that it climbs in one, toward the light or away.
const SLOPE_LIGHT: Fixed = fx!(1.1);

/// In metres.
const WALL_WIDTH: Fixed = fx!(0.55);
const WALL_HEIGHT: Fixed = fx!(0.45);
const PARAPET_WIDTH: Fixed = fx!(1.3);
/// Metres down the map from a bridge to its shadow.
const BRIDGE_SHADOW_DROP: Fixed = fx!(3);

/// The curvatures, in 1/m, from which rubber is laid, and from which it is thickest.
const RUBBER_STARTS: Fixed = Fixed::ratio(1, 400);
const RUBBER_THICKEST: Fixed = Fixed::ratio(1, 90);
/// Metres across the rubbered line.
const RUBBER_WIDTH: Fixed = fx!(2.4);

pub fn draw(painter: &mut MapPainter<'_>, part: &RoadPart) {
    if part.has_a_twin {
        painter.is_mirrored = true;
        draw_one_road(painter, part);
        painter.is_mirrored = false;
    }
    draw_one_road(painter, part);
}

fn draw_one_road(painter: &mut MapPainter<'_>, part: &RoadPart) {
    if part.layer == RoadLayer::Bridge {
        bridge(painter, part.along);
    }
    for stripe in part.along.stripes(painter.moment.constants.stripe_length) {
        surface(painter, &stripe, part.layer);
    }
    for side in Side::BOTH {
        edge_line(painter, part.along, side);
        kerb(painter, part.along, side);
        if part.covered {
            tunnel::wall(painter, part.along, side);
        } else if !part.rough.is_on(side) || painter.world.art.theme.country.thicket.is_none() {
            low_wall(painter, part.along, side);
        }
    }
}

/// One stripe of the verges and the tarmac. It is lit as its middle is, however little of it is in the picture.
fn surface(painter: &mut MapPainter<'_>, stripe: &StripePiece, layer: RoadLayer) {
    let MapPainter { map, track, world, moment, .. } = *painter;
    let constants = moment.constants;
    let look = &world.art.look;
    let start = constants.stripe_length * stripe.number;
    let middle = start + constants.stripe_length / 2;
    let section = track.place(middle, Fixed::ZERO).index;

    let forward = map.turn(track.section(section).forward);
    let light = slope_at(track, middle) * (forward.x - forward.y) * SLOPE_LIGHT * constants.hill_strength;
    let second_look = Fixed::HALF.lerp(Fixed::int(stripe.parity() as i32), constants.stripe_contrast);
    let lit = |[first, second]: [Rgb; 2]| {
        let colour = first.mix(second, second_look);
        // A share under 0 mixes nothing in, so only one of these acts.
        colour.mix(look.line, light / 2).mix(INK, -light.limit(Fixed::HALF))
    };

    for side in Side::BOTH {
        let looks = match layer {
            RoadLayer::Ground => world.terrain.at(section)[side as usize].verge,
            RoadLayer::Bridge => look.tarmac.map(|tone| tone.mix(look.line, fx!(0.2))),
        };
        verge(painter, stripe.along, side, lit(looks));
    }
    let road = track.section(section);
    let lane_count = lanes_painted(road, constants);
    lanes(painter, stripe.along, lane_count, lit(look.tarmac));
    rubber(painter, stripe.along, road.curvature);
    if road.lanes.oncoming > 0 {
        lane_line(painter, stripe.along, road.lanes.oncoming.into(), lane_count);
    }
    if stripe.parity() == 0 {
        let end = stripe.along.end.min(start + constants.stripe_length * DASH).max(stripe.along.start);
        for border in 1..lane_count {
            lane_line(painter, AlongRange::new(stripe.along.start, end), border, lane_count);
        }
    }
}

/// It starts under the tarmac and ends under the wall, so that no ground can show between them.
fn verge(painter: &mut MapPainter<'_>, along: AlongRange, side: Side, colour: Rgb) {
    painter.ribbon(along, Paint::Solid(colour), |road: &Section| {
        on_side(side, road.edge[side as usize] - Fixed::HALF, road.wall[side as usize] + WALL_WIDTH / 2)
    });
}

fn lanes(painter: &mut MapPainter<'_>, along: AlongRange, lanes: i32, tarmac: Rgb) {
    let constants = painter.moment.constants;
    for lane in 0..lanes {
        let from_middle = Fixed::int(2 * lane + 1 - lanes) / lanes * LANE_GRADIENT;
        let colour = tarmac.mix(Rgb::BLACK, constants.tarmac_gradient * from_middle * from_middle);
        painter.ribbon(along, Paint::Solid(colour), |road: &Section| {
            [lane_border(road, lane, lanes), lane_border(road, lane + 1, lanes)]
        });
    }
}

/// The line on one of the borders between so many lanes, which are counted from the left edge.
fn lane_line(painter: &mut MapPainter<'_>, along: AlongRange, border: i32, lanes: i32) {
    let half_width = painter.camera.line_width(painter.moment.constants.line_width) / 2;
    painter.ribbon(along, Paint::Solid(painter.world.art.look.line), |road: &Section| {
        let middle = lane_border(road, border, lanes);
        [middle - half_width, middle + half_width]
    });
}

/// Darkens the racing line through a bend.
fn rubber(painter: &mut MapPainter<'_>, along: AlongRange, curvature: Fixed) {
    let thickness = curvature.abs().progress(RUBBER_STARTS, RUBBER_THICKEST) * painter.moment.constants.rubber / 2;
    if thickness <= Fixed::ZERO {
        return;
    }
    let racing_line = painter.moment.race.line();
    let edges_at = |along: Fixed| {
        let middle = racing_line.at(along).across;
        [RoadPoint::new(along, middle - RUBBER_WIDTH / 2), RoadPoint::new(along, middle + RUBBER_WIDTH / 2)]
    };
    for piece in along.stripes(painter.track.step() * 2) {
        let [near_left, near_right] = edges_at(piece.along.start);
        let [far_left, far_right] = edges_at(piece.along.end);
        painter.on_road([near_left, near_right, far_right, far_left], Paint::glass(INK, thickness));
    }
}

fn edge_line(painter: &mut MapPainter<'_>, along: AlongRange, side: Side) {
    let look = &painter.world.art.look;
    let colour = look.line.mix(look.tarmac[0], fx!(0.25));
    let half_width = painter.camera.line_width(painter.moment.constants.line_width) / 2;
    painter.ribbon(along, Paint::Solid(colour), |road: &Section| {
        let middle = road.edge[side as usize] - EDGE_LINE;
        on_side(side, middle - half_width, middle + half_width)
    });
}

fn kerb(painter: &mut MapPainter<'_>, along: AlongRange, side: Side) {
    let constants = painter.moment.constants;
    let edges = |road: &Section| {
        let inner = road.edge[side as usize];
        let outer = (inner + constants.kerb_width).min(road.wall[side as usize]);
        on_side(side, inner, outer)
    };
    for stone in along.stripes(constants.kerb_length) {
        let colour = painter.world.art.look.kerb[stone.parity()];
        painter.ribbon(stone.along, Paint::Solid(colour), edges);
    }
}

/// The barrier's pictures are too small from here to be sure of stopping the eye, so they stand on a low wall.
fn low_wall(painter: &mut MapPainter<'_>, along: AlongRange, side: Side) {
    let camera = painter.camera;
    let look = &painter.world.art.look;
    let foot = look.tarmac[1].mix(INK, fx!(0.6));
    let top = look.line.mix(look.tarmac[0], fx!(0.45));
    let edges = beyond_wall(side, Fixed::ZERO, camera.line_width(WALL_WIDTH));
    painter.raised_ribbon(along, -Fixed::int(camera.dot), Paint::Solid(foot), edges);
    painter.raised_ribbon(along, WALL_HEIGHT * camera.scale.x / 4, Paint::Solid(top), edges);
}

/// The shadow of a bridge, its flanks and its parapets.
fn bridge(painter: &mut MapPainter<'_>, along: AlongRange) {
    let look = &painter.world.art.look;
    let shadow = Paint::glass(INK, fx!(0.45));
    let flank = Paint::Solid(look.tarmac[1].mix(INK, Fixed::HALF));
    let top = Paint::Solid(look.line.mix(look.tarmac[0], fx!(0.3)));
    let metre = painter.camera.scale.y;

    painter.raised_ribbon(along, -BRIDGE_SHADOW_DROP * metre, shadow, |road: &Section| {
        let [left, right] = road.wall;
        [-left - PARAPET_WIDTH, right + PARAPET_WIDTH]
    });
    for side in Side::BOTH {
        let parapet = beyond_wall(side, Fixed::ZERO, PARAPET_WIDTH);
        painter.raised_ribbon(along, -metre, flank, parapet);
        painter.ribbon(along, top, parapet);
    }
}
