//! What a tunnel is lined with, and what hangs in it.

use serde::Deserialize;

/// What the close ribs of a tunnel are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lining {
    #[default]
    Concrete,
    Rock,
    /// Rock, with the lamps' colour in its cracks.
    Lava,
    /// The theme's own rib, all the way.
    Ribs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fitting {
    Cables,
    Fans,
    Lamps,
    Signs,
}

impl Fitting {
    pub const ALL: [Self; 4] = [Self::Cables, Self::Fans, Self::Lamps, Self::Signs];
}
