//! What a trip calls out: time added at a checkpoint, time up, and near misses.

use super::Travelling;
use crate::math::{Fixed, Ticks};
use crate::scene::race::hud::plates::Plates;
use crate::scene::ui::Align::{Centre, Left};
use crate::scene::ui::TextSize::{Large, Medium, Small};
use crate::scene::ui::{Ink, Style};
use crate::sim::race::{Event, NEAR_MISS_POINTS};

/// The seconds that were added are counted up for this long, and stay until the second.
const COUNTING: Ticks = Ticks(60);
const TIME_ADDED_SHOWN: Ticks = Ticks(300);
/// A near miss that comes while the last is still up adds to it.
const NEAR_MISS_SHOWN: Ticks = Ticks(200);
/// The newest is white for this long.
const NEAR_MISS_FRESH: Ticks = Ticks(16);

/// Returns whether it is up.
pub fn draw_time_up(plates: &mut Plates<'_, '_>, Travelling { traveller, .. }: Travelling<'_>) -> bool {
    let is_up = traveller.time_left == Ticks(0);
    if is_up && !traveller.is_stranded {
        plates.line(Style(plates.sized(Large), Ink::Red, Centre), "TIME UP");
    }
    is_up
}

/// Returns whether a checkpoint has just been passed.
pub fn draw_time_added(plates: &mut Plates<'_, '_>, travelling: Travelling<'_>) -> bool {
    let present = travelling.traveller.present_leg();
    let Some(last) = travelling.traveller.legs.last().filter(|_| present.ticks < TIME_ADDED_SHOWN) else {
        return false;
    };
    let added = present.time_left + present.ticks - last.time_left;
    let counted = added.seconds() * present.ticks.seconds().progress(Fixed::ZERO, COUNTING.seconds());
    let heading = if last.time_left == Ticks(0) { "JUST IN TIME!" } else { "CHECKPOINT" };
    plates.line(Style(plates.sized(Medium), Ink::Gold, Centre), heading);
    plates.line(Style(plates.sized(Large), Ink::Green, Centre), format_args!("+{} SEC", counted.round()));
    true
}

/// Those that have come one after another.
#[derive(Default)]
pub struct NearMisses {
    count: u32,
    shown_for: Ticks,
}

impl NearMisses {
    pub fn tick(&mut self, events: impl Iterator<Item = Event>) {
        self.shown_for = self.shown_for - Ticks(1);
        if self.shown_for == Ticks(0) {
            self.count = 0;
        }
        for _ in events.filter(|&event| event == Event::NearMiss) {
            self.count += 1;
            self.shown_for = NEAR_MISS_SHOWN;
        }
    }

    /// Under the score that they add to, where they hide none of the traffic.
    pub fn draw(&self, plates: &mut Plates<'_, '_>) {
        if self.count == 0 {
            return;
        }
        let is_fresh = NEAR_MISS_SHOWN - self.shown_for < NEAR_MISS_FRESH;
        let style = Style(plates.sized(Medium), if is_fresh { Ink::White } else { Ink::Cyan }, Left);
        let points = self.count * NEAR_MISS_POINTS;
        if plates.is_compact {
            plates.line(style, format_args!("NEAR +{points}"));
            return;
        }
        plates.line(style, "NEAR MISS");
        match self.count {
            1 => plates.line(Style(Small, Ink::White, Left), format_args!("+{points}")),
            count => plates.line(Style(Small, Ink::White, Left), format_args!("+{points}, {count} in a row")),
        };
    }
}
