//! What goes on round the podium: rays of light, the crowd and confetti.
//!
//! Each thing seeds its own random numbers afresh in every frame, so nothing has to be stored.

use super::hall::{DARK, Hall, WALL_DISTANCE};
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb};
use crate::scene::oval::oval;
use crate::scene::ramp::colours;

pub const FESTIVE: [Rgb; 6] = colours([0xFF_3878, 0xFF_D040, 0x38_C8FF, 0x68_E868, 0xFF_FFFF, 0xB8_78FF]);
const RAYS: i32 = 14;
const RAY_SECONDS_PER_TURN: i32 = 40;
const CROWD_ROWS: i32 = 3;
/// Metres from one row of the crowd to the next, and from one spectator to the next.
const ROW_SPACING: i32 = 3;
const SPECTATOR_SPACING: Fixed = fx!(0.55);
const SKIN: Rgb = Rgb::new(0xE0_A8A0);
const CONFETTI_PIECES: u64 = 150;
/// The seconds that a piece takes to fall.
const QUICKEST_FALL: Fixed = fx!(3.5);
const SLOWEST_FALL: Fixed = fx!(7);

/// A slowly turning burst of light on the wall, round the pixel `middle`.
pub fn draw_rays(list: &mut DrawList, hall: &Hall, middle: Vec2, colour: Rgb, seconds: Fixed) {
    /// The burst is this many times as wide as it is high.
    const STRETCH: i32 = 4;
    let wall_height = Fixed::int(hall.skirting() - hall.top);
    // The rays and the gaps between them are equally wide.
    let edge = |index: i32| {
        let direction = Angle::from_turns(seconds / RAY_SECONDS_PER_TURN + Fixed::int(index) / (2 * RAYS)).direction();
        Vec2::new(direction.x * STRETCH, direction.y)
    };
    for ray in 0..RAYS {
        let (from, to) = (edge(2 * ray), edge(2 * ray + 1));
        for share in [fx!(0.45), fx!(0.75), fx!(1.05)] {
            let reach = wall_height * share;
            list.polygon(&[middle, middle + from * reach, middle + to * reach], Paint::glass(colour, fx!(0.05)));
        }
    }
}

/// Rows of heads along the back wall, bobbing, with a camera's flash among them now and then.
pub fn draw_crowd(list: &mut DrawList, hall: &Hall, seconds: Fixed) {
    for row in 0..CROWD_ROWS {
        let stand = hall.on_floor(Fixed::ZERO, WALL_DISTANCE - Fixed::int(row * ROW_SPACING));
        let spacing = stand.scale * SPECTATOR_SPACING;
        let light_on_shirts = fx!(0.13) + fx!(0.03) * row;
        let skin = DARK.mix(SKIN, fx!(0.2) + fx!(0.04) * row);
        let mut random = Random::new(row as u64);
        for spectator in 0..=(Fixed::int(hall.width) / spacing).ceil() {
            let phase = random.share();
            let shirt = DARK.mix(FESTIVE[random.below(FESTIVE.len())], light_on_shirts);
            let x = spacing * spectator + spacing * random.share() / 2;
            let height = random.between(fx!(0.55), fx!(0.75));
            let jump = Angle::from_turns(seconds * fx!(1.5) + phase).sin().max(Fixed::ZERO) * fx!(0.12);
            let is_flashing = (seconds / 5 + phase * 7).fract() < fx!(0.012);

            let head = Vec2::new(x, stand.pixel.y - stand.scale * (height + jump));
            let body = Vec2::new(x, head.y + spacing * fx!(0.9));
            let face = if is_flashing { Rgb::WHITE } else { skin };
            oval(list, body, Vec2::new(spacing / 2, spacing * fx!(0.7)), Paint::Solid(shirt));
            oval(list, head, Vec2::new(spacing, spacing) * fx!(0.25), Paint::Solid(face));
        }
    }
}

pub fn draw_confetti(list: &mut DrawList, hall: &Hall, seconds: Fixed) {
    let full_size = Fixed::int(hall.bottom - hall.top) / 70;
    let start_y = Fixed::int(hall.top) + full_size;
    let end_y = Fixed::int(hall.bottom) - full_size;
    for piece in 0..CONFETTI_PIECES {
        let mut random = Random::new(piece);
        let fall_time = random.between(QUICKEST_FALL, SLOWEST_FALL);
        let head_start = random.share();
        let phase = random.share();
        let x = random.share() * hall.width;
        let colour = FESTIVE[random.below(FESTIVE.len())];

        let fallen = (seconds / fall_time + head_start).fract();
        let drift = Angle::from_turns(seconds / 2 + phase).sin() * full_size * 3;
        let middle = Vec2::new(x + drift, start_y.lerp(end_y, fallen));
        // It grows from nothing and shrinks to nothing, so that it keeps out of the margins without a pop.
        let size = full_size * (fallen.min(Fixed::ONE - fallen) * 10).min(Fixed::ONE);
        // It spins in the picture, and flips over about its long side to show a darker back.
        let flip = Angle::from_turns(seconds * fx!(1.3) + phase * 5).sin();
        let long = Angle::from_turns(seconds * phase).direction() * size;
        let short = long.right() * (flip * fx!(0.6));
        let corners = [middle - long - short, middle + long - short, middle + long + short, middle - long + short];
        list.polygon(&corners, Paint::Solid(colour.mix(DARK, -flip / 3)));
    }
}
