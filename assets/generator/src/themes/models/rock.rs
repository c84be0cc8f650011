//! Boulders and cliffs, piled from blocks that are cut by random planes so that each face has one clear tone.

use super::foliage::{Crown, Foliage};
use super::shares;
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::TAU;

const CLIFF_BLOCKS: usize = 44;
/// Stepping by this share of the width never puts two blocks in the same place.
const GOLDEN_SHARE: f32 = 0.618_034;
/// How much of a block's size its faces are weathered in and out.
const ROUGHNESS: f32 = 0.07;

/// One weathered stone.
pub fn block(centre: Vec3, radii: Vec3, stone: Ramp, random: &mut Random) -> Model {
    let mut faces = vec![(Vec3::UP, 0.95), (Vec3::UP * -1.0, 1.0)];
    for (count, elevation) in [(7, 0.08), (4, 0.85), (3, -0.8)] {
        let start = random.within(0.0..TAU);
        for share in shares(count) {
            let outward = Vec3::level(start + share * TAU + random.spread(0.15));
            faces.push((outward.raised(elevation + random.spread(0.08)), random.within(0.78..1.0)));
        }
    }
    let reach = |direction: Vec3| {
        let nearness = faces.iter().map(|&(normal, distance)| normal.dot(direction) / distance).fold(0.0, f32::max);
        let weathering = noise(centre.x + 3.0 * direction.x, centre.y + 6.0 * direction.y) - 0.5;
        direction.stretched(radii) * ((1.0 + ROUGHNESS * weathering) / nearness)
    };
    let mut block = Model::default();
    block.lump(centre, 36, reach, stone.rugged().grained(Grain::Strata));
    block
}

/// One large boulder of the given radii, half sunk, with smaller ones about its foot.
pub fn boulders(seed: u64, radii: Vec3, stone: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut pile = block(Vec3::UP * (0.45 * radii.y), radii, stone, &mut random);
    for share in shares(4) {
        let small = radii * random.within(0.3..0.58);
        let foot = Vec3::level(lerp(-0.1, 3.3, share) + random.spread(0.15)).stretched(radii) * 1.15;
        pile.join(block(foot + Vec3::UP * (0.4 * small.y), small, stone, &mut random));
    }
    pile
}

/// A crag that steps back as it rises, with any scrub on its ledges and round its foot.
pub fn cliff(seed: u64, width: f32, height: f32, stone: Ramp, scrub: impl Into<Option<Foliage>>) -> Model {
    let scrub = scrub.into();
    let mut random = Random::new(seed);
    let mut cliff = Model::default();
    let summit = random.spread(0.07) * width;
    let shrub = |radius: f32, random: &mut Random| {
        scrub.map(|scrub| Crown::shrub(radius, 0.6 * radius, 0.13).grow(scrub, random)).unwrap_or_default()
    };
    for (index, rise) in shares(CLIFF_BLOCKS).enumerate() {
        let girth = width * random.within(0.08..0.135);
        let radii = vec3(girth, height * random.within(0.12..0.21), girth);
        let across = 2.0 * (index as f32 * GOLDEN_SHARE).fract() - 1.0;
        let x = across * (0.5 * width - 1.2 * girth) * (1.0 - 0.55 * rise.powf(1.5)) + summit * rise;
        let centre = vec3(x, 0.78 * height * rise, -0.32 * width * rise - 0.3 * x.abs() + random.spread(0.3));
        cliff.join(block(centre, radii, stone, &mut random));
        if rise > 0.85 || random.chance(0.45) {
            let ledge = centre + radii.stretched(vec3(0.0, 0.8, 0.35));
            cliff.join(shrub(girth * random.within(0.55..0.95), &mut random).moved(ledge));
        }
    }
    for share in shares(7) {
        let x = (share - 0.5) * 0.85 * width + random.spread(0.5);
        cliff.join(shrub(random.within(1.1..2.3), &mut random).moved(vec3(x, 0.1, 0.14 * width - 0.3 * x.abs())));
    }
    cliff
}
