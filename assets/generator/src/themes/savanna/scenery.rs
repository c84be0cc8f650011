//! The savanna's sprites: which model each is, in what colours, and at what scale.

use super::balloons::{self, Cut};
use super::palette::*;
use super::trees::{self, Tier, tier};
use super::{SUN, beasts, birds, kopjes, lodges, spans};
use crate::themes::models::grass::Patch;
use crate::themes::models::{barrier, foliage, portal, promenade, stand, timber};
use crate::themes::studio::{Album, Camera, Model, vec3};

/// The crowns of three acacias: one wide umbrella, one in steps, and one that leans.
pub const ACACIAS: [&[Tier]; 3] = [
    &[tier(0.3, 7.6, 6.2)],
    &[tier(-1.2, 9.4, 4.4), tier(3.6, 7.0, 2.9)],
    &[tier(2.2, 8.2, 4.6), tier(-3.0, 6.0, 2.4)],
];

pub fn sprites(album: &mut Album) {
    plants(album);
    rocks(album);
    herds(album);
    camps(album);
    race_day(album);
}

fn camera(pixels_per_metre: f32, tilt: f32) -> Camera {
    Camera { sun: SUN, pixels_per_metre, tilt }
}

/// The model as it is, and facing the other way.
fn both_ways(model: Model) -> [Model; 2] {
    [model.clone(), model.mirrored()]
}

fn plants(album: &mut Album) {
    let tall = camera(27.0, 0.0);
    album.series("acacia", tall, (1..).zip(ACACIAS).map(|(seed, tiers)| trees::acacia(seed, tiers, THORN, BARK)));
    let fever_tiers = [tier(0.6, 11.5, 3.6), tier(-2.8, 8.8, 2.8), tier(3.2, 7.4, 2.4)];
    album.one("fever-tree", tall, trees::acacia(4, &fever_tiers, FRESH_LEAVES, YELLOW_BARK));
    album.one("flame-tree", tall, trees::flowering(1, FLAME, BARK));
    album.one("jacaranda", tall, trees::flowering(3, JACARANDA, BARK));
    let baobabs = [trees::baobab(1, 2.3, 7.5, THORN, BAOBAB), trees::baobab(2, 1.8, 10.5, THORN, BAOBAB)];
    album.series("baobab", camera(23.0, 0.0), baobabs);
    let stands =
        [trees::tall_grass(1, 1.5, GRASS), trees::tall_grass(2, 3.6, GRASS), trees::tall_grass(3, 2.4, OAT_GRASS)];
    album.series("grass", camera(34.0, 0.12), stands);
    album.series("bush", camera(38.0, 0.05), [foliage::bush(31, THORN), foliage::bush(32, FRESH_LEAVES)]);
    let low = camera(50.0, 0.16);
    album.series("tuft", low, [Patch::TUFT.grow(1, GRASS), Patch::TUFT.grow(2, OAT_GRASS)]);
    album.one("reeds", low, Patch { height: 1.7, splay: 0.6, ..Patch::DUNE }.grow(3, FRESH_LEAVES));
    album.one("aloe", camera(44.0, 0.1), trees::aloe(1, FLAME));
}

fn rocks(album: &mut Album) {
    let piles = [kopjes::boulders(1, vec3(1.0, 0.8, 0.8), GRANITE), kopjes::boulders(2, vec3(0.8, 1.1, 0.7), GRANITE)];
    album.series("rock", camera(38.0, 0.08), piles);
    let heaps =
        [kopjes::kopje(1, 2.9, &[4, 3, 1], GRANITE, THORN), kopjes::kopje(2, 3.0, &[3, 2, 1, 1], GRANITE, THORN)];
    album.series("kopje", camera(17.0, 0.0), heaps);
    let lookout = kopjes::lookout(beasts::lion(TAWNY).scaled(2.1), GRANITE, SCRUB);
    album.series("lion-rock", camera(20.0, 0.0), both_ways(lookout));
    album.series(
        "mound",
        camera(36.0, 0.0),
        [kopjes::termite_mound(1, 4.2, RED_EARTH), kopjes::termite_mound(2, 3.0, RED_EARTH).mirrored()],
    );
    album.one("tunnel", camera(13.0, 0.0), kopjes::tunnel_mouth(GRANITE, THORN));
    album.one("tunnel-rib", camera(20.0, 0.0), portal::through(Model::default(), RED_EARTH));
}

fn herds(album: &mut Album) {
    album.series("giraffe", camera(44.0, 0.0), both_ways(beasts::giraffe(GIRAFFE)));
    let [cow, bull] = [false, true].map(|trumpeting| beasts::elephant(trumpeting, ELEPHANT, BEADS));
    let large = camera(38.0, 0.0);
    album.series("elephant", large, both_ways(bull));
    album.group("elephant-3", large, [(-1.3, cow.clone()), (2.4, cow.clone().scaled(0.48))]);
    album.group("elephant-4", large, [(1.3, cow.clone().mirrored()), (-2.4, cow.mirrored().scaled(0.48))]);
    let small = camera(50.0, 0.0);
    album.series(
        "zebra",
        small,
        [false, true].into_iter().flat_map(|grazing| both_ways(beasts::zebra(grazing, BEADS))),
    );
    album.series("gazelle", small, both_ways(beasts::gazelle(TAWNY, BEADS)));
    album.one("hippo", large, beasts::hippo(HIPPO, PINK, BEADS));
    album.series(
        "flamingos",
        camera(42.0, 0.1),
        [birds::flock(1, 3, 1.2, PINK, BEADS), birds::flock(2, 6, 2.2, PINK, BEADS)],
    );
    album.one("flock", camera(22.0, 0.1), birds::flock(3, 34, 7.0, PINK, BEADS));
}

fn camps(album: &mut Album) {
    album.series("hut", camera(30.0, 0.0), [lodges::rondavel(2.7, LODGE), lodges::rondavel(2.2, WHITE_LODGE)]);
    album.one("lodge", camera(22.0, 0.0), lodges::lodge(LODGE));
    album.one("water-tower", camera(24.0, 0.0), lodges::water_tower(LODGE));
    let moored = [balloons::balloon(Cut::Chevrons, BEADS), balloons::balloon(Cut::Stripes, DYES)];
    album.series("balloon", camera(15.0, 0.0), moored);
    let flying = [(Cut::Spiral, LAGOON, 12.0), (Cut::Stripes, BEADS, 22.0), (Cut::Chevrons, MEADOW, 34.0)];
    for (number, (cut, livery, altitude)) in (1..).zip(flying) {
        let picture = camera(10.0, 0.0).shoot(&balloons::balloon(cut, livery));
        album.add(&format!("aloft-{number}"), balloons::aloft(&picture, altitude));
    }
}

fn race_day(album: &mut Album) {
    album.series("flag", camera(38.0, 0.0), [BEADS, LAGOON].map(promenade::banner));
    album.one("stand", camera(26.0, 0.0), stand::grandstand(5, CROWD));
    album.signs(SUN, DYES, WARNING);
    album.named_gates(SUN, spans::gate, [GATE, LODGE]);
    album.one("rope-bridge", camera(24.0, 0.0), spans::rope_bridge(LODGE));
    album.one("hollow-baobab", camera(12.0, 0.0), spans::hollow_baobab(THORN, BAOBAB));
    let kerbside = camera(64.0, 0.22);
    album.one("post", kerbside, timber::pole(1.1, 0.11, THATCH));
    album.one("mud-block", kerbside, barrier::wall(1, RED_EARTH, None));
    let stripes = [[BEADS.pale, BEADS.dark], [BEADS.dark, BEADS.pale]];
    album.series("tyres", kerbside, stripes.map(|colours| barrier::tyres(colours, BEADS.dark)));
}
