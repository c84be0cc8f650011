//! Volcano: black basalt and glowing lava, in the last of the dusk.

mod backdrop;
mod basalt;
mod fire;
mod kerbside;
mod palette;
mod scenery;
mod works;

use super::studio::{Album, Picture, Vec3, vec3};

/// The light is the lava's, so it comes from low down at the side.
const SUN: Vec3 = vec3(-0.84, 0.22, 0.46);

/// Every picture of the theme, with the name of its file.
pub fn pictures() -> Vec<(String, Picture)> {
    let mut album = Album::default();
    scenery::sprites(&mut album);
    backdrop::layers(&mut album);
    kerbside::add_to(&mut album);
    album.0
}
