//! The forest's large buildings: the fire tower, the mill, the covered bridge and the gates over the road.

use crate::themes::models::cabin::{Cabin, Materials};
use crate::themes::models::evergreen::Fir;
use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::models::timber::{GATEWAY_HEIGHT, gateway, name_board, pole, railing, trestle};
use crate::themes::studio::{Grain, Model, Ramp, Vec3, lerp, vec3};
use std::f32::consts::TAU;

/// Half the width of the way through the bridge, and its height.
const BRIDGE_WAY: (f32, f32) = (8.5, 6.8);

/// A glazed lookout with a gallery, on tall legs with a stair between them.
pub fn fire_tower(materials: Materials) -> Model {
    const DECK: f32 = 17.0;
    let wood = materials.wood.matte().lighter(0.1);
    let mut face = railing(3.2, wood.darker(0.3)).moved(Vec3::FRONT * 3.2);
    face.panel(-2.2..2.2, 0.0..3.2, 2.2, wood);
    for x in shares(4).map(|share| lerp(-2.1, 2.1, share)) {
        face.panel(x - 0.44..x + 0.44, 1.3..2.8, 2.22, materials.lamplight.flat(0.0));
        face.panel(x - 0.44..x + 0.44, 1.3..2.1, 2.23, materials.lamplight.flat(1.0));
    }
    face.polygon(&[vec3(-3.3, 3.1, 3.3), vec3(3.3, 3.1, 3.3), Vec3::UP * 5.4], materials.roof.matte());
    let mut tower = trestle(DECK, (3.8, 2.1), 4, 0.22, materials.wood.round().lighter(0.1));
    (0..4).for_each(|quarter| tower.join(face.clone().turned(90.0 * quarter as f32).moved(Vec3::UP * DECK)));
    tower.block(-3.25..3.25, DECK - 0.35..DECK, -3.25..3.25, wood);
    for (flight, side) in [1.0, -1.0].repeat(4).into_iter().enumerate() {
        let y = DECK * flight as f32 / 8.0;
        tower.rod(vec3(-1.5 * side, y, 0.0), vec3(1.5 * side, y + DECK / 8.0, 0.0), 0.16, wood);
    }
    tower.rod(Vec3::UP * (DECK + 5.0), Vec3::UP * (DECK + 7.4), 0.06, wood);
    tower.shape(&[(0.0, DECK + 7.4), (0.0, DECK + 6.5), (1.6, DECK + 7.0)], 0.0, materials.roof.flat(1.0));
    tower.turned(24.0)
}

/// A tall house of stone and logs beside a wheel, which a flume feeds. As `phase` goes from 0 to 1, each spoke
/// moves on to the place of the next.
pub fn mill(phase: f32, materials: Materials) -> Model {
    const HUB: Vec3 = vec3(-4.6, 3.2, 4.2);
    let house = Cabin { half_width: 3.6, half_depth: 3.2, footing: 3.0, eaves: 7.6, pitch: 1.0, balconies: false };
    let wood = materials.wood.round().lighter(0.2);
    let mut mill = house.build(materials).moved(Vec3::RIGHT * 0.8);
    let shed = Cabin { half_width: 2.0, half_depth: 2.2, footing: 0.6, eaves: 2.8, pitch: 0.7, ..house };
    mill.join(shed.build(materials).moved(vec3(5.8, 0.0, 1.0)));
    for radius in [3.0, 2.2] {
        mill.tube(40, |round| HUB + Vec3::RIGHT.raised(round * TAU) * radius, |_| 0.17, |_| wood);
    }
    for (index, spoke) in shares(24).map(|share| Vec3::RIGHT.raised((share - phase / 12.0) * TAU)).enumerate() {
        mill.rod(HUB + spoke * if index % 2 == 0 { 0.0 } else { 2.2 }, HUB + spoke * 3.35, 0.12, wood);
    }
    mill.ball(HUB, Vec3::splat(0.5), wood);
    mill.block(-8.6..-4.8, 6.7..7.3, 3.7..4.6, materials.wood.matte());
    mill.join(pole(6.8, 0.16, materials.wood).moved(vec3(-8.3, 0.0, 4.0)));
    mill.turned(12.0)
}

/// The posts, beam and knee braces round the way through the bridge.
fn bridge_frame(livery: Livery) -> Model {
    let ((half, height), paint) = (BRIDGE_WAY, livery.trim.matte().darker(0.15).grained(Grain::Bark));
    let mut frame = Model::default();
    frame.block(half..half + 0.55, 0.0..height, 0.0..0.3, paint);
    frame.block(0.0..half + 0.55, height..height + 0.55, 0.0..0.3, paint);
    frame.prism(
        &[(half, height - 2.2), (half, height - 1.5), (half - 1.5, height), (half - 2.2, height)],
        0.0..0.3,
        paint,
    );
    for (x, y) in [(half + 0.27, height - 1.85), (half - 1.85, height + 0.27), (half + 0.27, height + 0.27)] {
        frame.disc((x, y), 0.14, 0.32, livery.dark.flat(0.0));
    }
    frame.join(frame.clone().mirrored());
    frame
}

/// A frame with a garland of lamps slung under its beam.
pub fn lit_bridge_frame(livery: Livery, glow: Ramp) -> Model {
    const LAMPS: usize = 13;
    const SAG: f32 = 0.7;
    let (half, height) = BRIDGE_WAY;
    let mut frame = bridge_frame(livery);
    for share in shares(LAMPS) {
        let across = 2.0 * share - 1.0;
        let place = (across * (half - 1.5), height + 0.5 - SAG * (1.0 - across * across));
        frame.disc(place, 0.24, 0.34, glow.flat(0.0));
        frame.disc(place, 0.14, 0.36, glow.flat(1.0));
    }
    frame
}

/// The gable of a covered bridge, in painted boards, between thick stands of fir.
pub fn covered_bridge(livery: Livery, glow: Ramp, firs: Fir) -> Model {
    const PITCH: f32 = 0.5;
    let (half, height) = BRIDGE_WAY;
    let (outer, eaves) = (half + 2.2, height + 1.2);
    let ridge = eaves + PITCH * outer;
    let seams = Grain::Pattern(|at, _| if (at.x * 1.6).rem_euclid(1.0) < 0.2 { -0.35 } else { 0.0 });
    let (boards, white) = (livery.main.matte().lighter(0.05).grained(seams), livery.pale.matte());
    let mut side = Model::default();
    side.panel(half..outer, 0.0..eaves, 0.0, boards);
    side.shape(&[(0.0, height), (outer, height), (outer, eaves), (0.0, ridge)], 0.0, boards);
    side.shape(&[(half, height), (half - 2.0, height), (half, height - 2.0)], 0.0, boards);
    side.block(outer - 0.3..outer, 0.0..eaves, 0.0..0.1, white);
    for (drop, thickness, paint) in [(0.0, 0.4, white), (0.4, 0.45, livery.dark.flat(1.0))] {
        let slope = |x: f32, up: f32| (x, ridge - PITCH * x + drop + up);
        let outline = [slope(0.0, 0.0), slope(outer + 1.2, 0.0), slope(outer + 1.2, thickness), slope(0.0, thickness)];
        side.prism(&outline, -1.0..0.7, paint);
    }
    side.disc((half + 1.2, 4.6), 0.5, 0.2, livery.dark.flat(0.0));
    side.disc((half + 1.2, 4.6), 0.36, 0.21, glow.flat(1.0));
    let mut bridge = side.clone().mirrored();
    bridge.join(side);
    bridge.join(bridge_frame(Livery { trim: livery.pale, ..livery }));
    bridge.join(name_board("OLD MILL", (3.9, 0.7), Livery { main: livery.dark, ..livery }).moved(vec3(0.0, 8.8, 0.2)));
    bridge.disc((0.0, 11.2), 0.85, 0.1, white);
    bridge.disc((0.0, 11.2), 0.6, 0.11, glow.flat(1.0));
    for (seed, x) in (1..).zip([13.5, 16.5, 20.0, 23.5].into_iter().flat_map(|x| [x, -x])) {
        bridge.join(firs.grow(seed, 12.0 + (seed % 3) as f32 * 2.5, 3.6).moved(vec3(x, -1.5, -5.0)));
    }
    bridge
}

/// A gate of whole logs on painted feet, crowned with firs cut out of planks.
pub fn gate(text: &str, livery: Livery) -> Model {
    let mut leg = pole(GATEWAY_HEIGHT + 0.4, 0.42, livery.trim);
    leg.lathe(Vec3::ZERO, &[(0.7, 0.0), (0.62, 1.3), (0.4, 1.45)], livery.main.round().lighter(0.15));
    leg.lathe(Vec3::ZERO, &[(0.68, 0.75), (0.66, 1.0)], livery.pale.round());
    let mut gate = gateway(text, &leg, livery);
    for (x, size) in [(-1.5, 1.3), (1.5, 1.3), (0.0, 2.0)] {
        for (rise, (side, tone)) in shares(3).flat_map(|rise| [(rise, (-1.0, 1.0)), (rise, (1.0, 0.5))]) {
            let (top, half) = (GATEWAY_HEIGHT + size * lerp(0.35, 1.1, rise), size * lerp(0.52, 0.22, rise));
            let tier = [(x, top), (x, top - 0.48 * size), (x + side * half, top - 0.48 * size)];
            gate.shape(&tier, 0.3, livery.main.flat(tone));
        }
    }
    gate
}
