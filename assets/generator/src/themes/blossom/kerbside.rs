//! What lines the road: red railings, hedges, cane fences and arching cherries.

use super::palette::*;
use crate::themes::models::canopy::Arching;
use crate::themes::models::foliage::{Crown, Foliage};
use crate::themes::models::walling::built::{self, Masonry};
use crate::themes::models::walling::rails;
use crate::themes::studio::{Album, Camera, Ramp, vec3};

/// Close runs are seen large, but they are large too, so they have only this many pixels to the metre.
const CAMERA: Camera = Camera { sun: super::SUN, pixels_per_metre: 27.0, tilt: 0.0 };

pub fn add_to(album: &mut Album) {
    let stone = Ramp(&GRANITE.0[..5]);
    let moss = Foliage { leaves: MOSS, ..LEAVES };
    album.add("garden-wall", Masonry { seed: 3, stone, coping: GRANITE, dressed: true, growth: Some(moss) }.picture());
    album.add("railing", rails::timber(SHRINE.main, SHRINE.trim));
    album.add("cane-fence", rails::canes(STRAW, BARK));
    album.add("arrow-wall", built::arrow_boards([SHRINE.main, SHRINE.pale], SHRINE.second));

    let spray = Crown { radii: vec3(1.2, 0.8, 0.8), clumps: 12, clump_radius: 0.42, leaf_size: 0.1 };
    let cherry = |leaves| Arching { spray, sprays: 21, foliage: Foliage { leaves, ..LEAVES }, bark: BARK };
    album.series("cherry-bough", CAMERA, [cherry(PINK).pair(1), cherry(IVORY).pair(3)].into_iter().flatten());
}
