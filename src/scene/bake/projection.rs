//! Where a point of a car falls in a view. The ground under the car's middle always falls at (0, 0).

use crate::math::Vec3;
use crate::math::{Angle, Fixed, Vec2};

/// From the chase lens to the tail, in metres. The road's camera is nearer, but from there a car looks swollen.
const CHASE_DISTANCE: Fixed = Fixed::int(9);
/// Up to this heading the chase lens shears the car instead of turning it, in degrees. The tail stays square to
/// the viewer, so its level lines stay level instead of breaking into stairs.
const SHEARED_UNTIL: Fixed = Fixed::int(25);
/// From this heading on, the car is truly turned, in degrees.
const TURNED_FROM: Fixed = Fixed::int(65);

/// A kind of projection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lens {
    /// A mild perspective, for the road view.
    Chase,
    /// No perspective, for the isometric and overhead views.
    Parallel,
    /// A mild perspective that truly turns the car, for the garage. The scale holds at the car's middle.
    Showroom,
}

/// How a car is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// Zero shows the tail; a positive angle turns the nose to the viewer's right.
    pub yaw: Angle,
    /// How far the viewer looks down on the car.
    pub pitch: Angle,
    /// The scale. With the chase lens it holds at the tail when `yaw` is zero.
    pub pixels_per_metre: Fixed,
    /// The projection.
    pub lens: Lens,
}

/// A view's axes, as directions in the car's space.
pub(super) struct Projection {
    right: Vec3,
    down: Vec3,
    away: Vec3,
    pixels_per_metre: Fixed,
    /// From the eye to the car's middle, in metres; `None` without perspective.
    distance: Option<Fixed>,
}

impl Projection {
    pub fn new(view: &View, half_length: Fixed) -> Self {
        let (depth_yaw, distance) = match view.lens {
            Lens::Chase => {
                let turned = view.yaw.degrees().abs().progress(SHEARED_UNTIL, TURNED_FROM).smoothstep();
                (view.yaw * turned, Some(CHASE_DISTANCE + half_length))
            }
            Lens::Parallel => (view.yaw, None),
            Lens::Showroom => (view.yaw, Some(CHASE_DISTANCE)),
        };
        let (ahead, up) = (ahead(depth_yaw), Vec3::new(Fixed::ZERO, Fixed::ONE, Fixed::ZERO));
        let (sin, cos) = (view.pitch.sin(), view.pitch.cos());
        Self {
            right: right(view.yaw),
            down: up * -cos + ahead * -sin,
            away: ahead * cos + up * -sin,
            pixels_per_metre: view.pixels_per_metre,
            distance,
        }
    }

    /// The pixel that `point` falls on, and a nearness that varies linearly across the picture of a flat face.
    #[inline]
    pub fn project(&self, point: Vec3) -> (Vec2, Fixed) {
        let (metres, depth) = (Vec2::new(point.dot(self.right), point.dot(self.down)), point.dot(self.away));
        match self.distance {
            Some(distance) => {
                let magnification = CHASE_DISTANCE / (distance + depth);
                (metres * (self.pixels_per_metre * magnification), magnification)
            }
            None => (metres * self.pixels_per_metre, -depth),
        }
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
