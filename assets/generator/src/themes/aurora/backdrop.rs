//! The three layers of the fjord's horizon, in pixels. The two layers of land stand on their own reflections.

use super::palette::*;
use super::{curtains, ice};
use crate::themes::models::land::Land;
use crate::themes::models::reflection::reflected;
use crate::themes::studio::{Album, Camera, Picture, Ramp, vec3};

const PEAKS_WIDTH: i32 = 1920;
const SKERRIES_WIDTH: i32 = 2560;
/// The rows of reflection under each layer of land, which the theme's file sinks below the horizon.
const PEAKS_REFLECTED: i32 = 30;
const SKERRIES_REFLECTED: i32 = 16;
const RAKING: Camera = Camera { sun: vec3(-0.75, 0.6, 0.25), pixels_per_metre: 1.0, tilt: 0.0 };

pub fn layers(album: &mut Album) {
    album.add("lights", curtains::northern_lights());
    album.add("peaks", reflected(&peaks(), PEAKS_REFLECTED));
    album.add("skerries", reflected(&skerries(), SKERRIES_REFLECTED));
}

/// Sharp, and low enough to leave the sky to the lights.
fn peaks() -> Picture {
    const RANGES: [&[f32]; 5] = [
        &[0.0, 30.0, 78.0, 36.0, 62.0, 88.0, 34.0, 48.0, 0.0],
        &[0.0, 38.0, 22.0, 54.0, 26.0, 0.0],
        &[0.0, 56.0, 30.0, 84.0, 44.0, 70.0, 28.0, 0.0],
        &[0.0, 24.0, 50.0, 20.0, 40.0, 0.0],
        &[0.0, 44.0, 74.0, 32.0, 58.0, 22.0, 0.0],
    ];
    let range = |(index, skyline): (i32, &'static [f32])| {
        let width = 44.0 * skyline.len() as f32;
        let land = Land { seed: 81 + index as u64, width, skyline, ridge_spacing: 60.0, cliff_height: 0.0 };
        (RAKING.shoot(&land.model(PEAKS)), (index * PEAKS_WIDTH / RANGES.len() as i32, 0))
    };
    Picture::panorama(PEAKS_WIDTH, &(0..).zip(RANGES).map(range).collect::<Vec<_>>())
}

/// Low islands with the lights of villages, and icebergs between them.
fn skerries() -> Picture {
    const ISLANDS: [i32; 5] = [220, 760, 1240, 1800, 2280];
    const BERGS: [i32; 9] = [440, 500, 580, 980, 1030, 1470, 1560, 2050, 2510];
    let island = |(seed, x)| {
        let skyline = &[0.0, 12.0, 24.0, 14.0, 20.0, 9.0, 0.0];
        let land = Land { seed, width: 330.0, skyline, ridge_spacing: 70.0, cliff_height: 3.0 };
        let mut model = land.model(SKERRIES);
        model.join(land.village(-30.0, 14, Ramp(&LAMPLIGHT.0[..2]), RED_HOUSE.main));
        (RAKING.shoot(&model), (x, 0))
    };
    let berg = |(seed, x): (u64, i32)| {
        let height = 9.0 + 4.0 * (seed % 3) as f32;
        (RAKING.shoot(&ice::berg(seed, 14.0, height, Ramp(&BLUE_ICE.0[1..5]))), (x, 0))
    };
    let pieces = (91..).zip(ISLANDS).map(island).chain((1..).zip(BERGS).map(berg));
    Picture::panorama(SKERRIES_WIDTH, &pieces.collect::<Vec<_>>())
}
