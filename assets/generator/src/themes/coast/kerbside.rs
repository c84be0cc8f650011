//! What lines the road: the sea wall, steel rails, hedges, tyres, leaning palms and pines, and bunting.

use super::palette::*;
use crate::themes::models::canopy::{self, Arching};
use crate::themes::models::foliage::Crown;
use crate::themes::models::palm::palm;
use crate::themes::models::walling::built::{self, Masonry};
use crate::themes::models::walling::rails;
use crate::themes::studio::{Album, Camera, Ramp, vec3};

/// Close runs are seen large, but they are large too, so they have only this many pixels to the metre.
const CAMERA: Camera = Camera { sun: super::SUN, pixels_per_metre: 27.0, tilt: 0.0 };

pub fn add_to(album: &mut Album) {
    let sea_wall = Masonry {
        seed: 1,
        stone: Ramp(&SANDSTONE.0[3..]),
        coping: LIMESTONE,
        dressed: true,
        growth: Some(BOUGAINVILLEA),
    };
    album.add("sea-wall", sea_wall.picture());
    album.add(
        "rubble-wall",
        Masonry { seed: 2, stone: SANDSTONE, coping: SANDSTONE, dressed: false, ..sea_wall }.picture(),
    );
    album.add("steel-rail", rails::steel(WHITE, MARINE.main));
    album.add("tyre-wall", built::tyres([RED, WHITE], NAVY));

    let palms = [(5, 7.6, 4.6), (6, 7.9, -4.4), (7, 9.4, 2.2), (8, 9.0, -1.8)]
        .map(|(seed, height, lean)| palm(seed, height, lean, LUSH, BARK));
    album.series("leaning-palm", Camera { pixels_per_metre: 32.0, ..CAMERA }, palms.map(|palm| palm.scaled(1.15)));
    let spray = Crown { radii: vec3(1.6, 0.75, 1.0), clumps: 16, clump_radius: 0.45, leaf_size: 0.11 };
    album.series("pine-bough", CAMERA, Arching { spray, sprays: 15, foliage: SCRUB, bark: BARK }.pair(1));
    album.one("bunting", CAMERA, canopy::bunting(PARLOUR));
}
