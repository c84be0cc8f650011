//! The mouth of a tunnel: a clear hole through a hill, in a ring of dressed stones that hides its ragged edge.

use super::shares;
use crate::themes::studio::{Model, Ramp, Random, Vec3};
use std::f32::consts::PI;

/// Half the hole's width, and its height.
const HOLE: (f32, f32) = (8.5, 7.5);
/// The power of the hole's outline. Above 2 it is squarer than an ellipse, which leaves headroom by the walls.
const SQUARENESS: f32 = 2.6;
const STONES: usize = 27;

/// `hill`, which must lie behind z = 0, with the road cut through it.
pub fn through(hill: Model, stone: Ramp) -> Model {
    let size = |x: f32, y: f32| (x / HOLE.0).abs().powf(SQUARENESS) + (y / HOLE.1).abs().powf(SQUARENESS);
    let outline = |share: f32, out: f32| {
        let Vec3 { x, y, .. } = Vec3::RIGHT.raised(share * PI);
        let reach = size(x, y).powf(-1.0 / SQUARENESS) + out;
        (x * reach, y * reach)
    };
    let mut mouth = hill.pierced(|at| size(at.x, at.y) < 1.1);
    let mut random = Random::new(1);
    for (index, share) in shares(STONES).enumerate() {
        let wedge = |half: f32, inner: f32, outer: f32| {
            let [from, to] = [-half, half].map(|side| share + side / STONES as f32);
            [outline(from, inner), outline(from, outer), outline(to, outer), outline(to, inner)]
        };
        let length = if index == STONES / 2 { 2.7 } else { [2.0, 1.5][index % 2] };
        mouth.prism(&wedge(0.5, 0.0, length + 0.15), 0.0..0.3, stone.flat(0.0));
        mouth.prism(&wedge(0.44, 0.2, length), 0.3..0.5, stone.matte().lighter(random.within(-0.25..0.05)));
    }
    mouth
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::themes::studio::{Camera, vec3};

    #[test]
    fn the_hole_is_seventeen_metres_wide_and_nothing_else_is_clear() {
        const GREY: Ramp = Ramp(&[0x808080]);
        let mut hill = Model::default();
        hill.surface((120, 60), |across, up| vec3(30.0 * across - 15.0, 15.0 * up, -1.0), |_, _| GREY.matte());
        let picture =
            Camera { sun: vec3(-1.0, 1.0, 1.0), pixels_per_metre: 10.0, tilt: 0.0 }.shoot(&through(hill, GREY));
        let clear = |x, y| picture.pixel(x, y).is_none();
        assert_eq!((0..300).filter(|&x| clear(x, 0)).count(), 170);
        assert_eq!((0..150).filter(|&y| clear(150, y)).count(), 75);
        assert!((0..300).all(|x| (1..150).all(|y| !clear(x, y) || clear(x, y - 1))), "a gap shows behind the ring");
    }
}
