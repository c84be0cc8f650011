//! Hot-air balloons.

use crate::themes::models::livery::Livery;
use crate::themes::studio::{Model, Picture, Ramp, Vec3, lerp, vec3};
use std::f32::consts::{PI, TAU};

const GORES: usize = 16;
const PANELS: usize = 14;
/// In metres.
const RADIUS: f32 = 7.5;
const MOUTH_HEIGHT: f32 = 3.4;
const ENVELOPE_HEIGHT: f32 = 17.0;

/// How the cloths of an envelope are sewn together.
#[derive(Clone, Copy)]
pub enum Cut {
    Stripes,
    Chevrons,
    Spiral,
}

impl Cut {
    /// `gore` and `panel` count round the envelope and up it.
    fn cloth(self, gore: f32, panel: f32, livery: Livery) -> Ramp {
        let cloths = [livery.main, livery.pale, livery.second, livery.trim];
        let index = match self {
            Self::Stripes if (7.0..9.0).contains(&panel) => 2,
            Self::Stripes => gore as usize % 2,
            Self::Chevrons => (0.55 * (panel + 1.2 * (gore % 2.0 - 1.0).abs())) as usize,
            Self::Spiral => (gore as usize + panel as usize) / 2,
        };
        cloths[index % cloths.len()]
    }
}

/// A balloon whose basket stands on the origin.
pub fn balloon(cut: Cut, livery: Livery) -> Model {
    let point = |round: f32, rise: f32| {
        let angle = PI * lerp(0.1, 1.0, rise);
        let pear = angle.sin() * lerp(0.5, 1.0, (1.7 * rise).min(1.0));
        let quilting = 1.0 + 0.035 * (round * GORES as f32 * PI).sin().abs();
        let height = MOUTH_HEIGHT + ENVELOPE_HEIGHT * (0.5 * PI * rise).sin().powf(1.25);
        Vec3::level(round * TAU) * (RADIUS * pear * quilting) + Vec3::UP * height
    };
    let paint =
        |round: f32, rise: f32| cut.cloth(round * GORES as f32, rise * PANELS as f32, livery).airy().lighter(0.1);
    let mut balloon = Model::default();
    balloon.surface((10 * GORES, 8 * PANELS), point, paint);
    balloon.block(-0.9..0.9, 0.0..1.2, -0.7..0.7, livery.trim.matte().darker(0.6));
    balloon.block(-1.0..1.0, 1.1..1.35, -0.8..0.8, livery.dark.matte());
    for side in [-1.0, 1.0] {
        balloon.rod(vec3(0.8 * side, 1.2, 0.7), vec3(1.1 * side, MOUTH_HEIGHT + 0.2, 0.5), 0.07, livery.dark.flat(0.0));
    }
    balloon.ball(Vec3::UP * 2.7, vec3(0.3, 0.75, 0.3), livery.pale.flat(1.0));
    balloon
}

/// The picture with `altitude` metres of clear air under it, since a picture stands on its bottom edge.
pub fn aloft(picture: &Picture, altitude: f32) -> Picture {
    let metres = picture.metres.expect("a balloon is a thing in the world");
    let clear_rows = (altitude / metres * picture.height() as f32) as i32;
    let mut aloft =
        Picture::from_fn(picture.width(), picture.height() + clear_rows, |x, y| picture.pixel(x, y - clear_rows));
    aloft.metres = Some(metres + altitude);
    aloft
}
