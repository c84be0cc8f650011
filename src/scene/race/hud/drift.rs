//! The call-out beside a drifting car. It counts what the drift is earning, in hundredths of a charge. Then it flies
//! into the meter, or is struck out and falls.

use super::plates::Plates;
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, Style};
use crate::sim::race::{Car, Nitro};
use crate::world::track::Side;

/// A drift is not called until it has earned this much of a charge.
const LEAST_CALLED: Fixed = fx!(0.04);
/// It slides in from the side of the picture.
const ARRIVING_TIME: Ticks = Ticks(14);
/// It stays where it was for a moment after its end, to be read, and then leaves.
const HOLD_TIME: Ticks = Ticks(42);
const LEAVING_TIME: Ticks = Ticks(42);
/// Of its words, in points. They are wider for a third digit.
const WIDTH: i32 = 50;
const HEIGHT: i32 = 24;
/// Points from their top to the figure.
const FIGURE_TOP: i32 = 10;
/// Points that it keeps from the side of the picture.
const MARGIN: i32 = 14;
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

/// Where the call-out may go, in points.
#[derive(Clone, Copy)]
pub struct DriftBounds {
    /// Its plate ends above this.
    pub bottom: i32,
    /// The cells that it flies into.
    pub meter: Rect,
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

    #[cfg(test)]
    pub fn is_leaving(&self) -> bool {
        self.ended.is_some_and(|tally| tally.is_leaving())
    }

    pub fn draw(&self, plates: &mut Plates<'_, '_>, bounds: DriftBounds) {
        for tally in [self.under_way, self.ended].into_iter().flatten() {
            tally.draw(plates, bounds);
        }
    }
}

impl Tally {
    fn is_leaving(&self) -> bool {
        self.fate != Fate::Earning && self.age >= HOLD_TIME
    }

    /// The middle of its plate, in points.
    fn middle(&self, plates: &Plates<'_, '_>, DriftBounds { bottom, meter }: DriftBounds) -> [i32; 2] {
        let ui = &*plates.ui;
        let beside_middle = |points: i32| ui.width / 2 + points * self.side.sign();
        let x = beside_middle((ui.height / 2).min((ui.width - WIDTH) / 2 - MARGIN));
        let lowest = plates.room_above(bottom, WIDTH, HEIGHT).top + HEIGHT / 2;
        let y = lowest.min(ui.height * 3 / 4);

        let yet_to_come = (ARRIVING_TIME - self.age).seconds() / ARRIVING_TIME.seconds();
        let gone = (self.age - HOLD_TIME).seconds() / LEAVING_TIME.seconds();
        let share_away = if self.fate == Fate::Earning { yet_to_come } else { gone };
        let [away_x, away_y] = match self.fate {
            Fate::Earning => [beside_middle(ui.width / 2 + WIDTH), y],
            Fate::Banked => [meter.left.midpoint(meter.right), meter.top.midpoint(meter.bottom)],
            Fate::Lost => [x, ui.height + HEIGHT],
        };
        // Squared, so that it slows as it comes and gathers speed as it goes.
        let middle = Vec2::int(x, y) + Vec2::int(away_x - x, away_y - y) * (share_away * share_away);
        [middle.x.round(), middle.y.round()]
    }

    fn draw(&self, plates: &mut Plates<'_, '_>, bounds: DriftBounds) {
        let [x, y] = self.middle(plates, bounds);
        let percent = (self.earned * 100).round();
        let (heading, ink) = match self.fate {
            Fate::Earning => ("DRIFT", Ink::Cyan),
            Fate::Banked => ("BANKED", Ink::Green),
            Fate::Lost => ("LOST", Ink::Red),
        };
        let figure = format_args!("+{percent}%");
        if self.is_leaving() {
            // It goes in front of the dial or the map.
            plates.ui.next_plane();
        }
        if self.is_leaving() && self.fate == Fate::Banked {
            // It may cross the car, so it travels light.
            let width = plates.ui.text_width(Small, figure);
            plates.lay(Rect::new(x - width / 2, y, width, Small.height()), Centre);
            plates.ui.text(x, y, Style(Small, ink, Centre), figure);
            return;
        }
        let figure_width = plates.ui.text_width(Medium, figure);
        let width = WIDTH.max(figure_width);
        let room = Rect::new(x - width / 2, y - HEIGHT / 2, width, HEIGHT);
        // A large mirror can push the gaps down this far.
        if !self.is_leaving() && plates.in_the_way(room, Centre).is_some() {
            return;
        }
        plates.lay(room, Centre);
        plates.ui.text(x + 1, room.top, Style(Small, Ink::White, Centre), heading);
        plates.ui.text(x, room.top + FIGURE_TOP, Style(Medium, ink, Centre), figure);
        if self.fate == Fate::Lost {
            let y = room.top + FIGURE_TOP + Medium.height() / 2 - 1;
            plates.ui.next_plane();
            plates.ui.fill(Rect::new(x - figure_width / 2 - 2, y, figure_width + 3, 2), STRIKE);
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
