//! The volcano's sprites: which model each is, in what colours, and at what scale.

use super::palette::*;
use super::{SUN, basalt, fire, works};
use crate::themes::models::grass::{self, Patch};
use crate::themes::models::{shares, stand};
use crate::themes::studio::{Album, Camera, Vec3, vec3};

const FRAMES: usize = 4;

pub fn sprites(album: &mut Album) {
    rocks(album);
    fires(album);
    plant(album);
}

fn camera(pixels_per_metre: f32, tilt: f32) -> Camera {
    Camera { sun: SUN, pixels_per_metre, tilt }
}

fn rocks(album: &mut Album) {
    let organ = |radius| move |(seed, width, height)| basalt::organ(seed, width, height, radius, BASALT);
    album.series("columns", camera(36.0, 0.12), [(1, 5.0, 3.4), (2, 4.0, 7.0), (3, 3.6, 10.0)].map(organ(0.42)));
    album.series("cliff", camera(18.0, 0.1), [(4, 24.0, 19.0), (5, 20.0, 23.0)].map(organ(0.8)));
    album.one("rock-arch", camera(22.0, 0.0), basalt::pierced(6, 30.0, 14.0, BASALT));
    album.one("rib", camera(36.0, 0.0), basalt::rib(BASALT, LAVA));
    album.one("tunnel", camera(20.0, 0.0), basalt::pierced(7, 64.0, 23.0, BASALT));
    let boulders = [(1, vec3(1.2, 1.4, 0.9)), (2, vec3(1.6, 1.0, 1.0))];
    album.series(
        "clinker",
        camera(44.0, 0.1),
        boulders.map(|(seed, radii)| basalt::clinker(seed, radii, BASALT, LAVA)),
    );
    let rafts = [3, 4].map(|seed| basalt::clinker(seed, vec3(4.5, 0.8, 3.6), BASALT, LAVA));
    album.series("raft", camera(26.0, 0.16), rafts);
    let gems = [(1, 4.2, ICE_CRYSTAL), (2, 3.4, AMETHYST)];
    album.series(
        "crystals",
        camera(44.0, 0.05),
        gems.map(|(seed, height, gem)| basalt::crystals(seed, height, gem, BASALT)),
    );
    let stumps = [(1, 0.95), (2, 0.8), (3, 0.88)].map(|(seed, height)| basalt::stump(seed, height, BASALT, LAVA));
    album.series("stump", camera(68.0, 0.22), stumps);
}

fn fires(album: &mut Album) {
    let trees = [(1, 0.05), (2, -0.08), (3, 0.0)].map(|(seed, sweep)| fire::charred_tree(seed, sweep, CHAR, LAVA));
    album.series("snag", camera(34.0, 0.0), trees);
    album.one("sword-plant", camera(44.0, 0.0), grass::agave(2, SILVER_LEAF, EMBER));
    album.series(
        "tuft",
        camera(52.0, 0.18),
        [Patch::TUFT.grow(1, DRY_GRASS), Patch::TUFT.grow(2, DRY_GRASS.blooming(0.1))],
    );
    album.flipbook("vent", camera(28.0, 0.05), shares(FRAMES).map(|phase| fire::vent(phase, SULPHUR, STEAM)));
    album.one("cone", camera(11.0, 0.0), fire::spatter_cone(5, 28.0, 19.0, BASALT, LAVA));
    let spout = |phase| {
        let mut spout = fire::spatter_cone(6, 4.5, 2.6, BASALT, LAVA);
        spout.join(fire::fountain(phase, 7.0, 0.13, LAVA).moved(Vec3::UP * 2.3));
        spout
    };
    album.flipbook("fountain", camera(26.0, 0.0), shares(2 * FRAMES).map(spout));
    let falls = |phase| {
        let mut cliff = basalt::organ(8, 22.0, 21.0, 0.8, BASALT);
        cliff.join(fire::fall(phase, 15.5, LAVA).moved(Vec3::FRONT));
        cliff
    };
    album.flipbook("falls", camera(16.0, 0.1), shares(FRAMES).map(falls));
}

fn plant(album: &mut Album) {
    album.one("station", camera(19.0, 0.0), works::power_station(PLANT, STEAM));
    album.one("tank", camera(28.0, 0.03), works::tank(WORKS));
    album.one("wellhead", camera(32.0, 0.05), works::wellhead(WORKS));
    album.one("floodlight", camera(36.0, 0.0), works::floodlight(WORKS));
    album.one("pipes", camera(28.0, 0.0), works::pipe_bridge(WORKS));
    album.one("stand", camera(26.0, 0.0), stand::grandstand(4, CROWD));
    album.one("block", camera(68.0, 0.22), works::block(WORKS));
    album.one("beacon", camera(68.0, 0.22), works::beacon(WORKS));
    album.signs(SUN, SIGNS, WORKS);
    album.gantries(SUN, |lamps| works::start_bridge(START, lamps));
    album.checkpoint(SUN, works::signed_bridge("CHECKPOINT", WORKS));
}
