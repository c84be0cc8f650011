//! Cooled lava: six-sided columns and all that is built of them, cracked boulders, and crystals.

use crate::themes::models::shares;
use crate::themes::studio::{Grain, Model, Paint, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::{PI, TAU};
use std::ops::Range;

/// Cross joints, weathering, and the glow of hot ground on the lowest few metres.
const JOINTED: Grain = Grain::Pattern(|at, normal| {
    let joint = (at.y * 0.55 + 3.0 * noise(at.x * 0.9, at.z)).fract() < 0.05;
    let top = 0.22 * normal.y;
    0.2 * (-at.y / 3.0).exp() + 0.16 * noise(at.x * 3.0, at.y * 0.6) - 0.16 + top - if joint { 0.2 } else { 0.0 }
});

/// A six-sided prism about the upright through the origin, capped by a point `tip` metres high.
fn prism(radius: f32, y: Range<f32>, tip: f32, paint: Paint) -> Model {
    let corner = |index: usize, y: f32| Vec3::level(index as f32 * TAU / 6.0) * radius + Vec3::UP * y;
    let mut prism = Model::default();
    for side in 0..6 {
        let (top, next_top) = (corner(side, y.end), corner(side + 1, y.end));
        prism.polygon(&[corner(side, y.start), corner(side + 1, y.start), next_top, top], paint);
        prism.polygon(&[top, next_top, Vec3::UP * (y.end + tip)], paint);
    }
    prism
}

fn column(radius: f32, y: Range<f32>, stone: Ramp, random: &mut Random) -> Model {
    let paint = stone.rugged().lighter(random.spread(0.04)).grained(JOINTED);
    prism(radius, y, 0.15 * radius, paint).turned(random.within(-14.0..14.0))
}

/// Columns packed in `rows` that step up and back. `span` gives the bottom and the top of the hindmost at each x.
fn packed(seed: u64, width: f32, radius: f32, rows: usize, stone: Ramp, span: impl Fn(f32) -> Range<f32>) -> Model {
    let (mut random, mut pack) = (Random::new(seed), Model::default());
    for row in 0..rows {
        for across in shares((width / radius / 1.6) as usize) {
            let x = (across - 0.5) * width + radius * (0.8 * (row % 2) as f32 - 0.4);
            let Range { start, end } = span(x);
            let step = (row + 1) as f32 / rows as f32
                * lerp(0.72, 1.05, noise(0.25 * x / radius, (row as u64 + 9 * seed) as f32));
            let (start, end) = (start * random.within(1.0..1.07), lerp(start, end, step) + random.spread(0.4 * radius));
            if end > start {
                pack.join(column(radius, start..end, stone, &mut random).moved(vec3(
                    x,
                    0.0,
                    -1.3 * radius * row as f32,
                )));
            }
        }
    }
    pack
}

fn dome(x: f32, width: f32) -> f32 {
    (1.0 - (2.0 * x / width).powi(2)).max(0.01)
}

/// A stack or a cliff of columns.
pub fn organ(seed: u64, width: f32, height: f32, radius: f32, stone: Ramp) -> Model {
    packed(seed, width, radius, 5, stone, |x| 0.0..height * dome(x, width).powf(0.8))
}

/// The same, with a hole for the road that is 17 m wide and 8 m high.
pub fn pierced(seed: u64, width: f32, height: f32, stone: Ramp) -> Model {
    const HOLE: f32 = 19.0;
    let roof = |x: f32| if x.abs() < 0.5 * HOLE { 8.0 * dome(x, HOLE).powf(0.25) } else { 0.0 };
    packed(seed, width, 0.7, 4, stone, |x| roof(x)..height * dome(x, width).powf(0.55))
}

/// A ring of rock inside a tunnel, seamed with lava and hung with stalactites that drip.
pub fn rib(stone: Ramp, lava: Ramp) -> Model {
    let (mut random, mut rib) = (Random::new(4), Model::default());
    let ring = |along: f32| Vec3::RIGHT.raised(along * PI).stretched(vec3(9.0, 8.4, 0.0));
    let point = |along: f32, round: f32| {
        let girth = 0.45 + 0.6 * noise(34.0 * along, 3.0 * round) + 0.15 * noise(120.0 * along, 9.0 * round);
        // Thick at the shoulders only, since the game cuts off what is wider or higher than the tunnel.
        let girth = girth * (0.3 + 1.3 * (along * TAU).sin().abs());
        ring(along) + (ring(along).unit() * (round * PI).cos() + Vec3::FRONT * (round * PI).sin()) * girth
    };
    rib.surface((700, 40), point, |along, round| {
        let at = point(along, round);
        match crack(0.9 * at.x + 30.0, 0.9 * at.y) {
            heat @ 0.45.. => lava.flat(heat - 0.2),
            heat => stone.rugged().lighter(0.6 * heat + 0.25 * round - 0.05),
        }
    });
    // None hangs in the middle, where the game measures the hole.
    for root in shares(20).map(|share| ring(lerp(0.2, 0.8, share))).filter(|root| root.x.abs() > 0.7) {
        let length = random.within(0.9..2.0) + 0.15 * root.x.abs();
        rib.lathe(root, &[(0.42, 0.0), (0.22, -0.55 * length), (0.08, -length)], stone.round().lighter(0.15));
        rib.ball(root - Vec3::UP * length, vec3(0.09, 0.24, 0.1), lava.flat(random.within(0.4..0.9)));
    }
    rib
}

/// A stump of column with a glowing seam, to mark the wall.
pub fn stump(seed: u64, height: f32, stone: Ramp, lava: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut stump = column(0.3, 0.0..height, stone, &mut random);
    stump.join(prism(0.315, height - 0.26..height - 0.14, 0.0, lava.airy().lighter(0.05)));
    stump.join(column(0.2, 0.0..0.45 * height, stone, &mut random).moved(vec3(random.pick(&[-0.36, 0.36]), 0.0, 0.15)));
    stump
}

/// How near a place is to one of a web of cracks: 1 in a crack, falling to 0.
pub fn crack(x: f32, y: f32) -> f32 {
    let seam = |x: f32, y: f32| 1.0 - (noise(x + 0.3 * noise(4.0 * y, 4.0 * x), y) - 0.5).abs() * 16.0;
    seam(x, y).max(seam(0.8 * y + 17.0, 0.8 * x) - 0.2).max(0.0)
}

/// A boulder or a raft of crust that is still molten inside.
pub fn clinker(seed: u64, radii: Vec3, stone: Ramp, lava: Ramp) -> Model {
    let offset = 11.0 * seed as f32;
    let point = |round: f32, up: f32| {
        let direction = Vec3::level(round * PI).raised(lerp(0.0, 0.5 * PI, up));
        let (x, y) = (direction.x + offset, direction.y - direction.z);
        direction.stretched(radii) * (0.7 + 0.4 * noise(2.5 * x, 2.5 * y) + 0.1 * noise(9.0 * x, 9.0 * y))
    };
    let mut clinker = Model::default();
    clinker.surface((200, 90), point, |round, up| {
        let at = point(round, up);
        match crack(1.1 * at.x + offset, 1.3 * at.y - 0.5 * at.z).max(1.0 - 12.0 * at.y) {
            heat @ 0.25.. => lava.flat(heat - 0.2),
            heat => stone.rugged().lighter(heat - 0.08),
        }
    });
    clinker
}

/// A spray of crystals, `height` metres tall, out of a few stumps of rock.
pub fn crystals(seed: u64, height: f32, gem: Ramp, stone: Ramp) -> Model {
    let (mut random, mut spray) = (Random::new(seed), Model::default());
    let inner_light = Grain::Pattern(|at, _| 0.12 * at.y + 0.2 * noise(2.0 * at.x + 4.0 * at.y, 0.0) - 0.1);
    for across in shares(11).map(|share| 2.0 * share - 1.0) {
        let length = (1.0 - 0.62 * across.abs().sqrt()) * random.within(1.5..2.6);
        let crystal = prism(0.08 + 0.09 * length, -0.2..length, 0.22 * length, gem.airy().grained(inner_light));
        let place = vec3(0.6 * across, 0.0, 0.9 - 0.5 * length);
        spray.join(crystal.turned(random.within(0.0..60.0)).leaned(52.0 * across + random.spread(5.0)).moved(place));
        spray.join(column(0.2, 0.0..random.within(0.1..0.35), stone, &mut random).moved(vec3(1.1 * across, 0.0, 0.8)));
    }
    spray.scaled(height / 3.0)
}
