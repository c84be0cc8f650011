//! The line at the right that counts what a drift is earning, in hundredths of a charge. Then it says whether that
//! was banked or lost.

use super::plates::{Plates, SPACE};
use crate::math::{Fixed, Ticks, fx};
use crate::scene::ui::Align::Left;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, Style};
use crate::sim::race::{Car, Nitro};

/// A drift is not called until it has earned this much of a charge.
const LEAST_CALLED: Fixed = fx!(0.04);
/// It slides in from the side of the picture.
const ARRIVING_TIME: Ticks = Ticks(14);
/// It stays where it was for a moment after its end, to be read, and then leaves.
const HOLD_TIME: Ticks = Ticks(66);
const LEAVING_TIME: Ticks = Ticks(14);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Earning,
    Banked,
    Lost,
}

#[derive(Clone, Copy, Debug)]
struct Tally {
    /// In charges.
    earned: Fixed,
    fate: Fate,
    /// Since it was first shown, or since the drift ended.
    age: Ticks,
}

#[derive(Clone, Default)]
pub struct DriftCall {
    under_way: Option<Tally>,
    ended: Option<Tally>,
}

impl DriftCall {
    /// `was_upset` if the car has just been touched, or set back on the road.
    pub fn tick(&mut self, car: &Car, was_upset: bool) {
        let older = self.ended.map(|tally| Tally { age: tally.age + Ticks(1), ..tally });
        self.ended = older.filter(|tally| tally.age < HOLD_TIME + LEAVING_TIME);

        let earned = car.nitro.earning.min(Fixed::int(Nitro::CHARGES));
        if earned > LEAST_CALLED {
            let age = self.under_way.map_or(Ticks(0), |tally| tally.age + Ticks(1));
            self.under_way = Some(Tally { earned, fate: Fate::Earning, age });
            self.ended = None;
        } else if let Some(tally) = self.under_way.take() {
            let fate = if was_upset { Fate::Lost } else { Fate::Banked };
            self.ended = Some(Tally { fate, age: Ticks(0), ..tally });
        }
    }

    pub fn draw(&self, plates: &mut Plates<'_, '_>) {
        if let Some(tally) = self.under_way.or(self.ended) {
            tally.draw(plates);
        }
    }
}

impl Tally {
    /// From 0 when it is in its place to 1 when it is out of the picture.
    fn share_away(&self) -> Fixed {
        if self.fate == Fate::Earning {
            (ARRIVING_TIME - self.age).seconds() / ARRIVING_TIME.seconds()
        } else {
            (self.age - HOLD_TIME).seconds() / LEAVING_TIME.seconds()
        }
    }

    fn draw(&self, plates: &mut Plates<'_, '_>) {
        let (heading, sign, ink) = match self.fate {
            Fate::Earning => ("DRIFT", '+', Ink::Cyan),
            Fate::Banked => ("BANKED", '+', Ink::Green),
            Fate::Lost => ("LOST", '-', Ink::Red),
        };
        let percent = (self.earned * 100).round();
        let figure = format_args!("{sign}{percent}%");
        let figure_left = plates.ui.text_width(Small, heading) + SPACE;
        let width = figure_left + plates.ui.text_width(Medium, figure);
        let share_in = Fixed::ONE - self.share_away().smoothstep();
        let Some(room) = plates.slide_in(width, Medium.height(), share_in) else { return };
        plates.ui.text(room.left, room.bottom - Small.height(), Style(Small, Ink::White, Left), heading);
        plates.ui.text(room.left + figure_left, room.top, Style(Medium, ink, Left), figure);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_a_drift(earned: Fixed, was_upset: bool) -> DriftCall {
        let mut drifting = Car::default();
        drifting.nitro.earning = earned;
        let mut call = DriftCall::default();
        call.tick(&drifting, false);
        call.tick(&Car::default(), was_upset);
        call
    }

    #[test]
    fn a_drift_is_banked_unless_a_touch_ends_it_and_a_twitch_is_not_called() {
        let fate = |earned, was_upset| after_a_drift(earned, was_upset).ended.map(|tally| tally.fate);
        assert_eq!(fate(fx!(0.4), false), Some(Fate::Banked));
        assert_eq!(fate(fx!(0.4), true), Some(Fate::Lost));
        assert_eq!(fate(fx!(0.005), false), None);
    }

    #[test]
    fn the_call_is_gone_a_second_after_the_drift() {
        let mut call = after_a_drift(fx!(0.4), false);
        for _ in 0..Ticks::PER_SECOND {
            call.tick(&Car::default(), false);
        }
        assert!(call.ended.is_none() && call.under_way.is_none());
    }
}
