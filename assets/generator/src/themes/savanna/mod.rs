//! The savanna: golden grassland and its herds, under a huge low sun.

mod backdrop;
mod balloons;
mod beasts;
mod birds;
mod kerbside;
mod kopjes;
mod lodges;
mod palette;
mod scenery;
mod spans;
mod trees;

use super::studio::{Album, Picture, Vec3, vec3};

/// Low, and from the viewer's left.
const SUN: Vec3 = vec3(-0.74, 0.46, 0.48);

/// Every picture of the theme, with the name of its file.
pub fn pictures() -> Vec<(String, Picture)> {
    let mut album = Album::default();
    scenery::sprites(&mut album);
    backdrop::layers(&mut album);
    kerbside::add_to(&mut album);
    album.0
}
