//! Where the road goes through the rock: a natural arch, and the mouth of a tunnel.

use super::palette::*;
use crate::themes::models::foliage::Crown;
use crate::themes::models::{rock, shares};
use crate::themes::studio::{Camera, Model, Picture, Ramp, Random, Vec3, lerp, vec3};
use std::f32::consts::PI;

/// Half the width of the tunnel's hole, and its height, in metres.
const HOLE: (f32, f32) = (8.5, 7.6);

/// A point on a flattened arch of these radii. `round` runs from 0 at its right foot to 1 at its left.
fn on_arch(round: f32, (across, up): (f32, f32)) -> Vec3 {
    let flattened = |part: f32| part.signum() * part.abs().powf(0.75);
    vec3(across * flattened((round * PI).cos()), up * flattened((round * PI).sin()), 0.0)
}

pub fn arch(seed: u64) -> Model {
    let (mut random, mut arch) = (Random::new(seed), Model::default());
    for (radii, count, depth) in [((11.2, 10.4), 19, 0.0), ((13.6, 12.2), 15, -2.0)] {
        for round in shares(count) {
            let girth = lerp(2.9, 2.1, (round * PI).sin()) * random.within(0.9..1.1);
            let centre = on_arch(lerp(-0.02, 1.02, round), radii) + Vec3::FRONT * (depth + random.spread(0.4));
            arch.join(rock::block(centre, vec3(girth, 0.9 * girth, girth), SANDSTONE, &mut random));
            if depth < 0.0 && random.chance(0.7) {
                let shrub = Crown::shrub(random.within(1.2..2.2), 1.1, 0.13).grow(SCRUB, &mut random);
                arch.join(shrub.moved(centre + vec3(0.0, 0.6 * girth, 1.0)));
            }
        }
    }
    arch
}

/// A hill with a ring of dressed stones at its foot, and the hole cut out of the picture.
pub fn tunnel_mouth(camera: Camera) -> Picture {
    const STONES: usize = 25;
    let mut hill = Model::default();
    for (seed, x, z, width, height) in
        [(7, 0.0, -3.0, 34.0, 27.0), (8, -20.0, 0.0, 24.0, 19.0), (9, 20.0, 0.0, 24.0, 21.0)]
    {
        hill.join(rock::cliff(seed, width, height, SANDSTONE, SCRUB).moved(vec3(x, 0.0, z)));
    }
    hill.shape(&[(-24.0, 0.0), (24.0, 0.0), (20.0, 12.0), (-20.0, 12.0)], -16.0, SANDSTONE.flat(0.1));
    let dressed = Ramp(&SANDSTONE.0[2..]);
    for (stone, round) in shares(STONES).enumerate() {
        let reach = if stone % 2 == 0 { 1.7 } else { 1.3 };
        let corners = |gap: f32, z: f32| {
            [(-1.0, -0.3), (1.0, -0.3), (1.0, reach - gap), (-1.0, reach - gap)].map(|(end, out)| {
                on_arch(round + end * (0.5 - 0.4 * gap) / STONES as f32, (HOLE.0 + out, HOLE.1 + out)) + Vec3::FRONT * z
            })
        };
        hill.polygon(&corners(0.0, 7.0), SANDSTONE.flat(0.2));
        hill.polygon(&corners(0.14, 7.02), dressed.flat(if stone % 2 == 0 { 0.9 } else { 0.7 }));
    }
    let whole = camera.shoot(&hill);
    let mut mouth = Picture::from_fn(whole.width(), whole.height(), |x, y| {
        let [across, up] = [(x - whole.width() / 2, HOLE.0), (y, HOLE.1)]
            .map(|(pixels, radius)| ((pixels as f32 + 0.5) / camera.pixels_per_metre / radius).abs().powf(2.0 / 0.75));
        whole.pixel(x, y).filter(|_| across + up > 1.0)
    });
    mouth.metres = whole.metres;
    mouth
}
