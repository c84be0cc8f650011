//! Flat shapes that face the viewer, for signs, windows and pictures. Of two that overlap, the greater z shows.

use super::model::Model;
use super::paint::Paint;
use super::vector::vec3;
use std::f32::consts::TAU;
use std::ops::Range;

const DISC_SIDES: usize = 28;

impl Model {
    /// Adds an outline, all of which can be seen from its first point.
    pub fn shape(&mut self, outline: &[(f32, f32)], z: f32, paint: Paint) {
        self.polygon(&outline.iter().map(|&(x, y)| vec3(x, y, z)).collect::<Vec<_>>(), paint);
    }

    pub fn panel(&mut self, x: Range<f32>, y: Range<f32>, z: f32, paint: Paint) {
        self.shape(&[(x.start, y.start), (x.end, y.start), (x.end, y.end), (x.start, y.end)], z, paint);
    }

    pub fn disc(&mut self, centre: (f32, f32), radius: f32, z: f32, paint: Paint) {
        self.sector(centre, radius, 0.0..TAU, z, paint);
    }

    /// Adds the slice of a disc between two angles, in radians anticlockwise from the right.
    pub fn sector(&mut self, (x, y): (f32, f32), radius: f32, angles: Range<f32>, z: f32, paint: Paint) {
        let rim = (0..=DISC_SIDES).map(|side| {
            let angle = angles.start + (angles.end - angles.start) * side as f32 / DISC_SIDES as f32;
            (x + radius * angle.cos(), y + radius * angle.sin())
        });
        self.shape(&[(x, y)].into_iter().chain(rim).collect::<Vec<_>>(), z, paint);
    }

    /// Adds a line of even width with round joints and ends.
    pub fn stroke(&mut self, points: &[(f32, f32)], width: f32, z: f32, paint: Paint) {
        for (&(x0, y0), &(x1, y1)) in points.iter().zip(&points[1..]) {
            let (from, to) = (vec3(x0, y0, z), vec3(x1, y1, z));
            let side = vec3(y0 - y1, x1 - x0, 0.0).unit() * (width / 2.0);
            self.polygon(&[from - side, to - side, to + side, from + side], paint);
        }
        for &point in points {
            self.disc(point, width / 2.0, z, paint);
        }
    }
}
