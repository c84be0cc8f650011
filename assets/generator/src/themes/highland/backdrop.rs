//! The three layers of the highland's horizon. They are drawn at their own size, so every measure is in pixels.

use super::buildings::turbine;
use super::palette::*;
use crate::themes::models::ceiling::Ceiling;
use crate::themes::models::land::Land;
use crate::themes::studio::{Album, Camera, Picture, vec3};

const SKY_WIDTH: i32 = 1536;
const LAND_WIDTH: i32 = 1920;
const RAKING: Camera = Camera { sun: vec3(-0.8, 0.55, 0.25), pixels_per_metre: 1.0, tilt: 0.0 };

pub fn layers(album: &mut Album) {
    album.add("clouds", clouds());
    album.add("bens", bens());
    album.add("moors", moors());
}

fn clouds() -> Picture {
    const BOW_RADIUS: i32 = 190;
    /// The middle of the bow lies this far below the horizon.
    const BOW_DIP: f32 = 62.0;
    let size = (SKY_WIDTH, 230);
    let high = Ceiling { seed: 3, size, billows: 9, bands: 8.0, cover: (0.45, 1.3), tone: (0.95, 0.3) };
    let scud = Ceiling { seed: 5, size, billows: 7, bands: 5.5, cover: (0.0, 0.75), tone: (0.45, 0.15) };
    let bow = Picture::from_fn(2 * BOW_RADIUS, BOW_RADIUS, |x, y| {
        let inside = BOW_RADIUS as f32 - ((x - BOW_RADIUS) as f32).hypot(y as f32 + BOW_DIP);
        RAINBOW.0.iter().rev().nth((inside / 2.2) as usize).copied().filter(|_| inside > 0.0)
    });
    Picture::panorama(SKY_WIDTH, &[(high.picture(OVERCAST), (0, 0)), (bow, (500, 0)), (scud.picture(OVERCAST), (0, 0))])
}

fn bens() -> Picture {
    const RANGES: [(i32, f32, &[f32]); 4] = [
        (40, 640.0, &[0.0, 44.0, 84.0, 104.0, 66.0, 48.0, 92.0, 70.0, 0.0]),
        (560, 520.0, &[0.0, 36.0, 56.0, 44.0, 72.0, 40.0, 0.0]),
        (1030, 600.0, &[0.0, 60.0, 112.0, 98.0, 106.0, 60.0, 44.0, 0.0]),
        (1510, 560.0, &[0.0, 40.0, 78.0, 44.0, 86.0, 50.0, 0.0]),
    ];
    let range = |(seed, (x, width, skyline))| {
        (RAKING.shoot(&Land { seed, width, skyline, ridge_spacing: 95.0, cliff_height: 0.0 }.model(BENS)), (x, 0))
    };
    Picture::panorama(LAND_WIDTH, &(21..).zip(RANGES).map(range).collect::<Vec<_>>())
}

fn moors() -> Picture {
    const HILLS: [(i32, f32, &[f32]); 4] = [
        (250, 560.0, &[0.0, 24.0, 44.0, 48.0, 34.0, 26.0, 30.0, 0.0]),
        (760, 420.0, &[0.0, 22.0, 30.0, 28.0, 30.0, 20.0, 0.0]),
        (1260, 520.0, &[0.0, 20.0, 26.0, 46.0, 56.0, 32.0, 0.0]),
        (1730, 340.0, &[0.0, 26.0, 32.0, 18.0, 0.0]),
    ];
    const TURBINES: [i32; 8] = [670, 712, 760, 803, 850, 1670, 1712, 1750];
    let mill = |(phase, x): (i32, i32)| (RAKING.shoot(&turbine(0.37 * phase as f32, FAR_WHITE)), (x, 10));
    let hill = |(seed, (x, width, skyline))| {
        let land = Land { seed, width, skyline, ridge_spacing: 80.0, cliff_height: 0.0 };
        let mut model = land.model(MOORS);
        model.join(land.village(-60.0, 6, FAR_WHITE.pale, MOORS.rock));
        (RAKING.shoot(&model), (x, 0))
    };
    let pieces = (0..).zip(TURBINES).map(mill).chain((31..).zip(HILLS).map(hill));
    Picture::panorama(LAND_WIDTH, &pieces.collect::<Vec<_>>())
}
