//! Walls that no mason made: hedges, banks of snow, and ledges of basalt.

use super::{LENGTH, Point, unfolded};
use crate::themes::models::foliage::Foliage;
use crate::themes::studio::{Picture, Ramp, noise};

/// One of the lumps that a surface is packed with, as a point on it sees it.
struct Lump {
    /// From its middle, in its own radii.
    right: f32,
    up: f32,
    /// From 0 to 1.
    chance: f32,
}

impl Lump {
    /// Worley's cells: the lump whose middle is nearest, of `count` in the wall's length, each `height` metres tall.
    fn at(point: Point, count: i32, height: f32) -> Self {
        let (x, y) = (point.along / LENGTH * count as f32, point.up / height);
        let neighbours = (-1..=1).flat_map(|right| (-1..=1).map(move |up| (x as i32 + right, y as i32 + up)));
        let lumps = neighbours.map(|(column, row)| {
            let chance = |salt: i32| noise(column.rem_euclid(count) as f32, (row + 100 * salt + count) as f32);
            Self { right: x - column as f32 - chance(1), up: y - row as f32 - chance(2), chance: chance(3) }
        });
        lumps.min_by(|first, second| first.radius().total_cmp(&second.radius())).expect("there are nine")
    }

    fn radius(&self) -> f32 {
        self.right.hypot(self.up)
    }

    /// The tone that its roundness adds, in light from above.
    fn relief(&self) -> f32 {
        0.6 * self.up - 0.25 * self.right - 0.5 * self.radius().powi(2) + 0.12
    }
}

/// A clipped hedge, a metre tall and 0.7 m thick, that flowers in patches.
pub fn hedge(foliage: Foliage) -> Picture {
    const HEIGHT: f32 = 1.0;
    const WHOLE: f32 = 1.7;
    unfolded(WHOLE, |point| {
        let bough = Lump::at(point, 7, 0.42);
        let leaf = Lump::at(point, 44, 0.075);
        if point.up > WHOLE - 0.2 * point.noise(9, 1.0) - 0.12 * leaf.chance {
            return None;
        }
        let light = if point.up > HEIGHT { 0.72 } else { 0.2 + 0.42 * point.up };
        let patch = Point { up: 0.4 * point.up, ..point }.noise(3, 1.0);
        let in_flower = point.up > 0.25 && leaf.chance < foliage.bloom * (2.4 * patch - 0.5) && leaf.radius() < 0.62;
        let ramp = if in_flower { foliage.petals } else { foliage.leaves };
        Some(ramp.at(light + 0.34 * bough.relief() + 0.36 * leaf.relief() + if in_flower { 0.14 } else { 0.0 }))
    })
}

/// Snow as the plough leaves it, 0.9 m tall and 0.9 m thick, with lumps of `core` showing in the cut.
pub fn snow_bank(snow: Ramp, core: Ramp, core_share: f32) -> Picture {
    const WHOLE: f32 = 1.8;
    unfolded(WHOLE, |point| {
        let clod = Lump::at(point, 7, 0.3);
        if point.up > WHOLE - 0.35 * point.noise(6, 2.0) {
            return None;
        }
        let lip = 0.52 + 0.3 * Point { up: 3.0, ..point }.noise(7, 1.0);
        Some(match point.up {
            up if up > lip => snow.at(0.76 + 0.5 * clod.relief() + 0.12 * (up - lip)),
            up if up > lip - 0.06 => snow.at(0.1),
            _ if clod.chance < core_share => core.at(0.58 + 0.8 * clod.relief()),
            up => snow.at(0.3 + 0.35 * up + 0.4 * clod.relief() + 0.2 * (point.noise(4, 0.05) - 0.5)),
        })
    })
}

/// A ledge of columns, 0.95 m tall and 0.6 m thick, with lava in its cracks.
pub fn basalt(stone: Ramp, lava: Ramp) -> Picture {
    const HEIGHT: f32 = 0.95;
    const WHOLE: f32 = 1.55;
    unfolded(WHOLE, |point| {
        let column = Lump::at(Point { up: 0.5, ..point }, 8, 1.0);
        let before = Lump::at(Point { up: 0.5, along: (point.along + 0.11) % LENGTH }, 8, 1.0);
        let from_the_seam = (point.up - 0.42 - 0.3 * column.chance).abs();
        let heat = Point { up: 5.0, ..point }.noise(3, 1.0);
        let is_a_crack = column.chance != before.chance;
        match point.up {
            up if up > WHOLE - 0.25 * column.chance => None,
            up if is_a_crack && up < HEIGHT => Some(lava.at(0.2 + heat - 0.6 * up)),
            _ if is_a_crack => Some(stone.at(0.1)),
            _ if from_the_seam < 0.055 => Some(lava.at(0.45 + 0.6 * heat - 7.0 * from_the_seam)),
            up if up > HEIGHT => Some(stone.at(0.6 + 0.25 * column.chance)),
            up if up > HEIGHT - 0.06 => Some(stone.at(0.95)),
            _ => Some(stone.at(0.62 + 0.2 * column.chance - 0.12 * column.right.signum() - 0.5 * from_the_seam)),
        }
    })
}
