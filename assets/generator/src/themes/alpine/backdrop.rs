//! The three layers of the mountains' horizon, in pixels: clouds, high peaks and wooded foothills.

use super::SUN;
use super::palette::*;
use crate::themes::models::cloud::cumulus;
use crate::themes::models::evergreen::far_forest;
use crate::themes::models::land::{Cover, Land};
use crate::themes::studio::{Album, Camera, Picture, vec3};

const CAMERA: Camera = Camera { sun: vec3(-0.86, 0.42, 0.2), pixels_per_metre: 1.0, tilt: 0.0 };

pub fn layers(album: &mut Album) {
    album.add("clouds", clouds());
    album.add("peaks", peaks());
    album.add("foothills", foothills());
}

fn clouds() -> Picture {
    // The middle of each cloud's base, and its width. They are flat, and most lie behind the peaks.
    const CLOUDS: [((i32, i32), f32); 8] = [
        ((90, 52), 240.0),
        ((300, 126), 90.0),
        ((480, 70), 190.0),
        ((660, 134), 70.0),
        ((820, 44), 280.0),
        ((1010, 116), 120.0),
        ((1190, 62), 200.0),
        ((1340, 138), 60.0),
    ];
    let camera = Camera { sun: SUN, ..CAMERA };
    let clouds = (61..)
        .zip(CLOUDS)
        .map(|(seed, (base, width))| (camera.shoot(&cumulus(seed, width, 0.24 * width, VAPOUR)), base));
    Picture::panorama(1408, &clouds.collect::<Vec<_>>())
}

fn peaks() -> Picture {
    const MASSIFS: [(i32, f32, &[f32]); 5] = [
        (180, 620.0, &[0.0, 64.0, 104.0, 88.0, 170.0, 96.0, 110.0, 56.0, 0.0]),
        (600, 520.0, &[0.0, 70.0, 118.0, 92.0, 126.0, 64.0, 0.0]),
        (980, 600.0, &[0.0, 56.0, 96.0, 150.0, 120.0, 138.0, 70.0, 0.0]),
        (1380, 520.0, &[0.0, 80.0, 100.0, 72.0, 160.0, 76.0, 0.0]),
        (1720, 480.0, &[0.0, 62.0, 122.0, 90.0, 84.0, 0.0]),
    ];
    let cover = Cover { rock: FAR_ROCK, growth: FAR_SNOW, tree_line: 1.9, shore: HAZE, shore_height: 16.0 };
    let massifs = (71..).zip(MASSIFS).map(|(seed, (x, width, skyline))| {
        (CAMERA.shoot(&Land { seed, width, skyline, ridge_spacing: 88.0, cliff_height: 0.0 }.model(cover)), (x, 0))
    });
    Picture::panorama(1920, &massifs.collect::<Vec<_>>())
}

fn foothills() -> Picture {
    const HILLS: [(i32, &[f32]); 5] = [
        (250, &[0.0, 30.0, 56.0, 36.0, 22.0, 0.0]),
        (760, &[0.0, 18.0, 26.0, 48.0, 30.0, 0.0]),
        (1280, &[0.0, 40.0, 28.0, 20.0, 34.0, 0.0]),
        (1790, &[0.0, 24.0, 60.0, 44.0, 18.0, 0.0]),
        (2300, &[0.0, 20.0, 34.0, 26.0, 42.0, 0.0]),
    ];
    let cover = Cover { rock: FAR_SNOW, growth: FAR_SNOW, tree_line: 0.0, shore: FAR_SNOW, shore_height: 0.1 };
    let hills = (81..).zip(HILLS).map(|(seed, (x, skyline))| {
        let land = Land { seed, width: 620.0, skyline, ridge_spacing: 120.0, cliff_height: 0.0 };
        let mut hill = land.model(cover);
        hill.join(far_forest(&land, 900, 11.0, |_| FAR_FIRS.soft()));
        hill.join(land.village(-60.0, 16, FAR_TIMBER, FAR_SNOW).moved(vec3(0.0, 0.0, 10.0)));
        (CAMERA.shoot(&hill), (x, 0))
    });
    Picture::panorama(2560, &hills.collect::<Vec<_>>())
}
