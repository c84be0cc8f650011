//! What greets a car at the finish: a chequered flag that waves, and confetti. Both follow from the time alone.

use crate::math::{Angle, Fixed, Random, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::{NIGHT, Ui};

/// A flag has this many squares along and down.
const COLUMNS: i32 = 7;
const ROWS: i32 = 5;
/// The waves that lie along a flag, and how many pass in a second.
const WAVES: Fixed = fx!(1.3);
const WAVES_A_SECOND: Fixed = fx!(2.2);
/// The darkest that a fold is shaded.
const FOLD_SHADE: Fixed = fx!(0.38);
const POLE: Rgb = Rgb::new(0xF8_BC1C);

const CONFETTI: [u32; 5] = [0xFF_3878, 0xFF_D040, 0x38_C8FF, 0x68_E868, 0xFF_FFFF];
/// There is a piece for each so many points of the picture's width.
const POINTS_A_PIECE: i32 = 3;
/// A piece takes between these many seconds to fall through the picture.
const QUICKEST_FALL: Fixed = fx!(1.6);
const SLOWEST_FALL: Fixed = fx!(3.2);

/// In points.
#[derive(Clone, Copy)]
pub struct ChequeredFlag {
    /// The top of its pole.
    pub x: i32,
    pub y: i32,
    /// The side of a square.
    pub square: i32,
    /// 1 if it flies to the right, and −1 to the left.
    pub direction: i32,
}

impl ChequeredFlag {
    pub fn width(square: i32) -> i32 {
        COLUMNS * square
    }

    /// With its pole.
    pub fn height(square: i32) -> i32 {
        (ROWS + 2) * square
    }

    /// The cloth is upright strips, each a point wide. A wave lifts them, more the further they are from the pole.
    pub fn draw(self, ui: &mut Ui<'_>, seconds: Fixed) {
        let width = Self::width(self.square);
        ui.fill(Rect::new(self.x - 2, self.y - 3, 5, Self::height(self.square) + 2), Paint::Solid(NIGHT));
        for strip in 0..width {
            let from_pole = Fixed::ratio(strip.into(), width.into());
            let wave = Angle::from_turns(from_pole * WAVES - seconds * WAVES_A_SECOND);
            let top = self.y + (wave.sin() * from_pole.sqrt() * self.square * fx!(0.7)).round();
            let light = Rgb::WHITE.mix(NIGHT, (Fixed::ONE + wave.cos()) / 2 * FOLD_SHADE);
            let x = self.x + self.direction * (strip + 2);
            // The dark squares and the outline are one.
            ui.fill(Rect::new(x, top - 1, 1, ROWS * self.square + 2), Paint::Solid(NIGHT));
            for row in (strip / self.square % 2..ROWS).step_by(2) {
                ui.fill(Rect::new(x, top + row * self.square, 1, self.square), Paint::Solid(light));
            }
        }
        ui.fill(Rect::new(self.x - 1, self.y - 2, 3, Self::height(self.square)), Paint::Solid(POLE));
    }
}

/// It starts to fall from above the picture at 0 `seconds`. As `presence` goes from 1 to 0, it shrinks away.
pub fn draw_confetti(ui: &mut Ui<'_>, seconds: Fixed, presence: Fixed) {
    const SIZE: i32 = 5;
    const SWAY: i32 = 9;
    let mut random = Random::new(0);
    for _ in 0..ui.width / POINTS_A_PIECE {
        let falls = seconds / random.between(QUICKEST_FALL, SLOWEST_FALL) - random.share() * fx!(0.7);
        let flutter = Angle::from_turns(seconds * random.between(fx!(0.8), fx!(1.8)) + random.share());
        let x = random.share() * ui.width + flutter.sin() * SWAY;
        let y = falls.max(Fixed::ZERO).fract() * (ui.height + SIZE) - Fixed::int(SIZE);
        let colour = Rgb::new(CONFETTI[random.below(CONFETTI.len())]);
        let width = presence * SIZE;
        let height = width * flutter.cos().abs();
        ui.fill(Rect::new(x.round(), y.round(), width.round(), height.ceil()), Paint::Solid(colour));
    }
}
