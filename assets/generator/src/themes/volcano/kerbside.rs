//! What lines the road: ledges of basalt, lit rails, warning boards, smouldering trees and strings of lamps.

use super::palette::*;
use crate::themes::models::canopy::{self, Arching};
use crate::themes::models::foliage::{Crown, Foliage};
use crate::themes::models::walling::{built, grown, rails};
use crate::themes::studio::{Album, Camera, vec3};

/// Close runs are seen large, but they are large too, so they have only this many pixels to the metre.
const CAMERA: Camera = Camera { sun: super::SUN, pixels_per_metre: 27.0, tilt: 0.0 };

pub fn add_to(album: &mut Album) {
    album.add("ledge", grown::basalt(BASALT, LAVA));
    album.add("lit-rail", rails::light_bar(WORKS.pale, [WORKS.trim; 2]));
    album.add("arrow-wall", built::arrow_boards([WORKS.main, WORKS.dark], WORKS.pale));

    let spray = Crown { radii: vec3(1.1, 0.6, 0.8), clumps: 9, clump_radius: 0.3, leaf_size: 0.11 };
    let embers = Foliage { leaves: CHAR, petals: LAVA, bloom: 0.5 };
    album.series("burning-bough", CAMERA, Arching { spray, sprays: 15, foliage: embers, bark: CHAR }.pair(1));
    album.one("festoon", CAMERA, canopy::festoon(WORKS.pale, &[WORKS.trim]));
}
