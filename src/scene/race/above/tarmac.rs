//! The road from wall to wall, in layers: verge, kerb, lanes, lines, rubber, and the walls on either hand.

use super::brush::{Brush, stripes};
use super::sheet::Level;
use super::tunnel;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Paint, Rgb};
use crate::scene::race::cars::slope_at;
use crate::scene::race::{Moment, World};
use crate::world::track::{Section, Side};

/// The share of a stripe that a lane mark's dash takes.
const DASH: Fixed = fx!(0.8);
/// Metres from the edge of the tarmac to the middle of its edge line.
const EDGE_LINE: Fixed = fx!(0.45);
/// Metres across a wall and up it.
const WALL: [Fixed; 2] = [fx!(0.55), fx!(0.45)];
/// Metres across the parapet of a bridge, and from a bridge to its shadow on the sheet.
const BRIDGE: (Fixed, Fixed) = (fx!(1.3), fx!(3));
/// How much lighter or darker the road is for each metre that it climbs in one, toward the light or away.
const SLOPE_LIGHT: Fixed = fx!(1.1);
/// Rubber is laid from the first curvature, in 1/m, and is thickest from the second.
const RUBBER_BENDS: [Fixed; 2] = [Fixed::ratio(1, 400), Fixed::ratio(1, 90)];
/// Metres across the rubbered line.
const RUBBER_WIDTH: Fixed = fx!(2.4);
pub const INK: Rgb = Rgb::new(0x28_2438);

/// A part of the lap that is in the picture, all on one level and all in or out of a tunnel.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub along: [Fixed; 2],
    pub level: Level,
    pub covered: bool,
}

/// The two `across` of a band on one side, from metres out from the centre.
pub fn band(side: Side, out: [Fixed; 2]) -> [Fixed; 2] {
    out.map(|metres| metres * side.sign())
}

/// The two `across` of a band from `near` to `far` metres beyond a wall.
pub fn beyond_wall(side: Side, near: Fixed, far: Fixed) -> impl Fn(&Section) -> [Fixed; 2] + Copy {
    move |road| band(side, [near, far].map(|metres| road.wall[side as usize] + metres))
}

pub fn draw(brush: &mut Brush<'_>, run: &Run, world: &World, moment: Moment<'_>) {
    let (constants, look) = (moment.constants, &world.art.look);
    if run.level == Level::Bridge {
        bridge(brush, run, world);
    }
    for (number, along) in stripes(run.along, constants.stripe_length) {
        let middle = constants.stripe_length * number + constants.stripe_length / 2;
        let stripe = Fixed::HALF.lerp(Fixed::int(number & 1), constants.stripe_contrast);
        let index = brush.track.place(middle, Fixed::ZERO).index;
        let forward = brush.sheet.turn(brush.track.section(index).forward);
        let light = slope_at(brush.track, middle) * (forward.x - forward.y) * SLOPE_LIGHT * constants.hill_strength;
        let lit = |[first, second]: [Rgb; 2]| {
            first.mix(second, stripe).mix(look.line, light / 2).mix(INK, -light.limit(Fixed::HALF))
        };
        for side in Side::BOTH {
            let paved = run.level == Level::Bridge;
            let verge = if paved {
                look.tarmac.map(|tone| tone.mix(look.line, fx!(0.2)))
            } else {
                world.terrain.at(index)[side as usize].verge
            };
            // It starts under the kerb, so that no ground can show between the two.
            let sides = |road: &Section| {
                band(side, [road.edge[side as usize] - Fixed::HALF, road.wall[side as usize] + WALL[0] / 2])
            };
            brush.ribbon(along, Paint::Solid(lit(verge)), sides);
        }
        lanes(brush, along, lit(look.tarmac), moment);
        rubber(brush, along, middle, moment);
        if number & 1 == 0 {
            let start = constants.stripe_length * number;
            dashes(
                brush,
                [along[0], along[1].min(start + constants.stripe_length * DASH).max(along[0])],
                look.line,
                moment,
            );
        }
    }
    for side in Side::BOTH {
        edging(brush, run, side, world, moment);
    }
}

fn lanes(brush: &mut Brush<'_>, along: [Fixed; 2], tarmac: Rgb, moment: Moment<'_>) {
    let lanes = moment.constants.lanes.floor();
    for lane in 0..lanes {
        let from_middle = Fixed::int(2 * lane + 1 - lanes) / lanes * fx!(0.7);
        let colour = tarmac.mix(Rgb::BLACK, moment.constants.tarmac_gradient * from_middle * from_middle);
        brush.ribbon(along, Paint::Solid(colour), |road| {
            [lane, lane + 1].map(|border| lane_border(road, border, lanes))
        });
    }
}

fn lane_border(road: &Section, border: i32, lanes: i32) -> Fixed {
    (road.edge[0] + road.edge[1]) * border / lanes - road.edge[0]
}

fn dashes(brush: &mut Brush<'_>, along: [Fixed; 2], colour: Rgb, moment: Moment<'_>) {
    let (lanes, half) = (moment.constants.lanes.floor(), brush.window.line(moment.constants.line_width) / 2);
    for border in 1..lanes {
        brush.ribbon(along, Paint::Solid(colour), |road| {
            [-half, half].map(|out| lane_border(road, border, lanes) + out)
        });
    }
}

fn rubber(brush: &mut Brush<'_>, along: [Fixed; 2], middle: Fixed, moment: Moment<'_>) {
    let curvature = brush.track.section(brush.track.place(middle, Fixed::ZERO).index).curvature;
    let thickness = curvature.abs().progress(RUBBER_BENDS[0], RUBBER_BENDS[1]) * moment.constants.rubber / 2;
    if thickness > Fixed::ZERO {
        for (_, ends) in stripes(along, brush.track.step() * 2) {
            let [from, to] = ends.map(|metres| (metres, moment.race.line().at(metres).across));
            let aside = |(along, across): (Fixed, Fixed), sign: i32| (along, across + RUBBER_WIDTH * sign / 2);
            brush.on_road([aside(from, -1), aside(from, 1), aside(to, 1), aside(to, -1)], Paint::glass(INK, thickness));
        }
    }
}

/// The edge line, the kerb and the wall of one side.
fn edging(brush: &mut Brush<'_>, run: &Run, side: Side, world: &World, moment: Moment<'_>) {
    let (constants, look, at) = (moment.constants, &world.art.look, side as usize);
    let half = brush.window.line(constants.line_width) / 2;
    let line = look.line.mix(look.tarmac[0], fx!(0.25));
    brush.ribbon(run.along, Paint::Solid(line), |road| {
        band(side, [-half, half].map(|out| road.edge[at] - EDGE_LINE + out))
    });
    for (number, along) in stripes(run.along, constants.kerb_length) {
        let sides =
            |road: &Section| band(side, [road.edge[at], (road.edge[at] + constants.kerb_width).min(road.wall[at])]);
        brush.ribbon(along, Paint::Solid(look.kerb[(number & 1) as usize]), sides);
    }
    if run.covered {
        return tunnel::wall(brush, run, side, world);
    }
    // The barrier's pictures are too small from here to be sure of stopping the eye, so they stand on a low wall.
    let (sides, top) =
        (beyond_wall(side, Fixed::ZERO, brush.window.line(WALL[0])), look.line.mix(look.tarmac[0], fx!(0.45)));
    brush.raised_ribbon(
        run.along,
        -Fixed::int(brush.window.dot),
        Paint::Solid(look.tarmac[1].mix(INK, fx!(0.6))),
        sides,
    );
    brush.raised_ribbon(run.along, WALL[1] * brush.window.scale.x / 4, Paint::Solid(top), sides);
}

/// The shadow of a bridge, its flank and its parapets.
fn bridge(brush: &mut Brush<'_>, run: &Run, world: &World) {
    let look = &world.art.look;
    let deck = |road: &Section| [-road.wall[0] - BRIDGE.0, road.wall[1] + BRIDGE.0];
    let Vec2 { y: metre, .. } = brush.window.scale;
    brush.raised_ribbon(run.along, -BRIDGE.1 * metre, Paint::glass(INK, fx!(0.45)), deck);
    for side in Side::BOTH {
        let parapet = beyond_wall(side, Fixed::ZERO, BRIDGE.0);
        brush.raised_ribbon(run.along, -metre, Paint::Solid(look.tarmac[1].mix(INK, Fixed::HALF)), parapet);
        brush.ribbon(run.along, Paint::Solid(look.line.mix(look.tarmac[0], fx!(0.3))), parapet);
    }
}
