//! Scan conversion: a polygon becomes spans. It knows no colour.
//!
//! Every edge is walked downward, whichever way the polygon runs along it, so two polygons that share an edge
//! compute the same crossings.

use super::first_pixel_from;
use crate::math::{Fixed, Vec2};

#[derive(Debug)]
struct Edge {
    /// The rows whose centres it crosses.
    rows: std::ops::Range<i32>,
    /// Where it crosses the next of them.
    x: Fixed,
    x_per_row: Fixed,
}

/// Memory that is reused from polygon to polygon.
#[derive(Debug, Default)]
pub(super) struct Scanner {
    edges: Vec<Edge>,
    crossings: Vec<i32>,
}

impl Scanner {
    /// Calls `span` with the row, left and right of each run inside the polygon, in rows from 0 up to `height`.
    pub fn scan(&mut self, corners: &[Vec2], height: i32, mut span: impl FnMut(i32, i32, i32)) {
        self.edges.clear();
        let (mut top, mut bottom) = (height, 0);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (upper, lower) = if from.y <= to.y { (from, to) } else { (to, from) };
            let rows = first_pixel_from(upper.y).max(0)..first_pixel_from(lower.y).min(height);
            if !rows.is_empty() {
                let x_per_row = (lower.x - upper.x) / (lower.y - upper.y);
                let x = upper.x + x_per_row * (Fixed::int(rows.start) + Fixed::HALF - upper.y);
                (top, bottom) = (top.min(rows.start), bottom.max(rows.end));
                self.edges.push(Edge { rows, x, x_per_row });
            }
        }
        for y in top..bottom {
            self.crossings.clear();
            for edge in self.edges.iter_mut().filter(|edge| edge.rows.contains(&y)) {
                self.crossings.push(first_pixel_from(edge.x));
                edge.x += edge.x_per_row;
            }
            self.crossings.sort_unstable();
            self.crossings.as_chunks().0.iter().for_each(|&[left, right]| span(y, left, right));
        }
    }
}
