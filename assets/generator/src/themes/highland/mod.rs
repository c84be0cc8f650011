//! Highland: moor and loch under a heavy sky.

mod backdrop;
mod beasts;
mod buildings;
mod kerbside;
mod moor;
mod palette;
mod scenery;
mod spans;
mod stones;

use super::studio::{Album, Picture, Vec3, vec3};

/// A gap in the cloud, to the left and a little behind the viewer.
const SUN: Vec3 = vec3(-0.66, 0.56, 0.5);

/// Every picture of the theme, with the name of its file.
pub fn pictures() -> Vec<(String, Picture)> {
    let mut album = Album::default();
    scenery::sprites(&mut album);
    backdrop::layers(&mut album);
    kerbside::add_to(&mut album);
    album.0
}
