//! Scan conversion: a polygon becomes spans. It knows no colour.
//!
//! Every edge is walked downward, whichever way the polygon runs along it, so two polygons that share an edge
//! compute the same crossings.

use std::ops::Range;

use super::first_pixel_from;
use crate::math::{Fixed, Vec2};

#[derive(Debug)]
struct Edge {
    /// The rows whose centres it crosses.
    rows: Range<i32>,
    /// Where it crosses the next of them.
    x: Fixed,
    x_per_row: Fixed,
}

impl Edge {
    /// `None` if it crosses the centre of no row from 0 up to `height`.
    #[inline]
    fn new(from: Vec2, to: Vec2, height: i32) -> Option<Self> {
        let (upper, lower) = if from.y <= to.y { (from, to) } else { (to, from) };
        let rows = first_pixel_from(upper.y).max(0)..first_pixel_from(lower.y).min(height);
        if rows.is_empty() {
            return None;
        }
        let x_per_row = (lower.x - upper.x) / (lower.y - upper.y);
        let first_centre = Fixed::int(rows.start) + Fixed::HALF;
        let x = upper.x + x_per_row * (first_centre - upper.y);
        Some(Self { rows, x, x_per_row })
    }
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
        for y in self.find_edges(corners, height) {
            self.find_crossings(y);
            // The even-odd rule: each odd crossing enters the polygon, and the next leaves it.
            let (pairs, _) = self.crossings.as_chunks();
            for &[left, right] in pairs {
                span(y, left, right);
            }
        }
    }

    /// Returns the rows that the edges cross.
    #[inline]
    fn find_edges(&mut self, corners: &[Vec2], height: i32) -> Range<i32> {
        self.edges.clear();
        let (mut top, mut bottom) = (height, 0);
        let next_corners = corners.iter().cycle().skip(1);
        for (&from, &to) in corners.iter().zip(next_corners) {
            if let Some(edge) = Edge::new(from, to, height) {
                top = top.min(edge.rows.start);
                bottom = bottom.max(edge.rows.end);
                self.edges.push(edge);
            }
        }
        top..bottom
    }

    /// Finds where the edges cross row `y`, from left to right, and moves them on to the next row.
    #[inline]
    fn find_crossings(&mut self, y: i32) {
        self.crossings.clear();
        for edge in self.edges.iter_mut().filter(|edge| edge.rows.contains(&y)) {
            self.crossings.push(first_pixel_from(edge.x));
            edge.x += edge.x_per_row;
        }
        self.crossings.sort_unstable();
    }
}
