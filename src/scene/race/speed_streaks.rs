//! The streaks that fly out at the edges of the picture near top speed.
//!
//! ```text
//!   ┌──────────────────────┐    Each lies on a ray from the vanishing point, and is measured as a share of the way
//!   │ ‾‾─-            -─‾‾ │    from there to the edge. None is stored: the time says which pass it is on, and the
//!   │ ───      ·       ─── │    pass seeds its ray. The middle of the picture, and the car, are left clear.
//!   │ _.─‾    car     ‾─._ │
//!   └──────────────────────┘
//! ```

use super::Moment;
use super::streak::streak;
use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Glass, Rgb};
use crate::road::Camera;

/// How many there are at top speed.
const STREAKS_AT_TOP_SPEED: i32 = 16;
const MOST_STREAKS: i32 = 30;
/// Passes a second that each makes. One takes long enough for the eye to follow it over several frames.
const SLOWEST_RATE: Fixed = fx!(4.5);
const FASTEST_RATE: Fixed = fx!(7);
/// A streak's head starts and ends at these shares of the way to the edge.
const START: Fixed = fx!(0.62);
const END: Fixed = fx!(1.35);
/// Rays meet the side of the picture, or a line that carries it on, between these shares of its height.
const HIGHEST_RAY: Fixed = fx!(-0.2);
const LOWEST_RAY: Fixed = fx!(1.15);
/// A streak is faded in by this share of its pass.
const FADED_IN_BY: Fixed = fx!(0.25);
const OPACITY: Fixed = fx!(0.5);
const MOST_OPACITY: Fixed = fx!(0.7);
/// The picture of which a thickness is so many pixels has this many rows.
const NATIVE_ROWS: i32 = 360;

/// A streak tapers in steps. Each starts at a share of the way from the vanishing point to the head.
struct Taper {
    from: Fixed,
    to: Fixed,
    thickness: i32,
    opacity: Fixed,
}

const TAPERS: [Taper; 3] = [
    Taper { from: fx!(0.68), to: fx!(0.79), thickness: 1, opacity: fx!(0.55) },
    Taper { from: fx!(0.79), to: fx!(0.9), thickness: 2, opacity: fx!(0.75) },
    Taper { from: fx!(0.9), to: fx!(1), thickness: 3, opacity: fx!(1) },
];

/// Records them in a plane that is in front of the world. `excitement` is 1 at top speed.
pub fn draw(list: &mut DrawList, camera: &Camera, excitement: Fixed, light: Rgb, moment: Moment<'_>) {
    let strength = excitement * moment.constants.speed_streaks;
    let count = (strength * STREAKS_AT_TOP_SPEED).min(Fixed::int(MOST_STREAKS));
    let size = Vec2::int(camera.size.width.into(), camera.size.height.into());
    let vanishing_point = Vec2::new(size.x / 2, camera.horizon.clamp(Fixed::ZERO, size.y));
    let native_pixel = Fixed::int(Camera::reference_rows(camera.size)) / NATIVE_ROWS;
    let colour = light.mix(Rgb::WHITE, Fixed::HALF);

    for number in 0..count.ceil() {
        let mut own = Random::new(number as u64);
        let passes = moment.time() * own.between(SLOWEST_RATE, FASTEST_RATE) + own.share();
        let passed = passes.fract();
        let mut of_pass = Random::new(own.bits() ^ passes.floor() as u64);
        let side = size.x * (number % 2);
        let edge = Vec2::new(side, size.y * of_pass.between(HIGHEST_RAY, LOWEST_RAY));
        // Like all that nears the eye, it gathers speed.
        let head = START.lerp(END, passed * (passed + Fixed::ONE) / 2);

        // The last one fades in as the count grows to take it in.
        let counted = (count - Fixed::int(number)).min(Fixed::ONE);
        let opacity = (OPACITY * strength).min(MOST_OPACITY) * counted * passed.progress(Fixed::ZERO, FADED_IN_BY);
        for taper in &TAPERS {
            let from = vanishing_point.lerp(edge, head * taper.from);
            let to = vanishing_point.lerp(edge, head * taper.to);
            let thickness = (native_pixel * taper.thickness).round().max(1);
            streak(list, from, to, thickness, Glass::new(colour, opacity * taper.opacity));
        }
    }
}
