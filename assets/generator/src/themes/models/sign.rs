//! The boards that warn of a bend. They are drawn in flat colours, to read at a glance.

use super::livery::Livery;
use crate::themes::studio::{Model, Paint, Vec3, vec3};
use std::f32::consts::PI;

const POST_HEIGHT: f32 = 1.0;

/// The way that the road turns.
#[derive(Clone, Copy)]
pub enum Bend {
    Left,
    Right,
}

impl Bend {
    /// Turns the x of a drawing made for a right-hand bend into this bend's.
    fn mirror(self, (x, y): (f32, f32)) -> (f32, f32) {
        match self {
            Self::Left => (-x, y),
            Self::Right => (x, y),
        }
    }
}

/// Two pale chevrons on a board of the main colour.
pub fn chevrons(bend: Bend, livery: Livery) -> Model {
    let mut face = Model::default();
    for tail in [-0.52, -0.02] {
        let outline = [(0.3, 0.0), (0.0, 0.42), (0.25, 0.42), (0.57, 0.0), (0.25, -0.42), (0.0, -0.42)];
        face.shape(&outline.map(|(x, y)| bend.mirror((tail + x, y))), 0.0, livery.pale.flat(1.0));
    }
    board(face, (0.72, 0.62), livery.pale.flat(1.0), livery)
}

/// A dark arrow that doubles back on itself, on a larger board with a dark rim.
pub fn hairpin(bend: Bend, livery: Livery) -> Model {
    let ink = livery.dark.flat(0.0);
    let turn = (0..=12)
        .map(|step| PI * step as f32 / 12.0)
        .map(|angle| (-0.08 - 0.33 * angle.cos(), 0.17 + 0.33 * angle.sin()));
    let road: Vec<_> =
        [(-0.41, -0.5)].into_iter().chain(turn).chain([(0.25, -0.05)]).map(|point| bend.mirror(point)).collect();
    let mut face = Model::default();
    face.stroke(&road, 0.25, 0.0, ink);
    face.shape(&[(-0.12, -0.08), (0.62, -0.08), (0.25, -0.6)].map(|point| bend.mirror(point)), 0.0, ink);
    board(face, (0.85, 0.85), ink, livery)
}

/// Mounts a drawing, centred on the origin, on a rimmed board with two posts.
fn board(face: Model, (half_width, half_height): (f32, f32), rim: Paint, livery: Livery) -> Model {
    let plate = |inset: f32, paint: Paint| {
        let (x, y) = (half_width - 0.1, half_height - 0.1);
        let mut plate = Model::default();
        plate.panel(-x..x, -y..y, 0.0, paint);
        plate.stroke(&[(-x, -y), (x, -y), (x, y), (-x, y), (-x, -y)], 2.0 * (0.1 - inset), 0.0, paint);
        plate
    };
    let mut board = face;
    board.join(plate(0.0, livery.dark.flat(1.0)).moved(vec3(0.03, -0.04, -0.04)));
    board.join(plate(0.0, rim).moved(Vec3::FRONT * -0.03));
    board.join(plate(0.07, livery.main.flat(0.5)).moved(Vec3::FRONT * -0.02));
    let (left, top) = (0.08 - half_width, half_height - 0.08);
    board.shape(&[(left, top), (left, -0.5 * top), (-0.5 * left, top)], -0.01, livery.main.flat(1.0));
    let mut sign = board.moved(Vec3::UP * (POST_HEIGHT + half_height));
    for x in [-0.55 * half_width, 0.55 * half_width] {
        sign.rod(vec3(x, 0.0, -0.14), vec3(x, POST_HEIGHT + 0.2, -0.14), 0.055, livery.pale.round().darker(0.1));
    }
    sign
}
