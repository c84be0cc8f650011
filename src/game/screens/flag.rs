//! The chequered flag: a few seconds after the finish in which the race runs on, before the banner comes.
//! A trip whose time has run out ends here too, with no flag.

use crate::audio::Cue;
use crate::game::appearance::Appearance;
use crate::game::destination::Destination;
use crate::game::in_play::InPlay;
use crate::game::input::{Action, Gesture, Press};
use crate::game::outbox::Outbox;
use crate::game::placing::Placing;
use crate::game::save_data::SaveData;
use crate::game::widgets::challenge::verdict;
use crate::game::widgets::festive::{ChequeredFlag, draw_confetti};
use crate::game::widgets::wording::Ordinal;
use crate::math::{Fixed, Ticks, fx};
use crate::scene::race::medal_look;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Huge, Large, Medium};
use crate::scene::ui::{Clock, Ink, Style, Ui};
use crate::sim::race::Medal;

/// How long it lasts.
const AFTER_A_TRIUMPH: Ticks = Ticks(660);
const AFTER_A_GOOD_FINISH: Ticks = Ticks(400);
const AFTER_A_POOR_FINISH: Ticks = Ticks(280);
/// Of that, it takes so long to sweep in from the right, and to sweep out to the left.
const SWEEP_IN: Ticks = Ticks(48);
const SWEEP_OUT: Ticks = Ticks(30);
/// For this long the player is still driving, and no key that drives cuts it short.
const STILL_DRIVING: Ticks = Ticks(120);
/// Of the flags, in points: just under the HUD's clock, or this far under the mirror.
const TOP: i32 = 48;
const BELOW_MIRROR: i32 = 8;
/// A trip's clock is larger, and ends within this share of the picture's height.
const TRIP_CLOCK_SHARE: Fixed = fx!(0.22);
/// A picture that is this many points high has room for larger flags and words.
const ROOMY: i32 = 300;

pub struct Flag {
    age: Ticks,
    /// The age at which the banner comes.
    end: Ticks,
    greeting: Greeting,
}

/// What is said, and how loudly.
struct Greeting {
    headline: String,
    ink: Ink,
    remark: String,
    /// A win, or a gold medal. It has a second flag, and confetti.
    is_triumph: bool,
    has_flag: bool,
    length: Ticks,
}

impl Flag {
    pub fn new(in_play: &InPlay, outbox: &mut Outbox) -> Self {
        let greeting = match in_play.trip() {
            Some(_) => Greeting::of_trip(in_play),
            None if in_play.is_time_trial() => Greeting::of_trial(in_play),
            None => Greeting::of_race(in_play),
        };
        if !greeting.has_flag {
            outbox.play(Cue::GameOver);
        }
        Self { age: Ticks(0), end: greeting.length, greeting }
    }

    pub fn tick(&mut self, in_play: &InPlay) -> Option<Destination> {
        self.age = self.age + Ticks(1);
        (self.age >= self.end).then(|| match in_play.trip() {
            Some(_) if self.greeting.has_flag => Destination::Ending,
            Some(_) => Destination::Tally,
            None => Destination::Finish,
        })
    }

    /// A fresh press sweeps it out. A key that is held from the race makes no gesture, and nor does it repeat.
    pub fn act(
        &mut self,
        gesture: Gesture,
        in_play: &InPlay,
        appearance: &mut Appearance,
        save_data: &mut SaveData,
        outbox: &mut Outbox,
    ) -> Option<Destination> {
        match gesture.action() {
            Some(Action::Restart) if in_play.purpose().cup().is_none() => return Some(Destination::Restart),
            Some(Action::Camera) => appearance.next_camera(save_data, outbox),
            _ if self.is_skipped_by(gesture) => self.end = self.end.min(self.age + SWEEP_OUT),
            _ => {}
        }
        None
    }

    fn is_skipped_by(&self, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Press(press) => self.age >= STILL_DRIVING || !drives(press),
            Gesture::Click(_) => true,
            Gesture::Point(_) | Gesture::Wheel(_) | Gesture::Typed(_) => false,
        }
    }

    pub fn draw(&self, ui: &mut Ui<'_>, in_play: &InPlay) {
        in_play.draw_hud(ui);
        ui.next_plane();
        let seconds = self.age.seconds();
        let to_come = Fixed::ONE - seconds.progress(Fixed::ZERO, SWEEP_IN.seconds());
        let gone = seconds.progress((self.end - SWEEP_OUT).seconds(), self.end.seconds());
        if self.greeting.is_triumph {
            draw_confetti(ui, seconds, Fixed::ONE - gone);
        }
        // It eases out as it comes, and eases in as it goes.
        let offset = (to_come * to_come * to_come - gone * gone) * ui.width;
        let highest = if in_play.trip().is_some() { (TRIP_CLOCK_SHARE * ui.height).round() } else { TOP };
        let top = in_play.mirror().map_or(highest, |mirror| highest.max(ui.points_over(mirror).bottom + BELOW_MIRROR));
        self.greeting.draw(ui, [ui.width / 2 + offset.round(), top], seconds);
    }
}

/// A pad's stick steers without being bound to anything.
fn drives(press: Press) -> bool {
    match press.action {
        Some(action) => action.is_driving(),
        None => press.nav.is_some_and(|nav| nav.is_direction()),
    }
}

impl Greeting {
    fn of_race(in_play: &InPlay) -> Self {
        let outcome = in_play.outcome();
        let placing = Placing::of(outcome.rank, outcome.rivals.len() + 1);
        let is_triumph = placing == Placing::Won;
        Self {
            headline: if is_triumph { "YOU WIN!".to_owned() } else { format!("{} PLACE", Ordinal(outcome.rank)) },
            ink: if placing.is_good() { Ink::Gold } else { Ink::White },
            remark: placing.remark().to_owned(),
            is_triumph,
            has_flag: true,
            length: length_of(is_triumph, placing.is_good()),
        }
    }

    fn of_trial(in_play: &InPlay) -> Self {
        let medal = in_play.medal();
        let (headline, ink) = medal.map_or(("FINISH", Ink::White), medal_look);
        let is_triumph = medal == Some(Medal::Gold);
        Self {
            headline: headline.to_owned(),
            ink,
            remark: format!("{:#}", Clock(in_play.outcome().time)),
            is_triumph,
            has_flag: true,
            length: length_of(is_triumph, medal.is_some()),
        }
    }

    fn of_trip(in_play: &InPlay) -> Self {
        let outcome = in_play.outcome();
        let last_leg = outcome.trip.as_ref().and_then(|trip| trip.legs.last());
        let time_left = last_leg.map_or(Ticks(0), |(_, result)| result.time_left);
        let (headline, ink, remark) = match (outcome.finished, time_left) {
            (false, _) => ("GAME OVER", Ink::Red, "Out of time".to_owned()),
            (true, Ticks(0)) => ("GOAL!", Ink::Gold, "On the last drop".to_owned()),
            (true, _) => ("GOAL!", Ink::Gold, format!("{:.1} s to spare", time_left.seconds())),
        };
        let has_flag = outcome.finished;
        // A trip has no banner to say who won a challenge.
        let remark = in_play.challenge().filter(|_| has_flag).map_or(remark, |challenge| verdict(challenge, &outcome));
        Self { headline: headline.to_owned(), ink, remark, is_triumph: has_flag, has_flag, length: AFTER_A_GOOD_FINISH }
    }

    /// The flags, and the words under them, round `middle` and from `top` down.
    fn draw(&self, ui: &mut Ui<'_>, [middle, top]: [i32; 2], seconds: Fixed) {
        let is_roomy = ui.height >= ROOMY;
        let square = if is_roomy { 8 } else { 5 };
        let flag = ChequeredFlag { x: middle, y: top, square, direction: 1 };
        if self.is_triumph {
            ChequeredFlag { x: middle + square, ..flag }.draw(ui, seconds);
            ChequeredFlag { x: middle - square, direction: -1, ..flag }.draw(ui, seconds + Fixed::HALF);
        } else if self.has_flag {
            ChequeredFlag { x: middle - ChequeredFlag::width(square) / 2, ..flag }.draw(ui, seconds);
        }

        let size = if (self.is_triumph || !self.has_flag) && is_roomy { Huge } else { Large };
        let words_top = top + if self.has_flag { ChequeredFlag::height(square) + 3 } else { 2 * square };
        let room = ui.width - 8;
        ui.fitted_text(middle, words_top, room, Style(size, self.ink, Centre), &self.headline);
        ui.fitted_text(middle, words_top + size.height() + 7, room, Style(Medium, Ink::White, Centre), &self.remark);
    }
}

fn length_of(is_triumph: bool, is_good: bool) -> Ticks {
    if is_triumph {
        AFTER_A_TRIUMPH
    } else if is_good {
        AFTER_A_GOOD_FINISH
    } else {
        AFTER_A_POOR_FINISH
    }
}
