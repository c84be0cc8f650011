//! The camera: where the eye is, which way it looks and how much it sees.

use super::Constants;
use crate::math::{Angle, Fixed, fx};
use crate::raster::Size;

/// In metres.
const USUAL_ROAD_WIDTH: Fixed = fx!(12);

/// Where the eye is, against the road at its focus: the depth at which the road is seen straight ahead. A game
/// puts the player's car there.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Camera {
    /// The size of the frame.
    pub size: Size,
    /// In pixels: how large a metre is at a depth of one metre.
    pub focal_length: Fixed,
    /// The row of the horizon when the view is level.
    pub horizon: Fixed,
    /// The depth of the focus, in metres.
    pub focus: Fixed,
    /// Metres right of the road's centre that the middle of the picture lies, at the focus.
    pub across: Fixed,
    /// Metres above the road at the focus.
    pub height: Fixed,
    /// The view turns right by a shear of this many metres for each metre ahead.
    pub lean: Fixed,
    /// The view tilts up by a shear of this many metres for each metre ahead.
    pub pitch: Fixed,
    /// The eye's distance along the road, which moves the stripes.
    pub along: Fixed,
    /// The metres of road that the classic law gives its fixed width on screen.
    pub road_width: Fixed,
}

impl Camera {
    /// A level camera over the middle of the road, as the constants place it.
    pub fn new(size: Size, constants: &Constants) -> Self {
        Self {
            size,
            focal_length: Self::focal_length(size, constants.field_of_view),
            horizon: constants.horizon * i32::from(size.height),
            focus: constants.camera_distance,
            across: Fixed::ZERO,
            height: constants.camera_height,
            lean: Fixed::ZERO,
            pitch: Fixed::ZERO,
            along: Fixed::ZERO,
            road_width: USUAL_ROAD_WIDTH,
        }
    }

    /// The rows that the picture's proportions are worked from. A frame narrower than 4:3 sees more sky and
    /// road, not less of the sides.
    pub(crate) fn reference_rows(size: Size) -> i32 {
        i32::from(size.height).min(i32::from(size.width) * 3 / 4).max(1)
    }

    /// The focal length at which the reference rows span `field_of_view` degrees: half of them, over the tangent of
    /// half the angle.
    pub(crate) fn focal_length(size: Size, field_of_view: Fixed) -> Fixed {
        let half = Angle::from_degrees(field_of_view / 2);
        half.cos() * Self::reference_rows(size) / (half.sin() * 2)
    }

    /// Where the line of sight lies across the frame, in pixels.
    #[inline]
    pub(super) fn middle_column(&self) -> Fixed {
        Fixed::int(self.size.width.into()) / 2
    }

    /// The row of the true horizon, which moves down as the view tilts up.
    pub fn skyline(&self) -> Fixed {
        self.horizon + self.pitch * self.focal_length
    }
}
