//! What burns, boils and pours. A moving thing is built for a `phase` from 0 to 1, and is the same at both ends.

use super::basalt::crack;
use crate::themes::models::boughs::Habit;
use crate::themes::models::cone::{Cone, Flank};
use crate::themes::models::shares;
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::{PI, TAU};

/// A dead tree, still smouldering in the splits of its trunk and at the ends of its boughs.
pub fn charred_tree(seed: u64, sweep: f32, wood: Ramp, lava: Ramp) -> Model {
    const ORDERS: &[(f32, usize)] = &[(3.0, 2), (2.1, 3), (1.5, 2), (1.0, 2), (0.6, 0)];
    let mut random = Random::new(seed);
    let habit = Habit { girth: 0.46, orders: ORDERS, spread: 0.56, crook: 0.17, sweep };
    let mut tree = habit.grow(wood.round().lighter(0.1).grained(Grain::Bark), &mut random);
    for twig in tree.twigs {
        if random.chance(0.3) {
            tree.wood.ball(twig, Vec3::splat(0.07), lava.flat(random.within(0.3..0.9)));
        }
    }
    for _ in 0..5 {
        let (x, y) = (random.within(-0.25..0.25), random.within(0.0..0.6));
        let split: Vec<_> = shares(4).map(|up| (x + sweep * (y + up) + random.spread(0.04), y + 0.8 * up)).collect();
        tree.wood.stroke(&split, 0.07, 0.7, lava.flat(random.within(0.2..0.8)));
    }
    tree.wood
}

/// A small cone with lava running down its gullies.
pub fn spatter_cone(seed: u64, radius: f32, height: f32, stone: Ramp, lava: Ramp) -> Model {
    let cone = Cone { seed, radius, rim_radius: 0.16 * radius, height, relief: 0.13 };
    cone.model((260, 90), |Flank { rise, round, gully }| {
        match (gully + 0.42 * rise + 0.12 * crack(9.0 * round, 6.0 * rise) - 1.0).max(6.0 * rise - 5.6) {
            heat @ 0.0.. => lava.flat(3.0 * heat),
            heat => stone.rugged().lighter(0.2 * (-9.0 * heat * heat).exp() - 0.2),
        }
    })
}

/// Gobs of lava thrown up from the origin, which cool as they fall.
pub fn fountain(phase: f32, height: f32, gob: f32, lava: Ramp) -> Model {
    let (mut random, mut fountain) = (Random::new(5), Model::default());
    for _ in 0..260 {
        let (throw, rise) = (random.spread(0.26) * height, random.within(0.25..1.0) * height);
        let (age, size) = ((random.share() + phase).fract(), gob * random.within(0.5..1.2));
        for (index, age) in [age, 0.96 * age, 0.92 * age].into_iter().enumerate() {
            let (x, y) = (throw * age, rise * (1.0 - (1.75 * age - 1.0).powi(2)));
            let heat = 1.05 - 0.7 * age - 0.1 * index as f32;
            fountain.disc((x, y), size * (1.2 - 0.75 * age), heat - 1.1, lava.flat(heat));
        }
    }
    fountain
}

/// Billows that swell as they rise from the origin, drift to the right and thin away.
pub fn plume(phase: f32, height: f32, girth: f32, vapour: Ramp) -> Model {
    const BILLOWS: usize = 8;
    let mut plume = Model::default();
    for billow in 0..BILLOWS {
        let age = (billow as f32 + phase) / BILLOWS as f32;
        let (mut random, mut lobe) = (Random::new(3), Model::default());
        let radius = girth * lerp(0.3, 1.0, age);
        let centre = vec3(height * (0.3 * age * age + 0.035 * (11.0 * age).sin()), height * age.powf(1.25), -girth);
        for turn in shares(30) {
            let offset = Vec3::RIGHT.raised(7.0 * turn * TAU + 5.0 * age) * (0.2 + turn) + Vec3::FRONT * (0.6 - turn);
            let size = radius * random.within(0.3..0.5) * (1.3 - 0.8 * turn) * (5.0 * (1.0 - age)).min(1.0);
            lobe.ball(centre + offset * radius, Vec3::splat(size), vapour.airy().lighter(0.2 - 0.4 * age));
        }
        plume.join(lobe.rounded_about(centre, 0.62));
    }
    plume
}

/// A crusted mound that steams.
pub fn vent(phase: f32, crust: Ramp, vapour: Ramp) -> Model {
    let cone = Cone { seed: 4, radius: 1.8, rim_radius: 0.4, height: 1.3, relief: 0.2 };
    let mut vent =
        cone.model((120, 40), |Flank { rise, gully, .. }| crust.rugged().lighter(0.6 * rise - 0.3 * gully - 0.35));
    vent.join(plume(phase, 6.5, 1.15, vapour).moved(Vec3::UP * 1.2));
    vent
}

/// A curtain of lava that pours from `height` into a pool.
pub fn fall(phase: f32, height: f32, lava: Ramp) -> Model {
    let point = |across: f32, up: f32| {
        let half = lerp(2.0, 0.9, up) + 2.6 * (-14.0 * up).exp() + 0.6 * noise(9.0 * up, 2.0 * across);
        vec3((2.0 * across - 1.0) * half + 0.8 * (4.0 * up).sin(), up * height + 0.5 * up * (across * PI).sin(), 0.0)
    };
    let mut fall = Model::default();
    fall.surface((60, 160), point, |across, up| {
        let ripple = (TAU * (4.0 * up + phase + 1.5 * noise(11.0 * across, 2.0 * up))).sin();
        lava.flat(0.72 * (across * PI).sin().sqrt() + 0.14 * ripple + 0.25 * noise(14.0 * across, 3.0 * up) - 0.12)
    });
    fall
}
