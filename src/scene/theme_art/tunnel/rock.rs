//! A rib of rock: a thick ring of boulders, lit from inside the tunnel.
//!
//! The boulders are the cells of a Voronoi diagram, whose seeds are shaken out of a grid. A cell is in the ring or out
//! of it as a whole, which makes the edge craggy. The ring is thick enough to hide the wall up to the one before it.

use super::profile::{HEIGHT, Profile, middle_of_texel};
use super::{EMBER, FIRE, Rib, tone};
use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::Palette;

/// The spacing of the grid, in texels.
const CELL_WIDTH: i32 = 23;
const CELL_HEIGHT: i32 = 17;
/// A boulder's middle is at least this many metres outside the outline: at the ground, where cars pass, and overhead.
const NEAREST_AT_FOOT: Fixed = fx!(0.25);
const NEAREST_AT_ROOF: Fixed = fx!(-0.3);
/// It is at most this many, and no part of it is more than this many.
const FURTHEST: Fixed = fx!(3.2);
const OVERHANG: Fixed = fx!(4);

/// The lightness of a boulder at the edge of the hole, what it loses for each metre further out, and by how much one
/// differs from the next.
const LIGHTNESS: Fixed = fx!(0.8);
const DIMMING: Fixed = fx!(0.2);
const UNEVENNESS: Fixed = fx!(0.08);
/// A boulder's flat face reaches this many texels from its middle. Beyond that it turns to the light or from it.
const FACE_RADIUS: Fixed = fx!(3.5);
const FACET_CONTRAST: Fixed = fx!(0.17);
const CLEFT_CONTRAST: Fixed = fx!(0.08);
/// In a crack, the squares of the distances to two seeds differ by less than this, in texels.
const CRACK: i32 = 42;
const CRACK_CONTRAST: Fixed = fx!(0.3);
/// Lava shows between two boulders whose heat adds up to this.
const MOLTEN: Fixed = fx!(1.25);

struct Boulder {
    /// In texels.
    right: i32,
    up: i32,
    is_in_ring: bool,
    lightness: Fixed,
    /// Of length 1: toward the middle of the tunnel, and across the cleft that splits its face.
    inward: Vec2,
    cleft: Vec2,
    /// From 0 to 1.
    heat: Fixed,
}

impl Boulder {
    fn new(column: i32, row: i32, profile: &Profile, random: &mut Random) -> Self {
        let right = column * CELL_WIDTH + random.below(CELL_WIDTH as usize) as i32;
        let up = row * CELL_HEIGHT + random.below(CELL_HEIGHT as usize) as i32;
        let middle = middle_of_texel(right, up.max(0));
        let outside = profile.distance_outside(middle);
        let nearest = NEAREST_AT_FOOT.lerp(NEAREST_AT_ROOF, (middle.y / HEIGHT).min(Fixed::ONE));
        Self {
            right,
            up,
            is_in_ring: (nearest..FURTHEST).contains(&outside),
            lightness: LIGHTNESS - DIMMING * outside + random.between(-UNEVENNESS, UNEVENNESS),
            inward: (Vec2::new(Fixed::ZERO, HEIGHT * fx!(0.6)) - middle).unit(),
            cleft: Vec2::new(random.between(-Fixed::ONE, Fixed::ONE), Fixed::HALF).unit(),
            heat: random.share(),
        }
    }

    fn squared_distance(&self, right: i32, up: i32) -> i32 {
        (right - self.right).pow(2) + (up - self.up).pow(2)
    }

    fn lightness_at(&self, right: i32, up: i32) -> Fixed {
        let offset = Vec2::int(right - self.right, up - self.up);
        let toward_light = offset.dot(self.inward);
        let facet = if toward_light.abs() > FACE_RADIUS { toward_light.signum() } else { 0 };
        self.lightness + FACET_CONTRAST * facet + CLEFT_CONTRAST * offset.dot(self.cleft).signum() / 2
    }
}

/// A boulder for each cell of the grid that a rib's picture touches, and for one more all round.
struct Boulders {
    /// Row by row, from the ground up.
    cells: Vec<Boulder>,
    /// To each side of the middle.
    columns: i32,
}

impl Boulders {
    fn new(profile: &Profile, seed: u64) -> Self {
        let [half_width, height] = profile.extent(OVERHANG);
        let columns = half_width / CELL_WIDTH + 2;
        let mut random = Random::new(seed);
        let mut cells = Vec::new();
        for row in -1..height / CELL_HEIGHT + 2 {
            cells.extend((-columns..columns).map(|column| Boulder::new(column, row, profile, &mut random)));
        }
        Self { cells, columns }
    }

    /// The one that a texel belongs to, and the next nearest.
    fn nearest_two(&self, right: i32, up: i32) -> [&Boulder; 2] {
        let column = right.div_euclid(CELL_WIDTH) + self.columns;
        let row = up / CELL_HEIGHT + 1;
        let at = |column: i32, row: i32| &self.cells[(row * 2 * self.columns + column) as usize];
        let mut nearest = [at(column, row); 2];
        let mut distances = [i32::MAX; 2];
        for neighbour in 0..9 {
            let boulder = at(column + neighbour % 3 - 1, row + neighbour / 3 - 1);
            let distance = boulder.squared_distance(right, up);
            if distance < distances[0] {
                nearest = [boulder, nearest[0]];
                distances = [distance, distances[0]];
            } else if distance < distances[1] {
                nearest[1] = boulder;
                distances[1] = distance;
            }
        }
        nearest
    }
}

pub fn rib(profile: &Profile, palette: &Palette, seed: u64, has_lava: bool) -> Rib {
    let boulders = Boulders::new(profile, seed);
    profile.rib(OVERHANG, palette, |right, up| {
        let [own, next] = boulders.nearest_two(right, up);
        if !own.is_in_ring {
            return 0;
        }
        let from_the_border = next.squared_distance(right, up) - own.squared_distance(right, up);
        let is_in_a_crack = next.is_in_ring && from_the_border < CRACK;
        if !is_in_a_crack {
            tone(own.lightness_at(right, up))
        } else if has_lava && own.heat + next.heat > MOLTEN {
            if from_the_border < CRACK / 3 { FIRE } else { EMBER }
        } else {
            tone(own.lightness - CRACK_CONTRAST)
        }
    })
}
