//! The three layers of the volcano's horizon. They are drawn at their own size, so every measure is in pixels.

use super::SUN;
use super::fire::{fountain, plume};
use super::palette::*;
use crate::themes::models::ceiling::Ceiling;
use crate::themes::models::cone::{Cone, Flank};
use crate::themes::models::land::Land;
use crate::themes::studio::{Album, Camera, Model, Picture, Vec3, noise, vec3};

const SKY_WIDTH: i32 = 1792;
/// Less than a whole turn, so that the eruption is seldom out of sight for long.
const PEAKS_WIDTH: i32 = 1200;
const RIM_WIDTH: i32 = 1920;
const CAMERA: Camera = Camera { sun: SUN, pixels_per_metre: 1.0, tilt: 0.0 };

pub fn layers(album: &mut Album) {
    let ash =
        Ceiling { seed: 8, size: (SKY_WIDTH, 210), billows: 8, bands: 8.0, cover: (0.4, 0.6), tone: (0.68, 0.22) };
    album.add("ash", ash.picture(ASH));
    album.add("peaks", peaks());
    album.add("rim", rim());
}

/// `flow` is how far down the gullies the lava has run, from 0 to 1.
fn cone(seed: u64, radius: f32, height: f32, flow: f32) -> Model {
    let cone = Cone { seed, radius, rim_radius: 0.075 * radius, height, relief: 0.07 };
    cone.model((700, 140), |Flank { rise, round, gully }| {
        let glow = 1.0 - (rise + 0.05 * noise(7.0 * round, 40.0 * rise)) / 0.17;
        match (gully + 0.36 * rise + 0.3 * flow - 1.28).max(4.0 * rise - 3.82) {
            heat @ 0.0.. => FAR_LAVA.flat(4.0 * heat),
            _ if glow > 0.0 => RANGE.shore.flat(glow),
            heat => FAR_ROCK.rugged().lighter(0.5 * (-40.0 * heat * heat).exp() - 0.15),
        }
    })
}

fn peaks() -> Picture {
    const HEIGHT: f32 = 78.0;
    let mut eruption = cone(2, 270.0, HEIGHT, 1.0);
    eruption.join(fountain(0.0, 42.0, 1.2, FAR_LAVA).moved(Vec3::UP * (HEIGHT - 6.0)));
    for (phase, height, girth) in [(0.2, 80.0, 24.0), (0.7, 105.0, 42.0)] {
        eruption.join(plume(phase, height, girth, PLUME).moved(vec3(2.0, HEIGHT, -0.5 * girth)));
    }
    let skyline = &[0.0, 44.0, 70.0, 46.0, 62.0, 84.0, 50.0, 58.0, 0.0];
    let range = Land { seed: 51, width: 760.0, skyline, ridge_spacing: 60.0, cliff_height: 0.0 }.model(RANGE);
    let pieces = [(range, 720), (cone(3, 150.0, 62.0, 0.8), 600), (eruption, 130)];
    Picture::panorama(PEAKS_WIDTH, &pieces.map(|(model, x)| (CAMERA.shoot(&model), (x, 0))))
}

fn rim() -> Picture {
    const CRAGS: [(i32, f32, &[f32]); 5] = [
        (200, 300.0, &[0.0, 18.0, 12.0, 30.0, 14.0, 0.0]),
        (600, 420.0, &[0.0, 34.0, 42.0, 20.0, 36.0, 16.0, 0.0]),
        (950, 140.0, &[0.0, 30.0, 8.0, 20.0, 0.0]),
        (1300, 460.0, &[0.0, 16.0, 38.0, 30.0, 46.0, 22.0, 0.0]),
        (1740, 280.0, &[0.0, 28.0, 14.0, 22.0, 0.0]),
    ];
    let crag = |(seed, (x, width, skyline))| {
        (CAMERA.shoot(&Land { seed, width, skyline, ridge_spacing: 26.0, cliff_height: 9.0 }.model(RIM)), (x, 0))
    };
    Picture::panorama(RIM_WIDTH, &(61..).zip(CRAGS).map(crag).collect::<Vec<_>>())
}
