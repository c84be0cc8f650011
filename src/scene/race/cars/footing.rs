//! Where a car stands in the picture, and how large it is there.
//!
//! A sprite takes its scale from the car's tail. As a car is passed its tail reaches the eye long before its nose has
//! left the picture, so at that scale it would swell without end. From the followed car's depth on it therefore grows
//! only slowly, while its foot keeps to the true perspective and carries it off the side or the bottom.
//!
//! ```text
//!   scale │ ╲ true
//!         │  ╲
//!         │‾- .╲_ shown
//!         │     │‾ - . _ _
//!         └─────┴────────── depth of the tail
//!              held
//! ```

use super::CarAhead;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::Rect;
use crate::road::Spot;
use crate::scene::race::chase::ChaseFrame;
use crate::scene::race::moment::{Moment, Vantage};

/// An eye that is lower than this many metres sees cars from their own level.
const LOW_EYE: Fixed = fx!(1.4);
/// A car's scale is held back from where its tail is this many metres from an eye that is in a car, and at most from
/// here for one that follows a car.
const HELD_FROM_ABOARD: Fixed = fx!(2.5);
const HELD_FROM_AT_MOST: Fixed = fx!(5.5);
/// The share of its true rate of growth there that it keeps.
const GROWTH: Fixed = fx!(0.45);
/// In metres.
const ROOF_HEIGHT: Fixed = fx!(1.25);

pub fn has_low_eye(moment: Moment<'_>) -> bool {
    let constants = moment.constants;
    let height = if moment.vantage == Vantage::Outside { constants.camera_height } else { constants.bumper_height };
    height < LOW_EYE
}

#[derive(Clone, Copy)]
pub struct Footing {
    /// The road at the car's middle.
    pub spot: Spot,
    /// The pixel of the ground under its middle.
    pub ground: Vec2,
    /// Pixels a metre, at its tail.
    pub scale: Fixed,
    /// What a nearer hill leaves in view of it.
    pub clip: Rect,
}

impl Footing {
    /// Unless it is behind the eye or beyond the draw distance.
    pub fn of(car: &CarAhead, frame: &ChaseFrame<'_>) -> Option<Self> {
        let road = frame.road;
        let half_length = car.motion.footprint.half_length;
        let held_depth = held_from(frame, half_length);
        let spot = road.spot(car.depth)?;
        let ground = spot.ground(car.motion.across);
        if car.tail_depth() >= held_depth {
            let tail = road.spot(car.tail_depth())?;
            return Some(Self { spot, ground, scale: tail.scale, clip: tail.clip });
        }

        let grown = Fixed::ONE + GROWTH * (held_depth - car.tail_depth()) / held_depth;
        let scale = road.spot(held_depth)?.scale * grown;
        // It is smaller than it should be, so it is raised until its roof is where that should be.
        let scale_at_middle = road.spot(held_depth + half_length)?.scale * grown;
        let raised = ROOF_HEIGHT.min(road.camera().height) * (spot.scale - scale_at_middle);
        Some(Self { spot, ground: Vec2::new(ground.x, ground.y - raised), scale, clip: spot.clip })
    }
}

/// The depth of a tail from which a car's scale is held back.
fn held_from(frame: &ChaseFrame<'_>, half_length: Fixed) -> Fixed {
    let followed_tail = frame.road.camera().focus - half_length;
    if frame.moment.vantage != Vantage::Outside {
        return HELD_FROM_ABOARD;
    }
    followed_tail.clamp(Fixed::ONE, HELD_FROM_AT_MOST)
}
