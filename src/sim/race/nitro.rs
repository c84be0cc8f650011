//! Nitro: a meter of three charges that good driving fills, and the push that one of them buys.

use crate::math::{Digest, Fixed, Ticks, fx};

/// A charge pushes for this long.
const BURN_TIME: Ticks = Ticks(240);
/// In m/s², on top of the engine's.
pub const PUSH: Fixed = fx!(11);
/// It raises top speed by this factor.
pub const TOP_SPEED: Fixed = fx!(1.2);
/// Charges for each radian that the road turns through under a drift.
const DRIFT_EARNS: Fixed = fx!(0.32);
/// Charges for each second in a full slipstream.
const SLIPSTREAM_EARNS: Fixed = fx!(0.07);
/// Charges for a clean overtake.
const OVERTAKE_EARNS: Fixed = fx!(0.25);
/// Charges for a near miss in traffic.
const NEAR_MISS_EARNS: Fixed = fx!(0.25);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nitro {
    /// In charges, up to [`Nitro::CHARGES`]. Only a whole one can be spent.
    pub meter: Fixed,
    /// What the present drift will add to it, if it ends cleanly.
    pub earning: Fixed,
    /// How much longer it pushes.
    pub burn: Ticks,
    /// Whether the key has been held since it last spent a charge.
    is_held_over: bool,
    /// The furthest `along` so far. Road earns only the first time that it is driven.
    frontier: Option<Fixed>,
}

impl Nitro {
    pub const CHARGES: i32 = 3;

    /// Of a car that is shown from its path, and has no meter.
    pub(super) fn shown(is_burning: bool) -> Self {
        Self { burn: if is_burning { BURN_TIME } else { Ticks(0) }, ..Self::default() }
    }

    pub fn charges(&self) -> i32 {
        self.meter.floor()
    }

    pub fn is_burning(&self) -> bool {
        self.burn > Ticks(0)
    }

    /// One tick. A press spends one charge, as soon as there is one, the last has burnt out, and the car `is_able`.
    pub(super) fn update(&mut self, is_pressed: bool, is_able: bool) {
        self.burn = self.burn - Ticks(1);
        if !is_pressed {
            self.is_held_over = false;
        } else if is_able && !self.is_held_over && !self.is_burning() && self.charges() > 0 {
            self.meter -= Fixed::ONE;
            self.burn = BURN_TIME;
            self.is_held_over = true;
        }
    }

    /// Notes that the car has reached `along`, and returns how many metres of that are new.
    pub(super) fn break_ground(&mut self, along: Fixed) -> Fixed {
        let frontier = self.frontier.unwrap_or(along);
        self.frontier = Some(frontier.max(along));
        (along - frontier).max(Fixed::ZERO)
    }

    /// For a drift under which the road has turned the same way by `radians`.
    pub(super) fn earn_by_drifting(&mut self, radians: Fixed) {
        self.earning += radians.max(Fixed::ZERO) * DRIFT_EARNS;
    }

    /// For a tick with this much of a slipstream, from 0 to 1.
    pub(super) fn earn_by_following(&mut self, tow: Fixed) {
        self.add(tow * SLIPSTREAM_EARNS / Ticks::PER_SECOND);
    }

    pub(super) fn earn_by_overtaking(&mut self) {
        self.add(OVERTAKE_EARNS);
    }

    pub(super) fn earn_by_near_miss(&mut self) {
        self.add(NEAR_MISS_EARNS);
    }

    /// Pays in what a drift has earned.
    pub(super) fn bank(&mut self) {
        let earned = std::mem::take(&mut self.earning);
        self.add(earned);
    }

    fn add(&mut self, charges: Fixed) {
        self.meter = (self.meter + charges).min(Fixed::int(Self::CHARGES));
    }

    /// At any touch: the push ends, and the drift earns nothing.
    pub(super) fn interrupt(&mut self) {
        self.burn = Ticks(0);
        self.earning = Fixed::ZERO;
    }

    /// At a hit.
    pub(super) fn spill(&mut self) {
        self.interrupt();
        self.meter = Fixed::ZERO;
    }

    pub(super) fn add_to(&self, digest: &mut Digest) {
        let Self { meter, earning, burn, is_held_over, frontier } = *self;
        digest.add_numbers([meter, earning, frontier.unwrap_or_default()]);
        digest.add_counts([burn.0, is_held_over.into()]);
    }
}
