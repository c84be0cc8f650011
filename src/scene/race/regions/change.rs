//! The change from one world to the next, along the arm of a fork. Colours blend, the old backdrop sinks, and the
//! new one rises.

use std::ops::Range;
use std::sync::Arc;

use super::Region;
use crate::math::{Angle, Fixed, fx};
use crate::raster::Rgb;
use crate::scene::race::World;
use crate::scene::race::above::AboveRegion;
use crate::scene::race::terrain::Ground;
use crate::scene::theme_art::ThemeArt;
use crate::world::Track;
use crate::world::track::Joint;

/// The next region is shown from this many metres past the nose. At top speed that leaves 1.5 s to make it in.
const HANDOVER: Fixed = fx!(120);
/// The colours change in this many steps, each of which is too small to see.
const STEPS: i32 = 64;
/// From the handover on, the eye sees this many metres further past the gate for each that it goes.
const SIGHT_GAIN: i32 = 3;

/// The `along` from which the region after a link is shown.
pub fn handover(link: Joint) -> Fixed {
    link.nose + HANDOVER
}

/// One end of a change.
struct End {
    art: Arc<ThemeArt>,
    start_heading: Angle,
    /// Beside the link.
    ground: [Ground; 2],
}

pub struct WorldChange {
    from: End,
    to: End,
    link: Joint,
    /// The sections of the arm.
    sections: Range<i32>,
    /// The pictures from this index on are the earlier world's.
    first_borrowed: usize,
    earlier_tune: String,
    /// The one that the region's colours are at.
    step: Option<i32>,
}

impl WorldChange {
    pub(super) fn new(before: &Region, after: &Region, link: Joint, first_borrowed: usize) -> Self {
        let [nose, gate] = [link.nose, link.gate].map(|along| after.track.place(along, Fixed::ZERO).index);
        let art_before = Arc::new(before.art.without_pictures());
        Self {
            from: End { art: art_before, start_heading: before.start_heading, ground: *before.terrain.at(nose) },
            to: End { art: after.art.clone(), start_heading: after.start_heading, ground: *after.terrain.at(gate) },
            link,
            sections: nose..gate,
            first_borrowed,
            earlier_tune: before.track.tune_in(&before.art.theme).to_owned(),
            step: None,
        }
    }

    /// Makes the world what it is at `along`. Returns whether any of its colours have changed.
    pub(in crate::scene::race) fn go_to(&mut self, along: Fixed, world: &mut World, above: &mut AboveRegion) -> bool {
        let share = along.progress(handover(self.link), self.link.gate);
        world.sky_presence = (share * 2 - Fixed::ONE).abs().smoothstep();
        let step = (share * STEPS).floor();
        if self.step.replace(step) == Some(step) {
            return false;
        }

        let share = Fixed::int(step) / STEPS;
        let filter = Rgb::WHITE.mix(self.dimming(), share);
        let mut art = if step == STEPS { ThemeArt::clone(&self.to.art) } else { self.art_at(share) };
        art.shade_pictures(self.first_borrowed, filter);
        world.art = Arc::new(art);
        world.walls.shade_borrowed(filter);
        world.start_heading = if share < Fixed::HALF { self.from.start_heading } else { self.to.start_heading };
        world.terrain.blend_sections(self.sections.clone(), [&self.from.ground, &self.to.ground], share);
        above.recolour(self.sections.start, &world.terrain, &world.art.theme);
        true
    }

    /// The id of the earlier world's tune, for as long as that plays on, which is as long as its sky stays.
    pub(in crate::scene::race) fn earlier_tune(&self) -> Option<&str> {
        self.step.is_some_and(|step| step * 2 < STEPS).then_some(&self.earlier_tune)
    }

    fn art_at(&self, share: Fixed) -> ThemeArt {
        self.to.art.coming_from(&self.from.art, share)
    }

    /// The filter that takes what was painted in the earlier world's light into the later one's, if that is darker.
    fn dimming(&self) -> Rgb {
        let [from, to] = [&self.from, &self.to].map(|end| end.art.light.channels().map(u32::from));
        Rgb::from_channels([0, 1, 2].map(|channel| (255 * to[channel] / from[channel].max(1)).min(255) as u8))
    }
}

/// How many metres of a region's `track` can be seen from `along`, if there is a limit. No region shows what lies
/// past a gate before its handover, and then it comes into view as scenery at the draw distance always does.
pub fn sight_from(along: Fixed, track: &Track) -> Option<Fixed> {
    let to_the_gate_ahead = track.link().map(|link| link.gate - along);
    let past_the_gate_in = track.way_in().map(|link| link.gate - along + (along - handover(link)) * SIGHT_GAIN);
    [to_the_gate_ahead, past_the_gate_in].into_iter().flatten().min()
}
