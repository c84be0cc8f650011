//! What a driver does in one tick. It is the only way into the simulation.

use crate::math::{Digest, Fixed};

/// The wheel and the pedals for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Controls {
    /// From −127, full left, to 127, full right.
    pub steer: i8,
    /// From 0 to 255.
    pub throttle: u8,
    /// From 0 to 255. It reverses a car that has stopped.
    pub brake: u8,
    /// Asks for a slow car to be set back on the road, facing forward.
    pub recover: bool,
    /// Spends a charge of nitro. It has to be let go before it spends another.
    pub nitro: bool,
}

impl Controls {
    /// The brake alone.
    pub(crate) const BRAKE: Self = Self { steer: 0, throttle: 0, brake: u8::MAX, recover: false, nitro: false };

    /// The controls that on-off keys give. Left and right together cancel.
    pub fn from_keys(up: bool, down: bool, left: bool, right: bool) -> Self {
        let pedal = |held: bool| if held { u8::MAX } else { 0 };
        Self {
            steer: (i8::from(right) - i8::from(left)) * i8::MAX,
            throttle: pedal(up),
            brake: pedal(down),
            ..Self::default()
        }
    }

    /// From steering between −1 and 1 and pedals between 0 and 1. More counts as full.
    pub(crate) fn from_shares(steer: Fixed, throttle: Fixed, brake: Fixed) -> Self {
        let pedal = |share: Fixed| (share.clamp(Fixed::ZERO, Fixed::ONE) * 255).round() as u8;
        Self {
            steer: (steer.limit(Fixed::ONE) * 127).round() as i8,
            throttle: pedal(throttle),
            brake: pedal(brake),
            ..Self::default()
        }
    }

    /// Up, down, left and right, as on-off keys. A stick or a pedal counts from a third of its travel.
    pub(crate) fn arrows(self) -> [bool; 4] {
        [self.throttle > u8::MAX / 3, self.brake > u8::MAX / 3, self.steer < -i8::MAX / 3, self.steer > i8::MAX / 3]
    }

    pub(crate) fn add_to(self, digest: &mut Digest) {
        let Self { steer, throttle, brake, recover, nitro } = self;
        digest.add_counts([steer.cast_unsigned().into(), throttle.into(), brake.into(), recover.into(), nitro.into()]);
    }

    pub(crate) fn steer_share(self) -> Fixed {
        Fixed::int(self.steer.max(-i8::MAX).into()) / 127
    }

    pub(crate) fn throttle_share(self) -> Fixed {
        Fixed::int(self.throttle.into()) / 255
    }

    pub(crate) fn brake_share(self) -> Fixed {
        Fixed::int(self.brake.into()) / 255
    }
}
