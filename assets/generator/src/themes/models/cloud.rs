//! Cumulus clouds, modelled in pixels of the backdrop: columns of large puffs, with smaller puffs budding from them.

use super::shares;
use crate::themes::studio::{Grain, Model, Paint, Ramp, Random, Vec3, vec3};
use std::f32::consts::PI;

/// How many puffs bud from one of the generation before, largest first.
const BUDS: [usize; 2] = [8, 3];
const PUFF_SHAPE: Vec3 = vec3(1.2, 1.0, 1.0);

/// A cloud of about the given size, with a flat base and one peak.
pub fn cumulus(seed: u64, width: f32, height: f32, vapour: Ramp) -> Model {
    let mut random = Random::new(seed);
    let paint = vapour.soft().lighter(0.3).grained(Grain::Underside(0.5 * height));
    let peak = random.within(0.35..0.65);
    let mut cloud = Model::default();
    for across in shares((4.0 * width / height) as usize) {
        let vigour = (-((across - peak) / 0.25).powi(2)).exp() * random.within(0.65..1.0);
        let radius = height * (0.075 + 0.2 * vigour);
        for level in (0..=(2.7 * vigour) as usize).map(|level| level as f32) {
            let x = (across - 0.5) * 0.9 * width + random.spread(0.25 * radius);
            let centre = vec3(x, radius * (0.35 + 0.9 * level), radius * (random.spread(0.15) - 0.5 * level));
            let mut lobe = Model::default();
            puff(&mut lobe, centre, radius * (1.0 - 0.13 * level), &BUDS, paint, &mut random);
            cloud.join(lobe.rounded_about(centre, 0.5));
        }
    }
    cloud.rounded_about(vec3((peak - 0.5) * width, 0.2 * height, -0.4 * height), 0.25)
}

fn puff(lobe: &mut Model, centre: Vec3, radius: f32, buds: &[usize], paint: Paint, random: &mut Random) {
    lobe.ball(centre, PUFF_SHAPE * radius, paint);
    let Some((&count, later_buds)) = buds.split_first() else { return };
    for _ in 0..count {
        let (angle, out) = (random.within(-0.3..PI + 0.3), random.within(0.55..1.0));
        let offset = vec3(1.05 * out * angle.cos(), 0.85 * out * angle.sin(), 0.8 * (1.0 - out * out).sqrt());
        puff(lobe, centre + offset * radius, radius * random.within(0.28..0.48), later_buds, paint, random);
    }
}
