//! The plan of a track, north up, with a dot for each car. The plan is drawn once, into a sprite.

use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Palette, Rgb, Sprite};
use crate::scene::ui::{NIGHT, Ui};
use crate::world::Track;

/// The room that the plan has, in points.
const WIDTH: i32 = 84;
pub const HEIGHT: i32 = 66;
const MARGIN: i32 = 5;
/// Points across a dot.
const SMALL_DOT: i32 = 6;
const LARGE_DOT: i32 = 9;

/// The texels, as [`palette`] colours them.
const OUTLINE: u8 = 1;
const FILL: u8 = 2;
const GOLD: u8 = 3;

fn palette(fill: Rgb) -> Palette {
    Palette::new([NIGHT, fill, Rgb::new(0xFF_C838)])
}

/// A disc of one texel. Its radius is in points.
#[derive(Clone, Copy)]
struct Stamp {
    radius: Fixed,
    texel: u8,
}

/// Each mark is its outline, and then its middle over that.
const ROAD: [Stamp; 2] = [Stamp { radius: fx!(2.9), texel: OUTLINE }, Stamp { radius: fx!(1.4), texel: FILL }];
const CHEQUERED_LINE: [Stamp; 2] =
    [Stamp { radius: fx!(3.6), texel: OUTLINE }, Stamp { radius: fx!(2.3), texel: GOLD }];

impl Stamp {
    /// Sets the texels round `centre`, in a picture of `width`.
    fn press(self, texels: &mut [u8], width: i32, centre: Vec2) {
        let Self { radius, texel } = self;
        for y in (centre.y - radius).floor()..(centre.y + radius).ceil() {
            for x in (centre.x - radius).floor()..(centre.x + radius).ceil() {
                let offset = Vec2::int(x, y) + Vec2::new(Fixed::HALF, Fixed::HALF) - centre;
                if offset.dot(offset) <= radius * radius {
                    texels[(y * width + x) as usize] = texel;
                }
            }
        }
    }
}

/// From metres in the plane to points on the plan.
#[derive(Clone, Copy)]
struct PlanScale {
    south_west: Vec2,
    points_per_metre: Fixed,
}

impl PlanScale {
    fn fitting(track: &Track) -> Self {
        let [south_west, north_east] = track.bounds();
        let size = north_east - south_west;
        // A straight road has no breadth.
        let fit = |points: i32, metres: Fixed| Fixed::int(points - 2 * MARGIN) / metres.max(Fixed::ONE);
        Self { south_west, points_per_metre: fit(WIDTH, size.x).min(fit(HEIGHT, size.y)) }
    }

    fn point(self, position: Vec2) -> Vec2 {
        let offset = (position - self.south_west) * self.points_per_metre;
        Vec2::new(Fixed::int(MARGIN) + offset.x, Fixed::int(HEIGHT - MARGIN) - offset.y)
    }
}

fn plan_sprite(track: &Track, scale: PlanScale) -> Sprite {
    let point_at = |along: Fixed| scale.point(track.position(track.place(along, Fixed::ZERO)));
    let extent = track.extent();
    let length = extent.end - extent.start;
    // Stamps half a point apart make a smooth line, however long or short the road.
    let stamps = (length * scale.points_per_metre * 2).ceil();
    let mut texels = vec![0; (WIDTH * HEIGHT) as usize];
    for stamp in ROAD {
        for count in 0..stamps {
            stamp.press(&mut texels, WIDTH, point_at(extent.start + length * count / stamps));
        }
    }
    for stamp in CHEQUERED_LINE {
        for along in track.chequered_lines() {
            stamp.press(&mut texels, WIDTH, point_at(along));
        }
    }
    Sprite::new(WIDTH as usize, &texels, &palette(Rgb::WHITE))
}

fn dot_sprite(side: i32) -> Sprite {
    let radius = Fixed::int(side) / 2;
    let centre = Vec2::new(radius, radius);
    let mut texels = vec![0; (side * side) as usize];
    Stamp { radius, texel: OUTLINE }.press(&mut texels, side, centre);
    Stamp { radius: radius - Fixed::ONE, texel: FILL }.press(&mut texels, side, centre);
    Sprite::new(side as usize, &texels, &palette(Rgb::WHITE))
}

/// Each of its methods is told the plan's top left `corner`, in points.
pub struct Minimap {
    scale: PlanScale,
    plan: Sprite,
    small_dot: Sprite,
    large_dot: Sprite,
}

impl Minimap {
    pub fn new(track: &Track) -> Self {
        let scale = PlanScale::fitting(track);
        Self {
            scale,
            plan: plan_sprite(track, scale),
            small_dot: dot_sprite(SMALL_DOT),
            large_dot: dot_sprite(LARGE_DOT),
        }
    }

    pub fn draw(&self, ui: &mut Ui<'_>, corner: [i32; 2]) {
        let [x, y] = corner;
        ui.sprite(x, y, &self.plan, &palette(Rgb::WHITE));
    }

    pub fn draw_small_dot(&self, ui: &mut Ui<'_>, corner: [i32; 2], position: Vec2, colour: Rgb) {
        draw_dot(ui, &self.small_dot, corner, self.scale.point(position), colour);
    }

    pub fn draw_large_dot(&self, ui: &mut Ui<'_>, corner: [i32; 2], position: Vec2, colour: Rgb) {
        draw_dot(ui, &self.large_dot, corner, self.scale.point(position), colour);
    }
}

fn draw_dot(ui: &mut Ui<'_>, dot: &Sprite, [x, y]: [i32; 2], middle: Vec2, colour: Rgb) {
    let offset = middle - Vec2::int(dot.width(), dot.height()) * Fixed::HALF;
    ui.sprite(x + offset.x.round(), y + offset.y.round(), dot, &palette(colour));
}
