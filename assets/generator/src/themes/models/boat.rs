//! A sailing yacht, seen from the side and cut at the waterline.

use super::livery::Livery;
use crate::themes::studio::{Model, Paint, Vec3, lerp, vec3};
use std::f32::consts::PI;

const MASTHEAD: Vec3 = vec3(0.3, 10.0, 0.0);
const STERN: f32 = -3.8;
const BOW: f32 = 4.2;

/// A sloop with a banded mainsail and a coloured jib, heeling a little. It heads to the right.
pub fn yacht(livery: Livery) -> Model {
    let mut yacht = Model::default();
    let hull = |along: f32, up: f32| {
        let beam = 1.1 * (PI * lerp(0.25, 1.0, along)).sin() * lerp(0.6, 1.0, up);
        let x = lerp(STERN + 0.5 * (1.0 - up), BOW - 1.3 * (1.0 - up), along);
        vec3(x, lerp(-0.4, 0.9 + 0.35 * along * along, up), beam)
    };
    let topsides = |_, up: f32| if (0.6..0.8).contains(&up) { livery.second.matte() } else { livery.pale.matte() };
    yacht.surface((16, 5), hull, topsides);
    yacht.prism(&[(-1.8, 0.9), (1.4, 0.9), (0.7, 1.55), (-1.7, 1.55)], -0.5..0.5, livery.pale.matte());
    yacht.panel(-1.3..0.5, 1.15..1.38, 0.52, livery.dark.flat(0.0));
    yacht.rod(vec3(MASTHEAD.x, 1.0, 0.0), MASTHEAD + Vec3::UP * 0.5, 0.07, livery.dark.round());
    yacht.rod(vec3(MASTHEAD.x, 1.9, 0.0), vec3(STERN + 0.2, 2.0, 0.0), 0.08, livery.trim.round());
    yacht.shape(&[(MASTHEAD.x, 10.1), (MASTHEAD.x, 10.55), (-0.8, 10.3)], 0.0, livery.main.matte());
    let banded = |up: f32| if (0.5..0.62).contains(&up) { livery.second } else { livery.pale };
    yacht.join(sail(vec3(0.2, 2.05, 0.0), vec3(STERN + 0.3, 2.1, 0.0), MASTHEAD, |up| banded(up).soft().lighter(0.2)));
    let jib = |up: f32| livery.stripe(up, 5).soft().lighter(0.16);
    yacht.join(sail(vec3(0.6, 1.7, 0.0), vec3(BOW, 1.4, 0.0), MASTHEAD + vec3(0.1, -0.6, 0.0), jib));
    let mut yacht = yacht.leaned(3.0);
    for (x, length) in [(BOW - 1.2, 0.9), (0.5, 1.2), (STERN, 1.3)] {
        yacht.ball(vec3(x, 0.0, 1.2), vec3(length, 0.2, 0.1), livery.pale.flat(1.0));
    }
    yacht
}

/// A triangle of cloth filled with wind, whose outer edge bows away from the mast.
fn sail(inner: Vec3, outer: Vec3, head: Vec3, paint: impl Fn(f32) -> Paint) -> Model {
    let point = |out: f32, up: f32| {
        let bulge = (outer - inner) * (0.17 * out * (up * PI).sin());
        inner.toward(outer, out).toward(head, up) + bulge + Vec3::FRONT * (0.8 * (out * PI).sin() * (1.0 - up))
    };
    let mut sail = Model::default();
    sail.surface((10, 25), point, |_, up| paint(up));
    sail
}
