//! The middle of the HUD: the one most urgent thing that a driver should be told, and what lies ahead.

use super::hazards::{self, Hazard};
use super::reveal::Reveal;
use super::{BACKING, HudSubject, SPACE, WARNING_TOP, notice_metres};
use crate::math::{Fixed, Millis, Ticks, fx};
use crate::raster::Rect;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Huge, Large, Medium, Small};
use crate::scene::ui::{Ink, Style, Ui};
use crate::sim::race::{Car, Race, Signal};
use crate::world::Track;
use crate::world::track::{Bend, Grade, Side};

/// How long "go" stays up, and a lap's or a checkpoint's time.
const GO_SHOWN: Ticks = Ticks(84);
const SPLIT_SHOWN: Ticks = Ticks(270);
/// Points from the top of the picture to a lap's or a checkpoint's time, at the least: it keeps clear of the warnings.
const HIGHEST_SPLIT: i32 = WARNING_TOP + 33;
/// From within a bend, one that turns the other way is announced only this many seconds ahead. Any sooner, its chevrons
/// would point against the road and its boards.
const CONTRARY_NOTICE_SECONDS: Fixed = fx!(1.5);
/// A picture that is less than this many points high has smaller chevrons.
const ROOM_FOR_LARGE_CHEVRONS: i32 = 300;

struct Call {
    words: &'static str,
    ink: Ink,
}

pub fn draw(ui: &mut Ui<'_>, subject: HudSubject<'_>, hazard: &Reveal<Hazard>) {
    let middle = ui.width / 2;
    if let Some(call) = starting_call(subject.race) {
        ui.text(middle, ui.height * 3 / 8, Style(Huge, call.ink, Centre), call.words);
    } else if subject.entrant.wrong_way() {
        ui.text(middle, ui.height / 4, Style(Large, Ink::Red, Centre), "WRONG WAY");
    } else {
        let taken = hazards::draw(ui, hazard);
        draw_next_bend(ui, &subject.entrant.vehicle.car, subject.race.track(), taken);
        draw_latest_split(ui, subject);
    }
}

fn starting_call(race: &Race) -> Option<Call> {
    match race.signal() {
        Signal::Ready => Some(Call { words: "READY", ink: Ink::Red }),
        Signal::Set => Some(Call { words: "SET", ink: Ink::Gold }),
        Signal::Go if race.clock() < GO_SHOWN => Some(Call { words: "GO!", ink: Ink::Green }),
        Signal::Dark | Signal::Go => None,
    }
}

/// The time at a checkpoint that has just been passed, or of the lap if that was the line.
fn draw_latest_split(ui: &mut Ui<'_>, subject: HudSubject<'_>) {
    let progress = &subject.entrant.progress;
    let Some(split) = progress.splits().last() else { return };
    if subject.race.clock() - split.ticks >= SPLIT_SHOWN {
        return;
    }
    let middle = ui.width / 2;
    let y = HIGHEST_SPLIT.max(ui.height / 4);
    if let Some(&ghost) = subject.briefing.ghost_splits.get(progress.splits().len() - 1) {
        let below = if progress.at_line() { 30 } else { 8 };
        draw_gap_to_ghost(ui, y + below, split.exact, ghost);
    }
    if progress.at_line()
        && let Some(lap) = progress.laps().last()
    {
        let call = lap_call(subject);
        ui.text(middle, y - 8, Style(Medium, call.ink, Centre), call.words);
        ui.text(middle, y + 11, Style(Medium, Ink::White, Centre), lap.exact);
    } else {
        ui.text(middle, y - 4, Style(Small, Ink::White, Centre), format_args!("CHECKPOINT  {}", split.exact));
    }
}

fn lap_call(HudSubject { race, entrant, .. }: HudSubject<'_>) -> Call {
    if entrant.progress.laps().len() as u32 + 1 == race.setup().laps {
        Call { words: "FINAL LAP", ink: Ink::Gold }
    } else if entrant.progress.just_improved() {
        Call { words: "BEST LAP", ink: Ink::Green }
    } else {
        Call { words: "LAP TIME", ink: Ink::Gold }
    }
}

fn draw_gap_to_ghost(ui: &mut Ui<'_>, y: i32, own: Millis, ghost: Millis) {
    let sign = if own <= ghost { '-' } else { '+' };
    let ink = if own <= ghost { Ink::Green } else { Ink::Red };
    let seconds = Fixed::ratio(own.0.abs_diff(ghost.0).into(), 1000);
    ui.text(ui.width / 2, y, Style(Medium, ink, Centre), format_args!("{sign}{seconds:.2}"));
}

/// The next bend, if it is near enough to announce. It counts until the car is a third of the way round it.
fn bend_to_announce<'a>(car: &Car, track: &'a Track) -> Option<&'a Bend> {
    let mut next = None;
    let mut nearest = notice_metres(car);
    for bend in track.bends() {
        let lingering = (bend.end - bend.start) / 3;
        let distance = track.distance_looking_back(car.place.along, bend.start, lingering);
        if (-lingering..nearest).contains(&distance) {
            next = Some(bend);
            nearest = distance;
        }
    }
    let is_imminent = nearest <= CONTRARY_NOTICE_SECONDS * car.speed.abs();
    next.filter(|next| is_imminent || !is_in_a_bend_toward(next.side.opposite(), car, track))
}

fn is_in_a_bend_toward(side: Side, car: &Car, track: &Track) -> bool {
    track.bends().iter().any(|bend| {
        let past_start = track.distance_looking_back(bend.start, car.place.along, Fixed::ZERO);
        bend.side == side && (Fixed::ZERO..bend.end - bend.start).contains(&past_start)
    })
}

/// One chevron for an easy bend, two for a sharp one and three for a hairpin. They move toward their own side to
/// leave `taken` points free on each side of the middle.
fn draw_next_bend(ui: &mut Ui<'_>, car: &Car, track: &Track, taken: i32) {
    let Some(bend) = bend_to_announce(car, track) else { return };
    let chevrons = if bend.side == Side::Left { "<<<" } else { ">>>" };
    let call = match bend.grade {
        Grade::Easy => Call { words: &chevrons[..1], ink: Ink::Green },
        Grade::Sharp => Call { words: &chevrons[..2], ink: Ink::Gold },
        Grade::Hairpin => Call { words: chevrons, ink: Ink::Red },
    };
    let size = if ui.height < ROOM_FOR_LARGE_CHEVRONS { Medium } else { Large };
    let half_width = ui.text_width(size, call.words) / 2 + SPACE;
    let aside = (3 * taken).min(taken + half_width + 2);
    let x = ui.width / 2 + aside * bend.side.sign();
    ui.fill(Rect::new(x - half_width, WARNING_TOP - 3, 2 * half_width, size.height() + 6), BACKING);
    ui.text(x, WARNING_TOP, Style(size, call.ink, Centre), call.words);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::track::samples;

    #[test]
    fn an_open_road_announces_each_bend_before_it_and_none_after_the_last() {
        let track = samples::hill_climb();
        let announced_at = |along: Fixed| {
            let car = Car::parked(&track, track.place(along, Fixed::ZERO));
            bend_to_announce(&car, &track).map(|bend| bend.start)
        };
        assert!(!track.bends().is_empty());
        for bend in track.bends() {
            assert_eq!(announced_at(bend.start), Some(bend.start));
        }
        assert_eq!(announced_at(track.extent().end), None);
    }
}
