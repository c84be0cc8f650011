//! The coast's sprites: which model each is, in what colours, and at what scale.
//!
//! A thing's scale is about the greatest at which the game shows it, so that it neither turns to blocks beside the
//! car nor costs load time for detail that is never seen.

use super::SUN;
use super::palette::*;
use super::{kerbside, rock_arch};
use crate::themes::models::grass::{self, Patch};
use crate::themes::models::villa::{Frontage, Wing, villa};
use crate::themes::models::{barrier, beach, boat, foliage, lighthouse, palm, promenade, rock, stand, tree};
use crate::themes::studio::{Album, Camera, Picture, Vec3, vec3};

/// Degrees that a house on the right of the road is turned by, to show the wall that faces the road.
const VILLA_TURN: f32 = 18.0;
/// Further round to the front than the sun of the other sprites, which would leave a turned façade in its own shade.
const VILLA_SUN: Vec3 = vec3(-0.58, 0.56, 0.56);

/// Every sprite, with the name of its file.
pub fn sprites() -> Vec<(String, Picture)> {
    let mut album = Album::default();
    trees(&mut album);
    undergrowth(&mut album);
    rocks(&mut album);
    villas(&mut album);
    seaside(&mut album);
    race_day(&mut album);
    barriers(&mut album);
    kerbside::add_to(&mut album);
    album.0
}

fn camera(pixels_per_metre: f32, tilt: f32) -> Camera {
    Camera { sun: SUN, pixels_per_metre, tilt }
}

fn trees(album: &mut Album) {
    let palms = [(1, 8.0, 1.3), (2, 7.0, 0.7), (3, 8.3, -1.2), (4, 6.6, -0.8)];
    album.series(
        "palm",
        camera(34.0, 0.1),
        palms.map(|(seed, height, lean)| palm::palm(seed, height, lean, LUSH, BARK)),
    );
    let pines = [(1, 0.6), (2, -0.7)];
    album.series("pine", camera(28.0, 0.0), pines.map(|(seed, lean)| tree::umbrella_pine(seed, lean, SCRUB, BARK)));
    let cypresses = [tree::cypress(1, 9.5, 0.68, OLIVE, BARK), tree::cypress(2, 7.5, 0.72, OLIVE, BARK)];
    album.series("cypress", camera(30.0, 0.0), cypresses);
}

fn undergrowth(album: &mut Album) {
    let bushes = [PINK_SHRUB.blooming(0.5), YELLOW_SHRUB.blooming(0.45), SCRUB, PINK_SHRUB.blooming(1.0)];
    album.series("bush", camera(44.0, 0.05), (1..).zip(bushes).map(|(seed, shrub)| foliage::bush(seed, shrub)));
    album.one("agave", camera(44.0, 0.0), grass::agave(1, AGAVE, AGAVE_MARGIN));
    let patches = [
        ("tuft", Patch::TUFT, vec![PINK_MEADOW, YELLOW_MEADOW.blooming(0.08), DAISY_MEADOW.blooming(0.06)]),
        ("flowers", Patch::DRIFT, [PINK_MEADOW, YELLOW_MEADOW, DAISY_MEADOW].map(|kind| kind.blooming(0.09)).to_vec()),
        ("dune", Patch::DUNE, vec![MARRAM; 2]),
    ];
    for (name, patch, kinds) in patches {
        album.series(name, camera(52.0, 0.18), (1..).zip(kinds).map(|(seed, kind)| patch.grow(seed, kind)));
    }
}

fn rocks(album: &mut Album) {
    let piles = [(3, vec3(0.85, 0.9, 0.7)), (4, vec3(1.05, 0.7, 0.8)), (6, vec3(0.8, 1.35, 0.7))];
    album.series("rock", camera(42.0, 0.08), piles.map(|(seed, radii)| rock::boulders(seed, radii, SANDSTONE)));
    let crags = [(1, 20.0, 20.0), (2, 22.0, 18.0), (5, 17.0, 22.0)];
    let cliffs = crags.map(|(seed, width, height)| rock::cliff(seed, width, height, SANDSTONE, SCRUB));
    album.series("cliff", camera(18.0, 0.0), cliffs);
    album.one("rock-arch", camera(20.0, 0.0), rock_arch::arch(1));
    album.add("tunnel", rock_arch::tunnel_mouth(camera(15.0, 0.0)));
}

fn villas(album: &mut Album) {
    use Frontage::{Arcade, Belfry, Cafe, Windows};
    let wing = |x, z, storeys, frontage| Wing { x, z, storeys, frontage };
    let houses = [
        (WHITE_VILLA, VILLA_TURN, [wing(-0.8..5.4, -4.0..1.0, 2, Cafe), wing(-4.8..-0.6, -2.5..2.2, 2, Windows)]),
        (PEACH_VILLA, VILLA_TURN, [wing(-1.6..4.8, -4.0..1.0, 3, Arcade), wing(-4.8..-0.6, -2.0..2.4, 1, Windows)]),
        (OCHRE_VILLA, VILLA_TURN, [wing(-4.6..1.6, -3.5..1.0, 2, Cafe), wing(1.4..5.5, -3.0..1.8, 1, Arcade)]),
        (WHITE_VILLA, -VILLA_TURN, [wing(-5.0..1.2, -4.0..1.0, 2, Cafe), wing(1.0..5.0, -2.5..1.6, 1, Arcade)]),
        (PEACH_VILLA, -VILLA_TURN, [wing(-5.0..-0.8, -3.5..1.0, 3, Windows), wing(-1.0..5.0, -2.8..1.6, 2, Arcade)]),
    ];
    let camera = Camera { sun: VILLA_SUN, ..camera(24.0, 0.06) };
    let houses = (1..).zip(houses).map(|(seed, (materials, turn, wings))| villa(seed, &wings, turn, materials));
    album.series("house", camera, houses);
    let wings = [wing(-4.0..-0.9, -1.2..1.9, 4, Belfry), wing(-1.0..4.2, -4.0..1.2, 2, Arcade)];
    album.one("tower", camera, villa(6, &wings, VILLA_TURN, WHITE_VILLA));
}

fn seaside(album: &mut Album) {
    let parasols = [beach::parasol_with_towel(RED_BEACH), beach::parasol_with_chair(BLUE_BEACH)];
    album.series("parasol", camera(40.0, 0.16), parasols);
    album.series("hut", camera(36.0, 0.07), [RED_BEACH, BLUE_BEACH].map(beach::hut));
    album.one("lifeguard", camera(34.0, 0.05), beach::lifeguard_tower(RED_BEACH));
    album.series("boat", camera(13.0, 0.0), [RACING, SUNNY].map(boat::yacht));
    album.one("lighthouse", camera(16.0, 0.0), lighthouse::lighthouse(1, RACING, SEA_ROCK));
    album.one("lamp", camera(40.0, 0.0), promenade::lamp(1, IRON, WHITE, BOUGAINVILLEA.blooming(0.9)));
}

fn race_day(album: &mut Album) {
    album.series("flag", camera(38.0, 0.0), [RACING, SUNNY].map(promenade::banner));
    album.one("stand", camera(26.0, 0.0), stand::grandstand(1, CROWD));
    let billboards = [promenade::sun_billboard(HOLIDAY), promenade::ice_cream_billboard(PARLOUR)];
    album.series("billboard", camera(32.0, 0.0), billboards);
    album.race_furniture(SUN, [RACING, SUNNY, RACING, MARINE]);
}

fn barriers(album: &mut Album) {
    let camera = camera(68.0, 0.22);
    let flowers = Some(BOUGAINVILLEA.blooming(0.9));
    album.series("wall", camera, [barrier::wall(1, LIMESTONE, None), barrier::wall(2, LIMESTONE, flowers)]);
    album.one("post", camera, barrier::bollard(MARINE));
    album.series("tyres", camera, [[WHITE, RED], [RED, WHITE]].map(|colours| barrier::tyres(colours, NAVY)));
    album.series("hedge", camera, [barrier::hedge(1, PINK_SHRUB), barrier::hedge(2, PINK_SHRUB.blooming(0.3))]);
}
