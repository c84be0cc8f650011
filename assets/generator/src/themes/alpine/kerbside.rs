//! What lines the road: banks of snow, pads, frosted boughs and bunting.

use super::palette::*;
use crate::themes::models::canopy::{self, Arching};
use crate::themes::models::foliage::{Crown, Foliage};
use crate::themes::models::walling::{built, grown};
use crate::themes::studio::{Album, Camera, vec3};

/// Close runs are seen large, but they are large too, so they have only this many pixels to the metre.
const CAMERA: Camera = Camera { sun: super::SUN, pixels_per_metre: 27.0, tilt: 0.0 };

pub fn add_to(album: &mut Album) {
    album.add("snow-bank", grown::snow_bank(SNOW, SHORT_SLATE, 0.0));
    album.add("rock-bank", grown::snow_bank(SNOW, SLATE, 0.75));
    album.add("ice-bank", grown::snow_bank(SNOW, ICE, 0.85));
    album.add("pad-wall", built::pads([RESCUE.main, PISTE.main], RESCUE.pale));

    let spray = Crown { radii: vec3(1.3, 0.7, 0.9), clumps: 14, clump_radius: 0.38, leaf_size: 0.11 };
    let laden = Arching { spray, sprays: 15, foliage: Foliage { leaves: SNOW, ..JUNIPER }, bark: LADEN_FIR.bark };
    album.series("laden-bough", CAMERA, laden.pair(1));
    album.one("bunting", CAMERA, canopy::bunting(RESCUE));
}
