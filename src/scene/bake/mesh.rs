//! A mesh that is built in code, from blocks, flat shapes and solids of revolution. x is right, y up and z forward.

use crate::math::{Angle, Fixed, Vec2, Vec3};
use crate::world::body::Material;

/// A solid of revolution has this many sides.
const SIDES: i32 = 16;

pub(super) struct MeshFace {
    pub material: Material,
    /// Anticlockwise, as seen from outside.
    pub corners: Vec<Vec3>,
}

/// A circle round the upright axis, and the material of the strip from it to the next.
#[derive(Clone, Copy)]
pub struct Hoop {
    pub radius: Fixed,
    pub height: Fixed,
    pub material: Material,
}

#[derive(Default)]
pub struct Mesh {
    pub(super) faces: Vec<MeshFace>,
}

impl Mesh {
    /// Adds a convex face that shows from the side of `outward`. Its corners may run either way round.
    pub fn face(&mut self, material: Material, outward: Vec3, corners: &[Vec3]) {
        let mut corners = corners.to_vec();
        let normal = (corners[2] - corners[0]).cross(corners[1] - corners[0]);
        if normal.dot(outward) < Fixed::ZERO {
            corners.reverse();
        }
        self.faces.push(MeshFace { material, corners });
    }

    /// Adds the box between two opposite corners.
    pub fn block(&mut self, material: Material, from: Vec3, to: Vec3) {
        let middle = (from + to) * Fixed::HALF;
        for [near, far] in [[from, to], [to, from]] {
            let past_x = Vec3 { x: far.x, ..near };
            let past_y = Vec3 { y: far.y, ..near };
            let past_z = Vec3 { z: far.z, ..near };
            for [first, second] in [[past_x, past_y], [past_y, past_z], [past_z, past_x]] {
                let outward = (first + second) * Fixed::HALF - middle;
                self.face(material, outward, &[near, first, first + second - near, second]);
            }
        }
    }

    /// Adds a solid of revolution. Its `hoops` run up its outside, and no two in a row are the same.
    pub fn lathe(&mut self, hoops: &[Hoop]) {
        let spoke = |side: i32| Angle::from_turns(Fixed::int(side) / SIDES).direction();
        let point = |hoop: Hoop, spoke: Vec2| Vec3::new(spoke.x * hoop.radius, hoop.height, spoke.y * hoop.radius);
        for pair in hoops.windows(2) {
            let [lower, upper] = [pair[0], pair[1]];
            let rise = upper.height - lower.height;
            for side in 0..SIDES {
                let [from, to] = [spoke(side), spoke((side + 1) % SIDES)];
                let outward = Vec3::new(from.x * rise, lower.radius - upper.radius, from.y * rise);
                let mut corners = vec![point(lower, from), point(lower, to), point(upper, to), point(upper, from)];
                // A hoop of no radius makes the strip a fan of triangles.
                corners.dedup();
                self.face(lower.material, outward, &corners);
            }
        }
    }
}
