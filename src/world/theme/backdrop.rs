//! What a theme shows beyond the ground and in the air.

use serde::Deserialize;

use super::Name;
use crate::world::values::{Colour, Count, Several, Within};

/// A picture that runs all the way round the horizon.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    pub picture: Name,
    /// How many of its rows lie below the horizon.
    pub sink: Option<Within<0, 100>>,
}

/// A sun or a moon: it stands behind the layers, once in a whole turn.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sun {
    pub picture: Name,
    /// Degrees to the right of the way that the start line faces.
    pub bearing: Within<-180, 180>,
    /// Rows from the horizon up to its middle.
    pub rise: Within<-100, 300>,
    /// The colour of the path that it lays on the floor.
    pub reflection: Option<Colour>,
}

/// Specks that drift in clear air: petals, leaves, embers or fireflies.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Motes {
    pub colours: Several<Colour>,
    pub count: Count<1, 400>,
    /// In m/s; negative rises.
    pub fall: Within<-10, 10>,
}
