//! The light on a car. It comes from the viewer's upper left whichever way the car points, as on the scenery.

use super::lens::{self, View};
use super::model::Vertex;
use super::palette::{Colouring, GREY, LIGHTEST_TONE, WHITE};
use crate::math::Vec3;
use crate::math::{Fixed, fx};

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
/// Shades keep this far inside their ramp, so that rounding cannot spill into another material's slot.
const MARGIN: Fixed = fx!(0.1);

pub struct Light {
    /// The direction of the light, in the car's space.
    toward: Vec3,
}

impl Light {
    pub fn new(view: &View) -> Self {
        let backward = BACKWARD * (view.pitch + view.pitch).cos();
        let level = lens::right(view.yaw) * -LEFTWARD + lens::ahead(view.yaw) * -backward;
        Self { toward: Vec3 { y: UPWARD, ..level }.unit() }
    }

    /// A palette slot with a fraction. Shades are blended across a face and only then cut to whole slots, so the
    /// border between two tones follows the curve of the body rather than the edges of its faces.
    #[inline]
    pub fn shade(&self, colouring: Colouring, vertex: &Vertex) -> Fixed {
        let slot = |slot: u8| Fixed::int(slot.into());
        let within = |shade: Fixed, first, last| shade.clamp(slot(first) + MARGIN, slot(last + 1) - MARGIN);
        match colouring {
            Colouring::Flat(flat) => slot(flat) + Fixed::HALF,
            Colouring::Paint => within(self.tone(vertex.normal), 1, LIGHTEST_TONE - u8::from(!vertex.glossy)),
            Colouring::Metal => within(self.tone(vertex.normal) - METAL_WHITE_FROM + slot(WHITE), GREY, WHITE),
        }
    }

    fn tone(&self, normal: Vec3) -> Fixed {
        let facing = normal.dot(self.toward);
        let diffuse = facing * if facing > Fixed::ZERO { LIT_GAIN } else { SHADED_LOSS };
        let highlight = (facing - HIGHLIGHT_FROM).max(Fixed::ZERO) * HIGHLIGHT_GAIN;
        GRAZED_TONE + diffuse + highlight + normal.y.min(Fixed::ZERO) * UNDERSIDE_LOSS
    }
}
