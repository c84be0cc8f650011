//! How a car looks: its body's sprites, and its paint.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::traffic_paints::TRAFFIC_PAINTS;
use crate::math::{Fixed, Vec3, fx};
use crate::raster::{Palette, Rgb};
use crate::scene::Art;
use crate::scene::car_art::{self, CarArt};
use crate::sim::race::{Motorist, Race, TrafficKind};
use crate::world::body::{Face, Material, mean_on_the_right};
use crate::world::{Body, Colour, Library, Problem};

pub const GHOST_PAINT: [Colour; 6] =
    [Colour(0x28_6898), Colour(0x48_98C8), Colour(0x78_C8F0), Colour(0xA8_E8FF), Colour(0xD8_F8FF), Colour(0xFF_FFFF)];

/// An exhaust's mouth has at least this many corners, and is no higher than this and further back, in metres.
const MOUTH_CORNERS: usize = 8;
const HIGHEST_MOUTH: Fixed = fx!(0.5);
const FOREMOST_MOUTH: Fixed = fx!(-1);
/// On each side.
const MOST_EXHAUSTS: usize = 2;
/// The right exhaust of a body that shows none.
const USUAL_EXHAUST: Vec3 = Vec3::new(fx!(0.43), fx!(0.33), fx!(-2.1));

pub struct Livery {
    pub art: Arc<CarArt>,
    coasting: Palette,
    braking: Palette,
    /// For each texel, whether it is a lamp's: one that braking changes.
    lamps: [bool; 16],
    pub fittings: Fittings,
}

/// The points of a body that light and fire come from: metres to the right, up and forward.
#[derive(Clone)]
pub struct Fittings {
    /// The right one.
    pub tail_lamp: Vec3,
    /// On both sides.
    pub exhausts: Vec<Vec3>,
}

impl Livery {
    fn new(art: Arc<CarArt>, fittings: Fittings, tones: &[Colour; 6]) -> Self {
        let coasting = car_art::palette(tones, false);
        let braking = car_art::palette(tones, true);
        let lamps = std::array::from_fn(|texel| coasting.colour(texel as u8) != braking.colour(texel as u8));
        Self { art, fittings, coasting, braking, lamps }
    }

    /// One for each entrant of a race, in turn. In a race with traffic, those of that follow.
    pub fn of_entrants(race: &Race, art: &mut Art, library: &Library) -> Result<Vec<Self>, Problem> {
        let mut liveries = Vec::new();
        // Many cars share a body, whose file is read only once.
        let mut fittings = BTreeMap::new();
        for entrant in race.entrants() {
            let body = &entrant.vehicle.spec.body;
            if !fittings.contains_key(body) {
                let mesh = library.body(body)?;
                fittings.insert(body, Fittings { tail_lamp: mesh.tail_lamp(), exhausts: exhausts(&mesh) });
            }
            liveries.push(Self::new(art.body(body, library)?, fittings[body].clone(), &entrant.profile.tones));
        }
        for kind in TrafficKind::ALL.into_iter().filter(|_| race.setup().has_traffic()) {
            let art = art.body_in_traffic(kind.body(), library)?;
            let tail_lamp = art.in_traffic().map(|art| art.tail_lamp).unwrap_or_default();
            let fittings = Fittings { tail_lamp, exhausts: Vec::new() };
            liveries.extend(TRAFFIC_PAINTS.iter().map(|tones| Self::new(art.clone(), fittings.clone(), tones)));
        }
        Ok(liveries)
    }

    /// The index of a motorist's among those of the traffic. None has the paint of the eight before it.
    pub fn index_of(motorist: &Motorist) -> usize {
        motorist.kind as usize * TRAFFIC_PAINTS.len() + motorist.number as usize % TRAFFIC_PAINTS.len()
    }

    /// The same body in a ghost's paint.
    pub fn as_ghost(&self) -> Self {
        Self::new(self.art.clone(), self.fittings.clone(), &GHOST_PAINT)
    }

    pub fn rim_colour(&self) -> Rgb {
        self.art.wheels().first().map_or(Rgb::BLACK, |wheel| self.coasting.colour(wheel.rim_slot))
    }

    /// Its colours through the filter `light`. The lamps keep their own.
    pub fn palette(&self, is_braking: bool, light: Rgb) -> Palette {
        let own = if is_braking { &self.braking } else { &self.coasting };
        own.filtered(light, &self.lamps)
    }
}

/// The mouths of a body's exhausts: the round chrome faces, low on its tail, that are square to its length.
fn exhausts(body: &Body) -> Vec<Vec3> {
    let is_a_mouth = |face: &&Face| {
        let corners = face.corners();
        let is_in_place =
            |corner: &Vec3| corner.z == corners[0].z && corner.z < FOREMOST_MOUTH && corner.y < HIGHEST_MOUTH;
        face.material() == Material::Chrome && corners.len() >= MOUTH_CORNERS && corners.iter().all(is_in_place)
    };
    let mouths = body.faces().iter().filter(is_a_mouth).take(MOST_EXHAUSTS);
    let mut on_the_right: Vec<_> = mouths.map(|face| mean_on_the_right(face.corners().iter())).collect();
    if on_the_right.is_empty() {
        on_the_right.push(USUAL_EXHAUST);
    }
    on_the_right.into_iter().flat_map(|mouth| [mouth.mirrored(), mouth]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exhausts_are_found_where_each_body_has_them() {
        let library = Library::default();
        let found = |id: &str| exhausts(&library.body(id).unwrap());
        let centimetres = |point: Vec3| [point.x, point.y, point.z].map(|metres| (metres * 100).round());
        assert_eq!(found("wasp").into_iter().map(centimetres).collect::<Vec<_>>(), [[-42, 35, -188], [42, 35, -188]]);
        assert_eq!(found("comet").len(), 2);
        assert_eq!(found("bison").len(), 4);
    }
}
