//! What lines the road: walls of lit ice, snow banks, rails, frosted birches, and what is strung overhead.

use super::palette::*;
use super::spans;
use crate::themes::models::canopy::Arching;
use crate::themes::models::foliage::Crown;
use crate::themes::models::walling::{built, grown, painted, rails};
use crate::themes::studio::{Album, Camera, Ramp, vec3};

/// Close runs are seen large, but they are large too, so they have only this many pixels to the metre.
const CAMERA: Camera = Camera { sun: super::SKYLIGHT, pixels_per_metre: 27.0, tilt: 0.0 };

pub fn add_to(album: &mut Album) {
    album.add("ice-wall", painted::lit_ice([BLUE_ICE, GREEN_ICE], Ramp(&SNOW.0[3..])));
    album.add("snow-bank", grown::snow_bank(SNOW, BLUE_ICE, 0.12));
    album.add("red-rail", rails::timber(PENNANTS.main, PENNANTS.pale));
    album.add("arrow-wall", built::arrow_boards([PENNANTS.main, PENNANTS.pale], ROOF_SNOW));

    let spray = Crown { radii: vec3(1.1, 0.8, 0.8), clumps: 11, clump_radius: 0.34, leaf_size: 0.11 };
    album.series("birch-bough", CAMERA, Arching { spray, sprays: 15, foliage: HOARFROST, bark: DRIFTWOOD }.pair(5));
    album.one("stars", CAMERA, spans::stars(TAR, [LAMPLIGHT, Ramp(&[0xd83c30, 0xf05840, 0xffc050])]));
    album.one("fish-rack", CAMERA, spans::fish_rack(DRIFTWOOD, FISH));
    album.series("hoop", CAMERA, [GREEN_ICE, BLUE_ICE, VIOLET_ICE].map(spans::ice_hoop));
}
