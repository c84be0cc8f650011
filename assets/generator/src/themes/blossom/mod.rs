//! Blossom: a spring morning of cherry avenues, paddies and red gates under a snow-capped cone.

mod backdrop;
mod garden;
mod gates;
mod hills;
mod kerbside;
mod palette;
mod scenery;
mod temple;
mod trees;

use super::studio::{Album, Picture, Vec3, vec3};

/// Still climbing, to the left and behind the viewer.
const SUN: Vec3 = vec3(-0.62, 0.56, 0.55);

/// Every picture of the theme, with the name of its file.
pub fn pictures() -> Vec<(String, Picture)> {
    let mut album = Album::default();
    scenery::sprites(&mut album);
    backdrop::layers(&mut album);
    kerbside::add_to(&mut album);
    album.0
}
