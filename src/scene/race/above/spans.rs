//! What spans the road: the start gantry, the checkpoints and a theme's arches.
//!
//! The isometric view stands the picture across the road, in upright strips that step from one foot to the other.
//! Seen from straight above, a picture has no face, so there it is a beam between two posts.

use super::brush::Brush;
use super::planting::spans_the_road;
use super::tarmac::{INK, Run};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Paint, Palette, Placement, Rect, Rgb, first_pixel_from};
use crate::scene::race::scenery::Item;
use crate::scene::race::{Moment, World};

/// A picture is shown at most this many metres tall.
const TALLEST: Fixed = fx!(6.5);
/// A picture that falls more than this many pixels for each one across is too nearly edge on, and is turned.
const STEEPEST: Fixed = fx!(1.8);
/// Metres along the road that a beam takes, and across one of its blocks.
const BEAM: [Fixed; 2] = [fx!(0.9), fx!(1.5)];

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
    let apart = feet[1] - feet[0];
    let lacking = if brush.sheet.slant.is_overhead() {
        Fixed::ZERO
    } else {
        apart.y.abs() * brush.sheet.squash / STEEPEST - apart.x
    };
    let turn = Vec2::new(lacking.max(Fixed::ZERO) / 2, Fixed::ZERO);
    [feet[0] - turn, feet[1] + turn]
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

    let gantry = &world.scenery.gantry;
    let prop = world
        .art
        .frame(if item.prop == gantry[0] { gantry[moment.race.signal() as usize] } else { item.prop }, moment.time());
    if brush.sheet.slant.is_overhead() {
        return beam(brush, [from, to], &prop.palette);
    }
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

/// It is banded in a middling and a light colour of the picture that it stands for.
fn beam(brush: &mut Brush<'_>, [from, to]: [Vec2; 2], palette: &Palette) {
    let mut colours: [Rgb; Palette::COLOURS] = std::array::from_fn(|texel| palette.colour(texel as u8 + 1));
    colours.sort_unstable_by_key(|colour| (colour.channels().into_iter().max(), colour.packed()));
    // A palette is filled up with black.
    let colours = &colours[colours.partition_point(|&colour| colour == Rgb::BLACK).min(Palette::COLOURS - 1)..];
    let across = (to - from).unit();
    let mut bar = |[from, to]: [Vec2; 2], width: Fixed, colour: Rgb| {
        let half = across.right() * (width / 2);
        brush.polygon([from - half, to - half, to + half, from + half], Paint::Solid(colour));
    };
    for foot in [from, to] {
        bar([foot - across * BEAM[0], foot + across * BEAM[0]], BEAM[0] * 2, colours[0]);
    }
    bar([from, to], BEAM[0] * 3 / 2, colours[0]);
    let blocks = ((to - from).length() / BEAM[1]).round().max(1);
    for block in 0..blocks {
        let ends = [block, block + 1].map(|block| from.lerp(to, Fixed::int(block) / blocks));
        bar(ends, BEAM[0], colours[colours.len() * [5, 8][block as usize % 2] / 10]);
    }
}
