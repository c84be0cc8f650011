//! What spans the road: the start gantry, the checkpoints and a theme's arches.
//!
//! The isometric view stands the picture across the road, in upright slices that step from one foot to the other.
//! Seen from straight above, a picture has no face, so there it is a beam between two posts.

use std::array;

use super::painter::{INK, MapPainter};
use super::road_parts::RoadPart;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Paint, Palette, Placement, Rect, Rgb, first_pixel_from};
use crate::road::Prop;
use crate::scene::race::World;
use crate::scene::race::scenery::SceneryItem;

/// A picture is shown at most this many metres tall.
const TALLEST: Fixed = fx!(6.5);
/// A picture that falls more than this many pixels for each one across is too nearly edge on, and is turned.
const STEEPEST: Fixed = fx!(1.8);
/// Metres from a wall to a foot.
const SETBACK: Fixed = Fixed::ONE;
/// Metres along the road that a beam takes, and across the road that one of its blocks does.
const BEAM_DEPTH: Fixed = fx!(0.9);
const BLOCK_WIDTH: Fixed = fx!(1.5);
/// The shadow falls as that of something this many metres high, and takes this much of the road's colour.
const SHADOW_HEIGHT: Fixed = fx!(2.5);
const SHADOW_DARKNESS: Fixed = fx!(0.3);

/// The items that span a part of the road.
pub fn over<'a>(part: &RoadPart, world: &'a World) -> impl Iterator<Item = &'a SceneryItem> {
    let items = world.scenery.ahead(part.along.start, part.along.length());
    items.map(|(_, item)| item).filter(|item| item.spans_the_road())
}

/// Where its two feet stand on the map, the left of the picture first.
fn feet(painter: &MapPainter<'_>, item: &SceneryItem) -> [Vec2; 2] {
    let map = painter.map;
    let [left_wall, right_wall] = painter.track.road_at(item.along).wall;
    let mut feet = [map.point_at(item.along, -left_wall - SETBACK), map.point_at(item.along, right_wall + SETBACK)];
    feet.sort_unstable_by_key(|foot| foot.x);
    if map.angle.is_overhead() {
        return feet;
    }
    let [left, right] = feet;
    let apart = right - left;
    let least_width = apart.y.abs() * map.squash / STEEPEST;
    let spread = Vec2::new((least_width - apart.x).max(Fixed::ZERO) / 2, Fixed::ZERO);
    [left - spread, right + spread]
}

pub fn shadow(painter: &mut MapPainter<'_>, item: &SceneryItem) {
    let fall = painter.world.art.theme.shadow_fall();
    let cast = Vec2::new(fall.x, -fall.y) * SHADOW_HEIGHT;
    let [left, right] = feet(painter, item).map(|foot| foot + cast);
    let depth = (right - left).unit().right() * BEAM_DEPTH;
    painter.polygon([left, right, right + depth, left + depth], Paint::glass(INK, SHADOW_DARKNESS));
}

pub fn draw(painter: &mut MapPainter<'_>, item: &SceneryItem) {
    let MapPainter { world, moment, .. } = *painter;
    let signals = &world.scenery.gantry;
    let is_the_start = item.prop == signals[0];
    let shown = if is_the_start { signals[moment.race.signal() as usize] } else { item.prop };
    let prop = world.art.frame(shown, moment.time());

    let feet = feet(painter, item);
    if painter.map.angle.is_overhead() {
        beam(painter, feet, &prop.palette);
    } else {
        sliced_picture(painter, feet, prop, (prop.size().y * item.stretch.y).min(TALLEST));
    }
}

/// Each slice is the whole picture, a dot higher or lower than the last, clipped to its own columns.
fn sliced_picture(painter: &mut MapPainter<'_>, feet: [Vec2; 2], prop: &Prop, metres_tall: Fixed) {
    let camera = painter.camera;
    let [left, right] = feet.map(|foot| camera.pixel(foot));
    let width = right.x - left.x;
    let fall = right.y - left.y;
    let height = metres_tall * camera.scale.x;
    let scale = Vec2::new(width / prop.sprite.width(), height / prop.sprite.height());

    let slices = (fall.abs() / camera.dot).ceil().max(1);
    let left_of = |slice: i32| first_pixel_from(left.x + width * slice / slices);
    for slice in 0..slices {
        let ground = left.y + fall * (2 * slice + 1) / (2 * slices);
        let corner = Vec2::new(left.x, ground - height);
        let clip = Rect { left: left_of(slice), right: left_of(slice + 1), ..Rect::EVERYTHING };
        painter.list.sprite(&prop.sprite, &prop.palette, &Placement { corner, scale, clip });
    }
}

/// The colours of a beam, picked from the picture that it stands for.
struct BeamColours {
    darkest: Rgb,
    middling: Rgb,
    light: Rgb,
}

impl BeamColours {
    fn of(palette: &Palette) -> Self {
        let mut sorted: [Rgb; Palette::COLOURS] = array::from_fn(|texel| palette.colour(texel as u8 + 1));
        sorted.sort_unstable_by_key(|colour| (colour.channels().into_iter().max(), colour.packed()));
        // A palette is filled up with black.
        let padding = sorted.partition_point(|&colour| colour == Rgb::BLACK);
        let used = &sorted[padding.min(Palette::COLOURS - 1)..];
        Self { darkest: used[0], middling: used[used.len() / 2], light: used[used.len() * 4 / 5] }
    }
}

fn beam(painter: &mut MapPainter<'_>, [left, right]: [Vec2; 2], palette: &Palette) {
    let colours = BeamColours::of(palette);
    let direction = (right - left).unit();
    let mut bar = |from: Vec2, to: Vec2, depth: Fixed, colour: Rgb| {
        let half = direction.right() * (depth / 2);
        painter.polygon([from - half, to - half, to + half, from + half], Paint::Solid(colour));
    };

    let half_post = direction * BEAM_DEPTH;
    for foot in [left, right] {
        bar(foot - half_post, foot + half_post, BEAM_DEPTH * 2, colours.darkest);
    }
    bar(left, right, BEAM_DEPTH * 3 / 2, colours.darkest);

    let blocks = ((right - left).length() / BLOCK_WIDTH).round().max(1);
    let start_of = |block: i32| left.lerp(right, Fixed::int(block) / blocks);
    for block in 0..blocks {
        let colour = if block % 2 == 0 { colours.middling } else { colours.light };
        bar(start_of(block), start_of(block + 1), BEAM_DEPTH, colour);
    }
}
