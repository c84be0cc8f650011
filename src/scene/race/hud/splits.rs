//! The time at a checkpoint that has just been passed, or of the lap if that was the line.

use super::HudSubject;
use super::plates::Plates;
use crate::math::{Fixed, Millis, Ticks};
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Clock, Ink, Style};

const SHOWN: Ticks = Ticks(270);

struct Heading {
    words: &'static str,
    ink: Ink,
}

pub fn draw(plates: &mut Plates<'_, '_>, subject: HudSubject<'_>) {
    let progress = &subject.entrant.progress;
    let Some(split) = progress.splits().last() else { return };
    if subject.race.clock() - split.ticks >= SHOWN {
        return;
    }
    if progress.at_line()
        && let Some(lap) = progress.laps().last()
    {
        let size = plates.sized(Medium);
        let heading = lap_heading(subject);
        plates.line(Style(size, heading.ink, Centre), heading.words);
        plates.line(Style(size, Ink::White, Centre), Clock(lap.exact));
    } else if !plates.is_compact {
        plates.labelled_line("CHECKPOINT", Ink::Yellow, Style(Small, Ink::White, Centre), Clock(split.exact));
    }
    if let Some(&ghost) = subject.briefing.ghost_splits.get(progress.splits().len() - 1) {
        draw_gap_to_ghost(plates, split.exact, ghost);
    }
}

fn lap_heading(HudSubject { race, entrant, .. }: HudSubject<'_>) -> Heading {
    if entrant.progress.laps().len() as u32 + 1 == race.setup().laps {
        Heading { words: "FINAL LAP", ink: Ink::Gold }
    } else if entrant.progress.just_improved() {
        Heading { words: "BEST LAP", ink: Ink::Green }
    } else {
        Heading { words: "LAP TIME", ink: Ink::Gold }
    }
}

fn draw_gap_to_ghost(plates: &mut Plates<'_, '_>, own: Millis, ghost: Millis) {
    let sign = if own <= ghost { '-' } else { '+' };
    let ink = if own <= ghost { Ink::Green } else { Ink::Red };
    let seconds = Fixed::ratio(own.0.abs_diff(ghost.0).into(), 1000);
    plates.line(Style(plates.sized(Medium), ink, Centre), format_args!("{sign}{seconds:.2}"));
}
