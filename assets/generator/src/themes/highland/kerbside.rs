//! What lines the road: dry-stone dykes, steel rails, bales, wind-bent trees and bunting.

use super::palette::*;
use crate::themes::models::canopy::{self, Arching};
use crate::themes::models::foliage::{Crown, Foliage};
use crate::themes::models::walling::built::{self, Masonry};
use crate::themes::models::walling::rails;
use crate::themes::studio::{Album, Camera, vec3};

/// Close runs are seen large, but they are large too, so they have only this many pixels to the metre.
const CAMERA: Camera = Camera { sun: super::SUN, pixels_per_metre: 27.0, tilt: 0.0 };

pub fn add_to(album: &mut Album) {
    let lichen = Foliage { leaves: LICHEN, ..JUNIPER };
    let dyke = Masonry { seed: 1, stone: SLATE, coping: SLATE, dressed: false, growth: Some(lichen) };
    album.add("long-dyke", dyke.picture());
    let heather = Foliage { leaves: LICHEN, bloom: 0.7, ..HEATH };
    album.add("heather-dyke", Masonry { seed: 2, growth: Some(heather), ..dyke }.picture());
    album.add("steel-rail", rails::steel(CLAN.pale, POST.main));
    album.add("bale-wall", built::pads([POST.main, POST.pale], HAY));

    let pad = Crown { radii: vec3(1.5, 0.6, 0.9), clumps: 16, clump_radius: 0.4, leaf_size: 0.11 };
    album.series("pine-bough", CAMERA, Arching { spray: pad, sprays: 15, foliage: JUNIPER, bark: RED_BARK }.pair(1));
    let spray = Crown { radii: vec3(1.2, 0.95, 0.9), clumps: 14, ..pad };
    album.series("birch-bough", CAMERA, Arching { spray, sprays: 18, foliage: BIRCH_LEAVES, bark: BIRCH_BARK }.pair(3));
    album.one("bunting", CAMERA, canopy::bunting(CLAN));
}
