//! Finds a model's wheels by their shape, and puts in their place wheels of the kind that the game can turn.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use super::faces::Face;
use super::finish::Finish;
use super::mesh::{Mesh, Shell};
use super::names::Role;
use super::xyz::{Xyz, area_of};
use crate::world::body::Material;

/// In metres. The game takes nothing smaller for a wheel.
const RADII: RangeInclusive<f64> = 0.125..=1.0;
/// A wheel's height over its length, and its axle's height over its radius. A hexagon's is 0.87.
const NEARLY_ONE: RangeInclusive<f64> = 0.8..=1.25;
/// No point of a wheel is further from its axle than this, in radii. The corner of a square is at 1.41.
const ROUND: f64 = 1.15;
/// Metres by which two wheels may differ and be a pair, and by which a hub may stand out of its tyre.
const SLACK: f64 = 0.12;
const MOST_AXLES: usize = 4;
/// In radii.
const USUAL_RIM: f64 = 0.6;
const RIMS: RangeInclusive<f64> = 0.35..=0.85;
const HUB: f64 = 0.2;
/// In luma. What is lighter is no tyre.
const LIGHTEST_TYRE: f64 = 0.4;
/// Metres by which the rim stands out of the tread, and the hub out of the rim.
const BULGE: f64 = 0.01;
/// A multiple of four, so that there are corners straight above, below and ahead of the axle.
const SIDES: usize = 16;

/// A wheel and its twin on the other side. Lengths are in metres.
#[derive(Clone, Copy)]
pub struct Wheel {
    forward: f64,
    /// It is also the height of the axle.
    radius: f64,
    /// From the car's middle.
    inner: f64,
    outer: f64,
    /// In radii.
    rim: f64,
}

/// Removes each pair of wheels from the mesh, with their rims and hubs.
pub fn take_off(mesh: &mut Mesh, finishes: &[Finish]) -> Vec<Wheel> {
    let shells = mesh.shells();
    let on_side = |side: f64| {
        let on_that_side =
            shells.iter().filter(|shell| shell.bounds.low.x * side > 0.0 && shell.bounds.high.x * side > 0.0);
        merged(on_that_side.filter_map(|shell| Wheel::shaped_like(shell, mesh)).collect())
    };
    let on_the_left = on_side(-1.0);
    let mut wheels = on_side(1.0);
    wheels.retain(|wheel| on_the_left.iter().any(|other| wheel.is_twin_of(other)));
    wheels.truncate(MOST_AXLES);

    let mut taken = Vec::new();
    for wheel in &mut wheels {
        let parts = shells.iter().filter(|shell| wheel.holds(shell, mesh));
        let triangles: Vec<usize> = parts.flat_map(|shell| shell.triangles.iter().copied()).collect();
        wheel.rim = wheel.rim_among(&triangles, mesh, finishes);
        taken.extend(triangles);
    }
    mesh.remove(&taken);
    wheels
}

/// Those on one axle are one wheel: a tyre and its rim, or twin tyres.
fn merged(shapes: Vec<Wheel>) -> Vec<Wheel> {
    let mut wheels: Vec<Wheel> = Vec::new();
    for shape in shapes {
        match wheels.iter_mut().find(|wheel| (wheel.forward - shape.forward).abs() < SLACK) {
            Some(wheel) => {
                wheel.inner = wheel.inner.min(shape.inner);
                wheel.outer = wheel.outer.max(shape.outer);
            }
            None => wheels.push(shape),
        }
    }
    wheels
}

impl Wheel {
    /// A wheel is round from the side, and stands on the ground.
    fn shaped_like(shell: &Shell, mesh: &Mesh) -> Option<Self> {
        let size = shell.bounds.size();
        let axle = shell.bounds.middle();
        let radius = size.y.max(size.z) / 2.0;
        let is_sized = RADII.contains(&axle.y) && size.x > BULGE;
        let is_as_tall_as_long = NEARLY_ONE.contains(&(size.y / size.z));
        let is_on_the_ground = NEARLY_ONE.contains(&(axle.y / radius));
        if !(is_sized && is_as_tall_as_long && is_on_the_ground) {
            return None;
        }
        let is_round = points_of(shell, mesh).all(|point| (point.y - axle.y).hypot(point.z - axle.z) <= ROUND * radius);
        let to_the_millimetre = |metres: f64| (metres * 1000.0).round() / 1000.0;
        is_round.then(|| Self {
            forward: to_the_millimetre(axle.z),
            radius: to_the_millimetre(axle.y),
            inner: axle.x.abs() - size.x / 2.0,
            outer: axle.x.abs() + size.x / 2.0,
            rim: USUAL_RIM,
        })
    }

    fn is_twin_of(&self, other: &Self) -> bool {
        let differences = [self.forward - other.forward, self.radius - other.radius, self.outer - other.outer];
        differences.iter().all(|difference| difference.abs() < SLACK)
    }

    fn radii_to(&self, point: Xyz) -> f64 {
        (point.y - self.radius).hypot(point.z - self.forward) / self.radius
    }

    /// Whether all of a shell is within it or its twin.
    fn holds(&self, shell: &Shell, mesh: &Mesh) -> bool {
        let is_abreast = |point: Xyz| (self.inner - SLACK..=self.outer + SLACK).contains(&point.x.abs());
        let is_on_one_side = shell.bounds.low.x * shell.bounds.high.x > 0.0;
        is_on_one_side
            && points_of(shell, mesh).all(|point| is_abreast(point) && self.radii_to(point) <= *NEARLY_ONE.end())
    }

    /// In radii: how far out its `triangles` are brighter than a tyre.
    fn rim_among(&self, triangles: &[usize], mesh: &Mesh, finishes: &[Finish]) -> f64 {
        let is_bright = |finish: &Finish| match finish.role {
            Some(Role::Chrome) => true,
            Some(Role::Tyre) => false,
            _ => finish.colour.is_some_and(|colour| colour.luma() > LIGHTEST_TYRE),
        };
        let triangles = triangles.iter().map(|&index| &mesh.triangles[index]);
        let bright = triangles.filter(|triangle| is_bright(&finishes[triangle.group]));
        let rim =
            bright.flat_map(|triangle| mesh.corners_of(triangle)).map(|point| self.radii_to(point)).fold(0.0, f64::max);
        if RIMS.contains(&rim) { rim } else { USUAL_RIM }
    }

    pub fn faces(&self) -> Vec<Face> {
        let circle = |out: f64, radii: f64| -> Vec<Xyz> {
            let point = |side: usize| {
                let (ahead, up) = (TAU * side as f64 / SIDES as f64).sin_cos();
                Xyz::new(out, self.radius, self.forward) + Xyz::new(0.0, up, ahead) * (radii * self.radius)
            };
            (0..SIDES).map(point).collect()
        };
        let inner = circle(self.inner, 1.0);
        let outer = circle(self.outer, 1.0);
        let rim = circle(self.outer + BULGE, self.rim);
        let axle = Xyz::new(self.inner, self.radius, self.forward);

        let mut faces = Vec::new();
        for side in 0..SIDES {
            let next = (side + 1) % SIDES;
            let tread = vec![inner[side], inner[next], outer[next], outer[side]];
            let sidewall = vec![outer[side], outer[next], rim[next], rim[side]];
            faces.push(facing(inner[side] - axle, Material::Dark, tread));
            faces.push(facing(Xyz::X, Material::Dark, sidewall));
        }
        faces.push(facing(-Xyz::X, Material::Black, inner));
        faces.push(facing(Xyz::X, Material::Chrome, rim));
        faces.push(facing(Xyz::X, Material::Grey, circle(self.outer + 2.0 * BULGE, HUB)));
        faces
    }
}

fn points_of(shell: &Shell, mesh: &Mesh) -> impl Iterator<Item = Xyz> {
    shell.triangles.iter().flat_map(|&index| mesh.corners_of(&mesh.triangles[index]))
}

/// A face that shows from `outward`, with a twin on the car's other side.
fn facing(outward: Xyz, material: Material, mut corners: Vec<Xyz>) -> Face {
    if area_of(&corners).dot(outward) < 0.0 {
        corners.reverse();
    }
    Face { material, corners, is_mirrored: true }
}
