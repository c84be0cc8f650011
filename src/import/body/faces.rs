//! The faces of a body's file: triangles, joined in pairs where they make a flat quadrilateral.

use std::fmt;

use super::mesh::{Mesh, Side, edges};
use super::xyz::{Xyz, area_of};
use crate::world::body::Material;

/// Two triangles are flat enough to be one face if the cosine between them is over this: 3°.
const FLAT: f64 = 0.9986;
/// A tail lamp's face of more than this many square metres gets a core, of this share of its width.
const LEAST_LAMP: f64 = 0.003;
const CORE: f64 = 0.55;
/// In metres.
const CORE_LIFT: f64 = 0.006;
const MOST_CORES: usize = 64;

pub struct Face {
    pub material: Material,
    pub corners: Vec<Xyz>,
    pub is_mirrored: bool,
}

/// `materials` has one for each group.
pub fn of(mesh: &Mesh, materials: &[Material]) -> Vec<Face> {
    let mut outlines: Vec<Option<Vec<Xyz>>> =
        mesh.triangles.iter().map(|triangle| Some(mesh.corners_of(triangle).to_vec())).collect();
    for edge in edges(&mesh.sides()) {
        let [one, other] = edge else { continue };
        let is_unjoined = |side: &Side| outlines[side.triangle].as_ref().is_some_and(|corners| corners.len() == 3);
        if is_unjoined(one)
            && is_unjoined(other)
            && let Some(corners) = quadrilateral(mesh, one, other)
        {
            outlines[one.triangle] = Some(corners.to_vec());
            outlines[other.triangle] = None;
        }
    }

    let mut faces = Vec::new();
    for (triangle, corners) in mesh.triangles.iter().zip(outlines) {
        let Some(corners) = corners else { continue };
        let material = materials[triangle.group];
        if triangle.is_two_sided {
            faces.push(Face { material, corners: corners.iter().rev().copied().collect(), is_mirrored: false });
        }
        faces.push(Face { material, corners, is_mirrored: false });
    }
    faces
}

/// Bright cores for the tail lamps among `faces`, which would otherwise be lost in a red paint.
pub fn lamp_cores(faces: &[Face]) -> Vec<Face> {
    let core_of = |Face { corners, .. }: &Face| {
        let area = area_of(corners);
        let middle = corners.iter().fold(Xyz::default(), |sum, &corner| sum + corner) * (1.0 / corners.len() as f64);
        let inset = |&corner: &Xyz| middle + (corner - middle) * CORE + area.unit() * CORE_LIFT;
        let faces_the_rear = -area.z > area.length() / 2.0;
        (faces_the_rear && area.length() > LEAST_LAMP).then(|| Face {
            material: Material::Filament,
            corners: corners.iter().map(inset).collect(),
            is_mirrored: false,
        })
    };
    faces.iter().filter(|face| face.material == Material::Lamp).filter_map(core_of).take(MOST_CORES).collect()
}

/// The two triangles on an edge as one face, if they are alike and that is flat and convex.
fn quadrilateral(mesh: &Mesh, one: &Side, other: &Side) -> Option<[Xyz; 4]> {
    let [first, second] = [one, other].map(|side| &mesh.triangles[side.triangle]);
    let is_alike = first.group == second.group && first.is_two_sided == second.is_two_sided;
    if !is_alike || one.is_backward == other.is_backward {
        return None;
    }
    let [first_tip, second_tip] =
        [first, second].map(|triangle| triangle.corners.into_iter().find(|point| !one.ends.contains(point)));
    let [from, to] = if one.is_backward { [one.ends[1], one.ends[0]] } else { one.ends };
    let corners = [from, second_tip?, to, first_tip?].map(|point| mesh.points[point]);

    let facing = mesh.area_of(first).unit();
    let turns_alike =
        |corner: usize| area_of(&[0, 1, 2].map(|step| corners[(corner + step) % 4])).unit().dot(facing) > FLAT;
    (0..4).all(turns_alike).then_some(corners)
}

/// As a body's file has it, to the millimetre.
impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{ material = \"{}\", points = [", self.material.name())?;
        for (index, corner) in self.corners.iter().enumerate() {
            let [x, y, z] = corner.in_millimetres().map(|millimetres| f64::from(millimetres) / 1000.0);
            write!(f, "{}[{x}, {y}, {z}]", if index > 0 { ", " } else { "" })?;
        }
        f.write_str(if self.is_mirrored { "] }" } else { "], mirror = false }" })
    }
}
