//! Looks at a mesh from all round, through a depth buffer, and counts how much is seen of each side of each triangle.

use super::mesh::Mesh;
use super::xyz::Xyz;

/// The side of a pixel, in metres. It is about that of a sprite's texel.
const PIXEL: f64 = 0.015;
/// Along each side of the picture: room for the largest body from any side.
const PIXELS: usize = 380;
/// In degrees above the level. From below, a car is seen only as it rolls over.
const PITCHES: [f64; 6] = [-60.0, -20.0, 3.0, 14.0, 35.0, 65.0];
const YAWS: usize = 8;

/// In pixels.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    /// These two are from above the road.
    pub front: u32,
    pub back: u32,
    pub from_below: u32,
}

impl Seen {
    pub fn in_all_from_above(self) -> u32 {
        self.front + self.back
    }
}

#[derive(Clone, Copy)]
struct Pixel {
    nearness: f64,
    triangle: usize,
}

/// For each triangle. Each counts as nearer than it is by its `head_starts`, in metres.
pub fn look_at(mesh: &Mesh, head_starts: &[f64]) -> Vec<Seen> {
    let mut seen = vec![Seen::default(); mesh.triangles.len()];
    for (row, pitch) in PITCHES.into_iter().enumerate() {
        for column in 0..YAWS {
            // Each row is turned a little from the last, so that no two look through the same gaps.
            let yaw = 360.0 * (column as f64 + row as f64 / PITCHES.len() as f64) / YAWS as f64;
            let (up, level) = pitch.to_radians().sin_cos();
            let (right, ahead) = yaw.to_radians().sin_cos();
            let toward_eye = Xyz::new(right * level, up, ahead * level);
            let shows_its_front: Vec<bool> =
                mesh.triangles.iter().map(|triangle| mesh.area_of(triangle).dot(toward_eye) > 0.0).collect();
            for Pixel { triangle, .. } in picture(mesh, head_starts, toward_eye).into_iter().flatten() {
                match (pitch > 0.0, shows_its_front[triangle]) {
                    (true, true) => seen[triangle].front += 1,
                    (true, false) => seen[triangle].back += 1,
                    (false, _) => seen[triangle].from_below += 1,
                }
            }
        }
    }
    seen
}

fn picture(mesh: &Mesh, head_starts: &[f64], toward_eye: Xyz) -> Vec<Option<Pixel>> {
    let across = toward_eye.cross(Xyz::Y).unit();
    let down = toward_eye.cross(across);
    let middle = mesh.bounds().middle();
    let to_pixels = |metres: f64| metres / PIXEL + PIXELS as f64 / 2.0;

    let mut pixels = vec![None; PIXELS * PIXELS];
    for (index, triangle) in mesh.triangles.iter().enumerate() {
        let projected = mesh.corners_of(triangle).map(|corner| {
            let offset = corner - middle;
            let nearness = offset.dot(toward_eye) + head_starts[index];
            Xyz::new(to_pixels(offset.dot(across)), to_pixels(offset.dot(down)), nearness)
        });
        fill(&mut pixels, projected, index);
    }
    pixels
}

/// The x and y of the `corners` are in pixels, whose centres are at whole numbers, and z is their nearness.
fn fill(pixels: &mut [Option<Pixel>], mut corners: [Xyz; 3], triangle: usize) {
    corners.sort_by(|one, other| one.y.total_cmp(&other.y));
    let [top, middle, bottom] = corners;
    let between = |from: f64, to: f64| from.ceil() as usize..(to.ceil() as usize).min(PIXELS);
    for row in between(top.y, bottom.y) {
        let y = row as f64;
        let crossing = |from: Xyz, to: Xyz| from + (to - from) * ((y - from.y) / (to.y - from.y));
        let on_long_side = crossing(top, bottom);
        let on_short_side = if y < middle.y { crossing(top, middle) } else { crossing(middle, bottom) };
        let (left, right) = if on_long_side.x < on_short_side.x {
            (on_long_side, on_short_side)
        } else {
            (on_short_side, on_long_side)
        };

        let slope = (right.z - left.z) / (right.x - left.x);
        for column in between(left.x, right.x) {
            let nearness = left.z + slope * (column as f64 - left.x);
            let pixel = &mut pixels[row * PIXELS + column];
            if pixel.is_none_or(|pixel| nearness > pixel.nearness) {
                *pixel = Some(Pixel { nearness, triangle });
            }
        }
    }
}
