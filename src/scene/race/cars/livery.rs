//! How a car looks: its body's sprites, and its paint.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::math::{Fixed, Vec3};
use crate::raster::{Palette, Rgb};
use crate::scene::Art;
use crate::scene::car_art::{self, CarArt};
use crate::scene::theme_art::recoloured;
use crate::sim::race::Race;
use crate::world::body::Material;
use crate::world::{Body, Colour, Library, Problem};

pub const GHOST_PAINT: [Colour; 6] =
    [Colour(0x28_6898), Colour(0x48_98C8), Colour(0x78_C8F0), Colour(0xA8_E8FF), Colour(0xD8_F8FF), Colour(0xFF_FFFF)];

pub struct Livery {
    pub art: Arc<CarArt>,
    coasting: Palette,
    braking: Palette,
    /// The middle of its right tail lamp: metres to the right, up and forward.
    pub(super) tail_lamp: Vec3,
}

impl Livery {
    fn new(art: Arc<CarArt>, tail_lamp: Vec3, tones: &[Colour; 6]) -> Self {
        Self { art, tail_lamp, coasting: car_art::palette(tones, false), braking: car_art::palette(tones, true) }
    }

    /// One for each entrant of a race, in turn.
    pub fn of_entrants(race: &Race, art: &mut Art, library: &Library) -> Result<Vec<Self>, Problem> {
        let mut liveries = Vec::new();
        // Many cars share a body, whose file is read only once.
        let mut tail_lamps = BTreeMap::new();
        for entrant in race.entrants() {
            let body = &entrant.vehicle.spec.body;
            if !tail_lamps.contains_key(body) {
                tail_lamps.insert(body, tail_lamp(&library.body(body)?));
            }
            liveries.push(Self::new(art.body(body, library)?, tail_lamps[body], &entrant.profile.tones));
        }
        Ok(liveries)
    }

    /// The same body in a ghost's paint.
    pub fn as_ghost(&self) -> Self {
        Self::new(self.art.clone(), self.tail_lamp, &GHOST_PAINT)
    }

    /// Its colours through the filter `light`. The lamps, which are those that braking changes, keep their own.
    pub fn palette(&self, is_braking: bool, light: Rgb) -> Palette {
        let is_lamp = |texel: u8| self.coasting.colour(texel) != self.braking.colour(texel);
        let own = if is_braking { &self.braking } else { &self.coasting };
        recoloured(own, |texel, colour| if is_lamp(texel) { colour } else { colour.multiply(light) })
    }
}

/// The middle of a body's right tail lamp: the mean of all its lamps' corners, with the left folded onto the right.
fn tail_lamp(body: &Body) -> Vec3 {
    let lamps = body.faces().iter().filter(|face| matches!(face.material(), Material::Lamp | Material::Filament));
    let corners = lamps.flat_map(|face| face.corners());
    let count = (corners.clone().count() as i32).max(1);
    let mut mean = Vec3::new(Fixed::ZERO, Fixed::ZERO, Fixed::ZERO);
    for corner in corners {
        mean = mean + Vec3::new(corner.x.abs() / count, corner.y / count, corner.z / count);
    }
    mean
}
