//! The mixes of two colours that a palette can dither, and the search for the one that is most like a colour.
//!
//! As in Yliluoma's dithering, a mix is judged by how near its mean is, and by how rough it looks. Roughness is a fourth
//! axis, along which a wanted colour is at 0, so the best mix is simply the nearest.

use super::Swatch;
use super::colour_space::{ColourSpace, Point};
use super::pattern::PARTS;
use crate::math::{Fixed, fx};

/// A colour is mixed with no more than this many others, the nearest.
const PARTNERS: usize = 10;
/// How much of its roughness counts against a mix, with the least dithering and with the most. At 1 no mix would win.
const STRICTEST: Fixed = fx!(0.8);
const LAXEST: Fixed = fx!(0.2);

#[derive(Clone, Copy)]
pub struct Mix {
    /// Indices of swatches.
    darker: u8,
    lighter: u8,
    /// Out of [`PARTS`].
    lighter_parts: u8,
    mean: Point,
    squared_roughness: i32,
}

impl Mix {
    /// The swatch in one of its parts. The lighter always comes first, so that the patterns of like mixes line up.
    pub fn swatch_in(&self, part: usize) -> u8 {
        if part < self.lighter_parts.into() { self.lighter } else { self.darker }
    }

    #[inline(always)]
    fn squared_distance(&self, wanted: Point) -> i32 {
        self.mean.squared_distance(wanted) + self.squared_roughness
    }
}

pub struct Mixes {
    all: Vec<Mix>,
    /// Those that may be the nearest to the colours in hand.
    shortlist: Vec<Mix>,
}

impl Mixes {
    /// With no `dithering`, they are the swatches alone.
    pub fn new(swatches: &[Swatch], space: &ColourSpace, dithering: Fixed) -> Self {
        let points: Vec<Point> = swatches.iter().map(|swatch| space.of_swatch(swatch)).collect();
        let solid = |(index, &mean): (usize, &Point)| Mix {
            darker: index as u8,
            lighter: index as u8,
            lighter_parts: 0,
            mean,
            squared_roughness: 0,
        };
        let mut all: Vec<Mix> = points.iter().enumerate().map(solid).collect();
        let strictness = STRICTEST.lerp(LAXEST, dithering);
        let pairs = if dithering > Fixed::ZERO { near_pairs(&points) } else { Vec::new() };
        for [darker, lighter] in pairs {
            let is_one_colour = swatches[darker].colour == swatches[lighter].colour;
            let apart = if is_one_colour { 0 } else { points[darker].squared_distance(points[lighter]).isqrt() };
            let per_part = (strictness * apart).round() / PARTS as i32;
            all.extend((1..PARTS as i32).map(|parts| Mix {
                darker: darker as u8,
                lighter: lighter as u8,
                lighter_parts: parts as u8,
                mean: points[darker].toward(points[lighter], parts, PARTS as i32),
                // The variance of its pixels.
                squared_roughness: per_part.pow(2) * parts * (PARTS as i32 - parts),
            }));
        }
        Self { all, shortlist: Vec::new() }
    }

    /// The nearest mix to each of some colours that lie close together, by Heckbert's locally sorted search.
    pub fn nearest_to_each(&mut self, wanted: &[Point]) -> impl Iterator<Item = &Mix> {
        let middle = wanted[0].toward(wanted[wanted.len() - 1], 1, 2);
        let radius = wanted.iter().map(|point| point.squared_distance(middle)).fold(0, i32::max).isqrt() + 1;
        let least = nearest(&self.all, middle).squared_distance(middle).isqrt() + 1;
        // By the triangle inequality, one that is further from the middle than this is nowhere the nearest.
        let reach = (least + 2 * radius).pow(2);
        self.shortlist.clear();
        self.shortlist.extend(self.all.iter().filter(|mix| mix.squared_distance(middle) <= reach));
        wanted.iter().map(|&point| nearest(&self.shortlist, point))
    }
}

fn nearest(mixes: &[Mix], wanted: Point) -> &Mix {
    mixes.iter().min_by_key(|mix| mix.squared_distance(wanted)).expect("a palette has a colour")
}

/// The indices of each point and each of its partners, the darker first.
fn near_pairs(points: &[Point]) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for (one, point) in points.iter().enumerate() {
        let mut others: Vec<usize> = (0..points.len()).filter(|&other| other != one).collect();
        others.sort_by_key(|&other| point.squared_distance(points[other]));
        for &other in others.iter().take(PARTNERS) {
            let is_darker = (point.0, one) < (points[other].0, other);
            pairs.push(if is_darker { [one, other] } else { [other, one] });
        }
    }
    pairs.sort();
    pairs.dedup();
    pairs
}
