//! The savanna's sun and its three layers of horizon. They are drawn at their own size, so measures are in pixels.

use super::palette::*;
use super::scenery::ACACIAS;
use super::{beasts, trees};
use crate::themes::models::cone::{Cone, Flank};
use crate::themes::models::land::Land;
use crate::themes::models::shares;
use crate::themes::models::streak::streaks;
use crate::themes::studio::{Album, Camera, Model, Picture, Ramp, Random, noise, vec3};

const SKY_WIDTH: i32 = 1408;
const MOUNTAIN_WIDTH: i32 = 1920;
const PLAIN_WIDTH: i32 = 2560;
const RAKING: Camera = Camera { sun: vec3(-0.8, 0.45, 0.35), pixels_per_metre: 1.0, tilt: 0.0 };

pub fn layers(album: &mut Album) {
    album.add("sun", sun());
    album.add("clouds", clouds());
    album.add("mountain", mountain());
    album.add("plain", plain());
}

/// A disc that is white at the top and yellower where it sinks into the dust.
fn sun() -> Picture {
    const RADIUS: i32 = 72;
    Picture::from_fn(2 * RADIUS, 2 * RADIUS, |x, y| {
        let inside = RADIUS as f32 - ((x - RADIUS) as f32 + 0.5).hypot((y - RADIUS) as f32 + 0.5);
        let clearness = y as f32 / (1.5 * RADIUS as f32) + 0.16 * (noise(0.0, y as f32 / 2.0) - 0.5);
        (inside > 0.0).then(|| SUN_DISC.at(clearness.min(0.4 + inside / 8.0)))
    })
}

fn clouds() -> Picture {
    let high = |seed, width, x, y| (streaks(seed, width, 44, HIGH_CLOUD), (x, y));
    let low = |seed, width, x, y| (streaks(seed, width, 16, LOW_CLOUD), (x, y));
    let banks = [
        high(61, 480, 160, 112),
        high(62, 400, 640, 124),
        high(63, 520, 1080, 104),
        low(64, 340, 90, 66),
        low(65, 280, 420, 40),
        low(66, 380, 720, 78),
        low(67, 300, 1010, 48),
        low(68, 260, 1290, 30),
    ];
    Picture::panorama(SKY_WIDTH, &banks)
}

/// The lone mountain, and the low wall of the rift that runs round the rest of the horizon.
fn mountain() -> Picture {
    const SKYLINES: [&[f32]; 3] = [
        &[0.0, 30.0, 36.0, 34.0, 38.0, 20.0, 0.0],
        &[0.0, 18.0, 44.0, 26.0, 22.0, 0.0],
        &[0.0, 22.0, 26.0, 34.0, 32.0, 0.0],
    ];
    let ridge = |(seed, (x, skyline))| {
        let land = Land { seed, width: 520.0, skyline, ridge_spacing: 80.0, cliff_height: 0.0 };
        (RAKING.shoot(&land.model(ESCARPMENT)), (x, 0))
    };
    let mut pieces: Vec<_> = (61..).zip([620, 1060, 1520].into_iter().zip(SKYLINES)).map(ridge).collect();
    let shoulder = Cone { seed: 2, radius: 210.0, rim_radius: 7.0, height: 70.0, relief: 0.14 };
    let summit = Cone { seed: 1, radius: 380.0, rim_radius: 44.0, height: 112.0, relief: 0.08 };
    for (cone, x) in [(shoulder, 290), (summit, 150)] {
        let paint = |flank: Flank| {
            let height = cone.height * flank.rise;
            let dust = height / 30.0 + 0.25 * (noise(14.0 * flank.round, height / 2.0) - 0.5);
            match height {
                _ if height > 92.0 - 30.0 * flank.gully => FAR_SNOW.rugged().lighter(0.2),
                _ if dust < 1.0 => FAR_DUST.flat(dust),
                _ => FAR_ROCK.rugged(),
            }
        };
        pieces.push((RAKING.shoot(&cone.model((520, 130), paint)), (x, 0)));
    }
    Picture::panorama(MOUNTAIN_WIDTH, &pieces)
}

/// Low swells of grass, with trees and herds against the light.
fn plain() -> Picture {
    const SWELLS: usize = 6;
    let mut random = Random::new(6);
    let mut pieces = Vec::new();
    let place = |share: f32| (share * PLAIN_WIDTH as f32) as i32;
    let acacias = ACACIAS.map(|tiers| trees::acacia(1, tiers, THORN, BARK));
    for share in shares(44) {
        let tree = &acacias[random.pick(&[0, 0, 1, 2])];
        pieces.push((silhouette(tree, random.within(1.2..1.9), FAR_SHADOW), (place(share + random.spread(0.008)), 2)));
    }
    for (seed, share) in (71..).zip(shares(SWELLS)) {
        let skyline = &[0.0, 9.0, 12.0, 8.0, 11.0, 7.0, 0.0];
        let land = Land { seed, width: 560.0, skyline, ridge_spacing: 120.0, cliff_height: 0.0 };
        pieces.push((RAKING.shoot(&land.model(PLAIN)), (place(share), 0)));
    }
    for share in shares(15) {
        let tree = &acacias[random.pick(&[0, 0, 1, 2])];
        pieces.push((silhouette(tree, random.within(2.4..3.8), NEAR_SHADOW), (place(share + random.spread(0.012)), 1)));
    }
    let herds = [beasts::giraffe(GIRAFFE), beasts::elephant(false, ELEPHANT, BEADS)];
    for (share, beast) in shares(6).zip(herds.iter().cycle()) {
        for (behind, scale) in [(0, 5.2), (29, 4.6), (52, 3.2)] {
            pieces.push((silhouette(beast, scale, NEAR_SHADOW), (place(share) + 50 + behind, 3)));
        }
    }
    Picture::panorama(PLAIN_WIDTH, &pieces)
}

/// The model in one colour. It is pictured large and then reduced, so that its thinnest limbs are kept.
fn silhouette(model: &Model, pixels_per_metre: f32, shadow: Ramp) -> Picture {
    const DETAIL: i32 = 3;
    let large = Camera { pixels_per_metre: pixels_per_metre * DETAIL as f32, ..RAKING }.shoot(model);
    Picture::from_fn(large.width() / DETAIL, large.height() / DETAIL, |x, y| {
        let is_covered = |cell: &i32| large.pixel(DETAIL * x + cell % DETAIL, DETAIL * y + cell / DETAIL).is_some();
        let covered = (0..DETAIL * DETAIL).filter(is_covered).count() as i32;
        (covered >= DETAIL).then(|| shadow.at(0.0))
    })
}
