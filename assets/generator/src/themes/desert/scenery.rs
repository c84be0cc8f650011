//! The desert's sprites: which model each is, in what colours, and at what scale.

use super::backdrop::{CASTLE, MITTEN, TABLE};
use super::palette::*;
use super::{SUN, cactus, ranch, sandstone, truck_stop};
use crate::themes::models::foliage::bush;
use crate::themes::models::grass::Patch;
use crate::themes::models::{barrier, portal, promenade, rock, shares, stand};
use crate::themes::studio::{Album, Camera, Model, Ramp, vec3};

/// Degrees that a building is turned by on the right of the road, and on the left.
const TURNS: [f32; 2] = [16.0, -16.0];

pub fn sprites(album: &mut Album) {
    rocks(album);
    plants(album);
    buildings(album);
    race_day(album);
}

fn camera(pixels_per_metre: f32, tilt: f32) -> Camera {
    Camera { sun: SUN, pixels_per_metre, tilt }
}

fn rocks(album: &mut Album) {
    let buttes = [(1, 25.0, MITTEN), (2, 23.0, CASTLE), (3, 18.0, TABLE)];
    let buttes = buttes.map(|(seed, height, skyline)| sandstone::butte(seed, height, skyline, SANDSTONE));
    album.series("butte", camera(12.0, 0.0), buttes);
    let walls = [(1, 22.0), (2, 25.0), (3, 19.0)].map(|(seed, height)| sandstone::canyon_wall(seed, height, SANDSTONE));
    album.series("canyon", camera(22.0, 0.0), walls);
    // The left wall of a canyon turns its shaded side to the road.
    for (seed, height) in [(4, 24.0), (5, 20.0)] {
        let backlit = Camera { sun: vec3(-0.7, 0.68, 0.08), ..camera(22.0, 0.0) };
        album.one(&format!("canyon-{seed}"), backlit, sandstone::canyon_wall(seed, height, SANDSTONE));
    }
    let spires: [&[(f32, f32)]; 3] =
        [&[(0.0, 9.0)], &[(-1.2, 11.0), (1.7, 6.5)], &[(-2.4, 5.0), (0.2, 10.0), (2.6, 7.5)]];
    let hoodoos = (1..).zip(spires).map(|(seed, spires)| sandstone::hoodoos(seed, spires, SANDSTONE));
    album.series("hoodoo", camera(26.0, 0.0), hoodoos);
    album.one("stone-arch", camera(20.0, 0.0), sandstone::arch(1, SANDSTONE));
    album.one("tunnel", camera(14.0, 0.0), sandstone::tunnel_mouth(SANDSTONE));
    album.one("tunnel-rib", camera(20.0, 0.0), portal::through(Model::default(), Ramp(&RED_ROCK.0[..4])));
    let piles = [(13, vec3(0.85, 0.8, 0.7)), (14, vec3(1.05, 0.6, 0.8)), (16, vec3(0.8, 1.3, 0.7))];
    album.series("rock", camera(48.0, 0.08), piles.map(|(seed, radii)| rock::boulders(seed, radii, RED_ROCK)));
}

fn plants(album: &mut Album) {
    let saguaros: [(f32, &[_]); 4] = [
        (7.2, &[(-1.25, 2.6, 5.4), (1.2, 3.5, 6.2)]),
        (8.2, &[(-1.3, 3.9, 7.0), (1.4, 2.7, 5.2), (0.7, 4.6, 6.9)]),
        (5.6, &[(1.1, 2.2, 4.3)]),
        (7.6, &[(-1.55, 2.4, 4.6), (-0.8, 3.6, 6.6), (1.3, 3.2, 6.0)]),
    ];
    let saguaros = saguaros.map(|(height, arms)| cactus::saguaro(height, arms, CACTUS, GOLD));
    album.series("saguaro", camera(42.0, 0.0), saguaros);
    album.series("yucca-tree", camera(36.0, 0.0), [2, 5].map(|seed| cactus::yucca_tree(seed, SPIKES, WOOD)));
    let close = camera(52.0, 0.08);
    album.series(
        "pear",
        close,
        [(1, MAGENTA), (2, GOLD)].map(|(seed, fruit)| cactus::prickly_pear(seed, CACTUS, fruit)),
    );
    album.one("barrels", close, cactus::barrels(CACTUS, MAGENTA));
    album.one("yucca", close, cactus::yucca(1, SPIKES, CREAM));
    let shrubs = [(1, SAGEBRUSH), (2, SAGEBRUSH.blooming(0.8))];
    album.series(
        "sage",
        camera(44.0, 0.05),
        shrubs.map(|(seed, shrub)| bush(seed, shrub).stretched(vec3(0.9, 0.7, 0.9))),
    );
    let tufts = [(Patch::TUFT, DRY_GRASS), (Patch::TUFT, SAGEBRUSH.blooming(0.12)), (Patch::DUNE, DRY_GRASS)];
    album.series("tuft", camera(52.0, 0.18), (1..).zip(tufts).map(|(seed, (patch, kind))| patch.grow(seed, kind)));
}

fn buildings(album: &mut Album) {
    let camera = camera(26.0, 0.04);
    album.series("diner", camera, TURNS.map(|turn| truck_stop::diner(turn, DINER)));
    album.series("fuel", camera, TURNS.map(|turn| truck_stop::filling_station(turn, DINER)));
    album.series("adobe", camera, TURNS.map(|turn| truck_stop::adobe(turn, ADOBE)));
    album.one("trailer", camera, truck_stop::trailer(DINER).turned(-12.0));
    album.series("pylon", camera, [truck_stop::pylon_sign("EATS", DINER), truck_stop::pylon_sign("MOTEL", MOTEL)]);
    album.one("water-tower", camera, ranch::water_tower(RED_RANCH));
    album.flipbook("windpump", camera, shares(3).map(|phase| ranch::windpump(phase, RED_RANCH)));
    album.one("telegraph", Camera { pixels_per_metre: 36.0, ..camera }, ranch::telegraph_pole(RANCH));
}

fn race_day(album: &mut Album) {
    album.series("flag", camera(38.0, 0.0), [MOTEL, WARNING].map(promenade::banner));
    album.one("stand", camera(26.0, 0.0), stand::grandstand(2, CROWD));
    album.signs(SUN, NIGHT_BLUE, WARNING);
    album.named_gates(SUN, ranch::gate, [START, RED_RANCH]);
    let camera = camera(68.0, 0.22);
    album.series("post", camera, [false, true].map(|with_skull| ranch::fence_post(with_skull, RANCH)));
    album.series("drums", camera, [MOTEL, WARNING].map(ranch::drums));
    album.one(
        "wall",
        camera,
        barrier::wall(3, RED_ROCK, None).repainted(|at, _| (at.y > 0.52).then(|| CREAM.soft().lighter(0.15))),
    );
}
