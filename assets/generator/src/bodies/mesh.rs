//! A body's faces, and the file that holds them. Every face runs anticlockwise as seen from outside.

use std::fmt;

/// x, y and z.
pub type Point = [f64; 3];

/// A smaller face could never cover a pixel. In square metres.
const LEAST_AREA: f64 = 2e-5;

/// The game's materials, by the names that its files use.
#[derive(Clone, Copy, Debug)]
pub enum Material {
    Paint,
    Metal,
    /// One of the paint's tones, from 1 to 6, whatever the light.
    Tone(u8),
    Black,
    Dark,
    Grey,
    Chrome,
    White,
    Glass,
    Glint,
    Lamp,
    Filament,
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tone(tone) => write!(f, "tone{tone}"),
            named => f.write_str(&format!("{named:?}").to_lowercase()),
        }
    }
}

#[derive(Clone)]
pub struct Face {
    pub material: Material,
    pub points: Vec<Point>,
    pub mirror: bool,
}

/// Each item of a closed loop, with the one after it.
pub fn edges<T: Copy>(corners: &[T]) -> impl Iterator<Item = (T, T)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// The outward normal of a polygon, with the polygon's area as its length.
pub fn area(points: &[Point]) -> Point {
    [(1, 2), (2, 0), (0, 1)]
        .map(|(u, v)| edges(points).map(|(from, to)| to[u] * from[v] - to[v] * from[u]).sum::<f64>() / 2.0)
}

pub fn length(vector: Point) -> f64 {
    vector.iter().map(|part| part * part).sum::<f64>().sqrt()
}

/// The values that lie `share` of the way from one set to another.
pub fn blend<const N: usize>(from: [f64; N], to: [f64; N], share: f64) -> [f64; N] {
    std::array::from_fn(|index| from[index] + (to[index] - from[index]) * share)
}

#[derive(Default)]
pub struct Mesh {
    pub faces: Vec<Face>,
}

impl Mesh {
    /// Adds a face and its twin on the left.
    pub fn add(&mut self, material: Material, points: impl IntoIterator<Item = Point>) {
        self.push(Face { material, points: points.into_iter().collect(), mirror: true });
    }

    /// Adds a face, rounded to millimetres, unless that leaves nothing of it.
    pub fn push(&mut self, mut face: Face) {
        // Adding zero turns -0 into 0.
        let rounded: Vec<_> =
            face.points.iter().map(|point| point.map(|n| (n * 1000.0).round() / 1000.0 + 0.0)).collect();
        face.points = edges(&rounded).filter(|(from, to)| from != to).map(|(from, _)| from).collect();
        if length(area(&face.points)) >= LEAST_AREA {
            self.faces.push(face);
        }
    }

    /// Stretches faces over a row of ribs. Seen from outside, with the ribs running upward, each is to the right of
    /// the one before. `material` is given the index of a strip, counted along a rib.
    pub fn skin(&mut self, ribs: &[Vec<Point>], material: impl Fn(usize) -> Material) {
        for (rib, next) in ribs.iter().zip(&ribs[1..]) {
            for strip in 0..rib.len() - 1 {
                self.add(material(strip), [rib[strip], next[strip], next[strip + 1], rib[strip + 1]]);
            }
        }
    }

    /// Adds a closed box between two opposite corners, the lesser first.
    pub fn block(&mut self, material: Material, [left, low, back]: Point, [right, high, front]: Point) {
        // A box that starts on the centre line joins its twin there, and needs no wall.
        let corners = if left == 0.0 { 4 } else { 5 };
        let rib = |z| {
            [[left, low, z], [right, low, z], [right, high, z], [left, high, z], [left, low, z]][..corners].to_vec()
        };
        self.skin(&[rib(back), rib(front)], |_| material);
        self.add(material, rib(back));
        self.add(material, rib(front).into_iter().rev());
    }
}

/// The text of the body's file.
impl fmt::Display for Mesh {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "# Written by `cargo run -p rasterway-art --example draw`.\nformat = 1\nkind = \"body\"\nfaces = ["
        )?;
        for Face { material, points, mirror } in &self.faces {
            let mirror = if *mirror { "" } else { ", mirror = false" };
            writeln!(f, "  {{ material = \"{material}\", points = {points:?}{mirror} }},")?;
        }
        writeln!(f, "]")
    }
}
