//! The garage's back wall: bays, each a roller door beside a neon tube, and the joints of the floor before them.

use super::hall::{DARK, Hall, WALL_DISTANCE};
use crate::math::{Fixed, Vec3, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb, first_pixel_from};

/// In metres.
const BAY_WIDTH: Fixed = fx!(3.6);
const DOOR_HEIGHT: Fixed = fx!(2.3);
const DOOR_INSET: Fixed = fx!(0.55);
const CROSS_JOINT_SPACING: usize = 3;
/// A door's slat is this many lines high, of which one is its groove.
const SLAT_LINES: i32 = 5;
const PINK_NEON: Rgb = Rgb::new(0xFF_3878);
const BLUE_NEON: Rgb = Rgb::new(0x38_C8FF);

/// Records the wall when so many bays have `passed` to the left.
pub fn draw(list: &mut DrawList, hall: &Hall, passed: Fixed) {
    let scale = hall.on_floor(Fixed::ZERO, WALL_DISTANCE).scale;
    let wall = Wall {
        hall,
        lintel: first_pixel_from(hall.project(Vec3::new(Fixed::ZERO, DOOR_HEIGHT, WALL_DISTANCE)).pixel.y),
        skirting: hall.skirting(),
        line: (scale / 20).round().max(1),
    };
    let bays_each_side = (Fixed::int(hall.width) / (scale * BAY_WIDTH * 2)).ceil() + 1;
    for bay in passed.floor() - bays_each_side..=passed.floor() + bays_each_side {
        let bay_x = (Fixed::int(bay) - passed + Fixed::HALF) * BAY_WIDTH;
        wall.draw_door(list, bay_x);
        wall.draw_tube(list, bay_x, if bay % 2 == 0 { PINK_NEON } else { BLUE_NEON });
        wall.draw_joint(list, bay_x + BAY_WIDTH / 2);
    }
    wall.draw_cross_joints(list);
}

/// The wall's rows. Its methods take an `x` in metres from the middle of the picture.
struct Wall<'a> {
    hall: &'a Hall,
    lintel: i32,
    skirting: i32,
    /// The thickness of a thin line, in pixels.
    line: i32,
}

impl Wall<'_> {
    fn column_at(&self, x: Fixed) -> i32 {
        first_pixel_from(self.hall.on_floor(x, WALL_DISTANCE).pixel.x)
    }

    fn draw_door(&self, list: &mut DrawList, bay_x: Fixed) {
        let left = self.column_at(bay_x + DOOR_INSET);
        let right = self.column_at(bay_x + BAY_WIDTH - DOOR_INSET);
        for y in self.lintel..self.skirting {
            let is_groove = (self.skirting - y) / self.line % SLAT_LINES == 0;
            list.span(y, left, right, Paint::glass(DARK, if is_groove { fx!(0.6) } else { fx!(0.3) }));
        }
    }

    /// The tube in its halo, and their image in the polished floor.
    fn draw_tube(&self, list: &mut DrawList, x: Fixed, colour: Rgb) {
        let middle = self.column_at(x);
        let image_end = 2 * self.skirting - self.lintel;
        for y in self.lintel..image_end {
            let strength = if y < self.skirting {
                Fixed::ONE
            } else {
                Fixed::int(y).progress(Fixed::int(image_end), Fixed::int(self.skirting)) / 4
            };
            for (lines, opacity) in [(7, fx!(0.07)), (3, fx!(0.16)), (1, fx!(0.85))] {
                let reach = lines * self.line;
                list.span(y, middle - reach, middle + reach, Paint::glass(colour, strength * opacity));
            }
        }
    }

    /// A joint of the floor that comes from the wall toward the eye.
    fn draw_joint(&self, list: &mut DrawList, x: Fixed) {
        let far = self.hall.on_floor(x, WALL_DISTANCE).pixel;
        let near = self.hall.on_floor(x, -fx!(2)).pixel;
        let column = |y: i32| first_pixel_from(far.x + (near.x - far.x) * (Fixed::int(y) - far.y) / (near.y - far.y));
        for y in self.skirting..self.hall.bottom {
            let (from, to) = (column(y), column(y + 1));
            list.span(y, from.min(to), from.max(to) + self.line, Paint::glass(DARK, fx!(0.4)));
        }
    }

    /// The joints that go across the floor, and the skirting behind them.
    fn draw_cross_joints(&self, list: &mut DrawList) {
        let width = self.hall.width;
        for back in (0..WALL_DISTANCE.floor()).step_by(CROSS_JOINT_SPACING) {
            let y = first_pixel_from(self.hall.on_floor(Fixed::ZERO, Fixed::int(back)).pixel.y);
            list.rect(Rect::new(0, y, width, self.line), Paint::glass(DARK, fx!(0.35)));
        }
        list.rect(Rect::new(0, self.skirting - self.line, width, 2 * self.line), Paint::glass(DARK, fx!(0.7)));
    }
}
