//! Places the scenery round a track by the theme's rules, from a seed, so that a bare list of points looks finished.
//!
//! Barriers stand just behind the walls, and only flat things stand inside them: what stops a car is what is seen.

use super::terrain::{self, Stretch, Terrain};
use crate::math::{Fixed, Random, Vec2, fx};
use crate::scene::theme_art::{Opening, ThemeArt};
use crate::world::theme::{Name, Overhead, Row};
use crate::world::track::{Bend, Grade, Side, Track};

/// Metres between the pieces of a crash barrier.
const CRASH_BARRIER_SPACING: Fixed = fx!(1.6);
/// Chevrons start this many metres before a bend.
const SIGNS_LEAD: Fixed = fx!(36);
/// Metres between chevrons, on an easy bend and on any other.
const SIGN_SPACING: [Fixed; 2] = [fx!(22), fx!(11)];
/// Metres before a hairpin at which its warnings stand.
const WARNINGS: [i32; 2] = [130, 80];
/// Metres from a wall to the foot of a sign.
const SIGN_SETBACK: Fixed = fx!(1);
/// Metres that a gantry reaches past each wall.
const GANTRY_OVERHANG: Fixed = fx!(1.2);
/// Scenery on land keeps this many metres from the water.
const DRY_MARGIN: Fixed = fx!(3);

/// Scenery beside a tunnel keeps this many metres from its wall, where it would show through.
const TUNNEL_MARGIN: Fixed = fx!(1);
/// What spans the road keeps this many metres from a gantry, which it would hide.
const GANTRY_ROOM: Fixed = fx!(30);

/// How many times its usual scenery a track has. The benchmark's scenes differ in this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Density(pub u32);

impl Density {
    pub const USUAL: Self = Self(1);
}

#[derive(Clone, Copy, Debug)]
pub struct SceneryItem {
    /// Within the first lap.
    pub along: Fixed,
    pub across: Fixed,
    /// Its place among the theme's props.
    pub prop: usize,
    /// Multiplies its width and its height.
    pub stretch: Vec2,
    /// In metres, when stretched.
    pub height: Fixed,
    /// Barriers, signs and gantries mark the track, so no setting may scale them.
    pub furniture: bool,
}

// FORWARDER: use SceneryItem
pub type Item = SceneryItem;

pub struct Scenery {
    /// In order of `along`.
    items: Vec<Item>,
    /// Those of them that light the road.
    lamps: Vec<Item>,
    lap: Fixed,
    /// The props of the start gantry, for each signal. Its item holds the first.
    pub gantry: [usize; 4],
}

impl Scenery {
    pub fn new(track: &Track, terrain: &Terrain, art: &ThemeArt, Density(density): Density) -> Self {
        let mut planter =
            Planter { track, terrain, art, random: Random::new(track.scenery_seed.into()), items: Vec::new() };
        let stretches = terrain::stretches(track, &art.theme);
        for _ in 0..density {
            for (stretch, side) in stretches.iter().flat_map(|stretch| Side::BOTH.map(|side| (stretch, side))) {
                planter.barrier(stretch, side);
                stretch.sides[side as usize].rows.iter().for_each(|row| planter.row(row, stretch, side));
            }
            track.bends().iter().for_each(|bend| planter.signs(bend));
        }
        if density > 0 {
            planter.gantries();
            stretches.iter().for_each(|stretch| planter.overhead(stretch));
        }
        let mut items = planter.items;
        items.sort_by_key(|item| item.along);
        let gantry = art.theme.furniture.gantry.each_ref().map(|name| art.theme.picture_index(name));
        let lamps = items.iter().filter(|item| art.traits[item.prop].lamp.is_some()).copied().collect();
        Self { items, lamps, lap: track.length(), gantry }
    }

    /// The items within `reach` metres ahead of `along`, far to near, each with its distance ahead.
    pub fn ahead(&self, along: Fixed, reach: Fixed) -> impl Iterator<Item = (Fixed, &Item)> {
        self.within(&self.items, along, reach)
    }

    /// Likewise, the items that light the road.
    pub fn lamps_ahead(&self, along: Fixed, reach: Fixed) -> impl Iterator<Item = (Fixed, &Item)> {
        self.within(&self.lamps, along, reach)
    }

    fn within<'a>(&'a self, items: &'a [Item], along: Fixed, reach: Fixed) -> impl Iterator<Item = (Fixed, &'a Item)> {
        let eye = along.rem_euclid(self.lap);
        (0..=((eye + reach) / self.lap).floor()).rev().flat_map(move |lap| {
            let eye = eye - self.lap * lap;
            let [first, end] = [eye, eye + reach].map(|limit| items.partition_point(|item| item.along <= limit));
            items[first..end].iter().rev().map(move |item| (item.along - eye, item))
        })
    }
}

struct Planter<'a> {
    track: &'a Track,
    terrain: &'a Terrain,
    art: &'a ThemeArt,
    random: Random,
    items: Vec<Item>,
}

/// The distances from `start` up to `end`, `step` apart.
fn every(step: Fixed, start: Fixed, end: Fixed) -> impl Iterator<Item = Fixed> {
    (0..).map(move |count| start + step * count).take_while(move |&along| along < end)
}

/// Whether a rhythm has a clearing this many metres into its zone.
fn rests(rhythm: Option<[Fixed; 2]>, metres: Fixed) -> bool {
    rhythm.is_some_and(|[full, clear]| metres.rem_euclid(full + clear) > full)
}

impl Planter<'_> {
    fn props(&self, names: &[Name]) -> Vec<usize> {
        names.iter().map(|name| self.art.theme.picture_index(name)).collect()
    }

    /// Puts a prop with its foot `beyond` metres past the wall, but never on the tarmac or its kerb.
    fn put(&mut self, prop: usize, along: Fixed, side: Side, beyond: Fixed, size: Option<Fixed>) {
        let road = self.track.at(self.track.place(along, Fixed::ZERO));
        let out = road.wall[side as usize] + beyond;
        let (along, scale) = (along.rem_euclid(self.track.length()), size.unwrap_or(Fixed::ONE));
        let fits = match road.covered {
            true => {
                beyond > self.art.props[prop].size().x * scale / 2 + TUNNEL_MARGIN
                    && self.art.traits[prop].lamp.is_none()
            }
            false => beyond >= Fixed::ZERO || out > road.edge[side as usize] + Fixed::ONE,
        };
        if fits {
            self.items.push(Item {
                along,
                across: out * side.sign(),
                prop,
                stretch: Vec2::new(scale, scale),
                height: self.art.props[prop].size().y * scale,
                furniture: size.is_none(),
            });
        }
    }

    /// Whether a car that runs wide in a sharp bend would meet this wall here.
    fn needs_crash_barrier(&self, along: Fixed, side: Side) -> bool {
        self.track.bends().iter().any(|bend| {
            bend.grade >= Grade::Sharp
                && bend.side != side
                && (along - bend.start).rem_euclid(self.track.length()) < bend.end - bend.start
        })
    }

    fn barrier(&mut self, stretch: &Stretch<'_>, side: Side) {
        let roadside = stretch.sides[side as usize];
        let usual = (self.props(&roadside.barrier.0), roadside.barrier_every.0);
        let crash = (self.props(&self.art.theme.furniture.crash_barrier.0), CRASH_BARRIER_SPACING);
        let (mut along, mut count) = (stretch.start, 0);
        while along < stretch.end {
            let (props, spacing) = if self.needs_crash_barrier(along, side) { &crash } else { &usual };
            let prop = props[count % props.len()];
            self.put(prop, along, side, self.art.props[prop].size().x / 2, None);
            (along, count) = (along + *spacing, count + 1);
        }
    }

    fn row(&mut self, row: &Row, stretch: &Stretch<'_>, side: Side) {
        let props = self.props(&row.on_left.as_ref().filter(|_| side == Side::Left).unwrap_or(&row.pictures).0);
        let may_float = stretch.sides[side as usize].shore.is_some();
        let ([nearest, furthest], [least, most]) = (row.beyond.map(|metres| metres.0), row.sizes());
        let first =
            stretch.start + row.every.0.min(stretch.end - stretch.start) * self.random.between(fx!(0.3), fx!(0.7));
        let mut last_pick = 0;
        for slot in every(row.every.0, first, stretch.end) {
            if rests(row.rhythm.map(|metres| metres.map(|metres| metres.0)), slot - stretch.start) {
                continue;
            }
            let scatter = if row.planted { Fixed::ZERO } else { row.every.0 * fx!(0.4) };
            let along = slot + self.random.between(-scatter, scatter);
            let (beyond, size) = (self.random.between(nearest, furthest), self.random.between(least, most));
            // Never the same picture twice running, if there is a choice.
            last_pick = (last_pick + 1 + self.random.below(props.len() - 1)) % props.len();
            let shore = self.terrain.at(self.track.place(along, Fixed::ZERO).index)[side as usize].shore;
            if may_float || shore.is_none_or(|(distance, _)| beyond + DRY_MARGIN < distance) {
                self.put(props[last_pick], along, side, beyond, Some(size));
            }
        }
    }

    fn signs(&mut self, bend: &Bend) {
        let (theme, outside) = (&self.art.theme, bend.side.opposite());
        let chevron = theme.picture_index(&theme.furniture.bend_signs[bend.side as usize]);
        for along in every(SIGN_SPACING[usize::from(bend.grade > Grade::Easy)], bend.start - SIGNS_LEAD, bend.end) {
            self.put(chevron, along, outside, SIGN_SETBACK, None);
        }
        let warning = theme.picture_index(&theme.furniture.hairpin_signs[bend.side as usize]);
        for metres in WARNINGS.into_iter().filter(|_| bend.grade == Grade::Hairpin) {
            Side::BOTH
                .into_iter()
                .for_each(|side| self.put(warning, bend.start - Fixed::int(metres), side, SIGN_SETBACK, None));
        }
    }

    /// The start gantry and an arch at each checkpoint, each stretched from wall to wall.
    fn gantries(&mut self) {
        let (theme, furniture) = (&self.art.theme, &self.art.theme.furniture);
        for checkpoint in 0..Track::CHECKPOINTS {
            let prop = theme.picture_index(if checkpoint == 0 { &furniture.gantry[0] } else { &furniture.checkpoint });
            let width = self.art.props[prop].size().x;
            self.span(prop, self.track.checkpoint(checkpoint), |span| {
                Opening::widened((span + GANTRY_OVERHANG * 2) / width)
            });
        }
    }

    fn overhead(&mut self, stretch: &Stretch<'_>) {
        let Some(Overhead { pictures, every: spacing, rhythm }) = stretch.overhead else { return };
        let (props, between_gantries) = (self.props(&pictures.0), self.track.checkpoint(1));
        let slots = every(spacing.0, stretch.start + spacing.0.min(stretch.end - stretch.start) / 2, stretch.end)
            .filter(|&slot| !rests(rhythm.map(|metres| metres.map(|metres| metres.0)), slot - stretch.start))
            .filter(|&slot| (slot + GANTRY_ROOM).rem_euclid(between_gantries) > GANTRY_ROOM + GANTRY_ROOM / 4);
        for (slot, &prop) in slots.zip(props.iter().cycle()) {
            let opening = self.art.traits[prop].opening;
            self.span(prop, slot.rem_euclid(self.track.length()), |span| opening.stretch(span));
        }
    }

    /// Puts a prop over the road, unless a tunnel is there. `stretch` is told the metres from wall to wall.
    fn span(&mut self, prop: usize, along: Fixed, stretch: impl Fn(Fixed) -> Vec2) {
        let road = self.track.at(self.track.place(along, Fixed::ZERO));
        let [left, right] = road.wall;
        if !road.covered {
            let stretch = stretch(left + right);
            self.items.push(Item {
                along,
                across: (right - left) / 2,
                prop,
                stretch,
                height: self.art.props[prop].size().y * stretch.y,
                furniture: true,
            });
        }
    }
}
