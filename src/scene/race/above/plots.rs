//! A theme's roadsides as plots of land: the tones of their ground, and what may grow on them away from the road.

use std::ops::Range;

use crate::math::{Fixed, Random, fx};
use crate::raster::Rgb;
use crate::scene::race::terrain::{self, Terrain};
use crate::world::theme::{RoadsideSpec, SceneryRule, Theme};
use crate::world::track::{PerSection, Side, Track};

/// How many tones the ground has, from shaded to lit.
pub const TONES: usize = 6;
/// Scenery that is sparser than this, in metres, is a landmark, which stands only where the theme puts it.
const LANDMARK_SPACING: Fixed = fx!(100);
/// Scenery that is denser than this, in metres, is no likelier for it, or the land would be all tufts.
const DENSEST: Fixed = fx!(7);
/// Scenery that is scattered less deeply than this, in metres, lines the road: stalls or a fence. It is the less
/// likely in the wild.
const DEEP: Fixed = fx!(8);
/// A plot whose weights come to less than this is partly bare.
const FULL_WEIGHT: Fixed = fx!(0.08);
/// Bare earth in full daylight, and how much of a ledge's face is that and not the ground's own colour.
const EARTH: Rgb = Rgb::new(0xF0_BC90);
const EARTH_SHARE: Fixed = fx!(0.75);

/// Something that may stand on a plot, away from the road.
#[derive(Clone)]
pub struct WildKind {
    /// Indices among the theme's props.
    pub props: Vec<usize>,
    /// These multiply a prop's own size.
    pub smallest: Fixed,
    pub largest: Fixed,
    /// The least metres beyond the wall.
    pub nearest: Fixed,
    /// Against the others of its plot.
    weight: Fixed,
}

/// The face of a ledge.
#[derive(Clone)]
pub struct Earth {
    pub shaded: Rgb,
    pub lit: Rgb,
}

/// One side of one stretch of the track.
#[derive(Clone)]
pub struct Plot {
    pub tones: [Rgb; TONES],
    pub earth: Earth,
    /// From the land outward: wet ground, foam, shallows and deeper water.
    pub shore: [Rgb; 4],
    on_land: Vec<WildKind>,
    afloat: Vec<WildKind>,
}

impl Plot {
    /// `middle` is the section that it takes its colours from.
    fn new(roadside: &RoadsideSpec, middle: i32, side: Side, track: &Track, terrain: &Terrain, theme: &Theme) -> Self {
        let shade = Rgb::from(theme.shade);
        let [light, dark] = terrain.at(middle)[side as usize].ground;
        Self {
            tones: tones(light, dark, shade),
            earth: earth(dark, shade),
            shore: nearest_shore(middle, side, track, terrain).unwrap_or([shade; 4]),
            on_land: wild_kinds(roadside, false, theme),
            afloat: wild_kinds(roadside, true, theme),
        }
    }

    /// One of the things that stand on this plot, on land or `afloat`, by its weight. Bare ground gives none.
    pub fn pick(&self, afloat: bool, random: &mut Random) -> Option<&WildKind> {
        let kinds = if afloat { &self.afloat } else { &self.on_land };
        let total = kinds.iter().fold(Fixed::ZERO, |sum, kind| sum + kind.weight);
        let mut remaining = total.max(FULL_WEIGHT) * random.share();
        for kind in kinds {
            remaining -= kind.weight;
            if remaining < Fixed::ZERO {
                return Some(kind);
            }
        }
        None
    }
}

pub struct Plots {
    /// For each stretch, its left and then its right.
    plots: Vec<Plot>,
    /// For each section, the index of its left plot.
    left_plots: PerSection<usize>,
}

impl Plots {
    pub fn new(track: &Track, terrain: &Terrain, theme: &Theme) -> Self {
        let mut plots = Vec::new();
        let mut left_plots = track.per_section(|_| 0);
        let section_at = |along: Fixed| track.place(along, Fixed::ZERO).index;
        for stretch in terrain::stretches(track, theme) {
            let sections = section_at(stretch.start)..section_at(stretch.end);
            for section in sections.clone() {
                left_plots[section] = plots.len();
            }
            let middle = (sections.start + sections.end) / 2;
            for side in Side::BOTH {
                plots.push(Plot::new(stretch.sides[side as usize], middle, side, track, terrain, theme));
            }
        }
        Self { plots, left_plots }
    }

    /// Gives all these sections the two plots that the last of them has in `other`, whose pictures `borrow` gives
    /// indices here.
    pub fn take_sections(&mut self, other: &Self, sections: Range<i32>, mut borrow: impl FnMut(usize) -> usize) {
        let left_plot = self.plots.len();
        for side in Side::BOTH {
            let mut plot = other.get(other.index(sections.end - 1, side)).clone();
            for prop in plot.on_land.iter_mut().chain(&mut plot.afloat).flat_map(|kind| &mut kind.props) {
                *prop = borrow(*prop);
            }
            self.plots.push(plot);
        }
        for section in sections {
            self.left_plots[section] = left_plot;
        }
    }

    /// Gives the plots beside a section the colours that its ground now has.
    pub fn recolour(&mut self, section: i32, terrain: &Terrain, theme: &Theme) {
        for side in Side::BOTH {
            let [light, dark] = terrain.at(section)[side as usize].ground;
            let index = self.index(section, side);
            self.plots[index].tones = tones(light, dark, theme.shade.into());
            self.plots[index].earth = earth(dark, theme.shade.into());
        }
    }

    /// The index of the plot beside a section.
    pub fn index(&self, section: i32, side: Side) -> usize {
        self.left_plots[section] + side as usize
    }

    pub fn get(&self, index: usize) -> &Plot {
        &self.plots[index]
    }
}

/// The colours of the shore that is nearest to a section. Water can reach a plot from the next, or from across a bend.
fn nearest_shore(section: i32, side: Side, track: &Track, terrain: &Terrain) -> Option<[Rgb; 4]> {
    let waterline_at = |section: i32, side: Side| terrain.at(section)[side as usize].waterline;
    let count = track.sections().len() as i32;
    let mut outward = (0..count).flat_map(|offset| [section + offset, section - offset]);
    let on_this_side = outward.find_map(|section| waterline_at(section, side));
    let nearest = on_this_side.or(waterline_at(section, side.opposite()))?;
    Some(nearest.colours)
}

/// The theme's two looks of the ground, with darker tones that lean to its shade, and lighter ones.
fn tones(light: Rgb, dark: Rgb, shade: Rgb) -> [Rgb; TONES] {
    let shaded = |share: Fixed| dark.mix(dark.multiply(shade), share);
    let brighter = Rgb::from_channels(light.channels().map(|channel| channel.saturating_add(channel / 5 + 4)));
    [
        shaded(fx!(0.62)),
        shaded(fx!(0.3)),
        dark.mix(shaded(fx!(0.1)), Fixed::HALF),
        light,
        light.mix(brighter, fx!(0.35)),
        light.mix(brighter, fx!(0.7)),
    ]
}

/// Bare earth that is as much darker than the ground on it by night as by day.
fn earth(ground: Rgb, shade: Rgb) -> Earth {
    let brightest = ground.channels().into_iter().max().unwrap_or_default();
    let dimmed = EARTH.multiply(Rgb::from_channels([brightest; 3]));
    let lit = ground.multiply(shade).mix(dimmed, EARTH_SHARE);
    Earth { shaded: lit.multiply(shade), lit }
}

/// The scenery of a roadside that also grows wild, on land or `afloat`.
fn wild_kinds(roadside: &RoadsideSpec, afloat: bool, theme: &Theme) -> Vec<WildKind> {
    let floats = |rule: &SceneryRule| roadside.shore.as_ref().is_some_and(|shore| rule.beyond[0].0 > shore.distance.0);
    let is_wild = |rule: &&SceneryRule| !rule.planted && rule.every.0 < LANDMARK_SPACING && floats(rule) == afloat;
    roadside.rows.iter().filter(is_wild).map(|rule| wild_kind(rule, theme)).collect()
}

fn wild_kind(rule: &SceneryRule, theme: &Theme) -> WildKind {
    let (nearest, furthest) = (rule.beyond[0].0, rule.beyond[1].0);
    let depth = (furthest - nearest).abs().min(DEEP) / DEEP;
    let [smallest, largest] = rule.sizes();
    WildKind {
        props: rule.pictures.0.iter().map(|name| theme.picture_index(name)).collect(),
        smallest,
        largest,
        nearest,
        weight: depth * depth / rule.every.0.max(DENSEST),
    }
}
