//! What ranchers and the railway left by the road. In every livery here the trim is wood.

use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::models::timber::{GATEWAY_HEIGHT, gateway, pole, trestle};
use crate::themes::studio::{Grain, Model, Vec3, lerp, vec3};
use std::f32::consts::{PI, TAU};

/// A painted tank with a conical roof, on a trestle with a ladder.
pub fn water_tower(livery: Livery) -> Model {
    const DECK: f32 = 10.0;
    let staves = Grain::Pattern(|_, normal| if (normal.x.atan2(normal.z) * 34.0).sin() > 0.75 { -0.2 } else { 0.0 });
    let mut tank = Model::default();
    tank.lathe(Vec3::ZERO, &[(0.0, -0.3), (3.6, -0.3), (3.6, 0.0), (0.0, 0.0)], livery.trim.round());
    tank.lathe(Vec3::ZERO, &[(3.0, 0.0), (2.9, 4.6)], livery.pale.round().lighter(0.2).grained(staves));
    tank.lathe(Vec3::ZERO, &[(3.03, 1.3), (2.98, 3.3)], livery.main.round().lighter(0.1));
    tank.lathe(Vec3::ZERO, &[(2.9, 4.5), (3.4, 4.5), (0.2, 6.4), (0.0, 7.2)], livery.main.round().grained(staves));
    for y in [0.5, 1.2, 3.3, 4.0] {
        tank.lathe(Vec3::ZERO, &[(3.06, y), (3.06, y + 0.1)], livery.dark.round());
    }
    tank.join(Model::word("MESA", 1.3, livery.pale.flat(1.0), livery.main.flat(0.0)).moved(vec3(0.0, 2.3, 3.05)));
    let mut tower = trestle(DECK, (3.0, 2.1), 3, 0.2, livery.trim.round().lighter(0.1)).turned(20.0);
    tower.rod(Vec3::ZERO, Vec3::UP * DECK, 0.28, livery.pale.round());
    tower.join(tank.moved(Vec3::UP * DECK));
    tower
}

/// A wheel of many sails and a tail vane, on a slim tower beside a trough. As `phase` goes from 0 to 1, each
/// sail moves on to the place of the next.
pub fn windpump(phase: f32, livery: Livery) -> Model {
    const HUB: f32 = 9.0;
    let mut head = Model::default();
    for angle in shares(12).map(|share| (share - phase / 12.0) * TAU) {
        let at = |turn: f32, radius: f32| Vec3::RIGHT.raised(angle + turn) * radius + Vec3::FRONT * (0.6 + turn);
        head.polygon(&[at(-0.13, 0.6), at(-0.15, 1.6), at(0.15, 1.6), at(0.13, 0.6)], livery.pale.matte());
        head.polygon(&[at(-0.15, 1.6), at(-0.15, 2.0), at(0.15, 2.0), at(0.15, 1.6)], livery.main.matte());
        head.rod(Vec3::FRONT * 0.6, at(0.0, 0.7), 0.03, livery.dark.round());
    }
    head.ball(Vec3::FRONT * 0.6, Vec3::splat(0.24), livery.dark.round());
    let mut pump = head.turned(-25.0);
    pump.rod(Vec3::ZERO, Vec3::RIGHT * 2.4, 0.06, livery.dark.round());
    pump.shape(&[(2.0, 0.2), (2.0, -0.2), (3.6, -0.65), (3.3, 0.0), (3.6, 0.65)], 0.1, livery.main.matte());
    let mut pump = pump.moved(Vec3::UP * HUB);
    pump.join(trestle(HUB - 0.2, (1.2, 0.15), 5, 0.1, livery.trim.round().lighter(0.1)).turned(20.0));
    pump.lathe(vec3(2.4, 0.0, 1.0), &[(1.3, 0.0), (1.3, 0.8), (1.36, 0.8), (1.36, 0.9)], livery.pale.round());
    pump
}

/// A pole with two cross arms and glass insulators.
pub fn telegraph_pole(livery: Livery) -> Model {
    let mut mast = pole(8.5, 0.15, livery.trim);
    for (y, half) in [(7.8, 1.3), (6.9, 1.0)] {
        mast.block(-half..half, y..y + 0.16, 0.1..0.25, livery.trim.matte().darker(0.15));
        for x in [-0.9, -0.45, 0.45, 0.9].map(|share| share * half) {
            mast.ball(vec3(x, y + 0.27, 0.15), vec3(0.075, 0.13, 0.075), livery.main.round().lighter(0.3));
            mast.rod(vec3(0.6 * half * x.signum(), y, 0.15), vec3(0.0, y - 0.6, 0.15), 0.03, livery.dark.round());
        }
    }
    mast
}

/// A longhorn's skull, about a metre from tip to tip, centred on its brow.
fn skull(livery: Livery) -> Model {
    let bone = livery.pale.soft().lighter(0.3);
    let mut skull = Model::default();
    skull.ball(Vec3::ZERO, vec3(0.17, 0.14, 0.1), bone);
    skull.ball(Vec3::UP * -0.16, vec3(0.1, 0.22, 0.09), bone);
    for side in [-1.0, 1.0] {
        let horn = |along: f32| vec3(side * lerp(0.1, 0.6, (along * PI / 2.0).sin()), 0.06 + 0.25 * along.powi(3), 0.0);
        skull.tube(12, horn, |along| lerp(0.06, 0.012, along), |_| bone);
        skull.disc((0.085 * side, -0.04), 0.045, 0.11, livery.dark.flat(0.0));
        skull.disc((0.03 * side, -0.29), 0.02, 0.11, livery.dark.flat(0.0));
    }
    skull
}

/// A fence post with a painted top, and perhaps a skull hung on it.
pub fn fence_post(with_skull: bool, livery: Livery) -> Model {
    let mut post = pole(1.15, 0.11, livery.trim);
    post.lathe(Vec3::ZERO, &[(0.118, 0.82), (0.116, 1.08)], livery.pale.round().lighter(0.25));
    if with_skull {
        post.join(skull(livery).scaled(0.8).moved(vec3(0.0, 1.1, 0.2)));
    }
    post
}

/// Two oil drums side by side, with a pale band round each.
pub fn drums(livery: Livery) -> Model {
    let mut drums = Model::default();
    for foot in [-0.31, 0.31].map(|x| Vec3::RIGHT * x) {
        for (level, ramp) in [livery.main, livery.pale, livery.main].into_iter().enumerate() {
            let y = 0.3 * level as f32;
            let profile = [(0.3, y), (0.28, y + 0.03), (0.28, y + 0.27), (0.3, y + 0.3)];
            drums.lathe(foot, &profile, ramp.round().lighter(0.12));
        }
        drums.lathe(foot, &[(0.3, 0.9), (0.26, 0.9), (0.26, 0.86), (0.0, 0.86)], livery.main.matte());
    }
    drums
}

/// A ranch gate on trestles, under a great skull.
pub fn gate(text: &str, livery: Livery) -> Model {
    let leg = trestle(GATEWAY_HEIGHT + 0.5, (0.55, 0.35), 6, 0.14, livery.trim.round().lighter(0.1));
    let mut gate = gateway(text, &leg, livery);
    gate.join(skull(livery).scaled(3.4).moved(vec3(0.0, GATEWAY_HEIGHT + 1.05, 0.5)));
    gate
}
