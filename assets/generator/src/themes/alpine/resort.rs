//! The small things of a winter resort: markers, padding, a snowman, skiers and the machine that grooms the slopes.

use crate::themes::models::barrier::cushion;
use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::models::snowfield::drift;
use crate::themes::studio::{Model, Ramp, Vec3, lerp, vec3};

/// A banded pole that shows where the road is under deep snow.
pub fn snow_pole(livery: Livery) -> Model {
    let mut pole = Model::default();
    let band = |rise: f32| {
        if ((rise * 7.0) as usize).is_multiple_of(2) { livery.main } else { livery.dark }.round().lighter(0.2)
    };
    pole.tube(7, |rise| Vec3::UP * (2.6 * rise), |_| 0.06, band);
    pole
}

/// A padded block with a pale stripe and snow on top.
pub fn crash_pad(livery: Livery) -> Model {
    let mut pad = Model::default();
    let paint = livery.main.soft().lighter(0.1);
    pad.lump(Vec3::UP * 0.4, 48, |way| cushion(way, vec3(0.56, 0.44, 0.3), 6), paint);
    let mut pad = pad.repainted(|at, _| ((at.y - 0.42).abs() < 0.05).then(|| livery.pale.soft().lighter(0.2)));
    pad.ball(Vec3::UP * 0.82, vec3(0.5, 0.1, 0.26), livery.pale.soft().lighter(0.1));
    pad
}

/// A snowman in a hat and a scarf. The livery's trim is the carrot.
pub fn snowman(livery: Livery) -> Model {
    let coal = livery.dark.flat(0.0);
    let mut man = drift(1, vec3(1.1, 0.2, 0.8), livery.pale);
    for (y, radius) in [(0.55, 0.68), (1.4, 0.5), (2.1, 0.36)] {
        man.ball(Vec3::UP * y, Vec3::splat(radius), livery.pale.soft().lighter(0.05));
    }
    man.lathe(
        Vec3::UP * 2.36,
        &[(0.44, 0.0), (0.44, 0.05), (0.25, 0.06), (0.28, 0.5), (0.0, 0.5)],
        livery.dark.round(),
    );
    man.ball(Vec3::UP * 1.8, vec3(0.42, 0.11, 0.42), livery.main.soft());
    man.stroke(&[(0.2, 1.78), (0.36, 1.5), (0.38, 1.2)], 0.16, 0.55, livery.main.matte());
    man.shape(&[(0.0, 2.14), (0.0, 2.02), (-0.45, 2.04)], 0.4, livery.trim.flat(0.5));
    for spot in [(-0.15, 2.2), (0.1, 2.2), (-0.03, 1.5), (-0.03, 1.25), (-0.03, 0.8)] {
        man.disc(spot, 0.048, 0.7, coal);
    }
    for side in [-1.0, 1.0] {
        man.stroke(&[(0.45 * side, 1.5), (0.95 * side, 1.75), (1.05 * side, 2.0)], 0.05, 0.0, coal);
        man.stroke(&[(0.95 * side, 1.75), (1.2 * side, 1.78)], 0.04, 0.0, coal);
    }
    man
}

/// A skier leaning into a turn round a flag. The livery's trim is skin.
pub fn skier(livery: Livery) -> Model {
    let (suit, dark) = (livery.main.soft().lighter(0.1), livery.dark.flat(0.0));
    let mut skier = drift(2, vec3(0.8, 0.5, 0.3), livery.pale).moved(vec3(0.9, 0.0, -0.4));
    for (x, z) in [(0.0, 0.2), (0.16, 0.0)] {
        skier.stroke(&[(x - 1.05, 0.16), (x - 0.9, 0.05), (x + 0.8, 0.2)], 0.07, z + 0.1, livery.second.flat(1.0));
        skier.stroke(&[(x, 0.2), (x - 0.25, 0.58), (x + 0.12, 0.88)], 0.2, z, livery.dark.flat(5.0 * z));
    }
    skier.ball(vec3(0.0, 1.08, 0.2), vec3(0.28, 0.3, 0.2), suit);
    skier.stroke(&[(-0.12, 1.22), (-0.25, 0.98), (-0.52, 1.0)], 0.13, 0.42, livery.main.flat(0.0));
    skier.stroke(&[(-0.52, 1.02), (0.75, 0.6)], 0.04, 0.45, dark);
    skier.disc((-0.24, 1.46), 0.13, 0.3, livery.trim.flat(0.9));
    skier.ball(vec3(-0.2, 1.56, 0.3), vec3(0.15, 0.12, 0.15), livery.second.soft());
    skier.rod(vec3(-1.5, 0.0, 0.0), vec3(-1.55, 2.0, 0.0), 0.03, livery.second.round());
    skier.shape(&[(-1.55, 2.0), (-1.54, 1.5), (-0.95, 1.78)], 0.0, livery.second.flat(1.0));
    skier
}

/// A tracked machine with a blade, seen from its side.
pub fn snowcat(livery: Livery) -> Model {
    let body = livery.main.matte();
    let mut cat = Model::default();
    cat.stroke(&[(-1.5, 0.48), (1.7, 0.48)], 0.96, 1.2, livery.dark.flat(0.0));
    for x in shares(5).map(|share| lerp(-1.9, 2.1, share)) {
        cat.disc((x, 0.48), 0.32, 1.22, livery.dark.flat(1.0));
        cat.disc((x, 0.48), 0.12, 1.23, livery.trim.flat(0.5));
    }
    cat.block(-1.7..2.0, 0.9..1.6, -1.0..1.1, body);
    cat.prism(&[(-1.7, 1.6), (0.5, 1.6), (0.4, 2.8), (-1.25, 2.8)], -1.0..1.1, body);
    cat.shape(&[(-1.5, 1.7), (0.2, 1.7), (0.15, 2.62), (-1.15, 2.62)], 1.12, livery.dark.flat(0.0));
    cat.shape(&[(-1.3, 1.7), (-0.9, 1.7), (-0.3, 2.62), (-0.7, 2.62)], 1.13, livery.second.flat(0.5));
    cat.panel(-1.7..2.0, 1.2..1.36, 1.12, livery.pale.matte());
    cat.ball(vec3(-0.4, 2.92, 0.5), Vec3::splat(0.16), livery.trim.soft().lighter(0.3));
    cat.ball(vec3(1.25, 1.6, 0.2), vec3(0.7, 0.2, 0.9), livery.pale.soft());
    cat.stroke(&[(-1.7, 1.0), (-2.5, 0.6)], 0.16, 1.0, livery.dark.flat(1.0));
    cat.stroke(&[(-2.85, 1.25), (-2.55, 0.85), (-2.55, 0.4), (-2.9, 0.1)], 0.2, 1.3, livery.trim.flat(0.5));
    cat.join(drift(3, vec3(0.7, 0.8, 0.8), livery.pale).moved(vec3(-3.3, 0.0, 0.4)));
    cat
}

/// Slanted slats on props, which hold the snow back on a slope.
pub fn snow_fence(wood: Ramp, snow: Ramp) -> Model {
    let mut fence = drift(4, vec3(2.6, 0.4, 0.8), snow);
    for x in [-1.8, 0.0, 1.8] {
        fence.rod(vec3(x, 0.0, 0.0), vec3(x + 0.15, 2.3, -0.1), 0.08, wood.round());
    }
    for y in shares(4).map(|share| lerp(0.5, 2.2, share)) {
        fence.block(-2.2..2.3, y - 0.11..y + 0.11, 0.08..0.14, wood.matte().darker(0.15));
        fence.ball(vec3(0.4 - 0.3 * y, y + 0.12, 0.12), vec3(1.9, 0.07, 0.1), snow.soft().lighter(0.2));
    }
    fence
}
