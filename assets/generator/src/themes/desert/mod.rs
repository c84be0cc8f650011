//! The desert: red-rock canyon country on a hot afternoon.

mod backdrop;
mod balloon;
mod cactus;
mod kerbside;
mod palette;
mod ranch;
mod sandstone;
mod scenery;
mod truck_stop;

use super::studio::{Album, Picture, Vec3, vec3};

/// To the left and a little behind the viewer, and low enough to rake the cliffs.
const SUN: Vec3 = vec3(-0.66, 0.52, 0.54);

/// Every picture of the theme, with the name of its file.
pub fn pictures() -> Vec<(String, Picture)> {
    let mut album = Album::default();
    scenery::sprites(&mut album);
    backdrop::layers(&mut album);
    kerbside::add_to(&mut album);
    album.0
}
