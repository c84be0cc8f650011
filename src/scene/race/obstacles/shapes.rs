//! The meshes of the obstacles, at the sizes that the track gives them, and of the post that marks a jump.

use crate::math::{Fixed, Random, Vec3, fx};
use crate::scene::bake::{Hoop, Mesh};
use crate::world::body::Material::{self, Black, Dark, Filament, Lamp, Metal, Paint, White};
use crate::world::track::{ObstacleKind, Side};

/// In metres.
pub const MARKER_HEIGHT: Fixed = fx!(4.2);
/// Metres from a surface out to each layer of what is painted on it.
const LAYER: Fixed = fx!(0.008);
/// Along z: toward a driver who comes up to it, and away.
const BOTH_FACES: [i32; 2] = [-1, 1];

/// A point, in centimetres.
fn cm(x: i32, y: i32, z: i32) -> Vec3 {
    Vec3::new(Fixed::int(x) / 100, Fixed::int(y) / 100, Fixed::int(z) / 100)
}

/// In centimetres.
fn hoop(radius: i32, height: i32, material: Material) -> Hoop {
    Hoop { radius: Fixed::int(radius) / 100, height: Fixed::int(height) / 100, material }
}

pub fn obstacle(kind: ObstacleKind) -> Mesh {
    match kind {
        ObstacleKind::Cone => cone(),
        ObstacleKind::Sign => sign(),
        ObstacleKind::Bale => bale(),
        ObstacleKind::Tyres => tyres(),
    }
}

fn cone() -> Mesh {
    let mut mesh = Mesh::default();
    mesh.block(Dark, cm(-28, 0, -28), cm(28, 5, 28));
    mesh.block(Paint, cm(-25, 5, -25), cm(25, 8, 25));
    mesh.lathe(&[
        hoop(22, 8, Paint),
        hoop(18, 26, Metal),
        hoop(15, 40, Paint),
        hoop(12, 53, Metal),
        hoop(9, 66, Paint),
        hoop(5, 85, Black),
        hoop(0, 85, Black),
    ]);
    mesh
}

/// Four tyres, whose treads are painted in turn with colour and with white.
fn tyres() -> Mesh {
    const TYRE_HEIGHT: i32 = 27;
    let mut mesh = Mesh::default();
    for (index, tread) in (0..).zip([Metal, Paint, Metal, Paint]) {
        let foot = index * TYRE_HEIGHT;
        mesh.lathe(&[
            hoop(22, foot + 3, Dark),
            hoop(36, foot, Black),
            hoop(42, foot + 4, tread),
            hoop(45, foot + 10, tread),
            hoop(45, foot + 18, tread),
            hoop(42, foot + 24, Dark),
            hoop(35, foot + 28, Dark),
            hoop(25, foot + 27, Black),
            hoop(22, foot + 3, Black),
        ]);
    }
    mesh
}

/// Two courses of straw, tied with twine.
fn bale() -> Mesh {
    const COURSE_HEIGHT: i32 = 45;
    const STRAWS: i32 = 70;
    const STRAW_TONES: [Material; 4] = [Material::Tone2, Material::Tone3, Material::Tone5, Material::Tone6];
    let mut mesh = Mesh::default();
    let mut random = Random::new(1);
    mesh.block(Material::Tone1, cm(-52, 1, -36), cm(52, 80, 36));
    for foot in [0, COURSE_HEIGHT] {
        let top = foot + COURSE_HEIGHT - 2;
        mesh.block(Paint, cm(-56, foot + 4, -42), cm(56, top - 4, 42));
        mesh.block(Paint, cm(-53, foot, -39), cm(53, top, 39));
        for x in [-30, 27] {
            mesh.block(Lamp, cm(x, foot + 1, -45), cm(x + 4, top + 2, 45));
        }
        for count in 0..STRAWS {
            let mut between = |low: i32, high: i32| low + random.below((high - low) as usize) as i32;
            let left = between(-61, 44);
            let right = left + between(8, 18);
            let tone = STRAW_TONES[between(0, 4) as usize];
            // Straws take turns to lie on the near face, on the far face and on top.
            let start = match count % 3 {
                0 => cm(left, between(foot + 3, top - 4), -44),
                1 => cm(left, between(foot + 3, top - 4), 42),
                _ => cm(left, top - 1, between(-39, 37)),
            };
            mesh.block(tone, start, start + cm(right - left, 2, 2));
        }
    }
    mesh
}

/// One face of a board, to paint on.
struct Board<'a> {
    mesh: &'a mut Mesh,
    /// One of [`BOTH_FACES`].
    facing: i32,
    /// Metres from the middle out to the board at the ground, and by which it leans in for each metre up.
    stand_off: Fixed,
    lean: Fixed,
}

impl Board<'_> {
    /// Paints a convex shape over all so far. Its corners are centimetres across and up.
    fn paint(&mut self, material: Material, corners: &[[i32; 2]]) {
        let on_board = |&[x, y]: &[i32; 2]| {
            let flat = cm(x, y, 0);
            Vec3 { z: (self.stand_off - self.lean * flat.y) * self.facing, ..flat }
        };
        let corners: Vec<_> = corners.iter().map(on_board).collect();
        self.mesh.face(material, cm(0, 0, self.facing), &corners);
    }

    fn next_layer(&mut self) {
        self.stand_off += LAYER;
    }
}

/// A trestle with a warning triangle over a striped plank.
fn sign() -> Mesh {
    let mut mesh = Mesh::default();
    for facing in BOTH_FACES {
        let mut board = Board { mesh: &mut mesh, facing, stand_off: fx!(0.36), lean: fx!(0.27) };
        for side in Side::BOTH.map(Side::sign) {
            board.paint(Dark, &[[54 * side, 0], [44 * side, 0], [30 * side, 60], [40 * side, 60]]);
        }
        board.next_layer();
        board.paint(White, &[[-60, 14], [60, 14], [60, 36], [-60, 36]]);
        board.paint(Black, &[[-60, 39], [60, 39], [0, 132]]);
        board.next_layer();
        for left in [-60, -28, 4, 34] {
            board.paint(Lamp, &[[left, 14], [left + 16, 14], [left + 26, 36], [left + 10, 36]]);
        }
        board.paint(Lamp, &[[-55, 42], [55, 42], [0, 127]]);
        board.next_layer();
        board.paint(Material::Tone5, &[[-39, 51], [39, 51], [0, 111]]);
        board.next_layer();
        board.paint(Black, &[[-3, 67], [3, 67], [6, 94], [-6, 94]]);
        board.paint(Black, &[[-4, 55], [4, 55], [4, 63], [-4, 63]]);
    }
    for side in Side::BOTH.map(Side::sign) {
        mesh.block(Dark, cm(42 * side, 0, -40), cm(56 * side, 5, 40));
    }
    mesh
}

/// A striped post with a lamp on top, and a board of two chevrons that point up.
pub fn marker() -> Mesh {
    const STRIPE: i32 = 38;
    let mut mesh = Mesh::default();
    let stripes = (0..).zip([Dark, Paint, Dark, Paint, Dark, Paint, Dark]);
    mesh.lathe(&stripes.map(|(index, material)| hoop(13, index * STRIPE, material)).collect::<Vec<_>>());
    mesh.block(Black, cm(-72, 225, -14), cm(72, 388, 14));
    mesh.lathe(&[hoop(17, 388, Filament), hoop(17, 408, Filament), hoop(9, 420, White), hoop(0, 420, White)]);
    for facing in BOTH_FACES {
        let mut board = Board { mesh: &mut mesh, facing, stand_off: fx!(0.16), lean: Fixed::ZERO };
        board.paint(Material::Tone5, &[[-65, 232], [65, 232], [65, 381], [-65, 381]]);
        board.next_layer();
        for foot in [242, 300] {
            for end in [-52, 52] {
                board.paint(Black, &[[end, foot], [0, foot + 42], [0, foot + 72], [end, foot + 30]]);
            }
        }
    }
    mesh
}
