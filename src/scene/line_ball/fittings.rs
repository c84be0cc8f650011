//! The fittings of the stage: the claw that holds the ball, the exit, and the marks that a try leaves.

use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Palette, Placement, Rect, Rgb, Sprite};
use crate::scene::bonus::{Lens, VORTEX_COLOURS, disc, picture, pulse, ring, vortex_phase, wave};
use crate::scene::ui::NIGHT;
use crate::sim::line_ball::LineBall;
use crate::world::line_ball::Exit;

const GOLD: [Rgb; 2] = [Rgb::new(0xB0_7818), Rgb::new(0xFF_E040)];
const STEEL: [Rgb; 2] = [Rgb::new(0x58_6098), Rgb::new(0xC4_CCE8)];
/// The radius of the exit's whirlpool, in texels.
const WHIRL: i32 = 30;

pub struct Portal(Sprite);

impl Default for Portal {
    fn default() -> Self {
        Self(picture(2 * WHIRL, 2 * WHIRL, &Palette::new(wave(&VORTEX_COLOURS, Fixed::ZERO)), |x, y| {
            let offset = Vec2::int(x - WHIRL, y - WHIRL) + Vec2::new(Fixed::HALF, Fixed::HALF);
            if offset.length() < Fixed::int(WHIRL) { 1 + vortex_phase(offset) } else { 0 }
        }))
    }
}

impl Portal {
    pub fn draw(&self, list: &mut DrawList, lens: Lens, exit: Exit, seconds: Fixed) {
        let (centre, radius, unit) = (lens.project(exit.centre), exit.radius * lens.scale, lens.scale.max(fx!(0.7)));
        let ripple = (seconds * fx!(0.7)).fract();
        let paint = Paint::glass(Rgb::new(VORTEX_COLOURS[2]), (Fixed::ONE - ripple) / 2);
        ring(list, centre, radius + unit * 3 + unit * ripple * 14, unit * 2, paint);
        disc(list, centre, radius + unit * 4, Paint::Solid(NIGHT));
        disc(list, centre, radius + unit * 3, Paint::Solid(GOLD[0]));
        disc(list, centre - Vec2::new(unit, unit) * Fixed::HALF, radius + unit * fx!(2.3), Paint::Solid(GOLD[1]));
        disc(list, centre, radius + unit, Paint::Solid(NIGHT));
        let place = Placement::new(centre - Vec2::new(radius, radius), radius / WHIRL);
        list.sprite(&self.0, &Palette::new(wave(&VORTEX_COLOURS, seconds)), &place);
    }
}

/// Records the claw on its cable. It is shut at an `opening` of 0 and wide at 1.
pub fn draw_claw(list: &mut DrawList, lens: Lens, start: Vec2, opening: Fixed) {
    let mut plate = |corners: [(i32, i32); 4], mirror: i32, swing: Fixed, colour: Rgb| {
        let corner = |(x, y): (i32, i32)| Vec2::new((Fixed::int(x) + swing * (y + 11)) * mirror, Fixed::int(y));
        list.polygon(&corners.map(|place| lens.project(start + corner(place))), Paint::Solid(colour));
    };
    let roof = -start.y.round();
    for (mirror, tone) in [(-1, 1), (1, 0)] {
        plate([(0, roof.min(-16)), (1, roof.min(-16)), (1, -16), (0, -16)], mirror, Fixed::ZERO, STEEL[tone]);
        plate([(2, -11), (6, -11), (10, -2), (7, -2)], mirror, opening / 3, STEEL[tone]);
        plate([(7, -2), (10, -2), (6, 6), (4, 5)], mirror, opening / 3, STEEL[tone]);
        plate([(0, -18), (5, -18), (9, -9), (0, -9)], mirror, Fixed::ZERO, NIGHT);
        plate([(0, -17), (4, -17), (7, -10), (0, -10)], mirror, Fixed::ZERO, GOLD[tone]);
    }
}

/// Records the trail of the try, as dots, and a marker on its last hit.
pub fn draw_traces(list: &mut DrawList, lens: Lens, line_ball: &LineBall, seconds: Fixed) {
    let (unit, opacity) = (lens.scale.max(fx!(0.7)), if line_ball.is_released() { fx!(0.75) } else { fx!(0.45) });
    for &point in line_ball.trail() {
        let (place, side) = (lens.project(point), (unit * 2).round());
        let dot = Rect::new(place.x.round() - side / 2, place.y.round() - side / 2, side, side);
        list.rect(dot, Paint::glass(Rgb::new(0xA0_F8FF), opacity));
    }
    if let Some(hit) = line_ball.last_hit() {
        let (centre, size) = (lens.project(hit.point), unit * (fx!(6) + pulse(seconds * 2)));
        for (size, colour) in [(size + unit * 2, NIGHT), (size, GOLD[1])] {
            let spike = |index: usize| {
                let way = Angle::of(hit.normal) + Angle::from_turns(Fixed::int(index as i32) / 8);
                centre + way.direction() * if index.is_multiple_of(2) { size } else { size * fx!(0.4) }
            };
            list.polygon(&std::array::from_fn::<_, 8, _>(spike), Paint::Solid(colour));
        }
    }
}
