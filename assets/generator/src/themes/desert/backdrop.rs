//! The desert's three layers of horizon: cirrus and balloons, far tablelands and nearer buttes. Places are in pixels.

use super::balloon::balloon;
use super::palette::*;
use super::sandstone::{Stone, butte};
use crate::themes::models::streak::streaks;
use crate::themes::studio::{Album, Camera, Picture, Ramp, Vec3, vec3};

const RAKING_SUN: Vec3 = vec3(-0.78, 0.42, 0.42);

/// The heights of the columns of each kind of rock, from left to right.
pub const MITTEN: &[f32] = &[0.9, 1.0, 1.0, 0.97, 0.5, 0.86];
pub const CASTLE: &[f32] = &[0.7, 0.95, 0.6, 0.92, 1.0, 1.0, 0.98, 0.75];
pub const TABLE: &[f32] = &[0.8, 0.96, 1.0, 1.0, 0.98, 1.0, 1.0, 0.99, 1.0, 0.9, 0.88];
const NEEDLES: &[f32] = &[0.85, 0.45, 1.0];
const PLATEAU: &[f32] = &[
    0.6, 0.78, 0.8, 0.8, 0.98, 1.0, 1.0, 1.0, 0.98, 1.0, 1.0, 1.0, 1.0, 0.99, 1.0, 0.84, 0.82, 0.82, 0.8, 0.82, 0.5,
    0.7,
];

/// A rock's place along its strip, its pixels to a metre, its height in metres and its columns.
type Rock = (i32, f32, f32, &'static [f32]);

const TABLELANDS: [Rock; 10] = [
    (100, 3.6, 15.0, PLATEAU),
    (330, 2.4, 17.0, CASTLE),
    (520, 3.0, 11.0, PLATEAU),
    (720, 3.4, 20.0, TABLE),
    (900, 2.0, 20.0, MITTEN),
    (1110, 4.2, 14.0, PLATEAU),
    (1340, 2.2, 22.0, NEEDLES),
    (1480, 3.0, 14.0, TABLE),
    (1660, 2.6, 12.0, PLATEAU),
    (1820, 2.6, 22.0, CASTLE),
];

const BUTTES: [Rock; 12] = [
    (90, 3.6, 24.0, MITTEN),
    (290, 2.4, 24.0, NEEDLES),
    (520, 4.0, 18.0, TABLE),
    (760, 2.0, 22.0, MITTEN),
    (950, 4.2, 24.0, CASTLE),
    (1230, 3.2, 13.0, PLATEAU),
    (1440, 3.6, 27.0, NEEDLES),
    (1620, 2.6, 20.0, CASTLE),
    (1850, 4.4, 23.0, MITTEN),
    (2070, 2.2, 17.0, TABLE),
    (2230, 2.8, 25.0, NEEDLES),
    (2420, 3.6, 19.0, TABLE),
];

/// A balloon in the sky, by the foot of its basket.
struct Flight {
    x: i32,
    y: i32,
    radius: f32,
    cloths: [Ramp; 2],
}

const FLIGHTS: [Flight; 8] = [
    Flight { x: 60, y: 84, radius: 15.0, cloths: [FAR_SCARLET, FAR_GOLD] },
    Flight { x: 112, y: 70, radius: 7.0, cloths: [FAR_VIOLET, FAR_IVORY] },
    Flight { x: 350, y: 96, radius: 10.0, cloths: [FAR_SCARLET, FAR_IVORY] },
    Flight { x: 540, y: 78, radius: 17.0, cloths: [FAR_VIOLET, FAR_GOLD] },
    Flight { x: 596, y: 62, radius: 8.0, cloths: [FAR_GOLD, FAR_SCARLET] },
    Flight { x: 860, y: 104, radius: 8.0, cloths: [FAR_GOLD, FAR_IVORY] },
    Flight { x: 1020, y: 76, radius: 14.0, cloths: [FAR_SCARLET, FAR_IVORY] },
    Flight { x: 1240, y: 72, radius: 9.0, cloths: [FAR_GOLD, FAR_VIOLET] },
];

pub fn layers(album: &mut Album) {
    album.add("cirrus", cirrus());
    album.add("tablelands", strip(1920, &TABLELANDS, FAR_STONE));
    album.add("buttes", strip(2560, &BUTTES, MIDDLE_STONE));
}

fn cirrus() -> Picture {
    // The middle of each bank's base, then its width and height.
    const BANKS: [((i32, i32), i32, i32); 6] = [
        ((150, 104), 380, 36),
        ((400, 62), 240, 20),
        ((650, 112), 300, 36),
        ((880, 70), 340, 30),
        ((1130, 104), 360, 36),
        ((1320, 56), 220, 16),
    ];
    let bank = |(seed, (base, width, height))| (streaks(seed, width, height, CIRRUS), base);
    let aloft = |flight: Flight| (balloon(flight.radius, flight.cloths, FAR_VIOLET), (flight.x, flight.y));
    let pieces = (1..).zip(BANKS).map(bank).chain(FLIGHTS.map(aloft));
    Picture::panorama(1408, &pieces.collect::<Vec<_>>())
}

fn strip(width: i32, rocks: &[Rock], stone: Stone) -> Picture {
    let picture = |(seed, &(x, pixels_per_metre, height, skyline)): (u64, &Rock)| {
        let camera = Camera { sun: RAKING_SUN, pixels_per_metre, tilt: 0.0 };
        (camera.shoot(&butte(seed, height, skyline, stone)), (x, 0))
    };
    Picture::panorama(width, &(20..).zip(rocks).map(picture).collect::<Vec<_>>())
}
