//! Flat convex shapes, for projecting onto a shell. Their points may run either way round.

use std::f64::consts::TAU;

use super::mesh::{blend, edges};

pub type Outline = Vec<[f64; 2]>;

/// The rectangle that spans these two ranges.
pub fn rectangle(across: [f64; 2], up: [f64; 2]) -> Outline {
    slanted(across, up, 0.0)
}

/// A rectangle whose second edge, the top, is slid along by `lean`.
pub fn slanted([left, right]: [f64; 2], [low, high]: [f64; 2], lean: f64) -> Outline {
    vec![[left, low], [right, low], [right + lean, high], [left + lean, high]]
}

/// A shape that is symmetrical about the centre line, from the points of its right edge.
pub fn symmetric(edge: &[[f64; 2]]) -> Outline {
    edge.iter().copied().chain(edge.iter().rev().map(|&[x, other]| [-x, other])).collect()
}

/// A rectangle with `cut` taken off each corner.
pub fn chamfered([left, right]: [f64; 2], [low, high]: [f64; 2], cut: f64) -> Outline {
    let lower = [[left, low + cut], [left + cut, low], [right - cut, low], [right, low + cut]];
    let upper = [[right, high - cut], [right - cut, high], [left + cut, high], [left, high - cut]];
    [lower, upper].concat()
}

/// An ellipse of twelve sides, running anticlockwise.
pub fn oval([u, v]: [f64; 2], [across, up]: [f64; 2]) -> Outline {
    circle(12).map(|[cos, sin]| [u + across * cos, v + up * sin]).collect()
}

pub fn disc(centre: [f64; 2], radius: f64) -> Outline {
    oval(centre, [radius; 2])
}

/// Points spaced evenly round the unit circle, anticlockwise from (1, 0).
pub fn circle(sides: usize) -> impl DoubleEndedIterator<Item = [f64; 2]> + Clone {
    (0..sides).map(move |side| TAU * side as f64 / sides as f64).map(|angle| [angle.cos(), angle.sin()])
}

/// Positive if the outline runs anticlockwise.
pub fn signed_area(outline: &[[f64; 2]]) -> f64 {
    edges(outline).map(|(from, to)| from[0] * to[1] - to[0] * from[1]).sum::<f64>() / 2.0
}

/// The part of `polygon` that lies within `outline` when only its coordinates on `axes` are looked at.
pub fn clip<const N: usize>(polygon: &[[f64; N]], outline: &[[f64; 2]], [u, v]: [usize; 2]) -> Vec<[f64; N]> {
    let winding = signed_area(outline).signum();
    edges(outline).fold(polygon.to_vec(), |polygon, (start, end)| {
        let inside = |point: [f64; N]| winding * signed_area(&[start, end, [point[u], point[v]]]);
        let mut kept = Vec::new();
        for (from, to) in edges(&polygon) {
            if inside(from) >= 0.0 {
                kept.push(from);
            }
            if inside(from) * inside(to) < 0.0 {
                kept.push(blend(from, to, inside(from) / (inside(from) - inside(to))));
            }
        }
        kept
    })
}
