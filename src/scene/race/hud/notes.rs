//! The line under the gaps, which slides in to say what is speeding the car up or filling its nitro.

use super::plates::Plates;
use super::reveal::Reveal;
use crate::math::{Fixed, Ticks};
use crate::scene::ui::Align::Left;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Ink, Style};
use crate::sim::race::{Event, Nitro, Vehicle};

/// How long something that has happened is noted.
const NEWS_SHOWN: Ticks = Ticks(150);
/// A slipstream comes and goes, so its note outlasts it by this long.
const SLIPSTREAM_LINGERS: Ticks = Ticks(30);

#[derive(Clone, Copy, PartialEq)]
struct Note {
    words: &'static str,
    ink: Ink,
}

const BOOST: Note = Note { words: "BOOST", ink: Ink::Green };
const SLIPSTREAM: Note = Note { words: "SLIPSTREAM", ink: Ink::Green };
const FILLING_SLIPSTREAM: Note = Note { words: "+ SLIPSTREAM", ink: Ink::Cyan };
const CLEAN_PASS: Note = Note { words: "+ CLEAN PASS", ink: Ink::Cyan };
const SPILT: Note = Note { words: "NITRO LOST", ink: Ink::Red };

#[derive(Clone, Default)]
pub struct Notes {
    line: Reveal<Note>,
    /// The latest thing to have happened, and how much longer it is noted.
    news: Option<Note>,
    news_left: Ticks,
    slipstream_left: Ticks,
}

impl Notes {
    pub fn tick(&mut self, vehicle: &Vehicle, events: impl Iterator<Item = Event>) {
        self.news_left = self.news_left - Ticks(1);
        if let Some(news) = events.filter_map(news_of).last() {
            self.news = Some(news);
            self.news_left = NEWS_SHOWN;
        }
        let is_towed = vehicle.car.tow > Fixed::HALF;
        self.slipstream_left = if is_towed { SLIPSTREAM_LINGERS } else { self.slipstream_left - Ticks(1) };
        self.line.tick(self.most_urgent(vehicle));
    }

    fn most_urgent(&self, vehicle: &Vehicle) -> Option<Note> {
        let can_fill = !vehicle.spec.handling.is_classic() && vehicle.car.nitro.charges() < Nitro::CHARGES;
        if self.news_left > Ticks(0) {
            self.news
        } else if vehicle.car.boost > Ticks(0) {
            Some(BOOST)
        } else if self.slipstream_left > Ticks(0) {
            Some(if can_fill { FILLING_SLIPSTREAM } else { SLIPSTREAM })
        } else {
            None
        }
    }

    pub fn draw(&self, plates: &mut Plates<'_, '_>) {
        let note = self.line.content();
        let width = note.map_or(0, |note| plates.ui.text_width(Small, note.words));
        let room = plates.slide_in(width, Small.height(), self.line.openness());
        if let Some((room, note)) = room.zip(note) {
            plates.ui.text(room.left, room.top, Style(Small, note.ink, Left), note.words);
        }
    }
}

fn news_of(event: Event) -> Option<Note> {
    match event {
        Event::CleanPass => Some(CLEAN_PASS),
        Event::NitroSpilt => Some(SPILT),
        _ => None,
    }
}
