//! Where a point of a car falls in a view. The ground under the car's middle always falls at (0, 0).

use super::Model;
use crate::math::{Angle, Fixed, Vec2, Vec3};

/// From the eye to the tail, in metres. The road's camera is nearer, but from there a car looks swollen.
const CHASE_DISTANCE: Fixed = Fixed::int(9);
/// In the garage the eye is at least this many metres from a long body's end.
const SHOWROOM_CLEARANCE: Fixed = Fixed::int(5);
/// Up to this heading the chase projection shears the car instead of turning it, in degrees. The tail stays square to
/// the viewer, so its level lines stay level instead of breaking into stairs.
const SHEARED_UNTIL: Fixed = Fixed::int(25);
/// From this heading on, the car is truly turned, in degrees.
const TURNED_FROM: Fixed = Fixed::int(65);

/// How depth is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Projection {
    /// A mild perspective, for the road view.
    Chase,
    /// No perspective, for the isometric and overhead views.
    Parallel,
    /// A mild perspective that truly turns the car, for the garage. The scale holds at the car's middle.
    Showroom,
}

/// How a car is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewpoint {
    /// Zero shows the tail; a positive angle turns the nose to the viewer's right.
    pub yaw: Angle,
    /// How far the viewer looks down on the car.
    pub pitch: Angle,
    /// The scale. With the chase projection it holds at the tail when `yaw` is zero.
    pub pixels_per_metre: Fixed,
    pub projection: Projection,
}

/// A point of a car, as the picture has it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Projected {
    /// Measured from the foot: the ground under the car's middle.
    pub pixel: Vec2,
    /// Greater is nearer. Unlike depth, it varies linearly across the picture of a flat face.
    pub nearness: Fixed,
}

/// A viewpoint's axes, as directions in the car's space.
#[derive(Clone, Copy)]
pub struct Projector {
    right: Vec3,
    down: Vec3,
    away: Vec3,
    pixels_per_metre: Fixed,
    /// From the eye to the car's middle, in metres; `None` without perspective.
    distance: Option<Fixed>,
}

impl Projector {
    pub(super) fn new(view: &Viewpoint, half_length: Fixed) -> Self {
        let distance = match view.projection {
            Projection::Chase => Some(CHASE_DISTANCE + half_length),
            Projection::Parallel => None,
            Projection::Showroom => Some(CHASE_DISTANCE.max(half_length + SHOWROOM_CLEARANCE)),
        };
        // A shear is a turn of the axis across the picture, without the axis into it.
        let depth_yaw = match view.projection {
            Projection::Chase => view.yaw * view.yaw.degrees().abs().progress(SHEARED_UNTIL, TURNED_FROM).smoothstep(),
            Projection::Parallel | Projection::Showroom => view.yaw,
        };
        let ahead = ahead(depth_yaw);
        let up = Vec3::new(Fixed::ZERO, Fixed::ONE, Fixed::ZERO);
        let sin = view.pitch.sin();
        let cos = view.pitch.cos();
        Self {
            right: right(view.yaw),
            down: up * -cos + ahead * -sin,
            away: ahead * cos + up * -sin,
            pixels_per_metre: view.pixels_per_metre,
            distance,
        }
    }

    /// Where a point of the car's space falls, in pixels from its foot.
    pub fn pixel_of(&self, point: Vec3) -> Vec2 {
        self.project(point).pixel
    }

    #[inline]
    pub(super) fn project(&self, point: Vec3) -> Projected {
        let metres = Vec2::new(point.dot(self.right), point.dot(self.down));
        let depth = point.dot(self.away);
        match self.distance {
            Some(distance) => {
                let magnification = CHASE_DISTANCE / (distance + depth);
                Projected { pixel: metres * (self.pixels_per_metre * magnification), nearness: magnification }
            }
            None => Projected { pixel: metres * self.pixels_per_metre, nearness: -depth },
        }
    }
}

impl Model {
    /// It takes six sines, so it is worth keeping.
    pub fn projector(&self, view: &Viewpoint) -> Projector {
        Projector::new(view, self.half_length)
    }
}

/// The viewer's right, in the space of a car at `yaw`.
pub(super) fn right(yaw: Angle) -> Vec3 {
    Vec3::new(yaw.cos(), Fixed::ZERO, yaw.sin())
}

/// The level direction away from the viewer, in the space of a car at `yaw`.
pub(super) fn ahead(yaw: Angle) -> Vec3 {
    right(yaw + Angle::QUARTER)
}
