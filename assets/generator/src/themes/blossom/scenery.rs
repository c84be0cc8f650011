//! The sprites of spring: which model each is, in what colours, and at what scale.

use super::hills::{Woods, terraces};
use super::palette::*;
use super::{SUN, garden, gates, temple, trees};
use crate::themes::models::foliage::{self, Foliage};
use crate::themes::models::grass::Patch;
use crate::themes::models::{barrier, rock, stand};
use crate::themes::studio::{Album, Camera, Ramp, Vec3, vec3};

/// Degrees that a building on the right of the road is turned by, to show the wall that faces the road.
const TURN: f32 = 20.0;
/// Low enough to reach the walls under deep eaves.
const EAVES_SUN: Vec3 = vec3(-0.55, 0.36, 0.75);

pub fn sprites(album: &mut Album) {
    woods(album);
    fields(album);
    buildings(album);
    festival(album);
    barriers(album);
}

fn camera(pixels_per_metre: f32, tilt: f32) -> Camera {
    Camera { sun: SUN, pixels_per_metre, tilt }
}

fn woods(album: &mut Album) {
    let cherries = [(1, 0.1, PINK), (2, 0.06, IVORY), (3, -0.1, PINK), (4, -0.06, IVORY), (5, 0.0, ROSE)];
    let cherries = cherries.map(|(seed, sweep, petals)| trees::cherry(seed, sweep, petals, BARK));
    album.series("cherry", camera(42.0, 0.0), cherries);
    album.series("weeping", camera(30.0, 0.0), [trees::weeping(1, ROSE, BARK), trees::weeping(2, FRESH, BARK)]);
    let pines = [(1, 0.9), (2, -0.9)].map(|(seed, lean)| trees::clipped_pine(seed, lean, NEEDLES, BARK));
    album.series("pine", camera(34.0, 0.0), pines);
    let cedars = [(1, 17.0), (2, 14.0)].map(|(seed, height)| trees::cedar(seed, height, NEEDLES, BARK));
    album.series("cedar", camera(24.0, 0.0), cedars);
    let stands = [(1, 1.3), (2, 0.0), (3, -1.3)].map(|(seed, nod)| trees::bamboo(seed, nod, CANE, FRESH));
    album.series("bamboo", camera(34.0, 0.0), stands);
    let hill = |(seed, height)| Woods { seed, width: 44.0, height, tree_radius: 2.3, leaf_size: 0.22 }.model(WOODS);
    album.series("hill", camera(12.0, 0.0), [(3, 20.0), (4, 16.0)].map(hill));
}

fn fields(album: &mut Album) {
    let bushes = [LEAVES.blooming(1.0), WHITE_AZALEA, LEAVES];
    album.series("azalea", camera(44.0, 0.05), (11..).zip(bushes).map(|(seed, shrub)| foliage::bush(seed, shrub)));
    let low = camera(52.0, 0.18);
    album.series("tuft", low, [Patch::TUFT.grow(1, GRASS), Patch::TUFT.grow(2, GRASS.blooming(0.15))]);
    album.one("rape", low, Patch { height: 0.8, blades: 520, ..Patch::DRIFT }.grow(3, RAPE));
    album.one("iris", low, Patch { splay: 0.5, ..Patch::DUNE }.grow(4, IRIS));
    album.one("petals", low, Patch { height: 0.09, blades: 200, ..Patch::DRIFT }.grow(5, GRASS.blooming(0.9)));
    let crown = Foliage { leaves: WOODS[2], ..LEAVES };
    let knolls = [1, 2].map(|seed| terraces(seed, FRESH, WATER, foliage::bush(seed, crown).scaled(2.2)));
    album.series("terraces", camera(18.0, 0.0), knolls);
    let stones = [(2, vec3(0.9, 1.3, 0.7)), (5, vec3(1.1, 0.7, 0.8))];
    album.series("rock", camera(42.0, 0.08), stones.map(|(seed, radii)| rock::boulders(seed, radii, GRANITE)));
    album.one("crane", camera(48.0, 0.0), garden::crane(SHRINE));
}

fn buildings(album: &mut Album) {
    let lit = |pixels_per_metre| Camera { sun: EAVES_SUN, pixels_per_metre, tilt: 0.03 };
    album.one("pagoda", lit(20.0), temple::pagoda(5, SHRINE).turned(TURN));
    album.one("temple", lit(22.0), temple::hall((6.2, 3.6), true, TEMPLE).turned(0.5 * TURN));
    let houses = [(TOWN, true, TURN), (FARM, false, TURN), (TOWN, true, -TURN), (FARM, false, -TURN)];
    album.series(
        "house",
        lit(24.0),
        houses.map(|(livery, tall, turn)| temple::hall((4.2, 2.8), tall, livery).turned(turn)),
    );
    album.one("gate", camera(36.0, 0.0), gates::gate(8.4, SHRINE));
    album.one("water-gate", camera(20.0, 0.0), gates::gate(3.8, TEMPLE));
    album.one("bridge", camera(22.0, 0.08), gates::drum_bridge(SHRINE));
    album.one("lantern", camera(52.0, 0.05), garden::stone_lantern(GRANITE, MOSS, SHRINE));
}

fn festival(album: &mut Album) {
    album.one("lamps", camera(44.0, 0.0), garden::lantern_pole(FESTIVAL));
    album.series(
        "banner",
        camera(40.0, 0.0),
        [FESTIVAL.main, FESTIVAL.second].map(|cloth| garden::banner(cloth, FESTIVAL)),
    );
    album.one("carp", camera(32.0, 0.0), garden::carp_streamers(CARP));
    album.one("stand", camera(26.0, 0.0), stand::grandstand(2, CROWD));
    album.one("lantern-rope", camera(28.0, 0.0), gates::lantern_rope(None, FESTIVAL));
    album.signs(SUN, SIGNS, WARNING);
    album.gantries(EAVES_SUN, |lamps| gates::start_gate(START, lamps));
    album.checkpoint(SUN, gates::lantern_rope(Some("CHECKPOINT"), FESTIVAL));
}

fn barriers(album: &mut Album) {
    let camera = camera(68.0, 0.22);
    album.one("rail", camera, garden::railing_post(SHRINE));
    album.one("fence", camera, garden::cane_fence(STRAW, SHRINE));
    album.series("hedge", camera, [barrier::hedge(3, LEAVES), barrier::hedge(4, LEAVES.blooming(0.55))]);
    album.one("wall", camera, barrier::wall(3, Ramp(&GRANITE.0[..5]), Some(NEEDLES)));
    let casks = [(SHRINE.pale, SHRINE.main), (SHRINE.main, SHRINE.pale)];
    album.series("cask", camera, casks.map(|(wrap, badge)| garden::cask(wrap, badge, STRAW)));
}
