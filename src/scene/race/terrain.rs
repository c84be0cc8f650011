//! What the ground beside a track is: the theme's zones laid round the lap, and the colours and shore of each section.

use crate::math::{Fixed, Random, fx};
use crate::raster::Rgb;
use crate::world::theme::{Overhead, Roadside, Theme, Zone};
use crate::world::track::{Side, Track};

/// The share of the start zone that lies before the line.
const BEFORE_THE_LINE: Fixed = fx!(0.55);
/// One zone's colours give way to the next's over this many sections.
const BLEND_SECTIONS: i32 = 12;
/// Where the land widens, the shore draws back by a metre for each metre along, and by this share of its distance.
const SHORE_RETREAT: Fixed = fx!(0.02);
/// A shore that is this far off, in metres, is out of sight.
const NO_SHORE: Fixed = fx!(2000);

/// One zone's part of the lap.
pub struct Stretch<'a> {
    /// Negative for the start zone.
    pub start: Fixed,
    pub end: Fixed,
    /// Indexed by [`Side`].
    pub sides: [&'a Roadside; 2],
    pub overhead: Option<&'a Overhead>,
}

/// One side of one section.
#[derive(Clone, Copy, Debug)]
pub struct Ground {
    pub verge: [Rgb; 2],
    pub ground: [Rgb; 2],
    /// Metres from the wall to the water, and the colours of its edge.
    pub shore: Option<(Fixed, [Rgb; 4])>,
}

pub struct Terrain {
    /// For each section, indexed by [`Side`].
    sections: Vec<[Ground; 2]>,
}

/// The start zone, then the others in an order that the track's seed picks, over and over until the lap is full.
pub fn stretches<'a>(track: &Track, theme: &'a Theme) -> Vec<Stretch<'a>> {
    let stretch = |start: Fixed, end: Fixed, zone: &'a Zone| {
        let roadside = |side: Side| theme.roadside(if side == track.outside() { &zone.outside } else { &zone.inside });
        Stretch { start, end, sides: Side::BOTH.map(roadside), overhead: zone.overhead.as_ref() }
    };
    let start_length = theme.start.length.0.min(track.length());
    let start = -start_length * BEFORE_THE_LINE;
    let mut stretches = vec![stretch(start, start + start_length, &theme.start)];

    let (mut random, mut waiting) = (Random::new(track.scenery_seed.into()), Vec::new());
    let (mut along, lap_end) = (start + start_length, start + track.length());
    while along < lap_end {
        if waiting.is_empty() {
            waiting.extend(&theme.zones.0);
        }
        // Seed 0 keeps the theme's own order.
        let zone = waiting.remove(if track.scenery_seed == 0 { 0 } else { random.below(waiting.len()) });
        let end = along + zone.length.0 * random.between(fx!(0.85), fx!(1.15));
        let end = if lap_end - end < zone.length.0 / 3 { lap_end } else { end };
        stretches.push(stretch(along, end, zone));
        along = end;
    }
    stretches
}

impl Terrain {
    /// `paving` is the verge in a tunnel.
    pub fn new(track: &Track, theme: &Theme, paving: [Rgb; 2]) -> Self {
        let ground = |side: &Roadside| Ground {
            verge: side.verge.map(Rgb::from),
            ground: side.ground.map(Rgb::from),
            shore: side.shore.as_ref().map(|shore| (shore.distance.0, shore.colours.map(Rgb::from))),
        };
        let stretches = stretches(track, theme);
        let mut sections = vec![stretches[0].sides.map(ground); track.sections().len()];
        for (stretch, before) in stretches.iter().zip(stretches.iter().cycle().skip(stretches.len() - 1)) {
            let [first, end] = [stretch.start, stretch.end].map(|along| (along / track.step()).floor());
            for index in first..end {
                let share = Fixed::int(index - first) / BLEND_SECTIONS;
                let blend = |from: [Rgb; 2], to: [Rgb; 2]| [0, 1].map(|look| from[look].mix(to[look], share));
                sections[track.wrap(index)] = [0, 1].map(|side| {
                    let (from, to) = (ground(before.sides[side]), ground(stretch.sides[side]));
                    Ground {
                        verge: if track.section(index).covered { paving } else { blend(from.verge, to.verge) },
                        ground: blend(from.ground, to.ground),
                        shore: to.shore,
                    }
                });
            }
        }
        let mut terrain = Self { sections };
        terrain.round_off_shores(track);
        terrain
    }

    /// Lets each shore curve away into the zones on either side, where it would otherwise end in a step.
    fn round_off_shores(&mut self, track: &Track) {
        let count = self.sections.len() as i32;
        for (from, to) in (0..2 * count).flat_map(|index| [(index, index + 1), (-index, -index - 1)]) {
            for side in 0..2 {
                let Some((distance, colours)) = self.sections[track.wrap(from)][side].shore else { continue };
                let further = distance + track.step() * (fx!(0.3) + distance * SHORE_RETREAT);
                let shore = &mut self.sections[track.wrap(to)][side].shore;
                if further < shore.map_or(NO_SHORE, |shore| shore.0) {
                    *shore = Some((further, colours));
                }
            }
        }
    }

    /// The ground at a section, which may be counted on over laps.
    pub fn at(&self, index: i32) -> &[Ground; 2] {
        &self.sections[index.rem_euclid(self.sections.len() as i32) as usize]
    }
}
