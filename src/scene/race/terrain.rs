//! What the ground beside a track is: the theme's zones laid along the road, and the colours and shore of each section.

use std::ops::Range;

use crate::math::{Fixed, Random, fx};
use crate::raster::Rgb;
use crate::world::theme::{Cover, Name, Overhead, RoadsideSpec, Theme, Zone};
use crate::world::track::{PerSection, ROUGH_WIDTH, Section, Side, Track, Weather, ZoneChoice, ZoneMark};

/// The share of the start zone that lies before the line.
const BEFORE_THE_LINE: Fixed = fx!(0.55);
/// A zone is between these many times the length that the theme gives it.
const SHORTEST_ZONE: Fixed = fx!(0.85);
const LONGEST_ZONE: Fixed = fx!(1.15);
/// One zone's colours give way to the next's over this many sections.
const BLEND_SECTIONS: i32 = 12;
/// Where the land widens, the shore draws back by this many metres for each metre along,
const SHORE_SLANT: Fixed = fx!(0.3);
/// and by this share of its distance too, which makes it a curve.
const SHORE_RETREAT: Fixed = fx!(0.02);
/// A shore that is this far off, in metres, is out of sight.
const NO_SHORE: Fixed = fx!(2000);

/// One zone's part of the road.
pub struct Stretch<'a> {
    /// Negative for the start zone.
    pub start: Fixed,
    pub end: Fixed,
    /// Indexed by [`Side`].
    pub sides: [&'a RoadsideSpec; 2],
    pub overhead: Option<&'a Overhead>,
    pub runs: &'a [Name],
}

impl<'a> Stretch<'a> {
    fn new(start: Fixed, end: Fixed, zone: &'a Zone, theme: &'a Theme, track: &Track) -> Self {
        let roadside = |side: Side| theme.roadside(if side == track.outside() { &zone.outside } else { &zone.inside });
        Self { start, end, sides: Side::BOTH.map(roadside), overhead: zone.overhead.as_ref(), runs: &zone.runs }
    }

    /// Of the link between two legs of a trip.
    fn of_link(start: Fixed, end: Fixed, theme: &'a Theme) -> Self {
        Self { start, end, sides: [theme.fork_roadside(); 2], overhead: None, runs: &[] }
    }

    /// The indices of its sections.
    pub fn sections(&self, track: &Track) -> Range<i32> {
        (self.start / track.step()).floor()..(self.end / track.step()).floor()
    }
}

impl Theme {
    /// The metres of a track's start zone that lie before its line.
    pub fn start_zone_lead(&self, track: &Track) -> Fixed {
        self.start.length.0.min(track.length()) * BEFORE_THE_LINE
    }
}

/// The start zone, then the others in an order that the track's seed picks, over and over until the road is full or
/// the track marks a zone of its own choice. A leg of a trip has its links as well.
pub fn stretches<'a>(track: &Track, theme: &'a Theme) -> Vec<Stretch<'a>> {
    let start_length = theme.start.length.0.min(track.length());
    let start = -theme.start_zone_lead(track);
    // The zones of an open road hold its first section and its last. Those of a ring end where they began.
    let whole = match track.road_end() {
        Some(end) => track.extent().start..end + track.step(),
        None => start..start + track.length(),
    };
    let end = track.link().map_or(whole.end, |link| link.end_before);
    let marks = track.zones().iter().copied().filter(|mark| mark.along < end).chain(finish_mark(track, start));
    let first_mark = marks.clone().next().map_or(end, |mark| mark.along);

    let first = match track.way_in() {
        Some(link) => Stretch::of_link(link.gate, link.start, theme),
        None => Stretch::new(whole.start, (start + start_length).min(first_mark), &theme.start, theme, track),
    };
    let unmarked = first.end..first_mark;
    let mut stretches = vec![first];
    fill_by_seed(&mut stretches, unmarked, track, theme);

    let ends = marks.clone().skip(1).map(|next| next.along).chain([end]);
    for (mark, end) in marks.zip(ends) {
        match mark.choice {
            ZoneChoice::Number(number) => {
                stretches.push(Stretch::new(mark.along, end, theme.zone(number), theme, track))
            }
            ZoneChoice::Auto => fill_by_seed(&mut stretches, mark.along..end, track, theme),
        }
    }
    stretches.extend(track.link().map(|_| Stretch::of_link(end, whole.end, theme)));
    stretches
}

/// The crowd of the start zone waits at the finish of an open road too, from `start` metres past it, unless the track
/// has chosen a zone for that.
fn finish_mark(track: &Track, start: Fixed) -> Option<ZoneMark> {
    let along = track.length() + start;
    let is_on_its_own = track.is_open() && track.way_in().is_none() && track.link().is_none();
    let is_unmarked = track.zones().iter().all(|mark| mark.along < along);
    (is_on_its_own && is_unmarked).then_some(ZoneMark { along, choice: ZoneChoice::Number(0) })
}

fn fill_by_seed<'a>(stretches: &mut Vec<Stretch<'a>>, room: Range<Fixed>, track: &Track, theme: &'a Theme) {
    let mut random = Random::new(track.scenery_seed.into());
    let mut waiting = Vec::new();
    let mut along = room.start;
    while along < room.end {
        if waiting.is_empty() {
            waiting.extend(&theme.zones.0);
        }
        // Seed 0 keeps the theme's own order.
        let pick = if track.scenery_seed == 0 { 0 } else { random.below(waiting.len()) };
        let zone: &Zone = waiting.remove(pick);
        let own_end = along + zone.length.0 * random.between(SHORTEST_ZONE, LONGEST_ZONE);
        let leaves_a_scrap = room.end - own_end < zone.length.0 / 3;
        let end = if leaves_a_scrap { room.end } else { own_end };
        stretches.push(Stretch::new(along, end, zone, theme, track));
        along = end;
    }
}

/// Where the land meets the water.
#[derive(Clone, Copy, Debug)]
pub struct Waterline {
    /// Metres from the wall.
    pub distance: Fixed,
    /// Of the wet ground, the foam, the shallows and the deeper water.
    pub colours: [Rgb; 4],
}

/// One side of one section. The two colours of a pair take turns in stripes.
#[derive(Clone, Copy, Debug)]
pub struct Ground {
    pub verge: [Rgb; 2],
    pub ground: [Rgb; 2],
    pub verge_cover: Cover,
    pub ground_cover: Cover,
    pub waterline: Option<Waterline>,
}

impl Ground {
    fn of(side: &RoadsideSpec) -> Self {
        let shore = side.shore.as_ref();
        let likely = [side.verge[0], side.ground[0]].map(Cover::likely_for);
        let [verge_cover, ground_cover] = side.cover.map_or(likely, |covers| covers.map(|cover| cover.0));
        Self {
            verge_cover,
            ground_cover,
            verge: side.verge.map(Rgb::from),
            ground: side.ground.map(Rgb::from),
            waterline: shore
                .map(|shore| Waterline { distance: shore.distance.0, colours: shore.colours.map(Rgb::from) }),
        }
    }

    /// In open country the verge is the ground itself, as far as the road has widened into it.
    fn opened_out(self, road: &Section, side: Side) -> Self {
        let share = (road.wall[side as usize] - road.edge[side as usize]) / ROUGH_WIDTH;
        let verge = [0, 1].map(|stripe| self.verge[stripe].mix(self.ground[stripe], share));
        Self { verge, verge_cover: self.ground_cover, ..self }
    }

    /// With colours that have come only `share` of the way from those of `before`.
    fn blended_from(self, before: Self, share: Fixed) -> Self {
        let blend = |from: [Rgb; 2], to: [Rgb; 2]| [0, 1].map(|stripe| from[stripe].mix(to[stripe], share));
        Self { verge: blend(before.verge, self.verge), ground: blend(before.ground, self.ground), ..self }
    }
}

pub struct Terrain {
    /// Each pair is indexed by [`Side`].
    sections: PerSection<[Ground; 2]>,
}

impl Terrain {
    /// `paving` is the verge in a tunnel.
    pub fn new(track: &Track, theme: &Theme, paving: [Rgb; 2]) -> Self {
        let stretches = stretches(track, theme);
        let mut terrain = Self { sections: track.per_section(|_| stretches[0].sides.map(Ground::of)) };
        for (index, stretch) in stretches.iter().enumerate() {
            let before = track.count_on(index, -1, stretches.len()).map_or(stretch, |before| &stretches[before.index]);
            terrain.lay(stretch, before, track, paving);
        }
        terrain.round_off_shores(track);
        for index in track.topology().indices().filter(|&index| track.section(index).arm.is_some()) {
            terrain.sections[index].iter_mut().for_each(|ground| ground.waterline = None);
        }
        terrain
    }

    /// The same ground along `reflection`, which is its track's.
    pub fn reflected(&self, reflection: &Track) -> Self {
        Self { sections: reflection.reflected_table(&self.sections) }
    }

    /// Takes these sections from the terrain of another part of the same road.
    pub fn take_sections(&mut self, other: &Self, sections: Range<i32>) {
        for index in sections {
            self.sections[index] = other.sections[index];
        }
    }

    /// Gives these sections the ground that is `share` of the way from one to another.
    pub fn blend_sections(&mut self, sections: Range<i32>, [from, to]: [&[Ground; 2]; 2], share: Fixed) {
        let blended = [0, 1].map(|side| {
            let Ground { verge, ground, .. } = to[side].blended_from(from[side], share);
            Ground { verge, ground, waterline: None, ..if share < Fixed::HALF { from[side] } else { to[side] } }
        });
        for index in sections {
            self.sections[index] = blended;
        }
    }

    /// The ground on each side of a section, which may be counted on over laps.
    pub fn at(&self, index: i32) -> &[Ground; 2] {
        &self.sections[index]
    }

    fn lay(&mut self, stretch: &Stretch<'_>, before: &Stretch<'_>, track: &Track, paving: [Rgb; 2]) {
        let sections = stretch.sections(track);
        let first = sections.start;
        for index in sections {
            let share = Fixed::int(index - first) / BLEND_SECTIONS;
            let road = track.section(index);
            for (side, ground) in Side::BOTH.into_iter().zip(&mut self.sections[index]) {
                let [own, earlier] = [stretch, before].map(|stretch| Ground::of(stretch.sides[side as usize]));
                *ground = own.blended_from(earlier, share);
                if road.rough.is_on(side) {
                    *ground = ground.opened_out(road, side);
                }
                if track.weather == Weather::Snow {
                    ground.verge_cover = Cover::Snow;
                    ground.ground_cover = Cover::Snow;
                }
                if road.covered {
                    ground.verge = paving;
                    ground.verge_cover = Cover::Paving;
                }
            }
        }
    }

    /// Lets each shore curve away into the zones on either side, where it would otherwise end in a step.
    ///
    /// One sweep goes forward and one backward, each twice the length of the road, so that it carries over the line.
    fn round_off_shores(&mut self, track: &Track) {
        let indices = track.topology().indices();
        for count in 0..2 * indices.len() as i32 {
            let forward = indices.start + count;
            let backward = indices.end - count;
            self.carry_shore(forward, forward + 1, track.step());
            self.carry_shore(backward, backward - 1, track.step());
        }
    }

    /// Carries the shores of one section on to its neighbour, a little further off, unless that has nearer ones.
    fn carry_shore(&mut self, from: i32, to: i32, step: Fixed) {
        for side in Side::BOTH {
            let Some(carried) = self.sections[from][side as usize].waterline else { continue };
            let distance = carried.distance + step * (SHORE_SLANT + carried.distance * SHORE_RETREAT);
            let waterline = &mut self.sections[to][side as usize].waterline;
            if distance < waterline.map_or(NO_SHORE, |own| own.distance) {
                *waterline = Some(Waterline { distance, ..carried });
            }
        }
    }
}
