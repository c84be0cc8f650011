//! The mountain's large works: the church, the cable car, the avalanche gallery and the gates over the road.

use crate::themes::models::barrier::cushion;
use crate::themes::models::cabin::{Cabin, Materials};
use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::models::snowfield::drift;
use crate::themes::models::timber::{GATEWAY_HEIGHT, gateway, pole, trestle};
use crate::themes::studio::{Model, Ramp, Vec3, lerp, noise, vec3};

/// A whitewashed nave beside a clock tower with an onion dome, which is painted as the shutters are.
pub fn church(materials: Materials) -> Model {
    const TOWER: f32 = 14.0;
    let Materials { wood, roof, lamplight, shutters, .. } = materials;
    let mut face = Model::default();
    face.panel(-1.8..1.8, 0.0..TOWER, 1.8, materials.stonework());
    for y in [5.0, 9.0, TOWER - 0.3] {
        face.block(-2.0..2.0, y..y + 0.25, 1.8..2.0, wood.matte());
        face.ball(vec3(0.0, y + 0.28, 1.9), vec3(2.0, 0.14, 0.2), roof.soft().lighter(0.2));
    }
    face.disc((0.0, 7.2), 1.15, 1.82, wood.flat(0.0));
    face.disc((0.0, 7.2), 0.98, 1.83, lamplight.flat(1.0));
    face.stroke(&[(0.0, 7.95), (0.0, 7.2), (-0.5, 6.95)], 0.14, 1.84, wood.flat(0.0));
    for (x, y) in [(-0.65, 10.6), (0.65, 10.6), (0.0, 1.8)] {
        face.stroke(&[(x, y), (x, y + 1.5)], 0.75, 1.82, wood.flat(0.0));
    }
    let mut tower = Model::default();
    (0..4).for_each(|quarter| tower.join(face.clone().turned(90.0 * quarter as f32)));
    let onion = [(2.4, 0.0), (1.4, 0.6), (2.0, 1.3), (2.2, 2.0), (1.9, 2.8), (1.0, 3.6), (0.35, 4.4), (0.1, 6.0)];
    tower.lathe(Vec3::UP * TOWER, &onion, shutters.round().lighter(0.1));
    tower.ball(vec3(-0.1, TOWER + 3.0, 0.0), vec3(1.75, 0.75, 1.75), roof.soft().lighter(0.1));
    tower.ball(Vec3::UP * (TOWER + 6.1), Vec3::splat(0.3), lamplight.round());
    let nave = Cabin { half_width: 3.2, half_depth: 4.5, footing: 5.4, eaves: 5.4, pitch: 1.1, balconies: false };
    let mut church = nave.build(materials).moved(vec3(2.2, 0.0, -2.0));
    church.join(tower.moved(vec3(-3.0, 0.0, 1.6)));
    church.turned(16.0)
}

/// A cabin that hangs from the origin.
fn gondola(livery: Livery) -> Model {
    let mut cabin = Model::default();
    cabin.lump(Vec3::UP * -3.1, 40, |way| cushion(way, vec3(1.9, 1.3, 1.0), 5), livery.main.soft().lighter(0.12));
    cabin.ball(Vec3::UP * -1.85, vec3(1.7, 0.26, 0.9), livery.pale.soft().lighter(0.1));
    cabin.panel(-1.75..1.75, -3.7..-3.5, 1.02, livery.pale.flat(1.0));
    for x in [-1.5, -0.45, 0.6] {
        cabin.panel(x..x + 0.9, -3.2..-2.25, 1.02, livery.dark.flat(0.0));
        cabin.shape(&[(x, -3.0), (x + 0.9, -2.5), (x + 0.9, -2.25), (x, -2.7)], 1.03, livery.second.flat(1.0));
    }
    cabin.stroke(&[(-0.8, -1.8), (0.0, 0.0), (0.8, -1.8)], 0.16, 0.0, livery.dark.flat(1.0));
    cabin.stroke(&[(-0.6, -0.08), (0.6, 0.16)], 0.36, 0.3, livery.dark.flat(0.0));
    cabin
}

/// Two steel towers on either side of the road, and cabins on the cables between them.
pub fn cableway(livery: Livery) -> Model {
    const TOWERS: [(f32, f32); 2] = [(-15.0, 15.0), (15.0, 21.0)];
    let [(left, low), (right, high)] = TOWERS;
    let cable = |along: f32| vec3(lerp(left, right, along), lerp(low, high, along) - 5.0 * along * (1.0 - along), 0.0);
    let mut way = Model::default();
    for (x, height) in TOWERS {
        let steel = livery.dark.round().lighter(0.15);
        way.join(trestle(height, (1.9, 0.5), 6, 0.2, steel).turned(20.0).moved(Vec3::RIGHT * x));
        way.stroke(&[(x - 1.9, height - 0.3), (x + 1.9, height + 0.3)], 0.7, 1.0, livery.trim.flat(0.5));
        // The drifts reach in toward the road, so that the towers stand well back from the walls.
        way.join(drift(5, vec3(6.0, 1.3, 2.0), livery.pale).moved(vec3(x - 0.5 * x.signum(), 0.0, 2.0)));
    }
    for drop in [0.0, 0.35] {
        way.tube(30, |along| cable(along) - Vec3::UP * drop, |_| 0.06, |_| livery.dark.flat(0.0));
    }
    for along in [0.3, 0.72] {
        way.join(gondola(livery).moved(cable(along)));
    }
    way
}

/// A blanket of snow along a beam at the given height, with icicles under it.
fn snow_on_beam(half_width: f32, top: f32, depth: f32, snow: Ramp) -> Model {
    let mut blanket = Model::default();
    let path = |along: f32| vec3(lerp(-half_width, half_width, along), top, 0.2);
    let thickness =
        |along: f32| depth * (0.6 + 0.6 * noise(along * 14.0, top)) * (40.0 * along * (1.0 - along)).min(1.0);
    blanket.tube(120, path, thickness, |_| snow.soft().lighter(0.14));
    for along in shares(56) {
        let (x, length) = (path(along).x, depth * (0.7 + 1.6 * noise(along * 200.0, top).powi(2)));
        blanket.shape(&[(x - 0.08, top), (x + 0.08, top), (x, top - length)], 0.5, snow.flat(0.9));
    }
    blanket
}

/// One bay of a concrete roof that carries avalanches over the road.
pub fn gallery_bay(concrete: Ramp, livery: Livery) -> Model {
    const HALF_SPAN: f32 = 8.5;
    const SOFFIT: f32 = 6.4;
    let mut side = Model::default();
    let pier = [(HALF_SPAN, 0.0), (HALF_SPAN + 1.0, 0.0), (HALF_SPAN + 1.5, SOFFIT), (HALF_SPAN, SOFFIT)];
    side.prism(&pier, -0.4..0.0, concrete.matte().darker(0.1));
    side.prism(
        &[(HALF_SPAN, SOFFIT - 1.3), (HALF_SPAN, SOFFIT), (HALF_SPAN - 2.0, SOFFIT)],
        -0.4..0.0,
        concrete.matte(),
    );
    side.block(0.0..HALF_SPAN + 2.0, SOFFIT..SOFFIT + 1.5, -0.4..0.3, concrete.matte().darker(0.2));
    side.panel(0.0..HALF_SPAN + 2.0, SOFFIT..SOFFIT + 0.3, 0.31, concrete.flat(0.2));
    for (y, ramp) in (0..6).map(|band| 0.35 * band as f32).zip([livery.trim, livery.dark].repeat(3)) {
        side.panel(HALF_SPAN..HALF_SPAN + 1.0, y..y + 0.35, 0.02, ramp.flat(0.4));
    }
    side.panel(3.4..4.6, SOFFIT - 0.2..SOFFIT, 0.0, livery.trim.flat(1.0));
    let mut bay = snow_on_beam(HALF_SPAN + 2.3, SOFFIT + 1.9, 0.7, livery.pale);
    bay.join(side.clone().mirrored());
    bay.join(side);
    bay
}

/// A timber gate on striped posts, under snow. The livery's trim is wood.
pub fn gate(text: &str, livery: Livery) -> Model {
    let mut leg = pole(GATEWAY_HEIGHT, 0.34, livery.trim);
    leg.tube(7, |rise| Vec3::UP * (2.8 * rise), |_| 0.55, |rise| livery.stripe(rise, 7).round().lighter(0.15));
    leg.ball(Vec3::UP * 2.8, vec3(0.6, 0.25, 0.6), livery.pale.soft());
    let mut gate = gateway(text, &leg, livery);
    gate.join(snow_on_beam(10.1, GATEWAY_HEIGHT + 0.25, 0.36, livery.pale));
    gate
}
