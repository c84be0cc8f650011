//! The coast: a Mediterranean shore at noon.

mod backdrop;
mod kerbside;
mod palette;
mod rock_arch;
mod scenery;

use super::studio::{Picture, Vec3, vec3};

/// High, to the left and a little behind the viewer.
const SUN: Vec3 = vec3(-0.62, 0.62, 0.45);

/// Every picture of the theme, with the name of its file.
pub fn pictures() -> Vec<(String, Picture)> {
    let mut pictures = scenery::sprites();
    pictures.extend(backdrop::layers().map(|(name, layer)| (name.to_owned(), layer)));
    pictures
}
