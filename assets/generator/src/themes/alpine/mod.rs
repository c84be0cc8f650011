//! The alpine theme: snowy mountains on a clear winter morning.

mod backdrop;
mod kerbside;
mod palette;
mod resort;
mod scenery;
mod structures;

use super::studio::{Album, Picture, Vec3, vec3};

/// To the left and a little behind the viewer.
const SUN: Vec3 = vec3(-0.64, 0.54, 0.54);

/// Every picture of the theme, with the name of its file.
pub fn pictures() -> Vec<(String, Picture)> {
    let mut album = Album::default();
    scenery::sprites(&mut album);
    backdrop::layers(&mut album);
    kerbside::add_to(&mut album);
    album.0
}
