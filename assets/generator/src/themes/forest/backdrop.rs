//! The forest's sun and its three layers of horizon, in pixels. The two layers of land stand on their own
//! reflections, which show wherever the lake does.

use super::palette::*;
use crate::themes::models::evergreen::far_forest;
use crate::themes::models::land::{Cover, Land};
use crate::themes::models::low_sun::low_sun;
use crate::themes::models::reflection::reflected;
use crate::themes::models::streak::streaks;
use crate::themes::studio::{Album, Camera, Picture, Ramp, Random, Vec3, noise, vec3};

const CAMERA: Camera = Camera { sun: vec3(-0.85, 0.36, 0.2), pixels_per_metre: 1.0, tilt: 0.0 };
/// The rows of reflection under each layer of land, which the theme's file sinks below the horizon.
const PEAKS_REFLECTED: i32 = 60;
const WOODS_REFLECTED: i32 = 26;

pub fn layers(album: &mut Album) {
    album.add("sun", low_sun(30, SUN_DISC));
    album.add("clouds", clouds());
    album.add("peaks", reflected(&peaks(), PEAKS_REFLECTED));
    album.add("woods", reflected(&woods(), WOODS_REFLECTED));
}

fn clouds() -> Picture {
    // The middle of each bank's base, its width and height, and its colours.
    const BANKS: [((i32, i32), i32, i32, Ramp); 10] = [
        ((200, 104), 520, 64, HIGH_CLOUD),
        ((1130, 100), 540, 66, HIGH_CLOUD),
        ((470, 78), 420, 46, MIDDLE_CLOUD),
        ((820, 84), 400, 44, MIDDLE_CLOUD),
        ((250, 50), 320, 24, LOW_CLOUD),
        ((680, 54), 340, 26, LOW_CLOUD),
        ((1170, 52), 360, 26, LOW_CLOUD),
        ((60, 28), 240, 14, LOW_CLOUD),
        ((500, 30), 260, 14, LOW_CLOUD),
        ((950, 26), 280, 16, LOW_CLOUD),
    ];
    let banks = (31..).zip(BANKS).map(|(seed, (base, width, height, ramp))| (streaks(seed, width, height, ramp), base));
    Picture::panorama(1408, &banks.collect::<Vec<_>>())
}

fn peaks() -> Picture {
    const RANGES: [(i32, f32, &[f32]); 5] = [
        (330, 640.0, &[0.0, 34.0, 80.0, 140.0, 104.0, 118.0, 84.0, 44.0, 0.0]),
        (860, 420.0, &[0.0, 38.0, 70.0, 50.0, 64.0, 0.0]),
        (1330, 560.0, &[0.0, 56.0, 112.0, 90.0, 130.0, 70.0, 30.0, 0.0]),
        (1610, 240.0, &[0.0, 44.0, 34.0, 16.0, 0.0]),
        (1920, 240.0, &[0.0, 14.0, 24.0, 34.0, 0.0]),
    ];
    let cover = Cover { rock: FAR_ROCK, growth: FAR_ROCK, tree_line: 0.0, shore: HAZE, shore_height: 14.0 };
    let snow = |at: Vec3, normal: Vec3| {
        let line = 92.0 - 50.0 * normal.y - 26.0 * noise(at.x / 9.0, at.z / 9.0);
        (at.y > line).then(|| FAR_SNOW.rugged().lighter(0.12))
    };
    let ranges = (41..).zip(RANGES).map(|(seed, (x, width, skyline))| {
        let range = Land { seed, width, skyline, ridge_spacing: 84.0, cliff_height: 0.0 }.model(cover);
        (CAMERA.shoot(&range.repainted(snow)), (x, 0))
    });
    Picture::panorama(1920, &ranges.collect::<Vec<_>>())
}

fn woods() -> Picture {
    const SHORES: [(i32, f32, &[f32]); 5] = [
        (300, 520.0, &[0.0, 12.0, 30.0, 22.0, 34.0, 14.0, 0.0]),
        (760, 180.0, &[0.0, 12.0, 9.0, 0.0]),
        (1250, 640.0, &[0.0, 20.0, 38.0, 24.0, 16.0, 32.0, 18.0, 0.0]),
        (1900, 480.0, &[0.0, 26.0, 18.0, 30.0, 10.0, 0.0]),
        (2320, 140.0, &[0.0, 11.0, 0.0]),
    ];
    let cover = Cover { rock: FAR_FIRS, growth: FAR_FIRS, tree_line: 0.0, shore: FAR_FIRS, shore_height: 0.1 };
    let tint = |random: &mut Random| if random.chance(0.2) { FAR_AUTUMN } else { FAR_FIRS }.soft();
    let shores = (51..).zip(SHORES).map(|(seed, (x, width, skyline))| {
        let land = Land { seed, width, skyline, ridge_spacing: 90.0, cliff_height: 0.0 };
        let mut shore = far_forest(&land, width as usize, 14.0, tint);
        shore.join(land.model(cover));
        (CAMERA.shoot(&shore), (x, 0))
    });
    Picture::panorama(2560, &shores.collect::<Vec<_>>())
}
