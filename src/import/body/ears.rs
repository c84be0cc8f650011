//! Cuts a polygon into triangles by ear clipping, so that one with a hollow, such as a wheel arch, keeps it.

use super::xyz::{Xyz, area_of};

/// Indices of `corners`, of which there are at least three. The triangles run the way that the polygon does.
pub fn triangles(corners: &[Xyz]) -> Vec<[usize; 3]> {
    let facing = area_of(corners);
    let turn = |points: [usize; 3]| area_of(&points.map(|index| corners[index])).dot(facing);
    let mut uncut: Vec<usize> = (0..corners.len()).collect();
    let mut triangles = Vec::new();
    let mut position = 0;
    let mut misses = 0;
    while uncut.len() > 3 {
        let ear = [0, 1, 2].map(|step| uncut[(position + step) % uncut.len()]);
        let [before, tip, after] = ear;
        let is_within = |&other: &usize| {
            let is_a_corner = ear.iter().any(|&corner| corners[corner] == corners[other]);
            let sides = [[before, tip], [tip, after], [after, before]];
            !is_a_corner && sides.into_iter().all(|[from, to]| turn([from, to, other]) >= 0.0)
        };
        // A polygon that crosses itself may have no ear, and from then on is cut anyhow.
        let has_no_ear = misses >= uncut.len();
        if has_no_ear || (turn(ear) > 0.0 && !uncut.iter().any(is_within)) {
            triangles.push(ear);
            uncut.remove((position + 1) % uncut.len());
            if !has_no_ear {
                misses = 0;
            }
        } else {
            misses += 1;
        }
        position = (position + 1) % uncut.len();
    }
    triangles.push([uncut[0], uncut[1], uncut[2]]);
    triangles
}
