//! The polar night's sprites: which model each is, in what colours, and at what scale.

use super::harbour::{self, House};
use super::palette::*;
use super::{SKYLIGHT, beasts, ice, lamps, landmarks, spans, trees};
use crate::themes::models::evergreen::Fir;
use crate::themes::models::snowfield::{crag, drift, snowed_on};
use crate::themes::models::{barrier, portal, promenade, rock, shares, stand, timber};
use crate::themes::studio::{Album, Camera, Model, Random, vec3};

/// Degrees that a house on the right of the road is turned by, to show the wall that faces the road.
const TURN: f32 = 26.0;
const BREACH_FRAMES: usize = 14;

pub fn sprites(album: &mut Album) {
    fells(album);
    fjord(album);
    village(album);
    race_day(album);
}

fn camera(pixels_per_metre: f32, tilt: f32) -> Camera {
    Camera { sun: SKYLIGHT, pixels_per_metre, tilt }
}

fn fells(album: &mut Album) {
    let spruce = |(seed, height, bow)| trees::rimed_spruce(seed, height, bow, SNOW, NEEDLES);
    album.series("spruce", camera(28.0, 0.0), [(1, 9.5, 0.9), (2, 7.0, -1.4), (3, 4.2, 1.0)].map(spruce));
    let fir = Fir { needles: NEEDLES, bark: TAR, snow: Some(ROOF_SNOW) };
    album.one("fir", camera(24.0, 0.12), fir.grow(4, 12.0, 2.2));
    let birches =
        [trees::frosted_birch(1, HOARFROST, DRIFTWOOD), trees::frosted_birch(2, HOARFROST.blooming(0.8), DRIFTWOOD)];
    album.series("birch", camera(30.0, 0.0), birches);
    album.series(
        "drift",
        camera(32.0, 0.1),
        [drift(1, vec3(1.3, 0.6, 0.8), SNOW), drift(2, vec3(3.2, 0.9, 1.2), SNOW)],
    );
    album.one("rock", camera(36.0, 0.08), snowed_on(rock::boulders(9, vec3(1.2, 0.9, 0.8), ROCK), SNOW));
    album.series("crag", camera(15.0, 0.0), [crag(5, 22.0, 14.0, ROCK, SNOW), crag(6, 18.0, 18.0, ROCK, SNOW)]);
    let herd = [false, true].map(|grazing| beasts::reindeer(grazing, FUR, PENNANTS.pale));
    album.series("reindeer", camera(50.0, 0.0), herd.clone().into_iter().chain(herd.map(Model::mirrored)));
    album.one("tent", camera(32.0, 0.0), lamps::tent(LIT_CANVAS, TAR, ROOF_SNOW));
    album.one("igloo", camera(34.0, 0.0), ice::igloo(SNOW, LAMPLIGHT));
    album.one("observatory", camera(20.0, 0.0), landmarks::observatory(RED_HOUSE));
    album.one("dish", camera(20.0, 0.0), landmarks::dish(RED_HOUSE));
}

fn fjord(album: &mut Album) {
    let bergs =
        [ice::berg(1, 11.0, 15.0, BLUE_ICE), ice::berg(2, 12.0, 10.0, GREEN_ICE), ice::berg(6, 8.0, 17.0, BLUE_ICE)];
    album.series("berg", camera(15.0, 0.0), bergs);
    album.one("floes", camera(26.0, 0.12), ice::floes(3.0, 0.7, BLUE_ICE, &mut Random::new(1)));
    let crystals = (1..).zip([BLUE_ICE, GREEN_ICE, VIOLET_ICE]).map(|(seed, ice)| ice::crystals(seed, 5.0, ice, SNOW));
    album.series("crystal", camera(34.0, 0.0), crystals);
    album.flipbook("whale", camera(13.0, 0.0), shares(BREACH_FRAMES).map(|phase| beasts::breach(phase, WHALE, FOAM)));
    album.one("flukes", camera(22.0, 0.0), beasts::flukes(WHALE, FOAM));
    album.one("boat", camera(22.0, 0.0), harbour::boat(RED_HOUSE));
    album.one("tunnel", camera(13.0, 0.0), ice::tunnel_mouth(BLUE_ICE, SNOW));
    album.one("tunnel-rib", camera(20.0, 0.0), portal::through(Model::default(), GREEN_ICE));
    album.one("crystal-arch", camera(16.0, 0.0), spans::crystal_arch([BLUE_ICE, VIOLET_ICE]));
}

fn village(album: &mut Album) {
    const HUT: House = House { half_width: 2.6, half_depth: 3.4, eaves: 2.7, pitch: 0.75 };
    const STORE: House = House { half_width: 3.4, half_depth: 3.6, eaves: 5.1, pitch: 0.85 };
    let front_lit = Camera { sun: vec3(-0.4, 0.5, 0.76), ..camera(26.0, 0.04) };
    let both_sides = |model: Model| [model.clone().turned(TURN), model.turned(-TURN)];
    album.series("hut", front_lit, both_sides(HUT.on_stilts(RED_HOUSE)));
    album.series("store", front_lit, both_sides(STORE.on_stilts(OCHRE_HOUSE)));
    album.series("house", front_lit, both_sides(STORE.build(RED_HOUSE)));
    album.one("church", Camera { pixels_per_metre: 20.0, ..front_lit }, landmarks::stave_church(TARRED));
    album.one("rack", camera(28.0, 0.0), harbour::drying_rack(DRIFTWOOD, FISH));
    let post = lamps::lantern_post(TAR, RED_HOUSE);
    album.series("lantern", camera(40.0, 0.0), [post.clone(), post.mirrored()]);
    album.one("snow-lantern", camera(56.0, 0.1), lamps::snow_lantern(SNOW, LIT_CANVAS));
}

fn race_day(album: &mut Album) {
    album.series("flag", camera(38.0, 0.0), [PENNANTS, SKY_COLOURS].map(promenade::banner));
    album.one("stand", camera(24.0, 0.0), stand::grandstand(7, CROWD));
    album.signs(SKYLIGHT, SIGNS, WARNING);
    album.named_gates(SKYLIGHT, spans::gate, [GATE, GATE]);
    let kerbside = camera(64.0, 0.22);
    album.one("post", kerbside, timber::pole(1.1, 0.1, PENNANTS.main));
    album.series("ice-block", kerbside, [barrier::wall(1, BLUE_ICE, None), barrier::wall(2, GREEN_ICE, None)]);
    let stripes = [[PENNANTS.main, PENNANTS.pale], [PENNANTS.pale, PENNANTS.main]];
    album.series("tyres", kerbside, stripes.map(|colours| barrier::tyres(colours, PENNANTS.dark)));
}
