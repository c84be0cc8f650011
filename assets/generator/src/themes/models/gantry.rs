//! What spans the road: the start gantry with its lights, and the checkpoint arch.

use super::livery::Livery;
use super::shares;
use crate::themes::studio::{Model, Paint, Ramp, Vec3, lerp, vec3};
use std::f32::consts::PI;
use std::ops::Range;

const HALF_SPAN: f32 = 10.0;
/// Nothing hangs lower than this over the road.
const CLEARANCE: f32 = 5.0;

/// The start gantry. Each of its three lamps is dark, or glows in a ramp of two colours.
pub fn start_gantry(livery: Livery, lamps: [Option<Ramp>; 3]) -> Model {
    const BANNER: Range<f32> = 6.15..7.95;
    let mut gantry = Model::default();
    for side in [-1.0, 1.0] {
        gantry.join(pylon(livery).moved(Vec3::RIGHT * (side * (HALF_SPAN - 0.55))));
    }
    gantry.join(truss(2.0 * HALF_SPAN - 2.0, 0.6, livery).leaned(90.0).moved(vec3(1.0 - HALF_SPAN, 5.75, 0.0)));
    gantry.block(-HALF_SPAN..HALF_SPAN, BANNER.start - 0.12..BANNER.end + 0.12, 0.2..0.4, livery.pale.matte());
    let edge = HALF_SPAN - 0.12;
    gantry.join(livery.chequered_panel(-edge..edge, BANNER, 4).moved(Vec3::FRONT * 0.41));
    for (half, z, paint) in [(5.95, 0.42, livery.pale.flat(1.0)), (5.8, 0.43, livery.main.flat(0.5))] {
        let slant = [
            (-half - 0.2, BANNER.start),
            (half - 0.2, BANNER.start),
            (half + 0.2, BANNER.end),
            (0.2 - half, BANNER.end),
        ];
        gantry.shape(&slant, z, paint);
    }
    gantry
        .join(Model::word("RASTERWAY", 1.3, livery.pale.flat(1.0), livery.main.flat(0.0)).moved(vec3(0.0, 7.13, 0.45)));
    gantry.join(start_lights(livery, lamps));
    gantry
}

/// The three lamps on their board, hung as low over the road as anything may be.
pub fn start_lights(livery: Livery, lamps: [Option<Ramp>; 3]) -> Model {
    let lamp_height = CLEARANCE + 0.62;
    let mut lights = Model::default();
    lights.stroke(&[(-1.5, lamp_height), (1.5, lamp_height)], 1.24, 0.6, livery.dark.flat(0.0));
    for (x, glow) in [-1.4, 0.0, 1.4].into_iter().zip(lamps) {
        lights.join(lamp(glow, livery).moved(vec3(x, lamp_height, 0.61)));
    }
    lights
}

/// The lamps are flat, so that lighting one changes no shadow and the frames differ nowhere else.
pub fn lamp(glow: Option<Ramp>, livery: Livery) -> Model {
    let [rim, lens, glint] = match glow {
        Some(glow) => [glow.flat(0.0), glow.flat(1.0), livery.pale.flat(1.0)],
        None => [livery.dark.flat(1.0), livery.dark.flat(0.0), livery.dark.flat(1.0)],
    };
    let mut lamp = Model::default();
    lamp.disc((0.0, 0.0), 0.54, 0.0, rim);
    lamp.disc((0.0, 0.0), 0.43, 0.005, lens);
    lamp.disc((-0.13, 0.14), 0.13, 0.01, glint);
    lamp
}

/// A lattice leg on a padded foot.
fn pylon(livery: Livery) -> Model {
    let mut pylon = truss(6.2, 0.8, livery);
    for share in shares(5) {
        let middle = 1.7 * share;
        let padding = [(0.48, middle - 0.17), (0.55, middle - 0.1), (0.55, middle + 0.1), (0.48, middle + 0.17)];
        pylon.lathe(Vec3::ZERO, &padding, livery.stripe(share, 5).round().lighter(0.08));
    }
    pylon
}

/// An upright girder: two chords and the zigzag between them.
pub fn truss(length: f32, width: f32, livery: Livery) -> Model {
    let steel = livery.pale.round().lighter(0.08);
    let bays = (length / width * 1.3) as usize;
    let node = |bay: usize| vec3(width * ((bay % 2) as f32 - 0.5), length * bay as f32 / bays as f32, 0.0);
    let mut truss = Model::default();
    for x in [-width / 2.0, width / 2.0] {
        truss.rod(vec3(x, 0.0, 0.0), vec3(x, length, 0.0), 0.1, steel);
    }
    for bay in 0..bays {
        truss.rod(node(bay), node(bay + 1), 0.055, steel.darker(0.15));
    }
    truss
}

/// A banner and bunting, slung between two striped masts.
pub fn checkpoint_arch(livery: Livery) -> Model {
    const MAST: f32 = HALF_SPAN - 0.3;
    let masts = Livery { main: livery.second, ..livery };
    let mut arch = Model::default();
    for side in [-1.0, 1.0] {
        let foot = Vec3::RIGHT * (side * MAST);
        arch.tube(
            11,
            |rise| foot + Vec3::UP * (7.5 * rise),
            |_| 0.2,
            |rise| masts.stripe(rise, 11).round().lighter(0.1),
        );
        arch.lathe(foot, &[(0.3, 0.0), (0.3, 0.5), (0.2, 0.65)], livery.dark.round());
        arch.ball(foot + Vec3::UP * 7.7, Vec3::splat(0.28), livery.trim.round());
        for y in [6.05, 7.35] {
            arch.rod(foot + Vec3::UP * y, vec3(0.0, y, 0.0), 0.045, livery.pale.round());
        }
        arch.join(livery.chequered_panel(-0.8..0.8, 5.9..7.5, 4).moved(vec3(side * 6.4, 0.0, 0.1)));
        arch.join(bunting(foot + Vec3::UP * 6.0, vec3(0.0, 5.9, 0.0), livery));
    }
    arch.panel(-5.6..5.6, 5.9..7.5, 0.1, livery.trim.flat(1.0));
    arch.panel(-5.5..5.5, 6.0..7.4, 0.11, livery.main.flat(0.5));
    arch.join(
        Model::word("CHECKPOINT", 1.1, livery.pale.flat(1.0), livery.dark.flat(0.0)).moved(vec3(0.0, 6.74, 0.12)),
    );
    arch
}

/// A sagging string of pennants.
pub fn bunting(from: Vec3, to: Vec3, livery: Livery) -> Model {
    const PENNANT_WIDTH: f32 = 0.55;
    let colours: [Paint; 3] = [livery.second, livery.pale, livery.trim].map(|ramp| ramp.flat(0.9));
    let string = |along: f32| from.toward(to, along) - Vec3::UP * (0.35 * (along * PI).sin());
    let count = ((to.x - from.x).abs() / PENNANT_WIDTH) as usize;
    let mut bunting = Model::default();
    bunting.tube(count, string, |_| 0.028, |_| livery.dark.flat(1.0));
    for (along, paint) in shares(count).zip(colours.into_iter().cycle()) {
        let [left, right] = [0.0, 1.0].map(|end| string(along + lerp(-0.45, 0.45, end) / count as f32));
        bunting.polygon(&[left, right, string(along) - Vec3::UP * PENNANT_WIDTH], paint);
    }
    bunting
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::themes::studio::Camera;

    const GREY: Ramp = Ramp(&[0x202020, 0x808080, 0xf0f0f0]);
    const LIVERY: Livery = Livery { pale: GREY, dark: GREY, main: GREY, second: GREY, trim: GREY };
    const CAMERA: Camera = Camera { sun: vec3(-1.0, 1.0, 1.0), pixels_per_metre: 10.0, tilt: 0.0 };

    #[test]
    fn both_span_twenty_metres_and_leave_five_clear_over_the_road() {
        for model in [start_gantry(LIVERY, [None; 3]), checkpoint_arch(LIVERY)] {
            let picture = CAMERA.shoot(&model);
            assert_eq!(picture.width(), 200);
            assert!((12..188).all(|x| (0..50).all(|y| picture.pixel(x, y).is_none())));
        }
    }
}
