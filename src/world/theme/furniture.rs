//! The look of the road itself, and of the signs, gantries and tunnels that a track calls for.

use serde::Deserialize;

use super::{Fitting, Lining, Name, Stripes};
use crate::world::values::{Choice, Colour, Several};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Road {
    pub tarmac: Stripes,
    pub kerb: Stripes,
    pub line: Colour,
}

/// What the track itself calls for. Pairs are for a bend to the left and to the right.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Furniture {
    pub bend_signs: [Name; 2],
    pub hairpin_signs: [Name; 2],
    /// The barrier on the outside of a sharp bend.
    pub crash_barrier: Several<Name>,
    /// The wall that it is drawn as.
    pub crash_wall: Option<Name>,
    /// The start gantry: dark, at ready, at set and at go.
    pub gantry: [Name; 4],
    pub checkpoint: Name,
    pub tunnel: Option<Tunnel>,
}

/// The look of a track's covered parts. The hole in the mouth gives the whole tunnel its shape.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tunnel {
    pub mouth: Name,
    /// A frame that repeats inside.
    pub rib: Option<Name>,
    pub walls: Stripes,
    pub roof: Stripes,
    pub lamps: Colour,
    pub lining: Option<Choice<Lining>>,
    /// It has them all unless they are listed.
    pub fittings: Option<Vec<Choice<Fitting>>>,
}

impl Furniture {
    /// Every picture that it uses.
    pub(super) fn pictures(&self) -> Vec<&Name> {
        let mut names = Vec::new();
        names.extend(&self.bend_signs);
        names.extend(&self.hairpin_signs);
        names.extend(&self.crash_barrier.0);
        names.extend(&self.gantry);
        names.push(&self.checkpoint);
        if let Some(tunnel) = &self.tunnel {
            names.extend(&tunnel.rib);
            names.push(&tunnel.mouth);
        }
        names
    }
}
