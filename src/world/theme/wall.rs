//! The continuous walls and rails that a theme's barriers may be drawn as.

use serde::Deserialize;

use super::Name;
use crate::world::values::Within;

/// A wall or a rail. Its picture shows it unfolded: the top from above, and under that the side.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wall {
    pub picture: Name,
    /// Metres of road that the picture covers before it repeats.
    pub length: Within<1, 100>,
    /// Metres of the picture's height that are the top.
    pub thickness: Within<0, 5>,
    /// The barrier's own pictures still stand, behind it.
    #[serde(default)]
    pub posts: bool,
}
