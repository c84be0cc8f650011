//! The kinds of particle, and how each lives. To add one, describe it here and raise it in `emitter`.

use super::puffs::PuffShape;
use crate::math::{Fixed, Ticks, fx};
use crate::raster::Rgb;

#[derive(Debug)]
pub struct ParticleKind {
    pub shape: PuffShape,
    /// It gives its own light.
    pub burns: bool,
    pub life: Ticks,
    /// A car gives off one every this many ticks.
    pub interval: u32,
    /// Metres across.
    pub size_at_birth: Fixed,
    pub size_at_death: Fixed,
    /// The share of the car's speed that it keeps. Real smoke would be behind the eye in a blink.
    pub carried: Fixed,
    /// The most that it is thrown, in m/s.
    pub thrown_sideways: Fixed,
    pub thrown_upward: Fixed,
    /// In m/s².
    pub gravity: Fixed,
}

pub const SMOKE: ParticleKind = ParticleKind {
    shape: PuffShape::Cloud,
    burns: false,
    life: Ticks(44),
    interval: 4,
    size_at_birth: fx!(0.3),
    size_at_death: fx!(0.95),
    carried: fx!(0.93),
    thrown_sideways: fx!(1.6),
    thrown_upward: fx!(1.2),
    gravity: fx!(0),
};

pub const DUST: ParticleKind = ParticleKind {
    life: Ticks(36),
    interval: 5,
    size_at_birth: fx!(0.25),
    size_at_death: fx!(0.8),
    thrown_upward: fx!(2),
    gravity: fx!(3),
    ..SMOKE
};

pub const SPRAY: ParticleKind = ParticleKind {
    shape: PuffShape::Drops,
    life: Ticks(30),
    interval: 5,
    size_at_birth: fx!(0.4),
    size_at_death: fx!(1.15),
    thrown_sideways: fx!(1.2),
    thrown_upward: fx!(3),
    gravity: fx!(6),
    ..SMOKE
};

pub const FLAME: ParticleKind = ParticleKind {
    shape: PuffShape::Flame,
    burns: true,
    life: Ticks(16),
    interval: 1,
    size_at_birth: fx!(0.44),
    size_at_death: fx!(0.08),
    carried: fx!(0.92),
    thrown_sideways: fx!(0.9),
    thrown_upward: fx!(1.6),
    gravity: fx!(0),
};

pub const SPARK: ParticleKind = ParticleKind {
    life: Ticks(34),
    size_at_birth: fx!(0.09),
    size_at_death: fx!(0.04),
    carried: fx!(0.84),
    thrown_sideways: fx!(3),
    thrown_upward: fx!(4),
    gravity: fx!(14),
    ..FLAME
};

/// A kind of particle, in the colours of its shadow side and its lit side.
#[derive(Clone, Copy, Debug)]
pub struct Substance {
    pub kind: &'static ParticleKind,
    pub dark: Rgb,
    pub light: Rgb,
}

impl Substance {
    pub const TYRE_SMOKE: Self = Self { kind: &SMOKE, dark: Rgb::new(0xB0_B8D8), light: Rgb::WHITE };
    pub const POWDER_SNOW: Self = Self { kind: &SPRAY, dark: Rgb::new(0xC0_D0F0), light: Rgb::WHITE };
    pub const RAINWATER: Self = Self { kind: &SPRAY, dark: Rgb::new(0x88_9CBC), light: Rgb::new(0xD8_E8F8) };
    pub const BOOST_FLAME: Self = Self { kind: &FLAME, dark: Rgb::new(0xFF_6018), light: Rgb::new(0xFF_F8C0) };
    pub const SPARKS: Self = Self { kind: &SPARK, dark: Rgb::new(0xFF_8020), light: Rgb::new(0xFF_F8A0) };

    /// The dust of a verge of this colour.
    pub fn dust_of(soil: Rgb) -> Self {
        Self { kind: &DUST, dark: soil.multiply(Rgb::new(0xD8_C8C0)), light: soil.mix(Rgb::new(0xFF_F0D8), fx!(0.4)) }
    }

    /// Through the filter `light`, unless it gives its own.
    pub fn lit_by(self, light: Rgb) -> Self {
        let filter = if self.kind.burns { Rgb::WHITE } else { light };
        Self { dark: self.dark.multiply(filter), light: self.light.multiply(filter), ..self }
    }
}
