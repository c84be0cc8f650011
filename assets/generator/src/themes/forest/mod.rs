//! The forest: autumn woods round a lake, at sunset.

mod backdrop;
mod camp;
mod kerbside;
mod landmarks;
mod palette;
mod scenery;
mod woodland;

use super::studio::{Album, Picture, Vec3, vec3};

/// Low and far to the left, so that each thing has a bright rim and a long dark side.
const SUN: Vec3 = vec3(-0.8, 0.4, 0.34);

/// Every picture of the theme, with the name of its file.
pub fn pictures() -> Vec<(String, Picture)> {
    let mut album = Album::default();
    scenery::sprites(&mut album);
    backdrop::layers(&mut album);
    kerbside::add_to(&mut album);
    album.0
}
