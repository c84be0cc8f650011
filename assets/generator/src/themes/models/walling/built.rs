//! Solid walls that are built: masonry, concrete, and the tyres, pads and boards of a sharp bend.

use super::{LENGTH, Point, rounded, unfolded};
use crate::themes::models::foliage::Foliage;
use crate::themes::studio::{Colour, Picture, Ramp, Random, noise};

/// All of these are this many metres tall and thick.
const HEIGHT: f32 = 0.95;
const THICKNESS: f32 = 0.45;
/// Metres from the ground up to the coping of a stone wall.
const COPING: f32 = 0.78;
const COURSES: usize = 4;
/// Metres along a pier, and along a joint.
const PIER: f32 = 0.7;
const JOINT: f32 = 0.08;

/// A wall of stones in courses.
#[derive(Clone, Copy)]
pub struct Masonry {
    pub seed: u64,
    pub stone: Ramp,
    pub coping: Ramp,
    /// Dressed stones lie level, between piers and under slabs. Any others are piled, under stones set on edge.
    pub dressed: bool,
    /// What creeps over it.
    pub growth: Option<Foliage>,
}

impl Masonry {
    pub fn picture(&self) -> Picture {
        let mut random = Random::new(self.seed);
        let courses: Vec<Course> = (0..COURSES).map(|_| Course::new(0.7, &mut random)).collect();
        let coping = Course::new(if self.dressed { 1.5 } else { 0.36 }, &mut random);
        unfolded(HEIGHT + THICKNESS, |point| {
            let built = if point.up < COPING { Some(self.side(point, &courses)) } else { self.top(point, &coping) };
            self.growth.and_then(|growth| creeper(point, growth)).or(built)
        })
    }

    fn side(&self, point: Point, courses: &[Course]) -> Colour {
        let under_the_coping = if point.up > COPING - 0.05 { 0.35 } else { 0.0 };
        if self.dressed && point.in_bay() < PIER + 2.0 * JOINT {
            let is_its_shadow = point.in_bay() > PIER;
            let bed = if (point.up / 0.26).fract() < 0.08 { 0.35 } else { 0.0 };
            return if is_its_shadow { self.stone.at(0.1) } else { self.coping.at(0.8 - bed - under_the_coping) };
        }
        let sag = if self.dressed { 0.0 } else { 0.13 * (point.noise(9, 0.3) - 0.5) };
        let level = ((point.up + sag) / COPING).clamp(0.0, 0.999) * COURSES as f32;
        let stone = courses[level as usize].stone_at(point.along);
        let from_the_bed = (2.0 * level.fract() - 1.0).abs();
        let corner = if self.dressed { 0.0 } else { 0.16 * from_the_bed.powi(3) };
        if level.fract() < 0.13 || stone.from_its_end < JOINT / 2.0 + corner {
            return self.stone.at(if self.dressed { 0.25 } else { 0.08 });
        }
        let relief = 0.26 * (rounded(level.fract()) - 0.6);
        let weathering = 0.3 * (point.noise(3, 2.0) - 0.5);
        self.stone.at(0.48 + 0.3 * stone.tone + relief + weathering - under_the_coping)
    }

    fn top(&self, point: Point, coping: &Course) -> Option<Colour> {
        let stone = coping.stone_at(point.along);
        let is_on_top = point.up > HEIGHT;
        if !self.dressed && point.up > HEIGHT + THICKNESS * (0.6 + 0.4 * stone.tone) {
            return None;
        }
        let light = if is_on_top { 0.82 } else { 0.35 + 0.35 * (point.up - COPING) / (HEIGHT - COPING) };
        let joint = if stone.from_its_end < JOINT / 2.0 { 0.45 } else { 0.0 };
        let variety = if self.dressed { 0.2 * stone.tone } else { 0.5 * (stone.tone - 0.6) };
        Some(self.coping.at(light + variety - joint))
    }
}

/// Leaves that hang over the wall in one patch.
fn creeper(point: Point, growth: Foliage) -> Option<Colour> {
    let from_its_root = ((point.along - 6.2) / 1.5).hypot((point.up - HEIGHT - 0.1) / 0.62);
    let leafiness = point.noise(56, 0.07);
    let reach = 0.45 + 0.3 * leafiness + 0.5 * point.noise(18, 0.5);
    let in_flower = point.noise(44, 0.06) > 1.0 - growth.bloom;
    let ramp = if in_flower { growth.petals } else { growth.leaves };
    (from_its_root < reach).then(|| ramp.at(leafiness * 0.7 + 0.5 * (point.up - 0.6)))
}

/// Where the joints of one course are, from the start of the wall to its end.
struct Course(Vec<f32>);

struct Stone {
    /// Metres to the nearer joint.
    from_its_end: f32,
    /// From 0 to 1.
    tone: f32,
}

impl Course {
    /// Its stones are at least `shortest` metres long, and at most twice that.
    fn new(shortest: f32, random: &mut Random) -> Self {
        let start = -random.within(0.0..shortest);
        let mut joints = vec![start];
        while let Some(&last) = joints.last().filter(|&&last| start + LENGTH - last > 2.0 * shortest) {
            joints.push(last + random.within(shortest..1.7 * shortest));
        }
        joints.push(start + LENGTH);
        Self(joints)
    }

    fn stone_at(&self, along: f32) -> Stone {
        let Self(joints) = self;
        let along = joints[0] + (along - joints[0]).rem_euclid(LENGTH);
        let next = joints.partition_point(|&joint| joint <= along).min(joints.len() - 1);
        let from_its_end = (along - joints[next - 1]).min(joints[next] - along);
        Stone { from_its_end, tone: noise(next as f32, (joints[0] * 1000.0).floor()) }
    }
}

/// Cast blocks with a splayed foot, and in each a tube of one of two gases.
pub fn lit_concrete(concrete: Ramp, gases: [Ramp; 2]) -> Picture {
    unfolded(HEIGHT + THICKNESS, |point| {
        let gas = gases[usize::from(point.is_in_first_bay())];
        let from_the_tube = (point.up - 0.66).abs();
        let has_a_tube = (0.55..3.6).contains(&point.in_bay());
        let block = if point.is_in_first_bay() { 0.0 } else { 0.12 };
        Some(match point.up {
            _ if point.in_bay() < 2.0 * JOINT => concrete.at(0.0),
            _ if has_a_tube && from_the_tube < 0.17 => gas.at(1.0 - from_the_tube / 0.11),
            ..0.1 => concrete.at(0.1),
            ..0.3 => concrete.at(0.5 + block),
            ..0.88 => concrete.at(0.3 + block),
            ..1.02 => concrete.at(0.9),
            _ => concrete.at(0.6 + block),
        })
    })
}

/// Boards with arrows of `colours` that point up the road, on a `plinth`.
pub fn arrow_boards(colours: [Ramp; 2], plinth: Ramp) -> Picture {
    unfolded(HEIGHT + THICKNESS, |point| {
        let swept = Point { along: point.along + 2.6 * (point.up - 0.53).abs(), ..point };
        let paint = colours[usize::from(swept.in_bay() < LENGTH / 4.0)];
        let joint = if point.in_bay() < JOINT { 0.4 } else { 0.0 };
        Some(match point.up {
            ..0.16 => plinth.at(0.2 + 1.5 * point.up),
            ..0.21 => paint.at(0.2),
            ..0.84 => paint.at(0.62 + 0.3 * point.up - joint),
            ..0.89 => plinth.at(0.1),
            _ => plinth.at(0.72 + 0.25 * f32::from(point.is_in_first_bay()) - joint),
        })
    })
}

/// Piles of tyres, a bay of one colour and then a bay of the other.
pub fn tyres(colours: [Ramp; 2], rubber: Ramp) -> Picture {
    const PILE: f32 = LENGTH / 6.0;
    unfolded(HEIGHT + THICKNESS, |point| {
        let paint = colours[usize::from(point.is_in_first_bay())];
        let across = 2.0 * (point.along / PILE).fract() - 1.0;
        if point.up > HEIGHT {
            let radius = across.hypot(2.0 * (point.up - HEIGHT) / THICKNESS - 1.0);
            return Some(if (0.5..1.1).contains(&radius) { paint.at(0.95) } else { rubber.at(radius / 2.0) });
        }
        let layer = (point.up / HEIGHT * 4.0).fract();
        let is_a_gap = layer < 0.12 + 0.3 * across.powi(6) || layer > 1.0 - 0.3 * across.powi(6);
        Some(if is_a_gap { rubber.at(0.2) } else { paint.at(rounded(layer) + 0.18 - 0.25 * across.abs().powi(3)) })
    })
}

/// Soft pads or wrapped bales in two colours, each with a `strap` along it.
pub fn pads(colours: [Ramp; 2], strap: Ramp) -> Picture {
    unfolded(HEIGHT + THICKNESS, |point| {
        let paint = colours[usize::from(point.is_in_first_bay())];
        let from_its_end = point.in_bay().min(LENGTH / 2.0 - point.in_bay());
        let hollow = (1.0 - from_its_end / 0.4).max(0.0);
        let straw = 0.4 * (point.noise(22, 0.03) - 0.5);
        Some(match point.up {
            0.4..0.52 => strap.at(0.85 - hollow),
            ..HEIGHT => paint.at(0.3 + 0.7 * rounded(point.up / HEIGHT) - 0.9 * hollow),
            _ if point.up > HEIGHT + 0.14 * point.noise(12, 1.0) => strap.at(0.85 + straw - 0.6 * hollow),
            _ => paint.at(1.0 - hollow),
        })
    })
}
