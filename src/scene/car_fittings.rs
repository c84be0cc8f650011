//! Finds a car's lamps and exhausts in its mesh.

use crate::math::{Fixed, Vec3, fx};
use crate::world::Body;
use crate::world::body::{Face, Material, mean_on_the_right};

/// An exhaust's mouth has at least this many corners, and is no higher than this and further back, in metres.
const MOUTH_CORNERS: usize = 8;
const HIGHEST_MOUTH: Fixed = fx!(0.5);
const FOREMOST_MOUTH: Fixed = fx!(-1);
/// On each side.
const MOST_EXHAUSTS: usize = 2;
/// The right exhaust of a body that shows none.
const USUAL_EXHAUST: Vec3 = Vec3::new(fx!(0.43), fx!(0.33), fx!(-2.1));

/// The points of a body that light and fire come from: metres to the right, up and forward.
pub struct Fittings {
    /// The right one.
    pub tail_lamp: Vec3,
    /// On both sides.
    pub exhausts: Vec<Vec3>,
}

impl Fittings {
    pub fn of(body: &Body) -> Self {
        Self { tail_lamp: body.tail_lamp(), exhausts: exhausts(body) }
    }
}

/// The mouths of a body's exhausts: the round chrome faces, low on its tail, that are square to its length.
fn exhausts(body: &Body) -> Vec<Vec3> {
    let is_a_mouth = |face: &&Face| {
        let corners = face.corners();
        let is_in_place =
            |corner: &Vec3| corner.z == corners[0].z && corner.z < FOREMOST_MOUTH && corner.y < HIGHEST_MOUTH;
        face.material() == Material::Chrome && corners.len() >= MOUTH_CORNERS && corners.iter().all(is_in_place)
    };
    let mouths = body.faces().iter().filter(is_a_mouth).take(MOST_EXHAUSTS);
    let mut on_the_right: Vec<_> = mouths.map(|face| mean_on_the_right(face.corners().iter())).collect();
    if on_the_right.is_empty() {
        on_the_right.push(USUAL_EXHAUST);
    }
    on_the_right.into_iter().flat_map(|mouth| [mouth.mirrored(), mouth]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::Library;

    #[test]
    fn the_exhausts_are_found_where_each_body_has_them() {
        let library = Library::default();
        let found = |id: &str| exhausts(&library.body(id).unwrap());
        let centimetres = |point: Vec3| [point.x, point.y, point.z].map(|metres| (metres * 100).round());
        assert_eq!(found("wasp").into_iter().map(centimetres).collect::<Vec<_>>(), [[-42, 35, -188], [42, 35, -188]]);
        assert_eq!(found("comet").len(), 2);
        assert_eq!(found("bison").len(), 4);
    }
}
