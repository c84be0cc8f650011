//! Makes a mesh look in the game as it did in the modeller, which draws both sides of every face.
//!
//! Faces that look inward are turned, those that are seen from both sides get both, and those that are never seen go.

use super::mesh::{Mesh, edges};
use super::sight::{Seen, look_at};
use super::xyz::Xyz;
use crate::import::counted;

/// A decal is lifted this far from what it lies on, in metres, or the two would show through each other.
const LIFT: f64 = 0.008;
/// A decal is less than this share of the whole area.
const LARGEST_DECAL: f64 = 0.1;
/// A triangle needs its back if more than so many pixels of that are seen, and more than one part in so many of all.
const STRAY_PIXELS: u32 = 4;
const BACK_PARTS: u32 = 50;

/// Returns how many pixels are seen from above of each triangle that is left.
pub fn mend(mesh: &mut Mesh, changes: &mut Vec<String>) -> Vec<u32> {
    let lifts = lifts_of_decals(mesh);
    let mut seen = look_at(mesh, &lifts);
    let turned = turn_outward(mesh, &mut seen);
    lift(mesh, &lifts);
    for (triangle, seen) in mesh.triangles.iter_mut().zip(&seen) {
        triangle.is_two_sided = seen.back > STRAY_PIXELS && seen.back * BACK_PARTS > seen.in_all_from_above();
    }
    let two_sided = mesh.triangles.iter().filter(|triangle| triangle.is_two_sided).count();

    let hidden = hidden(mesh, &seen);
    mesh.remove(&hidden);
    for (count, verb, reason) in [
        (turned, "turned", "that faced inward"),
        (two_sided, "gave a back to", "seen from both sides"),
        (hidden.len(), "left out", "that cannot be seen"),
    ] {
        if count > 0 {
            changes.push(format!("{verb} {} {reason}", counted(count, "triangle")));
        }
    }
    let kept = seen.iter().enumerate().filter(|(index, _)| hidden.binary_search(index).is_err());
    kept.map(|(_, seen)| seen.in_all_from_above()).collect()
}

/// For each triangle. A decal is a small open shell of one colour: a window, a lamp or a stripe laid on the body.
fn lifts_of_decals(mesh: &Mesh) -> Vec<f64> {
    let mut is_at_a_rim = vec![false; mesh.triangles.len()];
    for edge in edges(&mesh.sides()) {
        if let [side] = edge {
            is_at_a_rim[side.triangle] = true;
        }
    }
    let largest = LARGEST_DECAL * mesh.area();
    let mut lifts = vec![0.0; mesh.triangles.len()];
    for shell in mesh.shells() {
        let triangles = shell.triangles.iter().map(|&index| &mesh.triangles[index]);
        let group = mesh.triangles[shell.triangles[0]].group;
        let is_open = shell.triangles.iter().any(|&index| is_at_a_rim[index]);
        let is_plain = triangles.clone().all(|triangle| triangle.group == group);
        let area: f64 = triangles.map(|triangle| mesh.area_of(triangle).length()).sum();
        if is_open && is_plain && area < largest {
            shell.triangles.iter().for_each(|&index| lifts[index] = LIFT);
        }
    }
    lifts
}

fn lift(mesh: &mut Mesh, lifts: &[f64]) {
    let mut normals = vec![Xyz::default(); mesh.points.len()];
    for (triangle, _) in mesh.triangles.iter().zip(lifts).filter(|(_, lift)| **lift > 0.0) {
        for point in triangle.corners {
            normals[point] += mesh.area_of(triangle);
        }
    }
    for (point, normal) in mesh.points.iter_mut().zip(normals) {
        *point += normal.unit() * LIFT;
    }
}

/// A triangle across an edge, and whether the two run opposite ways round.
#[derive(Clone, Copy)]
struct Neighbour {
    triangle: usize,
    disagrees: bool,
}

/// Winds each sheet of the mesh one way, which is the way that shows the most of its front. Returns how many
/// triangles were turned.
fn turn_outward(mesh: &mut Mesh, seen: &mut [Seen]) -> usize {
    let mut neighbours = vec![Vec::new(); mesh.triangles.len()];
    for edge in edges(&mesh.sides()) {
        if let [one, other] = edge {
            // Two triangles that agree go along their edge in opposite directions.
            let disagrees = one.is_backward == other.is_backward;
            neighbours[one.triangle].push(Neighbour { triangle: other.triangle, disagrees });
            neighbours[other.triangle].push(Neighbour { triangle: one.triangle, disagrees });
        }
    }
    let mut is_reached = vec![false; mesh.triangles.len()];
    let mut turned = 0;
    for first in 0..mesh.triangles.len() {
        let sheet = sheet_from(first, &neighbours, &mut is_reached);
        let shown_as_first = |member: &Neighbour| {
            let Seen { front, back, .. } = seen[member.triangle];
            if member.disagrees { i64::from(back) - i64::from(front) } else { i64::from(front) - i64::from(back) }
        };
        let is_first_inward = sheet.iter().map(shown_as_first).sum::<i64>() < 0;
        for member in sheet.iter().filter(|member| member.disagrees != is_first_inward) {
            mesh.triangles[member.triangle].corners.reverse();
            let Seen { front, back, .. } = &mut seen[member.triangle];
            std::mem::swap(front, back);
            turned += 1;
        }
    }
    turned
}

/// All that can be reached from a triangle and has not been yet, each with whether it disagrees with that one.
fn sheet_from(first: usize, neighbours: &[Vec<Neighbour>], is_reached: &mut [bool]) -> Vec<Neighbour> {
    let mut sheet = Vec::new();
    let mut waiting = vec![Neighbour { triangle: first, disagrees: false }];
    while let Some(member) = waiting.pop() {
        if !is_reached[member.triangle] {
            is_reached[member.triangle] = true;
            sheet.push(member);
            let onward = neighbours[member.triangle].iter();
            waiting.extend(onward.map(|next| Neighbour { disagrees: next.disagrees != member.disagrees, ..*next }));
        }
    }
    sheet
}

/// Their indices, in order. A sliver may fall between the pixels, so whatever touches a triangle that is seen stays.
fn hidden(mesh: &Mesh, seen: &[Seen]) -> Vec<usize> {
    let mut is_in_sight = vec![false; mesh.points.len()];
    for (triangle, seen) in mesh.triangles.iter().zip(seen) {
        for point in triangle.corners {
            is_in_sight[point] |= seen.in_all_from_above() + seen.from_below > 0;
        }
    }
    let is_hidden = |&index: &usize| !mesh.triangles[index].corners.iter().any(|&point| is_in_sight[point]);
    (0..mesh.triangles.len()).filter(is_hidden).collect()
}
