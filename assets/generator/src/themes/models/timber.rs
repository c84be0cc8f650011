//! What country people build from poles and planks: trestles, posts, sign boards and gateways.

use super::livery::Livery;
use super::shares;
use crate::themes::studio::{Grain, Model, Paint, Ramp, Vec3, lerp, vec3};

/// From the middle of the road to the middle of a gateway's leg.
pub const GATEWAY_LEG: f32 = 9.3;
/// The top of a gateway's upper beam.
pub const GATEWAY_HEIGHT: f32 = 8.0;

/// A square tower of four legs with crossed braces, which narrows from the first half width to the second.
pub fn trestle(height: f32, (foot, top): (f32, f32), bays: usize, leg_radius: f32, paint: Paint) -> Model {
    let node = |side: f32, level: usize| {
        let rise = level as f32 / bays as f32;
        vec3(side * lerp(foot, top, rise), height * rise, lerp(foot, top, rise))
    };
    let mut face = Model::default();
    face.rod(node(1.0, 0), node(1.0, bays), leg_radius, paint);
    for bay in 0..bays {
        face.rod(node(-1.0, bay + 1), node(1.0, bay + 1), 0.6 * leg_radius, paint);
        for side in [-1.0, 1.0] {
            face.rod(node(side, bay), node(-side, bay + 1), 0.4 * leg_radius, paint.darker(0.1));
        }
    }
    let mut tower = Model::default();
    (0..4).for_each(|quarter| tower.join(face.clone().turned(90.0 * quarter as f32)));
    tower
}

/// A log that lies along the line of sight and shows its sawn end at z = 0.
pub fn log_end((x, y): (f32, f32), radius: f32, length: f32, wood: Ramp) -> Model {
    let mut log = Model::default();
    log.rod(vec3(x, y, -length), vec3(x, y, 0.0), radius, wood.round().darker(0.1));
    for (ring, (share, tone)) in [(1.0, -0.5), (0.82, 0.35), (0.5, 0.0), (0.34, 0.35)].into_iter().enumerate() {
        log.disc((x, y), radius * share, 0.003 * ring as f32, wood.matte().lighter(tone));
    }
    log
}

/// An upright pole with a domed top.
pub fn pole(height: f32, radius: f32, wood: Ramp) -> Model {
    let profile = [(1.1 * radius, 0.0), (radius, height - 0.5 * radius), (0.6 * radius, height), (0.0, height)];
    let mut pole = Model::default();
    pole.lathe(Vec3::ZERO, &profile, wood.round().lighter(0.08).grained(Grain::Bark));
    pole
}

/// A word on a rimmed board of the main colour, centred on the origin.
pub fn name_board(text: &str, (half_width, half_height): (f32, f32), livery: Livery) -> Model {
    let mut board = Model::word(text, 1.45 * half_height, livery.pale.flat(1.0), livery.main.flat(0.0));
    for (inset, z, paint) in [(0.0, -0.02, livery.pale.flat(1.0)), (0.1, -0.01, livery.main.flat(0.5))] {
        let (x, y) = (half_width - inset, half_height - inset);
        let point = x + 0.4 * y;
        board.shape(&[(-x, -y), (x, -y), (point, 0.0), (x, y), (-x, y), (-point, 0.0)], z, paint);
    }
    board
}

/// Two long logs across the road on a pair of legs, with chequers between them and a name in the middle. The
/// livery's trim is the wood.
pub fn gateway(text: &str, leg: &Model, livery: Livery) -> Model {
    let wood = livery.trim.round().lighter(0.05);
    let mut gateway = name_board(text, (5.4, 0.85), livery).moved(vec3(0.0, 7.05, 0.4));
    for y in [6.3, GATEWAY_HEIGHT - 0.22] {
        gateway.rod(vec3(-10.0, y, 0.0), vec3(10.0, y, 0.0), 0.22, wood);
    }
    gateway.join(livery.chequered_panel(-GATEWAY_LEG..GATEWAY_LEG, 6.5..7.6, 3).moved(Vec3::FRONT * 0.1));
    for side in [-1.0, 1.0] {
        gateway.join(leg.clone().moved(Vec3::RIGHT * (side * GATEWAY_LEG)));
        gateway.rod(vec3(side * GATEWAY_LEG, 4.7, 0.0), vec3(side * (GATEWAY_LEG - 1.7), 6.3, 0.0), 0.14, wood);
    }
    gateway
}

/// A railing of upright slats that runs across the view, with its foot at the origin.
pub fn railing(half_width: f32, paint: Paint) -> Model {
    let mut railing = Model::default();
    railing.block(-half_width..half_width, 0.88..1.0, -0.06..0.06, paint);
    railing.block(-half_width..half_width, -0.1..0.12, -0.06..0.06, paint);
    for x in shares((half_width / 0.15) as usize).map(|share| lerp(-half_width, half_width, share)) {
        railing.block(x - 0.07..x + 0.07, 0.0..0.9, -0.02..0.02, paint);
    }
    railing
}
