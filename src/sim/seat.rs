//! One player's part in a contest.

use super::Controls;

/// Which player, from 0. A seat has a car and controls here, and in the game a view and an ear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat(pub usize);

impl Seat {
    /// The one that every contest has. A ball game has no other.
    pub const FIRST: Self = Self(0);

    /// What its player is called on a split screen.
    pub fn name(self) -> &'static str {
        ["P1", "P2", "P3", "P4"][self.0]
    }

    /// Its own, from those of each seat in turn. If they are left out, it holds nothing.
    pub(super) fn controls(self, each_seats: &[Controls]) -> Controls {
        each_seats.get(self.0).copied().unwrap_or_default()
    }
}
