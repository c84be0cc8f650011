//! Places the close runs: dense stretches of canopy, banners or poles, with open views between them.
//!
//! A run must hide nothing that a driver needs. It stops short of hairpins, jumps, tunnels and gantries, and of any
//! sharp bend unless it is slim enough to see through. Where bend boards stand it steps back, so that they are in front.

use std::ops::Range;

use super::planter::{Planter, ROOM_AFTER_A_GANTRY, ROOM_BEFORE_A_GANTRY, RoadsideSite, every};
use super::{Presence, SceneryItem};
use crate::math::{Fixed, Random, Vec2, fx};
use crate::scene::race::jumps::Ramp;
use crate::scene::race::terrain::Stretch;
use crate::world::Theme;
use crate::world::theme::CloseRun;
use crate::world::track::{Grade, PerSection, Rough, Side, Track};

/// The view is open from this many metres before a sharp bend, up to this share of the way through it.
const OPEN_BEFORE_A_BEND: Fixed = fx!(10);
const OPEN_IN_A_BEND: Fixed = fx!(0.7);
/// The sky is open for this many metres from the foot of a ramp, and from a sharp crest.
const OPEN_AFTER_A_RAMP: Fixed = fx!(130);
/// A crest is sharp if its slope falls by this much in a metre, over this many sections to each side.
const SHARP_CREST: Fixed = Fixed::ratio(1, 190);
const CREST_SECTIONS: i32 = 3;
/// Metres from the wall to the foot of what stands beside the road.
const SETBACK: Fixed = fx!(0.9);
/// It is off its slot by up to this share of the spacing, and up to this many times its own size.
const UNEVENNESS: Fixed = fx!(0.2);
const LARGEST: Fixed = fx!(1.2);
/// A run steps back by this many metres more at a bend board, and for this many before it.
const BOARD_ROOM: Fixed = fx!(2.2);
const BOARD_APPROACH: Fixed = fx!(14);
/// It takes this many metres to step back, and to return.
const BOARD_EASING: Fixed = fx!(16);
/// A run with less room than this many metres is not begun.
const SHORTEST_RUN: Fixed = fx!(50);
/// An arch is bulky if it reaches more than this many metres past its hole on each side.
const SLIMMEST_BULK: Fixed = fx!(2);

/// How much a run hides, from least to most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Bulk {
    None,
    /// Poles and trunks.
    Slim,
    #[default]
    Bulky,
}

/// What one section leaves for a run.
#[derive(Clone, Copy, Default)]
struct SectionRoom {
    most_bulk: Bulk,
    /// Metres that the run steps back by, indexed by [`Side`].
    step_back: [Fixed; 2],
}

/// Where on a track there is room for a run.
pub struct Room<'a> {
    track: &'a Track,
    sections: PerSection<SectionRoom>,
}

impl<'a> Room<'a> {
    /// `items` hold the bend boards and the gantries.
    pub fn new(track: &'a Track, theme: &Theme, items: &[SceneryItem]) -> Self {
        let mut room = Self { track, sections: track.per_section(|_| SectionRoom::default()) };
        for bend in track.bends().iter().filter(|bend| bend.grade >= Grade::Sharp) {
            let most_bulk = if bend.grade == Grade::Hairpin { Bulk::None } else { Bulk::Slim };
            room.limit(bend.start - OPEN_BEFORE_A_BEND..bend.start.lerp(bend.end, OPEN_IN_A_BEND), most_bulk);
        }
        for ramp in Ramp::all(track) {
            room.limit(ramp.start..ramp.start + OPEN_AFTER_A_RAMP, Bulk::None);
        }
        for index in track.topology().indices().filter(|&index| throws_a_car(track, index)) {
            let crest = track.step() * index;
            room.limit(crest..crest + OPEN_AFTER_A_RAMP, Bulk::None);
        }
        for index in track.topology().indices().filter(|&index| track.section(index).covered) {
            room.keep_in_view(track.step() * index);
        }
        for index in track.topology().indices().filter(|&index| track.section(index).rough != Rough::None) {
            room.sections[index].most_bulk = Bulk::None;
        }
        room.keep_clear_of_spans(items);

        let signs = theme.furniture.bend_signs.iter().chain(&theme.furniture.hairpin_signs);
        let boards: Vec<usize> = signs.map(|name| theme.picture_index(name)).collect();
        for board in items.iter().filter(|item| boards.contains(&item.prop)) {
            room.step_back_from(board);
        }
        room
    }

    /// Leaves in view those of the `items` that span the road.
    pub fn keep_clear_of_spans(&mut self, items: &[SceneryItem]) {
        for span in items.iter().filter(|item| item.spans_the_road()) {
            self.keep_in_view(span.along);
        }
    }

    fn keep_in_view(&mut self, along: Fixed) {
        self.limit(along - ROOM_BEFORE_A_GANTRY..along + ROOM_AFTER_A_GANTRY, Bulk::None);
    }

    fn limit(&mut self, along: Range<Fixed>, bulk: Bulk) {
        for index in self.section(along.start)..=self.section(along.end) {
            let section = &mut self.sections[index];
            section.most_bulk = section.most_bulk.min(bulk);
        }
    }

    fn step_back_from(&mut self, board: &SceneryItem) {
        let approach = board.along - BOARD_APPROACH;
        for index in self.section(approach - BOARD_EASING)..=self.section(board.along + BOARD_EASING) {
            let along = self.track.step() * index;
            let metres_off = (approach - along).max(along - board.along);
            let step_back = &mut self.sections[index].step_back[Side::of(board.across) as usize];
            *step_back = (*step_back).max(BOARD_ROOM * metres_off.progress(BOARD_EASING, Fixed::ZERO));
        }
    }

    fn section(&self, along: Fixed) -> i32 {
        (along / self.track.step()).floor()
    }

    fn at(&self, along: Fixed) -> SectionRoom {
        self.sections[self.section(along)]
    }

    /// How far a run may go on within `along`.
    fn end_of_run(&self, along: Range<Fixed>, bulk: Bulk) -> Fixed {
        every(self.track.step(), along.start, along.end)
            .find(|&here| self.at(here).most_bulk < bulk)
            .unwrap_or(along.end)
    }
}

/// Whether the road at a section falls away faster than a quick car can follow it.
fn throws_a_car(track: &Track, index: i32) -> bool {
    let steepening = track.section(index - CREST_SECTIONS).slope - track.section(index + CREST_SECTIONS).slope;
    steepening / (track.step() * 2 * CREST_SECTIONS) > SHARP_CREST
}

impl Planter<'_> {
    /// The zone's runs in turn, each as soon as there is room for it.
    pub fn plant_runs(&mut self, stretch: &Stretch<'_>, room: &Room<'_>) {
        let theme = &self.art.theme;
        let mut along = stretch.start;
        for run in stretch.runs.iter().cycle().map(|name| theme.run(name)) {
            let [length, open_view] = run.rhythm.map(|metres| metres.0);
            let shortest = length.min(SHORTEST_RUN);
            let bulk = self.props(&run.over).into_iter().map(|prop| self.bulk_of(prop)).max().unwrap_or(Bulk::Slim);
            let has_room = |&start: &Fixed| room.end_of_run(start..start + shortest, bulk) == start + shortest;
            let Some(start) = every(self.track.step(), along, stretch.end - shortest).find(has_room) else { return };
            let end = room.end_of_run(start..stretch.end.min(start + length), bulk);
            self.plant_run(run, start..end, room);
            along = end + open_view;
        }
    }

    /// Of a picture that spans the road.
    fn bulk_of(&self, prop: usize) -> Bulk {
        let past_the_hole = self.art.props[prop].size().x / 2 - self.art.traits[prop].opening.outline[0].x;
        if past_the_hole > SLIMMEST_BULK { Bulk::Bulky } else { Bulk::Slim }
    }

    fn plant_run(&mut self, run: &CloseRun, along: Range<Fixed>, room: &Room<'_>) {
        let spacing = run.every.0;
        for (&prop, slot) in self.props(&run.over).iter().cycle().zip(every(spacing, along.start, along.end)) {
            self.put_span(prop, slot, Presence::WithCloseRuns, room);
        }
        // The three lists are staggered, so that something passes more often.
        for (side, names, lead_in) in [(Side::Left, &run.left, spacing / 4), (Side::Right, &run.right, spacing * 3 / 4)]
        {
            let slots = every(spacing, along.start + lead_in, along.end);
            for (&prop, slot) in self.props(names).iter().cycle().zip(slots) {
                // Each has numbers of its own, so that a run moves none of the other scenery.
                let mut random = Random::new(slot.to_bits() as u64);
                let along = slot + spacing * random.between(-UNEVENNESS, UNEVENNESS);
                let site = RoadsideSite { along, side, beyond: SETBACK + room.at(along).step_back[side as usize] };
                let item = self.beside(prop, site, random.between(Fixed::ONE, LARGEST));
                let item = item.filter(|item| !self.hides_a_landmark(item));
                self.items.extend(item.map(|item| SceneryItem { presence: Presence::WithCloseRuns, ..item }));
            }
        }
    }

    /// One of a zone's overhead pictures at the start of `along`, and more of it after that as a close run.
    pub fn put_crowd(&mut self, prop: usize, along: Range<Fixed>, spacing: Fixed, room: &Room<'_>) {
        self.put_span(prop, along.start, Presence::Always, room);
        let bulk = self.bulk_of(prop);
        let slots = every(spacing, along.start + spacing, along.end - spacing / 2);
        for slot in slots.filter(|&slot| room.at(slot).most_bulk >= bulk) {
            self.put_span(prop, slot, Presence::WithCloseRuns, room);
        }
    }

    /// Stepping back makes it wider but no taller, so that the roof of a run stays level.
    fn put_span(&mut self, prop: usize, along: Fixed, presence: Presence, room: &Room<'_>) {
        let road = self.track.road_at(along);
        if road.covered || self.track.overrun(along).is_some() || self.span_hides_a_landmark(along) {
            return;
        }
        let opening = self.art.traits[prop].opening;
        let [left, right] = Side::BOTH.map(|side| road.wall[side as usize] + room.at(along).step_back[side as usize]);
        let stretch = Vec2::new(opening.stretch(left + right).x, opening.stretch(road.wall[0] + road.wall[1]).y);
        self.items.push(SceneryItem { presence, ..self.furniture(prop, along, (right - left) / 2, stretch) });
    }
}
