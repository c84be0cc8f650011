//! How a blow or a landing shakes the view of the car that took it.

use super::Moment;
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::sim::race::{EntrantId, Event, Race, Severity};

/// The share of a jolt that is left after each tick.
const KEPT: Fixed = fx!(0.955);
/// In metres. Any less is over.
const LEAST: Fixed = fx!(0.002);
/// Of the hardest landing, in metres.
const LANDING: Fixed = fx!(0.1);
/// Shakes a second, across and down. They differ, so that the view does not swing along one line.
const RATE_ACROSS: i32 = 11;
const RATE_DOWN: i32 = 14;

#[derive(Clone, Copy, Debug, Default)]
pub struct Jolt {
    /// How far it moves the view, in metres.
    reach: Fixed,
}

impl Jolt {
    /// Follows the tick that the race has just made.
    pub fn tick(&mut self, race: &Race, followed: EntrantId) {
        let left = if self.reach < LEAST { Fixed::ZERO } else { self.reach * KEPT };
        self.reach = race.events_of(followed).map(reach_of).fold(left, Fixed::max);
    }

    /// Metres that the view is moved by: to the right, and down.
    pub fn offset(&self, moment: Moment<'_>) -> Vec2 {
        let swing = |rate: i32| Angle::from_turns(moment.time() * rate).sin();
        Vec2::new(swing(RATE_ACROSS), swing(RATE_DOWN)) * (self.reach * moment.constants.shake)
    }
}

fn reach_of(event: Event) -> Fixed {
    if let Event::Landed(strength) = event {
        return LANDING * strength;
    }
    event.impact().map_or(Fixed::ZERO, |impact| match impact.severity {
        Severity::Graze => fx!(0.035),
        Severity::Hit => fx!(0.12),
        Severity::Spin => fx!(0.19),
        Severity::Roll => fx!(0.28),
    })
}
