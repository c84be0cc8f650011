//! The middle of the HUD: the one most urgent thing that a driver should be told, and the next bend.

use super::{HudSubject, MARGIN};
use crate::math::{Fixed, Millis, Ticks, fx};
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Huge, Large, Medium, Small};
use crate::scene::ui::{Ink, Style, Ui};
use crate::sim::race::{Car, Race, Signal};
use crate::world::Track;
use crate::world::track::{Bend, Grade, Side};

/// How long "go" stays up, and a lap's or a checkpoint's time.
const GO_SHOWN: Ticks = Ticks(84);
const SPLIT_SHOWN: Ticks = Ticks(270);
/// A bend is announced these many metres ahead, and these many seconds before that.
const BEND_NOTICE_METRES: Fixed = fx!(40);
const BEND_NOTICE_SECONDS: Fixed = fx!(2.2);
/// A picture that is less than this many points high has smaller chevrons.
const ROOM_FOR_LARGE_CHEVRONS: i32 = 300;

struct Call {
    words: &'static str,
    ink: Ink,
}

pub fn draw(ui: &mut Ui<'_>, subject: HudSubject<'_>) {
    let middle = ui.width / 2;
    if let Some(call) = starting_call(subject.race) {
        ui.text(middle, ui.height * 3 / 8, Style(Huge, call.ink, Centre), call.words);
    } else if subject.entrant.wrong_way() {
        ui.text(middle, ui.height / 4, Style(Large, Ink::Red, Centre), "WRONG WAY");
    } else {
        draw_next_bend(ui, &subject.entrant.vehicle.car, subject.race.track());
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
    let y = ui.height / 4;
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
    let mut nearest = BEND_NOTICE_METRES + BEND_NOTICE_SECONDS * car.speed;
    for bend in track.bends() {
        let lingering = (bend.end - bend.start) / 3;
        let distance = track.distance_looking_back(car.place.along, bend.start, lingering);
        if (-lingering..nearest).contains(&distance) {
            next = Some(bend);
            nearest = distance;
        }
    }
    next
}

/// One chevron for an easy bend, two for a sharp one and three for a hairpin.
fn draw_next_bend(ui: &mut Ui<'_>, car: &Car, track: &Track) {
    let Some(bend) = bend_to_announce(car, track) else { return };
    let chevrons = if bend.side == Side::Left { "<<<" } else { ">>>" };
    let call = match bend.grade {
        Grade::Easy => Call { words: &chevrons[..1], ink: Ink::Green },
        Grade::Sharp => Call { words: &chevrons[..2], ink: Ink::Gold },
        Grade::Hairpin => Call { words: chevrons, ink: Ink::Red },
    };
    let size = if ui.height < ROOM_FOR_LARGE_CHEVRONS { Medium } else { Large };
    ui.text(ui.width / 2, MARGIN + 35, Style(size, call.ink, Centre), call.words);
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
