//! What lines the road: stone walls, the boughs of maples, and strings of lamps.

use super::palette::*;
use crate::themes::models::canopy::{self, Arching};
use crate::themes::models::foliage::{Crown, Foliage};
use crate::themes::models::walling::built::{self, Masonry};
use crate::themes::studio::{Album, Camera, Ramp, vec3};

/// Close runs are seen large, but they are large too, so they have only this many pixels to the metre.
const CAMERA: Camera = Camera { sun: super::SUN, pixels_per_metre: 27.0, tilt: 0.0 };

pub fn add_to(album: &mut Album) {
    let ivy = Foliage { leaves: Ramp(&MAPLE.leaves.0[2..6]), ..MAPLE };
    let wall = Masonry { seed: 4, stone: GRANITE, coping: GRANITE, dressed: false, growth: Some(ivy) };
    album.add("stone-wall", wall.picture());
    album.add("arrow-wall", built::arrow_boards([BARN.main, BARN.pale], WOOD));

    let spray = Crown { radii: vec3(1.4, 1.1, 1.0), clumps: 18, clump_radius: 0.48, leaf_size: 0.11 };
    let tree = |foliage| Arching { spray, sprays: 18, foliage, bark: BARK };
    album.series(
        "maple-bough",
        CAMERA,
        [tree(MAPLE).pair(1), tree(ASPEN).pair(3), tree(ROWAN).pair(5)].into_iter().flatten(),
    );
    album.one("festoon", CAMERA, canopy::festoon(WOOD, &[LAMPLIGHT]));
}
