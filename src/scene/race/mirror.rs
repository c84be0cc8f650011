//! The rear-view mirror: the chase view of a reflected world, in a frame at the top of the picture.
//!
//! A mirror keeps left and right, and swaps ahead and behind. So the track, with all that stands along it, is turned
//! end for end once, and nothing that draws need know that it is looking back.
//!
//! ```text
//!      the race                      its reflection
//!   ──B──────A──●► ─ ─ ─ ►        ─ ─ ─ ●►──A──────B──►        along → length − along
//!               eye                     eye                    across, curvature and height stay
//! ```

use super::chase::Chase;
use super::moment::Vantage;
use super::rig::Rig;
use super::{Moment, Reflection};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb, Size};
use crate::road::Constants;
use crate::scene::oval::half_chord;

/// Its width against its height, frame and all.
const SHAPE: Fixed = fx!(3.6);
/// A picture that is wider than this, against its height, has no larger a mirror.
const WIDEST_PICTURE: Fixed = Fixed::ratio(16, 9);
/// The gap above it, as a share of the picture's height.
const GAP: Fixed = Fixed::ratio(1, 60);
/// One that would have fewer rows than this is left out.
const FEWEST_ROWS: i32 = 8;
/// It sees this many metres, and leaves out scenery this many times sooner than a picture of its size would.
const SIGHT: Fixed = fx!(320);
const COARSENESS: i32 = 5;

/// The frame is a pixel thick for each this many rows of the mirror.
const ROWS_PER_THICKNESS: i32 = 17;
/// The radius of the glass's corners, in thicknesses of the frame. Any more, and they would show outside it.
const CORNER_RADIUS: i32 = 2;
/// Half the width of the stalk that it hangs from, in the same.
const STALK_HALF_WIDTH: i32 = 2;
const CASING: Rgb = Rgb::new(0x14_1220);
/// The rim inside the casing, from its lit top to its bottom.
const RIM_TOP: Rgb = Rgb::new(0xA8_B0CC);
const RIM_BOTTOM: Rgb = Rgb::new(0x48_4864);

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct Mirror {
    chase: Chase,
}

impl Mirror {
    /// The pixels that it takes in a picture, with its frame, if it has any.
    pub fn area(picture: Size, constants: &Constants) -> Option<Rect> {
        let picture_width = i32::from(picture.width);
        let picture_height = i32::from(picture.height);
        let whole = Fixed::int(picture_width).min(WIDEST_PICTURE * picture_height);
        let left = (Fixed::int(picture_width) - whole * constants.mirror_size).round() / 2;
        let width = picture_width - 2 * left;
        let height = (Fixed::int(width) / SHAPE).round();
        (height >= FEWEST_ROWS).then(|| Rect::new(left, (GAP * picture_height).round(), width, height))
    }

    pub fn draw(&mut self, list: &mut DrawList, area: Rect, reflection: &Reflection, rig: &Rig, moment: Moment<'_>) {
        let thickness = (area.height() / ROWS_PER_THICKNESS).max(1);
        let constants = &sparing(moment.constants);
        let reflected = Moment { track: &reflection.track, vantage: Vantage::Mirror, constants, ..moment };
        list.inset(area.widened(-thickness), |list| {
            let shot = rig.mirror_shot(list.size(), reflected);
            self.chase.draw(list, &reflection.world, &shot, reflected);
        });
        draw_frame(list, area, thickness);
    }

    /// The cars of the last frame, in the pixels of the glass.
    #[cfg(test)]
    pub fn drawn_cars(&self) -> &[super::cars::DrawnCar] {
        self.chase.drawn_cars()
    }
}

/// `constants`, less what is too fine to see in a mirror.
fn sparing(constants: &Constants) -> Constants {
    Constants {
        draw_distance: constants.draw_distance.min(SIGHT),
        sprite_detail: constants.sprite_detail * COARSENESS,
        grain: Fixed::ZERO,
        road_repairs: Fixed::ZERO,
        rubber: Fixed::ZERO,
        car_shade: Fixed::ZERO,
        glints: Fixed::ZERO,
        ..constants.clone()
    }
}

fn draw_frame(list: &mut DrawList, area: Rect, thickness: i32) {
    let middle = area.left.midpoint(area.right);
    let reach = thickness * STALK_HALF_WIDTH;
    list.rect(Rect::new(middle - reach, 0, 2 * reach, area.top), Paint::Solid(CASING));

    let outside = Rounded { rect: area, radius: thickness * (CORNER_RADIUS + 1) };
    let rim = outside.shrunk(thickness - (thickness / 3).max(1));
    let glass = outside.shrunk(thickness);
    for y in area.top..area.bottom {
        let lowness = Fixed::int(y - area.top) / area.height();
        outside.draw_row_around(list, y, rim, CASING);
        rim.draw_row_around(list, y, glass, RIM_TOP.mix(RIM_BOTTOM, lowness));
    }
}

/// A rectangle with round corners.
#[derive(Clone, Copy)]
struct Rounded {
    rect: Rect,
    radius: i32,
}

impl Rounded {
    fn shrunk(self, by: i32) -> Self {
        Self { rect: self.rect.widened(-by), radius: self.radius - by }
    }

    /// The part of row `y` that it covers.
    fn row(self, y: i32) -> Option<Rect> {
        let row = self.rect.intersection(Rect { top: y, bottom: y + 1, ..self.rect })?;
        let from_an_edge = (y - self.rect.top).min(self.rect.bottom - 1 - y);
        let radius = Fixed::int(self.radius);
        let past_the_centre = (radius - Fixed::int(from_an_edge) - Fixed::HALF).max(Fixed::ZERO);
        let indent = (radius - half_chord(radius, past_the_centre)).round();
        Some(Rect { left: row.left + indent, right: row.right - indent, ..row })
    }

    /// Records what it has of row `y` that `hole` has not.
    fn draw_row_around(self, list: &mut DrawList, y: i32, hole: Self, colour: Rgb) {
        let Some(row) = self.row(y) else { return };
        let gap = hole.row(y).unwrap_or(Rect { left: row.right, ..row });
        list.span(y, row.left, gap.left, Paint::Solid(colour));
        list.span(y, gap.right, row.right, Paint::Solid(colour));
    }
}
