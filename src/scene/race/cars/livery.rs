//! How a car looks: its body's sprites, and its paint.

use std::sync::Arc;

use super::traffic_paints::TRAFFIC_PAINTS;
use crate::constants::Constants;
use crate::raster::{Palette, Rgb};
use crate::scene::Art;
use crate::scene::car_art::{self, CarArt};
use crate::sim::race::{Motorist, Race, TrafficKind};
use crate::world::{Colour, Library, Problem};

pub const GHOST_PAINT: [Colour; 6] =
    [Colour(0x28_6898), Colour(0x48_98C8), Colour(0x78_C8F0), Colour(0xA8_E8FF), Colour(0xD8_F8FF), Colour(0xFF_FFFF)];

/// A paint is dark if no channel of its main tone reaches this.
const DARK_BELOW: u8 = 144;
const MAIN_TONE: usize = 3;
/// How many 256ths of the way to white each tone of a dark paint goes, when it is shown pale.
const PALING: [u32; 6] = [0, 64, 150, 180, 200, 220];

pub struct Livery {
    pub art: Arc<CarArt>,
    coasting: Palette,
    braking: Palette,
    /// The same two, as the constant `dark_paints` may ask for them.
    pale_coasting: Palette,
    pale_braking: Palette,
    /// For each texel, whether it is a lamp's: one that braking changes.
    lamps: [bool; 16],
}

impl Livery {
    fn new(art: Arc<CarArt>, tones: &[Colour; 6]) -> Self {
        let coasting = car_art::palette(tones, false);
        let braking = car_art::palette(tones, true);
        let lamps = std::array::from_fn(|texel| coasting.colour(texel as u8) != braking.colour(texel as u8));
        let pale = never_dark(tones);
        let pale_coasting = car_art::palette(&pale, false);
        let pale_braking = car_art::palette(&pale, true);
        Self { art, coasting, braking, pale_coasting, pale_braking, lamps }
    }

    /// One for each entrant of a race, in turn. In a race with traffic, those of that follow.
    pub fn of_entrants(race: &Race, art: &mut Art, library: &Library) -> Result<Vec<Self>, Problem> {
        let mut liveries = Vec::new();
        for entrant in race.entrants() {
            let body = &entrant.vehicle.spec.body;
            liveries.push(Self::new(art.body(body, library)?, &entrant.profile.tones));
        }
        for kind in TrafficKind::ALL.into_iter().filter(|_| race.setup().has_traffic()) {
            let art = art.body_in_traffic(kind.body(), library)?;
            liveries.extend(TRAFFIC_PAINTS.iter().map(|tones| Self::new(art.clone(), tones)));
        }
        Ok(liveries)
    }

    /// The index of a motorist's among those of the traffic. None has the paint of the eight before it.
    pub fn index_of(motorist: &Motorist) -> usize {
        motorist.kind as usize * TRAFFIC_PAINTS.len() + motorist.number as usize % TRAFFIC_PAINTS.len()
    }

    /// The same body in a ghost's paint.
    pub fn as_ghost(&self) -> Self {
        Self::new(self.art.clone(), &GHOST_PAINT)
    }

    pub fn rim_colour(&self) -> Rgb {
        self.art.wheels().first().map_or(Rgb::BLACK, |wheel| self.coasting.colour(wheel.rim_slot))
    }

    /// Its colours through the filter `light`. The lamps keep their own.
    pub fn palette(&self, is_braking: bool, light: Rgb, constants: &Constants) -> Palette {
        let own = match (constants.has_pale_paints(), is_braking) {
            (false, false) => &self.coasting,
            (false, true) => &self.braking,
            (true, false) => &self.pale_coasting,
            (true, true) => &self.pale_braking,
        };
        own.filtered(light, &self.lamps)
    }
}

fn never_dark(tones: &[Colour; 6]) -> [Colour; 6] {
    if Rgb::new(tones[MAIN_TONE].0).channels().iter().any(|&level| level >= DARK_BELOW) {
        return *tones;
    }
    std::array::from_fn(|tone| Colour(Rgb::new(tones[tone].0).blend(Rgb::WHITE, PALING[tone]).packed()))
}
