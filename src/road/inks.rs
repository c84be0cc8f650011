//! The colours of one row of the road, in its stripe, its band and its fog.
//!
//! Near the eye a row spans only a hand's breadth of road, so most rows have just the colours of the one below. They
//! are mixed again only when something that they depend on has changed.

use super::bands::CrossBand;
use super::layout::Carriageway;
use super::{Constants, Look, Road, Row};
use crate::math::{Fixed, fx};
use crate::raster::{Rgb, weight};

/// The share of two stripes that a lane mark's dash takes.
const DASH: Fixed = fx!(0.4);
/// The lanes take up this share of the gradient from the middle of the tarmac to its shoulders.
const LANE_GRADIENT: Fixed = fx!(0.7);
/// The most that the `lanes` constant may be.
const MOST_LANES: usize = 8;

/// Where a row lies on the patterns that run along the road, and in the fog. Shares are in 256ths.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RowShading {
    second_look: u32,
    second_kerb: u32,
    /// How much of the row lies on a lane mark's dash.
    dash: u32,
    fog: u32,
    band: CrossBand,
}

/// All that the colours of a row depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Recipe {
    shading: RowShading,
    lanes: i32,
    /// For each of the two looks: the left verge and ground, and then the right.
    surfaces: [[Rgb; 4]; 2],
}

/// The colours of one row, fogged.
#[derive(Default)]
pub struct Inks {
    pub tarmac: Rgb,
    /// The tarmac outside the edge lines.
    pub shoulder: Rgb,
    pub line: Rgb,
    pub kerb: Rgb,
    /// From the left.
    pub lanes: [LaneInks; MOST_LANES],
    pub left: SideInks,
    pub right: SideInks,
    fog: Rgb,
    fog_weight: u32,
}

#[derive(Clone, Copy, Default)]
pub struct LaneInks {
    pub tarmac: Rgb,
    pub wheel_track: Rgb,
    /// The mark between it and the next.
    pub dash: Rgb,
}

#[derive(Default)]
pub struct SideInks {
    pub verge: Rgb,
    /// The ground that the barrier stands on.
    pub footing: Rgb,
    pub ground: Rgb,
}

impl Inks {
    /// Any other colour, in the row's fog.
    #[inline(always)]
    pub fn fogged(&self, clear: Rgb) -> Rgb {
        clear.blend(self.fog, self.fog_weight)
    }
}

/// Mixes the inks of a frame's rows, and keeps the last.
pub struct InkMixer<'a> {
    road: &'a Road,
    look: &'a Look,
    /// A period is two stripes, or two blocks of the kerb: one in each look.
    stripe_periods_per_metre: Fixed,
    kerb_periods_per_metre: Fixed,
    darkness: TarmacDarkness,
    recipe: Option<Recipe>,
    inks: Inks,
}

impl<'a> InkMixer<'a> {
    pub fn new(road: &'a Road, look: &'a Look) -> Self {
        let constants = &road.constants;
        Self {
            road,
            look,
            stripe_periods_per_metre: Fixed::HALF / constants.stripe_length,
            kerb_periods_per_metre: Fixed::HALF / constants.kerb_length,
            darkness: TarmacDarkness::new(constants.lanes.floor(), constants),
            recipe: None,
            inks: Inks { fog: look.fog, ..Inks::default() },
        }
    }

    #[inline(always)]
    pub fn shading_of(&self, row: &Row) -> RowShading {
        let Road { camera, constants, .. } = self.road;
        let along = camera.along + row.depth;
        let stripes = row.pattern(along, self.stripe_periods_per_metre);
        let kerbs = row.pattern(along, self.kerb_periods_per_metre);
        RowShading {
            second_look: weight(Fixed::HALF.lerp(stripes.coverage(Fixed::HALF), constants.stripe_contrast)),
            second_kerb: weight(kerbs.coverage(Fixed::HALF)),
            dash: weight(stripes.coverage(DASH)),
            fog: weight(self.road.fog(row.depth)),
            band: CrossBand::of(row, along, constants),
        }
    }

    /// Those of a road with so many `lanes`.
    #[inline(always)]
    pub fn inks(&mut self, shading: RowShading, lanes: i32, Carriageway { left, right, .. }: Carriageway<'_>) -> &Inks {
        let in_look = |look: usize| [left.verge[look], left.ground[look], right.verge[look], right.ground[look]];
        let recipe = Recipe { shading, lanes, surfaces: [in_look(0), in_look(1)] };
        if self.recipe != Some(recipe) {
            self.mix(&recipe);
            self.recipe = Some(recipe);
        }
        &self.inks
    }

    fn mix(&mut self, Recipe { shading, lanes, surfaces }: &Recipe) {
        let look = self.look;
        if *lanes != self.darkness.lane_count {
            self.darkness = TarmacDarkness::new(*lanes, &self.road.constants);
        }
        let fogged = |clear: Rgb| clear.blend(look.fog, shading.fog);
        let inks = &mut self.inks;
        inks.fog_weight = shading.fog;
        inks.line = fogged(look.line);
        inks.kerb = fogged(look.kerb[0].blend(look.kerb[1], shading.second_kerb));

        let [tarmac, ..] = shading.band.shade(&[look.tarmac[0]; 4], &[look.tarmac[1]; 4], shading.second_look);
        inks.tarmac = fogged(tarmac);
        inks.shoulder = fogged(tarmac.blend(Rgb::BLACK, self.darkness.shoulder));
        for (lane, &darkness) in inks.lanes.iter_mut().zip(&self.darkness.lanes).take(*lanes as usize) {
            let clear = tarmac.blend(Rgb::BLACK, darkness);
            lane.tarmac = fogged(clear);
            lane.wheel_track = fogged(clear.blend(Rgb::BLACK, self.darkness.wear));
            lane.dash = fogged(clear.blend(look.line, shading.dash));
        }

        let [left_verge, left_ground, right_verge, right_ground] =
            shading.band.shade(&surfaces[0], &surfaces[1], shading.second_look);
        let side = |verge: Rgb, ground: Rgb| SideInks {
            verge: fogged(verge),
            footing: fogged(ground.mix(look.tarmac[0], Fixed::HALF)),
            ground: fogged(ground),
        };
        inks.left = side(left_verge, left_ground);
        inks.right = side(right_verge, right_ground);
    }
}

/// What is the same about the tarmac in every row, in 256ths. Its gradient goes lane by lane, and is darkest on the
/// shoulders.
struct TarmacDarkness {
    lane_count: i32,
    lanes: [u32; MOST_LANES],
    shoulder: u32,
    /// Of a wheel track, against its lane.
    wear: u32,
}

impl TarmacDarkness {
    fn new(lane_count: i32, constants: &Constants) -> Self {
        let darkness = |from_middle: Fixed| weight(constants.tarmac_gradient * from_middle * from_middle);
        // From −1 at the left edge of the tarmac to 1 at the right.
        let middle_of = |lane: usize| Fixed::int(2 * lane as i32 + 1 - lane_count) / lane_count;
        Self {
            lane_count,
            lanes: std::array::from_fn(|lane| darkness(middle_of(lane) * LANE_GRADIENT)),
            shoulder: darkness(Fixed::ONE),
            wear: weight(constants.tyre_wear),
        }
    }
}
