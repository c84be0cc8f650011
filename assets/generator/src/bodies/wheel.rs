//! A wheel on the car's right side. Its lowest points touch the ground, which is how the game finds it.

use super::mesh::{Material, Mesh, Point};
use super::outline::circle;

/// A multiple of four, so that a corner rests on the ground.
const SIDES: usize = 16;
/// The rounded edge of the tread, in metres.
const SHOULDER: f64 = 0.03;
/// Between the flat layers of a rim, in metres.
const LAYER_GAP: f64 = 0.004;
const GROOVE_WIDTH: f64 = 0.02;

/// The look of a rim. Sizes are shares of the tyre's radius.
#[derive(Clone, Copy)]
pub struct Rim {
    pub material: Material,
    pub radius: f64,
    pub spokes: usize,
    /// Half a spoke's width, at the hub and at the rim.
    pub spoke_widths: [f64; 2],
    pub hub_radius: f64,
}

pub struct Wheel {
    pub z: f64,
    pub radius: f64,
    /// The x of the inner and the outer wall.
    pub walls: [f64; 2],
    pub rim: Rim,
}

impl Wheel {
    pub fn add_to(&self, mesh: &mut Mesh) {
        self.tyre(mesh);
        self.face(mesh);
    }

    /// The point at `x` that is `forward` of the axle and `up` from it, in radii.
    fn point(&self, x: f64, [forward, up]: [f64; 2]) -> Point {
        [x, self.radius * (1.0 + up), self.z + self.radius * forward]
    }

    fn ring(&self, x: f64, size: f64) -> impl DoubleEndedIterator<Item = Point> {
        circle(SIDES).map(move |way| self.point(x, way.map(|part| part * size)))
    }

    fn tyre(&self, mesh: &mut Mesh) {
        let [inner, outer] = self.walls;
        let wall = 1.0 - SHOULDER / self.radius;
        let rings =
            [(inner, 1.0), (outer - SHOULDER, 1.0), (outer, wall)].map(|(x, size)| Vec::from_iter(self.ring(x, size)));
        for side in 0..SIDES {
            let next = (side + 1) % SIDES;
            let strip = |from: &[Point], to: &[Point]| [from[side], from[next], to[next], to[side]];
            let [_, y, z] = rings[0][side];
            // The tread darkens where it turns under, into the car's shadow.
            let lit = y.min(rings[0][next][1]) > self.radius * 0.2;
            mesh.add(if lit { Material::Dark } else { Material::Black }, strip(&rings[0], &rings[1]));
            mesh.add(Material::Dark, strip(&rings[1], &rings[2]));
            // Only the back of a rear tyre is ever seen from close enough for grooves.
            if lit && self.z < 0.0 && z < self.z && y < self.radius * 1.2 {
                for x in [0.33, 0.62].map(|share| inner + (outer - inner) * share) {
                    let [left, right] = [x, x + GROOVE_WIDTH].map(|x| Vec::from_iter(self.ring(x, 1.015)));
                    mesh.add(Material::Black, strip(&left, &right));
                }
            }
        }
        mesh.add(Material::Black, self.ring(inner, 1.0).rev());
        mesh.add(Material::Black, self.ring(outer, wall));
    }

    fn face(&self, mesh: &mut Mesh) {
        let Rim { material, radius, spokes, spoke_widths: [root, tip], hub_radius } = self.rim;
        let layer = |layer: u8| self.walls[1] + LAYER_GAP * f64::from(layer);
        let well = radius - 0.1;
        mesh.add(material, self.ring(layer(1), radius));
        mesh.add(Material::Dark, self.ring(layer(2), well));
        for [cos, sin] in circle(spokes) {
            let corners = [[0.0, -root], [well, -tip], [well, tip], [0.0, root]];
            let turned = corners.map(|[out, across]| [out * sin - across * cos, out * cos + across * sin]);
            mesh.add(material, turned.map(|corner| self.point(layer(3), corner)));
        }
        mesh.add(material, self.ring(layer(3), hub_radius));
        mesh.add(Material::Grey, self.ring(layer(4), hub_radius / 2.0));
    }
}
