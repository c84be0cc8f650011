//! A theme's roadsides as plots of land: the tones of their ground, and what may grow on them away from the road.

use crate::math::{Fixed, Random, fx};
use crate::raster::Rgb;
use crate::scene::race::{World, terrain};
use crate::world::theme::{Roadside, Row};
use crate::world::track::{Side, Track};

/// How many tones the ground has, from shaded to lit.
pub const TONES: usize = 6;
/// A row that is sparser than this, in metres, is a landmark, which stands only where the theme puts it.
const LANDMARK_SPACING: Fixed = fx!(100);
/// Rows that are denser than this, in metres, are no likelier for it, or the land would be all tufts.
const DENSEST: Fixed = fx!(7);

/// A row that is shallower than this, in metres, lines the road: stalls or a fence. It is the less likely in the wild.
const DEEP: Fixed = fx!(8);
/// A plot whose weights come to less than this is partly bare.
const FULL_WEIGHT: Fixed = fx!(0.08);
const EARTH: Rgb = Rgb::new(0xF0_BC90);

/// Something that may stand on a plot.
pub struct Seed {
    pub props: Vec<usize>,
    pub sizes: [Fixed; 2],
    /// The least metres beyond the wall.
    pub nearest: Fixed,
    /// Against the others of its plot.
    weight: Fixed,
}

/// One side of one stretch of the lap.
pub struct Plot {
    pub tones: [Rgb; TONES],
    /// The face of a ledge, in shade and in light.
    pub earth: [Rgb; 2],
    /// Wet ground, foam, shallows and deeper water.
    pub shore: [Rgb; 4],
    /// On land, and in the water.
    seeds: [Vec<Seed>; 2],
}

impl Plot {
    /// One of the things that stand on this plot, on land or `afloat`.
    pub fn pick(&self, afloat: bool, random: &mut Random) -> Option<&Seed> {
        let seeds = &self.seeds[usize::from(afloat)];
        let mut left = seeds.iter().fold(Fixed::ZERO, |sum, seed| sum + seed.weight).max(FULL_WEIGHT) * random.share();
        seeds.iter().find(|seed| {
            left -= seed.weight;
            left < Fixed::ZERO
        })
    }
}

pub struct Plots {
    /// For each stretch, its left and then its right.
    plots: Vec<Plot>,
    /// For each section, its left plot.
    sections: Vec<usize>,
}

impl Plots {
    pub fn new(track: &Track, world: &World) -> Self {
        let (mut plots, mut sections) = (Vec::new(), vec![0; track.sections().len()]);
        let shade = Rgb::from(world.art.theme.shade);
        let count = sections.len() as i32;
        for stretch in terrain::stretches(track, &world.art.theme) {
            let [first, end] = [stretch.start, stretch.end].map(|along| (along / track.step()).floor());
            (first..end).for_each(|section| sections[track.wrap(section)] = plots.len());
            let middle = (first + end) / 2;
            plots.extend(Side::BOTH.map(|side| {
                let ground = |section: i32| world.terrain.at(section)[side as usize];
                // Water can reach a plot from the next, or from across a bend.
                let mut outward = (0..count).flat_map(|offset| [middle + offset, middle - offset]);
                let shore = outward.find_map(|section| ground(section).shore);
                let shore = shore.or(world.terrain.at(middle)[side.opposite() as usize].shore);
                Plot {
                    tones: tones(ground(middle).ground, shade),
                    earth: earth(ground(middle).ground[1], shade),
                    shore: shore.map_or([shade; 4], |(_, colours)| colours),
                    seeds: [false, true].map(|afloat| seeds(stretch.sides[side as usize], afloat, world)),
                }
            }));
        }
        Self { plots, sections }
    }

    /// The number of the plot beside a section, which may be counted on over laps.
    pub fn number(&self, section: i32, side: Side) -> usize {
        self.sections[section.rem_euclid(self.sections.len() as i32) as usize] + side as usize
    }

    pub fn get(&self, number: usize) -> &Plot {
        &self.plots[number]
    }
}

/// The theme's two looks of the ground, with darker tones that lean to its shade and lighter ones.
fn tones([light, dark]: [Rgb; 2], shade: Rgb) -> [Rgb; TONES] {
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
fn earth(ground: Rgb, shade: Rgb) -> [Rgb; 2] {
    let brightest = ground.channels().into_iter().max().unwrap_or_default();
    let lit = ground.multiply(shade).mix(EARTH.multiply(Rgb::from_channels([brightest; 3])), fx!(0.75));
    [lit.multiply(shade), lit]
}

fn seeds(roadside: &Roadside, afloat: bool, world: &World) -> Vec<Seed> {
    let floats = |row: &Row| roadside.shore.as_ref().is_some_and(|shore| row.beyond[0].0 > shore.distance.0);
    let wild = |row: &&Row| !row.planted && row.every.0 < LANDMARK_SPACING && floats(row) == afloat;
    let depth = |row: &Row| (row.beyond[1].0 - row.beyond[0].0).abs().min(DEEP) / DEEP;
    let seeds = roadside.rows.iter().filter(wild).map(|row| Seed {
        props: row.pictures.0.iter().map(|name| world.art.theme.picture_index(name)).collect(),
        sizes: row.sizes(),
        nearest: row.beyond[0].0,
        weight: depth(row) * depth(row) / row.every.0.max(DENSEST),
    });
    seeds.collect()
}
