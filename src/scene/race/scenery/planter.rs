//! Places the scenery along a track by the theme's rules, from a seed, so that a bare list of points looks finished.
//!
//! Barriers stand just behind the walls, and only flat things stand inside them: what stops a car is what is seen.

use super::landmarks::Clearings;
use super::runs::Room;
use super::{Density, Presence, SceneryItem};
use crate::math::{Fixed, Random, Vec2, fx};
use crate::scene::race::terrain::{self, Stretch, Terrain};
use crate::scene::race::walls::{self, Walls};
use crate::scene::theme_art::{Opening, ThemeArt};
use crate::world::theme::{Name, SceneryRule};
use crate::world::track::{Bend, Grade, Rough, Side, Track};

/// Metres between the pieces of a crash barrier.
pub(super) const CRASH_BARRIER_SPACING: Fixed = fx!(1.6);
/// The barrier that closes an open road stands this many metres within each end.
const END_BARRIER_INSET: Fixed = fx!(0.05);
/// Its pieces are at least this many metres apart, however narrow their picture.
const LEAST_END_BARRIER_SPACING: Fixed = fx!(0.05);
/// Metres before a hairpin at which its warnings stand.
const WARNINGS: [i32; 2] = [130, 80];
/// Metres from a wall to the foot of a sign.
const SIGN_SETBACK: Fixed = fx!(1);
/// Metres that a gantry reaches past each wall.
const GANTRY_OVERHANG: Fixed = fx!(1.2);
/// What spans the road keeps these many metres from a gantry, which it would hide.
pub(super) const ROOM_BEFORE_A_GANTRY: Fixed = fx!(30);
pub(super) const ROOM_AFTER_A_GANTRY: Fixed = fx!(7.5);
/// What grows wild strays along the road by up to this share of its spacing.
const SCATTER: Fixed = fx!(0.4);
/// On the verge it stands this many metres before the start of a section.
const SECTION_MARGIN: Fixed = fx!(0.05);
/// Metres that scenery keeps from the water, from the wall of a tunnel, and from the edge of the tarmac.
const DRY_MARGIN: Fixed = fx!(3);
const TUNNEL_MARGIN: Fixed = fx!(1);
const KERB_MARGIN: Fixed = fx!(1);

/// All the scenery of a track, in no order.
pub fn plant(
    track: &Track,
    terrain: &Terrain,
    walls: &Walls,
    art: &ThemeArt,
    Density(density): Density,
) -> Vec<SceneryItem> {
    let random = Random::new(track.scenery_seed.into());
    let mut planter = Planter { track, terrain, walls, art, random, clearings: None, items: Vec::new() };
    planter.plant_landmarks();
    let stretches = terrain::stretches(track, &art.theme);
    for _ in 0..density {
        for stretch in &stretches {
            planter.plant_roadsides(stretch);
        }
        for bend in track.bends() {
            planter.plant_signs(bend);
        }
    }
    planter.plant_hazards();
    if density > 0 {
        planter.plant_gantries();
        planter.close_the_road();
        let mut room = Room::new(track, &art.theme, &planter.items);
        for stretch in &stretches {
            planter.plant_overhead(stretch, &room);
        }
        room.keep_clear_of_spans(&planter.items);
        for stretch in &stretches {
            planter.plant_runs(stretch, &room);
        }
    }
    planter.items
}

/// Where the foot of a prop goes.
#[derive(Clone, Copy)]
pub(super) struct RoadsideSite {
    pub along: Fixed,
    pub side: Side,
    /// Metres past the wall; negative on the verge.
    pub beyond: Fixed,
}

/// The pictures of a barrier, which take turns, and the metres between them.
struct BarrierKind {
    props: Vec<usize>,
    spacing: Fixed,
}

pub(super) struct Planter<'a> {
    pub track: &'a Track,
    terrain: &'a Terrain,
    walls: &'a Walls,
    pub art: &'a ThemeArt,
    random: Random,
    pub clearings: Option<Clearings>,
    pub items: Vec<SceneryItem>,
}

/// The distances from `start` up to `end`, `step` apart.
pub(super) fn every(step: Fixed, start: Fixed, end: Fixed) -> impl Iterator<Item = Fixed> {
    (0..).map(move |count| start + step * count).take_while(move |&along| along < end)
}

/// Whether a rhythm of so many metres `full`, and then so many `clear`, is clear this many `metres` into its zone.
fn is_a_clearing(full: Fixed, clear: Fixed, metres: Fixed) -> bool {
    metres.rem_euclid(full + clear) > full
}

/// Beside the road.
impl Planter<'_> {
    fn plant_roadsides(&mut self, stretch: &Stretch<'_>) {
        for side in Side::BOTH {
            self.plant_barrier(stretch, side);
            self.plant_thicket(stretch, side);
            for rule in &stretch.sides[side as usize].rows {
                self.plant_by_rule(rule, stretch, side);
            }
        }
    }

    fn plant_barrier(&mut self, stretch: &Stretch<'_>, side: Side) {
        let roadside = stretch.sides[side as usize];
        let usual = BarrierKind { props: self.props(&roadside.barrier.0), spacing: roadside.barrier_every.0 };
        let crash = self.crash_barrier();
        let mut along = stretch.start;
        let mut count = 0;
        while along < stretch.end {
            let kind = if walls::needs_crash_barrier(self.track, along, side) { &crash } else { &usual };
            let prop = kind.props[count % kind.props.len()];
            let site = RoadsideSite { along, side, beyond: self.art.props[prop].size().x / 2 };
            let is_replaced = self.walls.replaces_pictures(self.track.place(along, Fixed::ZERO).index, side);
            let presence = if is_replaced { Presence::WithoutWalls } else { Presence::Always };
            if !self.has_a_thicket(along, side) {
                self.items.extend(self.beside(prop, site, Fixed::ONE).map(|item| SceneryItem { presence, ..item }));
            }
            along += kind.spacing;
            count += 1;
        }
    }

    fn crash_barrier(&self) -> BarrierKind {
        BarrierKind { props: self.props(&self.art.theme.furniture.crash_barrier.0), spacing: CRASH_BARRIER_SPACING }
    }

    fn plant_by_rule(&mut self, rule: &SceneryRule, stretch: &Stretch<'_>, side: Side) {
        let pictures = match &rule.on_left {
            Some(on_left) if side == Side::Left => on_left,
            _ => &rule.pictures,
        };
        let props = self.props(&pictures.0);
        let may_float = stretch.sides[side as usize].shore.is_some();
        let [nearest, furthest] = rule.beyond.map(|metres| metres.0);
        let [smallest, largest] = rule.sizes();
        let spacing = rule.every.0;
        let scatter = if rule.planted { Fixed::ZERO } else { spacing * SCATTER };
        let lead_in = spacing.min(stretch.end - stretch.start) * self.random.between(fx!(0.3), fx!(0.7));
        let mut pick = 0;
        for slot in every(spacing, stretch.start + lead_in, stretch.end) {
            if rule.rhythm.is_some_and(|[full, clear]| is_a_clearing(full.0, clear.0, slot - stretch.start)) {
                continue;
            }
            let along = slot + self.random.between(-scatter, scatter);
            let beyond = self.random.between(nearest, furthest);
            let is_wild_on_the_verge = !rule.planted && beyond < Fixed::ZERO;
            let along = if is_wild_on_the_verge { self.just_before_a_section(along) } else { along };
            let site = RoadsideSite { along, side, beyond };
            let site = if is_wild_on_the_verge { self.spread_over_the_rough(site) } else { site };
            let size = self.random.between(smallest, largest);
            // Never the same picture twice running, if there is a choice.
            pick = (pick + 1 + self.random.below(props.len() - 1)) % props.len();
            if may_float || self.is_dry(site) {
                let item = self.beside(props[pick], site, size).filter(|item| !self.hides_a_landmark(item));
                self.items.extend(item.map(|item| SceneryItem { furniture: false, ..item }));
            }
        }
    }

    /// A wall is painted a section at a time, over the scenery of that section. Here none of it is further off.
    fn just_before_a_section(&self, along: Fixed) -> Fixed {
        self.track.step() * (along / self.track.step()).round() - SECTION_MARGIN
    }

    fn is_dry(&self, site: RoadsideSite) -> bool {
        let section = self.track.place(site.along, Fixed::ZERO).index;
        let waterline = self.terrain.at(section)[site.side as usize].waterline;
        waterline.is_none_or(|waterline| site.beyond + DRY_MARGIN < waterline.distance)
    }

    fn plant_signs(&mut self, bend: &Bend) {
        let theme = &self.art.theme;
        let chevron = theme.picture_index(&theme.furniture.bend_signs[bend.side as usize]);
        for along in bend.boards() {
            self.put_furniture(chevron, RoadsideSite { along, side: bend.side.opposite(), beyond: SIGN_SETBACK });
        }
        if bend.grade == Grade::Hairpin {
            let warning = theme.picture_index(&theme.furniture.hairpin_signs[bend.side as usize]);
            for metres in WARNINGS.map(Fixed::int).into_iter().filter(|&metres| bend.signed().contains(&-metres)) {
                let along = bend.start - metres;
                for side in Side::BOTH {
                    self.put_furniture(warning, RoadsideSite { along, side, beyond: SIGN_SETBACK });
                }
            }
        }
    }

    fn put_furniture(&mut self, prop: usize, site: RoadsideSite) {
        self.items.extend(self.beside(prop, site, Fixed::ONE));
    }

    /// A prop at `size` times its own, but never on the tarmac or where it would show through a tunnel's wall.
    pub fn beside(
        &self,
        prop: usize,
        RoadsideSite { along, side, beyond }: RoadsideSite,
        size: Fixed,
    ) -> Option<SceneryItem> {
        let road = self.track.road_at(along);
        let from_centre = road.wall[side as usize] + beyond;
        let fits = if road.covered {
            let half_width = self.art.props[prop].size().x * size / 2;
            beyond > half_width + TUNNEL_MARGIN && self.art.traits[prop].lamp.is_none()
        } else {
            beyond >= Fixed::ZERO || from_centre > road.edge[side as usize] + KERB_MARGIN
        };
        let is_on_the_road = self.track.overrun(along).is_none();
        (fits && is_on_the_road).then(|| self.furniture(prop, along, from_centre * side.sign(), Vec2::new(size, size)))
    }
}

/// Across the road.
impl Planter<'_> {
    /// A gantry at each chequered line, and an arch at each other checkpoint.
    fn plant_gantries(&mut self) {
        let theme = &self.art.theme;
        for along in self.track.chequered_lines() {
            self.put_gantry(theme.picture_index(&theme.furniture.gantry[0]), along);
        }
        // The gate that a leg ends with is the next leg's to show.
        let gate_ahead = self.track.link().map(|link| link.gate);
        for &along in self.checkpoints_between_lines().iter().filter(|&&along| Some(along) != gate_ahead) {
            self.put_gantry(theme.picture_index(&theme.furniture.checkpoint), along);
        }
    }

    fn put_gantry(&mut self, prop: usize, along: Fixed) {
        let own_width = self.art.props[prop].size().x;
        self.put_across(prop, along, |span| Opening::widened((span + GANTRY_OVERHANG * 2) / own_width));
    }

    /// A crash barrier from wall to wall at each end, unless the road goes on there.
    fn close_the_road(&mut self) {
        let Some(end) = self.track.road_end() else { return };
        let beginning = self.track.way_in().is_none().then_some(self.track.extent().start + END_BARRIER_INSET);
        let ending = self.track.link().is_none().then_some(end - END_BARRIER_INSET);
        let barrier = self.crash_barrier();
        let spacing = self.art.props[barrier.props[0]].size().x.max(LEAST_END_BARRIER_SPACING);
        for along in beginning.into_iter().chain(ending) {
            let [left, right] = self.track.road_at(along).wall;
            for (across, &prop) in every(spacing, -left, right).zip(barrier.props.iter().cycle()) {
                self.items.push(self.furniture(prop, along, across, Vec2::int(1, 1)));
            }
        }
    }

    fn plant_overhead(&mut self, stretch: &Stretch<'_>, room: &Room<'_>) {
        let Some(overhead) = stretch.overhead else { return };
        let props = self.props(&overhead.pictures.0);
        let spacing = overhead.every.0;
        let lead_in = spacing.min(stretch.end - stretch.start) / 2;
        let mut count = 0;
        for slot in every(spacing, stretch.start + lead_in, stretch.end) {
            let rests =
                overhead.rhythm.is_some_and(|[full, clear]| is_a_clearing(full.0, clear.0, slot - stretch.start));
            let is_in_the_way = self.would_hide_a_gantry(slot) || self.span_hides_a_landmark(slot);
            if rests || is_in_the_way || self.track.road_at(slot).rough != Rough::None {
                continue;
            }
            let prop = props[count % props.len()];
            if overhead.crowding() > 1 {
                self.put_crowd(prop, slot..(slot + spacing).min(stretch.end), spacing / overhead.crowding(), room);
            } else {
                let opening = self.art.traits[prop].opening;
                self.put_across(prop, slot, |span| opening.stretch(span));
            }
            count += 1;
        }
    }

    fn would_hide_a_gantry(&self, along: Fixed) -> bool {
        let mut gantries = self.track.chequered_lines().chain(self.checkpoints_between_lines().iter().copied());
        gantries.any(|gantry| {
            let past = self.track.distance_looking_back(gantry, along, ROOM_BEFORE_A_GANTRY);
            (-ROOM_BEFORE_A_GANTRY..=ROOM_AFTER_A_GANTRY).contains(&past)
        })
    }

    /// Puts a prop over the road, unless a tunnel is there. `stretch` is told the metres from wall to wall.
    fn put_across(&mut self, prop: usize, along: Fixed, stretch: impl Fn(Fixed) -> Vec2) {
        let road = self.track.road_at(along);
        let [left, right] = road.wall;
        if !road.covered {
            self.items.push(self.furniture(prop, along, (right - left) / 2, stretch(left + right)));
        }
    }
}

impl<'a> Planter<'a> {
    pub fn props(&self, names: &[Name]) -> Vec<usize> {
        names.iter().map(|name| self.art.theme.picture_index(name)).collect()
    }

    /// All but the last, which is the line that ends a lap.
    fn checkpoints_between_lines(&self) -> &'a [Fixed] {
        self.track.checkpoints().split_last().map_or(&[], |(_, others)| others)
    }

    pub fn furniture(&self, prop: usize, along: Fixed, across: Fixed, stretch: Vec2) -> SceneryItem {
        let height = self.art.props[prop].size().y * stretch.y;
        SceneryItem {
            along: self.track.in_lap(along),
            across,
            prop,
            stretch,
            height,
            furniture: true,
            is_landmark: false,
            presence: Presence::Always,
        }
    }
}
