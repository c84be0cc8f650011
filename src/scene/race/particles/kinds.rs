//! The kinds of particle, and how each lives. To add one, describe it here and raise it in `emitter` or `bursts`.

use super::puffs::PuffShape;
use crate::math::{Fixed, Ticks, fx};
use crate::raster::Rgb;
use crate::world::Colour;

#[derive(Debug)]
pub struct ParticleKind {
    pub shape: PuffShape,
    /// It gives its own light.
    pub burns: bool,
    /// It comes from tyres that still grip, so the constant `tyre_smoke` sizes it.
    pub is_for_show: bool,
    /// It is seen through, as a [`Mist`](super::mist::Mist), and its shape is not used.
    pub is_thin: bool,
    /// It never covers the followed car, which a driver must see most when it slides.
    pub spares_the_car: bool,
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
    /// It spreads from the car's flank at this many m/s, for each metre to one side that it starts.
    pub spreading: Fixed,
    /// Wreckage is thrown on up the road, where it stays in view.
    pub thrown_forward: Fixed,
    /// In m/s².
    pub gravity: Fixed,
}

pub const SMOKE: ParticleKind = ParticleKind {
    shape: PuffShape::Cloud,
    burns: false,
    is_for_show: false,
    is_thin: true,
    spares_the_car: true,
    life: Ticks(42),
    interval: 2,
    size_at_birth: fx!(0.34),
    size_at_death: fx!(1.3),
    carried: fx!(0.9),
    thrown_sideways: fx!(1.3),
    thrown_upward: fx!(1.8),
    spreading: fx!(2.2),
    thrown_forward: fx!(0),
    gravity: fx!(0),
};

pub const DUST: ParticleKind = ParticleKind {
    life: Ticks(36),
    interval: 3,
    size_at_birth: fx!(0.25),
    size_at_death: fx!(0.8),
    thrown_upward: fx!(2),
    gravity: fx!(3),
    ..SMOKE
};

pub const SPRAY: ParticleKind = ParticleKind {
    shape: PuffShape::Drops,
    is_thin: false,
    life: Ticks(30),
    interval: 5,
    size_at_birth: fx!(0.4),
    size_at_death: fx!(1.15),
    thrown_sideways: fx!(1.2),
    thrown_upward: fx!(3),
    spreading: fx!(1),
    gravity: fx!(6),
    ..SMOKE
};

pub const SPARK: ParticleKind = ParticleKind {
    shape: PuffShape::Flame,
    burns: true,
    is_for_show: false,
    is_thin: false,
    spares_the_car: false,
    life: Ticks(34),
    interval: 1,
    size_at_birth: fx!(0.09),
    size_at_death: fx!(0.04),
    carried: fx!(0.84),
    thrown_sideways: fx!(3),
    thrown_upward: fx!(4),
    spreading: fx!(0),
    thrown_forward: fx!(0),
    gravity: fx!(14),
};

/// Tyres that spin as a car gets away.
const WHEELSPIN: ParticleKind = ParticleKind {
    is_for_show: true,
    life: Ticks(64),
    interval: 4,
    size_at_birth: fx!(0.3),
    size_at_death: fx!(1.25),
    carried: fx!(0.85),
    thrown_upward: fx!(2),
    ..SMOKE
};

/// A tyre at the limit of its grip.
const SCRUB: ParticleKind = ParticleKind {
    is_for_show: true,
    life: Ticks(28),
    size_at_birth: fx!(0.16),
    size_at_death: fx!(0.55),
    thrown_sideways: fx!(1),
    ..SMOKE
};

/// The tyres of a spinning car.
const THICK_SMOKE: ParticleKind = ParticleKind {
    is_thin: false,
    spares_the_car: false,
    life: Ticks(70),
    interval: 6,
    size_at_birth: fx!(0.45),
    size_at_death: fx!(1.5),
    carried: fx!(0.8),
    thrown_sideways: fx!(2.4),
    spreading: fx!(0),
    ..SMOKE
};

const BILLOW: ParticleKind = ParticleKind {
    life: Ticks(50),
    size_at_death: fx!(1.35),
    carried: fx!(0.88),
    thrown_sideways: fx!(4.5),
    thrown_upward: fx!(2.6),
    thrown_forward: fx!(2),
    ..THICK_SMOKE
};

const FLYING_SPARK: ParticleKind = ParticleKind {
    shape: PuffShape::Star,
    life: Ticks(62),
    size_at_birth: fx!(0.6),
    size_at_death: fx!(0.16),
    carried: fx!(0.86),
    thrown_sideways: fx!(7),
    thrown_upward: fx!(8),
    thrown_forward: fx!(9),
    ..SPARK
};

const SHARD: ParticleKind = ParticleKind {
    shape: PuffShape::Shard,
    burns: false,
    is_for_show: false,
    is_thin: false,
    spares_the_car: false,
    life: Ticks(150),
    interval: 9,
    size_at_birth: fx!(0.55),
    size_at_death: fx!(0.55),
    carried: fx!(0.84),
    thrown_sideways: fx!(4.5),
    thrown_upward: fx!(9),
    spreading: fx!(0),
    thrown_forward: fx!(7),
    gravity: fx!(15),
};

pub const PLANK: ParticleKind = ParticleKind {
    shape: PuffShape::Plank,
    life: Ticks(190),
    size_at_birth: fx!(1.35),
    size_at_death: fx!(1.35),
    thrown_upward: fx!(10),
    thrown_forward: fx!(8),
    ..SHARD
};

pub const BLOCK: ParticleKind =
    ParticleKind { shape: PuffShape::Block, size_at_birth: fx!(0.7), size_at_death: fx!(0.7), ..PLANK };

const TYRE: ParticleKind =
    ParticleKind { shape: PuffShape::Tyre, size_at_birth: fx!(0.85), size_at_death: fx!(0.85), ..PLANK };

const WISP: ParticleKind =
    ParticleKind { shape: PuffShape::Plank, life: Ticks(110), thrown_upward: fx!(6), gravity: fx!(7), ..SHARD };

/// What a drift throws from its wheels, as it has earned a little, more and much.
const SMALL_DRIFT_SPARK: ParticleKind = ParticleKind {
    spares_the_car: true,
    life: Ticks(24),
    interval: 3,
    size_at_birth: fx!(0.13),
    size_at_death: fx!(0.05),
    carried: fx!(0.94),
    thrown_sideways: fx!(3),
    thrown_upward: fx!(4),
    thrown_forward: fx!(0),
    ..FLYING_SPARK
};
const MIDDLING_DRIFT_SPARK: ParticleKind = ParticleKind {
    interval: 2,
    size_at_birth: fx!(0.17),
    size_at_death: fx!(0.07),
    thrown_upward: fx!(4.5),
    ..SMALL_DRIFT_SPARK
};
const LARGE_DRIFT_SPARK: ParticleKind = ParticleKind {
    life: Ticks(30),
    size_at_birth: fx!(0.23),
    size_at_death: fx!(0.09),
    thrown_sideways: fx!(4.5),
    thrown_upward: fx!(5),
    ..MIDDLING_DRIFT_SPARK
};
/// The share of a charge that a drift has earned when its sparks become middling, and large.
const EARNING_WELL: Fixed = fx!(0.25);
const EARNING_MUCH: Fixed = fx!(0.6);

/// A kind of particle, in the colours of its shadow side and its lit side.
#[derive(Clone, Copy, Debug)]
pub struct Substance {
    pub kind: &'static ParticleKind,
    pub dark: Rgb,
    pub light: Rgb,
}

impl Substance {
    pub const TYRE_SMOKE: Self = Self { kind: &SMOKE, dark: Rgb::new(0xC8_CCF0), light: Rgb::WHITE };
    pub const POWDER_SNOW: Self = Self { kind: &SPRAY, dark: Rgb::new(0xC0_D0F0), light: Rgb::WHITE };
    pub const RAINWATER: Self = Self { kind: &SPRAY, dark: Rgb::new(0x88_9CBC), light: Rgb::new(0xD8_E8F8) };
    pub const LAUNCH_SMOKE: Self = Self { kind: &WHEELSPIN, ..Self::TYRE_SMOKE };
    pub const SCRUB_SMOKE: Self = Self { kind: &SCRUB, ..Self::TYRE_SMOKE };
    pub const SPARKS: Self = Self { kind: &SPARK, dark: Rgb::new(0xFF_8020), light: Rgb::new(0xFF_F8A0) };
    pub const SPIN_SMOKE: Self = Self { kind: &THICK_SMOKE, ..Self::TYRE_SMOKE };
    pub const CRASH_SPARKS: Self = Self { kind: &FLYING_SPARK, dark: Rgb::new(0xFF_9020), light: Rgb::new(0xFF_FFD0) };
    pub const CRASH_SMOKE: Self = Self { kind: &BILLOW, dark: Rgb::new(0x58_5468), light: Rgb::new(0xB8_B4C0) };
    pub const SMOKE_TRAIL: Self = Self { kind: &THICK_SMOKE, ..Self::CRASH_SMOKE };
    pub const LANDING_DUST: Self = Self { kind: &BILLOW, dark: Rgb::new(0xB0_A098), light: Rgb::new(0xF0_E8D8) };
    pub const LOOSE_TYRE: Self = Self { kind: &TYRE, dark: Rgb::new(0x14_1020), light: Rgb::new(0x58_5870) };
    pub const STRAW: Self = Self { kind: &WISP, dark: Rgb::new(0xCC_9830), light: Rgb::new(0xFF_F0A8) };

    /// Bits of a car in a paint of these six tones.
    pub fn bodywork(tones: &[Colour; 6]) -> Self {
        Self { kind: &SHARD, dark: tones[1].into(), light: tones[4].into() }
    }

    /// The sparks of a drift that has earned this share of a charge so far.
    pub fn drift_sparks(earning: Fixed) -> Self {
        if earning < EARNING_WELL {
            Self { kind: &SMALL_DRIFT_SPARK, dark: Rgb::new(0xFF_D020), light: Rgb::new(0xFF_FFC0) }
        } else if earning < EARNING_MUCH {
            Self { kind: &MIDDLING_DRIFT_SPARK, dark: Rgb::new(0xFF_4818), light: Rgb::new(0xFF_E090) }
        } else {
            Self { kind: &LARGE_DRIFT_SPARK, dark: Rgb::new(0x20_78FF), light: Rgb::new(0xD8_FFFF) }
        }
    }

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
