//! Cumulus clouds, modelled in pixels of the backdrop: heaps of large puffs, with smaller puffs budding from them.

use super::shares;
use crate::themes::studio::{Grain, Model, Paint, Ramp, Random, Vec3, vec3};
use std::f32::consts::PI;

/// How many puffs bud from one of the generation before, largest first.
const BUDS: [usize; 2] = [8, 3];
const PUFF_SHAPE: Vec3 = vec3(1.2, 1.0, 1.0);

/// A cloud of about the given size: a low bank with a flat base, and a shoulder and a peak behind it.
pub fn cumulus(seed: u64, width: f32, height: f32, vapour: Ramp) -> Model {
    let mut random = Random::new(seed);
    let paint = vapour.airy().lighter(0.15).grained(Grain::Underside(0.55 * height));
    let peak = random.within(-0.12..0.12) * width;
    let shoulder = peak - peak.signum() * random.within(0.22..0.3) * width;
    let mut cloud = heap(0.88 * width, 0.34 * height, paint, &mut random);
    cloud.join(heap(0.34 * width, 0.6 * height, paint, &mut random).moved(vec3(shoulder, 0.0, -0.08 * height)));
    cloud.join(heap(0.52 * width, height, paint, &mut random).moved(vec3(peak, 0.0, -0.2 * height)));
    cloud
}

/// A mound of large puffs. Each is lit partly as itself, partly as its buds and partly as the whole mound.
fn heap(width: f32, height: f32, paint: Paint, random: &mut Random) -> Model {
    let largest = 0.17 * (width * height).sqrt();
    let mut heap = Model::default();
    for rise in shares((height / largest).ceil() as usize) {
        let span = width * (1.0 - rise).powf(0.7);
        let drift = random.spread(0.25 * largest);
        for across in shares(1 + (0.8 * span / largest) as usize).map(|share| 2.0 * share - 1.0) {
            let radius = largest * (1.0 - 0.45 * across * across) * random.within(0.7..1.2);
            let y = (height - largest) * rise + radius * random.within(-0.4..0.2);
            let centre = vec3(drift + 0.5 * span * across, y, random.spread(0.3 * radius) - 0.55 * y);
            let mut lobe = Model::default();
            puff(&mut lobe, centre, radius, &BUDS, paint, random);
            heap.join(lobe.rounded_about(centre, 0.55));
        }
    }
    heap.rounded_about(vec3(0.0, 0.3 * height, -0.6 * height), 0.18)
}

fn puff(lobe: &mut Model, centre: Vec3, radius: f32, buds: &[usize], paint: Paint, random: &mut Random) {
    lobe.ball(centre, PUFF_SHAPE * radius, paint);
    let Some((&count, later_buds)) = buds.split_first() else { return };
    for _ in 0..count {
        let (angle, out) = (random.within(-0.3..PI + 0.3), random.within(0.55..1.0));
        let offset = vec3(1.15 * out * angle.cos(), 0.92 * out * angle.sin(), 0.8 * (1.0 - out * out).sqrt());
        puff(lobe, centre + offset * radius, radius * random.within(0.28..0.48), later_buds, paint, random);
    }
}
