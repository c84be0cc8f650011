//! What a car shows when it rolls over. A body's floor is plain, so every car is given the same running gear.
//!
//! Its parts are flat and face the ground, so they cannot be seen until the floor can.

use super::{Mesh, Model};
use crate::math::{Fixed, Vec3, fx};
use crate::world::body::Material::{self, Chrome, Dark, Grey, Tone2, Tone3};

/// Metres from one layer of parts down to the next.
const LAYER: Fixed = fx!(0.012);

/// A rectangle and its mirror image, in hundredths of the car's half width and half length.
struct Part {
    material: Material,
    layer: i32,
    across: [i32; 2],
    along: [i32; 2],
}

const PARTS: [Part; 13] = [
    // The floor pans and the sills.
    Part { material: Dark, layer: 1, across: [0, 48], along: [-80, 80] },
    Part { material: Tone2, layer: 1, across: [48, 80], along: [-38, 38] },
    Part { material: Tone3, layer: 2, across: [70, 80], along: [-38, 38] },
    // The axles.
    Part { material: Grey, layer: 2, across: [0, 64], along: [-65, -58] },
    Part { material: Grey, layer: 2, across: [0, 64], along: [58, 64] },
    // The sump, the gearbox, the shaft and the differential.
    Part { material: Grey, layer: 3, across: [0, 24], along: [44, 76] },
    Part { material: Chrome, layer: 4, across: [0, 15], along: [52, 70] },
    Part { material: Grey, layer: 3, across: [0, 12], along: [22, 44] },
    Part { material: Grey, layer: 3, across: [0, 4], along: [-56, 22] },
    Part { material: Chrome, layer: 4, across: [0, 13], along: [-69, -54] },
    // The exhausts, with their silencers.
    Part { material: Chrome, layer: 4, across: [31, 37], along: [-86, 50] },
    Part { material: Chrome, layer: 4, across: [24, 44], along: [-42, -12] },
    Part { material: Chrome, layer: 4, across: [24, 37], along: [48, 52] },
];

impl Model {
    /// The running gear that fits under this car.
    pub fn underside(&self) -> Self {
        let on_the_centre_line = self.points.iter().filter(|point| point.x == Fixed::ZERO);
        let floor = on_the_centre_line.map(|point| point.y).min().unwrap_or_default();
        let down = Vec3::new(Fixed::ZERO, -Fixed::ONE, Fixed::ZERO);
        let mut mesh = Mesh::default();
        for part in &PARTS {
            let y = floor - LAYER * part.layer;
            let corner = |x: i32, z: i32| Vec3::new(self.half_width * x / 100, y, self.half_length * z / 100);
            let [inner, outer] = part.across;
            let [back, front] = part.along;
            let corners = [corner(inner, back), corner(outer, back), corner(outer, front), corner(inner, front)];
            mesh.face(part.material, down, &corners);
            mesh.face(part.material, down, &corners.map(Vec3::mirrored));
        }
        Self::of_mesh(&mesh)
    }
}
