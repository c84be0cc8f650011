//! The way is for the players to choose, so rivals let one of them lead into each fork.
//!
//! A rival may be ahead of the leading player by a share of that player's way to a mark before the fork. So its lead
//! dwindles as the fork comes near, and turns into a gap behind, in which it has time to follow into either arm.
//!
//! ```text
//!   ── player ──── furthest ─────────────────── mark ───────── nose <
//!        └─ a quarter ─┘
//! ```

use crate::math::{Fixed, fx};
use crate::sim::race::{Car, Entrant, Race};
use crate::world::track::Side;

/// The mark is this many metres before the nose.
const MARK: Fixed = fx!(480);
const LEAD_SHARE: Fixed = fx!(0.25);
/// Each keeps this many metres further back for each car that is ahead of it, so that they queue and do not crowd.
const QUEUE_SPACING: Fixed = fx!(14);
/// A rival that nears the furthest that it may be slows at this rate, in m/s².
const EASING: Fixed = fx!(5);
/// One that has got past that gives up this many m/s for each metre.
const DROPPING_BACK: Fixed = fx!(0.5);

impl Race {
    /// The car of the player who is furthest on, of those whose trip is not over.
    fn pathfinder(&self) -> Option<&Car> {
        let driving = self.setup.seats().filter(|&seat| !self.is_over_for(seat));
        driving.map(|seat| &self.entrant(seat).vehicle.car).max_by_key(|car| car.place.along)
    }

    /// The arm that the leading player seems to be making for.
    pub(in crate::sim::race) fn likely_arm(&self) -> Option<Side> {
        self.pathfinder().map(|car| Side::of(car.place.across))
    }

    /// The most m/s that a rival may do, while there is a fork at which the way has not been chosen.
    pub(in crate::sim::race) fn speed_limit_for(&self, rival: &Entrant) -> Option<Fixed> {
        let nose = self.journey.as_ref()?.next_fork()?.link?.nose;
        let Some(player) = self.pathfinder() else { return Some(Fixed::ZERO) };
        let furthest = player.place.along.lerp(nose - MARK, LEAD_SHARE);
        let queue = QUEUE_SPACING * (rival.rank as i32 - 1);
        let room = furthest - queue - rival.vehicle.car.place.along;
        let closing = if room > Fixed::ZERO { (room * EASING * 2).sqrt() } else { room * DROPPING_BACK };
        let its_speed = player.speed.max(Fixed::ZERO) * (Fixed::ONE - LEAD_SHARE);
        Some((its_speed + closing).max(Fixed::ZERO))
    }
}
