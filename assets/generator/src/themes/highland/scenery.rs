//! The highland's sprites: which model each is, in what colours, and at what scale.

use super::palette::*;
use super::{SUN, beasts, buildings, moor, spans, stones};
use crate::themes::models::grass::Patch;
use crate::themes::models::land::Land;
use crate::themes::models::{foliage, promenade, rock, shares, stand};
use crate::themes::studio::{Album, Camera, Model, vec3};

/// Degrees that a croft on the right of the road is turned by, to show the gable that faces the road.
const TURN: f32 = 24.0;
const BRAE_PIXELS_PER_METRE: f32 = 7.0;
const TURBINE_FRAMES: usize = 8;

pub fn sprites(album: &mut Album) {
    plants(album);
    rocks(album);
    farms(album);
    race_day(album);
}

fn camera(pixels_per_metre: f32, tilt: f32) -> Camera {
    Camera { sun: SUN, pixels_per_metre, tilt }
}

fn plants(album: &mut Album) {
    let drifts = [(1, 1.3, HEATHER), (2, 1.1, LING), (3, 3.2, HEATHER)];
    album.series("heather", camera(44.0, 0.16), drifts.map(|(seed, half, ramp)| moor::heather(seed, half, ramp, MOSS)));
    let bushes = [GORSE, GORSE.blooming(0.5), JUNIPER];
    album.series("gorse", camera(44.0, 0.05), (21..).zip(bushes).map(|(seed, shrub)| foliage::bush(seed, shrub)));
    let low = camera(52.0, 0.16);
    album.one("bracken", low, moor::bracken(1, BRACKEN));
    album.series("tuft", low, [Patch::TUFT.grow(1, RUSHES), Patch::TUFT.grow(2, RUSHES.blooming(0.25))]);
    album.one("rushes", low, Patch::DUNE.grow(3, RUSHES));
    album.one("thistle", low, Patch { splay: 0.5, blades: 50, ..Patch::DUNE }.grow(4, THISTLE));
    let pines = [(1, 12.5, 1.2), (2, 10.5, -1.3), (6, 14.0, 0.4)];
    let pines = pines.map(|(seed, height, lean)| moor::pine(seed, height, lean, JUNIPER, RED_BARK));
    album.series("pine", camera(30.0, 0.0), pines);
    album.one("birch", camera(34.0, 0.0), moor::birch(1, 0.05, BIRCH_LEAVES, WOOL));
    album.one("rowan", camera(34.0, 0.0), moor::birch(2, 0.16, ROWAN, DARK_SLATE));
}

fn rocks(album: &mut Album) {
    let piles = [(7, vec3(1.0, 0.9, 0.7)), (8, vec3(1.3, 0.7, 0.8))];
    album.series("rock", camera(42.0, 0.08), piles.map(|(seed, radii)| rock::boulders(seed, radii, SLATE)));
    let crags = [(3, 24.0, 15.0), (4, 20.0, 19.0)];
    album.series(
        "crag",
        camera(18.0, 0.0),
        crags.map(|(seed, width, height)| rock::cliff(seed, width, height, DARK_SLATE, HEATH)),
    );
    let skyline = &[0.0, 60.0, 118.0, 146.0, 124.0, 96.0, 50.0, 0.0];
    let brae = |(seed, cover)| {
        let land = Land { seed, width: 560.0, skyline, ridge_spacing: 120.0, cliff_height: 0.0 };
        land.model(cover).scaled(1.0 / BRAE_PIXELS_PER_METRE)
    };
    album.series("brae", camera(BRAE_PIXELS_PER_METRE, 0.0), [(41, BRAE), (42, GREEN_BRAE)].map(brae));
    let menhirs = [(1, 5.2), (2, 4.0), (3, 4.6)].map(|(seed, height)| stones::menhir(seed, height, WET_STONE, LICHEN));
    album.series("menhir", camera(40.0, 0.0), menhirs);
    album.one("trilithon", camera(34.0, 0.0), stones::trilithon(4, WET_STONE, LICHEN));
    album.one("circle", camera(22.0, 0.07), stones::circle(WET_STONE, LICHEN));
    album.one("cairn", camera(52.0, 0.0), stones::pile(1, (0.95, 0.14), 15, SLATE));
}

fn farms(album: &mut Album) {
    let flock = [beasts::sheep(1, false, WOOL, POST), beasts::sheep(2, true, WOOL, CLAN)];
    album.series("sheep", camera(52.0, 0.05), flock.clone().into_iter().chain(flock.map(Model::mirrored)));
    album.one("cow", camera(48.0, 0.05), beasts::cow(BRACKEN, CLAN));
    album.one("serpent", camera(20.0, 0.0), beasts::serpent(PINE, CLAN));
    let crofts = [(CROFT, true, TURN), (TIN_CROFT, false, TURN), (CROFT, false, -TURN), (TIN_CROFT, true, -TURN)];
    let front_lit = Camera { sun: vec3(-0.5, 0.55, 0.67), ..camera(28.0, 0.04) };
    album.series(
        "croft",
        front_lit,
        crofts.map(|(livery, dormers, turn)| buildings::croft(dormers, livery).turned(turn)),
    );
    album.one("castle", Camera { pixels_per_metre: 20.0, ..front_lit }, buildings::castle(CASTLE));
    album.one("call-box", camera(48.0, 0.04), buildings::call_box(POST));
    album.flipbook("turbine", camera(11.0, 0.0), shares(TURBINE_FRAMES).map(|phase| buildings::turbine(phase, POST)));
    album.one("viaduct", camera(20.0, 0.0), spans::viaduct(RAILWAY));
}

fn race_day(album: &mut Album) {
    album.series("flag", camera(38.0, 0.0), [CLAN, POST].map(promenade::banner));
    album.one("stand", camera(26.0, 0.0), stand::grandstand(3, CROWD));
    album.signs(SUN, SIGNS, WARNING);
    album.gantries(SUN, |lamps| spans::start_towers(START, lamps));
    album.checkpoint(SUN, spans::log_arch(RED_BARK, POST));
    let camera = camera(68.0, 0.22);
    album.series("dyke", camera, [1, 2, 3].map(|seed| stones::dyke(seed, SLATE, LICHEN)));
    album.one("marker", camera, stones::marker(POST));
    album.series("bale", camera, [POST.main, POST.pale].map(|band| stones::bales(HAY, band)));
}
