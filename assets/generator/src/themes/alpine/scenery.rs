//! The mountains' sprites: which model each is, in what colours, and at what scale.

use super::palette::*;
use super::{SUN, resort, structures};
use crate::themes::models::cabin::Cabin;
use crate::themes::models::foliage::bush;
use crate::themes::models::grass::Patch;
use crate::themes::models::snowfield;
use crate::themes::models::{portal, promenade, rock, stand};
use crate::themes::studio::{Album, Camera, Model, Ramp, vec3};

pub fn sprites(album: &mut Album) {
    plants(album);
    snow_and_ice(album);
    village(album);
    race_day(album);
}

fn camera(pixels_per_metre: f32, tilt: f32) -> Camera {
    Camera { sun: SUN, pixels_per_metre, tilt }
}

fn plants(album: &mut Album) {
    let sizes = [(1, 12.0, 2.9), (2, 10.0, 2.9), (3, 14.0, 2.8), (4, 4.6, 1.5)];
    album.series("fir", camera(30.0, 0.25), sizes.map(|(seed, height, spread)| LADEN_FIR.grow(seed, height, spread)));
    for seed in [1, 2] {
        album.group(&format!("grove-{seed}"), camera(16.0, 0.2), LADEN_FIR.stand(seed, 26.0));
    }
    album.series("frosted", camera(30.0, 0.0), [1, 4].map(|seed| snowfield::frosted_tree(seed, SHORT_SLATE, FROST)));
    album.one("juniper", camera(44.0, 0.05), snowfield::snowed_on(bush(21, JUNIPER), SNOW));
    let mut tussock = Patch::TUFT.grow(5, DEAD_GRASS);
    tussock.join(snowfield::drift(1, vec3(0.5, 0.12, 0.3), SNOW));
    album.one("tussock", camera(52.0, 0.18), tussock);
}

fn snow_and_ice(album: &mut Album) {
    let crags = [(6, 20.0, 20.0), (7, 18.0, 23.0)];
    let large = Camera { sun: vec3(-0.72, 0.55, 0.4), ..camera(18.0, 0.0) };
    album.series("crag", large, crags.map(|(seed, width, height)| snowfield::crag(seed, width, height, SLATE, SNOW)));
    album.one("frozen-fall", large, snowfield::frozen_fall(8, SHORT_SLATE, SHORT_ICE, SNOW));
    album.one("tunnel", camera(14.0, 0.0), snowfield::tunnel_mouth(SLATE, SNOW));
    let cliffs = [(1, 8.0, 15.0), (2, 7.0, 18.0), (3, 8.5, 11.0)];
    let cliffs = cliffs.map(|(seed, half_width, height)| snowfield::ice_cliff(seed, half_width, height, ICE, SNOW));
    album.series("ice-cliff", Camera { pixels_per_metre: 22.0, ..large }, cliffs);
    album.one("ice-arch", camera(20.0, 0.0), snowfield::ice_arch(4, ICE, SNOW));
    album.one("tunnel-rib", camera(20.0, 0.0), portal::through(Model::default(), Ramp(&SLATE.0[..4])));
    let piles = [(33, vec3(0.9, 0.9, 0.7)), (34, vec3(1.05, 0.7, 0.8))];
    for (name, stone) in [("rock", SLATE), ("ice", ICE)] {
        let piles = piles.map(|(seed, radii)| snowfield::snowed_on(rock::boulders(seed, radii, stone), SNOW));
        album.series(name, camera(44.0, 0.08), piles);
    }
    album.series("drift", camera(36.0, 0.1), [1, 2].map(|seed| snowfield::drift(seed, vec3(2.4, 0.7, 1.2), SNOW)));
    album.series("bank", camera(60.0, 0.15), [3, 4, 5].map(|seed| snowfield::drift(seed, vec3(1.15, 0.75, 0.7), SNOW)));
}

fn village(album: &mut Album) {
    let chalet = Cabin { half_width: 4.2, half_depth: 3.4, footing: 2.6, eaves: 5.3, pitch: 0.48, balconies: true };
    let inn = Cabin { half_width: 5.1, eaves: 7.6, pitch: 0.52, ..chalet };
    let hut = Cabin { half_width: 2.6, half_depth: 2.4, footing: 0.5, eaves: 2.7, pitch: 0.7, balconies: false };
    let houses =
        [(chalet, CHALET, 20.0), (inn, GREEN_CHALET, 18.0), (chalet, GREEN_CHALET, -20.0), (inn, CHALET, -18.0)];
    let building = Camera { sun: vec3(-0.55, 0.4, 0.73), ..camera(26.0, 0.05) };
    album.series("chalet", building, houses.map(|(house, materials, turn)| house.build(materials).turned(turn)));
    album.one("hut", building, hut.build(CHALET).turned(24.0));
    album.one("church", building, structures::church(CHALET));
    album.one("cableway", camera(22.0, 0.0), structures::cableway(RESCUE));
    album.one("gallery", camera(28.0, 0.0), structures::gallery_bay(SHORT_SLATE, RESCUE));
    let close = camera(46.0, 0.05);
    album.one("snowman", close, resort::snowman(RESCUE));
    album.series("skier", close, [CROWD, RED_CROWD].map(resort::skier));
    album.one("snowcat", close, resort::snowcat(RESCUE));
    album.one("snow-fence", close, resort::snow_fence(WOOD, SNOW));
}

fn race_day(album: &mut Album) {
    album.series("flag", camera(38.0, 0.0), [RESCUE, PISTE].map(promenade::banner));
    album.one("stand", camera(26.0, 0.0), stand::grandstand(4, CROWD));
    album.signs(SUN, RESCUE, WARNING);
    album.named_gates(SUN, structures::gate, [LODGE, BLUE_LODGE]);
    album.one("pole", camera(60.0, 0.0), resort::snow_pole(WARNING));
    album.series("pad", camera(68.0, 0.22), [RESCUE, PISTE].map(resort::crash_pad));
}
