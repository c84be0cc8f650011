//! The coast's three layers of horizon. They are drawn at their own size, so every measure here is in pixels.

use super::SUN;
use super::palette::*;
use crate::themes::models::cloud::cumulus;
use crate::themes::models::land::{Cover, Land};
use crate::themes::studio::{Camera, Picture, Vec3, vec3};

const SKY_WIDTH: i32 = 2048;
const LAND_WIDTH: i32 = 2560;
/// Lower and further to the side than the scenery's sun, since a high one leaves far hills without relief.
const RAKING_SUN: Vec3 = vec3(-0.8, 0.55, 0.22);

/// The layers from the farthest to the nearest, with the names of their files.
pub fn layers() -> [(&'static str, Picture); 3] {
    [("clouds", clouds()), ("mountains", mountains()), ("headlands", headlands())]
}

fn clouds() -> Picture {
    // The middle of each cloud's base, then its width and height.
    const CLOUDS: [((i32, i32), f32, f32); 19] = [
        ((60, 0), 170.0, 58.0),
        ((300, 0), 290.0, 132.0),
        ((590, 0), 150.0, 40.0),
        ((830, 0), 250.0, 98.0),
        ((1030, 0), 140.0, 46.0),
        ((1290, 0), 320.0, 140.0),
        ((1560, 0), 160.0, 50.0),
        ((1820, 0), 260.0, 108.0),
        ((110, 112), 76.0, 28.0),
        ((490, 92), 104.0, 38.0),
        ((640, 132), 62.0, 22.0),
        ((700, 70), 48.0, 15.0),
        ((960, 116), 96.0, 34.0),
        ((1100, 78), 60.0, 19.0),
        ((1500, 104), 110.0, 38.0),
        ((1640, 72), 52.0, 16.0),
        ((1700, 134), 64.0, 22.0),
        ((1960, 122), 56.0, 19.0),
        ((2030, 80), 88.0, 30.0),
    ];
    let camera = Camera { sun: SUN, pixels_per_metre: 1.0, tilt: 0.0 };
    let cloud = |(seed, (base, width, height))| (camera.shoot(&cumulus(seed, width, height, VAPOUR)), base);
    Picture::panorama(SKY_WIDTH, &(1..).zip(CLOUDS).map(cloud).collect::<Vec<_>>())
}

fn mountains() -> Picture {
    const RANGES: [(i32, f32, &[f32]); 4] = [
        (560, 620.0, &[0.0, 26.0, 54.0, 66.0, 92.0, 80.0, 76.0, 36.0, 0.0]),
        (1210, 340.0, &[0.0, 30.0, 58.0, 34.0, 40.0, 0.0]),
        (1830, 600.0, &[0.0, 40.0, 76.0, 98.0, 58.0, 72.0, 44.0, 24.0, 0.0]),
        (2450, 260.0, &[0.0, 24.0, 46.0, 20.0, 0.0]),
    ];
    let cover = Cover { rock: FAR_ROCK, growth: FAR_FOREST, tree_line: 0.7, shore: HAZE, shore_height: 11.0 };
    let camera = Camera { sun: RAKING_SUN, pixels_per_metre: 1.0, tilt: 0.0 };
    let range = |(seed, (x, width, skyline))| {
        (camera.shoot(&Land { seed, width, skyline, ridge_spacing: 76.0, cliff_height: 0.0 }.model(cover)), (x, 0))
    };
    Picture::panorama(LAND_WIDTH, &(1..).zip(RANGES).map(range).collect::<Vec<_>>())
}

/// A piece of land in the nearest layer. Villages and the beacon are placed from its middle.
struct Headland {
    x: i32,
    width: f32,
    skyline: &'static [f32],
    /// The place of each village, and how many houses it has.
    villages: &'static [(f32, usize)],
    beacon: Option<f32>,
}

const HEADLANDS: [Headland; 6] = [
    Headland {
        x: 520,
        width: 560.0,
        skyline: &[0.0, 20.0, 18.0, 24.0, 42.0, 36.0, 54.0, 66.0, 52.0, 58.0, 40.0, 30.0, 0.0],
        villages: &[(-70.0, 18), (130.0, 12)],
        beacon: Some(-226.0),
    },
    Headland { x: 1000, width: 90.0, skyline: &[0.0, 26.0, 20.0, 8.0, 12.0, 0.0], villages: &[], beacon: None },
    Headland {
        x: 1400,
        width: 420.0,
        skyline: &[0.0, 34.0, 50.0, 58.0, 40.0, 44.0, 28.0, 17.0, 20.0, 0.0],
        villages: &[(-20.0, 22)],
        beacon: Some(160.0),
    },
    Headland { x: 1770, width: 70.0, skyline: &[0.0, 14.0, 22.0, 0.0], villages: &[], beacon: None },
    Headland {
        x: 2110,
        width: 440.0,
        skyline: &[0.0, 30.0, 26.0, 40.0, 62.0, 54.0, 38.0, 44.0, 24.0, 0.0],
        villages: &[(-100.0, 11), (70.0, 19)],
        beacon: None,
    },
    Headland { x: 2540, width: 120.0, skyline: &[0.0, 16.0, 28.0, 18.0, 0.0], villages: &[(0.0, 4)], beacon: None },
];

fn headlands() -> Picture {
    let cover = Cover { rock: HEADLAND_ROCK, growth: HEADLAND_GREEN, tree_line: 1.1, shore: SURF, shore_height: 1.6 };
    let camera = Camera { sun: RAKING_SUN, pixels_per_metre: 1.0, tilt: 0.03 };
    let picture = |(seed, Headland { x, width, skyline, villages, beacon })| {
        let land = Land { seed, width, skyline, ridge_spacing: 55.0, cliff_height: 10.0 };
        let mut model = land.model(cover);
        for &(x, houses) in villages {
            model.join(land.village(x, houses, FAR_WHITEWASH, FAR_RED));
        }
        if let Some(x) = beacon {
            model.join(land.beacon(x, FAR_WHITEWASH, FAR_RED));
        }
        (camera.shoot(&model), (x, 0))
    };
    Picture::panorama(LAND_WIDTH, &(11..).zip(HEADLANDS).map(picture).collect::<Vec<_>>())
}
