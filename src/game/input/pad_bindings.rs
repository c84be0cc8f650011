//! What the player has bound on each model of pad or wheel. Whatever is not bound keeps its usual meaning.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::bindings::Action;
use super::control::{Control, FULL_TRAVEL};
use crate::keys::Key;
use crate::math::Fixed;
use crate::world::in_range;

/// It cannot be bound, so that it always leads from a race to the menus.
pub const RESERVED_CONTROL: Control = Control::Button(Key::PadStart);

/// One way that a control moves. Two pedals that share an axis are two of these, as are the two sides of a wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PadBinding {
    pub control: Control,
    /// Its position when it is let go, and when it is pressed home.
    pub rest: i16,
    pub full: i16,
    /// The percentage of its travel that does nothing.
    #[serde(
        default = "usual_dead_zone",
        deserialize_with = "in_range::<0, { PadBinding::WIDEST_DEAD_ZONE as i64 }, _>"
    )]
    pub dead_zone: u32,
}

const fn usual_dead_zone() -> u32 {
    8
}

impl PadBinding {
    pub const WIDEST_DEAD_ZONE: u32 = 50;

    pub fn new(control: Control, rest: i32, full: i32) -> Self {
        Self { control, rest: rest as i16, full: full as i16, dead_zone: usual_dead_zone() }
    }

    /// How far it is pressed, from 0 to 1, when its control is at `position`.
    pub fn share(self, position: i32) -> Fixed {
        if self.travel() == 0 {
            return Fixed::ZERO;
        }
        let moved = (position - i32::from(self.rest)) * self.travel().signum();
        let travelled = Fixed::ratio(moved.into(), self.travel().abs().into());
        travelled.progress(Fixed::ratio(self.dead_zone.into(), 100), Fixed::ONE)
    }

    /// It is negative for one that moves down or left.
    pub fn travel(self) -> i32 {
        i32::from(self.full) - i32::from(self.rest)
    }

    /// Whether it rests where a stick or a button does, and so can work a menu.
    pub fn rests_at_zero(self) -> bool {
        i32::from(self.rest).abs() < FULL_TRAVEL / 4
    }

    fn overlaps(self, other: Self) -> bool {
        let are_two_sides = self.travel().signum() != other.travel().signum() && self.rests_at_zero();
        self.control == other.control && !(are_two_sides && other.rests_at_zero())
    }
}

/// Those of one model.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PadBindings(BTreeMap<Action, PadBinding>);

impl PadBindings {
    pub fn get(&self, action: Action) -> Option<PadBinding> {
        self.0.get(&action).copied().filter(|binding| binding.control != RESERVED_CONTROL)
    }

    /// All that a control is bound to.
    pub fn of(&self, control: Control) -> impl Iterator<Item = (Action, PadBinding)> {
        let all = Action::ALL.into_iter().filter_map(|action| Some((action, self.get(action)?)));
        all.filter(move |(_, binding)| binding.control == control)
    }

    /// The first of an action's usual controls that has not been bound to something else.
    pub fn usual_control(&self, action: Action) -> Option<Control> {
        action.usual_controls().find(|&control| self.of(control).next().is_none())
    }

    /// The other action that would lose its control to this binding.
    pub fn displaced_by(&self, action: Action, binding: PadBinding) -> Option<Action> {
        let is_other = |other: &Action| *other != action && Some(*other) != action.opposite_steering();
        if self.of(binding.control).next().is_none() {
            let has_it = |other: &Action| other.usual_controls().any(|control| control == binding.control);
            return Action::ALL.into_iter().filter(is_other).find(has_it);
        }
        let overlapping = self.of(binding.control).filter(|(_, bound)| bound.overlaps(binding));
        overlapping.map(|(other, _)| other).find(is_other)
    }

    /// An action that had the same movement loses it. One side of a wheel or a stick brings the other with it.
    pub fn bind(&mut self, action: Action, binding: PadBinding) {
        self.0.retain(|_, bound| !bound.overlaps(binding));
        self.0.insert(action, binding);
        if let Some(opposite) = action.opposite_steering()
            && binding.control.is_two_way()
            && binding.rests_at_zero()
            && self.of(binding.control).count() == 1
        {
            self.0.insert(opposite, PadBinding { full: -binding.full, ..binding });
        }
    }

    pub fn change_dead_zone(&mut self, action: Action, percent: i32) {
        if let Some(binding) = self.0.get_mut(&action) {
            binding.dead_zone = binding.dead_zone.saturating_add_signed(percent).min(PadBinding::WIDEST_DEAD_ZONE);
        }
    }
}

/// By the name of the model.
pub type BindingsByModel = BTreeMap<String, PadBindings>;
