//! The means to make a sprite from a formula, and to animate it by cycling its palette.

use crate::math::{Angle, Fixed, Vec2};
use crate::raster::{Palette, Rgb, Sprite};
use crate::scene::ramp::{colours, ramp};

/// How many palette slots an animation cycles through.
pub const PHASES: i32 = 8;
/// The whirlpool of an exit, from dark to light, and the one colour that stands for it.
pub const VORTEX_COLOURS: [Rgb; 4] = colours([0x04_3040, 0x08_9868, 0x48_F090, 0xF0_FFE0]);
pub const EXIT_GREEN: Rgb = VORTEX_COLOURS[2];

/// The sprite that has palette slot `slot_at(x, y)` at each texel.
pub fn sprite_from_fn(width: i32, height: i32, palette: &Palette, slot_at: impl Fn(i32, i32) -> i32) -> Sprite {
    let texels: Vec<u8> = (0..height * width).map(|index| slot_at(index % width, index / width) as u8).collect();
    Sprite::new(width as usize, &texels, palette)
}

/// The middle of a pixel or of a texel.
pub fn pixel_centre(x: i32, y: i32) -> Vec2 {
    Vec2::int(x, y) + Vec2::new(Fixed::HALF, Fixed::HALF)
}

/// `level` as a whole number, rounded up or down by a 2×2 Bayer matrix so that it is right on average.
pub fn dither(level: Fixed, x: i32, y: i32) -> i32 {
    const EIGHTHS: [[i32; 2]; 2] = [[1, 5], [7, 3]];
    let threshold = Fixed::int(EIGHTHS[y as usize % 2][x as usize % 2]) / 8;
    (level + threshold).floor()
}

/// A colour for each phase. A bright front moves through them toward the higher slots, once in each of `cycles`.
pub fn wave(dark_to_light: &[Rgb], cycles: Fixed) -> impl Iterator<Item = Rgb> {
    (0..PHASES).map(move |slot| {
        let slots_ahead = (Fixed::int(slot) / PHASES - cycles).fract() * PHASES;
        let tail = slots_ahead / (PHASES - 1);
        // The front takes one slot to brighten, so that it moves smoothly.
        let front = Fixed::int(PHASES) - slots_ahead;
        ramp(dark_to_light, tail.min(front))
    })
}

/// From 0 to 1 and back, once in each of `cycles`.
pub fn pulse(cycles: Fixed) -> Fixed {
    (Fixed::ONE - Angle::from_turns(cycles).cos()) / 2
}

/// The phase of a whirlpool at `offset` texels from its middle.
pub fn vortex_phase(offset: Vec2) -> i32 {
    const ARMS: i32 = 3;
    const TWIST: i32 = 4;
    let round = Angle::of(offset).turns() * (ARMS * PHASES);
    let twist = offset.length().sqrt() * TWIST;
    (round - twist).floor().rem_euclid(PHASES)
}
