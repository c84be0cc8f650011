//! The call-out beside a drifting car. It counts what the drift is earning, in hundredths of a charge. Then it flies
//! into the meter, or is struck out and falls.

use super::{BACKING, MARGIN, meter};
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, Style, Ui};
use crate::sim::race::{Car, Nitro};
use crate::world::track::Side;

/// A drift is not called until it has earned this much of a charge.
const LEAST_CALLED: Fixed = fx!(0.04);
/// It slides in from the side of the picture.
const ARRIVING_TIME: Ticks = Ticks(14);
/// It stays where it was for a moment after its end, to be read, and then leaves.
const HOLD_TIME: Ticks = Ticks(42);
const LEAVING_TIME: Ticks = Ticks(42);
/// Of its plate, in points. It is wider for a third digit.
const WIDTH: i32 = 60;
const PADDING: i32 = 5;
const HEIGHT: i32 = 30;
const SLANT: i32 = 5;
/// It keeps this many points above the meter's label, which leaves room for a note.
const CLEAR_OF_METER: i32 = 17;
const STRIKE: Paint = Paint::Solid(Rgb::WHITE);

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
    /// The side of the car that it is shown on: the outside of the bend, as the driver is looking to the inside.
    side: Side,
    fate: Fate,
    /// Since it was first shown, or since the drift ended.
    age: Ticks,
}

#[derive(Default)]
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
            let outside = if car.drift == Some(Side::Right) { Side::Left } else { Side::Right };
            let side = self.under_way.map_or(outside, |tally| tally.side);
            let age = self.under_way.map_or(Ticks(0), |tally| tally.age + Ticks(1));
            self.under_way = Some(Tally { earned, side, fate: Fate::Earning, age });
            // The last one makes way.
            self.ended = self.ended.map(|tally| Tally { age: tally.age.max(HOLD_TIME), ..tally });
        } else if let Some(tally) = self.under_way.take() {
            let fate = if was_upset { Fate::Lost } else { Fate::Banked };
            self.ended = Some(Tally { fate, age: Ticks(0), ..tally });
        }
    }

    pub fn draw(&self, ui: &mut Ui<'_>) {
        for tally in [self.under_way, self.ended].into_iter().flatten() {
            tally.draw(ui);
        }
    }
}

impl Tally {
    /// The middle of its plate, in points.
    fn middle(&self, ui: &Ui<'_>) -> [i32; 2] {
        let beside_middle = |points: i32| ui.width / 2 + points * self.side.sign();
        let x = beside_middle((ui.height / 2).min((ui.width - WIDTH) / 2 - MARGIN));
        let lowest = ui.height - meter::LABEL_ABOVE_FOOT - CLEAR_OF_METER - HEIGHT / 2;
        let y = lowest.min(ui.height * 3 / 4);

        let yet_to_come = (ARRIVING_TIME - self.age).seconds() / ARRIVING_TIME.seconds();
        let gone = (self.age - HOLD_TIME).seconds() / LEAVING_TIME.seconds();
        let share_away = if self.fate == Fate::Earning { yet_to_come } else { gone };
        let [away_x, away_y] = match self.fate {
            Fate::Earning => [beside_middle(ui.width / 2 + WIDTH), y],
            Fate::Banked => meter::middle(ui),
            Fate::Lost => [x, ui.height + HEIGHT],
        };
        // Squared, so that it slows as it comes and gathers speed as it goes.
        let middle = Vec2::int(x, y) + Vec2::int(away_x - x, away_y - y) * (share_away * share_away);
        [middle.x.round(), middle.y.round()]
    }

    fn draw(&self, ui: &mut Ui<'_>) {
        let [x, y] = self.middle(ui);
        let percent = (self.earned * 100).round();
        let (heading, ink) = match self.fate {
            Fate::Earning => ("DRIFT", Ink::Cyan),
            Fate::Banked => ("BANKED", Ink::Green),
            Fate::Lost => ("LOST", Ink::Red),
        };
        if self.fate == Fate::Banked && self.age > HOLD_TIME {
            // It may cross the car, so it travels light.
            ui.text(x, y, Style(Small, ink, Centre), format_args!("+{percent}%"));
            return;
        }
        let top = y - HEIGHT / 2;
        let plate_width = WIDTH.max(ui.text_width(Medium, format_args!("+{percent}%")) + 2 * PADDING);
        ui.slab(Rect::new(x - (plate_width + SLANT) / 2, top, plate_width, HEIGHT), SLANT, BACKING);
        ui.text(x + 2, top + 3, Style(Small, Ink::White, Centre), heading);
        let width = ui.text(x, top + 13, Style(Medium, ink, Centre), format_args!("+{percent}%"));
        if self.fate == Fate::Lost {
            ui.next_plane();
            ui.fill(Rect::new(x - width / 2 - 2, top + 19, width + 3, 2), STRIKE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_a_drift(earned: Fixed, was_upset: bool) -> DriftCall {
        let mut drifting = Car { drift: Some(Side::Right), ..Car::default() };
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
