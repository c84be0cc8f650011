//! Bedded sandstone: buttes, canyon walls, hoodoos and the natural arch.
//!
//! All are built of many-sided columns. How far a bed stands out depends on its height alone, so ledges and pale
//! bands run level from one column to the next.

use crate::themes::models::foliage::{Crown, Foliage};
use crate::themes::models::{portal, rock, shares};
use crate::themes::studio::{Grain, Model, Paint, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::{PI, TAU};

const COLUMN_FACES: usize = 7;
const ROWS_PER_METRE: f32 = 7.0;
/// The arch's opening: half its width at the ground, and its height.
const OPENING: (f32, f32) = (11.0, 12.5);

/// The colours of a rock.
#[derive(Clone, Copy)]
pub struct Stone {
    pub red: Ramp,
    pub pale: Ramp,
    /// What grows on a near rock. A far one has no scrub, rubble or stains.
    pub scrub: Option<Foliage>,
}

impl Stone {
    fn paint(&self, point: Vec3) -> Paint {
        let level = point.y + 0.5 * noise(point.x * 0.3, point.y);
        let paint = if noise(level * 0.9, 11.0) > 0.8 { self.pale } else { self.red }.rugged();
        if self.scrub.is_some() { paint.grained(Grain::Pattern(stains)) } else { paint }
    }

    fn shrub(&self, radius: f32, foot: Vec3, random: &mut Random) -> Model {
        let grow = |scrub| Crown::shrub(radius, 0.7 * radius, 0.13).grow(scrub, random).moved(foot);
        self.scrub.map(grow).unwrap_or_default()
    }
}

/// Dark varnish that has run down the face, and the fine lines of the bedding.
fn stains(Vec3 { x, y, z }: Vec3, _: Vec3) -> f32 {
    let varnish = noise(1.9 * x + z, 0.14 * y) * noise(0.3 * x, 0.2 * y + 9.0) > 0.44;
    let line = noise(0.22 * x, 4.5 * (y + 0.05 * x)) > 0.77;
    -0.11 * f32::from(u8::from(varnish) + u8::from(line))
}

/// Metres that the rock stands out at a point, or is worn back.
fn relief(Vec3 { x, y, z }: Vec3) -> f32 {
    let hardness = (5.0 * (noise(0.62 * y + 0.2 * noise(0.3 * x, 0.0), 4.0) - 0.5)).clamp(-1.0, 1.0);
    0.24 * hardness + 0.5 * (noise(0.7 * x + 0.5 * z, 0.25 * y) - 0.5) + 0.14 * (noise(1.2 * x - z, 2.2 * y) - 0.5)
}

/// How far a random polygon about the unit circle reaches at each angle.
fn section(random: &mut Random) -> impl Fn(f32) -> f32 + use<> {
    let start = random.within(0.0..TAU);
    let face = |share: f32| (start + share * TAU + random.spread(0.14), random.within(0.8..1.0));
    let faces: Vec<_> = shares(COLUMN_FACES).map(face).collect();
    move |angle| 1.0 / faces.iter().map(|(facing, distance)| (angle - facing).cos() / distance).fold(0.0, f32::max)
}

/// A column whose radius is given for each share of its height.
fn column(foot: Vec3, height: f32, radius: impl Fn(f32) -> f32, stone: Stone, random: &mut Random) -> Model {
    let section = section(random);
    let point = |round: f32, rise: f32| {
        let (outward, axis) = (Vec3::level(-round * TAU), foot + Vec3::UP * (rise * height));
        let reach = radius(rise) * section(round * TAU);
        let crown = ((1.0 - rise) * height / 0.6).clamp(0.0, 1.0).powf(0.3);
        axis + outward * ((reach + relief(axis + outward * reach) * (0.5 * reach).min(1.0)) * crown)
    };
    let mut column = Model::default();
    column.surface((44, (height * ROWS_PER_METRE) as usize), point, |round, rise| stone.paint(point(round, rise)));
    column
}

/// The gullied slope of fallen rock round a cliff, from its radius at the ground to its radius at the top.
fn talus((foot, top): (f32, f32), height: f32, stone: Stone, random: &mut Random) -> Model {
    let seed = random.within(0.0..99.0);
    let point = |round: f32, rise: f32| {
        let outward = Vec3::level(PI * (1.1 - 1.2 * round));
        let gully = (noise(round * foot * 1.1 + seed, rise) - 0.5).abs() + 0.3 * noise(round * foot * 3.0, 5.0 * rise);
        let terrace = 0.04 * (rise * 19.0).sin();
        let radius = lerp(top, foot - 2.4 * gully, ((1.0 - rise).powf(1.35) + terrace).max(0.0));
        vec3(outward.x * radius, rise * height, outward.z * (radius - 0.55 * top))
    };
    let mut talus = Model::default();
    talus.surface((240, 60), point, |round, rise| stone.paint(point(round, rise)).grained(Grain::Smooth).darker(0.08));
    for round in shares(18).filter(|_| stone.scrub.is_some()) {
        let [ledge, hollow] = [0.6, 0.4].map(|highest| point(round + random.spread(0.02), random.within(0.0..highest)));
        talus.join(rock::block(ledge, Vec3::splat(random.within(0.35..0.9)), stone.red, random));
        talus.join(stone.shrub(random.within(0.5..1.0), hollow, random));
    }
    talus
}

/// Sheer cliffs on a skirt of talus. `skyline` gives the height of each column from left to right, as a share of
/// `height`, and each is about three metres wide.
pub fn butte(seed: u64, height: f32, skyline: &[f32], stone: Stone) -> Model {
    let mut random = Random::new(seed);
    let (half_width, skirt) = (1.4 * skyline.len() as f32, 0.36 * height);
    let mut butte = talus((half_width + 1.35 * skirt, half_width), skirt, stone, &mut random);
    for (share, top) in shares(skyline.len()).zip(skyline) {
        let across = 2.0 * share - 1.0;
        let front = 0.45 * half_width * (1.0 - across * across).sqrt() - 1.8;
        let buttress = random.within(0.5..0.9);
        for (forward, tall, girth) in [(random.spread(0.6), 1.0, 2.1), (1.5, buttress, random.within(0.9..1.5))] {
            let foot = vec3(across * (half_width - 0.8) + random.spread(0.3), 0.6 * skirt, front + forward);
            let radius = |rise: f32| girth * lerp(1.15, 0.85, rise);
            butte.join(column(foot, (height * top * tall - foot.y).max(1.0), radius, stone, &mut random));
        }
    }
    butte
}

/// A piece of a canyon's side, scoured into swells and hollows, that rises straight from the ground.
pub fn canyon_wall(seed: u64, height: f32, stone: Stone) -> Model {
    let mut random = Random::new(seed);
    let mut wall = Model::default();
    // Each column's place across and in depth, its radius, and its share of the height.
    let columns = [
        (0.0, -3.0, 4.6, 1.0),
        (-3.9, -1.0, 3.0, 0.8),
        (3.9, -1.5, 3.0, 0.84),
        (-0.8, 1.6, 2.6, 0.6),
        (2.8, 2.2, 2.0, 0.36),
        (-4.6, 2.0, 1.9, 0.27),
    ];
    for (x, z, girth, tall) in columns {
        let (phase, top) = (random.within(0.0..TAU), height * tall * random.within(0.85..1.1));
        let radius = |rise: f32| girth * (1.02 - 0.2 * rise + 0.11 * (rise * top * 0.5 + phase).sin());
        wall.join(column(vec3(x, 0.0, z), top, radius, stone, &mut random));
        wall.join(stone.shrub(0.35 * girth, vec3(x + random.spread(0.5), top - 0.2, z + 0.4 * girth), &mut random));
    }
    for x in shares(5).map(|share| lerp(-6.5, 6.5, share)) {
        let radii = Vec3::splat(random.within(0.6..1.3));
        wall.join(rock::block(vec3(x, 0.4 * radii.y, 4.6), radii, stone.red, &mut random));
    }
    wall
}

/// Waisted spires of the given places and heights, each under a balanced cap of harder rock.
pub fn hoodoos(seed: u64, spires: &[(f32, f32)], stone: Stone) -> Model {
    let mut random = Random::new(seed);
    let mut group = Model::default();
    for &(x, height) in spires {
        let (foot, phase) = (vec3(x, 0.0, -0.3 * height), random.within(0.0..TAU));
        let swell = |rise: f32| 1.0 + 0.2 * (rise * 15.0 + phase).sin();
        let radius = |rise: f32| height * (0.055 + 0.06 * (1.0 - rise) + 0.12 * (1.0 - rise).powi(6)) * swell(rise);
        group.join(column(foot, height, radius, stone, &mut random));
        let cap = rock::block(Vec3::ZERO, vec3(0.16, 0.075, 0.14) * height, stone.pale, &mut random);
        group.join(cap.leaned(random.spread(8.0)).moved(foot + Vec3::UP * (1.02 * height)));
        group.join(stone.shrub(0.7, foot + vec3(random.spread(1.0), 0.0, 0.3 * height), &mut random));
    }
    group
}

/// A span of rock that the road runs under, with a tower at one end and a stump at the other.
pub fn arch(seed: u64, stone: Stone) -> Model {
    let mut random = Random::new(seed);
    let section = section(&mut random);
    let point = |round: f32, along: f32| {
        let radial = Vec3::RIGHT.raised(along * PI);
        let girth = 1.9 + 1.7 * radial.x * radial.x + 0.7 * noise(7.0 * along, 1.0);
        let inner = vec3(radial.x * OPENING.0, radial.y.max(0.0).powf(0.75) * OPENING.1, 0.0);
        let outward = radial * (round * TAU).cos() - Vec3::FRONT * (round * TAU).sin();
        let bare = inner + radial * girth + outward * (girth * section(round * TAU));
        bare + outward * (1.3 * relief(bare))
    };
    let mut arch = Model::default();
    arch.surface((90, 320), point, |round, along| stone.paint(point(round, along)));
    let towers = [(-16.5, -1.0, 3.4, 19.0), (-12.8, -2.5, 1.8, 16.5), (-18.0, 2.5, 2.2, 9.0), (17.0, 0.5, 3.0, 12.0)];
    for (x, z, girth, height) in towers {
        arch.join(column(vec3(x, 0.0, z), height, |rise| girth * lerp(1.1, 0.8, rise), stone, &mut random));
        arch.join(stone.shrub(1.1, vec3(x, height - 0.2, z + 1.0), &mut random));
        arch.join(rock::boulders(seed + height as u64, Vec3::splat(1.3), stone.red).moved(vec3(x, 0.0, 5.0)));
    }
    arch
}

/// A cliff with a road cut through it.
pub fn tunnel_mouth(stone: Stone) -> Model {
    let mut cliff = Model::default();
    let pieces = [(-24.0, 17.0), (-15.0, 25.0), (-7.0, 22.0), (0.0, 27.0), (7.5, 23.0), (15.0, 26.0), (24.0, 15.0)];
    for (seed, (x, height)) in (4..).zip(pieces) {
        cliff.join(canyon_wall(seed, height, stone).moved(vec3(x, 0.0, -5.5)));
    }
    portal::through(cliff, stone.pale)
}
