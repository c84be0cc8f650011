//! What lines the road: painted mud walls, rails, thorn hedges, leaning acacias and lines of cloths.

use super::palette::*;
use super::spans;
use super::trees::{self, tier};
use crate::themes::models::walling::{built, grown, painted, rails};
use crate::themes::studio::{Album, Camera};

/// Close runs are seen large, but they are large too, so they have only this many pixels to the metre.
const CAMERA: Camera = Camera { sun: super::SUN, pixels_per_metre: 27.0, tilt: 0.0 };

pub fn add_to(album: &mut Album) {
    album.add("mud-wall", painted::mud(RED_EARTH, LAGOON));
    album.add("pole-rail", rails::timber(THATCH, BEADS.main));
    album.add("thorn-hedge", grown::hedge(FLAME.blooming(0.12)));
    album.add("zebra-wall", built::arrow_boards([BEADS.pale, BEADS.dark], RED_EARTH));

    let leaning = |seed| trees::acacia(seed, &[tier(4.6, 8.6, 4.6), tier(-0.8, 6.8, 2.2)], THORN, BARK);
    album.series("acacia-bough", CAMERA, [leaning(7), leaning(8).mirrored()]);
    album.one("cloths", CAMERA, spans::cloths(BARK, BEADS));
}
