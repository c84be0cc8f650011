//! The sun and the three layers of the spring horizon. They are drawn at their own size, so every measure here is in pixels.

use super::SUN;
use super::hills::Woods;
use super::palette::*;
use super::temple::pagoda;
use crate::themes::models::ceiling::Ceiling;
use crate::themes::models::cloud::cumulus;
use crate::themes::models::cone::{Cone, Flank};
use crate::themes::models::land::{Cover, Land};
use crate::themes::models::low_sun::low_sun;
use crate::themes::studio::{Album, Camera, Picture, Vec3, noise, vec3};

const SKY_WIDTH: i32 = 2048;
/// Less than a whole turn, so that the cone is seldom out of sight for long.
const PEAKS_WIDTH: i32 = 1100;
const HILLS_WIDTH: i32 = 1920;
const CAMERA: Camera = Camera { sun: SUN, pixels_per_metre: 1.0, tilt: 0.0 };
const RAKING: Camera = Camera { sun: vec3(-0.8, 0.5, 0.3), ..CAMERA };

pub fn layers(album: &mut Album) {
    album.add("sun", low_sun(32, SUN_DISC));
    album.add("clouds", clouds());
    album.add("peaks", peaks());
    album.add("hills", hills());
}

fn clouds() -> Picture {
    let wisps =
        Ceiling { seed: 2, size: (SKY_WIDTH, 190), billows: 7, bands: 9.0, cover: (0.3, 0.3), tone: (0.9, 0.5) };
    let banks =
        [(150, 260.0, 84.0), (620, 200.0, 66.0), (1050, 300.0, 100.0), (1480, 180.0, 60.0), (1800, 240.0, 78.0)];
    let bank = |(seed, (x, width, height))| (CAMERA.shoot(&cumulus(seed, width, height, VAPOUR)), (x, 0));
    let pieces = [(wisps.picture(WISPS), (0, 0))].into_iter().chain((21..).zip(banks).map(bank));
    Picture::panorama(SKY_WIDTH, &pieces.collect::<Vec<_>>())
}

fn peaks() -> Picture {
    const MIST_RISE: f32 = 0.36;
    let cone = Cone { seed: 1, radius: 300.0, rim_radius: 16.0, height: 116.0, relief: 0.045 };
    let cone = cone.model((520, 140), |Flank { rise, round, gully }| {
        let mist = 1.0 - (rise + 0.07 * noise(6.0 * round, 50.0 * rise)) / MIST_RISE;
        match rise + 0.24 * gully {
            _ if mist > 0.0 => MIST.flat(mist),
            0.76.. => SNOW.rugged().lighter(0.2),
            _ => FAR_ROCK.rugged(),
        }
    });
    let cover = Cover { rock: FAR_ROCK, growth: MIST, tree_line: 0.0, shore: MIST, shore_height: 26.0 };
    let skyline = &[0.0, 40.0, 66.0, 52.0, 74.0, 48.0, 58.0, 36.0, 0.0];
    let range = Land { seed: 7, width: 640.0, skyline, ridge_spacing: 70.0, cliff_height: 0.0 }.model(cover);
    Picture::panorama(PEAKS_WIDTH, &[(RAKING.shoot(&range), (660, 0)), (RAKING.shoot(&cone), (110, 0))])
}

fn hills() -> Picture {
    // The middle of each hill, its width and height, and whether a pagoda stands on it.
    const HILLS: [(i32, f32, f32, bool); 7] = [
        (60, 340.0, 24.0, false),
        (330, 300.0, 44.0, true),
        (610, 330.0, 20.0, false),
        (900, 380.0, 38.0, false),
        (1190, 260.0, 30.0, true),
        (1450, 340.0, 50.0, false),
        (1740, 320.0, 28.0, false),
    ];
    let hill = |(seed, (x, width, height, crowned))| {
        let mut hill = Woods { seed, width, height, tree_radius: 4.5, leaf_size: 1.2 }.model(FAR_WOODS);
        if crowned {
            hill.join(pagoda(5, FAR_SHRINE).scaled(1.3).moved(Vec3::UP * (0.55 * height)));
        }
        (CAMERA.shoot(&hill), (x, 0))
    };
    Picture::panorama(HILLS_WIDTH, &(1..).zip(HILLS).map(hill).collect::<Vec<_>>())
}
