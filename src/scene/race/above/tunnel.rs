//! A tunnel with its roof cut away, so that the car is never hidden: thick walls, gloom, ribs' shadows and lamps.

use super::brush::{Brush, stripes};
use super::tarmac::{INK, Run, beyond_wall};
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rgb};
use crate::scene::race::World;
use crate::scene::race::tunnels::Tunnels;
use crate::world::track::{Section, Side};

/// Metres of rock on each side.
pub const ROCK: Fixed = fx!(4);
/// Metres of that which are lining.
const LINING: Fixed = fx!(1.3);
/// Metres from one rib to the next, and along one.
const RIBS: [Fixed; 2] = [fx!(8), fx!(1.1)];
/// How much of the road's colour the gloom takes.
const GLOOM: Fixed = fx!(0.5);
/// Metres from a lamp to the edge of its light.
const LAMP_REACH: Fixed = fx!(3.6);

pub fn wall(brush: &mut Brush<'_>, run: &Run, side: Side, world: &World) {
    let (Tunnels { walls, roof, .. }, metre) = (&world.tunnels, brush.window.scale.y);
    brush.raised_ribbon(run.along, -metre, Paint::glass(INK, fx!(0.4)), beyond_wall(side, LINING, ROCK + Fixed::HALF));
    for (number, along) in stripes(run.along, RIBS[0] / 2) {
        let look = (number & 1) as usize;
        brush.ribbon(along, Paint::Solid(roof[look]), beyond_wall(side, LINING, ROCK));
        brush.ribbon(
            along,
            Paint::Solid(walls[look].mix(Rgb::WHITE, fx!(0.12))),
            beyond_wall(side, Fixed::ZERO, LINING),
        );
    }
    let rim = Paint::Solid(walls[0].mix(Rgb::WHITE, fx!(0.3)));
    brush.ribbon(run.along, rim, beyond_wall(side, LINING, LINING + brush.window.line(fx!(0.3))));
}

/// Darkens all that has been painted on the road of a covered run, and lights its lamps.
pub fn gloom(brush: &mut Brush<'_>, run: &Run, world: &World) {
    let Tunnels { walls, roof, lamps, .. } = world.tunnels;
    let inside = |road: &Section| [-road.wall[0], road.wall[1]];
    brush.ribbon(run.along, Paint::glass(roof[1].mix(Rgb::BLACK, Fixed::HALF), GLOOM), inside);
    for (number, along) in stripes(run.along, RIBS[0]).filter(|(number, along)| along[0] == RIBS[0] * *number) {
        let rib = [along[0], along[1].min(along[0] + RIBS[1])];
        brush.ribbon(rib, Paint::glass(Rgb::BLACK, fx!(0.22)), inside);
        for side in Side::BOTH {
            brush.ribbon(rib, Paint::Solid(walls[0].mix(Rgb::WHITE, fx!(0.2))), beyond_wall(side, -fx!(0.2), ROCK));
        }
        let (side, middle) = (Side::BOTH[(number & 1) as usize], along[0] + RIBS[0] / 2);
        if middle < along[1] {
            let wall = brush.track.at(brush.track.place(middle, Fixed::ZERO)).wall[side as usize];
            let pool = brush.sheet.point(brush.track.place(middle, (wall - LAMP_REACH * 2 / 3) * side.sign()));
            for reach in [LAMP_REACH, LAMP_REACH * 2 / 3] {
                brush.disc(pool, reach, Paint::glass(lamps, fx!(0.16)));
            }
            let lamp = [middle - fx!(0.8), middle + fx!(0.8)];
            brush.ribbon(lamp, Paint::Solid(lamps), beyond_wall(side, -fx!(0.1), Fixed::HALF));
        }
    }
}
