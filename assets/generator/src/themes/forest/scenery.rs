//! The forest's sprites: which model each is, in what colours, and at what scale.

use super::palette::*;
use super::{SUN, camp, landmarks, woodland};
use crate::themes::models::cabin::Cabin;
use crate::themes::models::evergreen::Fir;
use crate::themes::models::foliage::{Foliage, bush};
use crate::themes::models::grass::Patch;
use crate::themes::models::livery::Livery;
use crate::themes::models::{barrier, boat, promenade, rock, shares, stand};
use crate::themes::studio::{Album, Camera, Ramp, Vec3, vec3};

/// Further round to the front than the sun of the trees, which would leave a turned façade in its own shade.
const BUILDING_SUN: Vec3 = vec3(-0.8, 0.25, 0.54);

pub fn sprites(album: &mut Album) {
    trees(album);
    groves(album);
    forest_floor(album);
    buildings(album);
    race_day(album);
}

fn camera(pixels_per_metre: f32, tilt: f32) -> Camera {
    Camera { sun: SUN, pixels_per_metre, tilt }
}

fn front_lit(pixels_per_metre: f32, tilt: f32) -> Camera {
    Camera { sun: BUILDING_SUN, pixels_per_metre, tilt }
}

fn trees(album: &mut Album) {
    let firs = [(1, 14.0, 2.8), (2, 12.0, 3.0), (3, 15.5, 2.6), (4, 5.5, 1.6)];
    album.series("fir", camera(30.0, 0.25), firs.map(|(seed, height, spread)| FIR.grow(seed, height, spread)));
    album.one("larch", camera(30.0, 0.25), LARCH.grow(5, 12.5, 2.6));
    let maples = [(1, 9.5, 4.0, MAPLE), (2, 10.5, 3.5, ASPEN), (3, 8.0, 3.8, ROWAN), (4, 11.0, 4.2, MAPLE)];
    let maples = maples.map(|(seed, height, spread, kind)| woodland::maple(seed, height, spread, kind, BARK));
    album.series("maple", camera(30.0, 0.0), maples);
    let clumps: [&[(f32, f32)]; 2] = [&[(-1.0, 9.5), (0.9, 11.0)], &[(-1.4, 8.0), (0.1, 11.5), (1.5, 9.0)]];
    let birches = (1..).zip(clumps).map(|(seed, trunks)| woodland::birches(seed, trunks, ASPEN, BIRCH_BARK));
    album.series("birch", camera(30.0, 0.0), birches);
}

/// Many trees in one picture, which make deep woods out of few sprites. The bark is in the leaves' own colours.
fn groves(album: &mut Album) {
    for (seed, kind, broad_leaved) in [(1, MAPLE, 3), (2, ASPEN, 2), (3, ROWAN, 0)] {
        let bark = Ramp(&kind.leaves.0[..3]);
        let mut trees = Fir { bark, ..FIR }.stand(seed, 26.0);
        for (seed, across) in (10 * seed..).zip(shares(broad_leaved)) {
            let size = 0.7 + 0.12 * (seed % 3) as f32;
            trees.insert(9, ((across - 0.5) * 24.0, woodland::maple(seed, 10.0 * size, 4.4 * size, kind, bark)));
        }
        for (seed, across) in (0..).zip(shares(8)) {
            let shrub = if seed % 3 == 1 { kind } else { Foliage { leaves: FIR.needles, ..kind } };
            trees.push(((across - 0.5) * 27.0, bush(seed, shrub).scaled(1.7)));
        }
        album.group(&format!("grove-{seed}"), camera(16.0, 0.2), trees);
    }
}

fn forest_floor(album: &mut Album) {
    let shrubs = [UNDERGROWTH.blooming(0.2), MAPLE, UNDERGROWTH, ROWAN];
    album.series("bush", camera(44.0, 0.05), (11..).zip(shrubs).map(|(seed, shrub)| bush(seed, shrub)));
    let close = camera(52.0, 0.18);
    album.series("fern", close, [woodland::fern(1, MOSS), woodland::fern(2, BRACKEN)]);
    album.series("tuft", close, [Patch::TUFT.grow(1, UNDERGROWTH.blooming(0.05)), Patch::TUFT.grow(2, DRY_GRASS)]);
    album.series("drift", close, [Patch::DRIFT.grow(1, UNDERGROWTH.blooming(0.1)), Patch::DRIFT.grow(2, DRY_GRASS)]);
    album.one("rushes", close, woodland::rushes(1, UNDERGROWTH, BARK));
    album.one("stump", close, woodland::stump(WOOD, BARN.main, BARN.pale));
    album.one("stag", camera(44.0, 0.0), woodland::stag(BRACKEN, BIRCH_BARK));
    let piles = [(23, vec3(0.9, 0.8, 0.7)), (24, vec3(1.05, 0.65, 0.8)), (26, vec3(0.8, 1.25, 0.7))];
    album.series("rock", camera(44.0, 0.08), piles.map(|(seed, radii)| rock::boulders(seed, radii, GRANITE)));
    let crags = [rock::cliff(3, 18.0, 16.0, GRANITE, MAPLE), rock::cliff(4, 16.0, 19.0, GRANITE, UNDERGROWTH)];
    album.series("crag", camera(18.0, 0.0), crags);
}

fn buildings(album: &mut Album) {
    let hut = Cabin { half_width: 3.1, half_depth: 3.0, footing: 0.6, eaves: 2.9, pitch: 0.85, balconies: false };
    let lodge = Cabin { half_width: 4.2, footing: 2.6, eaves: 5.2, pitch: 0.7, balconies: true, ..hut };
    let cabins =
        [(hut, RED_ROOFED, 26.0), (lodge, LOG_HOUSE, 22.0), (hut, LOG_HOUSE, -26.0), (lodge, RED_ROOFED, -22.0)];
    let camera = front_lit(28.0, 0.05);
    album.series("cabin", camera, cabins.map(|(cabin, materials, turn)| cabin.build(materials).turned(turn)));
    album.flipbook("mill", camera, shares(4).map(|phase| landmarks::mill(phase, RED_ROOFED)));
    album.one("fire-tower", front_lit(20.0, 0.0), landmarks::fire_tower(RED_ROOFED));
    album.one("bridge", front_lit(20.0, 0.0), landmarks::covered_bridge(RED_LODGE, LAMPLIGHT, PLAIN_FIR));
    album.one(
        "bridge-frame",
        front_lit(20.0, 0.0),
        landmarks::lit_bridge_frame(Livery { trim: Ramp(&BRACKEN.0[1..]), ..RED_LODGE }, LAMPLIGHT),
    );
    let camera = front_lit(40.0, 0.08);
    album.series("tent", camera, [BARN.main, RANGER.main].map(|canvas| camp::tent(canvas, WOOD, LAMPLIGHT)));
    album.one("timber", camera, camp::log_pile(1, 6, 0.3, 4.0, WOOD).turned(20.0));
    album.one("lantern", camera, camp::lantern_post(LODGE, LAMPLIGHT));
    album.one("canoe", front_lit(24.0, 0.0), camp::canoe(CROWD));
    album.one("boat", front_lit(13.0, 0.0), boat::yacht(BARN));
}

fn race_day(album: &mut Album) {
    album.series("flag", front_lit(38.0, 0.0), [BARN, WARNING].map(promenade::banner));
    album.one("stand", front_lit(26.0, 0.0), stand::grandstand(3, CROWD));
    album.signs(SUN, CHEVRONS, WARNING);
    album.named_gates(BUILDING_SUN, landmarks::gate, [LODGE, RED_LODGE]);
    let camera = front_lit(68.0, 0.22);
    album.one("post", camera, camp::marker(RANGER, LAMPLIGHT));
    album.series("fence", camera, [BARN.pale, BARN.main].map(|cap| camp::palisade(WOOD, cap)));
    album.one("wall", camera, barrier::wall(4, DUSKY_STONE, None));
}
