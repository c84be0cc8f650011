//! What spans the road: the start gantry, the checkpoints and a theme's arches.
//!
//! The isometric view stands the picture across the road, in upright strips that step from one foot to the other.
//! Seen from straight above, or edge on, a picture has no face, so there it is a beam on two posts.

use super::brush::Brush;
use super::planting::spans_the_road;
use super::tarmac::{INK, Run};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Paint, Placement, Rect, first_pixel_from};
use crate::scene::race::scenery::Item;
use crate::scene::race::{Moment, World};

/// A picture is shown at most this many metres tall.
const TALLEST: Fixed = fx!(6.5);
/// A picture that falls more than this many pixels for each one across is too nearly edge on to be made out.
const STEEPEST: Fixed = fx!(1.3);
/// Metres along the road that a beam takes, and across one of its blocks.
const BEAM: [Fixed; 2] = [fx!(0.9), fx!(1.5)];
/// Metres that a beam is up, in the isometric view.
const BEAM_HEIGHT: Fixed = fx!(4.5);

/// The items that span a run.
pub fn over<'a>(run: &Run, world: &'a World) -> impl Iterator<Item = &'a Item> {
    world
        .scenery
        .ahead(run.along[0], run.along[1] - run.along[0])
        .map(|(_, item)| item)
        .filter(|item| spans_the_road(item))
}

/// Where its two feet stand on the sheet, the left of the picture first.
fn feet(brush: &Brush<'_>, item: &Item) -> [Vec2; 2] {
    let [left, right] = brush.track.at(brush.track.place(item.along, Fixed::ZERO)).wall;
    let mut feet =
        [-left - Fixed::ONE, right + Fixed::ONE].map(|across| brush.sheet.point(brush.track.place(item.along, across)));
    feet.sort_unstable_by_key(|foot| foot.x);
    feet
}

pub fn shadow(brush: &mut Brush<'_>, item: &Item, world: &World) {
    let [from, to] = feet(brush, item);
    let cast = Vec2::new(world.art.theme.shadow.0.0, -world.art.theme.shadow.1.0) * fx!(2.5);
    let depth = (to - from).unit().right() * BEAM[0];
    brush.polygon([from + cast, to + cast, to + cast + depth, from + cast + depth], Paint::glass(INK, fx!(0.3)));
}

pub fn draw(brush: &mut Brush<'_>, item: &Item, world: &World, moment: Moment<'_>) {
    let ([from, to], window) = (feet(brush, item), brush.window);
    let [left, right] = [from, to].map(|foot| window.pixel(foot));
    let (width, fall) = (right.x - left.x, right.y - left.y);
    if brush.sheet.slant.is_overhead() || fall.abs() > width * STEEPEST {
        return beam(brush, [from, to], world);
    }
    let gantry = &world.scenery.gantry;
    let prop = world
        .art
        .frame(if item.prop == gantry[0] { gantry[moment.race.signal() as usize] } else { item.prop }, moment.time());
    let height = (prop.size().y * item.stretch.y).min(TALLEST) * window.scale.x;
    let scale = Vec2::new(width / prop.sprite.width(), height / prop.sprite.height());
    let strips = (fall.abs() / window.dot).ceil().max(1);
    for strip in 0..strips {
        let edge = |strip: i32| first_pixel_from(left.x + width * strip / strips);
        let corner = Vec2::new(left.x, left.y + fall * (2 * strip + 1) / (2 * strips) - height);
        let clip = Rect { left: edge(strip), right: edge(strip + 1), ..Rect::EVERYTHING };
        brush.list.sprite(&prop.sprite, &prop.palette, &Placement { corner, scale, clip });
    }
}

fn beam(brush: &mut Brush<'_>, [from, to]: [Vec2; 2], world: &World) {
    let height = if brush.sheet.slant.is_overhead() { Fixed::ZERO } else { BEAM_HEIGHT / brush.sheet.squash };
    let (up, across) = (Vec2::new(Fixed::ZERO, -height), (to - from).unit());
    let mut bar = |from: Vec2, to: Vec2, half: Vec2, colour| {
        brush.polygon([from - half, to - half, to + half, from + half], Paint::Solid(colour));
    };
    let (half, rim) = (across.right() * (BEAM[0] / 2), across * fx!(0.25));
    for foot in [from, to] {
        bar(foot, foot + up, Vec2::new(fx!(0.3), Fixed::ZERO), INK);
        bar(foot + up - rim * fx!(3), foot + up + rim * fx!(3), half * fx!(2.2), INK);
    }
    bar(from + up, to + up, half * fx!(1.5), INK);
    let blocks = ((to - from).length() / BEAM[1]).round().max(1);
    for block in 0..blocks {
        let [start, end] = [block, block + 1].map(|block| from.lerp(to, Fixed::ONE * block / blocks) + up);
        bar(start, end, half, world.art.look.kerb[block as usize % 2]);
    }
}
