//! The means to make a sprite from a formula, and to animate it by its palette.

use crate::math::{Angle, Fixed, Random, Vec2};
use crate::raster::{Palette, Rgb, Sprite};

/// How many palette slots an animation runs through.
const PHASES: i32 = 8;
pub const VORTEX_COLOURS: [u32; 4] = [0x04_3040, 0x08_9868, 0x48_F090, 0xF0_FFE0];

pub fn picture(width: i32, height: i32, palette: &Palette, texel: impl Fn(i32, i32) -> i32) -> Sprite {
    let texels: Vec<u8> = (0..height * width).map(|place| texel(place % width, place / width) as u8).collect();
    Sprite::new(width as usize, &texels, palette)
}

/// `level` as a whole number, rounded up or down by an ordered pattern so that it is right on average.
pub fn dither(level: Fixed, x: i32, y: i32) -> i32 {
    const THRESHOLDS: [[i32; 2]; 2] = [[1, 5], [7, 3]];
    (level + Fixed::int(THRESHOLDS[y as usize % 2][x as usize % 2]) / 8).floor()
}

/// The colour that lies `share` of the way through `stops`.
pub fn ramp(stops: &[u32], share: Fixed) -> Rgb {
    let place = share.clamp(Fixed::ZERO, Fixed::ONE) * (stops.len() as i32 - 1);
    let stop = |index: i32| Rgb::new(stops[(index as usize).min(stops.len() - 1)]);
    stop(place.floor()).mix(stop(place.floor() + 1), place.fract())
}

/// Eight colours, through which a bright front runs toward the higher slots once in each of `cycles`.
pub fn wave(stops: &[u32], cycles: Fixed) -> impl Iterator<Item = Rgb> {
    (0..PHASES).map(move |slot| {
        let behind = (Fixed::int(slot) / PHASES - cycles).fract() * PHASES;
        // The front takes one slot to brighten, so that it moves smoothly.
        ramp(stops, (behind / (PHASES - 1)).min(Fixed::int(PHASES) - behind))
    })
}

/// From 0 to 1 and back, once in each of `cycles`.
pub fn pulse(cycles: Fixed) -> Fixed {
    (Fixed::ONE - Angle::from_turns(cycles).cos()) / 2
}

/// The phase, from 0 to 7, of a whirlpool at `offset` texels from its middle.
pub fn vortex_phase(offset: Vec2) -> i32 {
    const ARMS: i32 = 3;
    (Angle::of(offset).turns() * (ARMS * PHASES) - offset.length().sqrt() * 4).floor().rem_euclid(PHASES)
}

/// Cloud-like noise that repeats both ways.
pub struct Noise {
    lattice: Vec<i32>,
    /// The repeat is two to this power, in texels.
    period: u32,
}

impl Noise {
    const SIDE: i32 = 64;

    pub fn new(seed: u64, period: i32) -> Self {
        let mut random = Random::new(seed);
        Self {
            lattice: (0..Self::SIDE * Self::SIDE).map(|_| random.below(256) as i32).collect(),
            period: period.ilog2(),
        }
    }

    /// From 0 to 1.
    pub fn at(&self, x: i32, y: i32) -> Fixed {
        let octaves = [(2, 13), (3, 9), (4, 5), (5, 3), (6, 2)];
        let sum: i32 = octaves.into_iter().map(|(octave, weight)| self.octave(x, y, octave) * weight).sum();
        Fixed::int(sum) / (32 * 256 * 256)
    }

    /// From 0 up to 65,536, with two to the power of `octave` cells in a repeat.
    fn octave(&self, x: i32, y: i32, octave: u32) -> i32 {
        let [x, y] = [x, y].map(|coordinate| (coordinate << (8 + octave)) >> self.period);
        let ease = |share: i32| (share * share * (768 - 2 * share)) >> 16;
        let corner = |across: i32, down: i32| {
            let [column, row] = [(x >> 8) + across, (y >> 8) + down].map(|cell| cell & ((1 << octave) - 1));
            self.lattice[(row * Self::SIDE + column) as usize]
        };
        let [upper, lower] =
            [0, 1].map(|down| corner(0, down) * 256 + (corner(1, down) - corner(0, down)) * ease(x & 255));
        upper + (((lower - upper) * ease(y & 255)) >> 8)
    }
}
