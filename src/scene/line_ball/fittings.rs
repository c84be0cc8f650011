//! The fittings of the stage: the claw that holds the ball, the exit, and the marks that a try leaves.

use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Palette, Placement, Rgb, Sprite};
use crate::scene::bonus::{
    EXIT_GREEN, Framing, VORTEX_COLOURS, pixel_centre, pulse, sprite_from_fn, square_at, vortex_phase, wave,
};
use crate::scene::oval::{disc, ring};
use crate::scene::ui::NIGHT;
use crate::sim::line_ball::LineBall;
use crate::world::line_ball::Exit;

const DARK_GOLD: Rgb = Rgb::new(0xB0_7818);
const BRIGHT_GOLD: Rgb = Rgb::new(0xFF_E040);
const DARK_STEEL: Rgb = Rgb::new(0x58_6098);
const BRIGHT_STEEL: Rgb = Rgb::new(0xC4_CCE8);
const TRAIL: Rgb = Rgb::new(0xA0_F8FF);
/// Of the exit's whirlpool, in texels.
const VORTEX_RADIUS: i32 = 30;

/// Four corners, in the stage's pixels from the middle of the ball that the claw holds.
type Plate = [[i32; 2]; 4];

/// The right half of the claw. The left is its mirror image.
const UPPER_JAW: Plate = [[2, -11], [6, -11], [10, -2], [7, -2]];
const LOWER_JAW: Plate = [[7, -2], [10, -2], [6, 6], [4, 5]];
const HOUSING_OUTLINE: Plate = [[0, -18], [5, -18], [9, -9], [0, -9]];
const HOUSING: Plate = [[0, -17], [4, -17], [7, -10], [0, -10]];
const HINGE_Y: i32 = -11;
const CABLE_END_Y: i32 = -16;

/// The frame's pixels to one of the stage's, for fine parts that must not vanish in a small frame.
fn detail_scale(framing: Framing) -> Fixed {
    framing.scale.max(fx!(0.7))
}

/// The exit: a whirlpool in a golden rim.
pub struct Portal {
    vortex: Sprite,
}

impl Default for Portal {
    fn default() -> Self {
        let palette = Palette::new(wave(&VORTEX_COLOURS, Fixed::ZERO));
        let vortex = sprite_from_fn(2 * VORTEX_RADIUS, 2 * VORTEX_RADIUS, &palette, |x, y| {
            let offset = pixel_centre(x - VORTEX_RADIUS, y - VORTEX_RADIUS);
            if offset.length() < Fixed::int(VORTEX_RADIUS) { 1 + vortex_phase(offset) } else { 0 }
        });
        Self { vortex }
    }
}

impl Portal {
    pub fn draw(&self, list: &mut DrawList, framing: Framing, exit: Exit, seconds: Fixed) {
        let centre = framing.project(exit.centre);
        let radius = exit.radius * framing.scale;
        let unit = detail_scale(framing);
        let rim = radius + unit * 3;

        let ripple = (seconds * fx!(0.7)).fract();
        ring(list, centre, rim + unit * ripple * 14, unit * 2, Paint::glass(EXIT_GREEN, (Fixed::ONE - ripple) / 2));

        let toward_light = centre - Vec2::new(unit, unit) * Fixed::HALF;
        disc(list, centre, rim + unit, Paint::Solid(NIGHT));
        disc(list, centre, rim, Paint::Solid(DARK_GOLD));
        disc(list, toward_light, radius + unit * fx!(2.3), Paint::Solid(BRIGHT_GOLD));
        disc(list, centre, radius + unit, Paint::Solid(NIGHT));

        let placement = Placement::new(centre - Vec2::new(radius, radius), radius / VORTEX_RADIUS);
        list.sprite(&self.vortex, &Palette::new(wave(&VORTEX_COLOURS, seconds)), &placement);
    }
}

/// Records the claw on its cable. It is shut at an `opening` of 0 and wide at 1.
pub fn draw_claw(list: &mut DrawList, framing: Framing, start: Vec2, opening: Fixed) {
    let roof = (-start.y.round()).min(CABLE_END_Y);
    let cable = [[0, roof], [1, roof], [1, CABLE_END_Y], [0, CABLE_END_Y]];
    for side in [-1, 1] {
        let steel = if side < 0 { BRIGHT_STEEL } else { DARK_STEEL };
        let gold = if side < 0 { BRIGHT_GOLD } else { DARK_GOLD };
        let mut draw_plate = |plate: Plate, swing: Fixed, colour: Rgb| {
            let corners = plate.map(|corner| framing.project(start + swung(corner, swing, side)));
            list.polygon(&corners, Paint::Solid(colour));
        };
        draw_plate(cable, Fixed::ZERO, steel);
        draw_plate(UPPER_JAW, opening / 3, steel);
        draw_plate(LOWER_JAW, opening / 3, steel);
        draw_plate(HOUSING_OUTLINE, Fixed::ZERO, NIGHT);
        draw_plate(HOUSING, Fixed::ZERO, gold);
    }
}

/// A corner of a plate, sheared outward about the hinge by `swing`, on the left for a `side` of −1.
fn swung([x, y]: [i32; 2], swing: Fixed, side: i32) -> Vec2 {
    let outward = Fixed::int(x) + swing * (y - HINGE_Y);
    Vec2::new(outward * side, Fixed::int(y))
}

/// Records the way that the ball has gone, as dots. That of an earlier try is fainter.
pub fn draw_trail(list: &mut DrawList, framing: Framing, line_ball: &LineBall) {
    let opacity = if line_ball.is_released() { fx!(0.75) } else { fx!(0.45) };
    let side = (detail_scale(framing) * 2).round();
    for &point in line_ball.trail() {
        list.rect(square_at(framing.project(point), side), Paint::glass(TRAIL, opacity));
    }
}

/// Records a pulsing star where the ball last hit something.
pub fn draw_last_hit(list: &mut DrawList, framing: Framing, line_ball: &LineBall, seconds: Fixed) {
    let Some(hit) = line_ball.last_hit() else { return };
    let centre = framing.project(hit.point);
    let unit = detail_scale(framing);
    let radius = unit * (fx!(6) + pulse(seconds * 2));
    let facing = Angle::of(hit.normal);
    list.polygon(&star(centre, radius + unit * 2, facing), Paint::Solid(NIGHT));
    list.polygon(&star(centre, radius, facing), Paint::Solid(BRIGHT_GOLD));
}

/// The corners of a star with four points, one of which is `facing` that way.
fn star(centre: Vec2, radius: Fixed, facing: Angle) -> [Vec2; 8] {
    std::array::from_fn(|corner| {
        let way = facing + Angle::from_turns(Fixed::int(corner as i32) / 8);
        let reach = if corner.is_multiple_of(2) { radius } else { radius * fx!(0.4) };
        centre + way.direction() * reach
    })
}
