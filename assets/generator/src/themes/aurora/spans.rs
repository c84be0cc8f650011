//! What spans the road: gates and arches of ice, a string of paper stars, and a rack of fish.

use super::harbour::pole_of_fish;
use super::ice::shard;
use super::lamps::star;
use crate::themes::models::canopy::{STRING_HEIGHT, string, strung_poles};
use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::models::timber::{GATEWAY_HEIGHT, gateway};
use crate::themes::studio::{Model, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::PI;

/// A gateway of ice, crested with crystals. The livery's `second` and `trim` are ice.
pub fn gate(text: &str, livery: Livery) -> Model {
    const COURSES: usize = 9;
    let mut random = Random::new(1);
    let mut pillar = Model::default();
    for rise in shares(COURSES) {
        let y = GATEWAY_HEIGHT * rise;
        let paint = livery.second.matte().lighter(random.within(-0.3..0.05));
        pillar.block(-0.7..0.7, y - 0.4..y + 0.4, -0.3..0.3, paint);
    }
    pillar.panel(-0.62..0.62, 0.0..GATEWAY_HEIGHT, 0.0, livery.second.flat(0.0));
    let mut gate = gateway(text, &pillar, livery);
    for across in shares(23).map(|share| 2.0 * share - 1.0) {
        let height = (0.8 + 1.5 * (across * PI).cos().powi(4)) * random.within(0.75..1.1);
        let crystal = shard(0.36, height, 0.55, livery.second.round().lighter(0.2), &mut random);
        gate.join(crystal.moved(vec3(9.9 * across, GATEWAY_HEIGHT, -0.6)));
    }
    gate
}

/// A thin arch of blocks with lamps frozen into them.
pub fn ice_hoop(ice: Ramp) -> Model {
    const BLOCKS: usize = 21;
    let outline = |along: f32, out: f32| {
        let (sin, cos) = (along * PI).sin_cos();
        ((8.6 + out) * cos.signum() * cos.abs().powf(0.7), (7.6 + out) * sin.abs().powf(0.8))
    };
    let mut hoop = Model::default();
    for along in shares(BLOCKS) {
        let tone = 0.45 + 0.3 * noise(40.0 * along, 0.0);
        for (half, inner, outer, lift) in [(0.5, 0.0, 0.85, -0.3), (0.44, 0.07, 0.75, 0.0), (0.4, 0.07, 0.25, 0.3)] {
            let [from, to] = [-half, half].map(|side| along + side / BLOCKS as f32);
            let block = [outline(from, inner), outline(from, outer), outline(to, outer), outline(to, inner)];
            hoop.shape(&block, lift, ice.flat(tone + lift));
        }
    }
    hoop
}

/// Two ranks of huge crystals that lean together over the road.
pub fn crystal_arch(ices: [Ramp; 2]) -> Model {
    let mut random = Random::new(5);
    let mut arch = Model::default();
    for side in [-1.0, 1.0] {
        for (index, out) in shares(5).enumerate() {
            let paint = ices[index % 2].round().lighter(0.06);
            let length = lerp(29.0, 5.0, out.sqrt()) * random.within(0.95..1.1) + 3.0;
            let crystal = shard(lerp(1.9, 1.3, out), length, 0.82, paint, &mut random);
            let foot = vec3(side * lerp(10.5, 15.0, out), 0.0, side + 2.0 * out);
            arch.join(crystal.leaned(side * lerp(-34.0, 34.0, out)).moved(foot));
        }
    }
    arch
}

/// Paper stars on a string, which take the `papers` in turn.
pub fn stars(wood: Ramp, papers: [Ramp; 2]) -> Model {
    const ENDS: [f32; 2] = [STRING_HEIGHT + 0.4; 2];
    let mut span = strung_poles(&[ENDS], [wood; 2], papers[0], wood);
    for (index, along) in shares(9).enumerate() {
        let radius = if index % 2 == 0 { 0.72 } else { 0.5 };
        span.join(star(radius, papers[index % 2]).moved(string(along, ENDS) - Vec3::UP * radius));
    }
    span
}

/// A drying rack that is wide enough to drive under.
pub fn fish_rack(wood: Ramp, fish: Ramp) -> Model {
    const HALF_SPAN: f32 = 9.4;
    const BEAM: f32 = 7.6;
    let mut rack = pole_of_fish(HALF_SPAN + 0.6, wood, fish, &mut Random::new(2)).moved(Vec3::UP * BEAM);
    for x in [-HALF_SPAN, HALF_SPAN] {
        for splay in [-0.8, 0.8] {
            rack.rod(
                vec3(x + splay, 0.0, 0.3),
                vec3(x - 0.15 * splay, BEAM + 1.2, 0.3),
                0.13,
                wood.round().lighter(0.1),
            );
        }
    }
    rack
}
