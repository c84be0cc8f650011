//! What lines the road: walls of red rock, ranch fences, steel rails and bunting.

use super::palette::*;
use crate::themes::models::canopy;
use crate::themes::models::walling::built::{self, Masonry};
use crate::themes::models::walling::rails;
use crate::themes::studio::{Album, Camera, Ramp};

/// Close runs are seen large, but they are large too, so they have only this many pixels to the metre.
const CAMERA: Camera = Camera { sun: super::SUN, pixels_per_metre: 27.0, tilt: 0.0 };

pub fn add_to(album: &mut Album) {
    let brick = Masonry { seed: 1, stone: Ramp(&RED_ROCK.0[2..]), coping: CREAM, dressed: true, growth: None };
    album.add("brick-wall", brick.picture());
    album.add(
        "rubble-wall",
        Masonry { seed: 2, stone: RED_ROCK, coping: SANDSTONE.pale, dressed: false, ..brick }.picture(),
    );
    album.add("ranch-fence", rails::timber(WOOD, CREAM));
    album.add("steel-rail", rails::steel(CREAM, DINER.main));
    album.add("arrow-wall", built::arrow_boards([MOTEL.main, GOLD], CREAM));

    album.one("bunting", CAMERA, canopy::bunting(MOTEL));
}
