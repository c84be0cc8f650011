//! How much memory a theme's scenery will take on a track. It is counted from the rules, before any is placed.

use super::SceneryItem;
use super::planter::CRASH_BARRIER_SPACING;
use crate::math::{Fixed, fx};
use crate::scene::race::terrain;
use crate::world::theme::{Name, Overhead, RoadsideSpec, SceneryRule, Zone};
use crate::world::trip::Leg;
use crate::world::{Library, Problem, Theme, Track, Trip};

/// In bytes: an item, and its key while the items are sorted or its index among the lamps; and both again for the mirror.
const MEMORY_AN_ITEM: u64 = 2 * (size_of::<SceneryItem>() as u64 + 16);
/// In bytes: what the views from above keep of a rule that grows wild, in each zone, and for each of its pictures.
const MEMORY_A_WILD_RULE: u64 = 96;
const MEMORY_A_WILD_PICTURE: u64 = size_of::<usize>() as u64;
/// In bytes: what a frame's draw list holds for an item that four players have in view, and the view that is being
/// recorded once more.
const MEMORY_AN_ITEM_IN_VIEW: u64 = 5 * 128;
/// The metres of road that are in view at the longest draw distance.
const ROAD_IN_VIEW: Fixed = fx!(1500);
/// A leg of a trip has its scenery for each arm, and once more while the next leg is made.
const COPIES_IN_A_TRIP: u64 = 3;

impl Theme {
    /// Refuses a track on which the scenery would take this theme past its limit.
    pub fn check_room_on(&self, track: &Track, library: &Library) -> Result<(), Problem> {
        let own_pictures = track.picture_memory(library);
        let mut needed = self.picture_memory() + own_pictures;
        if needed > Self::MEMORY_LIMIT {
            return Err(Problem::new(format_args!(
                "the pictures that \"{}\" places need, with its theme's, more memory than the limit of {} MB; use fewer \
                 or smaller ones",
                track.id,
                Self::MEMORY_LIMIT >> 20
            )));
        }
        needed += self.view_memory() + self.scenery_memory_on(track);
        if needed > Self::MEMORY_LIMIT {
            return Err(Problem::new(format_args!(
                "on the {:.1} km of \"{}\", the scenery and pictures of the theme \"{}\" need more memory than the limit \
                 of {} MB; give it fewer rows, or a larger \"every\"",
                track.length() / 1000,
                track.id,
                track.theme,
                Self::MEMORY_LIMIT >> 20
            )));
        }
        Ok(())
    }

    /// In bytes. The count stops once it is past the limit.
    fn scenery_memory_on(&self, track: &Track) -> u64 {
        let mut memory = 0;
        for stretch in terrain::stretches(track, self) {
            memory += zone_memory(stretch.sides, stretch.overhead, stretch.end - stretch.start);
            memory += self.runs_memory(stretch.runs, stretch.end - stretch.start);
            if memory > Self::MEMORY_LIMIT {
                break;
            }
        }
        memory
    }

    /// About how many metres of track there is room to place its scenery on.
    pub fn longest_track(&self) -> u64 {
        let mut metres = 0;
        let mut memory = 0;
        for zone in &self.zones.0 {
            metres += zone.length.0.round() as u64;
            memory += self.memory_of(zone, zone.length.0);
        }
        Self::MEMORY_LIMIT.saturating_sub(self.picture_memory() + self.view_memory()) * metres / memory
    }

    /// In bytes, for a frame of its densest zone. Any zone but the start may follow itself, and so fill the view.
    fn view_memory(&self) -> u64 {
        let at_the_start = self.memory_of(&self.start, self.start.length.0.min(ROAD_IN_VIEW));
        let densest = self.zones.0.iter().map(|zone| self.memory_of(zone, ROAD_IN_VIEW)).fold(at_the_start, u64::max);
        densest / MEMORY_AN_ITEM * MEMORY_AN_ITEM_IN_VIEW
    }

    fn memory_of(&self, zone: &Zone, length: Fixed) -> u64 {
        let sides = [self.roadside(&zone.outside), self.roadside(&zone.inside)];
        zone_memory(sides, zone.overhead.as_ref(), length) + self.runs_memory(&zone.runs, length)
    }

    /// In bytes, if the densest of the `runs` went on for `length` metres, over the road and on both sides.
    fn runs_memory(&self, runs: &[Name], length: Fixed) -> u64 {
        let most_slots = runs.iter().map(|name| slots(length, self.run(name).every.0)).max();
        most_slots.unwrap_or(0) * 3 * MEMORY_AN_ITEM
    }
}

impl Trip {
    /// Refuses it if the legs of any one route are past the limit together. On a split screen, all that lie between the
    /// first player and the last are kept. A theme that is broken counts for nothing.
    pub fn check_room(&self, library: &Library) -> Result<(), Problem> {
        let mut own = Vec::new();
        let mut in_view = 0;
        for Leg { track, ending, .. } in &self.legs {
            let theme = library.measured_theme(&track.theme).ok();
            let of_ending = ending.and_then(|ending| library.measured_theme(ending.theme()?).ok());
            let pictures: u64 = theme.iter().chain(&of_ending).map(Theme::picture_memory).sum();
            let scenery = theme.as_ref().map_or(0, |theme| theme.scenery_memory_on(track));
            own.push(pictures + track.picture_memory(library) + scenery * COPIES_IN_A_TRIP);
            in_view = in_view.max(theme.as_ref().map_or(0, Theme::view_memory));
        }
        // Each round carries the heaviest way on from a leg back by one more leg.
        let mut from_each = own.clone();
        for _ in &self.legs {
            for (index, leg) in self.legs.iter().enumerate() {
                from_each[index] =
                    own[index] + leg.onward.legs().iter().map(|&next| from_each[next]).max().unwrap_or(0);
            }
        }
        if from_each[0] + in_view > Theme::MEMORY_LIMIT {
            return Err(Problem::new(format_args!(
                "the pictures and scenery along one route need more memory than the limit of {} MB; use lighter themes",
                Theme::MEMORY_LIMIT >> 20
            )));
        }
        Ok(())
    }
}

/// In bytes, for `length` metres of a zone.
fn zone_memory(sides: [&RoadsideSpec; 2], overhead: Option<&Overhead>, length: Fixed) -> u64 {
    let mut memory =
        overhead.map_or(0, |overhead| slots(length, overhead.every.0 / overhead.crowding()) * MEMORY_AN_ITEM);
    for side in sides {
        memory += slots(length, side.barrier_every.0.min(CRASH_BARRIER_SPACING)) * MEMORY_AN_ITEM;
        memory += side.rows.iter().map(|rule| rule_memory(rule, length)).sum::<u64>();
    }
    memory
}

fn rule_memory(rule: &SceneryRule, length: Fixed) -> u64 {
    let mut items = slots(length, rule.every.0);
    if let Some([full, clear]) = rule.rhythm {
        let in_each_beat = slots(full.0, rule.every.0) + 1;
        items = items.min(slots(length, full.0 + clear.0) * in_each_beat);
    }
    let as_wild = MEMORY_A_WILD_RULE + rule.pictures.0.len() as u64 * MEMORY_A_WILD_PICTURE;
    items * MEMORY_AN_ITEM + if rule.planted { 0 } else { as_wild }
}

/// The most things that stand along `length` metres, `spacing` apart.
fn slots(length: Fixed, spacing: Fixed) -> u64 {
    (length / spacing).ceil().max(0) as u64
}
