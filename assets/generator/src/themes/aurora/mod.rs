//! Aurora: a fjord in the polar night, under the northern lights.

mod backdrop;
mod beasts;
mod curtains;
mod harbour;
mod ice;
mod kerbside;
mod lamps;
mod landmarks;
mod palette;
mod scenery;
mod spans;
mod trees;

use super::studio::{Album, Picture, Vec3, vec3};

/// There is no sun: this is the light of the sky, high and from the viewer's left.
const SKYLIGHT: Vec3 = vec3(-0.6, 0.62, 0.5);

/// Every picture of the theme, with the name of its file.
pub fn pictures() -> Vec<(String, Picture)> {
    let mut album = Album::default();
    scenery::sprites(&mut album);
    backdrop::layers(&mut album);
    kerbside::add_to(&mut album);
    album.0
}
