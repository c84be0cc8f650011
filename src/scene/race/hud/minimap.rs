//! The plan of a track, north up, with a dot for each car. The plan is drawn once, into a sprite.

use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Palette, Rect, Rgb, Sprite};
use crate::scene::ui::{NIGHT, Ui};
use crate::world::Track;

/// In points.
#[derive(Clone, Copy)]
pub struct MapSize {
    /// The room that the plan has, and how much of that stays free at each edge.
    width: i32,
    height: i32,
    margin: i32,
    /// Half the width of the road's line.
    road: Fixed,
    /// Across a dot.
    small_dot: i32,
    large_dot: i32,
}

impl MapSize {
    pub const LARGE: Self = Self { width: 160, height: 136, margin: 8, road: fx!(2), small_dot: 7, large_dot: 11 };
    pub const FULL: Self = Self { width: 84, height: 66, margin: 5, road: fx!(1.4), small_dot: 6, large_dot: 9 };
    pub const COMPACT: Self = Self { width: 40, height: 34, margin: 3, road: fx!(0.7), small_dot: 4, large_dot: 6 };
}

/// The outline of the road and the dot of a chequered line are so many points wider than the road, on each side.
const OUTLINE_WIDTH: Fixed = fx!(1.4);
const LINE_BULGE: Fixed = fx!(0.8);
/// The finish of an open road is a chequered flag, of this many squares each way.
const FLAG_SQUARES: i32 = 3;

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

impl Stamp {
    /// A mark is its outline, and then its middle over that.
    fn outlined(self) -> [Self; 2] {
        [Self { radius: self.radius + OUTLINE_WIDTH, texel: OUTLINE }, self]
    }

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
    size: MapSize,
    south_west: Vec2,
    points_per_metre: Fixed,
    middle: Vec2,
}

impl PlanScale {
    fn fitting(track: &Track, size: MapSize) -> Self {
        let [south_west, north_east] = track.bounds();
        let extent = north_east - south_west;
        // A straight road has no breadth.
        let fit = |points: i32, metres: Fixed| Fixed::int(points - 2 * size.margin) / metres.max(Fixed::ONE);
        let points_per_metre = fit(size.width, extent.x).min(fit(size.height, extent.y));
        Self { size, south_west, points_per_metre, middle: south_west + extent * Fixed::HALF }
    }

    /// A car on the grid or in the run-off of an open road may be off the plan, and is then held at its edge.
    fn point(self, position: Vec2) -> Vec2 {
        let offset = (position - self.south_west) * self.points_per_metre;
        let MapSize { width, height, margin, .. } = self.size;
        let held = |points: Fixed, room: i32| points.clamp(-Fixed::ONE, Fixed::int(room - 2 * margin + 1));
        Vec2::new(Fixed::int(margin) + held(offset.x, width), Fixed::int(height - margin) - held(offset.y, height))
    }
}

fn plan_sprite(track: &Track, scale: PlanScale) -> Sprite {
    let MapSize { width, height, road, .. } = scale.size;
    let point_at = |along: Fixed| scale.point(track.position(track.place(along, Fixed::ZERO)));
    let length = track.length();
    // Stamps half a point apart make a smooth line, however long or short the road.
    let stamps = (length * scale.points_per_metre * 2).ceil();
    let mut texels = vec![0; (width * height) as usize];
    for stamp in (Stamp { radius: road, texel: FILL }).outlined() {
        for count in 0..stamps {
            stamp.press(&mut texels, width, point_at(length * count / stamps));
        }
    }
    for stamp in (Stamp { radius: road + LINE_BULGE, texel: GOLD }).outlined() {
        stamp.press(&mut texels, width, point_at(Fixed::ZERO));
    }
    if track.is_open() {
        press_flag(&mut texels, width, point_at(length), road.ceil());
    }
    Sprite::new(width as usize, &texels, &palette(Rgb::WHITE))
}

/// Chequers that are `square` texels wide, in a dark frame, round `centre` in a picture of `width`.
fn press_flag(texels: &mut [u8], width: i32, centre: Vec2, square: i32) {
    let side = FLAG_SQUARES * square;
    let left = (centre.x - Fixed::int(side) / 2).round();
    let top = (centre.y - Fixed::int(side) / 2).round();
    for y in -1..=side {
        for x in -1..=side {
            let is_inside = (0..side).contains(&x) && (0..side).contains(&y);
            let is_light = is_inside && (x / square + y / square) % 2 == 0;
            texels[((top + y) * width + left + x) as usize] = if is_light { FILL } else { OUTLINE };
        }
    }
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
    pub fn new(track: &Track, size: MapSize) -> Self {
        let scale = PlanScale::fitting(track, size);
        Self {
            scale,
            plan: plan_sprite(track, scale),
            small_dot: dot_sprite(size.small_dot),
            large_dot: dot_sprite(size.large_dot),
        }
    }

    /// What it takes of the bottom left corner, if it ends at `bottom`.
    pub fn bounds_above(&self, bottom: i32) -> Rect {
        let MapSize { width, height, margin, .. } = self.scale.size;
        Rect::new(margin / 2, bottom - height, width, height)
    }

    pub fn fits_in(&self, area: Rect) -> bool {
        self.scale.size.width <= area.width() && self.scale.size.height <= area.height()
    }

    /// The corner that puts the middle of the road's bounds in the middle of `area`.
    pub fn corner_to_centre_in(&self, area: Rect) -> [i32; 2] {
        let middle = self.scale.point(self.scale.middle);
        [area.left.midpoint(area.right) - middle.x.round(), area.top.midpoint(area.bottom) - middle.y.round()]
    }

    /// Where a position in the plane is on the picture.
    pub fn point_of(&self, [x, y]: [i32; 2], position: Vec2) -> Vec2 {
        Vec2::int(x, y) + self.scale.point(position)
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
