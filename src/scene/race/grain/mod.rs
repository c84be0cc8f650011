//! The grain of the ground: the small things that lie on the tarmac and beside it, and stream past.
//!
//! None of it is stored. Each section seeds its own random numbers, so it has the same marks in every frame and on
//! every lap.
//!
//! | file | draws |
//! |---|---|
//! | `repairs` | seams, cracks and patches |
//! | `tarmac` | specks, litter, puddles, drifts and studs |
//! | `verge` | grass, sand, snow, gravel and paving |
//! | `scatter` | many marks of a kind, at random |
//! | `mark` | one of them, as spans of glass |

mod mark;
mod repairs;
mod scatter;
mod tarmac;
mod verge;

use std::ops::Range;

use super::chase::ChaseFrame;
use super::lights;
use super::terrain::Ground;
use crate::math::{Fixed, Random, fx};
use crate::raster::{DrawList, Rgb};
use crate::road::Row;
use crate::scene::ramp::screened;
use crate::world::track::{Section, Side};

/// No mark is seen from further than this many metres past the focus, and none is longer than this.
const REACH: Fixed = fx!(48);
const LONGEST_MARK: Fixed = fx!(7);
/// Those reaches are for this `sprite_detail` or a finer. A coarser one shortens them, but to no less than this share.
const USUAL_DETAIL: Fixed = fx!(3);
const LEAST_SIGHT: Fixed = fx!(0.5);
/// The seconds over which a speck is blurred: most of a frame, so that its streak all but joins that of the next.
const SHUTTER: Fixed = Fixed::ratio(1, 70);
/// How much of a surface's own colour there is in the filter that darkens it. The rest is the theme's shade.
const OWN_SHADE: Fixed = fx!(0.4);

pub fn draw(list: &mut DrawList, frame: &ChaseFrame<'_>) {
    let constants = frame.moment.constants;
    let Some(nearest) = frame.road.rows().first() else { return };
    if constants.has_classic_look() {
        return;
    }
    let track = frame.track();
    let section_at = |depth: Fixed| track.place(frame.eye() + depth, Fixed::ZERO).index;
    let first = section_at(nearest.depth - LONGEST_MARK);
    let sight = (USUAL_DETAIL / constants.sprite_detail).clamp(LEAST_SIGHT, Fixed::ONE);
    let last = section_at((frame.road.camera().focus + REACH * sight).min(constants.draw_distance));
    let smear = frame.moment.followed_car().speed.abs() * SHUTTER;
    let tarmac = Tones::of(frame.world.art.look.tarmac[0], frame);
    for index in first..=last {
        let mut plot = Plot::new(list, frame, index, smear, sight);
        if constants.road_repairs > Fixed::ZERO {
            repairs::draw(&mut plot, tarmac);
        }
        if constants.grain > Fixed::ZERO {
            tarmac::draw(&mut plot, tarmac);
            for side in Side::BOTH {
                verge::draw(&mut plot, side);
            }
        }
    }
}

/// Metres right of the road's centre, for a range of metres `out` from it on one side.
fn to_one_side(side: Side, out: Range<Fixed>) -> Range<Fixed> {
    match side {
        Side::Left => -out.end..-out.start,
        Side::Right => out,
    }
}

/// The colours that a surface's marks are made of.
#[derive(Clone, Copy)]
struct Tones {
    light: Rgb,
    dark: Rgb,
}

impl Tones {
    /// Black or white would only grey a surface. These keep its hue, as the colours of the scenery do.
    fn of(surface: Rgb, frame: &ChaseFrame<'_>) -> Self {
        let shade = Rgb::from(frame.world.art.theme.shade).mix(surface, OWN_SHADE);
        let dark = surface.multiply(shade);
        // A dark surface needs more of a lift than a light one, whose channels have less room left.
        Self { light: screened(surface, screened(surface, dark)), dark }
    }

    fn both(self) -> [Rgb; 2] {
        [self.light, self.dark]
    }
}

/// One section's ground, as it is seen in one frame. A mark starts on its plot, and may reach on over later ones.
struct Plot<'a> {
    list: &'a mut DrawList,
    frame: &'a ChaseFrame<'a>,
    section: &'a Section,
    /// Indexed by [`Side`].
    grounds: &'a [Ground; 2],
    /// The section's number within a lap.
    slot: i32,
    /// Of its near end.
    depth: Fixed,
    /// In metres.
    length: Fixed,
    /// From the last row before it to the top of the road. The first `own_rows` of them reach its far end.
    rows: &'a [Row],
    own_rows: usize,
    /// The share of it that the fog leaves in view.
    clearness: Fixed,
    /// Metres that the ground moves while the shutter is open.
    smear: Fixed,
    /// The least reach at which marks on it are seen: its metres past the focus, or more at a coarse `sprite_detail`.
    reach_needed: Fixed,
}

impl<'a> Plot<'a> {
    fn new(list: &'a mut DrawList, frame: &'a ChaseFrame<'a>, index: i32, smear: Fixed, sight: Fixed) -> Self {
        let track = frame.track();
        let depth = frame.depth_of_section(index);
        let all_rows = frame.road.rows();
        let first = all_rows.partition_point(|row| row.depth < depth).saturating_sub(1);
        let rows = &all_rows[first..];
        Self {
            list,
            frame,
            section: track.section(index),
            grounds: frame.world.terrain.at(index),
            slot: if track.is_open() { index } else { track.topology().slot(index) as i32 },
            depth,
            length: track.step(),
            rows,
            own_rows: rows.partition_point(|row| row.depth < depth + track.step()),
            clearness: Fixed::ONE - frame.road.fog(depth),
            smear,
            reach_needed: (depth - frame.road.camera().focus) * sight.recip(),
        }
    }

    /// This plot's own numbers for the marks of one `seed`, from `across` metres right of the centre on. Each kind has
    /// its own, so that one which fades out of sight does not move the others.
    fn random(&self, seed: u64, across: Fixed) -> Random {
        Random::new(Random::new(seed ^ across.to_bits() as u64).bits() ^ self.slot as u64)
    }

    /// The metres right of the road's centre that are in the picture, somewhere between its near end and `far`.
    fn in_the_picture(&self, far: Fixed) -> Range<Fixed> {
        let width = Fixed::int(self.list.size().width.into());
        let last = self.rows.partition_point(|row| row.depth < far).min(self.rows.len() - 1);
        let [near, far] = [&self.rows[0], &self.rows[last]].map(|row| {
            let metres_per_pixel = row.scale.recip();
            -row.centre * metres_per_pixel..(width - row.centre) * metres_per_pixel
        });
        near.start.min(far.start)..near.end.max(far.end)
    }

    /// Whether marks that are seen up to `reach` metres past the focus are seen on it.
    #[inline(always)]
    fn is_within(&self, reach: Fixed) -> bool {
        self.reach_needed < reach
    }

    /// How much shows of marks that are seen up to `reach` metres past the focus.
    fn visibility(&self, reach: Fixed) -> Fixed {
        lights::nearness(self.reach_needed, reach) * self.clearness
    }
}
