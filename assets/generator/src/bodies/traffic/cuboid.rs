//! A box with rounded corners and walls that may lean in: a cabin, a cab, or a lorry's load.

use crate::bodies::mesh::{Material, Mesh, Point};
use crate::bodies::shell::Shell;

/// A height, and the half width and the z of the back and of the front there.
pub type Level = [f64; 4];

/// The ribs that round a corner, in degrees from the flank.
const CORNER_RIBS: [f64; 3] = [0.0, 45.0, 90.0];

/// Lofts it through `levels`, from the bottom up, with corners of this `radius`. It has a roof, but no floor.
pub fn cuboid(material: Material, levels: &[Level], radius: f64) -> Shell {
    let rib = |point_at: &dyn Fn(Level) -> Point| {
        let mut rib: Vec<Point> = levels.iter().copied().map(point_at).collect();
        let [_, top, z] = rib[rib.len() - 1];
        rib.push([0.0, top, z]);
        rib
    };
    let corner = |degrees: f64, is_front: bool| {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let short_of_the_end = radius * (1.0 - sin);
        rib(&|[y, half_width, back, front]: Level| {
            let z = if is_front { front - short_of_the_end } else { back + short_of_the_end };
            [half_width - radius * (1.0 - cos), y, z]
        })
    };
    let mut ribs = vec![rib(&|[y, _, back, _]: Level| [0.0, y, back])];
    ribs.extend(CORNER_RIBS.iter().rev().map(|&degrees| corner(degrees, false)));
    ribs.extend(CORNER_RIBS.iter().map(|&degrees| corner(degrees, true)));
    ribs.push(rib(&|[y, _, _, front]: Level| [0.0, y, front]));

    let mut mesh = Mesh::default();
    mesh.skin(&ribs, |_| material);
    Shell::new(mesh)
}
