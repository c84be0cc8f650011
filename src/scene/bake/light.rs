//! The light on a car. It comes from the viewer's upper left whichever way the car points, as on the scenery.

use super::model::Vertex;
use super::palette::{Colouring, DARKEST_TONE, GREY, LIGHTEST_TONE, WHITE};
use super::projection::{self, Viewpoint};
use crate::math::{Angle, Fixed, Vec3, fx};

/// How far the light lies to the viewer's left, and above the car. Only its direction counts.
const LEFTWARD: Fixed = fx!(0.52);
const UPWARD: Fixed = fx!(0.77);
/// How far the light lies on the viewer's side of the car in a level view. From overhead it lies as far on the
/// other side, which is then the top of the picture.
const BACKWARD: Fixed = fx!(0.37);

/// The tone of paint that the light only grazes.
const GRAZED_TONE: Fixed = fx!(2.85);
/// The tones gained by facing the light squarely.
const LIT_GAIN: Fixed = fx!(2.7);
/// The tones lost by facing straight away from it. They are few, or a car's right flank would lose its shape.
const SHADED_LOSS: Fixed = fx!(0.9);
/// The tones lost by facing the ground.
const UNDERSIDE_LOSS: Fixed = fx!(1.2);
/// The cosine of the angle to the light within which the highlight sets in.
const HIGHLIGHT_FROM: Fixed = fx!(0.92);
/// The tones that the highlight adds, for each unit of cosine.
const HIGHLIGHT_GAIN: Fixed = fx!(12);
/// Metal is white where paint has this tone or a lighter one.
const METAL_WHITE_FROM: Fixed = fx!(4.2);
/// Shades keep this far inside their material's slots, so that rounding cannot spill into another's.
const MARGIN: Fixed = fx!(0.1);

pub struct Light {
    /// The direction of the light, in the car's space.
    toward: Vec3,
}

impl Light {
    pub fn new(view: &Viewpoint) -> Self {
        Self::seen_from(view.yaw, view.pitch)
    }

    /// For a vehicle that points along the road, or against it, wherever in the picture it is.
    pub fn along_the_road(shows_its_tail: bool) -> Self {
        Self::seen_from(if shows_its_tail { Angle::ZERO } else { Angle::HALF }, Angle::ZERO)
    }

    fn seen_from(yaw: Angle, pitch: Angle) -> Self {
        let backward = BACKWARD * (pitch + pitch).cos();
        let level = projection::right(yaw) * -LEFTWARD + projection::ahead(yaw) * -backward;
        Self { toward: Vec3 { y: UPWARD, ..level }.unit() }
    }

    /// A palette slot with a fraction. Shades are blended across a face and only then cut to whole slots, so the
    /// border between two tones follows the curve of the body rather than the edges of its faces.
    #[inline]
    pub fn shade(&self, colouring: Colouring, vertex: &Vertex) -> Fixed {
        match colouring {
            Colouring::Flat(slot) => flat_shade(slot),
            Colouring::Paint => {
                let lightest = if vertex.glossy { LIGHTEST_TONE } else { LIGHTEST_TONE - 1 };
                within_slots(self.tone(vertex.normal), DARKEST_TONE, lightest)
            }
            Colouring::Metal => {
                let shade = self.tone(vertex.normal) - METAL_WHITE_FROM + Fixed::int(WHITE.into());
                within_slots(shade, GREY, WHITE)
            }
        }
    }

    /// Lambert's cosine law, with a highlight and a darker underside.
    fn tone(&self, normal: Vec3) -> Fixed {
        let facing = normal.dot(self.toward);
        let gain = if facing > Fixed::ZERO { LIT_GAIN } else { SHADED_LOSS };
        let diffuse = facing * gain;
        let highlight = (facing - HIGHLIGHT_FROM).max(Fixed::ZERO) * HIGHLIGHT_GAIN;
        let underside = normal.y.min(Fixed::ZERO) * UNDERSIDE_LOSS;
        GRAZED_TONE + diffuse + highlight + underside
    }
}

/// The shade in the middle of a slot, which no rounding can move out of it.
pub fn flat_shade(slot: u8) -> Fixed {
    Fixed::int(slot.into()) + Fixed::HALF
}

/// `shade`, held to the slots from `first` to `last`.
fn within_slots(shade: Fixed, first: u8, last: u8) -> Fixed {
    let start = Fixed::int(first.into());
    let end = Fixed::int(last.into()) + Fixed::ONE;
    shade.clamp(start + MARGIN, end - MARGIN)
}
