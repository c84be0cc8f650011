//! The body below the windows: a loft through cross-sections, with wheel arches cut out and both ends rounded off.
//!
//! Its character comes from rails, lines that run from the middle of the tail, along the flank, to the middle of the
//! nose. They are level across the tail, which keeps the rear view's lines clean.

use super::mesh::{Material, Mesh, Point, blend};
use super::shell::Shell;
use super::wheel::Wheel;

/// Between a tyre and its arch, in metres.
const ARCH_GAP: f64 = 0.045;
/// Where an arch is cut by a rib, as shares of its radius from the axle.
const ARCH_RIBS: [f64; 8] = [-1.02, -0.92, -0.66, -0.24, 0.24, 0.66, 0.92, 1.02];
/// The ribs that round a corner, in degrees from the flank.
const CORNER_RIBS: [f64; 3] = [30.0, 60.0, 90.0];
/// Half the width of the black chassis between the wheels, in metres.
const CHASSIS_HALF_WIDTH: f64 = 0.52;
/// How far the wing takes to fall from the shoulder to the deck, in metres.
const VALLEY_WIDTH: f64 = 0.17;
/// Half the width of the level middle of the deck, in metres.
const CROWN_HALF_WIDTH: f64 = 0.3;

/// z, the half width, and the heights of the floor, the shoulder and the middle of the deck.
pub type Section = [f64; 5];

/// Height as a share of the shoulder's; inset from the full width; overhang past the first section and the last.
pub type Rail = [f64; 4];

pub struct Hull<'a> {
    /// From tail to nose.
    pub sections: &'a [Section],
    /// From the sill up to the shoulder.
    pub rails: &'a [Rail],
    /// How much of the half width the corners of the tail and of the nose take up.
    pub corners: [f64; 2],
    /// Rear and front.
    pub wheels: [Wheel; 2],
}

impl Hull<'_> {
    /// Adds the wheels and the chassis to `mesh`, and returns the painted skin for detailing.
    pub fn build(&self, mesh: &mut Mesh) -> Shell {
        let [rear, front] = &self.wheels;
        self.wheels.iter().for_each(|wheel| wheel.add_to(mesh));
        let floor = self.section_at(0.0)[2];
        let (back, ahead) = (rear.z - rear.radius - ARCH_GAP, front.z + front.radius + ARCH_GAP);
        let top = self.section_at(ahead)[4].min(2.0 * front.radius) - ARCH_GAP;
        mesh.block(Material::Black, [0.0, floor, back], [CHASSIS_HALF_WIDTH, top, ahead]);

        let flank: Vec<_> = self.stations().into_iter().map(|z| self.rib(z)).collect();
        let tail = self.end(&flank[0], self.corners[0], |rail| -rail[2]);
        let nose = self.end(&flank[flank.len() - 1], self.corners[1], |rail| rail[3]);
        let ribs: Vec<_> = tail.into_iter().rev().chain(flank).chain(nose).collect();

        // The underside closes the arches, or the ground would show through the car.
        let underside: Vec<_> = ribs.iter().map(|rib| vec![[0.0, rib[0][1], rib[0][2]], rib[0]]).collect();
        mesh.skin(&underside, |_| Material::Black);
        let mut skin = Mesh::default();
        skin.skin(&ribs, |_| Material::Paint);
        Shell::new(skin)
    }

    /// The z of every rib along the flank: those that shape the arches, and the sections clear of them.
    fn stations(&self) -> Vec<f64> {
        let clear = |z: &f64| self.wheels.iter().all(|wheel| (z - wheel.z).abs() > wheel.radius + 2.0 * ARCH_GAP);
        let arches = self.wheels.iter().flat_map(|wheel| ARCH_RIBS.map(|at| wheel.z + at * (wheel.radius + ARCH_GAP)));
        let mut stations: Vec<_> = self.sections.iter().map(|section| section[0]).filter(clear).chain(arches).collect();
        stations.sort_by(f64::total_cmp);
        stations
    }

    /// A cubic through the sections, whose slope at each is that between its neighbours.
    fn section_at(&self, z: f64) -> Section {
        let last = self.sections.len() - 1;
        let index = self.sections[1..last].iter().take_while(|section| section[0] <= z).count();
        let [before, from, to, after] =
            [index.max(1) - 1, index, index + 1, last.min(index + 2)].map(|at| self.sections[at]);
        let span = to[0] - from[0];
        let t = (z - from[0]) / span;
        std::array::from_fn(|part| {
            let rise = to[part] - from[part];
            let bend = |a: Section, b: Section| span * (b[part] - a[part]) / (b[0] - a[0]) - rise;
            from[part] + t * rise + t * (1.0 - t) * ((1.0 - t) * bend(before, to) - t * bend(from, after))
        })
    }

    /// The cross-section at `z`, from the sill to the middle of the deck.
    fn rib(&self, z: f64) -> Vec<Point> {
        let [_, half_width, floor, shoulder, deck] = self.section_at(z);
        let mut rib: Vec<_> = self.rails.iter().map(|rail| [half_width - rail[1], shoulder * rail[0], z]).collect();

        // Rails that would pass under the floor or through an arch gather at its edge.
        let edge = self.wheels.iter().filter_map(|wheel| arch_height(wheel, z)).fold(floor, f64::max);
        let cut = rib.iter().position(|point| point[1] > edge).unwrap_or(0);
        if cut > 0 {
            let (under, over) = (rib[cut - 1], rib[cut]);
            rib[..cut].fill(blend(under, over, (edge - under[1]) / (over[1] - under[1])));
        }

        let valley = rib[rib.len() - 1][0] - VALLEY_WIDTH;
        let crown = CROWN_HALF_WIDTH.min(valley / 2.0);
        rib.extend([[valley, shoulder + (deck - shoulder) * 0.7, z], [crown, deck, z], [0.0, deck, z]]);
        rib
    }

    /// The ribs that carry `rib` round a corner and across to the centre line.
    fn end(&self, rib: &[Point], corner: f64, overhang: impl Fn(&Rail) -> f64) -> Vec<Vec<Point>> {
        let swing = |degrees: f64| -> Vec<Point> {
            let (sin, cos) = degrees.to_radians().sin_cos();
            let rails = self.rails.iter().chain(self.rails.last().into_iter().cycle());
            let moved =
                |(&[x, y, z], rail): (&Point, _)| [x * (1.0 - corner * (1.0 - cos)), y, z + overhang(rail) * sin];
            rib.iter().zip(rails).map(moved).collect()
        };
        let mut ribs = CORNER_RIBS.map(swing).to_vec();
        let deck = rib[rib.len() - 1][1];
        ribs.push(ribs[ribs.len() - 1].iter().map(|&[_, y, z]| [0.0, y.min(deck), z]).collect());
        ribs
    }
}

fn arch_height(wheel: &Wheel, z: f64) -> Option<f64> {
    let square = (wheel.radius + ARCH_GAP).powi(2) - (z - wheel.z).powi(2);
    (square > 0.0).then(|| wheel.radius + square.sqrt())
}
