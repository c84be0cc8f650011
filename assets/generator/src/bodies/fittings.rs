//! The parts that stand proud of a body: mirrors, exhausts, the plate, bumpers and spoilers.

use super::mesh::{Face, Material, Mesh, Point};
use super::outline::{Outline, chamfered, clip, oval, rectangle};

/// Between the flat layers of a fitting, in metres.
const LAYER_GAP: f64 = 0.005;

/// An anticlockwise outline, stood upright at `z` to face backward.
fn upright(outline: &Outline, z: f64) -> Vec<Point> {
    outline.iter().map(|&[x, y]| [x, y, z]).collect()
}

/// Joins anticlockwise outlines, each at its own z, from back to front.
fn tube(mesh: &mut Mesh, material: Material, hoops: &[(&Outline, f64)]) {
    let closed = |&(outline, z): &(&Outline, f64)| {
        let rib = upright(outline, z);
        [&rib[..], &rib[..1]].concat()
    };
    mesh.skin(&hoops.iter().map(closed).collect::<Vec<_>>(), |_| material);
}

/// A door mirror whose back is centred on `[x, y, z]`, on a stalk that reaches in to the door.
pub fn mirror(mesh: &mut Mesh, housing: Material, [x, y, z]: Point, [half_width, half_height]: [f64; 2]) {
    let shape = |inset: f64| {
        let (across, up) = (half_width - inset, half_height - inset);
        chamfered([x - across, x + across], [y - up, y + up], up * 0.5)
    };
    let (back, front, nose_z) = (shape(0.0), shape(half_height * 0.5), z + 0.11);
    tube(mesh, housing, &[(&back, z), (&front, nose_z)]);
    mesh.add(housing, upright(&front, nose_z).into_iter().rev());
    mesh.add(housing, upright(&back, z));
    let glass = shape(0.02);
    mesh.add(Material::Glass, upright(&glass, z - LAYER_GAP));
    mesh.add(Material::Glint, upright(&clip(&glass, &rectangle([0.0, 2.0], [y, 2.0]), [0, 1]), z - 2.0 * LAYER_GAP));
    let inner = x - half_width;
    mesh.block(Material::Black, [inner - 0.1, y - half_height - 0.025, z + 0.02], [inner + 0.04, y - 0.02, z + 0.06]);
}

/// A tail pipe whose mouth is centred on `[x, y, z]`.
pub fn exhaust(mesh: &mut Mesh, [x, y, z]: Point, [across, up]: [f64; 2]) {
    const WALL: f64 = 0.018;
    let mouth = oval([x, y], [across, up]);
    let pipe: Outline = mouth.iter().copied().step_by(2).collect();
    tube(mesh, Material::Grey, &[(&pipe, z), (&pipe, z + 0.12)]);
    mesh.add(Material::Chrome, upright(&mouth, z));
    mesh.add(Material::Black, upright(&oval([x, y], [across - WALL, up - WALL]), z - LAYER_GAP));
}

/// The rear number plate, centred at height `y`. Its marks suggest letters but spell nothing.
pub fn plate(mesh: &mut Mesh, y: f64, z: f64) {
    let mut layer = |material, outline: Outline, layer: u8| {
        mesh.push(Face { material, points: upright(&outline, z - LAYER_GAP * f64::from(layer)), mirror: false });
    };
    layer(Material::Black, rectangle([-0.2125, 0.2125], [y - 0.069, y + 0.069]), 0);
    layer(Material::White, rectangle([-0.2, 0.2], [y - 0.056, y + 0.056]), 1);
    for left in [-0.1625, -0.1, 0.0, 0.0625, 0.125] {
        layer(Material::Dark, rectangle([left, left + 0.0375], [y - 0.03, y + 0.03]), 2);
    }
}

/// A bar across the car, such as a spoiler or a bumper. `profile` is its cross-section as z and y, clockwise as seen
/// from the right, with the material of the strip that follows each point. `path` is x, and the shift in z there,
/// from the inner end outward.
pub fn bar(mesh: &mut Mesh, profile: &[([f64; 2], Material)], path: &[[f64; 2]]) {
    let rib = |&[x, shift]: &[f64; 2]| -> Vec<Point> {
        profile.iter().chain(&profile[..1]).map(|&([z, y], _)| [x, y, z + shift]).collect()
    };
    let ribs: Vec<_> = path.iter().map(rib).collect();
    mesh.skin(&ribs, |strip| profile[strip].1);
    mesh.add(profile[0].1, ribs[ribs.len() - 1].iter().copied().rev());
    if path[0][0] > 0.0 {
        mesh.add(profile[0].1, ribs[0].iter().copied());
    }
}
