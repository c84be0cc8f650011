//! What lines the road: concrete and rails with tubes of light, tyres, and strings of lamps.

use super::palette::*;
use crate::themes::models::canopy;
use crate::themes::models::walling::{built, grown, rails};
use crate::themes::studio::{Album, Camera};

/// Close runs are seen large, but they are large too, so they have only this many pixels to the metre.
const CAMERA: Camera = Camera { sun: super::GLOW, pixels_per_metre: 27.0, tilt: 0.0 };

pub fn add_to(album: &mut Album) {
    album.add("neon-wall", built::lit_concrete(CONCRETE, [CYAN, PINK]));
    album.add("dock-wall", built::lit_concrete(CONCRETE, [AMBER, AMBER]));
    album.add("pink-rail", rails::light_bar(STEEL, [PINK, VIOLET]));
    album.add("cyan-rail", rails::light_bar(STEEL, [CYAN, CYAN]));
    album.add("long-hedge", grown::hedge(SHRUB));
    album.add("tyre-wall", built::tyres([YELLOW, PALE], DARK));

    album.series("festoon", CAMERA, [[AMBER, WARM], [CYAN, PINK]].map(|lights| canopy::festoon(STEEL, &lights)));
}
